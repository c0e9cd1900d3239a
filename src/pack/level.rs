//! One level as `pack.toml` gives it, and the times that earn its stars.

use super::files::Bytes;
use crate::deal::{DealError, Difficulty, Request, Variety, deal_that_matters};
use crate::game::{CLOCK_BONUS, Seal, shapes};
use crate::i18n::{Phrase, excerpt, t};
use crate::import::{self, ParsedBoard};
use crate::rules::{Board, Layout, Mark, Move, Shift, Size};
use crate::solver::Cancel;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use std::fmt::Display;
use std::str::FromStr;
use std::sync::OnceLock;
use std::time::Duration;

/// A level that names no number of kinds gets so many tiles of each.
const USUAL_COPIES: usize = 4;
const MOST_BOARD_KIBIBYTES: usize = 256;

/// The keys of a `[[level]]`. Only `board` is required.
#[derive(Debug, Deserialize)]
pub struct Level {
    /// A file in the pack, one of the game's shapes, or a size such as `12x7`.
    pub board: String,
    pub name: Option<String>,
    /// What stars and times go by. Without it, they go by the board and the name.
    pub id: Option<String>,
    /// How many kinds of tile are dealt.
    kinds: Option<usize>,
    /// Without it, the rule of the board's file holds.
    #[serde(default, deserialize_with = "parsed")]
    shift: Option<Shift>,
    #[serde(default, deserialize_with = "parsed")]
    pub difficulty: Option<Difficulty>,
    /// The seconds for three stars. With 0, they are those that the model of a player takes.
    #[serde(default)]
    pub par: u64,
    /// The seconds of the countdown. With 0 there is none.
    #[serde(default)]
    pub limit: u64,
    /// In the Journey, the message that explains what is new here.
    pub news: Option<String>,
    /// In the Journey, the task for the level's seal.
    pub seal: Option<Seal>,
    /// In the Journey, the clock of the board that the level had before it was revised.
    pub earlier: Option<EarlierClock>,
    /// The file that `board` names, if the pack has one.
    #[serde(skip)]
    pub(super) file: Option<Bytes>,
    /// It is kept once read, since views ask for it in every frame.
    #[serde(skip)]
    layout: OnceLock<Result<Layout, Phrase>>,
}

/// The `par` and the `limit` that a level had. A game that was saved then goes on with them.
#[derive(Debug, Clone, Copy, Deserialize)]
pub struct EarlierClock {
    pub par: u64,
    pub limit: u64,
}

/// The longest times that earn two stars and three.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StarTimes {
    pub two: Duration,
    pub three: Duration,
}

/// Reads a value that the file gives by its name.
fn parsed<'de, T, D>(deserializer: D) -> Result<Option<T>, D::Error>
where
    T: FromStr<Err: Display>,
    D: Deserializer<'de>,
{
    let name = String::deserialize(deserializer)?;
    let value = name
        .parse()
        .map_err(|error| D::Error::custom(format!("“{}”: {error}", excerpt(&name))))?;
    Ok(Some(value))
}

impl Level {
    /// The id of the level's board, unless that is a plain rectangle.
    pub fn shape(&self) -> Option<&str> {
        let is_size = self.board.parse::<Size>().is_ok();
        (!is_size).then_some(&self.board)
    }

    /// What the level is dealt on, or `None` if `board` names nothing that can be read.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout_or_reason().ok()
    }

    pub(super) fn layout_or_reason(&self) -> Result<&Layout, Phrase> {
        let layout = self.layout.get_or_init(|| {
            let layout = self.read_board()?;
            let shift = self.shift.unwrap_or(layout.board.shift());
            Ok(layout.with_shift(shift))
        });
        layout.as_ref().map_err(Phrase::clone)
    }

    fn read_board(&self) -> Result<Layout, Phrase> {
        if let Some(bytes) = &self.file {
            if bytes.len() > MOST_BOARD_KIBIBYTES << 10 {
                return Err(t!("pack-board-too-large", limit = MOST_BOARD_KIBIBYTES));
            }
            return Ok(ParsedBoard::first_of(bytes)?.layout);
        }
        let name = self.board.trim().to_lowercase();
        if let Some(layout) = shapes::built_in(&name) {
            return Ok(layout);
        }
        let is_meant_as_size =
            name.starts_with(|letter: char| letter.is_ascii_digit()) && !name.contains('.');
        match name.parse() {
            Ok(size) => Ok(Layout::rectangle(size, Shift::None)),
            Err(error) if is_meant_as_size => Err(error.into()),
            Err(_) => Err(t!("pack-no-board", board = excerpt(&self.board))),
        }
    }

    pub fn shift(&self) -> Shift {
        self.layout()
            .map_or(Shift::None, |layout| layout.board.shift())
    }

    /// The moves that the board's file gives as winning it, if they do.
    pub(super) fn proof(&self) -> Vec<Move> {
        let text = self.file.as_deref().and_then(import::to_text);
        match (text, self.layout()) {
            (Some(text), Some(layout)) => import::proof_in(&text, &layout.board),
            _ => Vec::new(),
        }
    }

    /// What to ask of the dealer for this level. The seed is left for the caller to choose.
    pub fn request(&self) -> Option<Request> {
        let mut request = usual_request(self.layout()?.clone());
        if let Some(kinds) = self.kinds {
            request.variety = Variety::Kinds(kinds);
        }
        request.difficulty = self.difficulty.unwrap_or_default();
        Some(request)
    }

    /// The length of the countdown.
    pub fn limit(&self) -> Duration {
        Duration::from_secs(self.limit)
    }

    /// A board of the level, as the game deals it from this seed. A puzzle has only the one.
    pub fn deal(&self, seed: u64) -> Result<Board, DealError> {
        let request = self.request().ok_or(DealError::NoWinFound)?;
        if request.layout.slots.is_empty() {
            return Ok(request.layout.board);
        }
        let dealt = deal_that_matters(&Request { seed, ..request }, &Cancel::default())?;
        Ok(dealt.board)
    }

    /// The countdown in seconds, with all that the level's clocks can add.
    pub fn longest_countdown(&self) -> u64 {
        match self.layout() {
            Some(layout) => longest_countdown(self.limit, &layout.board),
            None => self.limit,
        }
    }

    pub fn star_times(&self) -> StarTimes {
        StarTimes::within(self.par, self.longest_countdown())
    }
}

/// How a board is dealt if its level says nothing about that.
pub(super) fn usual_request(layout: Layout) -> Request {
    Request {
        variety: Variety::at_least_copies(USUAL_COPIES, layout.tile_count()),
        layout,
        difficulty: Difficulty::default(),
        seed: 0,
    }
}

fn longest_countdown(limit: u64, board: &Board) -> u64 {
    limit + board.count_marks(Mark::Clock) as u64 * CLOCK_BONUS.as_secs()
}

impl EarlierClock {
    /// The times for the stars, in a game that began on `start`.
    pub fn star_times(self, start: &Board) -> StarTimes {
        StarTimes::new(self.par, self.limit, start)
    }
}

impl StarTimes {
    /// The times on a board with a countdown of `limit` seconds.
    pub(super) fn new(par: u64, limit: u64, board: &Board) -> Self {
        Self::within(par, longest_countdown(limit, board))
    }

    fn within(par: u64, longest_countdown: u64) -> Self {
        Self {
            two: Duration::from_secs(par.midpoint(longest_countdown)),
            three: Duration::from_secs(par),
        }
    }

    #[must_use]
    pub fn later_by(self, time: Duration) -> Self {
        Self {
            two: self.two + time,
            three: self.three + time,
        }
    }

    /// The stars that a win in `time` earns. The third needs a first try without help.
    pub fn stars(self, time: Duration, helped: bool) -> u8 {
        let mut stars = 1;
        if time.as_secs() <= self.two.as_secs() {
            stars += 1;
        }
        if time.as_secs() <= self.three.as_secs() && !helped {
            stars += 1;
        }
        stars
    }
}
