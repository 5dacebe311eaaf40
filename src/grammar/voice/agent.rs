//! Finds the attacker in a passive clause's "da" or "by" phrase.

use std::ops::Range;

use super::Passive;
use crate::common::Language;
use crate::grammar::Sentence;
use crate::lexicon::lists::List;
use crate::lexicon::nouns;
use crate::model::{GrammaticalGender, Number, Pos, Role, VerbForm};

/// The head noun stands within this many words of the preposition.
const LONGEST_OPENING: usize = 5;

pub struct Agent {
    /// From the preposition to the end of all that describes him.
    pub words: Range<usize>,
    /// His first noun, or his name.
    pub head: usize,
    /// The end of his noun and name, before any comma or clause.
    pub core_end: usize,
    pub(super) is_plural: bool,
    pub(super) is_feminine: bool,
    /// Whether the clause needs him as its agent, and has no active.
    pub(super) is_bound: bool,
    /// Whether a description of him may follow that could not be moved with him.
    pub(super) must_stay: bool,
}

impl Agent {
    pub fn of(sentence: &Sentence, passive: &Passive, language: Language) -> Option<Self> {
        let tokens = sentence.tokens;
        let in_clause = (passive.group.end..tokens.len()).take_while(|&at| {
            !sentence.is_finite(at)
                && !sentence.has_at(at, &[":", ";", "."])
                && !matches!(tokens[at].form, VerbForm::Inf | VerbForm::Ger)
                && !sentence.words[at].is(List::DeathParticiple)
                || sentence.has_at(at, &["dead"])
        });
        let is_person = |at: usize| {
            let word = &sentence.words[at];
            let is_noun = matches!(tokens[at].pos, Pos::Noun | Pos::Propn) || word.is_any(&["ex"]);
            tokens[at].role == Role::Killer
                || (is_noun && nouns::converse_relation(&word.lower, language).is_some())
        };
        let mut prepositions =
            in_clause.filter(|&at| sentence.words[at].is(List::AgentPreposition));
        let (preposition, head) = prepositions.find_map(|preposition| {
            let opening = (preposition + 1..tokens.len()).take(LONGEST_OPENING);
            let mut opening = opening.skip_while(|&at| {
                !is_person(at)
                    && (matches!(tokens[at].pos, Pos::Det | Pos::Adj | Pos::Num)
                        || sentence.words[at].is(List::Possessive)
                        || sentence.has_at(at, &["uno", "dei", "degli"]))
            });
            opening.next().filter(|&at| is_person(at)).map(|head| (preposition, head))
        })?;
        let core_end = core_end(sentence, head, language);
        let end = description_end(sentence, head, core_end);
        let article = &sentence.words[preposition];
        let noun = (head..core_end)
            .find(|&at| tokens[at].pos == Pos::Noun && !sentence.has_at(at, &["ex"]))
            .unwrap_or(head);
        // "Non dal marito" and "proprio da lui" cannot lose their agent.
        let is_focused = preposition > passive.group.end
            && (sentence.words[preposition - 1].is(List::Focus)
                || sentence.words[preposition - 1].is(List::Hedge));
        Some(Self {
            words: preposition..end,
            head,
            core_end,
            is_plural: article.is_any(&["dai", "dagli", "dalle"])
                || tokens[noun].number == Number::Plur
                || tokens[preposition + 1].pos == Pos::Num && head > preposition + 1,
            is_feminine: article.is_any(&["dalla", "dalle"])
                || sentence.has_at(preposition + 1, &["una", "un'", "sua"])
                || tokens[head].woman > 0.5
                || (article.is_any(&["dall'"])
                    && noun != head
                    && tokens[noun].gender == GrammaticalGender::Fem),
            is_bound: is_focused
                || has_second_agent(sentence, end)
                || !has_only_circumstances(sentence, passive.group.end..preposition)
                || sentence.has_at(head, &["lui", "lei", "loro", "him", "them"]),
            must_stay: may_be_described_from(sentence, end)
                || leans_on_what_precedes(sentence, core_end..end),
        })
    }

    /// Whether he is known only by what he is to her: "dal marito", not "da un vicino".
    pub(super) fn relation(
        &self,
        sentence: &Sentence,
        language: Language,
    ) -> Option<(usize, &'static str)> {
        let opening = self.words.start + 1..self.head;
        let is_indefinite = opening
            .clone()
            .any(|at| sentence.has_at(at, &["un", "uno", "una", "un'", "a", "an", "due"]));
        let is_relation =
            |at: usize| Some((at, nouns::converse_relation(&sentence.words[at].lower, language)?));
        let found = (self.head..self.core_end)
            .take(3)
            .filter(|&at| !sentence.is_name(at))
            .filter_map(is_relation)
            .next_back()?;
        let is_anothers = sentence.has(self.head..self.core_end, List::Genitive);
        (!is_indefinite && !is_anothers).then_some(found)
    }

    /// "Dal fratello del marito": the last of his nouns needs her as its anchor.
    pub(super) fn is_of_relation(&self, sentence: &Sentence) -> bool {
        nouns::converse_relation(&sentence.words[self.core_end - 1].lower, Language::Italian)
            .is_some()
            && sentence.has(self.head..self.core_end, List::Genitive)
    }

    pub(super) fn name(&self, sentence: &Sentence) -> Option<Range<usize>> {
        let start = (self.head..self.words.end).find(|&at| sentence.is_name(at))?;
        Some(
            start
                ..(start..self.words.end)
                    .find(|&at| !sentence.is_name(at))
                    .unwrap_or(self.words.end),
        )
    }

    /// Whether a clause about him may have her as its unspoken subject, as "che aveva denunciato" does.
    pub(super) fn has_clause_that_needs_her(&self, sentence: &Sentence) -> bool {
        let relative = self.words.clone().find(|&at| sentence.words[at].is(List::Relative));
        let after_adverbs = relative.and_then(|at| {
            (at + 1..self.words.end).find(|&at| sentence.tokens[at].pos != Pos::Adv)
        });
        after_adverbs
            .is_some_and(|at| !sentence.has_at(at, &["si", "è", "l'", "la", "le", "ha", "lei"]))
    }

    /// Whether his words end inside an apposition or a clause, which a comma must then close.
    pub(super) fn ends_set_off(&self, sentence: &Sentence) -> bool {
        (self.core_end..self.words.end).any(|at| sentence.has_at(at, &[","]))
    }
}

/// Whether the words between the verb and the agent only say how, where or when. In "uccisa da un colpo
/// sparato dal marito" and "è stata tagliata la gola dal marito" they do more.
fn has_only_circumstances(sentence: &Sentence, between: Range<usize>) -> bool {
    let opens_with_article = !between.is_empty()
        && sentence.tokens[between.start].pos == Pos::Det
        && !sentence.has(between.clone(), List::TimeNoun);
    let does_more = |at: usize| {
        let is_instrument = at == between.start && sentence.words[at].is(List::AgentPreposition);
        is_instrument || sentence.is_verb(at) || sentence.has_at(at, &["né", "nor"])
    };
    !opens_with_article && !between.clone().any(does_more)
}

/// "Dal marito e dal suocero".
fn has_second_agent(sentence: &Sentence, end: usize) -> bool {
    sentence.words.get(end + 1).is_some_and(|next| {
        sentence.tokens[end].pos == Pos::Cconj
            && (next.is(List::AgentPreposition) || sentence.is_name(end + 1))
    })
}

/// "Di 69" and "più anziano" build on her age, and "poi arrestato" comes after the act.
fn leans_on_what_precedes(sentence: &Sentence, description: Range<usize>) -> bool {
    let is_bare_age = |at: usize| {
        sentence.has_at(at - 1, &["di"])
            && sentence.tokens[at].pos == Pos::Num
            && !sentence.has_at(at + 1, &["anni"])
    };
    description.into_iter().any(|at| {
        is_bare_age(at) || sentence.has_at(at, &["più"]) || sentence.words[at].is(List::Suspicion)
    })
}

/// Whether the words from `at` on could still be about him, rather than about the act or a new subject.
fn may_be_described_from(sentence: &Sentence, at: usize) -> bool {
    let is_set_off = sentence.has_at(at, &[","]);
    let next = at + usize::from(is_set_off);
    let Some(token) = sentence.tokens.get(next) else { return false };
    let stretch = next..(next..sentence.words.len())
        .find(|&at| sentence.has_at(at, &[",", ":", ";"]))
        .unwrap_or(sentence.words.len());
    let is_clause = stretch.clone().any(|at| {
        sentence.is_finite(at)
            || sentence.tokens[at].form == VerbForm::Part && sentence.words[at].is(List::Suspicion)
    });
    match token.pos {
        _ if sentence.words[next].is(List::Relative) => true,
        _ if sentence.has_at(next, &["poi", "ora", "già"]) => is_set_off,
        _ if sentence.words[next].is(List::TimeNoun) => false,
        // "A man she had met".
        Pos::Pron => !is_set_off,
        Pos::Cconj => !is_clause,
        Pos::Adp => is_set_off && sentence.has_at(next, &["da", "di", "d'", "of", "from"]),
        Pos::Det => is_set_off && !is_clause && sentence.has_at(next, &["un", "uno", "a", "an"]),
        Pos::Noun | Pos::Propn | Pos::Adj | Pos::Num => is_set_off || sentence.is_name(next),
        _ => false,
    }
}

/// "Ex marito Paolo Riva", "vicino di casa", "uomo di 45 anni".
fn core_end(sentence: &Sentence, head: usize, language: Language) -> usize {
    let tokens = sentence.tokens;
    let mut end = head + 1;
    while end < tokens.len() {
        let (word, token) = (&sentence.words[end], &tokens[end]);
        let is_age = word.lower.ends_with("enne");
        let is_compound = sentence.is_hyphen(end) || sentence.is_hyphen(end - 1);
        let is_relation = nouns::converse_relation(&word.lower, language).is_some()
            && !sentence.has_at(end + 1, &["a", "al", "alla", "alle", "ai", "all'"])
            || sentence.has_at(end - 1, &["ex"]) && token.pos == Pos::Noun;
        if token.role == Role::Killer && !word.is_punctuation()
            || sentence.is_name(end)
            || is_age
            || is_compound
            || is_relation
            || (token.pos == Pos::Adj
                && language == Language::Italian
                && !word.is_any(&["vicino"])
                && !word.lower.ends_with('a'))
        {
            end += 1;
        } else if (word.is(List::Genitive) || word.is_any(&["di", "d'"]))
            && !sentence.words.get(end + 1).is_some_and(|next| {
                next.is(List::TimeNoun) || next.is_any(&["fronte", "ritorno", "nuovo"])
            })
        {
            let Some(noun) = (end + 1..tokens.len())
                .take(4)
                .find(|&at| matches!(tokens[at].pos, Pos::Noun | Pos::Propn))
            else {
                break;
            };
            end = noun + 1;
        } else {
            break;
        }
    }
    end
}

/// Takes in the appositions, brackets and relative clauses that follow him.
fn description_end(sentence: &Sentence, head: usize, core_end: usize) -> usize {
    let tokens = sentence.tokens;
    let last = sentence.last_word_end();
    let mut end = core_end;
    while end < last {
        let start = end + usize::from(sentence.has_at(end, &[","]));
        let stop = |marks: &[&str]| {
            (start + 1..last).find(|&at| sentence.has_at(at, marks)).unwrap_or(last)
        };
        let Some(word) = sentence.words.get(start) else { break };
        let is_relative = word.is(List::Relative)
            || sentence
                .words
                .get(start + 1)
                .is_some_and(|next| next.is_any(&["cui", "quale", "whom"]));
        let stretch = start..stop(&[",", ":", ";"]);
        let is_age = tokens[start].pos == Pos::Num
            && (stretch.len() == 1 || sentence.has_at(start + 1, &["anni"]))
            || word.lower.ends_with("enne")
            || word.is_any(&["di"])
                && tokens.get(start + 1).is_some_and(|next| next.pos == Pos::Num);
        let has_no_verb = !stretch.clone().any(|at| sentence.is_verb(at));
        let is_apposed = sentence.is_name(start)
            || is_age
            || matches!(tokens[start].pos, Pos::Det | Pos::Noun | Pos::Adj)
                && has_no_verb
                && stretch.clone().any(|at| (head..end).contains(&tokens[at].head));
        // "Dal marito, poi morto suicida", but not "dal marito, fermato il figlio".
        let is_participial = stretch.clone().take(2).any(|at| {
            sentence.words[at].lower.ends_with('o')
                && tokens[at].pos == Pos::Verb
                && !sentence.is_finite(at)
                && (head..end).contains(&tokens[at].head)
        });
        end = if word.is_any(&["("]) {
            (stop(&[")"]) + 1).min(last)
        } else if is_relative {
            stop(&[":", ";"])
        } else if (start > end && is_apposed && has_no_verb) || is_participial {
            stretch.end
        } else {
            break;
        };
    }
    end
}
