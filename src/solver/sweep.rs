//! The search for a proof of loss: every position, layer by layer. It judges none, which makes a
//! position several times cheaper than in a beam, and it can be left and taken up again.

use super::Verdict;
use super::limits::Budget;
use super::position::Position;
use super::tree::{Outlook, Tree};

/// These two bound its memory at about 190 MiB.
const MOST_NODES: usize = 11_000_000;
const WIDEST: usize = 1_000_000;

pub struct Sweep<P> {
    /// `None` once it has proved too large.
    tree: Option<Tree<P>>,
    cost: u64,
    nodes: usize,
}

impl<P: Position> Sweep<P> {
    pub fn new(root: &P, threads: usize) -> Self {
        Self {
            tree: Some(Tree::new(root, threads, false)),
            cost: root.costs().swept,
            nodes: 0,
        }
    }

    pub fn is_given_up(&self) -> bool {
        self.tree.is_none()
    }

    /// Goes on until it has spent `effort` in all. `None` if that decides nothing.
    pub fn advance(&mut self, effort: u64, budget: &mut Budget) -> Option<Verdict> {
        while self.nodes as u64 * self.cost < effort {
            let tree = self.tree.as_mut()?;
            let mut children = tree.children(&budget.limits.cancel);
            if !budget.spend((children.len() as u64 + 1) * self.cost) {
                return Some(Verdict::Unknown);
            } else if let Some(moves) = tree.win_among(&children) {
                return Some(Verdict::Winnable(moves));
            }
            children.retain(|child| child.outlook != Outlook::Lost);
            if children.is_empty() {
                return Some(Verdict::Unwinnable);
            }
            self.nodes += children.len();
            let most_nodes = MOST_NODES.min(self.nodes + (budget.left / self.cost) as usize);
            if is_too_large(
                tree.width(),
                children.len(),
                most_nodes.saturating_sub(self.nodes),
            ) {
                self.tree = None;
            } else {
                tree.grow(&children);
            }
        }
        None
    }
}

/// Layers swell and then dwindle, in a bell. One that has just grown by some factor will do about that
/// twice more, and what is still to come is then some four times as much.
fn is_too_large(before: usize, now: usize, room: usize) -> bool {
    let ahead = (now as u128).pow(3) / (before as u128).pow(2);
    now > room.min(WIDEST) || now > before.max(2000) && ahead > room.min(5 * WIDEST) as u128 / 4
}
