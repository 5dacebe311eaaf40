//! Reads a very long block as several, so that a keystroke costs one part of it.
//!
//! Where it is cut depends on the words at each cut, so an edit elsewhere leaves a part as it was.

use std::ops::Range;

use strum::IntoEnumIterator;
use xxhash_rust::xxh3::xxh3_64;

use crate::common::Language;
use crate::markup::Block;
use crate::text;

/// In bytes. A block of over 5,000 words is no paragraph, but a text that has lost its breaks.
const LONGEST_WHOLE: usize = 32 << 10;
const USUAL_SENTENCES: u64 = 24;
/// For a text that repeats itself, and may have no words that make a cut.
const MOST_SENTENCES: usize = 128;
/// How far the words beside a full stop may reach, in bytes.
const REACH: usize = 32;

pub fn of(blocks: Vec<Block>) -> Vec<Block> {
    let mut parts = Vec::with_capacity(blocks.len());
    for block in blocks {
        match block.text.len() > LONGEST_WHOLE {
            true => parts.extend(block.split(cuts(&block.text))),
            false => parts.push(block),
        }
    }
    parts
}

/// Some of the spaces between sentences.
fn cuts(prose: &str) -> impl Iterator<Item = usize> {
    let mut sentences = 0;
    let spaces = memchr::memmem::find_iter(prose.as_bytes(), ". ").map(|stop| stop + 1);
    spaces.filter(move |&space| {
        let near = prose.floor_char_boundary(space.saturating_sub(REACH))
            ..prose.floor_char_boundary(space + REACH);
        let is_chosen = xxh3_64(prose[near.clone()].as_bytes()).is_multiple_of(USUAL_SENTENCES);
        let is_cut =
            (is_chosen || sentences >= MOST_SENTENCES) && starts_sentence(prose, near, space + 1);
        sentences = if is_cut { 0 } else { sentences + 1 };
        is_cut
    })
}

fn starts_sentence(prose: &str, near: Range<usize>, at: usize) -> bool {
    Language::iter().all(|language| {
        let sentences = text::sentences(text::words_in(&prose[near.clone()], language));
        sentences.iter().any(|words| near.start + words[0].range.start == at)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::markup::{self, Format};

    fn parts(source: &str) -> Vec<Block> {
        of(markup::parse(source, Format::Markdown).unwrap().blocks)
    }

    fn long() -> String {
        let sentence =
            |n| format!("Più tardi l'avv. Neri cita [il caso **{n}**. È noto](x) &amp; va. ");
        (0..1000).map(sentence).collect()
    }

    #[test]
    fn parts_are_whole_sentences_with_their_markup_and_their_place() {
        let source = long();
        let (whole, parts) =
            (&markup::parse(&source, Format::Markdown).unwrap().blocks[0], parts(&source));
        assert!(parts.len() > 10);
        let mut start = 0;
        for part in &parts {
            assert!(
                part.text.starts_with("Più tardi") && whole.text[start..].starts_with(&part.text)
            );
            let at = part.text.find("il caso").unwrap();
            let edit =
                |at: usize| crate::common::Edit { range: at - 5..at + 2, text: "il cita".into() };
            assert_eq!(part.source_range(0..at), whole.source_range(start..start + at));
            assert_eq!(part.source_edits(&[edit(at)]), whole.source_edits(&[edit(start + at)]));
            start += part.text.len() + 1;
        }
        assert_eq!(start, whole.text.len() + 1);
    }

    #[test]
    fn an_edit_leaves_the_other_parts_as_they_were() {
        let (before, after) = (parts(&long()), parts(&long().replace("**500**", "X. Poi piove")));
        let is_new = |part: &&Block| before.iter().all(|old| old.text != part.text);
        assert!((1..=3).contains(&after.iter().filter(is_new).count()));
    }

    #[test]
    fn one_sentence_over_and_over_is_cut_too_and_an_article_is_not() {
        assert!(parts(&"Oggi piove. ".repeat(5000)).len() >= 5000 / (MOST_SENTENCES + 1));
        assert_eq!(parts(&long()[..LONGEST_WHOLE / 2]).len(), 1);
    }
}
