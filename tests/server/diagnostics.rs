//! Sync, positions, and when diagnostics are sent.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::client::{Client, Draft};
use crate::{BOOK_SENTENCES, KILLING, LAWYER, MINISTER, URI, book, codes};

const ENCODINGS: [&str; 3] = ["utf-8", "utf-16", "utf-32"];

fn counting_in(encoding: &str) -> Client {
    let client = Client::offering(json!({"general": {"positionEncodings": ["utf-7", encoding]}}));
    assert_eq!(client.greeting["capabilities"]["positionEncoding"], encoding);
    client
}

#[test]
fn every_version_is_published_even_if_unchanged_or_empty_and_closing_clears() {
    let mut client = Client::start();
    assert_eq!(client.greeting["capabilities"]["positionEncoding"], "utf-16");
    let mut draft = client.open(URI, LAWYER);
    let first = client.diagnostics(&draft);
    assert_eq!(codes(&first), ["essa-suffix"]);
    assert_eq!((&first[0]["source"], &first[0]["severity"]), (&json!("equa"), &json!(2)));

    client.edit(&mut draft, LAWYER.len()..LAWYER.len(), "\n");
    assert_eq!(client.diagnostics(&draft), first);
    client.edit(&mut draft, 0..LAWYER.len(), "Piove.");
    assert_eq!(client.diagnostics(&draft), json!([]));

    client.edit(&mut draft, 0..0, LAWYER);
    client.close(&draft);
    let cleared =
        client.wait(|message| message["params"] == json!({"uri": URI, "diagnostics": []}));
    assert_eq!(cleared["method"], "textDocument/publishDiagnostics");
    client.inbox.clear();
    let other = client.open("untitled:other", MINISTER);
    client.diagnostics(&other);
    assert!(client.inbox.iter().all(|late| late["params"]["uri"] != URI), "{:?}", client.inbox);
}

#[test]
fn a_list_that_several_cores_write_is_whole_and_in_order() {
    let mut client = Client::start();
    let draft = client.open(URI, &format!("{LAWYER}\n\n").repeat(1000));
    let all = client.diagnostics(&draft);
    let lines = all.as_array().unwrap().iter().map(|found| &found["range"]["start"]["line"]);
    assert!(lines.eq(&Vec::from_iter((0..1000).map(|n| json!(2 * n)))));
}

#[test]
fn a_fix_lands_on_its_word_after_emoji_accents_and_any_line_end() {
    for encoding in ENCODINGS {
        let mut client = counting_in(encoding);
        for (n, end) in ["\n", "\r\n", "\r"].into_iter().enumerate() {
            let text = format!("Perché sì.{end}{end}😀👩‍⚖️ Novità®. {LAWYER}{end}");
            let draft = client.open(&format!("untitled:{n}"), &text);
            let found = &client.diagnostics(&draft)[0];
            assert!(draft.words_at(&found["range"]).ends_with("avvocatessa"), "{found}");
            assert_eq!(
                draft.after(&found["data"]["fixes"][0]),
                text.replace("avvocatessa", "avvocata")
            );
        }
    }
}

#[test]
fn any_sequence_of_edits_ends_with_the_diagnostics_of_opening_the_final_text() {
    let start = format!("# {KILLING}\r\n\r\n😀 {LAWYER} {MINISTER}\n\nPoi la Neri è uscita.\n");
    for (index, encoding) in ENCODINGS.into_iter().enumerate() {
        // Two processes, so that they share no cache.
        let (mut editing, mut opening) = (counting_in(encoding), counting_in(encoding));
        let mut findings = 0;
        for seed in (0..6).map(|round| 6 * index as u64 + round) {
            let mut rng = Rng::with_seed(seed);
            let mut draft = editing.open(&format!("untitled:{seed}"), &start);
            for _ in 0..12 {
                let changes =
                    (0..rng.usize(1..3)).map(|_| draft.replace_at_random(&mut rng, 600)).collect();
                editing.change(&mut draft, changes);
                if rng.bool() {
                    editing.pull(&draft);
                }
            }
            let last = editing.diagnostics(&draft);
            assert_eq!(last, opening.diagnostics_afresh(&draft), "seed {seed}: {:?}", draft.text);
            findings += codes(&last).len();
        }
        assert!(findings > 0);
    }
}

#[test]
fn a_one_word_edit_in_a_long_document_reads_its_sentence_and_that_of_its_fix() {
    let mut client = Client::start();
    let paragraph = |n| {
        format!(
            "Il consiglio ha approvato {n} delibere. {}\n\n",
            LAWYER.replace("aula", &format!("aula {n}"))
        )
    };
    let mut draft = client.open(URI, &(0..60).map(paragraph).collect::<String>());
    client.diagnostics(&draft);
    let before = client.encoder_runs(&draft);
    assert!(before >= 60);

    let at = draft.text.find("parlato in aula 30").unwrap();
    client.edit(&mut draft, at..at + "parlato".len(), "gridato");
    assert_eq!(codes(&client.diagnostics(&draft)).len(), 60);
    assert_eq!(client.encoder_runs(&draft), before + 2);
}

#[test]
fn the_newest_edit_wins_and_stale_work_is_dropped() {
    let mut client = Client::start();
    let mut draft = client.open(URI, &book(0));
    for text in [book(1), book(2), MINISTER.into()] {
        draft.text = text;
        let whole = json!({"text": draft.text});
        client.change(&mut draft, vec![whole]);
    }
    assert_eq!(codes(&client.diagnostics(&draft)), ["masculine-title"]);
    assert!(client.encoder_runs(&draft) < BOOK_SENTENCES);
}

#[test]
fn a_long_check_shows_progress_and_partial_results_and_holds_up_no_quick_fix() {
    let mut client = Client::offering(json!({"window": {"workDoneProgress": true}}));
    let short = client.open("untitled:short", LAWYER);
    client.diagnostics(&short);
    let mut long = client.open(URI, &book(0));

    let partial = client.published(&long, |_| true);
    assert!((1..BOOK_SENTENCES).contains(&(codes(&partial).len() as u64)));
    let token = client.told("window/workDoneProgress/create")["token"].clone();
    let is_progress = |message: &Value, kind: &str| {
        message["params"]["token"] == token && message["params"]["value"]["kind"] == kind
    };
    client.wait(|message| is_progress(message, "begin"));

    // However soon the check ends, no fix is made in bulk from a part of it.
    for all in client.actions(&long, "avvocatessa", &["source.fixAll"]) {
        assert_eq!(all["edit"]["changes"][URI].as_array().unwrap().len() as u64, BOOK_SENTENCES);
    }

    let at = short.position_of("avvocatessa");
    let context = json!({"diagnostics": [], "only": ["quickfix"]});
    let selection = json!({"textDocument": {"uri": short.uri}, "range": {"start": at, "end": at}, "context": context});
    let (waiting, quick_fix) = client.at_once(|client| {
        client.edit(&mut long, 0..0, "Piove. ");
        let waiting = client.ask("equa/responsibility", json!({"textDocument": {"uri": URI}}));
        client.notify("$/cancelRequest", json!({"id": waiting}));
        (waiting, client.ask("textDocument/codeAction", selection))
    });
    assert_eq!(client.answer(waiting).unwrap_err()["code"], -32800);
    assert!(client.answer(quick_fix).unwrap()[0]["edit"].is_object());

    client.close(&long);
    client.wait(|message| is_progress(message, "end"));
}

#[test]
fn a_long_check_first_shows_where_the_writer_is_looking_or_else_the_top() {
    let mut client = Client::start();
    let at = json!({"line": 3000, "character": 0});
    let range = json!({"start": at, "end": at});
    let mut first_lines = |look: &dyn Fn(&mut Client, &mut Draft)| {
        let mut draft = client.open(URI, &"\n".repeat(4000));
        look(&mut client, &mut draft);
        client.change(&mut draft, vec![json!({"text": book(0)})]);
        let first = client.published(&draft, |_| true);
        client.close(&draft);
        client.wait(|message| message["params"] == json!({"uri": URI, "diagnostics": []}));
        client.inbox.clear();
        let first = first.as_array().unwrap();
        assert!(first.iter().all(|found| found["data"]["fixes"][0].is_object()));
        [first.first(), first.last()].map(|found| found.unwrap()["range"]["start"]["line"].clone())
    };
    assert_eq!(first_lines(&|_, _| ()), [0, 198]);
    let there = [2900, 3098];
    assert_eq!(first_lines(&|client, draft| client.edit(draft, 3000..3000, " ")), there);
    let visible = json!({"textDocument": {"uri": URI}, "range": range});
    assert_eq!(
        first_lines(&|client, _| client.notify("equa/visibleRange", visible.clone())),
        there
    );
    let params = json!({"range": range, "position": at, "context": {"diagnostics": []}});
    for method in ["textDocument/codeAction", "textDocument/hover", "textDocument/inlayHint"] {
        let ask = |client: &mut Client, draft: &mut Draft| {
            drop(client.about(draft, method, params.clone()))
        };
        assert_eq!(first_lines(&ask), there, "{method}");
    }
}

#[test]
fn a_client_that_pulls_is_never_pushed_to_and_is_told_when_to_pull_again() {
    for spelling in ["diagnostics", "diagnostic"] {
        let mut client = Client::offering(json!({
            "textDocument": {"diagnostic": {}},
            "workspace": {spelling: {"refreshSupport": true}},
        }));
        assert!(client.greeting["capabilities"]["diagnosticProvider"].is_object());
        let mut draft = client.open(URI, LAWYER);
        let first = client.about(&draft, "textDocument/diagnostic", json!({}));
        assert_eq!(codes(&first["items"]), ["essa-suffix"]);
        let again = |client: &mut Client, draft: &Draft| {
            let since = json!({"previousResultId": first["resultId"]});
            client.about(draft, "textDocument/diagnostic", since)
        };
        client.edit(&mut draft, LAWYER.len()..LAWYER.len(), " Piove.");
        assert_eq!(again(&mut client, &draft)["kind"], "unchanged");

        let settings = json!({"equa": {"rules": {"essa-suffix": "off"}}});
        client.notify("workspace/didChangeConfiguration", json!({"settings": settings}));
        client.told("workspace/diagnostic/refresh");
        assert_eq!(again(&mut client, &draft)["items"], json!([]));
        assert!(client.inbox.is_empty(), "{:?}", client.inbox);
    }
}

#[test]
fn a_client_that_cannot_be_told_to_pull_again_is_pushed_to() {
    let mut client = Client::offering(json!({"textDocument": {"diagnostic": {}}}));
    assert!(client.greeting["capabilities"]["diagnosticProvider"].is_null());
    let draft = client.open(URI, LAWYER);
    client.published(&draft, |found| codes(found) == ["essa-suffix"]);
    let settings = json!({"equa": {"rules": {"essa-suffix": "off"}}});
    client.notify("workspace/didChangeConfiguration", json!({"settings": settings}));
    client.published(&draft, |found| *found == json!([]));
}

#[test]
fn related_information_points_at_what_shows_that_she_is_a_woman() {
    let mut client = Client::start();
    let draft =
        client.open(URI, "Marta Neri è arrivata a Roma.\n\nIl ministro Neri ha parlato in aula.");
    let diagnostics = client.diagnostics(&draft);
    let place = &diagnostics[0]["relatedInformation"][0]["location"];
    assert_eq!(place["uri"], URI, "{diagnostics}");
    assert!(draft.words_at(&place["range"]).contains("Marta"));
}

#[test]
fn reopening_in_another_language_mode_changes_the_format() {
    let mut client = Client::start();
    let text = format!("```\n\n{LAWYER}\n\n```\n");
    let markdown = client.open(URI, &text);
    assert_eq!(client.pull(&markdown), json!([]));
    let plain = client.open_as(URI, "plaintext", &text);
    assert_eq!(codes(&client.diagnostics(&plain)), ["essa-suffix"]);
}
