//! Checks a text a slice of time at once, and within its client's memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::budget::{self, Share};
use super::workers::Load;
use crate::Engine;
use crate::common::Language;
use crate::engine::{self, Analysis, Turn};
use crate::files;
use crate::markup::Format;
use crate::settings::Settings;

/// How long one document keeps a worker before the next has its turn.
const SLICE: Duration = Duration::from_millis(30);
/// Each turn begins by reading the markup again, so a huge text is given longer ones.
const BYTES_A_SLICE: usize = 400_000;
/// While workers are idle nobody waits for a turn, so it is longer by up to this factor.
const MOST_SLICES_ALONE: usize = 4;

#[derive(Debug)]
pub enum Failure {
    Engine(engine::Error),
    OutOfMemory,
    Panic,
}

/// What the slices of one text have in common.
pub struct Slicer {
    load: Load,
    memory: Share,
    /// By how much the last slice outlasted its deadline, in work that every slice does again.
    overrun_ms: AtomicU64,
}

impl Slicer {
    pub fn new(load: Load, memory: Share) -> Arc<Self> {
        Arc::new(Self { load, memory, overrun_ms: 0.into() })
    }

    /// `entry_bytes` is the size of the longest entry in the client's own settings.
    pub fn advance(
        &self,
        engine: &Engine,
        source: &str,
        format: Format,
        (settings, entry_bytes): (&Settings, usize),
        known: &Analysis,
        focus: Option<usize>,
    ) -> Result<Analysis, Failure> {
        let reserve = |bytes| self.memory.resize(bytes).then_some(()).ok_or(Failure::OutOfMemory);
        let cost = budget::of_text(source, entry_bytes);
        reserve(cost)?;
        let turn = self.turn(source, focus);
        let analysis = engine.reanalyse(source, format, settings, known, turn);
        self.overrun_ms.store(turn.deadline.elapsed().as_millis() as u64, Relaxed);
        let analysis = analysis.map_err(Failure::Engine)?;
        reserve(cost.saturating_add(budget::of_findings(&analysis.findings)))?;
        Ok(analysis)
    }

    pub fn free_memory(&self) {
        self.memory.resize(0);
    }

    /// Long enough that most of it goes to reading new sentences.
    fn turn(&self, source: &str, focus: Option<usize>) -> Turn {
        let cores = self.load.cores_each();
        let overrun = Duration::from_millis(self.overrun_ms.load(Relaxed));
        let slice = (SLICE * (1 + source.len() / BYTES_A_SLICE) as u32).max(overrun);
        let deadline = Instant::now() + slice * cores.min(MOST_SLICES_ALONE) as u32;
        Turn { deadline, cores, focus }
    }
}

impl Failure {
    pub fn explain(&self, language: Language) -> String {
        match self {
            Self::Engine(error) => files::cause(error, language),
            Self::OutOfMemory => language.say("server-out-of-memory"),
            Self::Panic => language.say("server-panicked"),
        }
    }
}
