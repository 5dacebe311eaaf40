//! Makes a person feminine: the words that follow her take their forms from the lexicons.

use std::ops::Range;

use super::followers::followers;
use super::inflection;
use crate::lexicon::{List, NounForm, THRESHOLDS};
use crate::model::{GrammaticalGender, Pos, Reading, Relation, VerbForm, is_likely};
use crate::packs::{self, Titles};
use crate::rewrite::{Piece, Plan, Purpose};
use crate::syntax::Parse;

/// The noun or pronoun of which the tree has a word said.
fn described(sentence: &Parse, at: usize) -> Option<usize> {
    let is_nominal = |at: usize| sentence.is_pos(at, &[Pos::Noun, Pos::Propn, Pos::Pron]);
    sentence.ancestors(at).find_map(|up| match sentence.subject_of(up) {
        Some(subject) if sentence.is(subject, List::Relative) => Some(sentence.tokens[up].head),
        Some(subject) if up != at || !is_nominal(at) => Some(subject),
        _ => is_nominal(up).then_some(up),
    })
}

/// Whether the tree too has the word follow the noun, or her name, or another noun for her.
fn is_tied(sentence: &Parse, follows: &[f32], noun: usize, at: usize) -> bool {
    let name = sentence.tokens[noun].referent;
    let is_hers = |word: usize| {
        let is_in_name = name.value <= word && (name.value..=word).all(|at| sentence.is_name(at));
        let is_clitic = sentence.is_pos(word, &[Pos::Pron]) && !sentence.is(word, List::He);
        is_in_name || !is_clitic && is_likely(follows[word])
    };
    let is_active = sentence.children(at).any(|child| sentence.is(child, List::Have));
    !is_active && described(sentence, at).is_some_and(is_hers)
}

/// A masculine word that the tree cannot give to a masculine noun, so that it may be hers.
fn is_stray(sentence: &Parse, at: usize) -> bool {
    let token = &sentence.tokens[at];
    let predicate = if token.relation == Relation::Auxiliary { token.head } else { at };
    let differs = |of: usize| {
        sentence.tokens[of].is_plural
            || sentence.tokens[of].gender == GrammaticalGender::Fem
            || sentence.is(of, List::FeminineInO)
    };
    let lacks_subject = sentence.heads_finite_clause(predicate)
        && sentence.subject_of(predicate).is_none()
        && sentence.tokens[predicate].relation != Relation::Conjunct;
    packs::is_said_of_man(sentence, predicate)
        && (lacks_subject || described(sentence, at).is_none_or(differs))
}

/// In "il vigile che per primo si è rifiutato", only a clitic could be hers.
fn is_in_anothers_clause(sentence: &Parse, follows: &[f32], noun: usize, at: usize) -> bool {
    let is_clitic =
        |at: usize| sentence.is_pos(at, &[Pos::Pron]) && sentence.is(at, List::MasculineClitic);
    sentence.ancestors(at).find(|&up| sentence.heads_finite_clause(up)).is_some_and(|verb| {
        let antecedent = sentence.tokens[verb].head;
        sentence.subject_of(verb).is_some_and(|subject| sentence.is(subject, List::Relative))
            && !sentence.phrase(verb).contains(&noun)
            && !sentence.phrase(verb).any(is_clitic)
            && sentence.is_pos(antecedent, &[Pos::Noun])
            && follows[antecedent] < THRESHOLDS.doubt
            && sentence.tokens[antecedent].gender == GrammaticalGender::Masc
            && sentence.children(antecedent).any(|child| sentence.is(child, List::Article))
            && sentence
                .is(antecedent + 1 + usize::from(sentence.is_comma(antecedent + 1)), List::Relative)
            && sentence.words[antecedent].noun().is_some()
    })
}

/// Whether grammar leaves a word no choice. What is set off, as "fatto insolito" is, could be said of something else.
fn is_bound(sentence: &Parse, follows: &[f32], noun: usize, at: usize) -> bool {
    // After "lo difende l'avvocato Marta Neri", the next verb may be his again.
    let leads = sentence.tokens[noun].head > noun || sentence.has(noun..at, List::Relative);
    // A clause with a conjunction of its own may be said of nobody: "a quanto si è appreso".
    let is_her_verb = |verb: usize| {
        sentence.subject_of(verb).is_some() || sentence.tokens[verb].relation == Relation::Conjunct
    };
    let is_predicate = at > noun
        && leads
        && !sentence.is_pos(at, &[Pos::Det, Pos::Noun])
        && !sentence.is_comma(at - 1)
        && sentence
            .ancestors(at)
            .take(2)
            .find(|&up| sentence.heads_finite_clause(up))
            .is_some_and(is_her_verb);
    let is_inside = (at.min(noun)..at.max(noun)).all(|at| is_likely(follows[at]));
    is_inside || is_predicate && is_tied(sentence, follows, noun, at)
}

/// The words around the noun, as far as somebody else or a mark that ends a clause. Beyond, the encoder errs too often.
fn own_stretch(sentence: &Parse, follows: &[f32], noun: usize) -> Range<usize> {
    let name = sentence.tokens[noun].referent.value;
    let is_break = |&at: &usize| {
        let is_other_name =
            sentence.is_name(at) && !(name <= at && (name..at).all(|at| sentence.is_name(at)));
        let is_initial = sentence.is_initial(at) && at != name;
        let is_other_noun = sentence.is_pos(at, &[Pos::Noun])
            && sentence.words[at].noun().is_some_and(|other| other.form == NounForm::Masculine)
            && !is_likely(follows[at]);
        is_other_name
            || is_other_noun
            || is_initial
            || sentence.is_any(at, &[":", ";", "–", "—", "-"])
    };
    let start = (0..noun).rfind(is_break).map_or(0, |at| at + 1);
    start..(noun + 1..sentence.len()).find(is_break).unwrap_or(sentence.len())
}

fn is_in_brackets(sentence: &Parse, at: usize) -> bool {
    (0..at)
        .rfind(|&at| sentence.is_any(at, &["(", ")"]))
        .is_some_and(|at| sentence.is_any(at, &["("]))
}

fn feminine_form(word: &str, reading: &Reading, at: usize) -> Option<String> {
    let token = &reading.tokens[at];
    let is_participle = token.form == VerbForm::Part || token.pos == Pos::Adj;
    inflection::feminine(&word.to_lowercase(), is_participle).filter(|_| !is_likely(token.person))
}

pub fn disagreeing(words: &[&str], reading: &Reading, noun: usize) -> Vec<(usize, f32)> {
    let likely =
        followers(words, reading, noun).into_iter().enumerate().filter(|&(at, _)| at != noun);
    let noticed = likely.filter(|&(_, probability)| probability > THRESHOLDS.doubt);
    noticed.filter(|&(at, _)| feminine_form(words[at], reading, at).is_some()).collect()
}

pub fn feminine(sentence: &Parse, titles: Titles, noun: usize) -> Option<Plan> {
    titles.get(&sentence.words[noun])?;
    let mut plan = Plan::new(Purpose::Feminine { noun });
    let (mut is_certain, mut has_changed) = (true, false);
    let follows = followers(&sentence.normal_form(), sentence.reading, noun);
    let own = own_stretch(sentence, &follows, noun);
    for (at, word) in sentence.words.iter().enumerate() {
        let probability = follows[at];
        if is_in_anothers_clause(sentence, &follows, noun, at) {
            is_certain &= probability <= THRESHOLDS.doubt;
            continue;
        }
        // Where the tree has a predicate said of her, a little from the encoder is enough.
        let is_predicate = probability >= THRESHOLDS.seconded
            && own.contains(&at)
            && at > noun
            && (sentence.is_pos(at, &[Pos::Adj]) || sentence.tokens[at].form == VerbForm::Part)
            && is_tied(sentence, &follows, noun, at);
        // "Dott. ssa" is feminine as it is.
        if (sentence.is_name(at) || sentence.is(at + 2, List::DottedEnding)) && at != noun {
            continue;
        }
        // The tree may join a verb to the nearest clause, whoever's it is.
        let is_said_of_her = || {
            let is_joined = sentence.tokens[at].relation == Relation::Conjunct
                && sentence.subject_of(at).is_none();
            let is_near = |of: usize| {
                own.contains(&of)
                    || own.contains(&sentence.tokens[of].head)
                        && is_likely(follows[sentence.tokens[of].head])
            };
            let is_tied = described(sentence, at).is_some_and(is_near)
                && is_tied(sentence, &follows, noun, at);
            at > noun && (is_tied || is_joined && sentence.is_verb(at) && is_likely(probability))
        };
        let is_apart =
            !own.contains(&at) || is_in_brackets(sentence, at) != is_in_brackets(sentence, noun);
        if probability > THRESHOLDS.doubt && is_apart && !is_said_of_her() {
            is_certain = false;
            continue;
        }
        if probability <= THRESHOLDS.doubt && !is_predicate {
            // What stands between her article and her title agrees, whatever it was taken for.
            let is_enclosed = at < noun && has_changed && sentence.phrase(noun).contains(&at);
            let is_overruled = sentence.reading.agrees(noun, at) > THRESHOLDS.doubt
                && !sentence.is_pos(at, &[Pos::Adp]);
            let may_agree = is_enclosed
                || is_overruled
                || sentence.is_pos(at, &[Pos::Adj, Pos::Verb, Pos::Aux])
                    && (is_tied(sentence, &follows, noun, at) || is_stray(sentence, at));
            is_certain &= !(may_agree && feminine_form(&word.text, sentence.reading, at).is_some());
            continue;
        }
        let title = titles.get(word).filter(|title| title.form == NounForm::Masculine);
        let prefix = &word.lower[..word.lower.len() - word.base().len()];
        let form = title.map(|title| format!("{prefix}{}", title.feminine));
        let Some(form) = form.or_else(|| feminine_form(&word.text, sentence.reading, at)) else {
            is_certain &= !word.lower.ends_with('o')
                || word.is(List::Preposition)
                || sentence.is_pos(at, &[Pos::Adp])
                || word.is(List::Prefix)
                || titles.get(word).is_some();
            continue;
        };
        is_certain &= probability >= 1.0 - THRESHOLDS.doubt
            && !word.is_quoted
            && is_bound(sentence, &follows, noun, at);
        if (is_likely(probability) || is_predicate) && !word.is_quoted {
            is_certain &= title.is_none_or(|title| title.is_settled);
            has_changed = true;
            plan = with_form(plan, sentence, at, form, titles.0.contains_key(word.base()));
        }
    }
    // "Una donna avvocato" and "l'arbitro donna" say it twice once the title is feminine.
    let mut beside = [noun.wrapping_sub(1), noun + 1].into_iter();
    if let Some(woman) = beside.find(|&at| sentence.is(at, List::Woman)) {
        (plan, is_certain) = (plan.delete(woman..woman + 1), false);
    }
    plan.is_certain = is_certain;
    Some(plan)
}

fn with_form(plan: Plan, sentence: &Parse, at: usize, form: String, is_newsrooms: bool) -> Plan {
    // "Dott." becomes "dott.ssa", which has its stop inside.
    let takes_stop = form.contains('.') && sentence.is_any(at + 1, &["."]);
    let plan = if takes_stop { plan.delete(at + 1..at + 2) } else { plan };
    match form.split_once(' ') {
        _ if is_newsrooms => plan.replace(at..at + 1, vec![Piece::Chosen(at, form)]),
        Some((first, rest)) => plan.replace(
            at..at + 1,
            [vec![Piece::Form(at, first.to_owned())], Piece::grammar(rest)].concat(),
        ),
        None => plan.inflect(at, form),
    }
}
