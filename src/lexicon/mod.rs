//! The vocabulary in `models/lexicons`, parsed on first use. Keys are in lower case.

mod lists;
mod months;
pub mod names;
mod nouns;
#[cfg(test)]
mod tests;
mod thresholds;
mod tones;
mod verbs;
mod wording;

use std::sync::OnceLock;

use strum::EnumCount;

use crate::common::Language;
pub use lists::{List, Lists};
pub use months::month_named;
pub use nouns::{NounForm, Nouns, PersonNoun};
pub use thresholds::THRESHOLDS;
pub use tones::{Tone, Tones};
pub use verbs::{Tense, TenseKind, Verb, Verbs};
pub use wording::Wording;

macro_rules! data {
    ($($name:literal),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/models/lexicons/", $($name),+))
    };
}
pub(crate) use data;

/// A language's files. Those that only its own grammar reads are in its pack.
pub struct Files {
    words: &'static str,
    titles: &'static str,
    person_nouns: &'static str,
    relations: &'static str,
    violent_verbs: &'static str,
    tenses: &'static str,
    tones: &'static str,
    wording: &'static str,
    pub irregular_verbs: &'static str,
    pub phrases: &'static str,
}

macro_rules! files {
    ($code:literal) => {
        &Files {
            words: data!($code, "/words.txt"),
            titles: data!($code, "/titles.tsv"),
            person_nouns: data!($code, "/person-nouns.tsv"),
            relations: data!($code, "/relations.tsv"),
            violent_verbs: data!($code, "/violent-verbs.tsv"),
            tenses: data!($code, "/tenses.tsv"),
            tones: data!($code, "/tones.tsv"),
            wording: data!($code, "/wording.toml"),
            irregular_verbs: data!($code, "/irregular-verbs.tsv"),
            phrases: data!($code, "/phrases.tsv"),
        }
    };
}

pub fn files(language: Language) -> &'static Files {
    match language {
        Language::Italian => files!("it"),
        Language::English => files!("en"),
    }
}

/// A table for each language, built when that language first needs it.
pub struct ByLanguage<T>([OnceLock<T>; Language::COUNT]);

impl<T> ByLanguage<T> {
    pub const fn unbuilt() -> Self {
        Self([const { OnceLock::new() }; Language::COUNT])
    }

    pub fn get(&self, language: Language, build: impl FnOnce(&'static Files) -> T) -> &T {
        self.0[language as usize].get_or_init(|| build(files(language)))
    }
}

pub fn entries(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The rows of a tab-separated file. Missing columns are empty.
pub fn rows<const N: usize>(file: &str) -> impl Iterator<Item = [&str; N]> {
    entries(file).map(|line| {
        let mut cells = line.split('\t');
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    })
}

pub fn filled(cell: &str) -> Option<&str> {
    Some(cell).filter(|cell| !cell.is_empty())
}
