//! The rules: pure functions from a read sentence, its story and the settings to alerts.

mod article_surname;
mod bearer;
mod context;
mod feminine_titles;
mod first_name_only;
mod framing;
mod hidden_agent;
mod intent;
mod passive_violence;
mod placeholder;
mod tagged;
mod wording;

use std::ops::Range;

pub(crate) use context::Context;
pub(crate) use placeholder::unfilled_placeholders;

use crate::common::{Edit, Rule, Safety, Severity};
use crate::grammar::Titles;
use crate::lexicon::lists::List;
use crate::lexicon::phrases::{Match, Standing};
use crate::lexicon::{names, nouns};
use crate::settings::Gender;
use crate::story::{Mention, People, Woman};
use crate::text::Word;

/// A finding inside one sentence, before it has a message or a place in the source.
#[derive(Debug, Clone)]
pub(crate) struct Alert {
    pub rule: Rule,
    pub words: Range<usize>,
    /// Best first, each in bytes of the prose.
    pub fixes: Vec<Vec<Edit>>,
    /// Of the first fix. The others are always the writer's choice.
    pub safety: Safety,
    /// Wording that only the strict profile objects to.
    pub is_strict_only: bool,
    /// The strongest that it may be shown as.
    pub ceiling: Severity,
    /// The id of a sentence to add to the message.
    pub note: Option<String>,
    pub about: Option<About>,
}

/// The named woman whom an alert concerns.
#[derive(Debug, Clone)]
pub(crate) struct About {
    pub name: Range<usize>,
    pub title: Option<usize>,
    pub woman: Woman,
}

impl Alert {
    fn new(rule: Rule, words: Range<usize>) -> Self {
        Self {
            rule,
            words,
            fixes: Vec::new(),
            safety: Safety::Suggested,
            is_strict_only: false,
            ceiling: Severity::Error,
            note: None,
            about: None,
        }
    }

    fn safe_if(self, is_safe: bool) -> Self {
        Self { safety: if is_safe { Safety::Safe } else { Safety::Suggested }, ..self }
    }

    fn with_fixes(self, fixes: impl IntoIterator<Item = Vec<Edit>>) -> Self {
        Self { fixes: fixes.into_iter().filter(|edits| !edits.is_empty()).collect(), ..self }
    }
}

/// Most specific first, since one span gets one finding.
const DETECTORS: [fn(&Context) -> Vec<Alert>; 8] = [
    feminine_titles::detect,
    article_surname::detect,
    framing::detect,
    passive_violence::detect,
    hidden_agent::detect,
    first_name_only::detect,
    wording::detect,
    intent::detect,
];

/// The alerts of a sentence that the settings ask for.
pub(crate) fn detect(context: &Context) -> Vec<Alert> {
    let mut kept: Vec<Alert> = Vec::new();
    for alert in DETECTORS.iter().flat_map(|detect| detect(context)) {
        let overlaps = |other: &Alert| {
            other.words.start < alert.words.end && alert.words.start < other.words.end
        };
        if context.is_wanted(&alert) && !context.is_mentioned(&alert) && !kept.iter().any(overlaps)
        {
            kept.push(context.respecting_quotation(alert));
        }
    }
    kept
}

/// Whether the lexicons alone give a reason to read a sentence, whatever the filter says.
pub(crate) fn has_listed_wording(words: &[Word], phrases: &[Match]) -> bool {
    let is_womans = |word: &Word| {
        nouns::masculine_of(&word.lower).is_some()
            || word.is_any(&["she"])
            || word.is_capitalised()
                && names::first_name(&word.lower)
                    .is_some_and(|name| name.gender == Some(Gender::Woman))
    };
    let is_reason = |found: &Match| match found.phrase.standing {
        Standing::Sure | Standing::Likely => true,
        Standing::OfWoman => {
            words.iter().any(is_womans)
                || words
                    .get(found.words.end)
                    .is_some_and(|next| nouns::title(&next.lower).is_some())
        }
        Standing::Tagged | Standing::Strict | Standing::Never => false,
    };
    phrases.iter().any(is_reason)
        || (0..words.len()).any(|at| {
            feminine_titles::is_plain_from_words(words, at)
                || article_surname::looks_like_one(words, at)
        })
}

/// Whether the story gives a reason: a woman's name stands by an article or a masculine title, or alone.
pub(crate) fn is_admitted_by_story(
    words: &[Word],
    sentence: usize,
    mentions: &[Mention],
    people: &People,
    titles: Titles,
) -> bool {
    let has_bare_title = |pair: &[Word]| {
        (pair[0].is(List::MasculineArticle) || pair[0].is_elided())
            && people.only_holder(&pair[1]).is_some()
    };
    words.windows(2).any(has_bare_title)
        || mentions.iter().any(|mention| {
            let start = mention.words.start;
            let follows_article = start > 0 && words[start - 1].is(List::FeminineArticle);
            let is_first_name =
                mention.words.len() == 1 && people.surname_of(&words[start]).is_some();
            is_first_name
                || (follows_article && names::public_woman(&mention.surname).is_some())
                || people.woman(sentence, words, mention).is_some()
                    && (follows_article
                        || feminine_titles::has_masculine_title(words, mention, titles))
        })
}
