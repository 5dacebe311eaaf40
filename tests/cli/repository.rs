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

#[test]
fn a_baseline_does_not_excuse_the_same_words_about_another_woman() {
    let killing = "\nAnna Serra è stata uccisa dal marito in un raptus di gelosia.\n";
    let desk = Desk::with(&[("a.md", &[DRAFT, killing].concat())]);
    desk.equa("check --write-baseline known.jsonl").exits(0);
    desk.write("known.jsonl", format!("\u{FEFF}{}", desk.read("known.jsonl")));
    desk.write("a.md", [DRAFT, &killing.replace("marito ", "marito\n")].concat());
    desk.equa("check --baseline known.jsonl --fail-on hint").exits(0);

    let other = killing.replace("Anna Serra è stata uccisa", "Ieri Lia Conti è stata strangolata");
    desk.write("a.md", [ADDED, &other].concat());
    let run = desk.equa("check --baseline known.jsonl --format json").exits(1);
    run.prints("essa-suffix").prints("excusing-cause");
}

#[test]
fn what_the_first_release_stored_still_holds() {
    let mut command = Desk::with(&[]).command(crate::EQUA, "check --format json");
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/stored");
    command.current_dir(stored).args(["--baseline", "equa-baseline.jsonl"]);
    assert_eq!(crate::Run::of(&mut command, "").exits(1).places(), ["nuovo.md:1"]);
}

fn repository(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::with(files);
    ["init -b main", "add .", "commit -m Start"].into_iter().for_each(|step| desk.git(step));
    desk
}

#[test]
fn a_hook_in_a_linked_worktree_fixes_only_what_is_new() {
    let desk = repository(&[("news/a.md", DRAFT), ("news/b.md", DRAFT)]);
    desk.git("worktree add linked");
    desk.write("linked/news/a.md", [ADDED, DRAFT].concat());
    let mut hook =
        desk.command(crate::EQUA, "check --changed-since HEAD --fix news/a.md news/b.md");
    hook.current_dir(desk.path("linked")).env("GIT_DIR", desk.path(".git/worktrees/linked"));
    crate::Run::of(&mut hook, "").exits(0).tells("Fixed 1.");
    assert!(desk.read("linked/news/a.md").ends_with(DRAFT));
    assert_eq!(desk.read("linked/news/b.md"), DRAFT);
}

#[test]
fn a_submodule_is_compared_with_the_commit_that_it_was_at() {
    let (desk, texts) = (repository(&[]), repository(&[("a.md", DRAFT), ("b.md", DRAFT)]));
    desk.git(&format!(
        "-c protocol.file.allow=always submodule add {} news",
        texts.path("").display()
    ));
    desk.git("commit -m Texts");
    desk.git("tag start");
    desk.write("news/a.md", [ADDED, DRAFT].concat());
    desk.git("-C news commit -am Edit");
    let run = desk.equa("check --changed-since start --format json").exits(1);
    assert_eq!(run.places(), ["news/a.md:1"]);
}

#[test]
fn a_shallow_clone_that_does_not_reach_the_fork_says_so() {
    let origin = repository(&[("a.md", DRAFT)]);
    origin.git("branch story");
    origin.write("a.md", MENDED);
    origin.git("commit -am Mend");
    let desk = Desk::with(&[]);
    let address = format!("file://{}", origin.path("").display());
    desk.git(&format!("clone --depth 1 --no-single-branch --branch story {address} clone"));
    desk.equa("check --changed-since origin/main --fix clone").exits(2).tells("shallow clone");
    assert_eq!(desk.read("clone/a.md"), DRAFT);
}
