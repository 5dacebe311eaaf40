//! The ways to say "I meant it", and how far each reaches.

use std::fs;

use serde_json::{Value, json};

use crate::client::{Client, Draft, server};
use crate::{KILLING, LAWYER, MINISTER, URI, codes, file_uri, titled};

fn run(client: &mut Client, draft: &Draft, at: &str, title: &str) -> Result<Value, Value> {
    client.pull(draft);
    let actions = client.actions(draft, at, &["quickfix"]);
    client.request("workspace/executeCommand", titled(&actions, title)["command"].clone())
}

fn amend(client: &mut Client, draft: &Draft, amendment: Value) -> Result<Value, Value> {
    let decision = json!({"uri": draft.uri, "amendment": amendment});
    let command = json!({"command": "equa.amend", "arguments": [decision]});
    client.request("workspace/executeCommand", command)
}

fn flagged_words(client: &mut Client, draft: &Draft) -> Vec<String> {
    let found = client.pull(draft);
    let words = |found: &Value| draft.words_at(&found["range"]).replace("l'", "");
    found.as_array().unwrap().iter().map(words).collect()
}

#[test]
fn one_finding_of_a_plain_text_stays_dismissed_through_edits_and_reopening() {
    let mut client = Client::start();
    let text = format!("{LAWYER} Poi ha replicato l'avvocatessa Anna Bardi.");
    let mut draft = client.open_as(URI, "plaintext", &text);
    run(&mut client, &draft, "avvocatessa Marta", "Leave just this one").unwrap();
    let only_bardis = |client: &mut Client, draft: &Draft| {
        assert_eq!(flagged_words(client, draft), ["avvocatessa"]);
        let fixed = draft.after(&client.actions(draft, "", &["source.fixAll"])[0]);
        assert_eq!(fixed, draft.text.replace("avvocatessa Anna", "avvocata Anna"));
    };
    only_bardis(&mut client, &draft);

    client.edit(&mut draft, 4..4, " mattina 😀");
    only_bardis(&mut client, &draft);
    draft.text.insert_str(0, "Piove.\n\n");
    let whole = json!({"text": draft.text});
    client.change(&mut draft, vec![whole]);
    only_bardis(&mut client, &draft);

    client.close(&draft);
    let draft = client.open_as("untitled:again", "plaintext", &draft.text);
    only_bardis(&mut client, &draft);
    run(&mut client, &draft, "avvocatessa Marta", "Flag this again").unwrap();
    assert_eq!(flagged_words(&mut client, &draft).len(), 2);
}

#[test]
fn a_dismissal_is_of_its_own_words_and_its_own_version() {
    let mut client = Client::start();
    let mut draft = client.open(URI, LAWYER);
    client.pull(&draft);
    let stale = titled(&client.actions(&draft, "avvocatessa", &[]), "Leave")["command"].clone();
    client.request("workspace/executeCommand", stale.clone()).unwrap();
    let at = LAWYER.find("l'avvocatessa").unwrap();
    client.edit(&mut draft, at..at + "l'avvocat".len(), "la vigil");
    assert_eq!(client.request("workspace/executeCommand", stale).unwrap_err()["code"], -32801);
    assert_eq!(codes(&client.pull(&draft)), ["essa-suffix"]);
}

#[test]
fn a_comment_silences_the_paragraph_that_its_title_names() {
    let mut client = Client::start();
    let draft = client.open(URI, &format!("{LAWYER}\n\n{LAWYER}\n"));
    client.diagnostics(&draft);
    let actions = client.actions(&draft, "avvocatessa", &[]);
    let ignored = draft.after(titled(&actions, "Ignore in this whole paragraph"));
    let ignored = client.open("untitled:ignored", &ignored);
    let left = client.diagnostics(&ignored);
    assert_eq!((codes(&left).len(), &left[0]["range"]["start"]["line"]), (1, &json!(3)));
}

#[test]
fn mdx_gets_its_own_comment_though_the_editor_calls_it_markdown() {
    let mut client = Client::start();
    let draft = client.open_as("file:///bozze/a.mdx", "markdown", LAWYER);
    client.pull(&draft);
    let ignored = draft.after(titled(&client.actions(&draft, "avvocatessa", &[]), "Ignore"));
    assert!(ignored.starts_with("{/* equa-ignore-next essa-suffix */}"), "{ignored}");
}

#[test]
fn decisions_go_into_equa_toml_and_act_on_the_unsaved_text() {
    let root = tempfile::tempdir().unwrap();
    let mut client =
        Client::spawn(&mut server()).initialize(json!({"rootUri": file_uri(root.path())}));
    let config = root.path().join("equa.toml");
    let uri = file_uri(&root.path().join("cronaca/never-saved.md"));

    for (text, at, title, recorded) in [
        (
            "Ieri l'avvoca**tessa** Marta Neri ha parlato in aula.",
            "avvoca",
            "Always allow",
            "avvocatessa\"]",
        ),
        (
            MINISTER,
            "ministro",
            "asks for the title “ministro” (for everyone",
            "name = \"Marta Neri\"\ntitle = \"ministro\"",
        ),
        (
            "Il sindaco Marta Neri ha firmato l'ordinanza.",
            "sindaco",
            "asks for",
            "title = [\"ministro\", \"sindaco\"]",
        ),
        (KILLING, "uccisa", "Turn off", "passive-violence = \"off\""),
    ] {
        let draft = client.open(&uri, text);
        run(&mut client, &draft, at, title).unwrap();
        assert_eq!(client.diagnostics(&draft), json!([]), "{title}");
        let written = fs::read_to_string(&config).unwrap();
        assert!(written.contains(recorded), "{written}");
        assert!(written.starts_with("# Settings for equa"));
    }
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
}

#[test]
fn a_broken_or_read_only_file_is_left_as_it_is() {
    for (text, is_read_only, cause) in
        [("profile = ", false, "equa.toml:1: "), ("# ours\n", true, "the file is read-only")]
    {
        let root = tempfile::tempdir().unwrap();
        let config = root.path().join("equa.toml");
        fs::write(&config, text).unwrap();
        let mut permissions = config.metadata().unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(&config, permissions).unwrap();

        let mut client = Client::start();
        let draft = client.open(&file_uri(&root.path().join("a.md")), LAWYER);
        let refusal = run(&mut client, &draft, "avvocatessa", "Turn off").unwrap_err();
        assert!(refusal["message"].as_str().unwrap().contains(cause), "{refusal}");
        assert_eq!(fs::read_to_string(&config).unwrap(), text);
    }
}

#[test]
fn one_womans_title_is_not_allowed_for_every_other() {
    let mut client = Client::start();
    let others = "Il ministro Anna Bardi ha firmato il decreto.";
    let draft = client.open(URI, &format!("{MINISTER}\n\n{others}"));
    client.pull(&draft);
    assert!(!json!(client.actions(&draft, "ministro", &[])).to_string().contains("allowPhrase"));
    run(&mut client, &draft, "ministro", "asks for the title “ministro” (only for me)").unwrap();
    let left = client.pull(&draft);
    assert_eq!((codes(&left).len(), &left[0]["range"]["start"]["line"]), (1, &json!(2)));
}

#[test]
fn a_rule_that_her_own_settings_set_is_turned_off_for_her_and_not_in_the_shared_file() {
    let root = tempfile::tempdir().unwrap();
    let own = |level| json!({"equa": {"rules": {"essa-suffix": level}}});
    let mut client = Client::spawn(&mut server()).initialize(
        json!({"rootUri": file_uri(root.path()), "initializationOptions": own("error")}),
    );
    let draft = client.open(URI, LAWYER);
    run(&mut client, &draft, "avvocatessa", "” (only for me)").unwrap();
    assert_eq!(client.pull(&draft), json!([]));
    assert!(client.told("window/showMessage")["message"].as_str().unwrap().contains("equa.rules"));
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);

    client.notify("workspace/didChangeConfiguration", json!({"settings": own("info")}));
    assert_eq!(client.pull(&draft)[0]["severity"], 3);
}

#[test]
fn a_placeholder_cannot_be_set_aside() {
    let mut client = Client::start();
    let draft = client.open(URI, "Ieri sera ⟦chi?⟧ ha ucciso Marta Neri.");
    let found = client.pull(&draft);
    assert_eq!(codes(&found), ["unfilled-placeholder"]);
    let actions = json!(client.actions(&draft, "chi", &["quickfix"])).to_string();
    assert!(!actions.contains("equa.") && !actions.contains("equa-ignore"), "{actions}");

    for amendment in [json!({"turnOff": "unfilled-placeholder"}), json!({"allowPhrase": "⟦chi?⟧"})]
    {
        assert!(amend(&mut client, &draft, amendment).is_err());
    }
    let spot =
        json!({"uri": URI, "version": 1, "rule": found[0]["code"], "range": found[0]["range"]});
    let dismiss = json!({"command": "equa.dismiss", "arguments": [spot]});
    assert!(client.request("workspace/executeCommand", dismiss).is_err());
    assert_eq!(client.pull(&draft), found);
}
