//! The sentences in which a shielded person may be, and which of their figures are the same person.

use std::cell::OnceCell;

use super::Topic;
use super::figures::Figure;
use super::meant::Meant;
use super::person::Person;
use super::scene::{Act, Scene, Who};
use crate::common::Rule;
use crate::lexicon::List;
use crate::packs::phrases;
use crate::story::violence::window;

/// "Non ha rinunciato all'anonimato".
const REACH_OF_NEGATION: usize = 2;

/// A scene, with what follows from it and those before.
pub struct Staged<'a> {
    pub scene: Scene<'a>,
    /// `None` where the words do not say to whom it happens.
    pub acts: Vec<(Act, Option<Who>)>,
    /// The figures that take up the victim of a sexual assault told earlier.
    pub taken_up: Vec<usize>,
    /// Slow to tell, and seldom asked.
    frees_name: OnceCell<bool>,
}

pub struct Cast<'a> {
    staged: Vec<Staged<'a>>,
    topics: &'a [Topic],
}

/// A name's first word and its last.
pub type Name<'a> = (&'a str, &'a str);

impl Staged<'_> {
    /// Whether it says that a name is invented, or that its bearer chose to give it.
    pub fn frees_name(&self) -> bool {
        *self.frees_name.get_or_init(|| frees_name(&self.scene))
    }
}

impl<'a> Cast<'a> {
    pub fn new(scenes: Vec<Scene<'a>>, topics: &'a [Topic]) -> Self {
        let mut cast = Self { staged: Vec::new(), topics };
        let mut meant = Meant::default();
        for scene in scenes {
            let acts = scene.acts(cast.before(&scene));
            let taken_up = meant.follow(&scene, &acts);
            cast.staged.push(Staged { scene, acts, taken_up, frees_name: OnceCell::new() });
        }
        cast
    }

    pub fn scenes(&self) -> impl Iterator<Item = &Scene<'a>> {
        self.staged.iter().map(|staged| &staged.scene)
    }

    pub fn before(&self, scene: &Scene) -> Option<&Scene<'a>> {
        self.scene(scene.index.checked_sub(1)?)
    }

    pub fn scene(&self, sentence: usize) -> Option<&Scene<'a>> {
        let scene = &self.staged.get(self.place(sentence))?.scene;
        (scene.index == sentence).then_some(scene)
    }

    fn place(&self, sentence: usize) -> usize {
        self.staged.partition_point(|staged| staged.scene.index < sentence)
    }

    pub fn figure(&self, who: Who) -> (&Scene<'a>, &Figure<'a>) {
        let scene = &self.staged[self.place(who.sentence)].scene;
        (scene, &scene.figures[who.figure])
    }

    pub fn name(&self, who: Who) -> Option<Name<'a>> {
        let (scene, figure) = self.figure(who);
        let words = &scene.words[figure.name?.words.clone()];
        Some((&words.first()?.lower, &words.last()?.lower))
    }

    pub fn person(&self, who: Who) -> Person<'_> {
        let window = window(who.sentence, self.topics.len());
        let near = &self.staged[self.place(window.start)..self.place(window.end)];
        let mentions = self.name(who).map_or(vec![who], |name| self.bearers(name, near));
        Person { cast: self, topic: self.topics[who.sentence], near, mentions }
    }

    fn bearers(&self, own: Name<'a>, near: &[Staged]) -> Vec<Who> {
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
        let is_own = |name: Name<'a>| is_akin(name, own) && full(name) == own;
        named.iter().filter(|&&(_, name)| is_own(name)).map(|&(who, _)| who).collect()
    }
}

/// Whether two names share a word.
pub fn is_akin(one: Name, other: Name) -> bool {
    [one.0, one.1].iter().any(|&part| part == other.0 || part == other.1)
}

fn frees_name(scene: &Scene) -> bool {
    phrases::find(scene.words).iter().any(|found| {
        let mut before = scene.words[..found.words.start].iter().rev().take(REACH_OF_NEGATION);
        found.phrase.rule == Rule::VictimIdentity && !before.any(|word| word.is(List::Negation))
    })
}
