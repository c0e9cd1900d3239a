//! The levels of the Journey, read from `resources/journey.toml`.
//!
//! The main road is cut into chapters, and a chapter may have a side path that teaches a mechanic.
//! Levels and chapters count from 1. The levels of the side paths are numbered from 101.
//!
//! # Adding a level
//!
//! 1. Add a line at the end of `levels` in `resources/journey.toml`, or five to `side` for a side
//!    path. It must be the end, because saves go by a level's number. [`Level`] explains the keys.
//!    Its `board` is a size, a shape, or a file of board text in `resources/levels`. Such a file
//!    needs the message `shape-NAME`.
//! 2. Update the counts at the top of `tests/game/content.rs`, and run those tests. They name the
//!    right `par`, which comes from the model in [`pace`](super::pace).
//! 3. Each ten levels are a chapter, with `chapter-N.svg` and `chapter-N-night.svg` in
//!    `resources/art` and the messages `chapter-N` and `postcard-N`. A side path's name is the
//!    message `path-MECHANIC`, after the mechanic that its first level `teaches`.

use super::{CLOCK_BONUS, shapes};
use crate::deal::{Difficulty, Request, Variety};
use crate::import::ParsedBoard;
use crate::rules::{Layout, Mark, Mechanic, Shift, Size};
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
    /// The mechanic whose lesson comes first.
    #[serde(default, deserialize_with = "some_parsed")]
    pub teaches: Option<Mechanic>,
    /// The layout of `board`. It is kept once read, since views ask for it in every frame.
    #[serde(skip)]
    layout: OnceLock<Option<Layout>>,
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

fn some_parsed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Mechanic>, D::Error> {
    parsed(deserializer).map(Some)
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

/// The mechanic that a chapter's side path teaches.
pub fn taught_beside(chapter: u8) -> Option<Mechanic> {
    let path = beside(chapter)?;
    let first = level(*path.start())?;
    first.teaches
}

/// The level after which the side path of a chapter opens.
pub fn fork_of(chapter: u8) -> u8 {
    of_chapter(chapter).start() + LEVELS_BEFORE_FORK - 1
}

/// The level that follows this one on the same road or path.
pub fn after(number: u8) -> Option<u8> {
    let next = number.checked_add(1)?;
    let begins_another_path = step_on_side(next) == Some(1);
    if level(next).is_none() || begins_another_path {
        return None;
    }
    Some(next)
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

fn read_layout_file(id: &str) -> Option<Layout> {
    let file = LAYOUT_FILES.get_file(format!("{id}.txt"))?;
    let parsed = ParsedBoard::first_of(file.contents()).ok()?;
    Some(parsed.layout)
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
        } else if let Some(designed) = read_layout_file(&self.board) {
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

    /// The longest times that earn two stars and three, in that order.
    pub fn star_times(&self) -> [Duration; 2] {
        let clocks = match self.layout() {
            Some(layout) => layout.board.count_marks(Mark::Clock) as u64,
            None => 0,
        };
        let longest_countdown = self.limit + clocks * CLOCK_BONUS.as_secs();
        let two_stars = Duration::from_secs(self.par.midpoint(longest_countdown));
        let three_stars = Duration::from_secs(self.par);
        [two_stars, three_stars]
    }

    /// The stars that a win in `time` earns. The third needs a first try without help.
    pub fn stars(&self, time: Duration, helped: bool) -> u8 {
        let [two_stars, three_stars] = self.star_times();
        let mut stars = 1;
        if time.as_secs() <= two_stars.as_secs() {
            stars += 1;
        }
        if time.as_secs() <= three_stars.as_secs() && !helped {
            stars += 1;
        }
        stars
    }
}
