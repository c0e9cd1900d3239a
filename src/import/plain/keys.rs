//! The `key: value` lines of a board, and the board that a table of words is under them.

use super::cells;
use super::table::Table;
use crate::i18n::excerpt;
use crate::import::{ParsedBoard, TextError, Warning};
use crate::rules::{Board, Shift};
use strum::EnumString;

const LATEST_FORMAT: u32 = 2;

/// The keys that board text knows.
#[derive(Clone, Copy, EnumString)]
#[strum(ascii_case_insensitive)]
enum Key {
    Name,
    Shift,
    Empty,
    Format,
    Push,
}

/// One `key: value` as it is written, on a line of its own or in an object of JSON.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub line: usize,
    pub key: &'a str,
    pub value: &'a str,
}

impl Entry<'_> {
    pub fn has_known_key(&self) -> bool {
        self.key.parse::<Key>().is_ok()
    }
}

/// What the keys of one board have said so far.
#[derive(Clone, Default)]
pub struct Keys<'a> {
    name: Option<String>,
    /// The name on the first `name:` line. For the first board it outranks any other, such as one
    /// inside JSON, so that a file can be renamed by adding one line.
    own_name: Option<String>,
    shift: Shift,
    /// The word that stands for an empty cell.
    empty: Option<&'a str>,
    /// The text is in `format: 2`, which has marks, crates and pushing.
    has_marks: bool,
    /// The `push` key is judged last, because `format` may come after it.
    push: Option<Entry<'a>>,
}

impl<'a> Keys<'a> {
    /// Whether the `empty` key gives this word.
    pub fn is_empty_word(&self, word: &str) -> bool {
        self.empty == Some(word)
    }

    pub fn own_name(&self) -> Option<&str> {
        self.own_name.as_deref()
    }

    /// Takes in the value of a `name:` line.
    pub fn set_own_name(&mut self, name: &str) {
        self.set_name(name);
        if self.own_name.is_none() {
            self.own_name.clone_from(&self.name);
        }
    }

    fn set_name(&mut self, name: &str) {
        self.name = Some(excerpt(name)).filter(|name| !name.is_empty());
    }

    /// Takes in an entry, and returns whether it was understood.
    pub fn set(&mut self, entry: Entry<'a>) -> Result<bool, TextError> {
        let Ok(key) = entry.key.parse::<Key>() else {
            return Ok(false);
        };
        match key {
            Key::Name => self.set_name(entry.value),
            Key::Shift => self.shift = parse_shift(entry)?,
            Key::Empty => self.empty = Some(entry.value).filter(|word| !word.is_empty()),
            Key::Push => self.push = Some(entry),
            Key::Format => return self.set_format(entry),
        }
        Ok(true)
    }

    /// Takes in the `format` key, and returns whether its value is a version of board text.
    fn set_format(&mut self, Entry { line, value, .. }: Entry<'_>) -> Result<bool, TextError> {
        let is_newer = value
            .parse::<u32>()
            .is_ok_and(|format| format > LATEST_FORMAT);
        if is_newer {
            let format = excerpt(value);
            return Err(TextError::NewerFormat { line, format });
        }
        if value == "2" {
            self.has_marks = true;
        }
        Ok(matches!(value, "1" | "2"))
    }

    fn has_pushing(&self) -> Result<bool, TextError> {
        let Some(push) = self.push else {
            return Ok(false);
        };
        if !self.has_marks {
            return Ok(false);
        }
        match push.value.to_ascii_lowercase().as_str() {
            "yes" | "true" | "on" => Ok(true),
            "no" | "false" | "off" | "" => Ok(false),
            _ => Err(TextError::NotYesOrNo { line: push.line }),
        }
    }

    /// The board that a table of words is under these keys.
    pub fn board(&self, table: &Table<'_>) -> Result<ParsedBoard, TextError> {
        let blank = Board::empty(table.size, self.shift).with_pushing(self.has_pushing()?);
        let (layout, mut warnings) = cells::layout(table, blank, self.has_marks, self.empty)?;
        if layout.tile_count() == 0 {
            return Err(TextError::NoTiles { line: table.line() });
        }
        if let Some(push) = self.push
            && !self.has_marks
        {
            warnings.push(Warning::NeedsFormat {
                line: push.line,
                word: "push".into(),
            });
        }
        Ok(ParsedBoard {
            name: self.name.clone().or_else(|| table.title.map(excerpt)),
            layout,
            line: table.line(),
            warnings,
        })
    }
}

fn parse_shift(Entry { line, value, .. }: Entry<'_>) -> Result<Shift, TextError> {
    if value.is_empty() {
        return Ok(Shift::None);
    }
    value
        .parse()
        .map_err(|rule| TextError::UnknownRule { line, rule })
}
