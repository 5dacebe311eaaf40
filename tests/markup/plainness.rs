//! Where a fix may be applied unread.

use equa::markup::Format::{self, Html, Markdown, Plain};

use crate::blocks;

const WORDS: &str = "il ministro Marta Neri";

/// Puts the words in the place of `@@`.
fn is_plain(format: Format, source: &str) -> bool {
    let blocks = blocks(&source.replace("@@", WORDS), format);
    let found = blocks.iter().find_map(|block| Some((block, block.text.find(WORDS)?)));
    let (block, at) = found.unwrap_or_else(|| panic!("{source:?} is not read"));
    block.is_plain(at..at + WORDS.len())
}

#[test]
fn prose_is_plain_through_emphasis_links_and_entities() {
    for (format, source) in [
        (Markdown, "Ieri\nparla @@, con `x`."),
        (Markdown, "Parla il *ministro* [Marta Neri](a.html)."),
        (Html, "<p>Parla il&#32;ministro <b>Marta Neri</b>."),
    ] {
        assert!(is_plain(format, source), "{source}");
    }
}

#[test]
fn two_lines_a_quotation_a_label_and_unknown_markup_are_not() {
    for (format, source) in [
        (Plain, "Parla il ministro\nMarta Neri, oggi."),
        (Markdown, "> Parla @@."),
        (Markdown, "Vedi [@@].\n\n[@@]: a.html"),
        (Markdown, "Vedi \\textquote{@@}."),
    ] {
        assert!(!is_plain(format, source), "{source}");
    }
}
