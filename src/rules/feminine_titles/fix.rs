//! The feminine of a flagged title, and whether it may be applied unread.

use crate::common::Edit;
use crate::grammar::agreement::{feminine, phrase_start};
use crate::grammar::{Sentence, begins_with_vowel, has_masculine_clitic};
use crate::lexicon::lists::List;
use crate::lexicon::nouns;
use crate::rules::{About, Alert, Context};
use crate::story::Certainty;
use crate::text::Word;

/// How sure the encoder must be of the link, and of a person's name, for a fix that nobody reads.
const LINK_FOR_SAFE_FIX: f32 = 0.9;

pub fn with_fix(
    context: &Context,
    mut alert: Alert,
    title: usize,
    about: Option<About>,
    is_settled: bool,
) -> Alert {
    let sentence = &context.sentence;
    let name = about.as_ref().map(|about| about.name.clone());
    let mut fix = feminine(sentence, context.titles(), title, name);
    let follows_woman = sentence.before(title).is_some_and(|word| word.is_any(&["donna"]));
    if follows_woman && let Some(noun) = context.titles().get(&sentence.words[title]) {
        fix.edits.retain(|edit| edit.range.start >= sentence.words[title].range.end);
        fix.edits.insert(0, without_woman(sentence, title - 1, noun.feminine));
        alert.words.start = title - 1;
    }
    // "L'arbitro donna" is "l'arbitra".
    if sentence.has_at(title + 1, &["donna"]) {
        let range = sentence.words[title].range.end..sentence.words[title + 1].range.end;
        let place = fix.edits.partition_point(|edit| edit.range.start < range.start);
        fix.edits.insert(place, Edit { range, text: String::new() });
        fix.is_beyond_doubt = false;
    }
    let is_unsettled = |at: &usize| {
        context.titles().get(&sentence.words[*at]).is_some_and(|noun| !noun.is_settled)
    };
    let is_safe = about.as_ref().is_some_and(|about| {
        let start = phrase_start(sentence, context.titles(), title);
        let stays_in_phrase = fix
            .changed
            .iter()
            .all(|&at| at >= start && (at < about.name.start || sentence.is_verb(at)));
        is_surely_hers(context, title, about)
            && stays_in_phrase
            && fix.is_beyond_doubt
            && !goes_on_in_masculine(context.story.words_after(context.position))
            && !fix.changed.iter().any(is_unsettled)
    });
    alert.about = about.map(|about| About { title: Some(title), ..about });
    alert.with_fixes([fix.edits]).safe_if(is_safe && is_settled)
}

/// Whether the next sentence may still speak of her in the masculine: "Poi è ripartito", "Lo hanno accolto".
fn goes_on_in_masculine(next: &[Word]) -> bool {
    let is_masculine = |word: &Word| word.lower.ends_with('o');
    let mut before_subject = next
        .windows(2)
        .take_while(|pair| !pair[0].is(List::MasculineArticle) && !pair[0].is_elided());
    let is_pronoun = |pair: &[Word]| {
        pair[0].is_any(&["lui", "egli"])
            || has_masculine_clitic(&pair[0])
            || pair[0].is_any(&["lo", "gli", "l'"]) && pair[1].is(List::Avere)
    };
    before_subject.any(|pair| pair[0].is(List::Essere) && is_masculine(&pair[1]))
        || next.windows(2).any(is_pronoun)
}

/// "Una donna avvocato" is "un'avvocata".
fn without_woman(sentence: &Sentence, woman: usize, feminine: &str) -> Edit {
    let article = sentence
        .before(woman)
        .and_then(|word| nouns::feminine_article(&word.lower, begins_with_vowel(feminine)));
    match article {
        None => sentence.replace(woman..woman + 2, feminine),
        Some(article) => {
            let space = if article.ends_with('\'') { "" } else { " " };
            sentence.replace(woman - 1..woman + 2, &format!("{article}{space}{feminine}"))
        }
    }
}

/// Whether her unambiguous full name stands in the title's own phrase, and the encoder is sure of both.
pub fn is_surely_hers(context: &Context, title: usize, about: &About) -> bool {
    let sentence = &context.sentence;
    let is_in_phrase = title < about.name.start
        && (title + 1..about.name.start).all(|at| {
            !sentence.is_verb(at)
                && !sentence.is_name(at)
                && !sentence.has_at(at, &[",", ":", "(", "e", "ed"])
        });
    let is_full_name = context
        .mentions
        .iter()
        .any(|mention| mention.words == about.name && mention.is_full_name());
    // "Al sindaco Marta Neri ha chiesto…" may have two people.
    let start = phrase_start(sentence, context.titles(), title);
    let may_be_subject = sentence.words[start].is(List::FusedPreposition)
        && sentence.opens_clause(start)
        && about.name.end < sentence.words.len()
        && sentence.is_verb(about.name.end);
    // "Vuole essere chiamata ministro".
    let may_ask_for_it = context.story.is_near(context.position, List::Mention);
    let link = sentence.tokens[title].referent;
    let is_clear = about.name.contains(&link.value)
        && link.probability >= LINK_FOR_SAFE_FIX
        && about.name.clone().all(|at| sentence.tokens[at].person >= LINK_FOR_SAFE_FIX);
    is_in_phrase
        && is_full_name
        && about.woman.certainty == Certainty::FullName
        && !may_be_subject
        && !may_ask_for_it
        && is_clear
}
