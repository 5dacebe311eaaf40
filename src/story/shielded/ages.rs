//! Ages as news gives them: "15 anni", "dodicenne", "the 45-year-old", "Archie, 9,".

use crate::lexicon::{ByLanguage, List, Lists};
use crate::text::Word;

const AGE_OF_MAJORITY: u8 = 18;

/// Where two are given, the later stage of life is the present one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Age {
    Minor,
    Adult,
}

/// The age that begins at a word. Whose it is, and whether a bare number is one at all, is for the caller.
pub fn at(words: &[Word], at: usize) -> Option<Age> {
    let word = &words[at];
    let is = |offset: usize, list| words.get(at + offset).is_some_and(|word| word.is(list));
    in_one_word(word).or_else(|| {
        let age = of_number(&word.lower, word)?;
        let is_bare = words.get(at + 1).is_none_or(Word::is_punctuation) || is(1, List::And)
            // "Who was 14 at the time".
            || is(1, List::PlacePreposition) && at > 0 && words[at - 1].is(List::Be);
        match () {
            () if is_bare => Some(age),
            () if is(2, List::Elapsed) || is(2, List::Genitive) && is(3, List::Penalty) => None,
            () if is(1, List::Months) => Some(Age::Minor),
            () => is(1, List::Years).then_some(age),
        }
    })
}

/// "Ventenne", "nine-year-old": a noun for a person as well as an age.
pub fn in_one_word(word: &Word) -> Option<Age> {
    static ENDINGS: ByLanguage<Vec<&str>> = ByLanguage::unbuilt();
    let endings = ENDINGS.get(word.language, |_| List::AgeEnding.words(word.language).collect());
    endings.iter().find_map(|ending| of_number(word.lower.strip_suffix(ending)?, word))
}

fn of_number(number: &str, word: &Word) -> Option<Age> {
    if let Ok(years) = number.parse::<u8>() {
        return Some(if years < AGE_OF_MAJORITY { Age::Minor } else { Age::Adult });
    }
    let mut beginnings = number.char_indices().map(|(at, c)| &number[..at + c.len_utf8()]);
    match is_in(number, word, List::NumberUnderAge) {
        true => Some(Age::Minor),
        false => beginnings.any(|stem| is_in(stem, word, List::NumberOfAge)).then_some(Age::Adult),
    }
}

fn is_in(part: &str, word: &Word, list: List) -> bool {
    Lists::of(part, word.language).contains(list)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Language::{English, Italian};
    use crate::text::words_in;

    #[test]
    fn an_age_is_read_in_figures_or_letters_and_a_span_of_time_is_none() {
        let (minor, adult) = (Some(Age::Minor), Some(Age::Adult));
        let italian =
            ["17 anni", "dodicenne", "18 mesi", "18enne", "ventidue anni", "tre anni fa", "venne"];
        let ages = italian.map(|prose| at(&words_in(prose, Italian), 0));
        assert_eq!(ages, [minor, minor, minor, adult, adult, None, None]);
        let english = ["nine-year-old", "9,", "twenty-one-year-old", "9 miles"];
        let ages = english.map(|prose| at(&words_in(prose, English), 0));
        assert_eq!(ages, [minor, minor, adult, None]);
    }
}
