//! First names, well-known women, and names that are nobody's.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{data, entries, filled, rows};
use crate::common::Gender;

#[derive(Debug, Clone, Copy)]
pub struct FirstName {
    /// `None` for a name that both women and men bear.
    pub gender: Option<Gender>,
    /// Whether it is also a word, a place or a brand, as Vittoria and Sofia are.
    pub is_word: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct PublicWoman {
    pub full_name: &'static str,
    /// Whether her surname alone means her, nearly always.
    pub is_only_bearer: bool,
    /// The masculine title that she has asked for.
    pub asks_for: Option<&'static str>,
    offices: &'static str,
}

impl PublicWoman {
    /// Whether this masculine title and her surname mean her, whoever else bears the surname.
    pub fn has_held(self, title: &str) -> bool {
        self.offices.split(' ').any(|office| office == title)
    }
}

/// Whether a word is a man's first name.
pub fn is_mans(word: &str) -> bool {
    first_name(word).is_some_and(|name| name.gender == Some(Gender::Man))
}

pub fn first_name(word: &str) -> Option<FirstName> {
    static NAMES: LazyLock<FxHashMap<String, FirstName>> = LazyLock::new(|| {
        let name = |[name, gender, word]: [&str; 3]| {
            let gender = match gender {
                "F" => Some(Gender::Woman),
                "M" => Some(Gender::Man),
                _ => None,
            };
            (name.to_lowercase(), FirstName { gender, is_word: !word.is_empty() })
        };
        rows(data!("first-names.tsv")).map(name).collect()
    });
    NAMES.get(word).copied()
}

pub fn public_woman(surname: &str) -> Option<PublicWoman> {
    static WOMEN: LazyLock<FxHashMap<String, PublicWoman>> = LazyLock::new(|| {
        let woman = |[surname, full_name, bearers, asks, offices]: [&'static str; 5]| {
            let is_only_bearer = bearers == "sure";
            (
                key(surname),
                PublicWoman { full_name, is_only_bearer, asks_for: filled(asks), offices },
            )
        };
        rows(data!("women.tsv")).map(woman).collect()
    });
    WOMEN.get(surname).copied()
}

/// Whether "la" before this name usually means a firm, a team, a road or a law.
pub fn is_thing(name: &str) -> bool {
    static THINGS: LazyLock<FxHashSet<String>> = LazyLock::new(|| keys(data!("not-people.txt")));
    THINGS.contains(name)
}

/// Whether this is a country, a city, a firm or the like, whatever stands around it.
pub fn is_place_or_body(name: &str) -> bool {
    static NAMES: LazyLock<FxHashSet<String>> =
        LazyLock::new(|| keys(data!("places-and-bodies.txt")));
    NAMES.contains(name)
}

/// The gender of the well-known person whom a surname alone nearly always means.
pub fn well_known(surname: &str) -> Option<Gender> {
    static MEN: LazyLock<FxHashSet<String>> = LazyLock::new(|| keys(data!("men.txt")));
    let woman = public_woman(surname).filter(|woman| woman.is_only_bearer).map(|_| Gender::Woman);
    woman.or(MEN.contains(surname).then_some(Gender::Man))
}

fn keys(file: &str) -> FxHashSet<String> {
    entries(file).map(key).collect()
}

/// Whether a famous woman goes by this first name alone.
pub fn is_stage_name(name: &str) -> bool {
    static NAMES: LazyLock<FxHashSet<String>> = LazyLock::new(|| keys(data!("stage-names.txt")));
    NAMES.contains(name)
}

/// A name as it is looked up: its letters in lower case, so that spacing and marks do not matter.
pub fn key(name: &str) -> String {
    let letters = name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
    // The accent of Santanchè is typed either way.
    letters.map(|c| if c == 'é' { 'è' } else { c }).collect()
}
