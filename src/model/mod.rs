//! Reads a sentence with the filter and the encoder.

mod options;
mod scores;

pub use options::{DeviceChoice, ModelOptions, RuntimeChoice, RuntimeReport};
pub use scores::{Attribute, Construction, Frame, Intent, Question, Scores};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ModelError(String);
