//! Code actions, applied as an editor would.

use std::fs;

use serde_json::{Value, json};

use crate::client::{Client, Draft, server};
use crate::{KILLING, LAWYER, MINISTER, URI, codes, file_uri, titled};

const FEMININE: &str = "refactor.rewrite.feminine";
const OF_A_MAN: &str = "Il sindaco è stato ricevuto dal prefetto.";

fn run(client: &mut Client, draft: &Draft, at: &str, title: &str) -> Result<Value, Value> {
    client.pull(draft);
    let actions = client.actions(draft, at, &["quickfix"]);
    client.request("workspace/executeCommand", titled(&actions, title)["command"].clone())
}

#[test]
fn quick_fixes_carry_their_edits_and_cost_no_encoder_run() {
    let mut client = Client::start();
    for (text, at, fixed) in [
        (MINISTER, "ministro", "La ministra Marta Neri è stata ricevuta al Quirinale."),
        (KILLING, "uccisa", "Il marito ha ucciso Marta Neri."),
    ] {
        let draft = client.open(URI, text);
        client.pull(&draft);
        let runs = client.encoder_runs(&draft);
        let actions = client.actions(&draft, at, &["quickfix"]);
        let mut edited = actions.iter().filter(|action| action["edit"].is_object());
        assert!(edited.any(|action| draft.after(action) == fixed), "{actions:#?}");
        assert!(actions.iter().all(|action| action["kind"] == "quickfix"));
        assert_eq!(client.encoder_runs(&draft), runs);
    }
}

#[test]
fn fix_all_makes_the_safe_fixes_of_this_version_and_obeys_suppressions() {
    let mut client =
        Client::offering(json!({"workspace": {"workspaceEdit": {"documentChanges": true}}}));
    let kept = format!("<!-- equa-ignore-next essa-suffix -->\n{LAWYER}\n\n{KILLING}");
    let mut draft = client.open(URI, &format!("{LAWYER}\n\n{kept}"));
    client.diagnostics(&draft);
    let [fix_all] = &client.actions(&draft, "Ieri", &["source.fixAll"])[..] else { panic!() };
    assert_eq!(fix_all["kind"], "source.fixAll.equa");
    assert_eq!(fix_all["edit"]["documentChanges"][0]["textDocument"]["version"], 1);
    let fixed = format!("{}\n\n{kept}", LAWYER.replace("avvocatessa", "avvocata"));
    assert_eq!(draft.after(fix_all), fixed);

    // Whether or not the new text has been checked yet, no edit is for the old one.
    let opening = "Il ministro Andrea Bardi ha taciuto.\n\n";
    client.edit(&mut draft, 0..0, opening);
    for action in client.actions(&draft, "Ieri", &["source"]) {
        assert_eq!(draft.after(&action), format!("{opening}{fixed}"));
    }
}

#[test]
fn the_feminine_is_offered_on_masculine_nouns_whether_flagged_or_not() {
    let mut client = Client::start();
    let draft = client.open(URI, &format!("{OF_A_MAN}\n\n{MINISTER}"));
    assert_eq!(codes(&client.diagnostics(&draft)), ["masculine-title"]);
    for (noun, feminine) in
        [("sindaco", "La sindaca è stata ricevuta"), ("ministro", "La ministra Marta")]
    {
        let actions = client.actions(&draft, noun, &[]);
        let action = actions.iter().find(|action| action["kind"] == FEMININE).expect(noun);
        assert!(draft.after(action).contains(feminine), "{action}");
    }
    assert!(client.actions(&draft, "Quirinale", &["refactor"]).is_empty());
}

#[test]
fn a_client_that_resolves_lazily_pays_for_the_feminine_only_on_choosing_it() {
    let lazy = json!({"codeAction": {"resolveSupport": {"properties": ["edit"]}}});
    let mut client = Client::offering(json!({"textDocument": lazy}));
    let mut draft = client.open(URI, OF_A_MAN);
    client.diagnostics(&draft);
    let runs = client.encoder_runs(&draft);
    let action = client.actions(&draft, "sindaco", &[]).remove(0);
    assert_eq!((&action["edit"], client.encoder_runs(&draft)), (&Value::Null, runs));

    let resolved = client.request("codeAction/resolve", action.clone()).unwrap();
    assert_eq!(draft.after(&resolved), "La sindaca è stata ricevuta dal prefetto.");
    assert!(client.encoder_runs(&draft) <= runs + 1);

    client.edit(&mut draft, 0..0, "Piove. ");
    assert_eq!(client.request("codeAction/resolve", action).unwrap_err()["code"], -32801);
}

#[test]
fn ignore_here_silences_one_block() {
    let mut client = Client::start();
    let draft = client.open(URI, &format!("{LAWYER}\n\n{LAWYER}\n"));
    client.diagnostics(&draft);
    let actions = client.actions(&draft, "avvocatessa", &[]);
    let ignored =
        client.open("untitled:ignored", &draft.after(titled(&actions, "Ignore essa-suffix")));
    let left = client.diagnostics(&ignored);
    assert_eq!((codes(&left).len(), &left[0]["range"]["start"]["line"]), (1, &json!(3)));
}

#[test]
fn dismissals_go_into_equa_toml_and_act_on_the_unsaved_text() {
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
            "prefers the masculine",
            "name = \"Marta Neri\"\ntitle = \"ministro\"",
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

    let draft = client.open(&uri, "Ieri la vigilessa Anna Bardi ha parlato in aula.");
    client.pull(&draft);
    fs::write(&config, "profile = ").unwrap();
    let command = json!({"command": "equa.amend", "arguments": [{"uri": uri, "amendment": {"turnOff": "euphemism"}}]});
    let refusal = client.request("workspace/executeCommand", command).unwrap_err();
    assert!(refusal["message"].as_str().unwrap().starts_with("equa.toml:1: "), "{refusal}");
    assert_eq!(fs::read_to_string(&config).unwrap(), "profile = ");
}

#[test]
fn with_no_folder_a_dismissal_lasts_for_the_session() {
    let mut client = Client::start();
    let draft = client.open(URI, MINISTER);
    run(&mut client, &draft, "ministro", "prefers the masculine").unwrap();
    assert_eq!(client.diagnostics(&draft), json!([]));
}
