//! Deletes a phrase where the sentence stays whole without it.

use std::ops::Range;

use super::Sentence;
use super::inflection::begins_with_vowel;
use crate::common::{Edit, Language};
use crate::lexicon::lists::List;
use crate::lexicon::nouns;
use crate::model::Pos;

/// Deletes the adjectives before a noun, and fits the article to the noun.
pub fn without_adjectives(
    sentence: &Sentence,
    words: Range<usize>,
    language: Language,
) -> Option<Vec<Edit>> {
    let tokens = sentence.tokens;
    let is_adjectival = |at: usize| matches!(tokens[at].pos, Pos::Adj | Pos::Cconj);
    let noun = sentence
        .words
        .get(words.end)
        .filter(|next| tokens[words.end].pos == Pos::Noun || nouns::title(&next.lower).is_some())?;
    let article =
        words.start.checked_sub(1).filter(|&at| matches!(tokens[at].pos, Pos::Det | Pos::Adp))?;
    if words.len() > 1 && (!words.clone().all(is_adjectival) || tokens[words.start].pos != Pos::Adj)
    {
        return None;
    }
    let (typed, vowel) = (&*sentence.words[article].lower, begins_with_vowel(&noun.lower));
    let fitted = match language {
        Language::English if matches!(typed, "a" | "an") => {
            if vowel {
                "an"
            } else {
                "a"
            }
        }
        Language::English => typed,
        Language::Italian => nouns::feminine_article(typed, vowel).unwrap_or(typed),
    };
    Some(vec![match fitted == typed && !typed.ends_with('\'') {
        true => sentence.delete(words),
        false => sentence.replace(article..words.end, fitted),
    }])
}

/// Deletes the adjunct that `words` lie in: "in un raptus di gelosia", "accecato dall'ira,".
pub fn without_adjunct(sentence: &Sentence, words: Range<usize>) -> Option<Vec<Edit>> {
    let opens_cause = |at: usize| sentence.words[at].is(List::CauseOpening);
    let is_link = |at: usize| {
        opens_cause(at)
            || sentence.has_at(
                at,
                &["a", "ad", "da", "di", "un", "uno", "una", "dalla", "dall'", "alla", "all'"],
            )
    };
    let before = (0..words.start).rev().take_while(|&at| is_link(at));
    let start = before.chain([words.start]).filter(|&at| opens_cause(at)).min()?;
    let (adjunct, next) = (start..words.end, words.end);
    let is_finite = |at: usize| {
        at < sentence.words.len()
            && (sentence.is_finite(at) || sentence.has_at(at, &["l'", "la", "le", "si"]))
    };
    let is_complete =
        sentence.words.get(next).is_none_or(|word| word.is_any(&[",", ".", ":", ";"]))
            || is_finite(next + usize::from(sentence.has_at(next, &["e"])));
    // With a hedge, the phrase is part of what is hedged.
    let is_hedged = sentence.has(start.saturating_sub(2)..next, List::Hedge);
    let is_needed = sentence.before(start).is_some_and(|word| {
        word.is(List::Essere) || word.is_any(&["e", "o", "agito", "agisce", "agì"])
    });
    let rest_has_verb = sentence.indices().any(|at| !adjunct.contains(&at) && sentence.is_verb(at));
    let is_bare = !adjunct
        .clone()
        .any(|at| sentence.is_finite(at) && !opens_cause(at) || sentence.is_name(at));
    (is_complete && is_bare && rest_has_verb && !is_hedged && !is_needed)
        .then(|| without(sentence, adjunct))
}

/// Deletes the stretch between commas that `words` lie in, if all of it can go.
pub fn without_aside(
    sentence: &Sentence,
    words: Range<usize>,
    is_dispensable: impl Fn(usize) -> bool,
) -> Option<Vec<Edit>> {
    let is_comma = |at: &usize| sentence.has_at(*at, &[","]);
    let clause = sentence.clause_before(words.start);
    let aside = clause.clone().rfind(is_comma).map_or(clause.start, |comma| comma + 1)
        ..(words.end..sentence.words.len()).find(is_comma)?;
    let is_removable = |at: usize| {
        !sentence.is_finite(at)
            && !sentence.is_name(at)
            && (sentence.words[at].is_function_word() || is_dispensable(at))
    };
    let rest_has_verb = (aside.end..sentence.words.len()).any(|at| sentence.is_finite(at));
    (aside.clone().all(is_removable) && rest_has_verb).then(|| without(sentence, aside))
}

/// Deletes words with the commas that set them off, and passes their capital on.
fn without(sentence: &Sentence, mut adjunct: Range<usize>) -> Vec<Edit> {
    let (comma_before, comma_after) = (
        adjunct.start > 0 && sentence.has_at(adjunct.start - 1, &[","]),
        sentence.has_at(adjunct.end, &[","]),
    );
    let opens = sentence.opens_clause(adjunct.start);
    if comma_after && (opens || comma_before) {
        adjunct.end += 1;
    }
    let ends = sentence.words.get(adjunct.end).is_none_or(|next| next.is_punctuation());
    if comma_before
        && (ends
            || comma_after
                && sentence.words.get(adjunct.end).is_some_and(|_| sentence.is_verb(adjunct.end)))
    {
        let range = sentence.bytes(adjunct.start - 1..adjunct.end);
        return vec![Edit { range, text: String::new() }];
    }
    let capital = (opens && sentence.words[adjunct.start].is_capitalised() && !ends)
        .then(|| sentence.recase(adjunct.end, true));
    [sentence.delete(adjunct)].into_iter().chain(capital.flatten()).collect()
}
