//! Has the models read sentences: on every core, or for one turn.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use super::Turn;
use super::prose::Scanned;
use crate::model::{self, Model, ModelError};

/// Fewer sentences than this are not worth starting a thread for.
const SENTENCES_FOR_A_THREAD: usize = 4;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub model: &'a Model,
    pub turn: Option<Turn>,
}

impl Reader<'_> {
    /// The first pass: filters each sentence, and reads those that pass. Tells how many are left.
    pub fn sift(self, sentences: &[&Scanned]) -> Result<usize, ModelError> {
        let judge = |sentence: &Scanned| {
            let verdict = self.model.is_worth_reading(&sentence.normal_form())?;
            sentence.is_worth_reading.get_or_init(|| verdict);
            Ok(())
        };
        let unjudged =
            self.each(sentences, |sentence| sentence.is_worth_reading.get().is_none(), judge)?;
        let passed: Vec<_> = sentences
            .iter()
            .copied()
            .filter(|sentence| sentence.is_worth_reading.get() == Some(&true))
            .collect();
        Ok(unjudged + self.read(&passed)?)
    }

    /// Reads the sentences that are not read yet. Tells how many are left.
    pub fn read(self, sentences: &[&Scanned]) -> Result<usize, ModelError> {
        let is_unread = |sentence: &Scanned| sentence.reading.get().is_none();
        if self.turn.is_none() {
            let unread = sentences.iter().filter(|sentence| is_unread(sentence));
            let words: Vec<_> = unread.clone().map(|sentence| sentence.normal_form()).collect();
            if let Some(readings) = self.model.read_on_cuda(&words) {
                for (sentence, reading) in unread.collect::<Vec<_>>().into_iter().zip(readings?) {
                    sentence.reading.get_or_init(|| Arc::new(reading));
                }
            }
        }
        self.each(sentences, is_unread, |sentence| {
            let reading = self.model.read(&sentence.normal_form())?;
            sentence.reading.get_or_init(|| reading);
            Ok(())
        })
    }

    fn each(
        self,
        sentences: &[&Scanned],
        is_due: impl Fn(&Scanned) -> bool,
        work: impl Fn(&Scanned) -> Result<(), ModelError> + Sync,
    ) -> Result<usize, ModelError> {
        let due: Vec<_> = sentences.iter().filter(|sentence| is_due(sentence)).collect();
        let next = AtomicUsize::new(0);
        let stream = || {
            while let Some(sentence) = due.get(next.fetch_add(1, Ordering::Relaxed)) {
                work(sentence)?;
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
