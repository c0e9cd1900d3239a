//! Progress in a pack: its stars, and which of its levels are open.

use super::Records;
use crate::pack::{Pack, PackLevel};

impl Records {
    pub fn stars_on(&self, pack: &Pack, level: &PackLevel) -> Option<u8> {
        self.pack_stars.get(&pack.key_of(level)).copied()
    }

    pub fn stars_in_pack(&self, pack: &Pack) -> usize {
        let stars = pack
            .levels
            .iter()
            .filter_map(|level| self.stars_on(pack, level));
        stars.map(usize::from).sum()
    }

    /// How many levels are open: all up to the furthest that is cleared, and one more.
    pub fn open_levels_in(&self, pack: &Pack) -> usize {
        let furthest = pack
            .levels
            .iter()
            .rposition(|level| self.stars_on(pack, level).is_some());
        furthest.map_or(1, |index| index + 2)
    }

    /// The index of the first level that is not cleared, if there is one.
    pub fn next_in_pack(&self, pack: &Pack) -> Option<usize> {
        pack.levels
            .iter()
            .position(|level| self.stars_on(pack, level).is_none())
    }
}
