//! A document's blocks in their surroundings: the language of each, and whose voice it is.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::sentence::Prose;
use crate::common::Language;
use crate::markup::{Block, BlockKind};
use crate::text::detection::Votes;
use crate::text::{self, Style, Word};

/// A quotation may run over this many paragraphs before its closing mark.
const LONGEST_QUOTATION: usize = 12;
/// This many questions, each a block of its own, make an interview.
const QUESTIONS_IN_INTERVIEW: usize = 2;

/// A block in its document.
#[derive(Debug)]
pub struct Paragraph {
    pub block: Block,
    pub prose: Arc<Prose>,
    /// Whether it is in a language that equa reads.
    pub is_readable: bool,
    pub style: Style,
    /// Whether it is wholly somebody else's: a block quotation, an answer, a letter.
    pub is_speech: bool,
    /// Whether it could be, so that nothing in it is fixed unread.
    pub may_be_speech: bool,
}

/// A block's words: cut afresh, or those of a block that had the same text.
enum Cut<'a> {
    Fresh(Vec<Word>),
    Known(&'a Arc<Prose>),
}

/// The document's blocks, with the prose of any that `previous` has with the same text.
pub fn paragraphs(
    document: Vec<Block>,
    declared: Option<&str>,
    set: Option<Language>,
    previous: &[Paragraph],
) -> Vec<Paragraph> {
    let known: FxHashMap<&str, &Arc<Prose>> =
        previous.iter().map(|old| (&*old.block.text, &old.prose)).collect();
    let cut = |block: &Block| match known.get(&*block.text) {
        Some(prose) => (prose.votes, Cut::Known(prose)),
        None => {
            let words = text::words(&block.text);
            (Votes::count(&words), Cut::Fresh(words))
        }
    };
    let cuts: Vec<_> = document.iter().map(cut).collect();
    let votes = cuts.iter().map(|(votes, _)| *votes).fold(Votes::default(), Votes::and);
    // Templates declare a language whatever is written in them, so the text's own words count for more.
    let surroundings = votes.language(declared.map_or(Some(votes.leader()), Language::from_tag));
    let paragraph = |(block, (votes, cut)): (Block, (Votes, Cut))| {
        let language = match block.language.as_deref().filter(|&own| Some(own) != declared) {
            Some(own) => Language::from_tag(own),
            None if set.is_some() => set.filter(|_| !votes.is_foreign()),
            None => votes.language(surroundings),
        };
        let cut_as = language.unwrap_or_default();
        let prose = match cut {
            Cut::Known(prose) if prose.language == cut_as => prose.clone(),
            Cut::Known(_) => Arc::new(Prose::new(&block.text, text::words(&block.text), cut_as)),
            Cut::Fresh(words) => Arc::new(Prose::new(&block.text, words, cut_as)),
        };
        Paragraph {
            is_readable: language.is_some(),
            style: prose.style,
            is_speech: block.kind == BlockKind::Quotation,
            may_be_speech: prose.unpaired.opens
                || prose.unpaired.closes
                || prose.opens_with_speaker(),
            block,
            prose,
        }
    };
    let mut paragraphs: Vec<_> = document.into_iter().zip(cuts).map(paragraph).collect();
    let style =
        paragraphs.iter().map(|paragraph| paragraph.style).fold(Style::default(), Style::or);
    paragraphs.iter_mut().for_each(|paragraph| paragraph.style = paragraph.style.or(style));
    for section in paragraphs.chunk_by_mut(|a, b| a.block.section == b.block.section) {
        mark_long_quotations(section);
        mark_answers_and_letters(section);
    }
    paragraphs
}

/// The paragraphs between an opening mark and its closing one are quoted. With no closing mark in
/// reach they may be, but one forgotten mark must not mute the article.
fn mark_long_quotations(section: &mut [Paragraph]) {
    for opening in 0..section.len() {
        if !section[opening].prose.unpaired.opens {
            continue;
        }
        let end = section.len().min(opening + 1 + LONGEST_QUOTATION);
        let following = &mut section[opening + 1..end];
        let closing = following.iter().position(|paragraph| paragraph.prose.unpaired.closes);
        for paragraph in following.iter_mut().take(closing.unwrap_or(LONGEST_QUOTATION)) {
            paragraph.is_speech |= closing.is_some();
            paragraph.may_be_speech = true;
        }
    }
}

fn mark_answers_and_letters(section: &mut [Paragraph]) {
    let is_body = |paragraph: &Paragraph| paragraph.block.kind != BlockKind::Headline;
    let questions = section.iter().filter(|paragraph| paragraph.prose.is_question()).count();
    let speakers = section
        .iter()
        .filter(|paragraph| is_body(paragraph) && paragraph.prose.opens_with_speaker())
        .count();
    let (mut follows_question, mut is_in_interview, mut is_in_letter) = (false, false, false);
    for paragraph in section {
        let is_question = paragraph.prose.is_question();
        is_in_letter |= paragraph.prose.opens_letter();
        let is_dialogue =
            speakers >= QUESTIONS_IN_INTERVIEW && paragraph.prose.opens_with_speaker();
        let is_answer = follows_question && !is_question && questions >= QUESTIONS_IN_INTERVIEW;
        paragraph.is_speech |= is_body(paragraph) && (is_in_letter || is_dialogue || is_answer);
        // An answer may run over several paragraphs, and a question may be set as a subheading.
        paragraph.may_be_speech |= follows_question || is_in_interview;
        is_in_interview |= is_answer;
        follows_question = is_question;
    }
}
