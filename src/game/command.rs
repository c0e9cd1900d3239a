//! What goes into a game, and what comes out.

use super::Help;
use crate::i18n::{Phrase, t};
use crate::rules::{Board, Move, PairError, Taken};
use std::sync::Arc;
use std::time::Duration;

/// Whatever is random or needs the solver is settled beforehand, and comes with the command.
#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    /// Starts the clock, as does every other command but `Wait`.
    Start,
    /// Only lets time pass.
    Wait,
    Take(Move),
    /// With the board that it gave.
    Shuffle(Arc<Board>),
    /// A free shuffle or a prop in Versus, with the board that it left.
    Replace(Arc<Board>),
    /// Pays for being shown this pair.
    Hint(Move),
    /// The player has learnt what the solver knows. It is free, but counts as help.
    Advice,
    Undo,
    Redo,
    /// Undoes until this many steps stand, on the solver's advice.
    GoBack(usize),
    /// Goes on without the countdown, for the game's own sake.
    Overtime,
    /// Help that a save of format 1 counted without saying when it was used.
    EarlierHelp(Help),
}

/// A line of a game's log.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    /// The time played by then, which leaves out pauses and the price of help.
    pub at: Duration,
    pub command: Command,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Started,
    /// The clock shows another second.
    Ticked,
    /// `points` is `None` in a mode with no score.
    Took {
        taken: Taken,
        points: Option<u32>,
    },
    Shuffled {
        was_stuck: bool,
    },
    Hinted(Move),
    Advised,
    /// By undo or redo.
    Stepped,
    WentBack,
    WentIntoOvertime,
    /// Tiles are left, but no move. A fuse may have burnt down.
    Stuck,
    Ended(Finish),
}

impl Event {
    pub fn moves_tiles(&self) -> bool {
        matches!(
            self,
            Self::Took { .. } | Self::Shuffled { .. } | Self::Stepped | Self::WentBack
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Won,
    /// A board is cleared, and the same game goes on with another.
    StageCleared,
    TimeUp,
    OutOfLives,
}

/// Why a command was not carried out. The game is as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum Refusal {
    Pair(#[from] PairError),
    /// The game has ended, or its time had run out by then.
    Over,
    /// Its time is before that of the last command.
    OutOfOrder,
    CannotPay,
    /// The mode or the position does not allow it.
    NotAllowed,
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Pair(error) => error.into(),
            Refusal::Over => t!("refusal-over"),
            Refusal::OutOfOrder => t!("refusal-out-of-order"),
            Refusal::CannotPay => t!("refusal-cannot-pay"),
            Refusal::NotAllowed => t!("refusal-not-allowed"),
        }
    }
}
