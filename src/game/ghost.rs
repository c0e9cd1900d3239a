//! A finished run, to watch or to race.

use super::Game;
use crate::i18n::{Phrase, shortened, t};
use crate::rules::Board;
use std::sync::Arc;
use std::time::Duration;

/// Each position of a game, with the time from which it stood.
#[derive(Debug, Clone, PartialEq)]
pub struct Timeline(Vec<(Duration, Arc<Board>)>);

impl Timeline {
    /// By the game's own clock, with the price of help.
    pub fn of(game: &Game) -> Self {
        Self::by(game, Game::time)
    }

    pub fn by(game: &Game, clock: fn(&Game) -> Duration) -> Self {
        let mut positions = vec![(Duration::ZERO, game.history().start().clone())];
        game.replay(|game| {
            if positions
                .last()
                .is_some_and(|last| !Arc::ptr_eq(&last.1, game.history().board()))
            {
                positions.push((clock(game), game.history().board().clone()));
            }
        });

        Self(positions)
    }

    pub fn board_at(&self, time: Duration) -> &Board {
        &self.0[self
            .0
            .partition_point(|position| position.0 <= time)
            .saturating_sub(1)]
        .1
    }

    pub fn end(&self) -> Duration {
        self.0.last().map_or(Duration::ZERO, |last| last.0)
    }

    pub fn next_change(&self, time: Duration) -> Option<Duration> {
        self.0
            .iter()
            .map(|position| position.0)
            .find(|&at| at > time)
    }

    /// The pairs taken, at each change.
    pub fn progress(&self) -> impl Iterator<Item = (Duration, usize)> {
        let pairs = self.0[0].1.pairs_left();
        self.0
            .iter()
            .map(move |(time, board)| (*time, pairs.saturating_sub(board.pairs_left())))
    }

    /// When it had taken so many pairs, or had won with fewer.
    pub fn time_for(&self, pairs: usize) -> Duration {
        self.progress()
            .find(|&(_, taken)| taken >= pairs)
            .map_or(self.end(), |(time, _)| time)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Ghost {
    /// `None` for a run of the player's own, and empty for a friend who gave no name.
    pub name: Option<String>,
    pub game: Game,
    pub timeline: Timeline,
}

impl Ghost {
    pub fn new(name: Option<String>, game: Game) -> Self {
        Self {
            name,
            timeline: Timeline::of(&game),
            game,
        }
    }

    pub fn title(&self) -> Phrase {
        match self.name.as_deref() {
            None => t!("ghost-own"),
            Some("") => t!("ghost-friend"),
            Some(name) => shortened(name, 20).into(),
        }
    }

    /// The seconds by which `game` is ahead: at its last pair, or less once the ghost has taken the next.
    pub fn lead_of(&self, game: &Game) -> f32 {
        if game.board().is_won() {
            return self.game.time().as_secs_f32() - game.time().as_secs_f32();
        }
        let since_change =
            game.played() - game.log().last().map_or(Duration::ZERO, |entry| entry.at);
        let lead = |pairs: usize, time: Duration| {
            self.timeline.time_for(pairs).as_secs_f32() - time.as_secs_f32()
        };
        lead(game.pairs_taken(), game.time().saturating_sub(since_change))
            .min(lead(game.pairs_taken() + 1, game.time()))
    }
}
