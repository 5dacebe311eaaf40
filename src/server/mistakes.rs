//! Tells a writer of the mistakes in her settings, once each, and takes them back when they are mended.

use std::path::Path;

use serde_json::json;
use tower_lsp_server::ls_types::{DiagnosticSeverity, Location, MessageType, Range};

use super::configs::ConfigFile;
use super::editor::Editor;
use super::text::{Encoding, Text};
use super::{diagnostics, uris};
use crate::common::Language;
use crate::settings::{ConfigError, Fault};

#[derive(Clone, PartialEq, Eq)]
pub struct Mistake {
    /// What is wrong and where, and what equa does meanwhile.
    message: String,
    /// Where it is in a file, and what is wrong there.
    underline: Option<(Location, String)>,
}

impl Mistake {
    pub fn in_editor(fault: &Fault, language: Language) -> Self {
        let why = [("why", fault.explain(language).into())];
        Self { message: language.say_with("mistake-in-editor", why), underline: None }
    }

    pub fn in_file(
        path: &Path,
        file: &ConfigFile,
        language: Language,
        encoding: Encoding,
    ) -> Vec<Self> {
        let text = Text::new(file.text(), encoding);
        let meanwhile = if file.is_incomplete() { "mistake-left-out" } else { "mistake-last-good" };
        let mistake = |ConfigError { line, span, fault, .. }: &ConfigError| {
            let range = span.as_ref().map_or(Range::default(), |span| text.range(span));
            let why = fault.explain(language);
            let facts = [("line", line.unwrap_or(0).into()), ("why", why.as_str().into())];
            let message = [language.say_with("mistake-in-file", facts), language.say(meanwhile)];
            let location = uris::of_file(path).map(|uri| Location::new(uri, range));
            Self { message: message.join(" "), underline: location.map(|at| (at, why)) }
        };
        file.mistakes.iter().map(mistake).collect()
    }
}

pub async fn tell(editor: &Editor, before: &[Mistake], now: &[Mistake]) {
    let underlines =
        |mistakes| <[Mistake]>::iter(mistakes).filter_map(|one| one.underline.as_ref());
    let mut files: Vec<_> =
        underlines(before).chain(underlines(now)).map(|(at, _)| &at.uri).collect();
    files.sort_by_key(|uri| uri.as_str());
    files.dedup();
    for uri in files {
        let here = underlines(now).filter(|(at, _)| at.uri == *uri);
        let notices = here.map(|(at, why)| (at.range, why.as_str()));
        let list = diagnostics::notices(DiagnosticSeverity::ERROR, notices);
        editor.publish(uri, None, list).await;
    }

    if editor.abilities().shows_mistakes {
        let listed = |Mistake { message, underline }: &Mistake| json!({"message": message, "location": underline.as_ref().map(|(at, _)| at)});
        let mistakes: Vec<_> = now.iter().map(listed).collect();
        editor.notify("equa/mistakes", json!({"mistakes": mistakes}).to_string()).await;
    } else if let Some(new) = now.iter().find(|mistake| !before.contains(mistake)) {
        editor.tell(MessageType::WARNING, &new.message).await;
    }
}
