//! The marks and crates of `format: 2`, as in `3+ice` and `+crate`.

use crate::i18n::{Phrase, excerpt, t};
use crate::rules::{Board, Cell, LONGEST_FUSE, Mark, MarkError, Pos};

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

/// Whether a word ends in a mark or in `+crate`.
pub(super) fn is_marked(word: &str) -> bool {
    let Some((_, suffix)) = word.rsplit_once('+') else {
        return false;
    };
    // A fuse that is too long is still meant as a mark.
    is_crate(suffix) || suffix.parse::<Mark>() != Err(MarkError::Unknown)
}

fn is_crate(suffix: &str) -> bool {
    suffix.eq_ignore_ascii_case("crate")
}

/// Puts a word's mark or crate on the board at `pos`, and returns the rest of the word.
pub(super) fn take<'a>(word: &'a str, pos: Pos, board: &mut Board) -> Result<&'a str, MarkProblem> {
    let Some((stem, suffix)) = word.split_once('+') else {
        return Ok(word);
    };
    if suffix.is_empty() {
        return Ok(word);
    }
    let stem = stem.trim();
    let suffix = suffix.trim();
    if suffix.contains('+') {
        return Err(MarkProblem::TwoMarks);
    }
    if is_crate(suffix) {
        if !stem.is_empty() {
            return Err(MarkProblem::CrateOnTile);
        }
        board.set(pos, Cell::Crate);
    } else {
        board.set_mark(pos, Some(parse_mark(suffix)?));
    }
    Ok(stem)
}

fn parse_mark(name: &str) -> Result<Mark, MarkProblem> {
    name.parse().map_err(|error| match error {
        MarkError::Unknown => MarkProblem::Unknown(excerpt(name)),
        MarkError::FuseTooLong => MarkProblem::FuseTooLong,
    })
}
