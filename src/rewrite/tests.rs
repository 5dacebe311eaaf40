use super::*;
use crate::common::{Language, apply};
use crate::lexicon::List;
use crate::syntax::written::Written;
use crate::text::Style;

/// Knows one form, and elides one article.
struct Toy;

impl Spelling for Toy {
    fn before(&self, word: &str, next: &str) -> Option<&'static str> {
        matches!(word, "la" | "l'").then_some(if next.starts_with(['a', 'i']) {
            "l'"
        } else {
            "la"
        })
    }

    fn knows(&self, word: &str) -> bool {
        word == "sindaca"
    }
}

const VOICE: Purpose = Purpose::Voice { victim: None, attacker: None };
const SENTENCE: &str = "Ieri/adv/advmod/5 , l'/det/det/4 isterica/adj/amod/4 senatrice/noun/nsubj/5 parla/verb/root/5 .";

fn typed(plan: &Plan) -> Option<String> {
    let written = Written::new(Language::Italian, SENTENCE);
    Some(apply(&written.prose, &draft(&written.parse(), plan, &Toy, Style::default())?.edits))
}

#[test]
fn capitals_commas_and_elision_are_mended_at_the_seams() {
    assert_eq!(typed(&Plan::rewording(0..1, vec![])).unwrap(), "L'isterica senatrice parla.");
    assert_eq!(typed(&Plan::rewording(3..4, vec![])).unwrap(), "Ieri, la senatrice parla.");
    let moved = Plan::new(VOICE).delete(0..2).insert(6, Piece::moved(0..1));
    assert_eq!(typed(&moved).unwrap(), "L'isterica senatrice parla ieri.");
}

#[test]
fn the_gate_refuses_a_lost_word_a_doubled_one_an_unknown_form_and_an_added_claim() {
    assert!(typed(&Plan::new(VOICE).inflect(4, "sindaca")).is_some());
    for plan in [
        Plan::new(VOICE).delete(3..4),
        Plan::new(VOICE).insert(6, Piece::moved(0..1)),
        Plan::new(VOICE).inflect(4, "senatora"),
        Plan::new(VOICE).insert(2, Piece::grammar("un uomo")),
        Plan::rewording(2..4, vec![]).delete(3..5),
    ] {
        assert_eq!(typed(&plan), None, "{plan:?}");
    }
}

#[test]
fn whatever_the_plan_edits_fall_between_words_never_touch_and_keep_each_content_word() {
    let written = Written::new(Language::Italian, SENTENCE);
    let (mut rng, mut passed) = (fastrand::Rng::with_seed(2), 0);
    for _ in 0..3000 {
        let mut span = || {
            let start = rng.usize(..written.words.len());
            start..rng.usize(start..=written.words.len())
        };
        let (taken, target) = (span(), span());
        let plan = Plan::new(VOICE).delete(taken.clone()).replace(target, Piece::moved(taken));
        let Some(draft) = draft(&written.parse(), &plan, &Toy, Style::default()) else { continue };
        let is_edge =
            |at| written.words.iter().any(|word| word.range.start == at || word.range.end == at);
        assert!(
            draft.edits.iter().all(|edit| is_edge(edit.range.start) && is_edge(edit.range.end)),
            "{plan:?}"
        );
        assert!(draft.edits.is_sorted_by(|a, b| a.range.end < b.range.start), "{plan:?}");
        let text = apply(&written.prose, &draft.edits).to_lowercase();
        let mut content = written
            .words
            .iter()
            .filter(|word| !word.is_punctuation() && !word.is(List::Connective));
        assert!(content.all(|word| text.matches(&*word.lower).count() == 1), "{text}");
        passed += 1;
    }
    assert!(passed > 200, "{passed}");
}
