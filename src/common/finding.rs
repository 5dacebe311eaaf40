//! What a check reports. Every range is in bytes of the decoded source.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::Rule;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    pub rule: Rule,
    pub severity: Severity,
    /// The flagged words as they are read, cut short if they are many. Empty where they must not be repeated.
    pub found: String,
    pub note: Option<Note>,
    pub range: Range<usize>,
    /// Best first.
    pub fixes: Vec<Fix>,
    /// The woman whom a title or an article is about, where she is named.
    pub subject: Option<Subject>,
}

/// Something to say besides the rule's own message.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Note {
    Quoted,
    AsksForMasculine,
    /// The word may have to agree with a feminine title.
    MayAgree,
    RapeMyth,
    /// The newsroom's own words.
    Desk(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Subject {
    /// As fully as the text gives it.
    pub name: String,
    /// The masculine title that was used for her, in lower case.
    pub title: Option<String>,
    /// The words which show that she is a woman, where the text has them.
    pub evidence: Option<Range<usize>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fix {
    pub wording: Wording,
    pub safety: Safety,
    /// In source order, and never touching.
    pub edits: Vec<Edit>,
}

/// What a fix does, in the draft's words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Wording {
    New(String),
    Without(String),
}

impl Wording {
    pub fn words(&self) -> &str {
        let (Self::New(words) | Self::Without(words)) = self;
        words
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Safety {
    /// May be applied in bulk, unread.
    Safe,
    Suggested,
}

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Hint,
    Info,
    Warning,
    Error,
}

/// The edits of every safe fix, in source order, less the fixes that would overlap another.
pub fn safe_edits<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> Vec<Edit> {
    let mut chosen: Vec<Edit> = Vec::new();
    let safe = findings.into_iter().filter_map(|finding| finding.fixes.first());
    for fix in safe.filter(|fix| fix.safety == Safety::Safe) {
        let place = |edit: &Edit| chosen.partition_point(|e| e.range.end <= edit.range.start);
        let is_free = |edit: &Edit| {
            chosen.get(place(edit)).is_none_or(|next| next.range.start >= edit.range.end)
        };
        if fix.edits.iter().all(is_free) {
            for edit in &fix.edits {
                let at = chosen.partition_point(|e| e.range.end <= edit.range.start);
                chosen.insert(at, edit.clone());
            }
        }
    }
    chosen
}

/// The source with `edits`, which are in order and do not overlap, applied.
pub fn apply(source: &str, edits: &[Edit]) -> String {
    let mut result = String::with_capacity(source.len());
    let mut copied = 0;
    for edit in edits {
        result.push_str(&source[copied..edit.range.start]);
        result.push_str(&edit.text);
        copied = edit.range.end;
    }
    result + &source[copied..]
}
