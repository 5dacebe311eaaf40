//! Turns the encoder's numbers into a [`Reading`], by the classes of `heads.tsv`.

use std::str::FromStr;
use std::sync::LazyLock;

use super::reading::{Agreement, Facts, Likely, Mark, Pos, Reading, Relation, Token};
use super::runtime::Tensor;
use super::{ModelError, Scores, tree};
use crate::lexicon::THRESHOLDS;

const WORD_HEADS: usize = 8;
const SENTENCE_HEADS: usize = 5;

type Classes = Vec<&'static str>;

static CLASSES: LazyLock<Vec<Classes>> = LazyLock::new(|| {
    equa_models::HEADS.lines().map(|line| line.split_whitespace().skip(1).collect()).collect()
});

/// One head's part of a row of logits.
#[derive(Clone, Copy)]
struct Head<'a> {
    classes: &'static [&'static str],
    logits: &'a [f32],
}

impl Head<'_> {
    fn best_among(self, is_candidate: impl Fn(&str) -> bool) -> &'static str {
        self.classes[highest(self.logits, |index| is_candidate(self.classes[index])).unwrap_or(0)]
    }

    /// The likeliest class, or the default where `T` does not tell that one apart.
    fn best<T: FromStr + Default>(self) -> T {
        self.best_among(|_| true).parse().unwrap_or_default()
    }

    fn probabilities(self) -> impl Iterator<Item = (&'static str, f32)> {
        self.classes.iter().copied().zip(softmax(self.logits))
    }

    fn probability(self, class: &str) -> f32 {
        self.probabilities().find(|(other, _)| *other == class).map_or(0.0, |(_, share)| share)
    }
}

fn softmax(logits: &[f32]) -> impl Iterator<Item = f32> {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    let odds = logits.iter().map(move |logit| (logit - top).exp());
    let total: f32 = odds.clone().sum();
    odds.map(move |odds| odds / total)
}

pub fn sigmoid(logit: f32) -> f32 {
    (1.0 + (-logit).exp()).recip()
}

/// `is_candidate` is asked only of those that could win. A tie goes to the last.
fn highest(logits: &[f32], is_candidate: impl Fn(usize) -> bool) -> Option<usize> {
    (0..logits.len()).fold(None, |best: Option<usize>, index| {
        let is_better = best.is_none_or(|best| logits[index] >= logits[best]);
        if is_better && is_candidate(index) { Some(index) } else { best }
    })
}

fn likeliest(logits: &[f32], is_candidate: impl Fn(usize) -> bool) -> Likely<usize> {
    let likely = |value| Some(Likely { value, probability: softmax(logits).nth(value)? });
    highest(logits, is_candidate).and_then(likely).unwrap_or_default()
}

fn split<'a, const N: usize>(mut row: &'a [f32], classes: &'static [Classes]) -> [Head<'a>; N] {
    std::array::from_fn(|index| {
        let logits;
        (logits, row) = row.split_at(classes[index].len());
        Head { classes: &classes[index], logits }
    })
}

/// The readings of a batch whose sentences have `lengths` words.
pub fn decode(outputs: &[Tensor], lengths: &[usize]) -> Result<Vec<Reading>, ModelError> {
    let (word_classes, sentence_classes) = CLASSES.split_at(WORD_HEADS);
    let [word_width, sentence_width] =
        [word_classes, sentence_classes].map(|heads| heads.iter().map(Vec::len).sum::<usize>());
    let longest = lengths.iter().copied().max().unwrap_or_default();
    let pairs = longest * longest;
    let sizes = [longest * word_width, sentence_width, pairs, pairs, pairs];
    if !outputs.iter().map(Vec::len).eq(sizes.map(|size| size * lengths.len())) {
        return Err(ModelError::Run("the encoder's outputs do not match heads.tsv".to_owned()));
    }
    let reading = |(index, &length): (usize, &usize)| {
        let [words, sentence, heads, referents, agreements] =
            [0, 1, 2, 3, 4].map(|output| &outputs[output][index * sizes[output]..]);
        let mut reading = of_sentence(split(sentence, sentence_classes));
        reading.tokens.reserve_exact(length);
        let heads = tree::heads(length, |word, head| heads[word * longest + head]);
        for (at, head) in heads.into_iter().enumerate() {
            let pairs = [referents, agreements].map(|scores| &scores[at * longest..][..length]);
            let tags = |at: usize| split(&words[at * word_width..], word_classes);
            add_word(&mut reading, tags(at), (head, tags(head)[0].best()), pairs);
        }
        // An open document keeps thousands.
        reading.marks.shrink_to_fit();
        reading.agreements.shrink_to_fit();
        reading
    };
    Ok(lengths.iter().enumerate().map(reading).collect())
}

fn add_word(
    reading: &mut Reading,
    tags: [Head; WORD_HEADS],
    (head, head_pos): (usize, Pos),
    pairs: [&[f32]; 2],
) {
    let [pos, gender, number, form, relation, person, marker, role] = tags;
    let (at, [referents, agreements]) = (reading.tokens.len(), pairs);
    let relation = relation.best_among(|class| {
        let needs_noun = class.parse().is_ok_and(Relation::needs_noun);
        (class == "root") == (head == at) && !(needs_noun && head_pos == Pos::Verb)
    });
    let token = Token {
        pos: pos.best(),
        gender: gender.best(),
        is_plural: number.best_among(|_| true) == "Plur",
        form: form.best(),
        relation: relation.parse().unwrap_or(Relation::Other),
        head,
        referent: likeliest(referents, |other| other != at),
        person: 1.0 - person.probability("none"),
        woman: person.probability("F"),
        role: role.best(),
    };
    let is_noticed = |probability| probability >= THRESHOLDS.noticed;
    let marks = marker.probabilities().filter(|&(_, probability)| is_noticed(probability));
    reading.marks.extend(marks.filter_map(|(id, probability)| {
        Some(Mark { word: at, rule: id.parse().ok()?, probability })
    }));
    // The tagger may take a title for an adjective, a name or a foreign word.
    if matches!(token.pos, Pos::Noun | Pos::Adj | Pos::Propn | Pos::Verb | Pos::Other) {
        let all = agreements.iter().enumerate();
        let all =
            all.map(|(word, &logit)| Agreement { noun: at, word, probability: sigmoid(logit) });
        reading.agreements.extend(all.filter(|one| is_noticed(one.probability)));
    }
    reading.tokens.push(token);
}

fn of_sentence([frame, construction, intent, facts, scores]: [Head; SENTENCE_HEADS]) -> Reading {
    let told = frame.best_among(|_| true);
    let nearest = frame.best_among(|class| class.parse::<super::Frame>().is_ok());
    Reading {
        frame: told.parse().ok(),
        nearest_frame: nearest.parse().unwrap_or_default(),
        is_assault: told == "Assault",
        construction: construction.best(),
        intent: intent.best(),
        accusational: intent.probability("accusational"),
        sensational: intent.probability("sensational"),
        facts: Facts(std::array::from_fn(|fact| sigmoid(facts.logits[fact]))),
        scores: Scores(std::array::from_fn(|score| scores.logits[score])),
        ..Reading::default()
    }
}
