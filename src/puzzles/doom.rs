//! What to show of a lost position, so that a player sees why it is lost.

use super::ahead::LostLines;
use crate::i18n::{Phrase, t};
use crate::rules::{Board, Mark, Move, Pos};
use crate::solver::{Limits, deadlock};

/// The way in which a position is lost.
#[derive(Debug, Clone, PartialEq)]
pub struct Doom {
    /// The best try, to be played out. A deadlock is seen without one.
    pub line: Vec<Move>,
    /// The tiles that are to blame, where they stand after that line.
    pub culprits: Vec<Pos>,
    pub cause: Cause,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The tiles of this many kinds cannot be cleared, even with all others gone.
    Deadlock { kinds: usize },
    /// A fuse burns down.
    Fuse,
    /// Tiles are left under ice.
    Ice,
    /// Tiles are left locked.
    Lock,
    /// Tiles are left, and no pair of them is open.
    DeadEnd,
}

impl Doom {
    /// Explains a position that is proved lost.
    pub fn of(lost: &Board, limits: &Limits) -> Self {
        if let Some(culprits) = deadlock(lost, limits) {
            let mut kinds: Vec<_> = culprits.iter().map(|&pos| lost.kind(pos)).collect();
            kinds.sort_unstable();
            kinds.dedup();
            return Self {
                line: Vec::new(),
                culprits,
                cause: Cause::Deadlock { kinds: kinds.len() },
            };
        }
        let line = LostLines::after(lost).best_try(lost);
        let end = played_out(lost, &line);
        let cause = Cause::of_dead_end(&end);
        Self {
            line,
            culprits: culprits(&end, cause),
            cause,
        }
    }

    /// The position in which the culprits are lit.
    pub fn end(&self, lost: &Board) -> Board {
        played_out(lost, &self.line)
    }
}

fn played_out(lost: &Board, line: &[Move]) -> Board {
    let mut end = lost.clone();
    for &play in line {
        _ = end.take(play);
    }
    end
}

/// The tiles to blame in a position with no move: those whose mark is the cause, with their twins,
/// or else all.
fn culprits(end: &Board, cause: Cause) -> Vec<Pos> {
    let blamed = match cause {
        Cause::Fuse => Some(Mark::Fuse(0)),
        Cause::Ice => Some(Mark::Ice),
        Cause::Lock => Some(Mark::Key),
        Cause::Deadlock { .. } | Cause::DeadEnd => None,
    };
    let marked = end.marks().filter(|&(_, mark)| Some(mark) == blamed);
    let mut kinds: Vec<_> = marked.filter_map(|(pos, _)| end.kind(pos)).collect();
    if kinds.is_empty() {
        kinds = end.kinds();
    }
    end.with_only(&kinds).tiles().map(|(pos, _)| pos).collect()
}

impl Cause {
    fn of_dead_end(end: &Board) -> Self {
        if end.is_burnt() {
            Self::Fuse
        } else if is_held_by(Mark::Lock, end) {
            Self::Lock
        } else if is_held_by(Mark::Ice, end) {
            Self::Ice
        } else {
            Self::DeadEnd
        }
    }

    /// A sentence about the lit tiles.
    pub fn explained(self) -> Phrase {
        match self {
            Self::Deadlock { kinds: 1 } => t!("doom-walled"),
            Self::Deadlock { .. } => t!("doom-deadlock"),
            Self::Fuse => t!("doom-fuse"),
            Self::Ice => t!("doom-ice"),
            Self::Lock => t!("doom-lock"),
            Self::DeadEnd => t!("doom-dead-end"),
        }
    }
}

/// Whether a position with no move would have one, but for this mark.
fn is_held_by(mark: Mark, end: &Board) -> bool {
    end.without_marks(|other| other == mark).has_move()
}
