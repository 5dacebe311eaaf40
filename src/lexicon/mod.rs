//! The vocabulary in `models/lexicons`, parsed on first use. Keys are in lower case.

pub mod lists;
pub mod names;
pub mod nouns;
pub mod phrases;
#[cfg(test)]
mod tests;
pub mod verbs;

macro_rules! data {
    ($name:literal) => {
        include_str!(concat!("../../models/lexicons/", $name))
    };
}
use data;

fn entries(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The rows of a tab-separated file. Missing columns are empty.
fn rows<const N: usize>(file: &'static str) -> impl Iterator<Item = [&'static str; N]> {
    entries(file).map(|line| {
        let mut cells = line.split('\t');
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    })
}

fn filled(cell: &'static str) -> Option<&'static str> {
    Some(cell).filter(|cell| !cell.is_empty())
}
