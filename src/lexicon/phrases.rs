//! Listed wording: its fix, and how much the tagger must agree before it is flagged.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use strum::EnumString;

use super::{data, filled, rows};
use crate::common::Language;
use crate::text::{self, Word};

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    /// It has no innocent use.
    Sure,
    /// A little support from the tagger is enough.
    Likely,
    /// As `Likely`, and the grammar may stand in for the tagger by showing that it is said of a woman.
    OfWoman,
    /// The tagger alone decides; the entry supplies the fix.
    Tagged,
    /// As `Likely`, in the strict profile only.
    Strict,
    /// A fixed name or an innocent idiom, whatever the tagger says.
    Never,
}

#[derive(Debug)]
pub struct Phrase {
    pub words: Vec<Box<str>>,
    pub language: Language,
    pub rule_id: &'static str,
    pub standing: Standing,
    /// Replaces the whole phrase.
    pub fix: Option<&'static str>,
}

#[derive(Debug, Clone)]
pub struct Match {
    pub words: Range<usize>,
    pub phrase: &'static Phrase,
}

/// By first word, longest first.
pub(super) static PHRASES: LazyLock<FxHashMap<Box<str>, Vec<Phrase>>> = LazyLock::new(|| {
    let mut all = FxHashMap::<_, Vec<_>>::default();
    let files = [
        (data!("it/phrases.tsv"), Language::Italian),
        (data!("en/phrases.tsv"), Language::English),
    ];
    for (file, language) in files {
        for [phrase, rule_id, standing, fix] in rows(file) {
            let words: Vec<_> = text::words(phrase).into_iter().map(|word| word.lower).collect();
            let standing = standing.parse().expect("the standing is known");
            let first = words[0].clone();
            all.entry(first).or_default().push(Phrase {
                words,
                language,
                rule_id,
                standing,
                fix: filled(fix),
            });
        }
    }
    all.values_mut().for_each(|phrases| phrases.sort_by_key(|p| std::cmp::Reverse(p.words.len())));
    all
});

/// The longest listed phrase of each language at each place, with no overlaps.
pub fn find(words: &[Word]) -> Vec<Match> {
    let mut found: Vec<Match> = Vec::new();
    for (at, word) in words.iter().enumerate() {
        for phrase in PHRASES.get(&word.lower).into_iter().flatten() {
            let is_here = words[at..]
                .iter()
                .take(phrase.words.len())
                .map(|word| &word.lower)
                .eq(&phrase.words);
            let is_taken = || {
                found.iter().any(|other| {
                    other.phrase.language == phrase.language && other.words.contains(&at)
                })
            };
            if is_here && !is_taken() {
                found.push(Match { words: at..at + phrase.words.len(), phrase });
            }
        }
    }
    found
}
