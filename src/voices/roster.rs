//! The people of an article, each with all their names.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Clues;
use super::names::{Name, Sign};
use super::speech::Description;
use crate::common::Gender;
use crate::lexicon::names;
use crate::policy::Settings;

/// How many sentences back the person whom a pronoun means may be, and one whom "la donna" means.
const REACH_OF_PRONOUN: usize = 3;
const REACH_OF_NOUN: usize = 1;
/// No more people are looked back over.
const MOST_RECALLED: usize = 12;

#[derive(Default)]
pub struct Roster<'a> {
    people: Vec<Person<'a>>,
    /// The people who go by a first name or a surname, the latest to be named last.
    by_word: FxHashMap<&'a str, Vec<usize>>,
    /// Who was named outside a quotation, and in which sentence.
    recent: Vec<(usize, usize)>,
}

struct Person<'a> {
    /// The fullest.
    name: &'a Name,
    stated_gender: Option<Gender>,
    pronoun: Option<Gender>,
    office: Option<&'static str>,
    is_quoted: bool,
}

impl<'a> Roster<'a> {
    pub fn of(sentences: &[&'a Clues]) -> Self {
        let mut roster = Self::default();
        let mut introduced = people_among(sentences);
        // A headline has the surname before the text has the full name.
        introduced.sort_by_key(|name| (name.given.is_none(), name.may_have_opener));
        for name in introduced {
            if roster.bearer(name).is_none() {
                roster.introduce(name);
            }
        }
        for (index, clues) in sentences.iter().enumerate() {
            roster.read(index, clues);
        }
        roster
    }

    /// The gender of each, and whether they are quoted.
    pub fn people(&self, settings: &Settings) -> impl Iterator<Item = (Option<Gender>, bool)> {
        let listed = settings
            .people
            .iter()
            .filter_map(|person| Some((names::key(&person.name), person.gender?)));
        let listed: FxHashMap<_, _> = listed.collect();
        self.people.iter().map(move |person| {
            let Name { given, last, .. } = person.name;
            let key = [given.as_deref().unwrap_or_default(), last].concat();
            (listed.get(&key).copied().or(person.gender()), person.is_quoted)
        })
    }

    fn introduce(&mut self, name: &'a Name) {
        for word in name.given.iter().chain([&name.last]) {
            self.by_word.entry(word).or_default().push(self.people.len());
        }
        let stated_gender = name.stated_gender;
        self.people.push(Person {
            name,
            stated_gender,
            pronoun: None,
            office: None,
            is_quoted: false,
        });
    }

    fn bearer(&self, name: &Name) -> Option<usize> {
        let is_bearer = |person: &Person| match (&name.given, &person.name.given) {
            // "Chris Neal" is "Christopher Neal".
            (Some(one), Some(other)) if !name.may_have_opener => {
                (one.starts_with(other)
                    || other.starts_with(one)
                    || person.name.middle.as_ref() == Some(one))
                    && agree(name.usual_gender, person.name.usual_gender)
                    && name.last == person.name.last
            }
            _ => agree(name.stated_gender, person.gender()),
        };
        let bearers = self.by_word.get(&*name.last)?;
        bearers.iter().rev().take(MOST_RECALLED).copied().find(|&at| is_bearer(&self.people[at]))
    }

    fn read(&mut self, index: usize, clues: &'a Clues) {
        if let Some(&(sentence, at)) = self.recent.last()
            && sentence + 1 == index
        {
            self.people[at].pronoun = self.people[at].pronoun.or(clues.opening_pronoun);
        }
        let bearer = |name: &Name| self.bearer(name).filter(|_| name.sign != Sign::Against);
        let named: Vec<_> = clues.names.iter().map(bearer).collect();
        for speaker in &clues.speakers {
            let described = || self.described(speaker.otherwise.as_ref()?, index);
            if let Some(at) = speaker.names.iter().find_map(|&name| named[name]).or_else(described)
            {
                let person = &mut self.people[at];
                person.is_quoted = true;
                person.pronoun =
                    person.pronoun.or(speaker.otherwise.as_ref().and_then(|one| one.gender));
                self.recent.push((index, at));
            }
        }
        // A sentence's subject is the likeliest to be meant next, so it goes in last.
        let mut named: Vec<_> = clues.names.iter().zip(named).rev().collect();
        named.sort_by_key(|(name, _)| name.is_free);
        for (name, at) in named {
            let Some(at) = at else { continue };
            let person = &mut self.people[at];
            person.stated_gender = person.stated_gender.or(name.stated_gender);
            person.office = person.office.or(name.office);
            person.pronoun = person.pronoun.or(name.pronoun.filter(|_| name.is_free));
            self.recent.extend((!name.is_quoted).then_some((index, at)));
            let bearers = self.by_word.entry(&name.last).or_default();
            if bearers.last() != Some(&at) {
                bearers.retain(|&other| other != at);
                bearers.push(at);
            }
        }
    }

    fn described(&self, description: &Description, index: usize) -> Option<usize> {
        let reach = if description.is_pronoun { REACH_OF_PRONOUN } else { REACH_OF_NOUN };
        let fits = |&&(sentence, at): &&(usize, usize)| {
            let person = &self.people[at];
            agree(description.gender, person.gender())
                && match description.office {
                    Some(office) => person.office == Some(office),
                    None => {
                        (description.is_pronoun || description.gender.is_some())
                            && index - sentence <= reach
                    }
                }
        };
        self.recent.iter().rev().take(MOST_RECALLED).find(fits).map(|&(_, at)| at)
    }
}

impl Person<'_> {
    fn gender(&self) -> Option<Gender> {
        let name = self.name;
        name.usual_gender
            .or(self.stated_gender)
            .or_else(|| names::well_known(&name.last))
            .or(self.pronoun)
            .or(name.likely_gender)
    }
}

fn agree(one: Option<Gender>, other: Option<Gender>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one == other)
}

/// The names that show themselves to be people's: by their own sign, by speaking, or by a surname
/// that comes back alone or is a relative's.
fn people_among<'a>(sentences: &[&'a Clues]) -> Vec<&'a Name> {
    let all = || sentences.iter().flat_map(|clues| &clues.names);
    let keys = |is_wanted: fn(&Name) -> bool| -> FxHashSet<&str> {
        all().filter(|name| is_wanted(name)).map(|name| &*name.last).collect()
    };
    let surnames = keys(|name| {
        name.sign == Sign::Sure
            || name.given.is_none() && name.is_free && name.sign != Sign::Against
    });
    let things = keys(|name| name.sign == Sign::Against);
    // A sentence's first word has a capital whatever it is.
    let capitalised = keys(|name| name.words.start > 0 || name.given.is_some());
    // What opens the article, runs on and never comes back is its writer's name.
    let byline = sentences
        .first()
        .and_then(|clues| clues.names.first())
        .filter(|first| first.runs_on && all().filter(|name| name.last == first.last).count() == 1);
    let mut people = Vec::new();
    for clues in sentences {
        let speaks = |at| clues.speakers.iter().any(|one| one.is_beside_verb && one.names[0] == at);
        let is_person = |&(at, name): &(usize, &Name)| match name.sign {
            Sign::Against => false,
            _ if byline.is_some_and(|byline| std::ptr::eq(byline, name)) => false,
            Sign::None if things.contains(&*name.last) || !capitalised.contains(&*name.last) => {
                false
            }
            Sign::None => speaks(at) || name.given.is_some() && surnames.contains(&*name.last),
            Sign::Known | Sign::Sure => true,
        };
        people.extend(clues.names.iter().enumerate().filter(is_person).map(|(_, name)| name));
    }
    people
}
