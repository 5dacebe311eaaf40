//! Types a plan out. Spaces, capitals, commas and elision are decided here and nowhere else.

use std::ops::Range;

use super::{Draft, Piece, Plan, Spelling};
use crate::common::Edit;
use crate::lexicon::List;
use crate::model::{Pos, Role};
use crate::syntax::Parse;
use crate::text::{Style, capitalised, in_case_of, unplaced};

const OPENING_MARKS: [&str; 4] = ["(", "«", "“", "⟦"];
const CLOSING_MARKS: [&str; 12] = ["'", ",", ".", ";", ":", "!", "?", ")", "»", "”", "⟧", "'s"];

/// A word of the new sentence.
struct Token {
    /// In normal form.
    text: String,
    origin: Option<usize>,
    /// Whether it stands where its origin stood, so that the markup around it stays.
    is_in_place: bool,
    is_inflected: bool,
}

pub fn realise(sentence: &Parse, plan: &Plan, spelling: &dyn Spelling, style: Style) -> Draft {
    let mut tokens = lay_out(sentence, plan);
    drop_stray_commas(&mut tokens, sentence.len());
    elide(sentence, &mut tokens, spelling);
    Draft {
        edits: Typist { sentence, style }.edits(&tokens),
        origins: tokens.iter().map(|token| token.origin).collect(),
        words: unplaced(tokens.into_iter().map(|token| token.text), sentence.words[0].language),
        purpose: plan.purpose,
        victims: sentence
            .indices()
            .filter(|&at| sentence.tokens[at].role == Role::Victim)
            .collect(),
    }
}

/// The new words in order. A capital that marks a beginning stays with the place, not with the word.
fn lay_out(sentence: &Parse, plan: &Plan) -> Vec<Token> {
    let is_beginning = |at: usize| {
        let is_proper = sentence.is_name(at) || sentence.is_pos(at, &[Pos::Propn]);
        let follows_colon = sentence.before(at).is_some_and(|word| word.is_any(&[":", ";", "("]));
        sentence.words.get(at).is_some_and(|word| word.is_capitalised())
            && sentence.opens_clause(at)
            && !(is_proper && follows_colon)
    };
    let uncapitalised = |at: usize, text: &str| {
        let is_common = !sentence.is_name(at) && !sentence.is_pos(at, &[Pos::Propn])
            || sentence.words[at].noun().is_some() && !sentence.is(at, List::Abbreviation);
        let has_one_capital = !text.chars().skip(1).any(char::is_uppercase);
        match is_beginning(at) && is_common && has_one_capital {
            true => text.to_lowercase(),
            false => text.to_owned(),
        }
    };
    let kept = |at: usize| Token {
        text: uncapitalised(at, &sentence.words[at].text),
        origin: Some(at),
        is_in_place: true,
        is_inflected: false,
    };
    let mut tokens = Vec::new();
    let mut beginnings = Vec::new();
    let mut steps = plan.steps.iter().peekable();
    let mut at = 0;
    while at < sentence.len() || steps.peek().is_some() {
        let step = steps.next_if(|(words, _)| words.start == at);
        let has_insertion = plan.steps.iter().any(|(words, _)| *words == (at..at));
        if is_beginning(at) && (!has_insertion || step.is_some_and(|(words, _)| words.is_empty())) {
            beginnings.push(tokens.len());
        }
        let Some((words, pieces)) = step else {
            tokens.push(kept(at));
            at += 1;
            continue;
        };
        for piece in pieces {
            let text = match piece {
                Piece::Moved(old) => kept(*old).text,
                Piece::Form(old, form) | Piece::Chosen(old, form) => {
                    uncapitalised(*old, &in_case_of(&sentence.words[*old].text, form))
                }
                Piece::Grammar(text) | Piece::Given(text) => text.clone(),
            };
            let is_in_place = pieces.len() == 1 && words.len() == 1 && piece.origin() == Some(at);
            let is_inflected = matches!(piece, Piece::Form(..));
            tokens.push(Token { text, origin: piece.origin(), is_in_place, is_inflected });
        }
        at = words.end;
    }
    for beginning in beginnings {
        if let Some(token) = tokens.iter_mut().skip(beginning).find(|token| token.text != ",") {
            token.text = capitalised(&token.text);
        }
    }
    tokens
}

fn were_neighbours(left: &Token, right: &Token) -> bool {
    left.origin.is_some_and(|at| right.origin == Some(at + 1))
}

/// Only those that the plan has stranded: an overlong sentence may be cut at a comma.
fn drop_stray_commas(tokens: &mut Vec<Token>, old_length: usize) {
    for at in (0..tokens.len()).rev() {
        let comma = &tokens[at];
        let ends = tokens.get(at + 1).map_or(comma.origin != Some(old_length - 1), |next| {
            CLOSING_MARKS.contains(&&*next.text) && !were_neighbours(comma, next)
        });
        let begins = at.checked_sub(1).map(|before| &tokens[before]).map_or(
            comma.origin != Some(0),
            |before| {
                [":", ";", "(", "-", "–", "—"].contains(&&*before.text)
                    && !were_neighbours(before, comma)
            },
        );
        if comma.text == "," && (ends || begins) {
            tokens.remove(at);
        }
    }
}

/// Only at the seams: elsewhere the writer's own choice stands.
fn elide(sentence: &Parse, tokens: &mut [Token], spelling: &dyn Spelling) {
    for at in 1..tokens.len() {
        let [left, right] = &mut tokens[at - 1..=at] else { continue };
        // A pronoun that was whole before its verb stays so: "lo accusano", "la accusano".
        let is_pronoun = left.origin.is_some_and(|at| {
            sentence.is_pos(at, &[Pos::Pron]) && !sentence.is(at + 1, List::Have)
        });
        let is_seam = !were_neighbours(left, right) || left.is_inflected && !is_pronoun;
        let form = spelling.before(&left.text.to_lowercase(), &right.text.to_lowercase());
        if let Some(form) = form.filter(|_| is_seam) {
            left.text = in_case_of(&left.text, form);
        }
    }
}

struct Typist<'a> {
    sentence: &'a Parse<'a>,
    style: Style,
}

impl Typist<'_> {
    /// One edit for each word that changes in its place, and one for each stretch between words that stay.
    fn edits(&self, tokens: &[Token]) -> Vec<Edit> {
        let whole = self.sentence.bytes(self.sentence.indices());
        let mut edits = Vec::new();
        let (mut copied, mut pending) = (whole.start, String::new());
        for (at, token) in tokens.iter().enumerate() {
            if at > 0 {
                pending.push_str(self.gap(&tokens[at - 1], token));
            }
            match token.origin.filter(|_| token.is_in_place) {
                None => pending.push_str(&self.typed(token)),
                Some(old) => {
                    let range = self.sentence.words[old].range.clone();
                    self.push(&mut edits, copied..range.start, &std::mem::take(&mut pending));
                    copied = range.end;
                    self.push(&mut edits, range, &self.typed(token));
                }
            }
        }
        self.push(&mut edits, copied..whole.end, &pending);
        edits
    }

    /// Leaves the spaces that old and new share at either end, and joins an edit to one that it touches.
    fn push(&self, edits: &mut Vec<Edit>, range: Range<usize>, text: &str) {
        let (mut old, mut new, mut start) =
            (&self.sentence.prose[range.clone()], text, range.start);
        if old == new {
            return;
        }
        if let (Some(old_rest), Some(new_rest)) = (old.strip_suffix(' '), new.strip_suffix(' ')) {
            (old, new) = (old_rest, new_rest);
        }
        if let (Some(old_rest), Some(new_rest)) = (old.strip_prefix(' '), new.strip_prefix(' ')) {
            (old, new, start) = (old_rest, new_rest, start + 1);
        }
        match edits.last_mut().filter(|last| last.range.end == start) {
            Some(last) => {
                last.range.end = start + old.len();
                last.text.push_str(new);
            }
            None => edits.push(Edit { range: start..start + old.len(), text: new.to_owned() }),
        }
    }

    fn typed(&self, token: &Token) -> String {
        let old = token.origin.map(|at| &self.sentence.words[at]);
        let as_typed = old.map_or("", |old| &self.sentence.prose[old.range.clone()]);
        if old.is_some_and(|old| *old.text == *token.text) {
            return as_typed.to_owned();
        }
        let hyphen = as_typed.matches(crate::text::is_hyphen).next().unwrap_or("-");
        let text = self.style.apply(&token.text).replace('-', hyphen);
        if self.sentence.words[0].is_shouted { text.to_uppercase() } else { text }
    }

    fn gap(&self, left: &Token, right: &Token) -> &str {
        let is_elided = left.text.len() > 1 && left.text.ends_with('\'');
        if let Some(at) = left.origin.filter(|_| were_neighbours(left, right)) {
            let [before, after] = [at, at + 1].map(|at| &self.sentence.words[at]);
            if before.is_elided() == is_elided {
                return &self.sentence.prose[before.range.end..after.range.start];
            }
        }
        let hugs = is_elided
            || OPENING_MARKS.contains(&&*left.text)
            || CLOSING_MARKS.contains(&&*right.text);
        if hugs { "" } else { " " }
    }
}
