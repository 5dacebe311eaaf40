//! What holds for every source, however broken. The fuzz targets check the same.

use equa::common::{Edit, apply};
use equa::markup::{Block, Format, MASK, ignore_comment, parse};

pub const FORMATS: [Format; 7] = [
    Format::Pasted,
    Format::Markdown,
    Format::Mdx,
    Format::Html,
    Format::Plain,
    Format::Subtitles,
    Format::Paragraphs,
];

pub fn check(source: &str, format: Format) {
    let Ok(document) = parse(source, format) else { return };
    assert!(document.blocks.is_sorted_by_key(|block| block.section), "{format:?} {source:?}");
    for block in &document.blocks {
        check_map(source, format, block);
    }
    if let Some(block) = document.blocks.last() {
        let offset = block.source_range(0..block.text.len()).start;
        document.suppressions.silences("rule", offset);
        if let Some(edit) = ignore_comment(source, format, offset, "rule") {
            assert!(edit.range.is_empty() && source.is_char_boundary(edit.range.start));
        }
    }
}

fn check_map(source: &str, format: Format, block: &Block) {
    let context = || format!("{format:?} {source:?} {block:?}");
    assert!(!block.text.contains(['\n', '\r']), "{}", context());
    assert_eq!(block.text, block.text.trim_ascii(), "{}", context());
    let mut previous = 0..0;
    for (at, c) in block.text.char_indices() {
        let range = at..at + c.len_utf8();
        let mapped = block.source_range(range.clone());
        let typed = source.get(mapped.clone()).unwrap_or_else(|| panic!("{}", context()));
        assert!(mapped.start >= previous.end || mapped == previous, "{}", context());
        if typed.chars().eq([c]) {
            assert_eq!(block.text_offset(mapped.start), Some(at), "{}", context());
        } else {
            let is_encoded = typed.starts_with(['&', '\\', '\'', '<', '\0']);
            assert!(is_encoded || c == ' ' || c == MASK, "{c:?} in {}", context());
        }
        for range in [range, at..at, 0..at] {
            let edits =
                block.source_edits(&[Edit { range, text: "a b".into() }]).unwrap_or_default();
            // This panics on edits that overlap or that split a character.
            apply(source, &edits);
            assert!(edits.windows(2).all(|pair| pair[0].range.end < pair[1].range.start));
        }
        previous = mapped;
    }
}
