//! Stepping through a game, with what the solver found in it.

use super::{App, Command, Job, Screen, motion::Motion};
use crate::game::{Round, Step};
use crate::platform::sound::Cue;
use crate::rules::Board;
use crate::solver::{Blunder, LastWinnable};
use std::time::{Duration, Instant};

const STEP_TIME: Duration = Duration::from_millis(650);
const PAUSES_MARKED: usize = 3;
const SHORTEST_MARKED_PAUSE: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReviewCommand {
    /// To the position after so many steps, or to the last.
    GoTo(usize),
    Step(isize),
    PlayPause,
    /// Show a solution, or go back from one to the game.
    ToggleSolution,
    /// Leave the review, and go back to the last winnable move.
    Rewind,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Findings {
    /// At most one between two shuffles.
    pub blunders: Vec<Blunder>,
    /// Whether every position of the game was proved winnable.
    pub is_flawless: bool,
}

impl Findings {
    pub(super) fn of(round: &Round, turning_points: Vec<Option<LastWinnable>>) -> Self {
        let ends = round.stretches().into_iter().map(|stretch| Some(stretch.end - 1));
        Self {
            is_flawless: turning_points
                .iter()
                .map(|found| found.as_ref().map(|found| found.index))
                .eq(ends),
            blunders: turning_points.iter().flatten().filter_map(LastWinnable::blunder).collect(),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    game: Round,
    /// The game up to some position, and then the solver's moves, which start at the number given.
    solution: Option<(Round, usize)>,
    /// The position on show, as a number of steps.
    pub at: usize,
    pub findings: Option<Findings>,
    pub motion: Motion,
    /// Set while it plays by itself.
    pub next_step: Option<Instant>,
    came_from: Screen,
}

impl Review {
    pub fn round(&self) -> &Round {
        self.solution.as_ref().map_or(&self.game, |(round, _)| round)
    }

    pub fn board(&self) -> &Board {
        &self.round().boards()[self.at]
    }

    /// The step at which the solution on show starts.
    pub fn solution_start(&self) -> Option<usize> {
        self.solution.as_ref().map(|&(_, start)| start)
    }

    /// The losing moves of the game, unless a solution is on show.
    pub fn blunders(&self) -> &[Blunder] {
        self.findings
            .as_ref()
            .filter(|_| self.solution.is_none())
            .map_or(&[], |findings| &findings.blunders)
    }

    /// The positions that the player looked at longest.
    pub fn longest_pauses(&self) -> Vec<usize> {
        let steps = if self.solution.is_some() { &[] } else { self.game.steps() };
        let mut long: Vec<usize> =
            (0..steps.len()).filter(|&at| steps[at].pause >= SHORTEST_MARKED_PAUSE).collect();
        long.sort_by_key(|&at| std::cmp::Reverse(steps[at].pause));
        long.truncate(PAUSES_MARKED);
        long
    }

    /// Returns whether that took a pair.
    fn go_to(&mut self, to: usize, now: Instant) -> bool {
        let (from, round) = (self.at, self.round());
        let to = to.min(round.steps().len());
        let pair = round.steps().get(from).filter(|_| to == from + 1).and_then(Step::pair);
        let taken = pair.and_then(|pair| self.board().clone().take(pair).ok());
        (self.at, self.motion) = (to, Motion::default());
        taken.map(|taken| self.motion.add_clear(now, taken, None)).is_some()
    }
}

impl App {
    fn review_mut(&mut self) -> Option<&mut Review> {
        if let Screen::Review(review) = &mut self.screen { Some(review) } else { None }
    }

    pub(super) fn review_play(&mut self) {
        let Some(play) =
            self.play.as_mut().filter(|play| play.ending.is_some() || play.allows_undo())
        else {
            return;
        };
        play.game.round.help.advised |= play.ending.is_none();
        play.pending = None;
        let round = play.game.round.clone();
        self.save_play();
        self.open_review(round);
    }

    pub(super) fn open_review(&mut self, game: Round) {
        self.revision += 1;
        self.think(Job::Analyse(Box::new(game.clone())));
        let came_from = self.screen.clone();
        let review = Review {
            game,
            solution: None,
            at: 0,
            findings: None,
            motion: Motion::default(),
            next_step: None,
            came_from,
        };
        self.screen = Screen::Review(Box::new(review));
    }

    pub(super) fn close_review(&mut self) {
        if let Some(review) = self.review_mut() {
            self.screen = review.came_from.clone();
            self.revision += 1;
        }
    }

    pub(super) fn command_review(&mut self, command: ReviewCommand) {
        let now = self.now.instant;
        let Some(review) = self.review_mut() else { return };
        let was_playing = review.next_step.take().is_some();
        match command {
            ReviewCommand::GoTo(to) => _ = review.go_to(to, now),
            ReviewCommand::Step(by) => _ = review.go_to(review.at.saturating_add_signed(by), now),
            ReviewCommand::PlayPause if was_playing => {}
            ReviewCommand::PlayPause => {
                if review.at == review.round().steps().len() {
                    review.go_to(review.solution_start().unwrap_or(0), now);
                }
                review.next_step = Some(now + STEP_TIME / 3);
            }
            ReviewCommand::ToggleSolution => match review.solution.take() {
                Some((_, start)) => (review.at, review.motion) = (start, Motion::default()),
                None => {
                    let mut so_far = Box::new(review.game.clone());
                    // With nothing left to solve, the whole board is.
                    so_far.go_to(if so_far.boards()[review.at].is_cleared() {
                        0
                    } else {
                        review.at
                    });
                    self.think(Job::Solution(so_far));
                }
            },
            ReviewCommand::Rewind => {
                self.close_review();
                self.command(Command::Rewind);
            }
        }
    }

    pub(super) fn analysed(&mut self, findings: Findings) {
        let Some(review) = self.review_mut() else { return };
        if let Some(blunder) = findings
            .blunders
            .last()
            .filter(|_| review.at == 0 && review.next_step.is_none() && review.solution.is_none())
        {
            review.at = blunder.index;
        }
        review.findings = Some(findings);
    }

    pub(super) fn show_solution(&mut self, found: Option<LastWinnable>) {
        let now = self.now.instant;
        let Some(review) = self.review_mut() else { return };
        let Some(LastWinnable { index, solution, .. }) = found else {
            return self.show_toast("toast-no-solution");
        };
        let mut round = review.game.clone();
        round.go_to(index);
        if solution.into_iter().all(|pair| round.take(pair).is_ok()) {
            (review.solution, review.at, review.motion) =
                (Some((round, index)), index, Motion::default());
            review.next_step = Some(now + STEP_TIME);
        }
    }

    pub(super) fn advance_review(&mut self) {
        let now = self.now.instant;
        let Some(review) = self.review_mut() else { return };
        review.motion.drop_finished(now);
        if review.next_step.is_some_and(|due| due <= now) {
            let took_a_pair = review.go_to(review.at + 1, now);
            let is_at_blunder = review.blunders().iter().any(|blunder| blunder.index == review.at);
            let goes_on = review.at < review.round().steps().len() && !is_at_blunder;
            review.next_step = goes_on.then_some(now + STEP_TIME);
            if took_a_pair {
                self.sound(Cue::Clear { combo: 0 });
            }
        }
    }
}
