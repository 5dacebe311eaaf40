//! How an archive talks of sexual assault: the words, the themes and the tone of each intent.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::IntoEnumIterator;

use super::quantity::{Among, Part, Quantity, marked_intents};
use super::statistics::{Change, RISK};
use super::themes::{Remark, Remarks, Theme};
use super::totals::{Figure, Totals};
use super::typical::Vocabulary;
use crate::lexicon::Tone;
use crate::model::Intent;

#[derive(Default)]
pub struct Talk {
    vocabulary: Vocabulary,
    remarks: BTreeMap<Intent, Remarks>,
}

#[derive(Serialize)]
pub struct Portrait {
    intent: Intent,
    sentences: usize,
    typical_words: Vec<String>,
    /// How many of the sentences the themes were drawn from.
    sampled: usize,
    themes: Vec<Theme>,
    /// The share of its words that have each tone.
    pub profile: Vec<Figure>,
}

/// Whether the archive bears out that some intents have more of a tone than the others.
#[derive(Serialize)]
pub struct Observation {
    tone: String,
    intents: &'static [Intent],
    pub marked: Figure,
    pub others: Figure,
}

impl Talk {
    pub fn add(&mut self, intent: Intent, remark: Remark) {
        self.vocabulary.add(intent, &remark);
        self.remarks.entry(intent).or_default().add(remark);
    }

    /// Of the intents that occur.
    pub fn portraits(&self, totals: &Totals) -> Vec<Portrait> {
        let portrait = |(&intent, remarks): (&Intent, &Remarks)| {
            let share =
                |tone| totals.figure(Part::All, Quantity::Tone(tone, Among::Intent(intent)), None);
            Portrait {
                intent,
                sentences: totals.count(Quantity::Intent(intent)),
                typical_words: self.vocabulary.typical_of(intent),
                sampled: remarks.sampled(),
                themes: remarks.themes(),
                profile: Tone::iter().filter_map(share).collect(),
            }
        };
        self.remarks.iter().map(portrait).collect()
    }
}

pub fn observations(totals: &Totals) -> Vec<Observation> {
    let observation = |tone| {
        let sides =
            [Among::Marked(tone), Among::Others(tone)].map(|among| Quantity::Tone(tone, among));
        let [marked, others] = sides.map(|side| totals.figure(Part::All, side, None));
        let [ours, theirs] = sides.map(|side| totals.sample(Part::All, side));
        let change: Option<Change> = ours
            .zip(theirs)
            .map(|((kind, ours), (_, theirs))| ours.change_from(&theirs, kind, RISK));
        let (marked, others) = (Figure { change, ..marked? }, others?);
        Some(Observation { tone: tone.to_string(), intents: marked_intents(tone), marked, others })
    };
    Tone::iter().filter_map(observation).collect()
}
