//! The names in a sentence, with all that is kept of each.

use std::ops::Range;

use super::roles::{self, Role, is_role};
use super::signs::Sign;
use super::spans::{self, Span};
use crate::common::Gender;
use crate::lexicon::{List, names};
use crate::story::Mention;
use crate::text::Word;

#[derive(Debug)]
pub struct Name {
    pub words: Range<usize>,
    /// Its first word as it is looked up, unless it has but one.
    pub given: Option<String>,
    /// The first half of what may be a double surname.
    pub middle: Option<String>,
    pub last: String,
    /// If it has none, its first word may be no part of it: "Eppure Neri", "di Lodi Neri".
    pub has_first_name: bool,
    pub sign: Sign,
    /// By a courtesy title, a feminine title or a word such as "sister".
    pub stated_gender: Option<Gender>,
    /// By the first name.
    pub usual_gender: Option<Gender>,
    /// That of the well-known bearer of the surname.
    pub known_gender: Option<Gender>,
    /// By a masculine title, or a first name that is more often one's than the other's.
    pub likely_gender: Option<Gender>,
    /// That of the first pronoun between it and the next name.
    pub pronoun: Option<Gender>,
    pub office: Option<&'static str>,
    /// Whether it could be a subject: no modifier, outside quotations and not after a preposition.
    pub is_free: bool,
    /// "Neal's", "the Neal campaign", "Neal aide Helen Barr".
    pub is_modifier: bool,
    /// After a preposition.
    pub is_complement: bool,
    pub is_quoted: bool,
    pub has_handle: bool,
    /// Where any word has a capital.
    pub opens_clause: bool,
    /// It opens its sentence, and capitals go on after a surname: "Marta Neri Arriva la stretta".
    pub runs_on: bool,
}

pub fn find(words: &[Word], mentions: &[Mention]) -> Vec<Name> {
    let spans = spans::find(words, mentions);
    let name = |(at, range): (usize, &Range<usize>)| {
        let next = spans.get(at + 1).map_or(words.len(), |next| next.start);
        Name::new(Span::new(words, range), roles::first_pronoun(&words[range.end..next]))
    };
    spans.iter().enumerate().map(name).collect()
}

impl Name {
    fn new(span: Span, pronoun: Option<Gender>) -> Self {
        let Span { before, name, after } = span;
        let (first, key) = (&name[0], |word: &Word| names::key(&word.lower));
        let role = Role::before(span).or_else(|| Role::after(span));
        let given = span.first_name();
        // After a title, one word is a surname: "il giudice Marta".
        let is_surname = span.is_single() && Role::before(span).and_then(Role::office).is_some();
        let is_modifier =
            after.first().is_some_and(|word| word.is_any(&["'s"]) || word.is(List::Body))
                || matches!(after, [role, next, ..] if is_role(role) && next.is_capitalised());
        let is_complement = span.follows(List::BeforeThing) || span.follows(List::Preposition);
        let by_title = role.filter(|role| role.is_mans()).map(|_| Gender::Man);
        let by_habit = roles::gender_by(first, List::MostlyHers, List::MostlyHis);
        let surnames = name.iter().skip_while(|word| spans::first_name(word).is_some()).count();
        Self {
            words: before.len()..before.len() + name.len(),
            given: (!span.is_single() && (given.is_some() || !first.is(List::SurnameParticle)))
                .then(|| key(first)),
            middle: name[1..].iter().rev().nth(1).map(key),
            last: key(&name[name.len() - 1]),
            has_first_name: given.is_some(),
            sign: Sign::of(span),
            stated_gender: role.and_then(Role::stated_gender),
            usual_gender: given
                .filter(|_| !is_surname && !first.is(List::EitherGender))
                .and_then(|name| name.gender),
            known_gender: span.well_known(),
            likely_gender: by_title.or(by_habit.filter(|_| !is_surname)),
            pronoun,
            office: role.and_then(Role::office),
            is_free: !first.is_quoted && !is_complement && !is_modifier,
            is_modifier,
            is_complement,
            is_quoted: first.is_quoted,
            opens_clause: span.opens_clause(),
            has_handle: span.has_handle(),
            runs_on: before.is_empty()
                && given.is_some()
                && (surnames > 1
                    || after.first().is_some_and(|next| next.is_capitalised() || next.is_quoted)),
        }
    }
}
