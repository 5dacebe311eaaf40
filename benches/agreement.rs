//! Measures the agreement engine on GATE's Italian pairs whose head is one singular profession noun.
//!
//!     cargo bench --bench agreement -- IT_2_variants.tsv

use anyhow::{Context, Result};
use equa::Engine;
use equa::common::{Language, apply};
use equa::markup::Format;
use equa::model::ModelOptions;
use equa::settings::Settings;

fn main() -> Result<()> {
    let path =
        std::env::args().skip(1).find(|arg| !arg.starts_with('-')).context("name GATE's file")?;
    let engine = Engine::new(&ModelOptions::default())?;
    let settings = Settings { text_language: Some(Language::Italian), ..Settings::default() };
    let (mut exact, mut all) = (0, 0);
    for line in std::fs::read_to_string(path)?.lines().skip(1) {
        let [labels, _, feminine, masculine, _, _, keywords, ..] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            continue;
        };
        let [_, head, _] = keywords.split(['[', ']']).collect::<Vec<_>>()[..] else { continue };
        // Some plurals lack their label.
        if !labels.contains("PROF") || labels.contains("PLUR") || head.ends_with('i') {
            continue;
        }
        let analysis = engine.analyse(masculine, Format::Plain, &settings)?;
        let fix = masculine
            .find(head)
            .map(|at| engine.feminine_at(&analysis, at + 1, &settings))
            .transpose()?;
        let result = apply(masculine, &fix.flatten().map(|fix| fix.edits).unwrap_or_default());
        all += 1;
        match result == feminine {
            true => exact += 1,
            false => println!("gave   {result}\nwanted {feminine}\n"),
        }
    }
    println!("{exact} of {all} sentences exact");
    Ok(())
}
