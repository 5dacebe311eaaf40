//! Where a fix may be applied unread: on one line of prose, in no construct that might mind.

use std::ops::Range;

use super::block::{Block, BlockKind, Piece, PieceKind};

impl Block {
    /// Whether a range of `text` stands on one line of plain prose: outside whatever may be a
    /// quotation, a link's target, a comment, a byline, a component or unknown markup.
    pub fn is_plain(&self, range: Range<usize>) -> bool {
        let (first, end) = (self.piece_after(range.start), self.pieces_before(range.end));
        let is_prose = |piece: &Piece| {
            !piece.is_break() && !matches!(piece.kind, PieceKind::Label | PieceKind::Opaque)
        };
        let next_guarded = self.guarded.get(self.guarded.partition_point(|g| g.end < range.start));
        self.kind != BlockKind::Quotation
            && self.pieces[first.min(end)..end].iter().all(is_prose)
            && next_guarded.is_none_or(|guarded| guarded.start > range.end)
    }

    /// Leaves nothing in the block plain.
    pub(super) fn guard(&mut self) {
        self.guarded = std::iter::once(0..self.text.len()).collect();
    }
}

/// Whether prose holds the marks of a dialect that no reader here knows.
pub(super) fn has_foreign_markup(text: &str) -> bool {
    let is_mark = |(&byte, &next): (&u8, &u8)| {
        matches!(byte, b'{' | b'}' | b'[' | b']' | b'<' | b'>' | b'\\' | b'|' | b'`')
            | matches!(byte, b'=' | b'%' | b':' | b'$' | b'~' | b'+' | b'^') & (byte == next)
    };
    let bytes = text.as_bytes();
    // With no early exit, many bytes are compared at once.
    let pairs = bytes.iter().zip(bytes.get(1..).unwrap_or_default());
    pairs.fold(false, |found, pair| found | is_mark(pair))
        || bytes.last().is_some_and(|last| is_mark((last, &0)))
}
