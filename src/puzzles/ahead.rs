//! All the ways in which play can go on from a small position.

use crate::rules::{Board, Move, Shift};
use rustc_hash::{FxHashMap, FxHashSet};

/// A walk through the positions ahead stops at this many, which take a few hundredths of a second.
const MOST_POSITIONS: usize = 20_000;

/// Whether every order of moves wins. A position with too much ahead of it does not count as safe.
pub fn is_safe(board: &Board) -> bool {
    let mut seen = FxHashSet::default();
    let mut waiting = vec![board.clone()];
    while let Some(board) = waiting.pop() {
        if board.is_won() {
            continue;
        }
        let moves = moves_that_matter(&board);
        if moves.is_empty() || seen.len() > MOST_POSITIONS {
            return false;
        }
        for play in moves {
            let mut after = board.clone();
            if after.take(play).is_ok() && seen.insert(after.search_key()) {
                waiting.push(after);
            }
        }
    }
    true
}

/// Enough of a position's moves to reach any win or dead end that it has.
///
/// Where nothing moves or burns, the last pair of a kind stays open until it is taken. Taking it
/// closes no line, so it may as well go first.
pub fn moves_that_matter(board: &Board) -> Vec<Move> {
    let moves = board.moves();
    let has_fuse = board.marks().any(|(_, mark)| mark.is_fuse());
    if board.shift() != Shift::None || board.has_pushing() || has_fuse {
        return moves;
    }
    let is_last_pair = |play: &&Move| board.twins(play.pair.0).count() == 1;
    match moves.iter().find(is_last_pair) {
        Some(&last_pair) => vec![last_pair],
        None => moves,
    }
}

/// The positions that can be reached from a lost one, as far as they were walked.
#[derive(Default)]
pub struct LostLines {
    /// For each position, the most moves that can still be played.
    lengths: FxHashMap<u64, usize>,
}

impl LostLines {
    pub fn after(lost: &Board) -> Self {
        let mut lines = Self::default();
        lines.length(lost);
        lines
    }

    pub fn position_count(&self) -> usize {
        self.lengths.len()
    }

    /// The moves of the try that lasts longest. It ends with no move left.
    pub fn best_try(&mut self, lost: &Board) -> Vec<Move> {
        let mut line = Vec::new();
        let mut board = lost.clone();
        while let Some((play, _)) = self.longest_move(&board) {
            _ = board.take(play);
            line.push(play);
        }
        line
    }

    fn length(&mut self, board: &Board) -> usize {
        let key = board.search_key();
        if let Some(&length) = self.lengths.get(&key) {
            return length;
        }
        if self.lengths.len() > MOST_POSITIONS {
            return 0;
        }
        let length = self.longest_move(board).map_or(0, |(_, length)| length);
        self.lengths.insert(key, length);
        length
    }

    /// The move that begins the longest line, and the length of that line.
    fn longest_move(&mut self, board: &Board) -> Option<(Move, usize)> {
        let mut longest: Option<(Move, usize)> = None;
        for play in board.moves() {
            let mut after = board.clone();
            after.take(play).ok()?;
            let length = 1 + self.length(&after);
            if longest.is_none_or(|(_, so_far)| length > so_far) {
                longest = Some((play, length));
            }
        }
        longest
    }
}
