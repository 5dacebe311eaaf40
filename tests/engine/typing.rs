//! However a text is typed, it gives the same findings, and fixes are typed the same way.

use std::time::{Duration, Instant};

use equa::engine::{Analysis, Turn};
use equa::markup::Format;
use equa::settings::Settings;
use unicode_normalization::UnicodeNormalization;

use crate::{ARTICLES, ENGINE, check, fixed, only};

#[test]
fn apostrophes_accents_and_spaces_change_no_finding() {
    let rules = |text: &str| {
        Vec::from_iter(check(text).iter().map(|f| (f.rule, f.severity, f.fixes.len())))
    };
    for article in ARTICLES {
        assert!(!rules(article).is_empty());
        let retyped = [
            article.replace('\'', "’"),
            article.replace(" è ", " e' "),
            article.nfd().collect(),
            article.replace("a N", "a\u{A0}N"),
            article.replace('\n', "\r\n"),
        ];
        for text in retyped {
            assert_eq!(rules(&text), rules(article), "{text}");
        }
    }
}

#[test]
fn a_fix_keeps_the_writers_apostrophes_accents_capitals_and_markup() {
    for (text, expected) in [
        (
            "Un avvocato, Marta Neri, ha vinto l’appello.",
            "Un’avvocata, Marta Neri, ha vinto l’appello.",
        ),
        ("Marta Neri e' stata uccisa dal marito.", "A uccidere Marta Neri e' stato il marito."),
        ("IL MINISTRO MARTA NERI È STATO RICEVUTO", "LA MINISTRA MARTA NERI È STATA RICEVUTA"),
        (
            "Il *Ministro*\n[Marta Neri](x) ha firmato.",
            "La *Ministra*\n[Marta Neri](x) ha firmato.",
        ),
        (
            "**Marta Neri** è stata uccisa dal marito.",
            "A uccidere **Marta Neri** è stato il marito.",
        ),
    ] {
        assert_eq!(fixed(text, &only(text))[0], expected);
    }
}

#[test]
fn endless_words_and_marks_do_not_hide_what_follows() {
    for noise in ["a".repeat(2_000_000), "«".repeat(300_000)] {
        assert_eq!(check(&format!("{noise}\n\nLo ha detto l'avvocatessa Marta Neri.")).len(), 1);
    }
}

#[test]
fn a_deadline_that_has_passed_still_makes_progress() {
    let mut analysis = Analysis::default();
    for _ in 0..200 {
        analysis = ENGINE
            .reanalyse(
                ARTICLES[0],
                Format::Markdown,
                &Settings::default(),
                &analysis,
                Turn { deadline: Instant::now(), cores: 2, focus: None },
            )
            .unwrap();
    }
    assert_eq!((analysis.unread, analysis.findings), (0, check(ARTICLES[0])));
}

fn turn(text: &str, previous: &Analysis, focus: Option<usize>) -> Analysis {
    let turn = Turn { deadline: Instant::now() + Duration::from_secs(86_400), cores: 2, focus };
    ENGINE.reanalyse(text, Format::Markdown, &Settings::default(), previous, turn).unwrap()
}

#[test]
fn a_focus_has_its_final_findings_before_the_rest_is_read() {
    let filler = "Oggi piove. ".repeat(300);
    let far = "Lo ha detto l'avvocatessa Anna Riva.";
    for article in ARTICLES {
        let text = format!("{far} {filler}\n\n---\n\n{article}\n\n---\n\n{filler}");
        let all = check(&text);
        let first = turn(&text, &Analysis::default(), text.find(article));
        assert!(first.unread > 0 && !first.is_cut_short);
        assert_eq!(first.findings, all[1..]);
        assert_eq!(turn(&text, &first, None).findings, all);
    }
}

#[test]
fn an_endless_paragraph_has_the_findings_of_its_sentences_however_it_is_typed() {
    let flagged = "Il ministro Marta Neri è stato ricevuto ieri. ";
    let sentence = |n| match n % 100 {
        0 => flagged.to_owned(),
        _ => format!("La linea {} resta chiusa per lavori fino a domenica sera. ", n % 40),
    };
    let mut text: String = (0..800).map(sentence).collect();
    let mut analysis = turn(&text, &Analysis::default(), None);
    let mended = equa::common::apply(&text, &equa::common::safe_edits(&analysis.findings));
    assert_eq!(mended, text.replace(flagged, "La ministra Marta Neri è stata ricevuta ieri. "));

    let mut rng = fastrand::Rng::with_seed(0);
    for typed in [flagged, ". ", "«", "»", "**", "\n", "\n\n"] {
        let at = text.floor_char_boundary(rng.usize(..text.len()));
        text.insert_str(at, typed);
        analysis = turn(&text, &analysis, None);
        assert_eq!(analysis.findings, check(&text), "{typed} at {at}");
    }
}
