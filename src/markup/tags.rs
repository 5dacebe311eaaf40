//! Template tags, shortcodes and MDX components, and what a pair of them holds.

use std::collections::HashMap;
use std::ops::Range;

use super::Format;
use super::context::Content;
use super::hole::{Hole, HoleKind};

const DELIMITERS: [(&str, &str); 7] = [
    ("{{", "}}"),
    ("{%", "%}"),
    ("{#", "#}"),
    ("<%", "%>"),
    ("<?", "?>"),
    ("{--", "--}"),
    ("{>>", "<<}"),
];
const COMMENT_OPENERS: [&str; 8] = ["<!--", "{/*", "{#", "{{/*", "{{!", "<%#", "{--", "{>>"];
/// What stands before the name of a tag that may have a partner.
const NAME_OPENERS: [&str; 7] = ["{{<", "{{%", "{{#", "{{", "{%", "[", "<"];
const CODE: [&str; 7] = ["code", "codeblock", "sourcecode", "mermaid", "math", "katex", "latex"];
/// In a component or a WordPress shortcode, these names are for prose.
const CODE_IN_TEMPLATES: [&str; 2] = ["highlight", "comment"];
const CAPTIONS: [&str; 6] = ["alt", "caption", "title", "subtitle", "description", "didascalia"];

/// Giving up at a depth keeps a run of unclosed braces linear.
const MAX_EXPRESSION_DEPTH: usize = 8;

/// The tag that starts at `at`.
pub fn at(source: &str, at: usize, format: Format) -> Option<Hole> {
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
    } else if let Some((open, close)) = DELIMITERS.iter().find(|(open, _)| rest.starts_with(open)) {
        enclosed(rest, open, close, 1)
    } else {
        component(rest).filter(|_| format == Format::Mdx)
    }?;
    let is_comment = COMMENT_OPENERS.iter().any(|mark| rest.starts_with(mark));
    let mut hole = Hole::new(at..at + length, HoleKind::Word);
    if is_comment {
        hole.kind = HoleKind::Comment;
    } else if name(&rest[..length]).is_some() {
        hole.captions = captions(&rest[..length], at);
        if rest.starts_with('<') {
            hole.kind = HoleKind::Mark;
        }
    }
    Some(hole)
}

/// Finds each tag's partner. A word in brackets with no partner, such as "[sic]", is no tag.
pub fn pair(source: &str, tags: &mut Vec<Hole>) {
    let mut unclosed = HashMap::<&str, Vec<usize>>::new();
    for index in 0..tags.len() {
        let text = &source[tags[index].range.clone()];
        let Some((name, closes)) = name(text) else { continue };
        if !closes {
            if !text.trim_end_matches(['}', ']', '>', '%', ' ']).ends_with('/') {
                unclosed.entry(name).or_default().push(index);
            }
        } else if let Some(opener) = unclosed.get_mut(name).and_then(Vec::pop) {
            let is_in = |names: &[&str]| names.iter().any(|code| name.eq_ignore_ascii_case(code));
            let is_code = is_in(&CODE) || (text.starts_with('{') && is_in(&CODE_IN_TEMPLATES));
            let content = if is_code { Content::NotProse } else { Content::named(name) };
            tags[opener].encloses = Some((content, tags[index].range.start));
            for tag in [opener, index] {
                tags[tag].is_paired = true;
                if is_code && name == "comment" {
                    tags[tag].kind = HoleKind::Comment;
                } else if content != Content::Guarded {
                    tags[tag].kind = HoleKind::Mark;
                }
            }
        }
    }
    let is_bare = |text: &str| {
        let first = text.split([' ', '=']).next().unwrap_or_default();
        text.starts_with('[') && !text.starts_with("[/") && !text[first.len()..].starts_with(' ')
    };
    tags.retain(|tag| tag.is_paired || !is_bare(&source[tag.range.clone()]));
}

/// A tag's name, and whether the tag closes what an earlier one opened.
fn name(tag: &str) -> Option<(&str, bool)> {
    let rest = NAME_OPENERS.iter().find_map(|opener| tag.strip_prefix(opener))?;
    let rest = rest.trim_start_matches(['-', ' ']);
    let closed =
        rest.strip_prefix('/').or(rest.strip_prefix("end").filter(|_| tag.starts_with("{%")));
    let rest = closed.unwrap_or(rest).trim_start();
    let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_-.".contains(c));
    let name = &rest[..rest.len() - after.len()];
    (!name.is_empty()).then_some((name, closed.is_some()))
}

/// The values of the arguments that are captions, in a tag that stands at `start`.
pub fn captions(tag: &str, start: usize) -> Vec<Range<usize>> {
    let (mut found, mut rest) = (Vec::new(), tag);
    while let Some(open) = rest.find(['"', '\'']) {
        let (before, quote, value) = (&rest[..open], &rest[open..=open], &rest[open + 1..]);
        let mut closers = value.match_indices(quote).map(|(at, _)| at);
        let Some(length) = closers.find(|&at| !value[..at].ends_with('\\')) else { break };
        let key = before.trim_end().strip_suffix(['=', ':']);
        let key =
            key.and_then(|key| key.trim_end().rsplit([' ', '\t', '\n', '-', '{', ',']).next());
        if key.is_some_and(|key| CAPTIONS.contains(&key)) {
            let from = start + tag.len() - value.len();
            found.push(from..from + length);
        }
        rest = &value[length + 1..];
    }
    found
}

/// The length of a component's tag, such as `<Quote by={a > b}>`.
fn component(text: &str) -> Option<usize> {
    if !text.strip_prefix('<')?.trim_start_matches('/').starts_with(char::is_uppercase) {
        return None;
    }
    let mut at = 1;
    loop {
        at += text[at..].find(['<', '>', '{', '"', '\''])?;
        let rest = &text[at..];
        at += match &rest[..1] {
            ">" => return Some(at + 1),
            "<" => return None,
            "{" => enclosed(rest, "{", "}", MAX_EXPRESSION_DEPTH)?,
            quote => enclosed(rest, quote, quote, 1)?,
        };
    }
}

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
    let is_shortcode = is_name(inside.strip_prefix('/').unwrap_or(inside))
        || inside.split_once('=').is_some_and(|(name, _)| is_name(name))
        || inside.split_once(' ').is_some_and(has_attribute);
    (is_shortcode && rest.starts_with(']') && !rest.starts_with("](")).then_some(inside.len() + 2)
}
