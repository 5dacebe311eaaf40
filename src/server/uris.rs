//! Lets a client name a document as it likes.
//!
//! The LSP types refuse a URI with a bare space, bracket or accent, and editors send those. Such
//! a name is wrapped in a valid URI on its way in, and unwrapped on its way out.

use std::path::PathBuf;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;
use tower_lsp_server::ls_types::Uri;

const WRAPPER: &str = "equa-verbatim:";

/// Wraps each invalid URI in a message, and says whether there was one.
pub fn wrap_invalid(message: &mut Value) -> bool {
    match message {
        Value::Array(items) => items.iter_mut().fold(false, |any, item| wrap_invalid(item) | any),
        Value::Object(fields) => fields.iter_mut().fold(false, |any, (key, value)| match value {
            Value::String(uri) if is_uri_key(key) && uri.parse::<Uri>().is_err() => {
                *uri = format!("{WRAPPER}{}", utf8_percent_encode(uri, NON_ALPHANUMERIC));
                true
            }
            _ => wrap_invalid(value) | any,
        }),
        _ => false,
    }
}

/// Gives each wrapped URI in a message back the client's own spelling.
pub fn unwrap_all(message: &mut Value) {
    match message {
        Value::Array(items) => items.iter_mut().for_each(unwrap_all),
        Value::Object(fields) => {
            for (key, mut value) in std::mem::take(fields) {
                match &mut value {
                    Value::String(uri) if is_uri_key(&key) => *uri = as_written(uri),
                    other => unwrap_all(other),
                }
                // A workspace edit has URIs as its keys.
                fields.insert(as_written(&key), value);
            }
        }
        _ => {}
    }
}

/// The file that a `file:` URI names on this machine.
pub fn file_path(uri: &Uri) -> Option<PathBuf> {
    const BARE: &percent_encoding::AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'%').remove(b'.');
    let written = as_written(uri.as_str());
    let place = utf8_percent_encode(written.strip_prefix("file:")?, BARE);
    let uri = format!("file:{place}").parse::<Uri>().ok()?;
    // Only Windows has paths for the files of other hosts.
    let is_here = uri.authority().is_none_or(|named| matches!(named.host(), "" | "localhost"));
    let path =
        uri.to_file_path().filter(|path| path.is_absolute() && (is_here || cfg!(windows)))?;
    Some(path.into_owned())
}

pub fn as_written(uri: &str) -> String {
    let unwrap = |wrapped| percent_decode_str(wrapped).decode_utf8_lossy().into_owned();
    uri.strip_prefix(WRAPPER).map_or_else(|| uri.to_owned(), unwrap)
}

fn is_uri_key(key: &str) -> bool {
    matches!(key, "uri" | "rootUri")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_on_this_machine_has_a_path() {
        let path = |uri: &str| file_path(&uri.parse().unwrap());
        assert_eq!(path("file:///a/citt%C3%A0.md"), Some("/a/città.md".into()));
        assert_eq!(path("file://localhost/a.md"), Some("/a.md".into()));
        for elsewhere in ["file://desk/a.md", "untitled:/a.md", "git:/a.md", "file:a.md"] {
            assert_eq!(path(elsewhere), None, "{elsewhere}");
        }
    }
}
