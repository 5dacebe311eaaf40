use crate::{DRAFT, Desk, MENDED};

const ADDED: &str = "Oggi risponde l'avvocatessa Anna Riva.\n\n";

#[test]
fn a_baseline_survives_moved_lines_edits_and_other_messages_and_shows_what_is_new() {
    let desk = Desk::with(&[("news/a.md", DRAFT), ("news/b.md", DRAFT)]);
    desk.equa("check --write-baseline known.jsonl").exits(0).tells("Recorded 2 findings");
    assert!(!desk.read("known.jsonl").contains("avvocat"));

    desk.write("equa.toml", "language = 'it'");
    desk.write("news/a.md", [ADDED, DRAFT].concat());
    desk.write("news/b.md", format!("# Titolo\n\n{}", DRAFT.replace("Ieri", "Oggi")));
    let mut elsewhere = desk.command(crate::EQUA, "check --baseline ../known.jsonl --format json");
    assert_eq!(crate::Run::of(elsewhere.current_dir(desk.path("news")), "").places(), ["a.md:1"]);
}

#[test]
fn a_baseline_in_a_subfolder_holds_however_a_path_is_typed() {
    let desk = Desk::with(&[("a.md", DRAFT), ("ci/notes", "")]);
    desk.equa("check --write-baseline ci/known.jsonl a.md").exits(0);
    desk.equa("check --baseline ci/known.jsonl ci/../a.md").exits(0);
    desk.pipe(DRAFT, "check --baseline ci/known.jsonl --stdin-filename a.md").exits(0);
}

#[test]
fn a_baseline_is_never_written_over_an_article() {
    let desk = Desk::with(&[("a.md", DRAFT)]);
    desk.equa("check --write-baseline a.md").exits(2).tells("a.md: this is not a baseline");
    assert_eq!(desk.read("a.md"), DRAFT);
}

#[test]
fn only_changed_lines_are_reported_and_fixed() {
    let long = format!("{DRAFT}{}", "\nPiove ancora.\n".repeat(20));
    let desk = Desk::with(&[("same.md", DRAFT), ("edited.md", DRAFT), ("old name.md", &long)]);
    ["init", "add .", "commit -m Start"].into_iter().for_each(|step| desk.git(step));
    std::fs::remove_file(desk.path("old name.md")).unwrap();
    desk.write("città.md", [ADDED, &long].concat());
    desk.git("add .");
    desk.write("edited.md", [ADDED, DRAFT].concat());
    desk.write("new.md", DRAFT);

    let run = desk.equa("check --changed-since HEAD --format json").exits(1);
    assert_eq!(run.places(), ["città.md:1", "edited.md:1", "new.md:1"]);
    desk.equa("check --changed-since HEAD --fix").exits(0);
    assert_eq!(desk.read("edited.md"), ADDED.replace("avvocatessa", "avvocata") + DRAFT);
    assert_eq!([desk.read("same.md"), desk.read("new.md")], [DRAFT, MENDED]);
    desk.equa("check --changed-since nowhere").exits(2).tells("no revision \"nowhere\"");
}
