//! Decides which emphasis and links cover each new word of a fix: those that covered it before.

use std::cmp::Reverse;
use std::ops::Range;

use super::block::Block;
use crate::common::Edit;

/// The innermost of a block's wrappings around some text.
pub type Style = Option<usize>;

/// Two forms of a word, such as "uccisa" and "ucciso", share at least this many first letters.
const SHORTEST_STEM: usize = 4;
/// Past their stem, neither has more letters than this.
const LONGEST_ENDING: usize = 3;

struct Word {
    edit: usize,
    /// In the block's text if it is an old word, and in its edit's if it is a new one.
    range: Range<usize>,
    lower: String,
    /// `None` while it is not known.
    style: Option<Style>,
    /// The edit that holds the same word on the other side of the fix.
    partner: Option<usize>,
}

impl Block {
    /// Each edit's new text, in stretches of one style.
    pub(super) fn styled<'a>(&self, edits: &'a [Edit]) -> Vec<Vec<(&'a str, Style)>> {
        let (mut old, mut new) = (Vec::new(), Vec::new());
        for (index, edit) in edits.iter().enumerate() {
            old.extend(words(&self.text[edit.range.clone()], edit.range.start, index));
            new.extend(words(&edit.text, 0, index));
        }
        for word in &mut old {
            word.style = Some(self.style_of(&word.range));
        }
        follow_moves(&mut old, &mut new);
        // What covers all that the fix touches also covers all that it writes.
        let extent = edits.first().zip(edits.last()).map(|(a, z)| a.range.start..z.range.end);
        let floor = extent.filter(|extent| !extent.is_empty()).and_then(|all| self.style_of(&all));
        let mut styled = Vec::new();
        for (index, edit) in edits.iter().enumerate() {
            let mut own: Vec<_> = new.iter_mut().filter(|word| word.edit == index).collect();
            self.inherit(&mut own, old.iter().filter(|word| word.edit == index));
            styled.push(self.stretches(edit, &own, floor));
        }
        styled
    }

    /// The style that covers the whole of a range that is not empty.
    pub(super) fn style_of(&self, range: &Range<usize>) -> Style {
        let opened = self.wrappings.partition_point(|wrapping| wrapping.text.start <= range.start);
        self.chain(opened.checked_sub(1)).find(|&index| self.wrappings[index].text.end >= range.end)
    }

    /// The styles of the characters before and after a range.
    pub(super) fn styles_beside(&self, range: &Range<usize>) -> (Style, Style) {
        let before = range.start.checked_sub(1).and_then(|at| self.style_of(&(at..at + 1)));
        (before, self.style_of(&(range.end..range.end + 1)))
    }

    /// The wrappings of a style, from the innermost.
    pub(super) fn chain(&self, style: Style) -> impl Iterator<Item = usize> {
        std::iter::successors(style, |&index| self.wrappings[index].outer)
    }

    pub(super) fn common(&self, mut a: Style, mut b: Style) -> Style {
        // A wrapping comes after those around it.
        while a != b {
            let inner = if a > b { &mut a } else { &mut b };
            *inner = self.wrappings[(*inner)?].outer;
        }
        a
    }

    /// Gives the words that an edit brings in the style of those that it drops.
    fn inherit<'a>(&self, new: &mut [&mut Word], old: impl Iterator<Item = &'a Word>) {
        if new.iter().any(|word| word.partner.is_some_and(|from| from != word.edit)) {
            return;
        }
        let dropped: Vec<_> =
            old.filter(|word| word.partner.is_none()).filter_map(|w| w.style).collect();
        let shared = dropped.iter().copied().reduce(|a, b| self.common(a, b));
        let brought: Vec<_> = new.iter_mut().filter(|word| word.style.is_none()).collect();
        let is_word_for_word = brought.len() == dropped.len();
        for (index, word) in brought.into_iter().enumerate() {
            word.style = if is_word_for_word { Some(dropped[index]) } else { shared };
        }
    }

    /// What lies between the words of known style takes what its two neighbours have in common.
    fn stretches<'a>(
        &self,
        edit: &'a Edit,
        words: &[&mut Word],
        floor: Style,
    ) -> Vec<(&'a str, Style)> {
        let (mut before, after) = self.styles_beside(&edit.range);
        let known = words.iter().filter_map(|word| Some((word.range.clone(), word.style?)));
        let (mut stretches, mut copied) = (Vec::new(), 0);
        for (range, style) in known.chain([(edit.text.len()..edit.text.len(), after)]) {
            stretches
                .push((&edit.text[copied..range.start], self.common(before, style).max(floor)));
            (copied, before) = (range.end, style);
            stretches.push((&edit.text[range], style));
        }
        stretches.retain(|(text, _)| !text.is_empty());
        stretches
    }
}

fn words(text: &str, start: usize, edit: usize) -> impl Iterator<Item = Word> {
    let is_letter =
        |c: char| c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c);
    let mut at = 0;
    std::iter::from_fn(move || {
        let from = at + text[at..].find(is_letter)?;
        at = text[from..].find(|c| !is_letter(c)).map_or(text.len(), |length| from + length);
        let lower = text[from..at].to_lowercase();
        Some(Word { edit, range: start + from..start + at, lower, style: None, partner: None })
    })
}

/// Finds each new word among the old: in the longest phrase that the two share, or else inflected.
fn follow_moves(old: &mut [Word], new: &mut [Word]) {
    for is_same in [|a: &str, b: &str| a == b, is_inflection] {
        for at in 0..new.len() {
            let phrase = |from: usize| {
                let pairs = old[from..].iter().zip(&new[at..]);
                let is_free = |a: &Word, b: &Word| a.partner.is_none() && b.partner.is_none();
                pairs.take_while(|(a, b)| is_free(a, b) && is_same(&a.lower, &b.lower)).count()
            };
            let ranked = (0..old.len())
                .map(|from| (phrase(from), old[from].edit == new[at].edit, Reverse(from)));
            let Some((length, _, Reverse(from))) = ranked.max() else { return };
            for (old, new) in old[from..].iter_mut().zip(&mut new[at..]).take(length) {
                (old.partner, new.partner, new.style) = (Some(new.edit), Some(old.edit), old.style);
            }
        }
    }
}

fn is_inflection(a: &str, b: &str) -> bool {
    let stem = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    stem >= SHORTEST_STEM && [a, b].iter().all(|word| word.chars().count() <= stem + LONGEST_ENDING)
}
