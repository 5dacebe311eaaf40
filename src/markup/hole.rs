//! A stretch of the source that is never prose, whatever markup is around it.

use std::borrow::Cow;
use std::ops::Range;

use super::context::Content;

/// Punctuation that means nothing in any of the formats.
const FILLER: char = '%';

#[derive(Clone)]
pub struct Hole {
    pub range: Range<usize>,
    pub kind: HoleKind,
    /// Whether it opens or closes a construct.
    pub is_paired: bool,
    /// What the construct that it opens holds, and where that ends.
    pub encloses: Option<(Content, usize)>,
    /// Its arguments that readers will see.
    pub captions: Vec<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HoleKind {
    /// May stand for a word of its sentence.
    Word,
    /// Its sentence reads past it.
    Mark,
    Comment,
}

impl Hole {
    pub fn new(range: Range<usize>, kind: HoleKind) -> Self {
        Self { range, kind, is_paired: false, encloses: None, captions: Vec::new() }
    }

    pub fn opener(range: Range<usize>, content: Content, end: usize) -> Self {
        Self { encloses: Some((content, end)), ..Self::closer(range) }
    }

    pub fn closer(range: Range<usize>) -> Self {
        Self { is_paired: true, ..Self::new(range, HoleKind::Mark) }
    }
}

/// `source` with every byte of its holes replaced, so that offsets stay as they are.
pub fn fill<'s>(source: &'s str, holes: &[Hole]) -> Cow<'s, str> {
    overwrite(Cow::Borrowed(source), holes.iter().map(|hole| hole.range.clone()), FILLER)
}

/// `text` with each byte in `ranges`, which are in order, replaced by the ASCII `filler`.
pub fn overwrite(
    text: Cow<str>,
    ranges: impl IntoIterator<Item = Range<usize>>,
    filler: char,
) -> Cow<str> {
    let mut ranges = ranges.into_iter().peekable();
    if ranges.peek().is_none() {
        return text;
    }
    let mut result = String::with_capacity(text.len());
    for range in ranges {
        result.push_str(&text[result.len()..range.start]);
        result.extend(std::iter::repeat_n(filler, range.len()));
    }
    result.push_str(&text[result.len()..]);
    Cow::Owned(result)
}
