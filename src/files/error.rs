//! Why a file could not be read or written, in a writer's language and in plain words.

use std::error::Error;
use std::fmt;
use std::io::{self, ErrorKind};

use crate::common::Language;
use crate::engine;
use crate::markup::{MAX_NESTING, MAX_SOURCE_BYTES, MarkupError};
use crate::settings::ConfigError;

#[derive(Debug)]
pub enum FileError {
    Io(io::Error),
    Markup(MarkupError),
    TooLarge {
        limit: usize,
    },
    UnpacksTooLarge {
        limit: usize,
    },
    /// A format that equa does not read, by its extension.
    Foreign(&'static str),
    Binary,
    Undecodable(&'static str),
    BrokenDocument,
    /// Word wraps a document that has a password in the container of its older format.
    LockedDocument,
    ReadOnly,
    Unencodable(&'static str),
}

/// One error of a chain in this language, if it is about a file or its markup, or else as it is.
pub fn cause(error: &(dyn Error + 'static), language: Language) -> String {
    if let Some(error) = error.downcast_ref::<FileError>() {
        error.say(language)
    } else if let Some(error) = error.downcast_ref::<io::Error>() {
        of_system(error, language)
    } else if let Some(error) = error.downcast_ref::<MarkupError>() {
        of_markup(error, language)
    } else if let Some(engine::Error::Markup(error)) = error.downcast_ref() {
        of_markup(error, language)
    } else if let Some(error) = error.downcast_ref::<ConfigError>() {
        error.explain(language)
    } else {
        error.to_string()
    }
}

impl FileError {
    fn say(&self, language: Language) -> String {
        let named = |id, name: &str| language.say_with(id, [("name", name.into())]);
        match self {
            Self::Io(error) => of_system(error, language),
            Self::Markup(error) => of_markup(error, language),
            Self::TooLarge { limit } => over("file-too-large", limit >> 20, language),
            Self::UnpacksTooLarge { limit } => {
                over("file-unpacks-too-large", limit >> 20, language)
            }
            Self::Foreign(extension) => named("file-foreign", extension),
            Self::Binary => language.say("file-binary"),
            Self::Undecodable(encoding) => named("file-undecodable", encoding),
            Self::BrokenDocument => language.say("file-broken-document"),
            Self::LockedDocument => language.say("file-locked-document"),
            Self::ReadOnly => language.say("file-read-only"),
            Self::Unencodable(encoding) => named("file-unencodable", encoding),
        }
    }
}

fn of_markup(error: &MarkupError, language: Language) -> String {
    match error {
        MarkupError::TooLong => over("markup-too-long", MAX_SOURCE_BYTES >> 20, language),
        MarkupError::TooDeep => over("markup-too-deep", MAX_NESTING, language),
    }
}

fn of_system(error: &io::Error, language: Language) -> String {
    language.say(match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => "system-not-found",
        ErrorKind::PermissionDenied => "system-denied",
        ErrorKind::IsADirectory => "system-is-folder",
        ErrorKind::ReadOnlyFilesystem => "system-read-only",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "system-full"
        }
        ErrorKind::InvalidFilename => "system-bad-name",
        ErrorKind::BrokenPipe => "system-closed",
        _ => {
            let said = error.to_string();
            return said.split(" (os error").next().unwrap_or_default().to_owned();
        }
    })
}

fn over(id: &str, limit: usize, language: Language) -> String {
    language.say_with(id, [("limit", limit.into())])
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.say(Language::English))
    }
}

impl Error for FileError {}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<MarkupError> for FileError {
    fn from(error: MarkupError) -> Self {
        Self::Markup(error)
    }
}
