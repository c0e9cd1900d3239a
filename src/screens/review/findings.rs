//! What a review asks of the solver, and what it does with the answers.

use super::{Review, STEP_TIME, ShownSolution};
use crate::game::analysis::{Analysis, latest_winnable};
use crate::i18n::t;
use crate::outbox::Outbox;
use crate::rules::Move;
use crate::screens::Context;
use crate::solver::LastWinnable;
use crate::widgets::board::motion::Spotlight;
use std::time::{Duration, Instant};

impl Review {
    /// Starts a quick analysis. If that leaves anything undecided, a longer one follows.
    pub(super) fn ask_for_analysis(&mut self, outbox: &mut Outbox) {
        let played = self.played.clone();
        let analysing = outbox.solve(move |limits| Analysis::of(&played, &limits.at_once()));
        self.analysing = Some(analysing);
    }

    pub(super) fn collect_analysis(&mut self, cx: &mut Context<'_>) {
        let Some(analysis) = cx.outbox.answer(&mut self.analysing) else {
            return;
        };
        if !analysis.is_decided && !self.has_asked_deeper {
            self.ask_for_deeper_analysis(cx.outbox);
        }
        self.keep_mistakes(&analysis, cx);
        // A player who has not begun to look round is taken to the losing move.
        let is_untouched = self.at == 0 && self.next_step_at.is_none() && self.solution.is_none();
        if is_untouched && let Some(blunder) = analysis.blunders.last() {
            self.at = blunder.index;
        }
        self.analysis = Some(analysis);
    }

    /// Has each losing move made into a puzzle, unless an earlier analysis has found it.
    fn keep_mistakes(&self, analysis: &Analysis, cx: &mut Context<'_>) {
        let known = self.analysis.as_ref().map_or(&[][..], |old| &old.blunders);
        for blunder in &analysis.blunders {
            let is_known = known.iter().any(|other| other.index == blunder.index);
            if !is_known && let Some(play) = self.played.steps()[blunder.index].play {
                let board = self.played.boards()[blunder.index].clone();
                cx.profile.keep_mistake(board, play, cx.outbox);
            }
        }
    }

    /// Lights the tiles of the deadlock that explains the position on show, if there is one.
    pub(super) fn light_deadlock(&mut self, now: Instant) {
        let Some(analysis) = &self.analysis else {
            return;
        };
        let mut deadlocks = analysis.deadlocks.iter();
        let here = deadlocks.find(|deadlock| deadlock.positions.contains(&self.at));
        if let Some(deadlock) = here
            && self.solution.is_none()
        {
            let at = *self.first_lit_at.get_or_insert(now);
            let mut cells = deadlock.cells.clone();
            cells.retain(|&pos| self.board().kind(pos).is_some());
            self.motion.spotlight = Some(Spotlight { at, cells });
        }
    }

    fn ask_for_deeper_analysis(&mut self, outbox: &mut Outbox) {
        self.has_asked_deeper = true;
        let played = self.played.clone();
        self.analysing = Some(outbox.ponder(move |limits| Analysis::of(&played, limits)));
    }

    pub(super) fn toggle_solution(&mut self, outbox: &mut Outbox) {
        match self.solution.take() {
            Some(solution) => self.jump_to(solution.start),
            None => self.ask_for_solution(outbox),
        }
    }

    /// Asks for a solution from the position on show, or else from the last winnable one before it.
    fn ask_for_solution(&mut self, outbox: &mut Outbox) {
        // On a board that is already won, the solution is shown from the start.
        let position = if self.board().is_won() { 0 } else { self.at };
        let mut so_far = self.played.clone();
        so_far.go_to(position);
        // The analysis may have searched for longer, and so have proved a later position.
        let known = self.turning_point_up_to(position).cloned();
        let solving = outbox.solve(move |limits| {
            let found = latest_winnable(&so_far, &limits.at_once());
            let candidates = [known, found].into_iter().flatten();
            candidates.max_by_key(|candidate| candidate.index)
        });
        self.solving = Some(solving);
    }

    /// The latest of the analysis's turning points that is not after `position`.
    fn turning_point_up_to(&self, position: usize) -> Option<&LastWinnable> {
        let turning_points = &self.analysis.as_ref()?.turning_points;
        turning_points.iter().rfind(|point| point.index <= position)
    }

    pub(super) fn collect_solution(&mut self, now: Instant, outbox: &mut Outbox) {
        let Some(answer) = outbox.answer(&mut self.solving) else {
            return;
        };
        match answer {
            Some(found) => self.show_solution(found.index, &found.solution, now),
            None => outbox.reply(t!("toast-no-solution")),
        }
    }

    /// Plays `moves` from the game's position after `start` steps.
    pub(super) fn show_solution(&mut self, start: usize, moves: &[Move], now: Instant) {
        let mut history = self.played.clone();
        history.go_to(start);
        for &play in moves {
            if history.take(play, Duration::ZERO).is_err() {
                return;
            }
        }
        self.solution = Some(ShownSolution { history, start });
        self.jump_to(start);
        self.next_step_at = Some(now + STEP_TIME);
    }
}
