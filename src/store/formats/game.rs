//! An unfinished game in format 5, and a replay in format 3: the first board, and a log of timed
//! commands. Games in formats 3 and 4 lack some modes, and format 2 also lacks marks, crates and pushes.
//!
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

const GAME_VERSION: u64 = 5;
const REPLAY_VERSION: u64 = 3;

/// A won game. Its mode is not kept, so it is read as that of a plain board with no countdown.
pub struct Replay(pub Game);

/// An unfinished game.
#[derive(Serialize, Deserialize)]
pub struct GameV2 {
    pub id: u64,
    pub mode: ModeV2,
    pub retry: bool,
    pub on_screen: bool,
    pub recency: u32,
    pub play: PlayV2,
}

/// A board and all that was done on it. A replay is only this.
#[derive(Serialize, Deserialize)]
pub struct PlayV2 {
    /// The first board.
    pub start: String,
    /// Each command, after the time played when it was given.
    pub log: Vec<(Millis, CommandV2)>,
    /// The clock, which may have run on since the last command.
    pub played: Millis,
}

/// Two cells, each as its row and its column.
pub type PairV1 = [[u8; 2]; 2];

pub fn encode_pair(Pair(first, second): Pair) -> PairV1 {
    [[first.row, first.col], [second.row, second.col]]
}

pub fn decode_pair(cells: PairV1) -> Pair {
    let [first, second] = cells.map(|[row, col]| Pos::new(row, col));
    Pair(first, second)
}

pub fn decode_push(cells: PairV1, is_in_row: bool) -> Move {
    let along = if is_in_row { Along::Row } else { Along::Column };
    Move {
        pair: decode_pair(cells),
        push: Some(along),
    }
}

/// A move's two cells, and for a push whether it goes along its row.
pub type MoveV2 = (PairV1, Option<bool>);

pub fn encode_moves(moves: &[Move]) -> Vec<MoveV2> {
    let encode = |play: &Move| {
        (
            encode_pair(play.pair),
            play.push.map(|along| along == Along::Row),
        )
    };
    moves.iter().map(encode).collect()
}

pub fn decode_moves(moves: Vec<MoveV2>) -> Vec<Move> {
    let decode = |(cells, push): MoveV2| match push {
        Some(is_in_row) => decode_push(cells, is_in_row),
        None => decode_pair(cells).into(),
    };
    moves.into_iter().map(decode).collect()
}

/// A [`Command`] as it is saved.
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
    /// A hint that shows such a push.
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
        match command {
            Command::Start => Self::Start,
            Command::Wait => Self::Wait,
            Command::Take(play) => match play.push {
                None => Self::Take(encode_pair(play.pair)),
                Some(along) => Self::Push(encode_pair(play.pair), along == Along::Row),
            },
            Command::Hint(play) => match play.push {
                None => Self::Hint(encode_pair(play.pair)),
                Some(along) => Self::HintPush(encode_pair(play.pair), along == Along::Row),
            },
            Command::Shuffle(shuffled) => Self::Shuffle(board::encode(shuffled)),
            Command::Replace(replacement) => Self::Replace(board::encode(replacement)),
            Command::Advice => Self::Advice,
            Command::Undo => Self::Undo,
            Command::Redo => Self::Redo,
            Command::GoBack(steps) => Self::GoBack(*steps),
            Command::Overtime => Self::Overtime,
            Command::EarlierHelp(help) => Self::EarlierHelp {
                hints: help.hints,
                shuffles: help.shuffles,
                advised: help.advised,
            },
        }
    }

    /// Returns `None` if the command holds a board that cannot be read.
    fn read(self) -> Option<Command> {
        let command = match self {
            Self::Start => Command::Start,
            Self::Wait => Command::Wait,
            Self::Take(cells) => Command::Take(decode_pair(cells).into()),
            Self::Push(cells, is_in_row) => Command::Take(decode_push(cells, is_in_row)),
            Self::Hint(cells) => Command::Hint(decode_pair(cells).into()),
            Self::HintPush(cells, is_in_row) => Command::Hint(decode_push(cells, is_in_row)),
            Self::Shuffle(text) => Command::Shuffle(board::decode(&text)?.into()),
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
        };
        Some(command)
    }
}

impl PlayV2 {
    pub(super) fn of(game: &Game) -> Self {
        let log = game
            .log()
            .iter()
            .map(|entry| (millis(entry.at), CommandV2::of(&entry.command)))
            .collect();
        Self {
            start: board::encode(game.history().start()),
            log,
            played: millis(game.played()),
        }
    }

    /// Plays the log as a game of this mode. Returns `None` if any command is refused.
    fn read(self, id: u64, mode: Mode) -> Option<Game> {
        let start = board::decode(&self.start)?;
        let mut game = Game::new(id, mode, start);
        for (at, command) in self.log {
            game.apply(command.read()?, duration(at)).ok()?;
        }
        if game.finish().is_none() {
            game.apply(Command::Wait, duration(self.played)).ok()?;
        }
        Some(game)
    }

    /// Plays the log of a game whose id and mode were not kept, as that of a plain board.
    pub(super) fn read_as_replay(self) -> Option<Game> {
        self.read(0, Imported::default().into())
    }
}

impl Format for SavedGame {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let mode = ModeV2::of(self.game.mode()).ok_or(io::ErrorKind::InvalidData)?;
        let data = GameV2 {
            id: self.game.id,
            mode,
            retry: self.game.is_retry,
            on_screen: self.on_screen,
            recency: self.recency,
            play: PlayV2::of(&self.game),
        };
        json::encode(GAME_VERSION, data)
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, GAME_VERSION, |file| {
            let data = match file.version {
                1 => file.data::<GameV1>()?.migrate()?,
                _ => file.data::<GameV2>()?,
            };
            let mode = data.mode.read()?;
            let mut game = data.play.read(data.id, mode)?;
            game.is_retry = data.retry;
            Some(Self {
                game,
                on_screen: data.on_screen,
                recency: data.recency,
            })
        })
    }
}

impl Format for Replay {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let Self(game) = self;
        json::encode(REPLAY_VERSION, PlayV2::of(game))
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, REPLAY_VERSION, |file| {
            let play = match file.version {
                1 => file.data::<RoundV1>()?.migrate(CommandV2::Start)?,
                _ => file.data::<PlayV2>()?,
            };
            play.read_as_replay().map(Self)
        })
    }
}
