//! A document's text, and the one place where byte offsets and LSP positions meet.

use std::fmt;

use ropey::Rope;
use tower_lsp_server::ls_types::{Position, PositionEncodingKind, Range, TextEdit};

use crate::common::Edit;

/// What a position's column counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

impl Encoding {
    /// The first that is known of those which a client offers.
    pub fn negotiate(offered: &[PositionEncodingKind]) -> Self {
        let known =
            |kind| [Self::Utf8, Self::Utf16, Self::Utf32].into_iter().find(|e| e.kind() == kind);
        offered.iter().cloned().find_map(known).unwrap_or_default()
    }

    pub fn kind(self) -> PositionEncodingKind {
        match self {
            Self::Utf8 => PositionEncodingKind::UTF8,
            Self::Utf16 => PositionEncodingKind::UTF16,
            Self::Utf32 => PositionEncodingKind::UTF32,
        }
    }
}

/// Cheap to clone: a snapshot shares all that later edits leave alone.
#[derive(Clone)]
pub struct Text {
    rope: Rope,
    encoding: Encoding,
}

impl Text {
    pub fn new(text: &str, encoding: Encoding) -> Self {
        Self { rope: Rope::from_str(text), encoding }
    }

    pub fn bytes(&self) -> usize {
        self.rope.len_bytes()
    }

    /// Replaces a range, or without one the whole text.
    pub fn replace(&mut self, range: Option<Range>, text: &str) {
        let all = 0..self.rope.len_chars();
        let chars = range.map_or(all, |range| self.chars(range));
        self.rope.remove(chars.clone());
        self.rope.insert(chars.start, text);
    }

    pub fn offset(&self, position: Position) -> usize {
        self.rope.char_to_byte(self.char_at(position))
    }

    pub fn offsets(&self, range: Range) -> std::ops::Range<usize> {
        let chars = self.chars(range);
        self.rope.char_to_byte(chars.start)..self.rope.char_to_byte(chars.end)
    }

    pub fn position(&self, offset: usize) -> Position {
        let at = self.rope.byte_to_char(offset.min(self.bytes()));
        let line = self.rope.char_to_line(at);
        let column = self.units_before(at) - self.units_before(self.rope.line_to_char(line));
        Position::new(line as u32, column as u32)
    }

    pub fn range(&self, offsets: &std::ops::Range<usize>) -> Range {
        Range::new(self.position(offsets.start), self.position(offsets.end))
    }

    pub fn edits(&self, edits: &[Edit]) -> Vec<TextEdit> {
        edits.iter().map(|edit| TextEdit::new(self.range(&edit.range), edit.text.clone())).collect()
    }

    fn chars(&self, range: Range) -> std::ops::Range<usize> {
        let (start, end) = (self.char_at(range.start), self.char_at(range.end));
        start.min(end)..start.max(end)
    }

    /// Past the end of a line or of the text is that end; inside a character is its start.
    fn char_at(&self, position: Position) -> usize {
        let Some(line) = self.rope.get_line(position.line as usize) else {
            return self.rope.len_chars();
        };
        let start = self.rope.line_to_char(position.line as usize);
        let line_end = line.chars_at(line.len_chars()).reversed();
        let end =
            start + line.len_chars() - line_end.take_while(|c| matches!(c, '\r' | '\n')).count();
        let wanted = self.units_before(start).saturating_add(position.character as usize);
        let units = wanted.min(self.units_before(end));
        match self.encoding {
            Encoding::Utf8 => self.rope.byte_to_char(units),
            Encoding::Utf16 => self.rope.utf16_cu_to_char(units),
            Encoding::Utf32 => units,
        }
    }

    fn units_before(&self, at: usize) -> usize {
        match self.encoding {
            Encoding::Utf8 => self.rope.char_to_byte(at),
            Encoding::Utf16 => self.rope.char_to_utf16_cu(at),
            Encoding::Utf32 => at,
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.rope.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_only_where_the_protocol_says() {
        let source = "a\u{B}\u{C}\u{85}\u{2028}\u{2029}b\rc\r\nd\ne";
        let text = Text::new(source, Encoding::Utf32);
        let positions = ['b', 'c', 'd', 'e'].map(|c| text.position(source.find(c).unwrap()));
        assert_eq!(positions.map(|at| (at.line, at.character)), [(0, 6), (1, 0), (2, 0), (3, 0)]);
    }

    #[test]
    fn impossible_positions_are_clamped() {
        for (encoding, inside_emoji) in [(Encoding::Utf8, 4), (Encoding::Utf16, 2)] {
            let text = Text::new("è😀\r\nb", encoding);
            assert_eq!(text.offset(Position::new(0, inside_emoji)), 2);
            assert_eq!(text.offset(Position::new(0, u32::MAX)), 6);
            assert_eq!(text.offset(Position::new(u32::MAX, 0)), 9);
            assert_eq!(text.offsets(Range::new(Position::new(1, 0), Position::new(0, 0))), 0..8);
        }
    }
}
