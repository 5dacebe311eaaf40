//! Which words take a noun's gender: the encoder says, and the tree settles what cannot differ from a neighbour.

use super::inflection::{self, Article};
use crate::lexicon::{List, THRESHOLDS};
use crate::model::{Pos, Relation, is_likely};
use crate::packs;
use crate::syntax::Parse;

/// The tree passes a verdict on over no more words than this.
const REACH: usize = 5;

/// For each word, how likely it is to follow the noun.
pub fn followers(sentence: &Parse, noun: usize) -> Vec<f32> {
    let agrees = |at: usize| sentence.reading.agrees(noun, at);
    let follows = |at: usize| {
        // "Secondo il pm".
        let is_preposition = sentence.is(at, List::Preposition)
            && !is_article(sentence, at)
            && (!sentence.is_pos(at, &[Pos::Adj]) || is_article(sentence, at + 1));
        // Another noun settles its own phrase, whether it is for her or not: "del difensore, l'avvocato Marta Neri".
        let settles = |&other: &usize| {
            let is_hers = is_likely(agrees(other)) && sentence.words[other].noun().is_some();
            (is_hers || other > at && sentence.is_pos(other, &[Pos::Noun]))
                && is_in_phrase(sentence, other, at)
        };
        let is_fixed = is_invariable(sentence, at);
        if at == noun || is_in_phrase(sentence, noun, at) && !is_fixed {
            return 1.0;
        }
        match sentence.indices().rfind(settles) {
            other
                if is_preposition
                    || is_fixed
                    || is_anothers(sentence, noun, other.unwrap_or(at)) =>
            {
                0.0
            }
            Some(other) => agrees(other),
            None => {
                after_have(sentence, noun, at).unwrap_or_else(|| with_its_pair(sentence, noun, at))
            }
        }
    };
    let noticed =
        sentence.reading.agreements.iter().filter(|one| one.noun == noun).map(|one| one.word);
    let is_in_reach =
        |at: usize| noticed.clone().chain([noun]).any(|word| word.abs_diff(at) <= REACH);
    sentence.indices().map(|at| if is_in_reach(at) { follows(at) } else { 0.0 }).collect()
}

/// The noun or pronoun of which the tree has a word said.
pub fn described(sentence: &Parse, at: usize) -> Option<usize> {
    let is_nominal = |at: usize| sentence.is_pos(at, &[Pos::Noun, Pos::Propn, Pos::Pron]);
    sentence.ancestors(at).find_map(|up| match sentence.subject_of(up) {
        Some(subject) if sentence.is(subject, List::Relative) => Some(sentence.head(up)),
        Some(subject) if up != at || !is_nominal(at) => Some(subject),
        _ => is_nominal(up).then_some(up),
    })
}

/// The word itself, or the one that it is an auxiliary of.
pub fn predicate(sentence: &Parse, at: usize) -> usize {
    if sentence.is_a(at, Relation::Auxiliary) { sentence.head(at) } else { at }
}

fn is_article(sentence: &Parse, at: usize) -> bool {
    sentence.words.get(at).is_some_and(|word| Article::of(&word.lower).is_some())
}

fn object_clitic(sentence: &Parse, verb: usize) -> Option<usize> {
    sentence.children(verb).find(|&at| {
        at < verb && sentence.is_pos(at, &[Pos::Pron]) && sentence.is(at, List::Article)
    })
}

/// Whether the tree shows a word to be for somebody else, or said of somebody else.
fn is_anothers(sentence: &Parse, noun: usize, at: usize) -> bool {
    let head = sentence.head(at);
    let is_other = |other: usize| {
        other != noun
            && sentence.is_pos(other, &[Pos::Noun])
            && sentence.reading.agrees(noun, other) < THRESHOLDS.doubt
    };
    // "Per il 20enne il pm chiede".
    let stands_apart = sentence.is_a(at, Relation::Oblique)
        && sentence.has_child(at, List::Preposition)
        && sentence.has_child(at, List::Article)
        && !sentence.is_under(noun, at);
    // Within her own phrase, the tree may take "del Comune, avvocato" for an apposition.
    let is_beside_other = sentence.is_a(at, Relation::Apposition)
        && is_other(head)
        && (sentence.words[head].noun().is_some()
            || packs::converse(&sentence.words[head]).is_some()
            || (noun..head).any(|at| sentence.is_pos(at, &[Pos::Verb])));
    // After a clitic, a participle follows the object.
    let predicate = predicate(sentence, at);
    let is_said_of_other = (sentence.is_participle(at) || sentence.is_pos(at, &[Pos::Adj]))
        && object_clitic(sentence, predicate).is_none()
        && sentence.subject_of(predicate).is_some_and(|subject| {
            let antecedent = sentence.head(predicate);
            is_other(subject)
                || sentence.is(subject, List::Relative)
                    && is_other(antecedent)
                    && sentence.words[antecedent].noun().is_some()
        });
    stands_apart || is_beside_other || is_said_of_other
}

/// "A lungo", "oggi stesso", "come previsto", "a quanto si è appreso".
fn is_invariable(sentence: &Parse, at: usize) -> bool {
    let is_impersonal =
        at > 2 && sentence.is(at - 3, List::Inverting) && sentence.is_any(at - 2, &["si"]);
    sentence.is_participle(at) && (sentence.follows(at, List::As) || is_impersonal)
        || sentence
            .before(at)
            .is_some_and(|before| inflection::is_fixed(&before.lower, &sentence.words[at].lower))
}

/// Whether a word is the noun's article, or stands between the two, or is its adjective straight after.
fn is_in_phrase(sentence: &Parse, noun: usize, at: usize) -> bool {
    let is_modifier = |at: usize| {
        let modifies =
            sentence.is_pos(at, &[Pos::Det, Pos::Adj]) || sentence.is_a(at, Relation::Determiner);
        modifies && sentence.head(at) >= noun && !is_article(sentence, at)
    };
    at < noun && (at + 1..noun).all(is_modifier) && (is_article(sentence, at) || is_modifier(at))
        || at == noun + 1 && sentence.is_pos(at, &[Pos::Adj]) && sentence.head(at) == noun
}

/// After "ha", a participle follows its clitic and nothing else, so the two get one verdict: "lo ha invitato".
fn after_have(sentence: &Parse, noun: usize, at: usize) -> Option<f32> {
    let head = sentence.head(at);
    let verb = if object_clitic(sentence, head) == Some(at) { head } else { at };
    // "È salito sul palco e salutato la folla" has lost its "ha".
    let is_active = sentence.has_child(verb, List::Have)
        || sentence.is_a(verb, Relation::Conjunct)
            && sentence.has_dependent(verb, Relation::Object);
    let together = |clitic| {
        sentence.reading.agrees(noun, clitic).midpoint(sentence.reading.agrees(noun, verb))
    };
    (is_active && sentence.is_participle(verb) && !sentence.has_child(verb, List::Be))
        .then(|| object_clitic(sentence, verb).map_or(0.0, together))
}

/// The encoder's verdict, made one for participles that go together: "stato ricevuto", "depositato e dichiarato".
fn with_its_pair(sentence: &Parse, noun: usize, at: usize) -> f32 {
    let agrees = |at: usize| sentence.reading.agrees(noun, at);
    let is_pair = |&first: &usize| {
        sentence.is_participle(first)
            && predicate(sentence, first) == first + 1
            && sentence.is_participle(first + 1)
    };
    let pair = [at.wrapping_sub(1), at].into_iter().find(is_pair);
    let own = pair.map_or(agrees(at), |first| agrees(first).midpoint(agrees(first + 1)));
    let head = sentence.head(at);
    let is_joined = sentence.is_a(at, Relation::Conjunct)
        && sentence.is_participle(at)
        && sentence.is_participle(head)
        && !sentence.has_dependent(at, Relation::Auxiliary)
        && !sentence.has_dependent(head, Relation::Object);
    if is_joined { own.min(agrees(head)) } else { own }
}
