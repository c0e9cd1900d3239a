//! The hashes by which a search tells positions apart.

use super::FastBoard;
use crate::rules::{Pair, Pos};

impl FastBoard {
    /// A hash of which tiles have been taken.
    pub fn taken_key(&self) -> u64 {
        self.taken_key
    }

    /// A hash of which tiles have been taken, once `pair` is taken too.
    #[inline]
    pub fn taken_key_after(&self, pair: Pair) -> u64 {
        self.taken_key ^ self.pair_key(pair)
    }

    /// A hash of the two tiles, which stays the same wherever they slide.
    #[inline]
    pub fn pair_key(&self, Pair(first, second): Pair) -> u64 {
        self.tile_key(first) ^ self.tile_key(second)
    }

    /// A hash of what is in each cell.
    pub fn cells_key(&self) -> u64 {
        let (words, _padding) = self.faces.as_chunks();
        let mut key = 0;
        for &word in words {
            key = scatter(key ^ u64::from_le_bytes(word));
        }
        key
    }

    /// A hash of the tile at `pos`, which stays the same wherever the tile slides.
    #[inline]
    fn tile_key(&self, pos: Pos) -> u64 {
        scatter(self.index(self.origin(pos)) as u64)
    }
}

/// Mixes the bits of a number. This finaliser of SplitMix64 stands in for a table of random numbers.
#[inline]
pub const fn scatter(seed: u64) -> u64 {
    let mixed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
