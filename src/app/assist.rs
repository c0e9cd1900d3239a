//! Help from the solver: hints, shuffles, the coach's check and the way back.

use super::play::Pending;
use super::{Advice, App, Job, Phase};
use crate::platform::sound::Cue;
use crate::rules::Pair;
use crate::solver::{Deal, Hint, LastWinnable, Verdict};
use rand::RngExt;

impl App {
    /// Asks the solver, unless it is still busy with the last request.
    fn ask(&mut self, pending: Pending, job: Job) {
        if let Some(play) = self.play.as_mut().filter(|play| play.pending.is_none()) {
            play.pending = Some(pending);
            play.game.round.start_clock();
            self.think(job);
        }
    }

    pub(super) fn ask_hint(&mut self) {
        let Some(play) = &mut self.play else { return };
        // A hint that is still showing has been paid for.
        if let Some(hint) = play.hint() {
            play.cursor = hint.0;
            return;
        }
        let job = Job::Hint {
            board: Box::new(play.board().clone()),
            selected: play.selected,
            known: play.plan.clone(),
        };
        self.ask(Pending::Hint { take: false }, job);
    }

    pub(super) fn hinted(&mut self, hint: Hint) {
        let Some(play) = &mut self.play else { return };
        let take = play.pending.take() == Some(Pending::Hint { take: true });
        play.advice = match hint {
            Hint::Safe(plan) => {
                play.plan = plan;
                play.plan.first().copied().map(Advice::SafeHint)
            }
            Hint::Unproven(pair) => Some(Advice::UnprovenHint(pair)),
            Hint::Lost => Some(lost(play.game.round.can_undo())),
        };
        let Some(pair @ Pair(first, second)) = play.hint() else {
            play.game.round.help.advised = true;
            // The answer is only words, and a toast would stand in their place.
            self.toast = None;
            self.sound(Cue::Refusal);
            return self.save_play();
        };
        play.cursor = if play.selected == Some(first) { second } else { first };
        play.selected = play.selected.filter(|&pos| pair.contains(pos));
        play.game.round.help.hints = play.game.round.help.hints.saturating_add(1);
        if let Some(run) = play.game.run_mut() {
            run.hints = run.hints.saturating_sub(1);
        }
        self.judge();
        if take && self.takes_presses() {
            return self.try_pair(pair);
        }
        self.sound(Cue::Hint);
        self.save_play();
    }

    pub(super) fn ask_shuffle(&mut self) {
        let Some(play) = &self.play else { return };
        let (board, start) =
            (Box::new(play.board().clone()), Box::new(play.game.round.start().clone()));
        let seed = self.dice.random();
        self.ask(Pending::Shuffle, Job::Shuffle { board, start, seed });
    }

    pub(super) fn shuffled(&mut self, deal: Option<Deal>) {
        let Some(play) = &mut self.play else { return };
        play.pending = None;
        let Some(Deal { board, solution }) = deal else {
            play.advice = Some(Advice::NoShuffle);
            return self.sound(Cue::Refusal);
        };
        let was_stuck = play.phase() == Phase::Stuck;
        if !play.game.round.shuffle(board) {
            return;
        }
        play.plan = solution;
        play.motion.settle();
        play.motion.shuffled = Some(self.now.instant);
        if let Some(run) = play.game.run_mut() {
            run.lives = run.lives.saturating_sub(1);
            if was_stuck {
                self.show_toast("toast-life-lost");
            }
        }
        self.sound(Cue::Shuffle);
        self.board_changed();
    }

    /// The answer for the coach, or for a board that the player has just brought.
    pub(super) fn checked(&mut self, verdict: Verdict) {
        let Some(play) = &mut self.play else { return };
        match verdict {
            Verdict::Winnable(plan) if play.hint().is_none() => play.plan = plan,
            Verdict::Unwinnable => {
                play.advice = Some(lost(play.game.round.can_undo()));
                self.sound(Cue::Refusal);
            }
            Verdict::Winnable(_) | Verdict::Unknown => {}
        }
    }

    pub(super) fn ask_rewind(&mut self) {
        let Some(play) = &self.play else { return };
        self.ask(Pending::Rewind, Job::Rewind(Box::new(play.game.round.clone())));
    }

    pub(super) fn rewound(&mut self, found: Option<LastWinnable>) {
        let Some(play) = &mut self.play else { return };
        play.pending = None;
        play.game.round.help.advised = true;
        let advice = match found {
            None => Advice::NoWayBack,
            Some(found) if found.index == play.game.round.steps().len() => Advice::StillWinnable,
            Some(found) => {
                play.plan = found.solution;
                play.game.round.go_to(found.index);
                play.motion = Default::default();
                self.sound(Cue::Shuffle);
                self.board_changed();
                Advice::Rewound
            }
        };
        self.play.iter_mut().for_each(|play| play.advice = Some(advice));
        self.save_play();
    }
}

fn lost(after_moves: bool) -> Advice {
    if after_moves { Advice::Lost } else { Advice::LostFromStart }
}
