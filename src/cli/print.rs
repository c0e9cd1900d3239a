//! The output of `deal`, `moves`, `solve`, `challenge` and `skin`.

use super::{Failure, tell};
use crate::deal::{Request, deal};
use crate::game::Ghost;
use crate::i18n::{clock_face, one_line, t};
use crate::platform::read_text;
use crate::platform::skins::{self, Progress, SkinError, decode};
use crate::rules::text::{ParsedBoard, boards_in};
use crate::rules::{Board, Move, Pair};
use crate::solver::{Cancel, Verdict};
use std::io::{self, Write};
use std::path::Path;

fn divider(index: u64) -> &'static str {
    if index == 0 { "" } else { "---\n" }
}

pub fn deals(out: &mut impl Write, first: &Request, count: u64) -> Result<(), Failure> {
    (0..count).try_for_each(|index| {
        let dealt = deal(&Request {
            seed: first.seed.wrapping_add(index),
            ..first.clone()
        })?;
        write!(out, "{}{}", divider(index), dealt.board).map_err(Failure::Output)
    })
}

/// Answers each board of a file. All are checked first, so bad input prints no part of an answer;
/// they are then read again one by one, so memory does not grow with their number.
pub fn answers<W: Write>(
    out: &mut W,
    file: &Path,
    answer: impl Fn(&mut W, Board) -> io::Result<()>,
) -> Result<(), Failure> {
    let written = read_text(file, |text| {
        for parsed in boards_in(text) {
            let mut parsed = parsed?;
            parsed.warnings.drain(..).for_each(tell);
            parsed.into_board()?;
        }
        let boards = boards_in(text).flatten().flat_map(ParsedBoard::into_board);
        Ok(boards.zip(0..).try_for_each(|(board, index)| {
            out.write_all(divider(index).as_bytes())?;
            answer(out, board)
        }))
    });
    written?.map_err(Failure::Output)
}

pub fn moves(out: &mut impl Write, board: Board) -> io::Result<()> {
    board
        .moves()
        .into_iter()
        .try_for_each(|play| write_move(out, &board, play))
}

fn write_move(out: &mut impl Write, board: &Board, play: Move) -> io::Result<()> {
    let Move {
        pair: Pair(a, b),
        push,
    } = play;
    let (word, play) = if push.is_some() {
        ("push ", play)
    } else {
        ("", Pair(a.min(b), a.max(b)).into())
    };
    board
        .path(play)
        .map_or(Ok(()), |path| writeln!(out, "{word}{path}"))
}

pub fn verdict(out: &mut impl Write, mut board: Board, verdict: Verdict) -> io::Result<()> {
    match verdict {
        Verdict::Winnable(moves) => {
            writeln!(out, "winnable")?;
            moves.into_iter().try_for_each(|play| {
                write_move(out, &board, play)?;
                _ = board.take(play);
                Ok(())
            })
        }
        Verdict::Unwinnable => writeln!(out, "unwinnable"),
        Verdict::Unknown => writeln!(out, "unknown"),
    }
}

pub fn challenge(out: &mut impl Write, file: &Path) -> Result<(), Failure> {
    let Ghost { name, game, .. } = read_text(file, |text| Ok(crate::challenge::find(text)))??;
    let (time, help) = (game.time(), game.help());
    let name = name
        .filter(|name| !name.is_empty())
        .map_or_else(String::new, |name| format!("// player: {name}\n"));
    let result = format!(
        "// time: {}.{:03}\n// pairs: {}\n// hints: {}\n// shuffles: {}",
        clock_face(time),
        time.subsec_millis(),
        game.pairs_taken(),
        help.hints,
        help.shuffles
    );
    write!(out, "{name}{result}\n{}", game.history().start()).map_err(Failure::Output)
}

pub fn skin(out: &mut impl Write, path: &Path) -> Result<(), Failure> {
    let in_file = |error: SkinError| {
        t!(
            "error-in-file",
            file = path.display().to_string(),
            problem = error
        )
    };
    let found = skins::scan(
        path,
        &decode::this_program(),
        &Progress::default(),
        &Cancel::default(),
    );
    let found = found.map_err(in_file)?;
    for candidate in &found.candidates {
        let line = match candidate.complaint() {
            None => format!("kept {}", candidate.name),
            Some(complaint) => format!("left out {complaint}"),
        };
        writeln!(out, "{}", one_line(line)).map_err(Failure::Output)?;
    }
    out.flush().map_err(Failure::Output)?;
    if found.faces().is_empty() {
        Err(in_file(SkinError::NoPictures).into())
    } else {
        Ok(())
    }
}
