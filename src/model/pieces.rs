//! Cuts words into the pieces of the models' vocabulary.

use quick_cache::sync::Cache;
use xxhash_rust::xxh3::xxh3_128;

use super::ModelError;
use super::files::Folder;
use super::vocabulary::Vocabulary;
use crate::text::MOST_WORDS_IN_SENTENCE;

const FILE: &str = "pieces.tsv";
const START: i32 = 0;
const END: i32 = 2;
/// How many pieces the encoder has positions for.
const WINDOW: usize = 512;
const MOST_PIECES_IN_WORD: usize = 8;
const _: () = assert!(2 * MOST_WORDS_IN_SENTENCE < WINDOW);
/// About the distinct words in 100,000 of news.
const CACHED_WORDS: usize = 16_000;

pub struct Cutter {
    vocabulary: Vocabulary,
    /// Most words come again, and spelling one takes dozens of look-ups.
    known: Cache<u128, Spelt>,
}

/// The first pieces of a word.
#[derive(Clone, Copy)]
struct Spelt {
    ids: [i32; MOST_PIECES_IN_WORD],
    length: u8,
}

/// A sentence as the models take it.
pub struct Pieces {
    pub ids: Vec<i32>,
    /// How many pieces each word has.
    pub word_lengths: Vec<usize>,
}

impl Cutter {
    pub fn load(folder: &Folder) -> Result<Self, ModelError> {
        let vocabulary = Vocabulary::parse(folder.text(FILE)?)
            .ok_or_else(|| folder.unusable(FILE, "a line is not a piece and its score"))?;
        Ok(Self { vocabulary, known: Cache::new(CACHED_WORDS) })
    }

    /// Words are cut one by one, so that spacing never changes a reading.
    pub fn cut(&self, words: &[&str]) -> Pieces {
        let most = ((WINDOW - 2) / words.len().max(1)).clamp(1, MOST_PIECES_IN_WORD);
        let mut pieces = Pieces { ids: vec![START], word_lengths: Vec::with_capacity(words.len()) };
        for word in words.iter().take(WINDOW - 2) {
            let Spelt { ids, length } = self.spelt(word);
            let length = most.min(length.into());
            pieces.ids.extend(&ids[..length]);
            pieces.word_lengths.push(length);
        }
        pieces.ids.push(END);
        pieces
    }

    fn spelt(&self, word: &str) -> Spelt {
        let key = xxh3_128(word.as_bytes());
        self.known.get(&key).unwrap_or_else(|| {
            let mark = if word.starts_with(char::is_alphanumeric) { "▁" } else { "" };
            let all = self.vocabulary.spell(&[mark, word].concat());
            let spelt = Spelt {
                ids: std::array::from_fn(|at| all.get(at).copied().unwrap_or_default()),
                length: all.len().min(MOST_PIECES_IN_WORD) as u8,
            };
            self.known.insert(key, spelt);
            spelt
        })
    }
}

impl Pieces {
    /// Fills the matrix, a row a word, that averages pieces into words.
    pub fn write_pooling(&self, matrix: &mut [f32]) {
        let mut at = 1;
        for (row, &length) in matrix.chunks_mut(self.ids.len()).zip(&self.word_lengths) {
            row[at..at + length].fill(1.0 / length as f32);
            at += length;
        }
    }
}
