//! Makes a person feminine: the encoder says which words follow her, and the lexicons give their forms.

use std::ops::Range;

use super::inflection::{self, Article};
use crate::common::Language::Italian;
use crate::lexicon::{List, Lists, NounForm, Nouns, THRESHOLDS};
use crate::model::{Pos, Reading, Relation, VerbForm, is_likely};
use crate::packs::Titles;
use crate::rewrite::{Piece, Plan, Purpose};
use crate::syntax::Parse;

/// Whether a word is the article of the noun at `noun`, or stands between the two, or is its adjective straight after.
fn is_in_phrase(words: &[&str], reading: &Reading, noun: usize, at: usize) -> bool {
    let tokens = &reading.tokens;
    let is_article = |at: usize| Article::of(&words[at].to_lowercase()).is_some();
    let is_modifier = |at: usize| {
        let modifies = matches!(tokens[at].pos, Pos::Det | Pos::Adj)
            || matches!(tokens[at].relation, Relation::Determiner | Relation::Adjective);
        modifies && tokens[at].head >= noun && !is_article(at) && tokens[at].pos != Pos::Adp
    };
    let describes = tokens[at].pos == Pos::Adj
        && tokens[at].relation == Relation::Adjective
        && tokens[at].head == noun;
    at < noun && (is_article(at) || is_modifier(at)) && (at + 1..noun).all(is_modifier)
        || at == noun + 1 && describes
}

/// How likely a word is to follow the noun. The tree settles what cannot differ from a neighbour.
fn follows(words: &[&str], reading: &Reading, noun: usize, at: usize) -> f32 {
    let tokens = &reading.tokens;
    if at == noun || is_in_phrase(words, reading, noun, at) {
        return 1.0;
    }
    // "Secondo il pm".
    let is_article = Article::of(&words[at].to_lowercase()).is_some();
    let is_preposition = Lists::of(&words[at].to_lowercase(), Italian).contains(List::Preposition);
    if is_preposition
        && !is_article
        && (tokens[at].pos != Pos::Adj
            || words.get(at + 1).is_some_and(|next| Article::of(&next.to_lowercase()).is_some()))
    {
        return 0.0;
    }
    // Another noun settles its own phrase, whether it is for her or not: "del difensore, l'avvocato Marta Neri".
    let is_noun = |at: usize| Nouns::of(Italian).get(&words[at].to_lowercase()).is_some();
    let mut nouns =
        (0..words.len()).filter(|&other| other != at && is_in_phrase(words, reading, other, at));
    if let Some(other) = nouns.rfind(|&other| {
        is_noun(other) && is_likely(reading.agrees(noun, other))
            || other > at && tokens[other].pos == Pos::Noun
    }) {
        return reading.agrees(noun, other);
    }
    let own = match [at.wrapping_sub(1), at].into_iter().find(|&first| is_pair(reading, first)) {
        Some(first) => reading.agrees(noun, first).midpoint(reading.agrees(noun, first + 1)),
        None => reading.agrees(noun, at),
    };
    // "Depositato venerdì e dichiarato ammissibile" are said of one thing.
    let head = tokens[at].head;
    let has_auxiliary =
        tokens.iter().any(|token| token.head == at && token.relation == Relation::Auxiliary);
    let has_active_head =
        tokens.iter().any(|token| token.head == head && token.relation == Relation::Object);
    let is_paired = tokens[at].relation == Relation::Conjunct
        && !has_auxiliary
        && !has_active_head
        && [at, head].iter().all(|&at| tokens[at].form == VerbForm::Part);
    if is_paired { own.min(reading.agrees(noun, head)) } else { own }
}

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
fn is_tied(sentence: &Parse, words: &[&str], noun: usize, at: usize) -> bool {
    let name = sentence.tokens[noun].referent;
    let is_hers = |word: usize| {
        let is_in_name = name.value <= word && (name.value..=word).all(|at| sentence.is_name(at));
        is_in_name
            || !sentence.is_pos(word, &[Pos::Pron])
                && is_likely(follows(words, sentence.reading, noun, word))
    };
    let is_active = sentence.children(at).any(|child| sentence.is(child, List::Have));
    !is_active && described(sentence, at).is_some_and(is_hers)
}

/// Whether grammar leaves a word no choice. What is set off, as "fatto insolito" is, could be said of something else.
fn is_bound(sentence: &Parse, words: &[&str], noun: usize, at: usize) -> bool {
    let is_predicate = at > noun
        && !sentence.is_pos(at, &[Pos::Det, Pos::Noun])
        && !sentence.is_comma(at - 1)
        && sentence.ancestors(at).take(2).any(|up| sentence.heads_finite_clause(up));
    let is_inside = (at.min(noun)..at.max(noun))
        .all(|at| is_likely(follows(words, sentence.reading, noun, at)));
    is_inside || is_predicate && is_tied(sentence, words, noun, at)
}

/// The words around the noun, as far as somebody else or a mark that ends a clause. Beyond, the encoder errs too often.
fn own_stretch(sentence: &Parse, words: &[&str], noun: usize) -> Range<usize> {
    let name = sentence.tokens[noun].referent.value;
    let is_break = |&at: &usize| {
        let is_other_name =
            sentence.is_name(at) && !(name <= at && (name..at).all(|at| sentence.is_name(at)));
        let is_other_noun = sentence.is_pos(at, &[Pos::Noun])
            && sentence.words[at].noun().is_some_and(|other| other.form == NounForm::Masculine)
            && !is_likely(follows(words, sentence.reading, noun, at));
        is_other_name || is_other_noun || sentence.is_any(at, &[":", ";", "–", "—", "-"])
    };
    let start = (0..noun).rfind(is_break).map_or(0, |at| at + 1);
    start..(noun + 1..sentence.len()).find(is_break).unwrap_or(sentence.len())
}

/// "Stato ricevuto".
fn is_pair(reading: &Reading, first: usize) -> bool {
    matches!(reading.tokens.get(first..).and_then(<[_]>::first_chunk), Some([auxiliary, verb])
        if auxiliary.relation == Relation::Auxiliary && auxiliary.head == first + 1
            && auxiliary.form == VerbForm::Part && verb.form == VerbForm::Part)
}

fn feminine_form(word: &str, reading: &Reading, at: usize) -> Option<String> {
    let token = &reading.tokens[at];
    let is_participle = token.form == VerbForm::Part || token.pos == Pos::Adj;
    inflection::feminine(&word.to_lowercase(), is_participle).filter(|_| !is_likely(token.person))
}

pub fn disagreeing(words: &[&str], reading: &Reading, noun: usize) -> Vec<(usize, f32)> {
    let likely =
        (0..words.len()).filter(|&at| at != noun).map(|at| (at, follows(words, reading, noun, at)));
    let noticed = likely.filter(|&(_, probability)| probability > THRESHOLDS.doubt);
    noticed.filter(|&(at, _)| feminine_form(words[at], reading, at).is_some()).collect()
}

pub fn feminine(sentence: &Parse, titles: Titles, noun: usize) -> Option<Plan> {
    titles.get(&sentence.words[noun])?;
    let mut plan = Plan::new(Purpose::Feminine { noun });
    let (mut is_certain, mut has_changed) = (true, false);
    let words = &sentence.normal_form();
    let own = own_stretch(sentence, words, noun);
    for (at, word) in sentence.words.iter().enumerate() {
        let probability = follows(words, sentence.reading, noun, at);
        // "Dott. ssa" is feminine as it is.
        if (sentence.is_name(at) || sentence.is(at + 2, List::DottedEnding)) && at != noun {
            continue;
        }
        let is_said_of_her = || {
            described(sentence, at).is_some_and(|of| own.contains(&of))
                && is_tied(sentence, words, noun, at)
        };
        if probability > THRESHOLDS.doubt && !own.contains(&at) && !is_said_of_her() {
            is_certain = false;
            continue;
        }
        if probability <= THRESHOLDS.doubt {
            // What stands between her article and her title agrees, whatever it was taken for.
            let is_enclosed = at < noun && has_changed && sentence.phrase(noun).contains(&at);
            let may_agree = is_enclosed
                || sentence.is_pos(at, &[Pos::Adj, Pos::Verb, Pos::Aux])
                    && is_tied(sentence, words, noun, at);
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
            && is_bound(sentence, words, noun, at);
        if is_likely(probability) && !word.is_quoted {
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
