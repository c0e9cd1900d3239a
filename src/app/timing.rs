//! The passing of time: the game's clock, animation frames, and when to wake next.

use super::{App, Effect, Phase, Play, Screen, WindowEvent, motion::Motion};
use crate::platform::sound::Cue;
use jiff::civil::Date;
use std::time::{Duration, Instant};

/// The clock ticks aloud from here down.
pub const LAST_SECONDS: Duration = Duration::from_secs(10);
const FRAME: Duration = Duration::from_millis(16);
/// A running clock wakes the game every second, so a gap this long was sleep or a freeze.
const LONG_GAP: Duration = Duration::from_secs(5);
const SAVE_CLOCK_EVERY: u64 = 5;

/// Durations come from `instant`, which no change of the system's clock moves.
#[derive(Debug, Clone, Copy)]
pub struct Now {
    pub instant: Instant,
    pub date: Date,
}

impl Play {
    /// When the card for a stuck or ended game appears: after the last move has been seen.
    pub fn card_due(&self) -> Option<Instant> {
        let millis = match self.phase() {
            Phase::Ended => 450,
            Phase::Stuck => 300,
            Phase::Playing | Phase::Paused => return None,
        };
        Some(self.changed_at + Duration::from_millis(millis))
    }
}

impl App {
    fn running_play(&self) -> Option<&Play> {
        self.play.as_ref().filter(|play| self.takes_presses() && play.game.round.has_started())
    }

    pub fn motion(&self) -> Option<&Motion> {
        match &self.screen {
            Screen::Play => self.play.as_ref().map(|play| &play.motion),
            Screen::Review(review) => Some(&review.motion),
            _ => None,
        }
    }

    pub(super) fn advance_to(&mut self, now: Now) {
        // Whole milliseconds, as they are saved. The remainder is left for the next time.
        let gap = Duration::from_millis(
            now.instant.saturating_duration_since(self.now.instant).as_millis() as u64,
        );
        self.now = Now { instant: self.now.instant + gap, date: now.date };
        if self.running_play().is_some() {
            if gap > LONG_GAP { self.pause() } else { self.run_clock(gap) }
        }
        let now = self.now.instant;
        self.toast.take_if(|toast| now >= toast.until);
        self.play.iter_mut().for_each(|play| play.motion.drop_finished(now));
        self.advance_review();
    }

    fn run_clock(&mut self, gap: Duration) {
        let Some(Play { game, .. }) = &mut self.play else { return };
        let (played, shown) = (game.round.played(), game.countdown());
        game.round.elapse(game.time_left().map_or(gap, |left| gap.min(left)));
        let is_urgent = |left: Duration| !left.is_zero() && left <= LAST_SECONDS;
        let ticks = game.countdown() != shown && game.countdown().is_some_and(is_urgent);
        if played.as_secs() / SAVE_CLOCK_EVERY != game.round.played().as_secs() / SAVE_CLOCK_EVERY {
            self.save_play();
        }
        if ticks {
            self.sound(Cue::LastSeconds);
        }
        self.judge();
    }

    pub(super) fn tick(&mut self) {
        (self.frame, self.last_tick) = (self.frame.wrapping_add(1), self.now.instant);
        if !self.window.is_focused && self.running_play().is_some() {
            self.effects.push(Effect::CheckMinimised);
        }
    }

    /// When the picture will next change by itself. `None` means that the game can sleep.
    pub fn next_wake(&self) -> Option<Instant> {
        let now = self.now.instant;
        let motion = self.motion().and_then(|motion| {
            let is_moving = motion.is_moving(now) && !self.settings.reduced_motion;
            if is_moving {
                Some((self.last_tick + FRAME).max(now + FRAME / 4))
            } else {
                motion.next_end()
            }
        });
        let second = self.running_play().map(|Play { game, .. }| {
            let millis = game.time_left().map_or(1000 - game.time().subsec_millis(), |left| {
                (left.subsec_millis() + 999) % 1000 + 1
            });
            now + Duration::from_millis(millis.into())
        });
        let card = self.play.as_ref().and_then(Play::card_due).filter(|&due| due > now);
        let replay =
            if let Screen::Review(review) = &self.screen { review.next_step } else { None };
        [motion, second, card, replay, self.toast.as_ref().map(|toast| toast.until)]
            .into_iter()
            .flatten()
            .min()
    }

    pub(super) fn window_event(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::Resized(width, height) => self.window.size = (width, height),
            WindowEvent::Rescaled(scale) => self.window.scale = scale,
            WindowEvent::PrefersDark(is_dark) => self.window.prefers_dark = is_dark,
            WindowEvent::Focused(is_focused) => {
                self.window.is_focused = is_focused;
                self.tick();
            }
            WindowEvent::Minimised => self.pause(),
            WindowEvent::Closing => {
                self.save_play();
                self.effects.push(Effect::Quit);
            }
        }
    }
}
