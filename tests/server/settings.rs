//! `equa.toml` and the editor's settings, while the server runs.

use std::fs;

use serde_json::{Value, json};

use crate::client::{Client, Draft, server};
use crate::{LAWYER, MINISTER, URI, codes, file_uri, titled};

fn level(level: &str) -> String {
    format!("[rules]\nessa-suffix = '{level}'\n")
}

fn wait_for_severity(client: &mut Client, draft: &Draft, severity: u8) {
    client.published(draft, |found| found[0]["severity"] == severity);
    client.inbox.clear();
}

fn warning(client: &mut Client) -> String {
    client.told("window/showMessage")["message"].as_str().unwrap().to_owned()
}

#[test]
fn equa_toml_reloads_unwatched_and_a_mistake_leaves_the_last_good_settings() {
    let root = tempfile::tempdir().unwrap();
    let config = root.path().join("equa.toml");
    let watching = json!({"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true}}});
    let mut client = Client::offering(watching);
    let draft = client.open(&file_uri(&root.path().join("perché no/a.md")), LAWYER);
    client.diagnostics(&draft);
    assert!(client.inbox.is_empty(), "nothing is to be watched: {:?}", client.inbox);

    let save = |text: &str| {
        fs::write(root.path().join("new"), text).unwrap();
        fs::rename(root.path().join("new"), &config).unwrap();
    };
    save(&level("error"));
    wait_for_severity(&mut client, &draft, 1);

    save(&level("eror"));
    let told = warning(&mut client);
    assert!(
        told.contains("line 2: equa does not know `eror`") && told.contains("last good"),
        "{told}"
    );
    assert_eq!(client.pull(&draft)[0]["severity"], 1);

    save("exclude = ['perché no/']");
    client.published(&draft, |found| *found == json!([]));
    let report = client.about(&draft, "equa/responsibility", json!({}));
    assert!(report["unchecked"].as_str().unwrap().contains("equa.toml excludes it"));
    fs::remove_file(&config).unwrap();
    wait_for_severity(&mut client, &draft, 2);
}

#[test]
fn a_file_that_starts_broken_is_underlined_and_keeps_its_other_decisions() {
    let root = tempfile::tempdir().unwrap();
    let config = root.path().join("equa.toml");
    let text =
        "language = 'it'\nprofil = 'strict'\n[[people]]\nname = 'Marta Neri'\ntitle = 'ministro'";
    fs::write(&config, text).unwrap();
    let mut client = Client::start();
    let draft =
        client.open(&file_uri(&root.path().join("a.md")), &format!("{MINISTER}\n\n{LAWYER}"));
    let told = warning(&mut client);
    assert!(told.contains("riga 2") && told.contains("non applica correzioni in blocco"), "{told}");
    assert_eq!(codes(&client.pull(&draft)), ["essa-suffix"]);
    assert!(client.actions(&draft, "", &["source.fixAll"]).is_empty());

    let file = Draft::new(&file_uri(&config), text, "utf-16");
    let underlines = |client: &mut Client| {
        client.wait(|message| message["params"]["uri"] == file.uri)["params"]["diagnostics"].take()
    };
    let underline = underlines(&mut client)[0].take();
    assert_eq!(file.words_at(&underline["range"]), "profil");
    assert!(underline["message"].as_str().unwrap().contains("forse intendevi `profile`?"));

    fs::write(&config, text.replace("profil = 'strict'", "")).unwrap();
    assert_eq!(underlines(&mut client), json!([]));
    client.published(&draft, |found| found[0]["data"]["fixes"][0]["safety"] == "safe");
}

#[test]
fn each_root_folder_has_its_own_settings() {
    let roots = ["error", "hint"].map(|name| {
        let root = tempfile::tempdir().unwrap();
        fs::write(root.path().join("equa.toml"), level(name)).unwrap();
        root
    });
    let folders = roots.each_ref().map(|root| json!({"uri": file_uri(root.path()), "name": ""}));
    let mut client = Client::spawn(&mut server()).initialize(json!({"workspaceFolders": folders}));
    let second = client.open(&format!("{}/a [1].md", file_uri(roots[1].path())), LAWYER);
    wait_for_severity(&mut client, &second, 4);
    let status = client.about(&second, "equa/status", json!({}));
    assert_eq!(status["configFile"], roots[1].path().join("equa.toml").to_str().unwrap());
    assert_eq!(status["settings"]["rules"], json!({"essa-suffix": "hint"}));

    let untitled = client.open(URI, LAWYER);
    wait_for_severity(&mut client, &untitled, 1);
    let event = json!({"added": [], "removed": [folders[0]]});
    client.notify("workspace/didChangeWorkspaceFolders", json!({"event": event}));
    wait_for_severity(&mut client, &untitled, 4);
}

#[test]
fn editor_settings_may_be_null_pulled_pushed_or_wrong() {
    let mut client = Client::spawn(&mut server()).initialize(json!({
        "capabilities": {"workspace": {"configuration": true}},
        "initializationOptions": {"rules": {"essa-suffix": "hint"}},
    }));
    assert_eq!(client.told("workspace/configuration")["items"], json!([{"section": "equa"}]));
    let draft = client.open(URI, LAWYER);
    wait_for_severity(&mut client, &draft, 4);

    let configure = |client: &mut Client, settings: Value| {
        client.notify("workspace/didChangeConfiguration", json!({"settings": settings}));
    };
    client.configuration =
        json!({"rules": {"essa-suffix": "error"}, "profile": null, "titles": []});
    configure(&mut client, Value::Null);
    wait_for_severity(&mut client, &draft, 1);

    configure(&mut client, json!({"equa": {"rules": {"essa-sufix": "off"}}}));
    assert!(warning(&mut client).contains("did you mean `essa-suffix`?"));
    assert_eq!(client.pull(&draft)[0]["severity"], 1);

    configure(&mut client, json!({"equa": {"inlayhints": true, "serverPath": "equa"}}));
    assert!(warning(&mut client).contains("did you mean `inlayHints`?"));
    assert!(client.told("window/logMessage")["message"].as_str().unwrap().contains("serverPath"));
    wait_for_severity(&mut client, &draft, 2);
}

#[test]
fn messages_are_in_the_editors_language_unless_one_is_set() {
    let mut client = Client::spawn(&mut server()).initialize(json!({"locale": "it-CH"}));
    let draft = client.open(URI, LAWYER);
    let italian = client.pull(&draft);
    let actions = client.actions(&draft, "avvocatessa", &[]);
    titled(&actions, "Disattiva «Forma in -essa");
    assert!(actions.iter().all(|action| !action["title"].to_string().contains("essa-suffix")));
    let deep = client.open("untitled:deep", &">".repeat(5000));
    assert!(client.pull(&deep)[0]["message"].as_str().unwrap().contains("annidata"));

    client.notify("workspace/didChangeConfiguration", json!({"settings": {"language": "en"}}));
    assert_ne!(client.pull(&draft)[0]["message"], italian[0]["message"]);
    titled(&client.actions(&draft, "avvocatessa", &[]), "Turn off “");
}
