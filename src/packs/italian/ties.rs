//! How far the tree bears out the encoder on which words are said of one person.

use std::ops::Range;

use super::followers::{described, followers, predicate};
use crate::lexicon::{List, THRESHOLDS};
use crate::model::{Pos, Relation, is_likely};
use crate::packs;
use crate::syntax::Parse;

pub struct Ties<'a> {
    sentence: &'a Parse<'a>,
    noun: usize,
    follows: Vec<f32>,
    own: Range<usize>,
}

impl<'a> Ties<'a> {
    pub fn new(sentence: &'a Parse<'a>, noun: usize) -> Self {
        let follows = followers(sentence, noun);
        Self { own: own_stretch(sentence, &follows, noun), sentence, noun, follows }
    }

    /// Whether a word is to change with her.
    pub fn follows(&self, at: usize) -> bool {
        is_likely(self.follows[at]) && self.is_in_reach(at)
    }

    /// Whether the encoder is sure of a word, and grammar leaves it no choice.
    pub fn is_certain(&self, at: usize) -> bool {
        self.follows[at] >= 1.0 - THRESHOLDS.doubt && self.is_bound(at)
    }

    /// Whether the encoder or the tree would give her a word that stays.
    pub fn may_be_hers(&self, at: usize) -> bool {
        let sentence = self.sentence;
        let is_noticed =
            sentence.reading.agrees(self.noun, at).max(self.follows[at]) > THRESHOLDS.doubt;
        is_noticed && !sentence.is_pos(at, &[Pos::Adp])
            || sentence.is_pos(at, &[Pos::Adj, Pos::Verb, Pos::Aux])
                && (self.is_tied(at) || !self.is_bystander() && is_stray(sentence, at))
    }

    /// In "difeso dall'avvocato Marta Neri, è stato assolto", a verb with no subject is not hers.
    fn is_bystander(&self) -> bool {
        let mut own = self
            .sentence
            .ancestors(self.noun)
            .take_while(|&at| self.follows[at] > THRESHOLDS.doubt);
        own.any(|at| self.sentence.has_dependent(at, Relation::Preposition))
    }

    /// Past somebody else, or in brackets, a word is hers only where the tree has it so.
    fn is_in_reach(&self, at: usize) -> bool {
        let Self { sentence, follows, own, .. } = self;
        let is_own = |of: usize| {
            own.contains(&of)
                || own.contains(&sentence.head(of)) && is_likely(follows[sentence.head(of)])
        };
        // The tree may join a verb to the nearest clause, whoever's it is.
        let verb = predicate(sentence, at);
        let is_joined = sentence.is_a(verb, Relation::Conjunct)
            && sentence.is_verb(verb)
            && sentence.subject_of(verb).is_none();
        let is_near = described(sentence, at).is_some_and(is_own) && self.is_tied(at);
        let bracket = (self.noun..at).rfind(|&at| sentence.is_any(at, &["(", ")"]));
        let is_aside = bracket.is_some_and(|at| sentence.is_any(at, &["("]));
        own.contains(&at) && !is_aside || at > self.noun && (is_joined || is_near)
    }

    /// Whether the tree too has the word follow the noun, or her name, or another noun for her.
    fn is_tied(&self, at: usize) -> bool {
        let (sentence, follows, noun) = (self.sentence, &self.follows, self.noun);
        let name = sentence.tokens[noun].referent;
        let is_hers = |word: usize| {
            let is_in_name =
                name.value <= word && (name.value..=word).all(|at| sentence.is_name(at));
            let is_clitic = sentence.is_pos(word, &[Pos::Pron]) && !sentence.is(word, List::He);
            is_in_name || !is_clitic && is_likely(follows[word])
        };
        let is_active = sentence.has_child(at, List::Have);
        !is_active && described(sentence, at).is_some_and(is_hers)
    }

    /// Whether grammar leaves a word no choice. What is set off, as "fatto insolito" is, could be said of something else.
    fn is_bound(&self, at: usize) -> bool {
        let (sentence, follows, noun) = (self.sentence, &self.follows, self.noun);
        // After "lo difende l'avvocato Marta Neri", the next verb may be his again.
        let leads = sentence.head(noun) > noun
            || sentence.has(noun..at, List::Relative) && !self.is_bystander();
        // A clause with a conjunction of its own may be said of nobody: "a quanto si è appreso".
        // In "ha presentato ricorso ma è stato respinto", a joined one may be said of the object.
        let is_her_verb = |verb: usize| {
            let is_object =
                |at: usize| sentence.is_a(at, Relation::Object) && !sentence.is_feminine(at);
            sentence.subject_of(verb).is_some()
                || sentence.is_a(verb, Relation::Conjunct) && !(noun..verb).any(is_object)
        };
        let is_predicate = at > noun
            && leads
            && !sentence.is_pos(at, &[Pos::Det, Pos::Noun])
            && !sentence.is_comma(at - 1)
            && sentence
                .ancestors(at)
                .take(2)
                .find(|&up| sentence.heads_finite_clause(up))
                .is_some_and(is_her_verb);
        let is_inside = (at.min(noun)..at.max(noun)).all(|at| is_likely(follows[at]));
        is_inside || is_predicate && self.is_tied(at)
    }
}

/// A masculine word that the tree cannot give to a masculine noun, so that it may be hers.
fn is_stray(sentence: &Parse, at: usize) -> bool {
    let predicate = predicate(sentence, at);
    let differs = |of: usize| {
        sentence.tokens[of].is_plural
            || sentence.is_feminine(of)
            || sentence.is(of, List::FeminineInO)
    };
    let lacks_subject = sentence.heads_finite_clause(predicate)
        && sentence.subject_of(predicate).is_none()
        && !sentence.is_a(predicate, Relation::Conjunct);
    packs::is_said_of_man(sentence, predicate)
        && (lacks_subject || described(sentence, at).is_none_or(differs))
}

/// The words around the noun, as far as somebody else or a mark that ends a clause. Beyond, the encoder errs too often.
fn own_stretch(sentence: &Parse, follows: &[f32], noun: usize) -> Range<usize> {
    let name = sentence.tokens[noun].referent.value;
    let is_break = |&at: &usize| {
        let is_other_name =
            sentence.is_name(at) && !(name <= at && (name..at).all(|at| sentence.is_name(at)));
        let is_initial = sentence.is_initial(at) && at != name;
        let is_other_noun = sentence.is_pos(at, &[Pos::Noun])
            && sentence.words[at].is_masculine_noun()
            && !is_likely(follows[at]);
        is_other_name || is_other_noun || is_initial || sentence.is_break(at)
    };
    let start = (0..noun).rfind(is_break).map_or(0, |at| at + 1);
    start..(noun + 1..sentence.len()).find(is_break).unwrap_or(sentence.len())
}
