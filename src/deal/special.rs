//! Turns a shuffle with marks, crates or pushing into a board that can be won.
//!
//! As in `repair.rs` the shuffle is played out, two tiles trade kinds when play is stuck, and the
//! game is the proof. Marks stay where they were put. No search is asked, so none can change a seed.

use super::Deal;
use crate::rules::{Board, Cell, Mark, Move, Pair, Pos};
use crate::solver::quick::Rng;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

/// From this many moves before it burns down, play digs towards a fuse.
const URGENT: i32 = 4;

struct Mender<'a> {
    start: Board,
    now: Board,
    /// For each cell, where its tile began.
    origins: Vec<Pos>,
    /// The tiles of a layout that were given, and so must not be traded.
    given: &'a Board,
    rng: &'a mut Rng,
}

/// `None` if the marks or the stones were in the way. `is_eager` frees marked tiles as early as it
/// can, which fails less often, but gives the dealer's hand away more.
pub fn repair(start: Board, given: &Board, is_eager: bool, rng: &mut Rng) -> Option<Deal> {
    let origins = start.size().positions().collect();
    let (mut mender, mut solution) = (
        Mender {
            now: start.clone(),
            start,
            origins,
            given,
            rng,
        },
        Vec::new(),
    );
    while !mender.now.is_won() {
        let play = mender.next_move(is_eager)?;
        mender
            .now
            .take(play)
            .ok()?
            .carry(mender.start.size(), &mut mender.origins);
        solution.push(play);
    }
    Some(Deal {
        board: mender.start,
        solution,
    })
}

impl Mender<'_> {
    fn next_move(&mut self, is_eager: bool) -> Option<Move> {
        let mut moves = self.now.moves();
        moves.shuffle(self.rng);
        if let Some((fuse, slack)) = self
            .most_urgent_fuse()
            .filter(|&(_, slack)| slack <= URGENT)
        {
            let taking = moves.iter().copied().find(|play| play.pair.contains(fuse));
            let taking = taking.or_else(|| self.open(&[fuse], true));
            if let Some(play) =
                taking.or_else(|| (slack <= 1 || is_eager).then(|| self.open(&[fuse], false))?)
            {
                return Some(play);
            }
            let mut near = self.free_tiles();
            near.sort_by_key(|pos| pos.distance(fuse));
            near.retain(|&pos| pos != fuse);
            return self.open(&near, true).or(moves.first().copied());
        }
        // Ice is stranded once its neighbours have slid away, and a last key has nothing to pair with.
        let mut tiles = self.free_tiles();
        let is_wanted = |board: &Board, pos: Pos| {
            board.mark(pos) == Some(Mark::Key)
                || pos
                    .neighbours()
                    .iter()
                    .any(|&it| board.mark(it) == Some(Mark::Ice))
        };
        tiles.sort_by_key(|&pos| !is_wanted(&self.now, pos));
        let wanted = tiles.partition_point(|&pos| is_wanted(&self.now, pos));
        let useful = moves
            .iter()
            .copied()
            .find(|play| tiles[..wanted].iter().any(|&pos| play.pair.contains(pos)));
        useful
            .or_else(|| is_eager.then(|| self.open(&tiles[..wanted], true))?)
            .or(moves.first().copied())
            .or_else(|| self.open(&tiles, true))
            .or_else(|| self.open(&tiles, false))
    }

    /// The shortest fuse, and how many moves there are to spare for the worst placed of them all.
    fn most_urgent_fuse(&self) -> Option<(Pos, i32)> {
        let count = |(pos, mark): (Pos, Mark)| {
            if let Mark::Fuse(count) = mark {
                Some((count, pos))
            } else {
                None
            }
        };
        let mut fuses: Vec<(u8, Pos)> = self.now.marks().filter_map(count).collect();
        fuses.sort_unstable();
        let slack = fuses
            .iter()
            .zip(0..)
            .map(|(&(count, _), nth)| i32::from(count) - nth)
            .min()?;
        Some((fuses[0].1, slack))
    }

    /// Those that can be picked, in any order.
    fn free_tiles(&mut self) -> Vec<Pos> {
        let mut tiles: Vec<Pos> = self
            .now
            .tiles()
            .map(|(pos, _)| pos)
            .filter(|&pos| self.now.pick(pos).is_ok())
            .collect();
        tiles.shuffle(self.rng);
        tiles
    }

    fn origin(&self, pos: Pos) -> Pos {
        self.origins[self.now.size().index(pos)]
    }

    /// Makes a move for the first of `firsts` that can have one, by a trade if need be. With
    /// `is_discreet` its two tiles do not start side by side.
    fn open(&mut self, firsts: &[Pos], is_discreet: bool) -> Option<Move> {
        let others = self.free_tiles();
        let may_trade = |pos: Pos| self.given.kind(self.origin(pos)).is_none();
        let firsts = firsts
            .iter()
            .copied()
            .filter(|&pos| self.now.pick(pos).is_ok());
        let pairs = firsts.flat_map(|a| others.iter().map(move |&b| Pair(a, b)));
        let (play, target, twins) = pairs
            .filter(|&Pair(a, b)| {
                a != b && !(is_discreet && self.origin(a).distance(self.origin(b)) == 1)
            })
            .find_map(|pair @ Pair(a, b)| {
                let play = self.now.ways_between(pair).next()?;
                if self.now.kind(a) == self.now.kind(b) {
                    return Some((play, b, vec![b]));
                }
                [(a, b), (b, a)].into_iter().find_map(|(anchor, target)| {
                    let twins: Vec<Pos> = self
                        .now
                        .twins(anchor)
                        .filter(|&twin| may_trade(twin))
                        .collect();
                    (may_trade(target) && !twins.is_empty()).then_some((play, target, twins))
                })
            })?;
        let twin = *twins.choose(self.rng)?;
        for (pos, kind) in [
            (target, self.now.kind(twin)?),
            (twin, self.now.kind(target)?),
        ] {
            self.start.set(self.origin(pos), Cell::Tile(kind));
            self.now.set(pos, Cell::Tile(kind));
        }
        Some(play)
    }
}

/// A board that can be won, made from this one by trading the kinds of some tiles.
pub fn traded(board: &Board, seed: u64) -> Option<Board> {
    let nothing_given = Board::empty(board.size(), board.shift());
    repair(
        board.clone(),
        &nothing_given,
        seed % 4 == 3,
        &mut Rng::seed_from_u64(seed),
    )
    .map(|deal| deal.board)
}
