//! The line of positions that undo and redo move along.

use crate::rules::{Board, Pair, PairError, Taken};
use std::{ops::Range, sync::Arc, time::Duration};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Step {
    /// `None` for a shuffle.
    pub pair: Option<Pair>,
    /// How long the player looked at the board before it.
    pub pause: Duration,
}

/// The boards are shared, so that a copy for a save or a job is cheap.
#[derive(Debug, Clone, PartialEq)]
pub struct History {
    /// The position before each step, and the one after the last.
    boards: Vec<Arc<Board>>,
    steps: Vec<Step>,
    /// The steps from here on were undone, and can be redone.
    done: usize,
}

impl History {
    pub fn new(board: Arc<Board>) -> Self {
        Self { boards: vec![board], steps: Vec::new(), done: 0 }
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.boards[self.done]
    }

    pub fn start(&self) -> &Arc<Board> {
        &self.boards[0]
    }

    /// The positions so far, the present one last.
    pub fn boards(&self) -> &[Arc<Board>] {
        &self.boards[..=self.done]
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.done]
    }

    /// The step that redo would take.
    pub fn next_step(&self) -> Option<&Step> {
        self.steps.get(self.done)
    }

    /// The runs of [`Self::boards`] between shuffles.
    pub fn stretches(&self) -> Vec<Range<usize>> {
        let shuffled = (1..=self.done).filter(|&at| self.steps[at - 1].pair.is_none());
        let cuts: Vec<usize> = [0].into_iter().chain(shuffled).chain([self.done + 1]).collect();
        cuts.windows(2).map(|cut| cut[0]..cut[1]).collect()
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    pub fn take(&mut self, pair: Pair, pause: Duration) -> Result<Taken, PairError> {
        let mut board = Board::clone(self.board());
        let taken = board.take(pair)?;
        self.push(Step { pair: Some(pair), pause }, board.into());
        Ok(taken)
    }

    pub(super) fn push(&mut self, step: Step, board: Arc<Board>) {
        self.steps.truncate(self.done);
        self.boards.truncate(self.done + 1);
        self.steps.push(step);
        self.boards.push(board);
        self.done += 1;
    }

    /// Undoes or redoes until `done` steps stand, or as near as the history goes.
    pub fn go_to(&mut self, done: usize) {
        self.done = done.min(self.steps.len());
    }
}
