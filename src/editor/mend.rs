//! Makes a draft winnable, with as few changes as can be found.

use super::{Brush, Check, Fault, check};
use crate::deal::traded;
use crate::rules::text::MarkProblem;
use crate::rules::{Board, Cell, Layout, Mark, Pos};
use crate::solver::{Limits, Verdict, glance};

/// How many single trades are put to the solver, and how many cells are given up one at a time.
const MOST_TRIALS: usize = 300;
const MOST_SACRIFICES: usize = 24;

/// Returns the mended draft, and how many cells differ.
pub fn mend(layout: &Layout, limits: &Limits) -> Option<(Layout, usize)> {
    let sound = without_faults(layout.clone())?;
    let obstacles: Vec<Pos> = sound
        .board
        .size()
        .positions()
        .filter(|&pos| is_obstacle(&sound.board, pos))
        .collect();
    // Trades come first. Then one mark, crate or stone may go, and at last more and more of them.
    let singly = obstacles.chunks(1).take(MOST_SACRIFICES);
    let together = (1..)
        .map(|power| &obstacles[..obstacles.len().min(1 << power)])
        .take(10);
    let mended = [&[][..]]
        .into_iter()
        .chain(singly)
        .chain(together)
        .take_while(|_| !limits.cancel.is_set())
        .find_map(|cells| {
            let mut trial = sound.clone();
            cells
                .iter()
                .for_each(|&pos| clear_obstacle(&mut trial, pos));
            by_trades(without_faults(trial)?, limits)
        })?;
    let is_changed = |&pos: &Pos| {
        let facts = |it: &Layout| {
            (
                it.board.cell(pos),
                it.board.mark(pos),
                it.slots.contains(&pos),
            )
        };
        facts(layout) != facts(&mended)
    };
    let count = layout.board.size().positions().filter(is_changed).count();
    Some((mended, count))
}

fn is_obstacle(board: &Board, pos: Pos) -> bool {
    matches!(board.cell(pos), Cell::Stone | Cell::Crate)
        || matches!(
            board.mark(pos),
            Some(Mark::Ice | Mark::Lock | Mark::Fuse(_))
        )
}

fn clear_obstacle(layout: &mut Layout, pos: Pos) {
    match layout.board.mark(pos) {
        Some(_) => layout.board.set_mark(pos, None),
        None => Brush::Eraser.paint(layout, pos),
    }
}

/// Marks that cannot stand go, two odd kinds become one, and a last odd tile goes. `None` if no tile is left.
fn without_faults(mut layout: Layout) -> Option<Layout> {
    while let Some(Fault { cells, .. }) = Fault::of(&layout) {
        let (&last, board) = (cells.last()?, &layout.board);
        let other_kind = cells
            .iter()
            .filter_map(|&pos| board.kind(pos))
            .find(|&kind| Some(kind) != board.kind(last));
        match other_kind {
            _ if MarkProblem::find(board).is_some() => clear_obstacle(&mut layout, last),
            Some(kind) => layout.board.set(last, Cell::Tile(kind)),
            None => Brush::Eraser.paint(&mut layout, last),
        }
    }
    Some(layout)
}

fn by_trades(layout: Layout, limits: &Limits) -> Option<Layout> {
    if !layout.slots.is_empty() {
        return matches!(check(&layout, limits), Check::Winnable(..)).then_some(layout);
    }
    let (board, quick) = (&layout.board, limits.scaled(1, 64));
    let wins = |board: &Board| matches!(glance(board, &quick), Verdict::Winnable(_));
    let changed = |other: &Board| -> Vec<Pos> {
        board
            .tiles()
            .filter(|&(pos, kind)| other.kind(pos) != Some(kind))
            .map(|(pos, _)| pos)
            .collect()
    };
    if matches!(glance(board, limits), Verdict::Winnable(_)) {
        return Some(layout);
    }
    let tries = (0..(20_000 / layout.tile_count() as u64).clamp(8, 200))
        .take_while(|_| !limits.cancel.is_set());
    let mut best = tries
        .filter_map(|seed| traded(board, seed))
        .min_by_key(|other| changed(other).len())?;
    // A trade may not have been needed, or one alone may do.
    for _ in 0..MOST_TRIALS {
        let cells = changed(&best);
        let trades = || {
            cells
                .iter()
                .flat_map(|&a| cells.iter().map(move |&b| (a, b)))
                .filter(|(a, b)| a < b)
        };
        let undone = trades()
            .map(|(a, b)| swapped(&best, a, b))
            .filter(|other| changed(other).len() < cells.len());
        let alone = trades()
            .filter(|_| cells.len() > 2)
            .map(|(a, b)| swapped(board, a, b));
        let Some(better) = alone
            .take(MOST_TRIALS)
            .chain(undone.take(MOST_TRIALS))
            .find(wins)
        else {
            break;
        };
        best = better;
    }
    Some(best.into())
}

fn swapped(board: &Board, a: Pos, b: Pos) -> Board {
    let mut swapped = board.clone();
    swapped.set(a, board.cell(b));
    swapped.set(b, board.cell(a));
    swapped
}
