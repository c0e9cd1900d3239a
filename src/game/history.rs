//! The line of positions that undo and redo move along.

use crate::rules::{Board, Kind, MAX_KINDS, Move, Pair, PairError, Taken};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

/// What led from one position to the next: a move or a shuffle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Step {
    /// The move that was played, or `None` for a shuffle.
    pub play: Option<Move>,
    /// How long the player looked at the board before it.
    pub pause: Duration,
}

/// The positions of a game and the steps between them, those that were undone included.
///
/// The boards are shared, so that a copy for a save or a job is cheap.
#[derive(Debug, Clone, PartialEq)]
pub struct History {
    /// The position before each step, and the one after the last.
    boards: Vec<Arc<Board>>,
    /// For each position and each cell, which copy of its kind the tile there is.
    copies: Vec<Arc<[u8]>>,
    steps: Vec<Step>,
    /// How many steps stand. Those after them were undone, and can be redone.
    done: usize,
}

impl History {
    pub fn new(board: Arc<Board>) -> Self {
        Self {
            copies: vec![number_copies(&board)],
            boards: vec![board],
            steps: Vec::new(),
            done: 0,
        }
    }

    /// The present position.
    pub fn board(&self) -> &Arc<Board> {
        &self.boards[self.done]
    }

    /// The position before the first step.
    pub fn start(&self) -> &Arc<Board> {
        &self.boards[0]
    }

    /// The positions so far, the present one last.
    pub fn boards(&self) -> &[Arc<Board>] {
        &self.boards[..=self.done]
    }

    /// Which copy of its kind each tile is, in the position after so many steps.
    ///
    /// This tells apart twins that wear different pictures.
    pub fn copies(&self, steps: usize) -> &[u8] {
        &self.copies[steps]
    }

    /// The steps that led to the present position.
    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.done]
    }

    /// The step that redo would take.
    pub fn next_step(&self) -> Option<&Step> {
        self.steps.get(self.done)
    }

    /// The runs of [`Self::boards`] between shuffles.
    pub fn stretches(&self) -> Vec<Range<usize>> {
        let mut stretches = Vec::new();
        let mut start = 0;
        for (i, step) in self.steps().iter().enumerate() {
            if step.play.is_none() {
                let shuffled_board = i + 1;
                stretches.push(start..shuffled_board);
                start = shuffled_board;
            }
        }
        stretches.push(start..self.boards().len());
        stretches
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    /// Plays a move as the next step. The steps that were undone are forgotten.
    pub fn take(&mut self, play: Move, pause: Duration) -> Result<Taken, PairError> {
        let mut board = Board::clone(self.board());
        let taken = board.take(play)?;
        let mut copies = self.copies[self.done].to_vec();
        taken.carry(board.size(), &mut copies);
        let step = Step {
            play: Some(play),
            pause,
        };
        self.push(step, board.into(), copies.into());
        Ok(taken)
    }

    /// Puts `board` in the place of the present position. Its tiles must stand where they did.
    pub(super) fn amend(&mut self, board: Board) {
        self.boards[self.done] = board.into();
    }

    /// The kind of the pair that the last step took, unless that was a shuffle.
    pub(super) fn last_kind_taken(&self) -> Option<Kind> {
        let Pair(first, _) = self.steps().last()?.play?.pair;
        self.boards[self.done - 1].kind(first)
    }

    /// Changes to `board` as the next step. The steps that were undone are forgotten.
    pub(super) fn shuffle(&mut self, board: Arc<Board>, pause: Duration) {
        let step = Step { play: None, pause };
        let copies = number_copies(&board);
        self.push(step, board, copies);
    }

    fn push(&mut self, step: Step, board: Arc<Board>, copies: Arc<[u8]>) {
        self.forget_undone_steps();
        self.steps.push(step);
        self.boards.push(board);
        self.copies.push(copies);
        self.done += 1;
    }

    fn forget_undone_steps(&mut self) {
        self.steps.truncate(self.done);
        self.boards.truncate(self.done + 1);
        self.copies.truncate(self.done + 1);
    }

    /// Undoes or redoes until `done` steps stand, or as near as the history goes.
    pub fn go_to(&mut self, done: usize) {
        self.done = done.min(self.steps.len());
    }
}

/// Numbers the tiles of each kind from 1, cell by cell. A cell with no tile gets 0.
fn number_copies(board: &Board) -> Arc<[u8]> {
    let mut counts = [0u8; MAX_KINDS];
    let mut copies = Vec::with_capacity(board.size().area());
    for pos in board.size().positions() {
        let Some(kind) = board.kind(pos) else {
            copies.push(0);
            continue;
        };
        let count = &mut counts[kind.index()];
        *count = count.wrapping_add(1);
        copies.push(*count);
    }
    copies.into()
}
