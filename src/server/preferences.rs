//! The `equa` section of the editor's own settings, and decisions that have no file to go in.

use serde::Deserialize;
use serde_json::Value;

use crate::settings::{Amendment, Fault, Overrides, closest};

pub const SECTION: &str = "equa";

const KEYS: [&str; 9] = [
    "profile",
    "rules",
    "language",
    "textLanguage",
    "allow",
    "people",
    "titles",
    "phrases",
    "inlayHints",
];
const MOST_DECISION_BYTES: usize = 64 << 10;

#[derive(Default)]
pub struct Preferences {
    /// The initialization options, which hold while the section is empty.
    initial: Value,
    section: Section,
    decisions: Vec<Amendment>,
    decision_bytes: usize,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Section {
    #[serde(flatten)]
    overrides: Overrides,
    inlay_hints: Option<bool>,
}

/// What is wrong in an editor's settings.
#[derive(Default)]
pub struct Complaints {
    pub mistakes: Vec<Fault>,
    /// Keys like none of the server's. An editor's extension keeps its own in the same section.
    pub foreign_keys: Vec<String>,
}

impl Preferences {
    pub fn start_with(&mut self, options: Value) {
        self.initial = options;
        self.set(&Value::Null);
    }

    /// Takes the section, or settings that hold it. After a mistake the last good ones stay.
    pub fn set(&mut self, settings: &Value) -> Complaints {
        let mut complaints = Complaints::default();
        let section = [settings, &self.initial]
            .map(|settings| settings.get(SECTION).unwrap_or(settings))
            .into_iter()
            .find(|section| section.as_object().is_some_and(|keys| !keys.is_empty()));
        let Some(Value::Object(keys)) = section else {
            self.section = Section::default();
            return complaints;
        };

        for key in keys.keys().filter(|key| !KEYS.contains(&key.as_str())).take(KEYS.len()) {
            match closest(key, KEYS) {
                Some(meant) => complaints
                    .mistakes
                    .push(Fault::Unknown { written: key.clone(), known: vec![meant.into()] }),
                None => complaints.foreign_keys.push(key.clone()),
            }
        }
        // Lua has one table for an empty list and an empty map.
        let is_set =
            |(_, value): &(&String, &Value)| value.as_array().is_none_or(|list| !list.is_empty());
        let set = keys.iter().filter(is_set).map(|(key, value)| (key.clone(), value.clone()));
        match serde_json::from_value(set.collect()) {
            Ok(section) => self.section = section,
            Err(error) => complaints.mistakes.push(Fault::of(&error.to_string())),
        }
        complaints
    }

    /// Keeps a decision for as long as the connection lasts.
    pub fn decide(&mut self, amendment: Amendment) -> anyhow::Result<()> {
        let bytes = self.decision_bytes + serde_json::to_vec(&amendment)?.len();
        anyhow::ensure!(
            bytes <= MOST_DECISION_BYTES,
            "a connection keeps at most {MOST_DECISION_BYTES} bytes of decisions"
        );
        self.decision_bytes = bytes;
        self.decisions.push(amendment);
        Ok(())
    }

    pub fn overrides(&self) -> Overrides {
        self.decisions.iter().cloned().fold(self.section.overrides.clone(), Overrides::amended)
    }

    pub fn shows_inlay_hints(&self) -> bool {
        self.section.inlay_hints == Some(true)
    }
}
