//! Bad input, odd surroundings and the ways in which a session ends.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::client::{Client, Process, Wire, server};
use crate::{KILLING, LAWYER, URI, book, codes};

fn error(client: &mut Client) -> Value {
    client.wait(|message| message["error"].is_object())["error"].take()
}

fn write_raw(client: &mut Client, bytes: &[u8]) {
    let Wire::Stdio { input, .. } = &mut client.wire else { unreachable!() };
    input.write_all(bytes).unwrap();
}

#[test]
fn a_malformed_message_gets_an_error_and_the_session_goes_on() {
    let mut client = Client::start();
    for (message, code) in [
        ("{\"jsonrpc\":", -32700),
        ("", -32700),
        (&"[".repeat(100_000), -32700),
        ("[]", -32600),
        ("7", -32600),
        (r#"{"id":90,"method":"shutdown"}"#, -32600),
        (r#"{"jsonrpc":"2.0","id":91,"method":"no/such"}"#, -32601),
        (
            r#"{"jsonrpc":"2.0","id":92,"method":"textDocument/hover","params":{"position":3}}"#,
            -32602,
        ),
        (
            r#"{"jsonrpc":"2.0","id":93,"method":"workspace/executeCommand","params":{"command":"equa.amend"}}"#,
            -32602,
        ),
    ] {
        client.send(message);
        assert_eq!(error(&mut client)["code"], code, "{message:.80}");
    }
    write_raw(&mut client, b"Content-Length: 2\r\n\r\n\xFF\xFEContent-Length: many\r\n\r\n{}");
    assert_eq!(
        [error(&mut client)["code"].take(), error(&mut client)["code"].take()],
        [-32700, -32600]
    );
    client.send(&" ".repeat((64 << 20) + 1));
    assert!(error(&mut client)["message"].as_str().unwrap().contains("at most 67108864 bytes"));

    let draft = client.open(URI, LAWYER);
    assert_eq!(codes(&client.diagnostics(&draft)), ["essa-suffix"]);
}

#[test]
fn edits_out_of_range_are_clamped_and_those_for_no_document_ignored() {
    let mut client = Client::start();
    let mut closed = client.open("untitled:closed", LAWYER);
    client.close(&closed);
    client.edit(&mut closed, 0..0, "x");
    assert_eq!(client.pull(&closed), json!([]));
    assert!(client.actions(&closed, "avvocatessa", &[]).is_empty());

    let mut draft = client.open(URI, "Ieri\r\n");
    let at = |line: u32, character: u32| json!({"line": line, "character": character});
    let changes = vec![
        json!({"range": {"start": at(0, 99), "end": at(0, u32::MAX)}, "text": " pioveva."}),
        json!({"range": {"start": at(99, 0), "end": at(7, 7)}, "text": format!("\r\n{LAWYER}")}),
    ];
    client.change(&mut draft, changes);
    draft.text = format!("Ieri pioveva.\r\n\r\n{LAWYER}");
    assert_eq!(client.diagnostics(&draft), client.diagnostics_afresh(&draft));
}

#[test]
fn half_an_emoji_leaves_fixes_in_their_place() {
    let at = |character: u32| json!({"line": 0, "character": character});
    for (start, end, typed, left) in [
        (0, 0, r"\ud83d", "?😀"),
        (1, 2, "", "?"),
        (0, 1, "", "?"),
        (1, 1, "a", "?a?"),
        (1, 2, r"\ude01", "😁"),
    ] {
        let mut client = Client::start();
        let mut draft = client.open(URI, &format!("😀 {LAWYER}"));
        let change = json!({"range": {"start": at(start), "end": at(end)}, "text": "TYPED"});
        let params =
            json!({"textDocument": {"uri": URI, "version": 2}, "contentChanges": [change]});
        let message =
            json!({"jsonrpc": "2.0", "method": "textDocument/didChange", "params": params});
        client.send(&message.to_string().replace("TYPED", typed));
        (draft.text, draft.version) = (format!("{left} {LAWYER}"), 2);
        let fix = &client.diagnostics(&draft)[0]["data"]["fixes"][0];
        assert_eq!(draft.after(fix), draft.text.replace("avvocatessa", "avvocata"));
    }
}

#[test]
fn after_a_change_that_cannot_be_read_there_is_no_fix_until_the_whole_text_comes() {
    let mut client = Client::start();
    let mut draft = client.open(URI, LAWYER);
    client.change(&mut draft, vec![json!({"range": {"start": -1}, "text": "Piove. "})]);
    client.edit(&mut draft, 0..0, " ");
    assert!(client.diagnostics(&draft)[0]["message"].as_str().unwrap().contains("open it again"));
    client.change(&mut draft, vec![json!({"text": LAWYER})]);
    assert_eq!(codes(&client.diagnostics(&draft)), ["essa-suffix"]);
}

#[test]
fn a_format_that_equa_cannot_read_is_not_taken_for_markdown() {
    let mut client = Client::start();
    let latex = client.open_as("file:///bozze/a.tex", "latex", LAWYER);
    assert!(client.pull(&latex)[0]["message"].as_str().unwrap().contains("a .tex file"));
    let forced = client.open_as(&latex.uri, "plaintext", LAWYER);
    assert_eq!(codes(&client.pull(&forced)), ["essa-suffix"]);
}

#[test]
fn any_uri_works_and_comes_back_as_it_was_sent_even_with_no_home() {
    let home = tempfile::tempdir().unwrap();
    let mut client = Client::spawn(server().env_clear().env("HOME", home.path().join("missing")))
        .initialize(json!({"rootUri": "file:///C:/Users/Marta Neri/[bozze]"}));
    for uri in [
        "file:///c%3A/Users/Marta%20Neri/a.md",
        "file:///C:/Users/Marta Neri/città [2].md",
        "file://redazione/bozze/a.md",
        "vscode-remote://ssh-remote%2Bdesk/home/a.md",
        "untitled:Senza titolo-1",
        "cms:articolo/12?campo=titolo#è\"",
        "file:///%00%FF",
        "file://",
        "C:\\bozze\\a.md",
        "",
    ] {
        let draft = client.open(uri, LAWYER);
        assert_eq!(codes(&client.diagnostics(&draft)), ["essa-suffix"], "{uri}");
        let fix = &client.actions(&draft, "avvocatessa", &["quickfix"])[0];
        assert_eq!(draft.after(fix), LAWYER.replace("avvocatessa", "avvocata"), "{uri}");
    }
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn half_typed_markup_is_checked_and_a_failure_stays_in_its_document() {
    let mut client = Client::start();
    let mut deep = client.open("untitled:deep", &format!("{} {LAWYER}", ">".repeat(5000)));
    let notice = client.diagnostics(&deep)[0]["message"].take();
    assert!(
        notice.as_str().unwrap().starts_with("equa did not check this text: the markup is nested")
    );

    for (language, tail) in [
        ("html", "<a href=\"<!-- <"),
        ("mdx", "<Box {{ a="),
        ("xml", "<![CDATA[ [a]("),
        ("", "```"),
    ] {
        let draft = client.open_as(
            &format!("untitled:{language}"),
            language,
            &format!("{LAWYER}\n\n{tail}"),
        );
        assert_eq!(codes(&client.diagnostics(&draft)), ["essa-suffix"], "{language}");
    }
    client.edit(&mut deep, 0..5001, "");
    assert_eq!(codes(&client.diagnostics(&deep)), ["essa-suffix"]);
}

#[test]
fn no_draft_text_reaches_the_log_at_any_level() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut command = server();
    command.env("EQUA_LOG", "trace").env("RUST_LOG", "trace").stderr(log.reopen().unwrap());
    let mut client = Client::spawn(&mut command).initialize(json!({"trace": "verbose"}));
    let mut draft =
        client.open(URI, &format!("{KILLING} {LAWYER}").replace("Neri", "Segretissimi"));
    client.edit(&mut draft, 0..0, "Segretissimi. ");
    client.diagnostics(&draft);
    client.about(&draft, "textDocument/hover", json!({"position": draft.position_of("uccisa")}));
    client.actions(&draft, "avvocatessa", &[]);
    client.notify("textDocument/didChange", json!({"textDocument": "Segretissimi"}));
    client.send("{\"Segretissimi");
    client.request("shutdown", Value::Null).unwrap();
    client.notify("exit", Value::Null);
    assert_eq!(client.process().exit_code(), Some(0));

    let log = std::fs::read_to_string(log.path()).unwrap();
    assert!(log.contains("checked a document"), "the log is on: {log}");
    assert!(!log.contains("Segretissimi") && !log.contains("marito"), "{log}");
}

#[test]
fn exit_ends_the_process_at_once_though_its_input_stays_open() {
    for (is_shut_down, status) in [(true, 0), (false, 1)] {
        let mut client = Client::start();
        client.open(URI, &book(0));
        client.ask("equa/responsibility", json!({"textDocument": {"uri": URI}}));
        if is_shut_down {
            client.request("shutdown", json!({})).unwrap();
        }
        client.notify("exit", Value::Null);
        assert_eq!(client.process().exit_code(), Some(status));
    }
}

#[test]
fn a_closed_pipe_ends_the_server_quietly() {
    let mut process = Process::spawn(server().stderr(Stdio::piped()));
    drop(process.child.stdout.take());
    let mut input = process.child.stdin.take().unwrap();
    // A process that another test is starting may hold the pipe open for a moment.
    while input.write_all(b"Content-Length: 1\r\n\r\n?").is_ok() {}
    assert_eq!(process.exit_code(), Some(0));
    assert_eq!(std::io::read_to_string(process.child.stderr.take().unwrap()).unwrap(), "");

    let ended = server().stdin(Stdio::null()).output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr.len()), (Some(0), 0));
}

#[cfg(unix)]
#[test]
fn the_server_follows_a_dead_editor_even_if_its_pipes_stay_open() {
    let mut editor = std::process::Command::new("sh");
    editor.args(["-c", "exec 3<&0; \"$0\" server <&3 & wait", env!("CARGO_BIN_EXE_equa")]);
    let mut client = Client::spawn(&mut editor);
    let editor = client.process().child.id();
    let mut client = client.initialize(json!({"processId": editor}));
    client.process().child.kill().unwrap();

    let Wire::Stdio { output, .. } = &client.wire else { unreachable!() };
    let ended = output.recv_timeout(std::time::Duration::from_secs(120));
    assert_eq!(ended, Err(std::sync::mpsc::RecvTimeoutError::Disconnected));
}

#[test]
fn a_broken_model_folder_is_named_and_ends_with_status_2() {
    let folder = tempfile::tempdir().unwrap();
    let ended = server().arg("--models").arg(folder.path()).stdin(Stdio::null()).output().unwrap();
    assert_eq!(ended.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&ended.stderr).contains(folder.path().to_str().unwrap()));
}
