//! What the sentences say of one person: whether this is a living victim, or a living child in the case.

use super::Topic;
use super::ages::{self, Age};
use super::cast::{Cast, Staged, is_akin};
use super::figures::Figure;
use super::scene::{Act, Scene, Who};
use crate::lexicon::List;
use crate::story::Mention;
use crate::text::Word;

/// In sentences.
const REACH_OF_FAMILY: usize = 1;
/// Whose child is a child in the case: "della vittima", "della coppia", "dell'arrestato".
const PARTIES: [List; 9] = [
    List::Victim,
    List::Female,
    List::Male,
    List::Couple,
    List::Partner,
    List::Suspicion,
    List::KillingNoun,
    List::NumberUnderAge,
    List::Years,
];

/// How the text shows it, weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    Inferred,
    Stated,
}

/// The mentions of one person in the sentences around one of them.
pub struct Person<'c> {
    pub cast: &'c Cast<'c>,
    pub topic: Topic,
    pub near: &'c [Staged<'c>],
    pub mentions: Vec<Who>,
}

impl<'c> Person<'c> {
    pub fn figures(&self) -> impl Iterator<Item = (&'c Scene<'c>, &'c Figure<'c>)> {
        self.mentions.iter().map(|&who| self.cast.figure(who))
    }

    pub fn names(&self) -> impl Iterator<Item = &'c Mention> {
        self.figures().filter_map(|(_, figure)| figure.name)
    }

    pub fn is(&self, list: List) -> bool {
        self.figures().any(|(_, figure)| figure.is(list))
    }

    /// The sentences this close to a mention.
    pub fn around(&self, reach: usize) -> impl Iterator<Item = &Scene<'_>> {
        self.near.iter().map(|staged| &staged.scene).filter(move |scene| {
            self.mentions.iter().any(|who| who.sentence.abs_diff(scene.index) <= reach)
        })
    }

    pub fn age(&self) -> Option<Age> {
        self.figures().filter_map(|(_, figure)| figure.age).max()
    }

    pub fn is_minor(&self) -> bool {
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
        self.age().map_or_else(
            || self.is(List::Minor) || self.figures().any(is_taken_up),
            |age| age == Age::Minor,
        )
    }

    /// To whom each such act near happens, with the sentence that tells it.
    fn patients(&self, wanted: Act) -> impl Iterator<Item = (usize, Option<Who>)> {
        self.near.iter().flat_map(move |Staged { scene, acts, .. }| {
            acts.iter().filter(move |(act, _)| *act == wanted).map(|&(_, who)| (scene.index, who))
        })
    }

    /// Stated where a sentence has both the act and this person.
    fn undergoes(&self, act: Act) -> Option<Proof> {
        // A name in the sentence before is as likely her lawyer's, unless an age introduces her.
        let may_be_meant = self.names().next().is_none() || self.age().is_some();
        let proof = |(sentence, who): (usize, Option<Who>)| match who
            .filter(|who| self.mentions.contains(who))?
            .sentence
            == sentence
        {
            true => Some(Proof::Stated),
            false => (may_be_meant || act == Act::Accusation).then_some(Proof::Inferred),
        };
        self.patients(act).filter_map(proof).max()
    }

    pub fn is_accused(&self) -> bool {
        (self.undergoes(Act::Accusation).is_some() || self.is(List::Suspect))
            && !self.is(List::Victim)
    }

    pub fn as_victim(&self) -> Option<Proof> {
        let (is_minor, is_of_rape) = (self.is_minor(), self.is_story_of_rape());
        // A grown man in such a story is its victim only where the same sentence makes that plain.
        let is_likely = is_minor
            || self.figures().any(|(_, figure)| figure.is_woman())
            || self.figures().all(|(_, figure)| figure.name.is_none() && !figure.is_man());
        let is_called_so = (is_of_rape || is_minor)
            && self.figures().any(|(scene, figure)| {
                scene.calls_victim(figure) && (is_likely || scene.tells_of_rape())
            });
        let raped = self.undergoes(Act::SexualAssault);
        let assaulted = self.undergoes(Act::Assault);
        // With no age, a man or a professional beside the words is more often the accused or an expert.
        let is_plausible = self.age().is_some() || is_likely && !self.is(List::Bystander);
        let stated = is_called_so
            || is_plausible && raped == Some(Proof::Stated)
            || is_minor && assaulted == Some(Proof::Stated);
        let is_implied = raped.is_some()
            || is_minor && assaulted.is_some()
            || is_of_rape && (assaulted.is_some() || self.undergoes(Act::Complaint).is_some());
        let inferred = (is_likely && is_implied || is_of_rape && self.is_taken_up())
            && !self.is(List::Bystander);
        let proof = stated.then_some(Proof::Stated).or(inferred.then_some(Proof::Inferred));
        proof.filter(|_| self.patients(Act::Death).all(|(_, dead)| self.is_not(dead)))
    }

    /// A robbery that recalls a rape has a victim too.
    fn is_story_of_rape(&self) -> bool {
        let count = |tells: fn(&Scene) -> bool| {
            self.near.iter().filter(|staged| tells(&staged.scene)).count()
        };
        count(|scene| scene.tells_of_rape()) >= count(|scene| scene.has(List::OtherCrime)).max(1)
    }

    /// Where a woman is accused, "la 40enne" may be she.
    fn is_taken_up(&self) -> bool {
        let mut accused = self.patients(Act::Accusation).filter_map(|(_, who)| who);
        self.near.iter().any(|Staged { scene, taken_up, .. }| {
            taken_up.iter().any(|&figure| self.mentions.contains(&scene.who(figure)))
        }) && !accused.any(|who| self.cast.figure(who).1.is_woman())
    }

    /// Whether that is plainly somebody else, by gender or by name.
    fn is_not(&self, other: Option<Who>) -> bool {
        let Some(other) = other else { return false };
        let gender = self.figures().find_map(|(_, figure)| figure.gender);
        let mut names = self.mentions.iter().filter_map(|&who| self.cast.name(who)).peekable();
        let is_named = names.peek().is_some();
        !self.mentions.contains(&other)
            && (gender.zip(self.cast.figure(other).1.gender).is_some_and(|(own, its)| own != its)
                || is_named
                    && self.cast.name(other).is_some_and(|its| !names.any(|own| is_akin(own, its))))
    }

    /// As a child of the victim or the attacker, whatever the age.
    pub fn as_child(&self) -> Option<Proof> {
        // "La figlia dei vicini", "figlio di operai".
        let is_anothers = |figure: &Figure| {
            figure.belongs_to(List::Outsider)
                || figure.belongs_to(List::PublicFigure)
                || !figure.owner.is_empty() && !figure.owner.iter().any(|word| is_of_case(word))
        };
        // A minor with a surname of their own may be anybody's.
        let is_of_family = self.around(REACH_OF_FAMILY).any(|scene| scene.has(List::Family))
            && self.is_minor()
            && (self.is(List::Minor) || self.names().all(Mention::is_first_name_alone))
            && !self.is_story_of_rape()
            && self.is_clear_who_died();
        let proof = self.is(List::Offspring).then_some(Proof::Stated);
        proof.or(is_of_family.then_some(Proof::Inferred)).filter(|_| {
            !self.figures().any(|(_, figure)| is_anothers(figure)) && !self.may_be_dead_child()
        })
    }

    fn is_clear_who_died(&self) -> bool {
        let is_adults = |(sentence, dead): (usize, Option<Who>)| {
            dead.is_some_and(|who| !self.cast.figure(who).1.is_minor())
                || self
                    .cast
                    .scene(sentence)
                    .is_some_and(|scene| scene.has(List::Partner) || scene.has(List::Domestic))
        };
        self.patients(Act::Death).next().is_none() || self.patients(Act::Death).any(is_adults)
    }

    /// In such a story most deaths are the mother's, so one counts only if it is a child's.
    fn may_be_dead_child(&self) -> bool {
        let is_unnamed_child = |who: Who| {
            let (_, figure) = self.cast.figure(who);
            figure.name.is_none()
                && (figure.is_minor() || figure.is(List::Offspring) && figure.age.is_none())
        };
        // "Le vittime sono Marta Neri e il figlio Luca", "uccisa insieme al figlio Luca".
        let is_among_dead = |who: &Who, sentence: usize| {
            let (scene, figure) = self.cast.figure(*who);
            scene.group(who.figure).any(|one| scene.calls_victim(&scene.figures[one]))
                || sentence == who.sentence && scene.follows(figure.words.start, List::Together)
        };
        self.patients(Act::Death).any(|(sentence, dead)| {
            dead.is_some_and(|who| self.mentions.contains(&who) || is_unnamed_child(who))
                || self.mentions.iter().any(|who| is_among_dead(who, sentence))
        })
    }
}

fn is_of_case(owner: &Word) -> bool {
    owner.is_capitalised()
        || owner.is_in(&PARTIES) && !owner.is(List::Article)
        || ages::in_one_word(owner).is_some()
}
