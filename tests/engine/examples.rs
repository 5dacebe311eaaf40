//! Runs `examples.txt`: every rule finds its examples, spares its near misses, and fixes cleanly.

use equa::common::Rule;
use equa::settings::{Profile, Settings};
use strum::IntoEnumIterator;

use crate::{check_with, fixed};

struct Example {
    rule: Rule,
    /// With the flagged words in brackets, if there are any.
    marked: String,
    fixes: Vec<String>,
}

fn examples() -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    let mut rule = Rule::MasculineTitle;
    for line in
        include_str!("examples.txt").lines().filter(|l| !l.is_empty() && !l.starts_with('#'))
    {
        let line = line.replace('¶', "\n\n");
        match line.split_once(' ') {
            Some(("=", text)) => examples.last_mut().unwrap().fixes.push(text.to_owned()),
            Some((_, text)) => {
                examples.push(Example { rule, marked: text.to_owned(), fixes: vec![] })
            }
            None => rule = line.parse().unwrap(),
        }
    }
    examples
}

fn fault(example: &Example) -> Option<String> {
    let profile = if example.rule.is_strict() { Profile::Strict } else { Profile::Default };
    let settings = Settings { profile, ..Settings::default() };
    let text = example.marked.replace(['[', ']'], "");
    let findings = check_with(&text, &settings);
    let found: Vec<_> =
        findings.iter().map(|f| (f.rule, f.range.clone(), fixed(&text, f))).collect();
    let span =
        example.marked.find('[').zip(example.marked.find(']')).map(|(start, end)| start..end - 1);
    // The tagger may take in a neighbouring word, so the finding need only cover the brackets.
    let is_right = match (&found[..], span) {
        ([], None) => true,
        ([(rule, range, fixes)], Some(span)) => {
            *rule == example.rule
                && range.start <= span.start
                && span.end <= range.end
                && *fixes == example.fixes
        }
        _ => false,
    };
    if !is_right {
        return Some(format!("{:?}\n  gave {found:?}", example.marked));
    }
    let left = example
        .fixes
        .iter()
        .flat_map(|fix| check_with(fix, &settings).into_iter().map(move |f| (fix, f.rule)));
    // A placeholder is there to be flagged until the writer fills it.
    let mut left = left.filter(|(_, rule)| *rule != Rule::UnfilledPlaceholder);
    left.next().map(|(fix, rule)| format!("{fix:?}\n  still has {rule}"))
}

#[test]
fn each_example_gives_its_finding_and_each_fix_leaves_none() {
    let faults: Vec<_> = examples().iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_rule_has_an_example_and_a_near_miss() {
    let examples = examples();
    // A house style has no findings but those that a newsroom lists: see `house_style.rs`.
    for rule in Rule::iter().filter(|&rule| rule != Rule::HouseStyle) {
        for is_flagged in [true, false] {
            assert!(
                examples.iter().any(|e| e.rule == rule && e.marked.contains('[') == is_flagged),
                "{rule}"
            );
        }
    }
}
