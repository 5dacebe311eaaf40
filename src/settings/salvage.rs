//! What is still good in an `equa.toml` that has mistakes.

use std::path::Path;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::{Config, ConfigError};

/// Each costs a reading of the whole file, and one with more is hardly a file of settings.
const MOST_MISTAKES: usize = 10;

impl Config {
    /// The settings of a text, less each that has a mistake; and the mistakes, a line apiece.
    pub fn salvage(text: &str, path: &Path) -> (Self, Vec<ConfigError>) {
        let (mut table, errors) = DeTable::parse_recoverable(text);
        let mut mistakes = Vec::new();
        let mut leave_out = |table: &mut Spanned<DeTable>, mistake: ConfigError| {
            let is_gone = mistake.span.as_ref().is_some_and(|at| prune(table.get_mut(), at.start));
            if mistakes.iter().all(|known: &ConfigError| known.line != mistake.line) {
                mistakes.push(mistake);
            }
            is_gone
        };
        for error in errors.iter().take(MOST_MISTAKES) {
            leave_out(&mut table, ConfigError::of_toml(path, text, error));
        }
        for _ in 0..=MOST_MISTAKES {
            match Self::finish(Self::deserialize(Deserializer::from(table.clone())), text, path) {
                Ok(config) => return (config, mistakes),
                Err(mistake) => {
                    if !leave_out(&mut table, mistake) {
                        break;
                    }
                }
            }
        }
        (Self::default(), mistakes)
    }
}

/// Removes the innermost key or item at an offset, and says whether there was one.
fn prune(table: &mut DeTable, offset: usize) -> bool {
    if table.iter_mut().any(|(_, value)| prune_inside(value, offset)) {
        return true;
    }
    let by_key = table.iter().find(|(key, _)| is_at(key, offset));
    let faulty = by_key.or_else(|| table.iter().find(|(_, value)| is_at(value, offset)));
    faulty.map(|(key, _)| key.clone()).is_some_and(|key| table.remove(&key).is_some())
}

fn prune_inside(value: &mut Spanned<DeValue>, offset: usize) -> bool {
    match value.get_mut() {
        DeValue::Table(table) => prune(table, offset),
        DeValue::Array(items) => {
            if items.iter_mut().any(|item| prune_inside(item, offset)) {
                return true;
            }
            // A table's header is its key's to answer for, unless the whole table is at fault.
            let is_faulty = |item: &Spanned<DeValue>| match item.get_ref() {
                DeValue::Table(_) => item.span().start == offset,
                _ => is_at(item, offset),
            };
            let has_fault = items.iter().any(is_faulty);
            if has_fault {
                *items = items.iter().filter(|item| !is_faulty(item)).cloned().collect();
            }
            has_fault
        }
        _ => false,
    }
}

fn is_at<T>(item: &Spanned<T>, offset: usize) -> bool {
    (item.span().start..=item.span().end).contains(&offset)
}
