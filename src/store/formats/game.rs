//! An unfinished game and a replay, in format 3: the first board, and a log of timed commands.
//! Format 2 is the same without marks, crates and pushes.
//! Reading one plays the log, so a file whose moves break the rules is damaged.

use super::game_v1::{GameV1, RoundV1};
use super::mode::ModeV2;
use super::{Decoded, Format, Millis, board, duration, json, millis};
use crate::game::modes::Imported;
use crate::game::{Command, Game, Help, Mode};
use crate::rules::{Along, Move, Pair, Pos};
use crate::store::SavedGame;
use serde::{Deserialize, Serialize};
use std::io;

const GAME_VERSION: u64 = 3;
const REPLAY_VERSION: u64 = 3;

/// A won game. Its mode is not kept, so it is read as that of a plain board with no countdown.
pub struct Replay(pub Game);

#[derive(Serialize, Deserialize)]
pub struct GameV2 {
    pub id: u64,
    pub mode: ModeV2,
    pub retry: bool,
    pub on_screen: bool,
    pub recency: u32,
    pub play: PlayV2,
}

/// All of a replay.
#[derive(Serialize, Deserialize)]
pub struct PlayV2 {
    pub start: String,
    pub log: Vec<(Millis, CommandV2)>,
    /// The clock, which may have run on since the last command.
    pub played: Millis,
}

/// Each cell as its row and column.
pub type PairV1 = [[u8; 2]; 2];

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CommandV2 {
    Start,
    Wait,
    Take(PairV1),
    Shuffle(String),
    Replace(String),
    Hint(PairV1),
    /// The pushing tile and its twin, and whether it goes along its row.
    Push(PairV1, bool),
    HintPush(PairV1, bool),
    Advice,
    Undo,
    Redo,
    GoBack(usize),
    Overtime,
    EarlierHelp {
        hints: u16,
        shuffles: u16,
        advised: bool,
    },
}

impl CommandV2 {
    fn of(command: &Command) -> Self {
        let cells = |Pair(a, b): Pair| [[a.row, a.col], [b.row, b.col]];
        match *command {
            Command::Start => Self::Start,
            Command::Wait => Self::Wait,
            Command::Take(Move { pair, push: None }) => Self::Take(cells(pair)),
            Command::Take(Move {
                pair,
                push: Some(along),
            }) => Self::Push(cells(pair), along == Along::Row),
            Command::Shuffle(ref shuffled) => Self::Shuffle(board::encode(shuffled)),
            Command::Hint(Move { pair, push: None }) => Self::Hint(cells(pair)),
            Command::Hint(Move {
                pair,
                push: Some(along),
            }) => Self::HintPush(cells(pair), along == Along::Row),
            Command::Replace(ref board) => Self::Replace(board::encode(board)),
            Command::Advice => Self::Advice,
            Command::Undo => Self::Undo,
            Command::Redo => Self::Redo,
            Command::GoBack(steps) => Self::GoBack(steps),
            Command::Overtime => Self::Overtime,
            Command::EarlierHelp(Help {
                hints,
                shuffles,
                advised,
            }) => Self::EarlierHelp {
                hints,
                shuffles,
                advised,
            },
        }
    }

    fn read(self) -> Option<Command> {
        let pair = |[a, b]: PairV1| Pair(Pos::new(a[0], a[1]), Pos::new(b[0], b[1]));
        let push = |cells: PairV1, in_row: bool| Move {
            pair: pair(cells),
            push: Some(if in_row { Along::Row } else { Along::Column }),
        };
        Some(match self {
            Self::Push(cells, in_row) => Command::Take(push(cells, in_row)),
            Self::HintPush(cells, in_row) => Command::Hint(push(cells, in_row)),
            Self::Start => Command::Start,
            Self::Wait => Command::Wait,
            Self::Take(cells) => Command::Take(pair(cells).into()),
            Self::Shuffle(text) => Command::Shuffle(board::decode(&text)?.into()),
            Self::Hint(cells) => Command::Hint(pair(cells).into()),
            Self::Replace(text) => Command::Replace(board::decode(&text)?.into()),
            Self::Advice => Command::Advice,
            Self::Undo => Command::Undo,
            Self::Redo => Command::Redo,
            Self::GoBack(steps) => Command::GoBack(steps),
            Self::Overtime => Command::Overtime,
            Self::EarlierHelp {
                hints,
                shuffles,
                advised,
            } => Command::EarlierHelp(Help {
                hints,
                shuffles,
                advised,
            }),
        })
    }
}

impl PlayV2 {
    pub(super) fn of(game: &Game) -> Self {
        let log = game
            .log()
            .iter()
            .map(|entry| (millis(entry.at), CommandV2::of(&entry.command)));
        let start = board::encode(game.history().start());
        Self {
            start,
            log: log.collect(),
            played: millis(game.played()),
        }
    }

    pub(super) fn read(self, id: u64, mode: Mode) -> Option<Game> {
        let mut game = Game::new(id, mode, board::decode(&self.start)?);
        for (at, command) in self.log {
            game.apply(command.read()?, duration(at)).ok()?;
        }
        if game.finish().is_none() {
            game.apply(Command::Wait, duration(self.played)).ok()?;
        }
        Some(game)
    }
}

impl Format for SavedGame {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let Self {
            ref game,
            on_screen,
            recency,
        } = *self;
        let mode = ModeV2::of(game.mode()).ok_or(io::ErrorKind::InvalidData)?;
        let (id, retry, play) = (game.id, game.is_retry, PlayV2::of(game));
        json::encode(
            GAME_VERSION,
            GameV2 {
                id,
                mode,
                retry,
                on_screen,
                recency,
                play,
            },
        )
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, GAME_VERSION, |file| {
            let GameV2 {
                id,
                mode,
                retry,
                on_screen,
                recency,
                play,
            } = match file.version {
                1 => file.data::<GameV1>()?.migrate()?,
                _ => file.data()?,
            };
            let mut game = play.read(id, mode.read()?)?;
            game.is_retry = retry;
            Some(Self {
                game,
                on_screen,
                recency,
            })
        })
    }
}

impl Format for Replay {
    fn encode(&self) -> io::Result<Vec<u8>> {
        json::encode(REPLAY_VERSION, PlayV2::of(&self.0))
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, REPLAY_VERSION, |file| {
            let play = match file.version {
                1 => file.data::<RoundV1>()?.migrate(CommandV2::Start)?,
                _ => file.data::<PlayV2>()?,
            };
            play.read(0, Imported::default().into()).map(Self)
        })
    }
}
