//! Inflection, agreement and voice, over a parsed sentence. Edits are in bytes of its prose.

pub mod agreement;
mod inflection;
pub mod pruning;
mod sentence;
pub mod voice;

pub use inflection::{
    Titles, begins_with_vowel, has_masculine_clitic, with_article, without_article,
};
pub use sentence::Sentence;
