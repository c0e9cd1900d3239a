//! What goes into a game, and what comes out.

use super::Help;
use crate::i18n::{Phrase, t};
use crate::rules::{Board, Move, PairError, Taken};
use std::sync::Arc;
use std::time::Duration;

/// Something that a game is told to do.
///
/// Whatever is random or needs the solver is settled beforehand, and comes with the command.
#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    /// Starts the clock, as does every other command but `Wait`.
    Start,
    /// Only lets time pass.
    Wait,
    /// Takes a pair off the board.
    Take(Move),
    /// Pays for a shuffle, which gave this board.
    Shuffle(Arc<Board>),
    /// Changes to this board for free, after a shuffle or a prop in Versus.
    Replace(Arc<Board>),
    /// Pays for being shown this pair.
    Hint(Move),
    /// Notes that the player has learnt what the solver knows. It is free, but counts as help.
    Advice,
    Undo,
    Redo,
    /// Undoes until this many steps stand, on the solver's advice.
    GoBack(usize),
    /// Goes on without the countdown, for the game's own sake.
    Overtime,
    /// Adds help that a save of format 1 counted without saying when it was used.
    EarlierHelp(Help),
}

/// A line of a game's log.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    /// The time played by then, which leaves out pauses and the price of help.
    pub at: Duration,
    pub command: Command,
}

/// Something that happened as a game carried out a command.
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// The clock has started.
    Started,
    /// The clock shows another second.
    Ticked,
    /// A pair was taken.
    Took {
        taken: Taken,
        /// What the pair earned, or `None` in a mode with no score.
        points: Option<u32>,
        /// What the mode has added to the countdown for it.
        time_gained: Duration,
    },
    /// The board was shuffled or replaced.
    Shuffled {
        /// Whether the board before it had no move.
        was_stuck: bool,
    },
    /// This pair is to be shown as a hint.
    Hinted(Move),
    /// Help was counted that changes nothing on the board.
    Advised,
    /// A step was undone or redone.
    Stepped,
    /// Steps were undone on the solver's advice.
    WentBack,
    WentIntoOvertime,
    /// Tiles are left, but no move. A fuse may have burnt down.
    Stuck,
    Ended(Finish),
}

impl Event {
    /// Whether the board is in another position after this event.
    pub fn moves_tiles(&self) -> bool {
        matches!(
            self,
            Self::Took { .. } | Self::Shuffled { .. } | Self::Stepped | Self::WentBack
        )
    }
}

/// How the play of a board ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Won,
    /// A board is cleared, and the same game goes on with another.
    StageCleared,
    TimeUp,
    /// The board is stuck, and the shuffle that the mode demands cannot be had.
    OutOfLives,
}

/// Why a command was not carried out. The game is as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum Refusal {
    /// The two tiles cannot be taken together.
    Pair(#[from] PairError),
    /// The game has ended, or its time had run out by then.
    Over,
    /// The command's time is before that of the last command.
    OutOfOrder,
    /// There is too little time, or there are too few hints or lives, to pay for it.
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
