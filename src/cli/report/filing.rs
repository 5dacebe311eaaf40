//! When and where an article was published, from its record, its front matter or its HTML.
//!
//! No other key is read, so nothing can be counted by author.

use serde_json::Value;

use super::date::{Date, Order};
use crate::cli::input::Input;
use crate::common::Language;
use crate::markup::Document;

/// In lower case and without their marks, the best first.
const DATES: [&str; 13] = [
    "date",
    "data",
    "articlepublishedtime",
    "datepublished",
    "pubdate",
    "publishdate",
    "publicationdate",
    "publishedat",
    "postdate",
    "dcdate",
    "dcdateissued",
    "dctermsissued",
    "time",
];
const SECTIONS: [&str; 7] =
    ["section", "sezione", "articlesection", "category", "categories", "categoria", "categorie"];
/// In characters.
const LONGEST_SECTION: usize = 80;

pub struct Filing {
    pub date: Option<Date>,
    pub section: Option<String>,
}

impl Filing {
    pub fn of(input: &Input, document: &Document, language: Option<Language>) -> Self {
        let mut declared = Vec::new();
        for (key, value) in &document.metadata.fields {
            match serde_json::from_str(value) {
                Ok(linked_data) if key == "script" => flatten(&linked_data, &mut declared),
                _ => declared.push((key.clone(), value.clone())),
            }
        }
        let record = input.keys.iter().filter_map(field).collect();
        let fields = [record, declared];
        let order = order(document.language.as_deref(), language);
        let section = |name: &str| {
            let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
            (!name.is_empty()).then(|| name.chars().take(LONGEST_SECTION).collect())
        };
        Self {
            date: first(&fields, &DATES, |text| Date::read(text, order)),
            section: first(&fields, &SECTIONS, section),
        }
    }
}

fn first<T>(
    sources: &[Vec<(String, String)>],
    keys: &[&str],
    read: impl Fn(&str) -> Option<T>,
) -> Option<T> {
    let is_key = |typed: &str, key: &str| {
        typed
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .map(|c| c.to_ascii_lowercase())
            .eq(key.chars())
    };
    let under = |fields: &[(String, String)], key| {
        fields.iter().filter(|(typed, _)| is_key(typed, key)).find_map(|(_, value)| read(value))
    };
    sources.iter().find_map(|fields| keys.iter().find_map(|key| under(fields, key)))
}

/// Italians put the day first. In English only a region tells.
fn order(tag: Option<&str>, language: Option<Language>) -> Order {
    match tag.and_then(|tag| tag.split(['-', '_']).nth(1)) {
        _ if language == Some(Language::Italian) => Order::DayFirst,
        Some(region) if region.eq_ignore_ascii_case("us") => Order::MonthFirst,
        Some(_) => Order::DayFirst,
        None => Order::Unknown,
    }
}

/// A key with its text, its number, or the first of its list.
fn field((key, value): (&String, &Value)) -> Option<(String, String)> {
    match value {
        Value::String(text) => Some((key.clone(), text.clone())),
        Value::Number(number) => Some((key.clone(), number.to_string())),
        Value::Array(items) => field((key, items.first()?)),
        Value::Object(keys) => field((key, keys.get("name")?)),
        Value::Null | Value::Bool(_) => None,
    }
}

/// The fields of JSON-LD, the outer ones first.
fn flatten(value: &Value, fields: &mut Vec<(String, String)>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| flatten(item, fields)),
        Value::Object(keys) => {
            fields.extend(keys.iter().filter_map(field));
            keys.get("@graph").into_iter().for_each(|graph| flatten(graph, fields));
        }
        _ => {}
    }
}
