//! What the report takes from one article's analysis.

use rustc_hash::{FxHashMap, FxHashSet};
use strum::IntoEnumIterator;

use super::quantity::{Among, Part, Presence, Quantity, Telling, marked_intents};
use super::sentences::Sentences;
use super::similarity::{Pairs, Sketch};
use super::themes::Remark;
use super::totals::Counts;
use crate::cli::veil::Veil;
use crate::common::{Finding, Gender, Language, Severity};
use crate::engine::{Analysis, Passage};
use crate::lexicon::{Tone, Tones};
use crate::model::Intent;
use crate::text::{self, Word};
use crate::voices::Headcount;

#[derive(Default)]
pub struct Measurement {
    pub counts: Counts,
    pub sketch: Option<Sketch>,
    /// That of most of its words.
    pub language: Option<Language>,
    pub remarks: Vec<(Intent, Remark)>,
    pub is_extrapolated: bool,
}

/// A hint is on a source's words, or is only a doubt: neither counts against the paper.
pub fn is_counted(finding: &Finding) -> bool {
    finding.severity > Severity::Hint
}

impl Measurement {
    pub fn of(analysis: &Analysis, veil: &Veil) -> Self {
        let sentences = Sentences::of(analysis);
        let words = || sentences.originals().flat_map(|sentence| sentence.words);
        let words_in = |language| words().filter(|word| word.language == language).count();
        let mut measured = Self {
            sketch: Pairs::of(words()).sketch(),
            language: Language::iter()
                .filter(|&one| words_in(one) > 0)
                .max_by_key(|&one| words_in(one)),
            ..Self::default()
        };
        for sentence in sentences.originals() {
            measured.counts.add(sentence.part, Quantity::Words, text::count(sentence.words) as f32);
        }
        measured.add_findings(&analysis.findings, &sentences);
        measured.add_people(Presence::Named, analysis.voices.named);
        measured.add_people(Presence::Quoted, analysis.voices.quoted);
        let mut told = FxHashSet::default();
        for passage in &analysis.passages {
            let at = sentences.at(passage.range.start);
            if let Some(at) = at.filter(|&at| told.insert(sentences.0[at].original)) {
                measured.add_passage(
                    passage,
                    sentences.original_of(at).part,
                    sentences.0[at].words,
                    veil,
                );
            }
        }
        measured
    }

    fn add_findings(&mut self, findings: &[Finding], sentences: &Sentences) {
        // Of a sentence and its repeats, the first in which a rule finds something stands for all.
        let mut first_found = FxHashMap::default();
        for finding in findings {
            let at = sentences.at(finding.range.start);
            let is_repeat = at.is_some_and(|at| {
                let key = (sentences.0[at].original, finding.rule, is_counted(finding));
                *first_found.entry(key).or_insert(at) != at
            });
            let quantities: &[_] = match finding.rule {
                _ if is_repeat => &[],
                _ if !is_counted(finding) => &[Quantity::Hints],
                rule if rule.is_about_violence() => {
                    &[Quantity::Findings, Quantity::FindingsOnViolence, Quantity::Rule(rule)]
                }
                rule => &[Quantity::Findings, Quantity::Rule(rule)],
            };
            let part = at.map_or(Part::Bodies, |at| sentences.original_of(at).part);
            quantities.iter().for_each(|&quantity| self.counts.add(part, quantity, 1.0));
        }
    }

    fn add_people(&mut self, presence: Presence, Headcount { women, men, unknown }: Headcount) {
        for (quantity, people) in [
            (Quantity::People(presence, Some(Gender::Woman)), women),
            (Quantity::People(presence, Some(Gender::Man)), men),
            (Quantity::People(presence, None), unknown),
            (Quantity::PeopleOfKnownGender(presence), women + men),
        ] {
            self.counts.add(Part::All, quantity, people as f32);
        }
    }

    fn add_passage(&mut self, passage: &Passage, part: Part, words: &[Word], veil: &Veil) {
        self.counts.add(part, Quantity::Passages, 1.0);
        if let Some(scores) = passage.scores {
            self.is_extrapolated |= passage.language != Language::Italian;
            self.counts.add(part, Quantity::Scored, 1.0);
            for (at, score) in (0..).zip(scores.0) {
                self.counts.add(part, Quantity::Score(at), score);
            }
            let mut add = |quantity, value| self.counts.add(Part::All, quantity, value);
            add(Quantity::Framed, passage.frame.is_some().into());
            let frame = passage.frame.map(Telling::Frame);
            for telling in frame.into_iter().chain(passage.construction.map(Telling::Construction))
            {
                add(Quantity::Told(telling), 1.0);
                add(Quantity::Blame(telling), scores.blame_on_attacker());
            }
        }
        if let Some(intent) = passage.intent {
            self.add_talk(intent, words);
            self.remarks.push((intent, Remark::new(&veil.over(&passage.text), words)));
        }
    }

    fn add_talk(&mut self, intent: Intent, words: &[Word]) {
        let mut add = |quantity, count: usize| self.counts.add(Part::All, quantity, count as f32);
        add(Quantity::TalkOfAssault, 1);
        add(Quantity::Intent(intent), 1);
        add(Quantity::WordsAmong(Among::Intent(intent)), text::count(words));
        for tone in Tone::iter() {
            let has_tone = |word: &&Word| Tones::of(word.language).has(&word.lower, tone);
            let with_tone = words.iter().filter(has_tone).count();
            let is_marked = marked_intents(tone).contains(&intent);
            let side = if is_marked { Among::Marked(tone) } else { Among::Others(tone) };
            add(Quantity::WordsAmong(side), text::count(words));
            add(Quantity::Tone(tone, side), with_tone);
            add(Quantity::Tone(tone, Among::Intent(intent)), with_tone);
        }
    }
}
