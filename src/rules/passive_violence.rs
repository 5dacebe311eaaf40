//! `passive-violence`: "uccisa dal marito", where the active would make him the subject.

use super::{Alert, Context, Rule};
use crate::grammar::voice::{self, Agent, Passive};
use crate::model::{Fact, Role};

/// What the tagger must give a clause: one with its own auxiliary, and a bare participle, which
/// so often only identifies her.
const WITH_AUXILIARY: f32 = 0.1;
const BARE_PARTICIPLE: f32 = 0.3;
/// With this much, the tagger overrules the grammar's doubt that the participle is the clause's verb.
const OVERRULING: f32 = 0.95;

pub fn detect(context: &Context) -> Vec<Alert> {
    let mut alerts: Vec<Alert> = Vec::new();
    for at in context.sentence.indices() {
        if alerts.last().is_none_or(|last| at >= last.words.end) {
            alerts.extend(alert(context, at));
        }
    }
    alerts
}

fn alert(context: &Context, at: usize) -> Option<Alert> {
    let sentence = &context.sentence;
    let passive = Passive::around(sentence, at, context.language)?;
    let agent = Agent::of(sentence, &passive, context.language)?;
    let words = passive.group.start..agent.core_end;
    let is_headline_like = !sentence.indices().any(|at| sentence.is_finite(at))
        && !sentence.has_at(sentence.words.len() - 1, &["."]);
    let threshold = match passive.tense {
        _ if passive.only_identifies && !is_headline_like => {
            return None;
        }
        _ if passive.only_identifies => OVERRULING,
        Some(_) => WITH_AUXILIARY,
        None => BARE_PARTICIPLE,
    };
    let is_womans_name = |at: usize| sentence.tokens[at].woman > 0.5;
    let has_woman_as_victim = context.reading.facts.says(Fact::Woman)
        || passive.subject.clone().into_iter().flatten().any(is_womans_name);
    // With an auxiliary the form is plain, and it is enough that the encoder sees an attacker.
    let is_plain = passive.tense.is_some()
        && !passive.only_identifies
        && sentence.tokens[agent.head..agent.core_end]
            .iter()
            .any(|token| token.role == Role::Killer);
    let violence = context.violence();
    if !is_plain && context.support(Rule::PassiveViolence, words.clone()) < threshold
        || !has_woman_as_victim
        || context.reading.facts.says(Fact::OtherCause)
        || !(violence.is_gender_based() || violence.is_unexplained_killing())
    {
        return None;
    }
    let fixes = voice::active(sentence, &passive, &agent, context.language);
    Some(Alert::new(Rule::PassiveViolence, words).with_fixes(fixes))
}
