//! A finished game, to watch or to race against.

use super::Game;
use crate::i18n::{Phrase, shortened, t};
use crate::rules::Board;
use std::sync::Arc;
use std::time::Duration;

/// A ghost's name is shortened to this length.
const LONGEST_NAME: usize = 20;

/// Each position of a game, with the time from which it stood.
#[derive(Debug, Clone, PartialEq)]
pub struct Timeline {
    /// The positions in order of time. The first board is always there.
    positions: Vec<TimedBoard>,
}

#[derive(Debug, Clone, PartialEq)]
struct TimedBoard {
    since: Duration,
    board: Arc<Board>,
}

impl Timeline {
    /// The timeline of a game by its own clock, which includes the price of help.
    pub fn of(game: &Game) -> Self {
        Self::by(game, Game::time)
    }

    /// The timeline of a game, with the times that `clock` reads from it.
    pub fn by(game: &Game, clock: fn(&Game) -> Duration) -> Self {
        let mut positions = vec![TimedBoard {
            since: Duration::ZERO,
            board: Arc::clone(game.history().start()),
        }];
        game.replay(|replayed| {
            let board = replayed.history().board();
            let has_changed = positions
                .last()
                .is_some_and(|last| !Arc::ptr_eq(&last.board, board));
            if has_changed {
                positions.push(TimedBoard {
                    since: clock(replayed),
                    board: Arc::clone(board),
                });
            }
        });
        Self { positions }
    }

    /// The position that stood at `time`.
    pub fn board_at(&self, time: Duration) -> &Board {
        let reached = self
            .positions
            .partition_point(|position| position.since <= time);
        let latest = reached.saturating_sub(1);
        &self.positions[latest].board
    }

    /// When the board changed for the last time.
    pub fn end(&self) -> Duration {
        self.positions
            .last()
            .map_or(Duration::ZERO, |last| last.since)
    }

    /// When the board first changed after `time`.
    pub fn next_change(&self, time: Duration) -> Option<Duration> {
        let next = self
            .positions
            .iter()
            .find(|position| position.since > time)?;
        Some(next.since)
    }

    /// The time of each position, with the number of pairs taken by then.
    pub fn progress(&self) -> impl Iterator<Item = (Duration, usize)> {
        let pairs_at_start = self.positions[0].board.pairs_left();
        self.positions.iter().map(move |position| {
            let taken = pairs_at_start.saturating_sub(position.board.pairs_left());
            (position.since, taken)
        })
    }

    /// When the game had taken so many pairs, or had been won with fewer.
    pub fn time_for(&self, pairs: usize) -> Duration {
        for (time, taken) in self.progress() {
            if taken >= pairs {
                return time;
            }
        }
        self.end()
    }
}

/// A finished game that the player can race against.
#[derive(Debug, Clone, PartialEq)]
pub struct Ghost {
    /// Who played it: `None` for the player, and empty for a friend who gave no name.
    pub name: Option<String>,
    /// Whether it is the game of someone else at this computer, and so came from no code.
    pub is_housemate: bool,
    /// What its board is called, if a person has named that.
    pub board_title: Option<String>,
    pub game: Game,
    pub timeline: Timeline,
}

impl Ghost {
    pub fn new(name: Option<String>, game: Game) -> Self {
        let timeline = Timeline::of(&game);
        Self {
            name,
            is_housemate: false,
            board_title: None,
            game,
            timeline,
        }
    }

    /// The friend's name, if the ghost came as a challenge.
    pub fn challenger(&self) -> Option<&str> {
        self.name.as_deref().filter(|_| !self.is_housemate)
    }

    /// What the ghost is called on screen.
    pub fn title(&self) -> Phrase {
        match self.name.as_deref() {
            None => t!("ghost-own"),
            Some("") => t!("ghost-friend"),
            Some(name) => shortened(name, LONGEST_NAME).into(),
        }
    }

    /// The seconds by which `game` is ahead of the ghost, which are negative if it is behind.
    ///
    /// This is the lead that the game had at its last pair, or less once the ghost has taken the next.
    pub fn lead_of(&self, game: &Game) -> f32 {
        if game.board().is_won() {
            return self.game.time().as_secs_f32() - game.time().as_secs_f32();
        }
        let last_command_at = game.log().last().map_or(Duration::ZERO, |entry| entry.at);
        let since_last_command = game.played() - last_command_at;
        let time_of_last_command = game.time().saturating_sub(since_last_command);

        let lead_at_last_pair = self.lead_at(game.pairs_taken(), time_of_last_command);
        let lead_at_next_pair = self.lead_at(game.pairs_taken() + 1, game.time());
        lead_at_last_pair.min(lead_at_next_pair)
    }

    /// The lead of a player who has taken so many pairs at `time`.
    fn lead_at(&self, pairs: usize, time: Duration) -> f32 {
        self.timeline.time_for(pairs).as_secs_f32() - time.as_secs_f32()
    }
}
