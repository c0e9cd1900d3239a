//! How long a search may go on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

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
}

impl Limits {
    /// Under a shift, 150,000 positions of an 18x8 board, and fewer of a larger one.
    pub const USUAL_EFFORT: u64 = 54_000_000;
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            effort: Self::USUAL_EFFORT,
            cancel: Cancel::default(),
            threads: std::thread::available_parallelism()
                .map_or(1, |cores| cores.get().min(MOST_THREADS)),
        }
    }
}
