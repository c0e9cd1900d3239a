//! The search for boards that do not shift.
//!
//! There, taking tiles never blocks a line, so the order of moves is free and the only choice is
//! who pairs with whom. A game that gets stuck yields a *way in*: pairs of which every win must use
//! one. The search fixes pairs so as to honour every way in found so far, and plays again.

use super::clear_out::KindGroups;
use super::playout::{play, take_safe_pairs};
use super::{Budget, FastBoard, OutOfBudget, Rng};
use crate::rules::{Pair, Pos};
use rustc_hash::FxHashMap;

/// Games played before any is analysed. Most boards fall to one of these.
const CARELESS_GAMES: usize = 3;
/// Choices before the first restart, which lets the shortest ways in be decided first.
const FIRST_ATTEMPT: u64 = 24;
/// Bounds the depth of the search, and the time to look through the ways in.
const MOST_WAYS_IN: usize = 20_000;

/// The choices that a failure follows from, as a bit for each one's depth in the search. The last
/// bit stands for all that are deeper still.
type ConflictSet = u128;

fn culprit(depth: usize) -> ConflictSet {
    1 << depth.min(127)
}

/// A pair that some way in names.
#[derive(Clone, Copy)]
struct Choice {
    pair: Pair,
    /// Of a kind with four tiles, the other two, which this choice pairs as well.
    rest: Option<Pair>,
    ruled_out_by: Option<ConflictSet>,
    /// How many ways in name it.
    uses: u32,
}

struct WayIn {
    choices: Vec<usize>,
    /// One more than the times that it was left with no choice.
    failures: usize,
}

enum Outcome {
    Won,
    Lost(ConflictSet),
    Restart,
}

struct Search<'a> {
    fast: FastBoard,
    /// The moves up to here were safe, and are never taken back.
    root: usize,
    kind_groups: KindGroups,
    /// For each cell, the twin that its tile must pair with.
    partners: Vec<Option<Pos>>,
    /// For each cell with a partner, the choice that gave it one.
    fixed_by: Vec<ConflictSet>,
    /// The partners of earlier games. Keeping to them keeps the progress that those games made.
    earlier_partners: Vec<Option<Pos>>,
    choices: Vec<Choice>,
    choice_of: FxHashMap<Pair, usize>,
    ways_in: Vec<WayIn>,
    until_restart: u64,
    budget: &'a mut Budget,
    rng: &'a mut Rng,
}

pub fn search(
    mut fast: FastBoard,
    budget: &mut Budget,
    rng: &mut Rng,
) -> Result<Option<Vec<Pair>>, OutOfBudget> {
    let partners = vec![None; fast.cell_count()];
    take_safe_pairs(&mut fast, &partners);
    let root = fast.depth();
    for _ in 0..CARELESS_GAMES {
        if play(&mut fast, &partners, &partners, budget, rng)? {
            return Ok(Some(fast.moves()));
        }
        fast.rewind(root);
    }
    let mut search = Search {
        kind_groups: KindGroups::of(&fast),
        fixed_by: vec![0; partners.len()],
        earlier_partners: partners.clone(),
        choices: Vec::new(),
        choice_of: FxHashMap::default(),
        ways_in: Vec::new(),
        until_restart: 0,
        fast,
        root,
        partners,
        budget,
        rng,
    };
    let mut attempt = FIRST_ATTEMPT;
    loop {
        search.until_restart = attempt;
        match search.decide(0)? {
            Outcome::Won => return Ok(Some(search.fast.moves())),
            Outcome::Lost(_) => return Ok(None),
            Outcome::Restart => attempt += attempt / 2,
        }
    }
}

impl Search<'_> {
    /// Looks for a win that keeps the present partners.
    fn decide(&mut self, depth: usize) -> Result<Outcome, OutOfBudget> {
        let mut ruled_out = Vec::new();
        let outcome = loop {
            self.budget.spend(1 + self.ways_in.len() as u64 / 128)?;
            let Some(way_in) = self.narrowest_way_in() else {
                if play(
                    &mut self.fast,
                    &self.partners,
                    &self.earlier_partners,
                    self.budget,
                    self.rng,
                )? {
                    break Outcome::Won;
                }
                self.learn()?;
                continue;
            };
            let possible = self.ways_in[way_in]
                .choices
                .iter()
                .copied()
                .filter(|&choice| self.is_possible(choice));
            let Some(choice) = possible.max_by_key(|&choice| self.choices[choice].uses) else {
                self.ways_in[way_in].failures += 1;
                let choices = self.ways_in[way_in].choices.iter();
                break Outcome::Lost(
                    choices
                        .filter_map(|&choice| self.obstacle(choice))
                        .fold(0, |all, more| all | more),
                );
            };
            let Some(left) = self.until_restart.checked_sub(1) else {
                break Outcome::Restart;
            };
            self.until_restart = left;
            self.set_partners(choice, Some(culprit(depth)));
            let outcome = self.decide(depth + 1)?;
            self.set_partners(choice, None);
            // A failure that owes nothing to this choice would come again after any other.
            let culprits = match outcome {
                Outcome::Lost(culprits) if culprits & culprit(depth) != 0 => culprits,
                outcome => break outcome,
            };
            let own = culprit(depth) & !culprit(depth + 1);
            self.choices[choice].ruled_out_by = Some(culprits & !own);
            ruled_out.push(choice);
        };
        ruled_out
            .into_iter()
            .for_each(|choice| self.choices[choice].ruled_out_by = None);
        Ok(outcome)
    }

    /// Of the ways in that no fixed pair honours yet: one that leaves no choice to make, or else the
    /// one with the fewest choices for the trouble that it has caused.
    fn narrowest_way_in(&self) -> Option<usize> {
        let (possible, made): (Vec<bool>, Vec<bool>) = (0..self.choices.len())
            .map(|choice| (self.is_possible(choice), self.is_made(choice)))
            .unzip();
        let unmet = self
            .ways_in
            .iter()
            .enumerate()
            .filter(|(_, way_in)| !way_in.choices.iter().any(|&choice| made[choice]));
        let width = |way_in: &WayIn| {
            let left = way_in
                .choices
                .iter()
                .filter(|&&choice| possible[choice])
                .count();
            if left <= 1 {
                left
            } else {
                2 + (left.pow(2) << 16) / way_in.failures
            }
        };
        unmet
            .min_by_key(|(_, way_in)| width(way_in))
            .map(|(index, _)| index)
    }

    fn is_made(&self, choice: usize) -> bool {
        let Pair(a, b) = self.choices[choice].pair;
        self.partners[self.fast.index(a)] == Some(b)
    }

    fn is_possible(&self, choice: usize) -> bool {
        self.obstacle(choice).is_none()
    }

    /// The earliest reason why a choice cannot be made.
    fn obstacle(&self, choice: usize) -> Option<ConflictSet> {
        let Choice {
            pair, ruled_out_by, ..
        } = self.choices[choice];
        let fixed = |pos: Pos| {
            self.partners[self.fast.index(pos)].map(|_| self.fixed_by[self.fast.index(pos)])
        };
        [fixed(pair.0), fixed(pair.1), ruled_out_by]
            .into_iter()
            .flatten()
            .min()
    }

    /// Makes a choice, or with `None` takes it back.
    fn set_partners(&mut self, choice: usize, by: Option<ConflictSet>) {
        let Choice { pair, rest, .. } = self.choices[choice];
        for Pair(a, b) in std::iter::once(pair).chain(rest) {
            for (cell, partner) in [(self.fast.index(a), b), (self.fast.index(b), a)] {
                (self.partners[cell], self.fixed_by[cell]) = (by.map(|_| partner), by.unwrap_or(0));
            }
        }
    }

    /// Draws a way in from the stuck position, and goes back to the root.
    fn learn(&mut self) -> Result<(), OutOfBudget> {
        if self.ways_in.len() == MOST_WAYS_IN {
            return Err(OutOfBudget);
        }
        let mut way_in = Vec::new();
        for pair in self.kind_groups.way_in(&self.fast, self.budget, self.rng)? {
            let choice = *self.choice_of.entry(pair).or_insert_with(|| {
                let rest = self.kind_groups.rest_of(pair);
                self.choices.push(Choice {
                    pair,
                    rest,
                    ruled_out_by: None,
                    uses: 0,
                });
                self.choices.len() - 1
            });
            self.choices[choice].uses += 1;
            way_in.push(choice);
        }
        self.ways_in.push(WayIn {
            choices: way_in,
            failures: 1,
        });
        for Pair(a, b) in self.fast.moves() {
            self.earlier_partners[self.fast.index(a)] = Some(b);
            self.earlier_partners[self.fast.index(b)] = Some(a);
        }
        self.fast.rewind(self.root);
        Ok(())
    }
}
