//! Whether a detail of a person may be given, and the evidence for the judge where it may not.

use super::Detail;
use super::cast::{Name, Staged};
use super::figures::Figure;
use super::person::{Person, Proof};
use super::scene::{Scene, Who};
use crate::lexicon::{List, THRESHOLDS, names};
use crate::story::Mention;

/// In sentences.
const REACH_OF_POLICE: usize = 2;
const REACH_OF_DATE: usize = 1;

/// Why somebody seems to be shielded, and what speaks against it.
#[derive(Debug, Clone, Copy)]
pub struct Shield {
    /// The text says that this is the victim or the child, and does not leave it to be inferred.
    pub is_stated: bool,
    pub is_minor: bool,
    pub has_full_name: bool,
    /// Presented as a private person is: with an age, or as "the victim".
    pub is_introduced: bool,
    /// In office, on stage or in history, or speaking to the paper in her own words.
    pub is_public: bool,
    pub goes_by_surname: bool,
    /// Her words are reported, and not from what was said to the police or in court.
    pub speaks: bool,
    /// The story is of an inquiry or a trial.
    pub is_police_news: bool,
}

impl Shield {
    /// `None` where this detail of this person may be given.
    pub(super) fn of(person: &Person, detail: Detail) -> Option<Self> {
        let is_minor = person.is_minor();
        let proof = match detail {
            Detail::Home => person.as_victim().filter(|_| person.topic.is_sexual),
            Detail::School if !person.is_pupil() => None,
            Detail::School => person.as_victim().max(person.as_child()),
            Detail::Name if !person.is_told_by_name() => None,
            Detail::Name => {
                let proof = person.as_victim().max(person.as_child().filter(|_| is_minor));
                proof.filter(|_| !person.has_freed_name())
            }
        };
        let proof = proof.filter(|_| !person.is_accused())?;
        Some(Self {
            is_stated: proof == Proof::Stated,
            is_minor,
            has_full_name: person.names().any(|name| name.words.len() > 1),
            is_introduced: is_minor || person.is(List::Victim) || person.age().is_some(),
            is_public: !is_minor && person.is_public()
                || person.around(REACH_OF_DATE).any(is_of_history),
            goes_by_surname: person.names().any(is_surname),
            speaks: person.speeches().next().is_some(),
            is_police_news: person.around(REACH_OF_POLICE).any(is_official),
        })
    }
}

impl Person<'_> {
    /// Somebody who goes to school is a minor, unless an age says otherwise. A whole class is nobody in particular.
    fn is_pupil(&self) -> bool {
        let is_staff = self.figures().any(|(scene, _)| scene.has(List::Staff));
        (self.is_minor() || self.age().is_none() && !is_staff)
            && (!self.is(List::Plural) || self.is(List::Offspring))
    }

    /// A surname alone is no way to name a private person.
    fn is_told_by_name(&self) -> bool {
        !self.names().all(is_surname) || self.is(List::Offspring)
    }

    /// A note on names is about this person unless it stands by another's name alone.
    fn has_freed_name(&self) -> bool {
        self.near.iter().any(|staged @ Staged { scene, .. }| {
            let is_anothers = |figure: &Figure| {
                figure.name.is_some() && !figure.is(List::Bystander) && !figure.is_man()
            };
            staged.frees_name()
                && (self.mentions.iter().any(|who| who.sentence == scene.index)
                    || !scene.figures.iter().any(is_anothers))
        })
    }

    fn is_public(&self) -> bool {
        let is_known = |(first, last): Name| {
            names::public_woman(&names::key(last))
                .is_some_and(|woman| names::key(woman.full_name).starts_with(&names::key(first)))
        };
        // "Sen. Martha Moss".
        let has_title = |(scene, figure): (&Scene, &Figure)| {
            let before = scene.words[..figure.words.start].last_chunk();
            before.is_some_and(|[title, stop]| title.is(List::PublicFigure) && stop.is_any(&["."]))
        };
        self.is(List::PublicFigure)
            || self.figures().any(has_title)
            || self.mentions.iter().filter_map(|&who| self.cast.name(who)).any(is_known)
            || self.names().next().is_some()
                && (self.speeches().any(|scene| scene.words.iter().any(|word| word.is_quoted))
                    || self
                        .figures()
                        .any(|(scene, _)| scene.has(List::InPublic) && scene.has(List::SpeechVerb)))
    }

    /// The sentences in which this person speaks, and not to the police or in court.
    fn speeches(&self) -> impl Iterator<Item = &Scene<'_>> {
        let speech = |&who: &Who| {
            let (scene, figure) = self.cast.figure(who);
            let is_speaker = |verb: usize| {
                scene.is(verb, List::SpeechVerb)
                    && (scene.adjacent(verb) == Some(who.figure)
                        || figure.words.start == verb + 1 && !scene.is(verb, List::Complain))
            };
            let has_colon = scene.words.get(figure.words.end).is_some_and(|w| w.is_any(&[":"]));
            ((has_colon || (0..scene.words.len()).any(is_speaker)) && !is_official(scene))
                .then_some(scene)
        };
        self.mentions.iter().filter_map(speech)
    }
}

fn is_surname(name: &Mention) -> bool {
    name.words.len() == 1 && name.first_name.is_none()
}

fn is_official(scene: &Scene) -> bool {
    scene.has(List::Police) || scene.has(List::Authority)
}

fn is_of_history(scene: &Scene) -> bool {
    // "Nel 1975", "del 1975", "in 1975"; not "di 1500 euro".
    let is_dated = |at: usize| {
        (scene.is(at - 1, List::PlacePreposition) || scene.is(at - 1, List::Article))
            && !scene.follows(at, List::Born)
    };
    let is_early = |year: u16| (1000..THRESHOLDS.history).contains(&year);
    (1..scene.words.len())
        .any(|at| scene.words[at].text.parse().is_ok_and(is_early) && is_dated(at))
}
