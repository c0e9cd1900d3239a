//! Turns lines into a rectangle of words, and sets aside a title, labels and a spreadsheet's padding.

use super::separator::Separator;
use crate::import::TextError;
use crate::rules::{MAX_COLS, MAX_ROWS, Size, SizeError};
use rustc_hash::FxHashSet;

/// Fewer words than this are not taken for labels, even if they count up.
const FEWEST_LABELS: usize = 3;

/// One line of the input.
#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    /// Its number in the whole input, from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// Whether the line is empty, or has only blank cells.
    pub fn is_blank(&self) -> bool {
        bare(self.text).is_empty()
    }

    pub fn with_text(self, text: &'a str) -> Self {
        Self { text, ..self }
    }
}

/// The number of the first of some lines, for a message about all of them.
pub fn first_line_number(lines: &[Line<'_>]) -> usize {
    lines.first().map_or(1, |line| line.number)
}

/// A line without the quotes and blank cells that a spreadsheet puts round a lone value.
pub fn bare(text: &str) -> &str {
    text.trim_matches([' ', '\t', ',', ';', '"'])
}

/// The words of one row, one for each cell. A blank cell has an empty word.
pub struct Row<'a> {
    /// The number of the line that the row is on.
    pub line: usize,
    pub words: Vec<&'a str>,
}

impl Row<'_> {
    /// The number of cells up to the last one that is not blank.
    fn used_width(&self) -> usize {
        match self.words.iter().rposition(|word| !word.is_empty()) {
            Some(last) => last + 1,
            None => 0,
        }
    }

    fn is_blank(&self) -> bool {
        self.used_width() == 0
    }
}

/// Rows of equal width, in a size that a board can have.
pub struct Table<'a> {
    pub title: Option<&'a str>,
    pub size: Size,
    pub rows: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    /// Reads lines of which the first is not blank, and may be a title.
    ///
    /// `blanks_above` are the rows of blank cells before them.
    pub fn read(blanks_above: &[Line<'a>], lines: &[Line<'a>]) -> Result<Self, TextError> {
        if let Some((title, below)) = split_possible_title(lines) {
            let mut table = match Self::untitled(below) {
                Ok(table) => table,
                // The fault lies below the title, unless the title is a row after all.
                Err(error) => return Self::untitled(lines).or(Err(error)),
            };
            if table.is_titled_by(title, Separator::likeliest(below)) {
                table.title = Some(bare(title));
                return Ok(table);
            }
        }
        Self::untitled(&[blanks_above, lines].concat())
    }

    /// Reads every line as a row.
    pub fn untitled(lines: &[Line<'a>]) -> Result<Self, TextError> {
        let separators = Separator::candidates(lines);
        let by_likeliest = Self::split(lines, separators[0]);
        // Typed rows may mix tabs with spaces.
        if matches!(by_likeliest, Err(TextError::Ragged { .. }))
            && let Some(&runner_up) = separators.get(1)
            && let Ok(table) = Self::split(lines, runner_up)
        {
            return Ok(table);
        }
        by_likeliest
    }

    fn split(lines: &[Line<'a>], separator: Separator) -> Result<Self, TextError> {
        let mut rows: Vec<Row<'a>> = lines
            .iter()
            .map(|line| Row {
                line: line.number,
                words: separator.split(line.text),
            })
            .collect();
        if !matches!(separator, Separator::Pipes { .. }) {
            drop_padding(&mut rows);
        }
        if rows.is_empty() {
            let line = first_line_number(lines);
            return Err(TextError::NoTiles { line });
        }
        Self::from_rows(rows)
    }

    /// Checks that the rows are equally wide, and within the limits of a board.
    pub fn from_rows(rows: Vec<Row<'a>>) -> Result<Self, TextError> {
        let too_wide = rows
            .iter()
            .find(|row| row.words.len() > usize::from(MAX_COLS));
        if let Some(row) = too_wide {
            return Err(TextError::TooWide { line: row.line });
        }
        let width = usual_width(&rows);
        if let Some(row) = rows.iter().find(|row| row.words.len() != width) {
            return Err(TextError::Ragged {
                line: row.line,
                found: row.words.len(),
                expected: width,
            });
        }
        match Size::new(width, rows.len()) {
            Ok(size) => Ok(Self {
                title: None,
                size,
                rows,
            }),
            Err(SizeError::TooTall) => Err(TextError::TooTall {
                line: rows[usize::from(MAX_ROWS)].line,
            }),
            Err(_) => Err(TextError::NoTiles {
                line: rows.first().map_or(1, |row| row.line),
            }),
        }
    }

    /// The number of the line that the first row is on.
    pub fn line(&self) -> usize {
        self.rows.first().map_or(1, |row| row.line)
    }

    /// Whether a line above the table is a title, because it does not fit as a row.
    fn is_titled_by(&self, text: &str, separator: Separator) -> bool {
        let cells = separator.split(text);
        let has_other_width = cells.len() != usize::from(self.size.cols());
        // A spreadsheet pads a title to the width of the table, but it stands alone in its row.
        let filled_cells = cells.iter().filter(|cell| !cell.is_empty()).count();
        let stands_alone = matches!(separator, Separator::Delimiter(_))
            && filled_cells == 1
            && !matches!(bare(text), "." | "0" | "#" | "?");
        has_other_width || stands_alone || is_prose(text, separator)
    }

    /// The tables that are left when labels are dropped: both sorts, those of the columns, and those
    /// of the rows, in that order. Each is there only if the lines have such labels.
    pub fn without_labels(lines: &[Line<'a>]) -> Vec<Self> {
        let mut tables = Vec::new();
        if let Some(below_header) = Self::below_column_labels(lines) {
            if let Some(table) = below_header.without_row_labels() {
                tables.push(table);
            }
            tables.push(below_header);
        }
        if let Ok(whole) = Self::untitled(lines)
            && let Some(table) = whole.without_row_labels()
        {
            tables.push(table);
        }
        tables
    }

    /// The table below the first line, if that line only counts the columns.
    fn below_column_labels(lines: &[Line<'a>]) -> Option<Self> {
        let (first, rest) = lines.split_first()?;
        let header = Separator::likeliest(lines).split(first.text);
        // The corner above the labels of the rows may hold anything.
        let (_corner, after_corner) = header.split_first()?;
        if !are_labels(&header) && !are_labels(after_corner) {
            return None;
        }
        Self::untitled(rest).ok()
    }

    /// The table without its first column, if that column only counts the rows.
    fn without_row_labels(&self) -> Option<Self> {
        let mut first_column = Vec::new();
        let mut rows = Vec::new();
        for row in &self.rows {
            let (&first, rest) = row.words.split_first()?;
            first_column.push(first);
            rows.push(Row {
                line: row.line,
                words: rest.to_vec(),
            });
        }
        if !are_labels(&first_column) {
            return None;
        }
        Self::from_rows(rows).ok()
    }
}

/// Whether the words count up from 0, 1 or A, and are enough to be labels.
fn are_labels(words: &[&str]) -> bool {
    words.len() >= FEWEST_LABELS
        && (count_up_from(0, words) || count_up_from(1, words) || follow_alphabet(words))
}

fn count_up_from(first: usize, words: &[&str]) -> bool {
    let mut numbered = words.iter().zip(first..);
    numbered.all(|(word, number)| word.parse::<usize>() == Ok(number))
}

fn follow_alphabet(words: &[&str]) -> bool {
    let mut lettered = words.iter().zip(usize::from(b'a')..);
    lettered.all(|(word, expected)| match word.as_bytes() {
        [letter] => usize::from(letter.to_ascii_lowercase()) == expected,
        _ => false,
    })
}

/// The text of the first line and the rows below it, if the first line could be a title.
fn split_possible_title<'a, 'lines>(
    lines: &'lines [Line<'a>],
) -> Option<(&'a str, &'lines [Line<'a>])> {
    let (first, rest) = lines.split_first()?;
    let top_row = rest.iter().position(|line| !line.is_blank())?;
    let below = &rest[top_row..];
    if shares_a_cell(first.text, below) {
        return None;
    }
    Some((first.text, below))
}

/// Whether a word of `text` is also a cell of the lines below it, in any letter case.
fn shares_a_cell(text: &str, below: &[Line<'_>]) -> bool {
    let mut separator = Separator::likeliest(below);
    // Typed rows may mix tabs with spaces.
    if separator == Separator::Delimiter(b'\t')
        && below.iter().any(|line| line.text.trim().contains(' '))
    {
        separator = Separator::Spaces;
    }
    let own_words = if is_prose(text, separator) {
        Separator::Spaces.split(text)
    } else {
        separator.split(text)
    };
    let own_words: FxHashSet<String> = own_words
        .iter()
        .filter(|word| !word.is_empty())
        .map(|word| word.to_lowercase())
        .collect();
    let mut cells = below.iter().flat_map(|line| separator.split(line.text));
    cells.any(|cell| own_words.contains(&cell.to_lowercase()))
}

/// Whether a line has spaces, although the grid has nothing between its cells.
fn is_prose(text: &str, grid_separator: Separator) -> bool {
    grid_separator == Separator::Nothing && text.trim().contains(' ')
}

/// Drops the blank rows and trailing blank cells that can only be a spreadsheet's padding.
///
/// Any other blank cell is an empty cell of the board.
fn drop_padding(rows: &mut Vec<Row<'_>>) {
    let used_width = rows.iter().map(Row::used_width).max().unwrap_or(0);
    let filled_rows = || rows.iter().filter(|row| !row.is_blank());
    let has_blank_cells = filled_rows().any(|row| {
        let mut used_cells = row.words.iter().take(used_width);
        used_cells.any(|word| word.is_empty())
    });
    let spells_empty_cells = filled_rows()
        .flat_map(|row| &row.words)
        .any(|&word| word == "." || word == "0");
    let narrowest = filled_rows().map(|row| row.words.len()).min().unwrap_or(0);

    let width = if spells_empty_cells && !has_blank_cells {
        // This grid has a word for an empty cell, so all that is blank is padding.
        rows.retain(|row| !row.is_blank());
        used_width
    } else {
        // A blank row is a row of the board if it has separators, and as many cells as another.
        let fewest_cells = narrowest.max(2);
        rows.retain(|row| !row.is_blank() || row.words.len() >= fewest_cells);
        used_width.max(narrowest)
    };
    if !has_blank_cells {
        while rows.last().is_some_and(Row::is_blank) {
            rows.pop();
        }
    }
    for row in rows {
        row.words.truncate(width);
    }
}

/// The width of most rows, so that a message names the odd one out. No row may be too wide.
fn usual_width(rows: &[Row<'_>]) -> usize {
    let mut rows_of_width = [0usize; MAX_COLS as usize + 1];
    for row in rows {
        rows_of_width[row.words.len()] += 1;
    }
    // `max_by_key` keeps the last of equals, so going backwards lets the earliest row win a tie.
    let widths = rows.iter().rev().map(|row| row.words.len());
    widths
        .max_by_key(|&width| rows_of_width[width])
        .unwrap_or(0)
}
