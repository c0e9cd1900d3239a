//! The rules again, slowly and in another way, for the real ones to be compared with.
//!
//! Paths are found by walking every line, and tiles shift and are pushed one step at a time.

use lianliankan::rules::{Along, Board, Cell, Mark, Move, Pair, Pos, Shift};
use std::collections::{BTreeMap, HashSet};

/// A line has at most three straight legs, and so two turns.
const MOST_LEGS: u8 = 3;

/// A cell, in numbers that can go below zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Place {
    row: i32,
    col: i32,
}

impl From<Pos> for Place {
    fn from(pos: Pos) -> Self {
        Self {
            row: pos.row.into(),
            col: pos.col.into(),
        }
    }
}

impl Place {
    fn moved(self, step: Step, times: i32) -> Self {
        Self {
            row: self.row + times * step.down,
            col: self.col + times * step.right,
        }
    }

    fn step_towards(self, other: Self) -> Step {
        Step {
            down: (other.row - self.row).signum(),
            right: (other.col - self.col).signum(),
        }
    }
}

/// The way from a cell to its neighbour.
#[derive(Clone, Copy, PartialEq)]
struct Step {
    down: i32,
    right: i32,
}

const STAY: Step = Step { down: 0, right: 0 };
const UP: Step = Step { down: -1, right: 0 };
const DOWN: Step = Step { down: 1, right: 0 };
const LEFT: Step = Step { down: 0, right: -1 };
const RIGHT: Step = Step { down: 0, right: 1 };
const STEPS: [Step; 4] = [RIGHT, DOWN, LEFT, UP];

impl Step {
    fn is_parallel_to(self, other: Self) -> bool {
        self.down * other.down + self.right * other.right != 0
    }
}

/// How good a line is. Fewer turns come first, and then a shorter length.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub turns: u8,
    pub length: u8,
}

/// A pair that a line joins, with the cost of its best line.
#[derive(Debug, PartialEq)]
pub struct OpenPair {
    pub pair: Pair,
    pub cost: Cost,
}

/// The part of a line that has been walked, up to a corner.
#[derive(Clone, Copy)]
struct Walk {
    end: Place,
    last_step: Step,
    legs: u8,
    length: u8,
}

/// A position under the slow rules.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Twin {
    /// The rows of the board, with the ring round them.
    cells: Vec<Vec<Cell>>,
    shift: Shift,
    marks: BTreeMap<Place, Mark>,
    has_pushing: bool,
}

impl Twin {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let mut cells = Vec::new();
        for row in 0..size.rows() + 2 {
            let cols = 0..size.cols() + 2;
            cells.push(cols.map(|col| board.cell(Pos::new(row, col))).collect());
        }
        let marks = board.marks().map(|(pos, mark)| (Place::from(pos), mark));
        Self {
            cells,
            shift: board.shift(),
            marks: marks.collect(),
            has_pushing: board.has_pushing(),
        }
    }

    fn rows(&self) -> i32 {
        self.cells.len() as i32 - 2
    }

    fn cols(&self) -> i32 {
        self.cells[0].len() as i32 - 2
    }

    /// What stands in a cell, or `None` beyond the ring.
    fn cell(&self, place: Place) -> Option<Cell> {
        let row = usize::try_from(place.row).ok()?;
        let col = usize::try_from(place.col).ok()?;
        self.cells.get(row)?.get(col).copied()
    }

    fn set(&mut self, place: Place, cell: Cell) {
        self.cells[place.row as usize][place.col as usize] = cell;
    }

    fn is_empty(&self, place: Place) -> bool {
        self.cell(place) == Some(Cell::Empty)
    }

    fn is_tile(&self, place: Place) -> bool {
        matches!(self.cell(place), Some(Cell::Tile(_)))
    }

    /// Whether a tile can move into a cell, which it cannot on the ring.
    fn has_room_at(&self, place: Place) -> bool {
        (1..=self.rows()).contains(&place.row)
            && (1..=self.cols()).contains(&place.col)
            && self.is_empty(place)
    }

    fn has_mark(&self, wanted: Mark) -> bool {
        self.marks.values().any(|&mark| mark == wanted)
    }

    fn are_twins(&self, first: Pos, second: Pos) -> bool {
        self.cell(first.into()) == self.cell(second.into())
    }

    /// Every tile, in reading order.
    fn tiles(&self) -> Vec<Pos> {
        let mut tiles = Vec::new();
        for (row, cells) in self.cells.iter().enumerate() {
            for (col, cell) in cells.iter().enumerate() {
                if matches!(cell, Cell::Tile(_)) {
                    tiles.push(Pos::new(row as u8, col as u8));
                }
            }
        }
        tiles
    }

    /// Tries every way to go on from `walk` to `goal`, and keeps the lowest cost in `best`.
    fn walk_on(&self, walk: Walk, goal: Place, best: &mut Option<Cost>) {
        if walk.legs == MOST_LEGS {
            return;
        }
        for step in STEPS {
            if step.is_parallel_to(walk.last_step) {
                continue;
            }
            let mut longer = Walk {
                last_step: step,
                legs: walk.legs + 1,
                ..walk
            };
            loop {
                longer.end = longer.end.moved(step, 1);
                longer.length += 1;
                let cost = Cost {
                    turns: walk.legs,
                    length: longer.length,
                };
                if longer.end == goal && best.is_none_or(|best| cost < best) {
                    *best = Some(cost);
                }
                if !self.is_empty(longer.end) {
                    break;
                }
                self.walk_on(longer, goal, best);
            }
        }
    }

    /// The cost of the best line between two cells, if this board allows any.
    fn best_line(&self, from: Pos, to: Pos) -> Option<Cost> {
        let start = Walk {
            end: from.into(),
            last_step: STAY,
            legs: 0,
            length: 0,
        };
        let mut best = None;
        self.walk_on(start, to.into(), &mut best);
        let most_turns = if self.has_pushing { 1 } else { 2 };
        best.filter(|cost| cost.turns <= most_turns)
    }

    /// Every pair that a line joins, in reading order.
    pub fn pairs(&self) -> Vec<OpenPair> {
        let mut pairs = Vec::new();
        if self.has_mark(Mark::Fuse(0)) {
            return pairs;
        }
        let mut tiles = self.tiles();
        tiles.retain(|&pos| {
            let mark = self.marks.get(&Place::from(pos));
            !matches!(mark, Some(Mark::Ice | Mark::Lock))
        });
        for &first in &tiles {
            for &second in &tiles {
                if first < second
                    && self.are_twins(first, second)
                    && let Some(cost) = self.best_line(first, second)
                {
                    let pair = Pair(first, second);
                    pairs.push(OpenPair { pair, cost });
                }
            }
        }
        pairs
    }

    /// The position once a push has reached its corner, or `None` if the move is no legal push.
    fn pushed(&self, play: Move) -> Option<Self> {
        let Pair(pusher, twin) = play.pair;
        let mut pusher = Place::from(pusher);
        let twin = Place::from(twin);
        let corner = Place::from(play.corner()?);
        let forward = pusher.step_towards(corner);

        let mut run_length = 1;
        while self.is_tile(pusher.moved(forward, run_length)) {
            run_length += 1;
        }
        if run_length == 1 {
            return None;
        }

        let mut next = self.clone();
        while pusher != corner {
            if !next.has_room_at(pusher.moved(forward, run_length)) {
                return None;
            }
            for i in (0..run_length).rev() {
                next.slide(pusher.moved(forward, i), forward);
            }
            pusher = pusher.moved(forward, 1);
        }

        let sideways = corner.step_towards(twin);
        let mut between = corner.moved(sideways, 1);
        while between != twin {
            if !self.is_empty(between) {
                return None;
            }
            between = between.moved(sideways, 1);
        }
        Some(next)
    }

    /// Moves a tile and its mark by one cell.
    fn slide(&mut self, from: Place, step: Step) {
        let to = from.moved(step, 1);
        self.set(to, self.cell(from).unwrap());
        self.set(from, Cell::Empty);
        if let Some(mark) = self.marks.remove(&from) {
            self.marks.insert(to, mark);
        }
    }

    /// Every legal move.
    pub fn moves(&self) -> HashSet<Move> {
        let mut moves: HashSet<Move> = self.pairs().iter().map(|open| open.pair.into()).collect();
        if !self.has_pushing {
            return moves;
        }
        let tiles = self.tiles();
        for &pusher in &tiles {
            for &twin in &tiles {
                let is_in_line = pusher.row == twin.row || pusher.col == twin.col;
                if is_in_line || !self.are_twins(pusher, twin) {
                    continue;
                }
                for along in [Along::Row, Along::Column] {
                    let push = Move {
                        pair: Pair(pusher, twin),
                        push: Some(along),
                    };
                    if self.pushed(push).is_some() {
                        moves.insert(push);
                    }
                }
            }
        }
        moves
    }

    /// The position after a legal move.
    pub fn after(&self, play: impl Into<Move>) -> Self {
        let play: Move = play.into();
        let Pair(first, second) = play.pair;
        let mut next = self.pushed(play).unwrap_or_else(|| self.clone());
        // A pushing tile is taken from the corner that it has reached.
        next.remove_tile(play.corner().unwrap_or(first).into());
        next.remove_tile(second.into());

        if !next.has_mark(Mark::Key) {
            next.marks.retain(|_, mark| *mark != Mark::Lock);
        }
        for mark in next.marks.values_mut() {
            if let Mark::Fuse(count) = mark {
                *count -= 1;
            }
        }

        match self.shift {
            Shift::Outward => {
                next.settle(Shift::SplitVertical);
                next.settle(Shift::SplitHorizontal);
            }
            Shift::Inward => {
                next.settle(Shift::JoinVertical);
                next.settle(Shift::JoinHorizontal);
            }
            shift => next.settle(shift),
        }
        next
    }

    /// Takes a tile away, with the crates and the ice beside it.
    fn remove_tile(&mut self, place: Place) {
        self.set(place, Cell::Empty);
        self.marks.remove(&place);
        for step in STEPS {
            let neighbour = place.moved(step, 1);
            if self.cell(neighbour) == Some(Cell::Crate) {
                self.set(neighbour, Cell::Empty);
            }
            if self.marks.get(&neighbour) == Some(&Mark::Ice) {
                self.marks.remove(&neighbour);
            }
        }
    }

    /// Moves tiles one step at a time under a rule of one pass, until none can move.
    fn settle(&mut self, pass: Shift) {
        while let Some(place) = self.first_loose_tile(pass) {
            self.slide(place, self.pull(pass, place));
        }
    }

    fn first_loose_tile(&self, pass: Shift) -> Option<Place> {
        let mut tiles = self.tiles().into_iter().map(Place::from);
        tiles.find(|&from| {
            let pull = self.pull(pass, from);
            let to = from.moved(pull, 1);
            // A tile never crosses into the half that is pulled the other way.
            self.has_room_at(to) && self.pull(pass, to) == pull
        })
    }

    /// The step that a rule of one pass wants a tile at `place` to take.
    fn pull(&self, pass: Shift, place: Place) -> Step {
        let is_upper = place.row <= self.rows() / 2;
        let is_left = place.col <= self.cols() / 2;
        match pass {
            Shift::Down => DOWN,
            Shift::Up => UP,
            Shift::Left => LEFT,
            Shift::Right => RIGHT,
            Shift::SplitVertical if is_upper => UP,
            Shift::SplitVertical => DOWN,
            Shift::SplitHorizontal if is_left => LEFT,
            Shift::SplitHorizontal => RIGHT,
            Shift::JoinVertical if is_upper => DOWN,
            Shift::JoinVertical => UP,
            Shift::JoinHorizontal if is_left => RIGHT,
            Shift::JoinHorizontal => LEFT,
            Shift::ShearRows if is_upper => LEFT,
            Shift::ShearRows => RIGHT,
            Shift::ShearColumns if is_left => DOWN,
            Shift::ShearColumns => UP,
            Shift::None | Shift::Outward | Shift::Inward => STAY,
        }
    }

    /// Whether the position can be won, found by trying every game.
    ///
    /// `tried` gathers the positions that have been met, so that none is searched twice.
    pub fn is_winnable(&self, tried: &mut HashSet<Self>) -> bool {
        if self.tiles().is_empty() {
            return true;
        }
        let is_new = tried.insert(self.clone());
        if !is_new {
            return false;
        }
        for play in self.moves() {
            let next = self.after(play);
            let took_last_goal = self.has_mark(Mark::Goal) && !next.has_mark(Mark::Goal);
            if took_last_goal || next.is_winnable(tried) {
                return true;
            }
        }
        false
    }
}
