//! One version of a document, with all that its analysis depends on.

use std::path::Path;
use std::sync::Arc;

use tower_lsp_server::ls_types::{TextDocumentContentChangeEvent, Uri};

use super::dismissed::Dismissed;
use super::text::Text;
use super::uris;
use crate::common::Language;
use crate::files;
use crate::markup::Format;
use crate::settings::Settings;

#[derive(Clone)]
pub struct Draft {
    pub uri: Uri,
    pub version: i32,
    pub text: Text,
    pub format: Format,
    /// The extension of a format that equa does not read, and whose markup a fix could damage.
    pub foreign: Option<&'static str>,
    pub terms: Terms,
    pub dismissed: Dismissed,
    /// Why the text is not kept.
    pub refusal: Option<String>,
}

/// What the settings make of a document.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Terms {
    pub settings: Arc<Settings>,
    pub is_excluded: bool,
    /// A mistake in `equa.toml` may have cost one of the desk's decisions, so no fix is safe.
    pub is_incomplete: bool,
    /// The size of the longest entry in the client's own settings.
    pub entry_bytes: usize,
}

impl Draft {
    pub fn language(&self) -> Language {
        self.terms.settings.message_language
    }

    pub fn apply(&mut self, change: &TextDocumentContentChangeEvent) {
        // Once a text has been let go, only a whole new one can follow it.
        if self.refusal.is_some() && change.range.is_some() {
            return;
        }
        if !self.dismissed.is_empty() {
            let replaced = change.range.map_or(0..self.text.bytes(), |at| self.text.offsets(at));
            self.dismissed.follow(replaced.start, &self.text.slice(replaced), &change.text);
        }
        self.text.replace(change.range, &change.text);
        self.refusal = None;
    }

    /// Why it is not checked, whatever its settings.
    pub fn obstacle(&self) -> Option<String> {
        let foreign = |extension: &str| {
            self.language().say_with("server-foreign", [("extension", extension.into())])
        };
        self.foreign.map(foreign).or_else(|| self.refusal.clone())
    }

    pub fn refuse(&mut self, why: String) {
        self.text.replace(None, "");
        (self.refusal, self.dismissed) = (Some(why), Dismissed::default());
    }
}

/// Where the editor knows only the wider format, the extension knows better: subtitles, or MDX.
pub fn format_of(uri: &Uri, language_id: &str) -> Format {
    let by_extension = Format::of_path(Path::new(&uris::as_written(uri.as_str())));
    match (Format::of_name(language_id), by_extension) {
        (None | Some(Format::Plain), Some(format))
        | (Some(Format::Markdown), Some(format @ Format::Mdx)) => format,
        (named, _) => named.unwrap_or_default(),
    }
}

/// An editor that names a format of equa's has the last word.
pub fn foreign_extension(uri: &Uri, language_id: &str) -> Option<&'static str> {
    let extension = files::foreign_extension(Path::new(&uris::as_written(uri.as_str())));
    extension.filter(|_| Format::of_name(language_id).is_none())
}
