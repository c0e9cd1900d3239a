//! How long the buffers of the cues are. They grow when one comes too late, which is heard as a
//! crackle, and are short again once the machine has been calm for a while.

use std::time::{Duration, Instant};

/// A cue waits for one to two buffers, so this keeps it in step with its press.
const SHORTEST: Duration = Duration::from_millis(5);
const LONGEST: Duration = Duration::from_millis(40);
const CALM_TIME: Duration = Duration::from_secs(120);

pub struct CueLatency {
    buffer: Duration,
    last_underrun: Option<Instant>,
}

impl CueLatency {
    pub fn new() -> Self {
        Self {
            buffer: SHORTEST,
            last_underrun: None,
        }
    }

    /// The length of buffer that a stream should be opened with.
    pub fn buffer(&self, now: Instant) -> Duration {
        match self.last_underrun {
            Some(underrun) if now < underrun + CALM_TIME => self.buffer,
            _ => SHORTEST,
        }
    }

    /// Notes that a stream with buffers of this length has run dry.
    pub fn note_underrun(&mut self, buffer: Duration, now: Instant) {
        self.buffer = LONGEST.min(2 * buffer);
        self.last_underrun = Some(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_buffer_doubles_with_each_underrun_up_to_a_limit() {
        let now = Instant::now();
        let mut latency = CueLatency::new();
        let mut lengths = Vec::new();
        for _ in 0..5 {
            lengths.push(latency.buffer(now).as_millis());
            latency.note_underrun(latency.buffer(now), now);
        }
        assert_eq!(lengths, [5, 10, 20, 40, 40]);
    }

    #[test]
    fn the_buffer_is_short_again_after_a_calm() {
        let now = Instant::now();
        let mut latency = CueLatency::new();
        latency.note_underrun(LONGEST, now);
        assert_eq!(latency.buffer(now + CALM_TIME), SHORTEST);
    }
}
