//! Turns a table of words into a layout: says which word is a tile, a stone, a slot or an empty cell.

use super::kinds::{Kinds, Word, WrittenKind};
use super::marks;
use super::spelling::{LIKELY_EMPTY, normalise, often_means_empty};
use super::table::Table;
use crate::import::{TextError, Warning};
use crate::rules::MarkProblem;
use crate::rules::{Board, Cell, Kind, Layout, Pos};

/// The word for an empty cell, unless a key or a guess gives another. `.` is always one too.
const DEFAULT_EMPTY: &str = "0";

/// Fills in a blank `board` from a table of its size, and says what had to be guessed.
///
/// `has_marks` says that the text is in `format: 2`, and `empty_key` is the value of the `empty` key.
pub fn layout(
    table: &Table<'_>,
    mut board: Board,
    has_marks: bool,
    empty_key: Option<&str>,
) -> Result<(Layout, Vec<Warning>), TextError> {
    let mut words = words_of(table);
    if has_marks {
        take_marks(table, &mut words, &mut board)?;
    }

    let mut guessed_empty = None;
    let empty_word = if let Some(word) = empty_key {
        normalise(word)
    } else {
        guessed_empty = guess_empty(&words);
        guessed_empty.map_or(DEFAULT_EMPTY, |guess| guess.text)
    };

    let mut layout = Layout::from(board);
    let kinds = fill_cells(&mut layout, &words, empty_word)?;
    check_marks(table, &layout)?;

    let mut warnings = Vec::new();
    if empty_key.is_none()
        && let Some(word) = guessed_empty.or_else(|| zero_that_may_be_a_kind(&words, &kinds))
    {
        warnings.push(Warning::TakenAsEmpty {
            line: word.line,
            word: word.text.into(),
        });
    }
    warnings.extend(kinds.doubts(empty_key.is_some()));
    Ok((layout, warnings))
}

/// The word of each cell in its one spelling, in reading order.
fn words_of<'a>(table: &Table<'a>) -> Vec<Word<'a>> {
    let mut words = Vec::with_capacity(table.size.area());
    for row in &table.rows {
        for &text in &row.words {
            words.push(Word {
                text: normalise(text),
                line: row.line,
            });
        }
    }
    words
}

/// Moves the marks and crates from the words to the board.
fn take_marks(
    table: &Table<'_>,
    words: &mut [Word<'_>],
    board: &mut Board,
) -> Result<(), TextError> {
    for (pos, word) in table.size.positions().zip(words) {
        match marks::take(word.text, pos, board) {
            Ok(unmarked) => word.text = normalise(unmarked),
            Err(problem) => return Err(mark_error(table, pos, problem)),
        }
    }
    Ok(())
}

/// Puts the stones, slots and tiles into the layout, and returns the kinds of the tiles.
fn fill_cells<'a>(
    layout: &mut Layout,
    words: &[Word<'a>],
    empty_word: &str,
) -> Result<Kinds<'a>, TextError> {
    let mut kinds = Kinds::new();
    let mut tiles = Vec::with_capacity(words.len());
    for (pos, &word) in layout.board.size().positions().zip(words) {
        if word.text.eq_ignore_ascii_case(empty_word) {
            continue;
        }
        match word.text {
            "" | "." => {}
            "#" => layout.board.set(pos, Cell::Stone),
            "?" => layout.slots.push(pos),
            _ => {
                let written = kinds.add_tile(word)?;
                tiles.push((pos, written));
            }
        }
    }
    kinds.check_pairing(layout.slots.len())?;

    // Only now is it known which numbers are left for the names.
    let left_for_names = kinds.left_for_names();
    for (pos, written) in tiles {
        let kind = match written {
            WrittenKind::Numbered(index) => Kind::nth(index),
            WrittenKind::Named(index) => left_for_names[index],
        };
        layout.board.set(pos, Cell::Tile(kind));
    }
    Ok(kinds)
}

/// Checks that each mark is on a tile or a slot, and goes with the rest of the board.
fn check_marks(table: &Table<'_>, layout: &Layout) -> Result<(), TextError> {
    for (pos, _) in layout.board.marks() {
        if layout.board.kind(pos).is_none() && !layout.slots.contains(&pos) {
            return Err(mark_error(table, pos, MarkProblem::NoTile));
        }
    }
    if let Some((pos, problem)) = MarkProblem::find(&layout.board) {
        return Err(mark_error(table, pos, problem));
    }
    Ok(())
}

fn mark_error(table: &Table<'_>, pos: Pos, problem: MarkProblem) -> TextError {
    let line = table.rows[usize::from(pos.row) - 1].line;
    TextError::Mark { line, pos, problem }
}

/// The first dash or the like, if it stands among words and numbers and no other cell is empty.
fn guess_empty<'a>(words: &[Word<'a>]) -> Option<Word<'a>> {
    let guess = *words
        .iter()
        .find(|word| LIKELY_EMPTY.contains(&word.text))?;
    let mut has_tiles = false;
    for word in words {
        if word.text == guess.text || word.text == "#" {
            continue;
        }
        if !is_clearly_tile_or_slot(word.text) {
            return None;
        }
        has_tiles = true;
    }
    if has_tiles { Some(guess) } else { None }
}

fn is_clearly_tile_or_slot(word: &str) -> bool {
    match word {
        "?" => true,
        "0" | "-1" => false,
        _ => word.bytes().any(|byte| !byte.is_ascii_punctuation()),
    }
}

/// The first `0`, if the zeros could have been meant as tiles.
///
/// That takes an even number of them, and either other empty cells or a kind that is as common.
fn zero_that_may_be_a_kind<'a>(words: &[Word<'a>], kinds: &Kinds<'_>) -> Option<Word<'a>> {
    let first_zero = *words.iter().find(|word| word.text == "0")?;
    let zero_count = words.iter().filter(|word| word.text == "0").count();
    if zero_count % 2 == 1 {
        return None;
    }
    let has_other_empty_cells = words
        .iter()
        .any(|word| matches!(word.text, "" | ".") || often_means_empty(word.text));
    if has_other_empty_cells || zero_count <= kinds.highest_count() {
        return Some(first_zero);
    }
    None
}
