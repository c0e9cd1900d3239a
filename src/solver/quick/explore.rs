//! The search for boards that shift, where the order of moves matters.
//!
//! Such boards are won by lucky meetings of twins, so the search goes after variety. Positions not
//! yet looked at wait in one queue for each distinct last move. The move that was tried least goes
//! next, from the most promising position that offers it, and play runs on at random from there.
//! No position is visited twice, so when all queues are empty there is no win.

use super::{Budget, FastBoard, OutOfBudget, Rng, Scanner};
use crate::rules::{Board, Pair};
use rand::RngExt;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Games played before anything is recorded. An open board falls to one of these.
const CARELESS_GAMES: usize = 2;
/// Most searches end within this many positions, and so never have to grow their tables.
const SHORT_SEARCH: usize = 1024;
/// The positions after which a search may give up with budget to spare.
const LONG_SEARCH: usize = 50_000;
/// Bounds memory at about 120 MiB.
const MOST_NODES: usize = 2_000_000;

/// A position, as the move that reaches it from its parent. The root is node 0.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    pair: Pair,
    queue: u32,
    is_visited: bool,
}

/// How a dive picks its moves.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Greedy,
    Random,
}

#[derive(Default)]
struct Queue {
    tries: u32,
    /// Promise and node.
    waiting: BinaryHeap<(u32, u32)>,
}

struct Search<'a> {
    position: Scanner,
    /// The nodes from the root to the present position, the root left out.
    line: Vec<u32>,
    nodes: Vec<Node>,
    seen: FxHashSet<u64>,
    queues: Vec<Queue>,
    /// By pair and group, packed into a word that hashes in one step.
    queue_of: FxHashMap<u64, u32>,
    /// Each queue that is not empty, once, by its tries when it was put here.
    turns: BinaryHeap<Reverse<(u32, u32)>>,
    /// The same nodes again, by depth.
    layers: Vec<BinaryHeap<(u32, u32)>>,
    visits: usize,
    /// Dives since one went deeper than all before it.
    setbacks: usize,
    /// Working space for `go_to`.
    ahead: Vec<u32>,
    pairs: Vec<(Pair, usize)>,
    rng: &'a mut Rng,
}

pub fn search(
    board: &Board,
    mut fast: FastBoard,
    budget: &mut Budget,
    rng: &mut Rng,
) -> Result<Option<Vec<Pair>>, OutOfBudget> {
    for _ in 0..CARELESS_GAMES {
        if wins_carelessly(&mut fast, budget, rng)? {
            return Ok(Some(fast.moves()));
        }
    }
    explore(Scanner::fitted(board, fast), budget, rng)
}

fn explore(
    position: Scanner,
    budget: &mut Budget,
    rng: &mut Rng,
) -> Result<Option<Vec<Pair>>, OutOfBudget> {
    let root = Node {
        parent: 0,
        pair: Pair(Default::default(), Default::default()),
        queue: 0,
        is_visited: true,
    };
    let mut search = Search {
        line: Vec::new(),
        nodes: vec![root],
        seen: FxHashSet::with_capacity_and_hasher(SHORT_SEARCH, Default::default()),
        queues: Vec::new(),
        queue_of: FxHashMap::with_capacity_and_hasher(SHORT_SEARCH / 3, Default::default()),
        turns: BinaryHeap::new(),
        ahead: Vec::new(),
        layers: Vec::new(),
        visits: 0,
        setbacks: 0,
        pairs: Vec::new(),
        position,
        rng,
    };
    let mut style = Style::Greedy;
    loop {
        if search.dive(style, budget)? {
            return Ok(Some(
                search
                    .line
                    .iter()
                    .map(|&node| search.nodes[node as usize].pair)
                    .collect(),
            ));
        }
        let Some(node) = search.near_the_deepest().or_else(|| search.least_tried()) else {
            return Ok(None);
        };
        search.go_to(node);
        style = Style::Random;
    }
}

/// Plays one game at random, and takes it back unless it wins.
fn wins_carelessly(
    fast: &mut FastBoard,
    budget: &mut Budget,
    rng: &mut Rng,
) -> Result<bool, OutOfBudget> {
    while let Some(pair) = fast.any_pair(rng) {
        fast.take(pair);
    }
    // Finding one move takes a fraction of the time of listing them all.
    budget.spend(fast.depth() as u64 / 4)?;
    let won = fast.tiles_left() == 0;
    if !won {
        fast.rewind(0);
    }
    Ok(won)
}

impl Search<'_> {
    /// Plays on from the present position while that leads somewhere new. Returns whether it won.
    fn dive(&mut self, style: Style, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        while self.position.fast.tiles_left() > 0 {
            budget.spend(1)?;
            // With more positions waiting than the budget has left, no proof can come of going on,
            // and a long search seldom finds a win in its second half.
            self.visits += 1;
            let left = budget.left as usize;
            let is_hopeless =
                self.visits > left.max(LONG_SEARCH) && self.nodes.len() - self.visits > left;
            if is_hopeless || self.nodes.len() > MOST_NODES {
                return Err(OutOfBudget);
            }
            let Some(next) = self.expand(style) else {
                return Ok(false);
            };
            self.go_to(next);
        }
        Ok(true)
    }

    /// Queues the new positions one move on, and returns the one to go to.
    fn expand(&mut self, style: Style) -> Option<u32> {
        if self
            .position
            .late_key()
            .is_some_and(|key| !self.seen.insert(key))
        {
            return None;
        }
        let mut pairs = std::mem::take(&mut self.pairs);
        let exposed = self.position.list_pairs(&mut pairs);
        let greedy = if style == Style::Greedy {
            self.position.greedy_pair(&pairs)
        } else {
            None
        };
        let (open_pairs, open_kinds) = (
            pairs.len(),
            pairs.iter().fold(0u64, |kinds, pair| kinds | 1 << pair.1),
        );
        if greedy.is_none()
            && let Some(&harmless) = pairs
                .iter()
                .find(|&&(pair, group)| self.position.is_harmless(pair, group))
        {
            pairs.clear();
            pairs.push(harmless);
        }
        pairs.retain(|&(pair, _)| {
            self.position
                .key_after(pair)
                .is_none_or(|key| self.seen.insert(key))
        });
        let next = (!pairs.is_empty()).then(|| {
            // Using up one kind before starting another keeps the most twins on the board.
            let mut rank = |&(pair, group): &(Pair, usize)| {
                (
                    Some(pair) != greedy,
                    48 * self.position.fast.group(group).len() + self.rng.random_range(0..64),
                )
            };
            let chosen = (0..pairs.len()).min_by_key(|&index| rank(&pairs[index]));
            let next = self.nodes.len() + chosen.unwrap_or(0);
            let promise = self.promise(open_pairs, open_kinds.count_ones() as usize, exposed);
            pairs
                .iter()
                .for_each(|&(pair, group)| self.enqueue(pair, group, promise));
            next as u32
        });
        self.pairs = pairs;
        next
    }

    /// The weights were tuned on shuffles of 16x9 and 18x8 under `down`.
    fn promise(&self, open_pairs: usize, open_kinds: usize, exposed: usize) -> u32 {
        let prospects = 24 * open_kinds + 2 * open_pairs + 2 * exposed;
        (8 * self.line.len() + prospects) as u32 + 2 * self.position.fast.twin_count()
    }

    fn enqueue(&mut self, pair: Pair, group: usize, promise: u32) {
        let Pair(a, b) = pair;
        let name = u64::from_le_bytes([a.row, a.col, b.row, b.col, group as u8, 0, 0, 0]);
        let queue = *self.queue_of.entry(name).or_insert_with(|| {
            self.queues.push(Queue::default());
            self.queues.len() as u32 - 1
        });
        let (node, parent) = (
            self.nodes.len() as u32,
            self.line.last().copied().unwrap_or(0),
        );
        self.nodes.push(Node {
            parent,
            pair,
            queue,
            is_visited: false,
        });
        let Queue { tries, waiting } = &mut self.queues[queue as usize];
        if waiting.is_empty() {
            self.turns.push(Reverse((*tries, queue)));
        }
        let entry = (promise + self.rng.random_range(0..=60), node);
        waiting.push(entry);
        if self.layers.len() == self.line.len() {
            self.layers.push(BinaryHeap::new());
            self.setbacks = 0;
        }
        self.layers[self.line.len()].push(entry);
    }

    /// Long games fail by a late accident more than by an early mistake. So after a record, most
    /// dives start a little way back from it; the longer it stands, the fewer and the further back.
    fn near_the_deepest(&mut self) -> Option<u32> {
        self.setbacks += 1;
        let patience = self.layers.len().pow(2) / 10 + self.setbacks / 4;
        if self.rng.random_range(0..patience + self.setbacks) >= patience {
            return None;
        }
        let retreat = self.rng.random_range(0..12 + 4 * self.setbacks.isqrt());
        self.layers
            .iter_mut()
            .rev()
            .skip(retreat)
            .find_map(|layer| {
                let mut nodes = std::iter::from_fn(|| layer.pop()).map(|(_, node)| node);
                nodes.find(|&node| !self.nodes[node as usize].is_visited)
            })
    }

    fn least_tried(&mut self) -> Option<u32> {
        loop {
            let Reverse((tries_then, queue)) = self.turns.pop()?;
            let Queue { tries, waiting } = &mut self.queues[queue as usize];
            let mut nodes = std::iter::from_fn(|| waiting.pop()).map(|(_, node)| node);
            let next = if *tries == tries_then {
                nodes.find(|&node| !self.nodes[node as usize].is_visited)
            } else {
                None
            };
            if !waiting.is_empty() {
                self.turns
                    .push(Reverse((*tries + u32::from(next.is_some()), queue)));
            }
            if next.is_some() {
                return next;
            }
        }
    }

    /// Takes moves back to the common ancestor, and plays on from there.
    fn go_to(&mut self, target: u32) {
        let Node {
            queue, is_visited, ..
        } = &mut self.nodes[target as usize];
        *is_visited = true;
        self.queues[*queue as usize].tries += 1;
        let mut node = target;
        // A parent always has a lower number than its children.
        while node != self.line.last().copied().unwrap_or(0) {
            if self.line.last().is_some_and(|&last| last > node) {
                self.line.pop();
            } else {
                self.ahead.push(node);
                node = self.nodes[node as usize].parent;
            }
        }
        self.position.rewind(self.line.len());
        while let Some(node) = self.ahead.pop() {
            self.position.take(self.nodes[node as usize].pair);
            self.line.push(node);
        }
    }
}
