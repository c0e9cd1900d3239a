//! Decoded text to boards: comments, keys, code fences and the lines between boards.

use super::table::{Line, Table, bare};
use super::{TextError, Warning, cells, decode, grid, source};
use crate::i18n::excerpt;
use crate::rules::{Board, Layout, MAX_ROWS, Shift};

/// More lines of blank cells than this in one board are a spreadsheet's unused rows.
const MOST_BLANK_ROWS: usize = 2 * MAX_ROWS as usize;
/// JSON may spend a line on each cell of many boards.
const MOST_LINES: usize = 1 << 18;
const MOST_WARNINGS: usize = 16;
const LATEST_FORMAT: u32 = 2;

/// One board of the input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParsedBoard {
    pub name: Option<String>,
    pub layout: Layout,
    /// Where its grid starts.
    pub line: usize,
    pub warnings: Vec<Warning>,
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
        boards_in(text)
            .next()
            .unwrap_or(Err(TextError::NoTiles { line: 1 }))
    }
}

/// The boards in text that [`decode`] returned. Text with no board yields one error.
pub fn boards_in(text: &str) -> impl Iterator<Item = Result<ParsedBoard, TextError>> {
    let lines = text
        .split('\n')
        .zip(1..)
        .map(|(text, number)| Line { number, text });
    let mut reader = Reader {
        lines,
        fence: Fence::None,
    };
    let mut sections = std::iter::from_fn(move || reader.next_section().transpose()).peekable();
    let nothing = sections
        .peek()
        .is_none()
        .then_some(Err(TextError::NoTiles { line: 1 }));
    sections
        .chain(nothing)
        .flat_map(|section| section.map_or_else(|error| vec![Err(error)], Section::finish))
}

/// The first board of `text`, which must have no slots.
pub fn read_board(text: &str) -> Result<Board, TextError> {
    ParsedBoard::first_of(text.as_bytes())?.into_board()
}

#[derive(Clone, Default)]
pub(super) struct Keys<'a> {
    name: Option<String>,
    shift: Shift,
    empty: Option<&'a str>,
    has_marks: bool,
    /// The key's line and value.
    push: Option<(usize, &'a str)>,
}

impl<'a> Keys<'a> {
    pub fn is_known(key: &str) -> bool {
        ["name", "shift", "empty", "format", "push"]
            .iter()
            .any(|known| key.eq_ignore_ascii_case(known))
    }

    pub fn is_empty_word(&self, word: &str) -> bool {
        self.empty == Some(word)
    }

    /// Returns whether the key is known.
    pub fn set(&mut self, line: usize, key: &str, value: &'a str) -> Result<bool, TextError> {
        let is = |known: &str| key.eq_ignore_ascii_case(known);
        if is("name") {
            self.name = Some(excerpt(value)).filter(|name| !name.is_empty());
        } else if is("shift") {
            let unknown = |rule| TextError::UnknownRule { line, rule };
            self.shift = if value.is_empty() {
                Shift::None
            } else {
                value.parse().map_err(unknown)?
            };
        } else if is("empty") {
            self.empty = Some(value).filter(|word| !word.is_empty());
        } else if is("push") {
            self.push = Some((line, value));
        } else if is("format") && value == "2" {
            self.has_marks = true;
        } else if is("format")
            && value
                .parse()
                .is_ok_and(|format: u32| format > LATEST_FORMAT)
        {
            return Err(TextError::NewerFormat {
                line,
                format: excerpt(value),
            });
        } else {
            return Ok(is("format") && value == "1");
        }
        Ok(true)
    }

    fn has_pushing(&self) -> Result<bool, TextError> {
        let Some((line, value)) = self.push.filter(|_| self.has_marks) else {
            return Ok(false);
        };
        match value.to_ascii_lowercase().as_str() {
            "yes" | "true" | "on" => Ok(true),
            "no" | "false" | "off" | "" => Ok(false),
            _ => Err(TextError::NotYesOrNo { line }),
        }
    }

    /// The board that a table of words is under these keys.
    pub fn board(&self, table: &Table<'_>) -> Result<ParsedBoard, TextError> {
        let blank = Board::empty(table.size, self.shift).with_pushing(self.has_pushing()?);
        let (layout, mut warnings) = cells::layout(table, blank, self.has_marks, self.empty)?;
        let ignored = self.push.filter(|_| !self.has_marks);
        warnings.extend(ignored.map(|(line, _)| Warning::NeedsFormat {
            line,
            word: "push".into(),
        }));
        if layout.tile_count() == 0 {
            return Err(TextError::NoTiles { line: table.line() });
        }
        let name = self.name.clone().or_else(|| table.title.map(excerpt));
        Ok(ParsedBoard {
            name,
            layout,
            line: table.line(),
            warnings,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Fence {
    None,
    Open,
    /// What follows a block of code is talk, until the next block or divider.
    Closed,
}

struct Reader<L> {
    lines: L,
    fence: Fence,
}

#[derive(Default)]
struct Section<'a> {
    /// Its first line that says anything.
    start: Option<usize>,
    keys: Keys<'a>,
    warnings: Vec<Warning>,
    blanks_above: Vec<Line<'a>>,
    lines: Vec<Line<'a>>,
    filled_lines: usize,
    has_brackets: bool,
}

impl<'a, L: Iterator<Item = Line<'a>> + Clone> Reader<L> {
    fn next_section(&mut self) -> Result<Option<Section<'a>>, TextError> {
        let mut section = Section::default();
        while let Some(line) = self.lines.next() {
            let content = bare(line.text);
            if is_fence(content) && self.fence != Fence::Open {
                // Talk that leads up to a block is no part of it, but keys are.
                self.fence = Fence::Open;
                section = Section {
                    keys: section.keys,
                    ..Section::default()
                };
            } else if is_fence(content) {
                self.fence = Fence::Closed;
                if section.start.is_some() {
                    break;
                }
            } else if is_dashes(content)
                && !self.is_row_of_dashes(content, line.number, &mut section)
            {
                self.fence = if self.fence == Fence::Open {
                    Fence::Open
                } else {
                    Fence::None
                };
                if section.start.is_some() {
                    break;
                }
                section = Section {
                    warnings: section.warnings,
                    ..Section::default()
                };
            } else if self.fence == Fence::Closed {
                continue;
            } else if content.is_empty() {
                section.add_blank(line);
            } else if !content.starts_with("//") && !is_separator_hint(content) {
                section.add(line, content)?;
            }
        }
        Ok(Some(section).filter(|section| section.start.is_some()))
    }

    /// Among rows as wide that have dashes for empty cells, a line of dashes is one of them.
    fn is_row_of_dashes(&self, dashes: &str, line: usize, section: &mut Section<'a>) -> bool {
        let above = section.lines.iter().rev().copied();
        let mut near = above
            .take(MAX_ROWS.into())
            .chain(self.lines.clone().take(MAX_ROWS.into()));
        let is_like = |row: &str| {
            row.len() == dashes.len()
                && !is_dashes(row)
                && !row.contains([' ', ',', ':', '|', '+'])
                && (row.contains('-') || section.keys.is_empty_word("-"))
        };
        let is_row = near.any(|row| is_like(bare(row.text)));
        if is_row && dashes == "---" {
            section.warn(Warning::Divider { line });
        }
        is_row && dashes != "---"
    }
}

fn is_dashes(content: &str) -> bool {
    // Word processors turn typed hyphens into dashes.
    content.len() >= 3 && content.chars().all(|c| matches!(c, '-' | '—' | '–'))
}

/// With or without the name of a language.
fn is_fence(content: &str) -> bool {
    content
        .strip_prefix("```")
        .is_some_and(|rest| !rest.trim_start_matches('`').contains('`'))
}

/// Excel's `sep=;` line, whose mark `bare` has taken off.
fn is_separator_hint(content: &str) -> bool {
    content.eq_ignore_ascii_case("sep=")
}

impl<'a> Section<'a> {
    fn warn(&mut self, warning: Warning) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(warning);
        }
    }

    fn add_blank(&mut self, line: Line<'a>) {
        let lines = if self.lines.is_empty() {
            &mut self.blanks_above
        } else {
            &mut self.lines
        };
        if line.text.contains([',', ';', '\t']) && lines.len() < MOST_BLANK_ROWS {
            lines.push(line);
        }
    }

    fn add(&mut self, line: Line<'a>, content: &'a str) -> Result<(), TextError> {
        self.start.get_or_insert(line.number);
        if let Some((key, value)) = content.split_once(':')
            && self.take_key(line.number, key, value)?
        {
            self.blanks_above.clear();
            return Ok(());
        }
        self.has_brackets |= source::begins_at(content);
        self.lines.push(line);
        self.filled_lines += 1;
        if self.filled_lines > MOST_LINES {
            return Err(TextError::TooTall {
                line: self.lines[usize::from(MAX_ROWS)].number,
            });
        }
        Ok(())
    }

    /// Returns whether the line was a key. Below the first rows, a colon is part of a kind.
    fn take_key(&mut self, line: usize, key: &str, value: &'a str) -> Result<bool, TextError> {
        // The keys of JSON belong to the brackets round them.
        if self.has_brackets && key.ends_with(['"', '\'']) {
            return Ok(false);
        } else if self.keys.set(line, bare(key), bare(value))? {
            return Ok(true);
        }
        let is_key = self.filled_lines <= 1
            && bare(key).starts_with(char::is_alphabetic)
            && !(source::begins_at(key) || source::begins_at(bare(value)));
        if is_key {
            self.warn(Warning::UnknownKey {
                line,
                key: excerpt(bare(key)),
            });
        }
        Ok(is_key)
    }

    fn finish(self) -> Vec<Result<ParsedBoard, TextError>> {
        let from_source = self
            .has_brackets
            .then(|| source::boards(&self.lines, &self.keys))
            .flatten();
        let mut boards = from_source.unwrap_or_else(|| match self.lines[..] {
            [] => vec![Err(TextError::NoTiles {
                line: self.start.unwrap_or(1),
            })],
            _ => vec![grid::board(&self.blanks_above, &self.lines, &self.keys)],
        });
        if let Some(Ok(first)) = boards.first_mut() {
            first.warnings.splice(..0, self.warnings);
        }
        boards
    }
}
