//! The levels of the Journey, read from `resources/journey.toml`.
//!
//! The main road is cut into chapters. A chapter may fork after its third level: five levels of
//! the main road and the five of a side path both lead to its ninth. Levels and chapters count
//! from 1. The levels of the side paths are numbered from 101.
//!
//! # Adding a level
//!
//! 1. Add a line at the end of `levels` in `resources/journey.toml`, or five to `side` for a side
//!    path. It must be the end, because saves go by a level's number. [`Level`] explains the keys.
//!    Its `board` is a size, a shape, or a file of board text in `resources/levels`. Such a file
//!    needs the message `shape-NAME`.
//! 2. Update the counts at the top of `tests/game/journey/audit.rs`, and run those tests. They name the
//!    right `par`, which comes from the model in [`pace`](super::pace).
//! 3. Each ten levels are a chapter, with `chapter-N.svg` and `chapter-N-night.svg` in
//!    `resources/art` and the messages `chapter-N` and `postcard-N`. A side path's name is the
//!    message `path-MECHANIC`, after the mechanic of its first level.
//!
//! A level that gets another board keeps its old clock under `earlier`. Its stars then stay, and its
//! old times move to a table of their own.

use super::{CLOCK_BONUS, Seal, shapes};
use crate::deal::{DealError, Difficulty, Request, Variety, deal_that_matters};
use crate::rules::{Board, Layout, Mark, Mechanic, Shift, Size};
use crate::solver::Cancel;
use include_dir::{Dir, include_dir};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

/// The most stars that one level gives.
pub const STARS_A_LEVEL: u8 = 3;
/// How many levels of the main road make a chapter.
pub const CHAPTER_LENGTH: u8 = 10;
/// How many levels a side path has.
pub const SIDE_LENGTH: u8 = 5;
/// The number of the first level of the first side path. Saved progress goes by these numbers.
const FIRST_ON_SIDE: u8 = 101;
/// A side path opens after this many levels of its chapter.
const LEVELS_BEFORE_FORK: u8 = 3;

static LAYOUT_FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/levels");

/// One level, as a line of `resources/journey.toml` gives it.
#[derive(Debug, Deserialize)]
pub struct Level {
    /// A size such as `12x7`, the name of a shape, or that of a file in `resources/levels`.
    pub board: String,
    /// How many kinds of tile are dealt. A puzzle has its tiles written out, and needs no number.
    #[serde(default)]
    pub kinds: usize,
    #[serde(default, deserialize_with = "parsed")]
    pub shift: Shift,
    #[serde(default, deserialize_with = "parsed")]
    pub difficulty: Difficulty,
    /// The seconds that the model of a player takes, which is the time for three stars.
    pub par: u64,
    /// The seconds on the clock.
    pub limit: u64,
    /// The message that explains what is new here.
    pub news: Option<String>,
    pub seal: Seal,
    /// The clock of the board that the level had before it was revised.
    pub earlier: Option<EarlierClock>,
    /// The layout of `board`. It is kept once read, since views ask for it in every frame.
    #[serde(skip)]
    layout: OnceLock<Option<Layout>>,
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

#[derive(Default, Deserialize)]
struct JourneyFile {
    /// The levels of the main road.
    levels: Vec<Level>,
    /// The levels of the side paths, one path after another.
    side: Vec<Level>,
}

static JOURNEY: LazyLock<JourneyFile> = LazyLock::new(|| {
    let text = include_str!("../../resources/journey.toml");
    toml::from_str(text).unwrap_or_default()
});

/// Reads a value that the file gives by its name.
fn parsed<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: FromStr<Err: Display>,
    D: Deserializer<'de>,
{
    let name = String::deserialize(deserializer)?;
    name.parse().map_err(D::Error::custom)
}

/// The levels of the main road.
pub fn levels() -> &'static [Level] {
    &JOURNEY.levels
}

/// Every level with its number, those of the side paths last.
pub fn all() -> impl Iterator<Item = (u8, &'static Level)> {
    let main_road = (1..).zip(levels());
    let side_paths = (FIRST_ON_SIDE..).zip(&JOURNEY.side);
    main_road.chain(side_paths)
}

/// The level with this number, if there is one.
pub fn level(number: u8) -> Option<&'static Level> {
    if let Some(index) = side_index(number) {
        return JOURNEY.side.get(usize::from(index));
    }
    let index = number.checked_sub(1)?;
    levels().get(usize::from(index))
}

/// Whether a level has its tiles written out, and so is played by the rules of puzzles.
pub fn is_puzzle(number: u8) -> bool {
    let layout = level(number).and_then(Level::layout);
    layout.is_some_and(|layout| layout.slots.is_empty())
}

/// A level's index among those of all side paths, or `None` for a level of the main road.
fn side_index(level: u8) -> Option<u8> {
    level.checked_sub(FIRST_ON_SIDE)
}

/// A level's place on its side path, where 1 is first. It is `None` for a level of the main road.
pub fn step_on_side(level: u8) -> Option<u8> {
    let index = side_index(level)?;
    Some(index % SIDE_LENGTH + 1)
}

/// The levels of a chapter's side path, if it has one.
pub fn beside(chapter: u8) -> Option<RangeInclusive<u8>> {
    let earlier_paths = chapter.checked_sub(1)?;
    let earlier_levels = earlier_paths.checked_mul(SIDE_LENGTH)?;
    let first = earlier_levels.checked_add(FIRST_ON_SIDE)?;
    let has_path = level(first).is_some();
    if !has_path {
        return None;
    }
    Some(first..=first + SIDE_LENGTH - 1)
}

/// The mechanic that a chapter's side path is about.
pub fn taught_beside(chapter: u8) -> Option<Mechanic> {
    let path = beside(chapter)?;
    let first = level(*path.start())?;
    Mechanic::on(&first.layout()?.board).next()
}

/// The level after which the side path of a chapter opens.
pub fn fork_of(chapter: u8) -> u8 {
    of_chapter(chapter).start() + LEVELS_BEFORE_FORK - 1
}

/// The level at which the side path of a chapter meets the main road again.
pub fn meeting_of(chapter: u8) -> u8 {
    fork_of(chapter) + SIDE_LENGTH + 1
}

/// The level that follows this one. After a fork, that is the one on the main road.
pub fn after(number: u8) -> Option<u8> {
    level(number)?;
    if step_on_side(number) == Some(SIDE_LENGTH) {
        return Some(meeting_of(chapter_of(number)));
    }
    let next = number + 1;
    level(next).is_some().then_some(next)
}

/// The levels that this one leads to, which are two at a fork.
pub fn all_after(number: u8) -> Vec<u8> {
    let mut next = Vec::from_iter(after(number));
    let chapter = chapter_of(number);
    if number == fork_of(chapter)
        && let Some(side_path) = beside(chapter)
    {
        next.push(*side_path.start());
    }
    next
}

/// Whether a level has another board than it had in 2.0.0.
pub fn is_revised(number: u8) -> bool {
    level(number).is_some_and(|level| level.earlier.is_some())
}

/// The number of the last level of the main road.
pub fn last_level() -> u8 {
    levels().len() as u8
}

/// The chapter that a level is in, or that its side path leaves from.
pub fn chapter_of(level: u8) -> u8 {
    match side_index(level) {
        Some(index) => index / SIDE_LENGTH + 1,
        None => level.div_ceil(CHAPTER_LENGTH),
    }
}

/// The levels of a chapter, without its side path.
pub fn of_chapter(chapter: u8) -> RangeInclusive<u8> {
    let last = chapter.saturating_mul(CHAPTER_LENGTH);
    let first = last.saturating_sub(CHAPTER_LENGTH - 1);
    first..=last.min(last_level())
}

pub fn last_chapter() -> u8 {
    chapter_of(last_level())
}

/// Whether `id` names a file in `resources/levels`.
pub fn is_layout(id: &str) -> bool {
    LAYOUT_FILES.contains(format!("{id}.txt"))
}

impl Level {
    /// The size of the level's board, if that is a plain rectangle.
    pub fn size(&self) -> Option<Size> {
        self.board.parse().ok()
    }

    /// The id of the level's board, unless that is a plain rectangle.
    pub fn shape(&self) -> Option<&str> {
        if self.size().is_some() {
            return None;
        }
        Some(&self.board)
    }

    /// What the level is dealt on, or `None` if `board` names nothing.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.get_or_init(|| self.read_layout()).as_ref()
    }

    fn read_layout(&self) -> Option<Layout> {
        let layout = if let Some(size) = self.size() {
            Layout::rectangle(size, self.shift)
        } else if let Some(designed) = shapes::read_from(&LAYOUT_FILES, &self.board) {
            designed
        } else {
            shapes::built_in(&self.board)?
        };
        Some(layout.with_shift(self.shift))
    }

    /// What to ask of the dealer for this level. The seed is left for the caller to choose.
    pub fn request(&self) -> Option<Request> {
        let layout = self.layout()?.clone();
        Some(Request {
            layout,
            variety: Variety::Kinds(self.kinds),
            difficulty: self.difficulty,
            seed: 0,
        })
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
        StarTimes::new(self.par, self.longest_countdown())
    }
}

fn longest_countdown(limit: u64, board: &Board) -> u64 {
    limit + board.count_marks(Mark::Clock) as u64 * CLOCK_BONUS.as_secs()
}

impl EarlierClock {
    /// The times for the stars, in a game that began on `start`.
    pub fn star_times(self, start: &Board) -> StarTimes {
        StarTimes::new(self.par, longest_countdown(self.limit, start))
    }
}

impl StarTimes {
    fn new(par: u64, longest_countdown: u64) -> Self {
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
