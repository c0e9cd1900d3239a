//! The room that a match is played in. It keeps the clock, and fills each seat from its driver.
//!
//! A room belongs to no screen, so a match outlives the screens that show it.

use super::{Action, Match, Refusal, SeatEvent, computer};
use crate::player::PlayerId;
use std::time::Duration;

/// The count before play begins, and before it goes on after a pause.
pub const COUNT_IN: Duration = Duration::from_secs(3);
/// A time played by which every round has ended.
const AFTER_ANY_MATCH: Duration = Duration::from_secs(3600);

/// A match on this computer, with the people and the computers that play it.
#[derive(Debug, Clone)]
pub struct Room {
    game: Match,
    is_paused: bool,
    count_in_left: Duration,
}

impl Room {
    /// Opens a room that has just begun to count in.
    pub fn new(game: Match) -> Self {
        Self {
            game,
            is_paused: false,
            count_in_left: COUNT_IN,
        }
    }

    /// A room that has been open for so long, counting in first.
    pub fn open_for(game: Match, age: Duration) -> Self {
        Self {
            count_in_left: COUNT_IN.saturating_sub(age),
            ..Self::new(game)
        }
    }

    /// How long the room has been open, if it was never paused.
    pub fn age(&self) -> Duration {
        COUNT_IN - self.count_in_left + self.game.time()
    }

    /// The match, for whoever feeds it from the network.
    pub fn game_mut(&mut self) -> &mut Match {
        &mut self.game
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// What is left of the count before play, while that runs.
    pub fn count_in(&self) -> Option<Duration> {
        if self.count_in_left.is_zero() {
            None
        } else {
            Some(self.count_in_left)
        }
    }

    /// Whether actions are taken: the room is neither paused nor counting in, and the match is open.
    pub fn is_in_play(&self) -> bool {
        !self.is_paused && self.count_in().is_none() && !self.game.is_over()
    }

    /// Stops the clock, unless the match is over.
    pub fn pause(&mut self) {
        self.is_paused = !self.game.is_over();
    }

    pub fn resume(&mut self) {
        if self.is_paused {
            self.is_paused = false;
            self.count_in_left = COUNT_IN;
        }
    }

    /// Lets time pass, in which the count runs down and then the computers play.
    pub fn advance(&mut self, elapsed: Duration) -> Vec<SeatEvent> {
        if self.is_paused {
            return Vec::new();
        }
        let played = elapsed.saturating_sub(self.count_in_left);
        self.count_in_left = self.count_in_left.saturating_sub(elapsed);
        let to = self.game.time() + played;
        let mut events = computer::play_until(&mut self.game, to);
        if self.are_all_people_out() {
            // Nobody need wait for the computers to finish.
            events.extend(computer::play_until(&mut self.game, AFTER_ANY_MATCH));
        }
        events
    }

    /// Carries out a player's action in that player's seat.
    pub fn act(&mut self, player: PlayerId, action: Action) -> Result<Vec<SeatEvent>, Refusal> {
        if !self.is_in_play() {
            return Err(Refusal::NotNow);
        }
        let seat = self.game.setup().seat_of(player).ok_or(Refusal::NotNow)?;
        let numbered = self.game.number(seat, action).ok_or(Refusal::NotNow)?;
        self.game.apply(numbered)
    }

    /// How long it is until the count ends, a computer acts, or something else happens by itself.
    pub fn until_next_change(&self) -> Option<Duration> {
        if self.is_paused {
            return None;
        }
        if let Some(count_in) = self.count_in() {
            return Some(count_in);
        }
        let mut soonest = self.game.next_due()?;
        if let Some(plan) = computer::next_plan(&self.game) {
            soonest = soonest.min(plan.at);
        }
        Some(soonest.saturating_sub(self.game.time()))
    }

    fn are_all_people_out(&self) -> bool {
        self.game.seat_ids().all(|id| {
            let is_person = self.game.rank_of(id).is_none();
            !is_person || self.game.seat(id).is_out
        })
    }
}
