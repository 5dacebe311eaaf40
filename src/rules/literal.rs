//! What the words alone settle, with no reading and no judge: placeholders, house style, allowed phrases.

use std::ops::Range;

use super::Candidate;
use crate::common::{Note, Rule};
use crate::policy::Settings;
use crate::policy::house_style::Place;
use crate::rewrite::{PLACEHOLDER_MARKS, Piece, Plan};
use crate::text::{self, Word, in_case_of};

/// Each pair of a placeholder's marks, and each mark that has lost its partner.
pub fn unfilled_placeholders(words: &[Word]) -> Vec<Candidate> {
    let [open, close] = PLACEHOLDER_MARKS;
    let mut marks = (0..words.len()).filter(|&at| words[at].is_any(&PLACEHOLDER_MARKS)).peekable();
    std::iter::from_fn(|| {
        let first = marks.next()?;
        let last =
            marks.next_if(|&next| words[first].is_any(&[open]) && words[next].is_any(&[close]));
        Some(Candidate::new(Rule::UnfilledPlaceholder, first..last.unwrap_or(first) + 1))
    })
    .collect()
}

pub fn house_style(
    words: &[Word],
    settings: &Settings,
    is_in: impl Fn(Place) -> bool,
) -> Vec<Candidate> {
    let found = settings.house_style.find(words.iter().map(|word| &*word.lower), is_in);
    let candidate = |found: crate::policy::house_style::Match| {
        let typed = &words[found.words.clone()];
        let is_shouted =
            typed.len() > 1 && typed.iter().all(|word| !word.text.contains(char::is_lowercase));
        let plan = |replacement: &String| {
            let text = if is_shouted {
                replacement.to_uppercase()
            } else {
                in_case_of(&typed[0].text, replacement)
            };
            Plan::rewording(found.words.clone(), Piece::given(&text))
        };
        let candidate = Candidate::new(Rule::HouseStyle, found.words.clone());
        let note = found.entry.message.clone().map(Note::Desk);
        Candidate {
            level: found.entry.level,
            note,
            ..candidate.with_plans(found.entry.replacements.iter().map(plan))
        }
    };
    found.into_iter().map(candidate).collect()
}

/// Whether an allowed phrase holds the flagged words, or all of them but their article.
pub fn is_allowed(words: &[Word], flagged: &Range<usize>, settings: &Settings) -> bool {
    let has_article = flagged.len() > 1 && words[flagged.start].is_function_word();
    settings.allowed.iter().map(|phrase| text::words(phrase)).any(|phrase| {
        words.windows(phrase.len().max(1)).enumerate().any(|(start, words)| {
            start <= flagged.start + usize::from(has_article)
                && flagged.end <= start + phrase.len()
                && words.iter().zip(&phrase).all(|(a, b)| a.lower == b.lower)
        })
    })
}
