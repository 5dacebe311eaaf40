//! A passive clause whose attacker can become its subject.

use super::rest::Rest;
use super::{Agent, Passive};
use crate::model::Pos;
use crate::rewrite::{Plan, Purpose};
use crate::syntax::Parse;

pub struct Clause<'a> {
    pub(super) sentence: &'a Parse<'a>,
    pub(super) passive: &'a Passive,
    pub(super) agent: &'a Agent,
    pub(super) rest: Rest,
}

/// Best first.
pub fn actives(sentence: &Parse, passive: &Passive, agent: &Agent) -> Vec<Plan> {
    let rest = Rest::of(sentence, passive, Some(agent)).filter(|_| !agent.has_companion);
    let clause = rest.map(|rest| Clause { sentence, passive, agent, rest });
    clause.map_or(Vec::new(), |clause| super::of(sentence.words[0].language).actives(&clause))
}

impl Clause<'_> {
    /// What every active begins with: she stays the subject of her later verbs.
    pub(super) fn plan(&self) -> Plan {
        let victim = self.passive.subject.words().map(|words| self.sentence.head_of(words));
        let victim = victim.filter(|&at| !self.sentence.is_pos(at, &[Pos::Pron]));
        let plan = Plan::new(Purpose::Voice { victim, attacker: Some(self.agent.head) });
        self.rest.resumed(self.sentence, plan)
    }
}
