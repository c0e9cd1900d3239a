//! The line of positions that undo and redo move along.

use crate::rules::{Board, MAX_KINDS, Move, PairError, Taken};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Step {
    /// `None` for a shuffle.
    pub play: Option<Move>,
    /// How long the player looked at the board before it.
    pub pause: Duration,
}

/// The boards are shared, so that a copy for a save or a job is cheap.
#[derive(Debug, Clone, PartialEq)]
pub struct History {
    /// The position before each step, and the one after the last.
    boards: Vec<Arc<Board>>,
    /// For each of those, and each cell, which copy of its kind the tile there is.
    copies: Vec<Arc<[u8]>>,
    steps: Vec<Step>,
    /// The steps from here on were undone, and can be redone.
    done: usize,
}

impl History {
    pub fn new(board: Arc<Board>) -> Self {
        Self {
            copies: vec![numbered(&board)],
            boards: vec![board],
            steps: Vec::new(),
            done: 0,
        }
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

    /// Tells apart twins that wear different pictures, in the position after so many steps.
    pub fn copies(&self, steps: usize) -> &[u8] {
        &self.copies[steps]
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
        let shuffled = (1..=self.done).filter(|&at| self.steps[at - 1].play.is_none());
        let cuts: Vec<usize> = [0]
            .into_iter()
            .chain(shuffled)
            .chain([self.done + 1])
            .collect();
        cuts.windows(2).map(|cut| cut[0]..cut[1]).collect()
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    pub fn take(&mut self, play: Move, pause: Duration) -> Result<Taken, PairError> {
        let (mut board, mut copies) = (Board::clone(self.board()), self.copies[self.done].to_vec());
        let taken = board.take(play)?;
        taken.carry(board.size(), &mut copies);
        self.push(
            Step {
                play: Some(play),
                pause,
            },
            board.into(),
            copies.into(),
        );
        Ok(taken)
    }

    pub(super) fn shuffle(&mut self, board: Arc<Board>, pause: Duration) {
        let copies = numbered(&board);
        self.push(Step { play: None, pause }, board, copies);
    }

    fn push(&mut self, step: Step, board: Arc<Board>, copies: Arc<[u8]>) {
        self.copies.truncate(self.done + 1);
        self.copies.push(copies);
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

fn numbered(board: &Board) -> Arc<[u8]> {
    let mut counts = [0u8; MAX_KINDS];
    let number = |pos| {
        board.kind(pos).map_or(0, |kind| {
            counts[kind.index()] = counts[kind.index()].wrapping_add(1);
            counts[kind.index()]
        })
    };
    board.size().positions().map(number).collect()
}
