//! Turns the encoder's numbers into a [`Reading`], by the classes of `heads.tsv`.

use std::str::FromStr;
use std::sync::LazyLock;

use super::reading::{Facts, Likely, Reading, Token};
use super::runtime::Tensor;
use super::{ModelError, Scores};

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
    fn best_among(self, is_candidate: impl Fn(&str) -> bool) -> Likely<&'static str> {
        let best = likeliest(self.logits, |index| is_candidate(self.classes[index]));
        Likely { value: self.classes[best.value], probability: best.probability }
    }

    /// The likeliest of the classes that `T` can stand for.
    fn best<T: FromStr>(self) -> Likely<T> {
        let best = self.best_among(|class| class.parse::<T>().is_ok());
        let value = best.value.parse().ok().expect("heads.tsv has a class of this type");
        Likely { value, probability: best.probability }
    }

    fn probability(self, class: &str) -> f32 {
        self.best_among(|candidate| candidate == class).probability
    }
}

/// The candidate with the highest logit, and its share of the softmax over all.
fn likeliest(logits: &[f32], is_candidate: impl Fn(usize) -> bool) -> Likely<usize> {
    let candidates = (0..logits.len()).filter(|&index| is_candidate(index));
    let Some(value) = candidates.max_by(|&a, &b| logits[a].total_cmp(&logits[b])) else {
        return Likely { value: 0, probability: 0.0 };
    };
    let odds: f32 = logits.iter().map(|logit| (logit - logits[value]).exp()).sum();
    Likely { value, probability: odds.recip() }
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
    let sizes = [longest * word_width, sentence_width, longest * longest, longest * longest];
    if !outputs.iter().map(Vec::len).eq(sizes.map(|size| size * lengths.len())) {
        return Err(ModelError::Run("the encoder's outputs do not match heads.tsv".to_owned()));
    }
    let reading = |(index, &length): (usize, &usize)| {
        let [words, sentence, heads, referents] =
            [0, 1, 2, 3].map(|output| &outputs[output][index * sizes[output]..]);
        let token = |at: usize| {
            let [heads, referents] =
                [heads, referents].map(|scores| &scores[at * longest..][..length]);
            token(split(&words[at * word_width..], word_classes), at, heads, referents)
        };
        reading((0..length).map(token).collect(), split(sentence, sentence_classes))
    };
    Ok(lengths.iter().enumerate().map(reading).collect())
}

fn token(tags: [Head; WORD_HEADS], at: usize, heads: &[f32], referents: &[f32]) -> Token {
    let [pos, gender, number, form, relation, person, marker, role] = tags;
    Token {
        pos: pos.best().value,
        gender: gender.best().value,
        number: number.best().value,
        form: form.best().value,
        relation: relation.best().value,
        head: likeliest(heads, |_| true).value,
        referent: likeliest(referents, |other| other != at),
        person: 1.0 - person.probability("none"),
        woman: person.probability("F"),
        marker: marker.best_among(|class| class != "none"),
        marked: 1.0 - marker.probability("none"),
        role: role.best().value,
    }
}

fn reading(tokens: Vec<Token>, heads: [Head; SENTENCE_HEADS]) -> Reading {
    let [frame, construction, intent, facts, scores] = heads;
    let told = frame.best_among(|_| true).value;
    Reading {
        tokens,
        frame: told.parse().ok(),
        nearest_frame: frame.best().value,
        is_assault: told == "Assault",
        construction: construction.best().value,
        intent: intent.best(),
        doubt: intent.probability("accusational"),
        facts: Facts(std::array::from_fn(|fact| (1.0 + (-facts.logits[fact]).exp()).recip())),
        scores: Scores(std::array::from_fn(|score| scores.logits[score])),
    }
}
