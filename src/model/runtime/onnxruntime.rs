//! Runs a graph on ONNX Runtime, through ort.

use std::path::PathBuf;
use std::sync::LazyLock;

use ort::environment::Environment;
use ort::session::Session;
use ort::value::TensorRef;

use super::pool::Pool;
use super::weights::SharedWeights;
use super::{Graph, Input, Network, Tensor, discovery, streams};
use crate::common::release_freed_memory;
use crate::model::files::WEIGHTS;

/// Unless this variable is 1 when it starts, ONNX Runtime looks up Microsoft's telemetry host and
/// writes a device id to the disk. Its own setting for that comes too late, so it is not loaded then.
pub const NO_TELEMETRY: &str = "ORT_DISABLE_TELEMETRY";

pub struct Library {
    pub path: PathBuf,
    environment: Environment,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Provider {
    Cpu,
    Cuda,
}

struct Sessions {
    recipe: Recipe,
    pool: Pool<Session>,
}

/// What each session is made from.
struct Recipe {
    library: &'static Library,
    graph: Graph,
    /// For the CPU. CUDA has one session, which copies its weights to the device.
    shared: Option<SharedWeights>,
}

impl Library {
    /// The first library that works, and why those before it did not. A process can load only one.
    pub fn find() -> &'static (Option<Self>, Vec<String>) {
        static FOUND: LazyLock<(Option<Library>, Vec<String>)> = LazyLock::new(|| {
            let mut refused = Vec::new();
            let library = discovery::libraries().find_map(|path| {
                Library::open(path.clone())
                    .map_err(|error| refused.push(format!("{}: {error}", path.display())))
                    .ok()
            });
            (library, refused)
        });
        &FOUND
    }

    fn open(path: PathBuf) -> Result<Self, Box<dyn std::error::Error>> {
        if std::env::var_os(NO_TELEMETRY).is_none_or(|value| value != "1") {
            return Err(format!("{NO_TELEMETRY} is not 1").into());
        }
        let environment = ort::init_from(&path)?.with_telemetry(false).build()?;
        environment.set_log_level(ort::logging::LogLevel::Fatal);
        Ok(Self { path, environment })
    }

    pub fn load(
        &'static self,
        graph: Graph,
        provider: Provider,
    ) -> Result<Box<dyn Network>, String> {
        if provider == Provider::Cuda {
            // The provider looks only on the system's path, and finds these if they are already loaded.
            for library in discovery::cuda_libraries(&self.path) {
                if let Err(error) = ort::util::preload_dylib(&library) {
                    tracing::info!("cannot load {}: {error}", library.display());
                }
            }
        }
        let shared = (provider == Provider::Cpu).then(|| SharedWeights::of(graph)).transpose();
        let recipe =
            Recipe { library: self, graph, shared: shared.map_err(|error| error.to_string())? };
        let first = recipe.session().map_err(|error| error.to_string())?;
        let places = if provider == Provider::Cuda { 1 } else { streams() };
        Ok(Box::new(Sessions { recipe, pool: Pool::new(Some(first), places) }))
    }
}

impl Recipe {
    fn session(&self) -> ort::Result<Session> {
        let builder = Session::builder(&self.library.environment)?
            .with_intra_threads(1)?
            .with_intra_op_spinning(false)?
            // Every sentence has a shape of its own, so there is no pattern to reuse.
            .with_memory_pattern(false)?;
        if let Some(shared) = &self.shared {
            return shared.session(builder);
        }
        let weights = self.graph.weights.unwrap_or_default().into();
        builder
            .with_execution_providers([ort::ep::CUDA::default().build().error_on_failure()])?
            .with_external_initializer_file_in_memory(WEIGHTS, weights)?
            .commit_from_memory(self.graph.onnx)
    }

    fn run_on(&self, session: &mut Session, input: &Input) -> ort::Result<Vec<Tensor>> {
        let mut inputs = ort::inputs!["pieces" => TensorRef::from_array_view((input.pieces_shape(), input.pieces))?];
        if let Some(pooling) = input.pooling {
            let pooling = TensorRef::from_array_view((input.pooling_shape(pooling), pooling))?;
            inputs.push(("pooling".into(), pooling.into()));
        }
        for table in self.shared.iter().flat_map(SharedWeights::inputs) {
            inputs.push(table?);
        }
        let outputs = session.run(inputs)?;
        outputs.values().map(|output| Ok(output.try_extract_tensor::<f32>()?.1.to_vec())).collect()
    }
}

impl Network for Sessions {
    fn run(&self, input: &Input) -> Result<Vec<Tensor>, String> {
        // Making a session packs every matrix again, only to find that it is packed already.
        let make = || self.recipe.session().inspect(|_| release_freed_memory());
        self.pool
            .with(make, |session| self.recipe.run_on(session, input))
            .map_err(|error| error.to_string())
    }
}
