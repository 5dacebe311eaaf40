//! Reads sentences with the filter and the encoder. A reading depends on its sentence alone.

mod decoding;
mod files;
mod options;
mod pieces;
mod reading;
mod runtime;
mod scores;
#[cfg(test)]
mod tests;
mod tree;
mod vocabulary;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use quick_cache::sync::Cache;
use xxhash_rust::xxh3::Xxh3Default;

use crate::common::cores;
pub use decoding::sigmoid;
use files::{Folder, WEIGHTS};
pub use options::{DeviceChoice, ModelOptions, RuntimeChoice, RuntimeReport};
use pieces::{Cutter, Pieces};
pub use reading::{
    Agreement, Fact, Facts, GrammaticalGender, Likely, Mark, Pos, Reading, Relation, Role, Token,
    VerbForm, is_likely,
};
pub use runtime::{Core, NO_TELEMETRY, on_stream, side_by_side, streams};
use runtime::{Graph, Input, Network, Runtime};
pub use scores::{Attribute, Construction, Frame, Intent, Question, Scores};

/// Open documents hold their own readings, so these serve undo, pasting and repeated text.
const CACHED_READINGS: usize = 2_000;
const CACHED_VERDICTS: usize = 20_000;
/// Below this many sentences, starting CUDA and copying to it cost more than they save.
const SENTENCES_WORTH_CUDA: usize = 256;
const CUDA_BATCH: usize = 128;

#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    #[error("cannot use the model file {}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("cannot use ONNX Runtime: {0}")]
    NoOnnxRuntime(String),
    #[error("cannot use CUDA: {0}")]
    NoCuda(String),
    #[error("a model failed: {0}")]
    Run(String),
}

/// A sentence's words in normal form.
pub type Words<'a> = Vec<&'a str>;

/// Whether the encoder is likely to find what each pass looks for.
#[derive(Debug, Clone, Copy, Default)]
pub struct Verdicts {
    /// Sexist wording, or evidence of violence against a woman.
    pub first_pass: bool,
    /// The telling of such violence, in a story that is of it.
    pub second_pass: bool,
}

pub struct Model {
    folder: Folder,
    runtime: Runtime,
    device: DeviceChoice,
    filter_leniency: f32,
    cutter: Cutter,
    filter: Box<dyn Network>,
    encoder: Box<dyn Network>,
    cuda_encoder: OnceLock<Result<Box<dyn Network>, String>>,
    verdicts: Cache<u128, Verdicts>,
    readings: Cache<u128, Arc<Reading>>,
    encoder_runs: AtomicUsize,
}

impl Model {
    pub fn load(options: &ModelOptions) -> Result<Self, ModelError> {
        let folder = Folder::open(options)?;
        let runtime = Runtime::choose(options.runtime)?;
        let load = |name, weights| {
            let graph = Graph { onnx: folder.bytes(name)?, weights };
            runtime.load(graph).map_err(|cause| folder.unusable(name, cause))
        };
        let ((filter, cutter), encoder) = std::thread::scope(|scope| {
            let small = scope.spawn(|| Ok((load("filter.onnx", None)?, Cutter::load(&folder)?)));
            let encoder =
                folder.bytes(WEIGHTS).and_then(|weights| load("encoder.onnx", Some(weights)));
            Ok::<_, ModelError>((cores::result(small)?, encoder?))
        })?;
        let model = Self {
            folder,
            runtime,
            device: options.device,
            filter_leniency: options.filter_leniency,
            cutter,
            filter,
            encoder,
            cuda_encoder: OnceLock::new(),
            verdicts: Cache::new(CACHED_VERDICTS),
            readings: Cache::new(CACHED_READINGS),
            encoder_runs: AtomicUsize::new(0),
        };
        if model.device == DeviceChoice::Cuda {
            model.cuda().map_err(ModelError::NoCuda)?;
        }
        Ok(model)
    }

    /// A text file of the model folder, as `parse` reads it.
    pub fn parsed<T>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, ModelError> {
        parse(self.folder.text(name)?)
            .map_err(|line| self.folder.unusable(name, format!("cannot read the line {line}")))
    }

    pub fn filter(&self, words: &[&str]) -> Result<Verdicts, ModelError> {
        self.verdicts.get_or_insert_with(&key(words), || {
            let input = Input { sentences: 1, pieces: &self.cutter.cut(words).ids, pooling: None };
            let logits = self.filter.run(&input).map_err(ModelError::Run)?.concat();
            let passes = |pass: usize| {
                logits.get(pass).is_some_and(|&logit| logit + self.filter_leniency > 0.0)
            };
            let [wording, violence, telling] = [0, 1, 2].map(passes);
            Ok(Verdicts { first_pass: wording || violence, second_pass: telling })
        })
    }

    pub fn read(&self, words: &[&str]) -> Result<Arc<Reading>, ModelError> {
        self.readings.get_or_insert_with(&key(words), || self.read_once(words).map(Arc::new))
    }

    /// Reads a sentence that nobody typed, and keeps it out of the cache.
    pub fn read_once(&self, words: &[&str]) -> Result<Reading, ModelError> {
        let encoder = self.cuda_for(1).unwrap_or(&*self.encoder);
        // One sentence a run: quantisation takes its scale from the whole batch.
        Ok(self.encode(encoder, &[&self.cutter.cut(words)])?.remove(0))
    }

    /// The readings of all the sentences, in order, where CUDA is there and is the faster way.
    pub fn read_on_cuda(&self, sentences: &[Words]) -> Option<Result<Vec<Reading>, ModelError>> {
        Some(self.read_in_batches(self.cuda_for(sentences.len())?, sentences))
    }

    pub fn encoder_runs(&self) -> usize {
        self.encoder_runs.load(Ordering::Relaxed)
    }

    pub fn runtime_report(&self) -> RuntimeReport {
        RuntimeReport {
            library: self.runtime.library().map(Into::into),
            refused: self.runtime.refused.to_vec(),
            cuda: self.cuda().map(drop),
        }
    }

    fn cuda_for(&self, sentences: usize) -> Option<&dyn Network> {
        is_for_cuda(self.device, sentences).then(|| self.cuda().ok())?
    }

    fn cuda(&self) -> Result<&dyn Network, String> {
        let loaded = self.cuda_encoder.get_or_init(|| {
            if self.device == DeviceChoice::Cpu {
                return Err("--device cpu was given".to_owned());
            }
            let graph = self.float_graph().map_err(|error| error.to_string())?;
            self.runtime
                .load_on_cuda(graph)
                .inspect_err(|cause| tracing::info!("using the CPU: {cause}"))
        });
        loaded.as_deref().map_err(String::clone)
    }

    fn float_graph(&self) -> Result<Graph, ModelError> {
        Ok(Graph {
            onnx: self.folder.bytes("encoder-float.onnx")?,
            weights: Some(self.folder.bytes(WEIGHTS)?),
        })
    }

    /// Sentences of one length go together, so that none is padded.
    fn read_in_batches(
        &self,
        encoder: &dyn Network,
        sentences: &[Words],
    ) -> Result<Vec<Reading>, ModelError> {
        let mut cut: Vec<_> =
            sentences.iter().map(|words| self.cutter.cut(words)).enumerate().collect();
        cut.sort_by_key(|(_, pieces)| pieces.ids.len());
        let mut readings = Vec::with_capacity(cut.len());
        for batch in cut
            .chunk_by(|a, b| a.1.ids.len() == b.1.ids.len())
            .flat_map(|same| same.chunks(CUDA_BATCH))
        {
            let (places, pieces): (Vec<usize>, Vec<_>) =
                batch.iter().map(|(at, pieces)| (*at, pieces)).unzip();
            readings.extend(places.into_iter().zip(self.encode(encoder, &pieces)?));
        }
        readings.sort_by_key(|(at, _)| *at);
        Ok(readings.into_iter().map(|(_, reading)| reading).collect())
    }

    fn encode(&self, encoder: &dyn Network, batch: &[&Pieces]) -> Result<Vec<Reading>, ModelError> {
        let pieces: Vec<i32> = batch.iter().flat_map(|pieces| &pieces.ids).copied().collect();
        let lengths: Vec<usize> = batch.iter().map(|pieces| pieces.word_lengths.len()).collect();
        let mut pooling = vec![0.0; pieces.len() * lengths.iter().max().unwrap_or(&0)];
        let each = pooling.len() / batch.len();
        pooling
            .chunks_mut(each)
            .zip(batch)
            .for_each(|(matrix, pieces)| pieces.write_pooling(matrix));
        self.encoder_runs.fetch_add(1, Ordering::Relaxed);
        let input = Input { sentences: batch.len(), pieces: &pieces, pooling: Some(&pooling) };
        decoding::decode(&encoder.run(&input).map_err(ModelError::Run)?, &lengths)
    }
}

fn is_for_cuda(device: DeviceChoice, sentences: usize) -> bool {
    match device {
        DeviceChoice::Auto => sentences >= SENTENCES_WORTH_CUDA,
        DeviceChoice::Cpu => false,
        DeviceChoice::Cuda => true,
    }
}

fn key(words: &[&str]) -> u128 {
    let mut hasher = Xxh3Default::new();
    for word in words {
        hasher.update(word.as_bytes());
        hasher.update(b" ");
    }
    hasher.digest128()
}
