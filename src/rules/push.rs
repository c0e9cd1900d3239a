//! Moves, and the second kind of them: a tile pushes its neighbours until it is in line with its twin.

use super::{Board, Cell, Direction, Pair, Pos, Slide};

/// The line along which the first tile of a push travels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Along {
    Row,
    Column,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub pair: Pair,
    pub push: Option<Along>,
}

impl From<Pair> for Move {
    fn from(pair: Pair) -> Self {
        Self { pair, push: None }
    }
}

impl Move {
    /// Where the first tile of a push comes in line with the second.
    pub fn corner(self) -> Option<Pos> {
        let Pair(a, b) = self.pair;
        self.push.map(|along| {
            if along == Along::Row {
                Pos::new(a.row, b.col)
            } else {
                Pos::new(b.row, a.col)
            }
        })
    }

    /// The way in which a push goes.
    pub fn heading(self) -> Option<Direction> {
        Direction::between(self.pair.0, self.corner()?)
    }

    /// Whether both do the same, which for a plain pair they do in either order.
    pub fn is_same_as(self, other: Self) -> bool {
        self == other || self.push.or(other.push).is_none() && self.pair.same_cells(other.pair)
    }
}

/// The tiles that a push moves, the foremost first and its own last. `None` if it is not legal,
/// whatever the kinds of its two tiles.
pub(super) fn run(board: &Board, push: Move) -> Option<Vec<Slide>> {
    let (Pair(a, b), corner) = (push.pair, push.corner()?);
    let (way, turn) = (push.heading()?, Direction::between(corner, b)?);
    let ray = |from: Pos, way: Direction| {
        std::iter::successors(Some(from), move |pos| Some(pos.step(way)))
    };
    let is_free = |pos: Pos| board.size().contains(pos) && board.cell(pos) == Cell::Empty;
    let (length, distance) = (
        ray(a, way)
            .take_while(|&pos| board.kind(pos).is_some())
            .count(),
        usize::from(a.distance(corner)),
    );
    let is_legal = length > 1
        && ray(a, way).skip(length).take(distance).all(is_free)
        && ray(corner.step(turn), turn)
            .take_while(|&pos| pos != b)
            .all(is_free);
    is_legal.then(|| {
        let slides = ray(a, way)
            .zip(ray(corner, way))
            .take(length)
            .map(|(from, to)| Slide { from, to });
        slides.collect::<Vec<_>>().into_iter().rev().collect()
    })
}
