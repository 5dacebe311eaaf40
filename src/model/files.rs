//! The model folder: the embedded one, or a newsroom's own.

use std::path::PathBuf;

use super::{ModelError, ModelOptions};

pub const WEIGHTS: &str = "encoder.data";

#[derive(Debug, Clone)]
pub struct Folder {
    path: Option<PathBuf>,
    stand_ins: Vec<(&'static str, &'static [u8])>,
}

impl Folder {
    pub fn open(options: &ModelOptions) -> Result<Self, ModelError> {
        let folder = Self { path: options.models.clone(), stand_ins: options.stand_ins.clone() };
        if !folder.text("heads.tsv")?.lines().eq(equa_models::HEADS.lines()) {
            return Err(folder.unusable("heads.tsv", "it was made for another version of equa"));
        }
        Ok(folder)
    }

    /// A file read from disk stays in memory for good, like an embedded one: runtimes borrow from it.
    pub fn bytes(&self, name: &str) -> Result<&'static [u8], ModelError> {
        if let Some((_, bytes)) = self.stand_ins.iter().find(|(replaced, _)| *replaced == name) {
            return Ok(bytes);
        }
        match &self.path {
            None => equa_models::file(name).ok_or_else(|| self.unusable(name, "it is missing")),
            Some(folder) => match std::fs::read(folder.join(name)) {
                Ok(bytes) => Ok(bytes.leak()),
                Err(error) => Err(self.unusable(name, error)),
            },
        }
    }

    pub fn text(&self, name: &str) -> Result<&'static str, ModelError> {
        str::from_utf8(self.bytes(name)?).map_err(|error| self.unusable(name, error))
    }

    pub fn unusable(&self, name: &str, cause: impl ToString) -> ModelError {
        let path = self.path.clone().unwrap_or_default().join(name);
        ModelError::File { path, cause: cause.to_string() }
    }
}
