//! Words, quotations and sentences: every word is in the prose, and in exactly one sentence.
#![no_main]

use equa::text::{MOST_WORDS_IN_SENTENCE, mark_quotations, sentences, words_in};

libfuzzer_sys::fuzz_target!(|prose: &str| {
    let mut words = words_in(prose, equa::common::Language::Italian);
    mark_quotations(&mut words);
    let ranges: Vec<_> = words.iter().map(|word| word.range.clone()).collect();
    assert!(ranges.iter().all(|range| prose.get(range.clone()).is_some_and(|w| !w.is_empty())));
    assert!(ranges.is_sorted_by(|word, next| word.end <= next.start));

    let mut split = Vec::new();
    for sentence in sentences(words) {
        assert!((1..=MOST_WORDS_IN_SENTENCE).contains(&sentence.len()));
        split.extend(sentence.iter().map(|word| word.range.clone()));
    }
    assert_eq!(split, ranges);
});
