//! What a rule may know.

use std::ops::Range;

use super::{About, Candidate};
use crate::common::Rule;
use crate::judge::Sign;
use crate::lexicon::List;
use crate::model::Fact;
use crate::packs::phrases::Match;
use crate::packs::{self, Pack, Titles};
use crate::policy::Settings;
use crate::story::{Mention, Story, Violence};
use crate::syntax::Parse;

pub struct Context<'a> {
    pub sentence: Parse<'a>,
    pub mentions: &'a [Mention],
    pub phrases: &'a [Match],
    pub story: &'a Story<'a>,
    pub violence: Violence<'a>,
    pub position: &'a Position,
    pub settings: &'a Settings,
}

/// Where a sentence stands in its story.
#[derive(Debug, Clone, Default)]
pub struct Position {
    pub index: usize,
    /// The sentences of its block.
    pub block: Range<usize>,
    pub is_headline: bool,
    /// Whether it is the first sentence of the body, under no headline that names the attacker.
    pub is_opening: bool,
    /// Whether the whole block is somebody else's: a block quotation, an answer, a letter.
    pub is_speech: bool,
    /// Whether the block may hold speech that no marks enclose.
    pub may_be_speech: bool,
}

impl<'a> Context<'a> {
    pub(super) fn pack(&self) -> &'static dyn Pack {
        packs::of(self.sentence.words[0].language)
    }

    pub(super) fn titles(&self) -> Titles<'a> {
        Titles(&self.settings.titles)
    }

    /// A candidate with what the tagger gives its rule on its words.
    pub(super) fn tagged(&self, rule: Rule, words: Range<usize>) -> Candidate {
        let support = self.sentence.reading.support(rule, words.clone());
        Candidate::new(rule, words)
            .with(Sign::Tagger, support)
            .with(Sign::Headline, self.position.is_headline)
    }

    /// Adds what the sentence and the story say of violence.
    pub(super) fn in_its_story(&self, candidate: Candidate) -> Candidate {
        let facts = self.sentence.reading.facts;
        candidate
            .with(Sign::GenderBased, self.violence.is_gender_based())
            .with(Sign::OtherCauses, self.violence.share_of_other_causes())
            .with(Sign::OtherCause, facts.probability(Fact::OtherCause))
            .with(Sign::WomanHarmed, facts.probability(Fact::Woman))
    }

    /// The woman whom a mention names, if the story knows it to name one.
    pub(super) fn about(&self, mention: &Mention) -> Option<About> {
        let woman = self.story.people.woman(self.position.index, self.sentence.words, mention)?;
        Some(About { name: Some(mention.words.clone()), title: None, woman })
    }

    pub(super) fn mention_at(&self, word: usize) -> Option<&'a Mention> {
        self.mentions.iter().find(|mention| mention.words.contains(&word))
    }

    pub(super) fn is_near(&self, list: List) -> bool {
        self.story.is_near(self.position.index, list)
    }
}
