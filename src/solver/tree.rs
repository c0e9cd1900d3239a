//! Positions in layers, each one move on from the last, which several threads can walk at once.
//!
//! Every move takes two tiles, so a position can recur only within its own layer.

use super::Cancel;
use super::limits::Budget;
use super::position::{MoveId, Position};
use crate::rules::Move;
use rustc_hash::{FxBuildHasher, FxHashSet};
use std::ops::Range;
use std::{panic, thread};

/// A thread is worth starting for this many positions.
const SMALLEST_SHARE: usize = 192;

/// A position, as the move that reaches it from one of the layer before. It is packed, since nodes
/// are most of a long search's memory.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct Node {
    /// An index into the layer before.
    pub parent: u32,
    play: Move,
}

/// A position that may go into the next layer.
pub struct Child {
    pub node: Node,
    /// The position's hash.
    pub key: u64,
    pub move_id: MoveId,
    pub outlook: Outlook,
}

/// What is known about a position without searching it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    Won,
    Lost,
    Open { promise: i32 },
}

/// The outlook of an open position whose promise was not asked for.
const UNJUDGED: Outlook = Outlook::Open { promise: 0 };

/// Whether a tree works out each child's promise, which then takes most of its time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Judging {
    On,
    Off,
}

/// What lies one move on from the last layer.
pub enum Expansion {
    /// The positions that are not known to be lost. There is at least one, and none is won.
    Children(Vec<Child>),
    /// These moves, from the root, win.
    Won(Vec<Move>),
    /// There is no move, or every move loses.
    DeadEnd,
    /// The budget ran out, or the search was cancelled.
    OutOfBudget,
}

/// The positions that a search has kept.
pub struct Tree<P> {
    /// One walker for each thread.
    walkers: Vec<Walker<P>>,
    /// The nodes at each depth. The root has no layer.
    layers: Vec<Vec<Node>>,
}

/// One thread's copy of the position, which it moves from node to node.
struct Walker<P> {
    position: P,
    /// The index in each layer of the node that leads to `position`.
    line: Vec<u32>,
    judging: Judging,
}

/// The children of some nodes, each once.
struct Brood {
    children: Vec<Child>,
    keys: FxHashSet<u64>,
}

impl<P: Position> Tree<P> {
    pub fn new(root: &P, threads: usize, judging: Judging) -> Self {
        let new_walker = |_| Walker {
            position: root.clone(),
            line: Vec::new(),
            judging,
        };
        Self {
            walkers: (0..threads.max(1)).map(new_walker).collect(),
            layers: Vec::new(),
        }
    }

    /// How many positions the last layer has.
    pub fn width(&self) -> usize {
        self.layers.last().map_or(1, Vec::len)
    }

    /// Adds `children` as the next layer.
    pub fn grow(&mut self, children: &[Child]) {
        let layer = children.iter().map(|child| child.node).collect();
        self.layers.push(layer);
    }

    /// Looks one move on from the last layer, and pays `position_cost` for each position there.
    pub fn expand(&mut self, position_cost: u64, budget: &mut Budget) -> Expansion {
        let mut children = self.children(&budget.limits.cancel);
        let may_go_on = budget.spend((children.len() as u64 + 1) * position_cost);
        if !may_go_on {
            return Expansion::OutOfBudget;
        }
        if let Some(won) = children.iter().find(|child| child.outlook == Outlook::Won) {
            return Expansion::Won(self.moves_to(won));
        }
        children.retain(|child| child.outlook != Outlook::Lost);
        if children.is_empty() {
            return Expansion::DeadEnd;
        }
        Expansion::Children(children)
    }

    /// The moves from the root to a child of the last layer.
    fn moves_to(&self, child: &Child) -> Vec<Move> {
        let mut node = child.node;
        let mut moves = vec![node.play];
        for layer in self.layers.iter().rev() {
            node = layer[node.parent as usize];
            moves.push(node.play);
        }
        moves.reverse();
        moves
    }

    /// The children of the last layer, each once, in an order that the number of threads does not change.
    fn children(&mut self, cancel: &Cancel) -> Vec<Child> {
        let width = self.width();
        let share = width.div_ceil(self.walkers.len()).max(SMALLEST_SHARE);
        let share_from = |start: usize| start..width.min(start + share);
        let layers = &self.layers;
        let [own_walker, other_walkers @ ..] = &mut self.walkers[..] else {
            return Vec::new();
        };
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for (walker, start) in other_walkers.iter_mut().zip((share..width).step_by(share)) {
                let parents = share_from(start);
                threads.push(scope.spawn(move || walker.brood(layers, parents, cancel).children));
            }
            let mut brood = own_walker.brood(layers, share_from(0), cancel);
            for thread in threads {
                match thread.join() {
                    Ok(children) => brood.adopt(children),
                    Err(payload) => panic::resume_unwind(payload),
                }
            }
            brood.children
        })
    }
}

impl Brood {
    /// Adds those of `children` that are not here yet.
    fn adopt(&mut self, children: Vec<Child>) {
        for child in children {
            let is_new = self.keys.insert(child.key);
            if is_new {
                self.children.push(child);
            }
        }
    }
}

impl<P: Position> Walker<P> {
    /// The children of the nodes that have the indices `parents` in the last layer.
    fn brood(&mut self, layers: &[Vec<Node>], parents: Range<usize>, cancel: &Cancel) -> Brood {
        let expected_per_parent = match self.judging {
            Judging::On => 3,
            Judging::Off => 2,
        };
        let capacity = parents.len() * expected_per_parent;
        let mut brood = Brood {
            children: Vec::new(),
            keys: FxHashSet::with_capacity_and_hasher(capacity, FxBuildHasher),
        };
        let mut moves = Vec::new();
        let mut replies = Vec::new();
        for parent in parents {
            if cancel.is_set() {
                break;
            }
            let parent = parent as u32;
            self.go_to(layers, parent);
            self.position.list_moves(&mut moves);
            if let Some(harmless) = self.position.harmless_move(&moves) {
                moves.retain(|&play| play == harmless);
            }
            for &play in &moves {
                self.add_child(Node { parent, play }, &mut brood, &mut replies);
            }
        }
        brood
    }

    /// Adds the position that `node` reaches from the present one, unless `brood` has it already.
    /// `replies` is working space.
    #[inline]
    fn add_child(&mut self, node: Node, brood: &mut Brood, replies: &mut Vec<Move>) {
        let play = node.play;
        let early_key = self.position.key_after(play);
        if let Some(key) = early_key {
            let is_new = brood.keys.insert(key);
            if !is_new {
                return;
            }
        }
        let move_id = self.position.move_id(play);
        let child = |key: u64, outlook: Outlook| Child {
            node,
            key,
            move_id,
            outlook,
        };

        // With its key known, a move needs playing only to be judged, or if it may win.
        if let Some(key) = early_key
            && self.judging == Judging::Off
            && self.position.tiles_left() > 2
        {
            brood.children.push(child(key, UNJUDGED));
            return;
        }

        self.position.play(play);
        if let Some(key) = early_key {
            brood.children.push(child(key, self.outlook(replies)));
        } else {
            let key = self.position.key();
            let is_new = brood.keys.insert(key);
            if is_new {
                brood.children.push(child(key, self.outlook(replies)));
            }
        }
        self.position.rewind(self.line.len());
    }

    /// The outlook of the present position. `moves` is working space.
    fn outlook(&mut self, moves: &mut Vec<Move>) -> Outlook {
        if self.position.is_won() {
            return Outlook::Won;
        }
        if self.position.is_hopeless() {
            return Outlook::Lost;
        }
        if self.judging == Judging::Off {
            return UNJUDGED;
        }
        self.position.list_moves(moves);
        if moves.is_empty() {
            return Outlook::Lost;
        }
        let promise = self.position.promise(moves);
        Outlook::Open { promise }
    }

    /// Moves to the node with the index `target` in the last layer, by way of the common ancestor.
    /// Layers keep the order of their parents, so the next node is seldom many moves away.
    fn go_to(&mut self, layers: &[Vec<Node>], target: u32) {
        let old_depth = self.line.len();
        self.line.resize(layers.len(), 0);
        let mut depth = layers.len();
        let mut ancestor = target;
        while depth > 0 {
            let is_on_old_line = depth <= old_depth && self.line[depth - 1] == ancestor;
            if is_on_old_line {
                break;
            }
            depth -= 1;
            self.line[depth] = ancestor;
            ancestor = layers[depth][ancestor as usize].parent;
        }
        self.position.rewind(depth);
        for (layer, &index) in layers.iter().zip(&self.line).skip(depth) {
            self.position.play(layer[index as usize].play);
        }
    }
}
