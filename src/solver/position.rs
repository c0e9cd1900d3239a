//! What the deep search needs of a position, whatever its rules.

use crate::rules::{Move, Pair, Pos};

/// What a position counts for in a budget, in rough proportion to its time.
pub struct Costs {
    /// The cost in a beam, which works out the position's promise.
    pub judged: u64,
    /// The cost in a sweep, which does not.
    pub swept: u64,
}

/// A number that is the same for every move of one kind between the same two cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveId(u32);

impl MoveId {
    const KIND_BITS: u32 = 6;
    const COL_BITS: u32 = 6;
    const ROW_BITS: u32 = 5;

    pub fn new(Pair(first, second): Pair, kind: usize) -> Self {
        let pack = |pos: Pos| (u32::from(pos.row) << Self::COL_BITS) | u32::from(pos.col);
        let cells = (pack(first) << (Self::ROW_BITS + Self::COL_BITS)) | pack(second);
        Self((cells << Self::KIND_BITS) | kind as u32)
    }
}

/// A game in progress, on which the deep search plays moves and takes them back.
pub trait Position: Clone + Send {
    fn costs(&self) -> Costs;

    /// Replaces `moves` with the legal ones.
    fn list_moves(&mut self, moves: &mut Vec<Move>);

    /// One of the `moves` just listed that cannot turn a winnable position into a lost one.
    fn harmless_move(&self, moves: &[Move]) -> Option<Move>;

    /// How likely a win looks, beside other positions with as many tiles. `moves` were just listed.
    fn promise(&self, moves: &[Move]) -> i32;

    /// Whether the position is known to be lost, though it may have moves.
    fn is_hopeless(&self) -> bool;

    /// The number by which a legal move is recognised in other positions.
    fn move_id(&self, play: Move) -> MoveId;

    /// A hash of the position after `play`, where that is known without playing it. It then takes
    /// the place of [`Self::key`].
    fn key_after(&self, _play: Move) -> Option<u64> {
        None
    }

    /// A hash that is equal for positions that are the same.
    fn key(&self) -> u64;

    fn is_won(&self) -> bool;

    fn tiles_left(&self) -> usize;

    /// Plays a move, which must be legal.
    fn play(&mut self, play: Move);

    /// Takes moves back until `depth` are left.
    fn rewind(&mut self, depth: usize);
}
