//! The names in a sentence, and what the words around each show of it.

use std::ops::Range;

use crate::common::Gender;
use crate::lexicon::{List, NounForm, names};
use crate::story::Mention;
use crate::text::Word;

/// No person's name has more words, initials and particles aside.
const LONGEST_NAME: usize = 4;
/// A sentence with this many capitals, and no content word without one, is a title or a signature.
const CAPITALS_IN_TITLE: usize = 2;

/// How surely a name is a person's, weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    /// A place, a body or a thing.
    Against,
    None,
    /// A known first name, or a well-known surname, that stands alone.
    Known,
    /// A first name with a surname, a title, or an age.
    Sure,
}

#[derive(Debug)]
pub struct Name {
    pub words: Range<usize>,
    /// Its first word as it is looked up, unless it has but one.
    pub given: Option<String>,
    pub last: String,
    /// The first half of what may be a double surname.
    pub middle: Option<String>,
    pub sign: Sign,
    /// By a courtesy title, a feminine title or a word such as "sister".
    pub stated_gender: Option<Gender>,
    /// By the first name.
    pub usual_gender: Option<Gender>,
    /// By a masculine title that is seldom used of a woman.
    pub likely_gender: Option<Gender>,
    /// That of the first pronoun between it and the next name.
    pub pronoun: Option<Gender>,
    pub office: Option<&'static str>,
    /// Whether it could be a subject: no modifier, outside quotations and not after a preposition.
    pub is_free: bool,
    /// "Neal's", "the Neal campaign", "Neal aide Helen Barr".
    pub is_modifier: bool,
    pub is_quoted: bool,
    /// It opens its sentence, and capitals go on after a surname: "Marta Neri Arriva la stretta".
    pub runs_on: bool,
    /// It opens its sentence, with a word that is no first name: "Eppure Neri".
    pub may_have_opener: bool,
}

pub fn find(words: &[Word], mentions: &[Mention]) -> Vec<Name> {
    if is_title_or_signature(words) {
        return Vec::new();
    }
    let mut runs: Vec<Range<usize>> = Vec::new();
    for mention in mentions {
        match runs.last_mut() {
            Some(run) if goes_on(words, run, &mention.words) => run.end = mention.words.end,
            _ => runs.push(mention.words.clone()),
        }
    }
    let runs: Vec<_> = runs.into_iter().filter_map(|run| trimmed(words, run)).collect();
    let name = |(at, run): (usize, &Range<usize>)| {
        let next = runs.get(at + 1).map_or(words.len(), |next| next.start);
        Name { pronoun: first_pronoun(&words[run.end..next]), ..Name::new(words, run.clone()) }
    };
    runs.iter().enumerate().map(name).collect()
}

pub fn first_pronoun(words: &[Word]) -> Option<Gender> {
    words
        .iter()
        .filter(|word| !word.is_quoted)
        .find_map(|word| gender_by(word, List::Her, List::Him))
}

pub fn gender_by(word: &Word, of_woman: List, of_man: List) -> Option<Gender> {
    word.is(of_woman).then_some(Gender::Woman).or(word.is(of_man).then_some(Gender::Man))
}

/// The gender that a noun states. A masculine title states none, as women are given them too.
pub fn gender_of_noun(word: &Word) -> Option<Gender> {
    let by_form = word.noun().and_then(|noun| match noun.form {
        NounForm::Feminine | NounForm::Suffixed => Some(Gender::Woman),
        NounForm::Masculine if !noun.is_title => Some(Gender::Man),
        NounForm::Masculine | NounForm::Either => None,
    });
    gender_by(word, List::CourtesyWoman, List::CourtesyMan)
        .or(gender_by(word, List::WomanNoun, List::ManNoun))
        .or(by_form)
}

/// Whether a capitalised word after this one is a person's name.
pub fn is_role(word: &Word) -> bool {
    word.title().is_some()
        || [List::Role, List::CourtesyMan, List::CourtesyWoman, List::WomanNoun, List::ManNoun]
            .into_iter()
            .any(|list| word.is(list))
}

/// Capitals say nothing in a headline that gives one to every word, and a signature is no source.
fn is_title_or_signature(words: &[Word]) -> bool {
    let is_small = |pair: &[Word]| {
        let [before, word] = pair else { return false };
        // Not the second half of "Don't".
        word.is_content()
            && word.text.starts_with(char::is_lowercase)
            && !(before.is_elided() && before.is_capitalised() && !before.is_function_word())
    };
    let capitals = words.iter().filter(|word| word.is_capitalised()).count();
    // "Rep. Paul Reeve, R-S.C." is a sentence cut short.
    let has_role = words.iter().any(|word| word.is(List::Role) && word.is(List::Abbreviation));
    capitals >= CAPITALS_IN_TITLE && !has_role && !words.windows(2).any(is_small)
        || words.iter().any(|word| word.is(List::Signature))
}

fn is_initial(word: &Word) -> bool {
    word.text.chars().count() == 1 && !word.is_punctuation()
}

/// "Marta E. Neri", and a rare first name that a title or an age joins to the next word.
fn goes_on(words: &[Word], run: &Range<usize>, next: &Range<usize>) -> bool {
    let (last, between) = (&words[run.end - 1], &words[run.end..next.start]);
    let (before, after) = (&words[..run.start], &words[next.end..]);
    match between {
        [] if run.len() + next.len() == 2 => {
            word_before(before).is_some_and(is_role) || has_age(after)
        }
        [stop] => run.len() > 1 && is_initial(last) && stop.is_any(&["."]),
        [initial, stop] => is_initial(initial) && initial.is_capitalised() && stop.is_any(&["."]),
        _ => false,
    }
}

/// Without the titles and the openers that capitals join to a name.
fn trimmed(words: &[Word], run: Range<usize>) -> Option<Range<usize>> {
    // "Marta Barbiere" keeps her surname.
    let is_surname = |at: usize| {
        run == (at.saturating_sub(1)..at + 1)
            && first_name(&words[run.start]).is_some_and(|given| !given.is_word)
            && !words[at].is(List::Abbreviation)
    };
    let role = run
        .clone()
        .rfind(|&at| is_role(&words[at]) && !is_surname(at) && first_name(&words[at]).is_none());
    let is_outside = |word: &Word| {
        word.is(List::NotName)
            || word.is(List::TimeNoun)
            || word.is(List::Saying)
            || is_initial(word)
            || word.is_punctuation()
    };
    let is_name = |&at: &usize| {
        !is_outside(&words[at]) || first_name(&words[at]).is_some() && at + 1 < run.end
    };
    let mut kept = (role.map_or(run.start, |role| role + 1)..run.end).filter(is_name);
    let start = kept.next()?;
    Some(start..kept.next_back().unwrap_or(start) + 1)
}

fn first_name(word: &Word) -> Option<names::FirstName> {
    names::first_name(word.lower.split('-').next()?)
}

impl Name {
    fn new(words: &[Word], range: Range<usize>) -> Self {
        let (before, name, after) =
            (&words[..range.start], &words[range.clone()], &words[range.end..]);
        let role = role_before(before, name).or_else(|| role_after(after));
        let (first, last) = (&name[0], &name[name.len() - 1]);
        let given = first_name(first).filter(|_| !first.is(List::EitherGender));
        let is_complement = before
            .last()
            .is_some_and(|word| word.is(List::Preposition) || word.is(List::BeforeThing));
        let is_modifier =
            after.first().is_some_and(|word| word.is_any(&["'s"]) || word.is(List::Body))
                || matches!(after, [role, next, ..] if is_role(role) && next.is_capitalised());
        Self {
            given: (name.len() > 1 && !first.is(List::SurnameParticle))
                .then(|| names::key(&first.lower)),
            last: names::key(&last.lower),
            middle: name[1..].iter().rev().nth(1).map(|word| names::key(&word.lower)),
            sign: sign(before, name, after),
            stated_gender: role.and_then(gender_of_noun),
            usual_gender: given
                .filter(|_| name.len() > 1 || role.and_then(Word::title).is_none())
                .and_then(|name| name.gender),
            likely_gender: role.filter(|title| is_mans_title(title)).map(|_| Gender::Man),
            pronoun: None,
            office: role.and_then(Word::noun).map(|noun| noun.office),
            is_free: !first.is_quoted && !is_complement && !is_modifier,
            is_modifier,
            is_quoted: first.is_quoted,
            runs_on: before.is_empty()
                && given.is_some()
                && (name.iter().skip_while(|word| first_name(word).is_some()).count() > 1
                    || after.first().is_some_and(|next| next.is_capitalised() || next.is_quoted)),
            may_have_opener: given.is_none() && before.iter().all(Word::is_punctuation),
            words: range,
        }
    }
}

/// "Maresciallo", but not "sindaco", which habit gives to women too.
fn is_mans_title(title: &Word) -> bool {
    title.noun().is_some_and(|noun| noun.form == NounForm::Masculine)
        && !title.is(List::MasculineByHabit)
        && !title.is(List::PublicOffice)
}

/// The last word, past the stop of an abbreviation and the comma of "his brother, Paul".
fn word_before(before: &[Word]) -> Option<&Word> {
    match before {
        [.., word, mark] if mark.is_any(&["."]) && word.is(List::Abbreviation) => Some(word),
        [rest @ .., word, mark]
            if mark.is_any(&[","])
                && rest.iter().rev().take(2).any(|one| one.is(List::Possessive)) =>
        {
            Some(word)
        }
        _ => before.last(),
    }
}

/// "Il pm Neri", "Sen. Neal", and before a full name any noun for a person.
fn role_before<'a>(before: &'a [Word], name: &[Word]) -> Option<&'a Word> {
    word_before(before).filter(|word| is_role(word) || name.len() > 1 && word.noun().is_some())
}

/// "Neri, titolare", "Neal, a lawyer".
fn role_after(after: &[Word]) -> Option<&Word> {
    let (_, apposition) = after.split_first().filter(|(comma, _)| comma.is_any(&[","]))?;
    let at =
        apposition.iter().position(|word| !word.is(List::Article) && !word.is(List::Prefix))?;
    // In "a Lodi, il sindaco Neri" the title is another's.
    let is_anothers =
        apposition.get(at + 1).is_some_and(|next| next.is_capitalised() || next.is_any(&["."]));
    Some(&apposition[at]).filter(|word| {
        (is_role(word) || word.noun().is_some()) && !is_anothers && !word.is_capitalised()
    })
}

/// "Neri, 41 anni", "Neal, 41, of Eastbrook".
fn has_age(after: &[Word]) -> bool {
    matches!(after, [comma, age, next, ..] if comma.is_any(&[",", "("])
        && age.text.parse::<u8>().is_ok_and(|age| age < 110)
        && (next.is_any(&[",", ")"]) || next.is(List::Years)))
}

/// "Il carcere di S. Anna".
fn is_saints(before: &[Word]) -> bool {
    matches!(before, [.., saint, stop] if saint.is(List::Saint) && stop.is_any(&["."]))
}

fn is_credit(before: &[Word], name: &[Word], after: &[Word]) -> bool {
    // «…» Marta Neri
    let is_signed = after.is_empty()
        && before.last().is_some_and(|mark| mark.is_punctuation() && !mark.is_any(&[",", ":"]));
    is_signed
        || matches!(before, [word] if word.is(List::Byline))
        || before
            .iter()
            .rfind(|word| !word.is_punctuation())
            .is_some_and(|word| word.is(List::Credit))
        || name.iter().any(|word| word.text.contains('/'))
}

/// Whether its own words show that a name is no person's.
fn is_of_thing(name: &[Word], key: &str) -> bool {
    let given = first_name(&name[0]);
    let is_acronym = |word: &Word| {
        word.is_capitalised() && !word.text.contains(char::is_lowercase) && !is_initial(word)
    };
    // "Helen Park" is a woman.
    let is_plainly_personal = name.len() == 2 && given.is_some_and(|given| !given.is_word);
    names::is_place_or_body(key)
        || given.is_none()
            && (names::is_place_or_body(&name[0].lower) || name.iter().any(is_acronym))
        || name
            .iter()
            .any(|word| word.is(List::Company) || word.is(List::Body) && !is_plainly_personal)
        || name.iter().filter(|word| word.is_capitalised() && !is_initial(word)).count()
            > LONGEST_NAME
}

fn sign(before: &[Word], name: &[Word], after: &[Word]) -> Sign {
    let follows = |list| word_before(before).is_some_and(|word| word.is(list));
    let (given, is_single) = (first_name(&name[0]), name.len() == 1);
    let key: String = name.iter().map(|word| names::key(&word.lower)).collect();
    let is_firm = after.first().is_some_and(|word| word.is(List::Company));
    // "A Vittoria", "una Dacia Logan", "Castello di Giulia".
    let is_placed = follows(List::PlacePreposition)
        || follows(List::Article) && !is_single
        || is_single
            && matches!(before, [.., town, of] if town.is_capitalised() && of.is(List::Genitive));
    let has_sure_first_name = given.is_some_and(|given| !given.is_word);
    let is_described = has_age(after) || !is_single && role_after(after).is_some();
    match () {
        _ if is_saints(before)
            || is_credit(before, name, after)
            || is_of_thing(name, &key)
            || is_firm =>
        {
            Sign::Against
        }
        _ if role_before(before, name).is_some() => Sign::Sure,
        _ if is_single && names::well_known(&key).is_some() => Sign::Known,
        _ if follows(List::BeforeThing) || names::is_thing(&key) => Sign::Against,
        _ if !is_single && given.is_none() && follows(List::Article) => Sign::Against,
        _ if is_single && has_sure_first_name && !is_placed => Sign::Known,
        _ if !is_single && (has_sure_first_name || given.is_some() && !is_placed) => Sign::Sure,
        _ if is_described
            && !follows(List::Preposition)
            && (given.is_some() || !is_single || !before.is_empty()) =>
        {
            Sign::Sure
        }
        _ => Sign::None,
    }
}
