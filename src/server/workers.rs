//! The threads that run the engine, one for each core, and the queue in front of them.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};

use anyhow::anyhow;
use tokio::sync::{Semaphore, oneshot, watch};

use crate::Engine;
use crate::model::{self, ModelOptions};

type Job = Box<dyn FnOnce(&Engine) + Send>;

#[derive(Clone)]
pub struct Workers {
    jobs: mpsc::Sender<Job>,
    /// To one further thread, for long work that cannot be sliced.
    side_jobs: mpsc::Sender<Job>,
    load: Load,
    loading: watch::Receiver<Option<Result<(), String>>>,
    /// How many jobs this handle and its clones may have queued or running.
    turns: Arc<Semaphore>,
}

/// How many jobs are queued or running.
#[derive(Clone, Default)]
pub struct Load(Arc<AtomicUsize>);

/// Counts one job for as long as it lives.
struct Counted(Load);

/// Ends once every [`Workers`] is dropped. ONNX Runtime must be idle when the process exits.
pub struct Threads(JoinHandle<()>);

#[derive(Debug, thiserror::Error)]
#[error("internal error")]
pub struct Panicked;

impl Workers {
    /// Returns at once. Jobs wait in the queue until the models are loaded.
    pub fn start(models: ModelOptions) -> (Self, Threads) {
        let cores = model::streams();
        let (jobs, queue) = mpsc::channel();
        let (side_jobs, side_queue) = mpsc::channel();
        let (loaded, loading) = watch::channel(None);
        let threads = thread::spawn(move || match Engine::new(&models) {
            Ok(engine) => {
                loaded.send_replace(Some(Ok(())));
                thread::scope(|scope| {
                    scope.spawn(|| work(&engine, side_queue, 1));
                    work(&engine, queue, cores);
                });
            }
            Err(error) => drop(loaded.send_replace(Some(Err(error.to_string())))),
        });
        let turns = Arc::new(Semaphore::new(cores));
        (Self { jobs, side_jobs, load: Load::default(), loading, turns }, Threads(threads))
    }

    pub async fn loaded(&self) -> anyhow::Result<()> {
        let outcome = self.loading.clone().wait_for(Option::is_some).await.map(|seen| seen.clone());
        let outcome = outcome.ok().flatten().ok_or(anyhow!("the models could not be loaded"))?;
        outcome.map_err(anyhow::Error::msg)
    }

    /// A handle with one job in the queue at a time, so that connections take turns.
    pub fn lane(&self) -> Self {
        Self { turns: Arc::new(Semaphore::new(1)), ..self.clone() }
    }

    /// A lane whose jobs take no worker from any other lane's. All such lanes share one thread.
    pub fn side_lane(&self) -> Self {
        Self { jobs: self.side_jobs.clone(), ..self.lane() }
    }

    pub fn load(&self) -> Load {
        self.load.clone()
    }

    /// Runs a job on a worker. Dropping the future cancels a job that has not started.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Engine) -> T + Send + 'static,
    ) -> Result<T, Panicked> {
        let turn = self.turns.clone().acquire_owned().await;
        let (answer, answered) = oneshot::channel();
        let counted = self.load.count();
        let job = move |engine: &Engine| {
            let _turn = turn;
            let outcome = (!answer.is_closed()).then(|| job(engine));
            // Before the answer, so that this client's next slice does not count this one.
            drop(counted);
            outcome.and_then(|outcome| answer.send(outcome).ok());
        };
        self.jobs.send(Box::new(job)).map_err(|_| Panicked)?;
        answered.await.map_err(|_| Panicked)
    }
}

impl Load {
    /// The cores that a job may use. Idle workers stay free, so a newcomer never waits for them.
    pub fn cores_each(&self) -> usize {
        (model::streams() / self.0.load(Ordering::Relaxed).max(1)).max(1)
    }

    fn count(&self) -> Counted {
        self.0.fetch_add(1, Ordering::Relaxed);
        Counted(self.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.0.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Threads {
    pub fn join(self) {
        self.0.join().ok();
    }
}

fn work(engine: &Engine, queue: mpsc::Receiver<Job>, threads: usize) {
    let queue = Mutex::new(queue);
    let next = || queue.lock().ok()?.recv().ok();
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some(job) = next() {
                    // The panic drops the job's sender, which is how its owner learns of it.
                    catch_unwind(AssertUnwindSafe(|| job(engine))).ok();
                }
            });
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_fails_its_own_job_and_costs_no_worker() {
        let (workers, _threads) = Workers::start(ModelOptions::default());
        let lane = workers.lane();
        for _ in 0..=model::streams() {
            assert!(matches!(lane.run::<()>(|_| panic!("on purpose")).await, Err(Panicked)));
        }
        assert_eq!(lane.run(Engine::encoder_runs).await.ok(), Some(0));
    }

    #[tokio::test]
    async fn side_jobs_hold_no_worker_and_a_lone_job_has_every_core() {
        let (workers, _threads) = Workers::start(ModelOptions::default());
        let cores = async || {
            let load = workers.load();
            workers.lane().run(move |_| load.cores_each()).await.unwrap()
        };
        assert_eq!(cores().await, model::streams());

        let gate = Arc::new(std::sync::OnceLock::new());
        let stuck: Vec<_> = (0..model::streams())
            .map(|_| {
                let (lane, gate) = (workers.side_lane(), Arc::clone(&gate));
                tokio::spawn(async move { lane.run(move |_| *gate.wait()).await })
            })
            .collect();
        tokio::task::yield_now().await;
        assert_eq!(cores().await, 1);
        gate.set(()).unwrap();
        futures::future::try_join_all(stuck).await.unwrap();
    }
}
