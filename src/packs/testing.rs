//! Plans typed out, for the tests of each pack.

use super::{Agent, Passive};
use crate::common::{Language, apply};
use crate::rewrite::{self, Plan};
use crate::syntax::written::Written;
use crate::text::Style;

/// `None` where the gate refuses the plan.
pub fn typed(written: &Written, plan: &Plan) -> Option<String> {
    let pack = super::of(written.words[0].language);
    let draft = rewrite::draft(&written.parse(), plan, pack, Style::default())?;
    Some(apply(&written.prose, &draft.edits))
}

pub fn actives(language: Language, notation: &str, verb: usize) -> Vec<String> {
    let written = Written::new(language, notation);
    let sentence = written.parse();
    let passive = Passive::at(&sentence, verb).unwrap();
    let plans = super::actives(&sentence, &passive, &Agent::of(&sentence, &passive).unwrap());
    plans.iter().map(|plan| typed(&written, plan).unwrap()).collect()
}
