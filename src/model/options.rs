//! Which models run, and on what.

use std::path::PathBuf;

use strum::{Display, EnumString, VariantNames};

#[derive(Debug, Clone, Default)]
pub struct ModelOptions {
    /// A folder of models, in place of the embedded ones.
    pub models: Option<PathBuf>,
    /// Files that stand in for that folder's, by name.
    pub stand_ins: Vec<(&'static str, &'static [u8])>,
    pub runtime: RuntimeChoice,
    pub device: DeviceChoice,
    /// Added to the filter's log-odds: the higher, the more is read.
    pub filter_leniency: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum RuntimeChoice {
    #[default]
    Auto,
    Onnxruntime,
    Embedded,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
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
