//! Slow work, off the UI thread.
//!
//! Whoever asks holds a [`Pending`], the only place where the answer can arrive. Dropping it stops
//! the work, so an answer to a question that nobody is asking any more cannot be acted on.

mod pool;

pub use pool::Pool;

use crate::i18n::{Phrase, t};
use crate::solver::{Cancel, Limits};
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, TryRecvError};

/// The work panicked, or no thread could be had for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub struct JobError;

impl From<JobError> for Phrase {
    fn from(_: JobError) -> Self {
        t!("error-job")
    }
}

/// Work that waits to be run. Dropping it instead makes it fail.
pub struct Job {
    work: Box<dyn FnOnce(&Limits) + Send>,
    cancel: Cancel,
}

/// The answer to a job, once there is one.
pub struct Pending<T> {
    answer: mpsc::Receiver<T>,
    cancel: Cancel,
}

impl Job {
    /// Makes a job, and the place where its answer will arrive.
    pub fn new<T: Send + 'static>(
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> (Self, Pending<T>) {
        let (sender, answer) = mpsc::sync_channel(1);
        let cancel = Cancel::default();
        let work_and_send = move |limits: &Limits| {
            // Sending fails only if nobody waits for the answer any more.
            _ = sender.send(work(limits));
        };
        let job = Self {
            work: Box::new(work_and_send),
            cancel: cancel.clone(),
        };
        (job, Pending { answer, cancel })
    }

    /// Whether the job's [`Pending`] is still held.
    pub fn is_wanted(&self) -> bool {
        !self.cancel.is_set()
    }

    /// Does the work on this thread, if it is still wanted. `effort` is what the solver may spend
    /// on a position.
    pub fn run(self, effort: u64) {
        if !self.is_wanted() {
            return;
        }
        let Self { work, cancel } = self;
        let limits = Limits {
            effort,
            cancel,
            ..Limits::default()
        };
        // A panic drops the sender, which is how the asker learns of it.
        _ = catch_unwind(AssertUnwindSafe(|| work(&limits)));
    }
}

impl<T> Pending<T> {
    /// Empties `slot` if its job has finished, and returns what came of it.
    pub fn take(slot: &mut Option<Self>) -> Option<Result<T, JobError>> {
        let result = match slot.as_ref()?.answer.try_recv() {
            Ok(answer) => Ok(answer),
            Err(TryRecvError::Disconnected) => Err(JobError),
            Err(TryRecvError::Empty) => return None,
        };
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.cancel.set();
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Job")
            .field("is_wanted", &self.is_wanted())
            .finish_non_exhaustive()
    }
}
