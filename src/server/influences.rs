//! The words that move a sentence's blame. They cost an encoder run each, so typing never waits for them.

use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::Cache;
use tokio::time::timeout;
use xxhash_rust::xxh3::xxh3_128;

use super::workers::Workers;
use crate::engine::{Influence, Passage};

const CACHED_SENTENCES: usize = 128;
/// A hover goes without its words after this. Work that has begun is kept for the next one.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// One client's.
pub struct Influences {
    lane: Workers,
    known: Arc<Cache<u128, Arc<[Influence]>>>,
}

impl Influences {
    pub fn new(workers: &Workers) -> Self {
        Self { lane: workers.side_lane(), known: Arc::new(Cache::new(CACHED_SENTENCES)) }
    }

    /// `None` while they are not ready.
    pub async fn of(&self, passage: &Passage) -> Option<Arc<[Influence]>> {
        let key = xxh3_128(passage.text.as_bytes());
        if let Some(influences) = self.known.get(&key) {
            return Some(influences);
        }
        let (known, passage) = (Arc::clone(&self.known), passage.clone());
        let job = self.lane.run(move |engine| {
            known.get_or_insert_with(&key, || engine.influences(&passage).map(Arc::from))
        });
        timeout(LONGEST_WAIT, job).await.ok()?.ok()?.ok()
    }
}
