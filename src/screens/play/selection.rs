//! Where the player's attention is: the picked tile, the keyboard's cursor, and marked twins.

use crate::rules::{Board, Direction, Kind, Mark, Move, Pos};
use std::time::Instant;

#[derive(Debug, Clone)]
pub struct Selection {
    pub picked: Option<Pos>,
    pub cursor: Pos,
    /// The kind whose tiles are all marked.
    pub twins: Option<Kind>,
    /// The two ways to take a pair, while the player is to choose one by its corner.
    pub ways: Vec<(Pos, Move)>,
    /// The tile that a mouse or finger last came down on, and when.
    pub(crate) pressed: Option<(Pos, Instant)>,
}

impl Selection {
    /// A veil keeps its secret, unless its tile is the picked one.
    pub(super) fn face_in_sight(&self, board: &Board, pos: Pos) -> Option<Kind> {
        board
            .kind(pos)
            .filter(|_| board.mark(pos) != Some(Mark::Veil) || self.picked == Some(pos))
    }

    pub(super) fn twins_in_sight(&self, board: &Board, of: Pos) -> impl Iterator<Item = Pos> {
        let is_in_sight = |pos: Pos| self.face_in_sight(board, pos).is_some();
        board
            .twins(of)
            .filter(move |&twin| is_in_sight(of) && is_in_sight(twin))
    }

    pub(crate) fn new(board: &Board) -> Self {
        let cursor = board.tiles().next().map_or(Pos::new(1, 1), |(pos, _)| pos);
        Self {
            picked: None,
            cursor,
            twins: None,
            ways: Vec::new(),
            pressed: None,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.picked.is_none() && self.twins.is_none()
    }

    pub(crate) fn clear(&mut self) {
        (self.picked, self.twins) = (None, None);
        self.ways.clear();
    }

    pub(crate) fn offer(&mut self, board: &Board, ways: &[Move]) {
        self.ways = ways
            .iter()
            .filter_map(|&way| Some((*board.path(way).ok()?.points().get(1)?, way)))
            .collect();
        self.cursor_to_other_way();
    }

    /// Returns whether there is a choice of ways.
    pub(crate) fn cursor_to_other_way(&mut self) -> bool {
        let other = self.ways.iter().find(|way| way.0 != self.cursor);
        other.map(|way| self.cursor = way.0).is_some()
    }

    /// One cell at a time, and round the edges, so that every tile of any shape is reached.
    pub(crate) fn move_cursor(&mut self, board: &Board, direction: Direction) {
        self.cursor = board.size().step_round(self.cursor, direction);
    }

    pub(crate) fn cursor_to_twin(&mut self, board: &Board, backwards: bool) {
        let from = self.picked.unwrap_or(self.cursor);
        let mut twins: Vec<Pos> = self.twins_in_sight(board, from).collect();
        if backwards {
            twins.reverse();
        }
        let is_ahead = |&&twin: &&Pos| {
            if backwards {
                twin < self.cursor
            } else {
                twin > self.cursor
            }
        };
        self.cursor = twins
            .iter()
            .find(is_ahead)
            .or(twins.first())
            .copied()
            .unwrap_or(self.cursor);
    }
}
