//! Cuts words into the pieces of the models' vocabulary.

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

pub struct Cutter(Vocabulary);

/// A sentence as the models take it.
pub struct Pieces {
    pub ids: Vec<i32>,
    /// How many pieces each word has.
    pub word_lengths: Vec<usize>,
}

impl Cutter {
    pub fn load(folder: &Folder) -> Result<Self, ModelError> {
        Vocabulary::parse(folder.text(FILE)?)
            .map(Self)
            .ok_or_else(|| folder.unusable(FILE, "a line is not a piece and its score"))
    }

    /// Words are cut one by one, so that spacing never changes a reading.
    pub fn cut(&self, words: &[&str]) -> Pieces {
        let most = ((WINDOW - 2) / words.len().max(1)).clamp(1, MOST_PIECES_IN_WORD);
        let mut pieces = Pieces { ids: vec![START], word_lengths: Vec::with_capacity(words.len()) };
        let (mut marked, mut room) = (String::new(), Vec::new());
        for word in words.iter().take(WINDOW - 2) {
            marked.clear();
            marked.extend(word.starts_with(char::is_alphanumeric).then_some('▁'));
            marked.push_str(word);
            let before = pieces.ids.len();
            self.0.spell(&marked, &mut room, &mut pieces.ids);
            pieces.ids.truncate(before + most);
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
