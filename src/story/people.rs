//! Who is who: a surname takes the gender of the person introduced with it, earlier or later.

use rustc_hash::FxHashMap;

use super::mentions::gender_of_name;
use super::{Mention, Place, Told};
use crate::common::Gender;
use crate::lexicon::{List, THRESHOLDS, names};
use crate::model::GrammaticalGender;
use crate::policy::{Person, Settings};
use crate::text::Word;

/// What shows that somebody is a woman, weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// She is the well-known bearer of the surname.
    Fame,
    /// Agreement, a feminine title, or a first name that the encoder alone knows.
    Inference,
    /// An unambiguous first name beside her surname, or the settings.
    FullName,
}

#[derive(Debug, Clone)]
pub struct Woman {
    pub certainty: Certainty,
    /// Her fullest mention, where the text shows her gender.
    pub evidence: Option<Place>,
    /// Whether another person in the story has her surname.
    pub has_namesake: bool,
}

#[derive(Default)]
struct Bearers<'a> {
    woman: Option<(Certainty, Place)>,
    has_man: bool,
    has_title: bool,
    first_names: Vec<&'a str>,
}

pub struct People<'a> {
    by_surname: FxHashMap<&'a str, Bearers<'a>>,
    /// The surname that goes with a woman's first name; `None` where there are several.
    by_first_name: FxHashMap<&'a str, Option<Place>>,
    listed: Vec<(String, &'a Person)>,
    /// Whether some man goes by his first name alone, as everybody does in some stories.
    pub is_on_first_name_terms: bool,
    /// Whether the story speaks of a husband or a wife.
    pub has_couple: bool,
}

impl<'a> People<'a> {
    pub(super) fn new(sentences: &[Told<'a>], settings: &'a Settings) -> Self {
        let listed =
            settings.people.iter().map(|person| (names::key(&person.name), person)).collect();
        let mut people = Self {
            by_surname: FxHashMap::default(),
            by_first_name: FxHashMap::default(),
            has_couple: sentences
                .iter()
                .flat_map(|sentence| sentence.words)
                .any(|word| word.is(List::Spouse)),
            is_on_first_name_terms: sentences.iter().any(calls_man_by_first_name),
            listed,
        };
        for (index, sentence) in sentences.iter().enumerate() {
            for mention in sentence.mentions {
                if let Some((gender, certainty)) = shown_gender(sentence, mention) {
                    people.introduce(sentences, index, mention, gender, certainty);
                }
            }
        }
        people
    }

    /// Whether the woman with this surname holds an office or has a profession in the story.
    pub fn has_title(&self, surname: &[Word]) -> bool {
        let surname: String = surname.iter().map(|word| names::key(&word.lower)).collect();
        self.by_surname.get(surname.as_str()).is_some_and(|bearers| {
            bearers.has_title && !bearers.has_man && bearers.first_names.len() == 1
        })
    }

    fn introduce(
        &mut self,
        sentences: &[Told<'a>],
        sentence: usize,
        mention: &'a Mention,
        gender: Gender,
        certainty: Certainty,
    ) {
        let words = sentences[sentence].words;
        let first = &*words[mention.words.start].lower;
        // "Marta Neri Riva" may come back as "Neri Riva" or as "Riva".
        let last = &*words[mention.words.end - 1].lower;
        // "Paolo e Marta Neri".
        let shares_with_man =
            words[..mention.words.start].last_chunk().is_some_and(|[other, and]| {
                and.is(List::And)
                    && other.is_capitalised()
                    && gender_of_name(&other.lower) == Some(Gender::Man)
            });
        let is_double = mention.words.len() > 1
            && last != mention.surname
            && !words[mention.words.end - 2].is(List::SurnameParticle);
        let surnames = [(mention.surname.as_str(), certainty)]
            .into_iter()
            .chain(is_double.then_some((last, Certainty::Inference)));
        for (surname, certainty) in surnames {
            let bearers = self.by_surname.entry(surname).or_default();
            if mention.is_full_name()
                && bearers.first_names.len() < 2
                && !bearers.first_names.contains(&first)
            {
                bearers.first_names.push(first);
            }
            bearers.has_man |= shares_with_man;
            bearers.has_title |= mention.title.is_some();
            if gender == Gender::Man {
                bearers.has_man = true;
            } else if bearers.woman.as_ref().is_none_or(|(known, _)| certainty > *known) {
                bearers.woman = Some((certainty, Place { sentence, words: mention.words.clone() }));
            }
        }
        if gender == Gender::Woman && mention.is_full_name() {
            let place = Place { sentence, words: mention.surname_start..mention.words.end };
            let known = self.by_first_name.entry(first).or_insert(Some(place));
            known.take_if(|known| {
                *sentences[known.sentence].words[known.words.end - 1].lower != *last
            });
        }
    }

    /// The woman whom a mention in `sentence` names, if it is known to name one.
    pub fn woman(&self, sentence: usize, words: &[Word], mention: &Mention) -> Option<Woman> {
        let bearers = self.by_surname.get(mention.surname.as_str());
        let has_namesake = bearers.is_some_and(|b| b.has_man || b.first_names.len() > 1);
        let here = || Some(Place { sentence, words: mention.words.clone() });
        let woman = |certainty, evidence| Some(Woman { certainty, evidence, has_namesake });
        match self.listed(words, mention).and_then(|person| person.gender) {
            Some(Gender::Woman) => return woman(Certainty::FullName, None),
            Some(Gender::Man) => return None,
            None => {}
        }
        if let Some(first) = mention.first_name.filter(|_| mention.is_full_name()) {
            match first.gender {
                Some(Gender::Man) => return None,
                Some(Gender::Woman) if first.is_word && !mention.is_vouched_for() => {
                    return woman(Certainty::Inference, here());
                }
                Some(Gender::Woman) => return woman(Certainty::FullName, here()),
                None => {}
            }
        }
        match bearers {
            Some(Bearers { has_man: true, .. }) => None,
            Some(Bearers { woman: Some((certainty, place)), .. }) => {
                woman(*certainty, Some(place.clone()))
            }
            _ if mention.is_full_name() => None,
            _ => names::public_woman(&mention.surname)
                .filter(|known| {
                    known.is_only_bearer
                        || mention.title.is_some_and(|title| known.has_held(title.masculine))
                })
                .and_then(|_| woman(Certainty::Fame, None)),
        }
    }

    /// Whether the story gives this surname to a man.
    pub fn has_man(&self, surname: &str) -> bool {
        self.by_surname.get(surname).is_some_and(|bearers| bearers.has_man)
    }

    /// The surname of the one woman in the story who has this first name.
    pub fn surname_of(&self, first_name: &Word) -> Option<&Place> {
        self.by_first_name.get(&*first_name.lower)?.as_ref()
    }

    /// The entry of the settings for the person with this surname.
    pub fn listed_by_surname(&self, surname: &str) -> Option<&'a Person> {
        self.listed.iter().find(|(key, _)| key.ends_with(surname)).map(|(_, person)| *person)
    }

    /// The entry of the settings for the person whom a mention names, in full or by surname.
    pub fn listed(&self, words: &[Word], mention: &Mention) -> Option<&'a Person> {
        if self.listed.is_empty() {
            return None;
        }
        let typed: String =
            words[mention.words.clone()].iter().map(|word| names::key(&word.lower)).collect();
        let is_surname_of = |person: &Person| {
            let name = &person.name;
            !mention.is_full_name()
                && name.match_indices(' ').any(|(at, _)| names::key(&name[at..]) == typed)
        };
        let is_theirs = |(key, person): &&(String, &Person)| {
            *key == typed || *key == mention.surname || is_surname_of(person)
        };
        self.listed.iter().find(is_theirs).map(|(_, person)| *person)
    }
}

/// The gender that a mention shows in its own sentence.
fn shown_gender(sentence: &Told, mention: &Mention) -> Option<(Gender, Certainty)> {
    let start = mention.words.start;
    let before = sentence.words[..start].iter().rev().take(2).find(|word| !word.is_any(&["."]));
    let follows = |list| before.is_some_and(|word| word.is(list));
    let follows_feminine_title = before.is_some_and(Word::is_feminine_title);
    // Not "il ministro della Famiglia Neri".
    let follows_kinsman =
        follows(List::Namesake) && before.is_some_and(|word| start == 1 || !word.is_capitalised());
    let encoder_sees_woman =
        sentence.reading.is_some_and(|reading| reading.tokens[start].woman > THRESHOLDS.sure);
    let first = mention.first_name.filter(|_| mention.is_full_name());
    match first.and_then(|name| name.gender) {
        Some(Gender::Man) => Some((Gender::Man, Certainty::FullName)),
        Some(Gender::Woman)
            if follows(List::FeminineArticle) && names::is_thing(&sentence.words[start].lower) =>
        {
            None
        }
        // Two capitals are a name, but for "Vittoria Juve" as a headline opens.
        Some(Gender::Woman)
            if first.is_some_and(|name| name.is_word) && !mention.is_vouched_for() =>
        {
            let opens = before.is_none_or(|word| word.is_any(&[":", "«", "\"", "“"]));
            let may_be_noun =
                follows(List::Preposition) || opens && names::is_thing(&mention.surname);
            (!may_be_noun || encoder_sees_woman).then_some((Gender::Woman, Certainty::Inference))
        }
        Some(Gender::Woman) => Some((Gender::Woman, Certainty::FullName)),
        None if mention.first_name.is_some() && mention.words.len() == 1 => None,
        None if follows(List::CourtesyMan) || follows_kinsman => {
            Some((Gender::Man, Certainty::Inference))
        }
        None if follows(List::CourtesyWoman) || follows_feminine_title => {
            Some((Gender::Woman, Certainty::Inference))
        }
        // An article is no evidence of itself: "la Neri" may be a firm.
        // Nor is the encoder's guess at a rare name, against a masculine title.
        None => (encoder_sees_woman
            && !follows(List::FeminineArticle)
            && mention.title.is_none()
            && (mention.words.len() > 1 || has_feminine_verb(sentence, start)))
        .then_some((Gender::Woman, Certainty::Inference)),
    }
}

fn calls_man_by_first_name(sentence: &Told) -> bool {
    sentence.mentions.iter().any(|mention| {
        let is_mans = mention
            .first_name
            .is_some_and(|name| name.gender == Some(Gender::Man) && !name.is_word);
        is_mans && mention.words.len() == 1 && !sentence.words[mention.words.start].is_quoted
    })
}

fn has_feminine_verb(sentence: &Told, name: usize) -> bool {
    sentence.reading.is_some_and(|reading| {
        let verb = &reading.tokens[reading.tokens[name].head];
        reading.tokens[name].relation.is_subject() && verb.gender == GrammaticalGender::Fem
    })
}
