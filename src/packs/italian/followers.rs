//! Which words take a noun's gender: the encoder says, and the tree settles what cannot differ from a neighbour.

use std::borrow::Cow;

use super::inflection::{self, Article};
use crate::common::Language::Italian;
use crate::lexicon::{List, Lists, Nouns, THRESHOLDS};
use crate::model::{Pos, Reading, Relation, VerbForm, is_likely};

/// The tree passes a verdict on over no more words than this.
const REACH: usize = 5;

/// For each word, how likely it is to follow the noun.
pub fn followers(words: &[&str], reading: &Reading, noun: usize) -> Vec<f32> {
    let lower = Vec::from_iter(words.iter().map(|&word| match word.contains(char::is_uppercase) {
        true => Cow::Owned(word.to_lowercase()),
        false => Cow::Borrowed(word),
    }));
    let articles = Vec::from_iter(lower.iter().map(|word| Article::of(word).is_some()));
    let pos = |at: usize| reading.tokens[at].pos;
    // An unlisted noun has no feminine to take, unless its ending serves for both.
    let may_be_her = |other: usize| {
        let is_person =
            Nouns::of(Italian).get(lower[other].rsplit('-').next().unwrap_or_default()).is_some();
        let has_form = is_person
            || pos(other) != Pos::Noun
            || !lower[other].ends_with('o') && !lower[other].ends_with("ore");
        has_form
            && !stands_apart(&lower, reading, noun, other)
            && !is_anothers(&lower, reading, noun, other)
    };
    let follows = |at: usize| {
        let is_in = |noun: usize| is_in_phrase(&articles, reading, noun, at);
        // "Secondo il pm".
        let is_preposition = Lists::of(&lower[at], Italian).contains(List::Preposition)
            && !articles[at]
            && (pos(at) != Pos::Adj || articles.get(at + 1) == Some(&true));
        // Another noun settles its own phrase, whether it is for her or not: "del difensore, l'avvocato Marta Neri".
        let settles = |&other: &usize| {
            let is_hers = || {
                is_likely(reading.agrees(noun, other))
                    && Nouns::of(Italian).get(&lower[other]).is_some()
            };
            is_in(other) && (is_hers() || other > at && pos(other) == Pos::Noun)
        };
        if at == noun || is_in(noun) && !is_invariable(&lower, reading, at) {
            1.0
        } else if is_preposition || is_invariable(&lower, reading, at) {
            0.0
        } else if let Some(other) = (0..words.len()).rfind(settles) {
            if may_be_her(other) { reading.agrees(noun, other) } else { 0.0 }
        } else if !may_be_her(at) {
            0.0
        } else if let Some(probability) = after_have(&lower, reading, noun, at) {
            probability
        } else {
            with_its_pair(reading, noun, at)
        }
    };
    let noticed = reading.agreements.iter().filter(|one| one.noun == noun).map(|one| one.word);
    let is_in_reach =
        |at: usize| noticed.clone().chain([noun]).any(|word| word.abs_diff(at) <= REACH);
    (0..words.len()).map(|at| if is_in_reach(at) { follows(at) } else { 0.0 }).collect()
}

/// A noun with a preposition and an article is somebody else, unless she is set beside it: "per il 20enne il pm chiede".
fn stands_apart(lower: &[Cow<str>], reading: &Reading, noun: usize, other: usize) -> bool {
    let tokens = &reading.tokens;
    let has = |list| {
        (0..other)
            .any(|at| tokens[at].head == other && Lists::of(&lower[at], Italian).contains(list))
    };
    let mut above =
        std::iter::successors(Some(noun), |&at| Some(tokens[at].head).filter(|&head| head != at));
    tokens[other].relation == Relation::Oblique
        && has(List::Preposition)
        && has(List::Article)
        && !above.any(|at| at == other)
}

/// Whether the tree has a word said straight of a noun that is not for her: as its predicate, or set beside it.
fn is_anothers(lower: &[Cow<str>], reading: &Reading, noun: usize, at: usize) -> bool {
    let (tokens, token) = (&reading.tokens, &reading.tokens[at]);
    let is_other = |other: usize| {
        other != noun
            && tokens[other].pos == Pos::Noun
            && reading.agrees(noun, other) < THRESHOLDS.doubt
    };
    if token.relation == Relation::Apposition {
        let (nouns, head) = (Nouns::of(Italian), &lower[token.head]);
        let is_person = nouns.get(head).is_some() || nouns.converse(head).is_some();
        // Within her own phrase, the tree may take "del Comune, avvocato" for one.
        let is_in_other_clause = (noun..token.head).any(|between| tokens[between].pos == Pos::Verb);
        return (is_person || is_in_other_clause) && is_other(token.head);
    }
    let predicate = if token.relation == Relation::Auxiliary { token.head } else { at };
    let mut children = (0..tokens.len()).filter(|&child| tokens[child].head == predicate);
    // After a clitic, a participle follows the object.
    let is_clitic =
        |child: usize| tokens[child].relation == Relation::Object && tokens[child].pos == Pos::Pron;
    (token.form == VerbForm::Part || token.pos == Pos::Adj)
        && !children.clone().any(is_clitic)
        && children.any(|child| tokens[child].relation.is_subject() && is_other(child))
}

/// "A lungo", "oggi stesso", "come previsto".
fn is_invariable(lower: &[Cow<str>], reading: &Reading, at: usize) -> bool {
    let Some(before) = at.checked_sub(1).map(|before| &*lower[before]) else { return false };
    let is = |word: &str, list| Lists::of(word, Italian).contains(list);
    // "A quanto si è appreso".
    let is_impersonal =
        matches!(&lower[..at], [.., opening, si, _] if si == "si" && is(opening, List::Inverting));
    let is_aside =
        reading.tokens[at].form == VerbForm::Part && (is(before, List::As) || is_impersonal);
    is_aside || inflection::is_fixed(before, &lower[at])
}

/// Whether a word is the noun's article, or stands between the two, or is its adjective straight after.
fn is_in_phrase(articles: &[bool], reading: &Reading, noun: usize, at: usize) -> bool {
    let tokens = &reading.tokens;
    let is_modifier = |at: usize| {
        let modifies = matches!(tokens[at].pos, Pos::Det | Pos::Adj)
            || matches!(tokens[at].relation, Relation::Determiner | Relation::Adjective);
        modifies && tokens[at].head >= noun && !articles[at] && tokens[at].pos != Pos::Adp
    };
    let describes = tokens[at].pos == Pos::Adj
        && tokens[at].relation == Relation::Adjective
        && tokens[at].head == noun;
    at < noun && (articles[at] || is_modifier(at)) && (at + 1..noun).all(is_modifier)
        || at == noun + 1 && describes
}

/// After "ha", a participle follows its clitic and nothing else, so the two get one verdict: "lo ha invitato".
fn after_have(lower: &[Cow<str>], reading: &Reading, noun: usize, at: usize) -> Option<f32> {
    let tokens = &reading.tokens;
    let is = |at: usize, list| Lists::of(&lower[at], Italian).contains(list);
    let is_clitic = |at: usize| tokens[at].pos == Pos::Pron && is(at, List::Article);
    let verb = if is_clitic(at) { tokens[at].head } else { at };
    let mut children = (0..verb).filter(|&child| tokens[child].head == verb);
    // "È salito sul palco e salutato la folla" has lost its "ha".
    let has_object = tokens[verb].relation == Relation::Conjunct
        && tokens.iter().any(|token| token.head == verb && token.relation == Relation::Object);
    let is_active = (has_object || children.clone().any(|child| is(child, List::Have)))
        && !children.clone().any(|child| is(child, List::Be));
    let together = |clitic| reading.agrees(noun, clitic).midpoint(reading.agrees(noun, verb));
    // One that carries a clitic of its own, as in "ha dovuto arrestarlo", is no participle.
    (is_active && tokens[verb].form == VerbForm::Part)
        .then(|| children.find(|&child| is_clitic(child)).map_or(0.0, together))
}

/// The encoder's verdict, made one for participles that go together.
fn with_its_pair(reading: &Reading, noun: usize, at: usize) -> f32 {
    let tokens = &reading.tokens;
    let own = match [at.wrapping_sub(1), at].into_iter().find(|&first| is_pair(reading, first)) {
        Some(first) => reading.agrees(noun, first).midpoint(reading.agrees(noun, first + 1)),
        None => reading.agrees(noun, at),
    };
    // "Depositato venerdì e dichiarato ammissibile" are said of one thing.
    let head = tokens[at].head;
    let has_auxiliary =
        tokens.iter().any(|token| token.head == at && token.relation == Relation::Auxiliary);
    let has_active_head =
        tokens.iter().any(|token| token.head == head && token.relation == Relation::Object);
    let is_paired = tokens[at].relation == Relation::Conjunct
        && !has_auxiliary
        && !has_active_head
        && [at, head].iter().all(|&at| tokens[at].form == VerbForm::Part);
    if is_paired { own.min(reading.agrees(noun, head)) } else { own }
}

/// "Stato ricevuto".
fn is_pair(reading: &Reading, first: usize) -> bool {
    matches!(reading.tokens.get(first..).and_then(<[_]>::first_chunk), Some([auxiliary, verb])
        if auxiliary.relation == Relation::Auxiliary && auxiliary.head == first + 1
            && auxiliary.form == VerbForm::Part && verb.form == VerbForm::Part)
}
