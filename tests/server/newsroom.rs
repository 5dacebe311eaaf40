//! The WebSocket server: who gets in, what they can reach, and its limits.

use std::fs;

use serde_json::{Value, json};
use tungstenite::Message;

use crate::client::{Listener, Wire, server};
use crate::{BOOK_SENTENCES, LAWYER, MINISTER, TOKEN, URI, book, codes, file_uri, titled};

const PROTOCOLS: &str = "Sec-WebSocket-Protocol";

fn get(listener: &Listener, path: &str, host: &str) -> String {
    listener.http(&format!("GET {path}"), &[("Host", host)], "")
}

#[test]
fn writers_share_the_model_but_not_their_documents_or_settings() {
    let listener = Listener::start(&mut server());
    let (mut anna, mut bice) = (listener.client(), listener.client());
    bice.notify(
        "workspace/didChangeConfiguration",
        json!({"settings": {"rules": {"essa-suffix": "error"}}}),
    );
    let annas = anna.open(URI, &format!("{LAWYER}\n\n{MINISTER}"));
    assert_eq!(anna.diagnostics(&annas)[0]["severity"], 2);
    let runs = anna.encoder_runs(&annas);

    let refusal = bice.request("equa/responsibility", json!({"textDocument": {"uri": URI}}));
    assert_eq!(refusal.unwrap_err()["message"], "the document is not open");
    let bices = bice.open(URI, LAWYER);
    let found = bice.diagnostics(&bices);
    assert_eq!((codes(&found), &found[0]["severity"]), (vec!["essa-suffix"], &json!(1)));
    assert_eq!(bice.encoder_runs(&bices), runs);

    bice.send("not json");
    bice.wait(|message| message["error"]["code"] == -32700);
    bice.notify("exit", json!(null));
    assert_eq!(codes(&anna.pull(&annas)), ["essa-suffix", "masculine-title"]);
}

#[test]
fn pasted_books_do_not_stall_another_writer() {
    let listener = Listener::start(&mut server());
    let cores = std::thread::available_parallelism().unwrap().get().min(8);
    let mut writer = listener.client();
    let books = Vec::from_iter((0..cores as u64).map(book));
    let mut pasters = Vec::from_iter(books.iter().map(|_| listener.client()));
    // All at once, so that none is far ahead when the last has begun.
    let drafts =
        Vec::from_iter(pasters.iter_mut().zip(&books).map(|(one, book)| one.open(URI, book)));
    for (paster, draft) in pasters.iter_mut().zip(&drafts) {
        paster.published(draft, |_| true);
    }
    let draft = writer.open(URI, MINISTER);
    assert_eq!(codes(&writer.diagnostics(&draft)), ["masculine-title"]);
    assert!(writer.encoder_runs(&draft) < cores as u64 * BOOK_SENTENCES);
}

#[test]
fn by_default_only_this_machines_own_page_gets_in() {
    let listener = Listener::start(&mut server());
    assert!(listener.address.starts_with("127.0.0.1:"));
    let own = format!("http://{}", listener.address);
    assert!(listener.connect(&[("Origin", &own)]).is_ok());
    for headers in [
        &[("Origin", "https://other.example")][..],
        &[("Origin", "null")],
        &[("Origin", "http://127.0.0.1:1")],
        &[("Host", "other.example"), ("Origin", "http://other.example")],
        &[("Host", "localhost.other.example")],
        &[("X-Forwarded-For", "192.0.2.1")],
    ] {
        assert_eq!(listener.connect(headers).err(), Some(403), "{headers:?}");
    }

    assert!(get(&listener, "/health", "balancer.example").ends_with("\r\n\r\nok\n"));
    let page = get(&listener, "/", "localhost");
    assert!(
        page.starts_with("HTTP/1.1 200") && page.contains("content-security-policy"),
        "{page:.300}"
    );
    assert!(get(&listener, "/", "other.example").starts_with("HTTP/1.1 403"));
    assert!(get(&listener, "/../Cargo.toml", "localhost").starts_with("HTTP/1.1 404"));
}

#[test]
fn nothing_beyond_loopback_starts_without_a_good_token() {
    for (arguments, token, complaint) in [
        (&["0.0.0.0:0"][..], None, "needs a token"),
        (&["0", "--allow-host", "equa.example"], None, "needs a token"),
        (&["0", "--allow-origin", "https://cms.example"], None, "needs a token"),
        (&["0"], Some("short"), "at least 16"),
        (&["0", "--allow-origin", "*"], Some(TOKEN), "--allow-origin takes"),
    ] {
        let token = token.map(|token| ("EQUA_TOKEN", token));
        let ended = server().arg("--listen").args(arguments).envs(token).output().unwrap();
        assert_eq!(ended.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&ended.stderr).contains(complaint), "{ended:?}");
    }
}

#[test]
fn the_token_opens_allowed_sites_and_neither_it_nor_a_draft_is_logged() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), format!("{TOKEN}\r\n")).unwrap();
    let sites = ["--allow-host", "equa.example", "--allow-origin", "https://CMS.example/"];
    let listener = Listener::start(
        server().args(sites).arg("--token-file").arg(file.path()).env("EQUA_LOG", "trace"),
    );
    let right = format!("equa, token.{TOKEN}");
    for wrong in ["equa", "equa, token.", &right[..right.len() - 1], &format!("{right}x")] {
        assert_eq!(listener.connect(&[(PROTOCOLS, wrong)]).err(), Some(401), "{wrong}");
    }
    assert_eq!(listener.connect(&[]).err(), Some(401));
    for foreign in [("Origin", "http://cms.example"), ("Host", "other.example")] {
        assert_eq!(listener.connect(&[(PROTOCOLS, &right), foreign]).err(), Some(403));
    }

    let headers =
        [(PROTOCOLS, right.as_str()), ("Host", "equa.example"), ("Origin", "https://cms.example")];
    let mut client = listener.connect(&headers).unwrap().initialize(json!({}));
    let draft = client.open(URI, LAWYER);
    assert_eq!(codes(&client.diagnostics(&draft)), ["essa-suffix"]);
    let log = listener.stop();
    assert!(
        log.contains("checked a document") && !log.contains(TOKEN) && !log.contains("Neri"),
        "{log}"
    );
}

#[test]
fn a_plain_request_tells_an_allowed_site_why_its_socket_was_refused() {
    let site = ["--allow-origin", "https://cms.example", "--max-connections", "1"];
    let listener = Listener::start(server().args(site).env("EQUA_TOKEN", TOKEN));
    let right = format!("Bearer {TOKEN}");
    let ask = |method: &str, host, origin, token| {
        let headers = [("Host", host), ("Origin", origin), ("Authorization", token)];
        let answer = listener.http(&format!("{method} /lsp"), &headers, "");
        let is_readable = answer.contains(&format!("access-control-allow-origin: {origin}\r"));
        (answer["HTTP/1.1 ".len()..][..3].parse::<u16>().unwrap(), is_readable)
    };
    let cms = "https://cms.example";
    assert_eq!(ask("OPTIONS", "localhost", cms, ""), (204, true));
    assert_eq!(ask("GET", "localhost", cms, &right), (200, true));
    assert_eq!(ask("GET", "localhost", cms, "Bearer wrong"), (401, true));
    assert_eq!(ask("GET", "other.example", cms, &right), (403, true));
    for method in ["OPTIONS", "GET"] {
        assert_eq!(ask(method, "localhost", "https://other.example", &right), (403, false));
    }
    let _seated = listener.connect(&[("Authorization", &right)]).unwrap();
    assert_eq!(ask("GET", "localhost", cms, &right), (503, true));
}

#[test]
fn a_remote_client_reaches_no_file_and_no_locked_setting() {
    let (desk, private) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let desks = "locked = ['rules']\nrules.essa-suffix = 'error'\n";
    fs::write(desk.path().join("equa.toml"), desks).unwrap();
    fs::write(private.path().join("equa.toml"), "allow = ['avvocatessa']").unwrap();
    let listener = Listener::start(server().current_dir(desk.path()));
    let mut client = listener.connect(&[]).unwrap().initialize(json!({
        "rootUri": file_uri(private.path()),
        "initializationOptions": {"rules": {"essa-suffix": "off"}, "locked": []},
    }));

    let draft =
        client.open(&file_uri(&private.path().join("a.md")), &format!("{LAWYER}\n\n{MINISTER}"));
    assert_eq!(client.diagnostics(&draft)[0]["severity"], 1);
    assert!(client.about(&draft, "equa/status", json!({}))["configFile"].is_null());
    let actions = client.actions(&draft, "ministro", &["quickfix"]);
    assert!(!json!(actions).to_string().contains("turnOff"));
    let decision = json!({"uri": draft.uri, "amendment": {"turnOff": "essa-suffix"}});
    let refusal = client.request(
        "workspace/executeCommand",
        json!({"command": "equa.amend", "arguments": [decision]}),
    );
    assert!(refusal.unwrap_err()["message"].as_str().unwrap().contains("locked"));

    client
        .request(
            "workspace/executeCommand",
            titled(&actions, "asks for the title")["command"].clone(),
        )
        .unwrap();
    assert_eq!(codes(&client.diagnostics(&draft)), ["essa-suffix"]);
    assert_eq!(fs::read_to_string(desk.path().join("equa.toml")).unwrap(), desks);
    assert_eq!(
        fs::read_to_string(private.path().join("equa.toml")).unwrap(),
        "allow = ['avvocatessa']"
    );

    fs::write(desk.path().join("equa.toml"), desks.replace("error", "hint")).unwrap();
    client.published(&draft, |found| found[0]["severity"] == 4);
}

#[test]
fn each_limit_is_named_when_it_refuses() {
    let limits = ["--max-connections", "1", "--max-documents", "1", "--max-message-size", "2000"];
    let listener = Listener::start(server().args(limits));
    let mut client = listener.client();
    assert_eq!(listener.connect(&[]).err(), Some(503));

    let mut draft = client.open(URI, LAWYER);
    let extra = client.open("untitled:extra", LAWYER);
    let notice = client.published(&extra, |_| true)[0]["message"].take();
    assert!(
        notice.as_str().unwrap().contains("too many documents are open (the limit is 1)"),
        "{notice}"
    );

    for _ in 0..3 {
        client.edit(&mut draft, 0..0, &" ".repeat(1000));
    }
    assert!(client.diagnostics(&draft)[0]["message"].as_str().unwrap().contains("past 2000 bytes"));
    client.change(&mut draft, vec![json!({"text": LAWYER})]);
    assert_eq!(codes(&client.diagnostics(&draft)), ["essa-suffix"]);

    client.send(&" ".repeat(2001));
    let Wire::Socket(socket) = &mut client.wire else { unreachable!() };
    let farewell = std::iter::from_fn(|| socket.read().ok()).find_map(|message| match message {
        Message::Close(frame) => frame,
        _ => None,
    });
    let farewell = farewell.expect("a close frame");
    assert_eq!(
        (farewell.code.into(), farewell.reason.as_str()),
        (1009_u16, "a message may hold at most 2000 bytes")
    );
    let seat_is_freed = (0..1200).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        listener.connect(&[]).is_ok()
    });
    assert!(seat_is_freed);
}

#[test]
fn a_connections_memory_is_bounded_over_all_its_documents() {
    let listener = Listener::start(server().args(["--max-connection-memory", "4"]));
    let table = |rows| format!("{LAWYER}\n\n|a|b|\n|-|-|\n{}", "|1|2|\n".repeat(rows));
    let is_refused = |found: &Value| found.to_string().contains("--max-connection-memory");
    let mut client = listener.client();
    let mut huge = client.open(URI, &table(5000));
    assert!(is_refused(&client.pull(&huge)));
    let excess = table(500).len()..huge.text.len();
    client.edit(&mut huge, excess, "");
    assert_eq!(codes(&client.pull(&huge)), ["essa-suffix"]);

    let second = client.open("untitled:second", &huge.text);
    assert!(is_refused(&client.pull(&second)));
    let mut other = listener.client();
    let others = other.open(URI, &huge.text);
    assert_eq!(codes(&other.pull(&others)), ["essa-suffix"]);
    client.close(&huge);
    client.published(&second, |found| codes(found) == ["essa-suffix"]);

    let heavy = json!({"rule": "essa-suffix", "more": vec![json!({}); 1000]});
    assert!(is_refused(&client.request("equa/explain", heavy).unwrap_err()));
    let settings = json!({"allow": vec!["a"; 100_000]});
    client.notify("workspace/didChangeConfiguration", json!({"settings": settings}));
    assert!(client.told("window/showMessage").to_string().contains("more memory"));
}

#[test]
fn the_default_bound_refuses_a_huge_table() {
    let listener = Listener::start(&mut server());
    let mut client = listener.client();
    let table = client.open(URI, &format!("|a|b|\n|-|-|\n{}", "|1|2|\n".repeat(260_000)));
    assert!(client.pull(&table).to_string().contains("--max-connection-memory"));
}
