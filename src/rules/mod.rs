//! The rules propose: generous candidates, each with its evidence. Whether one is a finding is for the judge.

mod admission;
mod article_surname;
mod bearer;
mod context;
mod exceptions;
mod first_name_only;
mod framing;
mod helpline;
mod hidden_agent;
mod intent;
mod literal;
mod passive_violence;
mod tagged;
#[cfg(test)]
mod tests;
mod titles;
mod victim_identity;
mod wording;

use std::ops::Range;

pub use admission::{has_framing, is_admitted_by_story, is_admitted_by_words};
pub use context::{Context, Position};
pub use helpline::gives_helpline;
pub use literal::{house_style, is_allowed, unfilled_placeholders};

use crate::common::{Note, Rule, Severity};
use crate::judge::{Evidence, Sign};
use crate::rewrite::Plan;
use crate::story::Woman;

/// Words of one sentence that may be a finding.
#[derive(Debug, Clone)]
pub struct Candidate {
    pub rule: Rule,
    pub words: Range<usize>,
    pub evidence: Evidence,
    /// Best first.
    pub plans: Vec<Plan>,
    /// Whether the first plan is proven right, as far as a rule can see.
    pub is_proven: bool,
    /// Wording that only the strict profile objects to.
    pub is_strict_only: bool,
    /// A level of its own, in place of the rule's.
    pub level: Option<Severity>,
    /// The strongest that it may be shown as.
    pub ceiling: Severity,
    pub note: Option<Note>,
    pub about: Option<About>,
}

/// The woman whom a candidate concerns.
#[derive(Debug, Clone)]
pub struct About {
    /// Where this sentence names her, if it does.
    pub name: Option<Range<usize>>,
    pub title: Option<usize>,
    pub woman: Woman,
}

impl Candidate {
    fn new(rule: Rule, words: Range<usize>) -> Self {
        Self {
            rule,
            words,
            evidence: Evidence::default(),
            plans: Vec::new(),
            is_proven: false,
            is_strict_only: false,
            level: None,
            ceiling: Severity::Error,
            note: None,
            about: None,
        }
    }

    /// Adds a sign: a yes or a no, or a strength between 0 and 1.
    fn with(mut self, sign: Sign, strength: impl Into<f32>) -> Self {
        self.evidence.set(sign, strength.into());
        self
    }

    fn with_plans(self, plans: impl IntoIterator<Item = Plan>) -> Self {
        Self { plans: plans.into_iter().collect(), ..self }
    }
}

/// Most specific first, since one span gets one finding.
const PROPOSERS: [fn(&Context) -> Vec<Candidate>; 10] = [
    victim_identity::propose,
    titles::propose,
    article_surname::propose,
    framing::propose,
    passive_violence::propose,
    hidden_agent::propose,
    first_name_only::propose,
    wording::propose,
    intent::propose,
    helpline::propose,
];

/// The candidates of a sentence that has been read, less those that are never a finding.
pub fn propose(context: &Context) -> Vec<Candidate> {
    let all = PROPOSERS.iter().flat_map(|propose| propose(context));
    all.filter(|candidate| !exceptions::is_excepted(context, candidate)).collect()
}

pub use exceptions::respect_quotation;
