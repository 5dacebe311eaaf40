//! The `equa` section of the editor's own settings, and decisions that have no file to go in.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::budget::{self, Share};
use crate::settings::{Amendment, Fault, Level, Overrides, closest};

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

pub struct Preferences {
    /// The initialization options, which hold while the section is empty.
    initial: Value,
    section: Section,
    /// What is wrong in the last settings that were sent.
    pub faults: Vec<Fault>,
    entry_bytes: usize,
    memory: Share,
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

impl Preferences {
    pub fn new(memory: Share) -> Self {
        let (initial, section, faults, entry_bytes, decisions, decision_bytes) = Default::default();
        Self { initial, section, faults, entry_bytes, memory, decisions, decision_bytes }
    }

    pub fn start_with(&mut self, options: Value) {
        self.initial = options;
        self.set(&Value::Null);
    }

    /// Takes the section, or settings that hold it. After a mistake the last good ones stay.
    ///
    /// Returns the keys like none of the server's: an editor's extension keeps its own beside them.
    pub fn set(&mut self, settings: &Value) -> Vec<String> {
        let sections = [settings, &self.initial].map(|all| all.get(SECTION).unwrap_or(all));
        let keys = sections.into_iter().filter_map(Value::as_object).find(|keys| !keys.is_empty());
        // Lua has one table for an empty list and an empty map.
        let is_set =
            |(_, value): &(&String, &Value)| value.as_array().is_none_or(|list| !list.is_empty());
        let set = keys.into_iter().flatten().filter(is_set);
        let set: Value = set.map(|(key, value)| (key.clone(), value.clone())).collect();

        self.faults.clear();
        let mut foreign_keys = Vec::new();
        let unknown =
            keys.into_iter().flat_map(Map::keys).filter(|key| !KEYS.contains(&key.as_str()));
        for key in unknown.take(KEYS.len()) {
            match closest(key, KEYS) {
                Some(meant) => self
                    .faults
                    .push(Fault::Unknown { written: key.clone(), known: vec![meant.into()] }),
                None => foreign_keys.push(key.clone()),
            }
        }
        // Phrases are kept as they were sent, as entries, and in their index.
        let bytes = budget::of_json(&self.initial) + 2 * budget::of_json(&set);
        match Section::deserialize(&set) {
            Ok(section) if self.memory.resize(bytes) => self.adopt(section, longest_entry(&set)),
            Ok(_) => self.faults.push(Fault::TooLarge),
            Err(error) => self.faults.push(Fault::of(&error.to_string())),
        }
        foreign_keys
    }

    /// A level that she sets later takes the place of her decision to turn that rule off.
    fn adopt(&mut self, section: Section, entry_bytes: usize) {
        let before = std::mem::replace(&mut self.section, section);
        self.decisions.retain(|decision| before.level(decision) == self.section.level(decision));
        self.entry_bytes = entry_bytes;
    }

    /// Whether these settings would undo the amendment, were it made in the file.
    pub fn overrules(&self, amendment: &Amendment) -> bool {
        self.section.level(amendment).is_some()
    }

    /// Keeps a decision for as long as the connection lasts, and says whether there was room.
    pub fn decide(&mut self, amendment: Amendment) -> bool {
        let bytes = self.decision_bytes + json!(amendment).to_string().len();
        if bytes <= MOST_DECISION_BYTES {
            self.decision_bytes = bytes;
            self.decisions.push(amendment);
        }
        bytes <= MOST_DECISION_BYTES
    }

    pub fn entry_bytes(&self) -> usize {
        self.entry_bytes
    }

    pub fn overrides(&self) -> Overrides {
        self.decisions.iter().cloned().fold(self.section.overrides.clone(), Overrides::amended)
    }

    pub fn shows_inlay_hints(&self) -> bool {
        self.section.inlay_hints == Some(true)
    }
}

impl Section {
    /// The level that it gives the rule which an amendment turns off.
    fn level(&self, amendment: &Amendment) -> Option<Level> {
        let Amendment::TurnOff(rule) = amendment else { return None };
        self.overrides.rules.as_ref()?.get(rule).copied()
    }
}

/// The most that one phrase, title or person can add to a finding.
fn longest_entry(section: &Value) -> usize {
    let listed = ["phrases", "people"].into_iter().filter_map(|key| section[key].as_array());
    let titles = section["titles"].as_object().into_iter().flat_map(Map::values);
    listed.flatten().chain(titles).map(|entry| entry.to_string().len()).max().unwrap_or(0)
}
