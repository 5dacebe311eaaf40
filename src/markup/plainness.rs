//! Where a fix may be applied unread: on one line of prose, in no construct that might mind.

use std::ops::Range;

use super::block::{Block, BlockKind, Piece, PieceKind};

/// What is left in the prose by a dialect that no reader here knows.
const FOREIGN_MARKUP: [&str; 15] =
    ["{", "}", "[", "]", "<", ">", "\\", "|", "`", "==", "%%", "::", "$$", "~~", "++"];

impl Block {
    /// Whether a range of `text` stands on one line of plain prose: outside whatever may be a
    /// quotation, a link's target, a comment, a byline, a component or unknown markup.
    pub fn is_plain(&self, range: Range<usize>) -> bool {
        let (first, end) = (self.piece_after(range.start), self.pieces_before(range.end));
        let is_prose = |piece: &Piece| {
            !piece.is_break() && !matches!(piece.kind, PieceKind::Label | PieceKind::Opaque)
        };
        self.kind != BlockKind::Quotation
            && self.pieces[first.min(end)..end].iter().all(is_prose)
            && !FOREIGN_MARKUP.iter().any(|mark| self.text.contains(mark))
    }
}
