//! Beam search: all positions one move on, of which only the most promising go further.
//!
//! Every move takes two tiles, so a position can recur only within its own layer. A beam that never
//! had to drop one has seen every game, and so proves a loss. Until then it is run again, wider.

use super::{Limits, Verdict, position::Position};
use crate::rules::Move;
use rustc_hash::FxHashSet;
use std::thread;

/// With the lists that make the next layer, this bounds memory at about 200 MiB.
const MOST_NODES: usize = 8_000_000;
const WIDEST: usize = 250_000;
/// A thread is worth starting for this many positions.
const SHARE: usize = 192;

/// A position, as the move that reaches it from one of the layer before.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    play: Move,
}

struct Child {
    node: Node,
    key: u64,
    /// `None` if it is lost, and `i32::MAX` if it is won.
    promise: Option<i32>,
}

/// A position that moves about the tree of layers.
struct Walker<P> {
    position: P,
    /// Its node in each layer.
    line: Vec<u32>,
}

enum Outcome {
    Won(Vec<Move>),
    Lost,
    /// Positions were dropped, and none of the others won.
    TooNarrow,
    Stopped,
}

/// `cost` is what a position takes out of the effort.
pub fn search(root: &impl Position, cost: u64, limits: &Limits) -> Verdict {
    let widest = WIDEST.min(2 * MOST_NODES / root.tiles_left().max(1));
    let (mut width, mut left) = (4, limits.effort / cost.max(1));
    for round in 0.. {
        match run(root, width.min(widest), round, &mut left, limits) {
            Outcome::Won(moves) => return Verdict::Winnable(moves),
            Outcome::Lost => return Verdict::Unwinnable,
            Outcome::TooNarrow => width = width.saturating_mul(3),
            Outcome::Stopped => break,
        }
    }
    Verdict::Unknown
}

fn run<P: Position>(
    root: &P,
    width: usize,
    round: u64,
    left: &mut u64,
    limits: &Limits,
) -> Outcome {
    let walker = |_| Walker { position: root.clone(), line: Vec::new() };
    let mut walkers: Vec<Walker<P>> = (0..limits.threads.max(1)).map(walker).collect();
    let (mut layers, mut has_dropped) = (Vec::<Vec<Node>>::new(), false);
    loop {
        let mut children = expand(&mut walkers, &layers, limits);
        match left.checked_sub(children.len() as u64 + 1) {
            Some(rest) if !limits.cancel.is_set() => *left = rest,
            _ => return Outcome::Stopped,
        }
        if let Some(won) = children.iter().find(|child| child.promise == Some(i32::MAX)) {
            return Outcome::Won(line_to(won.node, &layers));
        }
        children.retain(|child| child.promise.is_some());
        if children.is_empty() {
            return if has_dropped { Outcome::TooNarrow } else { Outcome::Lost };
        } else if children.len() > width {
            // Chance breaks ties, differently in each round.
            let rank = |child: &Child| {
                (child.promise, (child.key ^ round).wrapping_mul(0x9e37_79b9_7f4a_7c15))
            };
            let mut ranks: Vec<_> = children.iter().map(rank).collect();
            let lowest = *ranks.select_nth_unstable(children.len() - width).1;
            children.retain(|child| rank(child) >= lowest);
            has_dropped = true;
        }
        layers.push(children.iter().map(|child| child.node).collect());
    }
}

fn line_to(last: Node, layers: &[Vec<Node>]) -> Vec<Move> {
    let back = layers.iter().rev().scan(last, |node, layer| {
        *node = layer[node.parent as usize];
        Some(node.play)
    });
    let mut moves: Vec<Move> = [last.play].into_iter().chain(back).collect();
    moves.reverse();
    moves
}

/// The children of the last layer, each once, in an order that the number of threads does not change.
fn expand<P: Position>(
    walkers: &mut [Walker<P>],
    layers: &[Vec<Node>],
    limits: &Limits,
) -> Vec<Child> {
    let count = layers.last().map_or(1, Vec::len);
    let share = count.div_ceil(walkers.len()).max(SHARE);
    let work = |walker: &mut Walker<P>, from: usize| {
        walker.children(layers, from..count.min(from + share), limits)
    };
    let [first, others @ ..] = walkers else { return Vec::new() };
    let (mut children, more) = thread::scope(|scope| {
        let shares = others.iter_mut().zip((share..count).step_by(share));
        let threads: Vec<_> =
            shares.map(|(walker, from)| scope.spawn(move || work(walker, from).0)).collect();
        let own = work(first, 0);
        let join = |thread: thread::ScopedJoinHandle<'_, _>| {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        (own, threads.into_iter().map(join).collect::<Vec<_>>())
    });
    let (all, seen) = &mut children;
    all.extend(more.into_iter().flatten().filter(|child| seen.insert(child.key)));
    children.0
}

impl<P: Position> Walker<P> {
    fn children(
        &mut self,
        layers: &[Vec<Node>],
        nodes: std::ops::Range<usize>,
        limits: &Limits,
    ) -> (Vec<Child>, FxHashSet<u64>) {
        let mut seen = FxHashSet::with_capacity_and_hasher(3 * nodes.len(), Default::default());
        let (mut children, mut moves, mut replies) = (Vec::new(), Vec::new(), Vec::new());
        for parent in nodes.take_while(|_| !limits.cancel.is_set()).map(|at| at as u32) {
            self.go_to(layers, parent);
            let position = &mut self.position;
            position.list_moves(&mut moves);
            let harmless = position.harmless(&moves);
            for &play in moves.iter().filter(|&&play| harmless.is_none_or(|only| only == play)) {
                position.play(play);
                let key = position.key();
                if position.is_won() {
                    children.push(Child {
                        node: Node { parent, play },
                        key,
                        promise: Some(i32::MAX),
                    });
                } else if seen.insert(key) {
                    position.list_moves(&mut replies);
                    let promise = (!replies.is_empty() && !position.is_hopeless())
                        .then(|| position.promise(&replies));
                    children.push(Child { node: Node { parent, play }, key, promise });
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
