//! The marks that site generators and note apps add to Markdown, and that its parser does not know.
//!
//! They are hidden so that the words between them are read. None of those is fixed unread.

use memchr::{memchr_iter, memmem};

use super::context::Content;
use super::hole::{Hole, HoleKind};
use super::layout::{self, Line};
use super::tags;

/// Each opens a box whose body is indented: `!!! note "Title"`.
const ADMONITIONS: [&str; 4] = ["!!! ", "??? ", "???+ ", "=== "];

pub fn holes(source: &str, start: usize) -> Vec<Hole> {
    let mut holes = containers(source, start);
    for at in memchr_iter(b'[', source.as_bytes()) {
        holes.extend(span(source, at).into_iter().flatten());
        holes.extend(
            callout(source, at).map(|kind| Hole::new(at..at + kind.len() + 3, HoleKind::Mark)),
        );
    }
    let mut end = 0;
    for at in memmem::find_iter(source.as_bytes(), "==") {
        if let Some(marks) = (at >= end).then(|| highlight(source, at)).flatten() {
            end = marks[1].range.end;
            holes.extend(marks);
        }
    }
    holes
}

/// The kind of the callout whose label, such as `[!note]` after a `>`, starts at `at`.
pub fn callout(source: &str, at: usize) -> Option<&str> {
    let label = source[at..].strip_prefix("[!")?;
    let after = label.trim_start_matches(char::is_alphabetic);
    let is_label = after.starts_with(']') && source[..at].trim_end_matches(' ').ends_with('>');
    is_label.then(|| &label[..label.len() - after.len()])
}

/// What follows the mark of an admonition, if the line starts with one.
pub fn admonition(line: Line) -> Option<Line> {
    let rest = ADMONITIONS.iter().find_map(|mark| line.text.strip_prefix(mark))?;
    rest.starts_with(|c: char| c.is_lowercase() || c == '"').then(|| line.suffix(rest))
}

/// The lines that open and close admonitions, `:::` fences and `%%` comments.
fn containers(source: &str, start: usize) -> Vec<Hole> {
    let mut holes: Vec<Hole> = Vec::new();
    let (mut indented, mut fenced, mut commented) = (Vec::new(), Vec::new(), None);
    let close =
        |hole: &mut Hole, end| hole.encloses = hole.encloses.map(|(content, _)| (content, end));
    for line in layout::lines(source, start..source.len()) {
        let (indentation, line) = (line.indentation(), line.trim());
        while !line.text.is_empty()
            && let Some((opener, _)) = indented.pop_if(|(_, own)| indentation <= *own)
        {
            close(&mut holes[opener], line.start);
        }
        let unfenced =
            line.text.strip_prefix(":::").map(|rest| rest.trim_start_matches([':', ' ']));
        if let Some(header) = admonition(line) {
            indented.push((holes.len(), indentation));
            holes.push(opener(line, header, source.len()));
        } else if let Some(header) = unfenced.filter(|header| !header.is_empty()) {
            fenced.push(holes.len());
            holes.push(opener(line, line.suffix(header), source.len()));
        } else if let Some(opener) = unfenced.and_then(|_| fenced.pop()) {
            close(&mut holes[opener], line.start);
            holes.push(Hole::closer(line.range()));
        } else if line.text == "%%" {
            match commented.take() {
                None => commented = Some(line),
                Some(first) => holes.extend([
                    Hole::opener(first.range(), Content::NotProse, line.start),
                    Hole::closer(line.range()),
                ]),
            }
        }
    }
    holes
}

/// A container's first line, whose `header` is a name and a title, or else `{attributes}`.
fn opener(line: Line, header: Line, end: usize) -> Hole {
    let title = header.text.trim_start_matches(|c: char| c.is_alphanumeric() || "-_".contains(c));
    let (name, captions) = if title.trim_start().starts_with('{') {
        (header.text, tags::captions(header.text, header.start))
    } else {
        let name = &header.text[..header.text.len() - title.len()];
        let title = header.suffix(title.trim_start_matches([' ', '"', '[']));
        let text = title.text.trim_end_matches(['"', ']']);
        (name, vec![Line { text, ..title }.range()])
    };
    Hole { captions, ..Hole::opener(line.range(), Content::named(name), end) }
}

/// The marks of `[words]{.class}`.
fn span(source: &str, at: usize) -> Option<[Hole; 2]> {
    let close = at + 1 + source[at + 1..].find(['[', ']'])?;
    let rest = source[close..].strip_prefix("]{")?;
    let (attributes, after) = rest.split_at(rest.find(['{', '}', '\n'])?);
    let end = source.len() - after.strip_prefix('}')?.len();
    let content = Content::named(attributes);
    (attributes.starts_with(['.', '#']) || attributes.contains('='))
        .then(|| [Hole::opener(at..at + 1, content, close), Hole::new(close..end, HoleKind::Mark)])
}

/// The marks of `==words==`.
fn highlight(source: &str, at: usize) -> Option<[Hole; 2]> {
    let rest = &source[at + 2..];
    let (words, after) = rest.split_at(rest.find(['=', '\n'])?);
    let close = at + 2 + words.len();
    let is_tight = !words.is_empty() && words.trim() == words;
    (is_tight && after.starts_with("==")).then(|| {
        [
            Hole::opener(at..at + 2, Content::Guarded, close),
            Hole::new(close..close + 2, HoleKind::Mark),
        ]
    })
}
