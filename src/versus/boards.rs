//! What props do to a board. None turns a winnable one into one that is not. They ask only the
//! dealer and its own search, which never change, so a saved match replays in every release.

use crate::deal::reshuffle;
use crate::rules::{Board, Cell, Direction, Kind, Move, Pos};
use crate::solver::{Cancel, Verdict, quick};
use rand::seq::{IndexedRandom, SliceRandom};

const EFFORT: u64 = 400_000;
const ADDED_PAIRS: usize = 2;

/// `None` if the search has found neither a win nor that there is none.
fn solution(board: &Board) -> Option<Option<Vec<Move>>> {
    match quick::search(board, EFFORT, &Cancel::default()) {
        Verdict::Winnable(moves) => Some(Some(moves)),
        Verdict::Unwinnable => Some(None),
        Verdict::Unknown => None,
    }
}

/// A move that is proved to do no harm.
pub fn safe_move(board: &Board) -> Option<Move> {
    solution(board)?
        .unwrap_or_else(|| board.moves())
        .first()
        .copied()
}

pub fn shuffled(board: &Board, start: &Board, seed: u64) -> Option<Board> {
    reshuffle(board, start, seed, &Cancel::default()).map(|deal| deal.board)
}

pub fn mirrored(board: &Board) -> Board {
    let mut mirrored = board.clone();
    board.size().positions().for_each(|pos| {
        mirrored.set(
            pos,
            board.cell(Pos::new(pos.row, board.size().cols() + 1 - pos.col)),
        )
    });
    mirrored
}

/// With more pairs in its gaps. Each is joined by a line as it is put down, so taking them again in
/// the other order gives the board as it was.
pub fn obstructed(board: &Board, start: &Board, rng: &mut quick::Rng) -> Board {
    let (mut board, kinds) = (
        board.clone(),
        start.tiles().map(|(_, kind)| kind).collect::<Vec<Kind>>(),
    );
    for _ in 0..ADDED_PAIRS {
        let mut gaps: Vec<Pos> = board
            .size()
            .positions()
            .filter(|&pos| board.cell(pos) == Cell::Empty)
            .collect();
        gaps.shuffle(rng);
        let mut pairs = gaps
            .iter()
            .flat_map(|&a| gaps.iter().map(move |&b| (a, b)))
            .filter(|&(a, b)| a != b);
        let is_joined = |&(a, b): &(Pos, Pos)| {
            let mut walls = board.walls().clone();
            [a, b].into_iter().for_each(|pos| walls.toggle(pos));
            walls.joins(a, b) && (gaps.len() < 6 || Direction::between(a, b).is_none())
        };
        if let Some(((a, b), &kind)) = pairs.find(is_joined).zip(kinds.choose(rng)) {
            [a, b]
                .into_iter()
                .for_each(|pos| board.set(pos, Cell::Tile(kind)));
        }
    }
    board
}
