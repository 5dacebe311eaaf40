//! Finds the parts of a passive clause.

use std::ops::Range;

use super::join;
use super::subject::subject_before;
use crate::common::{Edit, Language};
use crate::grammar::Sentence;
use crate::lexicon::lists::List;
use crate::lexicon::verbs::{self, Tense, Verb};
use crate::model::{Pos, Role};

/// Adverbs and a short complement may stand between two coordinated participles.
const LONGEST_GAP: usize = 5;

pub struct Passive {
    /// Auxiliaries, adverbs and participles.
    pub group: Range<usize>,
    pub participles: Vec<(usize, Verb)>,
    /// `None` for a bare participle, as in a headline.
    pub tense: Option<Tense>,
    /// From the victim's first word up to the verb; `None` where she is left unsaid.
    pub subject: Option<Range<usize>>,
    /// Whether the clause only says who she is, inside a sentence about something else.
    pub only_identifies: bool,
    /// Whether the auxiliaries are of a kind that has no active counterpart here.
    pub(super) is_irregular: bool,
    language: Language,
}

impl Passive {
    /// The clause of the participle at `at`, with those that are coordinated with it.
    pub fn around(sentence: &Sentence, at: usize, language: Language) -> Option<Self> {
        let participles = coordinated(sentence, at)?;
        let (first, last) = (participles[0].0, participles[participles.len() - 1].0);
        let (start, auxiliaries) = auxiliaries_before(sentence, first, language);
        let tense = verbs::tense(&auxiliaries, language);
        let subject = subject_before(sentence, start, first);
        let clause = sentence.clause_before(start);
        let since_last_verb = clause.rev().take_while(|&at| !sentence.is_finite(at));
        let is_relative = subject.is_none()
            && since_last_verb.into_iter().any(|at| {
                sentence.words[at].is(List::Relative) && sentence.tokens[at].pos == Pos::Pron
            });
        // "Prima di essere uccisa dall'ex" is background to something else.
        let is_infinitive = auxiliaries.starts_with("esse");
        let only_identifies = is_relative
            || is_infinitive
            || (auxiliaries.is_empty()
                && !is_headline_participle(sentence, start..last + 1, subject.as_ref()));
        let is_irregular = tense.is_none() && !auxiliaries.is_empty();
        Some(Self {
            group: start..last + 1,
            participles,
            tense,
            subject,
            only_identifies,
            is_irregular,
            language,
        })
    }

    /// The active's auxiliaries or simple tense. A headline's participle becomes a present.
    pub(super) fn active_tense(&self, is_plural: bool) -> Option<&'static str> {
        match self.tense {
            Some(tense) if is_plural => tense.plural,
            Some(tense) => Some(tense.singular),
            None => (!is_plural).then_some(":present"),
        }
    }

    fn words_in_group<'a>(
        &self,
        sentence: &Sentence<'a>,
        is_wanted: impl Fn(usize) -> bool,
    ) -> String {
        let words = (self.group.start..self.participles[0].0).filter(|&at| is_wanted(at));
        join(words.map(|at| &*sentence.words[at].lower))
    }

    pub(super) fn negation(&self, sentence: &Sentence) -> String {
        self.words_in_group(sentence, |at| sentence.has_at(at, &["non", "not"]))
    }

    pub(super) fn adverbs(&self, sentence: &Sentence) -> String {
        let is_adverb =
            |at: usize| !verbs::is_passive_auxiliary(&sentence.words[at].lower, self.language);
        self.words_in_group(sentence, |at| is_adverb(at) && !sentence.has_at(at, &["non", "not"]))
    }

    /// The participles and the words between them, each verb in the form that `inflect` gives.
    pub(super) fn verbs(
        &self,
        sentence: &Sentence,
        inflect: impl Fn(usize, &Verb) -> String,
    ) -> String {
        let mut text = String::new();
        let mut copied = sentence.words[self.participles[0].0].range.start;
        for (at, verb) in self.participles.iter().map(|(at, verb)| (*at, verb)) {
            text =
                text + &sentence.prose[copied..sentence.words[at].range.start] + &inflect(at, verb);
            copied = sentence.words[at].range.end;
        }
        text
    }

    /// Deletes the verb after a subject that stays, with the comma that closed her apposition.
    pub(super) fn delete_group(&self, sentence: &Sentence, end: usize) -> Edit {
        let is_followed = sentence.words.get(end).is_some_and(|next| !next.is_punctuation());
        let comma = usize::from(sentence.has_at(self.group.start - 1, &[","]) && !is_followed);
        let range = sentence.words[self.group.start - 1 - comma].range.end
            ..sentence.words[end - 1].range.end;
        Edit { range, text: String::new() }
    }
}

/// "Picchiata e uccisa", "picchiata, legata e poi uccisa".
fn coordinated(sentence: &Sentence, at: usize) -> Option<Vec<(usize, Verb)>> {
    let verb = |at: usize| {
        let (word, token) = (sentence.words.get(at)?, &sentence.tokens[at]);
        let is_tagged = token.role == Role::Trigger
            && token.pos == Pos::Verb
            && !word.is(List::DeathParticiple);
        Some((
            at,
            verbs::violent_participle(&word.lower)
                .or_else(|| verbs::regular_participle(&word.lower).filter(|_| is_tagged))?,
        ))
    };
    let are_joined = |first: usize, second: usize| {
        let between = first + 1..second;
        let is_link = |at: usize| sentence.has_at(at, &[",", "e", "ed", "and"]);
        between.clone().any(is_link)
            && !between
                .clone()
                .any(|at| sentence.is_verb(at) || sentence.words[at].is(List::AgentPreposition))
            && (between.clone().all(|at| is_link(at) || sentence.tokens[at].pos == Pos::Adv)
                || (second - 2..second).any(|at| sentence.has_at(at, &["e", "ed", "and"])))
    };
    let mut found = vec![verb(at)?];
    while let Some(earlier) = (found[0].0.saturating_sub(LONGEST_GAP)..found[0].0)
        .rev()
        .find_map(verb)
        .filter(|(at, _)| are_joined(*at, found[0].0))
    {
        found.insert(0, earlier);
    }
    let mut last = at;
    while let Some(later) =
        (last + 1..=last + LONGEST_GAP).find_map(verb).filter(|(at, _)| are_joined(last, *at))
    {
        last = later.0;
        found.push(later);
    }
    Some(found)
}

/// Where the verb group begins, and its auxiliaries.
pub(super) fn auxiliaries_before(
    sentence: &Sentence,
    participle: usize,
    language: Language,
) -> (usize, String) {
    let is_auxiliary = |at: usize| {
        let word = &sentence.words[at];
        verbs::is_passive_auxiliary(&word.lower, language)
            || sentence.tokens[at].pos == Pos::Aux
            || word.is(List::Essere)
    };
    let is_adverb =
        |at: usize| sentence.tokens[at].pos == Pos::Adv || sentence.has_at(at, &["non", "not"]);
    let run = (0..participle).rev().take_while(|&at| is_auxiliary(at) || is_adverb(at));
    let start = run
        .filter(|&at| is_auxiliary(at) || sentence.has_at(at, &["non"]))
        .last()
        .unwrap_or(participle);
    (
        start,
        join(
            (start..participle).filter(|&at| is_auxiliary(at)).map(|at| &*sentence.words[at].lower),
        ),
    )
}

/// Whether a participle with no auxiliary is its clause's verb, as in "Donna uccisa dal marito".
fn is_headline_participle(
    sentence: &Sentence,
    group: Range<usize>,
    subject: Option<&Range<usize>>,
) -> bool {
    let tokens = sentence.tokens;
    let start = subject.map_or(group.start, |subject| subject.start);
    let stands_first = sentence.opens_clause(start) || sentence.has_at(start - 1, &[","]);
    let before = sentence.clause_before(start);
    let follows_her = before.clone().any(|at| {
        sentence.is_finite(at) || tokens[at].role == Role::Victim || sentence.is_name(at)
    });
    let is_definite =
        subject.is_some_and(|subject| sentence.has_at(subject.start, &["la", "l'", "le", "the"]));
    let stretch_end = (group.end..tokens.len())
        .find(|&at| {
            sentence.has_at(
                at,
                &[
                    ",", ":", ";", "«", "“", "\"", "che", "mentre", "dopo", "perché", "who",
                    "after", "while",
                ],
            )
        })
        .unwrap_or(tokens.len());
    let has_own_verb = (group.end..stretch_end).any(|at| sentence.is_finite(at));
    let is_set_off = subject
        .is_some_and(|subject| subject.clone().any(|at| sentence.has_at(at, &[","])))
        && (group.end..tokens.len())
            .any(|at| sentence.is_finite(at) && sentence.has_at(at - 1, &[","]));
    stands_first && !follows_her && !is_definite && !has_own_verb && !is_set_off
}
