//! How much memory one client may hold, and what its texts and messages are reckoned to cost.
//!
//! Costs are reckoned before the work is done, for afterwards the memory is already taken.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use serde_json::Value;

use crate::common::{Finding, Note};

/// In bytes, at the peak of a check. `cargo bench --bench server -- memory` compares them with the facts.
const BYTE: usize = 8;
const WORD: usize = 200;
/// Whatever may begin a block, a sentence or a piece of markup.
const BREAK: usize = 900;
const FINDING: usize = 2500;
/// Its plan, its draft, and the reading that verifies it.
const FIX: usize = 8000;
const EDIT: usize = 600;
const JSON_VALUE: usize = 64;
const JSON_OBJECT: usize = 700;

#[derive(Clone)]
pub struct Budget {
    left: Arc<AtomicUsize>,
}

/// A part of a [`Budget`], which goes back to it when dropped.
pub struct Share {
    budget: Budget,
    bytes: AtomicUsize,
}

impl Budget {
    pub fn new(bytes: usize) -> Self {
        Self { left: Arc::new(bytes.into()) }
    }

    pub fn share(&self) -> Share {
        Share { budget: self.clone(), bytes: 0.into() }
    }
}

impl Share {
    /// Says whether there was room. Where there was none, the share stays as it was.
    pub fn resize(&self, bytes: usize) -> bool {
        let held = self.bytes.load(Relaxed);
        let take = |left: usize| (left + held).checked_sub(bytes);
        let fits = self.budget.left.fetch_update(Relaxed, Relaxed, take).is_ok();
        if fits {
            self.bytes.store(bytes, Relaxed);
        }
        fits
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.resize(0);
    }
}

#[derive(Clone, Copy)]
struct Character {
    is_letter: bool,
    is_space: bool,
    is_stop: bool,
    is_markup: bool,
}

impl Character {
    fn of(c: char) -> Self {
        Self {
            is_letter: c.is_alphanumeric(),
            is_space: c.is_whitespace(),
            is_stop: matches!(c, '.' | '!' | '?' | '…' | '\n' | '\r'),
            is_markup: matches!(c, '|' | '<' | '[' | '⟦' | '⟧'),
        }
    }
}

/// `entry_bytes` is the longest entry of the client's own settings, which any word may be told.
pub fn of_text(text: &str, entry_bytes: usize) -> usize {
    // Each keystroke counts the whole text, which a table and no branches make twice as quick.
    static COMMON: LazyLock<Vec<Character>> =
        LazyLock::new(|| ('\0'..='ÿ').map(Character::of).collect());
    let common = COMMON.as_slice();
    let (mut words, mut breaks) = (0_usize, 0);
    let (mut is_in_word, mut is_after_stop) = (false, false);
    for c in text.chars() {
        let Character { is_letter, is_space, is_stop, is_markup } =
            common.get(c as usize).copied().unwrap_or_else(|| Character::of(c));
        words += usize::from(!is_space & !(is_letter & is_in_word));
        breaks += usize::from((is_stop & !is_after_stop) | is_markup);
        is_after_stop = is_stop | (is_after_stop & is_space);
        is_in_word = is_letter;
    }
    words.saturating_mul(WORD + entry_bytes).saturating_add(text.len() * BYTE + breaks * BREAK)
}

/// The rule's own words in a message.
const MESSAGE: usize = 250;

pub fn of_findings(findings: &[Finding]) -> usize {
    let cost = |finding: &Finding| {
        let edits: usize = finding.fixes.iter().map(|fix| fix.edits.len()).sum();
        let titles: usize = finding.fixes.iter().map(|fix| fix.wording.words().len()).sum();
        let note = if let Some(Note::Desk(words)) = &finding.note { words.len() } else { 0 };
        // Its words stand in the finding, in its diagnostic and in the message on its way out.
        let words = 3 * (MESSAGE + finding.found.len() + note + 2 * titles);
        FINDING + finding.fixes.len() * FIX + edits * EDIT + words
    };
    findings.iter().map(cost).sum()
}

pub fn of_json(value: &Value) -> usize {
    JSON_VALUE
        + match value {
            Value::String(text) => text.len(),
            Value::Array(items) => items.iter().map(of_json).sum(),
            Value::Object(fields) => {
                let field = |(key, value): (&String, _)| key.len() + of_json(value);
                JSON_OBJECT + fields.iter().map(field).sum::<usize>()
            }
            _ => 0,
        }
}
