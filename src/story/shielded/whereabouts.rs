//! Somebody's home or school, as against a street or a school where something happened.

use std::ops::Range;

use super::Detail;
use super::scene::{Scene, Who};
use crate::lexicon::List;
use crate::text::Word;

/// "Abita da anni con i genitori in via…".
const REACH: usize = 8;
/// "Via dei Glicini", "liceo scientifico statale Galilei".
const MOST_WORDS_BEFORE_NAME: usize = 2;

/// Each home and school of a sentence, and whose it is.
pub fn whereabouts(scene: &Scene, previous: Option<&Scene>) -> Vec<(Detail, Range<usize>, Who)> {
    let mut found: Vec<(Detail, Range<usize>, Who)> = Vec::new();
    for at in 0..scene.words.len() {
        let home = street(scene, at).and_then(|street| {
            Some((Detail::Home, street.clone(), resident(scene, street.start, previous)?))
        });
        let school = || {
            let school = school(scene, at)?;
            Some((Detail::School, school.clone(), pupil(scene, &school, previous)?))
        };
        if found.last().is_none_or(|(_, last, _)| last.end <= at) {
            found.extend(home.or_else(school));
        }
    }
    found
}

fn is_number(word: &Word) -> bool {
    word.text.starts_with(char::is_numeric)
}

fn is_name(word: &Word) -> bool {
    word.is_capitalised() && !word.is_function_word()
}

/// A noun with the name that follows it.
fn named_after(
    words: &[Word],
    noun: usize,
    may_intervene: impl Fn(&Word) -> bool,
) -> Option<Range<usize>> {
    let between = words[noun + 1..]
        .iter()
        .take(MOST_WORDS_BEFORE_NAME)
        .take_while(|word| !is_name(word) && may_intervene(word));
    let name = noun + 1 + between.count();
    let length = words[name..].iter().take_while(|word| word.is_capitalised()).count();
    (length > 0).then_some(noun..name + length)
}

/// A noun with the name that comes before it.
fn named_before(words: &[Word], noun: usize) -> Option<Range<usize>> {
    let is_part =
        |word: &&Word| is_name(word) || word.is(List::Genitive) && !word.is(List::Preposition);
    let length = words[..noun].iter().rev().take_while(is_part).count();
    let rest = words[noun + 1..].iter().take_while(|word| word.is(List::School)).count();
    (length > 0 && is_name(&words[noun - length])).then_some(noun - length..noun + 1 + rest)
}

fn street(scene: &Scene, at: usize) -> Option<Range<usize>> {
    let words = scene.words;
    if scene.is(at, List::StreetOpening) {
        let street = named_after(words, at, |word| word.is(List::Genitive) || is_number(word))?;
        Some(at..street.end + usize::from(words.get(street.end).is_some_and(is_number)))
    } else {
        let street = scene.is(at, List::StreetEnding).then(|| named_before(words, at))??;
        Some(
            street.start - usize::from(words[..street.start].last().is_some_and(is_number))
                ..street.end,
        )
    }
}

fn school(scene: &Scene, at: usize) -> Option<Range<usize>> {
    let is_kind = |word: &Word| !word.is_function_word() && !word.is_any(&[",", ".", ";", ":"]);
    let words = scene.is(at, List::School).then_some(scene.words)?;
    named_before(words, at).or_else(|| named_after(words, at, is_kind))
}

/// The last word of either list shortly before `end`, unless something else is told in between.
fn cue(scene: &Scene, end: usize, lists: [List; 2]) -> Option<usize> {
    let is_event =
        |at: usize| [List::AssaultVerb, List::Suspicion].iter().any(|&list| scene.is(at, list));
    let mut before = (0..end).rev().take(REACH).take_while(|&at| !is_event(at));
    let cue = before.find(|&at| lists.iter().any(|&list| scene.is(at, list)))?;
    (!(cue + 1..end).any(|at| scene.is_finite(at))).then_some(cue)
}

/// "La casa della vittima", "the victim's home", "her home".
fn owner(scene: &Scene, noun: usize, previous: Option<&Scene>) -> Option<Who> {
    let after = scene.is(noun + 1, List::Genitive).then(|| scene.figure_at(noun + 2)).flatten();
    let before = scene.figures.iter().position(|figure| {
        let is_possessive = figure.words.end + 1 == noun && scene.is(noun - 1, List::Genitive);
        is_possessive || figure.words.end == noun && figure.is(List::Pronoun)
    });
    Some(scene.resolved(after.or(before)?, previous))
}

/// Who lives or studies there, whether the word is a verb or, as "residente" is, describes them.
fn doer(scene: &Scene, cue: usize, previous: Option<&Scene>) -> Option<Who> {
    let described = scene.figures.iter().position(|figure| figure.words.contains(&cue));
    // In "è iscritta al liceo" the noun is said of the subject.
    let start = described.map_or(cue, |figure| scene.figures[figure].words.start);
    let is_predicate = start > 0 && scene.is(start - 1, List::Be);
    let (described, cue) = if is_predicate { (None, start) } else { (described, cue) };
    if let Some(figure) = described.or_else(|| scene.adjacent(cue)) {
        return Some(scene.resolved(figure, previous));
    }
    // Not "chi abita in…", "la casa in cui vive", nor "un presidio di residenti".
    let has_own_subject = scene.follows(cue, List::Relative) || scene.follows(cue, List::Whoever);
    let is_governed = cue > 0 && scene.is(cue - 1, List::Preposition);
    // Only a verb that opens its sentence has the last one's subject.
    let opens = scene.skip(0, &[List::BeforeAge, List::Be]) >= cue;
    (!has_own_subject && !is_governed)
        .then(|| scene.subject(cue, false, previous.filter(|_| opens)))?
}

fn resident(scene: &Scene, street: usize, previous: Option<&Scene>) -> Option<Who> {
    // "Jane Moss, 27, of 12 Mill Lane".
    let of = street
        .checked_sub(1)
        .filter(|&at| scene.is(at, List::Genitive) && at > 0 && scene.words[at - 1].is_any(&[","]));
    if let Some(figure) = of.and_then(|at| scene.adjacent(at)) {
        return Some(scene.who(figure));
    }
    let cue = cue(scene, street, [List::Dwell, List::Dwelling])?;
    if scene.is(cue, List::Dwell) {
        return doer(scene, cue, previous);
    }
    // "Sua" does not say whose, so no man may be in the sentence.
    let is_own = cue > 0 && scene.is(cue - 1, List::UnclearPossessive);
    let is_alone = !scene.figures.iter().any(|figure| figure.is_man());
    let is_elsewhere = (cue + 1..street)
        .any(|at| !scene.is(at, List::Preposition) && !scene.is(at, List::Possessive));
    owner(scene, cue, previous).or_else(|| {
        (is_own && is_alone && !is_elsewhere).then(|| scene.subject(cue, false, None))?
    })
}

fn pupil(scene: &Scene, school: &Range<usize>, previous: Option<&Scene>) -> Option<Who> {
    // "Il liceo Galilei, frequentato dalla ragazza", "…, where the boy is a pupil".
    let onward = (school.end..scene.words.len()).take(REACH);
    let attended = onward.clone().find(|&at| scene.is(at, List::Attend)).and_then(|verb| {
        let by = scene.figure_at(scene.skip(verb + 1, &[List::AgentPreposition]));
        by.or_else(|| onward.clone().find_map(|at| scene.figure_at(at)))
    });
    let attends = || {
        let cue = cue(scene, school.start, [List::Attend, List::School])?;
        match scene.is(cue, List::School) {
            true => owner(scene, cue, previous),
            false => doer(scene, cue, previous),
        }
    };
    attends().or(attended.map(|figure| scene.resolved(figure, previous)))
}
