//! Groups words into sentences.

use super::{Word, capitalised};
use crate::lexicon::{List, names};

/// A longer sentence is read in pieces.
pub const MOST_WORDS_IN_SENTENCE: usize = 100;
/// From here on, a semicolon or a comma will do for an end.
const LONG_SENTENCE: usize = 75;

const LONGEST_ABBREVIATION: usize = 4;

pub fn sentences(words: Vec<Word>) -> Vec<Vec<Word>> {
    let mut lengths = Vec::new();
    let mut start = 0;
    for next in 1..=words.len() {
        let (sentence, following) = (&words[start..next], &words[next..]);
        let is_too_long = sentence.len() == MOST_WORDS_IN_SENTENCE
            || (sentence.len() >= LONG_SENTENCE && words[next - 1].is_any(&[";", ":", ","]));
        if is_too_long || following.first().is_none_or(|word| ends_before(sentence, word)) {
            lengths.push(sentence.len());
            start = next;
        }
    }
    let mut words = words.into_iter();
    lengths
        .into_iter()
        .map(|length| lower_shouting(words.by_ref().take(length).collect()))
        .collect()
}

fn ends_before(sentence: &[Word], next: &Word) -> bool {
    let is_closer = |word: &Word| word.is_any(&["»", "”", "\"", "'", ")"]);
    let Some(stop) = sentence.iter().rposition(|word| !is_closer(word)) else { return false };
    if !sentence[stop].is_any(&[".", "!", "?", "…"]) {
        return false;
    }
    let is_joined = sentence[sentence.len() - 1].touches(next);
    let opens = next.is_capitalised()
        || next.is_any(&["«", "“"])
        || (!is_joined && (next.is_any(&["\"", "'"]) || next.text.starts_with(char::is_numeric)));
    let is_abbreviated = stop > 0 && sentence[stop].is_any(&["."]) && {
        let word = &sentence[stop - 1];
        // Not the letter of "Serie A" or "gruppo B".
        let is_initial = word.text.len() == 1
            && word.text.starts_with(char::is_alphabetic)
            && !sentence[..stop - 1].last().is_some_and(|before| before.is(List::Lettered));
        // "Sent. 45", "3 sett. 2020".
        let is_cited =
            word.text.len() <= LONGEST_ABBREVIATION && next.text.starts_with(char::is_numeric);
        word.is(List::Abbreviation) || is_initial || is_cited
    };
    opens && !is_abbreviated
}

/// Gives a sentence all in capitals the ordinary case that the models know, as far as lexicons can.
fn lower_shouting(mut words: Vec<Word>) -> Vec<Word> {
    let capitals = words.iter().filter(|word| word.is_capitalised()).count();
    if capitals < 2
        || words.iter().any(|word| word.text.contains(char::is_lowercase) && &*word.text != "'s")
    {
        return words;
    }
    let (mut follows_first_name, mut follows_title) = (false, false);
    for (index, word) in words.iter_mut().enumerate() {
        let is_first_name =
            names::first_name(&word.lower).is_some_and(|name| !name.is_word || follows_title);
        let is_function_word = word.is_function_word();
        let is_surname = follows_first_name
            || (word.noun().is_none()
                && names::public_woman(&word.lower).is_some_and(|woman| woman.is_only_bearer));
        let is_name = !is_function_word && (is_first_name || is_surname);
        word.text = if index == 0 || is_name {
            capitalised(&word.lower).into()
        } else {
            word.lower.clone()
        };
        word.is_shouted = true;
        follows_first_name = is_first_name && !is_function_word;
        follows_title = word.title().is_some();
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(prose: &str) -> Vec<Word> {
        crate::text::words_in(prose, crate::common::Language::Italian)
    }

    fn split(prose: &str) -> Vec<&str> {
        let typed = |sentence: &Vec<Word>| {
            &prose[sentence[0].range.start..sentence.last().unwrap().range.end]
        };
        sentences(words(prose)).iter().map(typed).collect()
    }

    #[test]
    fn abbreviations_and_initials_end_nothing() {
        assert_eq!(
            split("L'avv. Neri e la dott.ssa M. Riva. Alle 10.30 «basta.» Poi esce"),
            ["L'avv. Neri e la dott.ssa M. Riva.", "Alle 10.30 «basta.»", "Poi esce"]
        );
    }

    #[test]
    fn an_endless_sentence_is_cut_and_loses_no_word() {
        let cut = sentences(words(&"parola ".repeat(250)));
        assert_eq!(cut.iter().map(Vec::len).collect::<Vec<_>>(), [100, 100, 50]);
    }

    #[test]
    fn capitals_throughout_read_as_ordinary_case() {
        let cut = sentences(words("IL MINISTRO MARTA NERI E' QUI"));
        let read: Vec<_> = cut[0].iter().map(|word| &*word.text).collect();
        assert_eq!(read, ["Il", "ministro", "Marta", "Neri", "è", "qui"]);
    }
}
