use serde_json::Value;

use crate::{DRAFT, Desk, EQUA, MENDED, Run};

#[test]
fn json_counts_bytes_for_offsets_and_characters_for_columns() {
    let text = "Così è.\r\n\r\nPerò ha parlato l'avvocatessa Marta Neri.";
    let run = Desk::with(&[("a.md", text)]).equa("check a.md --format json").exits(1);
    let [finding] = &run.json()[..] else { panic!("{}", run.out) };
    let offset = |key: &str| finding[key].as_u64().unwrap() as usize;
    assert!(text[offset("start")..offset("end")].contains("avvocatessa"));
    let before = text[..offset("start")].rsplit('\n').next().unwrap();
    assert_eq!((offset("line"), offset("column")), (3, before.chars().count() + 1));
    assert_eq!(
        (&finding["rule"], &finding["severity"]),
        (&"essa-suffix".into(), &"warning".into())
    );
    assert_eq!(finding["fixes"][0]["safety"], "safe");
}

#[test]
fn text_shows_the_line_and_the_fix_and_the_threshold_sets_the_status() {
    let run = Desk::with(&[("a.md", DRAFT)]).equa("check --fail-on error").exits(0);
    let run = run.prints("warning[essa-suffix]").prints("a.md:1:").prints(DRAFT).prints(MENDED);
    run.tells("Checked 1 text: 1 warning. 1 can be fixed safely");
}

#[test]
fn a_folder_is_read_in_order_without_what_is_ignored_excluded_or_unreadable() {
    let names = ["z.md", "b/a.txt", "a.html", "archive/a.md", "built/a.md", ".hidden.md", "a.rs"];
    let desk = Desk::with(&names.map(|name| (name, DRAFT)));
    desk.write(".gitignore", "built/");
    desk.write("photo.md", b"\x89PNG\0\0");
    let run = desk.equa("check . z.md archive/a.md --format json").exits(2);
    assert_eq!(run.places(), ["a.html:1", "b/a.txt:1", "z.md:1"]);
    run.tells("photo.md: this is a binary file");
}

#[test]
fn a_named_file_that_cannot_be_read_is_an_error_and_the_others_are_checked() {
    let desk = Desk::with(&[("a.md", DRAFT), ("photo.md", "\0"), ("export.jsonl", "{}")]);
    desk.write("desk/equa.toml", "profil = 'strict'");
    let run = desk.equa("check lost.md . photo.md export.jsonl --format json").exits(2);
    assert_eq!(run.places(), ["a.md:1"]);
    run.tells("lost.md: ").tells("photo.md: ").tells("--input jsonl").tells("equa.toml:1: ");
}

#[test]
fn a_check_of_nothing_says_so() {
    let desk = Desk::with(&[("archive/a.md", DRAFT)]);
    desk.equa("check archive/a.md").exits(0).tells("No text was checked");
}

#[test]
fn standard_input_takes_its_format_and_settings_from_its_name() {
    let desk = Desk::with(&[("it/equa.toml", "language = 'it'")]);
    let page = format!("<script>{DRAFT}</script>\n    <p>{DRAFT}</p>");
    let run = desk.pipe(&page, "check --stdin-filename it/a.html").exits(1);
    run.prints("avviso[essa-suffix]").prints("it/a.html:3:").tells("1 avviso");
}

#[test]
fn names_and_text_stay_text_in_every_format() {
    let text = "\u{1b}]0;x\u{7}\u{9b}31m\u{202e} Ieri ha parlato l'avvocatessa Marta Neri.";
    let record = serde_json::json!({"id": "a,b%\u{1b}[2J\n::error::x", "text": text});
    let (desk, records) = (Desk::with(&[]), format!("{record}\n{record}\n"));

    let mut coloured = desk.command(EQUA, "check --input jsonl");
    let run =
        Run::of(coloured.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1"), &records).exits(1);
    for command in ["\u{1b}]", "\u{1b}[2J", "\u{7}", "\u{9b}", "\u{202e}", "\n::"] {
        assert!(!run.out.contains(command), "{:?}", run.out);
    }

    let run = desk.pipe(&records, "check --input jsonl --format github").exits(1);
    assert_eq!(run.out.lines().count(), 2);
    run.prints("::warning file=a%2Cb%25\u{FFFD}[2J%0A%3A%3Aerror%3A%3Ax,line=1,");

    let run = desk.pipe(&records, "check --input jsonl --format sarif").exits(1);
    let log: Value = serde_json::from_str(&run.out).unwrap();
    let location = &log["runs"][0]["results"][1]["locations"][0]["physicalLocation"];
    assert_eq!(location["artifactLocation"]["uri"], "a%2Cb%25%1B%5B2J%0A%3A%3Aerror%3A%3Ax");
}

#[test]
fn no_draft_text_reaches_the_logs_or_an_error() {
    let desk = Desk::with(&[]);
    let mut command = desk.command(EQUA, "check --input jsonl --format json");
    let records = format!("{{\"text\":{DRAFT:?}}}\n{DRAFT:?}\n{DRAFT}");
    let run = Run::of(command.env("EQUA_LOG", "trace"), &records).exits(2).tells("DEBUG");
    for word in DRAFT.split([' ', '\'', '.']).filter(|word| word.len() > 3) {
        assert!(!run.err.contains(word), "{}", run.err);
    }
}

#[test]
fn sarif_describes_each_rule_as_github_needs() {
    let run = Desk::with(&[("a.md", DRAFT)]).equa("check --format sarif").exits(1);
    let log: Value = serde_json::from_str(&run.out).unwrap();
    let rules = log["runs"][0]["tool"]["driver"]["rules"].as_array().unwrap();
    assert!(!rules.is_empty());
    for rule in rules {
        let length = rule["fullDescription"]["text"].as_str().unwrap().chars().count();
        assert!((1..=1024).contains(&length), "{}", rule["id"]);
    }
}

#[test]
fn the_findings_that_github_will_not_show_are_counted() {
    let desk = Desk::with(&[("a.md", &format!("{DRAFT}\n").repeat(12))]);
    let run = desk.equa("check --format github").exits(1).tells("only in this log: 2.");
    assert_eq!(run.out.lines().count(), 12);
}
