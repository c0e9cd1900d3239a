//! The time, as the model is told it, so that it never has to look at a clock.

use jiff::civil::{Date, DateTime};
use std::time::{Duration, Instant, SystemTime};

/// One moment, by each of the three clocks that the game needs.
#[derive(Debug, Clone, Copy)]
pub struct Now {
    /// Durations come from this, which no change of the system's clock moves.
    pub instant: Instant,
    /// The system's clock. It runs on while the machine is suspended, unlike `instant` on Linux
    /// and macOS, and so shows that the machine has slept.
    pub wall: SystemTime,
    /// The date and the time of day in the player's time zone.
    pub local: DateTime,
}

impl Now {
    pub fn date(&self) -> Date {
        self.local.date()
    }

    /// The seconds since 1970.
    pub fn unix_seconds(&self) -> u64 {
        let since = self.wall.duration_since(SystemTime::UNIX_EPOCH);
        since.unwrap_or_default().as_secs()
    }

    /// The start of the next minute, when a screen that shows the date should check it again.
    ///
    /// One timer for midnight would be late, since it stands still while the machine is suspended.
    pub fn next_date_check(&self) -> Instant {
        let time = self.local.time();
        let into_minute = Duration::new(time.second() as u64, time.subsec_nanosecond() as u32);
        self.instant + Duration::from_secs(60).saturating_sub(into_minute)
    }
}
