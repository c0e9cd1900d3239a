//! A game's clock, its countdown, and the chain of quick pairs.

use super::Game;
use crate::game::modes::Clock;
use crate::rules::{Board, Mark};
use std::time::Duration;

/// A pair within this long of the one before it adds to the chain, unless the mode says otherwise.
pub const CHAIN_WINDOW: Duration = Duration::from_secs(3);

/// What a tile with a clock adds to a countdown when it is taken.
pub const CLOCK_BONUS: Duration = Duration::from_secs(10);

const MILLIS_A_SECOND: u32 = 1000;

impl Game {
    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// The time played, without the price of help.
    pub fn played(&self) -> Duration {
        self.played
    }

    /// The time played plus the price of the help used.
    ///
    /// Tiles with clocks lengthen a countdown, and leave this alone.
    pub fn time(&self) -> Duration {
        self.played + self.price_of_help()
    }

    /// The whole of the countdown, if there is one.
    pub fn limit(&self) -> Option<Duration> {
        match self.clock {
            Clock::Down { limit, .. } => Some(limit),
            Clock::Hidden | Clock::Up => None,
        }
    }

    /// What is left of the countdown, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        let deadline = self.deadline()?;
        Some(deadline.saturating_sub(self.played))
    }

    /// Whether the game has a countdown that the player may go on without.
    pub fn allows_overtime(&self) -> bool {
        match self.clock {
            Clock::Down {
                allows_overtime, ..
            } => allows_overtime,
            Clock::Hidden | Clock::Up => false,
        }
    }

    /// The whole seconds on the clock. A countdown shows 0:01 until its last second has run out.
    pub fn shown_time(&self) -> Duration {
        let seconds = match self.time_left() {
            Some(left) => left.as_millis().div_ceil(MILLIS_A_SECOND.into()) as u64,
            None => self.time().as_secs(),
        };
        Duration::from_secs(seconds)
    }

    /// How long it is until [`Self::shown_time`] changes.
    pub fn until_next_second(&self) -> Duration {
        let millis = match self.time_left() {
            Some(left) if left.subsec_millis() == 0 => MILLIS_A_SECOND,
            Some(left) => left.subsec_millis(),
            None => MILLIS_A_SECOND - self.time().subsec_millis(),
        };
        Duration::from_millis(millis.into())
    }

    /// How many quick pairs have come in a row, while the next could still add to them.
    pub fn chain(&self) -> u16 {
        self.chain_at(self.played)
    }

    /// The longest chain of the game so far.
    pub fn longest_chain(&self) -> u16 {
        self.longest_chain
    }

    /// All that the mode has added to the countdown, for pairs and for help.
    pub fn time_gained(&self) -> Duration {
        self.time_gained + self.rules().time_gained_by_help(self.help)
    }

    /// How much longer the next pair would add to the chain.
    pub fn chain_time_left(&self) -> Duration {
        let chain_ends_at = self.last_pair_at + self.rules().chain_window();
        chain_ends_at.saturating_sub(self.played)
    }

    pub(super) fn chain_at(&self, at: Duration) -> u16 {
        let since_last_pair = at - self.last_pair_at;
        if since_last_pair <= self.rules().chain_window() {
            self.chain
        } else {
            0
        }
    }

    /// The time played at which a countdown runs out, as things stand.
    pub(super) fn deadline(&self) -> Option<Duration> {
        let limit = self.limit()?;
        let bonus = clock_bonus_between(self.history.start(), self.board());
        let allowed = limit + self.refilled + bonus + self.time_gained();
        Some(allowed.saturating_sub(self.price_of_help()))
    }

    /// Whether the game would go on if its countdown lost `price` at the time `at`.
    pub(super) fn can_spare(&self, price: Duration, at: Duration) -> bool {
        self.deadline().is_none_or(|deadline| at + price < deadline)
    }

    fn price_of_help(&self) -> Duration {
        self.rules().prices().time_for(self.help)
    }
}

/// What the tiles with clocks that were taken between two positions are worth.
pub(super) fn clock_bonus_between(earlier: &Board, later: &Board) -> Duration {
    let clocks_before = earlier.count_marks(Mark::Clock);
    let clocks_after = later.count_marks(Mark::Clock);
    let clocks_taken = clocks_before.saturating_sub(clocks_after);
    CLOCK_BONUS * clocks_taken as u32
}
