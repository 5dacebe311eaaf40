//! Makes MDX readable by a Markdown parser, without moving a byte of its prose.

use std::borrow::Cow;

use super::{holes, layout};

/// Turns into blank lines what Markdown would misread: imports and exports, the tags of a
/// component that wraps paragraphs, and indentation, which in MDX never means code.
pub fn as_markdown(source: Cow<str>, start: usize) -> Cow<str> {
    let mut blanks = Vec::new();
    let (mut follows_blank, mut in_script) = (true, false);
    for line in layout::lines(&source, start..source.len()) {
        let content = line.trim();
        let starts_script = ["import ", "export "].iter().any(|word| line.text.starts_with(word));
        in_script = !content.text.is_empty() && (in_script || (follows_blank && starts_script));
        let is_fence = content.text.starts_with("```");
        let is_dropped = (in_script && !is_fence) || is_component_tag(content.text);
        if is_dropped {
            blanks.push(line.range());
        } else if follows_blank || is_fence {
            blanks.push(line.start..content.start);
        }
        follows_blank = is_dropped || content.text.is_empty();
    }
    holes::overwrite(source, blanks, '\n')
}

/// A tag with an `alt` is left for the HTML reader, which checks it.
fn is_component_tag(line: &str) -> bool {
    line.strip_prefix('<').and_then(|tag| tag.strip_suffix('>')).is_some_and(|tag| {
        tag.trim_start_matches('/').starts_with(char::is_uppercase)
            && !tag.contains('>')
            && !tag.contains(" alt=")
    })
}
