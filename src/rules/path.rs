//! The line that joins a pair.

use super::{Pair, Pos};
use std::fmt;

/// The ends and corners of a line with at most two turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Path {
    points: [Pos; 4],
    len: u8,
}

impl Path {
    /// A corner that coincides with the point before it is left out.
    pub(super) fn through(candidates: [Pos; 4]) -> Self {
        let mut path = Self {
            points: [candidates[0]; 4],
            len: 1,
        };
        for point in candidates {
            if point != path.points[usize::from(path.len) - 1] {
                path.points[usize::from(path.len)] = point;
                path.len += 1;
            }
        }
        path
    }

    pub fn points(&self) -> &[Pos] {
        &self.points[..usize::from(self.len)]
    }

    pub fn ends(&self) -> Pair {
        Pair(self.points[0], self.points[usize::from(self.len) - 1])
    }

    pub fn turns(&self) -> u8 {
        self.len - 2
    }

    /// The length in cells.
    pub fn length(&self) -> u8 {
        self.points()
            .windows(2)
            .map(|leg| leg[0].distance(leg[1]))
            .sum()
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Digits are laid out here because `write!` for each number takes longer than solving.
        let (mut bytes, mut len) = ([0; 24], 0);
        for point in self.points() {
            for (number, after) in [(point.row, b','), (point.col, b' ')] {
                if number >= 10 {
                    bytes[len] = b'0' + number / 10;
                    len += 1;
                }
                bytes[len..len + 2].copy_from_slice(&[b'0' + number % 10, after]);
                len += 2;
            }
        }
        f.write_str(str::from_utf8(&bytes[..len - 1]).map_err(|_| fmt::Error)?)
    }
}
