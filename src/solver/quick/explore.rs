//! The search for boards that shift, where the order of moves matters.
//!
//! Such boards are won by lucky meetings of twins, so the search goes after variety. Positions not
//! yet looked at wait in one queue for each distinct last move. The move that was tried least goes
//! next, from the most promising position that offers it, and play runs on at random from there:
//! that is a *dive*. No position is visited twice, so when all queues are empty there is no win.

use super::{Budget, FastBoard, OpenPair, OutOfBudget, Proof, Rng, Scanner, count_kinds};
use crate::rules::{Board, Pair, Pos};
use rand::RngExt;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Games played before anything is recorded. An open board falls to one of these.
const CARELESS_GAMES: usize = 2;
/// This many careless moves cost one position, since finding a move is quicker than listing them all.
const CARELESS_MOVES_PER_POSITION: u64 = 4;
/// Most searches end within this many positions, and so never have to grow their tables.
const SHORT_SEARCH: usize = 1024;
/// The positions after which a search may give up with budget to spare.
const LONG_SEARCH: usize = 50_000;
/// Bounds memory at about 120 MiB.
const MOST_NODES: usize = 2_000_000;
/// The most that chance adds to the promise of a waiting position.
const PROMISE_NOISE: u32 = 60;

/// An index into [`Search::nodes`]. A parent always has a lower one than its children.
type NodeId = u32;
/// An index into [`Search::queues`].
type QueueId = u32;

const ROOT: NodeId = 0;

/// A position, as the move that reaches it from its parent.
#[derive(Clone, Copy)]
struct Node {
    parent: NodeId,
    pair: Pair,
    queue: QueueId,
    is_visited: bool,
}

/// How a dive picks its moves.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Greedy,
    Random,
}

/// A position that waits for a visit. The greatest goes first, so the order of the fields matters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    promise: u32,
    node: NodeId,
}

/// The positions that one move reaches.
#[derive(Default)]
struct Queue {
    /// How many of them have been visited.
    tries: u32,
    waiting: BinaryHeap<Waiting>,
}

/// A queue's claim to go next. The least goes first, so the order of the fields matters.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    /// The queue's tries when it made the claim. Dives may have added to them since.
    tries: u32,
    queue: QueueId,
}

struct Search<'a> {
    position: Scanner,
    /// The nodes from the root to the present position, the root left out.
    line: Vec<NodeId>,
    nodes: Vec<Node>,
    /// The keys of the positions met so far.
    seen: FxHashSet<u64>,
    queues: Vec<Queue>,
    /// The queue of each move, by its [`move_key`].
    queue_of_move: FxHashMap<u64, QueueId>,
    /// One turn for each queue that is not empty.
    turns: BinaryHeap<Reverse<Turn>>,
    /// The positions in the queues again, by depth.
    layers: Vec<BinaryHeap<Waiting>>,
    visits: usize,
    /// Dives since one went deeper than all before it.
    setbacks: usize,
    /// Working space for `go_to`.
    nodes_ahead: Vec<NodeId>,
    /// Working space for `expand`.
    pairs: Vec<OpenPair>,
    rng: &'a mut Rng,
}

/// Proves a win or a loss on a board that shifts. `fast` is the same position as `board`.
pub fn search(
    board: &Board,
    mut fast: FastBoard,
    budget: &mut Budget,
    rng: &mut Rng,
) -> Result<Proof, OutOfBudget> {
    for _ in 0..CARELESS_GAMES {
        play_carelessly(&mut fast, budget, rng)?;
        if fast.is_won() {
            return Ok(Proof::Win(fast.pairs_taken()));
        }
        fast.rewind(0);
    }
    Search::new(Scanner::fitted(board, fast), rng).run(budget)
}

/// Plays at random until no pair is open.
fn play_carelessly(
    fast: &mut FastBoard,
    budget: &mut Budget,
    rng: &mut Rng,
) -> Result<(), OutOfBudget> {
    while let Some(pair) = fast.any_pair(rng) {
        fast.take(pair);
    }
    budget.spend(fast.depth() as u64 / CARELESS_MOVES_PER_POSITION)
}

impl<'a> Search<'a> {
    fn new(position: Scanner, rng: &'a mut Rng) -> Self {
        // No move reaches the root, so only its `is_visited` means anything.
        let root = Node {
            parent: ROOT,
            pair: Pair(Pos::default(), Pos::default()),
            queue: 0,
            is_visited: true,
        };
        Self {
            position,
            line: Vec::new(),
            nodes: vec![root],
            seen: FxHashSet::with_capacity_and_hasher(SHORT_SEARCH, FxBuildHasher),
            queues: Vec::new(),
            queue_of_move: FxHashMap::with_capacity_and_hasher(SHORT_SEARCH / 3, FxBuildHasher),
            turns: BinaryHeap::new(),
            layers: Vec::new(),
            visits: 0,
            setbacks: 0,
            nodes_ahead: Vec::new(),
            pairs: Vec::new(),
            rng,
        }
    }

    /// Dives again and again, until a dive wins or no position is waiting.
    fn run(&mut self, budget: &mut Budget) -> Result<Proof, OutOfBudget> {
        self.dive(Style::Greedy, budget)?;
        while !self.position.fast.is_won() {
            let Some(start) = self.near_the_deepest().or_else(|| self.least_tried()) else {
                return Ok(Proof::Loss);
            };
            self.go_to(start);
            self.dive(Style::Random, budget)?;
        }
        Ok(Proof::Win(self.position.fast.pairs_taken()))
    }

    /// Plays on from the present position until it has won, or no move leads anywhere new.
    fn dive(&mut self, style: Style, budget: &mut Budget) -> Result<(), OutOfBudget> {
        while !self.position.fast.is_won() {
            budget.spend(1)?;
            self.visits += 1;
            if self.is_hopeless(budget) || self.nodes.len() > MOST_NODES {
                return Err(OutOfBudget);
            }
            let Some(next) = self.expand(style) else {
                break;
            };
            self.go_to(next);
        }
        Ok(())
    }

    /// Whether to give up with budget to spare. With more positions waiting than the budget has left,
    /// no proof can come of going on, and a long search seldom finds a win in its second half.
    fn is_hopeless(&self, budget: &Budget) -> bool {
        let visits_left = budget.left as usize;
        let is_in_second_half = self.visits > visits_left.max(LONG_SEARCH);
        is_in_second_half && self.nodes.len() - self.visits > visits_left
    }

    /// Queues the new positions one move on, and returns the one to go to.
    fn expand(&mut self, style: Style) -> Option<NodeId> {
        let is_new = self.note_seen(self.position.late_key());
        if !is_new {
            return None;
        }
        let mut pairs = std::mem::take(&mut self.pairs);
        let next = self.queue_children(style, &mut pairs);
        self.pairs = pairs;
        next
    }

    /// Does the work of [`Self::expand`], with `pairs` as working space.
    fn queue_children(&mut self, style: Style, pairs: &mut Vec<OpenPair>) -> Option<NodeId> {
        let exposed = self.position.list_pairs(pairs);
        let promise = self.promise(pairs, exposed);
        let greedy = match style {
            Style::Greedy => self.position.greedy_pair(pairs),
            Style::Random => None,
        };
        if greedy.is_none()
            && let Some(harmless) = self.position.harmless_pair(pairs)
        {
            pairs.clear();
            pairs.push(harmless);
        }
        pairs.retain(|open| self.note_seen(self.position.key_after(open.pair)));

        let chosen = self.choose_move(pairs, greedy)?;
        let first_child = self.nodes.len();
        for &open in pairs.iter() {
            self.enqueue(open, promise);
        }
        Some((first_child + chosen) as NodeId)
    }

    /// Records a position's key, and returns whether the position is new. Each rule gives a key either
    /// before a move or after it, so a position without one passes here and is checked the other time.
    #[inline]
    fn note_seen(&mut self, key: Option<u64>) -> bool {
        match key {
            Some(key) => self.seen.insert(key),
            None => true,
        }
    }

    /// The index in `pairs` of the move to play. That is `greedy` if it is there, and otherwise most
    /// likely a move of a small kind: using up one kind before starting another keeps the most twins
    /// on the board.
    fn choose_move(&mut self, pairs: &[OpenPair], greedy: Option<Pair>) -> Option<usize> {
        const PER_TILE_OF_THE_KIND: usize = 48;
        const NOISE: usize = 64;

        (0..pairs.len()).min_by_key(|&index| {
            let OpenPair { pair, group } = pairs[index];
            let is_not_greedy = Some(pair) != greedy;
            let kind_size = self.position.fast.tiles_of(group).len();
            let noise = self.rng.random_range(0..NOISE);
            (is_not_greedy, PER_TILE_OF_THE_KIND * kind_size + noise)
        })
    }

    /// How likely a win looks from the present position, which has these open `pairs`. The weights
    /// were tuned on shuffles of 16x9 and 18x8 under `down`.
    fn promise(&self, pairs: &[OpenPair], exposed: usize) -> u32 {
        const PER_MOVE_PLAYED: usize = 8;
        const PER_OPEN_KIND: usize = 24;
        const PER_OPEN_PAIR: usize = 2;
        const PER_EXPOSED_TILE: usize = 2;
        const PER_PAIR_OF_TWINS: usize = 2;

        let promise = PER_MOVE_PLAYED * self.line.len()
            + PER_OPEN_KIND * count_kinds(pairs)
            + PER_OPEN_PAIR * pairs.len()
            + PER_EXPOSED_TILE * exposed
            + PER_PAIR_OF_TWINS * self.position.fast.twin_count() as usize;
        promise as u32
    }

    /// Adds the position that `open` leads to, and has it wait in its queue and in its layer.
    fn enqueue(&mut self, open: OpenPair, promise: u32) {
        let queue_id = self.find_or_add_queue(open);
        let node = self.nodes.len() as NodeId;
        let parent = self.present_node();
        self.nodes.push(Node {
            parent,
            pair: open.pair,
            queue: queue_id,
            is_visited: false,
        });
        let waiting = Waiting {
            promise: promise + self.rng.random_range(0..=PROMISE_NOISE),
            node,
        };

        let queue = &mut self.queues[queue_id as usize];
        if queue.waiting.is_empty() {
            self.turns.push(Reverse(Turn {
                tries: queue.tries,
                queue: queue_id,
            }));
        }
        queue.waiting.push(waiting);

        let depth = self.line.len();
        let is_deepest_so_far = depth == self.layers.len();
        if is_deepest_so_far {
            self.layers.push(BinaryHeap::new());
            self.setbacks = 0;
        }
        self.layers[depth].push(waiting);
    }

    fn find_or_add_queue(&mut self, open: OpenPair) -> QueueId {
        let unused = self.queues.len() as QueueId;
        let queue = *self.queue_of_move.entry(move_key(open)).or_insert(unused);
        if queue == unused {
            self.queues.push(Queue::default());
        }
        queue
    }

    /// A start for the next dive that is near the deepest position so far, if chance asks for one.
    ///
    /// Long games fail by a late accident more than by an early mistake. So after a record, most
    /// dives start a little way back from it; the longer it stands, the fewer and the further back.
    fn near_the_deepest(&mut self) -> Option<NodeId> {
        self.setbacks += 1;
        // The odds of starting near the record are `patience` to `setbacks`.
        let patience = self.layers.len().pow(2) / 10 + self.setbacks / 4;
        let roll = self.rng.random_range(0..patience + self.setbacks);
        if roll >= patience {
            return None;
        }
        let longest_retreat = 12 + 4 * self.setbacks.isqrt();
        let retreat = self.rng.random_range(0..longest_retreat);
        for layer in self.layers.iter_mut().rev().skip(retreat) {
            if let Some(node) = pop_unvisited(layer, &self.nodes) {
                return Some(node);
            }
        }
        None
    }

    /// The most promising position of the move that was tried least. `None` if none is waiting.
    fn least_tried(&mut self) -> Option<NodeId> {
        loop {
            let Reverse(turn) = self.turns.pop()?;
            let queue = &mut self.queues[turn.queue as usize];
            // A queue that was tried since it made its claim only makes a new one.
            let next = if queue.tries == turn.tries {
                pop_unvisited(&mut queue.waiting, &self.nodes)
            } else {
                None
            };
            if !queue.waiting.is_empty() {
                let tries = match next {
                    Some(_) => queue.tries + 1,
                    None => queue.tries,
                };
                self.turns.push(Reverse(Turn { tries, ..turn }));
            }
            if next.is_some() {
                return next;
            }
        }
    }

    /// Visits `target`: takes moves back to the common ancestor, and plays on from there.
    fn go_to(&mut self, target: NodeId) {
        let visited = &mut self.nodes[target as usize];
        visited.is_visited = true;
        self.queues[visited.queue as usize].tries += 1;

        // Of two different nodes, the one with the higher number cannot be their common ancestor.
        let mut ancestor = target;
        while ancestor != self.present_node() {
            if self.present_node() > ancestor {
                self.line.pop();
            } else {
                self.nodes_ahead.push(ancestor);
                ancestor = self.nodes[ancestor as usize].parent;
            }
        }
        self.position.rewind(self.line.len());
        while let Some(node) = self.nodes_ahead.pop() {
            self.position.take(self.nodes[node as usize].pair);
            self.line.push(node);
        }
    }

    fn present_node(&self) -> NodeId {
        self.line.last().copied().unwrap_or(ROOT)
    }
}

/// A move's cells and group, packed into a word that hashes in one step.
fn move_key(open: OpenPair) -> u64 {
    let Pair(first, second) = open.pair;
    let group = open.group as u8;
    u64::from_le_bytes([first.row, first.col, second.row, second.col, group, 0, 0, 0])
}

/// Removes the most promising position that has not been visited, and the visited ones before it.
fn pop_unvisited(heap: &mut BinaryHeap<Waiting>, nodes: &[Node]) -> Option<NodeId> {
    while let Some(Waiting { node, .. }) = heap.pop() {
        if !nodes[node as usize].is_visited {
            return Some(node);
        }
    }
    None
}
