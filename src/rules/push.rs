//! A move, which is either a pair joined by a line or a push, and the rule for pushes.
//!
//! In a push, a tile shoves the run of tiles in front of it along its row or column, until it
//! stands in line with its twin. The cell where it stops is the push's *corner*.

use super::{Board, Cell, Direction, Pair, Pos, Slide};
use serde::{Deserialize, Serialize};

/// The line along which the first tile of a push travels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Along {
    Row,
    Column,
}

/// One way to take two tiles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    pub pair: Pair,
    /// The line along which the first tile pushes, or `None` if a line joins the two as they stand.
    pub push: Option<Along>,
}

impl From<Pair> for Move {
    fn from(pair: Pair) -> Self {
        Self { pair, push: None }
    }
}

impl Move {
    /// The cell where the first tile of a push comes in line with the second.
    pub fn corner(self) -> Option<Pos> {
        let Pair(pusher, twin) = self.pair;
        match self.push? {
            Along::Row => Some(Pos::new(pusher.row, twin.col)),
            Along::Column => Some(Pos::new(twin.row, pusher.col)),
        }
    }

    /// The direction in which a push goes.
    pub fn heading(self) -> Option<Direction> {
        let Pair(pusher, _) = self.pair;
        Direction::between(pusher, self.corner()?)
    }

    /// Whether two moves have the same effect. The order of the tiles matters only in a push.
    pub fn is_same_as(self, other: Self) -> bool {
        if self.push.is_none() && other.push.is_none() {
            self.pair.same_cells(other.pair)
        } else {
            self == other
        }
    }
}

/// The slides of a push: that of the foremost tile first, and that of the pushing tile last.
///
/// Returns `None` if the push is not possible. The kinds of its two tiles are not looked at.
pub(super) fn slides(board: &Board, push: Move) -> Option<Vec<Slide>> {
    let Pair(pusher, twin) = push.pair;
    let corner = push.corner()?;
    let heading = push.heading()?;
    let towards_twin = Direction::between(corner, twin)?;
    let is_free = |pos: Pos| board.size().contains(pos) && board.cell(pos) == Cell::Empty;

    // The run is the pushing tile and the unbroken line of tiles in front of it.
    let run = ray(pusher, heading).take_while(|&pos| board.kind(pos).is_some());
    let run_length = run.count();
    if run_length < 2 {
        return None;
    }

    let distance = usize::from(pusher.distance(corner));
    let mut ahead_of_run = ray(pusher, heading).skip(run_length).take(distance);
    if !ahead_of_run.all(is_free) {
        return None;
    }

    let after_corner = corner.step(towards_twin);
    let mut before_twin = ray(after_corner, towards_twin).take_while(|&pos| pos != twin);
    if !before_twin.all(is_free) {
        return None;
    }

    let mut slides: Vec<Slide> = ray(pusher, heading)
        .zip(ray(corner, heading))
        .take(run_length)
        .map(|(from, to)| Slide { from, to })
        .collect();
    slides.reverse();
    Some(slides)
}

/// The endless line of cells in one direction, beginning with `start`.
fn ray(start: Pos, direction: Direction) -> impl Iterator<Item = Pos> {
    std::iter::successors(Some(start), move |pos| Some(pos.step(direction)))
}
