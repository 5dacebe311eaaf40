//! The people of one sentence, named or not, each with what the words around say of them.

mod lead;
mod tail;

use std::ops::Range;

use super::ages::{self, Age};
use crate::common::Gender;
use crate::lexicon::{List, NounForm, THRESHOLDS};
use crate::model::{Pos, is_likely};
use crate::story::{Mention, Told};
use crate::text::Word;

const FOR_PEOPLE: [List; 9] = [
    List::Victim,
    List::Offspring,
    List::Minor,
    List::Female,
    List::Male,
    List::Somebody,
    List::Bystander,
    List::PublicFigure,
    List::Pronoun,
];

const NOT_IN_NAMES: [List; 6] = [
    List::DoneToHer,
    List::StreetOpening,
    List::StreetEnding,
    List::School,
    List::Pronoun,
    List::Minor,
];

/// "La figlia dodicenne, Asia Riva, studentessa", or just "la cameriera".
#[derive(Debug, Clone, Default)]
pub struct Figure<'a> {
    /// From its article to the end of what is said in apposition.
    pub words: Range<usize>,
    pub name: Option<&'a Mention>,
    /// The words that say who this is, and those that say whose child, friend or victim.
    described: Vec<&'a Word>,
    pub owner: Vec<&'a Word>,
    pub age: Option<Age>,
    pub gender: Option<Gender>,
    /// Whether it hangs on a preposition, and so is no subject.
    pub is_governed: bool,
    pub is_indefinite: bool,
}

impl Figure<'_> {
    pub fn is(&self, list: List) -> bool {
        self.described.iter().any(|word| word.is(list))
    }

    pub fn belongs_to(&self, list: List) -> bool {
        self.owner.iter().any(|word| word.is(list))
    }

    pub fn is_minor(&self) -> bool {
        self.age.map_or_else(|| self.is(List::Minor), |age| age == Age::Minor)
    }

    pub fn is_woman(&self) -> bool {
        self.gender == Some(Gender::Woman)
    }

    pub fn is_man(&self) -> bool {
        self.gender == Some(Gender::Man)
    }
}

/// In the order in which they begin.
pub fn figures<'a>(told: &Told<'a>) -> Vec<Figure<'a>> {
    let sentence = Sentence(*told);
    let names = told.mentions.iter().filter(|mention| sentence.is_person(mention));
    let mut found: Vec<_> = names.map(|name| sentence.named(name)).collect();
    share_among_siblings(&mut found, told.words);
    // "Her daughter" is one person, so nouns come before pronouns.
    let mut heads =
        Vec::from_iter((0..told.words.len()).filter(|&at| is_for_person(&told.words[at])));
    heads.sort_by_key(|&at| told.words[at].is(List::Pronoun));
    for head in heads {
        if !found.iter().any(|figure| figure.words.contains(&head)) {
            found.push(sentence.unnamed(head));
        }
    }
    found.sort_by_key(|figure| figure.words.start);
    found
}

fn is_for_person(word: &Word) -> bool {
    word.is_in(&FOR_PEOPLE) || word.noun().is_some() || ages::in_one_word(word).is_some()
}

/// "I figli Luca e Sara, di 8 e 5 anni": the noun is also the second's, and the age also the first's.
fn share_among_siblings(named: &mut [Figure], words: &[Word]) {
    for next in 1..named.len() {
        let [first, second] = &mut named[next - 1..=next] else { continue };
        let between = words.get(first.words.end..second.words.start).unwrap_or_default();
        let is_joined = !between.is_empty()
            && between.iter().all(|word| word.is(List::And) || word.is_any(&[","]));
        let is_bare = second.name.is_some_and(|name| name.words.start == second.words.start);
        if is_joined && is_bare && first.is(List::Plural) {
            second.described.extend(&first.described);
            first.age = first.age.or(second.age);
        }
    }
}

/// A sentence that may not have been read, in which case no word has a part of speech.
struct Sentence<'a>(Told<'a>);

impl<'a> Sentence<'a> {
    fn is(&self, at: usize, list: List) -> bool {
        self.0.words.get(at).is_some_and(|word| word.is(list))
    }

    fn is_link(&self, at: usize) -> bool {
        self.is(at, List::Preposition) || self.is(at, List::Genitive)
    }

    fn is_determiner(&self, at: usize) -> bool {
        !self.is_link(at)
            && (self.is(at, List::Article)
                || self.is(at, List::Possessive)
                || self.0.is_pos(at, &[Pos::Det]))
    }

    fn is_nominal(&self, at: usize) -> bool {
        let word = &self.0.words[at];
        !self.is_link(at)
            && !word.is(List::Pronoun)
            && !word.is(List::AssaultVerb)
            && (is_for_person(word)
                || self.0.is_pos(at, &[Pos::Noun, Pos::Adj, Pos::Num, Pos::Propn]))
    }

    /// Initials hide a name, and capitals alone may be a town's.
    fn is_person(&self, mention: &Mention) -> bool {
        let words = &self.0.words[mention.words.clone()];
        let is_seen = self.0.reading.is_some_and(|reading| {
            reading.tokens[mention.words.clone()].iter().any(|token| is_likely(token.person))
        });
        let follows_child =
            mention.words.start.checked_sub(1).is_some_and(|before| {
                self.is(before, List::Minor) || self.is(before, List::Offspring)
            });
        let is_listed = mention.first_name.is_some_and(|name| {
            !name.is_word || follows_child || self.tail(mention.words.end).age.is_some()
        });
        (is_seen || is_listed)
            && words.iter().all(|word| word.text.chars().count() > 1)
            && !words.iter().any(|word| word.is_in(&NOT_IN_NAMES))
    }

    /// Where the run of nouns and adjectives that ends before `end` begins, with its article.
    fn phrase_start(&self, end: usize) -> usize {
        let start = end - (0..end).rev().take_while(|&at| self.is_nominal(at)).count();
        start - (0..start).rev().take_while(|&at| self.is_determiner(at)).count()
    }

    fn has_person(&self, words: Range<usize>) -> bool {
        // Not "un piccolo paese".
        let is_adjective = |at: usize| {
            self.is(at, List::Minor) && at + 1 < words.end && self.0.is_pos(at + 1, &[Pos::Noun])
        };
        words.clone().any(|at| is_for_person(&self.0.words[at]) && !is_adjective(at))
    }

    fn named(&self, name: &'a Mention) -> Figure<'a> {
        let lead = self.distant_lead(name).or_else(|| {
            self.lead_end(name).and_then(|end| self.lead(end, end == name.words.start))
        });
        let lead = lead.filter(|lead| !self.is_apart(lead, name));
        let at_name = Figure { words: name.words.clone(), ..Figure::default() };
        let figure = self.completed(lead.unwrap_or(at_name), name.words.end);
        // In "le figlie di Riva, di 11 e 7 anni" the age is theirs.
        let is_parent = self.0.words[..name.words.start]
            .last_chunk()
            .is_some_and(|[child, of]| child.is(List::Offspring) && of.is(List::Genitive));
        let age = figure.age.filter(|&age| !is_parent || age == Age::Adult);
        let is_seen_as_woman = self
            .0
            .reading
            .is_some_and(|reading| reading.tokens[name.words.start].woman > THRESHOLDS.sure);
        let given = name.first_name.and_then(|first| first.gender);
        Figure {
            name: Some(name),
            age,
            gender: given.or(figure.gender).or(is_seen_as_woman.then_some(Gender::Woman)),
            ..figure
        }
    }

    fn unnamed(&self, head: usize) -> Figure<'a> {
        let (start, end) = match self.is(head, List::Pronoun) {
            true => (head, head + 1),
            false => {
                let more = (head + 1..self.0.words.len()).take_while(|&at| self.is_nominal(at));
                (self.phrase_start(head), head + 1 + more.count())
            }
        };
        self.completed(self.phrase(start..end), end)
    }

    fn phrase(&self, range: Range<usize>) -> Figure<'a> {
        // "Il figlio minore" and "la più piccola" may be forty.
        let is_comparative = |at: usize| {
            at > range.start
                && self.is(at, List::Minor)
                && (self.is(at - 1, List::Comparative)
                    || self.is(at, List::Comparative) && !self.is_determiner(at - 1))
        };
        // And so may "il piccolo imprenditore".
        let is_of_trade = |at: usize| {
            self.is(at, List::Minor) && at + 1 < range.end && self.0.words[at + 1].title().is_some()
        };
        let nouns = range.clone().filter(|&at| {
            range.len() == 1 || !self.is_determiner(at) && !is_comparative(at) && !is_of_trade(at)
        });
        Figure {
            described: nouns.map(|at| &self.0.words[at]).collect(),
            age: self.0.words[range.clone()].iter().find_map(ages::in_one_word),
            words: range,
            ..Figure::default()
        }
    }

    /// Adds what follows `end`, and what the whole shows.
    fn completed(&self, mut figure: Figure<'a>, end: usize) -> Figure<'a> {
        let (words, start, tail) = (self.0.words, figure.words.start, self.tail(end));
        figure.words.end = tail.words.end;
        figure.age = figure.age.max(tail.age);
        figure.described.extend(tail.described);
        figure.owner.extend(tail.owner);
        let before = words[..start].last();
        let article = before.filter(|word| word.is(List::Article)).unwrap_or(&words[start]);
        figure.gender = figure.described.iter().find_map(|word| gender(word, article));
        // Not "after a woman was raped".
        figure.is_governed =
            before.is_some_and(|word| word.is(List::Preposition) && !word.is(List::Elapsed));
        figure.is_indefinite = article.is(List::IndefiniteArticle);
        figure
    }
}

/// "Il 35enne" and "la quarantenne" show it by the article alone.
fn gender(word: &Word, article: &Word) -> Option<Gender> {
    let form = word.noun().map(|noun| noun.form);
    let is_shared = form == Some(NounForm::Either)
        || word.is(List::Somebody)
        || ages::in_one_word(word).is_some();
    if word.is(List::Female) || form == Some(NounForm::Feminine) {
        Some(Gender::Woman)
    } else if word.is(List::Male)
        || form == Some(NounForm::Masculine)
        || is_shared && article.is(List::MasculineArticle)
    {
        Some(Gender::Man)
    } else {
        (is_shared && article.is(List::OnlyFeminineArticle)).then_some(Gender::Woman)
    }
}
