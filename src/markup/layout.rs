//! Lines, and what their shape says where no markup does: a headline, a wrap, a new paragraph.

use std::ops::Range;

/// No headline has more characters than this.
const LONGEST_HEADLINE: usize = 160;
/// A line with more characters than this was not wrapped by an editor.
pub const WIDEST_WRAP: usize = 130;
/// A wrapped line falls short of the next by less than a long word.
const RAGGED_EDGE: usize = 20;
/// A line this long is a paragraph, even under a kicker of a word or two.
const FULL_LINE: usize = 60;
const TAB_COLUMNS: usize = 4;
/// No byline or speaker's label has more words than this.
const LONGEST_NAME: usize = 4;

/// A line without its terminator.
#[derive(Debug, Clone, Copy)]
pub struct Line<'s> {
    pub start: usize,
    pub text: &'s str,
}

impl<'s> Line<'s> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end()
    }

    /// The part of the line that `rest`, one of its suffixes, is.
    pub fn suffix(self, rest: &'s str) -> Self {
        Self { start: self.end() - rest.len(), text: rest }
    }

    /// How many columns of white space start the line.
    pub fn indentation(self) -> usize {
        let margin = self.text.bytes().take_while(|byte| b" \t".contains(byte));
        margin.map(|byte| if byte == b'\t' { TAB_COLUMNS } else { 1 }).sum()
    }

    pub fn trim(self) -> Self {
        let line = self.suffix(self.text.trim_start());
        Self { text: line.text.trim_end(), ..line }
    }
}

/// The lines in a range of `source`, whether LF, CRLF or CR ends them.
pub fn lines(source: &str, range: Range<usize>) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut start = range.start;
    std::iter::from_fn(move || {
        let rest = source.get(start..range.end).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let line = Line { start, text: &rest[..length] };
        start += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
        Some(line)
    })
}

pub fn line_around(source: &str, offset: usize) -> Line<'_> {
    let start = source[..offset].rfind(['\n', '\r', '\u{FEFF}']);
    let start = start.map_or(0, |at| source.ceil_char_boundary(at + 1));
    lines(source, start..source.len()).next().unwrap_or(Line { start, text: "" })
}

/// Whether only spaces follow `offset` on its line.
pub fn ends_line(source: &str, offset: usize) -> bool {
    source[offset..]
        .trim_start_matches([' ', '\t'])
        .chars()
        .next()
        .is_none_or(|c| "\r\n".contains(c))
}

/// Whether a line is short, and has no final stop.
pub fn is_headline(line: &str) -> bool {
    line.chars().nth(LONGEST_HEADLINE).is_none()
        && !last_mark(line).is_some_and(|c| ".,;:".contains(c))
}

pub fn ends_sentence(line: &str) -> bool {
    last_mark(line).is_some_and(|c| ".!?".contains(c)) && !line.ends_with("..")
}

pub fn starts_in_lower_case(line: &str) -> bool {
    line.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_lowercase)
}

/// Whether a line stops where no paragraph could.
pub fn is_cut_short(line: &str) -> bool {
    line.ends_with([',', '(', '«', '“'])
}

/// Whether `line` is a headline over `next`, rather than the start of a wrapped sentence.
pub fn is_headline_over(line: &str, next: &str) -> bool {
    if !is_headline(line) || is_cut_short(line) || starts_in_lower_case(next) {
        return false;
    }
    // A wrap may fall before a name, but hardly before a capitalised article.
    let opens_sentence = next.split_once([' ', '\'', '’']).is_some_and(|(first, rest)| {
        first.chars().count() <= 3
            && first.starts_with(char::is_uppercase)
            && rest.starts_with(char::is_lowercase)
    });
    let (width, next_width) = (line.chars().count(), next.chars().count());
    opens_sentence
        || (next_width >= width + RAGGED_EDGE && (is_phrase(line) || next_width >= FULL_LINE))
}

/// Whether `line` could be a whole heading, and `next` the start of something else.
pub fn may_stand_over(line: &str, next: &str) -> bool {
    is_headline(line)
        && is_phrase(line)
        && !(is_cut_short(line) || ends_sentence(line) || starts_in_lower_case(next))
}

/// Whether a line's last word is capitalised, so that a name may go on in the next.
pub fn ends_in_name(line: &str) -> bool {
    let last = line.rsplit(' ').next().unwrap_or_default();
    last.starts_with(char::is_uppercase) && last.contains(char::is_lowercase)
}

/// Whether a line holds a name and nothing else.
pub fn is_name(line: &str) -> bool {
    line.ends_with(char::is_alphabetic)
        && line.split_whitespace().nth(LONGEST_NAME).is_none()
        && line.split_whitespace().all(|word| word.starts_with(char::is_uppercase))
}

fn is_phrase(line: &str) -> bool {
    line.split_whitespace().nth(2).is_some()
}

/// The last character, not counting closing quotation marks and brackets.
fn last_mark(line: &str) -> Option<char> {
    line.chars().rev().take(8).find(|c| !c.is_whitespace() && !"»”’\"')]".contains(*c))
}
