//! `equa score`: whom readers will hold responsible, sentence by sentence.

use std::fmt::Write;

use anyhow::Result;
use serde::Serialize;
use strum::IntoEnumIterator;

use super::Status;
use super::input::{Input, InputOptions};
use super::terminal::{BOLD, DIM, emit, inert};
use crate::Engine;
use crate::common::Language;
use crate::engine::{Influence, Passage};
use crate::markup::{self, MASK};
use crate::model::{Construction, Frame, Intent, Question, Scores};
use crate::presentation::{answers, bar, is_extrapolated, rounded, telling};

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    inputs: InputOptions,
    /// How the scores are written
    #[arg(long, value_enum, default_value_t)]
    format: OutputFormat,
    /// Take each text whole, as one sentence or post, whatever it is about
    #[arg(long)]
    all: bool,
    /// Add the words that push blame up or down (slower: each word costs a run of the model)
    #[arg(long)]
    why: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum OutputFormat {
    #[default]
    Text,
    Json,
}

struct Scored {
    passage: Passage,
    influences: Option<Vec<Influence>>,
}

pub fn run(options: &Options, engine: &Engine) -> Result<Status> {
    let inputs = options.inputs.find();
    let language = inputs.language;
    let work = |input: Input| {
        let scored = score(&input, options, engine)?;
        match options.format {
            OutputFormat::Json => scored.iter().map(|one| json_line(&input, one)).collect(),
            OutputFormat::Text => article_view(&input, &scored),
        }
    };
    let (mut out, mut any) = (anstream::stdout(), false);
    let tally = inputs.process(work, |text| {
        any |= !text.is_empty();
        Ok(emit(&mut out, &text)?)
    })?;
    if options.format == OutputFormat::Text && tally.read > 0 {
        let closing = language.say(if any { "scores-meaning" } else { "score-nothing" });
        emit(&mut out, &format!("{closing}\n"))?;
    }
    Ok(tally.status(Status::Clean))
}

fn score(input: &Input, options: &Options, engine: &Engine) -> Result<Vec<Scored>> {
    let passages = if options.all {
        let whole = engine.score_whole(&prose_of(input)?, &input.settings)?;
        vec![Passage { range: 0..input.text.len(), ..whole }]
    } else {
        input.analyse(engine)?.passages
    };
    let explained = passages.into_iter().map(|passage| {
        let is_wanted = options.why && passage.scores.is_some();
        let influences = is_wanted.then(|| engine.influences(&passage)).transpose()?;
        Ok(Scored { passage, influences })
    });
    explained.collect()
}

/// A text's words without their markup. A post's addresses stay, as they are part of what it says.
fn prose_of(input: &Input) -> Result<String> {
    let mut prose = Vec::new();
    for block in markup::parse(&input.text, input.format)?.blocks {
        let unmasked = block.text.char_indices().map(|(at, c)| {
            let range = at..at + c.len_utf8();
            match c {
                MASK => Some(&input.text[block.source_range(range)])
                    .filter(|typed| typed.starts_with(char::is_alphanumeric))
                    .unwrap_or(" "),
                _ => &block.text[range],
            }
        });
        prose.push(unmasked.collect::<String>());
    }
    // A post may be nothing but an emoji.
    let is_bare_post = prose.is_empty() && !input.text.contains('<');
    Ok(if is_bare_post { input.text.clone() } else { prose.join("\n\n") })
}

#[derive(Serialize)]
struct JsonPassage<'a> {
    path: &'a str,
    start: usize,
    end: usize,
    frame: Option<Frame>,
    construction: Option<Construction>,
    intent: Intent,
    blame: Option<serde_json::Value>,
    cause: Option<serde_json::Value>,
    focus: Option<serde_json::Value>,
    weak: Vec<String>,
    extrapolated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    influences: Option<Vec<JsonInfluence<'a>>>,
}

#[derive(Serialize)]
struct JsonInfluence<'a> {
    word: &'a str,
    effect: f64,
}

fn json_line(input: &Input, Scored { passage, influences }: &Scored) -> Result<String> {
    let answers = |question| Some(answers(passage.scores.as_ref()?, question));
    let weak = passage.scores.iter().flat_map(|scores| {
        let all =
            Question::iter().flat_map(|asked| scores.answers(asked).map(move |a| (asked, a.0)));
        all.filter(|&(asked, to)| Scores::is_weak(asked, to))
    });
    let line = JsonPassage {
        path: &input.name,
        start: passage.range.start,
        end: passage.range.end,
        frame: passage.frame,
        construction: passage.construction,
        intent: passage.intent.unwrap_or(Intent::None),
        blame: answers(Question::Blame),
        cause: answers(Question::Cause),
        focus: answers(Question::Focus),
        weak: weak.map(|(asked, to)| format!("{asked}.{to}")).collect(),
        extrapolated: is_extrapolated(passage),
        influences: influences.as_ref().map(|all| {
            all.iter().map(|i| JsonInfluence { word: &i.word, effect: rounded(i.effect) }).collect()
        }),
    };
    Ok(serde_json::to_string(&line)? + "\n")
}

fn article_view(input: &Input, scored: &[Scored]) -> Result<String> {
    let mut view = String::new();
    if scored.is_empty() {
        return Ok(view);
    }
    let (lines, language) = (input.lines(), input.settings.message_language);
    let caveat = format!("  {DIM}{}{DIM:#}\n", language.say("scores-extrapolated"));
    for Scored { passage, influences } in scored {
        let place = input.place(lines.position(passage.range.start));
        writeln!(view, "{DIM}{place}{DIM:#}\n{BOLD}{}{BOLD:#}", inert(passage.text.trim()))?;
        writeln!(view, "  {}", telling(passage, language))?;
        view.extend(passage.scores.map(|scores| bars(&scores, language)));
        view.extend(influences.as_ref().map(|words| pushes(words, language)));
        view.extend(is_extrapolated(passage).then_some(caveat.as_str()));
        view.push('\n');
    }
    let all_scores = || scored.iter().filter_map(|one| one.passage.scores);
    if let Some(mean) = Scores::mean(all_scores()).filter(|_| all_scores().count() > 1) {
        let named = [("name", inert(&input.name).into()), ("count", all_scores().count().into())];
        writeln!(view, "{BOLD}{}{BOLD:#}", language.say_with("score-summary", named))?;
        view += &bars(&mean, language);
        view.extend(scored.iter().any(|s| is_extrapolated(&s.passage)).then_some(caveat));
        view.push('\n');
    }
    Ok(view)
}

fn bars(scores: &Scores, language: Language) -> String {
    let mut view = String::new();
    for question in Question::iter() {
        view += &format!("  {}\n", language.say(&format!("question-{question}")));
        for (attribute, score) in scores.answers(question) {
            let name = language.say(&format!("attribute-{attribute}"));
            let style = if attribute == scores.most_salient(question) { BOLD } else { DIM };
            view += &format!("    {style}{name:<22} {} {score:+.2}{style:#}", bar(score));
            if Scores::is_weak(question, attribute) {
                view += &format!("  {DIM}({}){DIM:#}", language.say("scores-weak"));
            }
            view.push('\n');
        }
    }
    view
}

fn pushes(influences: &[Influence], language: Language) -> String {
    let line = |(message, raises): (&str, bool)| {
        let words = influences.iter().filter(|word| (word.effect > 0.0) == raises);
        let words: Vec<_> = words.map(|i| format!("{} {:+.2}", inert(&i.word), i.effect)).collect();
        let words = if words.is_empty() { "–".to_owned() } else { words.join(", ") };
        format!("  {}: {words}\n", language.say(message))
    };
    [("scores-raises", true), ("scores-lowers", false)].map(line).concat()
}
