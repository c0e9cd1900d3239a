//! The output of `deal`, `moves`, `solve`, `puzzles`, `challenge` and `skin`.

use super::{Failure, tell};
use crate::deal::{DealError, Request, deal};
use crate::game::{Ghost, levels};
use crate::i18n::{clock_face, one_line, t};
use crate::import::{ParsedBoard, TextError, boards_in};
use crate::platform::read_text;
use crate::platform::skins::{self, Progress, SkinError, decode};
use crate::platform::system::fresh_seed;
use crate::puzzles::library;
use crate::rules::{Board, Move, Pair, Pos};
use crate::solver::{Cancel, Verdict};
use std::io::{self, Write};
use std::path::Path;

/// The line between the output for one board and that for the next.
const DIVIDER: &str = "---";

/// Prints `count` boards. Each takes the seed after that of the one before.
pub fn deals(out: &mut impl Write, first: &Request, count: u64) -> Result<(), Failure> {
    boards(out, first.seed, count, |seed| {
        let dealt = deal(&Request {
            seed,
            ..first.clone()
        })?;
        Ok(dealt.board)
    })
}

/// Prints `count` boards of a level, as the game deals them.
pub fn deals_of_level(
    out: &mut impl Write,
    number: u32,
    seed: Option<u64>,
    count: u64,
) -> Result<(), Failure> {
    let Some(level) = u8::try_from(number).ok().and_then(levels::level) else {
        let last_on_side = levels::all().map(|(number, _)| number).max().unwrap_or(0);
        let last = levels::last_level();
        return Err(format!(
            "there is no level {number}: the main road has 1 to {last}, and the side paths 101 to {last_on_side}"
        )
        .into());
    };
    boards(out, seed.unwrap_or_else(fresh_seed), count, |seed| {
        level.deal(seed)
    })
}

fn boards(
    out: &mut impl Write,
    first_seed: u64,
    count: u64,
    board_of: impl Fn(u64) -> Result<Board, DealError>,
) -> Result<(), Failure> {
    for i in 0..count {
        let board = board_of(first_seed.wrapping_add(i))?;
        if i > 0 {
            writeln!(out, "{DIVIDER}").map_err(Failure::Output)?;
        }
        write!(out, "{board}").map_err(Failure::Output)?;
    }
    Ok(())
}

/// Prints an answer for each board of a file.
///
/// All boards are checked first, so that bad input prints no part of an answer. They are then read
/// again one by one, so that memory does not grow with their number.
pub fn answers<W: Write>(
    out: &mut W,
    file: &Path,
    answer: impl Fn(&mut W, Board) -> io::Result<()>,
) -> Result<(), Failure> {
    let written = read_text(file, |text| {
        check_boards(text)?;
        Ok(answer_boards(out, text, answer))
    })?;
    written.map_err(Failure::Output)
}

/// Prints the warnings about the boards of a text, and fails at the first board that will not do.
fn check_boards(text: &str) -> Result<(), TextError> {
    for parsed in boards_in(text) {
        let parsed = parsed?;
        for warning in &parsed.warnings {
            tell(warning.clone());
        }
        parsed.into_board()?;
    }
    Ok(())
}

/// Prints the answers for a text that has passed [`check_boards`].
fn answer_boards<W: Write>(
    out: &mut W,
    text: &str,
    answer: impl Fn(&mut W, Board) -> io::Result<()>,
) -> io::Result<()> {
    let boards = boards_in(text).filter_map(|parsed| parsed.and_then(ParsedBoard::into_board).ok());
    for (i, board) in boards.enumerate() {
        if i > 0 {
            writeln!(out, "{DIVIDER}")?;
        }
        answer(out, board)?;
    }
    Ok(())
}

/// Prints every move that a board has, a path a line.
pub fn moves(out: &mut impl Write, board: Board) -> io::Result<()> {
    for play in board.moves() {
        write_move(out, &board, play)?;
    }
    Ok(())
}

/// Prints a move's path. That of a push begins at the tile that pushes, and any other at the tile
/// that comes first in reading order.
fn write_move(out: &mut impl Write, board: &Board, mut play: Move) -> io::Result<()> {
    if play.push.is_none() {
        let Pair(first, second) = play.pair;
        play.pair = Pair(first.min(second), first.max(second));
    }
    let Ok(path) = board.path(play) else {
        return Ok(());
    };
    if play.push.is_some() {
        writeln!(out, "push {path}")
    } else {
        writeln!(out, "{path}")
    }
}

/// Prints a verdict, and after `winnable` each move's path on the board as it then stands.
pub fn verdict(out: &mut impl Write, mut board: Board, verdict: Verdict) -> io::Result<()> {
    match verdict {
        Verdict::Winnable(solution) => {
            writeln!(out, "winnable")?;
            for play in solution {
                write_move(out, &board, play)?;
                _ = board.take(play);
            }
            Ok(())
        }
        Verdict::Unwinnable => writeln!(out, "unwinnable"),
        Verdict::Unknown => writeln!(out, "unknown"),
    }
}

/// Prints a deadlock as one line: the word, and then its cells.
pub fn deadlock(out: &mut impl Write, cells: &[Pos]) -> io::Result<()> {
    let cells: Vec<String> = cells.iter().map(Pos::to_string).collect();
    writeln!(out, "deadlock {}", cells.join(" "))
}

/// Prints so many of the game's puzzles, or all, the easiest first.
pub fn puzzles(out: &mut impl Write, count: Option<u64>, seed: Option<u64>) -> Result<(), Failure> {
    let in_library = library::all().len();
    let wanted = count.map_or(in_library, |count| count.try_into().unwrap_or(usize::MAX));
    if wanted > in_library {
        tell(format!(
            "there are only {in_library} puzzles, so all are printed"
        ));
    }
    let entries = library::spread(wanted, seed.unwrap_or_else(fresh_seed));
    let texts: Vec<&str> = entries.iter().map(|entry| entry.text).collect();
    write!(out, "{}", texts.join(library::DIVIDER)).map_err(Failure::Output)
}

/// Prints the board of the challenge code in a file, with its result as comments.
pub fn challenge(out: &mut impl Write, file: &Path) -> Result<(), Failure> {
    let found = read_text(file, |text| Ok(crate::challenge::find(text)))?;
    let ghost = found?;
    write_ghost(out, &ghost).map_err(Failure::Output)
}

fn write_ghost(out: &mut impl Write, ghost: &Ghost) -> io::Result<()> {
    if let Some(name) = &ghost.name
        && !name.is_empty()
    {
        writeln!(out, "// player: {name}")?;
    }
    if let Some(title) = &ghost.board_title {
        writeln!(out, "// title: {title}")?;
    }
    let game = &ghost.game;
    if game.is_retry {
        writeln!(out, "// retry: yes")?;
    }
    let time = game.time();
    writeln!(
        out,
        "// time: {}.{:03}",
        clock_face(time),
        time.subsec_millis()
    )?;
    writeln!(out, "// pairs: {}", game.pairs_taken())?;
    writeln!(out, "// hints: {}", game.help().hints)?;
    writeln!(out, "// shuffles: {}", game.help().shuffles)?;
    write!(out, "{}", game.history().start())
}

/// Prints a line for each picture of a skin, and fails if none would be kept.
pub fn skin(out: &mut impl Write, path: &Path) -> Result<(), Failure> {
    let in_file = |error: SkinError| {
        let file = path.display().to_string();
        t!("error-in-file", file = file, problem = error)
    };
    let decoder = decode::this_program();
    let found =
        skins::scan(path, &decoder, &Progress::default(), &Cancel::default()).map_err(in_file)?;
    for candidate in &found.candidates {
        let line = match candidate.complaint() {
            None => format!("kept {}", candidate.name),
            Some(complaint) => format!("left out {complaint}"),
        };
        writeln!(out, "{}", one_line(line)).map_err(Failure::Output)?;
    }
    // The list comes before any complaint on standard error.
    out.flush().map_err(Failure::Output)?;
    if let Some(file) = found.uncut_picture() {
        tell(t!("add-skin-uncut", file = file.to_owned()));
    }
    if found.faces().is_empty() {
        return Err(in_file(SkinError::NoPictures).into());
    }
    Ok(())
}
