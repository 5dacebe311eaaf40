//! Turns byte offsets into the lines and columns that people and other tools count in.

use std::ops::Range;

use ropey::Rope;

pub struct Lines(Rope);

/// Both count from 1, and the column in characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Lines {
    pub fn of(text: &str) -> Self {
        Self(Rope::from_str(text))
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.0.byte_to_line(offset);
        let column = self.0.byte_to_char(offset) - self.0.line_to_char(line);
        Position { line: line + 1, column: column + 1 }
    }

    /// The byte offset of a count of characters, if the text is that long.
    pub fn offset_of_char(&self, chars: usize) -> Option<usize> {
        self.0.try_char_to_byte(chars).ok()
    }
}

/// `range` with up to `reach` more characters of its first and last lines.
pub fn widened(text: &str, range: &Range<usize>, reach: usize) -> Range<usize> {
    let length = |chars: &mut dyn Iterator<Item = char>| -> usize {
        chars.take(reach).take_while(|c| !matches!(c, '\n' | '\r')).map(char::len_utf8).sum()
    };
    range.start - length(&mut text[..range.start].chars().rev())
        ..range.end + length(&mut text[range.end..].chars())
}

pub fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_characters_after_every_kind_of_line_end() {
        let text = "a\r\nb\rc\nè😀x";
        let position = Lines::of(text).position(text.len() - 1);
        assert_eq!(position, Position { line: 4, column: 3 });
    }

    #[test]
    fn widens_within_the_line() {
        let text = "no\nèè X abcdef";
        assert_eq!(&text[widened(text, &(8..9), 4)], "èè X abc");
    }
}
