//! What props do to a board. None turns a winnable board into one that is not.
//!
//! They ask only the dealer, its quick search and seeded random games, whose answers never change.
//! So a saved match replays in every release.

use crate::deal::{Deal, careless_move, reshuffle};
use crate::game::line_up::HeadStart;
use crate::rules::{Board, Cell, Direction, Kind, LONGEST_FUSE, Mark, Move, Pair, Pos, Shift};
use crate::solver::quick::{self, Rng};
use crate::solver::{Cancel, Verdict};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

/// How far the search for a safe move goes before it gives up.
const EFFORT: u64 = 400_000;
/// How many random games look for a safe move, on a board that the search cannot read.
const RANDOM_GAMES: usize = 24;
/// How many pairs an obstacle adds.
const ADDED_PAIRS: usize = 2;
/// With at least this many gaps, an added pair is never put in one row or column.
const GAPS_TO_KEEP_APART: usize = 6;

/// The deal after the first moves of its own proof, so the rest of that proof still wins it.
pub fn with_head_start(deal: &Deal, head_start: HeadStart) -> Board {
    let moves = deal.solution.len() * usize::from(head_start.percent()) / 100;
    let mut board = deal.board.clone();
    for &play in &deal.solution[..moves] {
        if let Err(error) = board.take(play) {
            log::error!("a deal's own proof does not replay: {error}");
        }
    }
    board
}

/// A move that is proved to do no harm, or `None` if nothing can be proved.
pub fn safe_move(board: &Board) -> Option<Move> {
    if !board.plays_plainly() {
        let mut rng = Rng::seed_from_u64(0);
        return (0..RANDOM_GAMES).find_map(|_| first_move_if_random_game_wins(board, &mut rng));
    }
    match quick::search(board, EFFORT, &Cancel::default()) {
        Verdict::Winnable(solution) => solution.first().copied(),
        // No move can spoil a board that is lost already.
        Verdict::Unwinnable => board.moves().first().copied(),
        Verdict::Unknown => None,
    }
}

fn first_move_if_random_game_wins(board: &Board, rng: &mut Rng) -> Option<Move> {
    let mut board = board.clone();
    let mut first_move = None;
    while !board.is_won() {
        let play = careless_move(&board, &board.moves(), rng)?;
        board.take(play).ok()?;
        first_move.get_or_insert(play);
    }
    first_move
}

/// The same tiles in a new order that is proved winnable. `start` is the board as it was dealt.
///
/// A match has no undo, so a board must never stay stuck. Marks and crates that allow no win are
/// taken off, and then stones.
pub fn shuffled(board: &Board, start: &Board, seed: u64) -> Option<Board> {
    // After a mirror, the stones are no longer where `start` has them.
    let pattern = if has_stones(start) { board } else { start };
    let cancel = Cancel::default();
    if !board.is_burnt()
        && let Some(deal) = reshuffle(board, pattern, seed, &cancel)
    {
        return Some(deal.board);
    }
    let mut bare = without_marks(board);
    for obstacle in [Cell::Crate, Cell::Stone] {
        remove_all(&mut bare, obstacle);
        if let Some(deal) = reshuffle(&bare, &bare, seed, &cancel) {
            return Some(deal.board);
        }
    }
    None
}

fn has_stones(board: &Board) -> bool {
    board
        .size()
        .positions()
        .any(|pos| board.cell(pos) == Cell::Stone)
}

/// The board without its ice, locks, keys and fuses.
fn without_marks(board: &Board) -> Board {
    let mut bare = board.clone();
    for (pos, mark) in board.marks() {
        if mark.changes_play() && mark != Mark::Goal {
            bare.set_mark(pos, None);
        }
    }
    bare
}

fn remove_all(board: &mut Board, obstacle: Cell) {
    for pos in board.size().positions() {
        if board.cell(pos) == obstacle {
            board.set(pos, Cell::Empty);
        }
    }
}

/// The board flipped from left to right with its shift rule, so that every game on it is flipped too.
///
/// Returns `None` if no rule is the mirror image of the board's, as with a shear.
pub fn mirrored(board: &Board) -> Option<Board> {
    let is_mirror_image = |shift: &Shift| mirrors_rule_of(board, *shift);
    let shift = Shift::ALL.iter().copied().find(is_mirror_image)?;
    let mut mirrored = board.clone().with_shift(shift);
    for pos in board.size().positions() {
        let opposite = opposite_cell(board, pos);
        mirrored.set(pos, board.cell(opposite));
        mirrored.set_mark(pos, board.mark(opposite));
    }
    Some(mirrored)
}

fn opposite_cell(board: &Board, pos: Pos) -> Pos {
    Pos::new(pos.row, board.size().cols() + 1 - pos.col)
}

/// Whether `shift` pulls every tile as the board's own rule would in a mirror.
fn mirrors_rule_of(board: &Board, shift: Shift) -> bool {
    let size = board.size();
    let flipped = |pull: Direction| match pull {
        Direction::Left | Direction::Right => pull.opposite(),
        Direction::Up | Direction::Down => pull,
    };
    size.positions().all(|pos| {
        let own_pulls = board.shift().pulls(opposite_cell(board, pos), size);
        own_pulls.map(flipped).eq(shift.pulls(pos, size))
    })
}

/// The board with more pairs in its gaps, of kinds that `start` has.
///
/// Taking an added pair gives exactly the board before it, so whatever won that still wins.
pub fn obstructed(board: &Board, start: &Board, rng: &mut Rng) -> Board {
    let kinds: Vec<Kind> = start.tiles().map(|(_, kind)| kind).collect();
    let mut board = board.clone();
    for _ in 0..ADDED_PAIRS {
        let is_empty = |pos: &Pos| board.cell(*pos) == Cell::Empty;
        let mut gaps: Vec<Pos> = board.size().positions().filter(is_empty).collect();
        gaps.shuffle(rng);
        gaps.retain(|&gap| would_stay_put(&board, gap));
        if let Some(&kind) = kinds.choose(rng)
            && let Some(grown) = with_pair_in(&board, &gaps, kind)
        {
            board = grown;
        }
    }
    board
}

/// Whether the shift rule would leave a new tile in this gap where it is.
fn would_stay_put(board: &Board, gap: Pos) -> bool {
    let mut filled = board.clone();
    filled.set(gap, Cell::Tile(Kind::nth(0)));
    filled.clone().settled() == filled
}

/// The board with a pair in the first two of `gaps` from which it can be taken without a trace.
fn with_pair_in(board: &Board, gaps: &[Pos], kind: Kind) -> Option<Board> {
    let keeps_apart = gaps.len() >= GAPS_TO_KEEP_APART;
    let with_a_move_to_spare = with_longer_fuses(board)?;
    for &first in gaps {
        for &second in gaps {
            let are_in_line = Direction::between(first, second).is_some();
            if first == second || (keeps_apart && are_in_line) {
                continue;
            }
            let mut grown = with_a_move_to_spare.clone();
            grown.set(first, Cell::Tile(kind));
            grown.set(second, Cell::Tile(kind));
            let mut undone = grown.clone();
            let taken = undone.take(Pair(first, second));
            if taken.is_ok() && undone == *board {
                return Some(grown);
            }
        }
    }
    None
}

/// The board with every fuse a move longer, unless one is as long as can be.
fn with_longer_fuses(board: &Board) -> Option<Board> {
    let mut lengthened = board.clone();
    for (pos, mark) in board.marks() {
        match mark {
            Mark::Fuse(LONGEST_FUSE) => return None,
            Mark::Fuse(length) => lengthened.set_mark(pos, Some(Mark::Fuse(length + 1))),
            _ => {}
        }
    }
    Some(lengthened)
}
