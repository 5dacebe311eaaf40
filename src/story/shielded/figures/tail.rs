//! What follows a name or a noun: "Mattia, 8 anni, figlio dei due".

use std::ops::Range;

use super::{Figure, Sentence, ages};
use crate::lexicon::List;

impl<'a> Sentence<'a> {
    /// What is said from `end` on, stretch by stretch between commas, as long as it is of the same person.
    pub(super) fn tail(&self, end: usize) -> Figure<'a> {
        let words = self.0.words;
        let mut tail = Figure { words: end..end, ..Figure::default() };
        let mut start = end;
        while start < words.len() {
            let stop =
                (start..words.len()).find(|&at| words[at].is_punctuation()).unwrap_or(words.len());
            let known = self.describe(start..stop, start == end, &mut tail);
            if known > start {
                tail.words.end = known;
            }
            let goes_on =
                words.get(stop).is_some_and(|mark| mark.is_any(&[",", "(", ")"]) || mark.is_dash());
            let is_aside = start > end && (known > start || self.is(start, List::Relative));
            if !goes_on || !(known == stop || is_aside) {
                break;
            }
            start = stop + 1;
        }
        tail
    }

    /// Takes "oggi 31enne", "che ha cinque anni" or "figlio dei due" from a stretch, and tells where that ends.
    fn describe(&self, stretch: Range<usize>, is_adjacent: bool, tail: &mut Figure<'a>) -> usize {
        let words = self.0.words;
        let first_after = |from: usize, skips: &dyn Fn(usize) -> bool| {
            (from..stretch.end).find(|&at| !skips(at)).unwrap_or(stretch.end)
        };
        let noun = first_after(stretch.start, &|at| {
            self.is(at, List::Be)
                || self.is(at, List::Relative)
                || self.is(at, List::BeforeAge) && !self.is_link(at)
        });
        let is_predicate = (stretch.start..noun).any(|at| self.is(at, List::Be));
        let noun_end =
            first_after(first_after(noun, &|at| self.is_determiner(at)), &|at| self.is_nominal(at));
        // "Condannato Riva, la vittima aveva 15 anni", "Riva, la figlia Sara".
        let is_another = self.is_determiner(noun)
            && (noun_end..stretch.end).any(|at| self.0.is_finite(at) || self.is(at, List::Have))
            || self.0.mentions.iter().any(|name| (noun..noun_end).contains(&name.words.start));
        // "Si chiama Marta Neri la ragazza…".
        let is_inverted =
            (self.is(0, List::Naming) || self.is(0, List::Be)) && self.is_determiner(noun);
        let is_apposed = (!is_adjacent || is_inverted)
            && !(stretch.start..noun).any(|at| self.is(at, List::Have));
        let mut known = stretch.start;
        if self.has_person(noun..noun_end) && (is_predicate || is_apposed && !is_another) {
            let phrase = self.phrase(noun..noun_end);
            tail.age = tail.age.max(phrase.age);
            tail.described.extend(phrase.described);
            if self.is(noun_end, List::Genitive) {
                tail.owner.extend(
                    words[noun_end..stretch.end].iter().take_while(|word| !word.is(List::Relative)),
                );
            }
            known = noun_end;
        }
        let number = first_after(known, &|at| self.is(at, List::BeforeAge));
        // Not "la madre di 15enne", nor "April 4,".
        let is_theirs = |&at: &usize| match ages::in_one_word(&words[at]) {
            Some(_) => at == stretch.start || !self.is_link(at - 1),
            None => at > stretch.start || !is_adjacent,
        };
        let number_at = Some(number).filter(|&at| at < stretch.end).filter(is_theirs);
        if let Some(age) = number_at.and_then(|at| ages::at(words, at)) {
            tail.age = tail.age.max(Some(age));
            known = first_after(number + 1, &|at| {
                self.is(at, List::Years) || self.is(at, List::Months)
            });
        }
        known
    }
}
