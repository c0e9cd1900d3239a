//! Why a mark or a crate cannot stand where it is.

use super::{Board, Cell, LONGEST_FUSE, Mark, Pos};
use crate::i18n::{Phrase, t};

/// What can be wrong with a special cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MarkProblem {
    /// The word after the `+` names no mark.
    Unknown(String),
    TwoMarks,
    FuseTooLong,
    /// The mark is on a stone or an empty cell.
    NoTile,
    /// Something stands before `+crate`.
    CrateOnTile,
    LockWithoutKey,
    /// The board has pushing, which allows neither marks nor crates.
    WithPushing,
}

impl MarkProblem {
    /// The message for this problem in the cell at `pos`.
    pub fn at(self, pos: Pos) -> Phrase {
        let problem = match self {
            Self::Unknown(mark) => t!("error-mark-unknown", mark = mark),
            Self::TwoMarks => t!("error-two-marks"),
            Self::FuseTooLong => t!("error-fuse", limit = LONGEST_FUSE),
            Self::NoTile => t!("error-mark-no-tile"),
            Self::CrateOnTile => t!("error-crate"),
            Self::LockWithoutKey => t!("error-no-key"),
            Self::WithPushing => t!("error-marks-with-pushing"),
        };
        t!("error-at-cell", cell = pos.to_string(), problem = problem)
    }

    /// The first mark or crate that does not go with the rest of the board, and what is wrong.
    pub fn find(board: &Board) -> Option<(Pos, Self)> {
        if board.has_pushing() {
            let is_special =
                |&pos: &Pos| board.mark(pos).is_some() || board.cell(pos) == Cell::Crate;
            let special = board.size().positions().find(is_special)?;
            return Some((special, Self::WithPushing));
        }
        if board.count_marks(Mark::Key) > 0 {
            return None;
        }
        let (lock, _) = board.marks().find(|&(_, mark)| mark == Mark::Lock)?;
        Some((lock, Self::LockWithoutKey))
    }
}
