//! Moves that the game plays by itself, and their pace.

use crate::rules::Move;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// The player's own pair has finished going after this long.
const AFTER_OWN_MOVE: Duration = Duration::from_millis(350);
const CLEARING_STEP: Duration = Duration::from_millis(130);
const DOOM_STEP: Duration = Duration::from_millis(600);
const ANSWER_STEP: Duration = Duration::from_millis(900);
/// A long line goes faster so as to take about this long, but never faster than a clearing.
const LONGEST_DOOM: Duration = Duration::from_secs(4);
const LONGEST_ANSWER: Duration = Duration::from_secs(8);
/// The first move of an answer is the point of it, and stays on show for this long.
const BEFORE_ANSWER: Duration = Duration::from_millis(1400);

pub struct Playback {
    moves: VecDeque<Move>,
    due: Instant,
    step: Duration,
}

impl Playback {
    pub fn of_clearing(moves: &[Move], now: Instant) -> Self {
        Self::new(moves, now + AFTER_OWN_MOVE, CLEARING_STEP)
    }

    pub fn of_doom(moves: &[Move], now: Instant) -> Self {
        Self::new(moves, now + DOOM_STEP, step(moves, DOOM_STEP, LONGEST_DOOM))
    }

    pub fn of_answer(moves: &[Move], now: Instant) -> Self {
        let step = step(moves, ANSWER_STEP, LONGEST_ANSWER);
        Self::new(moves, now + BEFORE_ANSWER, step)
    }

    fn new(moves: &[Move], due: Instant, step: Duration) -> Self {
        let moves = moves.iter().copied().collect();
        Self { moves, due, step }
    }

    /// When the next move is to be played, or after the last when the playback is over.
    pub fn due(&self) -> Instant {
        self.due
    }

    pub fn next_move(&self) -> Option<Move> {
        self.moves.front().copied()
    }

    pub fn take_move(&mut self, now: Instant) -> Option<Move> {
        self.due = now + self.step;
        self.moves.pop_front()
    }
}

fn step(moves: &[Move], usual: Duration, longest: Duration) -> Duration {
    let share = longest / moves.len().max(1) as u32;
    share.clamp(CLEARING_STEP, usual)
}
