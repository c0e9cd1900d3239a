//! What the player does in a match. Whatever concerns the board goes to its controller.

use super::{Message, Versus, new_match};
use crate::i18n::t;
use crate::platform::sound::Cue;
use crate::screens::controller::BoardRequest;
use crate::screens::{Action, Context, Route, Screen};
use crate::versus::{self, Prop, Refusal};
use crate::widgets::Key;
use crate::widgets::board::intent::{Intent, IntentKind};

impl Versus {
    pub(super) fn handle(&mut self, message: Message, cx: &mut Context<'_>) -> Option<Action> {
        match message {
            Message::Use(prop) => self.act(versus::Action::Use(prop), cx),
            Message::Pause => self.pause(cx),
            Message::Resume => cx.profile.resume_match(),
            Message::PlayAgain(rank) if self.ended_at.is_some() => {
                return new_match::start(rank, cx);
            }
            Message::PlayAgain(_) => {}
        }
        None
    }

    pub(super) fn handle_key(&mut self, key: Key, cx: &mut Context<'_>) -> Option<Action> {
        if let Some(intent) = IntentKind::of_key(key) {
            self.handle_intent(intent.by(self.controller.player()), cx);
            return None;
        }
        match key {
            Key::Escape => self.escape(cx),
            Key::Pause => self.pause_or_resume(cx),
            Key::Digit(digit) => self.handle(Message::Use(Prop::of_key(digit)?), cx),
            _ => None,
        }
    }

    pub(super) fn handle_intent(&mut self, intent: Intent, cx: &mut Context<'_>) {
        let (world, outbox) = cx.split();
        let Some(viewpoint) = self.viewpoint(world) else {
            return;
        };
        if !viewpoint.room.is_in_play() && !intent.kind.is_camera() {
            return;
        }
        if intent.kind.touches_tiles() && viewpoint.seat().is_tied(viewpoint.game().time()) {
            outbox.say(Refusal::Tied);
            outbox.sound(Cue::Refusal);
            return;
        }
        match self
            .controller
            .handle(intent, &viewpoint.board(world), outbox)
        {
            Some(BoardRequest::Take(play)) => self.act(versus::Action::Take(play), cx),
            Some(BoardRequest::ReadGame) => self.read_match(cx),
            // A match's clock starts when the count ends, and not with the first press.
            Some(BoardRequest::StartClock) | None => {}
        }
    }

    /// Escape leaves a match that is over. Before that it lets go of a tile, or else pauses.
    fn escape(&mut self, cx: &mut Context<'_>) -> Option<Action> {
        if self.ended_at.is_some() {
            return Some(Action::Go(Route::Ladder));
        }
        let is_in_play = self.viewpoint(cx.world())?.room.is_in_play();
        if is_in_play && !self.selection().is_empty() {
            self.handle_intent(IntentKind::LetGo.by(self.controller.player()), cx);
            return None;
        }
        self.pause_or_resume(cx)
    }

    fn pause_or_resume(&mut self, cx: &mut Context<'_>) -> Option<Action> {
        let message = if self.is_paused(cx.world()) {
            Message::Resume
        } else {
            Message::Pause
        };
        self.handle(message, cx)
    }

    fn act(&mut self, action: versus::Action, cx: &mut Context<'_>) {
        let player = self.controller.player();
        match cx
            .profile
            .act_in_match(player, action, cx.env.now.date(), cx.outbox)
        {
            Ok(events) => self.show_events(events, cx),
            Err(Refusal::NotNow) => {}
            Err(refusal) => self.show_refusal(refusal, cx),
        }
    }

    /// Has the screen reader say how the match stands: each seat in order, with its pairs to go.
    fn read_match(&self, cx: &mut Context<'_>) {
        let (world, outbox) = cx.split();
        let Some(viewpoint) = self.viewpoint(world) else {
            return;
        };
        let game = viewpoint.game();
        let mut parts = Vec::new();
        for id in game.standings() {
            let result = super::seats::result(game, id);
            parts.push(t!(
                "end-figure",
                label = super::seats::name(game, id),
                value = result
            ));
        }
        parts.push(t!("time-played", time = game.time()));
        for &prop in Prop::ALL {
            if viewpoint.seat().props.holds(prop) {
                parts.push(super::cards::legend_of(prop));
            }
        }
        outbox.say(self.controller.spoken_state(parts, &viewpoint.board(world)));
    }
}
