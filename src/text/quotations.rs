//! Marks the words that are somebody else's.

use super::Word;
use super::words::can_open_single_quotes;
use crate::lexicon::List;

/// An aside, as in «… – ha detto il ministro – …», names its speaker within this many words.
const ASIDE_OPENING: usize = 4;

/// The quotation marks that have no partner in their block.
#[derive(Debug, Clone, Copy, Default)]
pub struct Unpaired {
    pub opens: bool,
    pub closes: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Guillemet,
    Double,
    Single,
}

/// The kind of quotation mark at `at`, and whether it opens.
fn mark(words: &[Word], at: usize, is_in_double: bool) -> Option<(Mark, bool)> {
    let word = &words[at];
    let hugs_next = words
        .get(at + 1)
        .is_some_and(|next| word.touches(next) && !next.is_any(&[",", ".", ";", ":", ")"]));
    let follows_word = at > 0 && words[at - 1].touches(word) && {
        let before = &words[at - 1];
        !before.is_elided() && !before.is_any(&["(", ":", "«"])
    };
    let opens = hugs_next && !follows_word;
    let stands_alone = !follows_word && words.get(at + 1).is_some_and(|next| !word.touches(next));
    match &*word.text {
        "«" => Some((Mark::Guillemet, true)),
        "»" => Some((Mark::Guillemet, false)),
        "“" | "„" => Some((Mark::Double, !follows_word)),
        // Between two spaces, only what came before tells which way it faces.
        "\"" if stands_alone => Some((Mark::Double, !is_in_double)),
        "”" | "\"" => Some((Mark::Double, opens)),
        "'" if opens && !can_open_single_quotes(&words[at + 1].text) => None,
        "'" => Some((Mark::Single, opens)),
        _ => None,
    }
}

/// A mark without its partner quotes as far as the last quotation like it, or else the block's edge.
pub fn mark_quotations(words: &mut [Word]) -> Unpaired {
    let mut unpaired = Unpaired::default();
    let (mut open, mut closed) = ([None; 3], [0; 3]);
    // How many quotations begin, less how many end, at each word.
    let mut steps = vec![0_i32; words.len() + 1];
    let mut quote = |start: usize, end: usize| {
        steps[start] += 1;
        steps[end] -= 1;
    };
    for at in 0..words.len() {
        let is_in_double = open[Mark::Double as usize].is_some();
        let Some((kind, opens)) = mark(words, at, is_in_double) else { continue };
        let start = &mut open[kind as usize];
        if opens && kind == Mark::Single {
            *start = Some(at + 1);
        } else if opens {
            start.get_or_insert(at + 1);
        } else if let Some(start) = start.take() {
            quote(start, at);
            closed[kind as usize] = at + 1;
        } else if kind != Mark::Single && !unpaired.closes {
            unpaired.closes = true;
            quote(closed[kind as usize], at);
        }
    }
    // A lone single mark is an apostrophe, as in 'sto.
    for start in open[..Mark::Single as usize].iter().flatten() {
        unpaired.opens = true;
        quote(*start, words.len());
    }
    let mut depth = 0;
    for (word, step) in words.iter_mut().zip(steps) {
        depth += step;
        word.is_quoted = depth > 0;
    }
    quote_after_dash(words);
    release_asides(words);
    unpaired
}

/// A block that opens with a dash is speech, as far as the dash that closes it.
fn quote_after_dash(words: &mut [Word]) {
    if words.first().is_some_and(|word| word.is_any(&["—", "–"])) {
        words[1..]
            .iter_mut()
            .take_while(|word| !word.is_any(&["—", "–"]))
            .for_each(|word| word.is_quoted = true);
    }
}

/// "Ha detto il ministro", and with any other verb before a title: "nota l'avvocato".
fn names_speaker(aside: &[Word]) -> bool {
    let is_title = |word: &Word| word.title().is_some() || word.is(List::TitleModifier);
    let follows_verb = match &aside[usize::from(aside.first().is_some_and(|w| w.is(List::Have)))..]
    {
        [verb, article, title, ..] => {
            verb.is_content()
                && article.is(List::Article)
                && !article.is(List::Preposition)
                && is_title(title)
        }
        _ => false,
    };
    follows_verb || aside.iter().take(ASIDE_OPENING).any(|word| word.is(List::SpeechVerb))
}

/// Gives the outlet back its own voice between the dashes that interrupt a quotation.
fn release_asides(words: &mut [Word]) {
    let mut at = 0;
    while at < words.len() {
        let opens_aside =
            words[at].is_quoted && words[at].is_dash() && names_speaker(&words[at + 1..]);
        at += 1;
        if opens_aside {
            let end = (at..words.len()).find(|&i| !words[i].is_quoted || words[i].is_dash());
            let Some(end) = end else { return };
            if words[end].is_dash() {
                words[at..end].iter_mut().for_each(|word| word.is_quoted = false);
            }
            at = end + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quoted(prose: &str) -> String {
        let mut words = crate::text::words_in(prose, crate::common::Language::Italian);
        mark_quotations(&mut words);
        let quoted = words.iter().filter(|word| word.is_quoted && !word.is_punctuation());
        quoted.map(|word| &*word.text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn every_kind_of_mark_quotes() {
        assert_eq!(quoted("a «b» c “d” e \"f\" g 'h' negli anni '90 della 'ndrangheta"), "b d f h");
    }

    #[test]
    fn doubled_marks_quote_and_the_apostrophes_of_words_do_not() {
        assert_eq!(quoted("a ''ieri'', c <<d>> e ‘‘f’’ g"), "ieri d f");
        assert_eq!(quoted("la 'ndrangheta in citta' e 'sto caso da un po' di tempo"), "");
    }

    #[test]
    fn spaced_straight_marks_pair_up() {
        assert_eq!(quoted("a \" b \" c \" d \" e"), "b d");
    }

    #[test]
    fn an_aside_is_the_outlets_voice() {
        assert_eq!(quoted("«Vado – ha detto il ministro – subito»"), "Vado subito");
        assert_eq!(quoted("«Vado - ha rievocato il pubblico ministero - subito»"), "Vado subito");
        assert_eq!(
            quoted("«Vado - anche dal ministro - subito»"),
            "Vado anche dal ministro subito"
        );
    }

    #[test]
    fn a_lone_mark_quotes_to_the_edge() {
        assert_eq!(quoted("fine». Poi «inizio"), "fine inizio");
        assert_eq!(quoted("a «b» c «d» e» f «g»» h"), "b d e g");
    }
}
