//! Finds the parts of a passive clause.

use std::ops::Range;

use super::join;
use crate::finding::Edit;
use crate::grammar::Sentence;
use crate::language::Language;
use crate::lexicon::lists::List;
use crate::lexicon::verbs::{self, Tense, Verb};
use crate::model::{Number, Pos, Relation, Role, VerbForm};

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
    is_irregular: bool,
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

    /// Whether the rest of the sentence, which goes on at `rest`, means the same with him as subject.
    /// It does not where "perché voleva lasciarlo" would then be said of him.
    pub(super) fn can_change_subject(&self, sentence: &Sentence, rest: usize) -> bool {
        !(self.only_identifies
            || self.is_irregular
            || self.has_lost_subject(sentence)
            || self.has_qualified_subject(sentence)
            || self.has_fellow_victim(sentence)
            || self.has_stranded_feminine(sentence, rest)
            || goes_on_without_subject(sentence, rest)
            || self.opening_leans_on_subject(sentence)
            || self.rest_leans_on_subject(sentence, rest))
    }

    /// Whether the words before the clause, as in "Tornata a casa, …", describe its subject.
    fn opening_leans_on_subject(&self, sentence: &Sentence) -> bool {
        let start = self.subject.as_ref().map_or(self.group.start, |subject| subject.start);
        let before = sentence.clause_before(start);
        let is_non_finite = |at: usize| {
            sentence.tokens[at].pos == Pos::Verb
                && !sentence.is_finite(at)
                && !sentence.has_at(at, &["according", "stando"])
                && sentence.tokens[at].relation != Relation::Acl
        };
        let opens_with_adjective = !before.is_empty()
            && (sentence.tokens[before.start].pos == Pos::Adj
                || sentence.has_at(before.start, &["incinta"]))
            && !sentence.words[before.start].is(List::Hedge);
        !before.clone().any(|at| sentence.is_finite(at))
            && (opens_with_adjective || before.clone().any(is_non_finite))
    }

    /// "Bruciata viva", "è stata massacrata dal marito, riempita di calci".
    fn has_stranded_feminine(&self, sentence: &Sentence, rest: usize) -> bool {
        let is_further_participle = |at: usize| {
            sentence.has_at(at - 1, &[","])
                && sentence.is_verb(at)
                && ["ata", "ita"].iter().any(|end| sentence.words[at].lower.ends_with(end))
        };
        self.subject.is_some() && sentence.has_at(self.group.end, &["viva", "alive"])
            || self.tense.is_some() && (rest..sentence.words.len()).any(is_further_participle)
    }

    fn has_fellow_victim(&self, sentence: &Sentence) -> bool {
        let mut clause =
            (self.group.end..sentence.words.len()).take_while(|&at| !sentence.is_finite(at));
        clause.any(|at| sentence.words[at].is(List::Together))
    }

    /// "Anche Marta", "nessuna delle due", "woman feared": an object would not carry these.
    fn has_qualified_subject(&self, sentence: &Sentence) -> bool {
        self.subject.clone().is_some_and(|subject| {
            sentence.has(subject.start.saturating_sub(1)..subject.start + 1, List::Focus)
                || sentence.has(subject.clone(), List::Negation)
                || sentence.words[subject.end - 1].is(List::Hedge)
        })
    }

    /// Whether she is named before the verb although no subject was found, so that none may be assumed.
    fn has_lost_subject(&self, sentence: &Sentence) -> bool {
        let mut before =
            sentence.clause_before(self.group.start).rev().take_while(|&at| !sentence.is_verb(at));
        self.subject.is_none()
            && before.any(|at| sentence.tokens[at].role == Role::Victim || sentence.is_name(at))
    }

    /// Whether a later verb or adjective has her as its unspoken subject.
    fn rest_leans_on_subject(&self, sentence: &Sentence, from: usize) -> bool {
        let tokens = sentence.tokens;
        let clause_end = (from..tokens.len())
            .find(|&at| sentence.has_at(at, &[":", ";", "«", "“"]))
            .unwrap_or(tokens.len());
        let has_subject = |verb: usize| sentence.child(verb, Relation::Nsubj).is_some();
        let leans = |at: usize| {
            let token = &tokens[at];
            let is_hers = self.participles.iter().any(|(participle, _)| token.head == *participle);
            // "Mentre dormiva" is still read as hers.
            let is_simultaneous = !sentence.words[at].lower.ends_with("ing")
                && (from..at).any(|before| sentence.has_at(before, &["mentre", "while", "as"]));
            let is_predicate = token.pos == Pos::Verb
                || (token.pos == Pos::Adj && is_hers && token.relation != Relation::Amod);
            let is_adjunct = matches!(
                token.relation,
                Relation::Conj | Relation::Advcl | Relation::Xcomp | Relation::Parataxis
            ) || is_hers;
            // "…, fermato il marito" has a subject of its own, after it.
            let is_absolute = token.form == VerbForm::Part
                && (sentence.words[at].lower.ends_with(['o', 'i'])
                    || tokens[at].number == Number::Plur)
                && sentence.child(at, Relation::Aux).is_none();
            let is_in_relative = sentence
                .ancestry(at)
                .any(|head| head >= from && tokens[head].relation == Relation::RelativeClause);
            is_predicate
                && is_adjunct
                && !has_subject(at)
                && !is_simultaneous
                && !is_absolute
                && !is_in_relative
        };
        (from..clause_end).any(leans)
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

/// "…, muore in ospedale", "…: è grave": a further clause that opens with its verb goes on about her.
fn goes_on_without_subject(sentence: &Sentence, from: usize) -> bool {
    let end = sentence.words.len();
    let opening_verb = |pause: usize| {
        let is_before_verb =
            |at: &usize| sentence.tokens[*at].pos == Pos::Adv || sentence.has_at(*at, &["si"]);
        (pause + 1..end)
            .find(|at| !is_before_verb(at))
            .filter(|&at| sentence.is_finite(at) || sentence.words[at].is(List::DeathVerb))
    };
    let has_later_subject = |verb: usize| {
        let predicate =
            if sentence.tokens[verb].pos == Pos::Aux { sentence.tokens[verb].head } else { verb };
        sentence
            .children(predicate)
            .any(|at| at > verb && sentence.tokens[at].relation == Relation::Nsubj)
    };
    let pauses = (from..end).filter(|&at| sentence.has_at(at, &[",", ":", ";"]));
    pauses
        .filter_map(opening_verb)
        .any(|verb| sentence.tokens[verb].number != Number::Plur && !has_later_subject(verb))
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

/// The victim's words before the verb. The parse and the roles each catch what the other misses.
pub(super) fn subject_before(
    sentence: &Sentence,
    group: usize,
    verb: usize,
) -> Option<Range<usize>> {
    let tokens = sentence.tokens;
    let clause = sentence.clause_before(group);
    let is_main_verb = |at: usize| {
        sentence.is_finite(at)
            && !sentence.ancestry(at).take_while(|&head| head < group).any(|head| {
                matches!(tokens[head].relation, Relation::RelativeClause | Relation::Acl)
            })
    };
    let from = clause.clone().rfind(|&at| is_main_verb(at)).map_or(clause.start, |at| at + 1);
    let is_parsed_subject = |at: usize| {
        tokens[at].relation == Relation::Nsubj
            && (group..=verb).contains(&tokens[at].head)
            && !sentence.words[at].is(List::Authority)
    };
    let is_victim = |at: usize| {
        tokens[at].role == Role::Victim
            && (from == clause.start || tokens[at].relation == Relation::Nsubj)
    };
    // One comma never parts a subject from its verb: in "Lodi, uccisa dal marito" it ends a dateline.
    let commas = |from: usize| (from..group).filter(|&at| sentence.has_at(at, &[","])).count();
    let is_cut_off = |at: usize| {
        let precedes_age = tokens.get(at + 2).is_some_and(|token| token.pos == Pos::Num);
        commas(at) % 2 == 1 && sentence.has_at(at + 1, &[","]) && !precedes_age
    };
    let is_nominal = |at: usize| {
        !matches!(tokens[at].pos, Pos::Adv | Pos::Punct)
            && !sentence
                .words
                .get(at + 1)
                .is_some_and(|next| tokens[at].pos == Pos::Num && next.is(List::TimeNoun))
            && !sentence.words[at].is(List::TimeNoun)
    };
    let head = (from..group).find(|&at| {
        (is_victim(at) || is_parsed_subject(at)) && is_nominal(at) && !is_cut_off(at)
    })?;
    // "Una donna di 47 anni, Marta Neri," begins before the name.
    let head = (from..head)
        .find(|&at| {
            sentence.words[at].is(List::WomanNoun)
                && (at == from || matches!(tokens[at - 1].pos, Pos::Det | Pos::Adj))
        })
        .unwrap_or(head);
    let is_modifier = |at: usize| {
        let is_title = tokens[at].pos == Pos::Noun
            && sentence.is_name(head)
            && (head..group).contains(&tokens[at].referent.value)
            && tokens[at].referent.probability > 0.5;
        matches!(tokens[at].pos, Pos::Det | Pos::Adj | Pos::Num)
            || is_title
            || sentence.is_name(at)
            || sentence.is_hyphen(at)
            || sentence.words[at].is(List::TitlePrefix)
            || sentence.has_at(at, &["'s"])
    };
    let widest = (from..head).rev().take_while(|&at| is_modifier(at)).last().unwrap_or(head);
    // A phrase begins at its article, or with the clause: "il 12 marzo scorso Marta Neri" has two.
    let start = match (widest..head)
        .rfind(|&at| tokens[at].pos == Pos::Det && !sentence.words[at].is(List::Possessive))
    {
        Some(article)
            if sentence.is_name(head) && (article..head).any(|at| tokens[at].pos == Pos::Num) =>
        {
            head
        }
        Some(article) => article,
        None if sentence.opens_clause(widest)
            || sentence.has_at(widest - 1, &[","])
            || !sentence.is_name(head) =>
        {
            widest
        }
        None => (widest..head).find(|&at| sentence.is_name(at)).unwrap_or(head),
    };
    let is_complement = sentence.before(start).is_some() && tokens[start - 1].pos == Pos::Adp;
    // "La donna che ieri è stata uccisa": the verb is the relative clause's.
    let mut since_last_verb = (head..group).rev().take_while(|&at| !sentence.is_finite(at));
    let is_pronoun_of_clause = since_last_verb.any(|at| sentence.words[at].is(List::Relative))
        || tokens[group - 1].pos == Pos::Cconj;
    (!is_complement && !is_pronoun_of_clause).then_some(start..group)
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
