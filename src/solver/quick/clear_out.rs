//! The relaxed clear-out, which explains why a board without a shift got stuck.
//!
//! Take any set of tiles. The first of them to leave in a winning game is joined to a twin's cell
//! while the rest still stand. So the pairs that could be joined with only that set on the board are
//! a *way in*: every win uses one of them. A smaller set tends to give a shorter way in.

use super::{Budget, FastBoard, OutOfBudget, Rng};
use crate::rules::{Pair, Pos, Sliding, Walls};
use rand::seq::SliceRandom;

/// What one clear-out costs, in positions.
const CLEAR_OUT_COST: u64 = 2;
/// A clear-out that frees this many tiles nearly always frees them all, so it is not run further.
const AVALANCHE: usize = 12;

/// The cells of each kind before the first choice was made.
pub struct KindGroups {
    groups: Vec<Twins>,
}

/// The cells of one kind.
struct Twins {
    /// They are in reading order.
    cells: Vec<Pos>,
    /// Whether two of the cells are neighbours.
    has_touching: bool,
}

/// A set of tiles, and the walls that they make with the stones.
#[derive(Clone)]
struct Standing {
    walls: Walls,
    tiles: Vec<Tile>,
}

#[derive(Clone, Copy)]
struct Tile {
    pos: Pos,
    group: usize,
}

impl KindGroups {
    pub fn of(fast: &FastBoard) -> Self {
        let groups = (0..fast.group_count())
            .map(|group| Twins::new(fast.tiles_of(group)))
            .collect();
        Self { groups }
    }

    /// The two twins that are not in `pair`, if its kind has four tiles.
    pub fn rest_of(&self, pair: Pair) -> Option<Pair> {
        let Pair(pos, _) = pair;
        let twins = self
            .groups
            .iter()
            .find(|twins| twins.cells.contains(&pos))?;
        twins.rest_of(pair)
    }

    /// A short way in to the tiles of a stuck position. If it is empty, nothing can win.
    pub fn way_in(
        &self,
        stuck: &FastBoard,
        budget: &mut Budget,
        rng: &mut Rng,
    ) -> Result<Vec<Pair>, OutOfBudget> {
        let mut standing = Standing::of(stuck);
        let mut way_in = self.pairs_into(&standing);
        way_in.shuffle(rng);
        // Let each pair go in turn. If tiles still stand, they are a set that needs fewer pairs.
        let mut untried = way_in.clone();
        while let Some(pair) = untried.pop() {
            if !way_in.contains(&pair) {
                continue;
            }
            budget.spend(CLEAR_OUT_COST)?;
            let is_allowed = |other: Pair| other == pair || !way_in.contains(&other);
            if let Some(fewer) = self.clear_out(standing.clone(), is_allowed) {
                standing = fewer;
                way_in = self.pairs_into(&standing);
            }
        }
        Ok(way_in)
    }

    /// Every pair that joins a standing tile to the cell of a twin, in reading order.
    fn pairs_into(&self, standing: &Standing) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for &tile in &standing.tiles {
            pairs.extend(self.pairs_from(tile, &standing.walls));
        }
        pairs.sort_unstable_by_key(|&Pair(first, second)| (first, second));
        pairs.dedup();
        pairs
    }

    /// Lets each tile leave alone as soon as an allowed pair joins it to a twin's cell. Returns the
    /// tiles that are left when that comes to a halt, or `None` if it frees them all or gathers pace.
    fn clear_out(
        &self,
        mut standing: Standing,
        is_allowed: impl Fn(Pair) -> bool,
    ) -> Option<Standing> {
        let left_after_avalanche = standing.tiles.len().saturating_sub(AVALANCHE);
        loop {
            let tiles_before = standing.tiles.len();
            let mut index = 0;
            while let Some(&tile) = standing.tiles.get(index) {
                let can_leave = self.pairs_from(tile, &standing.walls).any(&is_allowed);
                if !can_leave {
                    index += 1;
                    continue;
                }
                standing.walls.toggle(tile.pos);
                standing.tiles.swap_remove(index);
                if standing.tiles.len() == left_after_avalanche {
                    return None;
                }
            }
            if standing.tiles.len() == tiles_before {
                return Some(standing);
            }
        }
    }

    /// The pairs that join a tile to the cell of a twin, each in its canonical form.
    #[inline]
    fn pairs_from(&self, tile: Tile, walls: &Walls) -> impl Iterator<Item = Pair> {
        let Tile { pos, group } = tile;
        let twins = &self.groups[group];
        let within_reach: &[Pos] = if walls.is_shut(pos) && !twins.has_touching {
            &[]
        } else {
            &twins.cells
        };
        within_reach
            .iter()
            .filter(move |&&twin| twin != pos && walls.joins(pos, twin))
            .map(move |&twin| twins.canonical_pair(pos, twin))
    }
}

impl Twins {
    fn new(tiles: &[Pos]) -> Self {
        let mut cells = tiles.to_vec();
        cells.sort_unstable();
        let touches_twin = |pos: &Pos| cells.iter().any(|&twin| pos.distance(twin) == 1);
        let has_touching = cells.iter().any(touches_twin);
        Self {
            cells,
            has_touching,
        }
    }

    /// The one pair that stands for the choice to pair two cells. Of four tiles, pairing two pairs
    /// the other two as well, so both choices go by the pair that has the first cell.
    #[inline]
    fn canonical_pair(&self, pos: Pos, twin: Pos) -> Pair {
        let earlier = pos.min(twin);
        let pair = Pair(earlier, pos.max(twin));
        if earlier == self.cells[0] {
            return pair;
        }
        self.rest_of(pair).unwrap_or(pair)
    }

    /// The two cells that are not in `pair`, if there are four.
    fn rest_of(&self, pair: Pair) -> Option<Pair> {
        if self.cells.len() != 4 {
            return None;
        }
        let mut rest = self.cells.iter().filter(|&&pos| !pair.contains(pos));
        Some(Pair(*rest.next()?, *rest.next()?))
    }
}

impl Standing {
    fn of(fast: &FastBoard) -> Self {
        let mut tiles = Vec::with_capacity(fast.tiles_left());
        for group in 0..fast.group_count() {
            for &pos in fast.tiles_of(group) {
                tiles.push(Tile { pos, group });
            }
        }
        Self {
            walls: fast.walls().clone(),
            tiles,
        }
    }
}
