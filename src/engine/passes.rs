//! Has the models read sentences: on every core, or for one turn.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use super::layout::Paragraph;
use super::sentence::Sentence;
use super::{Turn, section};
use crate::model::{self, Model, ModelError};

/// Fewer sentences than this are not worth starting a thread for.
const SENTENCES_FOR_A_THREAD: usize = 4;
/// A screenful of sentences, and those that tell its story.
const SENTENCES_IN_FOCUS: usize = 100;
/// With no more than this to do outside the focus, it is quicker to finish than to show a part.
const FEW_ELSEWHERE: usize = 256;

pub struct Reader<'a> {
    pub model: &'a Model,
    turn: Option<Turn>,
    focus: Option<Vec<&'a Sentence>>,
    /// How much was left for want of time.
    pub late: usize,
    /// How much was left for being outside the focus.
    pub deferred: usize,
}

impl<'a> Reader<'a> {
    /// One that reads all that it is given.
    pub fn new(model: &'a Model) -> Self {
        Self { model, turn: None, focus: None, late: 0, deferred: 0 }
    }

    pub fn for_turn(self, turn: Option<Turn>, paragraphs: &'a [Paragraph]) -> Self {
        let focus = turn.and_then(|turn| turn.focus).map(|offset| around(paragraphs, offset));
        Self { turn, focus, ..self }
    }

    pub fn cores(&self) -> usize {
        self.turn.map_or_else(model::streams, |turn| turn.cores)
    }

    /// Filters each sentence, and reads those that pass.
    pub fn first_pass(&mut self, sentences: &[&Sentence]) -> Result<(), ModelError> {
        let (model, sentences) = (self.model, sentences.iter().copied());
        let unfiltered = sentences.clone().filter(|sentence| sentence.verdicts.get().is_none());
        let due = self.due(unfiltered, |sentence| sentence);
        self.each(&due, |sentence| {
            let verdicts = model.filter(&sentence.normal_form())?;
            sentence.verdicts.get_or_init(|| verdicts);
            Ok(())
        })?;
        self.read(sentences.filter(|sentence| sentence.verdicts().first_pass))
    }

    /// Reads the sentences that are not read yet.
    pub fn read<'s>(
        &mut self,
        sentences: impl Iterator<Item = &'s Sentence>,
    ) -> Result<(), ModelError> {
        let unread = sentences.filter(|sentence| sentence.reading.get().is_none());
        let (model, due) = (self.model, self.due(unread, |sentence| sentence));
        if self.turn.is_none() {
            let words: Vec<_> = due.iter().map(|sentence| sentence.normal_form()).collect();
            if let Some(readings) = model.read_on_cuda(&words) {
                for (sentence, reading) in due.iter().zip(readings?) {
                    sentence.reading.get_or_init(|| Arc::new(reading));
                }
                return Ok(());
            }
        }
        self.each(&due, |sentence| {
            let reading = model.read(&sentence.normal_form())?;
            sentence.reading.get_or_init(|| reading);
            Ok(())
        })
    }

    /// Gives the models time, even where all that came before them took the whole turn.
    pub fn make_up_for_work_since(&mut self, start: Instant) {
        if let Some(Turn { deadline, .. }) = self.turn.as_mut().filter(|_| self.late == 0) {
            *deadline = (Instant::now() + start.elapsed()).max(*deadline);
        }
    }

    /// Of the work that is left, what this turn is for.
    pub fn due<T>(
        &mut self,
        left: impl Iterator<Item = T>,
        sentence_of: impl Fn(&T) -> &Sentence,
    ) -> Vec<T> {
        let mut due = Vec::from_iter(left);
        let Some(focus) = &self.focus else { return due };
        let is_near = |one: &T| focus.iter().any(|&near| std::ptr::eq(near, sentence_of(one)));
        let elsewhere = due.iter().filter(|one| !is_near(one)).count();
        if self.deferred + elsewhere > FEW_ELSEWHERE {
            self.deferred += elsewhere;
            due.retain(is_near);
        }
        due
    }

    /// Works until the turn ends.
    pub fn each<T: Sync>(
        &mut self,
        due: &[T],
        work: impl Fn(&T) -> Result<(), ModelError> + Sync,
    ) -> Result<(), ModelError> {
        let next = AtomicUsize::new(0);
        let step = || {
            let Some(one) = due.get(next.fetch_add(1, Ordering::Relaxed)) else { return Ok(false) };
            work(one)?;
            // After the work, so that even a deadline that has passed makes progress.
            Ok(self.turn.is_none_or(|turn| Instant::now() < turn.deadline))
        };
        let cores = self.cores();
        let left = || due.len().saturating_sub(next.load(Ordering::Relaxed));
        if left() > 0 {
            model::side_by_side(|| cores.min(left() / SENTENCES_FOR_A_THREAD), step)?;
        }
        self.late += left();
        Ok(())
    }
}

/// The sentences around a source offset.
fn around(paragraphs: &[Paragraph], offset: usize) -> Vec<&Sentence> {
    let all = Vec::from_iter(section::readable(paragraphs));
    let at = all.partition_point(|(paragraph, sentence)| {
        paragraph.block.source_range(sentence.bytes()).end < offset
    });
    let end = (at + SENTENCES_IN_FOCUS / 2).max(SENTENCES_IN_FOCUS).min(all.len());
    all[end.saturating_sub(SENTENCES_IN_FOCUS)..end].iter().map(|&(_, sentence)| sentence).collect()
}
