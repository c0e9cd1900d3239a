//! Beam search: all positions one move on, of which only the most promising go further.
//!
//! Every move takes two tiles, so a position can recur only within its own layer. A beam that never
//! had to drop one has seen every game, and so proves a loss. Until then it is run again, wider.
//!
//! Boards that shift are won by lucky meetings of twins. So a move earns a bonus for being rare, and
//! half of that passes to the next: without it the beam fills with one idea, and wins half as often.

use super::{Limits, Verdict, position::Position};
use crate::rules::Move;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

/// With the lists that make the next layer, this bounds memory at about 200 MiB.
const MOST_NODES: usize = 8_000_000;
const WIDEST: usize = 250_000;
/// The bonus of a move that has been seen once, in the units of a promise.
const RARITY: i32 = 600;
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
    name: u32,
    /// `None` if it is lost, and `i32::MAX` if it is won.
    promise: Option<i32>,
}

/// A position that moves about the tree of layers.
struct Walker<P> {
    position: P,
    /// Its node in each layer.
    line: Vec<u32>,
}

struct Budget {
    left: u64,
    /// Of a position.
    cost: u64,
}

enum Outcome {
    Won(Vec<Move>),
    Lost,
    /// Positions were dropped, and none of the others won.
    TooNarrow,
    Stopped,
}

pub fn search(root: &impl Position, cost: u64, limits: &Limits) -> Verdict {
    let widest = WIDEST.min(2 * MOST_NODES / root.tiles_left().max(1));
    let (mut width, mut budget) = (4, Budget { left: limits.effort, cost });
    for round in 0.. {
        let before = budget.left;
        match run(root, width, round, &mut budget, limits) {
            Outcome::Won(moves) => return Verdict::Winnable(moves),
            Outcome::Lost => return Verdict::Unwinnable,
            // The last round takes all that is left, since half of a wider one would be worth nothing.
            Outcome::TooNarrow => {
                let afforded = width as u64 * (budget.left / (before - budget.left).max(1)).min(64);
                width = if afforded < 12 * width as u64 {
                    (afforded as usize).max(width)
                } else {
                    3 * width
                }
                .min(widest);
            }
            Outcome::Stopped => break,
        }
    }
    Verdict::Unknown
}

fn run<P: Position>(
    root: &P,
    width: usize,
    round: u64,
    budget: &mut Budget,
    limits: &Limits,
) -> Outcome {
    let walker = |_| Walker { position: root.clone(), line: Vec::new() };
    let mut walkers: Vec<Walker<P>> = (0..limits.threads.max(1)).map(walker).collect();
    let (mut layers, mut has_dropped) = (Vec::<Vec<Node>>::new(), false);
    let (mut times_seen, mut bonuses) = (FxHashMap::<u32, i32>::default(), vec![0]);
    loop {
        let mut children = expand(&mut walkers, &layers, limits);
        let work = (children.len() as u64 + 1) * budget.cost;
        limits.spent.fetch_add(work, Relaxed);
        match budget.left.checked_sub(work) {
            Some(rest) if !limits.cancel.is_set() => budget.left = rest,
            _ => return Outcome::Stopped,
        }
        if let Some(won) = children.iter().find(|child| child.promise == Some(i32::MAX)) {
            return Outcome::Won(line_to(won.node, &layers));
        }
        children.retain(|child| child.promise.is_some());
        children.iter().for_each(|child| *times_seen.entry(child.name).or_default() += 1);
        let bonus = |child: &Child| {
            bonuses[child.node.parent as usize] / 2 + RARITY / times_seen[&child.name]
        };
        if children.is_empty() {
            return if has_dropped { Outcome::TooNarrow } else { Outcome::Lost };
        } else if children.len() > width {
            // Chance breaks ties, differently in each round.
            let rank = |child: &Child| {
                (
                    child.promise.unwrap_or(0) + bonus(child),
                    ((child.key ^ round).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32,
                )
            };
            let ranks: Vec<_> = children.iter().map(rank).collect();
            let lowest = *ranks.clone().select_nth_unstable(children.len() - width).1;
            let mut ranks = ranks.into_iter();
            children.retain(|_| ranks.next() >= Some(lowest));
            has_dropped = true;
        }
        bonuses = children.iter().map(bonus).collect();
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
                let (early_key, name) = (position.key_after(play), position.name_of(play));
                if early_key.is_some_and(|key| !seen.insert(key)) {
                    continue;
                }
                position.play(play);
                let key = early_key.unwrap_or_else(|| position.key());
                if early_key.is_some() || seen.insert(key) {
                    position.list_moves(&mut replies);
                    let is_alive = !replies.is_empty() && !position.is_hopeless();
                    let promise = position
                        .is_won()
                        .then_some(i32::MAX)
                        .or_else(|| is_alive.then(|| position.promise(&replies)));
                    children.push(Child { node: Node { parent, play }, key, name, promise });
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
