//! One board in play. Undo rewinds the board; the time spent and the help used stay.

use super::stored;
use crate::rules::{Board, Pair, Refusal, Taken};
use serde::{Deserialize, Serialize};
use std::{ops::Range, time::Duration};

pub const HINT_PRICE: Duration = Duration::from_secs(15);
pub const SHUFFLE_PRICE: Duration = Duration::from_secs(30);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Take(#[serde(with = "stored::pair")] Pair),
    /// With the board that it gave.
    Shuffle(#[serde(with = "stored::board")] Box<Board>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Step {
    #[serde(flatten)]
    pub action: Action,
    /// How long the player looked at the board before it.
    #[serde(with = "stored::millis")]
    pub pause: Duration,
}

impl Step {
    /// `None` for a shuffle.
    pub fn pair(&self) -> Option<Pair> {
        if let Action::Take(pair) = self.action { Some(pair) } else { None }
    }

    pub fn is_shuffle(&self) -> bool {
        self.pair().is_none()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    pub hints: u16,
    pub shuffles: u16,
    /// The coach, a review or a way back said what the solver knows.
    pub advised: bool,
}

impl Help {
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub struct Round {
    /// The position before each step, and the one after the last.
    boards: Vec<Board>,
    steps: Vec<Step>,
    /// The steps from here on were undone, and can be redone.
    done: usize,
    /// On the clock, without the price of help. `None` until the first press.
    played: Option<Duration>,
    /// What `played` was when the board last changed.
    last_change: Duration,
    pub help: Help,
}

impl Round {
    pub fn new(board: Board) -> Self {
        Self {
            boards: vec![board],
            steps: Vec::new(),
            done: 0,
            played: None,
            last_change: Duration::ZERO,
            help: Help::default(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.boards[self.done]
    }

    pub fn start(&self) -> &Board {
        &self.boards[0]
    }

    /// The positions so far, the present one last.
    pub fn boards(&self) -> &[Board] {
        &self.boards[..=self.done]
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.done]
    }

    /// The runs of [`Self::boards`] between shuffles.
    pub fn stretches(&self) -> Vec<Range<usize>> {
        let shuffled = (1..=self.done).filter(|&at| self.steps[at - 1].is_shuffle());
        let cuts: Vec<usize> = [0].into_iter().chain(shuffled).chain([self.done + 1]).collect();
        cuts.windows(2).map(|cut| cut[0]..cut[1]).collect()
    }

    pub fn has_started(&self) -> bool {
        self.played.is_some()
    }

    /// Whether a pair has been taken, even one that was undone since.
    pub fn has_progress(&self) -> bool {
        self.steps.iter().any(|step| step.pair().is_some())
    }

    pub fn start_clock(&mut self) {
        self.played.get_or_insert_default();
    }

    pub fn elapse(&mut self, time: Duration) {
        self.played = self.played.map(|played| played + time);
    }

    pub fn played(&self) -> Duration {
        self.played.unwrap_or_default()
    }

    /// The time played, and the price of the help used.
    pub fn time(&self) -> Duration {
        self.played()
            + HINT_PRICE * self.help.hints.into()
            + SHUFFLE_PRICE * self.help.shuffles.into()
    }

    pub fn take(&mut self, pair: Pair) -> Result<Taken, Refusal> {
        let mut board = self.board().clone();
        let taken = board.take(pair)?;
        self.push(Action::Take(pair), board);
        Ok(taken)
    }

    /// Puts a shuffle of the present board in its place. Returns false if it is not one.
    pub fn shuffle(&mut self, board: Board) -> bool {
        let facts = |board: &Board| (board.size(), board.shift(), board.census());
        let is_shuffle = facts(&board) == facts(self.board());
        if is_shuffle {
            self.help.shuffles = self.help.shuffles.saturating_add(1);
            self.push(Action::Shuffle(Box::new(board.clone())), board);
        }
        is_shuffle
    }

    fn push(&mut self, action: Action, board: Board) {
        self.steps.truncate(self.done);
        self.boards.truncate(self.done + 1);
        self.steps.push(Step { action, pause: self.played().saturating_sub(self.last_change) });
        self.boards.push(board);
        self.go_to(self.steps.len());
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    /// Undoes or redoes until `done` steps stand, or as near as the history goes.
    pub fn go_to(&mut self, done: usize) {
        self.done = done.min(self.steps.len());
        self.last_change = self.played();
    }
}

/// A round on disk: the first board and the steps. Loading plays them by the rules.
#[derive(Serialize, Deserialize)]
struct Saved {
    #[serde(with = "stored::board")]
    start: Board,
    steps: Vec<Step>,
    done: usize,
    started: bool,
    #[serde(with = "stored::millis")]
    played: Duration,
    #[serde(with = "stored::millis")]
    last_change: Duration,
    help: Help,
}

impl From<Round> for Saved {
    fn from(mut round: Round) -> Self {
        let (started, played) = (round.has_started(), round.played());
        let Round { done, last_change, help, .. } = round;
        Self {
            start: round.boards.swap_remove(0),
            steps: round.steps,
            done,
            started,
            played,
            last_change,
            help,
        }
    }
}

impl TryFrom<Saved> for Round {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, &'static str> {
        let mut round = Self::new(saved.start);
        let is_legal = saved.steps.iter().all(|step| match &step.action {
            Action::Take(pair) => round.take(*pair).is_ok(),
            Action::Shuffle(board) => round.shuffle(Board::clone(board)),
        });
        if !is_legal || saved.done > saved.steps.len() {
            return Err("the steps do not follow from the first board");
        }
        let Saved { steps, done, last_change, help, .. } = saved;
        Ok(Self {
            steps,
            done,
            played: saved.started.then_some(saved.played),
            last_change,
            help,
            ..round
        })
    }
}
