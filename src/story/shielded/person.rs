//! Gathers what the sentences say of one person, and tells whether the law shields them.

use super::ages::{self, Age};
use super::figures::Figure;
use super::scene::{Act, Scene, Who};
use super::{Detail, Topic};
use crate::common::Rule;
use crate::lexicon::{List, names};
use crate::packs::phrases;
use crate::story::Mention;
use crate::story::violence::window;
use crate::text::Word;

/// In sentences.
const REACH_OF_POLICE: usize = 2;

/// Why somebody seems to be shielded, and what speaks against it.
#[derive(Debug, Clone, Copy)]
pub struct Shield {
    /// The text says that this is the victim or the child, and does not leave it to be inferred.
    pub is_stated: bool,
    pub is_minor: bool,
    pub has_full_name: bool,
    /// Presented as a private person is: with an age, or as "the victim".
    pub is_introduced: bool,
    /// In office or on stage, or heard speaking in public.
    pub is_public: bool,
    pub goes_by_surname: bool,
    /// Quoted, and not from what was said to the police or in court.
    pub speaks: bool,
    /// A relative, a witness or a lawyer, or the child of one.
    pub is_bystander: bool,
    /// The story is of an inquiry by the police.
    pub is_police_news: bool,
}

/// A scene, with what follows from it and the one before.
struct Staged<'a> {
    scene: Scene<'a>,
    acts: Vec<(Act, Who)>,
    tells_of_death: bool,
    /// It says that a name is invented, or that its bearer chose to give it.
    frees_name: bool,
}

/// The sentences in which such a person may be.
pub struct Cast<'a> {
    staged: Vec<Staged<'a>>,
    topics: &'a [Topic],
}

/// The mentions of one person in the sentences around one of them.
struct Person<'c> {
    cast: &'c Cast<'c>,
    near: &'c [Staged<'c>],
    mentions: Vec<Who>,
}

impl<'a> Cast<'a> {
    pub fn new(scenes: Vec<Scene<'a>>, topics: &'a [Topic]) -> Self {
        let mut staged: Vec<Staged> = Vec::new();
        for scene in scenes {
            let previous =
                staged.last().map(|last| &last.scene).filter(|last| last.index + 1 == scene.index);
            let frees_name = phrases::find(scene.words).iter().any(|found| {
                let is_denied = scene.words[..found.words.start]
                    .iter()
                    .rev()
                    .take(2)
                    .any(|word| word.is(List::Negation));
                found.phrase.rule == Rule::VictimIdentity && !is_denied
            });
            let (acts, tells_of_death) = (scene.acts(previous), scene.tells_of_death());
            staged.push(Staged { scene, acts, tells_of_death, frees_name });
        }
        Self { staged, topics }
    }

    /// Each with the one just before it.
    pub fn scenes(&self) -> impl Iterator<Item = (&Scene<'a>, Option<&Scene<'a>>)> {
        let scenes = self.staged.iter().map(|staged| &staged.scene);
        scenes
            .map(|scene| (scene, scene.index.checked_sub(1).and_then(|before| self.scene(before))))
    }

    fn scene(&self, sentence: usize) -> Option<&Scene<'a>> {
        self.staged
            .get(self.place(sentence))
            .map(|staged| &staged.scene)
            .filter(|scene| scene.index == sentence)
    }

    fn place(&self, sentence: usize) -> usize {
        self.staged.partition_point(|staged| staged.scene.index < sentence)
    }

    fn figure(&self, who: Who) -> (&Scene<'a>, &Figure<'a>) {
        let scene = &self.staged[self.place(who.sentence)].scene;
        (scene, &scene.figures[who.figure])
    }

    /// `None` where this detail of this person may be given.
    pub fn shield(&self, who: Who, detail: Detail) -> Option<Shield> {
        let (person, topic) = (self.person(who), self.topics[who.sentence]);
        let is_minor = person.is_minor();
        let as_victim = person.as_victim(topic, is_minor);
        let is_stated = match detail {
            Detail::Home => as_victim.filter(|_| topic.is_sexual),
            // A whole class is nobody in particular.
            Detail::School if person.is(List::Plural) && !person.is(List::Offspring) => None,
            Detail::School if !is_minor && !person.may_be_minor() => None,
            Detail::Name if person.is_name_freed() => None,
            Detail::Name | Detail::School => {
                as_victim.max(person.as_child(is_minor || detail == Detail::School))
            }
        }?;
        // A surname alone is no way to name a private person.
        if detail == Detail::Name
            && person.names().all(|name| name.words.len() == 1 && name.first_name.is_none())
            && !person.is(List::Offspring)
        {
            return None;
        }
        let is_accused = (person.undergoes(Act::Accusation) || person.is(List::Suspect))
            && !person.is(List::Victim);
        (!is_accused).then(|| Shield {
            is_stated,
            is_minor,
            has_full_name: person.names().any(|name| name.words.len() > 1),
            is_introduced: is_minor || person.is(List::Victim) || person.has_age(),
            is_public: !is_minor && person.is_public(),
            goes_by_surname: person
                .names()
                .any(|name| name.words.len() == 1 && name.first_name.is_none()),
            speaks: person.speaks(),
            is_bystander: person.is_bystander(is_stated),
            is_police_news: person.near.iter().any(|Staged { scene, .. }| {
                scene.index.abs_diff(who.sentence) <= REACH_OF_POLICE && scene.has(List::Police)
            }),
        })
    }

    fn person(&self, who: Who) -> Person<'_> {
        let window = window(who.sentence, self.topics.len());
        let near = &self.staged[self.place(window.start)..self.place(window.end)];
        let Some(own) = self.name(who) else {
            return Person { cast: self, near, mentions: vec![who] };
        };
        let everybody = near.iter().flat_map(|Staged { scene, .. }| {
            (0..scene.figures.len()).map(|figure| scene.who(figure))
        });
        let named = Vec::from_iter(everybody.filter_map(|who| Some((who, self.name(who)?))));
        // "Riva" is one person only as long as the story has one Riva.
        let full = |short: Name<'a>| {
            let mut bearers = named.iter().map(|&(_, name)| name).filter(|name| name.0 != name.1);
            let bears =
                |name: &Name| short.0 == short.1 && (name.0 == short.0 || name.1 == short.0);
            let first = bearers.find(bears);
            first
                .filter(|first| bearers.all(|other| !bears(&other) || other == *first))
                .unwrap_or(short)
        };
        let own = full(own);
        let may_be_own =
            |name: Name| [name.0, name.1].iter().any(|&part| part == own.0 || part == own.1);
        let mentions = named.iter().filter(|&&(_, name)| may_be_own(name) && full(name) == own);
        Person { cast: self, near, mentions: mentions.map(|&(who, _)| who).collect() }
    }

    fn name(&self, who: Who) -> Option<Name<'a>> {
        let (scene, figure) = self.figure(who);
        let words = &scene.words[figure.name?.words.clone()];
        Some((&words.first()?.lower, &words.last()?.lower))
    }
}

/// A name's first word and its last.
type Name<'a> = (&'a str, &'a str);

impl<'c> Person<'c> {
    fn figures(&self) -> impl Iterator<Item = (&'c Scene<'c>, &'c Figure<'c>)> {
        self.mentions.iter().map(|&who| self.cast.figure(who))
    }

    fn names(&self) -> impl Iterator<Item = &'c Mention> {
        self.figures().filter_map(|(_, figure)| figure.name)
    }

    fn is(&self, list: List) -> bool {
        self.figures().any(|(_, figure)| figure.is(list))
    }

    /// Each act near, with the sentence that tells it.
    fn acts(&self) -> impl Iterator<Item = (usize, Act, Who)> {
        self.near
            .iter()
            .flat_map(|staged| staged.acts.iter().map(|&(act, who)| (staged.scene.index, act, who)))
    }

    fn undergoes(&self, wanted: Act) -> bool {
        self.acts().any(|(_, act, who)| act == wanted && self.mentions.contains(&who))
    }

    fn has_age(&self) -> bool {
        self.figures().any(|(_, figure)| figure.age.is_some())
    }

    fn is_minor(&self) -> bool {
        // "Lascia un figlio, Luca. Il bambino ha sei anni."
        let is_taken_up = |(scene, figure): (&Scene, &Figure)| {
            let next = self.cast.scene(scene.index + 1).and_then(|next| next.figures.first());
            figure.is(List::Offspring)
                && next.is_some_and(|next| {
                    next.words.start == 0
                        && next.name.is_none()
                        && !next.is_indefinite
                        && next.is_minor()
                })
        };
        let age = self.figures().filter_map(|(_, figure)| figure.age).max();
        age.map_or_else(
            || self.is(List::Minor) || self.figures().any(is_taken_up),
            |age| age == Age::Minor,
        )
    }

    /// Somebody who goes to school is, unless an age says otherwise.
    fn may_be_minor(&self) -> bool {
        self.figures().all(|(scene, figure)| figure.age.is_none() && !scene.has(List::Staff))
    }

    /// Whether this is a living victim: `true` where the text says so, `false` where it is inferred.
    fn as_victim(&self, topic: Topic, is_minor: bool) -> Option<bool> {
        if !(topic.is_sexual || is_minor) || self.is_near_death() {
            return None;
        }
        let is_woman = self.figures().any(|(_, figure)| figure.is_woman());
        let is_unnamed =
            self.figures().all(|(_, figure)| figure.name.is_none() && !figure.is_man());
        // A grown man in such a story is its victim only where the same sentence makes that plain.
        let is_likely = is_woman || is_minor || is_unnamed;
        let is_called_so = self
            .figures()
            .any(|(scene, figure)| figure.is(List::Victim) && (is_likely || scene.is_sexual()));
        // A name in the sentence before is as likely her lawyer's, unless an age introduces her.
        let may_be_meant = is_unnamed || self.has_age();
        let own = self.acts().filter(|(sentence, _, who)| {
            self.mentions.contains(who) && (may_be_meant || *sentence == who.sentence)
        });
        let suffered = own.filter_map(|(sentence, act, who)| match act {
            Act::SexualAssault => {
                (is_likely || sentence == who.sentence).then_some(sentence == who.sentence)
            }
            Act::Assault | Act::Complaint => is_likely.then_some(is_minor && act == Act::Assault),
            Act::Death | Act::Accusation => None,
        });
        let is_meant = topic.is_sexual && is_likely && self.figures().any(stands_for_victim);
        suffered.max().max(is_called_so.then_some(true)).or(is_meant.then_some(false))
    }

    /// The same for a living child of the victim or the attacker.
    fn as_child(&self, is_minor: bool) -> Option<bool> {
        let is_stated = self.is(List::Offspring);
        // A minor with a surname of their own may be anybody's.
        let is_of_family = self.is(List::Minor)
            || self.near.iter().any(|staged| staged.scene.has(List::Offspring))
                && self.is_minor()
                && self.names().all(|name| name.words.len() == 1 || self.has_namesake(name));
        // Where it is not clear who died, it may be this child.
        let is_clear = !self.is_near_death()
            || self
                .near
                .iter()
                .any(|staged| staged.tells_of_death && staged.scene.has(List::Partner))
            || self
                .acts()
                .any(|(_, act, who)| act == Act::Death && !self.cast.figure(who).1.is_minor());
        (is_minor && (is_stated || is_of_family && is_clear) && !self.may_be_dead())
            .then_some(is_stated)
    }

    fn has_namesake(&self, own: &Mention) -> bool {
        let figures = self.near.iter().flat_map(|staged| &staged.scene.figures);
        let bearers =
            figures.filter_map(|figure| figure.name).filter(|name| name.surname == own.surname);
        bearers.count() > self.mentions.len()
    }

    fn is_near_death(&self) -> bool {
        self.near.iter().any(|staged| staged.tells_of_death)
    }

    fn may_be_dead(&self) -> bool {
        let is_unnamed_child = |who: Who| {
            let (_, figure) = self.cast.figure(who);
            figure.name.is_none()
                && (figure.is_minor() || figure.is(List::Offspring) && figure.age.is_none())
        };
        // "Le vittime sono Marta Neri e il figlio Luca".
        let is_among_victims = |who: &Who| {
            let (scene, _) = self.cast.figure(*who);
            scene.group(who.figure).any(|figure| scene.figures[figure].is(List::Victim))
        };
        self.acts().any(|(_, act, who)| {
            act == Act::Death && (self.mentions.contains(&who) || is_unnamed_child(who))
        }) || self.is_near_death() && self.mentions.iter().any(is_among_victims)
    }

    /// A note on names is about this person unless it stands by another's name alone.
    fn is_name_freed(&self) -> bool {
        self.near.iter().filter(|staged| staged.frees_name).any(|Staged { scene, .. }| {
            let is_anothers = |figure: &Figure| {
                figure.name.is_some() && !figure.is(List::Bystander) && !figure.is_man()
            };
            self.mentions.iter().any(|who| who.sentence == scene.index)
                || !scene.figures.iter().any(is_anothers)
        })
    }

    fn is_public(&self) -> bool {
        let is_known = |(first, last): Name| {
            names::public_woman(&names::key(last))
                .is_some_and(|woman| names::key(woman.full_name).starts_with(&names::key(first)))
        };
        self.is(List::PublicFigure)
            || self.mentions.iter().filter_map(|&who| self.cast.name(who)).any(is_known)
            || self.figures().any(|(scene, figure)| {
                figure.name.is_some() && scene.has(List::InPublic) && scene.has(List::SpeechVerb)
            })
    }

    fn speaks(&self) -> bool {
        self.mentions.iter().any(|&who| {
            let (scene, _) = self.cast.figure(who);
            let mut verbs = (0..scene.words.len()).filter(|&at| scene.is(at, List::SpeechVerb));
            verbs.any(|verb| scene.adjacent(verb) == Some(who.figure))
                && !scene.has(List::Police)
                && !scene.has(List::Authority)
        })
    }

    fn is_bystander(&self, is_stated: bool) -> bool {
        let is_others_child = |figure: &Figure| {
            figure.belongs_to(List::Outsider) || figure.belongs_to(List::PublicFigure)
        };
        // A victim may well be a mother or a lawyer.
        self.figures().any(|(scene, figure)| match is_stated {
            true => figure.is(List::Offspring) && is_others_child(figure),
            false => {
                figure.is(List::Bystander) || scene.has(List::Witnessing) && !figure.is_minor()
            }
        })
    }
}

/// "La giovane", "the 45-year-old": in a report of an assault, with no more said, that is the victim.
fn stands_for_victim((scene, figure): (&Scene, &Figure)) -> bool {
    let is_hers = figure.is_woman()
        || figure.is_minor()
        || scene.has(List::Aftermath) && !scene.has(List::Male) && !scene.has(List::Suspicion);
    let is_described = figure.name.is_none_or(|name| {
        let lead = &scene.words[figure.words.start..name.words.start];
        let is_hers = |word: &Word| {
            word.is(List::VictimNoun) || word.is(List::Minor) || ages::in_one_word(word).is_some()
        };
        lead.iter().any(is_hers) && scene.figures[0].words == figure.words
    });
    // "La moglie dell'arrestato" is somebody else.
    is_hers && is_described && !figure.is_indefinite && !figure.is(List::Kinswoman)
}
