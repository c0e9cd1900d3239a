//! The search for a win: all positions one move on, of which only the most promising go further.
//!
//! Boards that shift are won by lucky meetings of twins. So a move earns a bonus for being rare, and
//! half of that passes to the next: without it the beam fills with one idea, and wins half as often.

use super::Verdict;
use super::limits::Budget;
use super::position::{MoveId, Position};
use super::tree::{Child, Expansion, Judging, Outlook, Tree};
use rustc_hash::FxHashMap;

/// The bonus of a move that has been seen once, in the units of a promise.
const RARITY_BONUS: i32 = 600;
/// Two to the 64th over the golden ratio. Multiplying by it mixes a number into its upper half.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A position's claim to stay in the beam. The greatest stay, so the order of the fields matters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    score: i32,
    tie_break: u32,
}

/// Keeps track of how rare each move is.
struct Rarity {
    times_seen: FxHashMap<MoveId, i32>,
    /// The bonus of each position in the last layer.
    parent_bonuses: Vec<i32>,
}

/// Searches with about `width` positions in each layer. `round` varies how ties are broken.
///
/// Returns `None` if positions were dropped, and none of the others won. A beam that never had to
/// drop one has seen every game, and so proves a loss.
pub fn search(
    root: &impl Position,
    width: usize,
    round: u64,
    budget: &mut Budget,
) -> Option<Verdict> {
    let mut tree = Tree::new(root, budget.limits.threads, Judging::On);
    let mut rarity = Rarity::new();
    let mut has_dropped = false;
    let cost = root.costs().judged;
    loop {
        let mut children = match tree.expand(cost, budget) {
            Expansion::Children(children) => children,
            Expansion::Won(moves) => return Some(Verdict::Winnable(moves)),
            Expansion::OutOfBudget => return Some(Verdict::Unknown),
            Expansion::DeadEnd if has_dropped => return None,
            Expansion::DeadEnd => return Some(Verdict::Unwinnable),
        };
        rarity.count_moves(&children);
        if children.len() > width {
            keep_best(&mut children, width, |child| rank(child, &rarity, round));
            has_dropped = true;
        }
        rarity.pass_on_bonuses(&children);
        tree.grow(&children);
    }
}

fn rank(child: &Child, rarity: &Rarity, round: u64) -> Rank {
    let promise = match child.outlook {
        Outlook::Open { promise } => promise,
        Outlook::Won | Outlook::Lost => 0,
    };
    let mixed = (child.key ^ round).wrapping_mul(MIXER);
    Rank {
        score: promise + rarity.bonus(child),
        tie_break: (mixed >> 32) as u32,
    }
}

/// Keeps the `width` children of highest rank, and any that tie with them, in their order.
fn keep_best(children: &mut Vec<Child>, width: usize, rank_of: impl Fn(&Child) -> Rank) {
    let ranks: Vec<Rank> = children.iter().map(rank_of).collect();
    let dropped = children.len() - width;
    let mut partly_sorted = ranks.clone();
    partly_sorted.select_nth_unstable(dropped);
    let lowest_kept = partly_sorted[dropped];

    let mut index = 0;
    children.retain(|_| {
        let is_kept = ranks[index] >= lowest_kept;
        index += 1;
        is_kept
    });
}

impl Rarity {
    /// Starts at the root, which has no bonus.
    fn new() -> Self {
        Self {
            times_seen: FxHashMap::default(),
            parent_bonuses: vec![0],
        }
    }

    fn count_moves(&mut self, children: &[Child]) {
        for child in children {
            *self.times_seen.entry(child.move_id).or_default() += 1;
        }
    }

    /// The bonus of a child whose move has been counted.
    fn bonus(&self, child: &Child) -> i32 {
        let inherited = self.parent_bonuses[child.node.parent as usize] / 2;
        inherited + RARITY_BONUS / self.times_seen[&child.move_id]
    }

    /// Makes `children` the parents of the next layer.
    fn pass_on_bonuses(&mut self, children: &[Child]) {
        self.parent_bonuses = children.iter().map(|child| self.bonus(child)).collect();
    }
}
