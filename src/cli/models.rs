//! The options that say which models run, and on what.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use crate::model::{DeviceChoice, ModelOptions, RuntimeChoice};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Models")]
#[group(skip)]
pub struct Options {
    /// A folder of the newsroom's own models, in place of the embedded ones
    #[arg(long, value_name = "DIR", global = true)]
    models: Option<PathBuf>,
    /// What runs the models: `auto` takes ONNX Runtime where its library is found
    #[arg(long, value_parser = one_of::<RuntimeChoice>(), default_value_t, env = "EQUA_RUNTIME", global = true)]
    runtime: RuntimeChoice,
    /// Where the models run: `auto` takes CUDA for long texts where it works
    #[arg(long, value_parser = one_of::<DeviceChoice>(), default_value_t, global = true)]
    device: DeviceChoice,
}

/// Reads one of the core's enums, which know nothing of clap.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

impl From<Options> for ModelOptions {
    fn from(Options { models, runtime, device }: Options) -> Self {
        Self { models, runtime, device, ..Self::default() }
    }
}
