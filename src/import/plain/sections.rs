//! Cuts a text into sections at dividers and code fences, and sorts their lines into keys and rows.
//!
//! A section holds one board, unless it is an array of boards in source code.

use super::keys::{Entry, Keys};
use super::table::{Line, bare};
use super::{grid, source};
use crate::i18n::excerpt;
use crate::import::Format;
use crate::import::foreign::{foreign_boards, has_tag};
use crate::import::name::{split_name_line, value_of_name};
use crate::import::{ParsedBoard, TextError, Warning};
use crate::rules::MAX_ROWS;

/// More lines of blank cells than this in one board are a spreadsheet's unused rows.
const MOST_BLANK_ROWS: usize = 2 * MAX_ROWS as usize;
/// The most lines in a section. It is large because JSON may spend a line on each cell of many boards.
const MOST_LINES: usize = 1 << 18;
const MOST_WARNINGS: usize = 16;
/// The line between two boards, as the game writes it.
const DIVIDER: &str = "---";

/// The sections of a text. A text that has none yields one error.
pub fn sections_in(text: &str) -> impl Iterator<Item = Result<Section<'_>, TextError>> {
    let numbered = text.split('\n').zip(1..);
    Sections {
        lines: numbered.map(|(text, number)| Line { number, text }),
        fence: Fence::None,
        is_at_start: true,
    }
}

/// Where the reader is in relation to Markdown's code fences.
#[derive(Clone, Copy, PartialEq)]
enum Fence {
    None,
    /// The reader is inside a block of code.
    Open,
    /// A block of code has ended. What follows is talk, until the next block or divider.
    Closed,
}

/// What a line of the input is for.
enum Role {
    OpeningFence,
    ClosingFence,
    Divider {
        /// It could also be a row of three empty cells.
        may_be_row: bool,
    },
    /// A comment, or talk after a block of code.
    Skipped,
    /// An empty line, or a row of blank cells.
    Blank,
    /// A key, a title or a row.
    Content,
}

struct Sections<Lines> {
    /// The lines that are still to be read.
    lines: Lines,
    fence: Fence,
    /// No section has been asked for yet.
    is_at_start: bool,
}

impl<'a, Lines: Iterator<Item = Line<'a>> + Clone> Iterator for Sections<Lines> {
    type Item = Result<Section<'a>, TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_first = self.is_at_start;
        self.is_at_start = false;
        match self.read_section() {
            Ok(section) if section.has_content() => Some(Ok(section)),
            Ok(_) if is_first => Some(Err(TextError::NoTiles { line: 1 })),
            Ok(_) => None,
            Err(error) => Some(Err(error)),
        }
    }
}

impl<'a, Lines: Iterator<Item = Line<'a>> + Clone> Sections<Lines> {
    /// Reads to the end of the next section. That has no content only if the text has run out.
    fn read_section(&mut self) -> Result<Section<'a>, TextError> {
        let mut section = Section::default();
        while let Some(line) = self.lines.next() {
            let content = bare(line.text);
            match self.role_of(content, &section) {
                Role::OpeningFence => {
                    self.fence = Fence::Open;
                    // Talk that leads up to a block is no part of it, but keys are.
                    section = Section {
                        keys: section.keys,
                        ..Section::default()
                    };
                }
                Role::ClosingFence => {
                    self.fence = Fence::Closed;
                    if section.has_content() {
                        break;
                    }
                }
                Role::Divider { may_be_row } => {
                    if may_be_row {
                        section.warn(Warning::Divider { line: line.number });
                    }
                    if self.fence == Fence::Closed {
                        self.fence = Fence::None;
                    }
                    if section.has_content() {
                        break;
                    }
                    section = Section {
                        warnings: section.warnings,
                        ..Section::default()
                    };
                }
                Role::Skipped => {}
                Role::Blank => section.add_blank(line),
                Role::Content => section.add_content(line, content)?,
            }
        }
        Ok(section)
    }

    fn role_of(&self, content: &str, section: &Section<'a>) -> Role {
        if is_fence(content) {
            return match self.fence {
                Fence::Open => Role::ClosingFence,
                Fence::None | Fence::Closed => Role::OpeningFence,
            };
        }
        if is_dashes(content) {
            let may_be_row = self.may_be_row(content, section);
            if content == DIVIDER || !may_be_row {
                return Role::Divider { may_be_row };
            }
        }
        if self.fence == Fence::Closed || content.starts_with("//") || is_separator_hint(content) {
            Role::Skipped
        } else if content.is_empty() {
            Role::Blank
        } else {
            Role::Content
        }
    }

    /// Whether a line of dashes stands near a row of the same width that has dashes for empty cells.
    fn may_be_row(&self, dashes: &str, section: &Section<'a>) -> bool {
        let is_similar_row = |row: &str| {
            let has_separators = row.contains([' ', ',', ':', '|', '+']);
            let dash_is_cell = row.contains('-') || section.keys.is_empty_word("-");
            !is_dashes(row) && !has_separators && dash_is_cell
        };
        let above = section.lines.iter().rev().copied().take(MAX_ROWS.into());
        let below = self.lines.clone().take(MAX_ROWS.into());
        let mut nearby = above.chain(below).map(|line| bare(line.text));
        nearby.any(|row| row.len() == dashes.len() && is_similar_row(row))
    }
}

pub fn is_dashes(content: &str) -> bool {
    // Word processors turn typed hyphens into dashes.
    let is_dash = |character: char| matches!(character, '-' | '—' | '–');
    content.len() >= DIVIDER.len() && content.chars().all(is_dash)
}

/// Whether a line is a code fence, with or without the name of a language.
fn is_fence(content: &str) -> bool {
    content.starts_with("```") && !content.trim_start_matches('`').contains('`')
}

/// Whether a line is Excel's `sep=;`, after [`bare`] has taken the separator off.
fn is_separator_hint(content: &str) -> bool {
    content.eq_ignore_ascii_case("sep=")
}

/// The keys and the other lines between two dividers, or in one block of code.
#[derive(Default)]
pub struct Section<'a> {
    /// The number of the first line that says anything.
    first_line: Option<usize>,
    keys: Keys<'a>,
    warnings: Vec<Warning>,
    /// The rows of blank cells that come before `lines`.
    blanks_above: Vec<Line<'a>>,
    /// The lines that are not keys, from the first that is not blank.
    lines: Vec<Line<'a>>,
    /// How many of `lines` are not blank.
    filled_lines: usize,
    /// One of the lines looks like the start of an array.
    has_brackets: bool,
}

impl<'a> Section<'a> {
    fn has_content(&self) -> bool {
        self.first_line.is_some()
    }

    fn warn(&mut self, warning: Warning) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(warning);
        }
    }

    /// Keeps a row of blank cells, such as `,,,`. An empty line is dropped.
    fn add_blank(&mut self, line: Line<'a>) {
        let has_cells = line.text.contains([',', ';', '\t']);
        let lines = if self.lines.is_empty() {
            &mut self.blanks_above
        } else {
            &mut self.lines
        };
        if has_cells && lines.len() < MOST_BLANK_ROWS {
            lines.push(line);
        }
    }

    /// Takes in a key or a row. `content` is the [`bare`] text of the line.
    fn add_content(&mut self, line: Line<'a>, content: &'a str) -> Result<(), TextError> {
        self.first_line.get_or_insert(line.number);
        let was_key = self.take_name(line.text) || self.take_key(line.number, content)?;
        if was_key {
            self.blanks_above.clear();
            return Ok(());
        }
        if source::starts_array(content) {
            self.has_brackets = true;
        }
        self.lines.push(line);
        self.filled_lines += 1;
        if self.filled_lines > MOST_LINES {
            let line = self.lines[usize::from(MAX_ROWS)].number;
            return Err(TextError::TooTall { line });
        }
        Ok(())
    }

    /// Takes in a line if it gives the name, and returns whether it did.
    fn take_name(&mut self, line: &str) -> bool {
        let Some(value) = split_name_line(line) else {
            return false;
        };
        self.keys.set_own_name(&value_of_name(value));
        true
    }

    /// Takes in a line if it is a key, known or not, and returns whether it was.
    fn take_key(&mut self, line: usize, content: &'a str) -> Result<bool, TextError> {
        let Some((before_colon, after_colon)) = content.split_once(':') else {
            return Ok(false);
        };
        // The keys of JSON belong to the brackets round them.
        if self.has_brackets && before_colon.ends_with(['"', '\'']) {
            return Ok(false);
        }
        let key = bare(before_colon);
        let value = bare(after_colon);
        let is_known = self.keys.set(Entry { line, key, value })?;
        if is_known {
            return Ok(true);
        }

        // Below the first rows, a colon is part of a kind.
        let is_near_top = self.filled_lines <= 1;
        let is_unknown_key = is_near_top
            && key.starts_with(char::is_alphabetic)
            && !source::starts_array(before_colon)
            && !source::starts_array(value);
        if is_unknown_key {
            let key = excerpt(key);
            self.warn(Warning::UnknownKey { line, key });
        }
        Ok(is_unknown_key)
    }

    /// Reads the section's boards. The section's own name and warnings go to the first of them.
    pub fn into_boards(self) -> Vec<Result<ParsedBoard, TextError>> {
        let mut boards = self.read_boards();
        if let Some(Ok(first)) = boards.first_mut() {
            first.warnings.splice(..0, self.warnings);
            if let Some(name) = self.keys.own_name() {
                first.name = Some(name.to_owned());
            }
        }
        boards
    }

    /// The boards of another game's file that stands in a block of code, or under a key.
    fn foreign_boards(&self) -> Option<Vec<Result<ParsedBoard, TextError>>> {
        let lines: Vec<&str> = self.lines.iter().map(|line| line.text).collect();
        if let Some(boards) = foreign_boards(&lines.join("\n")) {
            return Some(boards);
        }
        let has_markup = lines.iter().any(|line| has_tag(line));
        has_markup.then(|| vec![Err(TextError::Unknown(Format::Xml))])
    }

    fn read_boards(&self) -> Vec<Result<ParsedBoard, TextError>> {
        if let Some(boards) = self.foreign_boards() {
            return boards;
        }
        if self.has_brackets
            && let Some(boards) = source::boards(&self.lines, &self.keys)
        {
            return boards;
        }
        if self.lines.is_empty() {
            let line = self.first_line.unwrap_or(1);
            return vec![Err(TextError::NoTiles { line })];
        }
        vec![grid::board(&self.blanks_above, &self.lines, &self.keys)]
    }
}
