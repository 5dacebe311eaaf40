//! A mistake in the settings, told with its place, in plain words and in either language.

use std::fmt::{self, Display};
use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::common::Language;

/// More names than this are no help in a message.
const MOST_NAMES_LISTED: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct ConfigError {
    pub path: PathBuf,
    /// Counts from 1. A file that cannot be read has none.
    pub line: Option<usize>,
    /// In bytes of the file's text.
    pub span: Option<Range<usize>>,
    pub fault: Fault,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    Unknown {
        written: String,
        known: Vec<String>,
    },
    Missing(String),
    /// `list`, `table`, `text`, `texts` or `switch`.
    Expected(&'static str),
    Empty,
    TooLong(usize),
    TooMany(usize),
    TooLarge,
    Repeated,
    Pattern,
    Syntax,
    File(ErrorKind),
}

impl ConfigError {
    pub fn new(path: &Path, text: &str, span: Option<Range<usize>>, fault: Fault) -> Self {
        let line_at = |offset| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        let line = span.as_ref().map(|span| line_at(span.start));
        Self { path: path.to_owned(), line, span, fault }
    }

    pub(super) fn of_toml(path: &Path, text: &str, error: &toml::de::Error) -> Self {
        Self::new(path, text, error.span(), Fault::of(error.message()))
    }

    pub fn of_file(path: &Path, error: &std::io::Error) -> Self {
        Self::new(path, "", None, Fault::File(error.kind()))
    }

    pub fn explain(&self, language: Language) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: {}", self.path.display(), self.fault.explain(language))
    }
}

impl Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.explain(Language::English))
    }
}

impl Fault {
    /// Reads a deserialiser's message, which is all that serde keeps of an error.
    pub fn of(message: &str) -> Self {
        let names = |text: &str| -> Vec<_> {
            text.split('`').skip(1).step_by(2).map(str::to_owned).collect()
        };
        let (mistake, expected) = message.rsplit_once(", expected ").unwrap_or((message, ""));
        let written = names(mistake).into_iter().next().unwrap_or_default();
        let most = || written.parse().unwrap_or_default();
        match mistake.split(' ').next().unwrap_or_default() {
            "unknown" => Self::Unknown { written, known: names(expected) },
            "missing" if mistake.starts_with("missing field") => Self::Missing(written),
            "invalid" if mistake.starts_with("invalid type") => Self::Expected(match expected {
                "a sequence" => "list",
                "a string or a sequence" => "texts",
                "a boolean" => "switch",
                other if other == "a map" || other.starts_with("struct") => "table",
                _ => "text",
            }),
            "wanted" => Self::Expected("text"),
            "duplicate" => Self::Repeated,
            "blank" => Self::Empty,
            "longer" => Self::TooLong(most()),
            "more" => Self::TooMany(most()),
            _ => Self::Syntax,
        }
    }

    pub(super) fn empty<E: serde::de::Error>() -> E {
        E::custom("blank text")
    }

    pub(super) fn too_long<E: serde::de::Error>(most: usize) -> E {
        E::custom(format_args!("longer than `{most}`"))
    }

    pub(super) fn too_many<E: serde::de::Error>(most: usize) -> E {
        E::custom(format_args!("more than `{most}`"))
    }

    pub fn explain(&self, language: Language) -> String {
        let about = |id, name: &str| language.say_with(id, [("name", name.into())]);
        match self {
            Self::Unknown { written, known } => {
                let advice = match closest(written, known.iter().map(String::as_str)) {
                    Some(meant) => about("settings-meant", meant),
                    None if known.len() > MOST_NAMES_LISTED => language.say("settings-see-rules"),
                    None => about("settings-choices", &known.join("`, `")),
                };
                format!("{}: {advice}", about("settings-unknown", written))
            }
            Self::Missing(key) => about("settings-missing", key),
            Self::Expected(kind) => language.say(&format!("settings-expected-{kind}")),
            Self::Empty => language.say("settings-empty"),
            Self::TooLong(most) => language.say_with("settings-too-long", [("most", most.into())]),
            Self::TooMany(most) => language.say_with("settings-too-many", [("most", most.into())]),
            Self::TooLarge => language.say("settings-too-large"),
            Self::Repeated => language.say("settings-repeated"),
            Self::Pattern => language.say("settings-pattern"),
            Self::Syntax => language.say("settings-syntax"),
            Self::File(ErrorKind::NotFound) => language.say("settings-not-found"),
            Self::File(ErrorKind::InvalidData) => language.say("settings-not-utf8"),
            Self::File(ErrorKind::PermissionDenied) => language.say("settings-forbidden"),
            Self::File(ErrorKind::ReadOnlyFilesystem) => language.say("settings-read-only"),
            Self::File(other) => about("settings-unusable", &other.to_string()),
        }
    }
}

/// The known name that `written` is most likely a slip for.
pub fn closest<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let written = written.to_lowercase();
    let rated =
        known.into_iter().map(|name| (strsim::jaro_winkler(&written, &name.to_lowercase()), name));
    let (likeness, name) = rated.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.8).then_some(name)
}
