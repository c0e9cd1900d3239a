//! A pair that has just been taken, as a mode sees it when it decides what the pair earns.

use crate::rules::{Board, Mark, Obstacle, Path, Pos};
use std::time::Duration;

/// What a move did, and how it fits into the game.
#[derive(Clone, Copy)]
pub struct TakenPair {
    pub path: Path,
    /// The marks that its two tiles had.
    pub marks: [Option<Mark>; 2],
    /// How many tiles it has thawed or unlocked, and crates it has broken.
    pub obstacles_cleared: usize,
    pub has_moved_tiles: bool,
    /// The length of the chain that it ends, where 1 is a lone pair and 0 one that is taken again.
    pub chain: u16,
    /// How long the player looked at the board before it.
    pub pause: Duration,
    /// Whether the pair before it was of the same kind.
    pub repeats_kind: bool,
    pub is_last_of_kind: bool,
    /// Whether its line ran outside the board.
    pub leaves_board: bool,
}

/// A board that a mode has made easier after a pair.
pub struct EasedBoard {
    pub board: Board,
    /// The obstacles that have gone from it.
    pub obstacles: Vec<(Pos, Obstacle)>,
}
