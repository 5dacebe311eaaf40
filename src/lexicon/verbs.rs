//! Verbs of violence, and the tenses of the passive.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{data, filled, rows};
use crate::language::Language;

#[derive(Debug, Clone, Copy)]
pub struct Verb {
    pub participle: &'static str,
    pub infinitive: &'static str,
    pub present: &'static str,
    pub imperfect: &'static str,
    pub past: &'static str,
}

/// The active counterpart of a run of passive auxiliaries.
#[derive(Debug, Clone, Copy)]
pub struct Tense {
    /// Auxiliaries, or a colon and the name of a simple tense.
    pub singular: &'static str,
    pub plural: Option<&'static str>,
    /// The copula of "a uccidere … è stato", in the tenses where that is idiomatic.
    pub cleft: Option<&'static str>,
}

/// The verb of an English participle, or of a feminine Italian one.
pub fn violent_participle(word: &str) -> Option<Verb> {
    static VERBS: LazyLock<FxHashMap<String, Verb>> =
        LazyLock::new(|| {
            let verb = |[participle, infinitive, present, imperfect, past]: [&'static str; 5]| {
                Verb { participle, infinitive, present, imperfect, past }
            };
            let italian = rows(data!("it/violent-verbs.tsv")).map(verb).flat_map(|verb| {
                let stem = verb.participle.trim_end_matches('o');
                ["a", "e"].map(|ending| (format!("{stem}{ending}"), verb))
            });
            let english = rows(data!("en/violent-verbs.tsv")).map(verb);
            italian.chain(english.map(|verb| (verb.participle.to_owned(), verb))).collect()
        });
    VERBS.get(word).copied()
}

fn tenses(language: Language) -> impl Iterator<Item = [&'static str; 4]> {
    rows(match language {
        Language::Italian => data!("it/tenses.tsv"),
        Language::English => data!("en/tenses.tsv"),
    })
}

pub fn tense(auxiliaries: &str, language: Language) -> Option<Tense> {
    let [_, singular, plural, cleft] = tenses(language).find(|row| row[0] == auxiliaries)?;
    Some(Tense { singular, plural: filled(plural), cleft: filled(cleft) })
}

pub fn is_passive_auxiliary(word: &str, language: Language) -> bool {
    tenses(language).any(|[auxiliaries, ..]| auxiliaries.split(' ').any(|known| known == word))
}
