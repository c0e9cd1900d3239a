//! Makes a draft winnable, with as few changes as can be found.
//!
//! The gentlest change is a *trade*, in which two tiles change places. Only if trades do not help
//! are *obstacles* given up: stones, crates, and marks that hinder.

use super::{Brush, Check, Fault, check};
use crate::deal::{Deal, traded};
use crate::rules::MarkProblem;
use crate::rules::{Board, Cell, Layout, Mark, Move, Pair, Pos};
use crate::solver::{Limits, Verdict, glance};

/// How many trades of each sort are put to the solver in a round, and how many rounds there are.
const MOST_TRIALS: usize = 300;
/// How many obstacles are tried alone.
const MOST_SINGLE_OBSTACLES: usize = 24;
/// How often the number of obstacles that go together is doubled. That reaches all of any board's.
const DOUBLINGS: u32 = 10;

/// A layout that has been made winnable.
pub struct Mended {
    pub layout: Layout,
    /// Moves that win it, unless it has slots.
    pub proof: Vec<Move>,
    pub cells_changed: usize,
}

/// Returns `None` if no way to mend the draft was found.
pub fn mend(layout: &Layout, limits: &Limits) -> Option<Mended> {
    let faultless = without_faults(layout.clone())?;
    let obstacles = obstacles(&faultless.board);
    for given_up in sacrifices(&obstacles) {
        if limits.cancel.is_set() {
            return None;
        }
        let mut trial = faultless.clone();
        for &pos in given_up {
            clear_obstacle(&mut trial, pos);
        }
        let Some(trial) = without_faults(trial) else {
            continue;
        };
        let mut proof = Vec::new();
        let mended = if trial.slots.is_empty() {
            let Some(deal) = made_winnable(&trial.board, limits) else {
                continue;
            };
            proof = deal.solution;
            Layout::from(deal.board)
        } else if matches!(check(&trial, &[], limits), Check::Winnable(..)) {
            // With slots, it is the dealer that decides where tiles go.
            trial
        } else {
            continue;
        };
        return Some(Mended {
            cells_changed: count_changes(layout, &mended),
            layout: mended,
            proof,
        });
    }
    None
}

/// The sets of obstacles to give up, in the order of trying: none, each alone, then more and more.
fn sacrifices(obstacles: &[Pos]) -> Vec<&[Pos]> {
    let mut sets: Vec<&[Pos]> = vec![&[]];
    sets.extend(obstacles.chunks(1).take(MOST_SINGLE_OBSTACLES));
    for doublings in 1..=DOUBLINGS {
        let count = obstacles.len().min(1 << doublings);
        sets.push(&obstacles[..count]);
    }
    sets
}

fn count_changes(before: &Layout, after: &Layout) -> usize {
    let is_changed = |&pos: &Pos| {
        before.board.cell(pos) != after.board.cell(pos)
            || before.board.mark(pos) != after.board.mark(pos)
            || before.slots.contains(&pos) != after.slots.contains(&pos)
    };
    before.board.size().positions().filter(is_changed).count()
}

fn obstacles(board: &Board) -> Vec<Pos> {
    let is_obstacle = |&pos: &Pos| {
        let blocks = matches!(board.cell(pos), Cell::Stone | Cell::Crate);
        let hinders = matches!(
            board.mark(pos),
            Some(Mark::Ice | Mark::Lock | Mark::Fuse(_))
        );
        blocks || hinders
    };
    board.size().positions().filter(is_obstacle).collect()
}

/// Takes a cell's mark away, or erases the cell if it has none.
fn clear_obstacle(layout: &mut Layout, pos: Pos) {
    if layout.board.mark(pos).is_some() {
        layout.board.set_mark(pos, None);
    } else {
        Brush::Eraser.paint(layout, pos);
    }
}

/// Removes every [`Fault`], or returns `None` if no tile is left.
///
/// Marks that cannot stand go, two kinds with an odd count become even, and a last odd tile goes.
fn without_faults(mut layout: Layout) -> Option<Layout> {
    while let Some(fault) = Fault::of(&layout) {
        let last = *fault.cells.last()?;
        if MarkProblem::find(&layout.board).is_some() {
            clear_obstacle(&mut layout, last);
            continue;
        }
        let last_kind = layout.board.kind(last);
        let other_odd_kind = fault
            .cells
            .iter()
            .filter_map(|&pos| layout.board.kind(pos))
            .find(|&kind| Some(kind) != last_kind);
        match other_odd_kind {
            Some(kind) => layout.board.set(last, Cell::Tile(kind)),
            None => Brush::Eraser.paint(&mut layout, last),
        }
    }
    Some(layout)
}

/// The board itself if it can be won, or else one that trades have made winnable.
fn made_winnable(board: &Board, limits: &Limits) -> Option<Deal> {
    if let Some(deal) = quickly_won(board.clone(), limits) {
        return Some(deal);
    }
    let mut best = traded_by_dealer(board, limits)?;
    let brief_limits = limits.scaled(1, 64);
    for _ in 0..MOST_TRIALS {
        let Some(better) = with_fewer_trades(board, &best.board, &brief_limits) else {
            break;
        };
        best = better;
    }
    Some(best)
}

/// The board with its solution, if a glance finds one.
pub(super) fn quickly_won(board: Board, limits: &Limits) -> Option<Deal> {
    match glance(&board, limits) {
        Verdict::Winnable(solution) => Some(Deal { board, solution }),
        Verdict::Unwinnable | Verdict::Unknown => None,
    }
}

/// Has the dealer make a board winnable in several ways, and keeps the one that changes least.
fn traded_by_dealer(board: &Board, limits: &Limits) -> Option<Deal> {
    /// A try takes longer on a larger board, so the tries together get about this many tiles.
    const TILE_BUDGET: u64 = 20_000;
    const FEWEST_TRIES: u64 = 8;
    const MOST_TRIES: u64 = 200;

    let tries = (TILE_BUDGET / board.tiles().count() as u64).clamp(FEWEST_TRIES, MOST_TRIES);
    let mut candidates = Vec::new();
    for seed in 0..tries {
        if limits.cancel.is_set() {
            break;
        }
        if let Some(candidate) = traded(board, seed) {
            candidates.push(candidate);
        }
    }
    candidates
        .into_iter()
        .min_by_key(|candidate| changed_tiles(board, &candidate.board).len())
}

/// Looks for a winnable board that differs from `original` in fewer tiles than `mended` does.
fn with_fewer_trades(original: &Board, mended: &Board, limits: &Limits) -> Option<Deal> {
    let changed = changed_tiles(original, mended);

    // One trade alone may do.
    let has_several_trades = changed.len() > 2;
    if has_several_trades {
        for trade in trades_among(&changed).take(MOST_TRIALS) {
            if let Some(deal) = quickly_won(after_trade(original, trade), limits) {
                return Some(deal);
            }
        }
    }

    // Or one of the trades may not have been needed.
    let nearer_to_original = trades_among(&changed)
        .map(|trade| after_trade(mended, trade))
        .filter(|candidate| changed_tiles(original, candidate).len() < changed.len());
    nearer_to_original
        .take(MOST_TRIALS)
        .find_map(|candidate| quickly_won(candidate, limits))
}

/// The tiles of `original` whose cells hold something else in `other`, in reading order.
pub(super) fn changed_tiles(original: &Board, other: &Board) -> Vec<Pos> {
    original
        .tiles()
        .filter(|&(pos, kind)| other.kind(pos) != Some(kind))
        .map(|(pos, _)| pos)
        .collect()
}

/// Each two of these cells, once.
fn trades_among(cells: &[Pos]) -> impl Iterator<Item = Pair> {
    cells.iter().flat_map(move |&first| {
        let later = cells.iter().filter(move |&&second| first < second);
        later.map(move |&second| Pair(first, second))
    })
}

pub(super) fn after_trade(board: &Board, Pair(first, second): Pair) -> Board {
    let mut after = board.clone();
    after.set(first, board.cell(second));
    after.set(second, board.cell(first));
    after
}
