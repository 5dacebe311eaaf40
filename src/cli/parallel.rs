//! Works through a stream on several threads and hands the results over in order.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{channel, sync_channel};
use std::thread;

use crate::model::{Core, on_stream};

/// How far each thread may run ahead of a slow item. It bounds the memory in use.
const LEAD_PER_THREAD: usize = 16;

/// Gives `take` each result as soon as it and all before it are ready, until `take` fails.
pub fn in_order<T: Send + 'static, R: Send + 'static, E>(
    items: impl Iterator<Item = T> + Send + 'static,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
    take: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let (queue, jobs) = channel();
    let (promise, promised) = sync_channel(threads * LEAD_PER_THREAD);
    let dismiss = queue.clone();
    // Never joined: when `take` fails, it may be waiting for input that does not come.
    thread::spawn(move || {
        for item in items {
            let (answer, result) = sync_channel(1);
            if promise.send(result).is_err() || queue.send(Some((item, answer))).is_err() {
                break;
            }
        }
    });

    let jobs = Mutex::new(jobs);
    let stopped = AtomicBool::new(false);
    let next_job = || jobs.lock().ok()?.recv().ok()?.filter(|_| !stopped.load(Ordering::Relaxed));
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                on_stream(|| {
                    while let Some((item, answer)) = next_job() {
                        let _busy = Core::take();
                        answer.send(work(item)).ok();
                    }
                });
            });
        }
        let _dismissal = OnDrop(|| {
            stopped.store(true, Ordering::Relaxed);
            (0..threads).for_each(|_| drop(dismiss.send(None)));
        });
        promised.into_iter().map_while(|result| result.recv().ok()).try_for_each(take)
    })
}

/// Runs on a panic too, which would otherwise leave the scope waiting for its workers.
struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        self.0();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::AtomicUsize;

    use super::*;

    #[test]
    fn keeps_the_order_when_a_later_item_finishes_first() {
        let (done, second_is_done) = channel();
        let second_is_done = Mutex::new(second_is_done);
        let work = |item| {
            match item {
                0 => second_is_done.lock().unwrap().recv().unwrap(),
                2 => done.send(()).unwrap(),
                _ => {}
            }
            item
        };
        let mut taken = Vec::new();
        let take = |item| {
            taken.push(item);
            Ok::<_, ()>(())
        };
        in_order(0..500, 2, work, take).unwrap();
        assert_eq!(taken, Vec::from_iter(0..500));
    }

    #[test]
    fn reads_an_endless_stream_only_a_little_ahead() {
        let read = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&read);
        let items = std::iter::repeat_with(move || counter.fetch_add(1, Ordering::Relaxed));
        let stop_at_100 = |item| if item == 100 { Err(item) } else { Ok(()) };
        assert_eq!(in_order(items, 2, |item| item, stop_at_100), Err(100));
        assert!(read.load(Ordering::Relaxed) <= 102 + 2 * LEAD_PER_THREAD);
    }

    #[test]
    fn answers_and_stops_while_the_input_is_still_open() {
        let (input, items) = channel();
        input.send(7).unwrap();
        assert_eq!(in_order(items.into_iter(), 2, |item| item, Err), Err(7));
    }
}
