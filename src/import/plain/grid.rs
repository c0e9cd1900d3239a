//! Reads a board that is written one row to a line, perhaps with a size line, labels or a title.

use super::decoration::{self, Undecorated};
use super::keys::Keys;
use super::table::{Line, Table, bare, first_line_number};
use crate::import::{ParsedBoard, TextError, Warning};
use crate::rules::MAX_ROWS;

/// With more lines than this, the board is too tall whatever else the first lines are.
const MOST_LINES: usize = 4 * MAX_ROWS as usize;
/// Contests may add the number of kinds or of questions to the two sides.
const MOST_NUMBERS_IN_SIZE_LINE: usize = 3;
/// The fewest bytes in a word that is taken for part of a title.
const SHORTEST_TITLE_WORD: usize = 4;

/// The board in `lines`. `blanks_above` are the rows of blank cells that come before them.
pub fn board<'a>(
    blanks_above: &[Line<'a>],
    lines: &[Line<'a>],
    keys: &Keys<'_>,
) -> Result<ParsedBoard, TextError> {
    let lines = &lines[..lines.len().min(MOST_LINES)];
    let Undecorated { lines, has_header } = decoration::strip(lines, keys);
    if let Some(board) = board_below_size_line(&lines, keys) {
        return board;
    }

    let line = first_line_number(&lines);
    let as_written = Table::read(blanks_above, &lines).and_then(|table| keys.board(&table));
    match as_written {
        Ok(board) if has_header && board_without_labels(&lines, keys).is_some() => {
            Ok(board.with_warning(Warning::MayBeLabels { line }))
        }
        // Labels or a title that were read as cells lead to one of these two errors.
        Err(error @ (TextError::OddKind { .. } | TextError::Ragged { .. })) => {
            if let Some(board) = board_without_labels(&lines, keys) {
                Ok(board.with_warning(Warning::Labels { line }))
            } else if starts_with_title(&lines, keys) {
                Err(TextError::Title { line })
            } else {
                Err(error)
            }
        }
        other => other,
    }
}

/// The board that is left when labels of columns or rows are dropped, if there is one.
fn board_without_labels(lines: &[Line<'_>], keys: &Keys<'_>) -> Option<ParsedBoard> {
    let tables = Table::without_labels(lines);
    tables.iter().find_map(|table| keys.board(table).ok())
}

/// Reads the board below a first line that gives its size, either way round.
///
/// Returns `None` if the first line is no size line.
fn board_below_size_line(
    lines: &[Line<'_>],
    keys: &Keys<'_>,
) -> Option<Result<ParsedBoard, TextError>> {
    let (size_line, below) = lines.split_first()?;
    let [one_side, other_side] = sides_in(size_line.text)?;
    let table = table_of_size(below, one_side, other_side)
        .or_else(|| table_of_size(below, other_side, one_side))?;
    let row_count = table.rows.len();
    let ignored = below[row_count..].iter().find(|line| !line.is_blank());
    let board = keys.board(&table);

    let fits_as_row = Table::untitled(&lines[..=row_count]).is_ok();
    if fits_as_row {
        // Then it is a row, unless the tiles pair off only without it.
        let with_it_as_row = Table::untitled(lines).and_then(|table| keys.board(&table));
        if board.is_err() || with_it_as_row.is_ok() || ignored.is_some() {
            return None;
        }
        let line = size_line.number;
        return Some(board.map(|board| board.with_warning(Warning::Labels { line })));
    }
    if let Some(ignored) = ignored {
        let line = ignored.number;
        return Some(board.map(|board| board.with_warning(Warning::RestIgnored { line })));
    }
    Some(board)
}

/// The first two numbers of a line that could be a size line.
fn sides_in(text: &str) -> Option<[usize; 2]> {
    let words = bare(text).split([' ', '\t', ',', ';']);
    let mut numbers: Vec<usize> = Vec::new();
    for word in words.filter(|word| !word.is_empty()) {
        if numbers.len() == MOST_NUMBERS_IN_SIZE_LINE {
            return None;
        }
        numbers.push(word.parse().ok()?);
    }
    numbers.first_chunk().copied()
}

/// The table at the top of `lines`, if it has exactly this size and the next line does not extend it.
fn table_of_size<'a>(lines: &[Line<'a>], rows: usize, cols: usize) -> Option<Table<'a>> {
    let table = Table::untitled(lines.get(..rows)?).ok()?;
    if table.rows.len() != rows || usize::from(table.size.cols()) != cols {
        return None;
    }
    if let Some(with_next_line) = lines.get(..=rows)
        && let Ok(taller) = Table::untitled(with_next_line)
        && taller.rows.len() > rows
    {
        return None;
    }
    Some(table)
}

/// Whether the only fault is a title that shares a cell with the grid, as `Level 1` may.
fn starts_with_title(lines: &[Line<'_>], keys: &Keys<'_>) -> bool {
    let Some((first, rest)) = lines.split_first() else {
        return false;
    };
    let Ok(below) = Table::untitled(rest) else {
        return false;
    };
    let cells = below.rows.iter().flat_map(|row| &row.words);
    let longest_cell = cells.map(|cell| cell.len()).max().unwrap_or(0);
    let is_title_word = |word: &str| {
        word.len() >= SHORTEST_TITLE_WORD
            && word.len() > longest_cell
            && word.starts_with(char::is_alphabetic)
    };
    let has_title_word = first.text.split([' ', ',', ';', '\t']).any(is_title_word);
    has_title_word && keys.board(&below).is_ok()
}
