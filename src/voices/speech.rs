//! The words that give speech to somebody: a verb of saying, "according to", a colon.

use super::names::Name;
use super::speaker::{Description, Speaker};
use super::subjects::Sentence;
use crate::lexicon::List;
use crate::text::Word;

/// Fewer quoted words than this are a title or a nickname.
const SHORTEST_STATEMENT: usize = 7;

pub fn speakers(words: &[Word], names: &[Name]) -> Vec<Speaker> {
    let sentence = Sentence { words, names };
    let quoted = words.iter().filter(|word| word.is_quoted).count();
    let has_quotation = quoted > 0 || words.last().is_some_and(|mark| mark.is_any(&[":"]));
    let mut speakers: Vec<_> =
        (0..words.len()).filter_map(|at| speaker_at(sentence, at, has_quotation)).collect();
    if speakers.is_empty() {
        // With no verb of saying, a statement is of whoever its sentence is about.
        let subject = || (quoted >= SHORTEST_STATEMENT).then(|| sentence.earlier(words.len()));
        speakers.extend(before_colon(sentence).or_else(subject));
    }
    let partners: Vec<_> = speakers.iter().filter_map(|one| partner(sentence, one)).collect();
    let posters = sentence.names_where(|name| name.has_handle).into_iter().map(Speaker::beside);
    speakers.into_iter().chain(partners).chain(posters).collect()
}

fn speaker_at(sentence: Sentence, at: usize, has_quotation: bool) -> Option<Speaker> {
    let (before, word) = (&sentence.words[..at], &sentence.words[at]);
    let precedes = |list| sentence.words.get(at + 1).is_some_and(|next| next.is(list));
    let is_verb = word.is(List::Saying) || word.is(List::Quoting) && has_quotation;
    if word.is_quoted {
        // «Vado, dice Neri, e torno», and after a dash any verb.
        let mark =
            before.iter().rfind(|word| !word.is(List::Have) && !word.is(List::BeforeVerb))?;
        if is_verb && (mark.is_dash() || mark.is_any(&[","])) {
            return Some(sentence.following(at));
        }
        (mark.is_dash() && word.is_content() && !word.is_capitalised())
            .then(|| Speaker::among(sentence.introduced(at)))
    } else if is_verb {
        sentence.subject(at)
    } else if word.is(List::AccordingTo) {
        // Not "il secondo colpo", "finisce così" or "così come".
        let opens_clause = before.last().is_none_or(Word::is_punctuation);
        let is_other_word = before.last().is_some_and(|before| before.is(List::Article))
            || word.is(List::Inverting) && (!opens_clause || precedes(List::Inverting));
        (!is_other_word).then(|| sentence.following(at + usize::from(precedes(List::Preposition))))
    } else {
        (word.is(List::Utterance) && precedes(List::Genitive))
            .then(|| Speaker::among(sentence.introduced(at + 1)))
    }
}

/// Neri contro Riva: «Se ne vada».
fn before_colon(sentence: Sentence) -> Option<Speaker> {
    let Sentence { words, names } = sentence;
    let opens = |next: &[Word]| next[0].is_any(&[":"]) && !next[0].is_quoted && next[2].is_quoted;
    let colon = words.windows(3).position(opens)?;
    let last = names.iter().position(|name| name.words.end == colon);
    // In "Lodi, Neri: «…»" the first name is only what it is about.
    let stands_apart =
        |&at: &usize| words[..names[at].words.start].last().is_none_or(Word::is_punctuation);
    let apart = last.filter(stands_apart).map(Speaker::beside).unwrap_or_default();
    let otherwise = Description::ending(&words[..colon], true);
    // La promessa di Neri, sindaca di Lodi: «…»
    let is_owner = |name: &Name| {
        name.words.end <= colon && !name.is_quoted && words[name.words.end].is_any(&[":", ","])
    };
    let owner = Speaker { otherwise, ..Speaker::among(sentence.names_where(is_owner)) };
    Some(apart.or(sentence.earlier(colon)).or(owner))
}

/// The other of "Neri e Riva spiegano".
fn partner(Sentence { words, names }: Sentence, speaker: &Speaker) -> Option<Speaker> {
    let is_joined_to_next = |&at: &usize| {
        let between = names.get(at + 1).map(|next| &words[names[at].words.end..next.words.start]);
        matches!(between, Some([and]) if and.is(List::And))
    };
    let at = *speaker.names.first()?;
    let next = Some(at).filter(is_joined_to_next).map(|at| at + 1);
    let other = next.or(at.checked_sub(1).filter(is_joined_to_next))?;
    Some(Speaker {
        beside_verb: speaker.beside_verb.and(Some(other)),
        ..Speaker::among(vec![other])
    })
}
