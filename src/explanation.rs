//! Each rule explained, from `locales/*/rules.ftl`: for `equa explain`, hovers and `docs/rules.md`.

use crate::common::{Language, Rule};

const PARTS: [&str; 5] = ["flagged", "why", "example", "left-alone", "source"];

/// One line of plain text.
pub fn summary(rule: Rule, language: Language) -> String {
    language.say(rule.id())
}

/// What the rule flags and why, in a paragraph.
pub fn description(rule: Rule, language: Language) -> String {
    ["flagged", "why"].map(|part| language.say(&format!("{rule}.{part}"))).join(" ")
}

/// Markdown, with no heading.
pub fn explain(rule: Rule, language: Language) -> String {
    let level = match rule.is_strict() {
        true => language.say("explain-strict"),
        false => rule.default_severity().to_string(),
    };
    let part = |part| {
        format!(
            "**{}** {}",
            label(&language.say(&format!("explain-{part}"))),
            language.say(&format!("{rule}.{part}"))
        )
    };
    let parts = PARTS.map(part).join("\n\n");
    let level = language.say_with("explain-level", [("level", level.into())]);
    format!("{}\n\n{parts}\n\n{level}\n", summary(rule, language))
}

fn label(heading: &str) -> String {
    format!("{}:", heading.trim_end_matches([':', '.']))
}
