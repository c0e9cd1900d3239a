//! Finds one open pair at random, which is much quicker than listing them all.

use super::FastBoard;
use crate::rules::{Direction, Pair};
use crate::solver::quick::Rng;
use rand::RngExt;

impl FastBoard {
    /// Some open pair, if there is one.
    pub fn any_pair(&self, rng: &mut Rng) -> Option<Pair> {
        self.any_pair_if(rng, |_| true)
    }

    /// Some open pair that `accept` agrees to.
    pub fn any_pair_if(&self, rng: &mut Rng, accept: impl Fn(Pair) -> bool) -> Option<Pair> {
        // One draw says where to start: its upper half among the groups, and all of it within each.
        let roll = rng.random::<u32>() as usize;
        let group_count = self.groups.len();
        let first_group = (roll >> 16) % group_count.max(1);
        round_from(first_group, group_count).find_map(|group| self.pair_in(group, roll, &accept))
    }

    /// An open pair of one group that `accept` agrees to. `roll` picks the tile to look at first.
    #[inline]
    fn pair_in(&self, group: usize, roll: usize, accept: impl Fn(Pair) -> bool) -> Option<Pair> {
        let tiles = self.tiles_of(group);
        if tiles.is_empty() {
            return None;
        }
        for index in round_from(roll % tiles.len(), tiles.len()) {
            let pos = tiles[index];
            if self.walls.is_shut(pos) {
                // A tile with no gap beside it joins only those that it touches.
                for way in Direction::ALL {
                    let neighbour = pos.step(way);
                    if self.group_at(neighbour) == Some(group) && accept(Pair(pos, neighbour)) {
                        return Some(Pair(pos, neighbour));
                    }
                }
            } else {
                for &twin in &tiles[..index] {
                    if self.walls.joins(pos, twin) && accept(Pair(pos, twin)) {
                        return Some(Pair(pos, twin));
                    }
                }
            }
        }
        None
    }
}

/// The numbers below `count`, starting at `first` and wrapping round.
#[inline]
fn round_from(first: usize, count: usize) -> impl Iterator<Item = usize> {
    (first..count).chain(0..first)
}
