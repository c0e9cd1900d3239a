//! Boards as arrays in source code and JSON. No language is parsed: the innermost brackets hold rows,
//! the next hold a grid, and the rest is declaration.

use super::read::{Keys, ParsedBoard};
use super::table::{Line, Row, Table};
use super::{TextError, Warning, grid};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
/// Bounds on what is gathered, so that an enormous input is refused at once.
const DEEPEST: usize = 16;
const MOST_ITEMS: usize = 1024;
const MOST_BOARDS: usize = 10_000;

type Boards = Vec<Result<ParsedBoard, TextError>>;

/// Whether a line looks like the start of an array, and not like a title or a kind with a bracket.
pub fn begins_at(line: &str) -> bool {
    line.match_indices(OPENERS).take(DEEPEST).any(|(at, _)| {
        let (before, after) = (line[..at].trim_end(), line[at + 1..].trim_start());
        before.is_empty()
            || before.contains('=')
            || before.ends_with([':', '!'])
            || after.is_empty()
            || after.starts_with(OPENERS)
    })
}

/// `None` if the brackets turn out to hold no board.
pub fn boards<'a>(lines: &[Line<'a>], keys: &Keys<'a>) -> Option<Boards> {
    let mut reader = Reader::default();
    match lines
        .iter()
        .try_for_each(|&line| reader.read(line))
        .and_then(|()| reader.close_all())
    {
        Ok(()) => reader.finish(keys),
        Err(error) => Some(vec![Err(error)]),
    }
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: usize,
    is_quoted: bool,
}

/// A `key: value` of an object, with its line.
type Entry<'a> = (usize, &'a str, &'a str);

/// What is inside one pair of brackets so far.
#[derive(Default)]
struct Group<'a> {
    words: Vec<Word<'a>>,
    rows: Vec<Vec<Word<'a>>>,
    entries: Vec<Entry<'a>>,
    /// The key whose value comes next.
    key: Option<&'a str>,
    /// It has keys, so its lists are not rows of one grid.
    is_object: bool,
    has_groups: bool,
    /// The `[4]` of `board[4]`.
    is_subscript: bool,
    /// How many grids there were when it opened.
    grids_before: usize,
}

struct Grid<'a> {
    rows: Vec<Vec<Word<'a>>>,
    entries: Vec<Entry<'a>>,
    /// It was one list, whose rows have to be made out.
    is_flat: bool,
}

#[derive(Default)]
struct Reader<'a> {
    /// What is outside all brackets, and the groups that are open, the innermost last.
    outside: Group<'a>,
    open: Vec<Group<'a>>,
    grids: Vec<Grid<'a>>,
    subscripts: Vec<usize>,
    /// How many lines outside all brackets have words but no bracket, after the first that has one.
    loose_lines: usize,
    /// A line with words and lists side by side, which no grid has.
    muddled: Option<usize>,
    is_in_comment: bool,
    /// The last mark was a comma, so another at once is a blank cell.
    is_after_comma: bool,
}

impl<'a> Reader<'a> {
    fn group(&mut self) -> &mut Group<'a> {
        self.open.last_mut().unwrap_or(&mut self.outside)
    }

    fn read(&mut self, Line { number: line, text }: Line<'a>) -> Result<(), TextError> {
        let is_loose = self.open.is_empty() && self.outside.has_groups && !text.contains(OPENERS);
        let mut before_statement = (self.outside.rows.len(), self.grids.len());
        self.outside.words.clear();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let before = &text[..text.len() - rest.len()];
            let mut length = first.len_utf8();
            match first {
                _ if self.is_in_comment => {
                    let end = rest.find("*/");
                    (self.is_in_comment, length) =
                        (end.is_none(), end.map_or(rest.len(), |at| at + 2));
                }
                '/' if rest.starts_with("/*") => (self.is_in_comment, length) = (true, 2),
                _ if self.is_comment(rest) => break,
                ' ' | '\t' | '|' | '`' => {}
                '[' | '{' | '(' => self.open(first, before, line)?,
                ']' | '}' | ')' => self.close(line)?,
                ',' if std::mem::replace(&mut self.is_after_comma, true)
                    && !self.group().has_groups =>
                {
                    self.add(Word {
                        text: "",
                        line,
                        is_quoted: false,
                    })?;
                    self.is_after_comma = true;
                }
                ',' => {}
                ';' if self.open.is_empty() => {
                    before_statement = (self.outside.rows.len(), self.grids.len())
                }
                ';' => self.end_row(),
                ':' | '=' if self.open.is_empty() || !self.group().words.is_empty() => {
                    self.assign(before_statement)
                }
                _ => {
                    let word;
                    (word, length) = word_at(rest, line);
                    self.add(word)?;
                }
            }
            rest = &rest[length..];
        }
        self.loose_lines += usize::from(is_loose && !self.outside.words.is_empty());
        Ok(())
    }

    /// `#` is also a stone, but only inside a row.
    fn is_comment(&mut self, rest: &str) -> bool {
        let is_prose = || {
            !rest.contains(CLOSERS)
                && rest
                    .split(' ')
                    .nth(1)
                    .is_some_and(|word| word.len() > 2 && !word.contains(','))
        };
        rest.starts_with("//")
            || rest.starts_with('#')
                && (self.open.is_empty() || self.group().has_groups || is_prose())
    }

    fn add(&mut self, word: Word<'a>) -> Result<(), TextError> {
        self.is_after_comma = false;
        let group = self.group();
        match group.key.take() {
            Some(key) if group.entries.len() < MOST_ITEMS => {
                group.entries.push((word.line, key, word.text))
            }
            _ if group.words.len() < MOST_ITEMS => group.words.push(word),
            _ => return Err(TextError::TooWide { line: word.line }),
        }
        Ok(())
    }

    /// What stands before `=` or `:` is a name or a type.
    fn assign(&mut self, (rows, grids): (usize, usize)) {
        if self.open.is_empty() {
            self.outside.rows.truncate(rows);
            self.grids.truncate(grids);
        }
        let is_object = !self.open.is_empty();
        let group = self.group();
        (group.key, group.is_object) = (group.words.pop().map(|word| word.text), is_object);
    }

    /// As in `[1 2; 2 1]`.
    fn end_row(&mut self) {
        if let Some(group) = self
            .open
            .last_mut()
            .filter(|group| !group.has_groups && !group.words.is_empty())
        {
            group.rows.push(std::mem::take(&mut group.words));
        }
    }

    fn open(&mut self, bracket: char, before: &str, line: usize) -> Result<(), TextError> {
        if self.open.len() == DEEPEST {
            return Err(TextError::Brackets { line });
        }
        let name = before.trim_end_matches(|c: char| c.is_ascii_digit() || c == '[' || c == ']');
        let is_subscript =
            bracket == '[' && name.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        let is_after_comma = std::mem::take(&mut self.is_after_comma);
        let parent = self.group();
        // The `vec!` or `new int` of a row is no cell.
        if !is_after_comma {
            let is_name = |word: &mut Word<'_>| {
                !word.is_quoted && word.line == line && word.text.starts_with(char::is_alphabetic)
            };
            parent.words.pop_if(is_name);
            parent.words.pop_if(|word| word.text == "new");
        }
        (parent.has_groups, parent.key) = (true, None);
        self.open.push(Group {
            is_subscript,
            grids_before: self.grids.len(),
            ..Group::default()
        });
        Ok(())
    }

    fn close(&mut self, line: usize) -> Result<(), TextError> {
        self.is_after_comma = false;
        if self.open.last().is_some_and(|group| !group.rows.is_empty()) {
            self.end_row();
        }
        let Some(Group {
            words,
            rows,
            entries,
            is_object,
            has_groups,
            is_subscript,
            grids_before,
            ..
        }) = self.open.pop()
        else {
            return Ok(());
        };
        let grid = |rows, is_flat| Grid {
            rows,
            entries: Vec::new(),
            is_flat,
        };
        if is_object {
            let longest = rows
                .into_iter()
                .max_by_key(Vec::len)
                .filter(|_| self.grids.len() == grids_before);
            self.grids
                .extend(longest.map(|list| grid(vec![list], true)));
            for grid in &mut self.grids[grids_before..] {
                grid.entries.splice(
                    ..0,
                    entries
                        .iter()
                        .copied()
                        .filter(|entry| Keys::is_known(entry.1)),
                );
            }
        } else if !rows.is_empty() && words.is_empty() {
            let is_flat = rows.len() == 1
                && rows[0].first().map(|word| word.line) != rows[0].last().map(|word| word.line);
            self.grids.push(grid(rows, is_flat));
        } else if !rows.is_empty() {
            self.muddled = Some(line);
        } else if is_subscript && words.len() <= 1 {
            self.subscripts.extend(
                words
                    .first()
                    .and_then(|word| word.text.parse::<usize>().ok()),
            );
        } else if !words.is_empty() && !has_groups {
            self.group().rows.push(words);
        }
        if self.group().rows.len() > MOST_ITEMS {
            return Err(TextError::TooTall { line });
        } else if self.grids.len() > MOST_BOARDS {
            return Err(TextError::TooManyBoards {
                line,
                limit: MOST_BOARDS,
            });
        }
        Ok(())
    }

    /// A paste often misses the last bracket.
    fn close_all(&mut self) -> Result<(), TextError> {
        while let Some(group) = self.open.last() {
            self.close(group.words.last().map_or(1, |word| word.line))?;
        }
        Ok(())
    }

    fn finish(mut self, keys: &Keys<'a>) -> Option<Boards> {
        if self.grids.iter().any(|grid| !grid.is_flat) {
            self.grids.retain(|grid| !grid.is_flat);
        } else if self.grids.is_empty() {
            let rows = std::mem::take(&mut self.outside.rows);
            if self.loose_lines > 0 || rows.iter().map(Vec::len).sum::<usize>() < 2 {
                return self
                    .muddled
                    .map(|line| vec![Err(TextError::Brackets { line })]);
            }
            self.grids.push(Grid {
                is_flat: rows.len() == 1,
                rows: joined_by_line(rows),
                entries: Vec::new(),
            });
        }
        let read = |grid: &Grid<'a>| {
            let mut keys = keys.clone();
            for &(line, key, value) in self.outside.entries.iter().chain(&grid.entries) {
                keys.set(line, key, value)?;
            }
            if grid.is_flat {
                flat_board(&grid.rows[0], &self.subscripts, &keys)
            } else {
                board(&grid.rows, &keys)
            }
        };
        Some(self.grids.iter().map(read).collect())
    }
}

/// A word or a string, and the bytes that it takes.
fn word_at(text: &str, line: usize) -> (Word<'_>, usize) {
    if let Some(quote) = text
        .chars()
        .next()
        .filter(|first| matches!(first, '"' | '\''))
        && let Some((inner, _)) = text[1..].split_once(quote)
    {
        return (
            Word {
                text: inner,
                line,
                is_quoted: true,
            },
            inner.len() + 2,
        );
    }
    let ends = |&(at, c): &(usize, char)| match c {
        ':' => !text[at..].starts_with("::") && !text[..at].ends_with(':'),
        _ => " \t,;=|`[]{}()".contains(c),
    };
    let length = text
        .char_indices()
        .skip(1)
        .find(ends)
        .map_or(text.len(), |(at, _)| at);
    (
        Word {
            text: &text[..length],
            line,
            is_quoted: false,
        },
        length,
    )
}

/// `[1][2]` is a row of two cells.
fn joined_by_line(rows: Vec<Vec<Word<'_>>>) -> Vec<Vec<Word<'_>>> {
    if rows.iter().any(|row| row.len() > 1) {
        return rows;
    }
    rows.concat()
        .chunk_by(|a, b| a.line == b.line)
        .map(<[_]>::to_vec)
        .collect()
}

fn board<'a>(rows: &[impl AsRef<[Word<'a>]>], keys: &Keys<'_>) -> Result<ParsedBoard, TextError> {
    let rows = || rows.iter().map(AsRef::as_ref);
    if rows().count() > 1
        && rows().all(|row| matches!(row, [word] if word.text.chars().count() > 2))
    {
        return strings(&rows().flatten().copied().collect::<Vec<_>>(), keys);
    }
    let row = |words: &[Word<'_>]| words.first().map_or(1, |word| word.line);
    let rows = rows().map(|words| Row {
        line: row(words),
        words: words.iter().map(|word| word.text.trim()).collect(),
    });
    keys.board(&Table::of(rows.collect())?)
}

/// Each string is a row.
fn strings(words: &[Word<'_>], keys: &Keys<'_>) -> Result<ParsedBoard, TextError> {
    let lines: Vec<_> = words
        .iter()
        .map(|word| Line {
            number: word.line,
            text: word.text,
        })
        .collect();
    grid::board(&[], &lines, keys)
}

/// One list, which is strings that are rows, or cells that its declaration or its lines put in rows.
fn flat_board(
    words: &[Word<'_>],
    subscripts: &[usize],
    keys: &Keys<'_>,
) -> Result<ParsedBoard, TextError> {
    let lines: Vec<_> = words.chunk_by(|a, b| a.line == b.line).collect();
    let are_strings = words
        .iter()
        .all(|word| word.is_quoted && word.text.chars().count() > 1);
    let is_one_a_line = lines.len() == words.len();
    match *subscripts {
        _ if are_strings && is_one_a_line => strings(words, keys),
        [rows, cols] if cols > 0 && rows.checked_mul(cols) == Some(words.len()) => {
            board(&words.chunks(cols).collect::<Vec<_>>(), keys)
        }
        _ if lines.len() > 1 && !is_one_a_line => board(&lines, keys),
        _ => match board(&[words], keys) {
            Ok(mut board) => {
                board.warnings.extend(
                    (are_strings || words.len() >= 4)
                        .then_some(Warning::OneRow { line: board.line }),
                );
                Ok(board)
            }
            Err(_) if are_strings => strings(words, keys),
            Err(error) => Err(error),
        },
    }
}
