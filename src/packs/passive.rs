//! A passive of violence: its verbs, its tense and its subject.

use std::ops::Range;

use super::subject::Subject;
use crate::lexicon::{List, Tense, TenseKind, Verb, Verbs};
use crate::model::{Pos, Relation};
use crate::rewrite::Piece;
use crate::syntax::Parse;

/// In a headline, no more words than this stand before her.
const LONGEST_DATELINE: usize = 5;

#[derive(Debug, Clone)]
pub struct Passive {
    /// The auxiliaries, adverbs and participles: "è stata poi picchiata e minacciata".
    pub group: Range<usize>,
    /// The first participle, which the clause hangs on.
    pub verb: usize,
    /// Each participle, with its verb where the lexicon has it.
    participles: Vec<(usize, Option<Verb>)>,
    /// `None` for a bare participle, or for auxiliaries that no table has.
    pub tense: Option<Tense>,
    pub has_auxiliary: bool,
    /// Whether its auxiliaries and its subject are an earlier participle's: "è stata seguita in garage e colpita".
    pub is_joined: bool,
    pub subject: Subject,
}

fn is_auxiliary(sentence: &Parse, at: usize) -> bool {
    sentence.is(at, List::PassiveAuxiliary)
}

fn is_adverb(sentence: &Parse, at: usize) -> bool {
    sentence.is_pos(at, &[Pos::Adv]) || sentence.is_in(at, &[List::Negation, List::Manner])
}

/// Where the auxiliaries and adverbs before a participle begin, and the auxiliaries alone.
pub(super) fn auxiliaries_before(sentence: &Parse, participle: usize) -> (usize, String) {
    let run = (0..participle)
        .rev()
        .take_while(|&at| is_auxiliary(sentence, at) || is_adverb(sentence, at));
    let begins = |&at: &usize| is_auxiliary(sentence, at) || sentence.is(at, List::Negation);
    let start = run.filter(begins).last().unwrap_or(participle);
    let auxiliaries = (start..participle).filter(|&at| is_auxiliary(sentence, at));
    (start, Vec::from_iter(auxiliaries.map(|at| &*sentence.words[at].lower)).join(" "))
}

impl Passive {
    /// The passive whose first participle is at `verb`, if that is no active's.
    pub fn at(sentence: &Parse, verb: usize) -> Option<Self> {
        let language = sentence.words[verb].language;
        let listed = |at: usize| super::of(language).violent_verb(sentence.words.get(at)?);
        let is_participle =
            |at: usize| listed(at).is_some() || sentence.is_verb(at) && sentence.is_participle(at);
        let (start, own) = auxiliaries_before(sentence, verb);
        let first = sentence.head(verb);
        let shared =
            (own.is_empty() && sentence.is_a(verb, Relation::Conjunct) && is_participle(first))
                .then(|| auxiliaries_before(sentence, first).1)
                .filter(|shared| !shared.is_empty());
        let (is_joined, auxiliaries) = (shared.is_some(), shared.unwrap_or(own));
        let tense = Verbs::of(language).tense(&auxiliaries);
        let is_active = tense.is_none()
            && sentence.has(start.saturating_sub(1)..verb, List::Have)
            && !sentence.has(start..verb, List::Be);
        if !is_participle(verb) || is_auxiliary(sentence, verb) || is_active {
            return None;
        }
        let mut participles = vec![(verb, listed(verb))];
        let is_joint = |at: usize| {
            sentence.is_comma(at) || sentence.is(at, List::And) || is_adverb(sentence, at)
        };
        while let Some(&(last, _)) = participles.last()
            && let Some(next) = (last + 1..sentence.len()).find(|&at| !is_joint(at))
            && next > last + 1
            && is_participle(next)
        {
            participles.push((next, listed(next)));
        }
        // "Woman sexually assaulted".
        let has_adverb = start == verb
            && verb > 1
            && sentence.is_pos(verb - 1, &[Pos::Adv])
            && sentence.head(verb - 1) == verb;
        let start = start - usize::from(has_adverb);
        let group = start..participles[participles.len() - 1].0 + 1;
        let subject = Subject::of(sentence, verb, start);
        Some(Self {
            group,
            verb,
            participles,
            tense,
            has_auxiliary: !auxiliaries.is_empty(),
            is_joined,
            subject,
        })
    }

    pub fn has_listed_verb(&self) -> bool {
        self.participles.iter().any(|(_, verb)| verb.is_some())
    }

    /// "La donna che è stata uccisa", "the woman who was killed".
    pub fn is_relative(&self, sentence: &Parse) -> bool {
        let verb = if self.is_joined { sentence.head(self.verb) } else { self.verb };
        sentence.subject_of(verb).is_some_and(|subject| sentence.is(subject, List::Relative))
    }

    /// Whether a word is a verb that has her for its subject too. In "Uccisa dall'ex, parla il padre" it has not.
    pub fn shares_her_with(&self, sentence: &Parse, verb: usize) -> bool {
        sentence.is_verb(verb)
            && sentence.subject_of(verb).is_none_or(|subject| subject < self.verb)
    }

    /// Whether it is a bare participle that a sentence with no finite verb rests on, as in a headline.
    pub fn is_telegraphic(&self, sentence: &Parse) -> bool {
        let clause = (0..=self.verb).rfind(|&at| sentence.opens_clause(at)).unwrap_or(0);
        let start = self.subject.words().map_or(self.group.start, |words| words.start);
        let has_verb_before = (clause..self.verb).any(|at| sentence.is_verb(at));
        let has_verb_above =
            sentence.ancestors(self.verb).skip(1).any(|at| self.shares_her_with(sentence, at));
        let comes_first =
            start.saturating_sub(clause) <= LONGEST_DATELINE && self.subject != Subject::Unclear;
        !self.has_auxiliary && !has_verb_before && !has_verb_above && comes_first
    }

    /// The group, with a comma before it that closes no apposition: "Giulia, uccisa dal marito".
    pub(super) fn group_and_comma(&self, sentence: &Parse) -> Range<usize> {
        let commas = self.subject.words().into_iter().flatten().filter(|&at| sentence.is_comma(at));
        let is_stray = commas.eq([self.group.start.wrapping_sub(1)]);
        self.group.start - usize::from(is_stray)..self.group.end
    }

    /// The words that depend on any of its participles.
    pub(super) fn dependents(&self, sentence: &Parse) -> Vec<usize> {
        let all = self.participles.iter().flat_map(|&(at, _)| sentence.children(at));
        all.filter(|at| !self.group.contains(at)).collect()
    }

    /// The group without its auxiliaries, each participle in the form that `form` picks.
    pub(super) fn verbs(
        &self,
        sentence: &Parse,
        form: impl Fn(Verb) -> Option<&'static str>,
    ) -> Option<Vec<Piece>> {
        let piece = |at: usize| match self.participles.iter().find(|(place, _)| *place == at) {
            Some((_, verb)) => Some(Piece::Form(at, form((*verb)?)?.to_owned())),
            None => Some(Piece::Moved(at)),
        };
        self.group.clone().filter(|&at| !is_auxiliary(sentence, at)).map(piece).collect()
    }

    /// The group in the active and in `tense`, with a `clitic` for her after any negation.
    pub(super) fn active(
        &self,
        sentence: &Parse,
        tense: Tense,
        is_plural: bool,
        clitic: &str,
    ) -> Option<Vec<Piece>> {
        let mut verbs = self.verbs(sentence, |verb| verb.form(tense.kind))?;
        let auxiliaries = if is_plural { tense.plural? } else { tense.singular };
        let negations = usize::from(sentence.is(self.group.start, List::Negation));
        // A simple tense has no auxiliary for an adverb to follow.
        let is_simple = !matches!(tense.kind, TenseKind::Compound | TenseKind::Infinitive);
        if is_simple && sentence.has(self.group.start + negations..self.group.end, List::Negation) {
            return None;
        }
        verbs.splice(negations..negations, Piece::grammar(&format!("{clitic} {auxiliaries}")));
        Some(verbs)
    }
}
