//! Lets a client name a document as it likes.
//!
//! The LSP types refuse a URI with a bare space, bracket or accent, and editors send those. Such
//! a name is wrapped in a valid URI on its way in, and unwrapped on its way out.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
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

/// The file that a `file:` URI names for this machine.
pub fn file_path(uri: &Uri) -> Option<PathBuf> {
    let path = PathBuf::from(path_of(&as_written(uri.as_str()), cfg!(windows))?);
    path.is_absolute().then_some(path)
}

pub fn of_file(path: &Path) -> Option<Uri> {
    uri_of(path.to_str()?, cfg!(windows)).parse().ok()
}

/// The library's own conversion takes the host of a Windows share for a drive.
fn path_of(uri: &str, is_windows: bool) -> Option<String> {
    let place = percent_decode_str(uri.strip_prefix("file:")?).decode_utf8_lossy();
    let (host, path) = match place.strip_prefix("//") {
        Some(rest) => rest.split_at(rest.find('/')?),
        None => ("", &*place),
    };
    let is_here = matches!(host, "" | "localhost");
    if !is_windows {
        return is_here.then(|| path.to_owned());
    }
    let path = match path.strip_prefix('/')? {
        _ if !is_here => format!("//{host}{path}"),
        on_drive if !on_drive.starts_with('/') => on_drive.to_owned(),
        _ => path.to_owned(),
    };
    Some(path.replace('/', r"\"))
}

fn uri_of(path: &str, is_windows: bool) -> String {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');
    let path = if is_windows { path.replace('\\', "/") } else { path.to_owned() };
    let start = match is_windows {
        true if path.starts_with("//") => "file:",
        true => "file:///",
        false => "file://",
    };
    format!("{start}{}", utf8_percent_encode(&path, ESCAPED))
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
    fn windows_has_paths_for_drives_and_shares() {
        for (uri, path) in [
            ("file:///c%3A/Marta%20Neri/a.md", r"c:\Marta Neri\a.md"),
            ("file://server/share/citt%C3%A0/a.md", r"\\server\share\città\a.md"),
        ] {
            assert_eq!(path_of(uri, true).as_deref(), Some(path));
            assert_eq!(uri_of(path, true), uri);
        }
        assert_eq!(path_of("file:////server/share/a.md", true).unwrap(), r"\\server\share\a.md");
    }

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
