//! Plain text, and the text of a word processor's file.

use super::LINE_BREAK;
use super::block::PieceKind;
use super::builder::Builder;
use super::layout::{self, Line, WIDEST_WRAP};
use super::sections::Role;
use super::syntax::Syntax;

pub fn read(builder: &mut Builder, start: usize) {
    builder.syntax = Syntax::Plain;
    let source = builder.source;
    let lines = layout::lines(source, start..source.len()).map(Line::trim);
    let is_unwrapped = has_a_paragraph_a_line(lines.clone());
    let mut previous = None;
    for line in lines {
        let (line, is_quoted) = unquote(line);
        let is_comment = line.text.starts_with("<!--") && line.text.ends_with("-->");
        if is_rule(line.text) {
            builder.horizontal_rule(line.start);
            previous = None;
            continue;
        }
        let was_quoted = std::mem::replace(&mut builder.quotations, is_quoted.into()) > 0;
        let is_wrap = |previous| match is_unwrapped {
            true => layout::is_cut_short(previous),
            false => is_wrap(previous, line.text),
        };
        if !line.text.is_empty()
            && !is_comment
            && was_quoted == is_quoted
            && previous.is_some_and(is_wrap)
        {
            builder.line_break(PieceKind::SoftBreak);
        } else {
            builder.begin(Role::Lead, line.start);
        }
        builder.prose(line.range());
        previous = Some(line.text).filter(|text| !text.is_empty() && !is_comment);
    }
}

/// Reads the text of a word processor's file.
pub fn read_paragraphs(builder: &mut Builder, start: usize) {
    let source = builder.source;
    for line in layout::lines(source, start..source.len()) {
        let (line, is_quoted) = unquote(line);
        let level = line.text.bytes().take(6).take_while(|&byte| byte == b'#').count();
        let (role, line) = match line.text[level..].strip_prefix(' ') {
            Some(heading) if level > 0 => (Role::Heading(level as u8), line.suffix(heading)),
            _ => (Role::Lead, line),
        };
        if is_rule(line.text) {
            builder.horizontal_rule(line.start);
        }
        builder.begin(role, line.start);
        builder.quotations = is_quoted.into();
        let mut at = line.start;
        for part in line.text.split(LINE_BREAK) {
            if at > line.start {
                builder.hard_break(at - LINE_BREAK.len_utf8()..at);
            }
            builder.prose(at..at + part.len());
            at += part.len() + LINE_BREAK.len_utf8();
        }
    }
}

fn unquote(line: Line) -> (Line, bool) {
    let is_quoted = line.text.starts_with('>');
    (
        if is_quoted { line.suffix(line.text.trim_start_matches(['>', ' '])) } else { line },
        is_quoted,
    )
}

fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "-*_=— ".contains(c)) && line.chars().filter(|&c| c != ' ').count() >= 3
}

fn is_wrap(line: &str, next: &str) -> bool {
    if layout::is_cut_short(line) {
        return true;
    }
    let is_item = |line: &str| ["- ", "* ", "• ", "– "].iter().any(|mark| line.starts_with(mark));
    if is_item(next) && (is_item(line) || line.ends_with(':') || layout::ends_sentence(line)) {
        return false;
    }
    let is_headline = !layout::ends_sentence(line) && layout::is_headline_over(line, next);
    layout::starts_in_lower_case(next) || !(is_headline || line.chars().nth(WIDEST_WRAP).is_some())
}

/// Whether no blank line parts the paragraphs, and nearly every line starts as a sentence does.
fn has_a_paragraph_a_line<'s>(lines: impl Iterator<Item = Line<'s>>) -> bool {
    let mut lines = lines.map(|line| line.text).skip_while(|line| line.is_empty());
    let (mut count, mut continuations, mut sentences, mut has_lower_case) = (0, 0, 0, false);
    for line in lines.by_ref().take_while(|line| !line.is_empty()) {
        count += 1;
        continuations += usize::from(layout::starts_in_lower_case(line));
        sentences += usize::from(layout::ends_sentence(line));
        has_lower_case |= line.contains(char::is_lowercase);
    }
    // Capitals throughout, or two lines alone, tell nothing by how they start.
    let is_telling = sentences == count || (has_lower_case && count > 2);
    is_telling && continuations * 4 < count && lines.all(str::is_empty)
}
