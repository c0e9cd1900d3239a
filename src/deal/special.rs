//! Turns a shuffle with marks, crates or pushing into a board that can be won.
//!
//! As in `repair.rs` the shuffle is played out, two tiles trade kinds when play is stuck, and the
//! game is the proof. Marks stay where they were put. No search is asked, so none can change a seed.

use super::Deal;
use crate::rules::{Board, Cell, Kind, Mark, Move, Pair, Pos};
use crate::solver::quick::Rng;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

/// With this much slack or less, play digs towards a fuse.
const URGENT_SLACK: i32 = 4;
/// With this much slack, a fuse has to go at once.
const LAST_CHANCE: i32 = 1;

/// How soon a repair frees marked tiles.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// It trades only when it must.
    Patient,
    /// It frees them as early as it can, which fails less often, but gives the dealer's hand away more.
    Eager,
}

/// Which pairs a trade may make.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// Only those whose tiles do not start side by side, which would give the dealer's hand away.
    Apart,
    Any,
}

/// A burning fuse. The shortest sorts first, so the order of the fields matters.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fuse {
    length: u8,
    pos: Pos,
}

/// How pressing the fuses of a position are.
struct Urgency {
    shortest_fuse: Pos,
    /// The moves left for the worst placed fuse, once each fuse before it has had one.
    slack: i32,
}

/// A move that becomes legal once the tile at `target` has traded kinds with any of `twins`.
struct Trade {
    play: Move,
    target: Pos,
    twins: Vec<Pos>,
}

struct Repairer<'a> {
    /// The first position, with the trades so far.
    start: Board,
    /// The game that is being played.
    board: Board,
    /// For each cell, where its tile began.
    origins: Vec<Pos>,
    /// The tiles of a layout that were given, and so must not be traded.
    given: &'a Board,
    pace: Pace,
    rng: &'a mut Rng,
}

/// A board that can be won, made from this one by trading the kinds of some tiles.
pub fn traded(board: &Board, seed: u64) -> Option<Deal> {
    let nothing_given = Board::empty(board.size(), board.shift());
    let is_fourth_seed = seed % 4 == 3;
    let pace = if is_fourth_seed {
        Pace::Eager
    } else {
        Pace::Patient
    };
    let mut rng = Rng::seed_from_u64(seed);
    repair(board.clone(), &nothing_given, pace, &mut rng)
}

/// Trades tiles of `shuffle` until it can be won, but none that is on `given`. Returns `None` if the
/// marks or the stones were in the way.
pub fn repair(shuffle: Board, given: &Board, pace: Pace, rng: &mut Rng) -> Option<Deal> {
    let size = shuffle.size();
    let mut repairer = Repairer {
        board: shuffle.clone(),
        start: shuffle,
        origins: size.positions().collect(),
        given,
        pace,
        rng,
    };
    let mut solution = Vec::new();
    while !repairer.board.is_won() {
        let play = repairer.next_move()?;
        let taken = repairer.board.take(play).ok()?;
        taken.carry(size, &mut repairer.origins);
        solution.push(play);
    }
    Some(Deal {
        board: repairer.start,
        solution,
    })
}

impl Repairer<'_> {
    /// The move to play next, which a trade opens if need be.
    fn next_move(&mut self) -> Option<Move> {
        let mut moves = self.board.moves();
        moves.shuffle(self.rng);
        if let Some(urgency) = fuse_urgency(&self.board)
            && urgency.slack <= URGENT_SLACK
        {
            return self.move_towards_fuse(&urgency, &moves);
        }
        self.unhurried_move(&moves)
    }

    /// A move that takes the shortest fuse, or else tiles near it. `moves` are the legal ones.
    fn move_towards_fuse(&mut self, urgency: &Urgency, moves: &[Move]) -> Option<Move> {
        let fuse = urgency.shortest_fuse;
        if let Some(play) = first_move_taking(&[fuse], moves) {
            return Some(play);
        }
        if let Some(play) = self.open_by_trade(&[fuse], Scope::Apart) {
            return Some(play);
        }
        if urgency.slack <= LAST_CHANCE || self.pace == Pace::Eager {
            let opened = self.open_by_trade(&[fuse], Scope::Any);
            if opened.is_some() {
                return opened;
            }
        }
        let mut nearest_first = self.shuffled_free_tiles();
        nearest_first.sort_by_key(|pos| pos.distance(fuse));
        nearest_first.retain(|&pos| pos != fuse);
        if let Some(play) = self.open_by_trade(&nearest_first, Scope::Apart) {
            return Some(play);
        }
        moves.first().copied()
    }

    /// A move for when no fuse presses, which frees other tiles if it can. `moves` are the legal ones.
    fn unhurried_move(&mut self, moves: &[Move]) -> Option<Move> {
        let mut tiles = self.shuffled_free_tiles();
        tiles.sort_by_key(|&pos| !frees_others(&self.board, pos));
        let freeing_count = tiles.partition_point(|&pos| frees_others(&self.board, pos));
        let freeing = &tiles[..freeing_count];

        if let Some(play) = first_move_taking(freeing, moves) {
            return Some(play);
        }
        if self.pace == Pace::Eager {
            let opened = self.open_by_trade(freeing, Scope::Apart);
            if opened.is_some() {
                return opened;
            }
        }
        if let Some(&play) = moves.first() {
            return Some(play);
        }
        if let Some(play) = self.open_by_trade(&tiles, Scope::Apart) {
            return Some(play);
        }
        self.open_by_trade(&tiles, Scope::Any)
    }

    /// The tiles that can be picked, in a random order.
    fn shuffled_free_tiles(&mut self) -> Vec<Pos> {
        let cells = self.board.tiles().map(|(pos, _)| pos);
        let mut tiles: Vec<Pos> = cells.filter(|&pos| self.board.pick(pos).is_ok()).collect();
        tiles.shuffle(self.rng);
        tiles
    }

    /// Makes a move for the first of `wanted` that can have one, by a trade if need be.
    fn open_by_trade(&mut self, wanted: &[Pos], scope: Scope) -> Option<Move> {
        let partners = self.shuffled_free_tiles();
        let trade = self.find_trade(wanted, &partners, scope)?;
        let &twin = trade.twins.choose(self.rng)?;
        let twin_kind = self.board.kind(twin)?;
        let target_kind = self.board.kind(trade.target)?;
        self.set_kind(trade.target, twin_kind);
        self.set_kind(twin, target_kind);
        Some(trade.play)
    }

    /// The first trade that pairs one of `wanted` with one of `partners`.
    fn find_trade(&self, wanted: &[Pos], partners: &[Pos], scope: Scope) -> Option<Trade> {
        for &pos in wanted {
            if self.board.pick(pos).is_err() {
                continue;
            }
            for &partner in partners {
                if partner == pos {
                    continue;
                }
                if scope == Scope::Apart && self.origin(pos).distance(self.origin(partner)) == 1 {
                    continue;
                }
                if let Some(trade) = self.trade_for(Pair(pos, partner)) {
                    return Some(trade);
                }
            }
        }
        None
    }

    /// The trade that lets two tiles be taken together, if a line or a push joins their cells.
    fn trade_for(&self, pair: Pair) -> Option<Trade> {
        let Pair(first, second) = pair;
        let play = self.board.ways_between(pair).next()?;
        if self.board.kind(first) == self.board.kind(second) {
            // They are twins already, so the second trades with itself. Seeds depend on that draw.
            return Some(Trade {
                play,
                target: second,
                twins: vec![second],
            });
        }
        for (anchor, target) in [(first, second), (second, first)] {
            if !self.may_trade(target) {
                continue;
            }
            let all_twins = self.board.twins(anchor);
            let twins: Vec<Pos> = all_twins.filter(|&twin| self.may_trade(twin)).collect();
            if !twins.is_empty() {
                return Some(Trade {
                    play,
                    target,
                    twins,
                });
            }
        }
        None
    }

    /// Whether the tile at `pos` may change its kind.
    fn may_trade(&self, pos: Pos) -> bool {
        self.given.kind(self.origin(pos)).is_none()
    }

    /// Changes the kind of the tile at `pos`, in the game and in its first position.
    fn set_kind(&mut self, pos: Pos, kind: Kind) {
        self.start.set(self.origin(pos), Cell::Tile(kind));
        self.board.set(pos, Cell::Tile(kind));
    }

    /// Where the tile at `pos` stood at the start.
    fn origin(&self, pos: Pos) -> Pos {
        self.origins[self.board.size().index(pos)]
    }
}

/// The first of `moves` that takes one of `tiles`.
fn first_move_taking(tiles: &[Pos], moves: &[Move]) -> Option<Move> {
    let takes_one = |play: &Move| tiles.iter().any(|&pos| play.pair.contains(pos));
    moves.iter().copied().find(takes_one)
}

/// Whether the tile at `pos` is a key or stands beside ice. Such tiles should go early: ice is
/// stranded once its neighbours have slid away, and a last key has nothing to pair with.
fn frees_others(board: &Board, pos: Pos) -> bool {
    let is_ice = |cell: &Pos| board.mark(*cell) == Some(Mark::Ice);
    board.mark(pos) == Some(Mark::Key) || pos.neighbours().iter().any(is_ice)
}

/// How pressing the fuses are, or `None` if there are none.
fn fuse_urgency(board: &Board) -> Option<Urgency> {
    let mut fuses = Vec::new();
    for (pos, mark) in board.marks() {
        if let Mark::Fuse(length) = mark {
            fuses.push(Fuse { length, pos });
        }
    }
    fuses.sort_unstable();
    let shortest_fuse = fuses.first()?.pos;
    let mut slack = i32::MAX;
    for (due_before, fuse) in fuses.iter().enumerate() {
        slack = slack.min(i32::from(fuse.length) - due_before as i32);
    }
    Some(Urgency {
        shortest_fuse,
        slack,
    })
}
