//! The Italian active: plain, cleft, with a clitic, or as a headline.

use std::ops::Range;

use super::{Agent, Passive, join, put_before, put_instead};
use crate::finding::Edit;
use crate::grammar::Sentence;
use crate::grammar::inflection::{begins_with_vowel, with_article};
use crate::language::Language;
use crate::lexicon::lists::List;
use crate::lexicon::nouns;
use crate::lexicon::verbs::Verb;
use crate::model::{Pos, Role, Token};

/// A longer description of the attacker would keep the reader waiting for the verb.
const LONGEST_MOVED_AGENT: usize = 22;
const LONGEST_CLEFT_OBJECT: usize = 10;

struct Clause<'a> {
    sentence: &'a Sentence<'a>,
    passive: &'a Passive,
    agent: &'a Agent,
}

pub(super) fn active(sentence: &Sentence, passive: &Passive, agent: &Agent) -> Vec<Vec<Edit>> {
    let clause = Clause { sentence, passive, agent };
    let is_relation = agent.relation(sentence, Language::Italian).is_some();
    let candidates = match passive.subject.clone() {
        _ if agent.must_stay => [None, None],
        _ if clause.victim_follows() => [passive.tense.and_then(|_| clause.inverted_cleft()), None],
        subject if passive.tense.is_none() && is_relation => [clause.by_converse(subject), None],
        None => [clause.with_clitic(), None],
        // "Il marito ha ucciso una donna" would make her somebody else.
        Some(subject) if is_relation && !clause.is_definite(&subject) => {
            [clause.by_converse(Some(subject.clone())), clause.cleft(subject)]
        }
        Some(subject) if agent.is_of_relation(sentence) && !clause.is_definite(&subject) => {
            [clause.cleft(subject), None]
        }
        Some(subject) if is_relation && agent.name(sentence).is_none() => {
            [clause.cleft(subject.clone()), clause.plain(subject)]
        }
        Some(subject) => {
            [clause.plain(subject.clone()), passive.tense.and_then(|_| clause.cleft(subject))]
        }
    };
    let mut rewrites: Vec<_> = candidates.into_iter().flatten().collect();
    if rewrites.is_empty() && !clause.victim_follows() {
        rewrites.extend(clause.cleft_in_place());
    }
    rewrites
}

/// The active verb with its negation and adverbs, and with the clitic if she is not named.
pub(super) fn active_verb(
    sentence: &Sentence,
    passive: &Passive,
    is_plural: bool,
    has_clitic: bool,
) -> Option<String> {
    let active = match passive.tense {
        Some(tense) if is_plural => tense.plural?,
        Some(tense) => tense.singular,
        None if is_plural => return None,
        None => ":present",
    };
    let (auxiliaries, simple) =
        active.strip_prefix(':').map_or((active, None), |tense| ("", Some(tense)));
    let verbs = passive.verbs(sentence, |at, verb| match simple {
        Some(tense) => conjugate(verb, tense),
        None if has_clitic => sentence.words[at].lower.to_string(),
        None => verb.participle.to_owned(),
    });
    let are_several = sentence.words[passive.participles[0].0].lower.ends_with('e');
    if has_clitic && simple.is_some() && passive.participles.len() > 1 {
        return None;
    }
    let clitic = match (has_clitic, are_several) {
        (false, _) => "",
        (true, true) => "le",
        (true, false) if begins_with_vowel(auxiliaries) => "l'",
        (true, false) => "la",
    };
    let (negation, adverbs) = (passive.negation(sentence), passive.adverbs(sentence));
    Some(match simple {
        Some(_) => join([&*negation, clitic, &verbs, &adverbs]),
        None => join([&*negation, clitic, auxiliaries, &adverbs, &verbs]),
    })
}

fn conjugate(verb: &Verb, tense: &str) -> String {
    let stem = match verb.infinitive.strip_suffix("are").filter(|stem| stem.len() > 1) {
        Some(stem) if stem.ends_with(['c', 'g']) => format!("{stem}her"),
        Some(stem) if stem.ends_with("ci") || stem.ends_with("gi") => {
            format!("{}er", &stem[..stem.len() - 1])
        }
        Some(stem) => format!("{stem}er"),
        None => verb.infinitive.trim_end_matches('e').to_owned(),
    };
    match tense {
        "present" => verb.present.to_owned(),
        "imperfect" => verb.imperfect.to_owned(),
        "past" => verb.past.to_owned(),
        "future" => format!("{stem}à"),
        _ => format!("{stem}ebbe"),
    }
}

/// The article that a headline leaves out before a noun, and an object needs.
pub(super) fn missing_article(sentence: &Sentence, subject: &Range<usize>) -> &'static str {
    let (first, token) = (&sentence.words[subject.start], &sentence.tokens[subject.start]);
    let is_bare = first.lower.ends_with("enne")
        || matches!(token.pos, Pos::Noun | Pos::Adj | Pos::Propn)
        || first.is(List::WomanNoun);
    // "Madre e figlia" need none.
    let is_pair = subject.clone().any(|at| sentence.has_at(at, &["e", "ed"]));
    match (
        is_bare && !is_pair && !sentence.is_proper_noun(subject.start),
        begins_with_vowel(&first.lower),
    ) {
        (false, _) => "",
        (true, true) => "un'",
        (true, false) => "una ",
    }
}

impl Clause<'_> {
    fn is_definite(&self, subject: &Range<usize>) -> bool {
        self.sentence.is_name(subject.start)
            || self.sentence.has_at(subject.start, &["la", "l'", "le", "lei"])
    }

    /// "È stata uccisa dal marito Marta Neri, la donna trovata ieri".
    fn victim_follows(&self) -> bool {
        let tokens = &self.sentence.tokens[self.passive.group.end..];
        let mut in_clause = tokens.iter().zip(self.passive.group.end..).take_while(|(_, at)| {
            !self.sentence.has_at(*at, &[":", ";"]) && !self.sentence.is_finite(*at)
        });
        let is_she = |(token, at): (&Token, usize)| {
            token.role == Role::Victim
                || self.sentence.words[at].is(List::WomanNoun)
                    && self.sentence.has_at(at - 1, &["la", "una"])
        };
        self.passive.subject.is_none() && in_clause.any(is_she)
    }

    /// The attacker's words with a plain article. Before she is named, "suo" has nobody to refer to.
    fn attacker(&self, may_say_her: bool) -> Option<String> {
        let Self { sentence, agent, .. } = self;
        let article = nouns::split_article(&sentence.words[agent.words.start].lower)
            .map_or("", |(_, article)| article);
        let start = agent.words.start + 1;
        if may_say_her || !sentence.has(start..agent.words.end, List::Possessive) {
            return Some(join([article, sentence.typed(start..agent.words.end)]));
        }
        let is_leading = sentence.words[start].is(List::Possessive)
            && !sentence.has(start + 1..agent.words.end, List::Possessive);
        (is_leading && !agent.is_plural)
            .then(|| with_article(agent.is_feminine, sentence.typed(start + 1..agent.words.end)))
    }

    fn can_come_first(&self) -> bool {
        let Self { sentence, passive, agent } = self;
        // A headline's "forse" has no auxiliary to stay beside.
        let is_hedged_headline = passive.tense.is_none()
            && sentence.has(sentence.clause_before(passive.group.start), List::Hedge);
        agent.words.len() <= LONGEST_MOVED_AGENT
            && !agent.has_clause_that_needs_her(sentence)
            && !is_hedged_headline
    }

    fn attacker_as_subject(&self, may_say_her: bool) -> Option<String> {
        let comma = if self.agent.ends_set_off(self.sentence) { "," } else { "" };
        let attacker = self.attacker(may_say_her).filter(|_| self.can_come_first())?;
        Some(attacker + comma)
    }

    /// Where the agent ends, with the comma that closed his description if words follow it.
    fn agent_end(&self) -> usize {
        let end = self.agent.words.end;
        let is_adjunct_next = self
            .sentence
            .tokens
            .get(end + 1)
            .is_some_and(|next| matches!(next.pos, Pos::Adp | Pos::Adv));
        end + usize::from(
            self.agent.ends_set_off(self.sentence)
                && self.sentence.has_at(end, &[","])
                && is_adjunct_next,
        )
    }

    fn delete_agent(&self) -> Edit {
        let Self { sentence, agent, .. } = self;
        let comma = usize::from(sentence.has_at(agent.words.start - 1, &[","]));
        let range = sentence.words[agent.words.start - 1 - comma].range.end
            ..sentence.words[self.agent_end() - 1].range.end;
        Edit { range, text: String::new() }
    }

    fn delete_group_and_agent(&self) -> Vec<Edit> {
        let Self { sentence, passive, agent } = self;
        match passive.group.end == agent.words.start {
            true => vec![passive.delete_group(sentence, self.agent_end())],
            false => vec![passive.delete_group(sentence, passive.group.end), self.delete_agent()],
        }
    }

    /// "Il marito ha ucciso Marta Neri".
    fn plain(&self, subject: Range<usize>) -> Option<Vec<Edit>> {
        let verb = active_verb(self.sentence, self.passive, self.agent.is_plural, false)?;
        let opening = format!(
            "{} {verb} {}",
            self.attacker_as_subject(false)?,
            missing_article(self.sentence, &subject)
        );
        Some(
            [put_before(self.sentence, subject.start, &opening), self.delete_group_and_agent()]
                .concat(),
        )
    }

    /// "L'ex l'ha accoltellata".
    fn with_clitic(&self) -> Option<Vec<Edit>> {
        let Self { sentence, passive, agent } = self;
        let verb = active_verb(sentence, passive, agent.is_plural, true)?;
        let mut text = format!("{} {verb}", self.attacker_as_subject(true)?);
        let mut group = passive.group.clone();
        if sentence.before(group.start).is_some_and(|word| word.is_any(&["ed"])) {
            group.start -= 1;
            text.insert_str(0, "e ");
        }
        Some(vec![put_instead(sentence, group, &text), self.delete_agent()])
    }

    /// "È stato" and the infinitive, where a cleft sentence says just what the passive does.
    fn cleft_parts(&self) -> Option<(String, String)> {
        let Self { sentence, passive, agent } = self;
        let copula = match passive.tense {
            Some(tense) => tense.cleft?,
            // "Uccisa dall'ex, la madre: …" would accuse the mother.
            None if self.is_followed_by_noun() => return None,
            None => "è stato",
        };
        let is_plain =
            passive.negation(sentence).is_empty() && passive.adverbs(sentence).is_empty();
        let copula =
            if agent.is_feminine { copula.replace("stato", "stata") } else { copula.to_owned() };
        let infinitives = passive.verbs(sentence, |_, verb| verb.infinitive.to_owned());
        let preposition = if infinitives.starts_with('a') { "ad" } else { "a" };
        (is_plain && !agent.is_plural).then(|| (copula, format!("{preposition} {infinitives}")))
    }

    /// "A uccidere Marta Neri è stato il marito".
    fn cleft(&self, subject: Range<usize>) -> Option<Vec<Edit>> {
        let Self { sentence, passive, agent } = self;
        let (copula, infinitive) = self.cleft_parts()?;
        let last = sentence.last_word_end();
        let end =
            (agent.words.end..last).find(|&at| sentence.has_at(at, &[":", ";"])).unwrap_or(last);
        // He goes last, so all that is said of the act must be simple enough to go before him.
        let is_simple = |at: usize| {
            !sentence.is_verb(at)
                && !sentence.words[at].is_punctuation()
                && !sentence.words[at].is(List::Possessive)
                && sentence.tokens[at].pos != Pos::Cconj
        };
        if !(passive.group.end..agent.words.start).chain(agent.words.end..end).all(is_simple) {
            return None;
        }
        let attacker =
            sentence.insert_after(end - 1, format!(" {copula} {}", self.attacker(true)?));
        let opening = put_before(sentence, subject.start, &format!("{infinitive} "));
        let mut deletions = self.delete_group_and_agent();
        if passive.group.end == agent.words.start && sentence.has_at(subject.end - 1, &[","]) {
            deletions[0].range.start = sentence.words[subject.end - 1].range.end;
        }
        Some([opening, deletions, vec![attacker]].concat())
    }

    /// "A ucciderla ieri è stato il marito, che…": he stays where he is, with all that is said of him.
    fn cleft_in_place(&self) -> Option<Vec<Edit>> {
        let Self { sentence, passive, agent } = self;
        let (copula, infinitive) = self.cleft_parts()?;
        let preposition = agent.words.start;
        let article = nouns::split_article(&sentence.words[preposition].lower)
            .map_or("", |(_, article)| article);
        let is_introduced = !article.is_empty()
            || sentence.is_name(preposition + 1)
            || sentence.tokens[preposition + 1].pos == Pos::Det;
        let [(participle, _)] = passive.participles[..] else { return None };
        let has_circumstances = passive.group.end < preposition;
        let opening = match &passive.subject {
            // After a long apposition, "ieri sera" would be far from its verb.
            Some(subject) if has_circumstances && subject.len() > LONGEST_CLEFT_OBJECT => {
                return None;
            }
            Some(subject) => {
                let opening = format!("{infinitive} {}", missing_article(sentence, subject));
                [
                    put_before(sentence, subject.start, &opening),
                    vec![passive.delete_group(sentence, passive.group.end)],
                ]
                .concat()
            }
            None => {
                let clitic =
                    if sentence.words[participle].lower.ends_with('e') { "le" } else { "la" };
                let with_clitic = format!("{}{clitic}", infinitive.strip_suffix('e')?);
                vec![put_instead(sentence, passive.group.clone(), &with_clitic)]
            }
        };
        let naming = sentence.replace(preposition..preposition + 1, &join([&*copula, article]));
        is_introduced.then(|| [opening, vec![naming]].concat())
    }

    /// "È stato il marito a uccidere Marta Neri".
    fn inverted_cleft(&self) -> Option<Vec<Edit>> {
        let Self { sentence, passive, agent } = self;
        let (copula, infinitive) = self.cleft_parts()?;
        let is_victim =
            |at: usize| sentence.tokens.get(at).is_some_and(|token| token.role == Role::Victim);
        let victim_is_next = !(agent.head..agent.words.end).any(is_victim)
            && (agent.words.end..).take(2).any(is_victim);
        let text = format!("{copula} {} {infinitive}", self.attacker(false)?);
        (passive.group.end == agent.words.start
            && victim_is_next
            && !sentence.has_at(agent.words.end, &[","]))
        .then(|| vec![put_instead(sentence, passive.group.start..agent.words.end, &text)])
    }

    /// "Uccide la moglie", "Un uomo ha ucciso la moglie": she is named by what she is to him.
    fn by_converse(&self, subject: Option<Range<usize>>) -> Option<Vec<Edit>> {
        let Self { sentence, passive, agent } = self;
        let (relation, hers) =
            agent.relation(sentence, Language::Italian).filter(|(_, hers)| !hers.is_empty())?;
        let are_several = sentence.words[passive.participles[0].0].lower.ends_with('e');
        if agent.is_feminine || agent.is_plural || are_several {
            return None;
        }
        let is_ex =
            hers != "ex" && (agent.words.start..relation).any(|at| sentence.has_at(at, &["ex"]));
        let victim = with_article(true, &join([if is_ex { "ex" } else { "" }, hers]));
        let attacker = self.attacker_beside_converse(relation)?;
        let opening = join([&*attacker, &active_verb(sentence, passive, false, false)?, &victim]);
        let Some(subject) = subject else {
            return Some(vec![
                put_instead(sentence, passive.group.clone(), &opening),
                self.delete_agent(),
            ]);
        };
        let is_generic = |at: usize| {
            sentence.has_at(at, &["una", "un'", "donna", "ragazza", "signora", "moglie"])
        };
        let kept = subject.clone().find(|&at| !is_generic(at)).unwrap_or(subject.end);
        let is_attribute = kept == subject.end
            || sentence.is_name(kept)
            || sentence.words[kept].is_punctuation()
            || sentence.words[kept].lower.ends_with("enne")
            || (kept + 1 == subject.end
                && sentence.has_at(kept, &["anziana", "giovane", "incinta"]))
            || (kept > subject.start
                && matches!(sentence.tokens[kept].pos, Pos::Adp | Pos::Adj)
                && !(kept..subject.end).any(|at| sentence.has_at(at, &["donna", "ragazza"])));
        let mut edits = match (is_attribute, kept == subject.start) {
            (true, false) => vec![put_instead(sentence, subject.start..kept, &opening)],
            (true, true) => put_before(sentence, kept, &format!("{opening} ")),
            (false, _) => put_before(
                sentence,
                subject.start,
                &format!("{opening}, {}", missing_article(sentence, &subject)),
            ),
        };
        let mut deletions = self.delete_group_and_agent();
        let after = if passive.group.end == agent.words.start {
            self.agent_end()
        } else {
            passive.group.end
        };
        let is_followed = sentence.words.get(after).is_some_and(|next| !next.is_punctuation());
        if !is_attribute && is_followed && !sentence.has_at(subject.end - 1, &[","]) {
            deletions[0].text.push(',');
        }
        edits.extend(deletions);
        Some(edits)
    }

    fn is_followed_by_noun(&self) -> bool {
        let sentence = self.sentence;
        let comma = (self.agent.words.end..sentence.words.len())
            .find(|&at| sentence.has_at(at, &[",", ":"]));
        comma
            .and_then(|at| sentence.tokens.get(at + 1))
            .is_some_and(|next| matches!(next.pos, Pos::Det | Pos::Noun | Pos::Propn))
    }

    /// What is left to say of the attacker once the victim's noun tells their relation.
    fn attacker_beside_converse(&self, relation: usize) -> Option<String> {
        let Self { sentence, passive, agent } = self;
        let is_redundant = |at: usize| {
            sentence.words[at].is(List::Possessive) || sentence.has_at(at, &["ex", "-"])
        };
        if !(agent.words.start + 1..relation).all(is_redundant) || !self.can_come_first() {
            return None;
        }
        let comma = if agent.ends_set_off(sentence) { "," } else { "" };
        let rest = relation + 1..agent.words.end;
        Some(match agent.name(sentence) {
            // "Dal figlio 36enne Paolo Riva" would lose his age.
            Some(name) if (rest.start..name.start).any(|at| !sentence.has_at(at, &[","])) => {
                return None;
            }
            Some(name) if name.end == agent.words.end => sentence.typed(name).to_owned(),
            Some(name) => format!("{}{comma}", sentence.typed(name.start..rest.end)),
            // "Uccide la moglie, il sindaco ai funerali" would accuse the mayor.
            None if rest.is_empty()
                && passive.tense.is_none()
                && !self.is_followed_by_noun()
                && !(0..passive.group.start).any(|at| sentence.is_finite(at)) =>
            {
                String::new()
            }
            None if !rest.is_empty()
                && sentence.has_at(rest.start, &["di"])
                && sentence.tokens[rest.start + 1].pos != Pos::Num =>
            {
                return None;
            }
            None => join([
                if passive.tense.is_some() { "un uomo" } else { "uomo" },
                sentence.typed(rest),
                comma,
            ]),
        })
    }
}
