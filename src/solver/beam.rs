//! The search for a win: all positions one move on, of which only the most promising go further.
//!
//! Boards that shift are won by lucky meetings of twins. So a move earns a bonus for being rare, and
//! half of that passes to the next: without it the beam fills with one idea, and wins half as often.

use super::Verdict;
use super::limits::Budget;
use super::position::Position;
use super::tree::{Child, Outlook, Tree};
use rustc_hash::FxHashMap;

/// The bonus of a move that has been seen once, in the units of a promise.
const RARITY: i32 = 600;

/// `None` if positions were dropped, and none of the others won. A beam that never had to drop one
/// has seen every game, and so proves a loss. `round` varies how ties are broken.
pub fn search(
    root: &impl Position,
    width: usize,
    round: u64,
    budget: &mut Budget,
) -> Option<Verdict> {
    let (mut tree, mut has_dropped) = (Tree::new(root, budget.limits.threads, true), false);
    let (mut times_seen, mut bonuses) = (FxHashMap::<u32, i32>::default(), vec![0]);
    let cost = root.costs().judged;
    loop {
        let mut children = tree.children(&budget.limits.cancel);
        if !budget.spend((children.len() as u64 + 1) * cost) {
            return Some(Verdict::Unknown);
        } else if let Some(moves) = tree.win_among(&children) {
            return Some(Verdict::Winnable(moves));
        }
        children.retain(|child| child.outlook != Outlook::Lost);
        children
            .iter()
            .for_each(|child| *times_seen.entry(child.name).or_default() += 1);
        let bonus = |child: &Child| {
            bonuses[child.node.parent as usize] / 2 + RARITY / times_seen[&child.name]
        };
        if children.is_empty() {
            return (!has_dropped).then_some(Verdict::Unwinnable);
        } else if children.len() > width {
            let rank = |child: &Child| {
                let promise = if let Outlook::Open(promise) = child.outlook {
                    promise
                } else {
                    0
                };
                let chance = (child.key ^ round).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
                (promise + bonus(child), chance as u32)
            };
            let ranks: Vec<_> = children.iter().map(rank).collect();
            let lowest = *ranks.clone().select_nth_unstable(children.len() - width).1;
            let mut ranks = ranks.into_iter();
            children.retain(|_| ranks.next() >= Some(lowest));
            has_dropped = true;
        }
        bonuses = children.iter().map(bonus).collect();
        tree.grow(&children);
    }
}
