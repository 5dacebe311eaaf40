//! An article's sentences, and which of them only say again what its headline or standfirst says.

use std::ops::Range;

use super::quantity::Part;
use super::similarity::Pairs;
use crate::engine::Analysis;
use crate::markup::{Block, BlockKind};
use crate::text::{self, Word};

/// Titles, descriptions and the standfirst lie within this many sentences of the start.
const OPENING: usize = 12;

pub struct Sentence<'a> {
    block: &'a Block,
    pub words: &'a [Word],
    source: Range<usize>,
    /// The index of the first sentence that says the same, which may be this one.
    pub original: usize,
    pub is_repeat: bool,
    /// A sentence that is also a headline counts as one.
    pub part: Part,
}

/// In source order.
pub struct Sentences<'a>(pub Vec<Sentence<'a>>);

impl<'a> Sentences<'a> {
    pub fn of(analysis: &'a Analysis) -> Self {
        let sentence = |(block, words): (&'a Block, &'a [Word])| Sentence {
            block,
            words,
            source: block.source_range(text::bytes(words)),
            original: 0,
            is_repeat: false,
            part: if block.kind == BlockKind::Headline { Part::Headlines } else { Part::Bodies },
        };
        let mut all: Vec<_> = analysis.words_by_sentence().map(sentence).collect();
        all.sort_by_key(|sentence| sentence.source.start);

        let mut opening: Vec<(usize, Pairs)> = Vec::new();
        for at in 0..all.len() {
            let pairs = Pairs::of(all[at].words);
            let repeated = opening.iter().find(|(first, theirs)| {
                !std::ptr::eq(all[*first].block, all[at].block) && pairs.is_like(theirs)
            });
            let original = repeated.map_or(at, |(first, _)| *first);
            (all[at].original, all[at].is_repeat) = (original, original != at);
            if all[at].part == Part::Headlines {
                all[original].part = Part::Headlines;
            }
            if original == at && at < OPENING {
                opening.push((at, pairs));
            }
        }
        Self(all)
    }

    /// The index of the innermost sentence at a source offset: a caption may lie inside another.
    pub fn at(&self, offset: usize) -> Option<usize> {
        let after = self.0.partition_point(|sentence| sentence.source.start <= offset);
        self.0[..after].iter().rposition(|sentence| offset < sentence.source.end)
    }

    pub fn original_of(&self, at: usize) -> &Sentence<'a> {
        &self.0[self.0[at].original]
    }

    pub fn originals(&self) -> impl Iterator<Item = &Sentence<'a>> {
        self.0.iter().filter(|sentence| !sentence.is_repeat)
    }
}
