//! Reads boards that are written as arrays in source code or JSON. `brackets.rs` finds the arrays.

use super::brackets::{self, Arrays, DEEPEST, Grid, OPENERS, Token};
use super::grid;
use super::keys::Keys;
use super::table::{Line, Row, Table};
use crate::import::{ParsedBoard, TextError, Warning};

/// A flat list of this many cells could have been meant as several rows.
const FEWEST_CELLS_FOR_ROWS: usize = 4;

/// Whether a line looks like the start of an array, and not like a title or a kind with a bracket.
pub fn starts_array(line: &str) -> bool {
    for (i, bracket) in line.match_indices(OPENERS).take(DEEPEST) {
        let before = line[..i].trim_end();
        let after = line[i + bracket.len()..].trim_start();
        let starts_value =
            before.is_empty() || before.contains('=') || before.ends_with([':', '!']);
        let starts_rows = after.is_empty() || after.starts_with(OPENERS);
        if starts_value || starts_rows {
            return true;
        }
    }
    false
}

/// The boards in a piece of source code, or `None` if its brackets turn out to hold no board.
pub fn boards<'a>(
    lines: &[Line<'a>],
    keys: &Keys<'a>,
) -> Option<Vec<Result<ParsedBoard, TextError>>> {
    let arrays = match brackets::read(lines) {
        Ok(arrays) => arrays?,
        Err(error) => return Some(vec![Err(error)]),
    };
    let boards = arrays
        .grids
        .iter()
        .map(|grid| board_of_grid(grid, &arrays, keys));
    Some(boards.collect())
}

/// Reads one grid, under the keys of its section and those that the source code gives it.
fn board_of_grid<'a>(
    grid: &Grid<'a>,
    arrays: &Arrays<'a>,
    section_keys: &Keys<'a>,
) -> Result<ParsedBoard, TextError> {
    let mut keys = section_keys.clone();
    for &entry in arrays.entries.iter().chain(&grid.entries) {
        keys.set(entry)?;
    }
    if grid.is_flat {
        return board_of_flat_list(&grid.rows[0], &arrays.subscripts, &keys);
    }
    let rows: Vec<&[Token<'a>]> = grid.rows.iter().map(Vec::as_slice).collect();
    board_of_rows(&rows, &keys)
}

/// Reads rows in which each token is a cell, or each row is one long token such as `["ab.c"]`.
fn board_of_rows(rows: &[&[Token<'_>]], keys: &Keys<'_>) -> Result<ParsedBoard, TextError> {
    if rows.len() > 1 && rows.iter().all(|row| is_one_long_token(row)) {
        return board_of_strings(&rows.concat(), keys);
    }
    let rows = rows.iter().map(|tokens| Row {
        line: tokens.first().map_or(1, |token| token.line),
        words: tokens.iter().map(|token| token.text.trim()).collect(),
    });
    let table = Table::from_rows(rows.collect())?;
    keys.board(&table)
}

fn is_one_long_token(row: &[Token<'_>]) -> bool {
    matches!(row, [token] if token.text.chars().count() > 2)
}

/// Reads strings of which each is a row.
fn board_of_strings(strings: &[Token<'_>], keys: &Keys<'_>) -> Result<ParsedBoard, TextError> {
    let lines: Vec<Line<'_>> = strings
        .iter()
        .map(|string| Line {
            number: string.line,
            text: string.text,
        })
        .collect();
    grid::board(&[], &lines, keys)
}

/// Reads a single list: strings that are rows, or cells that its declaration or its lines put in rows.
fn board_of_flat_list(
    tokens: &[Token<'_>],
    subscripts: &[usize],
    keys: &Keys<'_>,
) -> Result<ParsedBoard, TextError> {
    let lines: Vec<&[Token<'_>]> = brackets::by_line(tokens).collect();
    let is_one_per_line = lines.len() == tokens.len();
    let are_strings = tokens
        .iter()
        .all(|token| token.is_quoted && token.text.chars().count() > 1);

    if are_strings && is_one_per_line {
        return board_of_strings(tokens, keys);
    }
    if let &[row_count, col_count] = subscripts
        && col_count > 0
        && row_count.checked_mul(col_count) == Some(tokens.len())
    {
        let rows: Vec<&[Token<'_>]> = tokens.chunks(col_count).collect();
        return board_of_rows(&rows, keys);
    }
    if lines.len() > 1 && !is_one_per_line {
        return board_of_rows(&lines, keys);
    }

    // Nothing says where rows end, so the list is tried as a single row.
    let may_be_several_rows = are_strings || tokens.len() >= FEWEST_CELLS_FOR_ROWS;
    match board_of_rows(&[tokens], keys) {
        Ok(board) if may_be_several_rows => {
            let line = board.line;
            Ok(board.with_warning(Warning::OneRow { line }))
        }
        Err(_) if are_strings => board_of_strings(tokens, keys),
        other => other,
    }
}
