//! To whom a sentence gives words: the subject of a verb of saying, or whoever "according to" names.

use super::names::{Name, gender_by, gender_of_noun, is_role};
use crate::common::Gender;
use crate::lexicon::List;
use crate::text::Word;

/// Titles and the like put no more words than this between a verb and the name after it.
const LONGEST_INTRODUCTION: usize = 14;
/// Fewer quoted words than this are a title or a nickname.
const SHORTEST_STATEMENT: usize = 7;

#[derive(Debug, Default)]
pub struct Speaker {
    /// The names that it may be, by index and likeliest first. The first that is a person's speaks.
    pub names: Vec<usize>,
    /// Whether the first of them stands right by the verb, as only a speaker's name does.
    pub is_beside_verb: bool,
    /// Who it is if none of them is.
    pub otherwise: Option<Description>,
}

/// "She", "la donna", "il sindaco".
#[derive(Debug)]
pub struct Description {
    pub gender: Option<Gender>,
    pub office: Option<&'static str>,
    pub is_pronoun: bool,
}

pub fn speakers(words: &[Word], names: &[Name]) -> Vec<Speaker> {
    let mut speakers = Vec::new();
    for (at, word) in words.iter().enumerate() {
        // «Vado, dice Neri, e torno».
        let is_aside = word.is(List::Saying) && at > 0 && words[at - 1].is_any(&[","]);
        if word.is_quoted && !is_aside {
            continue;
        }
        let opens_quotation =
            word.is_any(&[":"]) && words.get(at + 2).is_some_and(|next| next.is_quoted);
        if word.is(List::Saying) {
            speakers.extend(subject(words, names, at));
        } else if word.is(List::AccordingTo)
            && !words[..at].last().is_some_and(|before| before.is(List::Article))
        {
            let has_preposition = words.get(at + 1).is_some_and(|next| next.is(List::Preposition));
            speakers.push(following(words, names, at + usize::from(has_preposition)));
        } else if opens_quotation && speakers.is_empty() {
            speakers.push(Speaker::among(earlier(words, names, at)));
        }
    }
    if speakers.is_empty()
        && words.iter().filter(|word| word.is_quoted).count() >= SHORTEST_STATEMENT
    {
        speakers.push(beside_statement(words, names));
    }
    let partners: Vec<_> = speakers.iter().filter_map(|one| partner(words, names, one)).collect();
    speakers.into_iter().chain(partners).collect()
}

/// With no verb of saying, a statement is of whoever its sentence is about: «…», l'attacco di Neri.
fn beside_statement(words: &[Word], names: &[Name]) -> Speaker {
    let is_owner = |name: &Name| words[0].is_punctuation() && !name.is_quoted;
    let mut outside: Vec<_> =
        (0..names.len()).filter(|&at| names[at].is_free || is_owner(&names[at])).collect();
    outside.sort_by_key(|&at| !names[at].is_free);
    Speaker::among(outside)
}

/// The other of "Neri e Riva spiegano".
fn partner(words: &[Word], names: &[Name], speaker: &Speaker) -> Option<Speaker> {
    let is_joined_to_next = |&at: &usize| {
        let between = names.get(at + 1).map(|next| &words[names[at].words.end..next.words.start]);
        matches!(between, Some([and]) if and.is(List::And))
    };
    let at = *speaker.names.first()?;
    let other = if is_joined_to_next(&at) {
        at + 1
    } else {
        at.checked_sub(1).filter(is_joined_to_next)?
    };
    Some(Speaker { is_beside_verb: speaker.is_beside_verb, ..Speaker::among(vec![other]) })
}

fn subject(words: &[Word], names: &[Name], verb: usize) -> Option<Speaker> {
    let is_in_verb_phrase = |word: &Word| {
        !word.is_quoted
            && [List::Have, List::BeforeVerb, List::TimeNoun].into_iter().any(|list| word.is(list))
    };
    let start =
        words[..verb].iter().rposition(|word| !is_in_verb_phrase(word)).map_or(0, |at| at + 1);
    let Some(before) = words[..start].last() else { return Some(following(words, names, verb)) };
    let earlier = earlier(words, names, start);
    // In "Neal of Eastbrook says" the subject lies further back.
    match names.iter().position(|name| name.words.end == start) {
        Some(at) if names[at].is_free => {
            return Some(Speaker { is_beside_verb: true, ..Speaker::among(vec![at]) });
        }
        Some(_) => return Some(Speaker::among(earlier)),
        None => {}
    }
    let is_mark = before.is_punctuation() || before.is_quoted;
    let ends_quotation = is_mark && words[..start].iter().rev().take(3).any(|word| word.is_quoted);
    if before.is(List::Inverting) || ends_quotation || is_mark && earlier.is_empty() {
        Some(following(words, names, verb))
    } else if before.is(List::Relative) {
        let is_antecedent = |name: &Name| name.words.end < start && start - name.words.end <= 2;
        Some(Speaker::among(names.iter().position(is_antecedent).into_iter().collect()))
    } else if is_mark || before.is(List::And) {
        // "He backed the war, and has said that it was right".
        let opener = Description::of(&words[0]).filter(|opener| opener.is_pronoun);
        Some(opener.map_or(Speaker::among(earlier), |opener| Speaker {
            otherwise: Some(opener),
            ..Speaker::default()
        }))
    } else {
        Some(Speaker { otherwise: Some(Description::of(before)?), ..Speaker::default() })
    }
}

/// The names before a word that may be its clause's subject: those that an apposition follows, then the first.
fn earlier(words: &[Word], names: &[Name], end: usize) -> Vec<usize> {
    let mut earlier: Vec<_> =
        (0..names.len()).filter(|&at| names[at].words.end <= end && names[at].is_free).collect();
    earlier.sort_by_key(|&at| {
        names[at].words.end + 1 >= end || !words[names[at].words.end].is_any(&[",", "("])
    });
    earlier
}

/// Whoever is introduced after a verb: "spiega il titolare del forno, Paolo Riva".
fn following(words: &[Word], names: &[Name], verb: usize) -> Speaker {
    let after = words.get(verb + 1..).unwrap_or_default();
    let ends = |word: &Word| {
        word.is_dash()
            || word.is_any(&[":", ";"])
            || [List::Relative, List::Be, List::Have, List::Saying]
                .into_iter()
                .any(|list| word.is(list))
    };
    let length = after.iter().take(LONGEST_INTRODUCTION).take_while(|word| !ends(word)).count();
    let is_introduced = |&at: &usize| {
        names[at].is_free && (verb + 1..=verb + length).contains(&names[at].words.start)
    };
    let is_beside = |&at: &usize| names[at].words.start == verb + 1 && !names[at].is_modifier;
    let introduced: Vec<_> =
        (0..names.len()).filter(|at| is_beside(at) || is_introduced(at)).collect();
    // Italian drops a subject that is known: «Vado – racconta – e torno».
    let is_implied = after.first().is_none_or(Word::is_punctuation);
    let implied =
        is_implied.then_some(Description { gender: None, office: None, is_pronoun: true });
    let noun = after.iter().take(2).find(|word| !word.is(List::Article));
    Speaker {
        is_beside_verb: introduced.first().is_some_and(is_beside),
        names: introduced,
        otherwise: noun.and_then(Description::of).or(implied),
    }
}

impl Speaker {
    fn among(names: Vec<usize>) -> Self {
        Self { names, ..Self::default() }
    }
}

impl Description {
    fn of(word: &Word) -> Option<Self> {
        let pronoun = gender_by(word, List::She, List::He);
        let office = word.title().map(|title| title.office);
        (pronoun.is_some() || is_role(word)).then(|| Self {
            gender: pronoun.or(gender_of_noun(word)),
            office,
            is_pronoun: pronoun.is_some(),
        })
    }
}
