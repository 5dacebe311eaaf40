//! `victim-identity` and `helpline`, which are about a whole story.

use equa::common::{Finding, Language, Rule, Severity};
use equa::settings::{Profile, Settings};

use crate::{check, check_with};

/// The line with its brackets around the rule's findings. Where it has some, a hint will do: the judge decides which.
fn marked(line: &str) -> String {
    let is_counted = |finding: &&Finding| {
        finding.rule == Rule::VictimIdentity
            && (finding.severity > Severity::Hint || line.contains('['))
    };
    let text = line.replace(['[', ']'], "");
    let mut marked = text.clone();
    for finding in check(&text).iter().filter(is_counted).rev() {
        marked.insert(finding.range.end, ']');
        marked.insert(finding.range.start, '[');
    }
    marked
}

#[test]
fn names_homes_and_schools_are_flagged_for_the_shielded_and_for_nobody_else() {
    let lines = include_str!("shielded.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    let results = lines.map(|line| (line, marked(line)));
    let faults: Vec<_> = results.filter(|(line, result)| line != result).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_detail_has_its_own_finding_which_repeats_nothing_and_has_no_fix() {
    let text = "La vittima dello stupro, Marta Neri, 16 anni, abita in via Tasso 9 e frequenta il liceo Volta.";
    let findings = check(text);
    let flagged: Vec<_> = findings.iter().map(|finding| &text[finding.range.clone()]).collect();
    assert_eq!(flagged, ["Marta Neri", "via Tasso 9", "liceo Volta"]);
    for finding in findings {
        let shown =
            [Language::Italian, Language::English].map(|language| finding.message(language));
        let shown = format!("{finding:?} {shown:?}");
        assert!(
            ["Marta", "Neri", "Tasso", "Volta"].iter().all(|name| !shown.contains(name)),
            "{shown}"
        );
        assert_eq!(finding.fixes, []);
    }
}

#[test]
fn a_plain_case_is_a_warning_in_english_too() {
    for text in [
        "A doctor is on trial for rape. The complainant, Helen Marsden, 34, gave evidence.",
        "The rape victim, Helen Marsden, 15, attends Hillside High School and lives at 4 Mill Lane.",
        "Paul Moss stabbed his wife to death on Friday, police said. Their daughter, Lily Moss, 7, is with an aunt.",
    ] {
        let found = check(text).into_iter().filter(|finding| finding.rule == Rule::VictimIdentity);
        let levels = Vec::from_iter(found.map(|finding| finding.severity));
        assert!(!levels.is_empty() && !levels.contains(&Severity::Hint), "{text}: {levels:?}");
    }
}

#[test]
fn no_other_rule_repeats_her_name_in_a_later_sentence() {
    let findings =
        check("La vittima dello stupro è Marta Neri, 29 anni. Ieri la Neri è tornata al lavoro.");
    assert_eq!(
        Vec::from_iter(findings.iter().map(|finding| finding.rule)),
        [Rule::VictimIdentity; 2]
    );
}

#[test]
fn the_helpline_is_asked_for_once_beside_other_findings_in_strict_italian_only() {
    let rules = |text: &str, profile| {
        let findings = check_with(text, &Settings { profile, ..Settings::default() });
        let is_wanted = |rule: &Rule| [Rule::Helpline, Rule::MasculineTitle].contains(rule);
        Vec::from_iter(findings.iter().map(|finding| finding.rule).filter(is_wanted))
    };
    let text = "Paolo Riva ha ucciso la moglie. Oggi lo interroga il giudice Marta Neri.";
    assert_eq!(rules(text, Profile::Strict), [Rule::Helpline, Rule::MasculineTitle]);
    assert_eq!(rules(text, Profile::Default), [Rule::MasculineTitle]);
    assert_eq!(rules("Paul Moss killed his wife. He is in custody.", Profile::Strict), []);
    assert_eq!(rules("# Uccide la moglie a coltellate", Profile::Strict), []);
}
