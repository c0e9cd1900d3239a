//! The search for boards that do not shift.
//!
//! There, taking tiles never blocks a line, so the order of moves is free and the only choice is
//! who pairs with whom. A game that gets stuck yields a *way in*: pairs of which every win must use
//! one. The search fixes pairs so as to honour every way in found so far, and plays again.

use super::clear_out::KindGroups;
use super::{Budget, FastBoard, OutOfBudget, Proof, Rng, playout};
use crate::rules::{Pair, Pos};
use rustc_hash::FxHashMap;

/// Games played before any is analysed. Most boards fall to one of these.
const CARELESS_GAMES: usize = 3;
/// Choices before the first restart, which lets the shortest ways in be decided first.
const FIRST_RESTART: u64 = 24;
/// Bounds the depth of the search, and the time to look through the ways in.
const MOST_WAYS_IN: usize = 20_000;
/// Looking through this many ways in costs as much as one position.
const WAYS_IN_PER_POSITION: u64 = 128;

/// The choices that a failure follows from, as a bit for each one's depth in the search. The last
/// bit stands for all that are deeper still.
type ConflictSet = u128;

/// The bit that stands for the choice made at `depth`.
fn culprit(depth: usize) -> ConflictSet {
    let last_bit = ConflictSet::BITS as usize - 1;
    1 << depth.min(last_bit)
}

/// A pair that some way in names, and that the search may fix.
#[derive(Clone, Copy)]
struct Choice {
    pair: Pair,
    /// Of a kind with four tiles, the other two, which this choice pairs as well.
    rest: Option<Pair>,
    /// The earlier choices beside which this one is known to fail.
    ruled_out_by: Option<ConflictSet>,
    /// How many ways in name it.
    uses: u32,
}

/// Choices of which every win makes at least one.
struct WayIn {
    /// Indices into [`Search::choices`].
    choices: Vec<usize>,
    /// One more than the times that it was left with no choice.
    failures: usize,
}

/// How the search under some fixed partners ended.
enum Outcome {
    Won,
    Lost(ConflictSet),
    Restart,
}

struct Search<'a> {
    fast: FastBoard,
    /// The moves up to this depth were safe, and are never taken back.
    root_depth: usize,
    kind_groups: KindGroups,
    /// For each cell, the twin that its tile must pair with.
    partners: Vec<Option<Pos>>,
    /// For each cell with a partner, the choice that gave it one.
    fixed_by: Vec<ConflictSet>,
    /// The partners of earlier games. Keeping to them keeps the progress that those games made.
    earlier_partners: Vec<Option<Pos>>,
    choices: Vec<Choice>,
    /// The index in `choices` of each pair that has one.
    choice_of_pair: FxHashMap<Pair, usize>,
    ways_in: Vec<WayIn>,
    choices_until_restart: u64,
    budget: &'a mut Budget,
    rng: &'a mut Rng,
}

/// Proves a win or a loss on a board without a shift.
pub fn search(
    mut fast: FastBoard,
    budget: &mut Budget,
    rng: &mut Rng,
) -> Result<Proof, OutOfBudget> {
    let no_partners = vec![None; fast.cell_count()];
    playout::take_safe_pairs(&mut fast, &no_partners);
    let root_depth = fast.depth();
    for _ in 0..CARELESS_GAMES {
        let is_won = playout::play(&mut fast, &no_partners, &no_partners, budget, rng)?;
        if is_won {
            return Ok(Proof::Win(fast.pairs_taken()));
        }
        fast.rewind(root_depth);
    }

    let mut search = Search {
        kind_groups: KindGroups::of(&fast),
        fixed_by: vec![0; fast.cell_count()],
        earlier_partners: no_partners.clone(),
        partners: no_partners,
        choices: Vec::new(),
        choice_of_pair: FxHashMap::default(),
        ways_in: Vec::new(),
        choices_until_restart: 0,
        fast,
        root_depth,
        budget,
        rng,
    };
    let mut restart_after = FIRST_RESTART;
    loop {
        search.choices_until_restart = restart_after;
        match search.decide(0)? {
            Outcome::Won => return Ok(Proof::Win(search.fast.pairs_taken())),
            Outcome::Lost(_) => return Ok(Proof::Loss),
            Outcome::Restart => restart_after += restart_after / 2,
        }
    }
}

impl Search<'_> {
    /// Looks for a win that keeps the present partners, which `depth` choices have fixed.
    fn decide(&mut self, depth: usize) -> Result<Outcome, OutOfBudget> {
        let mut ruled_out = Vec::new();
        let outcome = self.try_choices(depth, &mut ruled_out)?;
        // They failed beside the present partners, and may yet succeed beside others.
        for choice in ruled_out {
            self.choices[choice].ruled_out_by = None;
        }
        Ok(outcome)
    }

    /// Tries one choice after another at this depth, and adds those that fail to `ruled_out`.
    fn try_choices(
        &mut self,
        depth: usize,
        ruled_out: &mut Vec<usize>,
    ) -> Result<Outcome, OutOfBudget> {
        loop {
            let cost = 1 + self.ways_in.len() as u64 / WAYS_IN_PER_POSITION;
            self.budget.spend(cost)?;
            let Some(way_in) = self.narrowest_way_in() else {
                let is_won = self.play()?;
                if is_won {
                    return Ok(Outcome::Won);
                }
                self.learn_way_in()?;
                continue;
            };
            let Some(choice) = self.most_useful_choice(way_in) else {
                self.ways_in[way_in].failures += 1;
                return Ok(Outcome::Lost(self.all_obstacles(way_in)));
            };
            if self.choices_until_restart == 0 {
                return Ok(Outcome::Restart);
            }
            self.choices_until_restart -= 1;

            self.set_partners(choice, Some(culprit(depth)));
            let outcome = self.decide(depth + 1)?;
            self.set_partners(choice, None);

            let Outcome::Lost(culprits) = outcome else {
                return Ok(outcome);
            };
            // A failure that owes nothing to this choice would come again after any other.
            if culprits & culprit(depth) == 0 {
                return Ok(outcome);
            }
            // The last bit is shared with other choices, so it is nobody's own.
            let own_bit = culprit(depth) & !culprit(depth + 1);
            self.choices[choice].ruled_out_by = Some(culprits & !own_bit);
            ruled_out.push(choice);
        }
    }

    /// Plays one game that keeps the present partners. Returns whether it won.
    fn play(&mut self) -> Result<bool, OutOfBudget> {
        playout::play(
            &mut self.fast,
            &self.partners,
            &self.earlier_partners,
            self.budget,
            self.rng,
        )
    }

    /// The index of the way in to decide next, among those that no fixed pair honours yet.
    fn narrowest_way_in(&self) -> Option<usize> {
        // Many ways in share a choice, so each choice is looked at once beforehand.
        let choices = 0..self.choices.len();
        let is_made: Vec<bool> = choices.clone().map(|choice| self.is_made(choice)).collect();
        let is_possible: Vec<bool> = choices.map(|choice| self.is_possible(choice)).collect();
        (0..self.ways_in.len())
            .filter(|&way_in| !self.ways_in[way_in].is_honoured(&is_made))
            .min_by_key(|&way_in| self.ways_in[way_in].width(&is_possible))
    }

    /// The possible choice of a way in that most ways in name.
    fn most_useful_choice(&self, way_in: usize) -> Option<usize> {
        let choices = self.ways_in[way_in].choices.iter().copied();
        choices
            .filter(|&choice| self.is_possible(choice))
            .max_by_key(|&choice| self.choices[choice].uses)
    }

    /// The earlier choices that together leave a way in with no possible choice.
    fn all_obstacles(&self, way_in: usize) -> ConflictSet {
        let mut culprits = 0;
        for &choice in &self.ways_in[way_in].choices {
            if let Some(obstacle) = self.obstacle(choice) {
                culprits |= obstacle;
            }
        }
        culprits
    }

    fn is_made(&self, choice: usize) -> bool {
        let Pair(first, second) = self.choices[choice].pair;
        self.partners[self.fast.index(first)] == Some(second)
    }

    fn is_possible(&self, choice: usize) -> bool {
        self.obstacle(choice).is_none()
    }

    /// The earliest reason why a choice cannot be made.
    fn obstacle(&self, choice: usize) -> Option<ConflictSet> {
        let choice = &self.choices[choice];
        let Pair(first, second) = choice.pair;
        let reasons = [
            self.fixer_of(first),
            self.fixer_of(second),
            choice.ruled_out_by,
        ];
        reasons.into_iter().flatten().min()
    }

    /// The choice that gave a tile its partner, if it has one.
    fn fixer_of(&self, pos: Pos) -> Option<ConflictSet> {
        let cell = self.fast.index(pos);
        if self.partners[cell].is_some() {
            Some(self.fixed_by[cell])
        } else {
            None
        }
    }

    /// Makes a choice under the bit `fixed_by`, or with `None` takes it back.
    fn set_partners(&mut self, choice: usize, fixed_by: Option<ConflictSet>) {
        let Choice { pair, rest, .. } = self.choices[choice];
        self.set_pair(pair, fixed_by);
        if let Some(rest) = rest {
            self.set_pair(rest, fixed_by);
        }
    }

    fn set_pair(&mut self, Pair(first, second): Pair, fixed_by: Option<ConflictSet>) {
        for (pos, partner) in [(first, second), (second, first)] {
            let cell = self.fast.index(pos);
            if let Some(fixed_by) = fixed_by {
                self.partners[cell] = Some(partner);
                self.fixed_by[cell] = fixed_by;
            } else {
                self.partners[cell] = None;
                self.fixed_by[cell] = 0;
            }
        }
    }

    /// Draws a way in from the stuck position, and goes back to the root.
    fn learn_way_in(&mut self) -> Result<(), OutOfBudget> {
        if self.ways_in.len() == MOST_WAYS_IN {
            return Err(OutOfBudget);
        }
        let pairs = self.kind_groups.way_in(&self.fast, self.budget, self.rng)?;
        let mut choices = Vec::new();
        for pair in pairs {
            let choice = self.find_or_add_choice(pair);
            self.choices[choice].uses += 1;
            choices.push(choice);
        }
        self.ways_in.push(WayIn {
            choices,
            failures: 1,
        });

        for Pair(first, second) in self.fast.pairs_taken() {
            self.earlier_partners[self.fast.index(first)] = Some(second);
            self.earlier_partners[self.fast.index(second)] = Some(first);
        }
        self.fast.rewind(self.root_depth);
        Ok(())
    }

    fn find_or_add_choice(&mut self, pair: Pair) -> usize {
        if let Some(&choice) = self.choice_of_pair.get(&pair) {
            return choice;
        }
        let choice = self.choices.len();
        self.choices.push(Choice {
            pair,
            rest: self.kind_groups.rest_of(pair),
            ruled_out_by: None,
            uses: 0,
        });
        self.choice_of_pair.insert(pair, choice);
        choice
    }
}

impl WayIn {
    fn is_honoured(&self, is_made: &[bool]) -> bool {
        self.choices.iter().any(|&choice| is_made[choice])
    }

    /// Orders the ways in. Those that leave nothing to choose come first, and then those with the
    /// fewest choices for the trouble that they have caused.
    fn width(&self, is_possible: &[bool]) -> usize {
        /// The quotient keeps this many binary places.
        const FRACTION_BITS: u32 = 16;

        let possible = self.choices.iter().filter(|&&choice| is_possible[choice]);
        match possible.count() {
            forced @ (0 | 1) => forced,
            count => 2 + (count.pow(2) << FRACTION_BITS) / self.failures,
        }
    }
}
