//! The few numbers that are set and not fitted. `thresholds.toml` says what each is for.

use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Thresholds {
    pub noticed: f32,
    pub candidate: f32,
    pub doubt: f32,
    pub sure: f32,
    pub safe: f32,
    pub smallest_influence: f32,
    pub history: u16,
}

pub static THRESHOLDS: LazyLock<Thresholds> =
    LazyLock::new(|| toml::from_str(super::data!("thresholds.toml")).expect("thresholds parse"));
