//! Boards with marks, crates or pushing. They are searched on [`Board`] itself, so their rules are
//! written once. Each short cut says when it holds, and `tests/game/special.rs` tries them all
//! against brute force.

use super::position::{Costs, Position};
use super::{Limits, Verdict, deep, quick};
use crate::rules::{Board, Cell, Kind, Mark, Move, Pos, Shift};

/// A position and those before it.
#[derive(Clone)]
pub struct Line {
    now: Board,
    before: Vec<Board>,
}

pub fn search(board: &Board, limits: &Limits) -> Verdict {
    if let Some(relaxed) = relaxed(board)
        && quick::search(&relaxed, limits.effort / 8, &limits.cancel) == Verdict::Unwinnable
    {
        return Verdict::Unwinnable;
    }
    deep::search(&Line::from(board.clone()), limits)
}

fn twin_count(board: &Board) -> usize {
    board
        .kind_counts()
        .iter()
        .map(|count| count * count.saturating_sub(1) / 2)
        .sum()
}

/// A plain board that can be won if this one can. Without a shift, ice, locks, fuses and crates only
/// forbid moves. That is false under a shift, where crates hold tiles up; with goals, which need not
/// clear the board; and with pushing.
fn relaxed(board: &Board) -> Option<Board> {
    let holds =
        board.shift() == Shift::None && !board.has_pushing() && board.count_marks(Mark::Goal) == 0;
    holds.then(|| {
        let mut plain = Board::empty(board.size(), Shift::None);
        let cells = board.size().positions().map(|pos| (pos, board.cell(pos)));
        cells
            .filter(|&(_, cell)| cell != Cell::Crate)
            .for_each(|(pos, cell)| plain.set(pos, cell));
        plain
    })
}

/// Whether no move can ever make another illegal, but by using its tile. A shift or a push moves
/// tiles into the way and away from ice, and a fuse counts each move against the others.
fn is_order_free(board: &Board) -> bool {
    board.shift() == Shift::None
        && !board.has_pushing()
        && !board.marks().any(|(_, mark)| mark.is_fuse())
}

/// Ice that has nothing beside it, on a board where no tile will ever come there. With goals it
/// need not go.
fn has_stranded_ice(board: &Board) -> bool {
    let is_stranded = |(pos, mark): (Pos, Mark)| {
        mark == Mark::Ice && pos.neighbours().iter().all(|&it| board.kind(it).is_none())
    };
    board.shift() == Shift::None
        && board.count_marks(Mark::Goal) == 0
        && board.marks().any(is_stranded)
}

/// Whether more fuses will burn down than the moves until then can take. With goals the game may be
/// won before that.
fn has_too_many_fuses(board: &Board) -> bool {
    let mut counts: Vec<u8> = board
        .marks()
        .filter_map(|(_, mark)| {
            if let Mark::Fuse(count) = mark {
                Some(count)
            } else {
                None
            }
        })
        .collect();
    counts.sort_unstable();
    board.count_marks(Mark::Goal) == 0
        && counts
            .iter()
            .enumerate()
            .any(|(nth, &count)| nth >= 2 * usize::from(count))
}

/// How many tiles stand between a tile and the nearest gap in its row or column.
fn depth(board: &Board, pos: Pos) -> i32 {
    let along = |way| {
        let cells = std::iter::successors(Some(pos.step(way)), |cell| Some(cell.step(way)));
        cells
            .take_while(|&cell| board.cell(cell) != Cell::Empty)
            .count() as i32
    };
    crate::rules::Direction::ALL
        .into_iter()
        .map(along)
        .min()
        .unwrap_or(0)
}

/// How far a tile is from being taken: its own depth, and that of its best twin.
fn remoteness(board: &Board, pos: Pos) -> i32 {
    let of_twin = |twin: Pos| match twin.distance(pos) {
        1 => 0,
        _ if board.walls().joins(pos, twin) => 0,
        _ => 2 + depth(board, pos) + depth(board, twin),
    };
    board
        .twins(pos)
        .map(|twin| of_twin(twin) + 2 * i32::from(board.pick(twin).is_err()))
        .min()
        .unwrap_or(0)
}

impl From<Board> for Line {
    fn from(now: Board) -> Self {
        Self {
            now,
            before: Vec::new(),
        }
    }
}

impl Position for Line {
    fn costs(&self) -> Costs {
        let twins = twin_count(&self.now) * if self.now.has_pushing() { 24 } else { 2 };
        let judged = (400 + 8 * self.now.size().area() + twins) as u64;
        Costs {
            judged,
            swept: judged,
        }
    }

    fn list_moves(&mut self, moves: &mut Vec<Move>) {
        *moves = self.now.moves();
    }

    /// Where order is free, taking all that is left of a kind only opens cells and frees tiles.
    fn harmless(&self, moves: &[Move]) -> Option<Move> {
        let counts = is_order_free(&self.now).then(|| self.now.kind_counts())?;
        moves.iter().copied().find(|play| {
            let mut rest = self
                .now
                .twins(play.pair.0)
                .filter(|&pos| pos != play.pair.1);
            match self.now.kind(play.pair.0).map(|kind| counts[kind.index()]) {
                Some(4) => rest.next().zip(rest.next()).is_some_and(|(a, b)| {
                    moves
                        .iter()
                        .any(|it| it.pair.contains(a) && it.pair.contains(b))
                }),
                count => count == Some(2),
            }
        })
    }

    fn promise(&self, moves: &[Move]) -> i32 {
        let board = &self.now;
        let burden = |(pos, mark): (Pos, Mark)| match mark {
            Mark::Fuse(count) => (4 + 2 * remoteness(board, pos)) * 160 / (i32::from(count) + 3),
            Mark::Goal | Mark::Key => 60 + 10 * remoteness(board, pos),
            Mark::Ice => 24,
            Mark::Lock | Mark::Veil | Mark::Clock => 0,
        };

        8 * moves.len().min(12) as i32 + 3 * twin_count(board) as i32
            - board.marks().map(burden).sum::<i32>()
    }

    fn name_of(&self, play: Move) -> u32 {
        super::position::name(play, self.now.kind(play.pair.0).map_or(0, Kind::index))
    }

    fn is_hopeless(&self) -> bool {
        has_stranded_ice(&self.now) || has_too_many_fuses(&self.now)
    }

    fn key(&self) -> u64 {
        self.now.search_key()
    }

    fn is_won(&self) -> bool {
        self.now.is_won()
    }

    fn tiles_left(&self) -> usize {
        2 * self.now.pairs_left()
    }

    fn play(&mut self, play: Move) {
        self.before.push(self.now.clone());
        _ = self.now.take(play);
    }

    fn rewind(&mut self, depth: usize) {
        if let Some(board) = self.before.drain(depth.min(self.before.len())..).next() {
            self.now = board;
        }
    }
}
