//! Who holds each office in a story, so that a later "il giudice" or "il legale" can be placed.

use rustc_hash::FxHashMap;

use super::{Mention, People, Told, Woman};
use crate::model::is_likely;

/// A named person with a title.
struct Appearance<'a> {
    sentence: usize,
    surname: &'a str,
    woman: Option<Woman>,
}

pub struct Holder<'a> {
    pub woman: &'a Woman,
    pub surname: &'a str,
    /// Whether nobody else in the story is named with the office.
    pub is_alone: bool,
    /// Whether she was named with it before, and how many sentences away she is so named.
    pub is_introduced: bool,
    pub distance: usize,
}

pub struct Offices<'a> {
    /// With each office's appearances goes whether they are of several people.
    by_office: FxHashMap<&'static str, (Vec<Appearance<'a>>, bool)>,
    pub has_woman: bool,
}

/// The offices that a sentence gives a name: by the encoder where it has read, and else by nearness.
fn offices_of(told: &Told, mention: &Mention) -> Vec<&'static str> {
    let Some(reading) = told.reading else {
        return mention.title.map(|title| title.office).into_iter().collect();
    };
    let nouns = told.words.iter().zip(&reading.tokens);
    let hers = nouns.filter(|(_, token)| {
        is_likely(token.referent.probability) && mention.words.contains(&token.referent.value)
    });
    hers.filter_map(|(word, _)| word.noun()).map(|noun| noun.office).collect()
}

impl<'a> Offices<'a> {
    pub(super) fn new(sentences: &[Told<'a>], people: &People) -> Self {
        let mut offices = FxHashMap::<_, (Vec<Appearance>, bool)>::default();
        for (sentence, told) in sentences.iter().enumerate() {
            for mention in told.mentions {
                for office in offices_of(told, mention) {
                    let (known, is_shared) = offices.entry(office).or_default();
                    *is_shared |=
                        known.first().is_some_and(|first| first.surname != mention.surname);
                    let woman = people.woman(sentence, told.words, mention);
                    known.push(Appearance { sentence, surname: &mention.surname, woman });
                }
            }
        }
        let has_woman =
            offices.values().flat_map(|(known, _)| known).any(|one| one.woman.is_some());
        Self { by_office: offices, has_woman }
    }

    pub(super) fn holder(&self, office: &str, sentence: usize) -> Option<Holder<'_>> {
        let (appearances, is_shared) = self.by_office.get(office)?;
        let earlier = appearances.partition_point(|one| one.sentence <= sentence);
        let nearest = &appearances[earlier.saturating_sub(1)];
        Some(Holder {
            woman: nearest.woman.as_ref()?,
            surname: nearest.surname,
            is_alone: !is_shared,
            is_introduced: nearest.sentence <= sentence,
            distance: sentence.abs_diff(nearest.sentence),
        })
    }
}
