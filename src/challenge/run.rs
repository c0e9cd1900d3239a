//! A *run* is what a code holds: a name, a board, and the timed steps that won it, as bytes.
//!
//! Steps that were undone are left out, but the time spent on them is not.

use super::Version;
use super::bytes::{Reader, write_board, write_number};
use crate::game::modes::Imported;
use crate::game::{Command, Game, Ghost, Help};
use crate::i18n::{board_name, short_name};
use crate::rules::{Along, Board, Move, Pair, Pos, Size};
use std::time::Duration;

/// A step begins with a number. So many of its lowest bits are the step's type, and the rest are
/// the milliseconds since the step before.
const TYPE_BITS: u32 = 3;
const TYPE_MASK: u32 = (1 << TYPE_BITS) - 1;

// The types of step.
const PAIR: u32 = 0;
const PUSH_IN_ROW: u32 = 1;
const PUSH_IN_COLUMN: u32 = 2;
const SHUFFLE: u32 = 3;
const HELP: u32 = 4;

/// About nine hours, which is what a step's first number has room for.
const LONGEST_PAUSE_MILLIS: u128 = (1 << 25) - 1;
/// A day and a half. Even with the price of any help, that is far less than a save can count.
const LONGEST_GAME: Duration = Duration::from_secs(36 * 3600);

enum Step<'a> {
    Take(Move),
    /// A shuffle, with the board that it gave.
    Shuffle(&'a Board),
    /// Help that left no trace on the board, but has its price.
    Help(Help),
}

struct TimedStep<'a> {
    /// The time played when the step was made.
    at: Duration,
    step: Step<'a>,
}

/// The run of a game that was won by the player of this name.
pub fn write(game: &Game, name: &str, title: Option<&str>) -> (Version, Vec<u8>) {
    let mut version = Version::Plain;
    let mut bytes = Vec::new();
    if title.is_some() || game.is_retry {
        version = Version::Titled;
        let title = board_name(title.unwrap_or_default());
        bytes.push(game.is_retry.into());
        write_number(&mut bytes, title.len() as u32);
        bytes.extend(title.as_bytes());
    }
    let name = short_name(name.trim());
    bytes.push(name.len() as u8);
    bytes.extend(name.as_bytes());

    let start = game.history().start();
    write_board(&mut bytes, start);

    let mut previous_at = Duration::ZERO;
    for TimedStep { at, step } in timed_steps(game) {
        write_step(&mut bytes, step, at - previous_at, start.size());
        previous_at = at;
    }
    (version, bytes)
}

/// The steps that stand and all the help that was used, in the order of their times.
fn timed_steps(game: &Game) -> Vec<TimedStep<'_>> {
    let mut steps = Vec::new();
    // When each step that stands was last made.
    let mut made_at = Vec::new();
    let mut hints_so_far = 0;
    game.replay(|replayed| {
        let at = replayed.played();
        // This drops the times of steps that were undone, and gives a new step its time.
        made_at.resize(replayed.history().steps().len(), at);

        let hints = replayed.help().hints - hints_so_far;
        hints_so_far = replayed.help().hints;
        if hints > 0 {
            let step = Step::Help(Help {
                hints,
                ..Help::default()
            });
            steps.push(TimedStep { at, step });
        }
    });

    let untimed = untimed_help(game);
    if untimed.any() {
        steps.push(TimedStep {
            at: Duration::ZERO,
            step: Step::Help(untimed),
        });
    }

    let history = game.history();
    for (i, at) in made_at.into_iter().enumerate() {
        let step = match history.steps()[i].play {
            Some(play) => Step::Take(play),
            None => Step::Shuffle(&history.boards()[i + 1]),
        };
        steps.push(TimedStep { at, step });
    }

    // The sort is stable, so steps of the same moment stay in the order above.
    steps.sort_by_key(|timed| timed.at);
    steps
}

/// The help that has no step of its own: advice, and shuffles that were undone.
fn untimed_help(game: &Game) -> Help {
    let steps = game.history().steps();
    let standing_shuffles = steps.iter().filter(|step| step.play.is_none()).count();
    Help {
        hints: 0,
        shuffles: game
            .help()
            .shuffles
            .saturating_sub(standing_shuffles as u16),
        ..game.help()
    }
}

fn write_step(bytes: &mut Vec<u8>, step: Step<'_>, pause: Duration, size: Size) {
    let pause_millis = pause.as_millis().min(LONGEST_PAUSE_MILLIS) as u32;
    let pause_bits = pause_millis << TYPE_BITS;
    match step {
        Step::Take(play) => {
            let step_type = match play.push {
                None => PAIR,
                Some(Along::Row) => PUSH_IN_ROW,
                Some(Along::Column) => PUSH_IN_COLUMN,
            };
            let Pair(first, second) = play.pair;
            write_number(bytes, pause_bits | step_type);
            write_number(bytes, size.index(first) as u32);
            write_number(bytes, size.index(second) as u32);
        }
        Step::Shuffle(board) => {
            write_number(bytes, pause_bits | SHUFFLE);
            write_board(bytes, board);
        }
        Step::Help(help) => {
            write_number(bytes, pause_bits | HELP);
            write_number(bytes, help.hints.into());
            write_number(bytes, help.shuffles.into());
            write_number(bytes, help.advised.into());
        }
    }
}

/// Plays a run through. Returns `None` unless every step is legal and the last one wins.
pub fn read(version: Version, bytes: &[u8]) -> Option<Ghost> {
    let mut reader = Reader::new(bytes);
    let mut is_retry = false;
    let mut title = String::new();
    if version == Version::Titled {
        is_retry = reader.byte()? != 0;
        let length = reader.number()?;
        title = board_name(str::from_utf8(reader.bytes(length as usize)?).ok()?);
    }
    let name = read_name(&mut reader)?;
    let start = reader.board()?;
    let mut game = Game::new(0, Imported::default().into(), start);
    while !reader.is_at_end() {
        let header = reader.number()?;
        let pause = Duration::from_millis(u64::from(header >> TYPE_BITS));
        let command = read_command(&mut reader, header & TYPE_MASK, game.board().size())?;
        let at = game.played() + pause;
        if at > LONGEST_GAME {
            return None;
        }
        game.apply(command, at).ok()?;
    }
    if !game.board().is_won() {
        return None;
    }
    game.is_retry = is_retry;
    let board_title = (!title.is_empty()).then_some(title);
    Some(Ghost {
        board_title,
        ..Ghost::new(Some(name), game)
    })
}

fn read_name(reader: &mut Reader<'_>) -> Option<String> {
    let length = reader.byte()?;
    let bytes = reader.bytes(length.into())?;
    let name = str::from_utf8(bytes).ok()?;
    Some(short_name(name))
}

/// Reads what follows the first number of a step.
fn read_command(reader: &mut Reader<'_>, step_type: u32, size: Size) -> Option<Command> {
    match step_type {
        PAIR => read_take(reader, size, None),
        PUSH_IN_ROW => read_take(reader, size, Some(Along::Row)),
        PUSH_IN_COLUMN => read_take(reader, size, Some(Along::Column)),
        SHUFFLE => Some(Command::Shuffle(reader.board()?.into())),
        HELP => read_help(reader).map(Command::EarlierHelp),
        _ => None,
    }
}

fn read_take(reader: &mut Reader<'_>, size: Size, push: Option<Along>) -> Option<Command> {
    let first = read_pos(reader, size)?;
    let second = read_pos(reader, size)?;
    let pair = Pair(first, second);
    Some(Command::Take(Move { pair, push }))
}

fn read_pos(reader: &mut Reader<'_>, size: Size) -> Option<Pos> {
    let index = reader.number()?;
    size.positions().nth(index as usize)
}

fn read_help(reader: &mut Reader<'_>) -> Option<Help> {
    let hints = reader.number()?.try_into().ok()?;
    let shuffles = reader.number()?.try_into().ok()?;
    let advised = reader.number()? > 0;
    Some(Help {
        hints,
        shuffles,
        advised,
    })
}
