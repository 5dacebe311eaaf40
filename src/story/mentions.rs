//! Finds what may be names, by capitals and lexicons alone, so that every sentence can be scanned.

use std::ops::Range;

use crate::common::Gender;
use crate::lexicon::names::{self, FirstName};
use crate::lexicon::{List, PersonNoun};
use crate::text::Word;

/// No name is longer, and a run of capitals may be a whole headline.
const MOST_WORDS_IN_NAME: usize = 6;

/// A run of capitalised words.
#[derive(Debug, Clone)]
pub struct Mention {
    pub words: Range<usize>,
    /// What its first word is as a first name.
    pub first_name: Option<FirstName>,
    /// Where the surname begins: at the end of `words` for a first name alone.
    pub surname_start: usize,
    /// The surname as it is looked up.
    pub surname: String,
    /// The title that stands by it.
    pub title: Option<PersonNoun<'static>>,
}

impl Mention {
    /// Whether a title shows that "Chiara Neri" is a first name and a surname. "Rosa Antonio" may be the reverse.
    pub fn is_vouched_for(&self) -> bool {
        self.title.is_some() && gender_of_name(&self.surname) != Some(Gender::Man)
    }

    pub fn is_full_name(&self) -> bool {
        self.first_name.is_some() && self.surname_start < self.words.end
    }

    pub fn is_first_name_alone(&self) -> bool {
        self.surname_start == self.words.end
    }
}

/// "Anna-Maria" is looked up as "Anna".
fn first_name(word: &str) -> Option<FirstName> {
    names::first_name(word).or_else(|| {
        let (first, second) = word.split_once('-')?;
        names::first_name(second).and(names::first_name(first))
    })
}

pub(super) fn gender_of_name(word: &str) -> Option<Gender> {
    first_name(word)?.gender
}

pub fn mentions(words: &[Word]) -> Vec<Mention> {
    let mut found = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let end = name_end(words, at);
        if end > at && !follows_named_thing(words, at) {
            found.push(mention(words, at..end));
        }
        at = end.max(at + 1);
    }
    found
}

/// "Via Maria Neri" is a street, and "la legge Neri" a law.
fn follows_named_thing(words: &[Word], at: usize) -> bool {
    let before = words[..at].iter().rev().take(2).find(|word| !word.is_any(&["\"", "«", "“", "'"]));
    before.is_some_and(|word| word.is(List::NamedThing))
}

fn can_begin_name(words: &[Word], at: usize) -> bool {
    let word = &words[at];
    let before = words[..at].last();
    // In capitals throughout, a surname shows only by standing where surnames do.
    let is_placed_as_surname = word.is_shouted
        && !word.is_punctuation()
        && before.is_some_and(|before| before.is(List::FeminineArticle) || before.noun().is_some());
    if !word.is_capitalised() && !is_placed_as_surname {
        return false;
    }
    // "La Sala" may be a surname, where "la Sala Verdi" is none.
    let names_thing = word.is(List::NamedThing)
        && (words.get(at + 1).is_some_and(Word::is_capitalised) || at == 0);
    let is_common_noun = names_thing
        || word.is(List::CourtesyMan)
        || word.is(List::CourtesyWoman)
        || word.title().is_some();
    !is_common_noun && !word.is_function_word()
}

/// Where the name that begins at `start` ends; at `start` if none does.
fn name_end(words: &[Word], start: usize) -> usize {
    let mut end = start;
    for at in start..words.len().min(start + MOST_WORDS_IN_NAME) {
        let (word, is_inside) = (&words[at], end > start);
        if is_particle(words, at, is_inside) {
            continue;
        }
        let continues = at > start && word.is_capitalised() && !word.is_function_word();
        if (!continues && !can_begin_name(words, at))
            || (is_inside && begins_another(words, start, at))
        {
            break;
        }
        end = at + 1;
    }
    end
}

/// Whether a name follows other capitals with nothing between: "della Difesa Anna Neri", "di Lodi Neri".
fn begins_another(words: &[Word], start: usize, at: usize) -> bool {
    let given = |at: usize| first_name(&words[at].lower);
    if words[at - 1].is(List::SurnameParticle) {
        return false;
    }
    let is_followed = words
        .get(at + 1)
        .is_some_and(|next| next.is_capitalised() || is_particle(words, at + 1, true));
    let follows_preposition =
        words[..start].last().is_some_and(|word| word.is(List::Preposition) || word.is_any(&["."]));
    match (given(at - 1), given(at).filter(|_| is_followed)) {
        // "Gian Maria Neri" is one man, "di Reggio Emilia Anna Neri" a town and a woman.
        (Some(before), Some(name)) => {
            let differs = before.gender != name.gender && !words[at].is(List::MansSecondName);
            let is_place = follows_preposition || follows_named_thing(words, start);
            differs && (is_place || before.is_word)
        }
        (None, Some(_)) => true,
        (Some(_), None) => false,
        // A sentence's first word has its capital anyway: "Intanto Anna".
        (None, None) => {
            given(start).is_none() && follows_preposition
                || at == 1 && given(at).is_some_and(|name| !name.is_word)
        }
    }
}

/// "Di" in "Di Stasio" and "von" in "von Keller", but not "La" in "La Neri ha detto".
fn is_particle(words: &[Word], at: usize, is_inside_name: bool) -> bool {
    let word = &words[at];
    let opens_clause = at == 0 || words[at - 1].is_punctuation();
    word.is(List::SurnameParticle)
        && match word.is_capitalised() {
            true => is_inside_name || !opens_clause || !word.is(List::Article),
            false => !word.is_function_word(),
        }
}

fn mention(words: &[Word], range: Range<usize>) -> Mention {
    let given = first_name(&words[range.start].lower);
    let is_given = |at: &usize| {
        first_name(&words[*at].lower).is_some() && !words[*at].is(List::SurnameParticle)
    };
    let surname_start = match given {
        None => range.start,
        Some(_) if range.len() == 1 => range.end,
        Some(_) => {
            (range.start + 1..range.end - 1).find(|at| !is_given(at)).unwrap_or(range.end - 1)
        }
    };
    // A first name alone may be somebody's surname.
    let looked_up =
        if surname_start == range.end { range.clone() } else { surname_start..range.end };
    let surname = words[looked_up].iter().map(|word| names::key(&word.lower)).collect();
    Mention {
        title: title_beside(words, &range),
        words: range,
        first_name: given,
        surname_start,
        surname,
    }
}

/// "Il sindaco di Lodi Marta Neri", "Marta Neri, sindaca di Lodi".
fn title_beside(words: &[Word], name: &Range<usize>) -> Option<PersonNoun<'static>> {
    let before = words[..name.start].iter().rev().take(MOST_WORDS_IN_NAME);
    let ends_phrase = |word: &Word| {
        word.is(List::And)
            || word.is(List::Relative)
            || word.is(List::Be)
            || word.is(List::Have)
            || word.is_any(&[":"])
    };
    let mut before = before.take_while(|word| !ends_phrase(word)).peekable();
    let in_apposition = words[name.end..].split_first().filter(|(comma, _)| comma.is_any(&[","]));
    let after = in_apposition.into_iter().flat_map(|(_, rest)| rest.iter().take(2));
    let is_complement = before.peek().is_some_and(|word| word.is(List::Preposition));
    before.chain(after).find_map(Word::title).filter(|_| !is_complement)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::Language;
    use crate::text;

    fn surnames(prose: &str) -> Vec<String> {
        let words = text::words_in(prose, Language::Italian);
        mentions(&words).into_iter().map(|mention| mention.surname).collect()
    }

    #[test]
    fn particles_belong_to_the_surname_and_articles_do_not() {
        assert_eq!(
            surnames("La Neri e Anna Maria Di Stasio con Ute von Keller di Roma"),
            ["neri", "distasio", "vonkeller", "roma"]
        );
    }

    #[test]
    fn streets_and_titles_are_not_names() {
        assert_eq!(surnames("Il Ministro Neri abita in via Maria Riva"), ["neri"]);
        assert_eq!(surnames("Intanto Giorgia parla"), ["intanto", "giorgia"]);
    }
}
