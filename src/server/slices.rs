//! Checks a text a slice of time at once, and within its client's memory.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::budget::{self, Share};
use super::workers::Load;
use crate::Engine;
use crate::common::Language;
use crate::engine::{self, Analysis, Turn};
use crate::markup::{Format, MAX_NESTING, MAX_SOURCE_BYTES, MarkupError};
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

/// What every slice of one client's text draws on.
#[derive(Clone)]
pub struct Slicer {
    pub load: Load,
    pub memory: Arc<Share>,
    pub entry_bytes: usize,
}

impl Slicer {
    pub fn advance(
        &self,
        engine: &Engine,
        source: &str,
        format: Format,
        settings: &Settings,
        known: &Analysis,
    ) -> Result<Analysis, Failure> {
        let reserve = |bytes| self.memory.resize(bytes).then_some(()).ok_or(Failure::OutOfMemory);
        let cost = budget::of_text(source, self.entry_bytes);
        reserve(cost)?;
        let cores = self.load.cores_each();
        let slices = (1 + source.len() / BYTES_A_SLICE) * cores.min(MOST_SLICES_ALONE);
        let turn = Turn { deadline: Instant::now() + SLICE * slices as u32, cores };
        let analysis = engine.reanalyse(source, format, settings, known, turn);
        let analysis = analysis.map_err(Failure::Engine)?;
        reserve(cost.saturating_add(budget::of_findings(&analysis.findings)))?;
        Ok(analysis)
    }
}

impl Failure {
    pub fn explain(&self, language: Language) -> String {
        let past = |id, most: usize| language.say_with(id, [("most", most.into())]);
        match self {
            Self::Engine(engine::Error::Markup(MarkupError::TooLong)) => {
                past("server-too-large", MAX_SOURCE_BYTES >> 20)
            }
            Self::Engine(engine::Error::Markup(MarkupError::TooDeep)) => {
                past("server-too-deep", MAX_NESTING)
            }
            Self::Engine(error) => {
                language.say_with("server-engine-failed", [("why", error.to_string().into())])
            }
            Self::OutOfMemory => language.say("server-out-of-memory"),
            Self::Panic => language.say("server-panicked"),
        }
    }
}
