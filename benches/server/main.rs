//! Measures the real server binary: `cargo bench --bench server -- [NAME] [FILE]`.
//!
//! `cargo test --bench server` runs them all in miniature, to show that they work.

mod articles;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/server/client/mod.rs"]
mod client;
mod editing;
mod hovering;
mod idle;
mod memory;
mod newsroom;
mod phrases;
mod soak;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, ValueEnum};

use articles::Articles;
use client::Process;

#[derive(Parser)]
struct Arguments {
    #[arg(value_enum, default_value = "all")]
    benchmark: Benchmark,
    /// The text that documents are cut from, a paragraph a line [default: generated]
    file: Option<PathBuf>,
    /// Run at full size, as `cargo bench` asks
    #[arg(long)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Benchmark {
    All,
    Editing,
    Idle,
    Memory,
    Newsroom,
    Phrases,
    Soak,
}

fn main() -> anyhow::Result<()> {
    let Arguments { benchmark, file, bench: is_full_size } = Arguments::parse();
    let mut articles = Articles::new(file.map(std::fs::read_to_string).transpose()?.as_deref());
    let wants = |name| benchmark == name || benchmark == Benchmark::All;
    if wants(Benchmark::Editing) {
        editing::run(&mut articles, is_full_size);
    }
    if wants(Benchmark::Idle) {
        idle::run(&mut articles, is_full_size);
    }
    if wants(Benchmark::Newsroom) {
        newsroom::run(&mut articles, is_full_size);
        hovering::run(&mut articles, is_full_size);
    }
    if wants(Benchmark::Memory) {
        memory::run(is_full_size);
    }
    if wants(Benchmark::Phrases) {
        phrases::run(&mut articles, is_full_size);
    }
    if wants(Benchmark::Soak) {
        soak::run(&mut articles, is_full_size);
    }
    Ok(())
}

fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let at =
        |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0;
    format!("p50 {:.1} ms, p95 {:.1} ms, max {:.1} ms", at(50), at(95), at(100))
}

fn megabytes(process: &Process, figure: &str) -> String {
    process.memory(figure).map_or("not measured here".into(), |size| format!("{size:.0} MB"))
}
