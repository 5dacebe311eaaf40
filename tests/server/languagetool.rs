//! LanguageTool's API. `.ci/languagetool` tries it with real clients too.

use std::fs;

use serde_json::{Value, json};

use crate::client::{Listener, server};
use crate::{KILLING, LAWYER, MINISTER, TOKEN};

fn check(listener: &Listener, fields: &[(&str, &str)]) -> Vec<Value> {
    let mut response = listener.check(fields).unwrap();
    serde_json::from_value(response["matches"].take()).unwrap()
}

fn rules(matches: &[Value]) -> Vec<&str> {
    matches.iter().map(|found| found["rule"]["id"].as_str().unwrap()).collect()
}

/// The text with a match's range written over, as a client counts it.
fn replaced(text: &str, found: &Value, with: &Value) -> String {
    let [offset, length] = ["offset", "length"].map(|key| found[key].as_u64().unwrap() as usize);
    let mut units: Vec<_> = text.encode_utf16().collect();
    units.splice(offset..offset + length, with.as_str().unwrap().encode_utf16());
    String::from_utf16(&units).unwrap()
}

fn fixed(text: &str, found: &Value) -> String {
    replaced(text, found, &found["replacements"][0]["value"])
}

#[test]
fn a_match_covers_all_that_its_replacement_changes() {
    let listener = Listener::start(&mut server());
    let text = format!("Perché sì 😀 & 100%.\r\n\r\nPiove. {MINISTER} Poi è uscita.");
    let response = listener.check(&[("text", &text), ("language", "auto")]).unwrap();
    assert_eq!(response["language"]["detectedLanguage"]["code"], "it");
    let found = &response["matches"][0];
    assert_eq!(
        fixed(&text, found),
        text.replace("Il ministro", "La ministra").replace("stato ricevuto", "stata ricevuta")
    );
    assert_eq!(
        (&found["rule"]["id"], &found["sentence"]),
        (&json!("masculine-title"), &json!(MINISTER))
    );
    assert!(found["message"].as_str().unwrap().contains("femminile"));
    let context = found["context"]["text"].as_str().unwrap();
    assert!(replaced(context, &found["context"], &json!("§")).contains("Piove. § al Quirinale"));
}

#[test]
fn annotated_text_is_read_through_its_markup_and_no_fix_drops_any() {
    let listener = Listener::start(&mut server());
    let annotation = json!([
        {"markup": "<p>"}, {"text": "😀 Ieri "}, {"markup": "<b>"}, {"text": "l'avvocatessa"},
        {"markup": "</b>"}, {"markup": "&nbsp;", "interpretAs": " "}, {"text": "Anna Bardi ha parlato."},
        {"markup": "</p><p>", "interpretAs": "\n\n"}, {"text": "Il ministro "}, {"markup": "<a>"},
        {"text": "Marta Neri"}, {"markup": "</a>"}, {"text": " è stato ricevuto."}, {"markup": "</p>"},
    ]);
    let part = |part: &Value| part["text"].as_str().or(part["markup"].as_str()).unwrap().to_owned();
    let html: String = annotation.as_array().unwrap().iter().map(part).collect();
    let data = json!({"annotation": annotation}).to_string();
    let matches = check(&listener, &[("data", &data), ("language", "it")]);
    assert_eq!(rules(&matches), ["essa-suffix", "masculine-title"]);
    assert_eq!(fixed(&html, &matches[0]), html.replace("avvocatessa", "avvocata"));
    assert_eq!(matches[1]["replacements"], json!([]));
    assert!(replaced(&html, &matches[1], &json!("§")).contains("§ <a>Marta"));

    let with_footnote = MINISTER.replace("Neri", "Neri\u{200B}");
    assert_eq!(check(&listener, &[("text", &with_footnote)])[0]["replacements"], json!([]));
    let data = json!({"text": LAWYER}).to_string();
    assert_eq!(rules(&check(&listener, &[("data", &data)])), ["essa-suffix"]);
}

#[test]
fn a_request_chooses_rules_within_the_desks_settings() {
    let desk = tempfile::tempdir().unwrap();
    let config = desk.path().join("equa.toml");
    let text =
        format!("{LAWYER}\n\n{KILLING}\n\nRossi ha detto: «Ha parlato l'avvocatessa Anna Bardi».");
    let found = |settings: &str, requests: &[&[(&str, &str)]]| -> Vec<String> {
        fs::write(&config, settings).unwrap();
        let listener = Listener::start(server().current_dir(desk.path()));
        let named = [("text", text.as_str()), ("language", "en-US")];
        let ask = |fields: &&[_]| rules(&check(&listener, &[&named, *fields].concat())).join(" ");
        requests.iter().map(ask).collect()
    };
    let off = &[("disabledRules", "WHITESPACE_RULE,essa-suffix")][..];
    let only = &[("enabledCategories", "WORDING"), ("enabledOnly", "true")][..];
    assert_eq!(
        found("", &[&[], off, only, &[("level", "picky")]]),
        [
            "essa-suffix passive-violence",
            "passive-violence",
            "essa-suffix",
            "essa-suffix passive-violence helpline essa-suffix"
        ]
    );
    assert_eq!(
        found("locked = ['rules']\nrules.passive-violence = 'off'", &[off]),
        ["essa-suffix"]
    );
}

#[test]
fn it_admits_and_refuses_as_the_websocket_does_and_logs_no_text() {
    let limits =
        ["--max-message-size", "9000", "--max-connections", "1", "--max-connection-memory", "1"];
    let listener =
        Listener::start(server().args(limits).env("EQUA_TOKEN", TOKEN).env("EQUA_LOG", "trace"));
    let (key, text) = (("apiKey", TOKEN), ("text", LAWYER));
    assert_eq!(rules(&check(&listener, &[text, ("username", "marta"), key])), ["essa-suffix"]);
    for (fields, status) in [
        (&[text][..], 401),
        (&[text, ("apiKey", "wrong")], 401),
        (&[key], 400),
        (&[key, text, ("data", "{}")], 400),
        (&[key, ("data", r#"{"annotation":[{"text":"a","markup":"b"}]}"#)], 400),
        (&[key, text, ("language", "fr")], 400),
        (&[key, ("text", &"a".repeat(9000))], 413),
        (&[key, ("text", &"A. ".repeat(2000))], 413),
    ] {
        assert_eq!(listener.check(fields).err(), Some(status), "{:.80}", format!("{fields:?}"));
    }
    let foreign = [("Host", "localhost"), ("Origin", "https://other.example")];
    assert!(listener.http("POST /v2/check", &foreign, "").starts_with("HTTP/1.1 403"));
    let languages = listener.http("GET /v2/languages", &foreign[..1], "");
    assert!(languages.contains(r#"{"code":"it","longCode":"it-IT","#), "{languages}");

    let seated = listener.connect(&[("Authorization", &format!("Bearer {TOKEN}"))]).unwrap();
    assert_eq!(listener.check(&[key, text]).err(), Some(503));
    drop(seated);
    let log = listener.stop();
    assert!(!log.contains("Neri") && !log.contains(TOKEN), "{log}");
}
