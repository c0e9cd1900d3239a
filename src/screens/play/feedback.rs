//! Commands on their way to the game, and all that follows from its events.

use super::{LAST_SECONDS, Play, ending, status};
use crate::game::modes::{Clock, DeadEnd};
use crate::game::{Command, Event, Refusal};
use crate::i18n::{Phrase, t};
use crate::outbox::Outbox;
use crate::platform::sound::Cue;
use crate::rules::Move;
use crate::screens::Context;
use std::time::Duration;

/// The seconds left that a screen reader announces.
const SPOKEN_SECONDS: [u64; 4] = [60, 30, 10, 5];

impl Play {
    /// Gives the game a command at the present time, and records, saves and shows what follows.
    pub(super) fn apply(&mut self, command: Command, cx: &mut Context<'_>) -> Result<(), Refusal> {
        self.apply_at(command, self.game.played(), cx)
    }

    pub(super) fn apply_at(
        &mut self,
        command: Command,
        at: Duration,
        cx: &mut Context<'_>,
    ) -> Result<(), Refusal> {
        let events = self.game.apply(command, at)?;
        cx.profile
            .follow_game(&self.game, &events, cx.env.now.date(), cx.outbox);
        for event in events {
            self.show(event, cx);
        }
        Ok(())
    }

    pub(super) fn apply_or_explain(&mut self, command: Command, cx: &mut Context<'_>) {
        if let Err(refusal) = self.apply(command, cx) {
            cx.outbox.reply(refusal);
        }
    }

    pub(super) fn start_clock(&mut self, cx: &mut Context<'_>) {
        if !self.game.has_started() {
            self.apply_or_explain(Command::Start, cx);
        }
    }

    pub(super) fn take(&mut self, play: Move, cx: &mut Context<'_>) {
        if self.apply(Command::Take(play), cx).is_ok() {
            self.coach(cx);
        }
    }

    /// Has the solver check the position, if the player has turned the coach on.
    pub(super) fn coach(&mut self, cx: &mut Context<'_>) {
        let can_use_advice = self.game.rules().allows_undo() && self.game.finish().is_none();
        if cx.profile.settings().coach && can_use_advice {
            self.count_as_help(cx);
            self.advisor.check(&self.game, cx.outbox);
        }
    }

    /// Notes that the player has learnt what the solver knows.
    pub(super) fn count_as_help(&mut self, cx: &mut Context<'_>) {
        if !self.game.help().advised {
            // A game that is over refuses this, so advice after the end does not count as help.
            _ = self.apply(Command::Advice, cx);
        }
    }

    /// Starts a shuffle of a stuck board in a mode that does not ask first, as the arcade.
    pub(super) fn shuffle_if_forced(&mut self, outbox: &mut Outbox) {
        if self.game.is_stuck() && self.game.rules().dead_end() == DeadEnd::ShuffleOrLose {
            self.advisor.ask_shuffle(&self.game, outbox);
        }
    }

    /// Has the screen reader say how the game stands.
    pub(super) fn read_game(&self, cx: &mut Context<'_>) {
        let (world, outbox) = cx.split();
        let game = &self.game;
        let mut parts = vec![
            game.presentation().name(game, world.shapes()).title,
            t!("pairs-to-go", count = game.board().pairs_left()),
            t!(
                "end-figure",
                label = t!("hud-pairs-open"),
                value = game.open_pairs()
            ),
        ];
        match game.clock() {
            Clock::Hidden => {}
            Clock::Up => parts.push(t!("time-played", time = game.shown_time())),
            Clock::Down { .. } => parts.push(t!("time-left", time = game.shown_time())),
        }
        if let Some((_, remark)) = game.presentation().remark(game) {
            parts.push(remark);
        }
        outbox.say(self.controller.spoken_state(parts, &self.in_play(world)));
    }

    fn show(&mut self, event: Event, cx: &mut Context<'_>) {
        let (world, outbox) = cx.split();
        let now = world.env.now.instant;
        if matches!(event, Event::Took { .. } | Event::Stepped) {
            self.advisor.follow_plan(&self.game, &event);
        }
        if event.moves_tiles() || matches!(event, Event::Ended(_)) {
            self.advisor.forget_position();
            self.board_changed_at = now;
        }
        match event {
            Event::Started | Event::Advised | Event::WentIntoOvertime => {}
            Event::Ticked => self.show_tick(outbox),
            Event::Took {
                taken,
                points,
                time_gained,
            } => {
                let (controller, in_play) = self.controller_and_board(world);
                controller.show_take(taken, points, &in_play, outbox);
                controller.show_time_gained(time_gained, outbox);
            }
            Event::Shuffled { was_stuck } => {
                self.controller.show_new_tiles(now);
                outbox.say(t!("say-shuffled"));
                outbox.sound(Cue::Shuffle);
                if was_stuck && self.game.lives_left().is_some() {
                    outbox.reply(self.why_life_is_lost());
                }
            }
            Event::Hinted(hint) => {
                let (controller, in_play) = self.controller_and_board(world);
                controller.show_hint(hint, &in_play, outbox);
                outbox.sound(Cue::Hint);
            }
            Event::Stepped | Event::WentBack => {
                let (controller, in_play) = self.controller_and_board(world);
                controller.show_jump(&in_play, outbox);
                outbox.sound(if event == Event::Stepped {
                    Cue::Select
                } else {
                    Cue::Shuffle
                });
            }
            Event::Stuck => self.show_dead_end(outbox),
            Event::Ended(_) => {
                self.show_end(ending::deserves_fanfare(&self.game, world.profile), outbox);
            }
        }
    }

    fn why_life_is_lost(&self) -> Phrase {
        match self.game.history().boards() {
            [.., before_shuffle, _] if before_shuffle.is_burnt() => t!("toast-life-burnt"),
            _ => t!("toast-life-lost"),
        }
    }

    fn show_tick(&self, outbox: &mut Outbox) {
        let shown = self.game.shown_time();
        if self.game.limit().is_some() && SPOKEN_SECONDS.contains(&shown.as_secs()) {
            outbox.say(t!("time-left", time = shown));
        }
        if let Some(left) = self.game.time_left()
            && !left.is_zero()
            && left <= LAST_SECONDS
        {
            outbox.sound(Cue::LastSeconds);
        }
    }

    fn show_dead_end(&mut self, outbox: &mut Outbox) {
        outbox.say(status::dead_end(self));
        if self.game.board().is_burnt() {
            outbox.sound(Cue::Loss);
        }
        self.shuffle_if_forced(outbox);
    }

    fn show_end(&mut self, has_fanfare: bool, outbox: &mut Outbox) {
        self.controller.drop_selection();
        if !self.game.board().is_won() {
            outbox.sound(Cue::Loss);
            return;
        }
        outbox.sound(if has_fanfare { Cue::Fanfare } else { Cue::Win });
        let ghost = self.game.presentation().ghost();
        let is_outrun = ghost.is_some_and(|ghost| ghost.lead_of(&self.game) <= 0.0);
        let is_lesson = self.game.clock() == Clock::Hidden;
        if !is_outrun && !is_lesson {
            self.controller.throw_confetti(self.board_changed_at);
        }
    }
}
