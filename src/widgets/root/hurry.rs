//! Gets the answer to a press on screen sooner.
//!
//! The frame after a press hands the window system only what has changed, because a part shows
//! sooner than the whole. A window that has just been uncovered needs the whole, so a whole frame
//! always follows.

use crate::render::Handover;
use std::time::{Duration, Instant};

/// How long after a press the whole window is handed over again.
const HURRY_TIME: Duration = Duration::from_millis(16);

/// The short time after a press, in which frames hand over only what has changed.
#[derive(Default)]
pub struct Hurry {
    ends_at: Option<Instant>,
}

impl Hurry {
    /// Starts a hurry. One that is under way keeps its end, so presses cannot put off the whole frame.
    pub fn start(&mut self) {
        if self.ends_at.is_none() {
            self.ends_at = Some(Instant::now() + HURRY_TIME);
        }
    }

    pub fn end_if_due(&mut self, now: Instant) {
        if self.ends_at.is_some_and(|end| end <= now) {
            self.ends_at = None;
        }
    }

    /// When the whole frame is due, if a hurry is under way.
    pub fn ends_at(&self) -> Option<Instant> {
        self.ends_at
    }

    /// How much of the present frame goes to the window system.
    pub fn handover(&self) -> Handover {
        if self.ends_at.is_some() {
            Handover::Changes
        } else {
            Handover::Whole
        }
    }
}
