//! How long a search may go on.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

const MOST_THREADS: usize = 8;
/// An answer that a player is waiting for gets one part in so many of the effort.
const AT_ONCE_DIVISOR: u64 = 48;

/// Tells work on another thread that nobody waits for it. Clones share one flag.
#[derive(Debug, Clone, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
}

impl Cancel {
    /// Asks the work to stop.
    pub fn set(&self) {
        self.flag.store(true, Relaxed);
    }

    /// Whether the work has been asked to stop.
    #[inline]
    pub fn is_set(&self) -> bool {
        self.flag.load(Relaxed)
    }
}

/// What a search may use, and the means to watch and stop it.
#[derive(Debug, Clone)]
pub struct Limits {
    /// How much work the search may do. It is not a time, so an answer is the same on every machine.
    pub effort: u64,
    pub cancel: Cancel,
    /// How many threads may work at once. The answer does not depend on it.
    pub threads: usize,
    /// How much of the effort a long search has spent, for another thread to show.
    pub spent: Arc<AtomicU64>,
}

impl Limits {
    /// The default effort. Under a shift it pays for 6,000,000 judged positions of an 18x8 board,
    /// and fewer of a larger one.
    pub const USUAL_EFFORT: u64 = 2_160_000_000;

    /// The usual limits, for a search that leaves the other cores alone.
    pub fn on_one_thread() -> Self {
        Self {
            effort: Self::USUAL_EFFORT,
            cancel: Cancel::default(),
            threads: 1,
            spent: Arc::default(),
        }
    }

    /// These limits with little enough effort for an answer that a player is waiting for.
    pub fn at_once(&self) -> Self {
        self.scaled(1, AT_ONCE_DIVISOR)
    }

    /// These limits with the effort multiplied by a fraction.
    pub fn scaled(&self, numerator: u64, denominator: u64) -> Self {
        Self {
            effort: self.effort.saturating_mul(numerator) / denominator,
            ..self.clone()
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get());
        Self {
            threads: cores.min(MOST_THREADS),
            ..Self::on_one_thread()
        }
    }
}

/// What a long search has left of its effort.
pub(super) struct Budget<'a> {
    pub left: u64,
    pub limits: &'a Limits,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits) -> Self {
        Self {
            left: limits.effort,
            limits,
        }
    }

    /// Pays for work that has been done. Returns whether the search may go on.
    pub fn spend(&mut self, work: u64) -> bool {
        self.limits.spent.fetch_add(work, Relaxed);
        if work > self.left || self.limits.cancel.is_set() {
            return false;
        }
        self.left -= work;
        true
    }
}
