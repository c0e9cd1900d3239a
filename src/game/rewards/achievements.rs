//! The achievements: goals that each invite a way of playing, and how each is measured.

use super::medals::{self, Medal};
use crate::deal::Difficulty;
use crate::game::rating::Rank;
use crate::game::{BoardSetup, Category, Feat, Ranking, Records, Time, levels};
use crate::i18n::Phrase;
use crate::puzzles::Theme;
use crate::rules::{Shift, Size};
use std::collections::BTreeSet;

/// The size of the classic board.
const CLASSIC_SIZE: Size = Size::clamped(18, 8);
/// A board with this many cells or more is a giant.
const GIANT_AREA: usize = 24 * 12;
/// A win on a board with fewer tiles does not count as quick.
const FEWEST_TILES_FOR_QUICK_WIN: u64 = 60;
const GOLD_POINTS: usize = Rank::Gold.least_points() as usize;

/// A goal that is reached when a number measured from the records is high enough.
pub struct Achievement {
    /// The part of its messages' ids that follows `achievement-`.
    id: &'static str,
    pub icon: &'static str,
    /// The number that the measure must reach.
    pub goal: usize,
    measure: fn(&Records) -> usize,
}

impl Achievement {
    /// How far the records have come, up to the goal.
    pub fn progress(&self, records: &Records) -> usize {
        (self.measure)(records).min(self.goal)
    }

    pub fn is_earned(&self, records: &Records) -> bool {
        self.progress(records) == self.goal
    }

    pub fn name(&self) -> Phrase {
        Phrase::keyed(format!("achievement-{}", self.id))
    }

    /// Says what the player has to do.
    pub fn task(&self) -> Phrase {
        Phrase::keyed(format!("achievement-{}-task", self.id))
    }
}

const fn achievement(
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

/// Every achievement, each with its id, its icon, its goal and its measure.
pub static ALL: [Achievement; 50] = [
    achievement("setting-out", "map", 3, levels_cleared),
    achievement("wayfarer", "map", 30, levels_cleared),
    achievement("summit", "map", 60, levels_cleared),
    achievement("bright-stars", "star", 5, three_star_levels),
    achievement("flawless", "star", 30, stars_in_best_chapter),
    achievement("constellation", "star", 150, Records::all_stars),
    achievement("sculptor", "heart", 5, shapes_cleared),
    achievement("gallery", "heart", 20, shapes_cleared),
    achievement("landslide", "arrow-down", 5, shift_rules_cleared),
    achievement("hard-way", "grid", 3, hard_wins),
    achievement("classic", "grid", 1, classic_wins),
    achievement("giant", "grid", 1, giant_wins),
    achievement("hourglass", "clock", 3, countdown_wins),
    achievement("quick-hands", "clock", 1, tables_with_quick_win),
    achievement("unaided", "hint", 10, tables_with_unaided_win),
    achievement("warmed-up", "bolt", 3, most_arcade_levels),
    achievement("full-run", "bolt", 11, most_arcade_levels),
    achievement("high-score", "bolt", 20_000, best_arcade_score),
    achievement("good-morning", "calendar", 1, daily_boards_cleared),
    achievement("whole-week", "flame", 7, medals::longest_streak),
    achievement("golden-days", "medal", 5, gold_medals),
    achievement("full-moon", "trophy", 1, full_months),
    achievement("challenger", "swords", 3, rivals_beaten),
    achievement("dragon-slayer", "swords", 8, rivals_beaten),
    achievement("veteran", "swords", 25, versus_wins),
    achievement("team-spirit", "people", 3, team_wins),
    achievement("many-hands", "people", 3, coop_wins),
    achievement("long-haul", "trophy", 3, series_wins),
    achievement("full-table", "swords", 1, full_table_wins),
    achievement("golden-rank", "medal", GOLD_POINTS, best_rating),
    achievement("beyond", "flame", 1, legends_beaten),
    achievement("on-a-roll", "flame", 10, best_winning_streak),
    achievement("matchmaker", "check", 5000, pairs_in_won_games),
    achievement("in-the-flow", "flame", 15, longest_chain),
    achievement("unbroken", "flame", 30, longest_chain),
    achievement("icebreaker", "ice", 500, ice_thawed),
    achievement("locksmith", "key", 500, locks_opened),
    achievement("steady-nerves", "fuse", 100, fuses_taken),
    achievement("porter", "push", 500, pushes),
    achievement("collector", "seal", 25, seals),
    achievement("seal-carver", "seal", 100, seals),
    achievement("explorer", "tent", 1, expeditions_won),
    achievement("pathfinder", "tent", 4, highest_expedition),
    achievement("roof-of-the-world", "tent", 10, highest_expedition),
    achievement("charmed", "gift", 24, winning_charms),
    achievement("caravan", "tent", 8, weekly_runs),
    achievement("thinker", "puzzle", 150, puzzles_solved),
    achievement("storm-chaser", "bolt", 15, best_storm),
    achievement("regular", "calendar", 60, daily_boards_cleared),
    achievement("free-spirit", "grid", 100, wins_in_free_play),
];

/// The achievement with this id.
pub fn named(id: &str) -> Option<&'static Achievement> {
    ALL.iter().find(|achievement| achievement.id == id)
}

fn longest_chain(records: &Records) -> usize {
    records.deeds.longest_chain.into()
}

fn ice_thawed(records: &Records) -> usize {
    records.deeds.ice_thawed as usize
}

fn locks_opened(records: &Records) -> usize {
    records.deeds.locks_opened as usize
}

fn fuses_taken(records: &Records) -> usize {
    records.deeds.fuses_taken as usize
}

fn pushes(records: &Records) -> usize {
    records.deeds.pushes as usize
}

fn seals(records: &Records) -> usize {
    records.seals.len()
}

fn expeditions_won(records: &Records) -> usize {
    wins_in(Category::Expedition, records)
}

fn highest_expedition(records: &Records) -> usize {
    records.expeditions.highest_rank_won().into()
}

fn winning_charms(records: &Records) -> usize {
    records.expeditions.winning_charms.len()
}

fn weekly_runs(records: &Records) -> usize {
    records.expeditions.weeks.len()
}

fn puzzles_solved(records: &Records) -> usize {
    let scores = Theme::ALL
        .iter()
        .map(|&theme| records.puzzles.score_in(theme));
    scores.map(|score| score.solved as usize).sum()
}

fn best_storm(records: &Records) -> usize {
    records.puzzles.best_storm.into()
}

fn wins_in_free_play(records: &Records) -> usize {
    wins_in(Category::Free, records)
}

fn levels_cleared(records: &Records) -> usize {
    records.stars.len()
}

fn three_star_levels(records: &Records) -> usize {
    records.stars.values().filter(|&&stars| stars == 3).count()
}

fn stars_in_best_chapter(records: &Records) -> usize {
    let chapters = 1..=levels::last_chapter();
    let stars = chapters.map(|chapter| records.stars_in(levels::of_chapter(chapter)));
    stars.max().unwrap_or(0)
}

/// One of Free play's tables of best times.
struct FreeTable<'a> {
    setup: &'a BoardSetup,
    times: &'a [Time],
}

fn free_tables(records: &Records) -> impl Iterator<Item = FreeTable<'_>> {
    records
        .tables
        .iter()
        .filter_map(|(ranking, times)| match ranking {
            Ranking::Free(setup) => Some(FreeTable { setup, times }),
            Ranking::Level(_)
            | Ranking::EarlierLevel(_)
            | Ranking::Puzzle(_)
            | Ranking::InPack(_) => None,
        })
}

fn shapes_cleared(records: &Records) -> usize {
    let mut shapes = BTreeSet::new();
    for table in free_tables(records) {
        if let Some(shape) = &table.setup.shape {
            shapes.insert(shape);
        }
    }
    shapes.len()
}

fn shift_rules_cleared(records: &Records) -> usize {
    let mut shifts = BTreeSet::new();
    for table in free_tables(records) {
        if table.setup.shift != Shift::None {
            shifts.insert(table.setup.shift);
        }
    }
    shifts.len()
}

/// How many wins Free play's tables hold, on the sorts of board that `is_wanted` picks.
fn free_wins(records: &Records, is_wanted: fn(&BoardSetup) -> bool) -> usize {
    free_tables(records)
        .filter(|table| is_wanted(table.setup))
        .map(|table| table.times.len())
        .sum()
}

fn hard_wins(records: &Records) -> usize {
    free_wins(records, |setup| setup.difficulty == Difficulty::Hard)
}

fn classic_wins(records: &Records) -> usize {
    free_wins(records, |setup| {
        is_plain_rectangle(setup) && setup.size == CLASSIC_SIZE
    })
}

fn giant_wins(records: &Records) -> usize {
    free_wins(records, |setup| setup.size.area() >= GIANT_AREA)
}

fn countdown_wins(records: &Records) -> usize {
    free_wins(records, |setup| setup.countdown)
}

fn is_plain_rectangle(setup: &BoardSetup) -> bool {
    setup.shape.is_none() && setup.extra.is_none()
}

fn tables_with_quick_win(records: &Records) -> usize {
    free_tables(records).filter(has_quick_win).count()
}

/// Whether a table of a large plain rectangle has a win within a second for each tile.
fn has_quick_win(table: &FreeTable<'_>) -> bool {
    let tiles = table.setup.size.area() as u64;
    if !is_plain_rectangle(table.setup) || tiles < FEWEST_TILES_FOR_QUICK_WIN {
        return false;
    }
    table.times.iter().any(|row| row.time.as_secs() <= tiles)
}

fn tables_with_unaided_win(records: &Records) -> usize {
    let mut tables = 0;
    for (_, times) in &records.tables {
        if times.iter().any(|row| !row.helped) {
            tables += 1;
        }
    }
    tables
}

/// The most levels that one Arcade run has cleared.
fn most_arcade_levels(records: &Records) -> usize {
    let mut most = 0;
    for run in records.scores.values().flatten() {
        // A lost run did not clear the level on which it ended.
        let cleared = if run.won {
            run.level
        } else {
            run.level.saturating_sub(1)
        };
        most = cleared.max(most);
    }
    usize::from(most)
}

fn best_arcade_score(records: &Records) -> usize {
    let runs = records.scores.values().flatten();
    runs.map(|run| run.points as usize).max().unwrap_or(0)
}

fn daily_boards_cleared(records: &Records) -> usize {
    records.daily.len()
}

fn gold_medals(records: &Records) -> usize {
    let mut golds = 0;
    for (&date, result) in &records.daily {
        // Help rules out gold, and asking that first saves working out the day's par.
        if !result.helped && Medal::of(date, result) == Medal::Gold {
            golds += 1;
        }
    }
    golds
}

/// How many months have all their daily boards cleared.
fn full_months(records: &Records) -> usize {
    let first_days = records.daily.keys().filter(|date| date.day() == 1);
    first_days
        .filter(|&&date| medals::is_month_full(records, date))
        .count()
}

fn rivals_beaten(records: &Records) -> usize {
    usize::from(records.ladder)
}

fn versus_wins(records: &Records) -> usize {
    wins_in(Category::Versus, records)
}

fn wins_in(category: Category, records: &Records) -> usize {
    match records.tallies.get(&category) {
        Some(tally) => tally.wins as usize,
        None => 0,
    }
}

fn team_wins(records: &Records) -> usize {
    records.versus.times_done(Feat::TeamWin)
}

fn coop_wins(records: &Records) -> usize {
    records.versus.times_done(Feat::CoopWin)
}

fn series_wins(records: &Records) -> usize {
    records.versus.times_done(Feat::SeriesWin)
}

fn full_table_wins(records: &Records) -> usize {
    records.versus.times_done(Feat::FullTableWin)
}

fn legends_beaten(records: &Records) -> usize {
    records.versus.times_done(Feat::LegendBeaten)
}

fn best_rating(records: &Records) -> usize {
    records.versus.best_points.into()
}

/// The most wins in a row in any one category.
fn best_winning_streak(records: &Records) -> usize {
    let streaks = records
        .tallies
        .values()
        .map(|tally| tally.best_streak as usize);
    streaks.max().unwrap_or(0)
}

fn pairs_in_won_games(records: &Records) -> usize {
    records
        .pace
        .values()
        .map(|&(pairs, _)| pairs as usize)
        .sum()
}
