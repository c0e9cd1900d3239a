//! What the solver finds in a whole game.
//!
//! A shuffle can rescue a lost board, so each stretch between shuffles is searched by itself.

use super::History;
use crate::rules::{Board, Pos};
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
    pub deadlocks: Vec<Deadlock>,
}

/// Why a still board was lost.
#[derive(Debug, Clone, PartialEq)]
pub struct Deadlock {
    /// The positions that it explains, from that of the losing move if there was one.
    pub positions: Range<usize>,
    pub cells: Vec<Pos>,
}

impl Analysis {
    /// Searches the positions of a game, as far as `limits` allow.
    pub fn of(history: &History, limits: &Limits) -> Self {
        let mut analysis = Self {
            blunders: Vec::new(),
            is_flawless: true,
            is_decided: true,
            turning_points: Vec::new(),
            deadlocks: Vec::new(),
        };
        for stretch in history.stretches() {
            let last_position = stretch.end - 1;
            let Some(found) = last_winnable_in(history, stretch.clone(), limits) else {
                analysis.explain(&history.boards()[stretch.start], stretch, limits);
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
                let lost = &history.boards()[blunder.index + 1];
                analysis.explain(lost, blunder.index..stretch.end, limits);
            }
            analysis.turning_points.push(found);
        }
        analysis
    }

    fn explain(&mut self, lost: &Board, positions: Range<usize>, limits: &Limits) {
        if let Some(cells) = solver::deadlock(lost, limits) {
            self.deadlocks.push(Deadlock { positions, cells });
        }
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
