//! Carries a fix from a block's text to the source, with emphasis and links on the same words.

use std::ops::Range;

use super::MASK;
use super::block::{Block, Piece, PieceKind, Wrapper};
use super::edit::{Change, holds_emphasis};
use super::styles::Style;
use super::syntax::Syntax;
use crate::common::Edit;

impl Block {
    /// All the edits of one fix of `text`, in order, as edits of the source that never touch one
    /// another. `None` where markup would be damaged, or a link lost.
    ///
    /// Words that one edit deletes and another inserts take their emphasis and links along.
    pub fn source_edits(&self, edits: &[Edit]) -> Option<Vec<Edit>> {
        // Emphasis cannot stay on the space between two words that have both left it.
        let apart = self.carried(&self.joined(edits, &[""])?);
        let carried = apart.or_else(|| self.carried(&self.joined(edits, &["", " "])?))?;
        carried.windows(2).all(|pair| pair[0].range.end < pair[1].range.start).then_some(carried)
    }

    /// Makes one edit of those with no more than one of `gaps` between them.
    fn joined(&self, edits: &[Edit], gaps: &[&str]) -> Option<Vec<Edit>> {
        let mut joined: Vec<Edit> = Vec::new();
        for edit in edits {
            if self.text.get(edit.range.clone())?.contains(MASK) {
                return None;
            }
            match joined.last_mut() {
                Some(last) if gaps.contains(&self.text.get(last.range.end..edit.range.start)?) => {
                    last.text.extend([&self.text[last.range.end..edit.range.start], &edit.text]);
                    last.range.end = edit.range.end;
                }
                _ => joined.push(edit.clone()),
            }
        }
        Some(joined)
    }

    fn carried(&self, edits: &[Edit]) -> Option<Vec<Edit>> {
        if self.wrappings.is_empty() {
            let mut carried = Vec::with_capacity(edits.len());
            for edit in edits {
                carried.extend(self.in_place(edit)?);
            }
            return Some(carried);
        }
        let styled = self.styled(edits);
        let is_written = |index| {
            styled.iter().flatten().any(|&(_, style)| self.chain(style).any(|i| i == index))
        };
        let mut carried = Vec::new();
        for (edit, stretches) in edits.iter().zip(&styled) {
            if self.links_within(&edit.range).any(|link| !is_written(link)) {
                return None;
            }
            let (before, after) = self.styles_beside(&edit.range);
            let here = match edit.range.is_empty() {
                true => self.common(before, after),
                false => self.style_of(&edit.range),
            };
            let keeps_style = stretches.iter().all(|&(_, style)| style == here);
            match keeps_style.then(|| self.in_place(edit)).flatten() {
                Some(edits) => carried.extend(edits),
                None => carried.push(self.with_marks(edit, stretches)?),
            }
        }
        Some(carried)
    }

    fn links_within(&self, range: &Range<usize>) -> impl Iterator<Item = usize> {
        let first = self.wrappings.partition_point(|wrapping| wrapping.text.start < range.start);
        let inside =
            (first..).zip(&self.wrappings[first..]).take_while(|(_, w)| w.text.start < range.end);
        inside.filter(|(_, w)| w.text.end <= range.end && w.is_link()).map(|(index, _)| index)
    }

    /// Writes anew all that lies between the characters on either side of an edit, marks included.
    fn with_marks(&self, edit: &Edit, stretches: &[(&str, Style)]) -> Option<Edit> {
        let source = self.between_neighbours(&edit.range)?;
        let (mut style, last) = self.styles_beside(&edit.range);
        let (mut text, mut marks) = (String::new(), Vec::new());
        for &(words, next) in stretches.iter().chain(&[("", last)]) {
            let kept = self.common(style, next);
            let changed = |style| self.chain(style).take_while(|&index| Some(index) != kept);
            let closed = changed(style).map(|index| &self.wrappings[index]);
            let opened: Vec<_> = changed(next).map(|index| &self.wrappings[index]).collect();
            let closed = closed.map(|wrapping| (PieceKind::Close(wrapping.kind), &wrapping.close));
            let opened = opened.iter().rev().map(|w| (PieceKind::Open(w.kind), &w.open));
            for (kind, mark) in closed.chain(opened) {
                marks.push((kind, text.len()..text.len() + mark.len()));
                text.push_str(mark);
            }
            text += &self.syntax.escape(words)?;
            style = next;
        }
        let before = self.text[..edit.range.start].chars().next_back();
        let after = self.text[edit.range.end..].chars().next();
        let holds = |(kind, mark): &(PieceKind, Range<usize>)| {
            let before = text[..mark.start].chars().next_back().or(before);
            self.holds(*kind, before, text[mark.end..].chars().next().or(after))
        };
        let change = Change { text: edit.range.clone(), source: source.clone(), words: &edit.text };
        (marks.iter().all(holds) && self.tolerates(&change)).then_some(Edit { range: source, text })
    }

    /// The source between the characters beside a range, if it holds only words and their marks.
    fn between_neighbours(&self, range: &Range<usize>) -> Option<Range<usize>> {
        let (first, last) =
            (self.pieces_before(range.start).checked_sub(1), self.piece_after(range.end));
        let start = match first {
            Some(first) => self.pieces[first].source_offset(range.start)?,
            None => self.source_start(),
        };
        let end = match self.pieces.get(last) {
            Some(piece) => piece.source_offset(range.end)?,
            None => self.pieces.last()?.source.end,
        };
        let pieces = &self.pieces[first.unwrap_or(0)..self.pieces.len().min(last + 1)];
        let is_fixed = |piece: &Piece| match piece.kind {
            PieceKind::Label => true,
            PieceKind::Opaque | PieceKind::HardBreak => {
                piece.source.start < end && start < piece.source.end
            }
            _ => false,
        };
        let has_gap = pieces.windows(2).any(|pair| pair[0].source.end != pair[1].source.start);
        (!has_gap && !pieces.iter().any(is_fixed)).then_some(start..end)
    }

    /// Whether a mark between these characters of the source is read as one, and hugs its words.
    fn holds(&self, mark: PieceKind, before: Option<char>, after: Option<char>) -> bool {
        let is_one_of = |c: Option<char>, marks: &str| c.is_some_and(|c| marks.contains(c));
        let inner = if matches!(mark, PieceKind::Open(_)) { after } else { before };
        inner.is_some_and(|c| !c.is_whitespace())
            && match mark {
                _ if self.syntax != Syntax::Markdown => true,
                PieceKind::Open(Wrapper::Tag) => !is_one_of(before, "!]"),
                PieceKind::Close(Wrapper::Tag) => true,
                _ if is_one_of(before, "*_~") || is_one_of(after, "*_~") => false,
                // As in `**[Neri](a)**.`
                PieceKind::Close(_) if is_one_of(before, ")>") && is_one_of(after, ".,;:") => true,
                _ => holds_emphasis(Some(mark), before, after),
            }
    }
}
