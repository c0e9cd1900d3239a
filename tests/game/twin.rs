//! The rules again, slowly and in another way: walks for paths, and single steps for shifts.

use lianliankan::rules::{Along, Board, Cell, Mark, Move, Pair, Pos, Shift};
use std::collections::{BTreeMap, HashSet};

type Place = (i32, i32);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Twin {
    cells: Vec<Vec<Cell>>,
    shift: Shift,
    marks: BTreeMap<Place, Mark>,
    has_pushing: bool,
}

fn place(pos: Pos) -> Place {
    (pos.row.into(), pos.col.into())
}

impl Twin {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let row = |row| {
            (0..size.cols() + 2)
                .map(|col| board.cell(Pos::new(row, col)))
                .collect()
        };
        Self {
            cells: (0..size.rows() + 2).map(row).collect(),
            shift: board.shift(),
            marks: board
                .marks()
                .map(|(pos, mark)| (place(pos), mark))
                .collect(),
            has_pushing: board.has_pushing(),
        }
    }

    fn at(&self, (row, col): Place) -> Option<Cell> {
        self.cells
            .get(usize::try_from(row).ok()?)?
            .get(usize::try_from(col).ok()?)
            .copied()
    }

    fn set(&mut self, (row, col): Place, cell: Cell) {
        self.cells[row as usize][col as usize] = cell;
    }

    fn tiles(&self) -> Vec<Pos> {
        let all = (0..self.cells.len())
            .flat_map(|r| (0..self.cells[0].len()).map(move |c| Pos::new(r as u8, c as u8)));
        all.filter(|&pos| matches!(self.at(place(pos)), Some(Cell::Tile(_))))
            .collect()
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
                let here = (
                    from.0 + way.0 * i32::from(steps),
                    from.1 + way.1 * i32::from(steps),
                );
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
        let mut tiles = self.tiles();
        tiles.retain(|&pos| {
            !matches!(self.marks.get(&place(pos)), Some(Mark::Ice | Mark::Lock))
                && !self.has(Mark::Fuse(0))
        });
        let twins = tiles
            .iter()
            .flat_map(|&a| tiles.iter().map(move |&b| (a, b)));
        let twins = twins.filter(|&(a, b)| a < b && self.at(place(a)) == self.at(place(b)));
        twins
            .filter_map(|(a, b)| Some((Pair(a, b), self.walk(place(a), place(b), (0, 0), 0, 0)?)))
            .filter(|(_, (turns, _))| !self.has_pushing || *turns < 2)
            .collect()
    }

    fn has(&self, mark: Mark) -> bool {
        self.marks.values().any(|&it| it == mark)
    }

    /// The board with the run moved, a cell at a time, or `None` if this is no push.
    fn pushed(&self, play: Move) -> Option<Self> {
        let (mut a, b, corner) = (
            place(play.pair.0),
            place(play.pair.1),
            place(play.corner()?),
        );
        let heading = |from: Place, to: Place| ((to.0 - from.0).signum(), (to.1 - from.1).signum());
        let on =
            |from: Place, way: Place, steps: i32| (from.0 + steps * way.0, from.1 + steps * way.1);
        let (way, turn, mut next) = (heading(a, corner), heading(corner, b), self.clone());
        let is_inside =
            |(row, col): Place| row > 0 && col > 0 && self.at((row + 1, col + 1)).is_some();
        let length =
            (1..).find(|&steps| !matches!(self.at(on(a, way, steps)), Some(Cell::Tile(_))))?;
        while a != corner {
            let front = on(a, way, length);
            (is_inside(front) && next.at(front) == Some(Cell::Empty)).then_some(())?;
            (0..length)
                .rev()
                .for_each(|nth| next.slide(on(a, way, nth), on(a, way, nth + 1)));
            a = on(a, way, 1);
        }
        let mut between = (1..)
            .map(|steps| on(corner, turn, steps))
            .take_while(|&at| at != b);
        (length > 1 && between.all(|at| self.at(at) == Some(Cell::Empty))).then_some(next)
    }

    fn slide(&mut self, from: Place, to: Place) {
        self.set(to, self.at(from).unwrap());
        self.set(from, Cell::Empty);
        let mark = self.marks.remove(&from);
        self.marks.extend(mark.map(|mark| (to, mark)));
    }

    pub fn moves(&self) -> HashSet<Move> {
        let tiles = if self.has_pushing {
            self.tiles()
        } else {
            Vec::new()
        };
        let pairs = tiles
            .iter()
            .flat_map(|&a| tiles.iter().map(move |&b| Pair(a, b)));
        let twins = pairs.filter(|&Pair(a, b)| {
            a.row != b.row && a.col != b.col && self.at(place(a)) == self.at(place(b))
        });
        let pushes = twins.flat_map(|pair| {
            [Along::Row, Along::Column].map(|along| Move {
                pair,
                push: Some(along),
            })
        });
        pushes
            .filter(|&push| self.pushed(push).is_some())
            .chain(self.pairs().into_iter().map(|(pair, _)| pair.into()))
            .collect()
    }

    pub fn after(&self, play: impl Into<Move>) -> Self {
        let play: Move = play.into();
        let mut next = self.pushed(play).unwrap_or(self.clone());
        let taken = [play.corner().unwrap_or(play.pair.0), play.pair.1].map(place);
        for at in taken {
            next.set(at, Cell::Empty);
            next.marks.remove(&at);
        }
        for at in taken.into_iter().flat_map(|(row, col)| {
            [
                (row - 1, col),
                (row + 1, col),
                (row, col - 1),
                (row, col + 1),
            ]
        }) {
            if next.at(at) == Some(Cell::Crate) {
                next.set(at, Cell::Empty);
            }
            next.marks
                .retain(|&place, &mut mark| (place, mark) != (at, Mark::Ice));
        }
        let has_keys = next.has(Mark::Key);
        next.marks.retain(|_, mark| {
            if let Mark::Fuse(count) = mark {
                *count -= 1;
            }
            *mark != Mark::Lock || has_keys
        });
        let passes = match self.shift {
            Shift::Outward => vec![Shift::SplitVertical, Shift::SplitHorizontal],
            Shift::Inward => vec![Shift::JoinVertical, Shift::JoinHorizontal],
            shift => vec![shift],
        };
        for pass in passes {
            while let Some((from, to)) = next
                .tiles()
                .into_iter()
                .find_map(|pos| next.step(pass, place(pos)))
            {
                next.slide(from, to);
            }
        }
        next
    }

    fn step(&self, pass: Shift, from: Place) -> Option<(Place, Place)> {
        let (rows, cols) = (self.cells.len() as i32 - 2, self.cells[0].len() as i32 - 2);
        let way = |(row, col): Place| {
            let (down, right) = (
                if row <= rows / 2 { -1 } else { 1 },
                if col <= cols / 2 { -1 } else { 1 },
            );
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
        let wins = |next: Self, lost: &mut HashSet<Self>| {
            self.has(Mark::Goal) && !next.has(Mark::Goal) || next.is_winnable(lost)
        };
        self.tiles().is_empty()
            || lost.insert(self.clone())
                && self
                    .moves()
                    .into_iter()
                    .any(|play| wins(self.after(play), lost))
    }
}
