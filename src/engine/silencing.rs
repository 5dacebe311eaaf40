//! What ignore comments do to findings and their fixes.

use crate::common::{Finding, Rule, Safety};
use crate::markup::Suppressions;

/// Each name costs a look-up for every finding, and no writer mistypes more.
const MOST_MISTYPED_NAMES: usize = 64;

pub fn obey(suppressions: &Suppressions, findings: &mut Vec<Finding>) {
    if suppressions.is_empty() {
        return;
    }
    findings.retain(|finding| !suppressions.silences(finding.rule.id(), finding.range.start));
    let mistyped: Vec<_> =
        suppressions.names().filter(|name| name.parse::<Rule>().is_err()).collect();
    for Finding { rule, range, fixes, .. } in findings {
        fixes.retain(|fix| {
            !fix.edits.iter().any(|edit| suppressions.silences(rule.id(), edit.range.start))
        });
        // The finding stays, which shows the slip, but the writer meant to keep these words.
        if mistyped.len() > MOST_MISTYPED_NAMES
            || mistyped.iter().any(|name| suppressions.silences(name, range.start))
        {
            fixes.iter_mut().for_each(|fix| fix.safety = Safety::Suggested);
        }
    }
}
