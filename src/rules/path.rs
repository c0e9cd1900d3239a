//! The line that joins a pair.

use super::{Pair, Pos};
use std::fmt;

/// Two ends and two corners.
const MOST_POINTS: usize = 4;

/// The ends and corners of a line with at most two turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Path {
    points: [Pos; MOST_POINTS],
    /// How many of the points are in use.
    point_count: u8,
}

impl Path {
    /// The path through four points. A point that repeats the one before it is left out.
    pub(super) fn through(points: [Pos; MOST_POINTS]) -> Self {
        let [start, rest @ ..] = points;
        let mut path = Self {
            points: [start; MOST_POINTS],
            point_count: 1,
        };
        for point in rest {
            if point != path.end() {
                path.points[usize::from(path.point_count)] = point;
                path.point_count += 1;
            }
        }
        path
    }

    /// One end, the corners and the other end, in that order.
    pub fn points(&self) -> &[Pos] {
        &self.points[..usize::from(self.point_count)]
    }

    /// The two cells that the path joins.
    pub fn ends(&self) -> Pair {
        Pair(self.points[0], self.end())
    }

    fn end(&self) -> Pos {
        self.points[usize::from(self.point_count) - 1]
    }

    /// The number of corners.
    pub fn turns(&self) -> u8 {
        self.point_count - 2
    }

    /// The number of steps from one end to the other.
    pub fn length(&self) -> u8 {
        let legs = self.points().windows(2);
        legs.map(|leg| leg[0].distance(leg[1])).sum()
    }
}

/// Writes the points as in `1,1 0,1 0,4 1,4`.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The digits are laid out by hand, because a `write!` for each number takes longer than
        // solving the board.
        let mut text = PathText::default();
        for (i, point) in self.points().iter().enumerate() {
            if i > 0 {
                text.push(b' ');
            }
            text.push_number(point.row);
            text.push(b',');
            text.push_number(point.col);
        }
        f.write_str(text.as_str()?)
    }
}

/// A buffer on the stack that holds the text of any path.
#[derive(Default)]
struct PathText {
    bytes: [u8; MOST_POINTS * "24,40 ".len()],
    len: usize,
}

impl PathText {
    fn push(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }

    /// Adds a number of one or two digits.
    fn push_number(&mut self, number: u8) {
        if number >= 10 {
            self.push(b'0' + number / 10);
        }
        self.push(b'0' + number % 10);
    }

    fn as_str(&self) -> Result<&str, fmt::Error> {
        str::from_utf8(&self.bytes[..self.len]).map_err(|_| fmt::Error)
    }
}
