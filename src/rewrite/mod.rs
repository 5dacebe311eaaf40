//! From a plan to a fix: plan, realise, verify. It never knows which rule asked.

mod gate;
mod plan;
mod realise;
#[cfg(test)]
mod tests;

pub use gate::Draft;
pub use plan::{Piece, Plan, Purpose};

use crate::syntax::Parse;

pub const PLACEHOLDER_MARKS: [&str; 2] = ["⟦", "⟧"];

/// What the realiser and the gate must know of a language. Words are in lower case.
pub trait Spelling {
    /// The form that an article or a preposition takes before `next`, if it has several.
    fn before(&self, word: &str, next: &str) -> Option<&'static str>;

    /// Whether the lexicons have this form.
    fn knows(&self, word: &str) -> bool;

    /// The words that follow a noun's gender and are not feminine, each with how likely it is to follow.
    fn disagreeing(&self, _sentence: &Parse, _noun: usize) -> Vec<(usize, f32)> {
        Vec::new()
    }
}

/// The plan as new words and edits, if it passes every check that needs no second reading.
pub fn draft(
    sentence: &Parse,
    plan: &Plan,
    spelling: &dyn Spelling,
    style: crate::text::Style,
) -> Option<Draft> {
    gate::admits(sentence, plan, spelling)
        .then(|| realise::realise(sentence, plan, spelling, style))
        .filter(|draft| gate::is_well_formed(sentence, draft))
}
