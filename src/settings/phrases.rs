//! `[[phrases]]` as it is written.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use super::error::Fault;
use super::{Level, Texts};
use crate::policy::house_style::{Entry, HouseStyle, Listing, Place};

/// Each finding carries its own copy of these, so they are kept small.
const MOST_CHARACTERS: usize = 1000;
const MOST_REPLACEMENTS: usize = 20;

/// Wording that the desk does not use.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    /// Whole words, whatever their capitals and apostrophes.
    #[serde(rename = "match", deserialize_with = "phrases")]
    #[schemars(with = "Texts")]
    phrases: Texts,
    /// What to write in their place, best first.
    #[serde(default, deserialize_with = "replacements")]
    #[schemars(with = "Texts")]
    replace: Texts,
    /// What the writer is told.
    #[serde(default, deserialize_with = "message")]
    #[schemars(with = "Option<String>")]
    message: Option<String>,
    /// Unset, it is the level of the rule `house-style`: a warning.
    level: Option<Level>,
    /// Unset, it is anywhere.
    #[serde(rename = "where")]
    place: Option<Place>,
}

impl<'de> Deserialize<'de> for HouseStyle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let listing = |Phrase { phrases, replace, message, level, place }| Listing {
            phrases: phrases.0,
            is_off: level == Some(Level::Off),
            entry: Entry {
                replacements: replace.0,
                message,
                level: level.and_then(Level::severity),
                place: place.unwrap_or_default(),
            },
        };
        Ok(Self::new(Vec::deserialize(deserializer)?.into_iter().map(listing).collect()))
    }
}

fn phrases<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Texts, D::Error> {
    let phrases = Texts::deserialize(deserializer)?;
    if phrases.is_empty() || phrases.iter().any(|phrase| phrase.trim().is_empty()) {
        return Err(Fault::empty());
    }
    check_lengths(phrases.iter()).map(|()| phrases)
}

fn replacements<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Texts, D::Error> {
    let replacements = Texts::deserialize(deserializer)?;
    if replacements.len() > MOST_REPLACEMENTS {
        return Err(Fault::too_many(MOST_REPLACEMENTS));
    }
    check_lengths(replacements.iter()).map(|()| replacements)
}

fn message<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let message = Option::deserialize(deserializer)?;
    check_lengths(message.iter()).map(|()| message)
}

fn check_lengths<'a, E: serde::de::Error>(
    mut texts: impl Iterator<Item = &'a String>,
) -> Result<(), E> {
    match texts.any(|text| text.chars().count() > MOST_CHARACTERS) {
        true => Err(Fault::too_long(MOST_CHARACTERS)),
        false => Ok(()),
    }
}
