//! Turns a source into blocks of prose, each with an exact map back to the source's bytes.
//!
//! A reader for each format tells one [`builder`] which source ranges are prose and which are
//! markup. `docs/formats.md` says what each format checks.

mod addresses;
mod anchors;
mod block;
mod builder;
mod context;
mod dialects;
mod draft;
mod edit;
mod element;
mod fix;
mod front_matter;
mod hole;
mod html;
mod ignore;
mod indentation;
mod layout;
mod markdown;
mod metadata;
mod plain;
mod plainness;
mod prose;
mod scan;
mod sections;
mod splitting;
mod styles;
mod subtitles;
mod syntax;
mod tags;
mod wrapping;

use std::path::Path;

pub use block::{Block, BlockKind};
use builder::Builder;
pub use ignore::{Suppressions, ignore_comment};
pub use metadata::Metadata;

/// Stands in a block's text for code, a URL, a shortcode or anything else that is not prose.
pub const MASK: char = '\u{FFFC}';

/// Stands for a line break inside a paragraph of [`Format::Paragraphs`], as it does in Word.
pub const LINE_BREAK: char = '\u{B}';

/// The longest source, in bytes: about two and a half million words.
pub const MAX_SOURCE_BYTES: usize = 16 << 20;

/// How deep Markdown's containers, or the elements of a word processor's file, may nest.
pub const MAX_NESTING: usize = 1000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Format {
    #[default]
    Markdown,
    /// Copy that came with no name or format: Markdown in which indentation never means code.
    Pasted,
    Mdx,
    Html,
    Plain,
    Subtitles,
    /// The text of a .docx or .odt: a paragraph a line, `#` before a heading, `>` before a quotation.
    Paragraphs,
}

impl Format {
    /// The format that a file's extension stands for.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "docx" | "odt" => Some(Self::Paragraphs),
            extension => Self::of_name(extension),
        }
    }

    /// The format of an LSP language id or of a JSONL record's `format`.
    pub fn of_name(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "markdown" | "md" | "mdown" | "mkd" | "qmd" | "quarto" | "rmd" => Some(Self::Markdown),
            "mdx" | "markdown.mdx" => Some(Self::Mdx),
            "html" | "htm" | "xhtml" => Some(Self::Html),
            "plain" | "plaintext" | "text" | "txt" => Some(Self::Plain),
            "subtitles" | "srt" | "vtt" | "webvtt" => Some(Self::Subtitles),
            _ => None,
        }
    }

    fn is_markdown(self) -> bool {
        matches!(self, Self::Markdown | Self::Pasted | Self::Mdx)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum MarkupError {
    #[error("the text is over the limit of {} MiB", MAX_SOURCE_BYTES >> 20)]
    TooLong,
    #[error("the markup is nested beyond the limit of {MAX_NESTING} levels")]
    TooDeep,
}

#[derive(Debug, Default)]
pub struct Document {
    /// In the order in which they start. An image's description may lie inside a paragraph.
    pub blocks: Vec<Block>,
    /// The language tag that front matter or `<html lang>` declares.
    pub language: Option<String>,
    pub metadata: Metadata,
    pub suppressions: Suppressions,
    /// The offset of what looks like an ignore comment, but is none. No block is then plain.
    pub mistyped_comment: Option<usize>,
}

pub fn parse(source: &str, format: Format) -> Result<Document, MarkupError> {
    Ok(read(source, format)?.finish())
}

fn read(source: &str, format: Format) -> Result<Builder<'_>, MarkupError> {
    if source.len() > MAX_SOURCE_BYTES {
        return Err(MarkupError::TooLong);
    }
    let start = source.len() - source.trim_start_matches('\u{FEFF}').len();
    let mut builder = Builder::new(source, scan::holes(source, start, format));
    let body = match format {
        Format::Subtitles | Format::Paragraphs => start,
        _ => front_matter::read(&mut builder, start),
    };
    match format {
        Format::Markdown | Format::Pasted | Format::Mdx => {
            markdown::read(&mut builder, body, format)?
        }
        Format::Html => html::read(&mut builder, body),
        Format::Plain => plain::read(&mut builder, body),
        Format::Subtitles => subtitles::read(&mut builder, body),
        Format::Paragraphs => plain::read_paragraphs(&mut builder, body),
    }
    builder.end();
    Ok(builder)
}
