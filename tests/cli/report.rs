use serde_json::json;

use crate::audit::filler;
use crate::{DRAFT, Desk, MENDED};

const KILLING: &str = "Marta Neri è stata uccisa dal marito.\n";

#[test]
fn an_article_is_shown_as_prose_with_its_findings_and_charts() {
    let desk = Desk::with(&[("a.md", &format!("# Una **giornata** a Roma\n\n{DRAFT}\n{KILLING}"))]);
    desk.equa("report a.md --output report.html").exits(0).tells("Wrote report.html");
    let report = desk.read("report.html");
    for part in ["Una giornata a Roma", "avvocatessa</mark>", "Whom readers will blame", "<svg"] {
        assert!(report.contains(part), "no {part}");
    }
}

#[test]
fn names_and_texts_are_escaped() {
    let desk = Desk::with(&[]);
    let text = format!("<script>alert(1)</script>\n\n{DRAFT}");
    let record = json!({"id": "\"><script>", "text": text, "format": "plain"});
    for input in [format!("{record}"), format!("{record}\n{record}")] {
        desk.pipe(&input, "report --input jsonl -o report.html").exits(0);
        let report = desk.read("report.html");
        assert!(report.contains("&lt;script&gt;alert(1)") && !report.contains("<script"));
    }
}

#[test]
fn an_archive_is_counted_whole_and_shown_by_its_gravest_without_authors() {
    let desk = Desk::with(&[]);
    let record = |id: &str, text: &str| json!({"id": id, "text": text, "author": "Gino Valli"});
    let mut records = vec![record("clean", MENDED)];
    records.extend(
        (0..120).map(|n| record(&format!("light-{n}"), &format!("{DRAFT}\n{}", filler(n)))),
    );
    records.push(record("grave", &format!("{DRAFT}\n{KILLING}")));
    let input: String = records.iter().map(|record| format!("{record}\n")).collect();
    desk.pipe(&format!("{input}not json\n"), "report --input jsonl -o report.html").exits(2);

    let report = desk.read("report.html");
    assert!(report.contains("<b>122</b> articles") && report.contains("1 more could not be read"));
    assert!(report.contains(":123: the line is not one JSON value"));
    assert!(report.contains("the first 100 of 121"));
    assert_eq!(report.matches("<details").count(), 100);
    assert!(report.find(">grave<").unwrap() < report.find(">light-0<").unwrap());
    assert!(!report.contains(">clean<") && !report.contains("Valli"));
}

#[test]
fn a_long_text_keeps_its_paragraphs_with_findings() {
    let filler = "Oggi piove su tutta la costa, e domani il tempo cambia ancora.\n\n".repeat(700);
    let desk = Desk::with(&[("a.md", &format!("{filler}{DRAFT}"))]);
    desk.equa("report a.md -o report.html").exits(0);
    let report = desk.read("report.html");
    assert!(report.contains("avvocatessa</mark>") && report.contains("Left out: 700 paragraphs"));
}

#[test]
fn it_replaces_an_earlier_report_and_nothing_else() {
    let desk = Desk::with(&[("a.html", DRAFT)]);
    desk.equa("report a.html -o a.html").exits(2).tells("is not a report");
    assert_eq!(desk.read("a.html"), DRAFT);
    desk.equa("report a.html -o nowhere/report.html").exits(2).tells("does not exist");

    desk.equa("report . -o report.html").exits(0);
    let first = desk.read("report.html");
    desk.equa("report . -o report.html").exits(0);
    assert_eq!(desk.read("report.html"), first);
    desk.equa("check report.html").exits(0);
}

#[test]
fn an_unreadable_text_in_a_folder_is_an_error_and_the_rest_is_reported() {
    let desk = Desk::with(&[("news/a.md", DRAFT), ("news/b.docx", "PK")]);
    desk.equa("report news -o report.html").exits(2).tells("b.docx");
    assert!(desk.read("report.html").contains("avvocatessa</mark>"));
}

#[cfg(unix)]
#[test]
fn a_failed_write_keeps_the_earlier_report() {
    let desk = Desk::with(&[("a.md", DRAFT)]);
    desk.equa("report a.md -o report.html").exits(0);
    let earlier = desk.read("report.html");
    desk.on_a_full_disk("report a.md -o report.html").exits(2).tells("report.html");
    assert_eq!(desk.read("report.html"), earlier);
}
