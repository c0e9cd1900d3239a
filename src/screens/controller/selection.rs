//! Where a player's attention is: the picked tile, the cursor, and marked twins.

use super::BoardInPlay;
use crate::rules::{Board, Direction, Kind, Mark, Move, Pos};

/// One of two ways to take the same pair.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Way {
    /// The cell at which its line first turns. The player chooses the way by pressing that.
    pub corner: Pos,
    pub play: Move,
}

#[derive(Debug, Clone)]
pub struct Selection {
    pub picked: Option<Pos>,
    pub cursor: Pos,
    /// The kind whose tiles are all marked.
    pub twins: Option<Kind>,
    /// The ways to take a pair, while the player is to choose one.
    pub ways: Vec<Way>,
}

impl Selection {
    /// Nothing picked, and the cursor on the first tile.
    pub(super) fn new(board: &Board) -> Self {
        let cursor = match board.tiles().next() {
            Some((first_tile, _)) => first_tile,
            None => Pos::new(1, 1),
        };
        Self {
            picked: None,
            cursor,
            twins: None,
            ways: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.picked.is_none() && self.twins.is_none() && self.ways.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.picked = None;
        self.twins = None;
        self.ways.clear();
    }

    /// The kind of a tile, if the player can see it. A hidden tile shows only while it is picked.
    pub(super) fn kind_in_sight(&self, in_play: &BoardInPlay<'_>, pos: Pos) -> Option<Kind> {
        let is_hidden = in_play.is_blind || in_play.board().mark(pos) == Some(Mark::Veil);
        if is_hidden && self.picked != Some(pos) {
            return None;
        }
        in_play.board().kind(pos)
    }

    /// The other tiles that the player can see to be equal to the one at `pos`, in reading order.
    pub(super) fn twins_in_sight(&self, in_play: &BoardInPlay<'_>, pos: Pos) -> Vec<Pos> {
        let is_in_sight = |pos: Pos| self.kind_in_sight(in_play, pos).is_some();
        if !is_in_sight(pos) {
            return Vec::new();
        }
        in_play
            .board()
            .twins(pos)
            .filter(|&twin| is_in_sight(twin))
            .collect()
    }

    pub(super) fn toggle_twins(&mut self, in_play: &BoardInPlay<'_>, pos: Pos) {
        let kind = self.kind_in_sight(in_play, pos);
        self.twins = if kind == self.twins { None } else { kind };
    }

    /// Has the player choose between `moves`, which all take the same pair.
    pub(super) fn offer_ways(&mut self, board: &Board, moves: &[Move]) {
        self.ways.clear();
        for &play in moves {
            if let Ok(path) = board.path(play)
                && let Some(&corner) = path.points().get(1)
            {
                self.ways.push(Way { corner, play });
            }
        }
        self.cursor_to_other_way();
    }

    pub(super) fn cursor_to_other_way(&mut self) {
        if let Some(other) = self.ways.iter().find(|way| way.corner != self.cursor) {
            self.cursor = other.corner;
        }
    }

    /// Moves the cursor to the nearest tile in a direction on the screen, going round at the edge.
    ///
    /// Left and right keep to the row, and up and down stop in every row that has a tile. So every
    /// tile can be reached.
    pub(super) fn cursor_to_tile(&mut self, in_play: &BoardInPlay<'_>, direction: Direction) {
        let from = in_play.whole.shown(self.cursor);
        // A step that goes round the edge wraps to a large number, and so comes after all others.
        let remoteness = |pos: Pos| {
            let to = in_play.whole.shown(pos);
            let rows_apart = to.row.abs_diff(from.row);
            let cols_apart = to.col.abs_diff(from.col);
            match direction {
                Direction::Right => [rows_apart, to.col.wrapping_sub(from.col + 1)],
                Direction::Left => [rows_apart, from.col.wrapping_sub(to.col + 1)],
                Direction::Down => [to.row.wrapping_sub(from.row + 1), cols_apart],
                Direction::Up => [from.row.wrapping_sub(to.row + 1), cols_apart],
            }
        };
        let tiles = in_play.board().tiles().map(|(pos, _)| pos);
        let others = tiles.filter(|&pos| pos != self.cursor);
        if let Some(nearest) = others.min_by_key(|&pos| remoteness(pos)) {
            self.cursor = nearest;
        }
    }

    /// Moves the cursor to the next twin of the picked tile, or else of its own, and round again.
    pub(super) fn cursor_to_twin(&mut self, in_play: &BoardInPlay<'_>, backwards: bool) {
        let twins = self.twins_in_sight(in_play, self.picked.unwrap_or(self.cursor));
        let next = if backwards {
            twins
                .iter()
                .rfind(|&&twin| twin < self.cursor)
                .or(twins.last())
        } else {
            twins
                .iter()
                .find(|&&twin| twin > self.cursor)
                .or(twins.first())
        };
        if let Some(&next) = next {
            self.cursor = next;
        }
    }
}
