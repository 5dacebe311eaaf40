//! Finds what is never prose, whatever markup is around it: URLs, shortcodes and template tags.
//!
//! They are found before parsing, as a parser would take the `_` or `<` inside them for markup.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr2_iter, memchr3_iter, memmem};

use super::Format;

/// Punctuation that means nothing in any of the formats.
const FILLER: char = '%';

const TEMPLATE_TAGS: [(&str, &str); 5] =
    [("{{", "}}"), ("{%", "%}"), ("{#", "#}"), ("<%", "%>"), ("<?", "?>")];
const COMMENT_OPENERS: [&str; 6] = ["<!--", "{/*", "{#", "{{/*", "{{!", "<%#"];

pub struct Hole {
    pub range: Range<usize>,
    pub is_comment: bool,
}

/// In order, and never overlapping.
pub fn find(source: &str, format: Format) -> Vec<Hole> {
    let bytes = source.as_bytes();
    let mut ranges = Vec::new();
    scan(memchr3_iter(b'{', b'<', b'[', bytes), &mut ranges, |at| tag(source, at, format));
    scan(memchr2_iter(b':', b'@', bytes), &mut ranges, |at| address(source, at));
    scan(memmem::find_iter(bytes, "www."), &mut ranges, |at| Some(url(source, at)));
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| next.start < kept.end);
    let is_comment = |at: usize| COMMENT_OPENERS.iter().any(|mark| source[at..].starts_with(mark));
    ranges.into_iter().map(|range| Hole { is_comment: is_comment(range.start), range }).collect()
}

/// `source` with every byte of its holes replaced, so that offsets stay as they are.
pub fn fill<'s>(source: &'s str, holes: &[Hole]) -> Cow<'s, str> {
    overwrite(Cow::Borrowed(source), holes.iter().map(|hole| hole.range.clone()), FILLER)
}

/// `text` with each byte in `ranges`, which are in order, replaced by the ASCII `filler`.
pub fn overwrite(
    text: Cow<str>,
    ranges: impl IntoIterator<Item = Range<usize>>,
    filler: char,
) -> Cow<str> {
    let mut ranges = ranges.into_iter().peekable();
    if ranges.peek().is_none() {
        return text;
    }
    let mut result = String::with_capacity(text.len());
    for range in ranges {
        result.push_str(&text[result.len()..range.start]);
        result.extend(std::iter::repeat_n(filler, range.len()));
    }
    result.push_str(&text[result.len()..]);
    Cow::Owned(result)
}

fn scan(
    candidates: impl Iterator<Item = usize>,
    found: &mut Vec<Range<usize>>,
    read: impl Fn(usize) -> Option<Range<usize>>,
) {
    let mut end = 0;
    for at in candidates {
        if let Some(range) = (at >= end).then(|| read(at)).flatten() {
            end = range.end;
            found.push(range);
        }
    }
}

fn tag(source: &str, at: usize, format: Format) -> Option<Range<usize>> {
    let rest = &source[at..];
    let has_no_comments = matches!(format, Format::Plain | Format::Paragraphs);
    let length = if source[..at].ends_with('\\') {
        None
    } else if rest.starts_with('[') {
        shortcode(rest)
    } else if format == Format::Mdx && rest.starts_with('{') {
        enclosed(rest, "{", "}", MAX_EXPRESSION_DEPTH)
    } else if has_no_comments && rest.starts_with("<!--") {
        enclosed(rest, "<!--", "-->", 1)
    } else {
        let (open, close) = TEMPLATE_TAGS.iter().find(|(open, _)| rest.starts_with(open))?;
        enclosed(rest, open, close, 1)
    };
    Some(at..at + length?)
}

/// Giving up at a depth keeps a run of unclosed braces linear.
const MAX_EXPRESSION_DEPTH: usize = 8;

/// The length of the tag that starts `text`. A half-typed one ends the search at a blank line.
fn enclosed(text: &str, open: &str, close: &str, max_depth: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let (mut depth, mut is_blank) = (1, false);
    for at in open.len()..bytes.len() {
        let rest = &bytes[at..];
        if rest.starts_with(close.as_bytes()) {
            depth -= 1;
        } else if rest.starts_with(open.as_bytes()) {
            depth += 1;
        }
        if depth == 0 {
            return Some(at + close.len());
        }
        if depth > max_depth || (is_blank && rest[0] == b'\n') || rest.starts_with(b"```") {
            break;
        }
        is_blank = rest[0] == b'\n' || (is_blank && rest[0].is_ascii_whitespace());
    }
    None
}

/// The length of a WordPress shortcode, such as `[caption id="a"]` or `[/caption]`.
fn shortcode(text: &str) -> Option<usize> {
    let (inside, rest) = text[1..].split_at(text[1..].find(['[', ']', '\n'])?);
    let is_name = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
    };
    let has_attribute = |(name, rest): (&str, &str)| {
        is_name(name) && rest.split_once('=').is_some_and(|(key, _)| is_name(key))
    };
    let is_shortcode = inside.strip_prefix('/').is_some_and(is_name)
        || inside.split_once(' ').is_some_and(has_attribute);
    (is_shortcode && rest.starts_with(']') && !rest.starts_with("](")).then_some(inside.len() + 2)
}

/// The URL whose `:`, or the e-mail address whose `@`, is at `at`.
fn address(source: &str, at: usize) -> Option<Range<usize>> {
    let (before, rest) = source.split_at(at);
    if rest.starts_with("://") {
        let start = before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
        return (start < at).then(|| url(source, start));
    }
    let is_name = |c: char| c.is_ascii_alphanumeric() || "._-+".contains(c);
    let host = rest.strip_prefix('@')?;
    let host =
        host[..host.find(|c| !is_name(c)).unwrap_or(host.len())].trim_end_matches(['.', '_', '-']);
    let user = before[before.trim_end_matches(is_name).len()..].trim_start_matches(['_', '-']);
    (!user.is_empty() && host.contains('.'))
        .then(|| bracketed(source, at - user.len()..at + 1 + host.len()))
}

fn url(source: &str, start: usize) -> Range<usize> {
    let rest = &source[start..];
    let mut parentheses = 0;
    let is_past_end = |c: char| {
        parentheses += i32::from(c == '(') - i32::from(c == ')');
        parentheses < 0 || c.is_whitespace() || "<>[]{}\"'`|\\«»“”’".contains(c)
    };
    let url = &rest[..rest.find(is_past_end).unwrap_or(rest.len())];
    bracketed(source, start..start + url.trim_end_matches(|c| ".,;:!?*_~-".contains(c)).len())
}

/// Takes in the angle brackets of `<https://…>`.
fn bracketed(source: &str, range: Range<usize>) -> Range<usize> {
    match source[..range.start].ends_with('<') && source[range.end..].starts_with('>') {
        true => range.start - 1..range.end + 1,
        false => range,
    }
}
