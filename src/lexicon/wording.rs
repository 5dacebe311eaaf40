//! The words that a language's rewrites add. Its `wording.toml` says what each is for.

use serde::Deserialize;

use super::ByLanguage;
use crate::common::Language;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Wording {
    pub article: String,
    pub woman: String,
    pub she: String,
    pub cleft: String,
    pub placeholder: String,
    pub has: String,
    pub is_accused_of: String,
    pub killed: String,
    pub held_in_headline: String,
    pub held: String,
}

impl Wording {
    pub fn of(language: Language) -> &'static Self {
        static WORDING: ByLanguage<Wording> = ByLanguage::unbuilt();
        WORDING.get(language, |files| toml::from_str(files.wording).expect("the wording parses"))
    }
}
