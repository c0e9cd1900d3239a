//! How long a search may go on.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

const MOST_THREADS: usize = 8;

/// Tells work on another thread that nobody waits for it. Clones share one flag.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn set(&self) {
        self.0.store(true, Relaxed);
    }

    #[inline]
    pub fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }
}

#[derive(Debug, Clone)]
pub struct Limits {
    /// Counted in work and not in time, so that an answer is the same on every machine.
    pub effort: u64,
    pub cancel: Cancel,
    /// How many may work at once. The answer does not depend on it.
    pub threads: usize,
    /// How much of the effort a long search has spent, for another thread to show.
    pub spent: Arc<AtomicU64>,
}

impl Limits {
    /// Under a shift, 6,000,000 judged positions of an 18x8 board, and fewer of a larger one.
    pub const USUAL_EFFORT: u64 = 2_160_000_000;

    /// For an answer that a player is waiting for.
    pub fn at_once(&self) -> Self {
        self.scaled(1, 48)
    }

    /// With `times` / `over` of the effort.
    pub fn scaled(&self, times: u64, over: u64) -> Self {
        Self {
            effort: self.effort.saturating_mul(times) / over,
            ..self.clone()
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            effort: Self::USUAL_EFFORT,
            cancel: Cancel::default(),
            spent: Arc::default(),
            threads: std::thread::available_parallelism()
                .map_or(1, |cores| cores.get().min(MOST_THREADS)),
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

    /// Returns whether the search may go on.
    pub fn spend(&mut self, work: u64) -> bool {
        self.limits.spent.fetch_add(work, Relaxed);
        let left = self
            .left
            .checked_sub(work)
            .filter(|_| !self.limits.cancel.is_set());
        left.inspect(|&left| self.left = left).is_some()
    }
}
