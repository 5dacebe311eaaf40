//! Agreement across the clause: predicates, participles, relative clauses and pronouns.

use std::ops::Range;

use super::Referent;
use crate::lexicon::lists::List;
use crate::model::{GrammaticalGender, Number, Pos, Relation, VerbForm};

/// Predicates hang from each other no deeper than this.
const ROUNDS: usize = 4;
/// A title this close before a name is in one phrase with it.
const NEAR: usize = 8;

impl Referent<'_> {
    /// The auxiliaries before a predicate, nearest first. They are found by place: the parse may stray.
    fn auxiliaries(&self, predicate: usize) -> Vec<usize> {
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
    fn is_in_complement(&self, head: usize) -> bool {
        let title = self
            .heads
            .range(..=head)
            .rev()
            .take_while(|&&at| head - at <= NEAR)
            .find(|&&at| self.is_person_noun(at));
        self.is_complement(*title.unwrap_or(&head))
    }

    /// What follows her name agrees with her by its place, wherever the parse hangs it:
    /// "Neri rieletto", "Neri si è detto pronto", "Neri, nato e cresciuto a Lodi", "Neri, al quale".
    pub(super) fn gather_following_name(&mut self, name: &Range<usize>) {
        let sentence = self.sentence;
        let is_set_off = sentence.has_at(name.end, &[","]);
        let start = name.end + usize::from(is_set_off);
        if sentence.has_at(start + 1, &["quale"]) {
            self.agreeing.insert(start);
            self.distant.insert(start);
        }
        let is_subject = !self.is_in_complement(name.start)
            && !self.heads.first().is_some_and(|&first| {
                (0..first).rev().take(3).any(|at| {
                    sentence.tokens[at].pos == Pos::Verb || sentence.has_at(at, &["e", "ed"])
                })
            });
        let mut has_auxiliary = false;
        for at in start..sentence.words.len() {
            let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
            let follows_modifier = at > start && self.agreeing.contains(&(at - 1));
            let is_adverbial = word
                .is_any(&["solo", "subito", "molto", "poco", "tanto", "proprio", "certo"])
                && !(follows_modifier && sentence.words[at - 1].is(List::LinkingVerb));
            let has_own_noun = !has_auxiliary
                && sentence.words.get(at + 1).is_some_and(|next| {
                    next.is(List::MasculineArticle)
                        && !next.is(List::FusedPreposition)
                        && sentence.tokens[at + 1].pos == Pos::Det
                });
            let describes_next = token.pos == Pos::Adj
                && sentence.tokens.get(at + 1).is_some_and(|next| next.pos == Pos::Noun)
                && !self.heads.contains(&(at + 1));
            if (self.is_masculine_modifier(at) || word.is_any(&["solo"]))
                && !is_adverbial
                && !has_own_noun
                && !describes_next
            {
                self.agreeing.insert(at);
                self.distant.extend((is_set_off || !has_auxiliary).then_some(at));
            } else if is_subject && (word.is(List::Essere) || word.is_any(&["si"])) {
                has_auxiliary = true;
            } else if token.pos != Pos::Adv && !(follows_modifier && word.is_any(&["e", "ed"])) {
                break;
            }
        }
    }

    /// "Intervistato ieri, il ministro…": a participle that opens the sentence describes its subject.
    pub(super) fn gather_opening_participle(&mut self, noun: usize) {
        let sentence = self.sentence;
        let start = super::phrase_start(sentence, self.titles, noun);
        let opening = sentence.clause_before(start);
        let is_set_off = start > 1
            && sentence.has_at(start - 1, &[","])
            && !opening.clone().any(|at| sentence.is_finite(at));
        // "Finito il vertice" has a noun of its own.
        let has_own_noun = || {
            matches!(
                sentence.tokens[opening.start + 1].pos,
                Pos::Det | Pos::Noun | Pos::Pron | Pos::Sconj
            )
        };
        if is_set_off
            && !self.is_complement(noun)
            && sentence.is_verb(opening.start)
            && self.is_masculine_modifier(opening.start)
            && !has_own_noun()
        {
            self.agreeing.insert(opening.start);
            self.distant.insert(opening.start);
        }
    }

    /// A later "lui", "gli" or "lo" is hers where the sentence has nobody else for it to stand for.
    pub(super) fn gather_pronouns(&mut self) {
        let sentence = self.sentence;
        let Some(&first) = self.heads.first() else { return };
        let is_hers = |at: usize| self.heads.contains(&at) || self.agreeing.contains(&at);
        let others = || sentence.indices().filter(|&at| !is_hers(at));
        let has_other_man = others().any(|at| {
            sentence.is_name(at) || self.is_person_noun(at) && sentence.tokens[at].pos == Pos::Noun
        });
        let has_other_masculine = others().any(|at| {
            let token = &sentence.tokens[at];
            token.pos == Pos::Noun
                && token.gender == GrammaticalGender::Masc
                && token.number == Number::Sing
        });
        let mut found = Vec::new();
        for at in others()
            .filter(|&at| at > first && sentence.tokens[at].pos == Pos::Pron && !has_other_man)
        {
            let verb = sentence.tokens[at].head;
            let subject = sentence.child(verb, Relation::Nsubj).filter(|&subject| subject != at);
            // The object of her own verb is somebody else.
            let is_plural_verb = sentence
                .children(verb)
                .chain([verb])
                .any(|at| sentence.is_finite(at) && sentence.tokens[at].number == Number::Plur);
            let has_other_subject =
                subject.is_some_and(|subject| !is_hers(subject)) || is_plural_verb;
            let is_object =
                sentence.has_at(at, &["lo", "l'"]) && !has_other_masculine && has_other_subject;
            if sentence.has_at(at, &["lui", "egli"])
                || (sentence.has_at(at, &["gli"]) && has_other_subject)
                || is_object
            {
                found.push(at);
                found.extend(
                    Some(verb).filter(|&verb| is_object && self.is_masculine_modifier(verb)),
                );
            }
        }
        self.agreeing.extend(&found);
        self.distant.extend(found);
    }

    /// Whether a masculine word is left that no other noun plainly accounts for.
    pub(super) fn may_have_missed_agreement(&self) -> bool {
        let sentence = self.sentence;
        let is_unexplained = |at: usize| {
            let token = &sentence.tokens[at];
            let precedes_own_noun = token.relation == Relation::Amod && token.head == at + 1;
            let is_pronoun = token.pos == Pos::Pron
                && sentence.has_at(at, &["lui", "egli", "gli", "lo", "l'", "quale", "stesso"]);
            let has_clitic = sentence.is_verb(at)
                && ["rlo", "rgli", "ndolo", "ndogli"]
                    .iter()
                    .any(|end| sentence.words[at].lower.ends_with(end));
            let is_apposed_noun = self.is_person_noun(at)
                && token.referent.probability < 0.9
                && !self.is_complement(at)
                && sentence
                    .before(super::phrase_start(sentence, self.titles, at))
                    .is_some_and(|word| word.is_any(&[",", "e", "ed", "è", "come"]));
            is_pronoun
                || has_clitic
                || is_apposed_noun
                || (self.is_masculine_modifier(at)
                    && !self.takes_avere(at)
                    && !self.follows_own_noun(at)
                    && !precedes_own_noun)
        };
        sentence
            .indices()
            .filter(|at| !self.heads.contains(at) && !self.agreeing.contains(at))
            .any(is_unexplained)
    }
}
