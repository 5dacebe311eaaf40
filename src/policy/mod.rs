//! What a newsroom has decided, as it holds for one text. `settings` reads it from files and editors.

pub mod house_style;
mod texts;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use strum::{EnumString, VariantNames};

use crate::common::{Gender, Language, Rule, Severity};
use house_style::HouseStyle;
pub use texts::Texts;

/// The settings in force for one text.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub profile: Profile,
    #[serde(rename = "rules")]
    pub levels: BTreeMap<Rule, Level>,
    /// The language of equa's messages.
    #[serde(rename = "language")]
    pub message_language: Language,
    /// The language of the text, where it is not to be detected.
    pub text_language: Option<Language>,
    /// No finding is made inside one of these phrases, whatever its capitals and apostrophes.
    #[serde(rename = "allow")]
    pub allowed: Vec<String>,
    pub people: Vec<Person>,
    /// The newsroom's own titles: masculine to feminine.
    pub titles: BTreeMap<String, String>,
    #[serde(rename = "phrases", serialize_with = "count")]
    pub house_style: HouseStyle,
}

fn count<S: Serializer>(style: &HouseStyle, serializer: S) -> Result<S::Ok, S::Error> {
    style.len().serialize(serializer)
}

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Profile {
    #[default]
    Default,
    Strict,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Off,
    Hint,
    Info,
    Warning,
    Error,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Person {
    /// The full name, or the surname alone.
    pub name: String,
    pub gender: Option<Gender>,
    /// The title that the person asks for, or a list: what equa leaves alone, and what it offers.
    #[serde(default, rename = "title")]
    pub titles: Texts,
}

impl Person {
    /// Adds what a later entry says of the same person. It takes no title away.
    pub fn learn(&mut self, later: Self) {
        self.gender = later.gender.or(self.gender);
        for title in later.titles.0 {
            if !self.titles.contains(&title) {
                self.titles.0.push(title);
            }
        }
    }
}

impl Settings {
    /// The severity of a rule's findings, or `None` while it is off.
    pub fn severity(&self, rule: Rule) -> Option<Severity> {
        match self.levels.get(&rule) {
            None if rule.is_strict() && self.profile != Profile::Strict => None,
            None => Some(rule.default_severity()),
            Some(level) => level.severity(),
        }
    }
}

impl Level {
    pub fn severity(self) -> Option<Severity> {
        match self {
            Self::Off => None,
            Self::Hint => Some(Severity::Hint),
            Self::Info => Some(Severity::Info),
            Self::Warning => Some(Severity::Warning),
            Self::Error => Some(Severity::Error),
        }
    }
}
