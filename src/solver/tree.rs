//! Positions in layers, each one move on from the last, which several threads can walk at once.
//!
//! Every move takes two tiles, so a position can recur only within its own layer.

use super::Cancel;
use super::position::Position;
use crate::rules::Move;
use rustc_hash::FxHashSet;
use std::ops::Range;
use std::thread;

/// A thread is worth starting for this many positions.
const SHARE: usize = 192;

/// A position, as the move that reaches it from one of the layer before. Packed, since these are
/// most of a long search's memory.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct Node {
    pub parent: u32,
    play: Move,
}

pub struct Child {
    pub node: Node,
    pub key: u64,
    pub name: u32,
    pub outlook: Outlook,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    Won,
    Lost,
    /// With its promise, if that was asked for.
    Open(i32),
}

pub struct Tree<P> {
    walkers: Vec<Walker<P>>,
    layers: Vec<Vec<Node>>,
}

struct Walker<P> {
    position: P,
    /// Its node in each layer.
    line: Vec<u32>,
    is_judging: bool,
}

impl<P: Position> Tree<P> {
    /// Judging each child's promise takes most of the time of a search that does so.
    pub fn new(root: &P, threads: usize, is_judging: bool) -> Self {
        let walker = |_| Walker {
            position: root.clone(),
            line: Vec::new(),
            is_judging,
        };
        Self {
            walkers: (0..threads.max(1)).map(walker).collect(),
            layers: Vec::new(),
        }
    }

    /// Of the last layer.
    pub fn width(&self) -> usize {
        self.layers.last().map_or(1, Vec::len)
    }

    pub fn grow(&mut self, children: &[Child]) {
        self.layers
            .push(children.iter().map(|child| child.node).collect());
    }

    /// The moves to the first of `children` that is won.
    pub fn win_among(&self, children: &[Child]) -> Option<Vec<Move>> {
        let last = children
            .iter()
            .find(|child| child.outlook == Outlook::Won)?
            .node;
        let back = self.layers.iter().rev().scan(last, |node, layer| {
            *node = layer[node.parent as usize];
            Some(node.play)
        });
        let mut moves: Vec<Move> = [last.play].into_iter().chain(back).collect();
        moves.reverse();
        Some(moves)
    }

    /// Those of the last layer, each once, in an order that the number of threads does not change.
    pub fn children(&mut self, cancel: &Cancel) -> Vec<Child> {
        let (count, layers) = (self.width(), &self.layers);
        let share = count.div_ceil(self.walkers.len()).max(SHARE);
        let work = |walker: &mut Walker<P>, from: usize| {
            walker.children(layers, from..count.min(from + share), cancel)
        };
        let [first, others @ ..] = &mut self.walkers[..] else {
            return Vec::new();
        };
        let ((mut all, mut seen), more) = thread::scope(|scope| {
            let shares = others.iter_mut().zip((share..count).step_by(share));
            let threads: Vec<_> = shares
                .map(|(walker, from)| scope.spawn(move || work(walker, from).0))
                .collect();
            let own = work(first, 0);
            let join = |thread: thread::ScopedJoinHandle<'_, _>| {
                thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            (own, threads.into_iter().map(join).collect::<Vec<_>>())
        });
        all.extend(
            more.into_iter()
                .flatten()
                .filter(|child| seen.insert(child.key)),
        );
        all
    }
}

impl<P: Position> Walker<P> {
    fn children(
        &mut self,
        layers: &[Vec<Node>],
        nodes: Range<usize>,
        cancel: &Cancel,
    ) -> (Vec<Child>, FxHashSet<u64>) {
        let room = nodes.len() * if self.is_judging { 3 } else { 2 };
        let mut seen = FxHashSet::with_capacity_and_hasher(room, Default::default());
        let (mut children, mut moves, mut replies) = (Vec::new(), Vec::new(), Vec::new());
        for parent in nodes.take_while(|_| !cancel.is_set()).map(|at| at as u32) {
            self.go_to(layers, parent);
            let position = &mut self.position;
            position.list_moves(&mut moves);
            let harmless = position.harmless(&moves);
            for &play in moves
                .iter()
                .filter(|&&play| harmless.is_none_or(|only| only == play))
            {
                let early_key = position.key_after(play);
                if early_key.is_some_and(|key| !seen.insert(key)) {
                    continue;
                }
                let (node, name) = (Node { parent, play }, position.name_of(play));
                if let Some(key) =
                    early_key.filter(|_| !self.is_judging && position.tiles_left() > 2)
                {
                    children.push(Child {
                        node,
                        key,
                        name,
                        outlook: Outlook::Open(0),
                    });
                    continue;
                }
                position.play(play);
                let key = early_key.unwrap_or_else(|| position.key());
                if early_key.is_some() || seen.insert(key) {
                    let outlook = outlook(position, self.is_judging.then_some(&mut replies));
                    children.push(Child {
                        node,
                        key,
                        name,
                        outlook,
                    });
                }
                position.rewind(layers.len());
            }
        }
        (children, seen)
    }

    /// Layers keep the order of their parents, so the next node is seldom many moves away.
    fn go_to(&mut self, layers: &[Vec<Node>], mut node: u32) {
        let known = self.line.len();
        self.line.resize(layers.len(), 0);
        let mut depth = layers.len();
        while depth > 0 && (depth > known || self.line[depth - 1] != node) {
            depth -= 1;
            self.line[depth] = node;
            node = layers[depth][node as usize].parent;
        }
        self.position.rewind(depth);
        for (layer, &node) in layers.iter().zip(&self.line).skip(depth) {
            self.position.play(layer[node as usize].play);
        }
    }
}

/// It is judged only if there is room for its `moves`.
fn outlook(position: &mut impl Position, moves: Option<&mut Vec<Move>>) -> Outlook {
    if position.is_won() {
        return Outlook::Won;
    } else if position.is_hopeless() {
        return Outlook::Lost;
    }
    let Some(moves) = moves else {
        return Outlook::Open(0);
    };
    position.list_moves(moves);
    if moves.is_empty() {
        Outlook::Lost
    } else {
        Outlook::Open(position.promise(moves))
    }
}
