//! The rules again, slowly and in another way: walks for paths, and single steps for shifts.

use lianliankan::rules::{Board, Cell, Pair, Pos, Shift};
use std::collections::HashSet;

type Place = (i32, i32);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Twin {
    cells: Vec<Vec<Cell>>,
    shift: Shift,
}

fn place(pos: Pos) -> Place {
    (pos.row.into(), pos.col.into())
}

impl Twin {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let row = |row| (0..size.cols() + 2).map(|col| board.cell(Pos::new(row, col))).collect();
        Self { cells: (0..size.rows() + 2).map(row).collect(), shift: board.shift() }
    }

    fn at(&self, (row, col): Place) -> Option<Cell> {
        self.cells.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    fn set(&mut self, (row, col): Place, cell: Cell) {
        self.cells[row as usize][col as usize] = cell;
    }

    fn tiles(&self) -> Vec<Pos> {
        let all = (0..self.cells.len())
            .flat_map(|r| (0..self.cells[0].len()).map(move |c| Pos::new(r as u8, c as u8)));
        all.filter(|&pos| matches!(self.at(place(pos)), Some(Cell::Tile(_)))).collect()
    }

    /// The fewest turns and then the shortest length of a walk to `goal`.
    fn walk(
        &self,
        from: Place,
        goal: Place,
        last: Place,
        legs: u8,
        length: u8,
    ) -> Option<(u8, u8)> {
        let mut best = None;
        for way in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            if legs == 3 || way.0 * last.0 + way.1 * last.1 != 0 {
                continue;
            }
            for steps in 1.. {
                let here = (from.0 + way.0 * i32::from(steps), from.1 + way.1 * i32::from(steps));
                if here == goal {
                    best = best.into_iter().chain([(legs, length + steps)]).min();
                }
                if self.at(here) != Some(Cell::Empty) {
                    break;
                }
                best = best
                    .into_iter()
                    .chain(self.walk(here, goal, way, legs + 1, length + steps))
                    .min();
            }
        }
        best
    }

    /// Every pair, with the turns and the length of its best path.
    pub fn pairs(&self) -> Vec<(Pair, (u8, u8))> {
        let tiles = self.tiles();
        let twins = tiles.iter().flat_map(|&a| tiles.iter().map(move |&b| (a, b)));
        let twins = twins.filter(|&(a, b)| a < b && self.at(place(a)) == self.at(place(b)));
        twins
            .filter_map(|(a, b)| Some((Pair(a, b), self.walk(place(a), place(b), (0, 0), 0, 0)?)))
            .collect()
    }

    pub fn after(&self, Pair(a, b): Pair) -> Self {
        let mut next = self.clone();
        next.set(place(a), Cell::Empty);
        next.set(place(b), Cell::Empty);
        let passes = match self.shift {
            Shift::Outward => vec![Shift::SplitVertical, Shift::SplitHorizontal],
            Shift::Inward => vec![Shift::JoinVertical, Shift::JoinHorizontal],
            shift => vec![shift],
        };
        for pass in passes {
            while let Some((from, to)) =
                next.tiles().into_iter().find_map(|pos| next.step(pass, place(pos)))
            {
                next.set(to, next.at(from).unwrap());
                next.set(from, Cell::Empty);
            }
        }
        next
    }

    fn step(&self, pass: Shift, from: Place) -> Option<(Place, Place)> {
        let (rows, cols) = (self.cells.len() as i32 - 2, self.cells[0].len() as i32 - 2);
        let way = |(row, col): Place| {
            let (down, right) =
                (if row <= rows / 2 { -1 } else { 1 }, if col <= cols / 2 { -1 } else { 1 });
            match pass {
                Shift::Down => (1, 0),
                Shift::Up => (-1, 0),
                Shift::Left => (0, -1),
                Shift::Right => (0, 1),
                Shift::SplitVertical => (down, 0),
                Shift::SplitHorizontal => (0, right),
                Shift::JoinVertical => (-down, 0),
                Shift::JoinHorizontal => (0, -right),
                Shift::ShearRows => (0, down),
                Shift::ShearColumns => (-right, 0),
                _ => (0, 0),
            }
        };
        let to = (from.0 + way(from).0, from.1 + way(from).1);
        let is_inside = (1..=rows).contains(&to.0) && (1..=cols).contains(&to.1);
        (is_inside && way(to) == way(from) && self.at(to) == Some(Cell::Empty))
            .then_some((from, to))
    }

    /// By trying every game.
    pub fn is_winnable(&self, lost: &mut HashSet<Self>) -> bool {
        self.tiles().is_empty()
            || (lost.insert(self.clone())
                && self.pairs().iter().any(|&(pair, _)| self.after(pair).is_winnable(lost)))
    }
}
