//! The actives of an Italian passive.

use std::ops::Range;

use super::inflection::Article;
use crate::common::Language::Italian;
use crate::lexicon::{List, Tense, TenseKind, Verbs, Wording, names};
use crate::model::{Pos, Relation, VerbForm};
use crate::packs::subject::Subject;
use crate::packs::{Clause, converse, is_said_of_man, missing_article};
use crate::rewrite::{Piece, Plan, Purpose};
use crate::syntax::Parse;

/// A cleft keeps the reader waiting for him through no more words than this after his place.
const LONGEST_WAIT: usize = 8;

/// Where a cleft names him.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Where he stands, at the end of what the clause says of the deed.
    Own,
    /// After the few words more that it says.
    At(usize),
    /// Where he stands, with a comma before the many that follow. A plain active reads better.
    BeforeMore,
}

fn place_in_cleft(Clause { sentence, agent, rest, .. }: &Clause) -> Place {
    let after = agent.phrase.end;
    let end =
        (after..sentence.len()).find(|&at| sentence.is_punctuation(at)).unwrap_or(sentence.len());
    let meanwhile = rest.meanwhile.clone().unwrap_or_default();
    let goes_on = sentence.is_comma(end)
        && (sentence.is_pos(end + 1, &[Pos::Adp])
            || (end + 1..sentence.len()).any(|at| (after..end).contains(&sentence.head(at))));
    // Where her words must come first, there is no other place for him.
    let longest = if rest.owned.is_some() { 2 * LONGEST_WAIT } else { LONGEST_WAIT };
    let is_brief = end - after <= longest
        && !goes_on
        && !sentence.has(after..end, List::Their)
        && meanwhile.end <= end
        && (after..end).all(|at| !sentence.is_verb(at) || meanwhile.contains(&at));
    if end == after || !agent.is_bare() || sentence.is(after, List::And) {
        Place::Own
    } else if is_brief {
        Place::At(end)
    } else {
        Place::BeforeMore
    }
}

fn is_manner(sentence: &Parse, at: usize) -> bool {
    sentence.words.get(at).is_some_and(|word| word.lower.ends_with("mente") && !word.casts_doubt())
}

/// With no auxiliary to follow, an adverb of manner follows the verb. Any other, as "forse", would come to be said of him.
fn with_adverb_behind(sentence: &Parse, mut verbs: Vec<Piece>) -> Option<Vec<Piece>> {
    let verb = verbs.iter().position(|piece| matches!(piece, Piece::Form(..)))?;
    let start = verbs
        .iter()
        .position(|piece| matches!(piece, Piece::Moved(_)))
        .map_or(verb, |at| at.min(verb));
    let can_follow = |piece: &Piece| matches!(piece, Piece::Moved(at) if is_manner(sentence, *at));
    let is_plain =
        |piece: &Piece| !matches!(piece, Piece::Moved(at) if sentence.words[*at].casts_doubt());
    let can_move = verbs[start..verb].iter().all(can_follow) && verbs.iter().all(is_plain);
    verbs[start..=verb].rotate_right(1);
    can_move.then_some(verbs)
}

fn tense(auxiliaries: &str) -> Option<Tense> {
    Verbs::of(Italian).tense(auxiliaries)
}

impl Clause<'_> {
    pub(super) fn actives(&self) -> Vec<Plan> {
        let Self { sentence, passive, .. } = self;
        let mut plans = match (passive.tense, &passive.subject) {
            (_, Subject::After(victim)) => vec![self.fronted(victim.clone())],
            (Some(tense), _) if tense.kind == TenseKind::Infinitive => vec![self.made_finite()],
            (Some(tense), Subject::Before(her)) if sentence.is_pos(her.start, &[Pos::Pron]) => {
                vec![self.with_clitic(tense).map(|plan| plan.delete(her.clone()))]
            }
            (Some(tense), Subject::Before(her)) => {
                vec![self.cleft(tense, her.clone()), self.with_object(tense, her.clone())]
            }
            (Some(tense), _) => vec![self.with_pronoun(tense)],
            (None, her) if passive.is_telegraphic(sentence) => vec![self.headline(her.words())],
            (None, _) => Vec::new(),
        };
        // "Dove a uccidere… è stato" stresses what such a clause only mentions.
        if place_in_cleft(self) == Place::BeforeMore
            || sentence.is_a(passive.verb, Relation::RelativeClause)
        {
            plans.reverse();
        }
        plans.into_iter().flatten().collect()
    }

    fn his_words(&self) -> Range<usize> {
        self.agent.preposition..self.agent.phrase.end
    }

    /// The encoder takes many plurals for singulars. Only a singular has an article here, or is in the lexicon.
    fn is_plural(&self) -> bool {
        let (sentence, head) = (self.sentence, self.agent.head);
        let word = &sentence.words[head];
        let is_singular = sentence.has(self.agent.preposition..head, List::Article)
            || word.noun().is_some()
            || word.is_in(&[List::Kin, List::He, List::She])
            || sentence.is_name(head);
        self.agent.is_plural || word.lower.ends_with(['i', 'e']) && !is_singular
    }

    fn is_victim_plural(&self) -> bool {
        self.sentence.words[self.passive.verb].lower.ends_with('e')
    }

    fn clitic(&self) -> &'static str {
        if self.is_victim_plural() { "le" } else { "la" }
    }

    /// His phrase, with the article that each preposition holds. `None` where a headline has left it out: "da marito".
    fn attacker(&self) -> Option<Vec<Piece>> {
        let sentence = self.sentence;
        let pieces = |at: usize| {
            let word = &sentence.words[at].lower;
            if !sentence.is(at, List::AgentPreposition) || sentence.is_name(at) {
                Some(vec![Piece::Moved(at)])
            } else if let Some(article) = Article::of(word) {
                Some(Piece::grammar(article.bare(word).unwrap_or("l'")))
            } else {
                (sentence.is_name(at + 1)
                    || sentence.is_pos(at + 1, &[Pos::Det, Pos::Num, Pos::Pron]))
                .then(Vec::new)
            }
        };
        Some(self.his_words().map(pieces).collect::<Option<Vec<_>>>()?.concat())
    }

    /// He and all that is said of him, and the words that leave their place.
    fn as_subject(&self) -> Option<(Vec<Piece>, Range<usize>)> {
        let (description, old) =
            self.agent.taken_along(self.sentence).filter(|_| self.rest.owned.is_none())?;
        Some(([self.attacker()?, description].concat(), old))
    }

    /// The words that go with the verb before its object: "a coltellate", "di botte", "sessualmente".
    fn manner(&self) -> Range<usize> {
        let (sentence, start) = (self.sentence, self.passive.group.end);
        let is_there = start + 2 == self.agent.preposition
            && sentence.is_any(start, &["a", "di"])
            && !sentence.words[start + 1].is_capitalised();
        let is_one_word = is_manner(sentence, start) || sentence.is_pos(start, &[Pos::Adj]);
        start..start + if is_there { 2 } else { usize::from(is_one_word) }
    }

    /// Puts the verb and its manner before her.
    fn before_victim(&self, verb: Vec<Piece>, victim: Range<usize>) -> Option<Plan> {
        let opening =
            [verb, Piece::moved(self.manner()), missing_article(self.sentence, victim.clone())?]
                .concat();
        let old = self.passive.group_and_comma(self.sentence).start..self.manner().end;
        Some(self.plan().insert(victim.start, opening).delete(old))
    }

    /// Whether the text shows the attacker's gender to be masculine. "L'ex" shows none.
    fn is_masculine(&self) -> bool {
        let sentence = self.sentence;
        let is_shown = |at: usize| {
            let word = &sentence.words[at];
            sentence.is_in(at, &[List::MasculineArticle, List::MasculinePlural])
                || word.is_masculine_noun()
                || sentence.is_name(at) && names::is_mans(&word.lower)
        };
        let own = self.his_words().take_while(|&at| !sentence.is(at, List::Genitive));
        let described = sentence
            .children(self.agent.head)
            .filter(|at| (self.agent.phrase.end..self.agent.end).contains(at));
        let is_participle =
            |at: usize| !sentence.heads_finite_clause(at) && is_said_of_man(sentence, at);
        !sentence.is_feminine(self.agent.head)
            && own.chain(described).any(|at| is_shown(at) || is_participle(at))
    }

    /// The group in the active. After a clitic, a participle keeps her gender.
    fn verb(&self, tense: Tense, clitic: &str) -> Option<Vec<Piece>> {
        let Self { sentence, passive, .. } = self;
        let is_compound = matches!(tense.kind, TenseKind::Compound | TenseKind::Infinitive);
        let verbs = passive.active(sentence, tense, self.is_plural(), clitic)?;
        let agreeing = |piece| match piece {
            Piece::Form(at, _) if !clitic.is_empty() => Piece::Moved(at),
            other => other,
        };
        if is_compound {
            Some(verbs.into_iter().map(agreeing).collect())
        } else {
            with_adverb_behind(sentence, verbs)
        }
    }

    /// "L'ex l'ha accoltellata sotto casa".
    fn with_clitic(&self, tense: Tense) -> Option<Plan> {
        let (attacker, old) = self.as_subject()?;
        let pieces = [attacker, self.verb(tense, self.clitic())?].concat();
        Some(self.plan().replace(self.passive.group.clone(), pieces).delete(old))
    }

    /// "Il marito ha ucciso Marta Neri".
    fn with_object(&self, tense: Tense, victim: Range<usize>) -> Option<Plan> {
        let Self { sentence, agent, .. } = self;
        let article = missing_article(sentence, victim.clone())?;
        // "Il marito uccide una donna" would make her somebody else, and "suo" needs her before it.
        let is_indefinite =
            !article.is_empty() || sentence.is(victim.start, List::IndefiniteArticle);
        let is_kin = sentence.is_in(agent.head, &[List::Kin, List::Kinswoman]);
        let is_relation = (is_kin || converse(&sentence.words[agent.head]).is_some())
            && !sentence.is(agent.phrase.start, List::IndefiniteArticle)
            && !agent.phrase.clone().any(|at| sentence.is_name(at));
        let is_adrift = sentence.has(agent.phrase.clone(), List::UnclearPossessive)
            || is_indefinite && is_relation;
        let (attacker, old) = self.as_subject().filter(|_| !is_adrift)?;
        Some(self.before_victim([attacker, self.verb(tense, "")?].concat(), victim)?.delete(old))
    }

    /// "È stato il marito".
    fn naming(&self, tense: Tense) -> Option<Vec<Piece>> {
        let copula = if self.is_plural() { tense.plural_cleft } else { tense.cleft };
        Some([Piece::grammar(copula.filter(|_| self.is_masculine())?), self.attacker()?].concat())
    }

    /// Ends a cleft by naming him, after all that must stay hers.
    fn with_copula(&self, plan: Plan, tense: Tense) -> Option<Plan> {
        let Self { sentence, agent, rest, .. } = self;
        let place = place_in_cleft(self);
        let named_at = if let Place::At(end) = place { end } else { agent.preposition };
        let meanwhile = rest.meanwhile.as_ref().map(|words| words.start);
        let naming = self
            .naming(tense)
            .filter(|_| meanwhile.max(rest.owned).is_none_or(|hers| hers < named_at))?;
        let and = rest
            .joined
            .map(|at| at - 1)
            .filter(|&at| !sentence.is_punctuation(at) && !sentence.is_comma(at - 1));
        let commas =
            and.into_iter().chain([agent.phrase.end]).filter(|_| place == Place::BeforeMore);
        let plan = plan.delete(self.his_words()).insert(named_at.max(agent.phrase.end), naming);
        Some(commas.fold(plan, |plan, at| plan.insert(at, Piece::grammar(","))))
    }

    /// "È stata uccisa dal marito una donna" becomes "È stato il marito a uccidere una donna".
    fn fronted(&self, victim: Range<usize>) -> Option<Plan> {
        let Self { sentence, passive, agent, .. } = self;
        let tense = passive
            .tense
            .or_else(|| tense("è stata").filter(|_| passive.is_telegraphic(sentence)))?;
        let pieces = [
            self.naming(tense)?,
            self.infinitives()?,
            Piece::moved(self.manner()),
            missing_article(sentence, victim.clone())?,
        ];
        (self.manner().end == agent.preposition && agent.phrase.end == victim.start)
            .then(|| self.plan().replace(passive.group.start..victim.start, pieces.concat()))
    }

    fn infinitives(&self) -> Option<Vec<Piece>> {
        let verbs = self.passive.verbs(self.sentence, |verb| Some(verb.infinitive))?;
        Some(
            [
                Piece::grammar(&Wording::of(Italian).cleft),
                with_adverb_behind(self.sentence, verbs)?,
            ]
            .concat(),
        )
    }

    /// "A uccidere Marta Neri è stato il marito".
    fn cleft(&self, tense: Tense, victim: Range<usize>) -> Option<Plan> {
        self.with_copula(self.before_victim(self.infinitives()?, victim)?, tense)
    }

    /// "Ad accoltellarla è stato l'ex marito, arrestato poco dopo".
    fn cleft_with_clitic(&self, tense: Tense) -> Option<Plan> {
        let with_clitic = |piece| match piece {
            Piece::Form(at, infinitive) => {
                Piece::Form(at, format!("{}{}", infinitive.trim_end_matches('e'), self.clitic()))
            }
            other => other,
        };
        let opening = self.infinitives()?.into_iter().map(with_clitic).collect();
        self.with_copula(self.plan().replace(self.passive.group.clone(), opening), tense)
    }

    /// The cleft leaves a description of him where it stands, and so comes first where he has one.
    fn with_pronoun(&self, tense: Tense) -> Option<Plan> {
        let (plain, cleft) = (self.with_clitic(tense), self.cleft_with_clitic(tense));
        if self.agent.is_bare() { plain.or(cleft) } else { cleft.or(plain) }
    }

    /// "Ha riferito di essere stata picchiata dal marito" becomes "…che il marito l'aveva picchiata".
    fn made_finite(&self) -> Option<Plan> {
        let Self { sentence, passive, .. } = self;
        let link = passive.group.start.checked_sub(1)?;
        if link > 0 && sentence.is_any(link - 1, &["prima"]) && sentence.is_any(link, &["di"]) {
            let plan = self.with_clitic(tense("venisse")?)?;
            return Some(plan.replace(link..link + 1, Piece::grammar("che")));
        }
        let is_past = sentence.has(passive.group.start + 1..passive.verb, List::Be);
        let governor = Some(sentence.head(passive.verb)).filter(|_| is_past)?;
        let is_reported = sentence.is_any(link, &["di"]) && sentence.is(governor, List::SpeechVerb);
        let is_present = sentence.tokens[governor].form == VerbForm::Fin
            && !sentence.has_dependent(governor, Relation::Auxiliary)
            && sentence.words[governor].lower.ends_with(['a', 'e'])
            && !sentence.words[governor].lower.ends_with("va");
        let tense = tense(if is_present { "è stata" } else { "era stata" })?;
        if is_reported {
            let plan = self.with_pronoun(tense)?;
            return Some(plan.replace(link..link + 1, Piece::grammar("che")));
        }
        let plan = self.with_clitic(tense).filter(|_| sentence.is_any(link, &["dopo"]))?;
        Some(plan.insert(link + 1, Piece::grammar("che")))
    }

    fn headline(&self, victim: Option<Range<usize>>) -> Option<Plan> {
        self.converse(victim.clone()).or_else(|| {
            let Some(victim) = victim else { return self.with_clitic(tense("viene")?) };
            self.with_object(tense("viene")?, victim.clone())
                .or_else(|| self.cleft(tense("è stata")?, victim))
        })
    }

    /// "Donna uccisa dal marito a Lodi" becomes "Uccide la moglie a Lodi".
    fn converse(&self, victim: Option<Range<usize>>) -> Option<Plan> {
        let Self { sentence, passive, agent, .. } = self;
        let hers = agent.converse(sentence).filter(|_| agent.is_bare())?;
        let last = agent.phrase.end - 1;
        let prefix = &sentence.words[last].lower
            [..sentence.words[last].lower.len() - sentence.words[last].base().len()];
        let object = [
            Piece::grammar("la"),
            Piece::moved(agent.phrase.start..last),
            vec![Piece::Form(last, format!("{prefix}{hers}"))],
        ];
        let opening = [self.verb(tense("viene")?, "")?, object.concat()].concat();
        let is_plain = !self.is_victim_plural()
            && self.rest.owned.is_none()
            && !sentence.words[passive.group.end..agent.preposition]
                .iter()
                .any(|word| word.casts_doubt());
        let mut plan = self.plan().delete(self.his_words());
        plan.purpose = Purpose::Voice { victim: Some(last), attacker: None };
        let plan = match victim {
            None => plan.replace(passive.group.clone(), opening),
            Some(victim) => {
                let noun = victim.clone().find(|&at| !sentence.is(at, List::IndefiniteArticle))?;
                let old = passive.group_and_comma(sentence);
                sentence
                    .is(noun, List::Woman)
                    .then(|| plan.replace(victim.start..noun + 1, opening).delete(old))?
            }
        };
        is_plain.then_some(plan)
    }
}
