//! What was done on boards, won or lost, as achievements count it.

use super::Game;
use crate::rules::{Board, Mark};

/// The deeds of one board, or of all that a player has played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Deeds {
    pub longest_chain: u16,
    pub ice_thawed: u32,
    pub locks_opened: u32,
    pub fuses_taken: u32,
    pub pushes: u32,
}

impl Deeds {
    /// The longest chain of a game, and the deeds of those steps that were not undone.
    pub fn of(game: &Game) -> Self {
        let history = game.history();
        let mut deeds = Self {
            longest_chain: game.longest_chain(),
            ..Self::default()
        };
        for (step, positions) in history.steps().iter().zip(history.boards().windows(2)) {
            let Some(play) = step.play else {
                continue;
            };
            let gone = |is_wanted: fn(Mark) -> bool| {
                count(&positions[0], is_wanted).saturating_sub(count(&positions[1], is_wanted))
            };
            deeds.ice_thawed += gone(|mark| mark == Mark::Ice);
            deeds.locks_opened += gone(|mark| mark == Mark::Lock);
            deeds.fuses_taken += gone(Mark::is_fuse);
            if play.push.is_some() {
                deeds.pushes += 1;
            }
        }
        deeds
    }

    #[must_use]
    pub fn plus(self, more: Self) -> Self {
        Self {
            longest_chain: self.longest_chain.max(more.longest_chain),
            ice_thawed: self.ice_thawed.saturating_add(more.ice_thawed),
            locks_opened: self.locks_opened.saturating_add(more.locks_opened),
            fuses_taken: self.fuses_taken.saturating_add(more.fuses_taken),
            pushes: self.pushes.saturating_add(more.pushes),
        }
    }
}

fn count(board: &Board, is_wanted: fn(Mark) -> bool) -> u32 {
    board.marks().filter(|&(_, mark)| is_wanted(mark)).count() as u32
}
