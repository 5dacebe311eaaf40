//! Splits a block into several, each with its own map to the source.

use std::ops::Range;

use super::block::{Block, Piece, PieceKind, Wrapping};

impl Block {
    /// The parts between some spaces of `text`, which are in order. No emphasis or link is split.
    pub fn split(&self, spaces: impl Iterator<Item = usize>) -> Vec<Self> {
        let (mut parts, mut start) = (Vec::new(), 0);
        for space in spaces.filter(|&space| self.is_bare(space)) {
            parts.push(self.part(start..space));
            start = space + 1;
        }
        parts.push(self.part(start..self.text.len()));
        parts
    }

    /// Whether a space has plain words on both sides.
    fn is_bare(&self, space: usize) -> bool {
        let beside = &self.pieces[self.piece_after(space - 1)..self.pieces_before(space + 2)];
        let is_plain =
            |piece: &Piece| matches!(piece.kind, PieceKind::Verbatim | PieceKind::SoftBreak);
        beside.iter().all(is_plain) && self.style_of(&(space..space + 1)).is_none()
    }

    fn part(&self, range: Range<usize>) -> Self {
        let moved = |offset: usize| offset.clamp(range.start, range.end) - range.start;
        let within = |text: &Range<usize>| moved(text.start)..moved(text.end);

        let first = self.pieces.partition_point(|piece| piece.text.end < range.start);
        let pieces = self.pieces[first..].iter().take_while(|piece| piece.text.start <= range.end);
        // The piece of a space at which the block is split goes to neither side.
        let pieces =
            pieces.filter(|piece| piece.text.is_empty() || !within(&piece.text).is_empty());
        let pieces = pieces.map(|Piece { kind, text, source }| Piece {
            kind: *kind,
            text: within(text),
            source: source.start + range.start.saturating_sub(text.start)
                ..source.end - text.end.saturating_sub(range.end),
        });

        let earlier = self.wrappings.partition_point(|one| one.text.start < range.start);
        let wrappings =
            self.wrappings[earlier..].iter().take_while(|one| one.text.start <= range.end);
        let wrappings = wrappings.map(|one| Wrapping {
            text: within(&one.text),
            outer: one.outer.map(|outer| outer - earlier),
            ..one.clone()
        });

        let guarded =
            self.guarded.iter().filter(|one| one.start <= range.end && range.start <= one.end);
        Self {
            text: self.text[range.clone()].to_owned(),
            language: self.language.clone(),
            pieces: pieces.collect(),
            wrappings: wrappings.collect(),
            guarded: guarded.map(within).collect(),
            ..*self
        }
    }
}
