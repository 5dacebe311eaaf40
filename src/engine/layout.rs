//! A document's blocks in their surroundings: the language of each, and whose voice it is.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::prose::Prose;
use crate::common::Language;
use crate::markup::{Block, BlockKind};
use crate::text::Style;
use crate::text::detection::Votes;

/// A quotation may run over this many paragraphs before its closing mark.
const LONGEST_QUOTATION: usize = 12;
/// This many questions, each a block of its own, make an interview.
const QUESTIONS_IN_INTERVIEW: usize = 2;

#[derive(Debug)]
pub struct Placed {
    pub block: Block,
    pub prose: Arc<Prose>,
    /// `None` for a language that equa does not read.
    pub language: Option<Language>,
    pub style: Style,
    /// Whether it is wholly somebody else's: a block quotation, an answer, a letter.
    pub is_speech: bool,
    /// Whether it could be, so that nothing in it is fixed unread.
    pub may_be_speech: bool,
}

/// Places `blocks`, reusing the prose of any that `previous` has with the same text.
pub fn place(
    blocks: Vec<Block>,
    declared: Option<Option<Language>>,
    previous: &[Placed],
) -> Vec<Placed> {
    let known: FxHashMap<&str, &Arc<Prose>> =
        previous.iter().map(|old| (&*old.block.text, &old.prose)).collect();
    let prose = |block: &Block| {
        known
            .get(&*block.text)
            .map_or_else(|| Arc::new(Prose::new(&block.text)), |&known| known.clone())
    };
    let prose: Vec<_> = blocks.iter().map(prose).collect();
    let votes = prose.iter().map(|prose| prose.votes).fold(Votes::default(), Votes::and);
    let surroundings = votes.language(Some(votes.leader()));
    let style = prose.iter().map(|prose| prose.style).fold(Style::default(), Style::or);
    let placed = blocks.into_iter().zip(prose).map(|(block, prose)| Placed {
        language: declared.unwrap_or_else(|| prose.votes.language(surroundings)),
        style: prose.style.or(style),
        is_speech: block.kind == BlockKind::Quotation,
        may_be_speech: prose.unpaired.opens || prose.unpaired.closes || prose.opens_with_speaker(),
        block,
        prose,
    });
    let mut placed: Vec<_> = placed.collect();
    for section in placed.chunk_by_mut(|a, b| a.block.section == b.block.section) {
        mark_long_quotations(section);
        mark_answers_and_letters(section);
    }
    placed
}

/// The paragraphs between an opening mark and its closing one are quoted. With no closing mark in
/// reach they may be, but one forgotten mark must not mute the article.
fn mark_long_quotations(section: &mut [Placed]) {
    for opening in 0..section.len() {
        if !section[opening].prose.unpaired.opens {
            continue;
        }
        let end = section.len().min(opening + 1 + LONGEST_QUOTATION);
        let following = &mut section[opening + 1..end];
        let closing = following.iter().position(|placed| placed.prose.unpaired.closes);
        for placed in following.iter_mut().take(closing.unwrap_or(LONGEST_QUOTATION)) {
            placed.is_speech |= closing.is_some();
            placed.may_be_speech = true;
        }
    }
}

fn mark_answers_and_letters(section: &mut [Placed]) {
    let is_body = |placed: &Placed| placed.block.kind != BlockKind::Headline;
    let questions = section.iter().filter(|placed| placed.prose.is_question()).count();
    let speakers = section
        .iter()
        .filter(|placed| is_body(placed) && placed.prose.opens_with_speaker())
        .count();
    let (mut follows_question, mut is_in_interview, mut is_in_letter) = (false, false, false);
    for placed in section {
        let is_question = placed.prose.is_question();
        is_in_letter |= placed.prose.opens_letter();
        let is_dialogue = speakers >= QUESTIONS_IN_INTERVIEW && placed.prose.opens_with_speaker();
        let is_answer = follows_question && !is_question && questions >= QUESTIONS_IN_INTERVIEW;
        placed.is_speech |= is_body(placed) && (is_in_letter || is_dialogue || is_answer);
        // An answer may run over several paragraphs, and a question may be set as a subheading.
        placed.may_be_speech |= follows_question || is_in_interview;
        is_in_interview |= is_answer;
        follows_question = is_question;
    }
}
