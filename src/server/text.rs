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

    fn width(self, text: &str) -> usize {
        match self {
            Self::Utf8 => text.len(),
            Self::Utf16 => text.encode_utf16().count(),
            Self::Utf32 => text.chars().count(),
        }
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

    pub fn slice(&self, offsets: std::ops::Range<usize>) -> String {
        self.rope.byte_slice(offsets).to_string()
    }

    /// Replaces a range, or without one the whole text.
    ///
    /// Where the range cuts an emoji in two, a stand-in keeps the place of the half that stays.
    pub fn replace(&mut self, range: Option<Range>, text: &str) {
        let Some(range) = range else { return self.rope = Rope::from_str(text) };
        let (start, end) = (range.start.min(range.end), range.start.max(range.end));
        let half = |position| if self.splits_pair(position) { "\u{FFFD}" } else { "" };
        let (before, after) = (half(start), half(end));
        let chars = self.char_at(start)..self.char_at(end) + usize::from(!after.is_empty());
        self.rope.remove(chars.clone());
        self.rope.insert(chars.start, &[before, text, after].concat());
    }

    /// The text after edits, which are in order.
    pub fn edited(&self, edits: &[Edit]) -> Self {
        let mut edited = self.clone();
        for edit in edits.iter().rev() {
            edited.replace(Some(self.range(&edit.range)), &edit.text);
        }
        edited
    }

    /// How many units come before an offset, in the whole text.
    pub fn units_to(&self, offset: usize) -> usize {
        self.units_before(self.rope.byte_to_char(offset))
    }

    /// `source` is this text as a string.
    pub fn locator<'a>(&'a self, source: &'a str) -> Locator<'a> {
        Locator { text: self, source, last: (0, Position::default()) }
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

    fn splits_pair(&self, position: Position) -> bool {
        let at = self.char_at(position);
        self.encoding == Encoding::Utf16
            && self.rope.get_char(at).is_some_and(|c| c.len_utf16() == 2)
            && self.position(self.rope.char_to_byte(at)) != position
    }

    fn units_before(&self, at: usize) -> usize {
        match self.encoding {
            Encoding::Utf8 => self.rope.char_to_byte(at),
            Encoding::Utf16 => self.rope.char_to_utf16_cu(at),
            Encoding::Utf32 => at,
        }
    }
}

/// Finds many positions quickly, where each is near the last.
pub struct Locator<'a> {
    text: &'a Text,
    source: &'a str,
    last: (usize, Position),
}

impl Locator<'_> {
    /// Past this many bytes, the rope is quicker than counting.
    const NEAR: usize = 200;

    pub fn range(&mut self, offsets: &std::ops::Range<usize>) -> Range {
        Range::new(self.position(offsets.start), self.position(offsets.end))
    }

    pub fn edits(&mut self, edits: &[Edit]) -> Vec<TextEdit> {
        edits.iter().map(|edit| TextEdit::new(self.range(&edit.range), edit.text.clone())).collect()
    }

    fn position(&mut self, offset: usize) -> Position {
        let (known, Position { line, character }) = self.last;
        let between = self.source.get(known.min(offset)..known.max(offset));
        let between =
            between.filter(|between| between.len() <= Self::NEAR && !between.contains('\r'));
        let lines = between.and_then(|between| {
            let (breaks, last) = between.split('\n').enumerate().last()?;
            Some((breaks as u32, self.text.encoding.width(last) as u32))
        });
        let position = match lines {
            Some((0, width)) if known <= offset => Position::new(line, character + width),
            Some((0, width)) => Position::new(line, character - width),
            Some((breaks, width)) if known <= offset => Position::new(line + breaks, width),
            _ => self.text.position(offset),
        };
        self.last = (offset, position);
        position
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
    fn a_locator_agrees_with_the_rope_wherever_it_was_last() {
        let source = format!("è😀 a\r\nb{}\r😀\n\nc", "à".repeat(150));
        let offsets: Vec<_> = source.char_indices().map(|(at, _)| at).collect();
        let mut rng = fastrand::Rng::with_seed(1);
        for encoding in [Encoding::Utf8, Encoding::Utf16, Encoding::Utf32] {
            let text = Text::new(&source, encoding);
            let mut locator = text.locator(&source);
            for offset in (0..2000).map(|_| offsets[rng.usize(..offsets.len())]) {
                assert_eq!(locator.position(offset), text.position(offset));
            }
        }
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
