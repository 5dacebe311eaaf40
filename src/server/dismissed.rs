//! The single findings that a writer has set aside in a text, followed through her edits.

use std::collections::VecDeque;
use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64;

use crate::common::{Finding, Rule};

const MOST_IN_A_TEXT: usize = 1000;
const MOST_CLOSED_TEXTS: usize = 100;

#[derive(Clone, Default)]
pub struct Dismissed(Vec<(Rule, Range<usize>)>);

impl Dismissed {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Rule, Range<usize>)> {
        self.0.iter()
    }

    pub fn has(&self, finding: &Finding) -> bool {
        self.iter().any(|one| is_same(one, finding.rule, &finding.range))
    }

    pub fn add(&mut self, rule: Rule, range: Range<usize>) {
        if self.0.len() == MOST_IN_A_TEXT {
            self.0.remove(0);
        }
        self.0.push((rule, range));
    }

    pub fn remove(&mut self, rule: Rule, range: &Range<usize>) {
        self.0.retain(|one| !is_same(one, rule, range));
    }

    /// Moves each over a change of `old` to `new` at `start`. One whose own words change is forgotten.
    pub fn follow(&mut self, start: usize, old: &str, new: &str) {
        // Some editors send the whole line, or the whole text, for one letter.
        let is_kept = |(old, new): &(u8, u8)| old == new;
        let head = old.bytes().zip(new.bytes()).take_while(is_kept).count();
        let tail = old.bytes().skip(head).rev().zip(new.bytes().skip(head).rev());
        let changed = start + head..start + old.len() - tail.take_while(is_kept).count();
        let moved = |offset| offset + new.len() - old.len();
        self.0.retain_mut(|(_, range)| {
            if changed.end <= range.start {
                *range = moved(range.start)..moved(range.end);
                return true;
            }
            range.end <= changed.start
        });
    }
}

fn is_same(dismissed: &(Rule, Range<usize>), rule: Rule, range: &Range<usize>) -> bool {
    dismissed.0 == rule && dismissed.1.start < range.end && range.start < dismissed.1.end
}

/// The dismissals of closed texts, for when the same text is opened again under any name.
#[derive(Default)]
pub struct Shelf(VecDeque<(u64, Dismissed)>);

impl Shelf {
    pub fn put(&mut self, text: &str, dismissed: Dismissed) {
        self.0.truncate(MOST_CLOSED_TEXTS - 1);
        self.0.push_front((xxh3_64(text.as_bytes()), dismissed));
    }

    pub fn take(&mut self, text: &str) -> Dismissed {
        let wanted = xxh3_64(text.as_bytes());
        let at = self.0.iter().position(|(hash, _)| *hash == wanted);
        at.and_then(|at| self.0.remove(at)).unwrap_or_default().1
    }
}
