//! The threads that run the models, and how they share the cores.

use std::cell::RefCell;
use std::convert::Infallible;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Weak};
use std::thread;

use rten::ThreadPool;

use super::pool::Pool;
use crate::common::cores;

/// Each stream costs memory, and a text seldom keeps more busy.
const MOST_STREAMS: usize = 8;

static BUSY: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// The pool whose only thread this is.
    static OWN: RefCell<Weak<ThreadPool>> = const { RefCell::new(Weak::new()) };
}

/// How many runs go side by side. One single-threaded stream a core beats sharing cores in a run.
pub fn streams() -> usize {
    static STREAMS: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get).min(MOST_STREAMS));
    *STREAMS
}

/// Counts a core as busy, until it is dropped.
pub struct Core(());

impl Core {
    pub fn take() -> Self {
        BUSY.fetch_add(1, Ordering::Relaxed);
        Self(())
    }

    fn idle() -> Option<Self> {
        let one_more = |busy| (busy < streams()).then_some(busy + 1);
        BUSY.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more).ok().map(|_| Self(()))
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        BUSY.fetch_sub(1, Ordering::Relaxed);
    }
}

/// Does work where the models run in place. rten runs only on a pool's thread, and handing a
/// sentence over to one costs as much as filtering it.
pub fn on_stream<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    on_pool(|_| work())
}

pub(super) fn on_pool<R: Send>(work: impl FnOnce(Arc<ThreadPool>) -> R + Send) -> R {
    static POOLS: LazyLock<Pool<Arc<ThreadPool>>> = LazyLock::new(|| Pool::new(None, usize::MAX));
    if let Some(own) = OWN.with_borrow(Weak::upgrade) {
        return work(own);
    }
    let make = || Ok::<_, Infallible>(Arc::new(ThreadPool::with_num_threads(1)));
    let Ok(result) = POOLS.with(make, |pool| {
        Ok(pool.run(|| {
            OWN.set(Arc::downgrade(pool));
            work(pool.clone())
        }))
    });
    result
}

/// Repeats `step` until it gives `false`. Idle cores join in, up to `most()` in all.
pub fn side_by_side<E: Send>(
    most: impl Fn() -> usize + Sync,
    step: impl Fn() -> Result<bool, E> + Sync,
) -> Result<(), E> {
    let help = |_core: Core| {
        while step()? {}
        Ok(())
    };
    on_stream(|| {
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            loop {
                while helpers.len() + 1 < most()
                    && let Some(core) = Core::idle()
                {
                    helpers.push(scope.spawn(|| on_stream(|| help(core))));
                }
                if !step()? {
                    break;
                }
            }
            helpers.into_iter().try_for_each(cores::result)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_within_a_stream_stays_on_its_thread() {
        let id = || thread::current().id();
        let (outer, inner) = on_stream(|| (id(), on_stream(id)));
        assert_eq!(outer, inner);
        assert_ne!(outer, id());
    }

    #[test]
    fn no_thread_is_added_while_every_core_is_busy() {
        let _busy = Vec::from_iter((0..streams()).map(|_| Core::take()));
        let threads = std::sync::Mutex::new(Vec::new());
        let step = || {
            let mut threads = threads.lock().unwrap();
            threads.push(thread::current().id());
            Ok::<_, ()>(threads.len() < 1_000)
        };
        side_by_side(|| MOST_STREAMS, step).unwrap();
        let threads = threads.into_inner().unwrap();
        assert_eq!(threads, [threads[0]; 1_000]);
    }

    #[test]
    fn the_error_of_any_step_is_the_result() {
        let next = AtomicUsize::new(0);
        let step = || match next.fetch_add(1, Ordering::Relaxed) {
            70 => Err(70),
            at => Ok(at < 100),
        };
        assert_eq!(side_by_side(|| MOST_STREAMS, step), Err(70));
    }
}
