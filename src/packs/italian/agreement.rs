//! Makes a person feminine: the words that follow her take their forms from the lexicons.

use super::followers::followers;
use super::inflection;
use super::ties::Ties;
use crate::lexicon::{List, NounForm, THRESHOLDS};
use crate::model::Pos;
use crate::packs::Titles;
use crate::rewrite::{Piece, Plan, Purpose};
use crate::syntax::Parse;

fn feminine_form(sentence: &Parse, at: usize) -> Option<String> {
    let is_regular = sentence.is_participle(at) || sentence.is_pos(at, &[Pos::Adj]);
    inflection::feminine(&sentence.words[at].lower, is_regular).filter(|_| !sentence.is_name(at))
}

pub fn disagreeing(sentence: &Parse, noun: usize) -> Vec<(usize, f32)> {
    let mut left = Vec::from_iter(followers(sentence, noun).into_iter().enumerate());
    left.retain(|&(at, probability)| {
        at != noun && probability > THRESHOLDS.doubt && feminine_form(sentence, at).is_some()
    });
    left
}

pub fn feminine(sentence: &Parse, titles: Titles, noun: usize) -> Option<Plan> {
    titles.get(&sentence.words[noun])?;
    let mut plan = Plan::new(Purpose::Feminine { noun });
    let (mut is_certain, mut has_changed) = (true, false);
    let ties = Ties::new(sentence, noun);
    for (at, word) in sentence.words.iter().enumerate() {
        // "Dott. ssa" is feminine as it is.
        if (sentence.is_name(at) || sentence.is(at + 2, List::DottedEnding)) && at != noun {
            continue;
        }
        if !ties.follows(at) || word.is_quoted {
            // What stands between her article and her title agrees, whatever it was taken for.
            let is_enclosed = at < noun && has_changed && sentence.phrase(noun).contains(&at);
            is_certain &=
                !(is_enclosed || ties.may_be_hers(at)) || feminine_form(sentence, at).is_none();
            continue;
        }
        let title = titles.get(word).filter(|title| title.form == NounForm::Masculine);
        let prefix = &word.lower[..word.lower.len() - word.base().len()];
        let form = title.map(|title| format!("{prefix}{}", title.feminine));
        let Some(form) = form.or_else(|| feminine_form(sentence, at)) else {
            let is_fixed =
                word.is_in(&[List::Preposition, List::Prefix]) || titles.get(word).is_some();
            is_certain &=
                is_fixed || !word.lower.ends_with('o') || sentence.is_pos(at, &[Pos::Adp]);
            continue;
        };
        is_certain &= ties.is_certain(at) && title.is_none_or(|title| title.is_settled);
        has_changed = true;
        plan = with_form(plan, sentence, at, form, titles.0.contains_key(word.base()));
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
