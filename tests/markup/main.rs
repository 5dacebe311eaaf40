//! Sources in, blocks and edited sources out.

mod dialects;
mod edits;
mod files;
mod formats;
mod ignore_comments;
mod invariants;
mod limits;
mod plainness;
mod properties;
mod structure;

use equa::markup::{Block, BlockKind, Format, parse};

fn blocks(source: &str, format: Format) -> Vec<Block> {
    parse(source, format).unwrap().blocks
}

/// Each block's text, after `# ` for a headline and `> ` for a quotation, with `□` for a mask.
fn outline(source: &str, format: Format) -> Vec<String> {
    let line = |block: &Block| {
        let mark = match block.kind {
            BlockKind::Headline => "# ",
            BlockKind::Quotation => "> ",
            BlockKind::Paragraph => "",
        };
        format!("{mark}{}", block.text.replace(equa::markup::MASK, "□"))
    };
    blocks(source, format).iter().map(line).collect()
}

/// Checks a source with either line end.
#[track_caller]
fn reads(format: Format, source: &str, expected: &[&str]) {
    for source in [source.to_owned(), source.replace('\n', "\r\n"), format!("\u{FEFF}{source}")] {
        assert_eq!(outline(&source, format), expected, "{source:?}");
        invariants::check(&source, format);
    }
}
