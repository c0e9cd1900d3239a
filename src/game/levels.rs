//! The levels of the Journey, read from `resources/journey/pack.toml`.
//!
//! The main road is cut into chapters. A chapter may fork after its third level: five levels of
//! the main road and the five of a side path both lead to its ninth. Levels and chapters count
//! from 1. The levels of the side paths are numbered from 101.
//!
//! # Adding a level
//!
//! 1. Add a line at the end of `level` in `resources/journey/pack.toml`, or five to `side` for a side
//!    path. It must be the end, because saves go by a level's number. [`Level`] explains the keys.
//!    Its `board` is a size, a shape, or a file of board text in `resources/journey`. Such a file
//!    needs the message `shape-NAME`.
//! 2. Update the counts at the top of `tests/game/journey/audit.rs`, and run those tests. They name the
//!    right `par`, which comes from the model in [`pace`](super::pace).
//! 3. Each ten levels are a chapter, with `chapter-N.svg` and `chapter-N-night.svg` in
//!    `resources/art` and the messages `chapter-N` and `postcard-N`. A side path's name is the
//!    message `path-MECHANIC`, after the mechanic of its first level.
//!
//! A level that gets another board keeps its old clock under `earlier`. Its stars then stay, and its
//! old times move to a table of their own.

pub use crate::pack::{EarlierClock, Level, StarTimes};

use crate::pack::{Manifest, PackFiles};
use crate::rules::Mechanic;
use include_dir::{Dir, include_dir};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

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

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/journey");

/// The built-in pack. Its tests see to it that every level is read.
static JOURNEY: LazyLock<Manifest> =
    LazyLock::new(|| Manifest::read(&PackFiles::built_in(&FILES)).unwrap_or_default());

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

/// Whether `id` names a file in `resources/journey`.
pub fn is_layout(id: &str) -> bool {
    FILES.contains(format!("{id}.txt"))
}
