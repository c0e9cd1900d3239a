//! Where the player's attention is: the picked tile, the keyboard's cursor, and marked twins.

use crate::rules::{Board, Direction, Kind, Pos};
use std::time::Instant;

#[derive(Debug, Clone)]
pub struct Selection {
    pub picked: Option<Pos>,
    pub cursor: Pos,
    /// The kind whose tiles are all marked.
    pub twins: Option<Kind>,
    /// The tile that a mouse or finger last came down on, and when.
    pub(super) pressed: Option<(Pos, Instant)>,
}

impl Selection {
    pub(super) fn new(board: &Board) -> Self {
        let cursor = board.tiles().next().map_or(Pos::new(1, 1), |(pos, _)| pos);
        Self { picked: None, cursor, twins: None, pressed: None }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.picked.is_none() && self.twins.is_none()
    }

    pub(super) fn clear(&mut self) {
        (self.picked, self.twins) = (None, None);
    }

    /// One cell at a time, and round the edges, so that every tile of any shape is reached.
    pub(super) fn move_cursor(&mut self, board: &Board, direction: Direction) {
        let (size, to) = (board.size(), self.cursor.step(direction));
        let wrap = |place: u8, count: u8| (place + count - 1) % count + 1;
        self.cursor = Pos::new(wrap(to.row, size.rows()), wrap(to.col, size.cols()));
    }

    pub(super) fn cursor_to_twin(&mut self, board: &Board, backwards: bool) {
        let mut twins: Vec<Pos> = board.twins(self.picked.unwrap_or(self.cursor)).collect();
        if backwards {
            twins.reverse();
        }
        let is_ahead =
            |&&twin: &&Pos| if backwards { twin < self.cursor } else { twin > self.cursor };
        self.cursor = twins.iter().find(is_ahead).or(twins.first()).copied().unwrap_or(self.cursor);
    }
}
