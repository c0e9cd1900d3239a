//! A board written a row a line, with what people put round one: borders, a size line, labels.

use super::read::{Keys, ParsedBoard};
use super::table::{Line, Row, Table, bare};
use super::{TextError, Warning};
use crate::rules::MAX_ROWS;

/// Past these, the board is too tall whatever else the first lines are.
const MOST_LINES: usize = 4 * MAX_ROWS as usize;

pub fn board<'a>(
    blanks_above: &[Line<'a>],
    lines: &[Line<'a>],
    keys: &Keys<'_>,
) -> Result<ParsedBoard, TextError> {
    let (lines, has_header) = without_layout(&lines[..lines.len().min(MOST_LINES)], keys);
    if let Some(board) = after_size_line(&lines, keys) {
        return board;
    }
    let table = Table::read(blanks_above, &lines);
    let plain = table
        .as_ref()
        .map_err(Clone::clone)
        .and_then(|table| keys.board(table));
    let unlabelled = || {
        Table::without_labels(&lines)
            .into_iter()
            .find_map(|table| keys.board(&table).ok())
    };
    let line = lines.first().map_or(1, |line| line.number);
    match plain {
        Ok(board) if has_header && unlabelled().is_some() => {
            Ok(warned(board, Warning::MayBeLabels { line }))
        }
        Ok(board) => Ok(board),
        Err(error @ (TextError::OddKind { .. } | TextError::Ragged { .. })) => match unlabelled() {
            Some(board) => Ok(warned(board, Warning::Labels { line })),
            None if starts_with_title(&lines, keys) => Err(TextError::Title { line }),
            None => Err(error),
        },
        Err(error) => Err(error),
    }
}

fn warned(mut board: ParsedBoard, warning: Warning) -> ParsedBoard {
    board.warnings.push(warning);
    board
}

/// The lines without rules, comments, and quotes round the whole; and whether the first is the
/// header of a Markdown table.
fn without_layout<'a>(lines: &[Line<'a>], keys: &Keys<'_>) -> (Vec<Line<'a>>, bool) {
    let has_dash_cells = |line: &Line<'_>| line.text.split('|').any(|cell| cell.trim() == "-");
    let dashes_are_cells =
        keys.is_empty_word("-") || lines.iter().filter(|line| has_dash_cells(line)).count() > 1;
    let is_rule = |at: usize| is_rule(lines[at].text, at <= 2 && at > 0 && !dashes_are_cells);
    let has_header = lines.len() > 2 && !is_rule(0) && is_rule(1) && lines[1].text.contains('|');
    let is_blank_header =
        |at: usize| at == 0 && has_header && lines[0].text.trim_matches(['|', ' ']).is_empty();
    let rows = (0..lines.len())
        .filter(|&at| !is_rule(at) && !is_blank_header(at))
        .map(|at| lines[at]);
    let uncommented = |text: &'a str| text.split_once(" // ").map_or(text, |(row, _)| row);
    let mut rows: Vec<_> = rows
        .map(|row| Line {
            text: uncommented(row.text),
            ..row
        })
        .collect();
    if let Some(inner) = rows
        .iter()
        .map(|row| unquoted(row.text))
        .collect::<Option<Vec<_>>>()
    {
        rows.iter_mut()
            .zip(inner)
            .for_each(|(row, text)| row.text = text);
    }
    (rows, has_header && !is_blank_header(0))
}

/// `|---|:-:|`, `+--+--+` or `├──┼──┤`. `|-|-|` is one only where it `may_be_short`.
fn is_rule(text: &str, may_be_short: bool) -> bool {
    let is_drawn = |c: char| ('─'..='╿').contains(&c);
    let text = text.trim();
    text.chars().all(|c| is_drawn(c) || "|+-=: ".contains(c))
        && (text.contains(is_drawn) && text.chars().count() > 2
            || text.contains(['|', '+'])
                && ["--", "==", ":-", "-:"]
                    .iter()
                    .any(|run| text.contains(run))
            || may_be_short && text.contains('|') && text.contains('-'))
}

/// The inside of a line that is one string, as a list of strings or a single column of CSV has them.
fn unquoted(text: &str) -> Option<&str> {
    let text = text.trim().trim_end_matches([',', ';', '+']).trim_end();
    let quote = text
        .chars()
        .next()
        .filter(|first| "\"'`".contains(*first))?;
    let inner = text
        .strip_prefix(quote)?
        .strip_suffix(quote)?
        .trim_matches('`');
    Some(inner.trim_end_matches("\\n"))
        .filter(|inner| !inner.contains(quote) && !inner.trim().is_empty())
}

/// The board, if the first line is its size, either way round.
fn after_size_line(lines: &[Line<'_>], keys: &Keys<'_>) -> Option<Result<ParsedBoard, TextError>> {
    let (first, rest) = lines.split_first()?;
    let numbers = bare(first.text)
        .split([' ', '\t', ',', ';'])
        .filter(|word| !word.is_empty());
    let numbers: Vec<usize> = numbers
        .take(4)
        .map(|word| word.parse().ok())
        .collect::<Option<_>>()?;
    // Contests may add the number of kinds or of questions.
    let (&[a, b] | &[a, b, _]) = &numbers[..] else {
        return None;
    };
    let (table, rows) = [(a, b), (b, a)].into_iter().find_map(|(rows, cols)| {
        let table = Table::untitled(rest.get(..rows)?).ok()?;
        let goes_on = rest
            .get(..=rows)
            .is_some_and(|more| Table::untitled(more).is_ok_and(|more| more.rows.len() > rows));
        (usize::from(table.size.cols()) == cols && table.rows.len() == rows && !goes_on)
            .then_some((table, rows))
    })?;
    let ignored = rest[rows..].iter().find(|line| !bare(line.text).is_empty());
    let mut board = keys.board(&table);
    if Table::untitled(&lines[..=rows]).is_ok() {
        // It fits as a row, and is one unless the tiles pair off only without it.
        let as_row = Table::untitled(lines).and_then(|table| keys.board(&table));
        let labels = Warning::Labels { line: first.number };
        board = Ok(warned(
            board
                .ok()
                .filter(|_| as_row.is_err() && ignored.is_none())?,
            labels,
        ));
    }
    Some(board.map(|board| {
        ignored.into_iter().fold(board, |board, rest| {
            warned(board, Warning::RestIgnored { line: rest.number })
        })
    }))
}

/// Whether the fault is only a title that shares a cell with the grid, as `Level 1` may.
fn starts_with_title(lines: &[Line<'_>], keys: &Keys<'_>) -> bool {
    let Some((first, Ok(below))) = lines
        .split_first()
        .map(|(first, rest)| (first, Table::untitled(rest)))
    else {
        return false;
    };
    let is_cell = |word: &str| {
        below
            .rows
            .iter()
            .any(|Row { words, .. }| words.contains(&word))
    };
    let is_longest = |word: &str| {
        below
            .rows
            .iter()
            .flat_map(|row| &row.words)
            .all(|cell| cell.len() < word.len())
    };
    let mut words = first.text.split([' ', ',', ';', '\t']);
    words.any(|word| {
        word.len() > 3
            && word.starts_with(char::is_alphabetic)
            && !is_cell(word)
            && is_longest(word)
    }) && keys.board(&below).is_ok()
}
