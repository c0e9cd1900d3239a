//! The open pairs of positions that were met lately. A policy that has settled plays nearly the same
//! game again and again, so most positions need not be scanned.

use crate::solver::quick::{OpenPair, Scanner};

const SLOTS: usize = 4096;
/// Longer lists are not kept, which bounds the memory at 4 MiB.
const MOST_PAIRS: usize = 64;

pub struct SeenPositions {
    /// A position has one slot that it may use, and replaces whatever was there.
    slots: Vec<Slot>,
}

#[derive(Clone, Default)]
struct Slot {
    key: Option<u64>,
    pairs: Vec<OpenPair>,
}

impl Default for SeenPositions {
    fn default() -> Self {
        Self {
            slots: vec![Slot::default(); SLOTS],
        }
    }
}

impl SeenPositions {
    /// Replaces `pairs` with the open ones. Returns how many exposed tiles had to be looked at.
    pub fn list_pairs(&mut self, scanner: &mut Scanner, pairs: &mut Vec<OpenPair>) -> usize {
        let key = scanner.key();
        let slot = &mut self.slots[(key % SLOTS as u64) as usize];
        if slot.key == Some(key) {
            pairs.clone_from(&slot.pairs);
            return 0;
        }
        let exposed = scanner.list_pairs(pairs);
        if pairs.len() <= MOST_PAIRS {
            slot.key = Some(key);
            slot.pairs.clone_from(pairs);
        }
        exposed
    }
}
