//! Shares the quick work on a long text among the cores that a check may use.

use std::thread::{self, ScopedJoinHandle};

/// It takes this many sentences or findings to repay starting a thread.
const ITEMS_FOR_A_THREAD: usize = 256;

/// What `work` makes of each core's share of some items, in their order.
pub fn share<'a, T: Sync, U: Send>(
    cores: usize,
    items: &'a [T],
    work: impl Fn(&'a [T]) -> U + Sync,
) -> Vec<U> {
    let shares = threads(cores, items.len());
    let start = |share: usize| items.len() * share / shares;
    let run = |share: usize| work(&items[start(share)..start(share + 1)]);
    thread::scope(|scope| {
        let others = Vec::from_iter((1..shares).map(|share| scope.spawn(move || run(share))));
        [run(0)].into_iter().chain(others.into_iter().map(result)).collect()
    })
}

/// Does two jobs on so many items, the second on another core if that is worth it.
pub fn both<A, B: Send>(
    cores: usize,
    items: usize,
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if threads(cores, items) == 1 {
        return (first(), second());
    }
    thread::scope(|scope| {
        let second = scope.spawn(second);
        (first(), result(second))
    })
}

fn threads(cores: usize, items: usize) -> usize {
    (items / ITEMS_FOR_A_THREAD).clamp(1, cores.max(1))
}

/// Waits for a thread, and carries its panic over.
pub fn result<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
