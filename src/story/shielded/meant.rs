//! Follows a story to tell when "la quarantenne" or "the 45-year-old" is the victim of its sexual assault.

use super::ages::{self, Age};
use super::figures::Figure;
use super::scene::{Act, Scene, Who};
use crate::common::Gender;
use crate::lexicon::List;
use crate::text::Word;

/// What is known of the victim so far.
#[derive(Default)]
pub struct Meant {
    has_assault: bool,
    /// No other woman has come in since the victim was spoken of, or a man was accused.
    is_latest: bool,
    /// She has been in the story herself, so that any noun may stand for her.
    is_introduced: bool,
    /// The story has a suspect, whom an age alone may mean as well.
    has_suspect: bool,
    is_man: bool,
    age: Option<Age>,
}

impl Meant {
    /// Takes in the next sentence, and gives its figures that mean the victim.
    pub fn follow(&mut self, scene: &Scene, acts: &[(Act, Option<Who>)]) -> Vec<usize> {
        let is_told = scene.tells_of_rape();
        self.has_assault |= is_told;
        self.has_suspect |= scene.has(List::Male)
            || scene.has(List::Suspicion)
            || scene.figures.iter().any(Figure::is_man);
        let assaulted = acts.iter().find_map(|&(act, who)| {
            who.filter(|who| act == Act::SexualAssault && who.sentence == scene.index)
        });
        self.is_introduced |= assaulted.is_some() || is_told && scene.has(List::Complain);
        if let Some(who) = assaulted {
            let victim = &scene.figures[who.figure];
            (self.is_latest, self.is_man, self.age) = (true, victim.is_man(), age(victim));
            return Vec::new();
        }
        self.is_latest |=
            is_told && [List::Suspicion, List::Male, List::Complain].iter().any(|&l| scene.has(l));
        let mut taken_up = Vec::new();
        for (at, figure) in scene.figures.iter().enumerate() {
            if self.is(scene, figure) {
                taken_up.push(at);
                self.is_latest = true;
            } else if figure.is(List::Victim) {
                self.is_latest = self.has_assault;
            } else if figure.is_woman() && !figure.is(List::Pronoun) && !is_told {
                self.is_latest = false;
            }
        }
        taken_up
    }

    fn is(&self, scene: &Scene, figure: &Figure) -> bool {
        let agrees = figure.gender.is_none_or(|gender| (gender == Gender::Man) == self.is_man)
            && age(figure).zip(self.age).is_none_or(|(own, victims)| own == victims);
        // "La moglie dell'arrestato", "una passante".
        let is_another = figure.is_indefinite
            || figure.is(List::Kinswoman)
            || figure.is(List::Bystander)
            || scene.has(List::OtherCrime)
            || scene.has(List::Denial)
            || scene.has(List::Witnessing) && !figure.is_minor();
        if !self.has_assault || !agrees || is_another {
            return false;
        }
        let is_likely = figure.is_woman() || figure.is_minor() && self.age == Some(Age::Minor);
        let may_be_attacker =
            !is_likely && (figure.is_man() || scene.has(List::Male) || scene.has(List::Suspicion));
        let has_suffered = scene.has(List::Aftermath) && !may_be_attacker;
        match is_described(scene, figure) {
            true => {
                let is_fitting =
                    self.is_introduced || figure.is(List::VictimNoun) || age(figure).is_some();
                let is_hers =
                    is_likely || !self.has_suspect || scene.has(List::Alarm) && !may_be_attacker;
                has_suffered || self.is_latest && is_fitting && is_hers
            }
            // "Si tratta di Marta Neri, 29 anni".
            false => {
                let is_named = self.is_latest && scene.is(0, List::Naming);
                is_likely && figure.age.is_some() && (has_suffered || is_named)
            }
        }
    }
}

fn age(figure: &Figure) -> Option<Age> {
    let by_noun = figure.is(List::Woman).then_some(Age::Adult);
    figure.age.or(figure.is_minor().then_some(Age::Minor)).or(by_noun)
}

/// A noun alone, or one for a victim that opens the sentence and introduces a name: "La ragazza, Marta Neri".
fn is_described(scene: &Scene, figure: &Figure) -> bool {
    let is_hers = |word: &Word| {
        word.is(List::VictimNoun) || word.is(List::Minor) || ages::in_one_word(word).is_some()
    };
    figure.name.is_none_or(|name| {
        scene.words[figure.words.start..name.words.start].iter().any(is_hers)
            && scene.figures[0].words == figure.words
    })
}
