//! A guest's idea of how old a round is.
//!
//! It runs ahead of the host's clock by the time that a message takes to get there. So an action
//! arrives at the very time at which the guest saw it happen, and an attack lands at the same point
//! of the guest's play on both computers. The guest claims no time, so there is none to cheat with.

use crate::net::round::Millis;
use std::collections::VecDeque;
use std::time::Duration;

/// The clock follows the least delayed of so many pulses.
const PULSES_KEPT: usize = 8;
/// A longer round trip than this is not made up for.
const LONGEST_ROUND_TRIP: Duration = Duration::from_secs(1);

/// What the round's age was at some time of the guest's own.
struct Reading {
    age: Duration,
    taken_at: Duration,
}

#[derive(Default)]
pub struct Clock {
    readings: VecDeque<Reading>,
}

impl Clock {
    pub fn set(&mut self, hosts_age: Millis, round_trip: Millis, now: Duration) {
        // The pulse has taken half of the round trip, and the answer will take the other half.
        let age = hosts_age.duration() + round_trip.duration().min(LONGEST_ROUND_TRIP);
        self.readings.push_front(Reading { age, taken_at: now });
        self.readings.truncate(PULSES_KEPT);
    }

    pub fn age(&self, now: Duration) -> Duration {
        let ages = self
            .readings
            .iter()
            .map(|reading| reading.age + (now - reading.taken_at));
        ages.max().unwrap_or_default()
    }
}
