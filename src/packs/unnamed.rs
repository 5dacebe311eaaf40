//! The active of a sentence that names no attacker: a placeholder stands where he must go.

use std::ops::Range;

use super::passive::auxiliaries_before;
use super::rest::Rest;
use super::subject::Subject;
use super::{Passive, missing_article};
use crate::lexicon::{List, TenseKind, Verbs, Wording};
use crate::model::{Pos, Role};
use crate::rewrite::{Piece, Plan, Purpose};
use crate::syntax::Parse;
use crate::text::Word;

/// How firmly the text lets a rewrite say that he did it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Charge {
    Established,
    Alleged,
}

struct Rewrite<'a> {
    sentence: &'a Parse<'a>,
    wording: &'static Wording,
    charge: Charge,
}

/// The rewrite of the clause whose verb or noun is at `trigger`.
///
/// A death, a finding or a tragedy becomes a killing only where `is_killing`.
pub fn with_placeholder(
    sentence: &Parse,
    trigger: usize,
    charge: Charge,
    is_killing: bool,
) -> Option<Plan> {
    // Of a couple found dead, one may be the killer.
    if sentence.words.iter().any(Word::casts_doubt) || sentence.says(List::Couple) {
        return None;
    }
    let wording = Wording::of(sentence.words[trigger].language);
    let rewrite = Rewrite { sentence, wording, charge };
    match Passive::at(sentence, trigger)
        .filter(|passive| passive.has_listed_verb() && !passive.is_joined)
    {
        Some(passive) => rewrite.of_passive(&passive),
        None if is_killing => rewrite.of_death(trigger).or_else(|| rewrite.of_event(trigger)),
        None => None,
    }
}

impl Rewrite<'_> {
    fn opening(&self, verbs: Vec<Piece>) -> Vec<Piece> {
        let Wording { placeholder, has, is_accused_of, .. } = self.wording;
        let link = if self.charge == Charge::Established { has } else { is_accused_of };
        [Piece::given(&format!("{placeholder} {link}")), verbs].concat()
    }

    fn killed(&self) -> Vec<Piece> {
        self.opening(Piece::given(&self.wording.killed))
    }

    /// Makes the victim the object of `opening`. She must begin her clause.
    fn before_victim(&self, victim: Range<usize>, opening: Vec<Piece>) -> Option<Plan> {
        let sentence = self.sentence;
        let head = victim.clone().find(|&at| sentence.has_role(at, Role::Victim))?;
        let is_plain =
            (victim.start..head).all(|at| sentence.is_pos(at, &[Pos::Det, Pos::Adj, Pos::Num]));
        let pieces = [opening, missing_article(sentence, victim.start..head + 1)?].concat();
        (is_plain && !sentence.is_pos(head, &[Pos::Pron])).then(|| {
            Plan::new(Purpose::Voice { victim: Some(head), attacker: None })
                .insert(victim.start, pieces)
        })
    }

    /// Words of time may stand before: "ieri sera".
    fn begins_clause(&self, at: usize) -> bool {
        let times = (0..at).rev().take_while(|&at| self.sentence.is(at, List::TimeNoun));
        let at = times.last().unwrap_or(at);
        self.sentence.opens_clause(at) || self.sentence.is_comma(at - 1)
    }

    /// "Donna uccisa in casa", "Uccisa donna di 40 anni".
    fn of_passive(&self, passive: &Passive) -> Option<Plan> {
        let sentence = self.sentence;
        let is_past =
            |kind| matches!(kind, TenseKind::Compound | TenseKind::Past | TenseKind::Present);
        let is_bare =
            !passive.has_auxiliary && !sentence.indices().any(|at| sentence.is_finite(at));
        let is_main = passive.tense.map_or(is_bare, |tense| is_past(tense.kind));
        let opening = self.opening(passive.verbs(sentence, |verb| Some(verb.participle))?);
        let (start, plan) = match passive.subject.words() {
            Some(subject) => {
                let rest = Rest::of(sentence, passive, None).filter(|rest| rest.owned.is_none())?;
                (subject.start, rest.resumed(sentence, self.before_victim(subject, opening)?))
            }
            None if self.has_no_verb_after(passive.group.end) => (
                passive.group.start,
                self.before_victim(passive.group.end..sentence.len(), opening)?,
            ),
            None => return None,
        };
        (is_main && self.begins_clause(start))
            .then(|| plan.delete(passive.group_and_comma(sentence)))
    }

    fn has_no_verb_after(&self, at: usize) -> bool {
        !(at..self.sentence.len()).any(|at| self.sentence.is_verb(at))
    }

    /// Where and how she was found stays a fact about her: "…ha ucciso Marta, trovata morta in casa".
    fn of_death(&self, trigger: usize) -> Option<Plan> {
        let sentence = self.sentence;
        let is_death = |&at: &usize| sentence.is_in(at, &[List::DeathVerb, List::DeathParticiple]);
        let verb = (trigger.saturating_sub(2)..sentence.len()).find(is_death)?;
        let end = (verb..sentence.len()).take_while(is_death).last()? + 1;
        let (start, auxiliaries) = auxiliaries_before(sentence, verb);
        let is_plain = auxiliaries.is_empty()
            || Verbs::of(sentence.words[verb].language).tense(&auxiliaries).is_some();
        if !is_plain || !self.has_no_verb_after(end) {
            return None;
        }
        let is_alone = end == verb + 1 && (end == sentence.len() || sentence.is_punctuation(end));
        match Subject::of(sentence, verb, start).words() {
            None if end == verb + 1 && self.begins_clause(start) => {
                Some(self.before_victim(end..sentence.len(), self.killed())?.delete(start..end))
            }
            Some(subject) if self.begins_clause(subject.start) => {
                let plan = self.before_victim(subject, self.killed())?;
                match (is_alone, sentence.is(verb, List::DeathParticiple)) {
                    (true, _) => Some(plan.delete(start..end)),
                    (false, true) => Some(plan.replace(start..verb, Piece::grammar(","))),
                    (false, false) => None,
                }
            }
            _ => None,
        }
    }

    /// "Tragedia in villa".
    fn of_event(&self, trigger: usize) -> Option<Plan> {
        let sentence = self.sentence;
        let is_only_place = sentence.is(trigger + 1, List::PlacePreposition)
            && !sentence
                .indices()
                .any(|at| sentence.is_verb(at) || sentence.has_role(at, Role::Victim));
        let pieces =
            [self.killed(), Piece::given(&self.wording.article), Piece::given(&self.wording.woman)]
                .concat();
        (is_only_place && sentence.opens_clause(trigger) && sentence.is(trigger, List::EventNoun))
            .then(|| Plan::rewording(trigger..trigger + 1, pieces))
    }
}
