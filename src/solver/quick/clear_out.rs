//! The relaxed clear-out, which explains why a board without a shift got stuck.
//!
//! Take any set of tiles. The first of them to leave in a winning game is joined to a twin's cell
//! while the rest still stand. So the pairs that could be joined with only that set on the board are
//! a *way in*: every win uses one of them. A smaller set tends to give a shorter way in.

use super::{Budget, FastBoard, OutOfBudget, Rng};
use crate::rules::{Pair, Pos, Sliding, Walls};
use rand::seq::SliceRandom;

/// What one clear-out costs, in positions.
const COST: u64 = 2;
/// A clear-out that frees this many tiles nearly always frees them all, so it is not run further.
const AVALANCHE: usize = 12;

/// The cells of each kind before the first choice was made.
pub struct KindGroups {
    groups: Vec<Vec<Pos>>,
    /// For each kind, whether two of its cells are neighbours.
    touch: Vec<bool>,
}

#[derive(Clone)]
struct Standing {
    walls: Walls,
    tiles: Vec<(Pos, usize)>,
}

impl KindGroups {
    pub fn of(fast: &FastBoard) -> Self {
        let sorted = |group: usize| {
            let mut tiles = fast.group(group).to_vec();
            tiles.sort_unstable();
            tiles
        };
        let groups: Vec<Vec<Pos>> = (0..fast.group_count()).map(sorted).collect();
        let touch = |tiles: &Vec<Pos>| {
            tiles
                .iter()
                .any(|a| tiles.iter().any(|&b| a.distance(b) == 1))
        };
        Self {
            touch: groups.iter().map(touch).collect(),
            groups,
        }
    }

    /// Of a kind with four tiles, the two that are not in `pair`.
    pub fn rest_of(&self, pair: Pair) -> Option<Pair> {
        rest_of(
            self.groups.iter().find(|group| group.contains(&pair.0))?,
            pair,
        )
    }

    /// A short way in to the tiles of a stuck position. If it is empty, nothing can win.
    pub fn way_in(
        &self,
        stuck: &FastBoard,
        budget: &mut Budget,
        rng: &mut Rng,
    ) -> Result<Vec<Pair>, OutOfBudget> {
        let tiles = |group: usize| stuck.group(group).iter().map(move |&pos| (pos, group));
        let mut standing = Standing {
            walls: stuck.walls().clone(),
            tiles: (0..self.groups.len()).flat_map(tiles).collect(),
        };
        let mut way_in = self.pairs_into(&standing);
        way_in.shuffle(rng);
        // Let each pair go in turn. If tiles still stand, they are a set that needs fewer pairs.
        let mut untried = way_in.clone();
        while let Some(pair) = untried.pop() {
            if !way_in.contains(&pair) {
                continue;
            }
            budget.spend(COST)?;
            let mut trial = standing.clone();
            if self.sticks_soon(&mut trial, |other| {
                other == pair || !way_in.contains(&other)
            }) {
                standing = trial;
                way_in = self.pairs_into(&standing);
            }
        }
        Ok(way_in)
    }

    fn pairs_into(&self, standing: &Standing) -> Vec<Pair> {
        let joined = |&(pos, group): &(Pos, usize)| self.joined(&standing.walls, pos, group);
        let mut pairs: Vec<Pair> = standing.tiles.iter().flat_map(joined).collect();
        pairs.sort_unstable_by_key(|pair| (pair.0, pair.1));
        pairs.dedup();
        pairs
    }

    /// Lets each tile leave alone as soon as an allowed pair joins it to a twin's cell. Returns
    /// whether that comes to a halt with tiles standing, before it has gathered pace.
    fn sticks_soon(
        &self,
        Standing { walls, tiles }: &mut Standing,
        is_allowed: impl Fn(Pair) -> bool,
    ) -> bool {
        let enough = tiles.len().saturating_sub(AVALANCHE);
        loop {
            let (before, mut index) = (tiles.len(), 0);
            while let Some(&(pos, group)) = tiles.get(index) {
                if self.joined(walls, pos, group).any(&is_allowed) {
                    walls.toggle(pos);
                    tiles.swap_remove(index);
                    if tiles.len() == enough {
                        return false;
                    }
                } else {
                    index += 1;
                }
            }
            if tiles.len() == before {
                return true;
            }
        }
    }

    /// The pairs that join the tile at `pos` to the cell of a twin, each under one name.
    #[inline]
    fn joined(&self, walls: &Walls, pos: Pos, group: usize) -> impl Iterator<Item = Pair> {
        let twins = &self.groups[group];
        let within_reach = if walls.is_shut(pos) && !self.touch[group] {
            &[]
        } else {
            &twins[..]
        };
        let reached = within_reach
            .iter()
            .filter(move |&&twin| twin != pos && walls.joins(pos, twin));
        reached.map(move |&twin| {
            let pair = Pair(pos.min(twin), pos.max(twin));
            // Of four tiles, pairing two pairs the other two: both go by the pair with the first.
            if pair.0 == twins[0] {
                pair
            } else {
                rest_of(twins, pair).unwrap_or(pair)
            }
        })
    }
}

fn rest_of(group: &[Pos], pair: Pair) -> Option<Pair> {
    let mut rest = <[Pos; 4]>::try_from(group)
        .ok()?
        .into_iter()
        .filter(|&pos| !pair.contains(pos));
    Some(Pair(rest.next()?, rest.next()?))
}
