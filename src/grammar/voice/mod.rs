//! Rewrites in the active voice. Where a rewrite could be ungrammatical or unfaithful there is none.
//!
//! The victim's words stay where they are and the attacker's are copied whole, so names, numbers,
//! places and hedges survive.

mod agent;
mod english;
mod fidelity;
mod italian;
mod passive;
mod subject;
mod unnamed;

pub use agent::Agent;
pub use passive::Passive;
pub use unnamed::{Charge, PLACEHOLDER_MARKS, with_placeholder};

use super::Sentence;
use crate::common::{Edit, Language};

/// The active versions of a passive clause that names its agent, the most idiomatic first.
pub fn active(
    sentence: &Sentence,
    passive: &Passive,
    agent: &Agent,
    language: Language,
) -> Vec<Vec<Edit>> {
    if agent.is_bound || !passive.can_change_subject(sentence, agent.words.end) {
        return Vec::new();
    }
    match language {
        Language::Italian => italian::active(sentence, passive, agent),
        Language::English if agent.must_stay => Vec::new(),
        Language::English => english::active(sentence, passive, agent).into_iter().collect(),
    }
}

/// Puts `text` before the word at `at`, and moves the clause's capital to it.
fn put_before(sentence: &Sentence, at: usize, text: &str) -> Vec<Edit> {
    let takes_capital = takes_capital(sentence, at);
    let text = if takes_capital { crate::text::capitalised(text) } else { text.to_owned() };
    let lowered = takes_capital.then(|| sentence.recase(at, false)).flatten();
    [sentence.insert_before(at, text)].into_iter().chain(lowered).collect()
}

fn takes_capital(sentence: &Sentence, at: usize) -> bool {
    let follows_colon = sentence.before(at).is_some_and(|word| word.is_any(&[":", ";"]));
    sentence.words[at].is_capitalised()
        && sentence.opens_clause(at)
        && !(follows_colon && sentence.is_name(at))
}

/// Replaces words with `text`, which keeps its own capitals unless it comes first.
fn put_instead(sentence: &Sentence, words: std::ops::Range<usize>, text: &str) -> Edit {
    let text = if takes_capital(sentence, words.start) {
        crate::text::capitalised(text)
    } else {
        text.to_owned()
    };
    Edit { range: sentence.bytes(words), text }
}

/// Joins the parts that are not empty with spaces, but for after an elision.
fn join<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).fold(String::new(), |joined, part| {
        let is_glued = joined.is_empty() || joined.ends_with("l'") || part.starts_with(',');
        joined + if is_glued { "" } else { " " } + part
    })
}
