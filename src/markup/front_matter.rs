//! The titles and descriptions in YAML or TOML front matter.
//!
//! Only top-level strings matter, and they are needed with the place of every escape, which
//! parsers do not give. Whatever else is there, valid or not, is passed over.

use std::ops::Range;

use super::block::PieceKind;
use super::builder::Builder;
use super::layout::{self, Line};
use super::sections::Role;
use super::syntax::{Scalar, Syntax};

const TITLES: [&str; 3] = ["title", "headline", "titolo"];
const KICKERS: [&str; 2] = ["kicker", "occhiello"];
const DESCRIPTIONS: [&str; 8] = [
    "description",
    "subtitle",
    "summary",
    "excerpt",
    "standfirst",
    "descrizione",
    "sottotitolo",
    "sommario",
];
const LANGUAGES: [&str; 2] = ["lang", "language"];

/// Reads the front matter at `start`, if there is any, and says where the body starts.
pub fn read(builder: &mut Builder, start: usize) -> usize {
    let source = builder.source;
    let mut lines = layout::lines(source, start..source.len());
    let (fence, separator) = match lines.next().map(|line| line.text.trim_end()) {
        Some("---") => ("---", ':'),
        Some("+++") => ("+++", '='),
        _ => return start,
    };
    let Some(close) = lines.clone().find(|line| line.text.trim_end() == fence) else {
        return start;
    };
    let mut lines = lines.take_while(|line| line.start < close.start).peekable();
    // Otherwise these are two horizontal rules with prose between them.
    let first =
        lines.clone().find(|line| !line.text.trim().is_empty() && !line.text.starts_with('#'));
    if first.and_then(|line| entry(line, separator)).is_none() {
        return start;
    }

    while let Some(line) = lines.next() {
        if line.text.starts_with('#') {
            builder.comment(line.range());
        } else if line.text.starts_with('[') && separator == '=' {
            break;
        }
        let Some((key, value)) = entry(line, separator) else { continue };
        let is_one_of = |keys: &[&str]| keys.iter().any(|known| key.eq_ignore_ascii_case(known));
        let is_headline = is_one_of(&TITLES) || is_one_of(&KICKERS);
        if is_one_of(&LANGUAGES) {
            let tag = value.text.split(['"', '\'', ' ']).find(|word| !word.is_empty());
            builder.language = tag.map(str::to_owned);
        } else if is_headline || is_one_of(&DESCRIPTIONS) {
            let mut end = line.end();
            let continues = |next: &Line| match separator {
                ':' => next.text.chars().next().is_none_or(char::is_whitespace),
                _ => entry(*next, separator).is_none() && !next.text.starts_with(['#', '[']),
            };
            while let Some(next) = lines.next_if(continues) {
                end = next.end();
            }
            builder.kickers.extend(is_one_of(&KICKERS).then_some(line.start..end));
            builder.begin(if is_headline { Role::Title } else { Role::Aside }, line.start);
            string(builder, value.start..end, separator == '=');
            builder.end();
        } else {
            let below = lines.peek().map_or("", |next| next.text);
            builder.fields.push((key.to_owned(), first_value(value.text, below).to_owned()));
        }
    }
    close.end()
}

/// A short value, or the first of a list, which may start on the line below.
fn first_value<'a>(value: &'a str, below: &'a str) -> &'a str {
    let is_list = value.starts_with('[');
    let value = match value.trim_start_matches(['[', ' ']).trim_end() {
        "" if is_list => below.trim(),
        "" => below.trim_start().strip_prefix("- ").unwrap_or_default().trim(),
        value => value,
    };
    let unquoted = match value.chars().next() {
        Some(quote @ ('"' | '\'')) => value.split(quote).nth(1),
        _ if is_list => value.split([',', ']']).next(),
        _ => value.split(" #").next().filter(|bare| !matches!(*bare, "null" | "~")),
    };
    unquoted.unwrap_or_default()
}

/// The key that starts a line, and the rest of the line after its separator.
fn entry(line: Line<'_>, separator: char) -> Option<(&str, Line<'_>)> {
    let (key, value) = line.text.split_once(separator)?;
    let key = key.trim_end().trim_matches('"');
    let is_key = key.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && key.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c));
    is_key.then(|| (key, line.suffix(value.trim_start())))
}

fn string(builder: &mut Builder, range: Range<usize>, is_toml: bool) {
    let source = builder.source;
    let value = source[range.clone()].trim_start();
    let (scalar, quote) = match value.as_bytes() {
        [b'"', b'"', b'"', ..] if is_toml => (Scalar::DoubleQuoted, "\"\"\""),
        [b'\'', b'\'', b'\'', ..] if is_toml => (Scalar::Literal, "'''"),
        [b'"', ..] => (Scalar::DoubleQuoted, "\""),
        [b'\'', ..] => (if is_toml { Scalar::Literal } else { Scalar::SingleQuoted }, "'"),
        [b'|' | b'>', ..] => (Scalar::Indented, ""),
        [b'[' | b'{' | b'&' | b'*' | b'!' | b'#', ..] => return,
        _ => (Scalar::Bare, ""),
    };
    builder.syntax = Syntax::FrontMatter(scalar);
    let lines = layout::lines(source, range.end - value.len() + quote.len()..range.end);
    for line in lines.skip(usize::from(scalar == Scalar::Indented)) {
        builder.line_break(PieceKind::SoftBreak);
        if !string_line(builder, line.trim(), scalar, quote) {
            break;
        }
    }
}

/// Reads one line of a string, and says whether the string goes on.
fn string_line(builder: &mut Builder, line: Line, scalar: Scalar, quote: &str) -> bool {
    let mut copied = line.start;
    for (at, _) in line.text.char_indices() {
        let (rest, at) = (&line.text[at..], line.start + at);
        let (length, decoded) = match scalar {
            _ if at < copied => continue,
            Scalar::SingleQuoted if rest.starts_with("''") => (2, '\''),
            Scalar::DoubleQuoted if rest.starts_with('\\') => escape(rest),
            Scalar::Indented => continue,
            _ if rest.starts_with(if scalar == Scalar::Bare { " #" } else { quote }) => {
                builder.prose(copied..at);
                return false;
            }
            _ => continue,
        };
        builder.prose(copied..at);
        copied = at + length;
        builder.encoded(at..copied, decoded.encode_utf8(&mut [0; 4]));
    }
    builder.prose(copied..line.end());
    true
}

/// The length and the meaning of the backslash escape that starts `text`.
fn escape(text: &str) -> (usize, char) {
    let code = |digits: usize| {
        let code = u32::from_str_radix(text.get(2..2 + digits)?, 16).ok()?;
        Some((2 + digits, char::from_u32(code)?))
    };
    match text[1..].chars().next() {
        None => (1, ' '),
        Some('n' | 'r' | 't') => (2, ' '),
        Some(c @ 'x') => code(2).unwrap_or((2, c)),
        Some(c @ 'u') => code(4).unwrap_or((2, c)),
        Some(c @ 'U') => code(8).unwrap_or((2, c)),
        Some(c) => (1 + c.len_utf8(), c),
    }
}
