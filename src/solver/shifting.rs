//! Plain boards that shift, as the deep search sees them.

use super::learning::Learning;
use super::position::{Costs, MoveId, Position};
use super::quick::{FastBoard, NO_FACE, Scanner, count_kinds};
use super::{Limits, Verdict, deep};
use crate::rules::{Board, Move, Pair};

/// What a judged position costs on even the smallest board.
const LEAST_COST: u64 = 64;

#[derive(Clone)]
struct ShiftingPosition {
    scanner: Scanner,
}

/// Runs the deep search on a board that plays plainly and has a shift.
pub fn search(board: &Board, limits: &Limits) -> Verdict {
    deep::search(&position(board), Some(Learning::new(board)), limits)
}

/// The board as the root of a search.
pub fn position(board: &Board) -> impl Position {
    ShiftingPosition {
        scanner: Scanner::fitted(board, FastBoard::new(board)),
    }
}

impl Position for ShiftingPosition {
    fn costs(&self) -> Costs {
        let fast = &self.scanner.fast;
        let judged = fast.weight().max(LEAST_COST);
        // Under a rule of two passes, even a sweep has to play each move to know where it leads.
        let swept = if fast.shift().has_two_passes() {
            2 * judged
        } else {
            judged / 2
        };
        Costs { judged, swept }
    }

    fn list_moves(&mut self, moves: &mut Vec<Move>) {
        self.scanner.scan();
        let pairs = &self.scanner.finder.pairs;
        moves.clear();
        moves.extend(pairs.iter().map(|open| Move::from(open.pair)));
    }

    fn harmless_move(&self, _moves: &[Move]) -> Option<Move> {
        let open = self.scanner.harmless_pair(&self.scanner.finder.pairs)?;
        Some(Move::from(open.pair))
    }

    /// The weights were tuned on shuffles of 18x8 under `left`, `join-horizontal` and `inward`.
    fn promise(&self, moves: &[Move]) -> i32 {
        const PER_OPEN_KIND: usize = 22;
        const PER_OPEN_PAIR: usize = 2;
        const PER_EXPOSED_TILE: usize = 10;
        const PER_PAIR_OF_TWINS: usize = 13;
        const PER_DIAGONAL_PAIR: usize = 4;

        let Scanner { fast, finder, .. } = &self.scanner;
        let promise = PER_OPEN_KIND * count_kinds(&finder.pairs)
            + PER_OPEN_PAIR * moves.len()
            + PER_EXPOSED_TILE * finder.exposed
            + PER_PAIR_OF_TWINS * fast.twin_count() as usize
            + PER_DIAGONAL_PAIR * diagonal_twins(fast);
        promise as i32
    }

    fn is_hopeless(&self) -> bool {
        false
    }

    fn move_id(&self, play: Move) -> MoveId {
        let Pair(first, _) = play.pair;
        let group = self.scanner.fast.group_at(first).unwrap_or(0);
        MoveId::new(play.pair, group)
    }

    fn key_after(&self, play: Move) -> Option<u64> {
        self.scanner.key_after(play.pair)
    }

    fn key(&self) -> u64 {
        self.scanner.fast.cells_key()
    }

    fn is_won(&self) -> bool {
        self.scanner.fast.is_won()
    }

    fn tiles_left(&self) -> usize {
        self.scanner.fast.tiles_left()
    }

    fn play(&mut self, play: Move) {
        self.scanner.take(play.pair);
    }

    fn rewind(&mut self, depth: usize) {
        self.scanner.rewind(depth);
    }
}

/// How many pairs of twins stand corner to corner, and so are one slide from touching.
fn diagonal_twins(fast: &FastBoard) -> usize {
    let faces = &fast.faces()[..fast.cell_count()];
    let down_left = twins_apart(faces, fast.stride() - 1);
    let down_right = twins_apart(faces, fast.stride() + 1);
    usize::from(down_left + down_right)
}

/// How many tiles have a twin `offset` cells further on.
#[inline]
fn twins_apart(faces: &[u8], offset: usize) -> u16 {
    // Summing bools, with no branch, lets the compiler compare many cells at once.
    let couples = faces.iter().zip(&faces[offset..]);
    couples
        .map(|(&face, &other)| u16::from((face == other) & (face != NO_FACE)))
        .sum()
}
