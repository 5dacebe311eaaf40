//! Status 0 means that everything was read.

use serde_json::{Value, json};

use crate::{DRAFT, Desk, MENDED};

#[test]
fn an_unreadable_text_in_a_folder_fails_the_run_in_every_format() {
    let desk = Desk::with(&[("a.md", MENDED), ("b.docx", "PK"), ("x/c.jsonl", "not json")]);
    desk.write("d.txt", DRAFT.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let run = desk.equa("check --format sarif").exits(2);
    let run = run.tells("b.docx: this is not a readable").tells("d.txt: this is a binary file");
    let log: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(log["runs"][0]["invocations"][0]["executionSuccessful"], false);
    desk.equa("check --input jsonl x").exits(2).tells("c.jsonl:1");
}

#[test]
fn another_format_is_refused_when_named_and_counted_in_a_folder() {
    let desk = Desk::with(&[("old/a.tex", DRAFT), ("old/b.rst", DRAFT), ("archive/c.pdf", "")]);
    desk.equa("check --fix old/a.tex").exits(2).tells("does not read .tex").tells("--input-format");
    assert_eq!(desk.read("old/a.tex"), DRAFT);
    desk.equa("check old/a.tex --input-format plain").exits(1);
    desk.equa("check").exits(2).tells("Left out 2 documents").tells("(.rst, .tex)");
    desk.write("a.md", MENDED);
    desk.equa("check --format json").exits(0).tells("Left out 2 documents");
}

#[test]
fn quarto_and_r_markdown_are_markdown() {
    let run = Desk::with(&[("a.qmd", DRAFT), ("b.Rmd", DRAFT)]).equa("check --format json");
    assert_eq!(run.exits(1).places(), ["a.qmd:1", "b.Rmd:1"]);
}

#[test]
fn indentation_is_code_in_a_markdown_file_and_prose_in_pasted_copy() {
    let indented = format!("Piove.\n\n\t{DRAFT}");
    let desk = Desk::with(&[("a.md", &indented)]);
    desk.equa("check a.md").exits(0);
    assert_eq!(desk.pipe(&indented, "check --fix -").exits(0).out, format!("Piove.\n\n\t{MENDED}"));
    desk.pipe(&json!({"text": indented}).to_string(), "check --input jsonl").exits(1);
}

#[test]
fn a_guessed_encoding_is_named() {
    let desk = Desk::with(&[]);
    desk.write("a.txt", b"Oggi \xE8 luned\xEC, e domani sar\xE0 sereno.");
    desk.equa("check").exits(0).tells("a.txt: not UTF-8, so it was read as windows-1252");
}

#[test]
fn causes_are_told_in_the_writer_s_language() {
    let deep = ">".repeat(2000);
    let desk = Desk::with(&[("equa.toml", "language = 'it'"), ("a.docx", "PK"), ("b.md", &deep)]);
    let run = desk.equa("check a.docx b.md lost.md").exits(2);
    let run = run.tells("a.docx: non è un documento").tells("b.md: la formattazione è annidata");
    run.tells("lost.md: il file o la cartella non esiste\n");
    desk.equa("check --baseline lost.jsonl").exits(2).tells("lost.jsonl: il file o la cartella");
}
