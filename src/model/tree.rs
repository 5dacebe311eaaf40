//! The best tree for the encoder's scores, by Eisner's algorithm.
//!
//! No two of its arcs cross, so every phrase is a run of words that a rewrite can move whole.

/// The best score of a stretch, and where it was split.
#[derive(Clone, Copy, Default)]
struct Best {
    score: f32,
    split: usize,
}

struct Chart {
    length: usize,
    /// At `(head, edge)`: the head with all that depends on it as far as the edge.
    complete: Vec<Best>,
    /// At `(head, dependent)`: that arc, with all that lies under it.
    arcs: Vec<Best>,
}

fn best(splits: std::ops::Range<usize>, score: impl Fn(usize) -> f32) -> Best {
    let all = splits.map(|split| Best { score: score(split), split });
    all.reduce(|best, next| if next.score >= best.score { next } else { best }).unwrap_or_default()
}

/// Each word's head, given `score(word, head)`. The one root is its own head.
pub fn heads(length: usize, score: impl Fn(usize, usize) -> f32) -> Vec<usize> {
    let empty = vec![Best::default(); length * length];
    let mut chart = Chart { length, complete: empty.clone(), arcs: empty };
    for width in 1..length {
        for left in 0..length - width {
            chart.fill(left, left + width, &score);
        }
    }
    let mut heads: Vec<_> = (0..length).collect();
    if let Some(last) = length.checked_sub(1) {
        let whole = |root| chart.complete(root, 0) + chart.complete(root, last) + score(root, root);
        let root = best(0..length, whole).split;
        chart.follow(root, 0, &mut heads);
        chart.follow(root, last, &mut heads);
    }
    heads
}

impl Chart {
    fn at(&self, head: usize, other: usize) -> usize {
        head * self.length + other
    }

    fn complete(&self, head: usize, edge: usize) -> f32 {
        self.complete[self.at(head, edge)].score
    }

    fn fill(&mut self, left: usize, right: usize, score: impl Fn(usize, usize) -> f32) {
        let under = best(left..right, |at| self.complete(left, at) + self.complete(right, at + 1));
        for (head, edge, dependents) in
            [(left, right, left + 1..right + 1), (right, left, left..right)]
        {
            let place = self.at(head, edge);
            self.arcs[place] = Best { score: under.score + score(edge, head), ..under };
            self.complete[place] = best(dependents, |last| {
                self.arcs[self.at(head, last)].score + self.complete(last, edge)
            });
        }
    }

    fn follow(&self, head: usize, edge: usize, heads: &mut [usize]) {
        if head != edge {
            let dependent = self.complete[self.at(head, edge)].split;
            heads[dependent] = head;
            let split = self.arcs[self.at(head, dependent)].split;
            self.follow(head.min(dependent), split, heads);
            self.follow(head.max(dependent), split + 1, heads);
            self.follow(dependent, edge, heads);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_words_favourite_is_kept_where_they_make_a_tree() {
        let wanted = [1, 3, 1, 3, 5, 3];
        assert_eq!(heads(6, |word, head| f32::from(wanted[word] == head)), wanted);
    }

    #[test]
    fn any_scores_give_one_root_no_cycle_and_no_crossing() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in 1..30 {
            let scores: Vec<_> = (0..length * length).map(|_| rng.f32()).collect();
            let heads = heads(length, |word, head| scores[word * length + head]);
            let ancestors =
                |word| std::iter::successors(Some(word), |&at| Some(heads[at])).take(length);
            let root = ancestors(0).last().unwrap();
            assert_eq!(heads[root], root);
            for (word, &head) in heads.iter().enumerate() {
                assert_eq!(ancestors(word).last(), Some(root));
                assert!(
                    (word.min(head)..=word.max(head)).all(|at| ancestors(at).any(|a| a == head))
                );
            }
        }
    }
}
