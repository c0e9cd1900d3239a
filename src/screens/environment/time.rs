//! The time, as the model is told it, so that it never has to look at a clock.

use jiff::civil::{Date, DateTime};
use std::time::{Duration, Instant, SystemTime};

/// One moment, by each of the three clocks that the game needs.
#[derive(Debug, Clone, Copy)]
pub struct Now {
    /// Durations come from this, which no change of the system's clock moves.
    pub instant: Instant,
    /// This runs on while the machine is suspended, as `instant` does not on Linux and macOS.
    pub wall: SystemTime,
    pub local: DateTime,
}

impl Now {
    pub fn date(&self) -> Date {
        self.local.date()
    }

    /// When a screen that shows the date should look again: at midnight, and each minute before
    /// it, since a timer does not count the time for which the machine is suspended.
    pub fn next_look_at_date(&self) -> Instant {
        let time = self.local.time();
        let into_minute = Duration::new(time.second() as u64, time.subsec_nanosecond() as u32);
        self.instant + Duration::from_secs(60).saturating_sub(into_minute)
    }
}
