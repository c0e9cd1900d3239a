//! What the solver finds in a whole game.

use crate::game::History;
use crate::solver::{self, Blunder, LastWinnable, Limits};

#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    /// At most one between two shuffles.
    pub blunders: Vec<Blunder>,
    /// Whether every position of the game was proved winnable.
    pub is_flawless: bool,
    /// Whether a longer search could add nothing.
    pub is_decided: bool,
    /// The last winnable position between each two shuffles.
    pub turning_points: Vec<LastWinnable>,
}

impl Analysis {
    pub fn of(history: &History, limits: &Limits) -> Self {
        let found: Vec<_> = turning_points(history, limits).collect();
        let ends = history
            .stretches()
            .into_iter()
            .map(|stretch| Some(stretch.end - 1));
        let is_settled = |(found, end): (&Option<LastWinnable>, Option<usize>)| {
            found
                .as_ref()
                .is_some_and(|found| found.next_is_lost || Some(found.index) == end)
        };
        Self {
            is_decided: found.iter().zip(ends.clone()).all(is_settled),
            is_flawless: found
                .iter()
                .map(|found| found.as_ref().map(|found| found.index))
                .eq(ends),
            blunders: found
                .iter()
                .flatten()
                .filter_map(LastWinnable::blunder)
                .collect(),
            turning_points: found.into_iter().flatten().collect(),
        }
    }
}

pub fn latest_winnable(history: &History, limits: &Limits) -> Option<LastWinnable> {
    turning_points(history, limits).rev().flatten().next()
}

/// For each stretch between shuffles, its last winnable position, numbered within the whole game.
fn turning_points(
    history: &History,
    limits: &Limits,
) -> impl DoubleEndedIterator<Item = Option<LastWinnable>> {
    history.stretches().into_iter().map(|stretch| {
        let found = solver::last_winnable(&history.boards()[stretch.clone()], limits)?;
        Some(LastWinnable {
            index: stretch.start + found.index,
            ..found
        })
    })
}
