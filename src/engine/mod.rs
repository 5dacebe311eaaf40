//! Text and settings in, findings out.

mod fixes;
mod layout;
mod on_demand;
mod parts;
mod passes;
mod reporting;
mod section;
mod sentence;
mod silencing;

use std::ops::Range;
use std::time::Instant;

use crate::common::{Finding, Language, Rule, cores};
use crate::judge::{Evidence, Judge};
use crate::markup::{self, Block, Format, MarkupError};
use crate::model::{
    Construction, Frame, Intent, Model, ModelError, ModelOptions, RuntimeReport, Scores,
};
use crate::policy::Settings;
use crate::text::Word;
use crate::voices::Voices;
use layout::Paragraph;
use passes::Reader;
use section::{Accepted, Section};

/// The file of the model folder that holds the judge's numbers.
pub const JUDGE: &str = "judge.tsv";

/// The loaded models and their cache. One engine serves every thread, document and connection.
pub struct Engine {
    model: Model,
    judge: Judge,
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
    pub voices: Voices,
    pub words: usize,
    pub sentences: usize,
    /// How many sentences the turn left unread. The findings are final at 0.
    pub unread: usize,
    /// Whether the deadline ended the turn. If not, its focus is read and has its fixes.
    pub is_cut_short: bool,
    paragraphs: Vec<Paragraph>,
}

/// What one call of [`Engine::reanalyse`] may take.
#[derive(Debug, Clone, Copy)]
pub struct Turn {
    pub deadline: Instant,
    pub cores: usize,
    /// A source offset. Where much is left to read, only the sentences around it are.
    pub focus: Option<usize>,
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

/// What a rule proposed, whatever the judge made of it.
#[derive(Debug, Clone)]
pub struct Proposal {
    pub rule: Rule,
    pub language: Language,
    pub range: Range<usize>,
    pub evidence: Evidence,
    pub probability: f32,
    /// Whether the default profile could show it as more than a hint.
    pub could_count: bool,
}

/// How much a word raises the blame that readers put on the attacker.
#[derive(Debug, Clone)]
pub struct Influence {
    pub word: String,
    pub effect: f32,
}

impl Analysis {
    /// The words of each sentence that is in a language which equa reads, with its block.
    pub fn words_by_sentence(&self) -> impl Iterator<Item = (&Block, &[Word])> {
        section::readable(&self.paragraphs)
            .map(|(paragraph, sentence)| (&paragraph.block, &*sentence.words))
    }
}

impl Engine {
    pub fn new(options: &ModelOptions) -> Result<Self, ModelError> {
        let model = std::thread::scope(|scope| {
            // Lexicons are parsed on first use, which any name sets off.
            scope.spawn(|| sentence::Prose::alone("Marta Neri", None));
            Model::load(options)
        })?;
        let judge = model.parsed(JUDGE, Judge::parse)?;
        Ok(Self { model, judge })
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
        self.check(source, format, settings, &previous.paragraphs, Some(turn))
    }

    /// How often the encoder has run since the engine was made.
    pub fn encoder_runs(&self) -> usize {
        self.model.encoder_runs()
    }

    pub fn runtime_report(&self) -> RuntimeReport {
        self.model.runtime_report()
    }

    /// Every candidate in a text, for fitting the judge.
    pub fn proposals(
        &self,
        source: &str,
        format: Format,
        settings: &Settings,
    ) -> Result<Vec<Proposal>, Error> {
        let paragraphs = self.analyse(source, format, settings)?.paragraphs;
        let sections = read(&paragraphs, settings, &mut Reader::new(&self.model))?;
        Ok(sections.iter().flat_map(|section| section.proposals(&self.judge)).collect())
    }

    fn check(
        &self,
        source: &str,
        format: Format,
        settings: &Settings,
        previous: &[Paragraph],
        turn: Option<Turn>,
    ) -> Result<Analysis, Error> {
        let start = Instant::now();
        let document = markup::parse(source, format)?;
        let paragraphs = layout::paragraphs(
            parts::of(document.blocks),
            document.language.as_deref(),
            settings.text_language,
            previous,
        );
        let mut reader = Reader::new(&self.model).for_turn(turn, &paragraphs);
        let clues = Vec::from_iter(section::readable(&paragraphs).map(|(_, one)| &one.clues));
        let (sections, voices) = cores::both(
            reader.cores(),
            clues.len(),
            || read(&paragraphs, settings, &mut reader),
            || Voices::of(&clues, settings),
        );
        let sections = sections?;
        let (mut findings, unverified) = self.judged(&sections, reader.cores());
        reader.make_up_for_work_since(start);
        fixes::verify(&unverified, &mut reader)?;
        let (unread, is_cut_short) = (reader.late + reader.deferred, reader.late > 0);

        findings.extend(unverified.into_iter().map(|one| reporting::finding(&one)));
        if section::readable(&paragraphs).any(|(_, one)| crate::rules::gives_helpline(&one.phrases))
        {
            findings.retain(|finding| finding.rule != Rule::Helpline);
        }
        silencing::obey(&document.suppressions, &mut findings);
        findings.sort_by_key(|finding| (finding.range.start, finding.range.end));
        let mut passages: Vec<_> = sections.iter().flat_map(Section::passages).collect();
        passages.sort_by_key(|passage| passage.range.start);
        let words = paragraphs.iter().map(|paragraph| paragraph.prose.words).sum();
        let sentences = sections.iter().map(|section| section.sentences().count()).sum();
        drop(sections);
        Ok(Analysis {
            findings,
            passages,
            voices,
            words,
            sentences,
            unread,
            is_cut_short,
            paragraphs,
        })
    }

    /// The findings of each sentence whose plans have all been through the gate, and the candidates
    /// of the others. A candidate is large, so it is kept no longer than it is needed.
    fn judged<'a>(
        &self,
        sections: &'a [Section],
        cores: usize,
    ) -> (Vec<Finding>, Vec<Accepted<'a>>) {
        let members =
            sections.iter().flat_map(|one| one.members.iter().map(move |member| (one, member)));
        let shares = cores::share(cores, &Vec::from_iter(members), |members| {
            let (mut findings, mut unverified) = (Vec::new(), Vec::new());
            for &(section, member) in members {
                let accepted = section.accepted(member, &self.judge);
                if accepted.iter().any(|one| fixes::unverified(one).next().is_some()) {
                    unverified.extend(accepted);
                } else {
                    findings.extend(accepted.iter().map(reporting::finding));
                }
            }
            (findings, unverified)
        });
        let joined = shares.into_iter().reduce(|mut all, (findings, unverified)| {
            all.0.extend(findings);
            all.1.extend(unverified);
            all
        });
        joined.unwrap_or_default()
    }
}

/// Both passes.
fn read<'a>(
    paragraphs: &'a [Paragraph],
    settings: &'a Settings,
    reader: &mut Reader,
) -> Result<Vec<Section<'a>>, ModelError> {
    reader.first_pass(&Vec::from_iter(section::readable(paragraphs).map(|(_, one)| one)))?;
    let sections = paragraphs.chunk_by(|a, b| a.block.section == b.block.section);
    let mut sections: Vec<_> =
        sections.map(|paragraphs| Section::new(paragraphs, settings, reader.cores())).collect();
    // Half a story would admit sentences that the whole one does not.
    if reader.late == 0 {
        reader.read(sections.iter().flat_map(Section::admitted))?;
    }
    sections.iter_mut().for_each(Section::complete);
    Ok(sections)
}
