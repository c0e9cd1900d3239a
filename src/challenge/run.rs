//! A name, a board and the timed moves that stand, as bytes. What was undone is left out, but its time is not.

use super::bytes::{Reader, push_board, push_number};
use crate::game::modes::Imported;
use crate::game::{Command, Game, Ghost, Help};
use crate::i18n::short_name;
use crate::rules::{Along, Move, Pair};
use std::time::Duration;

/// What a step is, in the lowest three bits of the number that also has its pause.
const PAIR: u32 = 0;
const PUSH_IN_ROW: u32 = 1;
const PUSH_IN_COLUMN: u32 = 2;
const SHUFFLE: u32 = 3;
const HELP: u32 = 4;
/// About nine hours, which is what a number has room for.
const LONGEST_PAUSE: u128 = (1 << 25) - 1;
/// A day and a half. With the price of any help, that is far from what a save can count.
const LONGEST_GAME: Duration = Duration::from_secs(36 * 3600);

enum Step {
    /// Its place in the history.
    Standing(usize),
    Help(Help),
}

pub fn write(game: &Game, name: &str) -> Vec<u8> {
    let (history, name) = (game.history(), short_name(name.trim()));
    // When each step that stands was last made, and when each hint was bought.
    let (mut made, mut steps, mut hints) = (Vec::new(), Vec::new(), 0);
    game.replay(|game| {
        made.resize(game.history().steps().len(), game.played());
        let bought = game.help().hints - std::mem::replace(&mut hints, game.help().hints);
        steps.extend((bought > 0).then(|| {
            (
                game.played(),
                Step::Help(Help {
                    hints: bought,
                    ..Help::default()
                }),
            )
        }));
    });
    let standing = history
        .steps()
        .iter()
        .filter(|step| step.play.is_none())
        .count() as u16;
    let rest = Help {
        hints: 0,
        shuffles: game.help().shuffles.saturating_sub(standing),
        ..game.help()
    };
    steps.extend(rest.any().then_some((Duration::ZERO, Step::Help(rest))));
    steps.extend(made.into_iter().zip((0..).map(Step::Standing)));
    steps.sort_by_key(|step| step.0);

    let mut bytes = [&[name.len() as u8], name.as_bytes()].concat();
    push_board(&mut bytes, history.start());
    let mut before = Duration::ZERO;
    for (at, step) in steps {
        let pause = (at - std::mem::replace(&mut before, at))
            .as_millis()
            .min(LONGEST_PAUSE) as u32
            * 8;
        let index = |pos| history.start().size().index(pos) as u32;
        let numbers = match step {
            Step::Help(help) => {
                vec![
                    pause + HELP,
                    help.hints.into(),
                    help.shuffles.into(),
                    help.advised.into(),
                ]
            }
            Step::Standing(nth) => match history.steps()[nth].play {
                Some(Move {
                    pair: Pair(a, b),
                    push,
                }) => {
                    vec![
                        pause
                            + push.map_or(PAIR, |along| {
                                if along == Along::Row {
                                    PUSH_IN_ROW
                                } else {
                                    PUSH_IN_COLUMN
                                }
                            }),
                        index(a),
                        index(b),
                    ]
                }
                None => {
                    push_number(&mut bytes, pause + SHUFFLE);
                    push_board(&mut bytes, &history.boards()[nth + 1]);
                    continue;
                }
            },
        };
        numbers
            .into_iter()
            .for_each(|number| push_number(&mut bytes, number));
    }
    bytes
}

/// `None` unless every step is legal and the last one wins.
pub fn read(bytes: &[u8]) -> Option<Ghost> {
    let mut reader = Reader(bytes);
    let length = reader.byte()?;
    let name = short_name(str::from_utf8(reader.0.split_off(..usize::from(length))?).ok()?);
    let mut game = Game::new(0, Imported::default().into(), reader.board()?);
    while !reader.0.is_empty() {
        let (first, size) = (reader.number()?, game.board().size());
        let mut take = |push: Option<Along>| {
            let mut cell = || size.positions().nth(reader.number()? as usize);
            Some(Command::Take(Move {
                pair: Pair(cell()?, cell()?),
                push,
            }))
        };
        let command = match first % 8 {
            PAIR => take(None)?,
            PUSH_IN_ROW => take(Some(Along::Row))?,
            PUSH_IN_COLUMN => take(Some(Along::Column))?,
            SHUFFLE => Command::Shuffle(reader.board()?.into()),
            HELP => Command::EarlierHelp(Help {
                hints: reader.number()?.try_into().ok()?,
                shuffles: reader.number()?.try_into().ok()?,
                advised: reader.number()? > 0,
            }),
            _ => return None,
        };
        let at = Some(game.played() + Duration::from_millis((first / 8).into()))
            .filter(|&at| at <= LONGEST_GAME)?;
        game.apply(command, at).ok()?;
    }
    game.board().is_won().then(|| Ghost::new(Some(name), game))
}
