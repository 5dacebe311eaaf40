//! The languages that equa reads and speaks.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, IntoEnumIterator};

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
    EnumCount,
    EnumIter,
)]
pub enum Language {
    #[serde(rename = "it")]
    Italian,
    #[default]
    #[serde(rename = "en")]
    English,
}

impl Language {
    /// Reads a tag or a locale, such as `it`, `en-GB` or `it_CH.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::iter().find(|l| code.eq_ignore_ascii_case(l.code()))
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Italian => "it",
            Self::English => "en",
        }
    }
}
