//! What the solver finds in a whole game.
//!
//! A shuffle can rescue a lost board, so each stretch between shuffles is searched by itself.

use super::History;
use crate::solver::{self, Blunder, LastWinnable, Limits};
use std::ops::Range;

/// Where a game was lost, if it was.
#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    /// The moves that lost a winnable board. There is at most one between two shuffles.
    pub blunders: Vec<Blunder>,
    /// Whether every position of the game was proved winnable.
    pub is_flawless: bool,
    /// Whether a longer search could add nothing.
    pub is_decided: bool,
    /// The last winnable position between each two shuffles.
    pub turning_points: Vec<LastWinnable>,
}

impl Analysis {
    /// Searches the positions of a game, as far as `limits` allow.
    pub fn of(history: &History, limits: &Limits) -> Self {
        let mut analysis = Self {
            blunders: Vec::new(),
            is_flawless: true,
            is_decided: true,
            turning_points: Vec::new(),
        };
        for stretch in history.stretches() {
            let last_position = stretch.end - 1;
            let Some(found) = last_winnable_in(history, stretch, limits) else {
                analysis.is_flawless = false;
                analysis.is_decided = false;
                continue;
            };
            if found.index != last_position {
                analysis.is_flawless = false;
                if !found.next_is_lost {
                    analysis.is_decided = false;
                }
            }
            if let Some(blunder) = found.blunder() {
                analysis.blunders.push(blunder);
            }
            analysis.turning_points.push(found);
        }
        analysis
    }
}

/// The latest position of a game that can be proved winnable.
pub fn latest_winnable(history: &History, limits: &Limits) -> Option<LastWinnable> {
    let mut latest_first = history.stretches().into_iter().rev();
    latest_first.find_map(|stretch| last_winnable_in(history, stretch, limits))
}

/// The last winnable position of a stretch, numbered within the whole game.
fn last_winnable_in(
    history: &History,
    stretch: Range<usize>,
    limits: &Limits,
) -> Option<LastWinnable> {
    let first_position = stretch.start;
    let mut found = solver::last_winnable(&history.boards()[stretch], limits)?;
    found.index += first_position;
    Some(found)
}
