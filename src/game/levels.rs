//! The levels of the Journey, read from `resources/journey.toml`.

use super::{CLOCK_BONUS, shapes};
use crate::deal::{Difficulty, Request, Variety};
use crate::rules::text::ParsedBoard;
use crate::rules::{Layout, Mark, Mechanic, Shift, Size};
use include_dir::{Dir, include_dir};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

pub const CHAPTER_LENGTH: u8 = 10;
pub const SIDE_LENGTH: u8 = 5;
/// The number of the first level of the first side path. Saved progress goes by these numbers.
const FIRST_ON_SIDE: u8 = 101;
/// A side path opens after this many levels of its chapter.
const FORK: u8 = 3;

static LAYOUTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/levels");

#[derive(Debug, Deserialize)]
pub struct Level {
    /// A size such as `12x7`, the name of a shape, or that of a file in `resources/levels`.
    pub board: String,
    /// A puzzle has its tiles written out, and needs none.
    #[serde(default)]
    pub kinds: usize,
    #[serde(default, deserialize_with = "parsed")]
    pub shift: Shift,
    #[serde(default, deserialize_with = "parsed")]
    pub difficulty: Difficulty,
    /// The seconds that the model of a player takes.
    pub par: u64,
    /// The seconds on the clock.
    pub limit: u64,
    /// The message that explains what is new here.
    pub news: Option<String>,
    /// The mechanic whose lesson comes first.
    #[serde(default, deserialize_with = "some_parsed")]
    pub teaches: Option<Mechanic>,
    /// Kept once read, since views ask for it in every frame.
    #[serde(skip)]
    layout: OnceLock<Option<Layout>>,
}

#[derive(Default, Deserialize)]
struct File {
    levels: Vec<Level>,
    side: Vec<Level>,
}

fn parsed<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

fn some_parsed<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Mechanic>, D::Error> {
    parsed(from).map(Some)
}

fn file() -> &'static File {
    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml::from_str(include_str!("../../resources/journey.toml")).unwrap_or_default()
    });
    &FILE
}

/// Those of the main road.
pub fn levels() -> &'static [Level] {
    &file().levels
}

/// Every level with its number, those of the side paths last.
pub fn all() -> impl Iterator<Item = (u8, &'static Level)> {
    (1..)
        .zip(levels())
        .chain((FIRST_ON_SIDE..).zip(&file().side))
}

/// Levels count from 1.
pub fn level(number: u8) -> Option<&'static Level> {
    match number.checked_sub(FIRST_ON_SIDE) {
        Some(index) => file().side.get(usize::from(index)),
        None => levels().get(usize::from(number).checked_sub(1)?),
    }
}

/// From 1. `None` for a level of the main road.
pub fn step_on_side(level: u8) -> Option<u8> {
    Some(level.checked_sub(FIRST_ON_SIDE)? % SIDE_LENGTH + 1)
}

/// The side path of a chapter, if it has one.
pub fn beside(chapter: u8) -> Option<RangeInclusive<u8>> {
    let first = chapter
        .checked_sub(1)?
        .checked_mul(SIDE_LENGTH)?
        .checked_add(FIRST_ON_SIDE)?;
    level(first).map(|_| first..=first + SIDE_LENGTH - 1)
}

pub fn taught_beside(chapter: u8) -> Option<Mechanic> {
    level(*beside(chapter)?.start())?.teaches
}

/// The level after which the side path of a chapter opens.
pub fn fork_of(chapter: u8) -> u8 {
    of_chapter(chapter).start() + FORK - 1
}

/// The next one on the same road or path.
pub fn after(number: u8) -> Option<u8> {
    number
        .checked_add(1)
        .filter(|&next| level(next).is_some() && step_on_side(next) != Some(1))
}

pub fn last_level() -> u8 {
    levels().len() as u8
}

/// Chapters count from 1.
pub fn chapter_of(level: u8) -> u8 {
    level
        .checked_sub(FIRST_ON_SIDE)
        .map_or(level.div_ceil(CHAPTER_LENGTH), |index| {
            index / SIDE_LENGTH + 1
        })
}

pub fn of_chapter(chapter: u8) -> RangeInclusive<u8> {
    let last = chapter.saturating_mul(CHAPTER_LENGTH);
    last.saturating_sub(CHAPTER_LENGTH - 1)..=last.min(last_level())
}

pub fn last_chapter() -> u8 {
    chapter_of(last_level())
}

pub fn is_layout(id: &str) -> bool {
    LAYOUTS.contains(format!("{id}.txt"))
}

impl Level {
    pub fn size(&self) -> Option<Size> {
        self.board.parse().ok()
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.get_or_init(|| self.read_layout()).as_ref()
    }

    fn read_layout(&self) -> Option<Layout> {
        let designed = || {
            Some(
                ParsedBoard::first_of(LAYOUTS.get_file(format!("{}.txt", self.board))?.contents())
                    .ok()?
                    .layout,
            )
        };
        let layout = self.size().map(|size| Layout::rectangle(size, self.shift));
        Some(
            layout
                .or_else(designed)
                .or_else(|| shapes::built_in(&self.board))?
                .with_shift(self.shift),
        )
    }

    /// The id of its board, unless that is a plain rectangle.
    pub fn shape(&self) -> Option<&str> {
        self.size().is_none().then_some(&self.board)
    }

    pub fn request(&self) -> Option<Request> {
        Some(Request {
            layout: self.layout()?.clone(),
            variety: Variety::Kinds(self.kinds),
            difficulty: self.difficulty,
            seed: 0,
        })
    }

    pub fn limit(&self) -> Duration {
        Duration::from_secs(self.limit)
    }

    /// The longest times that earn two stars and three.
    pub fn star_times(&self) -> [Duration; 2] {
        let clocks = self
            .layout()
            .map_or(0, |layout| layout.board.count_marks(Mark::Clock)) as u64;
        [
            self.par
                .midpoint(self.limit + clocks * CLOCK_BONUS.as_secs()),
            self.par,
        ]
        .map(Duration::from_secs)
    }

    /// The third star needs a first try without help.
    pub fn stars(&self, time: Duration, helped: bool) -> u8 {
        let [two, three] = self
            .star_times()
            .map(|most| time.as_secs() <= most.as_secs());
        1 + u8::from(two) + u8::from(three && !helped)
    }
}
