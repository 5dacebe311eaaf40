//! A client's text with its markup set apart, and the way back to the client's offsets.

use std::ops::Range;

use serde::Deserialize;

use crate::server::message;
use crate::server::text::{Encoding, Text};

pub struct Annotated {
    /// What is checked: the text, and what its markup is to be read as.
    pub prose: String,
    /// Text and markup together, which is what offsets count.
    original: Text,
    /// In order. Their ranges cover `prose` and `original` without gaps.
    pieces: Vec<Piece>,
}

struct Piece {
    prose: Range<usize>,
    original: Range<usize>,
    is_markup: bool,
}

#[derive(Deserialize)]
struct Data {
    text: Option<String>,
    annotation: Option<Vec<Part>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Part {
    text: Option<String>,
    markup: Option<String>,
    interpret_as: Option<String>,
}

impl Annotated {
    pub fn plain(text: String) -> Self {
        let piece = Piece { prose: 0..text.len(), original: 0..text.len(), is_markup: false };
        Self { original: Text::new(&text, Encoding::Utf16), prose: text, pieces: vec![piece] }
    }

    pub fn from_json(data: &str) -> Option<Self> {
        let parts = match message::from_json(data.as_bytes()).ok()? {
            Data { text: Some(text), annotation: None } => return Some(Self::plain(text)),
            Data { text: None, annotation } => annotation?,
            Data { .. } => return None,
        };
        let (mut prose, mut original, mut pieces) = (String::new(), String::new(), Vec::new());
        for Part { text, markup, interpret_as } in parts {
            let starts = (prose.len(), original.len());
            original += text.as_ref().xor(markup.as_ref())?;
            prose += &text.or(interpret_as).unwrap_or_default();
            pieces.push(Piece {
                prose: starts.0..prose.len(),
                original: starts.1..original.len(),
                is_markup: markup.is_some(),
            });
        }
        Some(Self { original: Text::new(&original, Encoding::Utf16), prose, pieces })
    }

    /// Where a stretch of the prose stands for the client, in UTF-16 units.
    pub fn units(&self, range: &Range<usize>) -> Range<usize> {
        let pieces = self.pieces_of(range);
        let (Some(first), Some(last)) = (pieces.first(), pieces.last()) else { return 0..0 };
        let inside = |piece: &Piece, at| piece.original.start + at - piece.prose.start;
        let start = if first.is_markup { first.original.start } else { inside(first, range.start) };
        let end = if last.is_markup { last.original.end } else { inside(last, range.end) };
        self.original.units_to(start)..self.original.units_to(end)
    }

    /// Whether writing over a stretch of the prose would lose anything but its words.
    pub fn has_markup(&self, range: &Range<usize>) -> bool {
        self.pieces_of(range).iter().any(|piece| piece.is_markup && piece.holds_anything())
            || self.prose[range.clone()].contains(is_anchor)
    }

    fn pieces_of(&self, range: &Range<usize>) -> &[Piece] {
        let first = self.pieces.partition_point(|piece| piece.prose.end <= range.start);
        let after = self.pieces.partition_point(|piece| piece.prose.start < range.end);
        self.pieces.get(first..after).unwrap_or_default()
    }
}

impl Piece {
    fn holds_anything(&self) -> bool {
        !self.original.is_empty() || !self.prose.is_empty()
    }
}

/// What a word processor sends in the place of a footnote, a comment, a field or a picture.
fn is_anchor(c: char) -> bool {
    c.is_control() && !c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FFF9}'..='\u{FFFC}')
}
