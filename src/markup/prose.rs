//! Reads a stretch of the source as prose, around its holes and entities.

use std::ops::Range;

use html5gum::{Token, Tokenizer};

use super::block::{Piece, PieceKind};
use super::builder::Builder;
use super::context::Content;
use super::hole::{Hole, HoleKind};
use super::layout;
use super::syntax::Syntax;

impl Builder<'_> {
    /// Source that reads as itself, apart from its holes.
    pub fn prose(&mut self, range: Range<usize>) {
        let mut at = range.start;
        let mut index = self.holes.partition_point(|hole| hole.range.end <= at);
        while let Some(hole) = self.holes.get(index).filter(|hole| hole.range.start < range.end) {
            let (hole, end) = (hole.clone(), hole.range.end.min(range.end));
            if hole.range.start >= at {
                self.verbatim(at..hole.range.start);
                self.hole(&hole, hole.range.start..end);
            }
            at = end;
            index += 1;
        }
        self.verbatim(at..range.end);
    }

    /// Reads text that stands at `start` in the source, decoding entities and collapsing white space.
    pub fn html_text(&mut self, text: &str, start: usize) {
        let (mut copied, mut at) = (0, 0);
        while let Some(found) = text.as_bytes()[at..].iter().position(|b| b"&\n\r\t".contains(b)) {
            at += found;
            let rest = &text[at..];
            if !rest.starts_with('&') {
                let from = copied + text[copied..at].trim_ascii_end().len();
                at = text.len() - rest.trim_ascii_start().len();
                self.prose(start + copied..start + from);
                self.space(PieceKind::SoftBreak, start + from..start + at);
            } else if let Some((length, decoded)) = entity(rest) {
                self.prose(start + copied..start + at);
                self.encoded(start + at..start + at + length, &decoded);
                at += length;
            } else {
                at += 1;
                continue;
            }
            copied = at;
        }
        self.prose(start + copied..start + text.len());
    }

    /// Prose in a tag, which is a block inside the current one.
    pub fn caption(&mut self, text: &str, start: usize, syntax: Syntax) {
        let outer = std::mem::replace(&mut self.syntax, syntax);
        self.begin_aside();
        self.html_text(text, start);
        self.end_aside();
        self.syntax = outer;
    }

    /// `inside` is as much of the hole as lies in the prose that is being read.
    fn hole(&mut self, hole: &Hole, inside: Range<usize>) {
        // A tag on a line of its own wraps paragraphs, and is no word of them.
        let ends_line = layout::ends_line(self.source, hole.range.end);
        if ends_line && hole.is_paired && self.pieces().last().is_some_and(Piece::is_break) {
            self.end();
        }
        let is_alone = ends_line && self.pieces().is_empty();
        match hole.kind {
            HoleKind::Comment => self.comment(inside),
            _ if is_alone && hole.captions.iter().all(Range::is_empty) => {}
            HoleKind::Word if !is_alone => self.mask(inside),
            HoleKind::Word | HoleKind::Mark => self.hidden(inside),
        }
        let (source, holes) = (self.source, std::mem::take(&mut self.holes));
        for caption in &hole.captions {
            self.enclose(Content::Guarded, hole.range.end);
            let quote = source[..caption.start].chars().next_back();
            self.caption(&source[caption.clone()], caption.start, Syntax::Argument(quote));
        }
        self.holes = holes;
        if let Some((content, end)) = hole.encloses {
            if hole.kind == HoleKind::Comment {
                self.comment(hole.range.end..end);
            }
            self.enclose(content, end);
        }
    }
}

/// The length and the meaning of the entity that starts `text`.
fn entity(text: &str) -> Option<(usize, String)> {
    let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '#');
    let entity = &text[..text.len() - rest.strip_prefix(';').unwrap_or(rest).len()];
    let mut decoded = Tokenizer::new(entity).flatten().find_map(|token| match token {
        Token::String(decoded) => String::from_utf8(decoded.value.0).ok(),
        _ => None,
    })?;
    // With no semicolon of its own, as in "&#32Marta", the letters after it are plain text.
    let first = decoded.ceil_char_boundary(1);
    let own = entity.strip_suffix(&decoded[first..]).unwrap_or(entity);
    decoded.truncate(decoded.len() - (entity.len() - own.len()));
    (decoded != own).then_some((own.len(), decoded))
}
