//! The search for boards that do not shift.
//!
//! There, taking tiles never blocks a line, so the order of moves is free and the only choice is
//! who pairs with whom. A game that gets stuck yields a *way in*: pairs of which every win must use
//! one. The search fixes pairs so as to honour every way in found so far, and plays again.

use super::{Budget, Dice, Field, OutOfBudget, clear_out::Kinship};
use crate::rules::{Pair, Pos, Sliding};
use rustc_hash::FxHashMap;

/// Games played before any is analysed. Most boards fall to one of these.
const CARELESS_GAMES: usize = 3;
/// Choices before the first restart, which lets the shortest ways in be decided first.
const FIRST_ATTEMPT: u64 = 24;
/// Bounds the depth of the search, and the time to look through the ways in.
const MOST_WAYS_IN: usize = 20_000;

/// A pair that some way in names.
#[derive(Clone, Copy)]
struct Choice {
    pair: Pair,
    /// Of a kind with four tiles, the other two, which this choice pairs as well.
    rest: Option<Pair>,
    is_ruled_out: bool,
    /// How many ways in name it.
    uses: u32,
}

enum Outcome {
    Won,
    Lost,
    Restart,
}

struct Search<'a> {
    field: Field,
    /// The moves up to here were safe, and are never taken back.
    root: usize,
    kinship: Kinship,
    /// For each cell, the twin that its tile must pair with.
    partners: Vec<Option<Pos>>,
    /// The partners of earlier games. Keeping to them keeps the progress that those games made.
    habits: Vec<Option<Pos>>,
    choices: Vec<Choice>,
    choice_of: FxHashMap<Pair, usize>,
    ways_in: Vec<Vec<usize>>,
    until_restart: u64,
    budget: &'a mut Budget,
    dice: &'a mut Dice,
}

pub fn search(
    mut field: Field,
    budget: &mut Budget,
    dice: &mut Dice,
) -> Result<Option<Vec<Pair>>, OutOfBudget> {
    let partners = vec![None; field.cell_count()];
    take_safe_pairs(&mut field, &partners);
    let root = field.depth();
    for _ in 0..CARELESS_GAMES {
        if play(&mut field, &partners, &partners, budget, dice)? {
            return Ok(Some(field.moves()));
        }
        field.rewind(root);
    }
    let mut search = Search {
        kinship: Kinship::of(&field),
        habits: partners.clone(),
        choices: Vec::new(),
        choice_of: FxHashMap::default(),
        ways_in: Vec::new(),
        until_restart: 0,
        field,
        root,
        partners,
        budget,
        dice,
    };
    let mut attempt = FIRST_ATTEMPT;
    loop {
        search.until_restart = attempt;
        match search.decide()? {
            Outcome::Won => return Ok(Some(search.field.moves())),
            Outcome::Lost => return Ok(None),
            Outcome::Restart => attempt += attempt / 2,
        }
    }
}

impl Search<'_> {
    /// Looks for a win that keeps the present partners.
    fn decide(&mut self) -> Result<Outcome, OutOfBudget> {
        let mut ruled_out = Vec::new();
        let outcome = loop {
            self.budget.spend(1 + self.ways_in.len() as u64 / 128)?;
            let Some(way_in) = self.narrowest_way_in() else {
                if play(&mut self.field, &self.partners, &self.habits, self.budget, self.dice)? {
                    break Outcome::Won;
                }
                self.learn()?;
                continue;
            };
            let possible = way_in.iter().copied().filter(|&choice| self.is_possible(choice));
            let Some(choice) = possible.max_by_key(|&choice| self.choices[choice].uses) else {
                break Outcome::Lost;
            };
            let Some(left) = self.until_restart.checked_sub(1) else { break Outcome::Restart };
            self.until_restart = left;
            self.set_partners(choice, true);
            let outcome = self.decide()?;
            self.set_partners(choice, false);
            if !matches!(outcome, Outcome::Lost) {
                break outcome;
            }
            self.choices[choice].is_ruled_out = true;
            ruled_out.push(choice);
        };
        ruled_out.into_iter().for_each(|choice| self.choices[choice].is_ruled_out = false);
        Ok(outcome)
    }

    /// Of the ways in that no fixed pair honours yet, the one with the fewest choices left.
    fn narrowest_way_in(&self) -> Option<&[usize]> {
        let (possible, made): (Vec<bool>, Vec<bool>) = (0..self.choices.len())
            .map(|choice| (self.is_possible(choice), self.is_made(choice)))
            .unzip();
        let unmet = self.ways_in.iter().filter(|way_in| !way_in.iter().any(|&choice| made[choice]));
        unmet
            .min_by_key(|way_in| way_in.iter().filter(|&&choice| possible[choice]).count())
            .map(Vec::as_slice)
    }

    fn is_made(&self, choice: usize) -> bool {
        let Pair(a, b) = self.choices[choice].pair;
        self.partners[self.field.index(a)] == Some(b)
    }

    fn is_possible(&self, choice: usize) -> bool {
        let Choice { pair, is_ruled_out, .. } = self.choices[choice];
        !is_ruled_out
            && [pair.0, pair.1].iter().all(|&pos| self.partners[self.field.index(pos)].is_none())
    }

    fn set_partners(&mut self, choice: usize, paired: bool) {
        let Choice { pair, rest, .. } = self.choices[choice];
        for Pair(a, b) in std::iter::once(pair).chain(rest) {
            self.partners[self.field.index(a)] = paired.then_some(b);
            self.partners[self.field.index(b)] = paired.then_some(a);
        }
    }

    /// Draws a way in from the stuck position on the field, and goes back to the root.
    fn learn(&mut self) -> Result<(), OutOfBudget> {
        if self.ways_in.len() == MOST_WAYS_IN {
            return Err(OutOfBudget);
        }
        let mut way_in = Vec::new();
        for pair in self.kinship.way_in(&self.field, self.budget, self.dice)? {
            let choice = *self.choice_of.entry(pair).or_insert_with(|| {
                let rest = self.kinship.rest_of(pair);
                self.choices.push(Choice { pair, rest, is_ruled_out: false, uses: 0 });
                self.choices.len() - 1
            });
            self.choices[choice].uses += 1;
            way_in.push(choice);
        }
        self.ways_in.push(way_in);
        for Pair(a, b) in self.field.moves() {
            self.habits[self.field.index(a)] = Some(b);
            self.habits[self.field.index(b)] = Some(a);
        }
        self.field.rewind(self.root);
        Ok(())
    }
}

/// Plays to the end, with a random pair whenever no safe one is left. Returns whether it won.
fn play(
    field: &mut Field,
    partners: &[Option<Pos>],
    habits: &[Option<Pos>],
    budget: &mut Budget,
    dice: &mut Dice,
) -> Result<bool, OutOfBudget> {
    loop {
        budget.spend(1)?;
        take_safe_pairs(field, partners);
        let is_allowed = |pair: Pair| keeps_partners(field, partners, pair);
        let usual =
            field.any_pair_if(dice, |pair| keeps_partners(field, habits, pair) && is_allowed(pair));
        let Some(pair) = usual.or_else(|| field.any_pair_if(dice, is_allowed)) else {
            return Ok(field.tiles_left() == 0);
        };
        field.take(pair);
    }
}

fn keeps_partners(field: &Field, partners: &[Option<Pos>], Pair(a, b): Pair) -> bool {
    match partners[field.index(a)] {
        Some(partner) => partner == b,
        None => partners[field.index(b)].is_none(),
    }
}

/// Takes what cannot be a mistake: all that is left of a kind, or a pair that is fixed.
fn take_safe_pairs(field: &mut Field, partners: &[Option<Pos>]) {
    loop {
        let before = field.tiles_left();
        for group in 0..field.group_count() {
            match *field.group(group) {
                [a, b] => _ = take_if_open(field, Pair(a, b)),
                [a, b, c, d] => {
                    let ways = [
                        [Pair(a, b), Pair(c, d)],
                        [Pair(a, c), Pair(b, d)],
                        [Pair(a, d), Pair(b, c)],
                    ];
                    take_safe_of_four(field, partners, ways);
                }
                _ => {}
            }
        }
        if field.tiles_left() == before {
            return;
        }
    }
}

fn take_safe_of_four(field: &mut Field, partners: &[Option<Pos>], ways: [[Pair; 2]; 3]) {
    for [first, second] in ways {
        let (first, second) = match (field.walls().joins(first.0, first.1), second) {
            (true, _) => (first, second),
            (false, Pair(a, b)) if field.walls().joins(a, b) => (second, first),
            (false, _) => continue,
        };
        if !keeps_partners(field, partners, first) || !keeps_partners(field, partners, second) {
            continue;
        }
        let is_fixed = [first.0, second.0].iter().any(|&pos| partners[field.index(pos)].is_some());
        field.take(first);
        if take_if_open(field, second) || is_fixed {
            return;
        }
        field.rewind(field.depth() - 1);
    }
}

#[inline]
fn take_if_open(field: &mut Field, pair: Pair) -> bool {
    let is_open = field.walls().joins(pair.0, pair.1);
    if is_open {
        field.take(pair);
    }
    is_open
}
