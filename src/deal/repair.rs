//! Turns a shuffle into a board that can be won, changing as little as it can.
//!
//! The shuffle is played out. When play is stuck, two tiles still on the board trade places so that
//! a pair opens. Until then both were only obstacles, so the earlier moves stay legal under any
//! shift rule, and the game that was played is the proof.
//!
//! Under a shift a win can be too rare for any search to find again. So there the game is the
//! solver's own greedy one, and trades use tiles that it has not yet seen where they can.

use super::Deal;
use crate::rules::{Board, Cell, Pair, Pos, Shift, Sliding};
use crate::solver::quick::{FastBoard, Rng, Scanner};
use rand::seq::SliceRandom;

struct Repairer<'a> {
    board: Board,
    position: Scanner,
    pairs: Vec<(Pair, usize)>,
    /// By its first cell, the move at which a tile first stood beside a gap.
    first_seen: Vec<usize>,
    /// The tiles of a layout that were given, and so must not be traded.
    given: &'a Board,
}

/// Which tiles a trade may use, from the most to the least discreet.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// Those that were still buried this many moves ago.
    Fresh(usize),
    /// Any that do not start side by side, which would give the dealer's hand away.
    Apart,
    Any,
}

/// `None` if stones or given tiles left no trade that opens a pair.
pub fn repair(board: Board, given: &Board, rng: &mut Rng) -> Option<Deal> {
    let fast = FastBoard::new(&board);
    let is_greedy = board.shift() != Shift::None && !fast.is_crowded();
    let first_seen = vec![usize::MAX; fast.cell_count()];
    let mut repairer = Repairer {
        position: Scanner::new(fast),
        pairs: Vec::new(),
        first_seen,
        board,
        given,
    };
    while repairer.position.fast.tiles_left() > 0 {
        let pair = if is_greedy {
            repairer.greedy_pair(rng)
        } else {
            None
        };
        let pair = (pair.or_else(|| repairer.position.fast.any_pair(rng)))
            .or_else(|| repairer.open_a_pair(Scope::Apart, rng))
            .or_else(|| repairer.open_a_pair(Scope::Any, rng))?;
        repairer.position.take(pair);
    }
    Some(Deal {
        solution: repairer
            .position
            .fast
            .moves()
            .into_iter()
            .map(Into::into)
            .collect(),
        board: repairer.board,
    })
}

impl Repairer<'_> {
    fn greedy_pair(&mut self, rng: &mut Rng) -> Option<Pair> {
        self.position.list_pairs(&mut self.pairs);
        if self.position.greedy_pair(&self.pairs).is_none() {
            [0, 1, 2, 4, 8, 16]
                .into_iter()
                .find_map(|age| self.open_a_pair(Scope::Fresh(age), rng));
            self.position.list_pairs(&mut self.pairs);
        }
        let Scanner { fast, finder, .. } = &self.position;
        for pos in finder
            .exposed_cells()
            .filter(|&pos| fast.group_at(pos).is_some())
        {
            let seen = &mut self.first_seen[fast.index(fast.origin(pos))];
            *seen = fast.depth().min(*seen);
        }
        self.position.greedy_pair(&self.pairs)
    }

    fn may_trade(&self, pos: Pos, scope: Scope) -> bool {
        let fast = &self.position.fast;
        let origin = fast.origin(pos);
        let age = fast
            .depth()
            .saturating_sub(self.first_seen[fast.index(origin)]);
        self.given.kind(origin).is_none() && !matches!(scope, Scope::Fresh(most) if age > most)
    }

    fn open_a_pair(&mut self, scope: Scope, rng: &mut Rng) -> Option<Pair> {
        let (pair, twin) = self.find_trade(scope, rng)?;
        let fast = &mut self.position.fast;
        fast.exchange(pair.1, twin);
        for pos in [pair.1, twin] {
            self.board.set(
                fast.origin(pos),
                Cell::Tile(fast.kind_of(fast.group_at(pos)?)),
            );
        }
        Some(pair)
    }

    /// Two cells that a line joins, and a twin of the first to bring to the second.
    fn find_trade(&self, scope: Scope, rng: &mut Rng) -> Option<(Pair, Pos)> {
        let (fast, walls) = (&self.position.fast, self.position.fast.walls());
        let mut tiles: Vec<Pos> = fast
            .tiles()
            .filter(|&pos| scope == Scope::Any || !walls.is_shut(pos))
            .collect();
        tiles.shuffle(rng);
        tiles
            .iter()
            .filter(|&&target| self.may_trade(target, scope))
            .find_map(|&target| {
                tiles.iter().find_map(|&anchor| {
                    let is_discreet = scope == Scope::Any
                        || fast.origin(anchor).distance(fast.origin(target)) > 1;
                    if anchor == target || !is_discreet || !walls.joins(anchor, target) {
                        return None;
                    }
                    let twins = fast.group(fast.group_at(anchor)?);
                    let &twin = twins
                        .iter()
                        .find(|&&twin| twin != anchor && self.may_trade(twin, scope))?;
                    Some((Pair(anchor, target), twin))
                })
            })
    }
}
