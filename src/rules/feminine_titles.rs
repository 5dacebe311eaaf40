//! `masculine-title` and `essa-suffix`: a woman's title in a form that is not the plain feminine.

use std::ops::Range;

use super::title_holder::named;
use super::{About, Alert, Context, Rule};
use crate::finding::{Safety, Severity};
use crate::grammar::Titles;
use crate::grammar::agreement::{feminine, phrase_start};
use crate::language::Language;
use crate::lexicon::lists::List;
use crate::lexicon::{names, nouns};
use crate::model::{GrammaticalGender, Number, Pos, Relation, VerbForm};
use crate::story::{Certainty, Mention};
use crate::text::Word;

/// How sure the encoder must be of the link, and of a woman, for a fix that nobody reads.
const LINK_FOR_SAFE_FIX: f32 = 0.9;
/// What the tagger must give a title that no known woman's name goes with.
const UNNAMED: f32 = 0.4;
/// A title and its name are seldom further apart.
const REACH: usize = 16;

/// Whether a title near the mention could be masculine, by the lexicon alone.
pub(super) fn has_masculine_title(words: &[Word], mention: &Mention, titles: Titles) -> bool {
    let near =
        mention.words.start.saturating_sub(REACH)..words.len().min(mention.words.end + REACH);
    near.into_iter().any(|at| {
        let has_masculine_article = words[at.saturating_sub(3)..at]
            .iter()
            .any(|word| word.is(List::MasculineArticle) || word.is_any(&["nuovo", "primo"]));
        titles.get(&words[at]).is_some_and(|noun| {
            noun.is_title && (*noun.feminine != *words[at].lower || has_masculine_article)
        })
    })
}

/// Whether the words alone show a finding at `at`: "avvocatessa", "eletta sindaco", "donna medico".
pub(super) fn is_plain_from_words(words: &[Word], at: usize) -> bool {
    plain_feminine(&words[at]).is_some() || follows_feminine_word(words, at)
}

fn plain_feminine(word: &Word) -> Option<String> {
    let singular = word.lower.ends_with("essa").then(|| nouns::essa_form(&word.lower)).flatten();
    singular.map(|noun| noun.feminine.to_owned()).or_else(|| nouns::plain_plural(&word.lower))
}

fn follows_feminine_word(words: &[Word], at: usize) -> bool {
    let is_masculine =
        |noun: nouns::PersonNoun| noun.is_title && *noun.feminine != *words[at].lower;
    at > 0
        && words[at - 1].is(List::BeforeWomansTitle)
        && !words[at].is(List::Abbreviation)
        && nouns::masculine(&words[at].lower).is_some_and(is_masculine)
        && !words.get(at + 1).is_some_and(|next| next.is_dash() && words[at].touches(next))
}

pub fn detect(context: &Context) -> Vec<Alert> {
    if context.language != Language::Italian {
        return Vec::new();
    }
    let mut alerts: Vec<Alert> = Vec::new();
    for at in context.sentence.indices() {
        let Some(alert) = essa_suffix(context, at).or_else(|| masculine_title(context, at)) else {
            continue;
        };
        // "Il sostituto procuratore" is one title.
        match alerts
            .last_mut()
            .filter(|last| last.rule == alert.rule && alert.words.start <= last.words.end)
        {
            Some(last) => last.words.end = alert.words.end,
            None => alerts.push(alert),
        }
    }
    alerts
}

fn essa_suffix(context: &Context, at: usize) -> Option<Alert> {
    let sentence = &context.sentence;
    let word = &sentence.words[at];
    let plain = plain_feminine(word)?;
    let about = named(context, at).and_then(|mention| context.about(mention));
    let is_title_of_work = word.is_capitalised() && about.is_none() && !sentence.opens_clause(at);
    let is_settled = nouns::essa_form(&word.lower).is_some_and(|noun| noun.is_settled);
    let is_safe =
        is_settled && about.as_ref().is_some_and(|about| is_surely_hers(context, at, about));
    let alert = Alert::new(Rule::EssaSuffix, at..at + 1)
        .with_fixes([vec![sentence.replace(at..at + 1, &plain)]]);
    (!is_title_of_work).then_some(Alert { about, ..alert.safe_if(is_safe) })
}

fn masculine_title(context: &Context, at: usize) -> Option<Alert> {
    let sentence = &context.sentence;
    let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
    let noun = context.titles().get(word).filter(|noun| noun.is_title)?;
    let start = phrase_start(sentence, context.titles(), at);
    let is_office =
        sentence.before(start).is_some_and(|word| word.is(List::OfficePreposition)) && start == at;
    let is_verbal = (matches!(token.pos, Pos::Verb | Pos::Adv | Pos::Adj)
        && token.referent.probability < 0.5
        && context.support(Rule::MasculineTitle, at..at + 1) < UNNAMED);
    let is_clipped_feminine = word.is(List::Abbreviation)
        && (sentence.has_at(at + 2, &["ssa"])
            || sentence.before(at).is_some_and(|word| word.is(List::BeforeWomansTitle)));
    if is_office
        || is_clipped_feminine
        || is_verbal
        || token.number == Number::Plur
        || (sentence.is_name(at) && word.is_capitalised())
    {
        return None;
    }
    let mention = named(context, at);
    let about = mention.and_then(|mention| context.about(mention)).filter(|about| {
        about.woman.certainty > Certainty::Fame
            || word.is(List::PublicOffice)
            || mention
                .and_then(|mention| names::public_woman(&mention.surname))
                .is_some_and(|woman| woman.has_held(&word.lower))
    });
    // Abroad a wife takes her husband's surname, and he may never be named in full.
    let may_be_husband =
        context.story.people.has_couple && mention.is_some_and(|mention| !mention.is_full_name());
    let about = about.filter(|about| !may_be_husband || about.woman.certainty == Certainty::Fame);
    let is_named_as_other = mention.is_some_and(|mention| is_known_man(context, mention));
    let is_tagged = context.support(Rule::MasculineTitle, at..at + 1) >= UNNAMED
        && has_feminine_evidence(context, at);
    let is_by_grammar = follows_feminine_word(sentence.words, at) && !word.is_capitalised();
    if about.is_none()
        && (is_named_as_other
            || !(is_tagged || is_by_grammar || mention.is_none() && can_only_be_hers(context, at)))
    {
        return None;
    }
    let is_masculine = |at: usize| {
        sentence.words[at].is(List::MasculineArticle)
            || sentence.words[at].lower.ends_with('o')
                && !sentence.words[at].is(List::TitlePrefix)
                && !sentence.words[at].is(List::Invariable)
    };
    let is_two_gender = *noun.feminine == *word.lower;
    if is_two_gender && !(start..at).any(is_masculine) {
        return None;
    }
    let mut alert = with_fix(
        context,
        Alert::new(Rule::MasculineTitle, start..at + 1),
        at,
        about,
        noun.is_settled,
    );
    if let Some(mention) = mention {
        match context
            .story
            .people
            .listed(sentence.words, mention)
            .and_then(|person| person.title.as_ref())
        {
            Some(asked)
                if crate::text::words(asked).iter().any(|asked| asked.lower == word.lower)
                    && !asked.to_lowercase().starts_with("la ") =>
            {
                return None;
            }
            Some(_) => {}
            None if asks_for_masculine(context, mention, word) => {
                alert.ceiling = Severity::Info;
                alert.note = Some("note-asks-for-masculine".to_owned());
            }
            None => {}
        }
        if names::public_woman(&mention.surname).is_some_and(|woman| woman.asks_for.is_some()) {
            alert.safety = Safety::Suggested;
        }
    }
    Some(alert)
}

/// "Il sindaco ha detto", in a story whose only mayor is a woman.
fn can_only_be_hers(context: &Context, title: usize) -> bool {
    let sentence = &context.sentence;
    let is_definite = sentence
        .before(title)
        .is_some_and(|word| word.is_elided() || word.is(List::MasculineArticle))
        && !sentence.has_at(title - 1, &["un", "uno", "un'", "quel", "questo"]);
    // "Il ministro dell'Interno" and "il sindaco uscente" may be somebody else.
    let is_unqualified = sentence.words.get(title + 1).is_none_or(|next| {
        next.is_punctuation() || sentence.is_finite(title + 1) || next.is_any(&["si", "non"])
    });
    let holder = context.story.people.only_holder(&sentence.words[title]);
    // Beside her name, as in "Neri ha incontrato il ministro", it is another's.
    let names_woman = context.mentions.iter().any(|mention| context.about(mention).is_some());
    is_definite
        && sentence.words[title].is(List::PublicOffice)
        && is_unqualified
        && !names_woman
        && holder.is_some_and(|woman| woman.certainty == Certainty::FullName)
}

fn asks_for_masculine(context: &Context, mention: &Mention, title: &Word) -> bool {
    let first_name = &context.sentence.words[mention.words.start].text;
    names::public_woman(&mention.surname).is_some_and(|woman| {
        let is_she = !mention.is_full_name() || woman.full_name.starts_with(&**first_name);
        is_she
            && woman
                .asks_for
                .is_some_and(|asked| *asked == *title.lower || title.is_any(&["premier"]))
    })
}

fn is_known_man(context: &Context, mention: &Mention) -> bool {
    let gender = context
        .story
        .people
        .listed(context.sentence.words, mention)
        .and_then(|person| person.gender);
    let by_first_name = mention.first_name.and_then(|name| name.gender);
    gender.or(by_first_name) == Some(crate::settings::Gender::Man)
        || context.story.people.has_man(mention)
}

/// The tagger's word is checked against the grammar: a feminine word must be tied to the title.
fn has_feminine_evidence(context: &Context, title: usize) -> bool {
    let sentence = &context.sentence;
    let token = &sentence.tokens[title];
    let is_womans = |at: usize| {
        let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
        let agrees = (token.form == VerbForm::Part || token.pos == Pos::Adj)
            && word.lower.ends_with('a')
            && token.gender == GrammaticalGender::Fem;
        let is_subject = matches!(token.relation, Relation::Nsubj | Relation::Appos);
        agrees
            || (is_subject
                && (word.is(List::AboutWomen)
                    || nouns::masculine_of(&word.lower).is_some()
                    || token.woman > 0.9))
    };
    // The title is the subject or the predicate of that word, or is described by it.
    let is_predicate = matches!(token.relation, Relation::Xcomp | Relation::Appos)
        || sentence.before(title).is_some_and(|word| word.is_any(&["da", "come"]));
    let governs = (is_predicate || token.relation == Relation::Nsubj).then_some(token.head);
    let of_verb = governs.into_iter().flat_map(|verb| {
        sentence.children(verb).filter(|&at| is_predicate || sentence.is_verb(at)).chain([verb])
    });
    sentence.children(title).chain(of_verb).any(|at| at != title && is_womans(at))
}

/// Whether her unambiguous full name stands in the title's own phrase, and the encoder is sure of both.
fn is_surely_hers(context: &Context, title: usize, about: &About) -> bool {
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
    let is_clear =
        sentence.tokens[title].referent.probability.min(sentence.tokens[about.name.start].woman)
            >= LINK_FOR_SAFE_FIX;
    is_in_phrase
        && is_full_name
        && about.woman.certainty == Certainty::FullName
        && !may_be_subject
        && is_clear
}

fn with_fix(
    context: &Context,
    mut alert: Alert,
    title: usize,
    about: Option<About>,
    is_settled: bool,
) -> Alert {
    let sentence = &context.sentence;
    let name: Option<Range<usize>> = about.as_ref().map(|about| about.name.clone());
    let mut fix = feminine(sentence, context.titles(), title, name);
    // "Una donna avvocato" is "un'avvocata".
    let follows_woman = sentence.before(title).is_some_and(|word| word.is_any(&["donna"]));
    if follows_woman && let Some(noun) = context.titles().get(&sentence.words[title]) {
        let article = sentence.before(title - 1).and_then(|word| {
            nouns::feminine_article(&word.lower, crate::grammar::begins_with_vowel(noun.feminine))
        });
        let replaced = title - 1 - usize::from(article.is_some())..title + 1;
        let text = format!(
            "{}{}{}",
            article.unwrap_or_default(),
            if article.is_none_or(|article| article.ends_with('\'')) { "" } else { " " },
            noun.feminine
        );
        fix.edits.retain(|edit| edit.range.start >= sentence.words[title].range.end);
        fix.edits.insert(0, sentence.replace(replaced, &text));
        alert.words.start = title - 1;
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
            && !fix.changed.iter().any(is_unsettled)
    });
    alert.about = about.map(|about| About { title: Some(title), ..about });
    alert.with_fixes([fix.edits]).safe_if(is_safe && is_settled)
}
