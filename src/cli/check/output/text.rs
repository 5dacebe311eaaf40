//! A finding under its source line, with what the best fix would make of it.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Patch, Renderer, Snippet};

use crate::cli::input::Input;
use crate::cli::lines::{Lines, widened};
use crate::cli::terminal::{inert, is_command};
use crate::common::{Finding, Fix, Safety, Severity};

/// Writers keep a paragraph on one line, so only this much of it is shown on either side.
const CONTEXT_CHARS: usize = 30;

pub fn render(input: &Input, lines: &Lines, finding: &Finding) -> String {
    let language = input.settings.message_language;
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Info => Level::INFO,
        Severity::Hint => Level::NOTE,
    };
    // The place leads, as a compiler's does: the renderer would count columns in the excerpt.
    let place = input.place(lines.position(finding.range.start));
    let severity = language.say(&format!("severity-{}", finding.severity));
    let level = level.with_name(format!("{place}: {severity}"));
    let fix_level = |fix: &Fix| {
        let name =
            if fix.safety == Safety::Safe { "check-fix-safe" } else { "check-fix-suggested" };
        Level::HELP.with_name(language.say(name))
    };

    let excerpt = Excerpt::around(&input.text, &finding.range, lines);
    let marked = AnnotationKind::Primary.span(excerpt.locate(&finding.range));
    let mut report = vec![
        level
            .primary_title(inert(finding.message(language)))
            .id(finding.rule.id())
            .element(excerpt.snippet().annotation(marked)),
    ];
    if let [best, others @ ..] = finding.fixes.as_slice()
        && let (Some(first), Some(last)) = (best.edits.first(), best.edits.last())
    {
        let excerpt = Excerpt::around(&input.text, &(first.range.start..last.range.end), lines);
        let patches = best.edits.iter().map(|e| Patch::new(excerpt.locate(&e.range), &e.text));
        let others = others.iter().map(|fix| fix_level(fix).message(inert(fix.title(language))));
        let title = fix_level(best).secondary_title(inert(best.title(language)));
        report.push(title.element(excerpt.snippet().patches(patches)).elements(others));
    }
    // The renderer disarms the text's commands, all but the eight-bit ones.
    let rendered = Renderer::styled().term_width(usize::from(u16::MAX)).render(&report);
    rendered.replace(|c: char| !c.is_ascii() && is_command(c), "\u{FFFD}") + "\n"
}

struct Excerpt {
    text: String,
    line: usize,
    /// Where the source resumes, in the source and in `text`.
    start: (usize, usize),
}

impl Excerpt {
    fn around(source: &str, range: &Range<usize>, lines: &Lines) -> Self {
        let shown = widened(source, range, CONTEXT_CHARS);
        let line = widened(source, &shown, 1);
        let cut = |is_cut| if is_cut { "…" } else { "" };
        let (before, after) = (cut(line.start < shown.start), cut(shown.end < line.end));
        Self {
            line: lines.position(shown.start).line,
            start: (shown.start, before.len()),
            text: [before, &source[shown], after].concat(),
        }
    }

    fn locate(&self, range: &Range<usize>) -> Range<usize> {
        let (in_source, in_text) = self.start;
        range.start - in_source + in_text..range.end - in_source + in_text
    }

    fn snippet<'a, T: Clone>(&self) -> Snippet<'a, T> {
        Snippet::source(self.text.clone()).line_start(self.line)
    }
}
