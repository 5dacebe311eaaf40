//! What is summed over every article, and the rows of the charts that show it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Serialize;
use strum::IntoEnumIterator;

use super::typical::Vocabulary;
use crate::common::{Language, Rule};
use crate::engine::Analysis;
use crate::model::{Construction, Frame, Intent, Question, Scores};

#[derive(Default, Serialize)]
pub struct Totals {
    pub articles: usize,
    flagged_articles: usize,
    words: usize,
    findings: usize,
    passages: usize,
    is_extrapolated: bool,
    #[serde(rename = "scored")]
    all: Group,
    #[serde(skip)]
    rules: BTreeMap<Rule, usize>,
    #[serde(skip)]
    frames: BTreeMap<Frame, Group>,
    #[serde(skip)]
    constructions: BTreeMap<Construction, Group>,
    #[serde(skip)]
    intents: BTreeMap<Intent, Group>,
    #[serde(skip)]
    vocabulary: Vocabulary,
}

/// Sentences of one kind.
#[derive(Default, Serialize)]
#[serde(transparent)]
struct Group {
    #[serde(skip)]
    sentences: usize,
    scored: usize,
    #[serde(skip)]
    mean: Scores,
}

#[derive(Serialize)]
pub struct Charts {
    questions: Vec<(String, Vec<Answer>)>,
    frames: Vec<Share>,
    constructions: Vec<Share>,
    intents: Vec<Share>,
    typical_words: BTreeMap<Intent, Vec<String>>,
    rules: Vec<Rate>,
}

#[derive(Serialize)]
struct Answer {
    attribute: String,
    score: f32,
    is_salient: bool,
    is_weak: bool,
}

#[derive(Serialize)]
struct Share {
    kind: String,
    sentences: usize,
    percent: f64,
    blame: Option<f32>,
}

#[derive(Serialize)]
struct Rate {
    rule: Rule,
    is_about_violence: bool,
    findings: usize,
    per_thousand_words: f64,
}

impl Totals {
    pub fn add(&mut self, analysis: &Analysis) {
        self.articles += 1;
        self.flagged_articles += usize::from(!analysis.findings.is_empty());
        self.words += analysis.words;
        self.findings += analysis.findings.len();
        self.passages += analysis.passages.len();
        for finding in &analysis.findings {
            *self.rules.entry(finding.rule).or_default() += 1;
        }
        for passage in &analysis.passages {
            self.is_extrapolated |=
                passage.scores.is_some() && passage.language != Language::Italian;
            let groups = [
                Some(&mut self.all),
                passage.frame.map(|frame| self.frames.entry(frame).or_default()),
                passage.construction.map(|kind| self.constructions.entry(kind).or_default()),
                passage.intent.map(|intent| self.intents.entry(intent).or_default()),
            ];
            groups.into_iter().flatten().for_each(|group| group.add(passage.scores));
            if let Some(intent) = passage.intent {
                self.vocabulary.add(intent, &passage.text);
            }
        }
    }

    pub fn charts(&self) -> Charts {
        let question = |question: Question| {
            let scores = self.all.scores()?;
            let answers = scores.answers(question).map(|(to, score)| Answer {
                attribute: to.to_string(),
                score,
                is_salient: to == scores.most_salient(question),
                is_weak: Scores::is_weak(question, to),
            });
            Some((question.to_string(), answers.collect()))
        };
        let rate = |(&rule, &findings): (&Rule, &usize)| Rate {
            rule,
            is_about_violence: rule.is_about_violence(),
            findings,
            per_thousand_words: 1000.0 * findings as f64 / self.words.max(1) as f64,
        };
        let mut rules: Vec<_> = self.rules.iter().map(rate).collect();
        rules.sort_by_key(|rate| Reverse(rate.findings));
        Charts {
            questions: Question::iter().filter_map(question).collect(),
            frames: shares(&self.frames),
            constructions: shares(&self.constructions),
            intents: shares(&self.intents),
            typical_words: Intent::iter().map(|i| (i, self.vocabulary.typical_of(i))).collect(),
            rules,
        }
    }
}

impl Group {
    fn add(&mut self, scores: Option<Scores>) {
        self.sentences += 1;
        let Some(scores) = scores else { return };
        self.scored += 1;
        for (mean, score) in self.mean.0.iter_mut().zip(scores.0) {
            *mean += (score - *mean) / self.scored as f32;
        }
    }

    fn scores(&self) -> Option<Scores> {
        (self.scored > 0).then_some(self.mean)
    }
}

/// A row for every kind, even one that never occurs, unless none does.
fn shares<Kind: IntoEnumIterator + Display + Ord>(groups: &BTreeMap<Kind, Group>) -> Vec<Share> {
    let total: usize = groups.values().map(|group| group.sentences).sum();
    let share = |kind: Kind| {
        let group = groups.get(&kind);
        let sentences = group.map_or(0, |group| group.sentences);
        Share {
            kind: kind.to_string(),
            sentences,
            percent: 100.0 * sentences as f64 / total as f64,
            blame: group.and_then(Group::scores).map(|scores| scores.blame_on_attacker()),
        }
    };
    Kind::iter().filter(|_| total > 0).map(share).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Passage;

    fn passage(frame: Frame, blame: Option<f32>) -> Passage {
        Passage {
            range: 0..0,
            text: String::new(),
            language: Language::Italian,
            is_headline: false,
            frame: Some(frame),
            construction: None,
            intent: None,
            scores: blame.map(|blame| Scores([blame; 13])),
        }
    }

    #[test]
    fn a_frame_has_its_share_of_all_sentences_and_the_mean_of_its_scored_ones() {
        let mut analysis = Analysis::default();
        analysis.passages = vec![
            passage(Frame::Killing, Some(1.0)),
            passage(Frame::Killing, None),
            passage(Frame::Killing, Some(0.5)),
            passage(Frame::Death, Some(-1.5)),
        ];
        let mut totals = Totals::default();
        totals.add(&analysis);

        let charts = totals.charts();
        let rows: Vec<_> = charts.frames.iter().map(|row| (row.percent, row.blame)).collect();
        assert_eq!(rows[..3], [(75.0, Some(0.75)), (25.0, Some(-1.5)), (0.0, None)]);
        assert_eq!(charts.questions[0].1[0].score, 0.0);
        assert!(charts.intents.is_empty());
    }
}
