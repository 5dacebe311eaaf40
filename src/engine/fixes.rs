//! Takes each plan through the gate, and remembers the outcome with its sentence.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::passes::Reader;
use super::section::Accepted;
use super::sentence::Sentence;
use crate::common::{Edit, Rule};
use crate::model::{Model, ModelError, Reading, is_likely};
use crate::packs;
use crate::rewrite::{self, Plan, Purpose};
use crate::syntax::Parse;
use crate::text::{self, Style};

/// Plans come and go with the story and the settings. Past this many, a sentence starts afresh.
const MOST_REMEMBERED: usize = 256;

/// A plan in the writer's style, and its edits of the prose if it passed.
type Outcome = (Plan, Style, Option<Vec<Edit>>);

#[derive(Debug, Default)]
pub struct Verified(Mutex<Vec<Outcome>>);

impl Verified {
    fn outcomes(&self) -> MutexGuard<'_, Vec<Outcome>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What `look` makes of the plan's edits, if it passed. `None` until it has been through the gate.
    pub fn get<T>(
        &self,
        plan: &Plan,
        style: Style,
        look: impl FnOnce(Option<&[Edit]>) -> T,
    ) -> Option<T> {
        let outcomes = self.outcomes();
        let (.., edits) = outcomes.iter().find(|known| known.0 == *plan && known.1 == style)?;
        Some(look(edits.as_deref()))
    }

    fn set(&self, outcome: Outcome) {
        let mut outcomes = self.outcomes();
        if outcomes.len() == MOST_REMEMBERED {
            outcomes.clear();
        }
        // Most sentences have one plan.
        outcomes.reserve_exact(1);
        outcomes.push(outcome);
    }
}

/// A candidate's plans that have yet to go through the gate.
pub fn unverified<'a>(one: &'a Accepted) -> impl Iterator<Item = &'a Plan> {
    let (verified, style) = (&one.member.sentence.verified, one.member.paragraph.style);
    one.candidate.plans.iter().filter(move |plan| verified.get(plan, style, |_| ()).is_none())
}

pub fn verify(accepted: &[Accepted], reader: &mut Reader) -> Result<(), ModelError> {
    let plans = accepted.iter().flat_map(|one| unverified(one).map(move |plan| (one, plan)));
    let (model, due) = (reader.model, reader.due(plans, |(one, _)| one.member.sentence));
    reader.each(&due, |&(one, plan)| {
        let (paragraph, sentence) = (one.member.paragraph, one.member.sentence);
        let flagged = Some((one.candidate.rule, one.candidate.words.clone()));
        let edits =
            through_gate(model, &paragraph.block.text, sentence, paragraph.style, plan, flagged)?;
        sentence.verified.set((plan.clone(), paragraph.style, edits));
        Ok(())
    })
}

/// The plan's edits of the prose, if it passes. The `flagged` words must then be no such finding.
pub fn through_gate(
    model: &Model,
    prose: &str,
    sentence: &Sentence,
    style: Style,
    plan: &Plan,
    flagged: Option<(Rule, std::ops::Range<usize>)>,
) -> Result<Option<Vec<Edit>>, ModelError> {
    let pack = packs::of(sentence.language());
    // The desk's own wording is not for the models to approve, so its sentence may be unread.
    let is_desks = flagged.as_ref().is_some_and(|(rule, _)| *rule == Rule::HouseStyle);
    let blank = is_desks.then(|| Reading::blank(&sentence.normal_form()));
    let Some(reading) = blank.as_ref().or(sentence.reading_if(true)) else { return Ok(None) };
    let Some(draft) =
        rewrite::draft(&Parse::new(prose, &sentence.words, reading), plan, pack, style)
    else {
        return Ok(None);
    };
    if is_desks {
        return Ok(Some(draft.edits));
    }
    let again = model.read(&text::normal_form(&draft.words))?;
    // The tagger has never seen a placeholder, and cannot tell that it stands for him.
    // A feminine title is no masculine one, whatever it says, and the tree shows whether he is still an agent.
    let has_placeholder = draft.words.iter().any(|word| word.is_any(&rewrite::PLACEHOLDER_MARKS));
    let is_still_found = flagged
        .filter(|_| {
            !has_placeholder
                && !matches!(
                    plan.purpose,
                    Purpose::Feminine { .. } | Purpose::Voice { attacker: Some(_), .. }
                )
        })
        .is_some_and(|(rule, words)| {
            draft.places_of(words).any(|at| is_likely(again.support(rule, at..at + 1)))
        });
    Ok((draft.reads_as_meant(&again, pack) && !is_still_found).then_some(draft.edits))
}
