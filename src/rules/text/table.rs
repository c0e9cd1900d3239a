//! Lines to a rectangle of words: finds the separator, the title and a spreadsheet's padding.

use super::TextError;
use crate::rules::{MAX_COLS, MAX_ROWS, Size, SizeError};
use rustc_hash::FxHashSet;
use unicode_segmentation::UnicodeSegmentation;

/// No line is split further than this, so that an enormous one is refused at once.
const MOST_CELLS: usize = 1024;

#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

#[derive(Clone)]
pub struct Row<'a> {
    pub line: usize,
    pub words: Vec<&'a str>,
}

pub struct Table<'a> {
    pub title: Option<&'a str>,
    pub size: Size,
    pub rows: Vec<Row<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Mark(u8),
    /// Between cells, and perhaps round each row.
    Pipes {
        has_left: bool,
        has_right: bool,
    },
    Spaces,
    /// Each character is a cell.
    Nothing,
}

/// A line without the quotes and blank cells that a spreadsheet puts round a lone value.
pub fn bare(text: &str) -> &str {
    text.trim_matches([' ', '\t', ',', ';', '"'])
}

impl<'a> Table<'a> {
    /// Reads lines of which the first holds at least one cell that is not blank.
    /// `blanks_above` are the lines of blank cells before it.
    pub fn read(blanks_above: &[Line<'a>], lines: &[Line<'a>]) -> Result<Self, TextError> {
        if let [first, rest @ ..] = lines
            && let Some(top) = rest.iter().position(|line| !bare(line.text).is_empty())
            && could_be_title(first.text, &rest[top..])
        {
            match Self::untitled(&rest[top..]) {
                Ok(table) if table.is_titled_by(first.text, separators(&rest[top..])[0]) => {
                    return Ok(Self {
                        title: Some(bare(first.text)),
                        ..table
                    });
                }
                Ok(_) => {}
                // The fault lies below the title, unless the title is a row after all.
                Err(error) => return Self::untitled(lines).or(Err(error)),
            }
        }
        Self::untitled(&[blanks_above, lines].concat())
    }

    /// The tables that are left without a first line or a first column that only counts.
    pub fn without_labels(lines: &[Line<'a>]) -> Vec<Self> {
        let Some((first, rest)) = lines.split_first() else {
            return Vec::new();
        };
        let header = words(first.text, separators(lines)[0]);
        let header = &header[usize::from(header.len() > 1 && !counts(&header))..];
        let below = Self::untitled(rest).ok().filter(|_| counts(header));
        let without_column = |table: &Self| {
            let labels: Vec<_> = table.rows.iter().map(|row| row.words[0]).collect();
            let cut = |row: &Row<'a>| Row {
                line: row.line,
                words: row.words[1..].to_vec(),
            };
            Self::of(table.rows.iter().map(cut).collect())
                .ok()
                .filter(|_| counts(&labels))
        };
        let without_both = below.as_ref().and_then(without_column);
        let without_column = Self::untitled(lines).ok().as_ref().and_then(without_column);
        [without_both, below, without_column]
            .into_iter()
            .flatten()
            .collect()
    }

    pub fn line(&self) -> usize {
        self.rows.first().map_or(1, |row| row.line)
    }

    pub fn untitled(lines: &[Line<'a>]) -> Result<Self, TextError> {
        let separators = separators(lines);
        let best = Self::split(lines, separators[0]);
        // Typed rows may mix tabs with spaces.
        match (&best, separators.get(1)) {
            (Err(TextError::Ragged { .. }), Some(&other)) => Self::split(lines, other).or(best),
            _ => best,
        }
    }

    fn split(lines: &[Line<'a>], separator: Separator) -> Result<Self, TextError> {
        let row = |line: &Line<'a>| Row {
            line: line.number,
            words: words(line.text, separator),
        };
        let mut rows: Vec<Row<'a>> = lines.iter().map(row).collect();
        if !matches!(separator, Separator::Pipes { .. }) {
            drop_padding(&mut rows);
        }
        if rows.is_empty() {
            return Err(TextError::NoTiles {
                line: lines.first().map_or(1, |line| line.number),
            });
        }
        Self::of(rows)
    }

    pub fn of(rows: Vec<Row<'a>>) -> Result<Self, TextError> {
        if let Some(row) = rows
            .iter()
            .find(|row| row.words.len() > usize::from(MAX_COLS))
        {
            return Err(TextError::TooWide { line: row.line });
        }
        let expected = usual_width(&rows);
        if let Some(row) = rows.iter().find(|row| row.words.len() != expected) {
            return Err(TextError::Ragged {
                line: row.line,
                found: row.words.len(),
                expected,
            });
        }
        match Size::new(expected, rows.len()) {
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

    /// A title does not fit the width. In a spreadsheet it is padded to fit, but stands alone.
    fn is_titled_by(&self, text: &str, separator: Separator) -> bool {
        let cells = words(text, separator);
        let alone = matches!(separator, Separator::Mark(_))
            && cells.iter().filter(|word| !word.is_empty()).count() == 1
            && !matches!(bare(text), "." | "0" | "#" | "?");
        let is_prose = separator == Separator::Nothing && text.trim().contains(' ');
        alone || is_prose || cells.len() != usize::from(self.size.cols())
    }
}

/// Whether three or more labels count up from 0, 1 or A.
fn counts(labels: &[&str]) -> bool {
    let is_nth = |label: &str, nth: usize, from: u8| match from {
        b'a' => {
            matches!(label.as_bytes(), [letter] if usize::from(letter.to_ascii_lowercase()) == nth + usize::from(from))
        }
        _ => label.parse() == Ok(nth + usize::from(from)),
    };
    let counts_from = |from: u8| {
        labels
            .iter()
            .enumerate()
            .all(|(nth, label)| is_nth(label, nth, from))
    };
    labels.len() >= 3 && [0, 1, b'a'].into_iter().any(counts_from)
}

/// Whether a first line shares no cell with the lines below it.
fn could_be_title(text: &str, below: &[Line<'_>]) -> bool {
    let separator = match separators(below)[0] {
        Separator::Mark(b'\t') if below.iter().any(|line| line.text.trim().contains(' ')) => {
            Separator::Spaces
        }
        separator => separator,
    };
    let is_prose = separator == Separator::Nothing && text.trim().contains(' ');
    let own = words(
        text,
        if is_prose {
            Separator::Spaces
        } else {
            separator
        },
    );
    let own: FxHashSet<String> = own
        .iter()
        .filter(|word| !word.is_empty())
        .map(|word| word.to_lowercase())
        .collect();
    !below
        .iter()
        .flat_map(|line| words(line.text, separator))
        .any(|word| own.contains(&word.to_lowercase()))
}

/// The separators that the lines may be using, the likeliest first. Never empty.
fn separators(lines: &[Line<'_>]) -> Vec<Separator> {
    let rows = || {
        lines
            .iter()
            .map(|line| bare(line.text))
            .filter(|row| !row.is_empty())
    };
    // A title above the rows need have none.
    if 2 * rows().filter(|row| row.contains('|')).count() > rows().count() {
        let rows = || rows().filter(|row| row.contains('|'));
        let has_left = rows().all(|row| row.starts_with('|'));
        return vec![Separator::Pipes {
            has_left,
            has_right: rows().all(|row| row.ends_with('|')),
        }];
    }
    let lines_with = |mark: u8| {
        lines
            .iter()
            .filter(|l| l.text.as_bytes().contains(&mark))
            .count()
    };
    let inside = |mark: u8| {
        lines
            .iter()
            .any(|line| line.text.trim().as_bytes().contains(&mark))
    };
    let has_spaces = inside(b' ');
    let tabs_separate = inside(b'\t')
        || (!has_spaces
            && lines.iter().any(|line| line.text.starts_with('\t'))
            && !lines.iter().all(|line| line.text.starts_with('\t')));
    let mut marks: Vec<u8> = [b'\t', b';', b',']
        .into_iter()
        .filter(|&mark| {
            if mark == b'\t' {
                tabs_separate
            } else {
                inside(mark)
            }
        })
        .collect();
    marks.sort_by_cached_key(|&mark| std::cmp::Reverse(lines_with(mark)));
    let mut found: Vec<Separator> = marks.into_iter().map(Separator::Mark).collect();
    if has_spaces || inside(b'\t') || found.is_empty() && rows().any(super::marks::is_marked) {
        found.push(Separator::Spaces);
    } else if found.is_empty() {
        found.push(Separator::Nothing);
        // A single column with kinds past 9, as the game writes it.
        if lines.iter().all(|line| line.text.trim().len() <= 2) {
            found.push(Separator::Spaces);
        }
    }
    found
}

/// Splits a line, keeping quoted cells whole. Unlike a CSV reader it allows spaces before a quote.
fn words(text: &str, separator: Separator) -> Vec<&str> {
    if separator == Separator::Nothing {
        let text = bare(text);
        return text.graphemes(true).take(MOST_CELLS).collect();
    } else if let Separator::Pipes {
        has_left,
        has_right,
    } = separator
    {
        let text = bare(text);
        let text = text.strip_prefix('|').filter(|_| has_left).unwrap_or(text);
        let text = text.strip_suffix('|').filter(|_| has_right).unwrap_or(text);
        if text.contains('|') {
            return words(text, Separator::Mark(b'|'));
        }
        // The pipes were only a frame.
        return if text.trim().is_empty() {
            vec![""]
        } else {
            words(text, separators(&[Line { number: 0, text }])[0])
        };
    }
    let (mut words, mut start, mut quoted) = (Vec::with_capacity(32), 0, false);
    for at in 0..=text.len() {
        let ends_word = match (text.as_bytes().get(at), separator) {
            (None, _) => true,
            (Some(b'"'), _) => {
                quoted = !quoted;
                false
            }
            (Some(&byte), Separator::Mark(mark)) => !quoted && byte == mark,
            (Some(&byte), _) => !quoted && (byte == b' ' || byte == b'\t'),
        };
        if ends_word {
            if at > start || separator != Separator::Spaces {
                let word = text[start..at].trim_ascii();
                let unquoted = word
                    .strip_prefix('"')
                    .and_then(|word| word.strip_suffix('"'));
                words.push(unquoted.map_or(word, str::trim_ascii));
            }
            start = at + 1;
            if words.len() == MOST_CELLS {
                break;
            }
        }
    }
    words
}

/// A blank cell is an empty one, except where it can only be a spreadsheet's padding.
fn drop_padding(rows: &mut Vec<Row<'_>>) {
    let used = |row: &Row<'_>| {
        row.words
            .iter()
            .rposition(|w| !w.is_empty())
            .map_or(0, |at| at + 1)
    };
    let widest = rows.iter().map(used).max().unwrap_or(0);
    let has_blanks = rows
        .iter()
        .any(|row| used(row) > 0 && row.words.iter().take(widest).any(|word| word.is_empty()));
    let spells_empties = !has_blanks
        && rows
            .iter()
            .flat_map(|row| &row.words)
            .any(|&w| w == "." || w == "0");
    let filled = rows.iter().filter(|row| used(row) > 0);
    let width = if spells_empties {
        widest
    } else {
        filled.map(|row| row.words.len()).min().unwrap_or(0)
    };
    rows.retain(|row| used(row) > 0 || (!spells_empties && row.words.len() >= width.max(2)));
    while !has_blanks && rows.last().is_some_and(|row| used(row) == 0) {
        rows.pop();
    }
    for row in rows {
        row.words.truncate(used(row).max(width.max(widest)));
    }
}

/// The width of most rows, so that a message names the odd one out.
fn usual_width(rows: &[Row<'_>]) -> usize {
    let mut counts = [0usize; MAX_COLS as usize + 1];
    rows.iter().for_each(|row| counts[row.words.len()] += 1);
    rows.iter()
        .rev()
        .map(|row| row.words.len())
        .max_by_key(|&width| counts[width])
        .unwrap_or(0)
}
