//! The evidence that a title's holder is a woman: a name, the story, or the words around it.

use super::has_feminine_beside;
use crate::common::Gender;
use crate::judge::Sign;
use crate::lexicon::{List, PersonNoun, THRESHOLDS, names};
use crate::model::{Pos, Relation, is_likely};
use crate::rules::{About, Candidate, Context};
use crate::story::{Certainty, Mention};

/// A bare title takes up a name from no further away than this, in sentences.
const RECENT: usize = 4;

/// The name to which the encoder gives any chance of being the title's.
pub fn named<'a>(context: &Context<'a>, title: usize) -> Option<&'a Mention> {
    let link = context.sentence.tokens[title].referent;
    // The encoder's name may begin a word before or after the story's.
    let mention = context.mention_at(link.value).or_else(|| context.mention_at(link.value + 1))?;
    let last =
        (link.value..context.sentence.len()).take_while(|&at| context.sentence.is_name(at)).last();
    let mention = last.and_then(|last| context.mention_at(last)).unwrap_or(mention);
    (link.probability >= THRESHOLDS.candidate).then_some(mention)
}

/// The candidate with its evidence, and her mention. `None` where nothing points to a woman.
pub fn weigh<'a>(
    context: &Context<'a>,
    candidate: Candidate,
    at: usize,
    title: PersonNoun,
) -> Option<(Candidate, Option<&'a Mention>)> {
    let sentence = &context.sentence;
    let mention = named(context, at);
    let is_tagged = candidate.evidence.get(Sign::Tagger) >= THRESHOLDS.candidate;
    let is_beside_feminine = has_feminine_beside(sentence.words, at);
    let candidate = candidate
        .with(Sign::FeminineBeside, is_beside_feminine)
        .with(Sign::Noun, sentence.is_pos(at, &[Pos::Noun]));
    let about = mention.and_then(|mention| context.about(mention));
    let is_shown_here = about.is_some() && mention.is_some_and(Mention::is_full_name);
    let mut candidate = match (mention, about) {
        // In "il consigliere della ministra, Marta Neri" and "il perito scelto dal pm Marta Neri", the nearer title is hers.
        (Some(mention), _)
            if (at + 1..mention.words.start).any(|at| is_nearer_title(context, at)) =>
        {
            return None;
        }
        (Some(mention), Some(about)) => by_name(context, candidate, at, mention, about),
        (Some(mention), None) if is_known_man(context, mention) => return None,
        (Some(_), None) if is_likely(sentence.tokens[at].referent.probability) => candidate,
        _ => by_story(context, candidate, at, title),
    };
    // The tagger sees one sentence, so its silence says nothing of what only the story or a list can know.
    if !is_tagged && !is_shown_here {
        candidate.evidence.withdraw(Sign::Tagger);
    }
    (candidate.about.is_some() || is_tagged || is_beside_feminine).then_some((candidate, mention))
}

fn by_name(
    context: &Context,
    candidate: Candidate,
    at: usize,
    mention: &Mention,
    about: About,
) -> Candidate {
    let sentence = &context.sentence;
    let word = &sentence.words[at];
    let certainty = about.woman.certainty;
    let has_held_it = word.is(List::PublicOffice)
        || names::public_woman(&mention.surname).is_some_and(|woman| woman.has_held(&word.lower));
    let name = &sentence.tokens[sentence.head_of(mention.words.clone())];
    let is_apposed =
        sentence.is_under(mention.words.start, at) || mention.words.contains(&sentence.head(at));
    // Abroad a wife takes her husband's surname, as a daughter has her father's, and he may never be named in full.
    let people = &context.story.people;
    let may_be_kinsman = !mention.is_full_name()
        && (sentence.follows(candidate.words.start, List::Kinswoman)
            || people.has_couple && !people.has_title(&sentence.words[mention.words.clone()]));
    let is_governed =
        at < mention.words.start && sentence.follows(mention.words.start, List::Preposition);
    Candidate { about: Some(about), ..candidate }
        .with(Sign::Link, sentence.tokens[at].referent.probability)
        .with(Sign::Named, true)
        .with(Sign::FullName, certainty == Certainty::FullName)
        .with(Sign::Famous, certainty == Certainty::Fame && has_held_it)
        .with(Sign::Apposed, is_apposed)
        .with(
            Sign::Ambiguous,
            may_be_kinsman || is_governed || name.relation.is_subject() && !is_apposed,
        )
}

/// "Il giudice ha poi…", in a story whose judge is a woman.
fn by_story(context: &Context, candidate: Candidate, at: usize, title: PersonNoun) -> Candidate {
    let sentence = &context.sentence;
    let start = candidate.words.start;
    let is_definite =
        sentence.is(start, List::Article) && !sentence.is(start, List::IndefiniteArticle);
    let holder = context.story.holder(title.office, context.position.index);
    let Some(holder) =
        holder.filter(|holder| is_definite && holder.woman.certainty != Certainty::Fame)
    else {
        return candidate;
    };
    // "Il ministro dell'Interno" and "il sindaco uscente" may be somebody else.
    let is_qualified = sentence.children(at).any(|child| {
        child > at
            && matches!(
                sentence.tokens[child].relation,
                Relation::NounModifier | Relation::Adjective | Relation::Apposition
            )
    }) || (start + 1..at).any(|at| !sentence.is(at, List::TitleModifier));
    // Whoever is quoted has been named, or is about to be.
    let speaks = sentence.follows(start, List::SpeechVerb)
        || sentence.is_subject(at) && sentence.is(sentence.head(at), List::SpeechVerb);
    // Beside her name, as in "Neri ha incontrato il ministro", it is another's.
    let names_her = context.mentions.iter().any(|mention| mention.surname == holder.surname);
    let about = About { name: None, title: None, woman: holder.woman.clone() };
    Candidate { about: Some(about), ..candidate }
        .with(Sign::Holder, true)
        .with(Sign::OnlyHolder, holder.is_alone)
        .with(Sign::Introduced, holder.is_introduced)
        .with(Sign::Recent, holder.distance <= RECENT)
        .with(Sign::Reported, speaks)
        .with(Sign::Qualified, is_qualified)
        .with(Sign::Ambiguous, names_her)
}

fn is_nearer_title(context: &Context, at: usize) -> bool {
    let sentence = &context.sentence;
    let word = &sentence.words[at];
    sentence.follows(at, List::Preposition)
        && sentence.follows(at, List::Article)
        && (word.noun().is_some() && sentence.is_name(at + 1)
            || word.is_feminine_title() && sentence.is_comma(at + 1))
}

fn is_known_man(context: &Context, mention: &Mention) -> bool {
    let people = &context.story.people;
    let listed = people.listed(context.sentence.words, mention).and_then(|person| person.gender);
    listed.or(mention.first_name.and_then(|name| name.gender)) == Some(Gender::Man)
        || people.has_man(&mention.surname)
}
