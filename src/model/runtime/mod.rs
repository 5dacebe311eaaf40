//! The seam that holds both runtimes. Nothing above it knows which one runs.

mod discovery;
mod embedded;
mod onnxruntime;
mod pool;
mod streams;
mod weights;

use super::{ModelError, RuntimeChoice};
use onnxruntime::Library;
pub use onnxruntime::NO_TELEMETRY;
pub use streams::{Core, on_stream, side_by_side, streams};

/// An output, row after row.
pub type Tensor = Vec<f32>;

/// A batch of sentences that have the same number of pieces.
pub struct Input<'a> {
    pub sentences: usize,
    pub pieces: &'a [i32],
    /// For the encoder: how each sentence's pieces average into words.
    pub pooling: Option<&'a [f32]>,
}

impl Input<'_> {
    fn pieces_shape(&self) -> [usize; 2] {
        [self.sentences, self.pieces.len() / self.sentences]
    }

    fn pooling_shape(&self, pooling: &[f32]) -> [usize; 3] {
        [self.sentences, pooling.len() / self.pieces.len(), self.pieces.len() / self.sentences]
    }
}

/// An ONNX graph, with the file of weights that it refers to.
#[derive(Clone, Copy)]
pub struct Graph {
    pub onnx: &'static [u8],
    pub weights: Option<&'static [u8]>,
}

/// A loaded graph. Every run takes one thread, and runs on several threads go side by side.
pub trait Network: Send + Sync {
    fn run(&self, input: &Input) -> Result<Vec<Tensor>, String>;
}

pub struct Runtime {
    library: Option<&'static Library>,
    /// Why each library that was found could not be used.
    pub refused: &'static [String],
}

impl Runtime {
    pub fn choose(choice: RuntimeChoice) -> Result<Self, ModelError> {
        if choice == RuntimeChoice::Embedded {
            return Ok(Self { library: None, refused: &[] });
        }
        let (library, refused) = Library::find();
        if library.is_none() && choice == RuntimeChoice::Onnxruntime {
            let cause = refused.first().map_or("no library was found", String::as_str);
            return Err(ModelError::NoOnnxRuntime(cause.to_owned()));
        }
        if let (None, Some(cause)) = (library, refused.first()) {
            tracing::warn!("using the embedded runtime: {cause}");
        }
        Ok(Self { library: library.as_ref(), refused })
    }

    pub fn library(&self) -> Option<&std::path::Path> {
        self.library.map(|library| &*library.path)
    }

    pub fn load(&self, graph: Graph) -> Result<Box<dyn Network>, String> {
        match self.library {
            Some(library) => library.load(graph, onnxruntime::Provider::Cpu),
            None => embedded::load(graph),
        }
    }

    pub fn load_on_cuda(&self, graph: Graph) -> Result<Box<dyn Network>, String> {
        let library = self.library.ok_or("the embedded runtime runs on the CPU only")?;
        library.load(graph, onnxruntime::Provider::Cuda)
    }
}
