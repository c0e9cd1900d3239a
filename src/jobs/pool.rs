//! A few threads that run jobs in the order given.

use super::Job;
use crate::solver::Limits;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use thread_priority::{ThreadPriority, set_current_thread_priority};

/// How many threads a pool has, which is enough for one long job not to hold up the next.
const THREADS: usize = 2;

/// A queue of jobs, and the threads that run them.
pub struct Pool {
    name: &'static str,
    is_background: bool,
    on_finish: Arc<dyn Fn() + Send + Sync>,
    /// `None` until the first job, so that an unused pool costs nothing.
    queue: Option<mpsc::Sender<Job>>,
}

impl Pool {
    /// Makes a pool whose threads have this name. `on_finish` is called after each job that is
    /// still wanted, whether it succeeded or not.
    pub fn new(name: &'static str, on_finish: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            name,
            is_background: false,
            on_finish: Arc::new(on_finish),
            queue: None,
        }
    }

    /// Makes the pool's threads give way to all others.
    pub fn in_background(self) -> Self {
        Self {
            is_background: true,
            ..self
        }
    }

    /// Queues a job. The first one starts the threads.
    pub fn run(&mut self, job: Job) {
        let queue = self.queue.take().unwrap_or_else(|| self.start());
        if queue.send(job).is_ok() {
            self.queue = Some(queue);
        } else {
            // No thread could be started. The job has been dropped, and the next one tries again.
            (self.on_finish)();
        }
    }

    /// Starts the threads, and returns the queue that they take jobs from.
    fn start(&self) -> mpsc::Sender<Job> {
        let (queue, jobs) = mpsc::channel();
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..THREADS {
            let worker = Worker {
                jobs: jobs.clone(),
                on_finish: self.on_finish.clone(),
                is_background: self.is_background,
            };
            // If no thread starts, the queue has no receiver, and `run` notices that.
            _ = thread::Builder::new()
                .name(self.name.into())
                .spawn(move || worker.run());
        }
        queue
    }
}

/// One of a pool's threads.
struct Worker {
    jobs: Arc<Mutex<mpsc::Receiver<Job>>>,
    on_finish: Arc<dyn Fn() + Send + Sync>,
    is_background: bool,
}

impl Worker {
    /// Runs jobs until the pool is dropped.
    fn run(self) {
        if self.is_background {
            // Where the system refuses, the work is only less polite.
            _ = set_current_thread_priority(ThreadPriority::Min);
        }
        while let Some(job) = self.next_job() {
            let cancel = job.cancel.clone();
            job.run(Limits::USUAL_EFFORT);
            if !cancel.is_set() {
                (self.on_finish)();
            }
        }
    }

    /// Waits for a job. The lock is let go on return, so that another thread can take the next.
    fn next_job(&self) -> Option<Job> {
        let jobs = self.jobs.lock().ok()?;
        jobs.recv().ok()
    }
}
