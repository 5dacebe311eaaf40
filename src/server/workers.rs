//! The threads that run the engine, one for each core, and the queue in front of them.

use std::panic::{AssertUnwindSafe, catch_unwind};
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
    loading: watch::Receiver<Option<Result<(), String>>>,
    /// How many jobs this handle and its clones may have queued or running.
    turns: Arc<Semaphore>,
}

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
        let (loaded, loading) = watch::channel(None);
        let threads = thread::spawn(move || match Engine::new(&models) {
            Ok(engine) => {
                loaded.send_replace(Some(Ok(())));
                work(&engine, queue, cores);
            }
            Err(error) => drop(loaded.send_replace(Some(Err(error.to_string())))),
        });
        (Self { jobs, loading, turns: Arc::new(Semaphore::new(cores)) }, Threads(threads))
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

    /// Runs a job on a worker. Dropping the future cancels a job that has not started.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Engine) -> T + Send + 'static,
    ) -> Result<T, Panicked> {
        let turn = self.turns.clone().acquire_owned().await;
        let (answer, answered) = oneshot::channel();
        let job = move |engine: &Engine| {
            let _turn = turn;
            if !answer.is_closed() {
                answer.send(job(engine)).ok();
            }
        };
        self.jobs.send(Box::new(job)).map_err(|_| Panicked)?;
        answered.await.map_err(|_| Panicked)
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
}
