//! The reasons to read a sentence that the filter has let go.

use super::{passive_violence, titles};
use crate::common::{Gender, Rule};
use crate::lexicon::{List, NounForm, names};
use crate::packs::phrases::{Match, Standing};
use crate::packs::{self, Titles};
use crate::story::{Cue, Mention, Story};
use crate::text::Word;

/// A title and its name are seldom further apart.
const REACH: usize = 16;

/// For the first pass, whatever the story is.
pub fn is_admitted_by_words(
    words: &[Word],
    mentions: &[Mention],
    phrases: &[Match],
    cue: Cue,
) -> bool {
    let has_woman = || {
        let mut first_names = mentions.iter().filter_map(|mention| mention.first_name);
        words.iter().any(|word| word.is_feminine_title() || word.is(List::She))
            || first_names.any(|name| name.gender == Some(Gender::Woman))
    };
    let is_reason = |found: &Match| match found.phrase.standing {
        Standing::Sure => true,
        Standing::Likely => {
            found.phrase.rule != Rule::HiddenAgent && !found.phrase.rule.is_strict()
        }
        Standing::OfWoman => has_woman(),
        Standing::Tagged | Standing::Strict | Standing::Never => false,
    };
    let pack = packs::of(words[0].language);
    matches!(cue, Cue::PartnerSuspected | Cue::PartnerAttacked)
        || phrases.iter().any(is_reason)
        || passive_violence::may_be_in(words)
        || (0..words.len()).any(|at| {
            pack.without_suffix(&words[at]).is_some() || titles::has_feminine_beside(words, at)
        })
}

pub fn has_framing(phrases: &[Match]) -> bool {
    let frames = |rule: Rule| rule.is_about_violence() && rule != Rule::HiddenAgent;
    phrases
        .iter()
        .any(|found| frames(found.phrase.rule) && found.phrase.standing != Standing::Never)
}

/// For the second pass: a woman's name by an article or a title, her first name alone, or her office.
pub fn is_admitted_by_story(
    story: &Story,
    position: usize,
    phrases: &[Match],
    titles: Titles,
    may_frame: bool,
) -> bool {
    let crate::story::Told { words, mentions, .. } = story.around(position, 0, 0)[0];
    // An article or an ending shows most titles to be feminine already.
    let may_be_masculine = |at: usize| {
        titles::title_at(words, at, titles).is_some_and(|title| match title.form {
            NounForm::Either => words[at.saturating_sub(3)..at]
                .iter()
                .any(|word| word.is(List::MasculineArticle) || word.is_elided()),
            form => form == NounForm::Masculine,
        })
    };
    let is_hers_unnamed = |at: usize| {
        words[at.saturating_sub(2)..at].iter().any(|word| word.is(List::Article))
            && titles
                .get(&words[at])
                .is_some_and(|title| story.holder(title.office, position).is_some())
            && may_be_masculine(at)
    };
    let is_reason = |mention: &Mention| {
        let start = mention.words.start;
        let follows_article = start > 0 && words[start - 1].is(List::FeminineArticle);
        let near = start.saturating_sub(REACH)..words.len().min(mention.words.end + REACH);
        let is_woman = story.people.woman(position, words, mention).is_some();
        mention.is_first_name_alone() && story.people.surname_of(&words[start]).is_some()
            || follows_article && (is_woman || names::public_woman(&mention.surname).is_some())
            || is_woman
                && near
                    .into_iter()
                    .any(|at| may_be_masculine(at) || titles::may_be_half_changed(words, at))
    };
    mentions.iter().any(is_reason)
        || story.may_expose(position)
        || story.has_woman_in_office() && (1..words.len()).any(is_hers_unnamed)
        || (has_framing(phrases) || may_frame) && story.violence_near(position).is_worth_reading()
}
