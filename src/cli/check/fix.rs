//! Applies the safe fixes, and never at the price of a writer's text.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use similar::TextDiff;

use super::changes::DIFF_PATIENCE;
use crate::cli::input::Input;
use crate::cli::terminal::inert;
use crate::common::{Finding, apply, safe_edits};
use crate::files::{self, FileError};
use crate::markup;

/// Fixes that overlap take a round each. Real texts settle in one or two.
const MOST_ROUNDS: usize = 10;

/// A text that has no safe fix left.
pub struct Fixed {
    pub input: Input,
    pub remaining: Vec<Finding>,
}

/// Fixes and checks again until nothing changes, so that a second run has nothing to do.
pub fn settle(
    input: &Input,
    findings: &[Finding],
    check: impl Fn(&Input) -> Result<Vec<Finding>>,
) -> Result<Option<Fixed>> {
    let mut edits = safe_edits(findings);
    if edits.is_empty() || input.is_document() {
        return Ok(None);
    }
    let mut input = input.clone();
    for _ in 0..MOST_ROUNDS {
        input.text = apply(&input.text, &edits);
        let remaining = check(&input)?;
        edits = safe_edits(&remaining);
        if edits.is_empty() {
            return Ok(Some(Fixed { input, remaining }));
        }
    }
    bail!(input.settings.message_language.say("fix-unsettled"))
}

/// Why no fix is applied to this input, whatever its findings.
pub fn obstacle(input: &Input) -> Option<String> {
    let (place, id) = if input.is_document() {
        (inert(&input.name), "fix-document")
    } else {
        let comment = markup::parse(&input.text, input.format).ok()?.mistyped_comment?;
        (input.place(input.lines().position(comment)), "fix-mistyped-comment")
    };
    Some(format!("{place}: {}", input.settings.message_language.say(id)))
}

/// The input's text as bytes, in the encoding that it came in.
pub fn encoded(input: &Input) -> Result<Vec<u8>> {
    match &input.encoding {
        Some(encoding) => Ok(encoding.encode(&input.text)?),
        None => Ok(input.text.clone().into_bytes()),
    }
}

/// Puts `fixed` in the place of the file that `original` was read from.
pub fn save(path: &Path, original: &Input, fixed: &Input) -> Result<()> {
    let language = original.settings.message_language;
    let metadata = path.metadata()?;
    // A rename would get past the file's permissions.
    ensure!(metadata.is_file() && !metadata.permissions().readonly(), FileError::ReadOnly);
    files::replace_if(path, &encoded(fixed)?, || {
        let is_same = files::read(path, original.format)?.text == original.text;
        ensure!(is_same, language.say("fix-changed-meanwhile"));
        Ok(())
    })
}

/// A unified diff that `git apply` and `patch -p1` take.
pub fn diff(original: &Input, fixed: &Input) -> String {
    let path = Path::new(&original.name);
    let here = std::env::current_dir().unwrap_or_default();
    let name = inert(
        path.strip_prefix(here)
            .unwrap_or(path)
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/"),
    );
    // Without a tab after it, `patch` ends a name at its first space.
    let name = if name.contains(' ') { name + "\t" } else { name };
    // A patch is made of the file's bytes, and a UTF-8 file's first line starts with its BOM.
    let [old, new] = [original, fixed].map(|input| {
        let exact = encoded(input).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        exact.unwrap_or_else(|| input.text.clone())
    });
    let diff = TextDiff::configure().timeout(DIFF_PATIENCE).diff_lines(&old, &new);
    diff.unified_diff().header(&format!("a/{name}"), &format!("b/{name}")).to_string()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_that_changed_meanwhile_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.md");
        let input = |text: &str| Input {
            name: "a.md".to_owned(),
            text: text.to_owned(),
            format: Default::default(),
            settings: Default::default(),
            path: Some(path.clone()),
            encoding: None,
            keys: Default::default(),
        };
        fs::write(&path, "newer").unwrap();
        let error = save(&path, &input("older"), &input("fixed")).unwrap_err();
        assert!(error.to_string().contains("changed while"), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "newer");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
