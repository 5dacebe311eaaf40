//! Cuts words into the pieces of the models' vocabulary.

use tokenizers::Model as _;
use tokenizers::models::unigram::Unigram;

use super::ModelError;
use super::files::Folder;
use crate::text::MOST_WORDS_IN_SENTENCE;

const FILE: &str = "pieces.tsv";
const START: i32 = 0;
const END: i32 = 2;
const UNKNOWN: i32 = 3;
/// How many pieces the encoder has positions for.
const WINDOW: usize = 512;
const MOST_PIECES_IN_WORD: usize = 8;
const _: () = assert!(2 * MOST_WORDS_IN_SENTENCE < WINDOW);

pub struct Cutter(Unigram);

/// A sentence as the models take it.
pub struct Pieces {
    pub ids: Vec<i32>,
    /// How many pieces each word has.
    pub word_lengths: Vec<usize>,
}

impl Cutter {
    pub fn load(folder: &Folder) -> Result<Self, ModelError> {
        let entry = |line: &str| {
            let (piece, score) = line.split_once('\t')?;
            Some((piece.to_owned(), score.parse().ok()?))
        };
        let vocabulary = folder.text(FILE)?.lines().map(entry).collect::<Option<_>>();
        let vocabulary = vocabulary
            .ok_or_else(|| folder.unusable(FILE, "a line is not a piece and its score"))?;
        let mut unigram = Unigram::from(vocabulary, Some(UNKNOWN as usize), false)
            .map_err(|error| folder.unusable(FILE, error))?;
        // Its cache would keep words of drafts long after their documents are closed.
        unigram.resize_cache(0);
        Ok(Self(unigram))
    }

    /// Words are cut one by one, so that spacing never changes a reading.
    pub fn cut(&self, words: &[&str]) -> Pieces {
        let most = ((WINDOW - 2) / words.len().max(1)).clamp(1, MOST_PIECES_IN_WORD);
        let mut pieces = Pieces { ids: vec![START], word_lengths: Vec::with_capacity(words.len()) };
        let mut marked = String::new();
        for word in words.iter().take(WINDOW - 2) {
            marked.clear();
            marked.extend(word.starts_with(char::is_alphanumeric).then_some('▁'));
            marked.push_str(word);
            let before = pieces.ids.len();
            match self.0.tokenize(&marked) {
                Ok(tokens) => {
                    pieces.ids.extend(tokens.iter().take(most).map(|token| token.id as i32))
                }
                Err(_) => pieces.ids.push(UNKNOWN),
            }
            pieces.word_lengths.push(pieces.ids.len() - before);
        }
        pieces.ids.push(END);
        pieces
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
