//! Tells the languages that equa reads from one another, and from any other, by their commonest words.

use strum::{EnumCount, IntoEnumIterator};

use super::Word;
use crate::common::Language;
use crate::lexicon::List;

/// A stretch this long with no common word of any of them is in none.
const LONG_ENOUGH_TO_TELL: usize = 14;
/// A language that leads by fewer votes than this has not shown itself.
const CLEAR_LEAD: usize = 2;

#[derive(Debug, Clone, Copy, Default)]
pub struct Votes {
    by_language: [usize; Language::COUNT],
    foreign: usize,
    words: usize,
}

impl Votes {
    pub fn count(words: &[Word]) -> Self {
        let mut votes = Self::default();
        // A capital marks a name or a title, as in "Van der Berg" or "The Voice".
        for (at, word) in
            words.iter().enumerate().filter(|(at, word)| *at == 0 || !word.is_capitalised())
        {
            let lists = word.lists;
            for (count, lists) in votes.by_language.iter_mut().zip(lists) {
                *count += usize::from(lists.contains(List::Frequent));
            }
            // "Von der Leyen" is no German sentence.
            let is_in_name = || {
                lists[0].contains(List::SurnameParticle)
                    && words[at + 1..].iter().take(2).any(Word::is_capitalised)
                    && at > 0
            };
            votes.foreign += usize::from(lists[0].contains(List::Foreign) && !is_in_name());
            votes.words += usize::from(!word.is_punctuation());
        }
        votes
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            by_language: std::array::from_fn(|at| self.by_language[at] + other.by_language[at]),
            foreign: self.foreign + other.foreign,
            words: self.words + other.words,
        }
    }

    fn best(self) -> usize {
        self.by_language[self.leader() as usize]
    }

    /// `None` for another language. A stretch too short to tell is in its `surroundings`'.
    pub fn language(self, surroundings: Option<Language>) -> Option<Language> {
        let contenders = self.by_language.iter().filter(|&&votes| votes + CLEAR_LEAD > self.best());
        if self.is_foreign() || (self.best() == 0 && self.words >= LONG_ENOUGH_TO_TELL) {
            None
        } else if contenders.count() > 1 {
            surroundings
        } else {
            Some(self.leader())
        }
    }

    /// French and Spanish share "la", "le" and "un" with Italian, so a near tie goes to them.
    pub fn is_foreign(self) -> bool {
        self.foreign >= CLEAR_LEAD && 3 * self.foreign > 2 * self.best()
    }

    /// The likeliest language, however little there is to go by. A tie goes to the first.
    pub fn leader(self) -> Language {
        Language::iter()
            .rev()
            .max_by_key(|&language| self.by_language[language as usize])
            .unwrap_or_default()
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
