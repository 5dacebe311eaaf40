//! The words that give talk its tone, from each language's `tones.tsv`.

use rustc_hash::FxHashSet;
use strum::{Display, EnumIter, EnumString};

use super::{ByLanguage, Files, rows};
use crate::common::Language;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Tone {
    Causation,
    Certainty,
    Power,
    NegativeEmotion,
}

/// The name of the list of words that have no tone and no theme.
const COLOURLESS: &str = "colourless";

#[derive(Default)]
pub struct Tones {
    words: FxHashSet<(&'static str, Option<Tone>)>,
    stems: FxHashSet<(&'static str, Option<Tone>)>,
}

impl Tones {
    pub fn of(language: Language) -> &'static Self {
        static TONES: ByLanguage<Tones> = ByLanguage::unbuilt();
        TONES.get(language, Self::read)
    }

    fn read(files: &'static Files) -> Self {
        let mut tones = Self::default();
        for [name, words] in rows(files.tones) {
            let tone = (name != COLOURLESS).then(|| name.parse().expect("the tone is known"));
            for word in words.split_whitespace() {
                match word.strip_suffix('*') {
                    Some(stem) => tones.stems.insert((stem, tone)),
                    None => tones.words.insert((word, tone)),
                };
            }
        }
        tones
    }

    pub fn has(&self, word: &str, tone: Tone) -> bool {
        self.lists(word, Some(tone))
    }

    pub fn is_colourless(&self, word: &str) -> bool {
        self.lists(word, None)
    }

    fn lists(&self, word: &str, tone: Option<Tone>) -> bool {
        let mut stems = (1..=word.len()).filter_map(|end| word.get(..end));
        self.words.contains(&(word, tone)) || stems.any(|stem| self.stems.contains(&(stem, tone)))
    }
}
