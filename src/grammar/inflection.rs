//! The feminine of single Italian words, and the prepositions inside articles.

use std::collections::BTreeMap;

use super::Sentence;
use crate::common::Edit;
use crate::lexicon::lists::List;
use crate::lexicon::nouns::{self, PersonNoun};
use crate::text::Word;

/// The nouns for people: a newsroom's own titles, then the lexicon's.
#[derive(Clone, Copy)]
pub struct Titles<'a>(pub &'a BTreeMap<String, String>);

impl<'a> Titles<'a> {
    /// What is known of a masculine or two-gender noun.
    pub fn get(self, word: &Word) -> Option<PersonNoun<'a>> {
        let own = self.0.get(&*word.lower).map(|feminine| PersonNoun {
            feminine,
            is_title: true,
            is_settled: true,
        });
        own.or_else(|| nouns::masculine(&word.lower))
    }
}

pub fn begins_with_vowel(word: &str) -> bool {
    let mut letters = word.chars().flat_map(char::to_lowercase).skip_while(|&letter| letter == 'h');
    let is_vowel =
        |letter: Option<char>| letter.is_some_and(|letter| "aeiouàèéìòù".contains(letter));
    let (first, second) = (letters.next(), letters.next());
    // The i of "iena" sounds as a consonant.
    is_vowel(first) && !(first == Some('i') && is_vowel(second))
}

/// The feminine of a singular determiner, adjective or participle; `None` where it has no other.
pub fn feminine_modifier(word: &Word, before_vowel: bool) -> Option<String> {
    if let Some(form) = nouns::irregular_feminine(&word.lower, before_vowel) {
        return Some(form.to_owned());
    }
    if word.is(List::Invariable) || word.is(List::Comparative) || word.is(List::TitlePrefix) {
        return None;
    }
    let agent = word.lower.strip_suffix("tore").map(|stem| format!("{stem}trice"));
    agent.or_else(|| word.lower.strip_suffix('o').map(|stem| format!("{stem}a")))
}

/// "Accoglierlo", "dicendogli".
pub fn has_masculine_clitic(word: &Word) -> bool {
    !word.is_capitalised()
        && ["rlo", "rgli", "ndolo", "ndogli"].iter().any(|end| word.lower.ends_with(end))
}

/// An article, in the form that it takes before `word`, joined to it.
pub fn with_article(is_feminine: bool, word: &str) -> String {
    let is_cluster = word.starts_with(['z', 'x'])
        || ["gn", "ps"].iter().any(|start| word.starts_with(start))
        || word.strip_prefix('s').is_some_and(|rest| !begins_with_vowel(rest));
    let article = match (begins_with_vowel(word), is_feminine, is_cluster) {
        (true, ..) => "l'",
        (_, true, _) => "la ",
        (_, _, true) => "lo ",
        _ => "il ",
    };
    format!("{article}{word}")
}

/// Takes the article out of the word at `at`, and leaves its preposition.
pub fn without_article(sentence: &Sentence, at: usize) -> Option<Vec<Edit>> {
    let (preposition, _) = nouns::split_article(&sentence.words[at].lower)?;
    let name = &sentence.words[at + 1];
    Some(match preposition {
        "" => {
            let capital =
                sentence.words[at].is_capitalised().then(|| sentence.recase(at + 1, true));
            [sentence.delete(at..at + 1)].into_iter().chain(capital.flatten()).collect()
        }
        "a" if name.lower.starts_with('a') && !name.lower.starts_with("ad") => {
            vec![sentence.replace(at..at + 1, "ad")]
        }
        preposition => vec![sentence.replace(at..at + 1, preposition)],
    })
}
