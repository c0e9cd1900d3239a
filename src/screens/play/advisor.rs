//! The questions that a game puts to the solver: hints, shuffles, the coach's check and the way back.

use crate::deal::{Deal, reshuffle};
use crate::game::analysis::latest_winnable;
use crate::game::{Event, Game};
use crate::jobs::Pending;
use crate::outbox::Outbox;
use crate::rules::{Move, Pos};
use crate::solver::{self, Hint, LastWinnable, Limits, Verdict};

/// What the solver has said of the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    SafeHint(Move),
    UnprovenHint(Move),
    Lost,
    /// The board was lost before any move, so there is nothing to go back to.
    LostFromStart,
    StillWinnable,
    WentBack,
    /// No earlier position could be proved winnable.
    NoWayBack,
    /// The stones or the marks allow no winnable shuffle.
    NoShuffle,
}

impl Advice {
    pub fn lost(game: &Game) -> Self {
        if game.history().can_undo() {
            Self::Lost
        } else {
            Self::LostFromStart
        }
    }
}

pub enum Answer {
    Hint {
        hint: Hint,
        /// Whether Enter was pressed while it was on its way.
        is_taken: bool,
    },
    Shuffle(Option<Box<Deal>>),
    WayBack(Option<LastWinnable>),
    Check(Verdict),
    /// The verdict of the deep search that runs while the player thinks.
    Pondered(Verdict),
    /// The cells of a deadlock, where the lost board has one.
    Deadlock(Option<Vec<Pos>>),
}

/// What the player has asked for and is waiting on.
struct Asked {
    answer: Option<Pending<Answer>>,
    is_hint: bool,
    /// Whether Enter has been pressed for that hint already.
    is_hint_taken: bool,
}

/// All that is known of, or being asked about, the present position.
#[derive(Default)]
pub struct Advisor {
    pub advice: Option<Advice>,
    /// The latest known solution. It may have gone out of date.
    pub plan: Vec<Move>,
    /// Whether the position is proved lost, which the player may not have been told.
    pub is_lost: bool,
    /// Whether the player is owed the verdict, by the coach or by an unproven hint.
    pub owes_verdict: bool,
    asked: Option<Asked>,
    checking: Option<Pending<Answer>>,
    pondering: Option<Pending<Answer>>,
    explaining: Option<Pending<Answer>>,
    has_pondered: bool,
}

impl Advisor {
    /// The hint on show.
    pub fn hint(&self) -> Option<Move> {
        match self.advice? {
            Advice::SafeHint(play) | Advice::UnprovenHint(play) => Some(play),
            _ => None,
        }
    }

    pub fn is_hint_coming(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.is_hint)
    }

    pub fn take_hint_when_it_comes(&mut self) {
        if let Some(asked) = &mut self.asked {
            asked.is_hint_taken = true;
        }
    }

    /// Takes a deal's solution as the plan. A board that came with none is checked.
    pub fn begin_with(&mut self, solution: Vec<Move>, game: &Game, outbox: &mut Outbox) {
        self.plan = solution;
        if self.plan.is_empty() {
            self.check(game, outbox);
        }
    }

    /// Asks for a hint, which will use the picked tile if it can.
    pub fn ask_hint(&mut self, game: &Game, picked: Option<Pos>, outbox: &mut Outbox) {
        let board = game.history().board().clone();
        let plan = self.plan.clone();
        let is_lost = self.is_lost;
        self.ask(true, outbox, move |limits| {
            let hint = if is_lost {
                Hint::Lost
            } else {
                solver::hint(&board, picked, &plan, &limits.at_once())
            };
            Answer::Hint {
                hint,
                is_taken: false,
            }
        });
    }

    pub fn ask_shuffle(&mut self, game: &Game, outbox: &mut Outbox) {
        let board = game.board_to_shuffle();
        let start = game.history().start().clone();
        let seed = outbox.fresh_seed();
        self.ask(false, outbox, move |limits| {
            let deal = reshuffle(&board, &start, seed, &limits.cancel);
            Answer::Shuffle(deal.map(Box::new))
        });
    }

    pub fn ask_way_back(&mut self, game: &Game, outbox: &mut Outbox) {
        let history = game.history().clone();
        self.ask(false, outbox, move |limits| {
            Answer::WayBack(latest_winnable(&history, &limits.at_once()))
        });
    }

    /// Finds out whether the position can be won, unless the plan shows that it can.
    pub fn check(&mut self, game: &Game, outbox: &mut Outbox) {
        self.checking = None;
        if game.board().is_won_by(&self.plan) {
            return;
        }
        let board = game.history().board().clone();
        let work =
            move |limits: &Limits| Answer::Check(solver::solve_within(&board, &limits.at_once()));
        self.checking = Some(outbox.solve(work));
    }

    /// Asks why a position that is proved lost is so.
    pub fn ask_why(&mut self, game: &Game, outbox: &mut Outbox) {
        let board = game.history().board().clone();
        let work = move |limits: &Limits| Answer::Deadlock(solver::deadlock(&board, limits));
        self.explaining = Some(outbox.solve(work));
    }

    /// Searches deeper, once for each position, unless the answer is known or on its way.
    pub fn ponder(&mut self, game: &Game, outbox: &mut Outbox) {
        let is_busy = self.checking.is_some() || self.asked.is_some();
        if self.has_pondered || self.is_lost || is_busy {
            return;
        }
        self.has_pondered = true;
        if game.board().is_won_by(&self.plan) {
            return;
        }
        let board = game.history().board().clone();
        let work = move |limits: &Limits| Answer::Pondered(solver::solve_within(&board, limits));
        self.pondering = Some(outbox.ponder(work));
    }

    /// Drops what was said of, or asked about, the position. That stops the searches too.
    pub fn forget_position(&mut self) {
        let plan = std::mem::take(&mut self.plan);
        *self = Self {
            plan,
            ..Self::default()
        };
    }

    /// Keeps the plan in step with a move or an undo, so that a position once proved stays proved.
    pub fn follow_plan(&mut self, game: &Game, event: &Event) {
        if self.has_first_move_been_made(game, event) {
            self.plan.remove(0);
            return;
        }
        let Some(undone) = game.history().next_step().and_then(|step| step.play) else {
            return;
        };
        let mut longer_plan = vec![undone];
        longer_plan.extend(&self.plan);
        if game.board().is_won_by(&longer_plan) {
            self.plan = longer_plan;
        }
    }

    /// The next answer that has come, with the player's own request first.
    pub fn next_answer(&mut self, outbox: &mut Outbox) -> Option<Answer> {
        if let Some(answer) = self.answer_to_request(outbox) {
            return Some(answer);
        }
        if let Some(answer) = outbox.answer(&mut self.checking) {
            return Some(answer);
        }
        if let Some(answer) = outbox.answer(&mut self.explaining) {
            return Some(answer);
        }
        outbox.answer(&mut self.pondering)
    }

    fn answer_to_request(&mut self, outbox: &mut Outbox) -> Option<Answer> {
        let asked = self.asked.as_mut()?;
        let mut answer = outbox.answer(&mut asked.answer);
        if let Some(Answer::Hint { is_taken, .. }) = &mut answer {
            *is_taken = asked.is_hint_taken;
        }
        // The job is over whether it has answered or failed.
        if asked.answer.is_none() {
            self.asked = None;
        }
        answer
    }

    /// Whether the game's last step is the plan's first move.
    fn has_first_move_been_made(&self, game: &Game, event: &Event) -> bool {
        let Some((planned, rest)) = self.plan.split_first() else {
            return false;
        };
        let Some(last) = game.history().steps().last().and_then(|step| step.play) else {
            return false;
        };
        // After an undo the last step is an older one, which may use the same cells by chance.
        planned.is_same_as(last)
            && (matches!(event, Event::Took { .. }) || game.board().is_won_by(rest))
    }

    /// Asks the solver, unless it is still busy with the player's last request.
    fn ask(
        &mut self,
        is_hint: bool,
        outbox: &mut Outbox,
        work: impl FnOnce(&Limits) -> Answer + Send + 'static,
    ) {
        if self.asked.is_none() {
            self.asked = Some(Asked {
                answer: Some(outbox.solve(work)),
                is_hint,
                is_hint_taken: false,
            });
        }
    }
}
