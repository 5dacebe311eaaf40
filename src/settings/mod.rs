//! Reads a newsroom's decisions: `equa.toml`, profiles and editor overrides.

mod amend;
mod config;
mod error;
mod phrases;
mod salvage;

pub use crate::policy::{Level, Person, Profile, Settings, Texts};
pub use amend::{Amendment, amend};
pub use config::{Config, FILE_NAME, Lockable, Overrides, schema};
pub use error::{ConfigError, Fault, closest};

/// The commented `equa.toml` that `equa init` writes. It changes no default.
pub const TEMPLATE: &str = include_str!("template.toml");
