//! Commands on their way to the game, and all that follows from its events and the solver's answers.

use super::advisor::{Advice, Answer};
use super::{LAST_SECONDS, Play};
use crate::deal::Deal;
use crate::game::modes::{Clock, DeadEnd};
use crate::game::{Command, Event, Refusal};
use crate::i18n::t;
use crate::platform::sound::Cue;
use crate::rules::{Board, Mark, Mechanic, Move, Obstacle, Pair, PairError, Taken};
use crate::screens::review::faces_taken;
use crate::screens::{Screen, Shared};
use crate::solver::{Hint, LastWinnable, Verdict};
use crate::widgets::board::motion::{Flourish, Motion};
use std::time::Duration;

/// The pitch of a clear stops rising here.
const HIGHEST_PITCH: u16 = 8;

impl Play {
    pub(super) fn apply(&mut self, command: Command, shared: &mut Shared) -> Result<(), Refusal> {
        self.apply_at(command, self.game.played(), shared)
    }

    pub(super) fn apply_at(
        &mut self,
        command: Command,
        at: Duration,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        let events = self.game.apply(command, at)?;
        shared
            .progress
            .follow(&self.game, &events, shared.now.date());
        events
            .into_iter()
            .for_each(|event| self.show(event, shared));
        Ok(())
    }

    /// Takes two tiles, or asks which way if there are two.
    pub(super) fn join(&mut self, pair: Pair, shared: &mut Shared) {
        // Only the hint's own way has been proved.
        if let Some(hint) = self
            .advisor
            .hint()
            .filter(|hint| hint.pair.same_cells(pair))
        {
            return self.take(hint, shared);
        }
        match self.game.board().ways(pair).as_deref() {
            Ok(&[only]) => self.take(only, shared),
            Ok(ways) => {
                self.selection.offer(self.game.board(), ways);
                shared.say(|shared| self.spoken_ways(shared));
                shared.effects.sound(Cue::Select);
            }
            Err(PairError::NotTwoTiles | PairError::Over) => {}
            Err(&error) => self.show_refusal(pair, error, shared),
        }
    }

    pub(super) fn show_refusal(&mut self, pair: Pair, error: PairError, shared: &mut Shared) {
        self.motion.refusal = Some((shared.now.instant, pair, error));
        shared.say(|_| error.into());
        shared.effects.sound(Cue::Refusal);
    }

    pub(super) fn take(&mut self, play: Move, shared: &mut Shared) {
        self.motion.settle();
        if self.apply(Command::Take(play), shared).is_ok() {
            self.coach(shared);
        }
    }

    pub(super) fn coach(&mut self, shared: &mut Shared) {
        if shared.settings().coach
            && self.game.rules().allows_undo()
            && self.game.finish().is_none()
        {
            self.count_as_help(shared);
            self.advisor.check(&self.game, &mut shared.effects);
        }
    }

    pub(super) fn count_as_help(&mut self, shared: &mut Shared) {
        if !self.game.help().advised {
            _ = self.apply(Command::Advice, shared);
        }
    }

    pub(super) fn shuffle_if_forced(&mut self, shared: &mut Shared) {
        if self.game.is_stuck() && self.game.rules().dead_end() == DeadEnd::ShuffleOrLose {
            self.advisor
                .ask_shuffle(&self.game, shared.fresh_seed(), &mut shared.effects);
        }
    }

    fn show(&mut self, event: Event, shared: &mut Shared) {
        let now = shared.now.instant;
        self.announce(&event, shared);
        if matches!(event, Event::Took { .. } | Event::Stepped) {
            self.advisor.follow_plan(&self.game, &event);
        }
        if event.moves_tiles() || matches!(event, Event::Ended(_)) {
            self.selection.clear();
            self.selection.pressed = None;
            self.advisor.forget_position();
            self.changed_at = now;
        }
        let cue = match event {
            Event::Started | Event::Advised | Event::WentIntoOvertime => return,
            Event::Stuck if self.game.board().is_burnt() => Cue::Loss,
            Event::Stuck => return self.shuffle_if_forced(shared),
            Event::Ticked => match self.game.time_left() {
                Some(left) if !left.is_zero() && left <= LAST_SECONDS => Cue::LastSeconds,
                _ => return,
            },
            Event::Took { taken, points } => {
                let (chain, is_last_pair) = (self.game.chain(), self.game.board().is_won());
                special_cues(&taken, self.game.board())
                    .into_iter()
                    .for_each(|cue| shared.effects.sound(cue));
                let history = self.game.history();
                let faces = faces_taken(
                    history,
                    history.steps().len() - 1,
                    &taken,
                    &self.faces(shared),
                );
                self.motion.add_clear(
                    now,
                    taken,
                    faces,
                    points,
                    Flourish {
                        chain,
                        is_last_pair,
                    },
                );
                Cue::Clear {
                    combo: chain.clamp(1, HIGHEST_PITCH) as u8 - 1,
                }
            }
            Event::Shuffled { was_stuck } => {
                self.motion.settle();
                self.motion.shuffled = Some(now);
                if was_stuck && self.game.lives_left().is_some() {
                    shared.notices.reply(t!("toast-life-lost"));
                }
                Cue::Shuffle
            }
            Event::Hinted(_) => Cue::Hint,
            Event::Stepped | Event::WentBack => {
                self.motion = Motion::default();
                if event == Event::Stepped {
                    Cue::Select
                } else {
                    Cue::Shuffle
                }
            }
            Event::Ended(_) if self.game.board().is_won() => {
                let (game, ghost) = (&self.game, self.game.presentation().ghost());
                let is_outrun = ghost.is_some_and(|ghost| ghost.lead_of(game) <= 0.0);
                self.motion.confetti = (game.clock() != Clock::Hidden && !is_outrun).then_some(now);
                Cue::Win
            }
            Event::Ended(_) => Cue::Loss,
        };
        shared.effects.sound(cue);
    }

    pub(super) fn collect_answers(&mut self, shared: &mut Shared) {
        while let Some((answer, takes_hint)) = self.advisor.next_answer(&mut shared.notices) {
            let result = match answer {
                Answer::Hint(hint) => self.show_hint(hint, takes_hint, shared),
                Answer::Shuffle(deal) => self.shuffle(deal.map(|deal| *deal), shared),
                Answer::WayBack(found) => self.go_back(found, shared),
                Answer::Pondered(verdict) => {
                    self.pondered(verdict, shared);
                    Ok(())
                }
                Answer::Check(verdict) => {
                    self.checked(verdict, shared);
                    Ok(())
                }
            };
            // The clock has run on since the player asked, so the price may now be too high.
            result.unwrap_or_else(|refusal| shared.notices.reply(refusal));
        }
    }

    fn show_hint(&mut self, hint: Hint, take: bool, shared: &mut Shared) -> Result<(), Refusal> {
        let (play @ Move { pair, .. }, advice): (_, fn(Move) -> Advice) = match hint {
            Hint::Safe(plan) => {
                self.advisor.plan = plan;
                (
                    *self.advisor.plan.first().ok_or(Refusal::Over)?,
                    Advice::SafeHint,
                )
            }
            Hint::Unproven(pair) => {
                self.advisor.owes_verdict = true;
                (pair, Advice::UnprovenHint)
            }
            Hint::Lost => {
                self.count_as_help(shared);
                self.refuse(Advice::lost(&self.game), shared);
                return Ok(());
            }
        };
        self.apply(Command::Hint(play), shared)?;
        self.advisor.advice = Some(advice(play));
        self.selection.ways.clear();
        let picked = &mut self.selection.picked;
        self.selection.cursor = if *picked == Some(pair.0) {
            pair.1
        } else {
            pair.0
        };
        picked.take_if(|pos| !pair.contains(*pos));
        self.reveal(pair, shared);
        if take && self.activity(shared).takes_keys {
            self.take(play, shared);
        }
        Ok(())
    }

    fn shuffle(&mut self, deal: Option<Deal>, shared: &mut Shared) -> Result<(), Refusal> {
        if let Some(Deal { board, solution }) = deal {
            self.apply(Command::Shuffle(board.into()), shared)?;
            self.advisor.plan = solution;
        } else {
            self.refuse(Advice::NoShuffle, shared);
        }
        Ok(())
    }

    fn go_back(&mut self, found: Option<LastWinnable>, shared: &mut Shared) -> Result<(), Refusal> {
        self.count_as_help(shared);
        self.advisor.advice = Some(match found {
            None => Advice::NoWayBack,
            Some(found) if found.index == self.game.history().steps().len() => {
                Advice::StillWinnable
            }
            Some(found) => {
                self.apply(Command::GoBack(found.index), shared)?;
                self.advisor.plan = found.solution;
                Advice::WentBack
            }
        });
        Ok(())
    }

    /// The answer for the coach, or for a board that the player has just brought.
    fn checked(&mut self, verdict: Verdict, shared: &mut Shared) {
        match verdict {
            Verdict::Winnable(plan) if self.advisor.hint().is_none() => self.advisor.plan = plan,
            Verdict::Unwinnable => self.refuse(Advice::lost(&self.game), shared),
            Verdict::Unknown => self.advisor.owes_verdict = true,
            Verdict::Winnable(_) => {}
        }
    }

    /// It is kept for the next hint, and told only to a player who has had a worse answer.
    fn pondered(&mut self, verdict: Verdict, shared: &mut Shared) {
        match verdict {
            Verdict::Winnable(plan) => {
                if let (Some(Advice::UnprovenHint(_)), Some(&first)) =
                    (self.advisor.advice, plan.first())
                {
                    self.advisor.advice = Some(Advice::SafeHint(first));
                    self.selection.cursor = first.pair.0;
                    self.reveal(first.pair, shared);
                }
                self.advisor.plan = plan;
            }
            Verdict::Unwinnable if self.advisor.owes_verdict => {
                self.refuse(Advice::lost(&self.game), shared)
            }
            Verdict::Unwinnable => self.advisor.is_lost = true,
            Verdict::Unknown => {}
        }
    }

    fn refuse(&mut self, advice: Advice, shared: &mut Shared) {
        self.advisor.advice = Some(advice);
        shared.say(|_| super::status::words(advice));
        shared.effects.sound(Cue::Refusal);
    }
}

/// One sound for each sort of thing that a move has done besides taking its pair.
fn special_cues(taken: &Taken, board: &Board) -> Vec<Cue> {
    let own = taken
        .marks
        .into_iter()
        .flatten()
        .filter_map(|mark| match mark {
            Mark::Veil => None,
            Mark::Key => Some(Cue::Key),
            mark => Some(Cue::Special(Mechanic::of_mark(mark))),
        });
    let cleared = taken.cleared.iter().map(|&(_, obstacle)| {
        Cue::Special(match obstacle {
            Obstacle::Ice => Mechanic::Ice,
            Obstacle::Lock => Mechanic::Lock,
            Obstacle::Crate => Mechanic::Crate,
        })
    });
    let is_fuse_short = board
        .marks()
        .any(|(_, mark)| matches!(mark, Mark::Fuse(1..=3)));
    let others = [
        taken.is_push.then_some(Cue::Special(Mechanic::Push)),
        is_fuse_short.then_some(Cue::LastSeconds),
    ];
    own.chain(cleared)
        .chain(others.into_iter().flatten())
        .fold(Vec::new(), |mut cues, cue| {
            if !cues.contains(&cue) {
                cues.push(cue);
            }
            cues
        })
}
