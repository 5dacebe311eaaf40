//! Findings depend on the text alone, and safe fixes settle at once.

use equa::common::{apply, safe_edits};
use equa::markup::Format;
use equa::model::RuntimeChoice;
use equa::settings::Settings;

use crate::{ARTICLES, check, engine};

/// Paragraphs of the sample articles, shuffled and cut at random.
fn patchworks() -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(7);
    let paragraphs: Vec<_> = ARTICLES.iter().flat_map(|article| article.split("\n\n")).collect();
    let mut paragraph = || {
        let whole = paragraphs[rng.usize(..paragraphs.len())];
        if rng.u8(..4) == 0 {
            &whole[..whole.floor_char_boundary(rng.usize(..whole.len()))]
        } else {
            whole
        }
    };
    (0..25).map(|_| [(); 5].map(|()| paragraph()).join("\n\n")).collect()
}

#[test]
fn threads_order_and_cache_change_nothing() {
    let (texts, fresh) = (patchworks(), engine(RuntimeChoice::Embedded));
    std::thread::scope(|scope| {
        for texts in texts.rchunks(9) {
            scope.spawn(|| {
                for text in texts.iter().rev() {
                    let analysis = fresh.analyse(text, Format::Markdown, &Settings::default());
                    assert_eq!(analysis.unwrap().findings, check(text));
                }
            });
        }
    });
}

#[test]
fn fixing_twice_equals_fixing_once() {
    let fix = |text: &str| apply(text, &safe_edits(&check(text)));
    let changed =
        patchworks().into_iter().map(|text| (fix(&text), text)).filter(|(once, text)| once != text);
    assert!(changed.inspect(|(once, _)| assert_eq!(fix(once), *once)).count() > 0);
}
