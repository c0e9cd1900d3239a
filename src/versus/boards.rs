//! What props do to a board. None turns a winnable board into one that is not.
//!
//! They ask only the dealer and its own search, whose answers never change. So a saved match replays
//! in every release.

use crate::deal::reshuffle;
use crate::rules::{Board, Cell, Direction, Kind, Move, Pair, Pos};
use crate::solver::quick::{self, Rng};
use crate::solver::{Cancel, Verdict};
use rand::seq::{IndexedRandom, SliceRandom};

/// How far the search for a safe move goes before it gives up.
const EFFORT: u64 = 400_000;
/// How many pairs an obstacle adds.
const ADDED_PAIRS: usize = 2;
/// With at least this many gaps, an added pair is never put side by side.
const GAPS_TO_KEEP_APART: usize = 6;

/// A move that is proved to do no harm, or `None` if the search can prove nothing.
pub fn safe_move(board: &Board) -> Option<Move> {
    match quick::search(board, EFFORT, &Cancel::default()) {
        Verdict::Winnable(solution) => solution.first().copied(),
        // No move can spoil a board that is lost already.
        Verdict::Unwinnable => board.moves().first().copied(),
        Verdict::Unknown => None,
    }
}

/// The same tiles in a new order that is proved winnable. `start` is the board as it was dealt.
pub fn shuffled(board: &Board, start: &Board, seed: u64) -> Option<Board> {
    let deal = reshuffle(board, start, seed, &Cancel::default())?;
    Some(deal.board)
}

/// The board flipped from left to right.
pub fn mirrored(board: &Board) -> Board {
    let size = board.size();
    let mut mirrored = board.clone();
    for pos in size.positions() {
        let opposite = Pos::new(pos.row, size.cols() + 1 - pos.col);
        mirrored.set(pos, board.cell(opposite));
    }
    mirrored
}

/// The board with more pairs in its gaps, of kinds that `start` has.
///
/// A line joins each pair as it is put down, so taking them in the other order undoes it all.
pub fn obstructed(board: &Board, start: &Board, rng: &mut Rng) -> Board {
    let kinds: Vec<Kind> = start.tiles().map(|(_, kind)| kind).collect();
    let mut board = board.clone();
    for _ in 0..ADDED_PAIRS {
        let is_empty = |pos: &Pos| board.cell(*pos) == Cell::Empty;
        let mut gaps: Vec<Pos> = board.size().positions().filter(is_empty).collect();
        gaps.shuffle(rng);
        let kind = kinds.choose(rng);
        if let Some(&kind) = kind
            && let Some(Pair(first, second)) = first_joined_gaps(&board, &gaps)
        {
            board.set(first, Cell::Tile(kind));
            board.set(second, Cell::Tile(kind));
        }
    }
    board
}

/// The first two of `gaps` that a line would join if they held tiles.
fn first_joined_gaps(board: &Board, gaps: &[Pos]) -> Option<Pair> {
    let keeps_apart = gaps.len() >= GAPS_TO_KEEP_APART;
    for &first in gaps {
        for &second in gaps {
            let are_neighbours = Direction::between(first, second).is_some();
            if first == second || (keeps_apart && are_neighbours) {
                continue;
            }
            let mut walls = board.walls().clone();
            walls.toggle(first);
            walls.toggle(second);
            if walls.joins(first, second) {
                return Some(Pair(first, second));
            }
        }
    }
    None
}
