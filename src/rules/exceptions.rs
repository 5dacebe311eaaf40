//! What is never a finding, and what a quotation does to one, whatever the rule.

use super::{Candidate, Context, Position, is_allowed};
use crate::common::{Note, Rule, Severity};
use crate::lexicon::List;
use crate::model::Pos;
use crate::packs::phrases::Standing;
use crate::syntax::{Parse, overlap};
use crate::text::Word;

/// A word that talks about wording, as "termine" does, stands this close to it.
const MENTION_REACH: usize = 3;

pub fn is_excepted(context: &Context, candidate: &Candidate) -> bool {
    let is_innocent_idiom = context.phrases.iter().any(|found| {
        found.phrase.standing == Standing::Never
            && found.phrase.rule == candidate.rule
            && overlap(&found.words, &candidate.words)
    });
    // "Direttore/direttrice", "#avvocatessa", "avvocatessa.it".
    let is_no_prose = context.sentence.words[candidate.words.clone()]
        .iter()
        .any(|word| word.text.len() > 1 && word.text.contains(['/', '#', '@']));
    is_innocent_idiom
        || is_no_prose && !candidate.rule.is_about_violence()
        || is_allowed(context.sentence.words, &candidate.words, context.settings)
        || is_mentioned(&context.sentence, candidate)
}

/// Whether the wording is talked about rather than used.
fn is_mentioned(sentence: &Parse, candidate: &Candidate) -> bool {
    let flagged = &candidate.words;
    let is_quoted = |at: usize| sentence.words.get(at).is_some_and(|word| word.is_quoted);
    let quoted_before = (0..flagged.start).rev().take_while(|&at| is_quoted(at)).count();
    let is_quoted_alone = is_quoted(flagged.start) && quoted_before <= 1 && !is_quoted(flagged.end);
    // "Le parole della Neri" are hers, and in "prende la parola il sindaco" somebody speaks.
    let is_own_phrase = sentence.is(flagged.start, List::Preposition)
        || sentence.is_pos(flagged.start.wrapping_sub(1), &[Pos::Noun])
            && (sentence.is(flagged.start, List::Article) || sentence.is_name(flagged.start));
    let reach = if is_quoted_alone { MENTION_REACH } else { 1 };
    let is_named_as_wording =
        sentence.has(flagged.start.saturating_sub(reach)..flagged.start, List::Mention);
    let is_ironic = candidate.rule.is_about_violence() || candidate.rule == Rule::SexistTrope;
    is_named_as_wording && !is_own_phrase || is_quoted_alone && !is_ironic
}

/// A quotation may not be altered. One that the desk chose for a headline is still its own framing.
pub fn respect_quotation(words: &[Word], position: &Position, candidate: &mut Candidate) {
    let first = words[candidate.words.clone()].iter().find(|word| !word.is_punctuation());
    let is_quoted = position.is_speech || first.is_some_and(|word| word.is_quoted);
    if is_quoted && candidate.rule != Rule::Helpline {
        candidate.plans.clear();
        candidate.note = Some(Note::Quoted);
        if !(position.is_headline && candidate.rule.is_about_violence()) {
            candidate.ceiling = Severity::Hint;
        }
    }
    let follows_speaker = words[..candidate.words.start].iter().any(|word| word.is_any(&[":"]));
    candidate.is_proven &= !(position.may_be_speech || follows_speaker || words[0].is_shouted);
}
