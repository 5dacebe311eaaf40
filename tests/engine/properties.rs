//! What the gate promises of every fix, on generated sentences in both languages.

use equa::common::{Finding, Fix, Rule, apply};
use equa::text::words;

use crate::check;

/// Each sentence takes one choice from each part.
const FRAMES: [&[&[&str]]; 3] = [
    &[
        &["", "Secondo l'accusa, ", "Il 12 marzo "],
        &[
            "Marta Neri",
            "Elena Di Stasio, 42 anni,",
            "una 45enne italo-brasiliana",
            "la sua vicina",
        ],
        &[" è stata uccisa", " sarebbe stata strangolata", " era stata picchiata e minacciata"],
        &[
            " dal marito",
            " dall'ex-compagno Paolo Riva",
            " da suo fratello",
            " dal partner, un 51enne di Lodi,",
        ],
        &[" a Cremona.", " con 14 coltellate.", " davanti a suo padre."],
    ],
    &[
        &["", "Police said "],
        &["Ellen Marsh", "a 28-year-old woman", "Ellen Marsh, a mother-of-two,", "Tom's sister"],
        &[" was killed", " has been stabbed", " was allegedly beaten and strangled"],
        &[
            " by her husband",
            " by her ex-partner Tom Harlow",
            " by her on-off lover",
            " by her son-in-law",
        ],
        &[" in Leeds.", " on Monday.", " at her father's home."],
    ],
    &[
        &["", "Nato a Lodi, ", "Come previsto, "],
        &["il neo-sindaco", "l'avvocato italo-americano", "il suo nuovo direttore", "il dott."],
        &[" Marta Neri", " Elena Di Stasio, 42 anni,"],
        &[" si è detto soddisfatto", " è stato ricevuto", " rende noto il piano"],
        &[".", " e lo hanno applaudito.", " davanti a suo padre."],
    ],
];
/// What no fix may bring in: a sex or a relation.
const CLAIMS: [&str; 8] = ["uomo", "man", "he", "his", "moglie", "wife", "compagna", "girlfriend"];
/// What may come or go: words of grammar, all of which are short, and these.
const AUXILIARIES: [&str; 5] = ["stata", "sarebbe", "dall'", "dalla", "been"];

fn lower_words(text: &str) -> Vec<String> {
    words(text).into_iter().map(|word| word.lower.into()).collect()
}

fn assert_sound(text: &str, finding: &Finding, fix: &Fix) {
    let new = apply(text, &fix.edits);
    let edges: Vec<_> =
        words(text).iter().flat_map(|word| [word.range.start, word.range.end]).collect();
    assert!(
        fix.edits
            .iter()
            .all(|edit| edges.contains(&edit.range.start) && edges.contains(&edit.range.end)),
        "{text} → {new}"
    );
    assert!(fix.edits.is_sorted_by(|a, b| a.range.end < b.range.start), "{text} → {new}");

    let (before, after) = (lower_words(text), lower_words(&new));
    let stem =
        |word: &str| word.chars().take(word.len().saturating_sub(4).max(3)).collect::<String>();
    for word in before.iter().filter(|word| word.len() > 3 && !AUXILIARIES.contains(&word.as_str()))
    {
        assert!(
            after.iter().any(|other| other.starts_with(&stem(word))),
            "{text} → {new} loses {word}"
        );
    }
    assert!(!after.iter().any(|word| CLAIMS.contains(&word.as_str())), "{text} → {new}");
    assert!(
        !new.contains("  ") && !new.contains(",,") && !new.contains(",.") && !new.contains(" ,"),
        "{text} → {new}"
    );
    if finding.rule == Rule::PassiveViolence {
        let father = new.find("suo padre");
        assert!(
            father.is_none() || father < new.rfind(" stato "),
            "{text} → {new} gives him her father"
        );
    }
    let is_same = |other: &Finding| other.rule == finding.rule && other.note.is_none();
    assert!(!check(&new).iter().any(is_same), "{text} → {new}");
}

#[test]
fn every_fix_cuts_between_words_keeps_them_adds_no_claim_and_ends_its_finding() {
    let mut rng = fastrand::Rng::with_seed(4);
    for frame in FRAMES {
        let mut fixes = 0;
        for _ in 0..60 {
            let text: String = frame.iter().map(|part| *rng.choice(*part).unwrap()).collect();
            let text = equa::text::capitalised(&text).replace(",.", ".");
            for finding in check(&text) {
                finding.fixes.iter().for_each(|fix| assert_sound(&text, &finding, fix));
                fixes += finding.fixes.len();
            }
        }
        assert!(fixes > 20, "only {fixes} fixes for {frame:?}");
    }
}
