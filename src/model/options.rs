//! Which models run, and on what.

use std::path::PathBuf;

#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Models")]
pub struct ModelOptions {
    /// A folder of the newsroom's own models, in place of the embedded ones
    #[arg(long, value_name = "DIR", global = true)]
    pub models: Option<PathBuf>,
    /// What runs the models: `auto` takes ONNX Runtime where its library is found
    #[arg(long, value_enum, default_value_t, env = "EQUA_RUNTIME", global = true)]
    pub runtime: RuntimeChoice,
    /// Where the models run: `auto` takes CUDA for long texts where it works
    #[arg(long, value_enum, default_value_t, global = true)]
    pub device: DeviceChoice,
    #[arg(skip)]
    pub without: Option<Stage>,
}

/// A part of the models that an evaluation leaves out, to see what it contributes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Stage {
    /// The encoder reads every sentence
    Filter,
    /// Every listed phrase is flagged, and nothing that only the marker head finds
    Tagger,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum RuntimeChoice {
    #[default]
    Auto,
    Onnxruntime,
    Embedded,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum DeviceChoice {
    #[default]
    Auto,
    Cpu,
    Cuda,
}

/// What is in use, for `equa doctor`.
#[derive(Debug, Clone)]
pub struct RuntimeReport {
    /// The ONNX Runtime library, or `None` on the embedded runtime.
    pub library: Option<PathBuf>,
    /// Why each library that was found could not be used.
    pub refused: Vec<String>,
    /// `Ok` where CUDA is in use, or else why it is not.
    pub cuda: Result<(), String>,
}
