//! Measures time and memory.

use std::fs;
use std::time::Instant;

/// What some work gave, and how long it took.
pub struct Timed<T> {
    pub result: T,
    pub millis: f64,
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Timed<T> {
    let start = Instant::now();
    let result = work();
    let millis = start.elapsed().as_secs_f64() * 1000.0;
    Timed { result, millis }
}

/// How long each run of some work took, in milliseconds.
#[derive(Default)]
pub struct Times {
    millis: Vec<f64>,
}

impl Times {
    pub fn add(&mut self, millis: f64) {
        self.millis.push(millis);
    }

    /// Does the work, and adds its time.
    pub fn measure<T>(&mut self, work: impl FnOnce() -> T) {
        self.add(timed(work).millis);
    }

    pub fn count(&self) -> usize {
        self.millis.len()
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.millis.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() - 1) * percent / 100]
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }

    pub fn slowest(&self) -> f64 {
        self.percentile(100)
    }
}

/// The memory that this process holds, in MiB. It is NaN on any system but Linux.
pub fn memory_in_use() -> f64 {
    mebibytes("VmRSS:").unwrap_or(f64::NAN)
}

/// The most memory that this process has held, in MiB. It is NaN on any system but Linux.
pub fn most_memory_used() -> f64 {
    mebibytes("VmHWM:").unwrap_or(f64::NAN)
}

/// A figure of this process, by its name in Linux.
fn mebibytes(name: &str) -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let (_, after_name) = status.split_once(name)?;
    let number = after_name.split_whitespace().next()?;
    let kibibytes: f64 = number.parse().ok()?;
    Some(kibibytes / 1024.0)
}
