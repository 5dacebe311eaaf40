//! Cuts prose into words. Apostrophes, accents and spaces come out the same however they were typed.

use std::iter::Peekable;
use std::ops::Range;
use std::str::CharIndices;

use strum::EnumCount;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::common::Language;
use crate::lexicon::{List, Lists, NounForm, Nouns, PersonNoun};

/// No word of news is longer; the rest of one is not read.
const MOST_CHARACTERS_IN_WORD: usize = 48;

/// A word, an elided word with its apostrophe, or one mark of punctuation.
#[derive(Debug, Clone)]
pub struct Word {
    /// In bytes of the prose.
    pub range: Range<usize>,
    /// The normal form, which the models read.
    pub text: Box<str>,
    pub lower: Box<str>,
    pub is_quoted: bool,
    /// Whether it stands in a sentence all in capitals, where its own capital says nothing.
    pub is_shouted: bool,
    /// Whose lists and lexicons it is looked up in. Set by [`classify`].
    pub language: Language,
    pub(super) lists: &'static [Lists; Language::COUNT],
    /// False once [`classify`] has found no noun for a person, which spares most words every later look-up.
    pub(super) may_be_noun: bool,
    /// How many bytes of `lower` come before its base. Set by [`classify`].
    prefix_length: u8,
}

/// Gives words their language, once the words themselves have shown it.
pub fn classify(words: &mut [Word], language: Language) {
    for word in words {
        word.language = language;
        word.prefix_length = prefix_length(&word.lower, language).unwrap_or(0);
        if word.prefix_length > 0 {
            word.lists = Lists::in_each_language(word.base());
        }
        word.may_be_noun = Nouns::of(language).get(word.base()).is_some();
    }
}

/// With its hyphen.
fn prefix_length(lower: &str, language: Language) -> Option<u8> {
    let hyphen = lower.bytes().position(|byte| byte == b'-')?;
    let is_prefix = Lists::of(&lower[..hyphen], language).contains(List::Prefix);
    u8::try_from(hyphen + 1).ok().filter(|_| is_prefix)
}

/// Every list that any of the words is in.
pub fn lists(words: &[Word]) -> Lists {
    words.iter().map(|word| word.lists[word.language as usize]).fold(Lists::default(), Lists::or)
}

/// The words of a text whose language is known.
pub fn words_in(prose: &str, language: Language) -> Vec<Word> {
    let mut words = words(prose);
    classify(&mut words, language);
    words
}

/// Words in normal form that stand in no text.
pub fn unplaced(texts: impl Iterator<Item = String>, language: Language) -> Vec<Word> {
    let mut words = Vec::from_iter(texts.map(|text| Word::new(0..0, text)));
    classify(&mut words, language);
    words
}

pub fn normal_form(words: &[Word]) -> Vec<&str> {
    words.iter().map(|word| &*word.text).collect()
}

/// How many words a reader would count.
pub fn count(words: &[Word]) -> usize {
    words.iter().filter(|word| !word.is_punctuation() && !word.is_elided()).count()
}

/// From the first word's start to the last one's end.
pub fn bytes(words: &[Word]) -> Range<usize> {
    words[0].range.start..words[words.len() - 1].range.end
}

impl Word {
    fn new(range: Range<usize>, text: String) -> Self {
        let lower: Box<str> = text.to_lowercase().into();
        Self {
            range,
            may_be_noun: true,
            prefix_length: 0,
            lists: Lists::in_each_language(&lower),
            lower,
            text: text.into(),
            is_quoted: false,
            is_shouted: false,
            language: Language::default(),
        }
    }

    pub fn is(&self, list: List) -> bool {
        self.lists[self.language as usize].contains(list)
    }

    /// In lower case, and without the prefix of "neo-sindaco" or "ex-husband".
    pub fn base(&self) -> &str {
        &self.lower[self.prefix_length.into()..]
    }

    /// What it is as a noun for a person.
    pub fn noun(&self) -> Option<PersonNoun<'static>> {
        self.may_be_noun.then(|| Nouns::of(self.language).get(self.base()))?
    }

    pub fn is_masculine_noun(&self) -> bool {
        self.noun().is_some_and(|noun| noun.form == NounForm::Masculine)
    }

    pub fn is_feminine_title(&self) -> bool {
        self.title().is_some_and(|title| title.is_feminine())
    }

    pub fn is_in(&self, lists: &[List]) -> bool {
        lists.iter().any(|&list| self.is(list))
    }

    pub fn title(&self) -> Option<PersonNoun<'static>> {
        self.noun().filter(|noun| noun.is_title)
    }

    pub fn is_any(&self, words: &[&str]) -> bool {
        words.contains(&&*self.lower)
    }

    pub fn is_punctuation(&self) -> bool {
        !self.text.contains(char::is_alphanumeric)
    }

    /// An article, a preposition, an auxiliary or the like.
    pub fn is_function_word(&self) -> bool {
        self.is_in(&[List::Frequent, List::Preposition, List::Article])
    }

    pub fn is_content(&self) -> bool {
        !self.is_punctuation() && !self.is_function_word()
    }

    /// Whether it keeps a statement from being plain fact: "non", "forse", "avrebbe".
    pub fn casts_doubt(&self) -> bool {
        self.is_in(&[List::Negation, List::Hedge, List::Unsettled])
    }

    pub fn is_dash(&self) -> bool {
        self.is_any(&["-", "–", "—"])
    }

    pub fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    pub fn is_elided(&self) -> bool {
        self.text.len() > 1 && self.text.ends_with('\'')
    }

    pub fn touches(&self, next: &Self) -> bool {
        self.range.end == next.range.start
    }
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | '`' | '´' | 'ʼ')
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() && !is_apostrophe(c)
}

pub fn words(prose: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut rest = prose.char_indices().peekable();
    let mut in_single_quotes = false;
    while let Some((start, first)) = rest.next() {
        if first.is_whitespace() || first.is_control() || is_invisible(first) {
            continue;
        }
        let after = start + first.len_utf8();
        let is_handle =
            matches!(first, '#' | '@') && prose[after..].starts_with(char::is_alphabetic);
        let text = if is_letter(first) || is_handle {
            letters(prose, start, &mut rest, in_single_quotes)
        } else if let Some(mark) = doubled_mark(&prose[start..]) {
            rest.next();
            mark.to_owned()
        } else if !is_apostrophe(first) {
            match first {
                '‹' => '«',
                '›' => '»',
                other => other,
            }
            .to_string()
        } else if prose[..start].ends_with(is_letter) && is_possessive_s(&prose[after..]) {
            rest.next();
            "'s".to_owned()
        } else {
            in_single_quotes = can_open_single_quotes(&prose[after..]);
            "'".to_owned()
        };
        words.push(Word::new(start..offset(prose, &mut rest), text));
    }
    words
}

/// Agency copy types its quotation marks as `''` and `<<`.
fn doubled_mark(rest: &str) -> Option<&'static str> {
    let mut characters = rest.chars();
    match (characters.next()?, characters.next()?) {
        ('<', '<') => Some("«"),
        ('>', '>') => Some("»"),
        (first, second) => (is_apostrophe(first) && first == second).then_some("\""),
    }
}

/// Not the apostrophe of "anni '90" or of "'ndrangheta".
pub(super) fn can_open_single_quotes(after: &str) -> bool {
    after.starts_with(|first: char| {
        !first.is_numeric() && !first.is_whitespace() && !".,;:)".contains(first)
    }) && !after.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("nd"))
}

fn offset(prose: &str, rest: &mut Peekable<CharIndices>) -> usize {
    rest.peek().map_or(prose.len(), |(at, _)| *at)
}

fn is_possessive_s(after_apostrophe: &str) -> bool {
    after_apostrophe.strip_prefix(['s', 'S']).is_some_and(|rest| !rest.starts_with(is_letter))
}

pub fn is_hyphen(c: char) -> bool {
    matches!(c, '-' | '‐' | '‑')
}

/// Whether a mark is inside a word, as in "italo-americano", "candidato/a" and "dott.ssa".
fn joins(mark: char, after: &str) -> bool {
    let ending = || after.split(|c| !is_letter(c)).next().unwrap_or_default().to_lowercase();
    match mark {
        '.' => {
            after.starts_with(is_letter)
                && Lists::in_any_language(&ending()).contains(List::DottedEnding)
        }
        _ => (is_hyphen(mark) || mark == '/') && after.starts_with(is_letter),
    }
}

/// The word that begins at `start`, with an apostrophe that elides it or stands for its accent.
fn letters(
    prose: &str,
    start: usize,
    rest: &mut Peekable<CharIndices>,
    in_single_quotes: bool,
) -> String {
    let goes_on = |&(at, c): &(usize, char)| {
        is_letter(c)
            || is_combining_mark(c)
            || is_invisible(c)
            || joins(c, &prose[at + c.len_utf8()..])
    };
    while rest.next_if(goes_on).is_some() {}
    let typed = &prose[start..offset(prose, rest)];
    let mut text: String = if typed.is_ascii() {
        typed[..typed.len().min(MOST_CHARACTERS_IN_WORD)].to_owned()
    } else {
        let visible = typed.chars().filter(|&c| !is_invisible(c)).take(MOST_CHARACTERS_IN_WORD);
        visible.map(|c| if is_hyphen(c) { '-' } else { c }).nfkc().collect()
    };
    if let Some(&(at, mark)) = rest.peek().filter(|(_, c)| is_apostrophe(*c)) {
        let after = &prose[at + mark.len_utf8()..];
        let is_verb = text.eq_ignore_ascii_case("e");
        let elides = after.starts_with(is_letter);
        let closes_double = after
            .strip_prefix(mark)
            .is_some_and(|rest| !rest.starts_with(mark) && !rest.starts_with(is_letter));
        let closes_single = in_single_quotes && !elides && text != "po";
        if is_verb || !(is_possessive_s(after) || closes_single || closes_double) {
            rest.next();
            text = accented(&text)
                .filter(|_| is_verb || !elides)
                .unwrap_or_else(|| format!("{text}'"));
        }
    }
    match text.as_str() {
        "é" => "è".to_owned(),
        "É" => "È".to_owned(),
        _ => text,
    }
}

/// "citta" as "città", for a word that was typed with an apostrophe in place of its accent.
fn accented(word: &str) -> Option<String> {
    let lower = word.to_lowercase();
    let is_acute = lower.ends_with("che") && word.len() > 3 && !lower.ends_with("anche");
    let accent = if is_acute { '\u{301}' } else { '\u{300}' };
    (lower.ends_with(['a', 'e', 'i', 'o', 'u'])
        && !Lists::in_any_language(&lower).contains(List::Truncated))
    .then(|| word.chars().chain([accent]).nfc().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn normal(prose: &str) -> String {
        words(prose).iter().map(|word| &*word.text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn every_way_of_typing_gives_one_form() {
        for typed in
            ["l'ex è in città", "l’ex e' in citta'", "l' ex\u{A0}e\u{300} in cit\u{AD}ta\u{300}"]
        {
            assert_eq!(normal(typed), "l' ex è in città");
        }
    }

    #[test]
    fn a_closing_single_quote_is_no_accent() {
        assert_eq!(normal("il 'capo' e un po' di pace"), "il ' capo ' e un po' di pace");
    }

    #[test]
    fn the_english_possessive_is_its_own_word() {
        assert_eq!(normal("Jane’s O'Shea"), "Jane 's O' Shea");
    }
}
