//! Joins a player's records from another computer to these. Doing so twice changes nothing more.

use super::counting::{MEMORY_LENGTH, enter_row};
use super::expeditions::ExpeditionRecords;
use super::puzzles::{DailyPuzzle, PuzzleRecords};
use super::versus::VersusRecords;
use super::{RatingOn, Records};
use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

impl Records {
    pub(super) fn merge(&mut self, other: &Self) {
        self.merge_counts(other);
        self.merge_tables(other);
        self.taught |= other.taught;
        self.ladder = self.ladder.max(other.ladder);
        self.seals.extend(&other.seals);
        self.deeds.longest_chain = self.deeds.longest_chain.max(other.deeds.longest_chain);
        keep_better(&mut self.stars, &other.stars, |&stars| stars);
        keep_better(&mut self.pack_stars, &other.pack_stars, |&stars| stars);
        keep_better(&mut self.daily, &other.daily, |result| {
            Reverse((result.late, result.helped, result.time))
        });
        for (&category, theirs) in &other.tallies {
            let tally = self.tallies.entry(category).or_default();
            tally.streak = tally.streak.max(theirs.streak);
            tally.best_streak = tally.best_streak.max(theirs.best_streak);
        }
        for challenge in other.challenges.iter().rev() {
            self.note_challenge(challenge.clone());
        }
        self.challenges
            .sort_by_key(|challenge| Reverse(challenge.date));
        interleave(&mut self.counted, &other.counted, MEMORY_LENGTH);
        interleave(&mut self.seen, &other.seen, MEMORY_LENGTH);
        self.versus.merge(&other.versus);
        self.puzzles.merge(&other.puzzles);
        self.expeditions.merge(&other.expeditions);
    }

    fn merge_tables(&mut self, other: &Self) {
        for (ranking, rows) in &other.tables {
            let table = self.times_mut(ranking);
            for row in rows {
                if table.iter().all(|known| known.id != row.id) {
                    enter_row(table, row.clone(), |row| row.time);
                }
            }
        }
        for (&size, scores) in &other.scores {
            for score in scores {
                self.enter_score(size, score.clone());
            }
        }
    }
}

impl VersusRecords {
    fn merge(&mut self, other: &Self) {
        self.best_points = self.best_points.max(other.best_points);
        if is_later(&other.history, &self.history) {
            self.rating = other.rating;
            self.history.clone_from(&other.history);
        }
    }
}

impl PuzzleRecords {
    fn merge(&mut self, other: &Self) {
        if is_later(&other.history, &self.history) {
            self.rating = other.rating;
            self.history.clone_from(&other.history);
        }
        self.best_streak = self.best_streak.max(other.best_streak);
        self.best_storm = self.best_storm.max(other.best_storm);
        if self.open_streak().is_none()
            && other.streak.map(|run| run.seed) != self.streak.map(|run| run.seed)
        {
            self.streak = other.open_streak().or(self.streak).or(other.streak);
        }
        keep_better(&mut self.daily, &other.daily, |&result| {
            (
                result != DailyPuzzle::Missed,
                result == DailyPuzzle::SolvedAtOnce,
            )
        });
        interleave(&mut self.seen, &other.seen, usize::MAX);
        interleave(&mut self.mistakes, &other.mistakes, usize::MAX);
        for missed in &other.missed {
            if !self.missed.contains(missed) {
                self.missed.push(missed.clone());
            }
        }
    }
}

impl ExpeditionRecords {
    fn merge(&mut self, other: &Self) {
        self.winning_charms.extend(&other.winning_charms);
        keep_better(&mut self.best_times, &other.best_times, |&time| {
            Reverse(time)
        });
        for (&monday, theirs) in &other.weeks {
            let week = self.weeks.entry(monday).or_insert_with(|| theirs.clone());
            let tries = week.tries.max(theirs.tries);
            if (theirs.boards_cleared, Reverse(theirs.time))
                > (week.boards_cleared, Reverse(week.time))
            {
                *week = theirs.clone();
            }
            week.tries = tries;
        }
    }
}

/// A player has one rating, so the one that was played for last stands.
fn is_later(history: &[RatingOn], other: &[RatingOn]) -> bool {
    let end = |history: &[RatingOn]| (history.last().map(|last| last.date), history.len());
    end(history) > end(other)
}

/// Takes each of `theirs` that `own` lacks, or that has the higher `merit`.
fn keep_better<Key: Ord + Copy, Value: Copy, Merit: Ord>(
    own: &mut BTreeMap<Key, Value>,
    theirs: &BTreeMap<Key, Value>,
    merit: impl Fn(&Value) -> Merit,
) {
    for (&key, value) in theirs {
        let kept = own.entry(key).or_insert(*value);
        if merit(value) > merit(kept) {
            *kept = *value;
        }
    }
}

/// Joins two lists that have their latest entries first, so that the latest of both are kept.
fn interleave<T: PartialEq + Clone>(own: &mut VecDeque<T>, theirs: &VecDeque<T>, longest: usize) {
    for (age, entry) in theirs.iter().enumerate() {
        if !own.contains(entry) {
            own.insert((2 * age + 1).min(own.len()), entry.clone());
        }
    }
    own.truncate(longest);
}
