//! The marks and crates of `format: 2`, as in `3+ice` and `+crate`.

use crate::i18n::excerpt;
use crate::rules::{Board, Cell, Mark, MarkError, MarkProblem, Pos};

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
