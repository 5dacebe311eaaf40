//! Deletes a phrase where the sentence stays whole without it.

use std::ops::Range;

use super::Sentence;
use super::inflection::begins_with_vowel;
use crate::finding::Edit;
use crate::language::Language;
use crate::lexicon::lists::List;
use crate::lexicon::nouns;
use crate::model::{Pos, Relation};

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
    let tokens = sentence.tokens;
    let is_adjunct = |at: usize| {
        matches!(tokens[at].relation, Relation::Obl | Relation::Advcl | Relation::Acl)
            && !sentence.is_finite(at)
    };
    let inner = words.clone().find(|&at| !words.contains(&tokens[at].head))?;
    let head =
        sentence.ancestry(inner).take(3).filter(|&at| is_adjunct(at) && at < words.end).last()?;
    let inside = |at: &usize| sentence.is_under(*at, head) && !sentence.words[*at].is_punctuation();
    let adjunct = sentence.indices().find(inside)?..sentence.indices().rfind(inside)? + 1;
    let is_whole =
        adjunct.clone().all(|at| inside(&at) && !sentence.is_finite(at) && !sentence.is_name(at));
    let is_just_the_phrase = adjunct.end == words.end
        && adjunct.start <= words.start
        && words.start - adjunct.start <= 4;
    // With a hedge, the phrase is part of what is hedged.
    let is_hedged = sentence.has(adjunct.start.saturating_sub(2)..adjunct.end, List::Hedge);
    let is_joined = sentence
        .before(adjunct.start)
        .is_some_and(|word| word.is(List::Essere) || word.is_any(&["e", "o"]))
        || sentence.has_at(adjunct.end, &["o", "che"])
        || (sentence.has_at(adjunct.end, &["e"])
            && adjunct.end + 1 < tokens.len()
            && !sentence.is_finite(adjunct.end + 1));
    let rest_has_verb = sentence.indices().any(|at| !adjunct.contains(&at) && sentence.is_verb(at));
    if !is_whole || !is_just_the_phrase || is_hedged || is_joined || !rest_has_verb {
        return None;
    }
    Some(without(sentence, adjunct))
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
