//! Text and settings in, findings out.

use std::ops::Range;
use std::time::Instant;

use crate::finding::{Finding, Fix};
use crate::language::Language;
use crate::markup::{Format, MarkupError};
use crate::model::{Construction, Frame, Intent, ModelError, ModelOptions, RuntimeReport, Scores};
use crate::settings::Settings;

/// The loaded models and their cache. One engine serves every thread, document and connection.
pub struct Engine {}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Markup(#[from] MarkupError),
    #[error(transparent)]
    Model(#[from] ModelError),
}

#[derive(Debug, Default)]
pub struct Analysis {
    /// In source order.
    pub findings: Vec<Finding>,
    /// The sentences about violence, in source order.
    pub passages: Vec<Passage>,
    pub words: usize,
    pub sentences: usize,
    /// How many sentences were still unread at the deadline. The findings are final at 0.
    pub unread: usize,
}

/// A sentence about violence, and how it tells it.
#[derive(Debug, Clone)]
pub struct Passage {
    pub range: Range<usize>,
    /// The sentence without its markup.
    pub text: String,
    /// English scores are an extrapolation, and are shown as one.
    pub language: Language,
    pub is_headline: bool,
    pub frame: Option<Frame>,
    pub construction: Option<Construction>,
    /// Only for talk about sexual assault.
    pub intent: Option<Intent>,
    pub scores: Option<Scores>,
}

/// How much a word raises the blame that readers put on the attacker.
#[derive(Debug, Clone)]
pub struct Influence {
    pub word: String,
    pub effect: f32,
}

impl Engine {
    pub fn new(_options: &ModelOptions) -> Result<Self, ModelError> {
        todo!()
    }

    /// Checks a whole text, on every core.
    pub fn analyse(&self, _source: &str, _format: Format, _settings: &Settings) -> Result<Analysis, Error> {
        todo!()
    }

    /// Checks a text on this thread, reusing what `previous` knows of its unchanged parts.
    ///
    /// It reads nothing new after `deadline`: while [`Analysis::unread`] is above 0, call it again
    /// with its own result.
    pub fn reanalyse(&self, _source: &str, _format: Format, _settings: &Settings, _previous: &Analysis, _deadline: Instant) -> Result<Analysis, Error> {
        todo!()
    }

    /// Reads a text whole, as one sentence or post, past the filter, and fills every part.
    pub fn score_whole(&self, _text: &str, _settings: &Settings) -> Result<Passage, Error> {
        todo!()
    }

    /// The words that move a passage's blame most, strongest first. Costs an encoder run a word.
    pub fn influences(&self, _passage: &Passage) -> Result<Vec<Influence>, Error> {
        todo!()
    }

    /// Makes the masculine noun for a person at a source offset feminine, with all that agrees.
    ///
    /// Runs the encoder at most once, and only where [`Analysis::has_masculine_noun_at`].
    pub fn feminine_at(&self, _analysis: &Analysis, _offset: usize, _settings: &Settings) -> Result<Option<Fix>, Error> {
        todo!()
    }

    /// How often the encoder has run since the engine was made.
    pub fn encoder_runs(&self) -> usize {
        todo!()
    }

    pub fn runtime_report(&self) -> RuntimeReport {
        todo!()
    }
}

impl Analysis {
    /// Asks the lexicon alone, so it never waits for a model.
    pub fn has_masculine_noun_at(&self, _offset: usize, _settings: &Settings) -> bool {
        todo!()
    }
}
