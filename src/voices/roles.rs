//! What the words beside a name say of its bearer: a title, an age, a gender.

use super::spans::Span;
use crate::common::Gender;
use crate::lexicon::{List, Lists, NounForm};
use crate::text::Word;

const OLDEST: u8 = 110;

/// Whether a capitalised word after this one is a person's name.
pub fn is_role(word: &Word) -> bool {
    let lists =
        [List::Role, List::CourtesyMan, List::CourtesyWoman, List::WomanNoun, List::ManNoun];
    (word.title().is_some() || word.is_in(&lists) || is_age(word))
        && !word.is(List::Preposition)
        && !word.is(List::Venue)
}

/// "41enne", "41-year-old".
fn is_age(word: &Word) -> bool {
    let ending = word.lower.trim_start_matches(|c: char| c.is_ascii_digit());
    ending.len() < word.lower.len() && Lists::of(ending, word.language).contains(List::AgeEnding)
}

/// A noun for a person, and the word before it.
#[derive(Clone, Copy)]
pub struct Role<'a> {
    noun: &'a Word,
    article: Option<&'a Word>,
}

impl<'a> Role<'a> {
    /// The last of these words.
    pub fn ending(words: &'a [Word]) -> Option<Self> {
        let (noun, before) = words.split_last()?;
        let is_person = is_role(noun) || noun.noun().is_some() && !noun.is(List::Preposition);
        is_person.then_some(Self { noun, article: before.last() })
    }

    /// "Il pm Neri", "Sen. Neal", and before a full name any noun for a person.
    pub fn before(span: Span<'a>) -> Option<Self> {
        let role = Self::ending(span.lead())?;
        // In "Marta Neri, dirigente Cna" the name after the title is a body's.
        let is_apposition = role.noun.title().is_some()
            && !role.noun.is_capitalised()
            && !role.noun.is(List::WomansAddress)
            && role.article.is_some_and(|word| word.is_punctuation() || word.is(List::And));
        (!span.is_single() || is_role(role.noun) && !is_apposition).then_some(role)
    }

    /// "Neri, titolare", "Neal, a former lawyer".
    pub fn after(span: Span<'a>) -> Option<Self> {
        let (_, rest) = span.after.split_first().filter(|(comma, _)| comma.is_any(&[","]))?;
        let at = rest.iter().position(|word| !word.is(List::Article) && !word.is(List::Prefix))?;
        // In "a Lodi, il sindaco Neri" the title is another's.
        let is_anothers =
            rest.get(at + 1).is_some_and(|next| next.is_capitalised() || next.is_any(&["."]));
        Self::ending(&rest[..=at]).filter(|role| !is_anothers && !role.noun.is_capitalised())
    }

    /// A masculine title states no gender, as women are given them too.
    pub fn stated_gender(self) -> Option<Gender> {
        let by_form = self.noun.noun().and_then(|noun| match noun.form {
            NounForm::Feminine | NounForm::Suffixed => Some(Gender::Woman),
            NounForm::Masculine if !noun.is_title => Some(Gender::Man),
            NounForm::Masculine | NounForm::Either => None,
        });
        gender_by(self.noun, List::CourtesyWoman, List::CourtesyMan)
            .or(gender_by(self.noun, List::WomanNoun, List::ManNoun))
            .or(by_form)
            .or(self.has_article(List::OnlyFeminineArticle).then_some(Gender::Woman))
    }

    /// "Il maresciallo" and "il titolare", but not "il sindaco", which habit gives to women too.
    pub fn is_mans(self) -> bool {
        let is_masculine = self.noun.is_masculine_noun();
        (is_masculine || self.has_article(List::MasculineArticle))
            && !self.noun.is(List::MasculineByHabit)
            && !self.noun.is(List::PublicOffice)
    }

    pub fn office(self) -> Option<&'static str> {
        self.noun.title().map(|title| title.office)
    }

    pub fn has_article(self, list: List) -> bool {
        self.article.is_some_and(|word| word.is(list))
    }
}

/// "Neri, 41 anni", "Neal, 41, of Eastbrook", "Neri, 41enne".
pub fn has_age(span: Span) -> bool {
    let [mark, age, next, ..] = span.after else { return false };
    let is_number = age.text.parse::<u8>().is_ok_and(|age| age < OLDEST);
    let is_closed = matches!((&*mark.text, &*next.text), (",", ",") | ("(", ")"));
    mark.is_any(&[",", "("]) && (is_age(age) || is_number && (is_closed || next.is(List::Years)))
}

pub fn first_pronoun(words: &[Word]) -> Option<Gender> {
    words
        .iter()
        .filter(|word| !word.is_quoted)
        .find_map(|word| gender_by(word, List::Her, List::Him))
}

pub fn gender_by(word: &Word, of_woman: List, of_man: List) -> Option<Gender> {
    word.is(of_woman).then_some(Gender::Woman).or(word.is(of_man).then_some(Gender::Man))
}
