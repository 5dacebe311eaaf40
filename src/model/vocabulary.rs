//! The models' pieces, and the likeliest way to spell a word with them.
//!
//! Training does this with `tokenizers`, whose Unigram takes longer to build than both networks
//! take to load, and a sixth of a long check to run. Both give the same pieces.

use rustc_hash::FxHashMap;

/// The last of the markers that come before the pieces.
const UNKNOWN: i32 = 3;
/// How much less likely than the rarest piece an unknown character is, as a logarithm.
const UNKNOWN_PENALTY: f64 = 10.0;

#[derive(Clone, Copy)]
struct Piece {
    id: i32,
    score: f64,
}

/// The best spelling of the beginning of a word.
#[derive(Clone, Copy)]
struct Spelling {
    /// Where its last piece starts.
    start: usize,
    last: i32,
    score: f64,
}

pub struct Vocabulary {
    pieces: FxHashMap<&'static str, Piece>,
    unknown: Piece,
    /// In bytes.
    longest: usize,
    best_score: f64,
}

impl Vocabulary {
    /// Reads lines of a piece, a tab and its score.
    pub fn parse(file: &'static str) -> Option<Self> {
        let mut pieces = FxHashMap::default();
        pieces.reserve(memchr::memchr_iter(b'\n', file.as_bytes()).count());
        let (mut lowest, mut best_score, mut longest) = (0.0, f64::MIN, char::MAX.len_utf8());
        for (id, line) in (0..).zip(file.lines()).skip(UNKNOWN as usize + 1) {
            let (text, score) = line.rsplit_once('\t')?;
            let score: f64 = score.parse().ok()?;
            (lowest, best_score) = (score.min(lowest), score.max(best_score));
            longest = longest.max(text.len());
            pieces.insert(text, Piece { id, score });
        }
        let unknown = Piece { id: UNKNOWN, score: lowest - UNKNOWN_PENALTY };
        (!pieces.is_empty()).then_some(Self { pieces, unknown, longest, best_score })
    }

    pub fn spell(&self, word: &str) -> Vec<i32> {
        let known = &mut vec![None; word.len() + 1];
        let (mut ids, mut rest) = (Vec::new(), word);
        while !rest.is_empty() {
            let Spelling { start, last, .. } = self.best(rest, known);
            // A run of unknown characters is one piece.
            if last != UNKNOWN || ids.last() != Some(&UNKNOWN) {
                ids.push(last);
            }
            rest = &rest[..start];
        }
        ids.reverse();
        ids
    }

    /// Viterbi's algorithm from the end, which need not spell what stands before a hopeless piece.
    fn best(&self, text: &str, known: &mut [Option<Spelling>]) -> Spelling {
        if let Some(best) = known[text.len()] {
            return best;
        }
        let mut best = Spelling { start: 0, last: UNKNOWN, score: f64::NEG_INFINITY };
        let starts = text.len().saturating_sub(self.longest)..text.len();
        for (before, ending) in starts.filter_map(|start| text.split_at_checked(start)) {
            let unknown = || ending.chars().nth(1).is_none().then_some(&self.unknown);
            let Some(piece) = self.pieces.get(ending).or_else(unknown) else { continue };
            let score = match before {
                "" => piece.score,
                _ if self.best_score + piece.score <= best.score => continue,
                _ => self.best(before, known).score + piece.score,
            };
            if score > best.score {
                best = Spelling { start: before.len(), last: piece.id, score };
            }
        }
        known[text.len()] = Some(best);
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries every spelling.
    fn best_score(vocabulary: &Vocabulary, word: &str) -> f64 {
        let score = |(start, rest)| {
            Some(vocabulary.pieces.get(start)?.score + best_score(vocabulary, rest))
        };
        let all = (1..=word.len()).filter_map(|at| score(word.split_at_checked(at)?));
        all.fold(if word.is_empty() { 0.0 } else { f64::NEG_INFINITY }, f64::max)
    }

    #[test]
    fn no_spelling_is_likelier_than_the_one_given() {
        let file = str::from_utf8(equa_models::file("pieces.tsv").unwrap()).unwrap();
        let vocabulary = Vocabulary::parse(file).unwrap();
        let texts = Vec::from_iter(file.lines().map(|line| line.split_once('\t').unwrap().0));
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let letters = (0..3).flat_map(|_| texts[rng.usize(..texts.len())].chars());
            let word = format!(
                "▁{}",
                String::from_iter(letters.filter(char::is_ascii_alphabetic).take(10))
            );
            let pieces =
                Vec::from_iter(vocabulary.spell(&word).iter().map(|&id| texts[id as usize]));
            assert_eq!(pieces.concat(), word);
            let score: f64 = pieces.iter().map(|piece| vocabulary.pieces[piece].score).sum();
            assert!((score - best_score(&vocabulary, &word)).abs() < 1e-9, "{word}");
        }
    }

    #[test]
    fn a_run_of_unknown_characters_is_one_piece() {
        let vocabulary = Vocabulary::parse("<s>\t0\n<pad>\t0\n</s>\t0\n<unk>\t0\na\t-1\n").unwrap();
        assert_eq!(vocabulary.spell("😀😀a😀"), [UNKNOWN, 4, UNKNOWN]);
    }

    #[test]
    fn a_file_without_scores_or_without_pieces_is_refused() {
        assert!(Vocabulary::parse("<s>\t0\n<pad>\t0\n</s>\t0\n<unk>\t0\na\n").is_none());
        assert!(Vocabulary::parse("").is_none());
    }
}
