//! Keeps Markdown's parser from taking prose for code, or MDX's scripts for prose, without moving
//! a byte of the words.

use std::borrow::Cow;

use super::{Format, dialects, hole, layout};

/// This many columns of indentation make code in Markdown.
const CODE_COLUMNS: usize = 4;

/// Takes away the indentation that does not mean code: in MDX and pasted copy, and under an
/// admonition, a footnote or a definition. It goes to the end of the line before.
///
/// The lines are judged as `typed`, with their holes.
pub fn outdent<'s>(text: Cow<'s, str>, typed: &str, start: usize, format: Format) -> Cow<'s, str> {
    let mut gaps = Vec::new();
    let (mut previous_end, mut body_under) = (start, None);
    for line in layout::lines(&text, start..text.len()) {
        let (indentation, content) = (line.indentation(), line.trim());
        if !content.text.is_empty() {
            body_under = body_under.filter(|&header| indentation > header);
            let is_prose = match format {
                Format::Mdx => indentation > 0,
                Format::Pasted if indentation >= CODE_COLUMNS => true,
                _ => body_under.is_some(),
            };
            if is_prose {
                let margin = line.text.len() - line.text.trim_start_matches([' ', '\t']).len();
                gaps.push(previous_end..line.start + margin);
            }
            let content = layout::Line { text: &typed[content.range()], ..content };
            if dialects::admonition(content).is_some()
                || ["[^", ":   "].iter().any(|mark| content.text.starts_with(mark))
            {
                body_under = body_under.or(Some(indentation));
            }
        }
        previous_end = line.end();
    }
    let text = hole::overwrite(text, gaps.iter().cloned(), ' ');
    hole::overwrite(text, gaps.iter().map(|gap| gap.end - 1..gap.end), '\n')
}

/// Turns MDX's imports and exports into blank lines.
pub fn without_scripts(text: Cow<str>, start: usize) -> Cow<str> {
    let mut scripts = Vec::new();
    let (mut follows_blank, mut in_script) = (true, false);
    for line in layout::lines(&text, start..text.len()) {
        let content = line.text.trim();
        let starts_script = ["import ", "export "].iter().any(|word| line.text.starts_with(word));
        in_script = !content.is_empty() && (in_script || (follows_blank && starts_script));
        if in_script && !content.starts_with("```") {
            scripts.push(line.range());
        }
        follows_blank = content.is_empty();
    }
    hole::overwrite(text, scripts, '\n')
}
