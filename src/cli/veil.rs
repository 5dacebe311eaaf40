//! Hides the words that `victim-identity` flags from whatever goes to people who do not have the draft.

use std::ops::Range;

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::common::{Finding, Rule};
use crate::engine::Analysis;
use crate::lexicon::names;
use crate::syntax::overlap;

/// The same for a word of any length.
const BAR: &str = "████";

/// The names and numbers in one text's findings of that rule, hints too. They are hidden wherever
/// they stand, since the rule does not flag every mention.
#[derive(Default)]
pub struct Veil(FxHashSet<String>);

impl Veil {
    pub fn of(analysis: &Analysis) -> Self {
        let flagged = Vec::from_iter(flagged(&analysis.findings));
        let mut hidden = FxHashSet::default();
        for (block, words) in analysis.words_by_sentence().take_while(|_| !flagged.is_empty()) {
            for word in words.iter().filter(|word| !word.is_function_word()) {
                let source = block.source_range(word.range.clone());
                let next = flagged.partition_point(|range| range.end <= source.start);
                if flagged.get(next).is_some_and(|range| overlap(range, &source)) {
                    hidden.extend(names_in(&block.text[word.range.clone()]).map(|(_, key)| key));
                }
            }
        }
        Self(hidden)
    }

    /// The text with a bar for each of those words.
    pub fn over(&self, text: &str) -> String {
        let (mut veiled, mut shown) = (String::new(), 0);
        for range in self.hidden_in(text) {
            veiled.extend([&text[shown..range.start], BAR]);
            shown = range.end;
        }
        veiled + &text[shown..]
    }

    pub fn hides_any_of(&self, text: &str) -> bool {
        self.hidden_in(text).next().is_some()
    }

    /// A source with those words blanked, in which every offset still holds.
    pub fn blanked(&self, source: &str, findings: &[Finding]) -> String {
        let mut bytes = source.as_bytes().to_vec();
        // Markup may spell a flagged word in another way.
        for range in self.hidden_in(source).chain(flagged(findings)) {
            bytes[range].iter_mut().filter(|b| !b.is_ascii_whitespace()).for_each(|b| *b = b'_');
        }
        String::from_utf8(bytes).expect("whole characters were replaced")
    }

    fn hidden_in(&self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let searched = if self.0.is_empty() { "" } else { text };
        names_in(searched).filter(|(_, key)| self.0.contains(key)).map(|(range, _)| range)
    }
}

fn flagged(findings: &[Finding]) -> impl Iterator<Item = Range<usize>> {
    let shielding = findings.iter().filter(|finding| finding.rule == Rule::VictimIdentity);
    shielding.map(|finding| finding.range.clone())
}

/// The words with a capital or a digit at their start. A bar on "i prati verdi" would give Verdi away.
fn names_in(text: &str) -> impl Iterator<Item = (Range<usize>, String)> {
    let is_inside = |c: char| c.is_alphanumeric() || is_combining_mark(c) || c == '\u{AD}';
    let mut start = 0;
    text.split_inclusive(move |c| !is_inside(c)).filter_map(move |piece| {
        let word = piece.trim_end_matches(|c| !is_inside(c));
        let range = start..start + word.len();
        start += piece.len();
        word.starts_with(|c: char| c.is_uppercase() || c.is_numeric())
            .then(|| (range, names::key(&word.nfc().collect::<String>())))
    })
}
