//! Cuts a position with a losing move down to the tiles that matter.

use super::Choices;
use super::Prover;
use crate::rules::{Board, Cell, Kind, MarkProblem, Pos, Size};

/// A winnable position in which a pair of one kind loses.
pub struct Trap {
    pub board: Board,
    pub choices: Choices,
    /// The kind of the losing pair. It names the trap wherever its tiles are moved to.
    bait: Kind,
}

/// One thing to take away from a position.
#[derive(Clone, Copy)]
enum Cut {
    Kind(Kind),
    /// Plays the right move with this index.
    RightMove(usize),
    Mark(Pos),
    /// A stone or a crate.
    Obstacle(Pos),
    Row(u8),
    Column(u8),
}

impl Trap {
    /// Returns `None` unless the board is proved winnable, and a pair of `bait` is proved to lose.
    pub fn new(board: Board, bait: Kind, prover: &Prover) -> Option<Self> {
        let has_open_bait = board
            .moves()
            .iter()
            .any(|play| board.kind(play.pair.0) == Some(bait));
        if !has_open_bait || MarkProblem::find(&board).is_some() {
            return None;
        }
        let choices = Choices::of(&board, prover)?;
        let is_winnable = choices.first_right().is_some();
        let does_bait_lose = choices.wrong().any(|wrong| wrong.kind == bait);
        if !is_winnable || !does_bait_lose {
            return None;
        }
        Some(Self {
            board,
            choices,
            bait,
        })
    }

    /// Takes away whatever leaves the trap standing, until the position is a puzzle. From then on,
    /// takes away only what changes no open move and no verdict.
    pub fn stripped(mut self, prover: &Prover) -> Self {
        let mut next_cut = 0;
        let mut failures_in_a_row = 0;
        loop {
            let cuts = self.cuts();
            if failures_in_a_row >= cuts.len() {
                return self;
            }
            if let Some(smaller) = self.after(cuts[next_cut % cuts.len()], prover) {
                self = smaller;
                failures_in_a_row = 0;
            } else {
                next_cut = (next_cut + 1) % cuts.len();
                failures_in_a_row += 1;
            }
        }
    }

    fn cuts(&self) -> Vec<Cut> {
        let board = &self.board;
        let mut cuts = Vec::new();
        cuts.extend((0..self.choices.right().count()).map(Cut::RightMove));
        cuts.extend(board.kinds().into_iter().map(Cut::Kind));
        cuts.extend(board.marks().map(|(pos, _)| Cut::Mark(pos)));
        for pos in board.size().positions() {
            if matches!(board.cell(pos), Cell::Stone | Cell::Crate) {
                cuts.push(Cut::Obstacle(pos));
            }
        }
        cuts.extend((1..=board.size().rows()).map(Cut::Row));
        cuts.extend((1..=board.size().cols()).map(Cut::Column));
        cuts
    }

    /// The smaller trap, if the cut took away nothing that matters.
    fn after(&self, cut: Cut, prover: &Prover) -> Option<Self> {
        let smaller = Self::new(self.board_after(cut)?, self.bait, prover)?;
        if self.choices.is_puzzle() && smaller.verdicts() != self.verdicts() {
            return None;
        }
        Some(smaller)
    }

    fn board_after(&self, cut: Cut) -> Option<Board> {
        let mut board = self.board.clone();
        match cut {
            Cut::RightMove(index) => return Some(self.choices.right().nth(index)?.after.clone()),
            Cut::Kind(spare) => {
                let mut kinds = board.kinds();
                kinds.retain(|&kind| kind != spare);
                board = board.with_only(&kinds);
            }
            Cut::Mark(pos) => board.set_mark(pos, None),
            Cut::Obstacle(pos) => board.set(pos, Cell::Empty),
            Cut::Row(row) => board = without_line(&board, Some(row), None)?,
            Cut::Column(col) => board = without_line(&board, None, Some(col))?,
        }
        Some(board.settled())
    }

    /// The kind and the verdict of each open move, in an order that does not depend on their cells.
    fn verdicts(&self) -> Vec<(Kind, bool)> {
        let all = self.choices.all.iter();
        let mut verdicts: Vec<_> = all.map(|choice| (choice.kind, choice.is_right)).collect();
        verdicts.sort_unstable();
        verdicts
    }
}

/// The board with a row or a column taken out, unless that has a tile.
fn without_line(board: &Board, row: Option<u8>, col: Option<u8>) -> Option<Board> {
    let is_cut = |pos: Pos| Some(pos.row) == row || Some(pos.col) == col;
    if board.tiles().any(|(pos, _)| is_cut(pos)) {
        return None;
    }
    let cols = usize::from(board.size().cols()) - usize::from(col.is_some());
    let rows = usize::from(board.size().rows()) - usize::from(row.is_some());
    let size = Size::new(cols, rows).ok()?;
    let mut smaller = Board::empty(size, board.shift()).with_pushing(board.has_pushing());
    let kept = board.size().positions().filter(|&pos| !is_cut(pos));
    for (from, to) in kept.zip(size.positions()) {
        smaller.set(to, board.cell(from));
        smaller.set_mark(to, board.mark(from));
    }
    Some(smaller)
}
