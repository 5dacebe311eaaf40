//! Whether a passive clause can take a new subject without the sentence saying something else.

use super::Passive;
use crate::grammar::Sentence;
use crate::lexicon::lists::List;
use crate::model::{Number, Pos, Relation, Role, VerbForm};

impl Passive {
    /// Whether the rest of the sentence, which goes on at `rest`, means the same with him as subject.
    /// It does not where "perché voleva lasciarlo" would then be said of him.
    pub(super) fn can_change_subject(&self, sentence: &Sentence, rest: usize) -> bool {
        !(self.only_identifies
            || self.is_irregular
            || self.has_lost_subject(sentence)
            || self.has_qualified_subject(sentence)
            || self.has_fellow_victim(sentence)
            || self.has_stranded_feminine(sentence, rest)
            || goes_on_without_subject(sentence, rest)
            || self.opening_leans_on_subject(sentence)
            || self.rest_leans_on_subject(sentence, rest))
    }

    /// Whether the words before the clause, as in "Tornata a casa, …", describe its subject.
    fn opening_leans_on_subject(&self, sentence: &Sentence) -> bool {
        let start = self.subject.as_ref().map_or(self.group.start, |subject| subject.start);
        let before = sentence.clause_before(start);
        let is_non_finite = |at: usize| {
            sentence.tokens[at].pos == Pos::Verb
                && !sentence.is_finite(at)
                && !sentence.has_at(at, &["according", "stando"])
                && sentence.tokens[at].relation != Relation::Acl
        };
        let opens_with_adjective = !before.is_empty()
            && (sentence.tokens[before.start].pos == Pos::Adj
                || sentence.has_at(before.start, &["incinta"]))
            && !sentence.words[before.start].is(List::Hedge);
        !before.clone().any(|at| sentence.is_finite(at))
            && (opens_with_adjective || before.clone().any(is_non_finite))
    }

    /// "Bruciata viva", "è stata massacrata dal marito, riempita di calci".
    fn has_stranded_feminine(&self, sentence: &Sentence, rest: usize) -> bool {
        let is_further_participle = |at: usize| {
            sentence.has_at(at - 1, &[","])
                && sentence.is_verb(at)
                && ["ata", "ita"].iter().any(|end| sentence.words[at].lower.ends_with(end))
        };
        self.subject.is_some() && sentence.has_at(self.group.end, &["viva", "alive"])
            || self.tense.is_some() && (rest..sentence.words.len()).any(is_further_participle)
    }

    fn has_fellow_victim(&self, sentence: &Sentence) -> bool {
        let mut clause =
            (self.group.end..sentence.words.len()).take_while(|&at| !sentence.is_finite(at));
        clause.any(|at| sentence.words[at].is(List::Together))
    }

    /// "Anche Marta", "nessuna delle due", "woman feared": an object would not carry these.
    fn has_qualified_subject(&self, sentence: &Sentence) -> bool {
        self.subject.clone().is_some_and(|subject| {
            sentence.has(subject.start.saturating_sub(1)..subject.start + 1, List::Focus)
                || sentence.has(subject.clone(), List::Negation)
                || sentence.words[subject.end - 1].is(List::Hedge)
        })
    }

    /// Whether she is named before the verb although no subject was found, so that none may be assumed.
    fn has_lost_subject(&self, sentence: &Sentence) -> bool {
        let mut before =
            sentence.clause_before(self.group.start).rev().take_while(|&at| !sentence.is_verb(at));
        self.subject.is_none()
            && before.any(|at| sentence.tokens[at].role == Role::Victim || sentence.is_name(at))
    }

    /// Whether a later verb or adjective has her as its unspoken subject.
    fn rest_leans_on_subject(&self, sentence: &Sentence, from: usize) -> bool {
        let tokens = sentence.tokens;
        let clause_end = (from..tokens.len())
            .find(|&at| sentence.has_at(at, &[":", ";", "«", "“"]))
            .unwrap_or(tokens.len());
        let has_subject = |verb: usize| sentence.child(verb, Relation::Nsubj).is_some();
        let leans = |at: usize| {
            let token = &tokens[at];
            let is_hers = self.participles.iter().any(|(participle, _)| token.head == *participle);
            // "Mentre dormiva" is still read as hers.
            let is_simultaneous = !sentence.words[at].lower.ends_with("ing")
                && (from..at).any(|before| sentence.has_at(before, &["mentre", "while", "as"]));
            let is_predicate = token.pos == Pos::Verb
                || (token.pos == Pos::Adj && is_hers && token.relation != Relation::Amod);
            let is_adjunct = matches!(
                token.relation,
                Relation::Conj | Relation::Advcl | Relation::Xcomp | Relation::Parataxis
            ) || is_hers;
            // "…, fermato il marito" has a subject of its own, after it.
            let is_absolute = token.form == VerbForm::Part
                && (sentence.words[at].lower.ends_with(['o', 'i'])
                    || tokens[at].number == Number::Plur)
                && sentence.child(at, Relation::Aux).is_none();
            let is_in_relative = sentence
                .ancestry(at)
                .any(|head| head >= from && tokens[head].relation == Relation::RelativeClause);
            is_predicate
                && is_adjunct
                && !has_subject(at)
                && !is_simultaneous
                && !is_absolute
                && !is_in_relative
        };
        (from..clause_end).any(leans)
    }
}

/// "…, muore in ospedale", "…: è grave": a further clause that opens with its verb goes on about her.
fn goes_on_without_subject(sentence: &Sentence, from: usize) -> bool {
    let end = sentence.words.len();
    let opening_verb = |pause: usize| {
        let is_before_verb =
            |at: &usize| sentence.tokens[*at].pos == Pos::Adv || sentence.has_at(*at, &["si"]);
        (pause + 1..end)
            .find(|at| !is_before_verb(at))
            .filter(|&at| sentence.is_finite(at) || sentence.words[at].is(List::DeathVerb))
    };
    let has_later_subject = |verb: usize| {
        let predicate =
            if sentence.tokens[verb].pos == Pos::Aux { sentence.tokens[verb].head } else { verb };
        sentence
            .children(predicate)
            .any(|at| at > verb && sentence.tokens[at].relation == Relation::Nsubj)
    };
    let pauses = (from..end).filter(|&at| sentence.has_at(at, &[",", ":", ";"]));
    pauses
        .filter_map(opening_verb)
        .any(|verb| sentence.tokens[verb].number != Number::Plur && !has_later_subject(verb))
}
