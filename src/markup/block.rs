//! A block of prose, and the map between its text and the source.

use std::ops::Range;

use super::syntax::Syntax;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum BlockKind {
    Headline,
    Paragraph,
    Quotation,
}

#[derive(Debug, Clone)]
pub struct Block {
    pub kind: BlockKind,
    /// Counts up from 0 at each top-level heading and horizontal rule that follows body text.
    pub section: usize,
    /// The prose as it is read: entities decoded, markup gone, a soft line break as one space.
    pub text: String,
    /// The tag, such as `it-IT`, that the innermost `lang` or the front matter declares.
    pub language: Option<String>,
    /// In order and never empty. Their text ranges cover `text` without gaps.
    pub(super) pieces: Vec<Piece>,
    pub(super) wrappings: Vec<Wrapping>,
    /// The stretches of `text` in which nothing is fixed unread, in order.
    pub(super) guarded: Vec<Range<usize>>,
    pub(super) syntax: Syntax,
}

/// A stretch of the source and what it reads as, which for markup is nothing.
#[derive(Debug, Clone)]
pub(super) struct Piece {
    pub kind: PieceKind,
    pub text: Range<usize>,
    pub source: Range<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum PieceKind {
    /// The same bytes in text and source.
    Verbatim,
    /// Verbatim, but also the name of a link's target, so it cannot be reworded.
    Label,
    /// An entity or an escape, which is replaced whole or not at all.
    Encoded,
    /// A line wrap with the next line's indentation, read as a space.
    SoftBreak,
    /// A break that must stay, such as `<br>` or the gap between two subtitle cues.
    HardBreak,
    /// Code, a URL, a comment, a footnote mark: whatever no edit may touch.
    Opaque,
    Open(Wrapper),
    Close(Wrapper),
}

/// Inline markup around words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Wrapper {
    /// Markdown's `*`, `_` and `~`, which count as markup only beside the right characters.
    Emphasis,
    Tag,
}

/// One emphasis, link or inline element, with its two marks as they were typed.
#[derive(Debug, Clone)]
pub(super) struct Wrapping {
    pub kind: Wrapper,
    pub open: Box<str>,
    pub close: Box<str>,
    pub text: Range<usize>,
    /// The index of the one around it.
    pub outer: Option<usize>,
}

impl Block {
    /// Where a range of `text` stands in the source.
    pub fn source_range(&self, range: Range<usize>) -> Range<usize> {
        let end = self.source_end(range.end);
        match self.pieces.get(self.piece_after(range.start)) {
            Some(piece) if range.is_empty() => {
                let start = piece.source_offset(range.start).unwrap_or(piece.source.start);
                start..start
            }
            Some(piece) => piece.source_offset(range.start).unwrap_or(piece.source.start)..end,
            None => end..end,
        }
    }

    /// The offset in `text` of a source offset that lies in this block.
    pub fn text_offset(&self, source_offset: usize) -> Option<usize> {
        let after = self.pieces.partition_point(|piece| piece.source.start <= source_offset);
        let piece = &self.pieces[after.checked_sub(1)?];
        if source_offset >= piece.source.end {
            return (source_offset == piece.source.end).then_some(piece.text.end);
        }
        let into = source_offset - piece.source.start;
        match piece.kind {
            PieceKind::Verbatim | PieceKind::Label => Some(piece.text.start + into),
            // This may be an image, whose description is a block of its own.
            PieceKind::Opaque if piece.text.is_empty() && into > 0 => None,
            _ => Some(piece.text.start),
        }
    }

    /// The index of the piece that holds the character at `offset`.
    pub(super) fn piece_after(&self, offset: usize) -> usize {
        self.pieces.partition_point(|piece| piece.text.end <= offset)
    }

    /// How many pieces there are up to the one that holds the character before `offset`.
    pub(super) fn pieces_before(&self, offset: usize) -> usize {
        self.pieces.partition_point(|piece| piece.text.start < offset)
    }

    pub(super) fn source_start(&self) -> usize {
        self.pieces[0].source.start
    }

    fn source_end(&self, offset: usize) -> usize {
        let piece = &self.pieces[self.pieces_before(offset).saturating_sub(1)];
        piece.source_offset(offset.min(piece.text.end)).unwrap_or(piece.source.end)
    }
}

impl Piece {
    /// Where an offset within this piece's text is in the source, unless it splits an entity.
    pub fn source_offset(&self, offset: usize) -> Option<usize> {
        match self.kind {
            PieceKind::Verbatim | PieceKind::Label => {
                Some(self.source.start + offset - self.text.start)
            }
            _ if offset == self.text.start => Some(self.source.start),
            _ => (offset == self.text.end).then_some(self.source.end),
        }
    }

    pub fn is_break(&self) -> bool {
        matches!(self.kind, PieceKind::SoftBreak | PieceKind::HardBreak)
    }
}
