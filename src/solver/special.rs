//! Boards with marks, crates or pushing, as the deep search sees them.
//!
//! They are searched on [`Board`] itself, so their rules are written once. Each short cut says when
//! it holds, and `tests/game/special.rs` tries them all against brute force.

use super::hopeless::{has_goals, is_hopeless};
use super::position::{Costs, MoveId, Position};
use super::{Limits, Verdict, deep, long_game, quick};
use crate::rules::{Board, Cell, Direction, Kind, Mark, Move, Pair, Pos, Shift};

/// The search of the relaxed board gets one part in so many of the effort.
const RELAXED_DIVISOR: u64 = 8;
/// A board with more pairs than this, which is what 18x8 has, is a long game.
const MOST_PAIRS_OF_A_SHORT_GAME: usize = 72;
/// In a long game, whole games get one part in so many of the effort.
const GAMES_DIVISOR: u64 = 5;
/// The deep search then gets less, since weighing many marks takes longer than a position's cost says.
const LATE_SEARCH_DIVISOR: u64 = 12;

/// A board, with the earlier boards to which it can be rewound.
#[derive(Clone)]
struct SpecialPosition {
    board: Board,
    history: Vec<Board>,
}

/// Decides whether a board that does not play plainly can be won.
pub fn search(board: &Board, limits: &Limits) -> Verdict {
    if let Some(plain) = relaxed(board) {
        let verdict = quick::search(&plain, limits.effort / RELAXED_DIVISOR, &limits.cancel);
        if verdict == Verdict::Unwinnable {
            return Verdict::Unwinnable;
        }
    }
    let root = SpecialPosition {
        board: board.clone(),
        history: Vec::new(),
    };
    if board.pairs_left() <= MOST_PAIRS_OF_A_SHORT_GAME {
        return deep::search(&root, None, limits);
    }
    if let Some(moves) = long_game::search(board, &limits.scaled(1, GAMES_DIVISOR)) {
        return Verdict::Winnable(moves);
    }
    deep::search(&root, None, &limits.scaled(1, LATE_SEARCH_DIVISOR))
}

/// What listing the moves of a position counts for in a budget.
pub fn position_cost(board: &Board) -> u64 {
    const BASE: usize = 400;
    const PER_CELL: usize = 8;
    const PER_PAIR_OF_TWINS: usize = 2;
    const PER_PAIR_OF_TWINS_WITH_PUSHING: usize = 24;

    let per_pair = if board.has_pushing() {
        PER_PAIR_OF_TWINS_WITH_PUSHING
    } else {
        PER_PAIR_OF_TWINS
    };
    let cost = BASE + PER_CELL * board.size().area() + per_pair * twin_count(board);
    cost as u64
}

impl Position for SpecialPosition {
    fn costs(&self) -> Costs {
        let cost = position_cost(&self.board);
        Costs {
            judged: cost,
            swept: cost,
        }
    }

    fn list_moves(&mut self, moves: &mut Vec<Move>) {
        *moves = self.board.moves();
    }

    /// Where order is free, taking all that is left of a kind only opens cells and frees tiles.
    fn harmless_move(&self, moves: &[Move]) -> Option<Move> {
        let board = &self.board;
        if !is_order_free(board) {
            return None;
        }
        let kind_counts = board.kind_counts();
        for &play in moves {
            let Pair(first, _) = play.pair;
            let Some(kind) = board.kind(first) else {
                continue;
            };
            let count = kind_counts[kind.index()];
            if count == 2 || (count == 4 && is_rest_open(board, play.pair, moves)) {
                return Some(play);
            }
        }
        None
    }

    fn promise(&self, moves: &[Move]) -> i32 {
        const PER_MOVE: i32 = 8;
        const MOST_MOVES_COUNTED: usize = 12;
        const PER_PAIR_OF_TWINS: i32 = 3;

        let board = &self.board;
        let mut promise = PER_MOVE * moves.len().min(MOST_MOVES_COUNTED) as i32;
        promise += PER_PAIR_OF_TWINS * twin_count(board) as i32;
        for (pos, mark) in board.marks() {
            promise -= burden(board, pos, mark);
        }
        promise
    }

    fn is_hopeless(&self) -> bool {
        is_hopeless(&self.board)
    }

    fn move_id(&self, play: Move) -> MoveId {
        let Pair(first, _) = play.pair;
        let kind = self.board.kind(first).map_or(0, Kind::index);
        MoveId::new(play.pair, kind)
    }

    fn key(&self) -> u64 {
        self.board.search_key()
    }

    fn is_won(&self) -> bool {
        self.board.is_won()
    }

    fn tiles_left(&self) -> usize {
        2 * self.board.pairs_left()
    }

    fn play(&mut self, play: Move) {
        self.history.push(self.board.clone());
        // The move is one that the board listed, so it is never refused.
        _ = self.board.take(play);
    }

    fn rewind(&mut self, depth: usize) {
        if depth < self.history.len() {
            self.board = self.history.swap_remove(depth);
            self.history.truncate(depth);
        }
    }
}

/// A plain board that can be won if this one can, where there is such a board.
///
/// Without a shift, ice, locks, fuses and crates only forbid moves. That is false under a shift, where
/// crates hold tiles up; with goals, which need not clear the board; and with pushing.
fn relaxed(board: &Board) -> Option<Board> {
    if board.shift() != Shift::None || board.has_pushing() || has_goals(board) {
        return None;
    }
    let mut plain = Board::empty(board.size(), Shift::None);
    for pos in board.size().positions() {
        let cell = board.cell(pos);
        if cell != Cell::Crate {
            plain.set(pos, cell);
        }
    }
    Some(plain)
}

/// Whether no move can ever make another illegal, but by using its tile. A shift or a push moves
/// tiles into the way and away from ice, and a fuse counts each move against the others.
fn is_order_free(board: &Board) -> bool {
    board.shift() == Shift::None
        && !board.has_pushing()
        && !board.marks().any(|(_, mark)| mark.is_fuse())
}

/// Whether one of `moves` takes the other two tiles of a kind that has four.
fn is_rest_open(board: &Board, Pair(first, second): Pair, moves: &[Move]) -> bool {
    let mut rest = board.twins(first).filter(|&twin| twin != second);
    let Some(third) = rest.next() else {
        return false;
    };
    let Some(fourth) = rest.next() else {
        return false;
    };
    let rest = Pair(third, fourth);
    moves.iter().any(|play| play.pair.same_cells(rest))
}

/// How many pairs of twins there are, open or not.
fn twin_count(board: &Board) -> usize {
    let pairs_among = |tiles: usize| tiles * tiles.saturating_sub(1) / 2;
    board.kind_counts().into_iter().map(pairs_among).sum()
}

/// How much the mark at `pos` takes from a position's promise.
fn burden(board: &Board, pos: Pos, mark: Mark) -> i32 {
    const ICE: i32 = 24;
    const GOAL_OR_KEY: i32 = 60;
    const PER_STEP_TO_GOAL_OR_KEY: i32 = 10;
    const FUSE: i32 = 640;
    const PER_STEP_TO_FUSE: i32 = 320;
    /// A fuse weighs less the longer it is. This is added to its length, to temper the shortest.
    const FUSE_GRACE: i32 = 3;

    match mark {
        Mark::Fuse(length) => {
            let weight = FUSE + PER_STEP_TO_FUSE * remoteness(board, pos);
            weight / (i32::from(length) + FUSE_GRACE)
        }
        Mark::Goal | Mark::Key => GOAL_OR_KEY + PER_STEP_TO_GOAL_OR_KEY * remoteness(board, pos),
        Mark::Ice => ICE,
        Mark::Lock | Mark::Veil | Mark::Clock => 0,
    }
}

/// Roughly how many steps a tile is from being taken with the best of its twins.
fn remoteness(board: &Board, pos: Pos) -> i32 {
    let steps = board.twins(pos).map(|twin| steps_to_join(board, pos, twin));
    steps.min().unwrap_or(0)
}

fn steps_to_join(board: &Board, pos: Pos, twin: Pos) -> i32 {
    const TO_OPEN_A_LINE: i32 = 2;
    const TO_FREE_THE_TWIN: i32 = 2;

    let mut steps = 0;
    let is_joined = twin.distance(pos) == 1 || board.walls().joins(pos, twin);
    if !is_joined {
        steps += TO_OPEN_A_LINE + burial_depth(board, pos) + burial_depth(board, twin);
    }
    if board.pick(twin).is_err() {
        steps += TO_FREE_THE_TWIN;
    }
    steps
}

/// How many full cells stand between a tile and the nearest gap in its row or column.
fn burial_depth(board: &Board, pos: Pos) -> i32 {
    let depth_towards = |way: Direction| {
        let mut depth = 0;
        let mut cell = pos.step(way);
        while board.cell(cell) != Cell::Empty {
            depth += 1;
            cell = cell.step(way);
        }
        depth
    };
    let depths = Direction::ALL.into_iter().map(depth_towards);
    depths.min().unwrap_or(0)
}
