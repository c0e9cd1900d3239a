//! The marks and crates of `format: 2`.

use crate::i18n::{Phrase, excerpt, t};
use crate::rules::{Board, Cell, LONGEST_FUSE, Mark, MarkError, Pos};

/// What can be wrong with a special cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MarkProblem {
    Unknown(String),
    TwoMarks,
    FuseTooLong,
    NoTile,
    CrateOnTile,
    LockWithoutKey,
    WithPushing,
}

impl MarkProblem {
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

    /// The first cell that does not go with the rest of the board.
    pub fn find(board: &Board) -> Option<(Pos, Self)> {
        let is_special = |&pos: &Pos| board.mark(pos).is_some() || board.cell(pos) == Cell::Crate;
        if board.has_pushing() {
            return board
                .size()
                .positions()
                .find(is_special)
                .map(|pos| (pos, Self::WithPushing));
        }
        let lock = board.marks().find(|&(_, mark)| mark == Mark::Lock);
        lock.filter(|_| board.count_marks(Mark::Key) == 0)
            .map(|(pos, _)| (pos, Self::LockWithoutKey))
    }
}

/// Whether a line is one cell with a mark, and so not a row of single characters.
pub(super) fn is_marked(word: &str) -> bool {
    word.rsplit_once('+').is_some_and(|(_, mark)| {
        mark.eq_ignore_ascii_case("crate") || mark.parse::<Mark>() != Err(MarkError::Unknown)
    })
}

/// Puts a word's mark or crate on the board, and returns the rest of the word.
pub(super) fn take<'a>(word: &'a str, pos: Pos, board: &mut Board) -> Result<&'a str, MarkProblem> {
    let Some((rest, mark)) = word.split_once('+').filter(|(_, mark)| !mark.is_empty()) else {
        return Ok(word);
    };
    let (rest, mark) = (rest.trim(), mark.trim());
    if mark.contains('+') {
        return Err(MarkProblem::TwoMarks);
    } else if mark.eq_ignore_ascii_case("crate") {
        board.set(pos, Cell::Crate);
        return if rest.is_empty() {
            Ok(rest)
        } else {
            Err(MarkProblem::CrateOnTile)
        };
    }
    let mark = mark.parse().map_err(|error| match error {
        MarkError::Unknown => MarkProblem::Unknown(excerpt(mark)),
        MarkError::FuseTooLong => MarkProblem::FuseTooLong,
    })?;
    board.set_mark(pos, Some(mark));
    Ok(rest)
}
