//! URLs, e-mail addresses, the names of sites and files, hashtags and handles.

use std::ops::Range;

use memchr::memchr2_iter;

/// What follows the dot in the name of a site or of a file.
const ENDINGS: [&str; 24] = [
    "it", "com", "org", "net", "eu", "info", "gov", "edu", "uk", "ch", "tv", "io", "jpg", "jpeg",
    "png", "gif", "webp", "mp3", "mp4", "pdf", "doc", "docx", "html", "txt",
];

/// The address that has its `:`, its `@` or a `.` at `at`.
pub fn around(source: &str, at: usize) -> Option<Range<usize>> {
    match source.as_bytes()[at] {
        b'.' if source[..at].ends_with("www") => Some(url(source, at - "www".len())),
        b'.' => dotted_name(source, at),
        _ => address(source, at),
    }
}

/// Hashtags and handles. They tell what a post is about, but nobody may reword them.
pub fn labels(source: &str) -> impl Iterator<Item = Range<usize>> {
    memchr2_iter(b'#', b'@', source.as_bytes()).filter_map(|at| {
        let (before, rest) = (source[..at].chars().next_back(), &source[at + 1..]);
        let is_heading = before.is_none_or(|c| c == '\n') && rest.starts_with(char::is_uppercase);
        let after = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let is_label = rest.starts_with(char::is_alphabetic)
            && !is_heading
            && !before.is_some_and(|c| c.is_alphanumeric() || c == '&');
        is_label.then(|| at..source.len() - after.len())
    })
}

fn dotted_name(source: &str, dot: usize) -> Option<Range<usize>> {
    let rest = &source[dot + 1..];
    let ending = &rest[..rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len())];
    let before = Some(&source[..dot]).filter(|_| ENDINGS.contains(&ending))?;
    let name =
        &before[before.trim_end_matches(|c: char| c.is_alphanumeric() || "-_".contains(c)).len()..];
    let name = name.trim_start_matches(['_', '-']);
    // With its "@", the address is found whole.
    let end = dot + 1 + ending.len();
    (name.contains(char::is_alphabetic) && !source[end..].starts_with('@'))
        .then(|| dot - name.len()..end)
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
