//! Code actions, applied as an editor would.

use serde_json::{Value, json};

use crate::client::Client;
use crate::{KILLING, LAWYER, MINISTER, URI, codes, titled};

const FEMININE: &str = "refactor.rewrite.feminine";
const OF_A_MAN: &str = "Il sindaco è stato ricevuto dal prefetto.";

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
    assert!(fix_all["title"].as_str().unwrap().ends_with("(1 finding needs your choice)"));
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
    // One reading for what agrees with her, and one to verify the new sentence.
    assert!(client.encoder_runs(&draft) <= runs + 2);

    client.edit(&mut draft, 0..0, "Piove. ");
    assert_eq!(client.request("codeAction/resolve", action).unwrap_err()["code"], -32801);
}

#[test]
fn a_client_that_resolves_lazily_gets_the_edits_of_fix_all_only_on_asking() {
    let lazy = json!({"codeAction": {"resolveSupport": {"properties": ["edit"]}}});
    let mut client = Client::offering(json!({"textDocument": lazy}));
    let mut draft = client.open(URI, LAWYER);
    client.diagnostics(&draft);
    let fixed = LAWYER.replace("avvocatessa", "avvocata");
    assert_eq!(draft.after(&client.actions(&draft, "aula", &["source.fixAll"])[0]), fixed);

    let action = client.actions(&draft, "aula", &[]).remove(0);
    assert_eq!(action["edit"], Value::Null);
    assert_eq!(draft.after(&client.request("codeAction/resolve", action.clone()).unwrap()), fixed);
    client.edit(&mut draft, 0..0, "Piove. ");
    assert_eq!(client.request("codeAction/resolve", action).unwrap_err()["code"], -32801);
}

#[test]
fn a_client_that_can_is_told_to_select_the_placeholder_of_a_fix() {
    let text = "😀 Ieri sera Marta Neri è stata uccisa a coltellate\n\nIl marito è stato arrestato per l'omicidio.";
    let text = format!("# {text}");
    for can_select in [true, false] {
        let mut client =
            Client::offering(json!({"window": {"showDocument": {"support": can_select}}}));
        let mut draft = client.open(URI, &text);
        client.pull(&draft);
        let fix = titled(&client.actions(&draft, "uccisa", &["quickfix"]), "⟦").clone();
        assert_eq!(fix["command"].is_object(), can_select);
        if can_select {
            draft.text = draft.after(&fix);
            client.request("workspace/executeCommand", fix["command"].clone()).unwrap();
            let selected = draft.words_at(&client.told("window/showDocument")["selection"]);
            assert!(selected.starts_with('⟦') && selected.ends_with('⟧'), "{selected}");
        }
    }
}
