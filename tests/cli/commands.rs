use equa::common::Rule;
use strum::IntoEnumIterator;

use crate::Desk;

#[test]
fn rules_are_listed_at_their_levels_here() {
    let desk = Desk::with(&[("equa.toml", "[rules]\ndiminutive = 'error'")]);
    let run = desk.equa("rules").exits(0);
    let levels: Vec<Vec<_>> =
        run.out.lines().map(|l| l.split_whitespace().take(2).collect()).collect();
    assert_eq!(levels.len(), Rule::iter().count());
    assert!(levels.contains(&vec!["diminutive", "error"]));
    assert!(levels.contains(&vec!["women-apart", "off"]));
}

#[test]
fn explain_prints_a_rule_or_suggests_one() {
    let desk = Desk::with(&[]);
    desk.equa("explain essa-suffix").exits(0).prints("avvocata");
    desk.equa("explain hiden-agent").exits(2).tells("Did you mean \"hidden-agent\"?");
}

#[test]
fn init_writes_the_template_and_never_over_a_file() {
    let desk = Desk::with(&[]);
    desk.equa("init").exits(2).tells("already exists");
    assert!(desk.read("equa.toml").starts_with("language"));
    std::fs::remove_file(desk.path("equa.toml")).unwrap();
    desk.equa("init").exits(0);
    assert_eq!(desk.read("equa.toml"), equa::settings::TEMPLATE);
}

#[test]
fn doctor_names_what_is_in_use() {
    let run = Desk::with(&[]).equa("doctor --runtime embedded").exits(0);
    run.prints("equa.toml").prints("embedded (rten)").prints("passed");
}

#[test]
fn completions_know_the_options() {
    Desk::with(&[]).equa("completions bash").exits(0).prints("--changed-since");
}

#[test]
fn a_wrong_option_or_model_folder_is_named() {
    let desk = Desk::with(&[]);
    desk.equa("check --fromat json").exits(2).tells("--format");
    desk.equa("check --models missing-folder").exits(2).tells("missing-folder");
}
