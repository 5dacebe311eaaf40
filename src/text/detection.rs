//! Tells Italian from English, and both from any other language, by their function words.

use super::Word;
use crate::common::Language;
use crate::lexicon::lists::List;

/// A stretch this long with no function word of either language is in neither.
const LONG_ENOUGH_TO_TELL: usize = 14;

#[derive(Debug, Clone, Copy, Default)]
pub struct Votes {
    italian: usize,
    english: usize,
    foreign: usize,
    words: usize,
}

impl Votes {
    pub fn count(words: &[Word]) -> Self {
        // A capital marks a name or a title, as in "Van der Berg" or "The Voice".
        let plain = || {
            words
                .iter()
                .enumerate()
                .filter(|(at, word)| *at == 0 || !word.is_capitalised())
                .map(|(_, word)| word)
        };
        let votes = |list| plain().filter(|word| word.is(list)).count();
        Self {
            italian: votes(List::Italian),
            english: votes(List::English),
            // "Von der Leyen" is no German sentence.
            foreign: plain()
                .filter(|word| word.is(List::Foreign) && !word.is(List::SurnameParticle))
                .count(),
            words: plain().filter(|word| !word.is_punctuation()).count(),
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            italian: self.italian + other.italian,
            english: self.english + other.english,
            foreign: self.foreign + other.foreign,
            words: self.words + other.words,
        }
    }

    /// `None` for another language. A stretch too short to tell is in its `surroundings`'.
    pub fn language(self, surroundings: Option<Language>) -> Option<Language> {
        let best = self.italian.max(self.english);
        if self.is_foreign() || (best == 0 && self.words >= LONG_ENOUGH_TO_TELL) {
            None
        } else if self.italian.abs_diff(self.english) < 2 {
            surroundings
        } else {
            Some(self.leader())
        }
    }

    /// French and Spanish share "la", "le" and "un" with Italian, so a near tie goes to them.
    pub fn is_foreign(self) -> bool {
        self.foreign >= 2 && 3 * self.foreign > 2 * self.italian.max(self.english)
    }

    /// The likelier of the two languages, however little there is to go by.
    pub fn leader(self) -> Language {
        if self.english > self.italian { Language::English } else { Language::Italian }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn language(prose: &str, surroundings: Language) -> Option<Language> {
        Votes::count(&crate::text::words(prose)).language(Some(surroundings))
    }

    #[test]
    fn a_paragraph_has_its_own_language_and_a_headline_follows_its_document() {
        assert_eq!(
            language("She was elected by the council", Language::Italian),
            Some(Language::English)
        );
        assert_eq!(
            language("Ursula von der Leyen è a Roma con il ministro", Language::English),
            Some(Language::Italian)
        );
        assert_eq!(
            language("Il piano della von der Leyen", Language::English),
            Some(Language::Italian)
        );
        assert_eq!(language("Neri lascia", Language::English), Some(Language::English));
    }

    #[test]
    fn other_languages_are_neither() {
        assert_eq!(
            language("El ministro Marta Neri fue recibido por la alcaldesa", Language::Italian),
            None
        );
        assert_eq!(language("La ministre est arrivée dans la ville", Language::Italian), None);
    }
}
