//! The people of an article, each with all their names.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::names::Name;
use super::signs::Sign;
use super::speaker::{Description, Speaker};
use super::{Clues, cast};
use crate::common::Gender;
use crate::lexicon::names;
use crate::policy::Settings;

/// No more people are looked back over.
const MOST_RECALLED: usize = 12;

#[derive(Default)]
pub struct Roster<'a> {
    people: Vec<Person<'a>>,
    /// The people who go by a word of a name, the latest to be named last.
    by_word: FxHashMap<&'a str, Vec<usize>>,
    /// Who was named outside a quotation, and in which sentence.
    recent: Vec<(usize, usize)>,
    /// The first person in the last sentence who could be its subject.
    subject: Option<usize>,
    /// The sentence in hand. Quotations do not count, as they put nobody out of mind.
    now: usize,
}

struct Person<'a> {
    /// The fullest.
    name: &'a Name,
    stated_gender: Option<Gender>,
    likely_gender: Option<Gender>,
    /// How many more times "she" than "he".
    pronouns: isize,
    office: Option<&'static str>,
    is_quoted: bool,
}

impl<'a> Roster<'a> {
    pub fn of(sentences: &[&'a Clues]) -> Self {
        let mut roster = Self::default();
        let mut introduced = cast::people(sentences);
        // A headline has the surname before the text has the full name.
        introduced.sort_by_key(|name| (name.given.is_none(), !name.has_first_name));
        for name in introduced {
            if roster.bearer(name).is_none() {
                roster.introduce(name);
            }
        }
        sentences.iter().for_each(|clues| roster.read(clues));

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
            let Name { given, middle, last, .. } = person.name;
            let key: String =
                given.iter().chain(middle).chain([last]).map(|word| &**word).collect();
            (listed.get(&key).copied().or(person.gender()), person.is_quoted)
        })
    }

    fn introduce(&mut self, name: &'a Name) {
        for word in name.given.iter().chain(&name.middle).chain([&name.last]) {
            self.by_word.entry(word).or_default().push(self.people.len());
        }
        self.people.push(Person {
            name,
            stated_gender: name.stated_gender,
            likely_gender: None,
            pronouns: 0,
            office: None,
            is_quoted: false,
        });
    }

    fn bearer(&self, name: &Name) -> Option<usize> {
        let words =
            [&name.last].into_iter().chain(name.given.iter().filter(|_| name.has_first_name));
        let bearers = words.filter_map(|word| self.by_word.get(&**word));
        let mut bearers = bearers.flat_map(|all| all.iter().rev().take(MOST_RECALLED));
        bearers.find(|&&at| self.people[at].goes_by(name)).copied()
    }

    fn read(&mut self, clues: &'a Clues) {
        if let Some(at) = self.subject {
            self.people[at].hear(clues.opening_pronoun);
        }
        let bearer = |name: &Name| self.bearer(name).filter(|_| name.sign != Sign::Against);
        let bearers: Vec<_> = clues.names.iter().map(bearer).collect();
        let speakers: Vec<_> =
            clues.speakers.iter().filter_map(|one| self.quote(one, &bearers)).collect();
        // Whoever is likelier to be meant next goes in later: a subject, and then a speaker.
        let named = clues.names.iter().zip(bearers).filter_map(|(name, at)| Some((name, at?)));
        let mut named: Vec<_> = named.rev().collect();
        named.sort_by_key(|(name, _)| name.is_free);
        self.subject = named.last().filter(|(name, _)| name.is_free).map(|&(_, at)| at);
        named.into_iter().for_each(|(name, at)| self.note(name, at));
        self.recent.extend(speakers.into_iter().map(|at| (self.now, at)));
        self.now += usize::from(!clues.is_quotation);
    }

    fn quote(&mut self, speaker: &Speaker, bearers: &[Option<usize>]) -> Option<usize> {
        let gender = speaker.otherwise.as_ref().and_then(|one| one.gender);
        let mut named = speaker.names.iter().filter_map(|&name| bearers[name]);
        let named = named.find(|&at| agree(gender, self.people[at].gender()));
        let at = named.or_else(|| self.described(speaker.otherwise.as_ref()?))?;
        self.people[at].is_quoted = true;
        self.people[at].hear(gender);
        Some(at)
    }

    fn note(&mut self, name: &'a Name, at: usize) {
        let person = &mut self.people[at];
        person.stated_gender = person.stated_gender.or(name.stated_gender);
        person.likely_gender = person.likely_gender.or(name.likely_gender);
        person.office = person.office.or(name.office);
        person.hear(name.pronoun.filter(|_| name.is_free));
        self.recent.extend((!name.is_quoted).then_some((self.now, at)));
        let bearers = self.by_word.entry(&name.last).or_default();
        if bearers.last() != Some(&at) {
            bearers.retain(|&other| other != at);
            bearers.push(at);
        }
    }

    /// Whoever is known to hold that office, or else the latest to be named of those who fit.
    fn described(&self, description: &Description) -> Option<usize> {
        let recent = self.recent.iter().rev().take(MOST_RECALLED);
        let mut recent =
            recent.filter(|(_, at)| agree(description.gender, self.people[*at].gender()));
        let office = |at: usize| self.people[at].office.zip(description.office);
        let holder =
            recent.clone().find(|(_, at)| office(*at).is_some_and(|(one, other)| one == other));
        let is_near = |&&(sentence, at): &&(usize, usize)| {
            self.now - sentence <= description.reach && office(at).is_none()
        };
        holder.or_else(|| recent.find(is_near)).map(|&(_, at)| at)
    }
}

impl Person<'_> {
    fn gender(&self) -> Option<Gender> {
        let by_pronouns = match self.pronouns.cmp(&0) {
            Ordering::Greater => Some(Gender::Woman),
            Ordering::Less => Some(Gender::Man),
            Ordering::Equal => None,
        };
        (self.name.usual_gender.or(self.stated_gender))
            .or(self.name.known_gender)
            .or(by_pronouns)
            .or(self.likely_gender)
    }

    fn hear(&mut self, pronoun: Option<Gender>) {
        self.pronouns += pronoun.map_or(0, |gender| if gender == Gender::Woman { 1 } else { -1 });
    }

    /// For a name that has a word of theirs.
    fn goes_by(&self, name: &Name) -> bool {
        let own = self.name;
        let (Some(given), Some(own_given), true) = (&name.given, &own.given, name.has_first_name)
        else {
            return agree(name.stated_gender, self.gender());
        };
        let begin_alike = |one: &str, other: &str| one.starts_with(other) || other.starts_with(one);
        // "Chris" for "Christopher", and half of a double surname.
        let is_first_name = begin_alike(given, own_given) || own.middle.as_ref() == Some(given);
        let is_surname = begin_alike(&name.last, &own.last)
            || own.middle.as_ref() == Some(&name.last)
            || name.middle.as_ref() == Some(&own.last);
        is_first_name && is_surname && agree(name.usual_gender, own.usual_gender)
    }
}

fn agree(one: Option<Gender>, other: Option<Gender>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one == other)
}
