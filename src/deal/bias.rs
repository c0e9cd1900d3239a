//! Makes a shuffle easier or harder, by moving some twins together or apart.

use crate::rules::{Board, Direction, Layout, Pair, Pos};
use crate::solver::quick::Rng;
use rand::seq::IndexedRandom;

/// How many slots are tried as the new place of a tile that touches its twin.
const PLACES_TRIED: usize = 8;

/// Which way a shuffle is nudged, and how many of its tiles are looked at.
#[derive(Clone, Copy)]
pub enum Bias {
    Apart { tiles: usize },
    Together { tiles: usize },
}

impl Bias {
    /// Swaps some tiles of `board`, which is `layout` with its slots filled.
    pub fn apply(self, board: &mut Board, layout: &Layout, rng: &mut Rng) {
        let (Self::Apart { tiles } | Self::Together { tiles }) = self;
        for &pos in layout.slots.sample(rng, tiles) {
            let cells = match self {
                Self::Apart { .. } => parting_swap(board, layout, pos, rng),
                Self::Together { .. } => meeting_swap(board, layout, pos, rng),
            };
            if let Some(cells) = cells {
                swap(board, cells);
            }
        }
    }
}

/// Two cells to swap, so that the tile at `pos` is taken away from a twin that it touches.
fn parting_swap(board: &Board, layout: &Layout, pos: Pos, rng: &mut Rng) -> Option<Pair> {
    if !would_touch_twin(board, pos, pos) {
        return None;
    }
    for &other in layout.slots.sample(rng, PLACES_TRIED) {
        if !would_touch_twin(board, pos, other) && !would_touch_twin(board, other, pos) {
            return Some(Pair(pos, other));
        }
    }
    None
}

/// Whether `place` is beside a tile of the same kind as the one at `tile`.
fn would_touch_twin(board: &Board, tile: Pos, place: Pos) -> bool {
    let kind = board.kind(tile);
    let neighbours = place.neighbours();
    neighbours.iter().any(|&cell| board.kind(cell) == kind)
}

/// Two cells to swap, so that a twin comes next to the tile at `pos`.
fn meeting_swap(board: &Board, layout: &Layout, pos: Pos, rng: &mut Rng) -> Option<Pair> {
    let is_slot = |cell: Pos| board.kind(cell).is_some() && layout.board.kind(cell).is_none();
    let &way = Direction::ALL.choose(rng)?;
    let twins: Vec<Pos> = board.twins(pos).filter(|&twin| is_slot(twin)).collect();
    // Seeds depend on this draw being made even when the neighbour turns out not to be a slot.
    let &twin = twins.choose(rng)?;
    let neighbour = pos.step(way);
    if !is_slot(neighbour) {
        return None;
    }
    Some(Pair(neighbour, twin))
}

fn swap(board: &mut Board, Pair(first, second): Pair) {
    let first_cell = board.cell(first);
    let second_cell = board.cell(second);
    board.set(first, second_cell);
    board.set(second, first_cell);
}
