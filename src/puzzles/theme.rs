//! What a puzzle teaches: the reason why its most obvious wrong move loses.

use super::Prover;
use super::{Cause, Choice, Choices, Doom};
use crate::i18n::Phrase;
use crate::rules::{Board, Pair, Shift};
use strum::{Display, EnumString, VariantArray};

/// Puzzle text and saved records call a theme by its name in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    /// The move leaves two kinds that block each other.
    Crossed,
    /// The move takes the wrong two of four, and stones keep the other two apart.
    Four,
    /// The move leaves three kinds or more, of which each waits for another.
    Knot,
    /// The move comes too soon: another pair must first bring other tiles into place.
    Fall,
    /// The move shifts the tiles so that the right pair is no longer open.
    Now,
    /// The move joins the wrong twins, and the rest land where they cannot meet.
    Landing,
    Fuse,
    Ice,
    Key,
    Push,
}

impl Theme {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The theme of a position with these choices, or `None` unless some are right and some wrong.
    pub fn of(board: &Board, choices: &Choices, prover: &Prover) -> Option<Self> {
        let wrong = choices.wrong().next()?;
        let right = choices.first_right()?;
        if board.has_pushing() {
            return Some(Self::Push);
        }
        let theme = match Doom::of(&wrong.after, &prover.limits).cause {
            Cause::Deadlock { kinds: 1 } => Self::Four,
            Cause::Deadlock { kinds: 2 } => Self::Crossed,
            Cause::Deadlock { .. } => Self::Knot,
            Cause::Fuse => Self::Fuse,
            Cause::Ice => Self::Ice,
            Cause::Lock => Self::Key,
            Cause::DeadEnd if board.shift() == Shift::None => Self::Knot,
            Cause::DeadEnd if right.kind == wrong.kind => Self::Landing,
            Cause::DeadEnd if closes_line(wrong, right, board) => Self::Now,
            Cause::DeadEnd => Self::Fall,
        };
        Some(theme)
    }

    /// The likeliest theme for a board whose moves could not be judged.
    pub fn by_rules(board: &Board) -> Self {
        if board.has_pushing() {
            Self::Push
        } else if board.shift() == Shift::None {
            Self::Knot
        } else {
            Self::Landing
        }
    }

    pub fn name(self) -> Phrase {
        Phrase::keyed(format!("motif-{self}"))
    }

    /// What to look for, in two or three sentences.
    pub fn lesson(self) -> Phrase {
        Phrase::keyed(format!("motif-{self}-lesson"))
    }

    pub fn icon(self) -> &'static str {
        match self {
            Self::Crossed => "crossed",
            Self::Four => "four",
            Self::Knot => "knot",
            Self::Fall => "arrow-down",
            Self::Now => "clock",
            Self::Landing => "target",
            Self::Fuse => "fuse",
            Self::Ice => "ice",
            Self::Key => "key",
            Self::Push => "push",
        }
    }
}

/// Whether the wrong move leaves the tiles of the right one on the board, but with no line.
fn closes_line(wrong: &Choice, right: &Choice, board: &Board) -> bool {
    let mut after = board.clone();
    let Ok(taken) = after.take(wrong.play) else {
        return false;
    };
    let Pair(first, second) = right.play.pair;
    match (taken.follow(first), taken.follow(second)) {
        (Some(first), Some(second)) => after.path(Pair(first, second)).is_err(),
        _ => false,
    }
}
