//! Nouns for people, with their feminine forms.

use rustc_hash::FxHashMap;

use super::{ByLanguage, Files, filled, rows};
use crate::common::Language;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NounForm {
    Masculine,
    Feminine,
    /// One form for both, as "presidente" is.
    Either,
    /// A feminine with a needless suffix, as "avvocatessa" is.
    Suffixed,
}

#[derive(Debug, Clone, Copy)]
pub struct PersonNoun<'a> {
    /// Of the word that was looked up.
    pub form: NounForm,
    pub masculine: &'a str,
    pub feminine: &'a str,
    /// The same for all the titles by which one office goes, as "avvocato" and "legale".
    pub office: &'a str,
    /// An office or a profession, rather than a word such as "amico".
    pub is_title: bool,
    /// Whether the feminine is settled usage.
    pub is_settled: bool,
}

impl PersonNoun<'_> {
    pub fn is_feminine(&self) -> bool {
        matches!(self.form, NounForm::Feminine | NounForm::Suffixed)
    }
}

pub struct Nouns {
    by_form: FxHashMap<&'static str, PersonNoun<'static>>,
    converses: FxHashMap<&'static str, &'static str>,
}

impl Nouns {
    pub fn of(language: Language) -> &'static Self {
        static NOUNS: ByLanguage<Nouns> = ByLanguage::unbuilt();
        NOUNS.get(language, Self::read)
    }

    fn read(files: &'static Files) -> Self {
        let mut by_form = FxHashMap::default();
        for (file, is_title) in [(files.person_nouns, false), (files.titles, true)] {
            for [masculine, feminine, usage, suffixed, office] in rows(file) {
                let (office, is_settled) =
                    (filled(office).unwrap_or(masculine), usage != "unsettled");
                let shared =
                    if masculine == feminine { NounForm::Either } else { NounForm::Masculine };
                for (word, form) in [
                    (suffixed, NounForm::Suffixed),
                    (feminine, NounForm::Feminine),
                    (masculine, shared),
                ] {
                    let noun =
                        PersonNoun { form, masculine, feminine, office, is_title, is_settled };
                    by_form.extend(filled(word).map(|word| (word, noun)));
                }
            }
        }
        Self { by_form, converses: rows(files.relations).map(|[his, hers]| (his, hers)).collect() }
    }

    pub fn get(&self, word: &str) -> Option<PersonNoun<'static>> {
        self.by_form.get(word).copied()
    }

    /// For a man's relation to a woman, hers to him: empty where it could be either of two.
    pub fn converse(&self, word: &str) -> Option<&'static str> {
        self.converses.get(word).copied()
    }
}
