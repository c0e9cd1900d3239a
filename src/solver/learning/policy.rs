//! How much each move is liked, and how a good game changes that.

use crate::rules::Pair;
use crate::solver::quick::Rng;
use rand::RngExt;
use std::ops::Range;

/// A policy has two to the power of this many weights. Moves that share one only blur the lesson.
const SLOT_BITS: u32 = 14;
/// Weights stay between these, so that a sum of them is neither zero nor infinite.
const LEAST_WEIGHT: f32 = 1e-12;
const GREATEST_WEIGHT: f32 = 1e12;

/// A weight for each two tiles. The chance of a move is in proportion to its weight times its appeal.
#[derive(Clone)]
pub struct Policy {
    weights: Vec<f32>,
}

/// A move that was open at some turn.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The index of its weight.
    slot: u16,
    /// How good it looks before anything has been learnt.
    appeal: f32,
}

/// A turn at which there was a choice to make.
#[derive(Clone)]
struct Turn {
    /// The indices in [`Game::choices`] of the open moves.
    open: Range<usize>,
    /// The index of the one that was played.
    chosen: usize,
}

/// A game that was played until it stuck, with all that it could have done otherwise.
#[derive(Clone, Default)]
pub struct Game {
    pub pairs: Vec<Pair>,
    choices: Vec<Choice>,
    turns: Vec<Turn>,
}

impl Choice {
    /// `tiles_key` is a hash of the move's two tiles, which stays the same wherever they slide.
    pub fn new(tiles_key: u64, appeal: f32) -> Self {
        Self {
            slot: (tiles_key >> (u64::BITS - SLOT_BITS)) as u16,
            appeal,
        }
    }
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            weights: vec![1.0; 1 << SLOT_BITS],
        }
    }
}

impl Policy {
    /// Draws one of the `open` moves, notes the turn in `game`, and returns the move's index in `open`.
    pub fn choose(&self, open: &[Choice], game: &mut Game, rng: &mut Rng) -> usize {
        let mut roll = rng.random::<f32>() * self.total_liking(open);
        let mut index = 0;
        while index + 1 < open.len() {
            roll -= self.liking(open[index]);
            if roll < 0.0 {
                break;
            }
            index += 1;
        }

        let start = game.choices.len();
        game.choices.extend_from_slice(open);
        game.turns.push(Turn {
            open: start..game.choices.len(),
            chosen: start + index,
        });
        index
    }

    /// Makes the moves of `game` likelier, and those that it passed over less likely.
    pub fn learn(&mut self, game: &Game) {
        // All steps are worked out first, so that each is measured against the old weights.
        let mut steps = Vec::with_capacity(game.choices.len());
        for turn in &game.turns {
            let open = &game.choices[turn.open.clone()];
            let total = self.total_liking(open);
            for &choice in open {
                steps.push(-self.liking(choice) / total);
            }
            steps[turn.chosen] += 1.0;
        }
        for (choice, step) in game.choices.iter().zip(steps) {
            // This is close to `step.exp()`, which would differ in its last digit from system to system.
            let factor = (2.0 + step) / (2.0 - step);
            let weight = &mut self.weights[usize::from(choice.slot)];
            *weight = (*weight * factor).clamp(LEAST_WEIGHT, GREATEST_WEIGHT);
        }
    }

    fn liking(&self, choice: Choice) -> f32 {
        self.weights[usize::from(choice.slot)] * choice.appeal
    }

    fn total_liking(&self, choices: &[Choice]) -> f32 {
        choices.iter().map(|&choice| self.liking(choice)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::SeedableRng;

    fn times_chosen(policy: &Policy, open: &[Choice], wanted: usize, rng: &mut Rng) -> usize {
        let draws = (0..1000).map(|_| policy.choose(open, &mut Game::default(), rng));
        draws.filter(|&index| index == wanted).count()
    }

    #[test]
    fn a_move_is_drawn_by_its_appeal_until_a_game_teaches_otherwise() {
        let mut rng = Rng::seed_from_u64(1);
        let open = [Choice::new(0, 1.0), Choice::new(u64::MAX, 3.0)];
        let mut policy = Policy::default();
        assert!((200..300).contains(&times_chosen(&policy, &open, 0, &mut rng)));

        let mut game = Game::default();
        while policy.choose(&open, &mut game, &mut rng) != 0 {
            game = Game::default();
        }
        for _ in 0..20 {
            policy.learn(&game);
        }
        assert!(times_chosen(&policy, &open, 0, &mut rng) > 950);
    }
}
