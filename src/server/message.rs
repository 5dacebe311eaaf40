//! A message's JSON, on its way in and on its way out.

use std::borrow::Cow;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tower_lsp_server::jsonrpc::{Error, Id, Request, Response};

use super::uris;

/// Two standard methods go by these names inside, for tower-lsp lets none be replaced.
pub const CHANGE: &str = "equa/own/change";
/// Its handler returns a string that holds the result as JSON.
pub const PULL: &str = "equa/own/pull";

/// A message, or why one could not be taken.
pub type Incoming = Result<Vec<u8>, String>;

pub enum Message {
    Request(Request),
    Reply(Response),
}

/// Also says whether the message had a URI that needed wrapping.
pub fn parse(message: Incoming) -> Result<(Message, bool), Response> {
    let invalid = |id, why: &str| refusal(id, Error::invalid_request(), why);
    let bytes = message.map_err(|why| invalid(Id::Null, &why))?;
    let mut message: Value = from_json(&bytes)
        .map_err(|why| refusal(Id::Null, Error::parse_error(), &why.to_string()))?;
    let has_odd_uri = uris::wrap_invalid(&mut message);

    if message.get("method").is_none() {
        let reply = serde_json::from_value(message).map_err(|_| invalid(Id::Null, "no method"))?;
        return Ok((Message::Reply(reply), has_odd_uri));
    }
    standardise(&mut message);
    let id = serde_json::from_value(message["id"].clone()).unwrap_or_default();
    let request = serde_json::from_value(message).map_err(|why| invalid(id, &why.to_string()))?;
    Ok((Message::Request(request), has_odd_uri))
}

pub fn refusal(id: Id, error: Error, why: &str) -> Response {
    Response::from_error(id, Error { message: format!("{}: {why}", error.message).into(), ..error })
}

pub fn print(message: &impl Serialize, has_odd_uris: bool) -> String {
    if !has_odd_uris {
        return serde_json::to_string(message).expect("a message is JSON");
    }
    let mut message = json!(message);
    uris::unwrap_all(&mut message);
    message.to_string()
}

/// An object that has fields, with one more whose value is JSON already. That may be megabytes, so
/// the rest is written around it.
pub fn with_field(object: &Value, key: &str, mut json: String) -> String {
    let fields = object.to_string();
    let opening = format!("{},\"{key}\":", &fields[..fields.len() - 1]);
    json.reserve_exact(opening.len() + 1);
    json.insert_str(0, &opening);
    json + "}"
}

/// Puts a request as the handlers expect it, however its client spells it.
fn standardise(message: &mut Value) {
    match message["method"].as_str() {
        Some("textDocument/didChange") => message["method"] = CHANGE.into(),
        Some("textDocument/diagnostic") => message["method"] = PULL.into(),
        // Some send `{}`, which tower-lsp refuses.
        Some("shutdown") => message["params"] = Value::Null,
        _ => {}
    }
    if let Some(Value::Object(workspace)) = message.pointer_mut("/params/capabilities/workspace")
        && let Some(helix) = workspace.remove("diagnostic")
    {
        workspace.entry("diagnostics").or_insert(helix);
    }
}

/// Reads JSON whose text may hold what is no character, such as half an emoji.
///
/// Each becomes a stand-in that is as wide as the client counts it, so positions stay true.
pub fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(bytes).or_else(|_| {
        let chunks = bytes.utf8_chunks();
        let valid = chunks.flat_map(|chunk| {
            [Cow::from(chunk.valid()), Cow::from("?".repeat(chunk.invalid().len()))]
        });
        serde_json::from_str(&without_lone_surrogates(valid.collect()))
    })
}

fn without_lone_surrogates(mut json: String) -> String {
    const ESCAPE: usize = r"\uD83D".len();
    let unit_at = |json: &str, at: usize| {
        u16::from_str_radix(json.get(at..at + ESCAPE)?.strip_prefix(r"\u")?, 16).ok()
    };
    let mut from = 0;
    while let Some(found) = json.as_bytes().get(from..).and_then(|rest| memchr::memchr(b'\\', rest))
    {
        let at = from + found;
        from = match (unit_at(&json, at), unit_at(&json, at + ESCAPE)) {
            (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => at + 2 * ESCAPE,
            (Some(0xD800..0xE000), _) => {
                json.replace_range(at..at + ESCAPE, r"\uFFFD");
                at + ESCAPE
            }
            _ => at + 2,
        };
    }
    json
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_no_character_is_replaced() {
        let read = |json: &[u8]| from_json::<String>(json).unwrap();
        assert_eq!(
            read(br#""\ud83d\ud83d\ude00\ude00 \\ud83d \ud83d""#),
            "\u{FFFD}😀\u{FFFD} \\ud83d \u{FFFD}"
        );
        assert_eq!(read(b"\"citt\xE0 \xF0\x9F\""), "citt? ??");
        assert!(from_json::<String>(b"\"\\").is_err());
    }
}
