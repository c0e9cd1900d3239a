//! Goals that each invite a way of playing.

use super::medals::{self, Medal};
use crate::deal::Difficulty;
use crate::game::{BoardSetup, Category, Ranking, Records, Time, levels};
use crate::i18n::Phrase;
use crate::rules::{Shift, Size};
use std::collections::BTreeSet;

pub struct Achievement {
    id: &'static str,
    pub icon: &'static str,
    pub goal: usize,
    measure: fn(&Records) -> usize,
}

impl Achievement {
    /// At most the goal.
    pub fn progress(&self, records: &Records) -> usize {
        (self.measure)(records).min(self.goal)
    }

    pub fn name(&self) -> Phrase {
        Phrase::keyed(format!("achievement-{}", self.id))
    }

    pub fn task(&self) -> Phrase {
        Phrase::keyed(format!("achievement-{}-task", self.id))
    }
}

const fn goal(
    id: &'static str,
    icon: &'static str,
    goal: usize,
    measure: fn(&Records) -> usize,
) -> Achievement {
    Achievement {
        id,
        icon,
        goal,
        measure,
    }
}

pub const ALL: [Achievement; 27] = [
    goal("setting-out", "map", 3, |it| it.stars.len()),
    goal("wayfarer", "map", 30, |it| it.stars.len()),
    goal("summit", "map", 60, |it| it.stars.len()),
    goal("bright-stars", "star", 5, |it| {
        it.stars.values().filter(|&&stars| stars == 3).count()
    }),
    goal("flawless", "star", 30, best_chapter),
    goal("constellation", "star", 150, Records::all_stars),
    goal("sculptor", "heart", 5, shapes),
    goal("gallery", "heart", 20, shapes),
    goal("landslide", "arrow-down", 5, shifts),
    goal("hard-way", "grid", 3, |it| {
        wins(it, |setup| setup.difficulty == Difficulty::Hard)
    }),
    goal("classic", "grid", 1, |it| wins(it, is_classic)),
    goal("giant", "grid", 1, |it| {
        wins(it, |setup| setup.size.area() >= 24 * 12)
    }),
    goal("hourglass", "clock", 3, |it| {
        wins(it, |setup| setup.countdown)
    }),
    goal("quick-hands", "clock", 1, quick_wins),
    goal("unaided", "hint", 10, unaided_tables),
    goal("warmed-up", "bolt", 3, arcade_levels),
    goal("full-run", "bolt", 11, arcade_levels),
    goal("high-score", "bolt", 20_000, best_score),
    goal("good-morning", "calendar", 1, |it| it.daily.len()),
    goal("whole-week", "flame", 7, medals::longest_streak),
    goal("golden-days", "medal", 5, gold_medals),
    goal("full-moon", "trophy", 1, full_months),
    goal("challenger", "swords", 3, |it| it.ladder.into()),
    goal("dragon-slayer", "swords", 8, |it| it.ladder.into()),
    goal("veteran", "swords", 25, |it| {
        it.tallies
            .get(&Category::Versus)
            .map_or(0, |tally| tally.wins as usize)
    }),
    goal("on-a-roll", "flame", 10, best_streak),
    goal("matchmaker", "check", 5000, |it| {
        it.pace.values().map(|day| day.0 as usize).sum()
    }),
];

fn best_chapter(records: &Records) -> usize {
    let stars = |chapter: u8| records.stars_in(levels::of_chapter(chapter));
    (1..=levels::last_chapter()).map(stars).max().unwrap_or(0)
}

fn free_tables(records: &Records) -> impl Iterator<Item = (&BoardSetup, &Vec<Time>)> {
    records
        .tables
        .iter()
        .filter_map(|(ranking, times)| match ranking {
            Ranking::Free(setup) => Some((setup, times)),
            Ranking::Level(_) | Ranking::Puzzle(_) => None,
        })
}

fn wins(records: &Records, counts: fn(&BoardSetup) -> bool) -> usize {
    free_tables(records)
        .filter(|(setup, _)| counts(setup))
        .map(|(_, times)| times.len())
        .sum()
}

fn is_classic(setup: &BoardSetup) -> bool {
    setup.shape.is_none() && setup.extra.is_none() && setup.size == Size::clamped(18, 8)
}

fn shapes(records: &Records) -> usize {
    free_tables(records)
        .filter_map(|(setup, _)| setup.shape.as_ref())
        .collect::<BTreeSet<_>>()
        .len()
}

fn shifts(records: &Records) -> usize {
    let rules = free_tables(records).map(|(setup, _)| setup.shift);
    rules
        .filter(|&rule| rule != Shift::None)
        .collect::<BTreeSet<_>>()
        .len()
}

/// Within two seconds a pair, on a plain rectangle of 60 tiles or more.
fn quick_wins(records: &Records) -> usize {
    let is_quick = |(setup, times): &(&BoardSetup, &Vec<Time>)| {
        let tiles = setup.size.area() as u64;
        setup.shape.is_none()
            && setup.extra.is_none()
            && tiles >= 60
            && times.iter().any(|it| it.time.as_secs() <= tiles)
    };
    free_tables(records).filter(is_quick).count()
}

fn unaided_tables(records: &Records) -> usize {
    records
        .tables
        .iter()
        .filter(|(_, times)| times.iter().any(|time| !time.helped))
        .count()
}

fn arcade_levels(records: &Records) -> usize {
    let runs = records.scores.values().flatten();
    runs.map(|run| run.level.saturating_sub((!run.won).into()).into())
        .max()
        .unwrap_or(0)
}

fn best_score(records: &Records) -> usize {
    records
        .scores
        .values()
        .flatten()
        .map(|run| run.points as usize)
        .max()
        .unwrap_or(0)
}

fn gold_medals(records: &Records) -> usize {
    let unaided = records.daily.iter().filter(|(_, result)| !result.helped);
    unaided
        .filter(|&(&date, result)| Medal::of(date, result) == Medal::Gold)
        .count()
}

fn full_months(records: &Records) -> usize {
    records
        .daily
        .keys()
        .filter(|&&day| day.day() == 1 && medals::is_month_full(records, day))
        .count()
}

fn best_streak(records: &Records) -> usize {
    records
        .tallies
        .values()
        .map(|tally| tally.best_streak as usize)
        .max()
        .unwrap_or(0)
}
