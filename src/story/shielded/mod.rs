//! Where a story gives away somebody whom the law shields: a living victim of sexual violence, or a child.
//!
//! It goes by word order and lexicons, which hold in the long appositions where a tree goes astray.

mod ages;
mod cast;
mod figures;
mod meant;
mod person;
mod scene;
mod shield;
#[cfg(test)]
mod tests;
mod whereabouts;

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::violence::{Harm, window};
use super::{Cue, Mention, People, Told, Violence};
use crate::lexicon::{List, names};
use crate::model::{Pos, VerbForm};
use crate::text;
use cast::Cast;
use scene::{Scene, Who};
pub use shield::Shield;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Name,
    Home,
    School,
}

/// Words that may tell readers who such a person is.
#[derive(Debug, Clone)]
pub struct Exposure {
    pub words: Range<usize>,
    pub detail: Detail,
    pub shield: Shield,
}

/// What a sentence, or those around it, are about.
#[derive(Clone, Copy, Default)]
struct Topic {
    is_sexual: bool,
    is_domestic: bool,
    has_child: bool,
}

impl Topic {
    fn of(told: &Told) -> Self {
        let (words, lists) = (told.words, text::lists(told.words));
        let has = |list| lists.contains(list);
        let attacks_partner =
            told.cue == Cue::PartnerAttacked || has(List::Partner) && has(List::DoneToHer);
        Self {
            is_sexual: (has(List::Rape) || has(List::Sexual))
                && (0..words.len()).any(|at| scene::is_sexual(words, at)),
            is_domestic: has(List::Domestic) || attacks_partner && told.cue != Cue::OtherCause,
            has_child: has(List::Offspring) || has(List::Minor) || has(List::Years),
        }
    }

    fn or(self, other: Self) -> Self {
        Self {
            is_sexual: self.is_sexual || other.is_sexual,
            is_domestic: self.is_domestic || other.is_domestic,
            has_child: self.has_child || other.has_child,
        }
    }
}

impl Told<'_> {
    fn is_pos(&self, at: usize, kinds: &[Pos]) -> bool {
        let token = self.reading.and_then(|reading| reading.tokens.get(at));
        token.is_some_and(|token| kinds.contains(&token.pos))
    }

    fn is_finite(&self, at: usize) -> bool {
        self.reading.is_some_and(|reading| reading.tokens[at].form == VerbForm::Fin)
    }
}

pub(super) struct Shielded {
    /// Of the sentences around each. Empty where none can concern such a person, as in most stories.
    topics: Vec<Topic>,
    exposures: FxHashMap<usize, Vec<Exposure>>,
}

impl Shielded {
    pub fn new(sentences: &[Told], harms: &[Harm]) -> Self {
        let own = Vec::from_iter(sentences.iter().map(Topic::of));
        let is_needed =
            !harms.is_empty() || own.iter().any(|topic| topic.is_sexual || topic.is_domestic);
        let around = |at: usize| {
            let near = own[window(at, own.len())].iter().copied().fold(Topic::default(), Topic::or);
            let is_domestic =
                near.is_domestic || Violence::near(sentences, harms, at).is_gender_based();
            Topic { is_domestic, ..near }
        };
        let topics = (0..own.len()).take_while(|_| is_needed).map(around).collect();
        Self { topics, exposures: FxHashMap::default() }
    }

    fn is_at_stake(&self, sentence: usize) -> bool {
        self.topics
            .get(sentence)
            .is_some_and(|topic| topic.is_sexual || topic.is_domestic && topic.has_child)
    }

    /// Whether a sentence is worth reading for a name, a home or a school.
    pub fn may_be_in(&self, sentence: usize, told: &Told, people: &People) -> bool {
        let words = told.words;
        let may_be_name = |mention: &Mention| {
            let Range { start, end } = mention.words;
            // A name that no list has shows by a noun for a person before it, or an age after it.
            let is_placed = words[start.saturating_sub(2)..start].iter().any(|word| {
                word.noun().is_some()
                    || [List::Offspring, List::Minor, List::Naming]
                        .iter()
                        .any(|&list| word.is(list))
            }) || words[end..]
                .iter()
                .take(2)
                .any(|word| word.text.starts_with(char::is_numeric));
            let is_place = names::is_place_or_body(&mention.surname)
                || words[..start].last().is_some_and(|word| word.is(List::PlacePreposition));
            mention.first_name.is_some()
                || people.woman(sentence, words, mention).is_some()
                || !is_place && (is_placed || end > start + 1)
        };
        let may_have_place = || {
            let lists = text::lists(words);
            let is_at_home = lists.contains(List::Dwell) || lists.contains(List::Dwelling);
            let has_street =
                lists.contains(List::StreetOpening) || lists.contains(List::StreetEnding);
            is_at_home && has_street || lists.contains(List::School)
        };
        self.is_at_stake(sentence) && (told.mentions.iter().any(may_be_name) || may_have_place())
    }

    /// Once the second pass has read those.
    pub fn complete(&mut self, sentences: &[Told]) {
        let at_stake = (0..self.topics.len()).filter(|&at| self.is_at_stake(at));
        let cast =
            Cast::new(at_stake.map(|at| Scene::new(at, &sentences[at])).collect(), &self.topics);
        let mut exposures = FxHashMap::<_, Vec<_>>::default();
        for scene in cast.scenes() {
            let names = scene.figures.iter().enumerate().filter_map(|(figure, one)| {
                Some((Detail::Name, one.name?.words.clone(), scene.who(figure)))
            });
            let exposure = |(detail, words, who): (Detail, Range<usize>, Who)| {
                Some(Exposure { words, detail, shield: Shield::of(&cast.person(who), detail)? })
            };
            let places = whereabouts::whereabouts(scene, cast.before(scene));
            for found in names.chain(places).filter_map(exposure) {
                exposures.entry(scene.index).or_default().push(found);
            }
        }
        self.exposures = exposures;
    }

    pub fn exposures(&self, sentence: usize) -> &[Exposure] {
        self.exposures.get(&sentence).map_or(&[], Vec::as_slice)
    }
}
