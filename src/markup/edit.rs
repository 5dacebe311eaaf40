//! Carries one edit of a block's text over to the source, leaving the markup where it is.

use std::ops::Range;

use super::block::{Block, Piece, PieceKind, Wrapper};
use super::syntax::Syntax;
use crate::common::Edit;

/// A part of an edit that lies between the line breaks and entities which the edit keeps.
pub(super) struct Change<'a> {
    pub text: Range<usize>,
    pub source: Range<usize>,
    pub words: &'a str,
}

impl Block {
    /// An edit of `text` as edits of the source, or `None` where markup would be damaged.
    pub(super) fn in_place(&self, edit: &Edit) -> Option<Vec<Edit>> {
        let changes = match edit.range.is_empty() {
            true => vec![self.insertion(edit)?],
            false => self.replacement(edit)?,
        };
        changes
            .into_iter()
            .filter(|change| self.text[change.text.clone()] != *change.words)
            .map(|change| {
                let text = self.syntax.escape(change.words)?;
                self.tolerates(&change).then_some(Edit { range: change.source, text })
            })
            .collect()
    }

    /// New words go outside the emphasis or link at whose edge they fall.
    fn insertion<'a>(&self, edit: &'a Edit) -> Option<Change<'a>> {
        let offset = edit.range.start;
        let (before, after) = (self.pieces_before(offset), self.piece_after(offset));
        let at = if before > after {
            let piece = &self.pieces[after];
            piece.source_offset(offset).filter(|_| piece.kind == PieceKind::Verbatim)?
        } else {
            let markup = &self.pieces[before..after];
            let closed = markup.iter().rposition(|piece| matches!(piece.kind, PieceKind::Close(_)));
            match (before + closed.map_or(0, |index| index + 1)).checked_sub(1) {
                Some(last) => self.pieces[last].source.end,
                None => self.source_start(),
            }
        };
        Some(Change { text: offset..offset, source: at..at, words: &edit.text })
    }

    /// Keeps each line break and entity for which the new words have a place.
    fn replacement<'a>(&self, edit: &'a Edit) -> Option<Vec<Change<'a>>> {
        let Range { start, end } = edit.range;
        let covered = &self.pieces[self.piece_after(start)..self.pieces_before(end)];
        if covered.windows(2).any(|pair| pair[0].source.end != pair[1].source.start) {
            return None;
        }
        let source = covered.first()?.source_offset(start)?..covered.last()?.source_offset(end)?;
        let mut rest = Change { text: start..end, source, words: &edit.text };
        let mut changes = Vec::new();
        for piece in covered.iter().filter(|piece| piece.kind != PieceKind::Verbatim) {
            let reads = &self.text[piece.text.clone()];
            if reads.is_empty() || !(piece.is_break() || piece.kind == PieceKind::Encoded) {
                return None;
            }
            let earlier = self.text[rest.text.start..piece.text.start].matches(reads).count();
            match rest.words.match_indices(reads).take(earlier + 1).last() {
                Some((at, _)) => {
                    changes.push(Change {
                        text: rest.text.start..piece.text.start,
                        source: rest.source.start..piece.source.start,
                        words: &rest.words[..at],
                    });
                    rest.text.start = piece.text.end;
                    rest.source.start = piece.source.end;
                    rest.words = &rest.words[at + reads.len()..];
                }
                None if piece.kind == PieceKind::HardBreak => return None,
                None => {}
            }
        }
        changes.push(rest);
        Some(changes)
    }

    /// Whether the markup beside a change still means what it did.
    pub(super) fn tolerates(&self, change: &Change) -> bool {
        let (before, after) = (&self.text[..change.text.start], &self.text[change.text.end..]);
        let (left, right) = self.neighbours(&change.source);
        let following = || change.words.chars().chain(after.chars());
        let preceding = || before.chars().chain(change.words.chars()).next_back();
        let (last_kept, next_kept) = (before.chars().next_back(), after.chars().next());

        let starts_line = left.is_none_or(Piece::is_break);
        let ends_line = right.is_none_or(Piece::is_break);
        let (left, right) = (left.map(|piece| piece.kind), right.map(|piece| piece.kind));
        let is_emptied = change.words.trim().is_empty()
            && (starts_line || matches!(left, Some(PieceKind::Open(_))))
            && (ends_line || matches!(right, Some(PieceKind::Close(_))));
        let is_volatile = |kind, c: Option<char>| {
            kind == Some(PieceKind::Verbatim) && c.is_some_and(|c| self.syntax.is_volatile(c))
        };
        if is_emptied
            || is_volatile(left, last_kept)
            || is_volatile(right, next_kept)
            || self
                .line_head(change)
                .is_some_and(|head| !self.syntax.may_start_line(head.chars().chain(following())))
        {
            return false;
        }
        if self.syntax != Syntax::Markdown {
            return true;
        }

        let makes_hard_break = ends_line && change.words.ends_with(' ');
        let is_markup = |kind| {
            matches!(kind, Some(PieceKind::Open(_) | PieceKind::Close(_) | PieceKind::Opaque))
        };
        let joins_markup = change.words.is_empty()
            && ((is_markup(left) && is_markup(right))
                || (starts_line && right == Some(PieceKind::Opaque)));
        let makes_image = preceding() == Some('!') && right == Some(PieceKind::Open(Wrapper::Tag));
        let makes_link = following().next().is_some_and(|c| "([:".contains(c))
            && (last_kept == Some(']') || left == Some(PieceKind::Close(Wrapper::Tag)));
        !(makes_hard_break || joins_markup || makes_image || makes_link)
            && holds_emphasis(left, last_kept, following().next())
            && holds_emphasis(right, preceding(), next_kept)
    }

    /// What stands before a change on its line, if that is little enough to become a list's mark.
    fn line_head(&self, change: &Change) -> Option<&str> {
        let (left, _) = self.neighbours(&change.source);
        let Some(left) = left.filter(|piece| !piece.is_break()) else { return Some("") };
        let head = self.text.get(left.text.start..change.text.start)?;
        let starts_line = self.neighbours(&left.source).0.is_none_or(Piece::is_break);
        (left.kind == PieceKind::Verbatim && starts_line && head.len() < 10).then_some(head)
    }

    /// The pieces that hold the source's bytes just before and just after a range.
    fn neighbours(&self, source: &Range<usize>) -> (Option<&Piece>, Option<&Piece>) {
        let started = self.pieces.partition_point(|piece| piece.source.start < source.start);
        let ended = self.pieces.partition_point(|piece| piece.source.end <= source.end);
        (self.pieces[..started].last(), self.pieces.get(ended))
    }
}

/// Whether an emphasis mark between two characters is sure to be read as one.
pub(super) fn holds_emphasis(
    mark: Option<PieceKind>,
    before: Option<char>,
    after: Option<char>,
) -> bool {
    let (outer, inner) = match mark {
        Some(PieceKind::Open(Wrapper::Emphasis)) => (before, after),
        Some(PieceKind::Close(Wrapper::Emphasis)) => (after, before),
        _ => return true,
    };
    match inner {
        Some(c) if c.is_alphanumeric() => !outer.is_some_and(char::is_alphanumeric),
        Some(c) => !c.is_whitespace() && outer.is_none_or(char::is_whitespace),
        None => false,
    }
}
