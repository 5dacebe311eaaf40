//! Hover, inlay hints and equa's own requests.

use serde_json::{Value, json};

use crate::client::{Client, Draft};
use crate::{KILLING, LAWYER, URI};

fn hover(client: &mut Client, draft: &Draft, words: &str) -> Value {
    client.about(draft, "textDocument/hover", json!({"position": draft.position_of(words)}))
}

fn hover_text(client: &mut Client, draft: &Draft, words: &str) -> String {
    client.pull(draft);
    let shown = |_| hover(client, draft, words)["contents"]["value"].as_str().unwrap().to_owned();
    (0..120).map(shown).find(|shown| !shown.contains("point here again")).unwrap()
}

#[test]
fn hover_explains_a_finding_and_nothing_else() {
    let mut client = Client::start();
    let draft = client.open(URI, LAWYER);
    let explanation = client.request("equa/explain", json!({"rule": "essa-suffix"})).unwrap();
    assert_eq!(hover_text(&mut client, &draft, "avvocatessa"), explanation["markdown"]);
    assert!(explanation["markdown"].as_str().unwrap().contains("avvocata"));
    assert_eq!(hover(&mut client, &draft, "aula"), Value::Null);
    assert_eq!(
        client.request("equa/explain", json!({"rule": "none"})).unwrap_err()["code"],
        -32602
    );
}

#[test]
fn hover_on_violence_shows_the_three_questions_and_marks_english_as_extrapolated() {
    let mut client = Client::start();
    let italian = client.open(URI, KILLING);
    let shown = hover_text(&mut client, &italian, "marito");
    assert!(
        shown.starts_with("**Try: ") && shown.matches("With the passive, readers").count() == 1,
        "{shown}"
    );
    let mut rest = shown.as_str();
    for part in [
        "With the passive, readers",
        "half full = an average report",
        "Whom readers will blame",
        "victim (weak prediction)",
        "What they will see as the cause",
        "Where their attention will go",
        "Raises blame on the alleged attacker: `",
        "They say nothing of guilt.",
        "frame: a killing · construction: passive",
    ] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no “{part}” in turn in {shown}")).1;
    }
    assert_eq!(shown.lines().filter(|line| line.contains(['█', '░'])).count(), 13);
    assert!(!shown.contains("extrapolation"));
    let runs = client.encoder_runs(&italian);
    assert_eq!(hover_text(&mut client, &italian, "marito"), shown);
    assert_eq!(client.encoder_runs(&italian), runs);

    let english = client.open(URI, "Martha Black was killed by her husband at their home.");
    assert!(hover_text(&mut client, &english, "husband").contains("extrapolation"));
}

#[test]
fn inlay_hints_are_off_until_they_are_asked_for() {
    let mut client =
        Client::offering(json!({"workspace": {"inlayHint": {"refreshSupport": true}}}));
    let draft = client.open(URI, &format!("{KILLING} Pioveva.\n\n{KILLING}"));
    let first_line =
        json!({"range": {"start": draft.position_of(""), "end": draft.position_of("\n")}});
    assert_eq!(client.about(&draft, "textDocument/inlayHint", first_line.clone()), json!([]));

    client.notify(
        "workspace/didChangeConfiguration",
        json!({"settings": {"equa": {"inlayHints": true}}}),
    );
    client.told("workspace/inlayHint/refresh");
    let hints = client.about(&draft, "textDocument/inlayHint", first_line);
    assert_eq!(hints.as_array().unwrap().len(), 1);
    assert_eq!(hints[0]["position"], draft.position_of(" Pioveva"));
    assert!(hints[0]["label"].as_str().unwrap().starts_with("blame on alleged attacker "));
}

#[test]
fn responsibility_is_reported_for_the_newest_text() {
    let mut client = Client::start();
    let mut draft = client.open(URI, "Pioveva.");
    let empty = json!({"version": 1, "summary": null, "passages": []});
    assert_eq!(client.about(&draft, "equa/responsibility", json!({})), empty);

    client.edit(&mut draft, 0..0, &format!("# {KILLING}\n\n"));
    let report = client.about(&draft, "equa/responsibility", json!({}));
    let passage = &report["passages"][0];
    assert_eq!((&report["version"], draft.words_at(&passage["range"])), (&json!(2), KILLING));
    let facts =
        ["text", "isHeadline", "extrapolated", "frame", "construction"].map(|key| &passage[key]);
    assert_eq!(json!(facts), json!([KILLING, true, false, "Killing", "passive"]));
    assert_eq!(report["voices"]["named"], json!({"women": 1, "men": 0, "unknown": 0}));
    let reading = &report["reading"];
    assert!(
        reading["advice"].as_str().unwrap().starts_with("Try: ") && reading["reason"].is_string()
    );
    assert!(reading["answers"][0].as_str().unwrap().starts_with("Whom readers will blame: "));
    assert!(passage["blame"]["murderer"].is_f64());
    for question in ["blame", "cause", "focus"] {
        assert_eq!(report["summary"][question], passage[question]);
    }
}
