//! Deals on which every special tile matters, as those of the Journey must.

use super::{Deal, DealError, Request, deal_unless};
use crate::rules::{Board, MAX_KINDS, Mark, Mechanic, Pair, Pos, Shift};
use crate::solver::Cancel;
use crate::solver::quick::Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// No board with goals is won in fewer pairs.
pub const FEWEST_PAIRS_TO_GOALS: usize = 8;
/// After so many deals, the last is taken as it is. The audit shows that no level comes near this.
const MOST_DEALS: usize = 200;
/// How many random games may show that ice, a lock or a fuse gets in the way.
const GAMES: usize = 8;

/// Deals again and again, from seeds that follow from the request's, until every mechanic matters.
pub fn deal_that_matters(request: &Request, cancel: &Cancel) -> Result<Deal, DealError> {
    let mut seeds = Rng::seed_from_u64(request.seed);
    let mut request = request.clone();
    let mut deal = deal_unless(&request, cancel)?;
    for _ in 1..MOST_DEALS {
        if idle_mechanic(&deal.board).is_none() {
            break;
        }
        request.seed = seeds.random();
        deal = deal_unless(&request, cancel)?;
    }
    Ok(deal)
}

/// A mechanic of the board that is not shown to matter.
pub fn idle_mechanic(board: &Board) -> Option<Mechanic> {
    Mechanic::on(board).find(|&mechanic| !matters(mechanic, board))
}

fn matters(mechanic: Mechanic, board: &Board) -> bool {
    match mechanic {
        Mechanic::Goal => fewest_pairs_to_goals(board) >= FEWEST_PAIRS_TO_GOALS,
        Mechanic::Push => needs_a_push(board),
        Mechanic::Fuse => happens_in_random_play(board, Board::is_burnt),
        Mechanic::Ice => happens_in_random_play(board, |board| holds_up_a_pair(Mark::Ice, board)),
        Mechanic::Lock => happens_in_random_play(board, |board| holds_up_a_pair(Mark::Lock, board)),
        // These block, hide or pay wherever they lie, whatever the deal.
        Mechanic::Crate | Mechanic::Veil | Mechanic::Clock => true,
    }
}

/// A pair takes at most two goals, and only if they are of one kind.
fn fewest_pairs_to_goals(board: &Board) -> usize {
    let mut goals = [0usize; MAX_KINDS];
    for (pos, kind) in board.tiles() {
        if board.mark(pos) == Some(Mark::Goal) {
            goals[kind.index()] += 1;
        }
    }
    goals.iter().map(|count| count.div_ceil(2)).sum()
}

/// Whether it is proved that lines alone cannot clear the board. Where tiles shift, it never is.
///
/// Each tile is let go alone as soon as a line joins it to a twin's cell. That frees at least what
/// any game without a push would.
fn needs_a_push(board: &Board) -> bool {
    if board.shift() != Shift::None {
        return false;
    }
    let mut walls = board.walls().clone();
    let mut standing: Vec<Pos> = board.tiles().map(|(pos, _)| pos).collect();
    loop {
        let can_leave = |&pos: &Pos| {
            let mut lines = board
                .twins(pos)
                .filter_map(|twin| walls.path(Pair(pos, twin)));
            lines.any(|line| line.turns() <= 1)
        };
        let Some(index) = standing.iter().position(can_leave) else {
            return !standing.is_empty();
        };
        walls.toggle(standing.swap_remove(index));
    }
}

fn happens_in_random_play(start: &Board, has_happened: impl Fn(&Board) -> bool) -> bool {
    let mut rng = Rng::seed_from_u64(0);
    for _ in 0..GAMES {
        let mut board = start.clone();
        while let Some(&play) = board.moves().choose(&mut rng) {
            _ = board.take(play);
            if has_happened(&board) {
                return true;
            }
        }
    }
    false
}

/// Whether more pairs would be open without this mark.
fn holds_up_a_pair(mark: Mark, board: &Board) -> bool {
    let freed = board.without_marks(|other| other == mark);
    freed.open_pairs().len() > board.open_pairs().len()
}
