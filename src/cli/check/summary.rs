//! The counts that close a check.

use std::collections::BTreeMap;

use crate::cli::input::{Input, Tally};
use crate::common::{Finding, Language, Safety, Severity};

#[derive(Debug, Default)]
pub struct Summary {
    findings: BTreeMap<Severity, usize>,
    fixable: usize,
    fixed: usize,
}

impl Summary {
    /// Counts what remains of the `before` findings that an input had before any fix.
    pub fn of(input: &Input, remaining: &[Finding], before: usize) -> Self {
        let mut summary = Self { fixed: before.saturating_sub(remaining.len()), ..Self::default() };
        for finding in remaining {
            *summary.findings.entry(finding.severity).or_default() += 1;
            let is_safe = finding.fixes.first().is_some_and(|fix| fix.safety == Safety::Safe);
            summary.fixable += usize::from(is_safe && !input.is_document());
        }
        summary
    }

    pub fn add(&mut self, other: &Self) {
        for (&severity, count) in &other.findings {
            *self.findings.entry(severity).or_default() += count;
        }
        self.fixable += other.fixable;
        self.fixed += other.fixed;
    }

    pub fn reaches(&self, level: Severity) -> bool {
        self.findings.keys().any(|&severity| severity >= level)
    }

    pub fn by_severity(&self) -> impl Iterator<Item = (Severity, usize)> {
        self.findings.iter().map(|(&severity, &count)| (severity, count))
    }

    pub fn describe(&self, tally: &Tally, language: Language) -> String {
        let counted = |id: &str, count: usize| language.say_with(id, [("count", count.into())]);
        let found = self.findings.iter().rev();
        let found = found.map(|(severity, &count)| counted(&format!("summary-{severity}"), count));
        let mut found = found.collect::<Vec<_>>().join(", ");
        if found.is_empty() {
            found = language.say("summary-clean");
        }
        let mut said = format!("{}: {found}.", counted("summary-checked", tally.read));
        for (id, count) in [
            ("summary-fixed", self.fixed),
            ("summary-fixable", self.fixable),
            ("summary-skipped", tally.skipped),
        ] {
            if count > 0 {
                said = format!("{said} {}", counted(id, count));
            }
        }
        said
    }
}
