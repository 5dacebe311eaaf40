//! Words, sentences, quoted stretches and language, in one normal form.

pub mod detection;
mod quotations;
mod sentences;
mod style;
mod words;

pub use quotations::{Unpaired, mark_quotations};
pub use sentences::{MOST_WORDS_IN_SENTENCE, sentences};
pub use style::{Style, capitalised, in_case_of};
pub use words::{
    Word, bytes, classify, count, is_hyphen, lists, normal_form, unplaced, words, words_in,
};
