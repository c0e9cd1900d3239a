//! The puzzles that come with the game, and the ways to choose among them.
//!
//! `resources/puzzles.txt.gz` is what the miner prints. It never changes, because a date's puzzle
//! and a saved streak go by a puzzle's place in it. More puzzles would go into a second file.

use super::{Puzzle, Theme};
use crate::solver::quick::Rng;
use flate2::read::GzDecoder;
use jiff::civil::Date;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::io;
use std::sync::LazyLock;

/// The line between one puzzle and the next.
pub const DIVIDER: &str = "---\n";
/// A choice by rating is made among so many of the nearest.
const NEAREST: usize = 40;
/// The rating of the first puzzle of a run.
const FOOT_OF_CLIMB: u16 = 600;
/// The rating of the daily puzzle, from Monday to Sunday.
const DAILY_RATINGS: [u16; 7] = [900, 1050, 1200, 1350, 1500, 1700, 1900];
/// Each weekday goes round this many puzzles, which lasts it four years.
const PUZZLES_A_WEEKDAY: usize = 211;

static TEXT: LazyLock<String> = LazyLock::new(|| {
    let packed: &[u8] = include_bytes!("../../resources/puzzles.txt.gz");
    io::read_to_string(GzDecoder::new(packed)).unwrap_or_default()
});

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let numbered = (0..).zip(TEXT.split(DIVIDER));
    numbered
        .filter_map(|(number, text)| Entry::read(number, text))
        .collect()
});

/// A puzzle whose board has not been read yet.
#[derive(Debug)]
pub struct Entry {
    /// Its place in the library, from 0.
    pub number: u16,
    pub rating: u16,
    pub theme: Theme,
    pub text: &'static str,
}

impl Entry {
    fn read(number: u16, text: &'static str) -> Option<Self> {
        Some(Self {
            number,
            rating: Puzzle::rating_in(text)?,
            theme: Puzzle::theme_in(text)?,
            text,
        })
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::from_clean_text(self.text)
    }
}

/// Every puzzle, the easiest first.
pub fn all() -> &'static [Entry] {
    &ENTRIES
}

/// The `count` wanted puzzles whose ratings are nearest to `rating`.
fn nearest(rating: u16, count: usize, is_wanted: impl Fn(&Entry) -> bool) -> Vec<&'static Entry> {
    let mut entries: Vec<&Entry> = all().iter().filter(|entry| is_wanted(entry)).collect();
    // Many puzzles share a rating. Scrambling their numbers keeps one theme from winning the ties.
    entries.sort_by_key(|entry| {
        let scrambled = entry.number.reverse_bits();
        (entry.rating.abs_diff(rating), scrambled)
    });
    entries.truncate(count);
    entries
}

/// One of the wanted puzzles of about this rating.
pub fn near(rating: u16, seed: u64, is_wanted: impl Fn(&Entry) -> bool) -> Option<&'static Entry> {
    let candidates = nearest(rating, NEAREST, is_wanted);
    candidates.choose(&mut Rng::seed_from_u64(seed)).copied()
}

/// Different puzzles, each about `step` points harder than the one before.
pub fn climb(seed: u64, step: u16) -> impl Iterator<Item = &'static Entry> {
    let mut rng = Rng::seed_from_u64(seed);
    let mut given = Vec::new();
    let mut rating = FOOT_OF_CLIMB;
    std::iter::from_fn(move || {
        let entry = near(rating, rng.random(), |entry| !given.contains(&entry.number))?;
        given.push(entry.number);
        rating = rating.saturating_add(step);
        Some(entry)
    })
}

/// The puzzle of a day, which is the same for everyone.
pub fn of_day(date: Date) -> Option<&'static Entry> {
    /// Shares no factor with the number of puzzles, and so steps through all of them.
    const STRIDE: usize = 89;
    let weekday = usize::try_from(date.weekday().to_monday_zero_offset()).ok()?;
    let week = usize::try_from(date.since(Date::MIN).ok()?.get_days() / 7).ok()?;
    let candidates = nearest(DAILY_RATINGS[weekday], PUZZLES_A_WEEKDAY, |_| true);
    candidates.get(week * STRIDE % PUZZLES_A_WEEKDAY).copied()
}

/// So many different puzzles, or else all: one from each stretch of the library, the easiest first.
pub fn spread(count: usize, seed: u64) -> Vec<&'static Entry> {
    let entries = all();
    let count = count.min(entries.len());
    let mut rng = Rng::seed_from_u64(seed);
    let start_of = |stretch: usize| stretch * entries.len() / count;
    let stretches = (0..count).map(|stretch| &entries[start_of(stretch)..start_of(stretch + 1)]);
    stretches
        .filter_map(|stretch| stretch.choose(&mut rng))
        .collect()
}
