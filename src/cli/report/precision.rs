//! How often each rule was right on labelled articles, from `models/precision.tsv`.

use serde::Serialize;

use super::audit::Audit;
use super::statistics::{Kind, RISK, Sample};
use crate::common::{Language, Rule};
use crate::lexicon::rows;

const MEASURED: &str = include_str!("../../../models/precision.tsv");

#[derive(Serialize)]
pub struct Precision {
    rule: Rule,
    language: Language,
    right: u32,
    findings: u32,
    low: f64,
    high: f64,
}

/// For the rules and the languages that an audit counts, as far as they were measured.
pub fn of(audit: &Audit) -> Vec<Precision> {
    let rules: Vec<_> = audit.groups.total.rules().collect();
    let all = rows(MEASURED).filter_map(parse);
    all.filter(|one| rules.contains(&one.rule) && audit.languages.contains(&one.language)).collect()
}

fn parse([rule, language, right, findings]: [&str; 4]) -> Option<Precision> {
    let (right, findings): (u32, u32) = (right.parse().ok()?, findings.parse().ok()?);
    let sample = Sample { part: right.into(), whole: findings.into(), ..Sample::default() };
    let (low, high) = sample.interval(Kind::Share, RISK)?;
    Some(Precision {
        rule: rule.parse().ok()?,
        language: Language::from_tag(language)?,
        right,
        findings,
        low,
        high,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_read() {
        let all: Option<Vec<_>> = rows(MEASURED).map(parse).collect();
        assert!(
            all.is_some_and(
                |all| !all.is_empty() && all.iter().all(|one| one.right <= one.findings)
            )
        );
    }
}
