//! A mistake in the settings, told with its line and the word that was probably meant.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct ConfigError {
    pub path: PathBuf,
    /// Counts from 1. A file that cannot be read has none.
    pub line: Option<usize>,
    pub message: String,
}

impl ConfigError {
    pub(super) fn new(path: &Path, text: &str, offset: Option<usize>, message: &str) -> Self {
        let line_at = |offset| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        Self { path: path.to_owned(), line: offset.map(line_at), message: with_suggestion(message) }
    }
}

impl Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", self.path.display(), self.message)
    }
}

/// Shortens serde's "unknown field `x`, expected one of …" to the nearest name, if one is near.
pub fn with_suggestion(message: &str) -> String {
    let suggest = || {
        let (mistake, expected) = message.split_once(", expected ")?;
        let written = mistake.strip_prefix("unknown ")?.split('`').nth(1)?;
        let meant = closest(written, expected.split('`').skip(1).step_by(2))?;
        Some(format!("{mistake}: did you mean `{meant}`?"))
    };
    suggest().unwrap_or_else(|| message.to_owned())
}

/// The known name that `written` is most likely a slip for.
pub fn closest<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let written = written.to_lowercase();
    let rated =
        known.into_iter().map(|name| (strsim::jaro_winkler(&written, &name.to_lowercase()), name));
    let (likeness, name) = rated.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.8).then_some(name)
}
