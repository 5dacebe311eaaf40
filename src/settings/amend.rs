//! Records a writer's decision in `equa.toml`, and leaves its comments and layout as they are.

use std::path::Path;

use serde::{Deserialize, Serialize};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, TableLike, Value};

use super::{Config, ConfigError, FILE_NAME, Fault, Level, Lockable, Overrides, Person};
use crate::common::Rule;

const BOM: &str = "\u{FEFF}";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Amendment {
    AllowPhrase(String),
    PrefersMasculine { name: String, title: String },
    TurnOff(Rule),
}

impl Amendment {
    /// The setting that it changes.
    pub fn setting(&self) -> Lockable {
        match self {
            Self::AllowPhrase(_) => Lockable::Allow,
            Self::PrefersMasculine { .. } => Lockable::People,
            Self::TurnOff(_) => Lockable::Rules,
        }
    }
}

impl Overrides {
    /// Makes an amendment that has no file to go in.
    pub fn amended(mut self, amendment: Amendment) -> Self {
        match amendment {
            Amendment::AllowPhrase(phrase) => self.allow.get_or_insert_default().push(phrase),
            Amendment::PrefersMasculine { name, title } => {
                self.people.get_or_insert_default().push(Person {
                    name,
                    gender: None,
                    titles: title.as_str().into(),
                });
            }
            Amendment::TurnOff(rule) => {
                self.rules.get_or_insert_default().insert(rule, Level::Off);
            }
        }
        self
    }
}

/// The text of an `equa.toml` with the amendment made. One with a mistake in it is refused.
pub fn amend(text: &str, amendment: Amendment) -> Result<String, ConfigError> {
    let path = Path::new(FILE_NAME);
    Config::parse(text, path)?;
    let mut document = text
        .parse::<DocumentMut>()
        .map_err(|error| ConfigError::new(path, text, error.span(), Fault::Syntax))?;

    // In a file of comments alone, toml_edit would put new keys above them.
    let comments =
        if document.is_empty() { std::mem::take(&mut document).to_string() } else { String::new() };

    match amendment {
        Amendment::AllowPhrase(phrase) => allow(&mut document, &phrase),
        Amendment::PrefersMasculine { name, title } => give_title(&mut document, &name, &title),
        Amendment::TurnOff(rule) => {
            let rules = document.entry("rules").or_insert_with(toml_edit::table);
            if let Some(rules) = rules.as_table_like_mut() {
                set(rules, rule.id(), "off".into());
            }
        }
    }

    // toml_edit writes neither a byte-order mark nor carriage returns.
    let mark = if text.starts_with(BOM) { BOM } else { "" };
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let amended = [comments.trim_end(), &document.to_string()].join(if comments.is_empty() {
        ""
    } else {
        "\n\n"
    });
    Ok(amended.lines().fold(mark.to_owned(), |all, line| all + line + line_end))
}

fn allow(document: &mut DocumentMut, phrase: &str) {
    let phrases = document.entry("allow").or_insert(toml_edit::value(Array::new()));
    if let Some(phrases) = phrases.as_array_mut() {
        add(phrases, phrase);
    }
}

fn give_title(document: &mut DocumentMut, name: &str, title: &str) {
    let is_named = |person: &dyn TableLike| person.get("name").and_then(Item::as_str) == Some(name);
    let newcomer = Table::from_iter([("name", name), ("title", title)]);
    match document.entry("people").or_insert(Item::ArrayOfTables(ArrayOfTables::new())) {
        Item::ArrayOfTables(people) => {
            let listed = people.iter_mut().find(|person| is_named(*person));
            match listed {
                Some(person) => add_title(person, title),
                None => people.push(newcomer),
            }
        }
        Item::Value(Value::Array(people)) => {
            let listed = (people.iter_mut().filter_map(Value::as_inline_table_mut))
                .find(|person| is_named(*person));
            match listed {
                Some(person) => add_title(person, title),
                None => append(people, newcomer.into_inline_table().into()),
            }
        }
        _ => unreachable!("`people` was parsed as a list"),
    }
}

fn add_title(person: &mut dyn TableLike, title: &str) {
    match person.get_mut("title").and_then(Item::as_value_mut) {
        Some(Value::Array(titles)) => add(titles, title),
        Some(first) if first.as_str() == Some(title) => {}
        Some(first) => {
            let both = Value::from_iter([first.clone().decorated("", ""), title.into()]);
            set(person, "title", both);
        }
        None => set(person, "title", title.into()),
    }
}

fn add(list: &mut Array, text: &str) {
    if list.iter().all(|listed| listed.as_str() != Some(text)) {
        append(list, text.into());
    }
}

/// Sets a key, and keeps the comment that follows its old value.
fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(key, value.into())),
    }
}

/// Adds to a list; on a line of its own, after the last comment, where the list has many lines.
fn append(list: &mut Array, value: Value) {
    let before_last = list.iter().last().and_then(|last| last.decor().prefix()?.as_str());
    let indent = before_last.and_then(|space| Some(space.rsplit_once('\n')?.1));
    let tail = list.trailing().as_str().and_then(|tail| tail.rsplit_once('\n'));
    let (Some(indent), Some((comments, closing))) = (indent, tail) else {
        return list.push(value);
    };
    let (prefix, closing) = (format!("{comments}\n{indent}"), format!("\n{closing}"));
    list.push_formatted(value.decorated(prefix, ""));
    list.set_trailing(closing);
}
