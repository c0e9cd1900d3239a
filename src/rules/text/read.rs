//! Decoded text to boards: comments, keys and the lines between boards.

use super::table::{Line, Table, bare};
use super::{TextError, UnknownKey, cells, decode};
use crate::i18n::excerpt;
use crate::rules::{Board, Layout, MAX_ROWS, Shift};

/// More lines of blank cells than this in one board are a spreadsheet's unused rows.
const MOST_BLANK_ROWS: usize = 2 * MAX_ROWS as usize;
const MOST_WARNINGS: usize = 16;

/// One board of the input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParsedBoard {
    pub name: Option<String>,
    pub layout: Layout,
    /// Where its grid starts.
    pub line: usize,
    pub warnings: Vec<UnknownKey>,
}

impl ParsedBoard {
    /// The board as it is written, which must have no slots.
    pub fn into_board(self) -> Result<Board, TextError> {
        if self.layout.slots.is_empty() {
            Ok(self.layout.board)
        } else {
            Err(TextError::Unfilled { line: self.line })
        }
    }

    /// The first board of a file or of the clipboard.
    pub fn first_of(bytes: &[u8]) -> Result<Self, TextError> {
        Self::first_in(&decode(bytes)?)
    }

    /// The first board of text that [`decode`] returned.
    pub fn first_in(text: &str) -> Result<Self, TextError> {
        boards_in(text).next().unwrap_or(Err(TextError::NoTiles { line: 1 }))
    }
}

/// The boards in text that [`decode`] returned. Text with no board yields one error.
pub fn boards_in(text: &str) -> impl Iterator<Item = Result<ParsedBoard, TextError>> {
    let mut lines = text.split('\n').zip(1..).map(|(text, number)| Line { number, text });
    let mut is_first = true;
    std::iter::from_fn(move || {
        let nothing = || Err(TextError::NoTiles { line: 1 });
        let parsed = next_board(&mut lines).transpose().or_else(|| is_first.then(nothing));
        is_first = false;
        parsed
    })
}

/// The first board of `text`, which must have no slots.
pub fn read_board(text: &str) -> Result<Board, TextError> {
    ParsedBoard::first_of(text.as_bytes())?.into_board()
}

#[derive(Default)]
struct Section<'a> {
    /// Its first line that says anything.
    start: Option<usize>,
    name: Option<String>,
    shift: Shift,
    warnings: Vec<UnknownKey>,
    blanks_above: Vec<Line<'a>>,
    lines: Vec<Line<'a>>,
    filled_lines: usize,
}

fn next_board<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Option<ParsedBoard>, TextError> {
    let mut section = Section::default();
    for line in lines {
        let content = bare(line.text);
        if is_divider(content) {
            if section.start.is_some() {
                break;
            }
            section = Section::default();
        } else if content.is_empty() {
            section.add_blank(line);
        } else if !content.starts_with("//") && !is_separator_hint(content) {
            section.add(line, content)?;
        }
    }
    section.start.map(|start| section.finish(start)).transpose()
}

fn is_divider(content: &str) -> bool {
    // Word processors turn typed hyphens into dashes.
    content.len() >= 3 && content.chars().all(|c| matches!(c, '-' | '—' | '–'))
}

/// Excel's `sep=;` line, whose mark `bare` has taken off.
fn is_separator_hint(content: &str) -> bool {
    content.eq_ignore_ascii_case("sep=")
}

impl<'a> Section<'a> {
    fn add_blank(&mut self, line: Line<'a>) {
        let lines = if self.lines.is_empty() { &mut self.blanks_above } else { &mut self.lines };
        if line.text.contains([',', ';', '\t']) && lines.len() < MOST_BLANK_ROWS {
            lines.push(line);
        }
    }

    fn add(&mut self, line: Line<'a>, content: &'a str) -> Result<(), TextError> {
        self.start.get_or_insert(line.number);
        if let Some((key, value)) = content.split_once(':')
            && self.take_key(line.number, bare(key), bare(value))?
        {
            self.blanks_above.clear();
            return Ok(());
        }
        self.lines.push(line);
        self.filled_lines += 1;
        // One line more than the limit may still be a title.
        if self.filled_lines > usize::from(MAX_ROWS) + 1 {
            return Err(TextError::TooTall { line: line.number });
        }
        Ok(())
    }

    /// Returns whether the line was a key. Below the first rows, a colon is part of a kind.
    fn take_key(&mut self, line: usize, key: &str, value: &str) -> Result<bool, TextError> {
        if key.eq_ignore_ascii_case("name") {
            self.name = Some(excerpt(value)).filter(|name| !name.is_empty());
        } else if key.eq_ignore_ascii_case("shift") {
            let unknown = |rule| TextError::UnknownRule { line, rule };
            self.shift =
                if value.is_empty() { Shift::None } else { value.parse().map_err(unknown)? };
        } else if self.filled_lines <= 1 && key.starts_with(char::is_alphabetic) {
            if self.warnings.len() < MOST_WARNINGS {
                self.warnings.push(UnknownKey { line, key: excerpt(key) });
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn finish(self, start: usize) -> Result<ParsedBoard, TextError> {
        if self.lines.is_empty() {
            return Err(TextError::NoTiles { line: start });
        }
        let table = Table::read(&self.blanks_above, &self.lines)?;
        let line = table.rows.first().map_or(start, |row| row.line);
        let layout = cells::layout(&table, self.shift)?;
        if layout.tile_count() == 0 {
            return Err(TextError::NoTiles { line });
        }
        let name = self.name.or_else(|| table.title.map(excerpt));
        Ok(ParsedBoard { name, layout, line, warnings: self.warnings })
    }
}
