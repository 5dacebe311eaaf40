//! `equa.toml`: reading, overriding and amending.

mod house_style;

use std::fs;
use std::path::Path;

use equa::common::{Language, Rule};
use equa::settings::{
    Amendment, Config, Level, Overrides, Profile, Settings, TEMPLATE, amend, schema,
};
use serde_json::{Value, json};

fn settings(toml: &str, editor: Value) -> Settings {
    let overrides: Overrides = serde_json::from_value(editor).unwrap();
    Config::parse(toml, Path::new("equa.toml")).unwrap().settings(&overrides, Language::English)
}

fn mistake(toml: &str) -> String {
    Config::parse(toml, Path::new("equa.toml")).unwrap_err().to_string()
}

fn prefers(name: &str) -> Amendment {
    Amendment::PrefersMasculine { name: name.into(), title: "direttore".into() }
}

fn as_on_windows(text: &str) -> String {
    format!("\u{FEFF}{}", text.replace('\n', "\r\n"))
}

#[test]
fn the_template_changes_no_default() {
    assert_eq!(settings(TEMPLATE, json!({})), Settings::default());
    assert_eq!(settings(&as_on_windows(TEMPLATE), json!({})), Settings::default());
}

#[test]
fn a_title_may_have_capitals_but_not_be_empty() {
    assert_eq!(
        settings("[titles]\nDifensore = 'Difensora'", json!({})).titles["difensore"],
        "difensora"
    );
    assert_eq!(mistake("[titles]\nministro = ' '"), "equa.toml:2: this cannot be empty.");
}

#[test]
fn the_committed_schema_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/equa.schema.json");
    if std::env::var_os("UPDATE_EXPECT").is_some() {
        fs::write(&path, schema()).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap();
    assert!(committed.lines().eq(schema().lines()), "run `UPDATE_EXPECT=1 cargo test`");
}

#[test]
fn a_mistake_is_told_with_its_line_and_a_suggestion() {
    for (toml, expected) in [
        (
            "\nprofil = 'strict'",
            "equa.toml:2: equa does not know `profil` here: did you mean `profile`?",
        ),
        (
            "[rules]\n\nessa_sufix = 'off'",
            ":3: equa does not know `essa_sufix` here: did you mean `essa-suffix`?",
        ),
        ("[rules]\nzzz = 'off'", ":2: equa does not know `zzz` here: `equa rules` lists"),
        ("[rules]\neuphemism = 'warn'", "`warn` here: did you mean `warning`?"),
        ("language = 'fr'", "`fr` here: the choices are `it`, `en`."),
        ("exclude = [\n'a',\n'{b',\n]", ":3: this pattern"),
        ("# è\nallow = 'uomo'", ":2: this must be a list"),
        ("profile = 3", ":1: this must be one text"),
        ("titles = 'a'", ":1: this must be a group"),
        ("allow = []\nallow = []", ":2: this is already set"),
        ("\n\nprofile = \n", ":3: this cannot be read"),
        ("profile = “strict”", ":1: this cannot be read"),
        ("\n[[phrases]]\nreplace = 'a'", ":2: this entry has no `match`."),
        (
            "[[phrases]]\nmatch = 3",
            ":2: this must be a text in straight quotation marks, or a list",
        ),
        ("[[phrases]]\nmatch = ['a', ' ']", ":2: this cannot be empty."),
        (
            "[[phrases]]\nmatch = 'a'\nwhere = 'headlines'",
            ":3: equa does not know `headlines` here: did you mean `headline`?",
        ),
        (
            &format!("[[phrases]]\nmatch = 'a'\nmessage = '{}'", "a".repeat(1001)),
            ":3: a text here may have at most 1000",
        ),
        (
            &format!("[[phrases]]\nmatch = 'a'\nreplace = {:?}", ["a"; 21]),
            ":3: this list may have at most 20",
        ),
    ] {
        assert!(mistake(toml).contains(expected), "{}", mistake(toml));
        assert_eq!(mistake(&as_on_windows(toml)), mistake(toml));
    }
}

#[test]
fn an_editor_overrides_all_but_what_is_locked() {
    let desk = "language = 'it'\nallow = ['a']\nrules = { euphemism = 'error' }\n\
                people = [{ name = 'Neri', gender = 'man' }]\n";
    let editor = json!({
        "profile": "strict", "language": "en", "textLanguage": "it", "allow": ["b"],
        "rules": {"euphemism": "off"}, "titles": {"difensore": "difensora"},
        "people": [{"name": "Neri", "gender": "woman"}], "phrases": [{"match": "baby gang"}],
    });
    let free = settings(desk, editor.clone());
    assert_eq!((free.profile, free.message_language), (Profile::Strict, Language::English));
    assert_eq!(free.allowed, ["a", "b"]);
    assert_eq!(free.levels[&Rule::Euphemism], Level::Off);
    assert_eq!(free.people, settings("", editor.clone()).people);
    assert_eq!(free.house_style.len(), 1);

    let lock = "locked = ['profile', 'rules', 'language', 'text-language', 'allow', 'people', 'titles', 'phrases']";
    assert_eq!(settings(&format!("{desk}{lock}"), editor), settings(desk, json!({"rules": null})));
}

#[test]
fn the_nearest_file_is_found_and_its_excludes_start_at_its_folder() {
    let root = tempfile::tempdir().unwrap();
    let desk = root.path().join("cronaca");
    fs::create_dir(&desk).unwrap();
    fs::write(root.path().join("equa.toml"), "").unwrap();
    fs::write(desk.join("equa.toml"), "exclude = ['/archivio/', '*.srt', '!oggi.srt']").unwrap();

    assert_eq!(Config::find(&desk.join("new/unsaved.md")), Some(desk.join("equa.toml")));
    assert_eq!(Config::find(&desk.join("../a.md")), Some(root.path().join("equa.toml")));
    let config = Config::load(&desk.join("equa.toml")).unwrap();
    for excluded in ["archivio/1999/a.md", "video/a.srt", "video/../archivio/a.md"] {
        assert!(config.excludes(&desk.join(excluded)), "{excluded}");
    }
    for checked in ["a.md", "oggi.srt", "sport/archivio/a.md", "../a.srt", ""] {
        assert!(!config.excludes(&desk.join(checked)), "{checked}");
    }
}

#[test]
fn amendments_keep_comments_and_layout() {
    let allow = || Amendment::AllowPhrase("b".into());
    let turn_off = || Amendment::TurnOff(Rule::Euphemism);
    for (before, amendment, after) in [
        ("allow = ['a'] # why\n", allow(), "allow = ['a', \"b\"] # why\n"),
        ("allow = [\n  'a', # why\n]\n", allow(), "allow = [\n  'a', # why\n  \"b\",\n]\n"),
        ("allow = ['b']\n", allow(), "allow = ['b']\n"),
        (
            "[rules]\n# who\neuphemism = 'info' # why\n",
            turn_off(),
            "[rules]\n# who\neuphemism = \"off\" # why\n",
        ),
        (
            "people = [{name = 'Neri', title = 'x'}]\n",
            prefers("Neri"),
            "people = [{name = 'Neri', title = ['x', \"direttore\"]}]\n",
        ),
        (
            "[[people]]\nname = 'Neri'\ntitle = ['x'] # why\n",
            prefers("Neri"),
            "[[people]]\nname = 'Neri'\ntitle = ['x', \"direttore\"] # why\n",
        ),
        (
            "[[people]]\nname = 'Neri'\ntitle = 'direttore'\n",
            prefers("Neri"),
            "[[people]]\nname = 'Neri'\ntitle = 'direttore'\n",
        ),
        (
            "[[people]]\nname = 'Neri' # why\n",
            prefers("Neri"),
            "[[people]]\nname = 'Neri' # why\ntitle = \"direttore\"\n",
        ),
    ] {
        assert_eq!(amend(before, amendment.clone()).unwrap(), after);
        assert_eq!(amend(&as_on_windows(before), amendment).unwrap(), as_on_windows(after));
    }
}

#[test]
fn amendments_take_effect_in_any_file() {
    let phrase = "un \"uomo\"\n[rules]";
    for start in ["", TEMPLATE, "people = []\nrules.diminutive = 'off'\nallow = [ # none\n]"] {
        let amendments = [
            Amendment::AllowPhrase(phrase.into()),
            prefers("Neri"),
            Amendment::TurnOff(Rule::Euphemism),
        ];
        let text =
            amendments.into_iter().fold(start.to_owned(), |text, a| amend(&text, a).unwrap());
        let settings = settings(&text, json!({}));
        assert_eq!(settings.allowed, [phrase]);
        assert_eq!(*settings.people[0].titles, ["direttore"]);
        assert_eq!(settings.severity(Rule::Euphemism), None);
        assert_eq!(text.matches('#').count(), start.matches('#').count());
    }
}

#[test]
fn a_broken_file_is_not_amended() {
    assert_eq!(amend("\npeople = 3", prefers("Neri")).unwrap_err().line, Some(2));
}

#[test]
fn a_mistake_is_told_in_italian_too() {
    let mistake = Config::parse("allow = 'uomo'", Path::new("equa.toml")).unwrap_err();
    assert!(mistake.explain(Language::Italian).starts_with("equa.toml:1: qui serve un elenco"));
}

#[test]
fn a_second_entry_for_a_person_erases_neither_her_title_nor_her_gender() {
    let desk = "[[people]]\nname = 'Neri'\ngender = 'woman'\ntitle = ['avvocatessa', 'ministro']";
    let editor =
        json!({"people": [{"name": "Neri", "title": "ministro"}, {"name": "Neri", "title": null}]});
    let overrides = serde_json::from_value::<Overrides>(editor).unwrap().amended(prefers("Neri"));
    let config = Config::parse(desk, Path::new("equa.toml")).unwrap();
    assert_eq!(
        json!(config.settings(&overrides, Language::English).people),
        json!([{"name": "Neri", "gender": "woman", "title": ["avvocatessa", "ministro", "direttore"]}])
    );
}

#[test]
fn a_mistake_costs_only_the_setting_that_has_it() {
    let (top, tables) = ("language = 'it'\n", "[[people]]\nname = 'Neri'\ntitle = 'direttore'\n");
    for (slip, meant) in [
        ("profil = 'strict'", ""),
        ("profile = strict", ""),
        ("profile = 'strict", ""),
        ("profile =", ""),
        ("allow = ['a', 3, 'b']", "allow = ['a', 'b']"),
        ("exclude = ['{b']", ""),
        ("[rules]\neuphemism = 'of'\ndiminutive = 'off'", "rules.diminutive = 'off'"),
        ("[[people]]\ngender = 'man'", ""),
        ("[[peple]]\nname = 'Bardi'", ""),
    ] {
        let text = format!("{top}{slip}\n{tables}");
        let (config, mistakes) = Config::salvage(&text, Path::new("equa.toml"));
        assert_eq!(mistakes.len(), 1, "{slip}: {mistakes:?}");
        assert_eq!(mistakes[0].to_string(), mistake(&text));
        assert_eq!(
            config.settings(&Overrides::default(), Language::English),
            settings(&format!("{top}{meant}\n{tables}"), json!({})),
            "{slip}"
        );
    }
}

#[test]
fn a_file_of_the_first_release_opens_whole() {
    let stored = json!(settings(include_str!("stored/0.1.0.toml"), json!({})));
    let expected = json!({
        "profile": "default", "language": "it", "textLanguage": "it", "phrases": 0,
        "allow": ["l'avvocatessa del diavolo"], "rules": {"article-surname": "off"},
        "titles": {"difensore": "difensora"},
        "people": [{"name": "Anna Galli", "gender": "woman", "title": "direttore"}],
    });
    assert_eq!(stored, expected);
}
