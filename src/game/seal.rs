//! The optional task of a level. Winning in time with it done earns the level's seal.

use super::{Command, Game};
use crate::i18n::{Phrase, t};
use crate::rules::Path;
use serde::Deserialize;
use std::time::Duration;

/// A task. `resources/journey/pack.toml` writes it as `"no-undo"` or `{ chain = 12 }`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seal {
    /// Make a chain of this length.
    Chain(u16),
    /// Take so many pairs by lines of two turns.
    Bends(u16),
    /// Take so many pairs by pushing.
    Pushes(u16),
    /// Never look for longer than so many seconds.
    Steady(u16),
    /// Never undo, go back or shuffle.
    NoUndo,
    /// Win at the first try, without help.
    FirstTry,
}

impl Seal {
    /// Whether the task is done, if the game is won as it stands.
    pub fn is_done(self, game: &Game) -> bool {
        match self {
            Self::Chain(goal) => game.longest_chain() >= goal,
            Self::Bends(goal) => lines_of_two_turns(game) >= goal,
            Self::Pushes(goal) => pushes(game) >= goal,
            Self::Steady(seconds) => longest_pause(game) <= Duration::from_secs(seconds.into()),
            Self::NoUndo => !has_taken_anything_back(game),
            Self::FirstTry => !game.is_helped_or_retry(),
        }
    }

    /// The task, in words.
    pub fn task(self) -> Phrase {
        match self {
            Self::Chain(count) => t!("seal-chain", count = u32::from(count)),
            Self::Bends(count) => t!("seal-bends", count = u32::from(count)),
            Self::Pushes(count) => t!("seal-pushes", count = u32::from(count)),
            Self::Steady(count) => t!("seal-steady", count = u32::from(count)),
            Self::NoUndo => t!("seal-no-undo"),
            Self::FirstTry => t!("seal-first-try"),
        }
    }

    /// The task, and whether the player has its seal.
    pub fn standing(self, is_earned: bool) -> Phrase {
        if is_earned {
            t!("seal-earned", task = self.task())
        } else {
            t!("seal-open", task = self.task())
        }
    }

    /// The task with how far `game` has come, or `None` once it can no longer be done there.
    pub fn task_so_far(self, game: &Game) -> Option<Phrase> {
        let so_far = |count: u16, goal: u16| {
            let progress = format!("{} / {goal}", count.min(goal));
            Some(Phrase::List(vec![progress.into(), self.standing(false)]))
        };
        match self {
            Self::Chain(goal) => so_far(game.longest_chain(), goal),
            Self::Bends(goal) => so_far(lines_of_two_turns(game), goal),
            Self::Pushes(goal) => so_far(pushes(game), goal),
            Self::Steady(_) | Self::NoUndo | Self::FirstTry => {
                self.is_done(game).then(|| self.standing(false))
            }
        }
    }
}

fn lines_of_two_turns(game: &Game) -> u16 {
    let history = game.history();
    let mut count = 0;
    for (step, board) in history.steps().iter().zip(history.boards()) {
        if let Some(play) = step.play
            && board.path(play).as_ref().map(Path::turns) == Ok(2)
        {
            count += 1;
        }
    }
    count
}

fn pushes(game: &Game) -> u16 {
    let moves = game.history().steps().iter().filter_map(|step| step.play);
    moves.filter(|play| play.push.is_some()).count() as u16
}

/// The longest time from one pair to the next.
fn longest_pause(game: &Game) -> Duration {
    let mut longest = Duration::ZERO;
    let mut last_pair_at = Duration::ZERO;
    for entry in game.log() {
        if matches!(entry.command, Command::Take(_)) {
            longest = longest.max(entry.at - last_pair_at);
            last_pair_at = entry.at;
        }
    }
    longest.max(game.played() - last_pair_at)
}

fn has_taken_anything_back(game: &Game) -> bool {
    game.log().iter().any(|entry| {
        matches!(
            entry.command,
            Command::Undo | Command::GoBack(_) | Command::Shuffle(_)
        )
    })
}
