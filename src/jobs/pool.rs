//! A few threads that run jobs in the order given.

use super::Job;
use crate::solver::Limits;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use thread_priority::{ThreadPriority, set_current_thread_priority};

/// Enough for one long job not to hold up the next.
const THREADS: usize = 2;

pub struct Pool {
    name: &'static str,
    is_background: bool,
    on_finish: Arc<dyn Fn() + Send + Sync>,
    /// `None` until the first job, so that an unused pool costs nothing.
    queue: Option<mpsc::Sender<Job>>,
}

impl Pool {
    /// `on_finish` is called after each job that is still wanted, whether it succeeded or not.
    pub fn new(name: &'static str, on_finish: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            name,
            is_background: false,
            on_finish: Arc::new(on_finish),
            queue: None,
        }
    }

    /// Its threads give way to all others.
    pub fn in_background(self) -> Self {
        Self {
            is_background: true,
            ..self
        }
    }

    pub fn run(&mut self, job: Job) {
        let queue = self.queue.take().unwrap_or_else(|| self.start());
        if queue.send(job).is_ok() {
            self.queue = Some(queue);
        } else {
            // No thread could be started. The job has been dropped, and the next one tries again.
            (self.on_finish)();
        }
    }

    fn start(&self) -> mpsc::Sender<Job> {
        let (queue, jobs) = mpsc::channel::<Job>();
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..THREADS {
            let (jobs, on_finish) = (jobs.clone(), self.on_finish.clone());
            let is_background = self.is_background;
            let next = move || jobs.lock().ok()?.recv().ok();
            _ = thread::Builder::new()
                .name(self.name.into())
                .spawn(move || {
                    // Where the system refuses, the work is only less polite.
                    _ = is_background.then(|| set_current_thread_priority(ThreadPriority::Min));
                    while let Some(job) = next() {
                        let cancel = job.cancel.clone();
                        job.run(Limits::USUAL_EFFORT);
                        if !cancel.is_set() {
                            on_finish();
                        }
                    }
                });
        }
        queue
    }
}
