//! Agreement across the clause: predicates, participles and relative clauses.

use super::Referent;
use crate::lexicon::lists::List;
use crate::model::{Number, Pos, Relation, VerbForm};

/// Predicates hang from each other no deeper than this.
const ROUNDS: usize = 4;
/// A title this close before a name is in one phrase with it.
const NEAR: usize = 8;

impl Referent<'_> {
    /// The auxiliaries before a predicate, nearest first. They are found by place: the parse may stray.
    pub(super) fn auxiliaries(&self, predicate: usize) -> Vec<usize> {
        let sentence = self.sentence;
        let start = match sentence.tokens[predicate].pos {
            Pos::Noun => super::phrase_start(sentence, self.titles, predicate),
            _ => predicate,
        };
        let is_auxiliary = |at: usize| {
            [List::Essere, List::Avere, List::ModalParticiple]
                .into_iter()
                .any(|list| sentence.words[at].is(list))
        };
        let in_group = (0..start)
            .rev()
            .take_while(|&at| is_auxiliary(at) || sentence.tokens[at].pos == Pos::Adv);
        let attached = sentence
            .children(predicate)
            .filter(|&at| matches!(sentence.tokens[at].relation, Relation::Aux | Relation::Cop));
        in_group.chain(attached).filter(|&at| is_auxiliary(at)).collect()
    }

    pub(super) fn takes_avere(&self, participle: usize) -> bool {
        let sentence = self.sentence;
        let token = &sentence.tokens[participle];
        let mut auxiliaries = self.auxiliaries(participle);
        if auxiliaries.is_empty() && token.relation == Relation::Conj {
            auxiliaries = self.auxiliaries(token.head);
        }
        let mut own = auxiliaries
            .iter()
            .map(|&at| &sentence.words[at])
            .filter(|word| !word.is(List::ModalParticiple));
        own.next().is_some_and(|word| word.is(List::Avere))
    }

    fn has_her_as_subject(&self, predicate: usize, hers: &[usize]) -> bool {
        let sentence = self.sentence;
        let token = &sentence.tokens[predicate];
        let is_relative =
            token.relation == Relation::RelativeClause && self.heads.contains(&token.head);
        match sentence.child(predicate, Relation::Nsubj) {
            Some(subject) if sentence.words[subject].is(List::Relative) => is_relative,
            // With a second subject the predicate is plural, and stays masculine.
            Some(subject) => {
                let has_own_verb = token.relation != Relation::Nmod && token.pos != Pos::Propn;
                self.heads.contains(&subject)
                    && token.number != Number::Plur
                    && has_own_verb
                    && !self.is_in_complement(subject)
            }
            None if is_relative => {
                sentence.children(predicate).any(|at| sentence.has_at(at, &["che"]))
            }
            None if !hers.contains(&token.head) => false,
            None => match token.relation {
                Relation::Conj | Relation::Advcl => {
                    sentence.child(predicate, Relation::Ccomp).is_none()
                        || sentence.is_verb(predicate)
                }
                // In "ha reso noto" and "lo ha nominato sindaco" the complement describes the object.
                Relation::Xcomp => {
                    let has_object = sentence.child(token.head, Relation::Obj).is_some();
                    !has_object
                        && (sentence.is_verb(predicate) && token.form != VerbForm::Part
                            || !self.takes_avere(token.head))
                }
                Relation::Ccomp => {
                    token.form == VerbForm::Inf
                        || self
                            .auxiliaries(predicate)
                            .iter()
                            .any(|&at| sentence.tokens[at].form == VerbForm::Inf)
                }
                _ => false,
            },
        }
    }

    /// "È sindaco", "è stato eletto sindaco": where her noun is the predicate, the subject is she.
    fn predicates_by_noun(&mut self) -> Vec<usize> {
        let sentence = self.sentence;
        let mut predicates = Vec::new();
        for noun in self.heads.clone().into_iter().filter(|&at| !sentence.is_name(at)) {
            let token = &sentence.tokens[noun];
            let is_bare =
                sentence.child(noun, Relation::Det).is_none() && !self.is_complement(noun);
            let describes_subject = matches!(token.relation, Relation::Xcomp | Relation::Obj)
                && is_bare
                && sentence.is_verb(token.head)
                && (sentence.words[token.head].is(List::LinkingVerb)
                    || !self.auxiliaries(token.head).is_empty() && !self.takes_avere(token.head));
            let predicate = match sentence.child(noun, Relation::Cop) {
                Some(_) if !self.is_complement(noun) => noun,
                _ if describes_subject => token.head,
                _ => continue,
            };
            let subject = sentence.child(predicate, Relation::Nsubj);
            if subject.is_none_or(|at| {
                self.is_person_noun(at)
                    || sentence.is_name(at)
                    || sentence.tokens[at].pos == Pos::Pron
            }) {
                self.heads.extend(subject.filter(|&at| {
                    self.is_person_noun(at) || sentence.has_at(at, &["lui", "egli"])
                }));
                predicates.push(predicate);
            }
        }
        predicates
    }

    pub(super) fn gather_predicates(&mut self) {
        let sentence = self.sentence;
        let mut hers = self.predicates_by_noun();
        for _ in 0..ROUNDS {
            let found: Vec<_> = sentence
                .indices()
                .filter(|at| !hers.contains(at) && self.has_her_as_subject(*at, &hers))
                .collect();
            hers.extend(found);
        }
        for predicate in hers {
            let auxiliaries = self.auxiliaries(predicate);
            let mut agreeing: Vec<_> = auxiliaries
                .iter()
                .copied()
                .filter(|&at| {
                    sentence.has_at(at, &["stato"])
                        || sentence.words[at].is(List::ModalParticiple) && !self.takes_avere(at)
                })
                .collect();
            let token = &sentence.tokens[predicate];
            // "Visto il caso" and "fatto ciò" agree with their own object.
            let is_absolute = auxiliaries.is_empty()
                && token.relation == Relation::Advcl
                && sentence.child(predicate, Relation::Obj).is_some();
            if self.is_masculine_modifier(predicate) && !self.takes_avere(predicate) && !is_absolute
            {
                // "Si è alzato spazientito".
                let described = Some(predicate + 1).filter(|&at| {
                    at < sentence.words.len()
                        && self.is_masculine_modifier(at)
                        && sentence.tokens[at].head == predicate
                });
                agreeing.extend([predicate].into_iter().chain(described));
            } else if self.is_person_noun(predicate)
                && !self.takes_avere(predicate)
                && !self.is_complement(predicate)
                && (token.relation != Relation::Conj
                    || !auxiliaries.is_empty()
                    || self.heads.contains(&token.head))
            {
                self.heads.insert(predicate);
            }
            let is_own_verb = sentence
                .child(predicate, Relation::Nsubj)
                .is_some_and(|at| self.heads.contains(&at))
                && !auxiliaries.is_empty();
            if !is_own_verb {
                self.distant.extend(&agreeing);
            }
            self.agreeing.extend(agreeing);
        }
    }

    /// Whether a noun or a name of hers lies in a phrase that a preposition opens.
    pub(super) fn is_in_complement(&self, head: usize) -> bool {
        let title = self
            .heads
            .range(..=head)
            .rev()
            .take_while(|&&at| head - at <= NEAR)
            .find(|&&at| self.is_person_noun(at));
        self.is_complement(*title.unwrap_or(&head))
    }
}
