//! Has the models read sentences: on every core, or for one turn.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use super::Turn;
use super::sentence::Sentence;
use crate::model::{self, Model, ModelError};

/// Fewer sentences than this are not worth starting a thread for.
const SENTENCES_FOR_A_THREAD: usize = 4;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub model: &'a Model,
    pub turn: Option<Turn>,
}

impl Reader<'_> {
    /// Filters each sentence, and reads those that pass. Tells how many are left.
    pub fn first_pass(self, sentences: &[&Sentence]) -> Result<usize, ModelError> {
        let unfiltered: Vec<_> =
            sentences.iter().filter(|sentence| sentence.verdicts.get().is_none()).collect();
        let left = self.each(&unfiltered, |sentence| {
            let verdicts = self.model.filter(&sentence.normal_form())?;
            sentence.verdicts.get_or_init(|| verdicts);
            Ok(())
        })?;
        Ok(left
            + self.read(
                sentences.iter().copied().filter(|sentence| sentence.verdicts().first_pass),
            )?)
    }

    /// Reads the sentences that are not read yet. Tells how many are left.
    pub fn read<'s>(
        self,
        sentences: impl Iterator<Item = &'s Sentence>,
    ) -> Result<usize, ModelError> {
        let unread: Vec<_> =
            sentences.filter(|sentence| sentence.reading.get().is_none()).collect();
        if self.turn.is_none() {
            let words: Vec<_> = unread.iter().map(|sentence| sentence.normal_form()).collect();
            if let Some(readings) = self.model.read_on_cuda(&words) {
                for (sentence, reading) in unread.iter().zip(readings?) {
                    sentence.reading.get_or_init(|| Arc::new(reading));
                }
                return Ok(0);
            }
        }
        self.each(&unread, |sentence| {
            let reading = self.model.read(&sentence.normal_form())?;
            sentence.reading.get_or_init(|| reading);
            Ok(())
        })
    }

    /// With time for the models, even where all that came before them took the whole turn.
    pub fn after_work_since(self, start: Instant) -> Self {
        let extended = |turn: Turn| Turn {
            deadline: turn.deadline.max(Instant::now() + start.elapsed()),
            ..turn
        };
        Self { turn: self.turn.map(extended), ..self }
    }

    /// Tells how many were left when the turn ended.
    pub fn each<T: Sync>(
        self,
        due: &[T],
        work: impl Fn(&T) -> Result<(), ModelError> + Sync,
    ) -> Result<usize, ModelError> {
        let next = AtomicUsize::new(0);
        let stream = || {
            while let Some(one) = due.get(next.fetch_add(1, Ordering::Relaxed)) {
                work(one)?;
                // After the work, so that even a deadline that has passed makes progress.
                if self.turn.is_some_and(|turn| Instant::now() >= turn.deadline) {
                    break;
                }
            }
            Ok(())
        };
        let cores = self.turn.map_or_else(model::streams, |turn| turn.cores);
        let streams = cores.min(due.len() / SENTENCES_FOR_A_THREAD);
        std::thread::scope(|scope| {
            let others: Vec<_> = (1..streams).map(|_| scope.spawn(stream)).collect();
            stream()?;
            others.into_iter().try_for_each(|other| {
                other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })?;
        Ok(due.len().saturating_sub(next.into_inner()))
    }
}
