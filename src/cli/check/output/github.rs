//! Workflow commands, which GitHub Actions shows as annotations on a pull request.

use std::collections::HashMap;

use crate::cli::input::Input;
use crate::cli::lines::Lines;
use crate::cli::terminal::inert;
use crate::cli::veil::Veil;
use crate::common::{Finding, Language, Severity};

/// Of each level, GitHub shows this many annotations of a step. The rest are only in its log.
const MOST_SHOWN: usize = 10;

pub fn render(input: &Input, lines: &Lines, finding: &Finding, veil: &Veil) -> String {
    let command = command(finding.severity);
    let (start, end) = (lines.position(finding.range.start), lines.position(finding.range.end));
    let mut place = format!("file={}", property(&input.name));
    if input.paragraph(start).is_none() {
        place += &format!(",line={},endLine={}", start.line, end.line);
        // GitHub drops an annotation that has columns and spans lines.
        if start.line == end.line {
            place += &format!(",col={},endColumn={}", start.column, end.column);
        }
    }
    // A job's log shows the message without its properties, so it repeats them.
    let language = input.settings.message_language;
    let message = veil.over(&finding.message(language));
    let said = format!("{}: {message} [{}]", input.place(start), finding.rule);
    let titles = finding.fixes.iter().map(|fix| veil.over(&fix.title(language)));
    let fixes: String = titles.map(|title| format!("%0A→ {}", data(&title))).collect();
    format!("::{command} {place},title=equa ({})::{}{fixes}", finding.rule, data(&said))
}

/// Says how many of the findings GitHub will not show, if there are any.
pub fn unshown(
    counts: impl Iterator<Item = (Severity, usize)>,
    language: Language,
) -> Option<String> {
    let mut by_level = HashMap::<&str, usize>::new();
    counts.for_each(|(severity, count)| *by_level.entry(command(severity)).or_default() += count);
    let count: usize = by_level.values().map(|count| count.saturating_sub(MOST_SHOWN)).sum();
    let named = [("most", MOST_SHOWN.into()), ("count", count.into())];
    (count > 0).then(|| language.say_with("github-unshown", named))
}

fn command(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info | Severity::Hint => "notice",
    }
}

fn data(text: &str) -> String {
    inert(text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"))
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
