//! How alike two texts are: the share of their pairs of consecutive words that they have in common.

use std::array;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::text::Word;

/// From here on two texts count as one.
const ALIKE: f64 = 0.8;
/// With this many, an estimate of similarity is off by about 0.02.
const HASHES: usize = 256;
/// Texts are compared only if they agree in a whole band of four hashes. With this many bands,
/// 99 in 100 of those that are just alike do.
const BANDS: usize = 20;

/// The hashes of a text's pairs of words, sorted.
pub struct Pairs(Vec<u64>);

/// A MinHash sketch of [`Pairs`], of which a byte a hash is kept.
pub struct Sketch([u8; HASHES]);

/// What is remembered of a sketch: half a byte a hash.
struct Trace([u8; HASHES / 2]);

/// The texts seen so far. Each takes the same room, and a new one meets at most one for each band.
#[derive(Default)]
pub struct Seen {
    traces: Vec<Trace>,
    by_band: [FxHashMap<[u8; 4], u32>; BANDS],
}

impl Pairs {
    pub fn of<'a>(words: impl IntoIterator<Item = &'a Word>) -> Self {
        let words = words.into_iter().filter(|word| !word.is_punctuation());
        let hashes: Vec<_> =
            words.map(|word| xxh3_64_with_seed(word.lower.as_bytes(), 0)).collect();
        let pair = |pair: &[u64]| xxh3_64_with_seed(&pair[0].to_le_bytes(), pair[1]);
        let mut pairs =
            if hashes.len() == 1 { hashes } else { hashes.windows(2).map(pair).collect() };
        pairs.sort_unstable();
        pairs.dedup();
        Self(pairs)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let shared = self.0.iter().filter(|pair| other.0.binary_search(pair).is_ok()).count();
        shared > 0 && 2.0 * shared as f64 / (self.0.len() + other.0.len()) as f64 >= ALIKE
    }

    /// `None` for a text with no words, which is a copy of nothing.
    pub fn sketch(&self) -> Option<Sketch> {
        let least = |seed: usize| {
            let multiplier = xxh3_64_with_seed(&[], seed as u64) | 1;
            let least = self.0.iter().min_by_key(|pair| pair.wrapping_mul(multiplier));
            least.map_or(0, |pair| (pair >> (seed % 8 * 8)) as u8)
        };
        (!self.0.is_empty()).then(|| Sketch(array::from_fn(least)))
    }
}

impl Trace {
    fn of(Sketch(hashes): &Sketch) -> Self {
        Self(array::from_fn(|at| hashes[2 * at] << 4 | hashes[2 * at + 1] & 0xF))
    }

    fn is_like(&self, other: &Self) -> bool {
        let differences = self.0.iter().zip(other.0.iter()).map(|(ours, theirs)| ours ^ theirs);
        let agreeing =
            differences.flat_map(|bits| [bits >> 4, bits & 0xF]).filter(|&half| half == 0);
        // Hashes agree as often as a pair of either text is in both, and else by one chance in sixteen.
        let jaccard = (16.0 * agreeing.count() as f64 / HASHES as f64 - 1.0) / 15.0;
        2.0 * jaccard / (1.0 + jaccard) >= ALIKE
    }
}

impl Seen {
    /// The number of an earlier text that is like this one. If there is none, this one is kept.
    pub fn original_of(&mut self, sketch: Sketch) -> Option<usize> {
        let (trace, (bands, _)) = (Trace::of(&sketch), sketch.0.as_chunks());
        let met = self.by_band.iter().zip(bands).filter_map(|(seen, band)| seen.get(band));
        let original = met.map(|&at| at as usize).find(|&at| self.traces[at].is_like(&trace));
        if original.is_none() {
            for (seen, &band) in self.by_band.iter_mut().zip(bands) {
                seen.entry(band).or_insert(self.traces.len() as u32);
            }
            self.traces.push(trace);
        }
        original
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::words;

    fn pairs(text: &[u16]) -> Pairs {
        Pairs::of(&words(&text.iter().map(|word| format!("w{word} ")).collect::<String>()))
    }

    #[test]
    fn capitals_marks_and_spacing_make_no_difference() {
        let of = |text| Pairs::of(&words(text));
        assert!(of("L'ex è in città, dice").is_like(&of("l’ex  E' IN CITTA' dice.")));
        assert!(!of("Neri accusa Riva").is_like(&of("Riva accusa Neri")));
        assert!(!of("…").is_like(&of("…")) && of("…").sketch().is_none());
    }

    #[test]
    fn sketches_tell_a_copy_from_a_rewrite_among_many_texts() {
        let mut random = fastrand::Rng::with_seed(1);
        let texts: Vec<Vec<_>> =
            (0..60).map(|_| (0..150).map(|_| random.u16(..)).collect()).collect();
        let mut seen = Seen::default();
        for text in &texts {
            assert_eq!(seen.original_of(pairs(text).sketch().unwrap()), None);
        }
        for (at, text) in texts.iter().enumerate() {
            // Their similarities are 0.87 and 0.73.
            for (changed, original) in [(20, Some(at)), (40, None)] {
                let mut copy = text.clone();
                copy[..changed].fill_with(|| random.u16(..));
                assert_eq!(pairs(&copy).is_like(&pairs(text)), original.is_some());
                assert_eq!(seen.original_of(pairs(&copy).sketch().unwrap()), original);
            }
        }
    }
}
