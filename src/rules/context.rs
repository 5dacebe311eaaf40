//! What a rule may know, and the exceptions that hold for every rule.

use std::ops::Range;

use super::{About, Alert, Rule};
use crate::common::{Language, Safety, Severity};
use crate::grammar::{Sentence, Titles};
use crate::lexicon::lists::List;
use crate::lexicon::phrases::{Match, Standing};
use crate::model::Reading;
use crate::settings::{Profile, Settings};
use crate::story::{Mention, Story, Violence};
use crate::text;

/// A word that talks about wording, as "termine" does, stands this close to it.
const MENTION_REACH: usize = 3;

pub struct Context<'a> {
    pub sentence: Sentence<'a>,
    pub reading: &'a Reading,
    pub mentions: &'a [Mention],
    pub phrases: &'a [Match],
    pub language: Language,
    pub story: &'a Story<'a>,
    /// The sentence's place in the story.
    pub position: usize,
    pub is_headline: bool,
    /// Whether it is the first sentence of the body, under no headline that names the attacker.
    pub is_opening: bool,
    /// The sentences of its block, by their place in the story.
    pub block: Range<usize>,
    /// Whether the whole block is somebody else's: a block quotation, an answer, a letter.
    pub is_speech: bool,
    /// Whether the block may hold speech that no marks enclose.
    pub may_be_speech: bool,
    pub settings: &'a Settings,
}

impl Context<'_> {
    pub(super) fn titles(&self) -> Titles<'_> {
        Titles(&self.settings.titles)
    }

    pub(super) fn violence(&self) -> Violence<'_> {
        self.story.violence_near(self.position)
    }

    /// The probability that the tagger gives a rule anywhere in `words`.
    pub(super) fn support(&self, rule: Rule, words: Range<usize>) -> f32 {
        let markers = self.sentence.tokens[words].iter().map(|token| token.marker);
        markers
            .filter(|marker| marker.value == rule.id())
            .map(|marker| marker.probability)
            .fold(0.0, f32::max)
    }

    /// The woman whom a mention names, if the story knows it to name one.
    pub(super) fn about(&self, mention: &Mention) -> Option<About> {
        let woman = self.story.people.woman(self.position, self.sentence.words, mention)?;
        Some(About { name: mention.words.clone(), title: None, woman })
    }

    pub(super) fn is_wanted(&self, alert: &Alert) -> bool {
        let is_excepted = |found: &Match| {
            found.phrase.standing == Standing::Never
                && found.phrase.rule_id == alert.rule.id()
                && found.words.start < alert.words.end
                && alert.words.start < found.words.end
        };
        self.settings.severity(alert.rule).is_some()
            && (!alert.is_strict_only || self.settings.profile == Profile::Strict)
            && !self.phrases.iter().any(is_excepted)
            && !self.settings.allowed.iter().any(|phrase| self.lies_in(phrase, &alert.words))
    }

    /// Whether an allowed phrase holds the flagged words, or all of them but their article.
    fn lies_in(&self, phrase: &str, flagged: &Range<usize>) -> bool {
        let phrase = text::words(phrase);
        let has_article =
            flagged.len() > 1 && self.sentence.words[flagged.start].is_function_word();
        let mut places = self.sentence.words.windows(phrase.len().max(1)).enumerate();
        places.any(|(start, words)| {
            start <= flagged.start + usize::from(has_article)
                && flagged.end <= start + phrase.len()
                && words.iter().zip(&phrase).all(|(a, b)| a.lower == b.lower)
        })
    }

    /// Whether the wording is talked about, or denied, rather than used.
    pub(super) fn is_mentioned(&self, alert: &Alert) -> bool {
        let Sentence { words, .. } = self.sentence;
        let flagged = &alert.words;
        let before = flagged.start.saturating_sub(MENTION_REACH)..flagged.start;
        let is_quoted = |at: usize| words.get(at).is_some_and(|word| word.is_quoted);
        let quoted_before = (0..flagged.start).rev().take_while(|&at| is_quoted(at)).count();
        let is_quoted_alone =
            is_quoted(flagged.start) && quoted_before <= 1 && !is_quoted(flagged.end);
        // "Le parole della Neri" are hers.
        let is_complement = words[flagged.start].is(List::FusedPreposition);
        let is_named_as_wording = !is_complement
            && before.clone().any(|at| {
                words[at].is(List::Mention)
                    && (is_quoted_alone
                        || at + 1 == flagged.start
                        || at + 2 == flagged.start && words[at].lower.starts_with("chiam"))
            });
        let is_denied = matches!(alert.rule, Rule::ExcusingCause | Rule::Euphemism)
            && self
                .sentence
                .clause_before(flagged.start)
                .rev()
                .take(MENTION_REACH + 2)
                .any(|at| words[at].is(List::Negation));
        is_named_as_wording
            || is_denied
            || (is_quoted_alone
                && !alert.rule.is_about_violence()
                && alert.rule != Rule::SexistTrope)
    }

    /// A quotation may not be altered. One that the desk chose for a headline is still its own framing.
    pub(super) fn respecting_quotation(&self, mut alert: Alert) -> Alert {
        let words = self.sentence.words;
        let is_quoted = self.is_speech
            || words[alert.words.clone()]
                .iter()
                .filter(|word| !word.is_punctuation())
                .all(|word| word.is_quoted)
            || words[alert.words.start].is_quoted;
        if is_quoted {
            alert.fixes.clear();
            alert.note = Some("note-quoted".to_owned());
            if !(self.is_headline && alert.rule.is_about_violence()) {
                alert.ceiling = Severity::Hint;
            }
        }
        let is_altered = |word: &text::Word, edits: &[crate::common::Edit]| {
            edits
                .iter()
                .any(|edit| edit.range.start < word.range.end && word.range.start < edit.range.end)
        };
        alert
            .fixes
            .retain(|edits| !words.iter().any(|word| word.is_quoted && is_altered(word, edits)));
        let follows_speaker = words[..alert.words.start].iter().any(|word| word.is_any(&[":"]));
        if self.may_be_speech || follows_speaker || words[0].is_shouted {
            alert.safety = Safety::Suggested;
        }
        alert
    }
}
