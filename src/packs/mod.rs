//! A pack for each language: its inflection, agreement and voice, behind one trait.
//!
//! The files beside this one hold the grammar that the packs share, driven by their word lists.

mod agent;
mod clause;
mod english;
mod italian;
mod passive;
pub mod phrases;
pub mod pruning;
mod rest;
mod subject;
#[cfg(test)]
pub mod testing;
pub mod unnamed;

use std::collections::BTreeMap;
use std::ops::Range;

use crate::common::Language;
use crate::lexicon::{List, NounForm, Nouns, PersonNoun, Verb, Wording};
use crate::model::{GrammaticalGender, Pos, Relation};
use crate::rewrite::{Piece, Plan, Spelling};
use crate::syntax::Parse;
use crate::text::Word;
pub use agent::Agent;
pub use clause::{Clause, actives};
pub use passive::Passive;

pub trait Pack: Spelling + Sync {
    /// Every form of a regular lemma. Making too many does no harm, since nobody types them.
    fn forms(&self, lemma: &str) -> Vec<String>;

    /// The forms that an irregular verb's listed ones stand for.
    fn irregular_forms(&self, listed: &str) -> Vec<String> {
        vec![listed.to_owned()]
    }

    /// The verb of violence whose participle this is, in a form that a woman's passive may have.
    fn violent_verb(&self, participle: &Word) -> Option<Verb>;

    /// The actives of a passive, best first.
    fn actives(&self, clause: &Clause) -> Vec<Plan>;

    /// The person whom a noun denotes made feminine, with all that agrees.
    fn feminine(&self, _sentence: &Parse, _titles: Titles, _noun: usize) -> Option<Plan> {
        None
    }

    /// Whether [`Pack::feminine`] applies to a word.
    fn has_feminine(&self, _titles: Titles, _word: &Word) -> bool {
        false
    }

    /// One word made feminine.
    fn feminine_word(&self, _word: &str) -> Option<String> {
        None
    }

    /// The plain feminine of a noun with a needless suffix, in its number.
    fn without_suffix(&self, _word: &Word) -> Option<String> {
        None
    }

    /// What is left of an article, bare or fused, once the article is gone.
    fn without_article(&self, _sentence: &Parse, _article: usize) -> Option<Plan> {
        None
    }
}

pub fn of(language: Language) -> &'static dyn Pack {
    match language {
        Language::Italian => &italian::Italian,
        Language::English => &english::English,
    }
}

/// The nouns for people: a newsroom's own titles, then the lexicon's.
#[derive(Clone, Copy)]
pub struct Titles<'a>(pub &'a BTreeMap<String, String>);

impl<'a> Titles<'a> {
    pub fn get(self, word: &Word) -> Option<PersonNoun<'a>> {
        let Some((masculine, feminine)) = self.0.get_key_value(word.base()) else {
            return word.noun();
        };
        let form = if masculine == feminine { NounForm::Either } else { NounForm::Masculine };
        let office = word.noun().map_or(masculine.as_str(), |noun| noun.office);
        Some(PersonNoun { form, masculine, feminine, office, is_title: true, is_settled: true })
    }
}

/// What she is to a man who is this to her: "moglie" for "marito". Empty where no one word says it.
pub fn converse(relation: &Word) -> Option<&'static str> {
    Nouns::of(relation.language).converse(relation.base())
}

/// Whether a participle or an adjective ends as a man's does. After "ha", a participle is masculine whoever did it.
pub fn is_said_of_man(sentence: &Parse, at: usize) -> bool {
    sentence.is_pos(at, &[Pos::Verb, Pos::Adj])
        && sentence.tokens[at].gender == GrammaticalGender::Masc
        && of(sentence.words[at].language).feminine_word(&sentence.words[at].lower).is_some()
        && !sentence.has_child(at, List::Have)
}

/// A finite clause with no subject of its own, in which no ending rules one woman out.
pub fn may_be_her_clause(sentence: &Parse, verb: usize) -> bool {
    let mut predicates = sentence.children_by(verb, Relation::Complement).chain([verb]);
    sentence.heads_finite_clause(verb)
        && sentence.subject_of(verb).is_none()
        && !predicates.any(|at| is_said_of_man(sentence, at))
        && !sentence.has_plural_verb(verb)
}

/// The article that the words for a victim lack, as a headline's do.
fn missing_article(sentence: &Parse, victim: Range<usize>) -> Option<Vec<Piece>> {
    let (first, word) = (victim.start, &sentence.words[victim.start]);
    let is_proper = sentence.is_initial(first)
        || (sentence.is_name(first) || sentence.is_pos(first, &[Pos::Propn]))
            && word.noun().is_none();
    if is_proper
        || sentence.is_pos(first, &[Pos::Det, Pos::Pron])
        || sentence.is_pos(first, &[Pos::Num]) && sentence.head(first) > first
    {
        return Some(Vec::new());
    }
    // "Sorella uccisa" is somebody's sister, and "una sorella" is nobody's.
    let is_relative = sentence.has(victim, List::Kinswoman);
    let is_counted = sentence.tokens[first].is_plural || word.text.chars().all(char::is_numeric);
    (!is_relative && !is_counted).then(|| Piece::grammar(&Wording::of(word.language).article))
}
