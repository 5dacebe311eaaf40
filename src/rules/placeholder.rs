//! `unfilled-placeholder`: the "⟦chi?⟧" of a rewrite, left in the text. It needs no reading.

use super::{Alert, Rule};
use crate::grammar::voice::PLACEHOLDER_MARKS;
use crate::text::Word;

pub fn unfilled_placeholders(words: &[Word]) -> Vec<Alert> {
    let [open, close] = PLACEHOLDER_MARKS;
    let is_placeholder = |words: &[Word]| {
        words[0].is_any(&[open]) && words[2].is_any(&["?"]) && words[3].is_any(&[close])
    };
    let places = words.windows(4).enumerate().filter(|(_, words)| is_placeholder(words));
    places.map(|(at, _)| Alert::new(Rule::UnfilledPlaceholder, at..at + 4)).collect()
}
