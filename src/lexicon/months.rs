//! The months, by their names in every language.

use super::{data, rows};

/// From 1, for a name or its abbreviation.
pub fn month_named(word: &str) -> Option<u32> {
    let is_named = |[names]: [&str; 1]| names.split(' ').any(|name| name == word);
    (1..).zip(rows(data!("months.txt"))).find_map(|(month, row)| is_named(row).then_some(month))
}
