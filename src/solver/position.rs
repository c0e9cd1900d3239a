//! What a search needs of a position, whatever its rules.

use crate::rules::Move;

pub trait Position: Clone + Send {
    /// Replaces `moves` with the legal ones.
    fn list_moves(&mut self, moves: &mut Vec<Move>);

    /// One of the legal `moves` that cannot turn a winnable position into a lost one.
    fn harmless(&self, moves: &[Move]) -> Option<Move>;

    /// How likely a win looks, beside other positions with as many tiles. `moves` were just listed.
    fn promise(&self, moves: &[Move]) -> i32;

    /// Whether it is known to be lost, though it may have moves.
    fn is_hopeless(&self) -> bool;

    /// Equal for positions that are the same.
    fn key(&self) -> u64;

    fn is_won(&self) -> bool;

    fn tiles_left(&self) -> usize;

    /// Unchecked.
    fn play(&mut self, play: Move);

    /// Takes moves back until `depth` are left.
    fn rewind(&mut self, depth: usize);
}
