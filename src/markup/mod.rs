//! Turns a source into blocks of prose, each with an exact map back to the source's bytes.

use std::ops::Range;
use std::path::Path;

use crate::finding::Edit;

/// Stands in a block's text for code, a URL, a shortcode or anything else that is not prose.
pub const MASK: char = '\u{FFFC}';

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Format {
    #[default]
    Markdown,
    Mdx,
    Html,
    Plain,
    Subtitles,
}

impl Format {
    /// The format that a file's extension stands for.
    pub fn of_path(_path: &Path) -> Option<Self> {
        todo!()
    }

    /// The format of an LSP language id or of a JSONL record's `format`.
    pub fn of_name(_name: &str) -> Option<Self> {
        todo!()
    }
}

#[derive(Debug, thiserror::Error)]
pub enum MarkupError {
    #[error("the text is over the limit")]
    TooLong,
}

#[derive(Debug, Default)]
pub struct Document {
    pub blocks: Vec<Block>,
    /// The language tag that front matter or `<html lang>` declares.
    pub language: Option<String>,
    pub suppressions: Suppressions,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum BlockKind {
    Headline,
    Paragraph,
    Quotation,
}

#[derive(Debug)]
pub struct Block {
    pub kind: BlockKind,
    /// Counts up from 0 at each top-level heading and horizontal rule that follows body text.
    pub section: usize,
    /// The prose as it is read: entities decoded, markup gone, a soft line break as one space.
    pub text: String,
}

impl Block {
    /// Where a range of `text` stands in the source.
    pub fn source_range(&self, _range: Range<usize>) -> Range<usize> {
        todo!()
    }

    /// The offset in `text` of a source offset that lies in this block.
    pub fn text_offset(&self, _source_offset: usize) -> Option<usize> {
        todo!()
    }

    /// An edit of `text` as edits of the source, or `None` where markup would be damaged.
    pub fn source_edits(&self, _edit: &Edit) -> Option<Vec<Edit>> {
        todo!()
    }
}

#[derive(Debug, Default)]
pub struct Suppressions {}

impl Suppressions {
    /// Whether an ignore comment silences this rule at this source offset.
    pub fn silences(&self, _rule_id: &str, _source_offset: usize) -> bool {
        todo!()
    }
}

pub fn parse(_source: &str, _format: Format) -> Result<Document, MarkupError> {
    todo!()
}

/// The edit that silences a rule for the block at `source_offset`, where the format has comments.
pub fn ignore_comment(_source: &str, _format: Format, _source_offset: usize, _rule_id: &str) -> Option<Edit> {
    todo!()
}
