//! Verbs of violence, and the tenses of the passive.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{data, filled, rows};
use crate::common::Language;

#[derive(Debug, Clone)]
pub struct Verb {
    pub participle: String,
    pub infinitive: String,
    pub present: String,
    pub imperfect: String,
    pub past: String,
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
    static VERBS: LazyLock<FxHashMap<String, [&str; 5]>> = LazyLock::new(|| {
        let italian = rows(data!("it/violent-verbs.tsv")).flat_map(|forms: [&str; 5]| {
            ["a", "e"].map(|ending| (format!("{}{ending}", forms[0].trim_end_matches('o')), forms))
        });
        let english = rows(data!("en/violent-verbs.tsv"))
            .map(|forms: [&str; 5]| (forms[0].to_owned(), forms));
        italian.chain(english).collect()
    });
    VERBS.get(word).map(|forms| Verb::from(forms.map(str::to_owned)))
}

/// The verb of any feminine participle in -ata, since that conjugation is regular.
pub fn regular_participle(word: &str) -> Option<Verb> {
    let stem = word
        .strip_suffix("ata")
        .or_else(|| word.strip_suffix("ate"))
        .filter(|stem| stem.len() > 3)?;
    Some(Verb::from(["ato", "are", "a", "ava", "ò"].map(|ending| format!("{stem}{ending}"))))
}

impl From<[String; 5]> for Verb {
    fn from([participle, infinitive, present, imperfect, past]: [String; 5]) -> Self {
        Self { participle, infinitive, present, imperfect, past }
    }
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
