//! Italian nouns for people with their feminine forms, articles, and relations in both languages.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{data, filled, rows};
use crate::common::Language;

#[derive(Debug, Clone, Copy)]
pub struct PersonNoun<'a> {
    pub feminine: &'a str,
    /// An office or a profession, rather than a word such as "amico".
    pub is_title: bool,
    /// Whether the feminine is settled usage.
    pub is_settled: bool,
}

struct Nouns {
    by_masculine: FxHashMap<&'static str, PersonNoun<'static>>,
    by_essa: FxHashMap<&'static str, PersonNoun<'static>>,
    masculine_of: FxHashMap<&'static str, &'static str>,
    feminines: FxHashSet<&'static str>,
}

static NOUNS: LazyLock<Nouns> = LazyLock::new(|| {
    let mut nouns = Nouns {
        by_masculine: FxHashMap::default(),
        by_essa: FxHashMap::default(),
        masculine_of: FxHashMap::default(),
        feminines: FxHashSet::default(),
    };
    for (file, is_title) in [(data!("it/person-nouns.tsv"), false), (data!("it/titles.tsv"), true)]
    {
        for [masculine, feminine, usage, essa] in rows(file) {
            let noun = PersonNoun { feminine, is_title, is_settled: usage != "unsettled" };
            nouns.by_masculine.insert(masculine, noun);
            nouns.feminines.insert(feminine);
            nouns.by_essa.extend(filled(essa).map(|essa| (essa, noun)));
            if is_title && masculine != feminine {
                nouns.masculine_of.insert(feminine, masculine);
            }
        }
    }
    nouns
});

/// A masculine or two-gender noun for a person.
pub fn masculine(word: &str) -> Option<PersonNoun<'static>> {
    NOUNS.by_masculine.get(word).copied()
}

/// Whether a noun is one for a woman, or one of two genders.
pub fn can_be_womans(word: &str) -> bool {
    NOUNS.feminines.contains(word)
}

/// A form in -essa that has a plain feminine.
pub fn essa_form(word: &str) -> Option<PersonNoun<'static>> {
    NOUNS.by_essa.get(word).copied()
}

/// The plain feminine plural of a form in -esse.
pub fn plain_plural(word: &str) -> Option<String> {
    let singular = essa_form(&format!("{}essa", word.strip_suffix("esse")?))?.feminine;
    let (stem, ending) = singular.split_at(singular.len() - 1);
    let hardener = if ending == "a" && stem.ends_with(['c', 'g']) { "h" } else { "" };
    Some(format!("{stem}{hardener}{}", if ending == "a" { "e" } else { "i" }))
}

/// The masculine of a title in either gender.
pub fn title(word: &str) -> Option<&'static str> {
    let masculine = NOUNS.by_masculine.get_key_value(word).filter(|(_, noun)| noun.is_title);
    masculine.map(|(masculine, _)| *masculine).or_else(|| masculine_of(word))
}

/// The masculine of a title that is plainly feminine.
pub fn masculine_of(word: &str) -> Option<&'static str> {
    NOUNS.masculine_of.get(word).copied()
}

/// The feminine of an article, a pronoun or a clipped word, which no ending tells.
pub fn irregular_feminine(word: &str, before_vowel: bool) -> Option<&'static str> {
    let [_, plain, elided] = rows(data!("it/agreement.tsv")).find(|[form, _, _]| *form == word)?;
    Some(filled(elided).filter(|_| before_vowel).unwrap_or(plain))
}

/// The preposition, empty for a bare article, and the article that a word is made of.
pub fn split_article(word: &str) -> Option<(&'static str, &'static str)> {
    let [_, preposition, article] =
        rows(data!("it/articles.tsv")).find(|[form, _, _]| *form == word)?;
    Some((preposition, article))
}

/// For a man's relation to a woman, hers to him: empty where it could be either of two.
pub fn converse_relation(word: &str, language: Language) -> Option<&'static str> {
    let file = match language {
        Language::Italian => data!("it/relations.tsv"),
        Language::English => data!("en/relations.tsv"),
    };
    rows(file).find(|[his, _]| *his == word).map(|[_, hers]| hers)
}

/// A feminine article in the form that it takes before a vowel, or before a consonant.
pub fn feminine_article(word: &str, before_vowel: bool) -> Option<&'static str> {
    let is_its_row =
        |[_, plain, elided]: &[&str; 3]| !elided.is_empty() && [*plain, *elided].contains(&word);
    let [_, plain, elided] = rows(data!("it/agreement.tsv")).find(is_its_row)?;
    Some(if before_vowel { elided } else { plain })
}
