//! Deals the tiles of a game in progress again.

use super::Deal;
use super::dealer::{Dealer, attempts_for};
use super::repair::repair;
use crate::rules::{Board, Cell, Kind, Layout, Mark, Pos};
use crate::solver::Cancel;
use crate::solver::quick::Rng;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

/// The shuffles that are tried before any tile or mark is moved to another cell.
const ATTEMPTS_IN_PLACE: usize = 24;

/// Deals the tiles of `board` again. Tiles and marks keep their cells unless those allow no win; then
/// they move to cells that `start`, the first position of the game, would have left, or to any.
pub fn reshuffle(board: &Board, start: &Board, seed: u64, cancel: &Cancel) -> Option<Deal> {
    let mut rng = Rng::seed_from_u64(seed);
    let bag: Vec<Kind> = board.tiles().map(|(_, kind)| kind).collect();
    let marks: Vec<Mark> = board.marks().map(|(_, mark)| mark).collect();
    let mut layout = Layout::outline_of(board);
    for round in 0..attempts_for(board) {
        let attempts = if round == 0 { ATTEMPTS_IN_PLACE } else { 1 };
        let deal = Dealer::new(&layout, bag.clone(), &mut rng, cancel).normal_deal(attempts);
        if deal.is_some() || cancel.is_set() {
            return deal;
        }

        // The rounds take turns among the ways to find other cells. Marks move every round, and the
        // tiles of a board with marks only every fourth.
        let follows_start = round % 2 == 0 && !start.is_special();
        let moves_tiles = marks.is_empty() || round % 4 == 3;
        let huddles = round % 8 >= 4;

        // Seeds depend on this game being played even in a round that does not move the tiles.
        let cells_from_start = if follows_start {
            cells_left_by_a_win(start, bag.len(), &mut rng)
        } else {
            None
        };
        clear_marks(&mut layout);
        if moves_tiles {
            layout.slots = match cells_from_start {
                Some(cells) => cells,
                None => random_cells(board, bag.len(), huddles, &mut rng),
            };
        }
        scatter_marks(&mut layout, &marks, &mut rng);
    }
    None
}

fn clear_marks(layout: &mut Layout) {
    for &pos in &layout.slots {
        layout.board.set_mark(pos, None);
    }
}

fn scatter_marks(layout: &mut Layout, marks: &[Mark], rng: &mut Rng) {
    let cells = layout.slots.sample(rng, marks.len());
    for (&pos, &mark) in cells.zip(marks) {
        layout.board.set_mark(pos, Some(mark));
    }
}

/// Any `count` cells that have no stone or crate. `huddles` keeps them together, as ice needs.
fn random_cells(board: &Board, count: usize, huddles: bool, rng: &mut Rng) -> Vec<Pos> {
    let can_hold_tile = |pos: &Pos| matches!(board.cell(*pos), Cell::Empty | Cell::Tile(_));
    let mut cells: Vec<Pos> = board.size().positions().filter(can_hold_tile).collect();
    cells.shuffle(rng);
    if huddles && let Some(&centre) = cells.first() {
        cells.sort_by_key(|pos| pos.distance(centre));
    }
    cells.truncate(count);
    cells
}

/// The cells that hold the last `count` tiles in some winning game on the shape of `start`.
fn cells_left_by_a_win(start: &Board, count: usize, rng: &mut Rng) -> Option<Vec<Pos>> {
    let nothing_given = Layout::outline_of(start).board;
    let deal = repair(start.clone(), &nothing_given, rng)?;
    let moves_to_play = deal.solution.len().checked_sub(count / 2)?;
    let mut board = deal.board;
    for &play in &deal.solution[..moves_to_play] {
        board.take(play).ok()?;
    }
    Some(board.tiles().map(|(pos, _)| pos).collect())
}
