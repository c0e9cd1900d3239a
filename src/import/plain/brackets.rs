//! Finds the grids in source code or JSON by their brackets.
//!
//! No language is parsed. The innermost brackets hold rows, the next hold a grid, and the rest is
//! taken for declaration. `source.rs` turns the grids into boards.

use super::keys::Entry;
use super::table::Line;
use crate::import::{MOST_BOARDS, TextError};

pub const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

// These bound what is gathered, so that an enormous input is refused at once.
pub const DEEPEST: usize = 16;
const MOST_ITEMS: usize = 1024;

/// A name, a number or a string in source code.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// The token without its quotes.
    pub text: &'a str,
    pub line: usize,
    pub is_quoted: bool,
}

/// The rows of one board.
pub struct Grid<'a> {
    pub rows: Vec<Vec<Token<'a>>>,
    /// The keys of the objects round the grid, the outermost first.
    pub entries: Vec<Entry<'a>>,
    /// The grid is a single list, whose rows have still to be made out.
    pub is_flat: bool,
}

/// What a piece of source code holds.
pub struct Arrays<'a> {
    pub grids: Vec<Grid<'a>>,
    /// The assignments outside all brackets, which are keys of every grid.
    pub entries: Vec<Entry<'a>>,
    /// The declared sizes, such as the 2 and the 3 of `map[2][3]`.
    pub subscripts: Vec<usize>,
}

/// Reads the lines as source code. Returns `None` if the brackets turn out to hold no grid.
pub fn read<'a>(lines: &[Line<'a>]) -> Result<Option<Arrays<'a>>, TextError> {
    let mut reader = Reader::default();
    for &line in lines {
        reader.read_line(line)?;
    }
    reader.close_all()?;
    reader.finish()
}

/// What has been read inside one pair of brackets so far.
#[derive(Default)]
struct Group<'a> {
    tokens: Vec<Token<'a>>,
    /// The lists of tokens that have been closed inside this group.
    rows: Vec<Vec<Token<'a>>>,
    entries: Vec<Entry<'a>>,
    /// The key whose value comes next.
    pending_key: Option<&'a str>,
    /// The group has keys, so its lists are not rows of one grid.
    is_object: bool,
    /// Another bracket has opened inside this one.
    has_groups: bool,
    /// The group follows a name, as `[4]` does in `board[4]`.
    is_subscript: bool,
    /// How many grids had been found when the group opened.
    grids_before: usize,
}

impl Group<'_> {
    /// Drops the `vec!` or `new int` before a row that opens on `line`, since that is no cell.
    fn drop_constructor(&mut self, line: usize) {
        self.tokens.pop_if(|token| {
            !token.is_quoted && token.line == line && token.text.starts_with(char::is_alphabetic)
        });
        self.tokens.pop_if(|token| token.text == "new");
    }
}

/// How much had been found when a statement began.
#[derive(Clone, Copy, Default)]
struct Checkpoint {
    outside_rows: usize,
    grids: usize,
}

#[derive(Default)]
struct Reader<'a> {
    /// What is outside all brackets.
    outside: Group<'a>,
    /// The groups that are open, the innermost last.
    open: Vec<Group<'a>>,
    grids: Vec<Grid<'a>>,
    subscripts: Vec<usize>,
    statement_start: Checkpoint,
    /// After the first bracket came a line with tokens that is outside all brackets and opens none.
    has_loose_line: bool,
    /// A line on which a group closed that had tokens and lists side by side, which no grid has.
    muddled_line: Option<usize>,
    /// The reader is between `/*` and `*/`.
    is_in_comment: bool,
    /// The last thing read was a comma, so that another one ends a blank cell.
    is_after_comma: bool,
}

impl<'a> Reader<'a> {
    /// The innermost open group, or what is outside all brackets.
    fn group(&self) -> &Group<'a> {
        self.open.last().unwrap_or(&self.outside)
    }

    fn group_mut(&mut self) -> &mut Group<'a> {
        self.open.last_mut().unwrap_or(&mut self.outside)
    }

    fn is_outside(&self) -> bool {
        self.open.is_empty()
    }

    fn read_line(&mut self, line: Line<'a>) -> Result<(), TextError> {
        let may_be_loose =
            self.is_outside() && self.outside.has_groups && !line.text.contains(OPENERS);
        self.begin_statement();
        self.outside.tokens.clear();
        let mut offset = 0;
        while offset < line.text.len() {
            offset += self.read_next(line, offset)?;
        }
        if may_be_loose && !self.outside.tokens.is_empty() {
            self.has_loose_line = true;
        }
        Ok(())
    }

    /// Reads the comment, punctuation or token at `offset`, and returns its length in bytes.
    fn read_next(&mut self, line: Line<'a>, offset: usize) -> Result<usize, TextError> {
        let (before, rest) = line.text.split_at(offset);
        if self.is_in_comment {
            let Some(end) = rest.find("*/") else {
                return Ok(rest.len());
            };
            self.is_in_comment = false;
            return Ok(end + "*/".len());
        }
        if rest.starts_with("/*") {
            self.is_in_comment = true;
            return Ok("/*".len());
        }
        if self.is_line_comment(rest) {
            return Ok(rest.len());
        }

        let may_assign = self.is_outside() || !self.group().tokens.is_empty();
        match rest.as_bytes()[0] {
            b' ' | b'\t' | b'|' | b'`' => {}
            b'[' => self.open_group(ends_with_name(before), line.number)?,
            b'{' | b'(' => self.open_group(false, line.number)?,
            b']' | b'}' | b')' => self.close_group(line.number)?,
            b',' => self.read_comma(line.number)?,
            b';' if self.is_outside() => self.begin_statement(),
            b';' => self.end_row(),
            b':' | b'=' if may_assign => self.assign(),
            _ => {
                let (token, length) = first_token(rest, line.number);
                self.add(token)?;
                return Ok(length);
            }
        }
        // All punctuation is one byte long.
        Ok(1)
    }

    /// Whether the rest of a line is a comment.
    fn is_line_comment(&self, rest: &str) -> bool {
        if rest.starts_with('#') {
            // `#` is also a stone, but only inside a row.
            let is_in_row = !self.is_outside() && !self.group().has_groups;
            return !is_in_row || reads_as_prose(rest);
        }
        rest.starts_with("//")
    }

    fn begin_statement(&mut self) {
        self.statement_start = Checkpoint {
            outside_rows: self.outside.rows.len(),
            grids: self.grids.len(),
        };
    }

    fn read_comma(&mut self, line: usize) -> Result<(), TextError> {
        if self.is_after_comma && !self.group().has_groups {
            let blank_cell = Token {
                text: "",
                line,
                is_quoted: false,
            };
            self.add(blank_cell)?;
        }
        self.is_after_comma = true;
        Ok(())
    }

    /// Adds a token to the innermost group, as the value of its pending key if it has one.
    fn add(&mut self, token: Token<'a>) -> Result<(), TextError> {
        self.is_after_comma = false;
        let group = self.group_mut();
        let pending_key = group.pending_key.take();
        if let Some(key) = pending_key
            && group.entries.len() < MOST_ITEMS
        {
            group.entries.push(Entry {
                line: token.line,
                key,
                value: token.text,
            });
            return Ok(());
        }
        if group.tokens.len() >= MOST_ITEMS {
            return Err(TextError::TooWide { line: token.line });
        }
        group.tokens.push(token);
        Ok(())
    }

    /// Reads `=` or `:`, which makes the token before it a key.
    fn assign(&mut self) {
        if self.is_outside() {
            // Brackets earlier in the statement were part of a name or a type.
            self.outside
                .rows
                .truncate(self.statement_start.outside_rows);
            self.grids.truncate(self.statement_start.grids);
        } else {
            self.group_mut().is_object = true;
        }
        let group = self.group_mut();
        let key = group.tokens.pop();
        group.pending_key = key.map(|token| token.text);
    }

    /// Makes a row of the tokens in the innermost brackets, as the `;` of `[1 2; 2 1]` does.
    fn end_row(&mut self) {
        if let Some(group) = self.open.last_mut()
            && !group.has_groups
            && !group.tokens.is_empty()
        {
            let row = std::mem::take(&mut group.tokens);
            group.rows.push(row);
        }
    }

    fn open_group(&mut self, is_subscript: bool, line: usize) -> Result<(), TextError> {
        if self.open.len() == DEEPEST {
            return Err(TextError::Brackets { line });
        }
        if !self.is_after_comma {
            self.group_mut().drop_constructor(line);
        }
        self.is_after_comma = false;
        let parent = self.group_mut();
        parent.has_groups = true;
        parent.pending_key = None;
        self.open.push(Group {
            is_subscript,
            grids_before: self.grids.len(),
            ..Group::default()
        });
        Ok(())
    }

    fn close_group(&mut self, line: usize) -> Result<(), TextError> {
        self.is_after_comma = false;
        // The last row of `[1 2; 2 1]` has no semicolon after it.
        if !self.group().rows.is_empty() {
            self.end_row();
        }
        let Some(group) = self.open.pop() else {
            return Ok(());
        };
        if group.is_object {
            self.close_object(group);
        } else if group.rows.is_empty() {
            self.close_list_of_tokens(group);
        } else if group.tokens.is_empty() {
            self.close_list_of_rows(group.rows);
        } else {
            self.muddled_line = Some(line);
        }

        if self.group().rows.len() > MOST_ITEMS {
            return Err(TextError::TooTall { line });
        }
        if self.grids.len() > MOST_BOARDS {
            let limit = MOST_BOARDS;
            return Err(TextError::TooManyBoards { line, limit });
        }
        Ok(())
    }

    /// Gives an object's keys to the grids inside it. If it has none, its longest list is one.
    fn close_object(&mut self, object: Group<'a>) {
        let has_grids = self.grids.len() != object.grids_before;
        if !has_grids && let Some(longest) = object.rows.into_iter().max_by_key(Vec::len) {
            self.add_grid(vec![longest], true);
        }
        for grid in &mut self.grids[object.grids_before..] {
            let known = object.entries.iter().copied().filter(Entry::has_known_key);
            // They go in front, so that the keys of an inner object override them.
            grid.entries.splice(..0, known);
        }
    }

    /// Keeps a group that has no rows as a declared size, or as a row of the group round it.
    fn close_list_of_tokens(&mut self, list: Group<'a>) {
        if list.is_subscript && list.tokens.len() <= 1 {
            if let Some(token) = list.tokens.first()
                && let Ok(size) = token.text.parse()
            {
                self.subscripts.push(size);
            }
        } else if !list.tokens.is_empty() && !list.has_groups {
            self.group_mut().rows.push(list.tokens);
        }
    }

    fn close_list_of_rows(&mut self, rows: Vec<Vec<Token<'a>>>) {
        let is_flat = matches!(rows.as_slice(), [only_row] if spans_lines(only_row));
        self.add_grid(rows, is_flat);
    }

    fn add_grid(&mut self, rows: Vec<Vec<Token<'a>>>, is_flat: bool) {
        self.grids.push(Grid {
            rows,
            entries: Vec::new(),
            is_flat,
        });
    }

    /// Closes the groups that are still open, since a paste often misses the last bracket.
    fn close_all(&mut self) -> Result<(), TextError> {
        while let Some(group) = self.open.last() {
            let line = group.tokens.last().map_or(1, |token| token.line);
            self.close_group(line)?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Option<Arrays<'a>>, TextError> {
        if self.grids.is_empty() {
            // Rows with no brackets round them all are a grid too.
            let rows = std::mem::take(&mut self.outside.rows);
            let cell_count: usize = rows.iter().map(Vec::len).sum();
            if self.has_loose_line || cell_count < 2 {
                return match self.muddled_line {
                    Some(line) => Err(TextError::Brackets { line }),
                    None => Ok(None),
                };
            }
            let is_flat = rows.len() == 1;
            self.add_grid(join_single_cells(rows), is_flat);
        } else if self.grids.iter().any(|grid| !grid.is_flat) {
            // Beside a real grid, a flat list is some other data.
            self.grids.retain(|grid| !grid.is_flat);
        }
        Ok(Some(Arrays {
            grids: self.grids,
            entries: self.outside.entries,
            subscripts: self.subscripts,
        }))
    }
}

/// Whether text ends in a name, with or without subscripts, as `map` and `map[2]` do.
fn ends_with_name(text: &str) -> bool {
    let is_subscript_part = |character: char| matches!(character, '0'..='9' | '[' | ']');
    let name = text.trim_end_matches(is_subscript_part);
    name.ends_with(|last: char| last.is_alphanumeric() || last == '_')
}

/// Whether the rest of a line, from a `#` on, is more like a comment than like the rest of a row.
fn reads_as_prose(rest: &str) -> bool {
    if rest.contains(CLOSERS) {
        return false;
    }
    let next_word = rest.split(' ').nth(1);
    next_word.is_some_and(|word| word.len() > 2 && !word.contains(','))
}

/// The token that `text` starts with, and its length in bytes, quotes included.
fn first_token(text: &str, line: usize) -> (Token<'_>, usize) {
    if let Some(string) = leading_string(text) {
        let token = Token {
            text: string,
            line,
            is_quoted: true,
        };
        let length_with_quotes = string.len() + 2;
        return (token, length_with_quotes);
    }
    let length = unquoted_length(text);
    let token = Token {
        text: &text[..length],
        line,
        is_quoted: false,
    };
    (token, length)
}

/// The inside of the string that `text` starts with, if its closing quote is there too.
fn leading_string(text: &str) -> Option<&str> {
    let quote = text.chars().next()?;
    if !matches!(quote, '"' | '\'') {
        return None;
    }
    let (inside, _) = text.strip_prefix(quote)?.split_once(quote)?;
    Some(inside)
}

/// The length in bytes of the name or number that `text` starts with. It has at least one character.
fn unquoted_length(text: &str) -> usize {
    for (i, character) in text.char_indices().skip(1) {
        let ends_token = if character == ':' {
            // The `::` of a path, as in `Tile::Cat`, is part of the name.
            !text[i..].starts_with("::") && !text[..i].ends_with(':')
        } else {
            " \t,;=|`[]{}()".contains(character)
        };
        if ends_token {
            return i;
        }
    }
    text.len()
}

/// Whether the tokens are on more than one line.
fn spans_lines(tokens: &[Token<'_>]) -> bool {
    matches!(tokens, [first, .., last] if first.line != last.line)
}

/// The tokens of each line.
pub fn by_line<'a, 'tokens>(
    tokens: &'tokens [Token<'a>],
) -> impl Iterator<Item = &'tokens [Token<'a>]> {
    tokens.chunk_by(|token, next| token.line == next.line)
}

/// If every row has one cell, joins those of each line, so that `[1][2]` is a row of two cells.
fn join_single_cells(rows: Vec<Vec<Token<'_>>>) -> Vec<Vec<Token<'_>>> {
    if rows.iter().any(|row| row.len() > 1) {
        return rows;
    }
    let cells = rows.concat();
    by_line(&cells).map(|row| row.to_vec()).collect()
}
