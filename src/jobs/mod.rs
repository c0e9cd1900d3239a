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
    fn from(JobError: JobError) -> Self {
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
    pub fn new<T: Send + 'static>(
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> (Self, Pending<T>) {
        let ((sender, answer), cancel) = (mpsc::sync_channel(1), Cancel::default());
        let work = Box::new(move |limits: &Limits| _ = sender.send(work(limits)));
        (
            Self {
                work,
                cancel: cancel.clone(),
            },
            Pending { answer, cancel },
        )
    }

    pub fn is_wanted(&self) -> bool {
        !self.cancel.is_set()
    }

    /// `effort` is what the solver may spend on a position.
    pub fn run(self, effort: u64) {
        if self.is_wanted() {
            let Self { work, cancel } = self;
            // A panic drops the sender, which is how the asker learns of it.
            _ = catch_unwind(AssertUnwindSafe(|| {
                work(&Limits {
                    effort,
                    cancel,
                    ..Limits::default()
                })
            }));
        }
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
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job")
            .field("is_wanted", &self.is_wanted())
            .finish_non_exhaustive()
    }
}
