//! What `victim-identity` flags reaches nobody who does not have the draft.

use serde_json::json;

use crate::Desk;

const STORY: &str = "# BELLANDI, il processo\n\n\
    La vittima dello stupro, Sofia **Bellandi**, 15 anni, abita in via Verdi 81 e frequenta il liceo Galilei.\n\n\
    La ragazza è stata violentata dal vicino tra i prati verdi del liceo Galilei.\n\n\
    Ieri l'avvocatessa Anna Riva ha parlato di Bellandi.\n";
const SHIELDED: [&str; 6] = ["Sofia", "Bellandi", "BELLANDI", "Verdi", " 81 e", "Galilei"];

#[track_caller]
fn assert_hidden(output: &str) {
    assert_eq!(SHIELDED.iter().find(|word| output.contains(*word)), None);
}

#[test]
fn the_report_hides_the_words_in_its_texts_titles_and_notes() {
    let desk = Desk::with(&[("a.md", STORY), ("b.md", "Oggi piove.")]);
    desk.equa("report a.md b.md -o report.html").exits(0);
    let page = desk.read("report.html");
    assert_hidden(&page);
    for shown in ["████, il processo", ">via ████ ████</mark>", "prati verdi", "Anna Riva"]
    {
        assert!(page.contains(shown), "no {shown}");
    }
}

#[test]
fn the_example_of_a_theme_hides_them_too() {
    let desk = Desk::with(&[]);
    let record = |id: usize| {
        let opening = ["Lunedì", "Martedì", "Giovedì", "Venerdì", "Sabato", "Domenica"][id];
        let text = format!(
            "{opening} la vittima dello stupro, Sofia Bellandi, 25 anni, ha testimoniato al processo. {}",
            crate::audit::filler(id as u64)
        );
        format!("{}\n", json!({"id": id, "text": text}))
    };
    let records: String = (0..6).map(record).collect();
    for file in ["report.html", "report.json", "report.csv"] {
        desk.pipe(&records, &format!("report --input jsonl -o {file}")).exits(0);
        assert_hidden(&desk.read(file));
    }
    assert!(desk.read("report.json").contains("stupro, ████ ████, 25 anni"));
}

#[test]
fn annotations_and_sarif_hide_them_in_other_rules_messages_and_fixes() {
    let style = "[[phrases]]\nmatch = 'verdi del liceo Galilei'\nreplace = 'del Galilei'";
    let desk = Desk::with(&[("a.md", STORY), ("equa.toml", style)]);
    desk.equa("check --format json").exits(1).prints("del Galilei");
    for format in ["github", "sarif"] {
        let run = desk.equa(&format!("check --format {format}")).exits(1);
        assert_hidden(&run.prints("del ████").prints("avvocata").out);
    }
    // They stay hidden where a baseline has excused the findings that flag them.
    desk.write("equa.toml", "");
    desk.equa("check --write-baseline known.jsonl").exits(0);
    desk.write("equa.toml", style);
    let run = desk.equa("check --baseline known.jsonl --format github").exits(1);
    assert!(!run.out.contains("victim-identity"));
    assert_hidden(&run.prints("del ████").out);
}

#[test]
fn a_baseline_cannot_confirm_a_guess_at_the_name() {
    let baseline_of = |story: &str| {
        let desk = Desk::with(&[("a.md", story)]);
        desk.equa("check --write-baseline known.jsonl").exits(0);
        desk.equa("check --baseline known.jsonl").exits(0);
        desk.read("known.jsonl")
    };
    let other = STORY.replace("Sofia", "Marta").replace("Bellandi", "Cattaneo");
    let other = other.replace("BELLANDI", "CATTANEO").replace("Verdi 81", "Tasso 20");
    assert!(baseline_of(STORY).contains("victim-identity"));
    assert_eq!(baseline_of(STORY), baseline_of(&other));
}
