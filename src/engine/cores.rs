//! Shares the quick work on a long text among the cores that a check may use.

/// It takes this many sentences to repay starting a thread.
const SENTENCES_FOR_A_THREAD: usize = 256;

/// What `work` makes of each core's share of some sentences, in their order.
pub fn share<'a, T: Sync, U: Send>(
    cores: usize,
    sentences: &'a [T],
    work: impl Fn(&'a [T]) -> U + Sync,
) -> Vec<U> {
    let shares = (sentences.len() / SENTENCES_FOR_A_THREAD).clamp(1, cores.max(1));
    let start = |share: usize| sentences.len() * share / shares;
    let run = |share: usize| work(&sentences[start(share)..start(share + 1)]);
    std::thread::scope(|scope| {
        let others = Vec::from_iter((1..shares).map(|share| scope.spawn(move || run(share))));
        let others = others
            .into_iter()
            .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        [run(0)].into_iter().chain(others).collect()
    })
}
