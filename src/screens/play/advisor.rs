//! The solver's part in play: hints, shuffles, the coach's check and the way back.

use crate::deal::{Deal, reshuffle};
use crate::game::{Event, Game};
use crate::jobs::Pending;
use crate::rules::{Move, Pos};
use crate::screens::review::latest_winnable;
use crate::screens::shared::{Effects, Notices};
use crate::solver::{self, Hint, LastWinnable, Limits, Verdict};

/// What the solver has said of the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    SafeHint(Move),
    UnprovenHint(Move),
    Lost,
    /// Lost before any move, so that there is nothing to go back to.
    LostFromStart,
    StillWinnable,
    WentBack,
    /// No earlier position could be proved winnable.
    NoWayBack,
    /// The stones or the marks allow no winnable shuffle.
    NoShuffle,
}

pub enum Answer {
    Hint(Hint),
    Shuffle(Option<Box<Deal>>),
    WayBack(Option<LastWinnable>),
    Check(Verdict),
    /// From the search that runs while the player thinks.
    Pondered(Verdict),
}

#[derive(Default)]
pub struct Advisor {
    pub advice: Option<Advice>,
    /// The latest known solution. It may have gone out of date.
    pub plan: Vec<Move>,
    /// Set while a hint is on its way: whether Enter has been pressed for it already.
    pub takes_hint: Option<bool>,
    /// What the player has asked for.
    request: Option<Pending<Answer>>,
    /// What nobody has asked for.
    check: Option<Pending<Answer>>,
    pondering: Option<Pending<Answer>>,
    has_pondered: bool,
    /// Whether the position is proved lost, which the player may not have been told.
    pub is_lost: bool,
    /// Whether the player is owed the verdict, by the coach or by an unproven hint.
    pub owes_verdict: bool,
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

impl Advisor {
    pub fn hint(&self) -> Option<Move> {
        match self.advice? {
            Advice::SafeHint(pair) | Advice::UnprovenHint(pair) => Some(pair),
            _ => None,
        }
    }

    pub fn begin_with(&mut self, solution: Vec<Move>, game: &Game, effects: &mut Effects) {
        self.plan = solution;
        if self.plan.is_empty() {
            self.check(game, effects);
        }
    }

    pub fn ask_hint(&mut self, game: &Game, picked: Option<Pos>, effects: &mut Effects) {
        let (board, plan) = (game.history().board().clone(), self.plan.clone());
        let is_lost = self.is_lost;
        let hint = move |limits: &Limits| {
            Answer::Hint(if is_lost {
                Hint::Lost
            } else {
                solver::hint(&board, picked, &plan, &limits.at_once())
            })
        };
        if self.ask(hint, effects) {
            self.takes_hint = Some(false);
        }
    }

    pub fn ask_shuffle(&mut self, game: &Game, seed: u64, effects: &mut Effects) {
        let (board, start) = (
            game.history().board().clone(),
            game.history().start().clone(),
        );
        self.ask(
            move |limits| {
                Answer::Shuffle(reshuffle(&board, &start, seed, &limits.cancel).map(Box::new))
            },
            effects,
        );
    }

    pub fn ask_way_back(&mut self, game: &Game, effects: &mut Effects) {
        let history = game.history().clone();
        self.ask(
            move |limits| Answer::WayBack(latest_winnable(&history, &limits.at_once())),
            effects,
        );
    }

    /// Finds out whether the position can be won, unless the plan shows that it can.
    pub fn check(&mut self, game: &Game, effects: &mut Effects) {
        let board = game.history().board().clone();
        self.check = (!board.is_won_by(&self.plan)).then(|| {
            effects
                .solve(move |limits| Answer::Check(solver::solve_within(&board, &limits.at_once())))
        });
    }

    /// Searches deeper, once for each position, unless the answer is known or on its way.
    pub fn ponder(&mut self, game: &Game, effects: &mut Effects) {
        if self.has_pondered || self.is_lost || self.check.is_some() || self.request.is_some() {
            return;
        }
        let board = game.history().board().clone();
        self.has_pondered = true;
        self.pondering = (!board.is_won_by(&self.plan)).then(|| {
            effects.ponder(move |limits| Answer::Pondered(solver::solve_within(&board, limits)))
        });
    }

    /// Drops what was said of, or asked about, the position. That stops the searches too.
    pub fn forget_position(&mut self) {
        *self = Self {
            plan: std::mem::take(&mut self.plan),
            ..Self::default()
        };
    }

    /// Keeps the plan in step with a move or an undo, so that a position once proved stays proved.
    pub fn follow_plan(&mut self, game: &Game, event: &Event) {
        let history = game.history();
        let last = history.steps().last().and_then(|step| step.play);
        let undone = history.next_step().and_then(|step| step.play);
        if self
            .plan
            .first()
            .zip(last)
            .is_some_and(|(planned, last)| planned.is_same_as(last))
            && (matches!(event, Event::Took { .. }) || game.board().is_won_by(&self.plan[1..]))
        {
            self.plan.remove(0);
        } else if let Some(undone) = undone {
            let plan = [&[undone], &self.plan[..]].concat();
            if game.board().is_won_by(&plan) {
                self.plan = plan;
            }
        }
    }

    /// With whether Enter was pressed while a hint was on its way.
    pub fn next_answer(&mut self, notices: &mut Notices) -> Option<(Answer, bool)> {
        let answer = notices.answer(&mut self.request);
        let is_over = self.request.is_none();
        let takes_hint = self.takes_hint.take_if(|_| is_over).unwrap_or_default();
        let unasked = || {
            notices
                .answer(&mut self.check)
                .or_else(|| notices.answer(&mut self.pondering))
        };
        Some((answer.or_else(unasked)?, takes_hint))
    }

    /// Asks the solver, unless it is still busy with the last request. Returns whether it did.
    fn ask(
        &mut self,
        work: impl FnOnce(&Limits) -> Answer + Send + 'static,
        effects: &mut Effects,
    ) -> bool {
        let is_free = self.request.is_none();
        self.request.get_or_insert_with(|| effects.solve(work));
        is_free
    }
}
