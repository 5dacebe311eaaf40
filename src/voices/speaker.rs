//! Whom a sentence may be quoting, before it is known which of its names are people's.

use super::roles::{Role, gender_by};
use crate::common::Gender;
use crate::lexicon::List;
use crate::text::Word;

/// How many sentences back the person whom a pronoun means may be, and one whom "la donna" means.
const REACH_OF_PRONOUN: usize = 3;
const REACH_OF_NOUN: usize = 2;

#[derive(Debug, Default)]
pub struct Speaker {
    /// The names that it may be, by index and likeliest first. The first that is a person's speaks.
    pub names: Vec<usize>,
    /// The one that stands right by the verb, as only a speaker's name does.
    pub beside_verb: Option<usize>,
    /// Who it is if none of them is.
    pub otherwise: Option<Description>,
}

/// "She", "la donna", "il sindaco".
#[derive(Debug)]
pub struct Description {
    pub gender: Option<Gender>,
    pub office: Option<&'static str>,
    /// How many sentences back they were named, unless they are known by the office.
    pub reach: usize,
}

impl Speaker {
    pub fn among(names: Vec<usize>) -> Self {
        Self { names, ..Self::default() }
    }

    /// This one, or failing it the other.
    pub fn or(mut self, other: Self) -> Self {
        self.names.extend(other.names);
        Self {
            names: self.names,
            beside_verb: self.beside_verb.or(other.beside_verb),
            otherwise: self.otherwise.or(other.otherwise),
        }
    }

    pub fn beside(name: usize) -> Self {
        Self { beside_verb: Some(name), ..Self::among(vec![name]) }
    }

    pub fn described(description: Description) -> Self {
        Self { otherwise: Some(description), ..Self::default() }
    }
}

impl Description {
    pub const IMPLIED: Self = Self { gender: None, office: None, reach: REACH_OF_PRONOUN };

    pub fn of_pronoun(word: &Word) -> Option<Self> {
        Some(Self { gender: Some(gender_by(word, List::She, List::He)?), ..Self::IMPLIED })
    }

    /// By the last of these words, if it is a pronoun or a noun for a person.
    pub fn ending(words: &[Word], is_beside_quotation: bool) -> Option<Self> {
        let Some(role) = Role::ending(words) else { return Self::of_pronoun(words.last()?) };
        let gender = role.stated_gender().or(role.is_mans().then_some(Gender::Man));
        let is_new = role.has_article(List::IndefiniteArticle);
        // "The official said" keeps a source unnamed, where "spiega il medico" spares a repetition.
        let is_known = role.has_article(List::Article) && (is_beside_quotation || gender.is_some());
        Some(Self {
            gender,
            office: role.office().filter(|_| !is_new),
            reach: if is_known && !is_new { REACH_OF_NOUN } else { 0 },
        })
    }
}
