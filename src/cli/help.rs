//! The commands that tell of equa itself: `rules`, `explain`, `init` and `doctor`.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{ErrorKind, Write as _};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use strum::IntoEnumIterator;

use super::terminal::{BOLD, DIM, emit, inert, tell};
use crate::Engine;
use crate::common::{Language, Rule};
use crate::explanation;
use crate::markup::Format;
use crate::model::{ModelOptions, streams};
use crate::settings::{Config, FILE_NAME, Overrides, Settings, TEMPLATE, closest};

/// Lists the rules at the levels that they have in the current folder.
pub fn rules() -> Result<()> {
    let config = Config::find(Path::new(".")).map(|path| Config::load(&path)).transpose()?;
    let settings =
        config.unwrap_or_default().settings(&Overrides::default(), Language::of_system());
    let language = settings.message_language;
    let mut list = String::new();
    for rule in Rule::iter() {
        let (level, style) = match settings.severity(rule) {
            Some(severity) => (severity.to_string(), BOLD),
            None => ("off".to_owned(), DIM),
        };
        let summary = explanation::summary(rule, language);
        writeln!(list, "{style}{:<22}{style:#} {level:<8} {summary}", rule.id())?;
    }
    emit(&mut anstream::stdout(), &list)?;
    tell(format_args!("\n{}", language.say("rules-more")));
    Ok(())
}

pub fn explain(id: &str, language: Language) -> Result<()> {
    let rule = id.parse().map_err(|_| {
        let unknown = language.say_with("explain-unknown", [("rule", id.into())]);
        let advice = match closest(id, Rule::iter().map(Rule::id)) {
            Some(meant) => language.say_with("explain-unknown.near", [("rule", meant.into())]),
            None => language.say("explain-unknown.list"),
        };
        anyhow!("{unknown} {advice}")
    })?;
    let page = explanation::explain(rule, language);
    Ok(emit(&mut anstream::stdout(), &format!("{}\n", page.trim_end()))?)
}

pub fn init(language: Language) -> Result<()> {
    match File::create_new(FILE_NAME) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!(language.say("init-exists"))
        }
        file => file.and_then(|mut file| file.write_all(TEMPLATE.as_bytes())).context(FILE_NAME)?,
    }
    tell(language.say("init-done"));
    Ok(())
}

/// Says what is in use, a line at a time, so that all before a fault is still shown.
pub fn doctor(models: &ModelOptions, language: Language) -> Result<()> {
    let show = |topic: &str, state: &str| {
        let topic = language.say(&format!("doctor-{topic}")) + ":";
        emit(&mut anstream::stdout(), &format!("{BOLD}{topic:<14}{BOLD:#} {}\n", inert(state)))
    };
    let path_or = |path: Option<&Path>, otherwise| {
        path.map_or_else(|| language.say(otherwise), |path| path.display().to_string())
    };
    show("version", env!("CARGO_PKG_VERSION"))?;
    let config = Config::find(Path::new("."));
    show("settings", &path_or(config.as_deref(), "doctor-settings.none"))?;
    show("models", &path_or(models.models.as_deref(), "doctor-models.embedded"))?;

    let engine = Engine::new(models)?;
    let report = engine.runtime_report();
    let library = report.library.map(|path| format!("ONNX Runtime ({})", path.display()));
    show("runtime", &library.unwrap_or_else(|| language.say("doctor-runtime.embedded")))?;
    report.refused.iter().try_for_each(|reason| show("refused", reason))?;
    let cpu = |why: String| language.say_with("doctor-device.cpu", [("why", why.into())]);
    show("device", &report.cuda.map_or_else(cpu, |()| "CUDA".to_owned()))?;
    show("threads", &streams().to_string())?;

    let sample = "Ieri ha parlato l'avvocatessa Marta Neri.";
    let findings = engine.analyse(sample, Format::Markdown, &Settings::default())?.findings;
    ensure!(
        findings.iter().any(|f| f.rule == Rule::EssaSuffix),
        language.say("doctor-trial.failed")
    );
    show("trial", &language.say("doctor-trial.passed"))?;
    config.map(|path| Config::load(&path)).transpose()?;
    Ok(())
}
