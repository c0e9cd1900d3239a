//! The search for a proof of loss: every position, layer by layer. It judges none, which makes a
//! position several times cheaper than in a beam, and it can be left and taken up again.

use super::Verdict;
use super::limits::Budget;
use super::position::Position;
use super::tree::{Expansion, Judging, Tree};

/// The most positions in a sweep. With [`WIDEST`], this bounds its memory at about 190 MiB.
const MOST_NODES: usize = 11_000_000;
/// The most positions in one layer.
const WIDEST: usize = 1_000_000;
/// The growth of a layer of up to this many positions says little about those to come.
const TOO_NARROW_TO_FORECAST: usize = 2000;

/// A search through every position, as far as it has got.
pub struct Sweep<P> {
    /// The positions so far, or `None` once they have proved too many.
    tree: Option<Tree<P>>,
    position_cost: u64,
    node_count: usize,
}

impl<P: Position> Sweep<P> {
    pub fn new(root: &P, threads: usize) -> Self {
        Self {
            tree: Some(Tree::new(root, threads, Judging::Off)),
            position_cost: root.costs().swept,
            node_count: 0,
        }
    }

    /// Whether the sweep has stopped for good, because it would not fit its memory or the budget.
    pub fn is_given_up(&self) -> bool {
        self.tree.is_none()
    }

    /// Goes on until it has spent `allowance` in all. Returns `None` if that decides nothing.
    pub fn advance(&mut self, allowance: u64, budget: &mut Budget) -> Option<Verdict> {
        while self.node_count as u64 * self.position_cost < allowance {
            let tree = self.tree.as_mut()?;
            let children = match tree.expand(self.position_cost, budget) {
                Expansion::Children(children) => children,
                Expansion::Won(moves) => return Some(Verdict::Winnable(moves)),
                Expansion::OutOfBudget => return Some(Verdict::Unknown),
                Expansion::DeadEnd => return Some(Verdict::Unwinnable),
            };
            self.node_count += children.len();
            let room_in_memory = MOST_NODES.saturating_sub(self.node_count);
            let room_in_budget = (budget.left / self.position_cost) as usize;
            let room = room_in_memory.min(room_in_budget);
            if is_too_large(tree.width(), children.len(), room) {
                self.tree = None;
            } else {
                tree.grow(&children);
            }
        }
        None
    }
}

/// Whether a sweep with `room` for so many more positions should give up, going by its last two layers.
///
/// Layers swell and then dwindle, in a bell. One that has just grown by some factor will do about that
/// twice more, and what is still to come is then some four times as much.
fn is_too_large(previous_width: usize, width: usize, room: usize) -> bool {
    if width > room.min(WIDEST) {
        return true;
    }
    if width <= previous_width.max(TOO_NARROW_TO_FORECAST) {
        return false;
    }
    let peak_width = (width as u128).pow(3) / (previous_width as u128).pow(2);
    let widest_peak = room.min(5 * WIDEST) / 4;
    peak_width > widest_peak as u128
}
