//! `article-surname`: "la Neri", where a man would be plain "Neri".

use super::{About, Candidate, Context};
use crate::common::Rule;
use crate::judge::Sign;
use crate::lexicon::{List, THRESHOLDS, names};
use crate::model::Pos;
use crate::rewrite::Piece;
use crate::story::{Certainty, Mention};
use crate::syntax::Parse;

pub fn propose(context: &Context) -> Vec<Candidate> {
    context.mentions.iter().filter_map(|mention| candidate(context, mention)).collect()
}

fn candidate(context: &Context, mention: &Mention) -> Option<Candidate> {
    let (sentence, name) = (&context.sentence, mention.words.clone());
    let article = name.start.checked_sub(1).filter(|&at| sentence.is(at, List::FeminineArticle))?;
    // In mid-sentence, "Nella Neri" is a first name and a surname.
    let is_first_name = sentence.words[article].is_capitalised() && !sentence.opens_clause(article);
    let candidate = context.tagged(Rule::ArticleSurname, article..name.end);
    let about = context.about(mention);
    let is_tagged = candidate.evidence.get(Sign::Tagger) >= THRESHOLDS.candidate;
    // "La Guerra Fredda", "la Neri srl".
    let goes_on = sentence.words.get(name.end).is_some_and(|next| {
        next.is(List::Company)
            || next.is_capitalised() && !next.is_shouted && !sentence.is_name(name.end)
    });
    if is_first_name
        || goes_on
        || sentence.follows(article, List::Eponym)
        || needs_its_article(sentence, mention)
        || about.is_none() && !is_tagged
    {
        return None;
    }
    let certainty = about.as_ref().map(|about| about.woman.certainty);
    let is_thing = names::is_thing(&mention.surname) && !mention.is_full_name()
        || sentence.is(name.start, List::NamedThing);
    // A law, a school or a firm may go by her surname.
    let may_be_eponym =
        context.is_near(List::Eponym) || about.is_none() && context.is_near(List::Workplace);
    let has_namesake = about.as_ref().is_some_and(|about| about.woman.has_namesake);
    let in_full = about
        .as_ref()
        .filter(|_| stutters(context, article) && !has_namesake)
        .and_then(|about| first_name(context, mention, about));
    let mut bare = context
        .pack()
        .without_article(sentence, article)
        .filter(|_| !would_join_names(sentence, article));
    if let Some(plan) = &mut bare {
        plan.is_certain = !stutters(context, article);
    }
    let is_proven = certainty == Some(Certainty::FullName)
        && candidate.evidence.get(Sign::Tagger) >= THRESHOLDS.safe
        && name.clone().all(|at| sentence.tokens[at].person >= THRESHOLDS.safe)
        && !(has_namesake || is_thing || may_be_eponym || is_qualified(sentence, name.end))
        && !sentence.says(List::Namesake);
    let plans = bare
        .clone()
        .zip(in_full)
        .map(|(plan, given)| plan.insert(name.start, given))
        .into_iter()
        .chain(bare);
    let mut candidate = candidate
        .with(Sign::Person, name.clone().map(|at| sentence.tokens[at].person).fold(0.0, f32::max))
        .with(Sign::Named, certainty.is_some_and(|certainty| certainty != Certainty::Fame))
        .with(Sign::FullName, certainty == Some(Certainty::FullName) && !mention.is_full_name())
        .with(Sign::Famous, names::public_woman(&mention.surname).is_some())
        .with(Sign::Thing, is_thing)
        .with(Sign::Ambiguous, may_be_eponym)
        .with(Sign::OneWord, mention.is_first_name_alone() && about.is_none())
        .with(
            Sign::Qualified,
            sentence.words[article].is_elided() || name.len() > 1 && about.is_none(),
        );
    // The encoder sees one sentence, and takes for a firm's a surname that only the story shows to be hers.
    if !is_tagged && !is_thing && candidate.evidence.has(Sign::FullName) {
        candidate.evidence.withdraw(Sign::Tagger);
        candidate.evidence.withdraw(Sign::Person);
    }
    Some(Candidate { about, is_proven, ..candidate.with_plans(plans) })
}

/// A name used as a noun: "la Neri di una volta", "fare la Neri", "una rimonta alla Neri".
fn needs_its_article(sentence: &Parse, mention: &Mention) -> bool {
    let (article, after) = (mention.words.start - 1, mention.words.end);
    let head = sentence.head_of(mention.words.clone());
    let is_bare = !sentence.is(article, List::Preposition);
    let has_complement =
        is_bare && sentence.is(after, List::Genitive) && !sentence.is_verb(after + 1);
    let is_played = is_bare && sentence.follows(article, List::Impersonate);
    let is_her_style = sentence.is(article, List::InTheStyleOf)
        && article >= 2
        && sentence.is_pos(article - 1, &[Pos::Noun])
        && sentence.is(article - 2, List::IndefiniteArticle)
        && sentence.head(head) == article - 1;
    has_complement || is_played || is_her_style || sentence.is(after, List::Comparative)
}

/// "La Neri ministra" and "la Neri che vince" may need their article, and "la Neri e la Riva" lose theirs together.
fn is_qualified(sentence: &Parse, after: usize) -> bool {
    sentence.is_pos(after, &[Pos::Adj, Pos::Noun, Pos::Propn])
        || sentence.is_pos(after, &[Pos::Verb]) && !sentence.is_finite(after)
        || sentence.is_in(after, &[List::Relative, List::Genitive, List::And])
        || sentence.is_comma(after) && sentence.is(after + 1, List::FeminineArticle)
}

/// Without its article, "secondo Paolo la Neri" and "al sindaco la Neri" would each name one person.
fn would_join_names(sentence: &Parse, article: usize) -> bool {
    !sentence.is(article, List::Preposition)
        && sentence.before(article).is_some_and(|word| {
            sentence.is_name(article - 1)
                || sentence.is_pos(article - 1, &[Pos::Noun]) && word.noun().is_some()
        })
}

/// "Della Di Stasio" would become "di Di Stasio".
fn stutters(context: &Context, article: usize) -> bool {
    let [article, name] = [article, article + 1].map(|at| &context.sentence.words[at]);
    name.is(List::SurnameParticle)
        && article.is(List::Preposition)
        && context.pack().forms(&name.lower).contains(&article.lower.to_string())
}

/// Her first name, where the story gives it and a fix may insert a name.
fn first_name(context: &Context, mention: &Mention, about: &About) -> Option<Vec<Piece>> {
    let name = &context.story.words(about.woman.evidence.as_ref()?)[0];
    (names::first_name(&name.lower).is_some()
        && !mention.is_full_name()
        && !context.violence.protects_names())
    .then(|| Piece::given(&name.text))
}
