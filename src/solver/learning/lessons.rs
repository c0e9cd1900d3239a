//! Which game a policy learns from, and when it starts afresh.
//!
//! A lesson keeps the longest game that it has been shown, and learns from that one again after each
//! new game. It soon settles on one line of play, and ends. Its longest game is then shown to the lesson
//! around it, which learns in the same way, and hands its own policy to a new inner lesson.

use super::policy::{Game, Policy};
use std::cmp::Ordering;
use std::mem;

/// How many lessons lie inside one another.
const NESTING: usize = 3;
/// A lesson has settled once so many games have only equalled its longest.
const MOST_TIES: u32 = 3;
/// A lesson ends after so many games in any case.
const MOST_GAMES: u32 = 200;

/// The lessons in progress, the innermost first.
#[derive(Default)]
pub struct Lessons {
    nested: [Lesson; NESTING],
}

#[derive(Default)]
struct Lesson {
    policy: Policy,
    longest: Game,
    games: u32,
    ties: u32,
}

impl Lessons {
    /// The policy for the next game.
    pub fn policy(&self) -> &Policy {
        &self.nested[0].policy
    }

    /// Learns from a game. If that ends an inner lesson, returns the longest game of the one around it.
    pub fn learn(&mut self, mut game: Game) -> Option<&Game> {
        let mut ended = 0;
        for lesson in &mut self.nested {
            lesson.learn(game);
            if !lesson.has_ended() {
                break;
            }
            game = mem::take(&mut lesson.longest);
            ended += 1;
        }

        let (inner, outer) = self.nested.split_at_mut(ended);
        let Some(around) = outer.first() else {
            *self = Self::default();
            return None;
        };
        for lesson in inner {
            *lesson = Lesson::starting_from(&around.policy);
        }
        if ended == 0 {
            return None;
        }
        Some(&self.nested[ended].longest)
    }
}

impl Lesson {
    fn starting_from(policy: &Policy) -> Self {
        Self {
            policy: policy.clone(),
            longest: Game::default(),
            games: 0,
            ties: 0,
        }
    }

    fn learn(&mut self, game: Game) {
        self.games += 1;
        match game.pairs.len().cmp(&self.longest.pairs.len()) {
            Ordering::Greater => {
                self.longest = game;
                self.ties = 0;
            }
            Ordering::Equal => {
                self.longest = game;
                self.ties += 1;
            }
            Ordering::Less => {}
        }
        self.policy.learn(&self.longest);
    }

    fn has_ended(&self) -> bool {
        self.ties >= MOST_TIES || self.games >= MOST_GAMES
    }
}
