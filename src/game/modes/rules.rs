//! What a game and the records ask of a mode: its clock, its prices and what it counts for.

use super::Category;
use crate::game::{
    CHAIN_WINDOW, Change, EasedBoard, Game, Help, Prices, Ranking, Records, TakenPair,
};
use crate::rules::Board;
use jiff::civil::Date;
use std::time::Duration;

/// The rules of a mode. The defaults are those of a plain board.
///
/// What the mode shows is in [`Presentation`](super::Presentation).
pub trait ModeRules {
    /// The category that the game is kept and counted in. With `None`, an unfinished game is not kept.
    fn category(&self) -> Option<Category>;

    /// What the records learn if the game ends as it stands: won if its board is cleared, else lost.
    fn result(&self, game: &Game, today: Date) -> Option<Change>;

    /// The clock for a board that begins with so many pairs.
    fn clock(&self, _pairs: usize) -> Clock {
        Clock::Up
    }

    /// What hints and shuffles cost.
    fn prices(&self) -> Prices {
        Prices::Time
    }

    /// Whether steps can be undone. Going back, the coach and a review of an unfinished game come
    /// with that.
    fn allows_undo(&self) -> bool {
        true
    }

    /// What happens when tiles are left, but no pair.
    fn dead_end(&self) -> DeadEnd {
        DeadEnd::Ask
    }

    /// What a pair earns as the last of a chain of this length, in a mode with a score.
    fn points(&self, _chain: u16) -> Option<u32> {
        None
    }

    /// How soon after a pair the next must come, to add to the chain.
    fn chain_window(&self) -> Duration {
        CHAIN_WINDOW
    }

    /// The board as the mode changes it after a pair, if it does.
    ///
    /// Every way to win must stay one, so that the deal's proof still holds.
    fn eased_board(&self, _pair: TakenPair, _board: &Board) -> Option<EasedBoard> {
        None
    }

    /// What a pair adds to a countdown.
    fn time_gained_by_pair(&self, _pair: TakenPair) -> Duration {
        Duration::ZERO
    }

    /// What so much help adds to a countdown.
    fn time_gained_by_help(&self, _help: Help) -> Duration {
        Duration::ZERO
    }

    /// All the points so far, those of earlier boards and any bonus included.
    fn score(&self, _game: &Game) -> Option<u32> {
        None
    }

    /// Whether clearing this board leads to another and not to a result.
    fn has_more_boards(&self) -> bool {
        false
    }

    /// Whether boards of the same game have been cleared before this one.
    fn has_earlier_boards(&self) -> bool {
        false
    }

    /// Whether a first try is compared with other games, so that help and retries matter.
    fn is_ranked(&self) -> bool {
        true
    }

    /// The table of best times that a fair first try enters.
    fn ranking(&self) -> Option<Ranking> {
        None
    }

    /// Whether the same board can be had again at will, so that having played it is remembered.
    fn is_repeatable(&self) -> bool {
        false
    }

    /// Whether the board may be replaced from outside, as the props of Versus do.
    fn allows_props(&self) -> bool {
        false
    }

    /// The id under which a won game is kept as a replay, if the records have a place for it.
    fn replay_id(&self, game: &Game, records: &Records) -> Option<u64> {
        let ranking = game.ranking()?;
        for row in records.times(&ranking) {
            if row.id == game.id && row.time == game.time() {
                return Some(game.id);
            }
        }
        None
    }

    /// The number of the Journey's level, if the game is one.
    fn level(&self) -> Option<u8> {
        None
    }
}

/// How a game's time is shown and limited.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clock {
    /// Time is not shown.
    Hidden,
    /// The clock counts up from zero.
    Up,
    /// The clock counts down, and the game is lost when it runs out.
    Down {
        limit: Duration,
        /// The time that each pair gives back.
        refill: Duration,
        /// Whether the player may go on without the countdown.
        allows_overtime: bool,
    },
}

impl Clock {
    /// A plain countdown: pairs give no time back, and overtime is allowed.
    pub fn countdown(limit: Duration) -> Self {
        Self::Down {
            limit,
            refill: Duration::ZERO,
            allows_overtime: true,
        }
    }
}

/// What happens when tiles are left, but no pair.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DeadEnd {
    /// The player chooses a way out.
    Ask,
    /// A shuffle is bought unasked. If it cannot be paid for, the game is lost.
    ShuffleOrLose,
}
