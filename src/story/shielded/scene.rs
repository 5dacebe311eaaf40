//! Who, in one sentence, was assaulted, was killed, or is accused.

use super::figures::{Figure, figures};
use crate::lexicon::List;
use crate::model::Pos;
use crate::story::Told;
use crate::text::Word;

/// An auxiliary or a negation stands this close before its word.
const REACH: usize = 3;
/// "Ha denunciato ieri il titolare per stupro".
const REACH_OF_OBJECT: usize = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Act {
    SexualAssault,
    /// Of any other kind, or of a kind that the words leave open.
    Assault,
    /// She reported one.
    Complaint,
    Death,
    Accusation,
}

/// A figure, by its sentence and its place among that sentence's figures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Who {
    pub sentence: usize,
    pub figure: usize,
}

pub struct Scene<'a> {
    pub index: usize,
    pub words: &'a [Word],
    pub figures: Vec<Figure<'a>>,
    told: Told<'a>,
}

/// "Stupro", or "violenza" next to "sessuale".
pub fn is_sexual(words: &[Word], at: usize) -> bool {
    let is_assault = words[at].is(List::AssaultNoun) || words[at].is(List::AssaultVerb);
    let beside = &words[at.saturating_sub(1)..words.len().min(at + 2)];
    words[at].is(List::Rape) || is_assault && beside.iter().any(|word| word.is(List::Sexual))
}

impl<'a> Scene<'a> {
    pub fn new(index: usize, told: &Told<'a>) -> Self {
        Self { index, words: told.words, figures: figures(told), told: *told }
    }

    pub fn is(&self, at: usize, list: List) -> bool {
        self.words.get(at).is_some_and(|word| word.is(list))
    }

    /// Whether a sexual assault is told, and not merely on somebody's record.
    pub fn tells_of_rape(&self) -> bool {
        (0..self.words.len()).any(|at| is_sexual(self.words, at) && !self.is_on_record(at))
    }

    /// "Ha precedenti per rapina e violenza sessuale".
    fn is_on_record(&self, at: usize) -> bool {
        (self.is(at, List::AssaultNoun) || self.is(at, List::KillingNoun))
            && self.clause_before(at).any(|word| word.is(List::Record))
    }

    /// "Ha minacciato più volte di ucciderla", but not "l'ha minacciata e uccisa".
    fn is_averted(&self, at: usize) -> bool {
        let mut before = self.clause_before(at).take(REACH_OF_OBJECT);
        let last = before.find(|word| word.is(List::And) || word.is(List::Attempt));
        last.is_some_and(|word| word.is(List::Attempt))
    }

    /// "La vittima, Marta Neri", "la vittima è una studentessa"; not "vittima di uno scippo".
    pub fn calls_victim(&self, figure: &Figure) -> bool {
        let copula = self.clause_before(figure.words.start).take_while(|word| word.is(List::Be));
        let subject = figure.words.start.checked_sub(copula.count() + 1);
        let is_predicate = subject.is_some_and(|at| {
            self.is(at, List::Victim) && (self.is(at + 1, List::Be) || figure.is_indefinite)
        });
        (figure.is(List::Victim) || is_predicate) && !figure.belongs_to(List::OtherCrime)
    }

    pub fn is_finite(&self, at: usize) -> bool {
        self.told.is_finite(at)
    }

    pub fn has(&self, list: List) -> bool {
        self.words.iter().any(|word| word.is(list))
    }

    /// The words before `at` since the last mark, the nearest first.
    fn clause_before(&self, at: usize) -> impl Iterator<Item = &Word> {
        self.words[..at].iter().rev().take_while(|word| !word.is_punctuation())
    }

    pub fn follows(&self, at: usize, list: List) -> bool {
        self.clause_before(at).take(REACH).any(|word| word.is(list))
    }

    /// The first word from `at` on that is in none of the lists.
    pub fn skip(&self, at: usize, lists: &[List]) -> usize {
        at + self
            .words
            .iter()
            .skip(at)
            .take_while(|word| lists.iter().any(|&list| word.is(list)))
            .count()
    }

    pub fn who(&self, figure: usize) -> Who {
        Who { sentence: self.index, figure }
    }

    pub fn figure_at(&self, word: usize) -> Option<usize> {
        self.figures.iter().position(|figure| figure.words.start == word)
    }

    /// Each act, with each person to whom it happens, or with `None` if the words do not say.
    pub fn acts(&self, previous: Option<&Scene>) -> Vec<(Act, Option<Who>)> {
        let mut found = Vec::new();
        for (at, act) in (0..self.words.len()).filter_map(|at| Some((at, self.act(at)?))) {
            let is_violent = self.is(at, List::AssaultVerb) || self.is(at, List::KillingVerb);
            let doer = self.adjacent(at).filter(|_| is_violent && !self.is_passive(at));
            found.extend(doer.map(|figure| (Act::Accusation, Some(self.who(figure)))));
            match self.patient(at, act, previous) {
                Some(who) if who.sentence == self.index => {
                    found.extend(self.group(who.figure).map(|one| (act, Some(self.who(one)))));
                }
                // "È stato arrestato" is not said of the woman in the sentence before.
                Some(who)
                    if self.is(at, List::Suspicion)
                        && previous.is_some_and(|scene| scene.figures[who.figure].is_woman()) => {}
                who => found.push((act, who)),
            }
        }
        found
    }

    fn act(&self, at: usize) -> Option<Act> {
        let assault = |at: usize| {
            // "Violenta" is an adjective too.
            let is_adjective = self.told.is_pos(at, &[Pos::Adj]) && !self.is(at, List::DoneToHer);
            let is_assault =
                self.is(at, List::AssaultVerb) && !is_adjective || self.is(at, List::AssaultNoun);
            is_assault
                .then(|| if is_sexual(self.words, at) { Act::SexualAssault } else { Act::Assault })
        };
        // "Subito" is an adverb too, unless its object follows.
        let suffered = || {
            let object = self.skip(at + 1, &[List::Article, List::Sexual]);
            assault(object).filter(|_| self.is(object, List::AssaultNoun))
        };
        let reported = || {
            (at..self.words.len()).take(REACH_OF_OBJECT).any(|at| {
                self.is(at, List::AssaultNoun)
                    && is_sexual(self.words, at)
                    && self.complement(at).is_none()
            })
        };
        let act = if self.is(at, List::KillingVerb) || self.is(at, List::KillingNoun) {
            (!self.is_averted(at)).then_some(Act::Death)
        } else if self.is(at, List::Remains) {
            self.complement(at).map(|_| Act::Death)
        } else if self.is(at, List::Life) {
            self.follows(at, List::Loss).then_some(Act::Death)
        } else if self.is(at, List::Undergo) {
            suffered()
        } else if self.is(at, List::Complain) && !self.follows(at, List::Be) {
            reported().then_some(Act::Complaint)
        } else {
            let accuses = self.is(at, List::Suspicion) || self.is(at, List::Suspect);
            assault(at).or(accuses.then_some(Act::Accusation))
        };
        act.filter(|_| !self.follows(at, List::Negation) && !self.is_on_record(at))
    }

    fn is_passive(&self, at: usize) -> bool {
        let agent = self.skip(at + 1, &[List::Sexual]);
        let is_aside = |before: usize| {
            self.told.is_pos(before, &[Pos::Adv])
                || [List::Sexual, List::And].iter().any(|&list| self.is(before, list))
                || self.is(before + 1, List::And)
        };
        let auxiliary =
            (0..at).rev().find(|&before| !is_aside(before)).map(|before| &self.words[before]);
        let is_perfect = self.follows(at, List::Have);
        // "Sono state trovate uccise".
        let is_found_dead = self.is(at, List::KillingVerb)
            && self.follows(at, List::PassiveAuxiliary)
            && !is_perfect;
        let is_marked = auxiliary.is_some_and(|word| word.is(List::Be))
            || self.is(agent, List::AgentPreposition) && !is_perfect;
        [List::DoneToHer, List::Die, List::Life].iter().any(|&list| self.is(at, list))
            || is_found_dead
            || is_marked && !self.is_finite(at)
    }

    fn patient(&self, at: usize, act: Act, previous: Option<&Scene>) -> Option<Who> {
        if self.is(at, List::Undergo) || act == Act::Complaint {
            return self.subject(at, act == Act::Complaint, previous);
        }
        let is_hers = self.is(at, List::DoneToHer);
        let is_noun = [List::AssaultNoun, List::KillingNoun, List::Remains]
            .iter()
            .any(|&list| self.is(at, list));
        let object = match is_noun {
            true => self.complement(at),
            false if self.is(self.skip(at + 1, &[List::Sexual]), List::AgentPreposition) => None,
            // Not "dal carcere al figlio".
            false if act == Act::Accusation => self.figure_at(self.skip(at + 1, &[List::Genitive])),
            false => self.figure_at(self.skip(at + 1, &[List::Sexual, List::Genitive, List::Upon])),
        };
        // "L'ha violentata Paolo Riva".
        match object.filter(|&figure| !(is_hers && self.figures[figure].is_man())) {
            Some(figure) => Some(self.resolved(figure, previous)),
            None if !is_noun && self.is_passive(at) => self.subject(at, is_hers, previous),
            // "Ha ucciso ieri, in casa, la madre e la sorellina".
            None if !is_noun && act != Act::Accusation => {
                let ends = |at: &usize| {
                    self.is_finite(*at) || act != Act::Death && self.words[*at].is_punctuation()
                };
                let end = (at + 1..self.words.len()).find(ends).unwrap_or(self.words.len());
                let is_object = |figure: &Figure| {
                    (at..end).contains(&figure.words.start) && !figure.is_governed
                };
                self.figures.iter().position(is_object).map(|figure| self.who(figure))
            }
            None => None,
        }
    }

    /// "La violenza sessuale ai danni di Marta", "Marta's rapist"; not "gli abusi di Paolo".
    fn complement(&self, noun: usize) -> Option<usize> {
        let links = self.skip(noun + 1, &[List::Sexual]);
        let start = self.skip(links, &[List::Upon, List::Genitive]);
        // "Gli abusi subiti da Marta", "denunciato per abusi da Marta"; not "informati sugli abusi dalla criminologa".
        let has = |list| (links..start).any(|at| self.is(at, list));
        let is_reported = self.clause_before(noun).any(|word| word.is(List::Complain));
        if has(List::AgentPreposition) && !has(List::Undergo) && !is_reported {
            return None;
        }
        let may_be_doer = self.is(noun, List::AssaultNoun) && !has(List::Upon);
        let is_possessive =
            noun > 0 && self.is(noun - 1, List::Genitive) && !self.is(noun - 1, List::Preposition);
        let possessor =
            self.figures.iter().position(|figure| is_possessive && figure.words.end + 1 == noun);
        let figure = self.figure_at(start).filter(|_| start > links).or(possessor)?;
        (!may_be_doer || self.figures[figure].is_woman() || self.figures[figure].is_minor())
            .then_some(figure)
    }

    /// The figure with nothing but words of grammar between it and `at`: "di Marta, che fu…".
    pub fn adjacent(&self, at: usize) -> Option<usize> {
        let figure = self.figures.iter().rposition(|figure| figure.words.end <= at)?;
        let is_grammar = |word: &Word| {
            word.is_any(&[",", ")"])
                || [List::Relative, List::Be, List::Have, List::Sexual, List::Hedge]
                    .iter()
                    .any(|&list| word.is(list))
        };
        // "Rapita e violentata".
        let first_verb = if at > 1 && self.is(at - 1, List::And) { at - 2 } else { at };
        let between = self.words.get(self.figures[figure].words.end..first_verb)?;
        // In "la madre della ragazza ha subito…" the verb is the mother's.
        let is_own_clause = !self.figures[figure].is_governed
            || between.iter().any(|word| word.is(List::Relative))
            || !self.is_finite(at)
                && !between.iter().any(|word| word.is(List::Be) || word.is(List::Have));
        (is_own_clause && between.iter().all(is_grammar)).then_some(figure)
    }

    /// Whom the verb at `at` is said of: the last person who could be its subject, here or a sentence earlier.
    pub fn subject(&self, at: usize, is_woman: bool, previous: Option<&Scene>) -> Option<Who> {
        // A name of unknown gender is more often the attacker's.
        let fits = |figure: &Figure| {
            !is_woman || figure.is_woman() || figure.name.is_none() && !figure.is_man()
        };
        let last_in = |scene: &Scene, end: usize| {
            scene
                .figures
                .iter()
                .rposition(|figure| figure.words.start < end && !figure.is_governed && fits(figure))
        };
        let here = self
            .adjacent(at)
            .filter(|&figure| fits(&self.figures[figure]))
            .or_else(|| last_in(self, at));
        match here {
            Some(figure) => Some(self.resolved(figure, previous)),
            None => self
                .after_copula(at)
                .filter(|&figure| fits(&self.figures[figure]))
                .map(|figure| self.who(figure))
                .or_else(|| {
                    let scene = previous?;
                    // With no gender to go by, a subject left unsaid is the last sentence's.
                    let end = scene
                        .figures
                        .iter()
                        .find(|figure| !figure.is_governed && !is_woman)
                        .map_or(scene.words.len(), |first| first.words.end);
                    Some(scene.who(last_in(scene, end)?))
                }),
        }
    }

    /// "A denunciarlo è stata Marta Neri".
    fn after_copula(&self, at: usize) -> Option<usize> {
        let is_cleft = self.is(0, List::Preposition);
        self.figures.iter().position(|figure| {
            is_cleft && figure.words.start > at && self.is(figure.words.start - 1, List::Be)
        })
    }

    /// For "she", the woman last spoken of.
    pub fn resolved(&self, figure: usize, previous: Option<&Scene>) -> Who {
        let Figure { words, .. } = &self.figures[figure];
        let is_she = self.figures[figure].is(List::Pronoun) && !self.figures[figure].is_man();
        let meant = is_she.then(|| self.subject(words.start, true, previous)).flatten();
        meant.unwrap_or(self.who(figure))
    }

    /// A figure with those joined to it: "la moglie e il figlio Luca".
    pub fn group(&self, figure: usize) -> impl Iterator<Item = usize> + use<> {
        let is_joined = |next: &usize| {
            let (end, start) = (self.figures[next - 1].words.end, self.figures[*next].words.start);
            let between = self.words.get(end..start).unwrap_or_default();
            let joins = |word: &Word| word.is(List::And) || word.is(List::Together);
            let starts_clause = [List::Be, List::Have]
                .iter()
                .any(|&list| self.is(self.figures[*next].words.end, list));
            between.iter().any(joins)
                && between
                    .iter()
                    .all(|word| joins(word) || word.is_punctuation() || word.is(List::Preposition))
                && (*next <= figure || !starts_clause)
        };
        let before = (1..=figure).rev().take_while(is_joined).count();
        let after = (figure + 1..self.figures.len()).take_while(is_joined).count();
        figure - before..=figure + after
    }
}
