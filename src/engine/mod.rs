//! Text and settings in, findings out.

mod layout;
mod on_demand;
mod passes;
mod prose;
mod reporting;
mod section;
mod silencing;

use std::ops::Range;
use std::time::Instant;

use crate::common::{Finding, Language};
use crate::markup::{self, Format, MarkupError};
use crate::model::{
    Construction, Frame, Intent, Model, ModelError, ModelOptions, RuntimeReport, Scores,
};
use crate::settings::Settings;
use layout::Placed;
use passes::Reader;
use section::Section;

/// The loaded models and their cache. One engine serves every thread, document and connection.
pub struct Engine {
    model: Model,
}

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
    blocks: Vec<Placed>,
}

/// What one call of [`Engine::reanalyse`] may take.
#[derive(Debug, Clone, Copy)]
pub struct Turn {
    pub deadline: Instant,
    pub cores: usize,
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
    pub fn new(options: &ModelOptions) -> Result<Self, ModelError> {
        Ok(Self { model: Model::load(options)? })
    }

    /// Checks a whole text, on every core.
    pub fn analyse(
        &self,
        source: &str,
        format: Format,
        settings: &Settings,
    ) -> Result<Analysis, Error> {
        self.check(source, format, settings, &[], None)
    }

    /// Checks a text, reusing what `previous` knows of its unchanged parts.
    ///
    /// It stops reading at the deadline: while [`Analysis::unread`] is above 0, call it again with its
    /// own result.
    pub fn reanalyse(
        &self,
        source: &str,
        format: Format,
        settings: &Settings,
        previous: &Analysis,
        turn: Turn,
    ) -> Result<Analysis, Error> {
        self.check(source, format, settings, &previous.blocks, Some(turn))
    }

    /// How often the encoder has run since the engine was made.
    pub fn encoder_runs(&self) -> usize {
        self.model.encoder_runs()
    }

    pub fn runtime_report(&self) -> RuntimeReport {
        self.model.runtime_report()
    }

    fn check(
        &self,
        source: &str,
        format: Format,
        settings: &Settings,
        previous: &[Placed],
        turn: Option<Turn>,
    ) -> Result<Analysis, Error> {
        let document = markup::parse(source, format)?;
        let declared = document.language.as_deref().map(Language::from_tag);
        let blocks =
            layout::place(document.blocks, declared.or(settings.text_language.map(Some)), previous);
        let lines: Vec<_> = blocks
            .chunk_by(|a, b| a.block.section == b.block.section)
            .map(section::lines)
            .collect();
        let sentences: Vec<_> = lines.iter().flatten().map(|line| line.scanned).collect();

        let reader = Reader { model: &self.model, turn };
        let mut unread = reader.sift(&sentences)?;
        let sections: Vec<_> =
            lines.into_iter().map(|lines| Section::new(lines, settings)).collect();
        // Half a story would admit sentences that the whole one does not.
        if unread == 0 {
            unread = reader
                .read(&sections.iter().flat_map(Section::sentences_to_read).collect::<Vec<_>>())?;
        }

        let mut findings: Vec<_> = sections.iter().flat_map(Section::findings).collect();
        silencing::obey(&document.suppressions, &mut findings);
        findings.sort_by_key(|finding| (finding.range.start, finding.range.end));
        let mut passages: Vec<_> = sections.iter().flat_map(Section::passages).collect();
        passages.sort_by_key(|passage| passage.range.start);
        let words = blocks.iter().map(|placed| placed.prose.words).sum();
        let sentences = sentences.len();
        drop(sections);
        Ok(Analysis { findings, passages, words, sentences, unread, blocks })
    }
}
