//! Cleft sentences, which give the attacker the stress without putting him before her.

use std::ops::Range;

use super::{Clause, missing_article};
use crate::common::Edit;
use crate::grammar::voice::{join, put_before, put_instead};
use crate::lexicon::lists::List;
use crate::model::{Pos, Role};

const LONGEST_CLEFT_OBJECT: usize = 10;

impl Clause<'_> {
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
    pub(super) fn cleft(&self, subject: Range<usize>) -> Option<Vec<Edit>> {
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
    pub(super) fn cleft_in_place(&self) -> Option<Vec<Edit>> {
        let Self { sentence, passive, agent } = self;
        let (copula, infinitive) = self.cleft_parts()?;
        let preposition = agent.words.start;
        let article = self.article();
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
    pub(super) fn inverted_cleft(&self) -> Option<Vec<Edit>> {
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
}
