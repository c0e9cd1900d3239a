//! Turns a plain shuffle into a board that can be won, changing as little as it can.
//!
//! The shuffle is played out. When play is stuck, two tiles still on the board trade places so that
//! a pair opens. Until then both were only obstacles, so the earlier moves stay legal under any
//! shift rule, and the game that was played is the proof.
//!
//! Under a shift a win can be too rare for any search to find again. So there the game is the
//! solver's own greedy one, and trades use tiles that it has not yet seen where they can.

use super::Deal;
use crate::rules::{Board, Cell, Move, Pair, Pos, Shift, Sliding};
use crate::solver::quick::{FastBoard, OpenPair, Rng, Scanner};
use rand::seq::SliceRandom;

/// For how many moves the tiles of a trade may have been in sight. Each limit is tried in turn.
const AGE_LIMITS: [usize; 6] = [0, 1, 2, 4, 8, 16];
/// Stands for the move at which a tile was first seen, while it is still buried.
const NOT_YET_SEEN: usize = usize::MAX;

struct Repairer<'a> {
    /// The first position, with the trades so far.
    start: Board,
    /// The game that is being played.
    position: Scanner,
    /// Working space for the open pairs.
    pairs: Vec<OpenPair>,
    /// For each tile, by the index of its first cell, the move at which it first stood beside a gap.
    first_seen: Vec<usize>,
    /// The tiles of a layout that were given, and so must not be traded.
    given: &'a Board,
    rng: &'a mut Rng,
}

/// Which tiles a trade may use, from the most to the least discreet.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// As `Apart`, but only tiles that were still buried `age_limit` moves ago.
    Fresh {
        age_limit: usize,
    },
    /// Any that do not start side by side, which would give the dealer's hand away.
    Apart,
    Any,
}

/// A way to open a pair: a line joins `anchor` to `target`, and `target` trades places with `twin`,
/// which is of the anchor's kind.
struct Trade {
    anchor: Pos,
    target: Pos,
    twin: Pos,
}

/// Trades tiles of `shuffle` until it can be won, but none that is on `given`. Returns `None` if
/// stones or given tiles left no trade that opens a pair.
pub fn repair(shuffle: Board, given: &Board, rng: &mut Rng) -> Option<Deal> {
    let fast = FastBoard::new(&shuffle);
    let plays_greedily = shuffle.shift() != Shift::None && !fast.is_crowded();
    let mut repairer = Repairer {
        start: shuffle,
        first_seen: vec![NOT_YET_SEEN; fast.cell_count()],
        position: Scanner::new(fast),
        pairs: Vec::new(),
        given,
        rng,
    };
    while !repairer.position.fast.is_won() {
        let pair = repairer.next_pair(plays_greedily)?;
        repairer.position.take(pair);
    }
    let pairs = repairer.position.fast.pairs_taken();
    Some(Deal {
        board: repairer.start,
        solution: pairs.into_iter().map(Move::from).collect(),
    })
}

impl Repairer<'_> {
    /// The pair to take next, which a trade opens if need be.
    fn next_pair(&mut self, plays_greedily: bool) -> Option<Pair> {
        if plays_greedily {
            self.ensure_greedy_pair();
            self.note_exposed_tiles();
            if let Some(pair) = self.position.greedy_pair(&self.pairs) {
                return Some(pair);
            }
        }
        if let Some(pair) = self.position.fast.any_pair(self.rng) {
            return Some(pair);
        }
        if let Some(pair) = self.open_by_trade(Scope::Apart) {
            return Some(pair);
        }
        self.open_by_trade(Scope::Any)
    }

    /// Lists the open pairs. If the greedy game would take none, it first tries to open one with the
    /// tiles that came into sight last.
    fn ensure_greedy_pair(&mut self) {
        self.position.list_pairs(&mut self.pairs);
        if self.position.greedy_pair(&self.pairs).is_some() {
            return;
        }
        for age_limit in AGE_LIMITS {
            let opened = self.open_by_trade(Scope::Fresh { age_limit });
            if opened.is_some() {
                break;
            }
        }
        self.position.list_pairs(&mut self.pairs);
    }

    /// Records that the tiles which the latest scan found beside a gap have been seen.
    fn note_exposed_tiles(&mut self) {
        let Scanner { fast, finder, .. } = &self.position;
        for pos in finder.exposed_cells() {
            if fast.is_stone(pos) {
                continue;
            }
            let first_seen = &mut self.first_seen[fast.index(fast.origin(pos))];
            *first_seen = fast.depth().min(*first_seen);
        }
    }

    /// Makes a trade, in the game and in its first position. Returns the pair that it opens.
    fn open_by_trade(&mut self, scope: Scope) -> Option<Pair> {
        let trade = self.find_trade(scope)?;
        let fast = &mut self.position.fast;
        fast.exchange(trade.target, trade.twin);
        for pos in [trade.target, trade.twin] {
            let kind = fast.kind_of(fast.group_at(pos)?);
            self.start.set(fast.origin(pos), Cell::Tile(kind));
        }
        Some(Pair(trade.anchor, trade.target))
    }

    /// Some trade within `scope`, chosen at random.
    fn find_trade(&mut self, scope: Scope) -> Option<Trade> {
        let fast = &self.position.fast;
        let is_in_scope = |pos: &Pos| scope == Scope::Any || !fast.walls().is_shut(*pos);
        let mut tiles: Vec<Pos> = fast.tiles().filter(is_in_scope).collect();
        tiles.shuffle(self.rng);
        for &target in &tiles {
            if !self.may_trade(target, scope) {
                continue;
            }
            for &anchor in &tiles {
                if let Some(trade) = self.trade_for(anchor, target, scope) {
                    return Some(trade);
                }
            }
        }
        None
    }

    /// The trade that makes an open pair of `anchor` and `target`, if `scope` allows one.
    #[inline]
    fn trade_for(&self, anchor: Pos, target: Pos, scope: Scope) -> Option<Trade> {
        let fast = &self.position.fast;
        if anchor == target {
            return None;
        }
        if scope != Scope::Any && fast.origin(anchor).distance(fast.origin(target)) <= 1 {
            return None;
        }
        if !fast.walls().joins(anchor, target) {
            return None;
        }
        let twins = fast.tiles_of(fast.group_at(anchor)?);
        let &twin = twins
            .iter()
            .find(|&&twin| twin != anchor && self.may_trade(twin, scope))?;
        Some(Trade {
            anchor,
            target,
            twin,
        })
    }

    /// Whether the tile at `pos` may change its kind.
    fn may_trade(&self, pos: Pos, scope: Scope) -> bool {
        let fast = &self.position.fast;
        let origin = fast.origin(pos);
        if self.given.kind(origin).is_some() {
            return false;
        }
        let Scope::Fresh { age_limit } = scope else {
            return true;
        };
        let first_seen = self.first_seen[fast.index(origin)];
        let age = fast.depth().saturating_sub(first_seen);
        age <= age_limit
    }
}
