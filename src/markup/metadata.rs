//! What a document says of itself.

use std::ops::Range;

use super::block::{Block, BlockKind};
use super::layout;
use super::sections::Role;
use super::syntax::Syntax;

/// A line of no more words than this, over a longer headline, is a kicker.
const LONGEST_KICKER: usize = 4;

#[derive(Debug, Default)]
pub struct Metadata {
    /// The index of the block that is its title.
    pub title: Option<usize>,
    /// The keys of front matter and of `<meta>`, each with its value or the first of its list;
    /// `time` for each `<time>`, and `script` for each block of JSON-LD.
    pub fields: Vec<(String, String)>,
}

/// `kickers` are the source ranges that front matter declares to be one.
pub fn title(blocks: &[(Block, Role)], kickers: &[Range<usize>]) -> Option<usize> {
    let rank = |(at, (block, role)): (usize, &(Block, Role))| {
        let rank = match (role, block.syntax) {
            _ if block.kind != BlockKind::Headline => return None,
            _ if kickers.iter().any(|kicker| kicker.contains(&block.source_start())) => {
                return None;
            }
            (_, Syntax::FrontMatter(_)) => return Some((0, at)),
            (Role::Heading(1), _) => return Some((1, at)),
            (Role::Heading(level), _) => level + 1,
            _ => 2,
        };
        let is_kicker = blocks.get(at + 1).is_some_and(|(next, role)| {
            let words = |block: &Block| block.text.split_whitespace().count();
            *role != Role::Aside
                && layout::is_headline(&next.text)
                && words(block) <= LONGEST_KICKER
                && words(block) < words(next)
        });
        Some((rank, at + usize::from(is_kicker)))
    };
    blocks.iter().enumerate().filter_map(rank).min().map(|(_, at)| at)
}
