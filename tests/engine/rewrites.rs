//! A rewrite never adds an accusation.

use equa::common::Rule;

use crate::{check, fixed, only};

const OPENINGS: [&str; 4] = ["", "Secondo l'accusa, ", "Forse ", "Il 12 marzo "];
const VICTIMS: [&str; 4] =
    ["Marta Neri", "Elena Di Stasio, 42 anni,", "Olga Petrenko", "Anna Galli, infermiera di Lodi,"];
/// Each passive, with what its active must keep.
const VERBS: [(&str, &[&str]); 6] = [
    ("è stata uccisa", &["ha ucciso", "è stato"]),
    ("sarebbe stata strangolata", &["avrebbe strangolato", "sarebbe stato"]),
    ("non è stata uccisa", &["non ha ucciso"]),
    ("è stata probabilmente accoltellata", &["ha probabilmente accoltellato"]),
    ("era stata picchiata e minacciata", &["aveva picchiato e minacciato", "era stato"]),
    ("potrebbe essere stata soffocata", &["potrebbe aver soffocato", "potrebbe essere stato"]),
];
const AGENTS: [&str; 4] = [
    "dal marito",
    "dall'ex compagno Paolo Riva",
    "dal presunto amante",
    "dal fidanzato di 38 anni",
];
const ENDINGS: [&str; 3] = [".", " a Cremona.", " con 14 coltellate."];

#[test]
fn names_numbers_negation_and_hedges_survive() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut rewritten = 0;
    for _ in 0..120 {
        let [opening, victim, agent, ending] =
            [&OPENINGS[..], &VICTIMS, &AGENTS, &ENDINGS].map(|parts| rng.choice(parts).unwrap());
        let (verb, actives) = rng.choice(VERBS).unwrap();
        let text = format!("{opening}{victim} {verb} {agent}{ending}");
        let findings = check(&text);
        for rewrite in findings
            .iter()
            .filter(|f| f.rule == Rule::PassiveViolence)
            .flat_map(|f| fixed(&text, f))
        {
            let is_kept = |word: &&str| {
                word.starts_with(|c: char| c.is_uppercase() || c.is_numeric())
                    || ["non", "presunto", "accusa", "probabilmente"].contains(word)
            };
            for word in text.split(|c: char| !c.is_alphanumeric()).filter(is_kept) {
                assert!(rewrite.contains(word), "{text} → {rewrite} loses {word}");
            }
            assert!(actives.iter().any(|active| rewrite.contains(active)), "{text} → {rewrite}");
            rewritten += 1;
        }
    }
    assert!(rewritten > 60, "only {rewritten} rewrites were offered");
}

fn headline_fixes(body: &str) -> Vec<String> {
    let text = format!("# Donna trovata morta in casa\n\n{body}");
    let findings = check(&text);
    let finding = findings.iter().find(|finding| finding.rule == Rule::HiddenAgent).expect(body);
    fixed(&text, finding).iter().map(|text| text.lines().next().unwrap()[2..].to_owned()).collect()
}

#[test]
fn the_indicative_needs_a_confession_that_is_neither_denied_nor_hearsay() {
    assert_eq!(
        headline_fixes("Il marito ha confessato di averla uccisa."),
        ["⟦chi?⟧ ha ucciso una donna, trovata morta in casa"]
    );
    for doubt in ["avrebbe confessato", "non ha confessato"] {
        let fixes = headline_fixes(&format!("Il marito, arrestato per averla uccisa, {doubt}."));
        assert!(
            !fixes.is_empty() && fixes.iter().all(|fix| !fix.contains("ha ucciso")),
            "{fixes:?}"
        );
    }
}

#[test]
fn she_stays_the_subject_of_what_she_did() {
    let text = "Marta Neri è stata accoltellata dal marito ed è morta in ospedale.";
    let fixes = fixed(text, &only(text));
    assert_eq!(fixes[1], "Il marito ha accoltellato Marta Neri e lei è morta in ospedale.");
}

#[test]
fn several_attackers_get_a_plural_verb() {
    let text = "Una donna è stata violentata da alcuni giovani in una discoteca.";
    assert_eq!(
        fixed(text, &only(text)),
        ["Alcuni giovani hanno violentato una donna in una discoteca."]
    );
}

#[test]
fn nothing_is_offered_where_her_words_would_pass_to_him_or_be_stranded() {
    for text in [
        "# Donna accoltellata dal marito, muore in ospedale",
        "Anche Marta Neri è stata uccisa dal marito.",
        "Rientrata dal lavoro, Marta Neri è stata aggredita dal marito.",
        "Marta Neri è stata seguita in garage e colpita con un martello dall'ex marito.",
        "Marta Neri è stata uccisa proprio dal marito.",
        "Marta Neri è stata minacciata e picchiata dall'ex socio ed ex compagno.",
        "Marta Neri è stata uccisa dal marito insieme ai due figli.",
        "Marta Neri è stata uccisa da un colpo di pistola sparato dal marito.",
        "Marta Neri è stata uccisa dal marito o dal cognato.",
        "# Woman feared killed by husband",
    ] {
        assert!(check(text).iter().all(|finding| finding.fixes.is_empty()), "{text}");
    }
}

#[test]
fn a_relative_of_somebody_else_is_never_made_hers() {
    let text = "Una donna è stata uccisa dal padre dei suoi figli.";
    assert_eq!(fixed(text, &only(text)), ["A uccidere una donna è stato il padre dei suoi figli."]);
    let fixes =
        headline_fixes("È stato fermato il compagno della figlia, accusato di averla uccisa.");
    assert!(fixes.iter().all(|fix| !fix.contains("compagno")), "{fixes:?}");
}

#[test]
fn an_old_conviction_establishes_nothing_and_a_cleared_man_is_no_attacker() {
    let fixes =
        headline_fixes("Il marito, condannato nel 2019 per minacce, è indagato per averla uccisa.");
    assert!(fixes.iter().all(|fix| !fix.contains("ha ucciso")), "{fixes:?}");
    assert_eq!(
        check("# Donna uccisa a Pavia\n\nIl marito, fermato per l'omicidio, è stato scagionato."),
        []
    );
}
