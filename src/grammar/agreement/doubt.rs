//! Whether agreement may have been missed, which keeps a fix from being applied unread.

use super::phrase::ends_as_participle;
use super::{Referent, phrase_start};
use crate::grammar::has_masculine_clitic;
use crate::lexicon::lists::List;
use crate::model::{Pos, Relation, Token, VerbForm};

impl Referent<'_> {
    /// Whether a masculine word is left that no other noun plainly accounts for.
    pub(super) fn may_have_missed_agreement(&self) -> bool {
        let mut unchanged = self
            .sentence
            .indices()
            .filter(|at| !self.heads.contains(at) && !self.agreeing.contains(at));
        unchanged.any(|at| {
            self.is_masculine_pronoun(at)
                || self.may_be_her_noun(at)
                || self.may_describe_her(at)
                || self.may_be_shared_with_woman(at)
        })
    }

    fn is_masculine_pronoun(&self, at: usize) -> bool {
        let sentence = self.sentence;
        // "Lo ha detto il ministro".
        let is_what_she_said = at == 0
            && sentence.has_at(at, &["lo"])
            && sentence.words.iter().take(3).any(|word| word.is(List::SpeechVerb));
        sentence.tokens[at].pos == Pos::Pron
            && !is_what_she_said
            && sentence
                .has_at(at, &["lui", "egli", "gli", "lo", "l'", "quale", "stesso", "quello", "uno"])
            || has_masculine_clitic(&sentence.words[at])
    }

    /// "…, avvocato di lungo corso", "resta il candidato più forte", "è il più amato".
    fn may_be_her_noun(&self, at: usize) -> bool {
        let sentence = self.sentence;
        let is_copula = |at: usize| {
            sentence.words[at].is(List::Essere) || sentence.words[at].is(List::LinkingVerb)
        };
        let is_predicate =
            at > 0 && is_copula(at - 1) && (sentence.has_at(at, &["il", "lo", "l'", "un", "uno"]));
        is_predicate
            || self.is_person_noun(at)
                && sentence.tokens[at].referent.probability < 0.9
                && !self.is_complement(at)
                && sentence
                    .before(phrase_start(sentence, self.titles, at))
                    .is_some_and(|word| word.is_any(&[",", "e", "ed", "è", "come"]))
    }

    /// "…e l'assessore Anna Riva sono stati rinviati": with two women the plural would change too.
    fn may_be_shared_with_woman(&self, at: usize) -> bool {
        let (word, token) = (&self.sentence.words[at], &self.sentence.tokens[at]);
        let is_coordinated = |(other, token): (usize, &Token)| {
            token.relation == Relation::Conj
                && (self.heads.contains(&other) || self.heads.contains(&token.head))
        };
        (token.form == VerbForm::Part || token.pos == Pos::Adj)
            && word.lower.ends_with('i')
            && self.sentence.tokens.iter().enumerate().any(is_coordinated)
    }

    /// An adjective or a participle, or a bare word in -o that the parse takes for a noun: "ha risposto piccato".
    fn may_describe_her(&self, at: usize) -> bool {
        let sentence = self.sentence;
        let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
        let is_bare_noun = matches!(token.pos, Pos::Noun | Pos::Propn)
            && word.text.ends_with('o')
            && !word.is_capitalised()
            && at > 0
            && match sentence.tokens[at - 1].pos {
                Pos::Verb => ends_as_participle(word),
                before => {
                    matches!(before, Pos::Punct | Pos::Aux | Pos::Adv | Pos::Cconj | Pos::Propn)
                }
            };
        // "Considerato vicino al governatore".
        let may_be_adverb = word.is_any(&["vicino", "lontano", "solo"])
            && at > 0
            && self.agreeing.contains(&(at - 1));
        let precedes_own_noun = token.relation == Relation::Amod && token.head == at + 1;
        is_bare_noun
            || may_be_adverb
            || self.is_masculine_modifier(at)
                && !self.takes_avere(at)
                && !self.follows_own_noun(at)
                && !precedes_own_noun
    }
}
