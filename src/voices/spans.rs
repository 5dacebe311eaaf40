//! Where each name begins and ends.

use std::ops::Range;

use super::roles::is_role;
use crate::common::Gender;
use crate::lexicon::{List, names};
use crate::story::Mention;
use crate::text::Word;

/// A sentence with this many capitals, and no content word without one, is a title or a signature.
const CAPITALS_IN_TITLE: usize = 2;

/// A name, with the rest of its sentence.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    pub before: &'a [Word],
    pub name: &'a [Word],
    pub after: &'a [Word],
}

impl<'a> Span<'a> {
    pub fn new(words: &'a [Word], name: &Range<usize>) -> Self {
        Self { before: &words[..name.start], name: &words[name.clone()], after: &words[name.end..] }
    }

    pub fn is_single(self) -> bool {
        self.name.len() == 1
    }

    pub fn key(self) -> String {
        self.name.iter().map(|word| names::key(&word.lower)).collect()
    }

    /// The gender of the well-known bearer of its surname.
    pub fn well_known(self) -> Option<Gender> {
        names::well_known(&self.key())
            .or_else(|| names::well_known(&names::key(&self.name.last()?.lower)))
    }

    /// "Helen Barr (@hbarr)" ends a post that an article embeds.
    pub fn has_handle(self) -> bool {
        matches!(self.after, [open, handle, ..] if open.is_any(&["("]) && is_handle(handle))
    }

    pub fn first_name(self) -> Option<names::FirstName> {
        first_name(&self.name[0])
    }

    /// The words that lead up to it, less the stop of "Sen." and the comma of "his brother, Paul".
    pub fn lead(self) -> &'a [Word] {
        let Some((mark, lead)) = self.before.split_last() else { return &[] };
        let is_skipped = match &*mark.text {
            "." => lead.last().is_some_and(|word| word.is(List::Abbreviation)),
            "," => {
                lead.iter().rev().skip(1).take(2).any(|word| word.is(List::Possessive))
                    || lead.last().is_some_and(|word| word.is(List::Kin))
                        && self.after.first().is_some_and(|next| next.is_any(&[","]))
            }
            _ => false,
        };
        if is_skipped { lead } else { self.before }
    }

    pub fn opens_clause(self) -> bool {
        self.lead().last().is_none_or(|mark| mark.is_punctuation() && !mark.is_any(&[",", "("]))
    }

    pub fn follows(self, list: List) -> bool {
        self.lead().last().is_some_and(|word| word.is(list))
    }

    pub fn precedes(self, list: List) -> bool {
        self.after.first().is_some_and(|word| word.is(list))
    }
}

pub fn find(words: &[Word], mentions: &[Mention]) -> Vec<Range<usize>> {
    if words.iter().any(|word| word.is(List::Signature)) {
        return Vec::new();
    }
    if has_only_capitals(words) {
        // After a first name it may be the writer's own.
        let is_known = |&at: &usize| {
            names::well_known(&words[at].lower).is_some()
                && words[..at].last().and_then(first_name).is_none()
        };
        return (0..words.len()).filter(is_known).map(|at| at..at + 1).collect();
    }
    let mut runs: Vec<Range<usize>> = Vec::new();
    for mention in mentions.iter().filter(|one| !is_in_marks(Span::new(words, &one.words))) {
        match runs.last_mut() {
            Some(run) if goes_on(words, run, mention) => run.end = mention.words.end,
            _ => runs.push(mention.words.clone()),
        }
    }
    runs.into_iter().filter_map(|run| trimmed(words, run)).collect()
}

pub fn first_name(word: &Word) -> Option<names::FirstName> {
    names::first_name(word.lower.split('-').next()?)
}

fn is_handle(word: &Word) -> bool {
    word.text.len() > 1 && word.text.starts_with('@')
}

pub fn is_initial(word: &Word) -> bool {
    word.text.chars().count() == 1 && !word.is_punctuation()
}

/// Capitals say nothing in a headline that gives one to every word, or in a signature.
fn has_only_capitals(words: &[Word]) -> bool {
    let is_small = |pair: &[Word]| {
        let [before, word] = pair else { return false };
        // Not the second half of "Don't".
        (word.is_content() || word.is(List::Saying))
            && word.text.starts_with(char::is_lowercase)
            && !(before.is_elided() && before.is_capitalised() && !before.is_function_word())
    };
    // Neri: «Vergogna»
    let is_speech = matches!(words, [_, colon, _, said, ..] if colon.is_any(&[":"]) && said.is_quoted)
        || words.iter().any(is_handle);
    let capitals = words.iter().filter(|word| word.is_capitalised()).count();
    capitals >= CAPITALS_IN_TITLE && !is_speech && !words.windows(2).any(is_small)
}

/// What has quotation marks to itself is a nickname, or the name of a shop or a show.
fn is_in_marks(span: Span) -> bool {
    let is_mark = |word: &Word| word.is_any(&["\"", "“", "”", "«", "»", "'"]);
    span.before.last().is_some_and(is_mark) && span.after.first().is_some_and(is_mark)
}

/// Joins what an initial or a nickname parts, and a rare first name to its surname.
fn goes_on(words: &[Word], run: &Range<usize>, next: &Mention) -> bool {
    let last = &words[run.end - 1];
    match &words[run.end..next.words.start] {
        [] => {
            run.len() == 1
                && next.first_name.is_none_or(|_| next.words.len() == 1)
                && !names::is_place_or_body(&last.lower)
        }
        [stop] => run.len() > 1 && is_initial(last) && stop.is_any(&["."]),
        [initial, stop] => is_initial(initial) && initial.is_capitalised() && stop.is_any(&["."]),
        [_, nickname, _] => {
            run.len() == 1 && nickname.is_quoted && nickname.is_capitalised() && !last.is_quoted
        }
        _ => false,
    }
}

/// Without the titles and the openers that capitals join to a name.
fn trimmed(words: &[Word], run: Range<usize>) -> Option<Range<usize>> {
    // In "Marta Barbiere" and "Mr. King" the title is a surname.
    let is_surname = |at: usize| {
        let span = Span::new(words, &run);
        at + 1 == run.end
            && !words[at].is(List::Abbreviation)
            && match span.name {
                [word] => word.is(List::Surname) && !span.follows(List::Article),
                [first, _] => span.first_name().is_some() && !names::is_place_or_body(&first.lower),
                [.., particle, _] => particle.is(List::SurnameParticle),
                [] => false,
            }
    };
    let role = run
        .clone()
        .rfind(|&at| is_role(&words[at]) && !is_surname(at) && first_name(&words[at]).is_none());
    let is_name = |&at: &usize| {
        let word = &words[at];
        let is_outside = word.is_in(&[List::NotName, List::TimeNoun, List::Saying]);
        // "June Neal", "Helen May".
        !(is_outside || is_initial(word) || word.is_punctuation())
            || first_name(word).is_some() && run.len() > 1
    };
    let mut kept = (role.map_or(run.start, |role| role + 1)..run.end).filter(is_name);
    let start = kept.next()?;
    Some(start..kept.next_back().unwrap_or(start) + 1)
}
