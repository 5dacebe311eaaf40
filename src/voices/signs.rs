//! Whether a name is a person's, as far as its own sentence shows.

use super::roles::{Role, has_age};
use super::spans::{Span, is_initial};
use crate::lexicon::{List, Lists, names};
use crate::text::Word;

/// No person's name has more words, initials and particles aside.
const LONGEST_NAME: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// A place, a body, a thing or a credit.
    Against,
    None,
    /// Two unknown words, or one that ends as surnames do. It is a person's if it speaks.
    Possible,
    /// A first name or a common surname that stands alone.
    Likely,
    /// A first name with a surname, a well-known surname, a title, or an age.
    Sure,
}

impl Sign {
    pub fn of(span: Span) -> Self {
        let key = span.key();
        if is_credit(span) || has_words_of_thing(span, &key) || is_named_after(span) {
            Self::Against
        } else if Role::before(span).is_some() || span.well_known().is_some() {
            Self::Sure
        } else if span.follows(List::BeforeThing) {
            Self::Against
        } else if span.is_single() {
            Self::of_word(span)
        } else {
            Self::of_words(span, &key)
        }
    }

    fn of_word(span: Span) -> Self {
        // "A Vittoria", "Castello di Giulia", "Martha's Vineyard".
        let is_placed = span.follows(List::PlacePreposition)
            || matches!(span.before, [.., town, of] if town.is_capitalised() && of.is(List::Genitive))
            || matches!(span.after, [of, thing, ..] if of.is_any(&["'s"]) && thing.is_capitalised());
        let (word, given) = (&span.name[0], span.first_name());
        let is_only_name = given.is_some_and(|name| !name.is_word)
            || word.is(List::Surname) && !word.is(List::Body);
        let is_proper_noun = !span.follows(List::Preposition) && !span.opens_clause();
        if has_age(span) && (given.is_some() || is_proper_noun) {
            Self::Sure
        } else if is_placed {
            Self::None
        } else if is_only_name && !span.follows(List::Article) {
            Self::Likely
        } else if given.is_some() || has_surname_ending(word) || Role::after(span).is_some() {
            Self::Possible
        } else {
            Self::None
        }
    }

    fn of_words(span: Span, key: &str) -> Self {
        let is_described = has_age(span) || Role::after(span).is_some();
        match span.first_name() {
            _ if names::is_thing(key) => Self::Against,
            // "Una Dacia Logan".
            given if span.follows(List::Article) && given.is_none_or(|name| name.is_word) => {
                Self::Against
            }
            Some(_) => Self::Sure,
            None if is_described && !span.follows(List::PlacePreposition) => Self::Sure,
            None => Self::Possible,
        }
    }
}

fn has_surname_ending(word: &Word) -> bool {
    let mut endings = word.lower.char_indices().skip(1).map(|(at, _)| &word.lower[at..]);
    word.noun().is_none()
        && endings.any(|end| Lists::of(end, word.language).contains(List::SurnameEnding))
}

/// The name of the writer or the photographer.
fn is_credit(span: Span) -> bool {
    let Span { before, name, after } = span;
    // «…» Marta Neri
    let is_signed = after.is_empty()
        && before.last().is_some_and(|mark| mark.is_punctuation() && !mark.is_any(&[",", ":"]));
    // "Caption: Helen Barr leaves the court" names her.
    let goes_on = after.first().is_some_and(|next| next.is_content() && !next.is_capitalised());
    let label = before.iter().rfind(|word| !word.is_punctuation());
    is_signed
        || span.precedes(List::AfterCredit)
        || label.is_some_and(|word| word.is(List::Credit)) && !goes_on
        || matches!(before, [word] if word.is(List::Byline))
        || name.iter().any(|word| word.text.contains('/'))
}

fn has_words_of_thing(span: Span, key: &str) -> bool {
    let is_acronym = |word: &Word| {
        word.is_capitalised() && !word.text.contains(char::is_lowercase) && !is_initial(word)
    };
    let has_first_name = span.first_name().is_some();
    // "Helen Park" is a woman.
    let is_body = |word: &Word| {
        word.is(List::Company)
            || word.is(List::Body)
                && !(word.is(List::Surname) && (has_first_name || span.is_single()))
    };
    let length = span.name.iter().filter(|word| word.is_capitalised() && !is_initial(word)).count();
    names::is_place_or_body(key)
        || !has_first_name
            && (names::is_place_or_body(&span.name[0].lower) || span.name.iter().any(is_acronym))
        || span.name.iter().any(is_body)
        || span.precedes(List::Company)
        || length > LONGEST_NAME
}

/// "Il carcere di S. Anna", "via Don Neri", "l'istituto tecnico Neri".
fn is_named_after(span: Span) -> bool {
    match span.lead() {
        [.., saint, stop] if stop.is_any(&["."]) => saint.is(List::Saint),
        [.., thing] if thing.is(List::Venue) => true,
        [.., thing, word] if thing.is(List::NamedThing) || thing.is(List::Venue) => {
            let is_adjective = word.text.starts_with(char::is_lowercase)
                && word.title().is_none()
                && !thing.is_capitalised();
            word.is_content() && !word.is(List::Saying) && (is_adjective || span.is_single())
        }
        _ => false,
    }
}
