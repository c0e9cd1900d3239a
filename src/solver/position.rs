//! What a search needs of a position, whatever its rules.

use crate::rules::{Move, Pos};

/// What a position counts for in a budget, in rough proportion to its time.
pub struct Costs {
    pub judged: u64,
    pub swept: u64,
}

pub trait Position: Clone + Send {
    fn costs(&self) -> Costs;

    /// Replaces `moves` with the legal ones.
    fn list_moves(&mut self, moves: &mut Vec<Move>);

    /// One of the legal `moves` that cannot turn a winnable position into a lost one.
    fn harmless(&self, moves: &[Move]) -> Option<Move>;

    /// How likely a win looks, beside other positions with as many tiles. `moves` were just listed.
    fn promise(&self, moves: &[Move]) -> i32;

    /// Whether it is known to be lost, though it may have moves.
    fn is_hopeless(&self) -> bool;

    /// The same for a move of the same kind between the same cells, in any position.
    fn name_of(&self, play: Move) -> u32;

    /// In place of [`Self::key`], where it is known without playing the move.
    fn key_after(&self, _play: Move) -> Option<u64> {
        None
    }

    /// Equal for positions that are the same.
    fn key(&self) -> u64;

    fn is_won(&self) -> bool;

    fn tiles_left(&self) -> usize;

    /// Unchecked.
    fn play(&mut self, play: Move);

    /// Takes moves back until `depth` are left.
    fn rewind(&mut self, depth: usize);
}

pub fn name(play: Move, kind: usize) -> u32 {
    let cell = |pos: Pos| u32::from(pos.row) << 6 | u32::from(pos.col);
    cell(play.pair.0) << 17 | cell(play.pair.1) << 6 | kind as u32
}
