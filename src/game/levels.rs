//! The levels of the Journey, read from `resources/journey.toml`.

use super::shapes;
use crate::deal::{Difficulty, Request, Variety};
use crate::rules::{Layout, Shift, Size};
use serde::{Deserialize, Deserializer, de::Error};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr, sync::LazyLock, time::Duration};

pub const CHAPTER_LENGTH: u8 = 10;

#[derive(Debug, Deserialize)]
pub struct Level {
    /// A size such as `12x7`, or the name of a shape.
    pub board: String,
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
}

#[derive(Default, Deserialize)]
struct File {
    levels: Vec<Level>,
}

fn parsed<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

pub fn levels() -> &'static [Level] {
    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml::from_str(include_str!("../../resources/journey.toml")).unwrap_or_default()
    });
    &FILE.levels
}

/// Levels count from 1.
pub fn level(number: u8) -> Option<&'static Level> {
    levels().get(usize::from(number).checked_sub(1)?)
}

pub fn last_level() -> u8 {
    levels().len() as u8
}

/// Chapters count from 1.
pub fn chapter_of(level: u8) -> u8 {
    level.div_ceil(CHAPTER_LENGTH)
}

pub fn of_chapter(chapter: u8) -> RangeInclusive<u8> {
    let last = chapter.saturating_mul(CHAPTER_LENGTH);
    last.saturating_sub(CHAPTER_LENGTH - 1)..=last.min(last_level())
}

pub fn last_chapter() -> u8 {
    chapter_of(last_level())
}

impl Level {
    pub fn size(&self) -> Option<Size> {
        self.board.parse().ok()
    }

    pub fn request(&self) -> Option<Request> {
        let layout = match self.size() {
            Some(size) => Layout::rectangle(size, self.shift),
            None => shapes::built_in(&self.board)?.with_shift(self.shift),
        };
        Some(Request {
            layout,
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
        [self.par.midpoint(self.limit), self.par].map(Duration::from_secs)
    }

    /// The third star needs a first try without help.
    pub fn stars(&self, time: Duration, helped: bool) -> u8 {
        let [two, three] = self.star_times().map(|most| time.as_secs() <= most.as_secs());
        1 + u8::from(two) + u8::from(three && !helped)
    }
}
