//! What the players do in a match. Whatever concerns a board goes to its controller.

use super::{LocalPlayer, Message, Versus, news, pause};
use crate::game::line_up::Contest;
use crate::i18n::t;
use crate::player::PlayerId;
use crate::screens::controller::BoardRequest;
use crate::screens::versus::new_match::{self, Wish};
use crate::screens::versus::seats;
use crate::screens::{Action, Context, Route, Screen, World};
use crate::versus::{self, Match, Prop, Refusal, arrange};
use crate::widgets::Key;
use crate::widgets::board::intent::{Intent, IntentKind};
use crate::widgets::controls::shared_keys::PlayerKey;

impl Versus {
    pub(super) fn handle(&mut self, message: Message, cx: &mut Context<'_>) -> Option<Action> {
        let game = self.room(cx.world())?.game();
        match message {
            Message::Pause | Message::Resume if self.is_online => {
                self.shows_menu = message == Message::Pause;
            }
            Message::Use(player, prop) => self.use_prop(player, prop, cx),
            Message::AimAt(seat) => self.aim(PlayerId::FIRST, cx, |player, game| {
                player.aim_at(seat, game);
            }),
            Message::AimAtNext(player) => self.aim(player, cx, LocalPlayer::aim_at_next),
            Message::Pause => self.pause(cx),
            Message::Resume => cx.profile.resume_match(),
            Message::AskToGiveUp if game.has_begun() => {
                return Some(pause::ask_to_give_up().into());
            }
            Message::AskToGiveUp | Message::GiveUp => {
                cx.profile.give_up_match(cx.env.now.date(), cx.outbox);
                return Some(Action::Go(Route::Ladder));
            }
            Message::NextRound if game.is_over() && !game.is_finished() => {
                cx.profile.begin_next_round(cx.outbox);
                return Some(Action::Go(Route::Match));
            }
            Message::EvenOut if game.is_finished() => {
                let seats = arrange::evened_out(game)?;
                let contest = if game.setup().has_teams() {
                    Contest::Teams
                } else {
                    Contest::Solo
                };
                cx.change_settings(|settings| {
                    settings.seats = seats;
                    settings.contest = contest;
                });
                return new_match::handle(new_match::Message::Start(Wish::AsSetUp), cx);
            }
            Message::ShowPodium => self.shows_triumph = false,
            Message::NextRound | Message::EvenOut => {}
        }
        None
    }

    pub(super) fn handle_key(&mut self, key: Key, cx: &mut Context<'_>) -> Option<Action> {
        // Of two players, the one on the left has the digits within reach.
        let keyboard_player = self.players.last()?.id();
        if let Some(intent) = IntentKind::of_key(key) {
            self.handle_intent(intent.by(keyboard_player), cx);
            return None;
        }
        match key {
            Key::Escape => self.escape(cx),
            Key::Pause => self.pause_or_resume(cx),
            Key::Digit(digit) => {
                self.handle(Message::Use(keyboard_player, Prop::of_key(digit)?), cx)
            }
            Key::Aim => self.handle(Message::AimAtNext(keyboard_player), cx),
            Key::Of(player, key) => self.handle_players_key(player, key, cx),
            _ => None,
        }
    }

    fn handle_players_key(
        &mut self,
        id: PlayerId,
        key: PlayerKey,
        cx: &mut Context<'_>,
    ) -> Option<Action> {
        let intent = match key {
            PlayerKey::Move(direction) => IntentKind::JumpToTile(direction),
            PlayerKey::Pick => IntentKind::PressCursor,
            PlayerKey::Twin => IntentKind::JumpToTwin { backwards: false },
            PlayerKey::Aim => return self.handle(Message::AimAtNext(id), cx),
            PlayerKey::Prop => {
                let game = self.room(cx.world())?.game();
                let prop = self.players[self.index_of(id)?].handiest_prop(game)?;
                return self.handle(Message::Use(id, prop), cx);
            }
        };
        self.handle_intent(intent.by(id), cx);
        None
    }

    fn index_of(&self, id: PlayerId) -> Option<usize> {
        self.players.iter().position(|player| player.id() == id)
    }

    pub(super) fn handle_intent(&mut self, intent: Intent, cx: &mut Context<'_>) {
        let (world, outbox) = cx.split();
        let Some(room) = self.room(world) else {
            return;
        };
        let Some(index) = self.index_of(intent.player) else {
            return;
        };
        // A zoomed board would lie over the other player's, or hide that player's cursor.
        let is_allowed = if intent.kind.is_camera() {
            !self.is_shared()
        } else {
            room.is_in_play()
        };
        if !is_allowed {
            return;
        }
        let player = &mut self.players[index];
        if let Some(refusal) = player.obstacle_to(intent.kind, room.game()) {
            player.show_refusal(refusal, room.game(), outbox);
            return;
        }
        let in_play = player.viewpoint(room).board(world);
        let request = player.controller.handle(intent, &in_play, outbox);
        let is_coop = room.game().setup().is_coop();
        if is_coop && let [first, second] = &mut self.players[..] {
            first.controller.take_over_refusal(&mut second.controller);
        }
        match request {
            Some(BoardRequest::Take(play)) => self.act(index, versus::Action::Take(play), cx),
            Some(BoardRequest::ReadGame) => self.read_match(index, cx),
            // A match's clock starts when the count ends, and not with the first press.
            Some(BoardRequest::StartClock) | None => {}
        }
        if let Some(hold) = self.change_of_hold(index, cx.world()) {
            self.act(index, hold, cx);
        }
    }

    /// The action that tells a shared board which tile a player has picked, if it does not know.
    fn change_of_hold(&self, index: usize, world: World<'_>) -> Option<versus::Action> {
        let game = self.room(world)?.game();
        let player = &self.players[index];
        let picked = player.controller.selection().picked;
        let held = game.seat(player.seat).hold.map(|hold| hold.pos);
        (game.setup().is_coop() && picked != held).then_some(versus::Action::Hold(picked))
    }

    /// Escape leaves a round that is over. Before that it lets go of a tile, or else pauses.
    fn escape(&mut self, cx: &mut Context<'_>) -> Option<Action> {
        if self.shows_triumph {
            return self.handle(Message::ShowPodium, cx);
        }
        if self.shows_menu {
            return self.handle(Message::Resume, cx);
        }
        if self.ended_at.is_some() {
            let menu = if self.is_online {
                Route::Lobby
            } else {
                Route::Ladder
            };
            return Some(Action::Go(menu));
        }
        let is_in_play = self.room(cx.world())?.is_in_play();
        if is_in_play && !self.is_shared() && !self.selection().is_empty() {
            self.handle_intent(IntentKind::LetGo.by(PlayerId::FIRST), cx);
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

    /// Changes a player's aim, and says where it now is.
    fn aim(
        &mut self,
        id: PlayerId,
        cx: &mut Context<'_>,
        change: impl FnOnce(&mut LocalPlayer, &Match),
    ) {
        let (world, outbox) = cx.split();
        if let Some(room) = self.room(world)
            && let Some(index) = self.index_of(id)
        {
            let player = &mut self.players[index];
            let before = player.aim;
            change(player, room.game());
            if player.aim != before {
                player.tell(news::of_aim(player.viewpoint(room), player.aim), outbox);
            }
        }
    }

    fn use_prop(&mut self, id: PlayerId, prop: Prop, cx: &mut Context<'_>) {
        if let Some(room) = self.room(cx.world())
            && let Some(index) = self.index_of(id)
            && let Some(action) = self.players[index].action_for(prop, room.game())
        {
            self.act(index, action, cx);
        }
    }

    fn act(&mut self, index: usize, action: versus::Action, cx: &mut Context<'_>) {
        let id = self.players[index].id();
        match cx
            .profile
            .act_in_match(id, action, cx.env.now.date(), cx.outbox)
        {
            Ok(events) => self.show_events(&events, cx),
            Err(Refusal::NotNow) => {}
            Err(refusal) => {
                let (world, outbox) = cx.split();
                if let Some(room) = self.room(world) {
                    self.players[index].show_refusal(refusal, room.game(), outbox);
                }
            }
        }
    }

    /// Has the screen reader say how the match stands: each seat in order, and the player's props.
    fn read_match(&self, index: usize, cx: &mut Context<'_>) {
        let (world, outbox) = cx.split();
        let Some(room) = self.room(world) else {
            return;
        };
        let player = &self.players[index];
        let viewpoint = player.viewpoint(room);
        let game = room.game();
        let mut parts = Vec::new();
        for id in game.standings() {
            parts.push(t!(
                "end-figure",
                label = seats::name(game, id),
                value = seats::result(game, id)
            ));
        }
        if game.setup().is_coop() {
            parts.push(t!(
                "pairs-to-go",
                count = viewpoint.seat().board().pairs_left()
            ));
            parts.push(t!("time-left", time = viewpoint.time_left()));
        } else {
            parts.push(t!("time-played", time = game.time()));
        }
        for &prop in Prop::ALL {
            if viewpoint.seat().props.holds(prop) {
                parts.push(pause::legend_of(prop));
            }
        }
        outbox.say(
            player
                .controller
                .spoken_state(parts, &viewpoint.board(world)),
        );
    }
}

impl LocalPlayer {
    /// Why a press cannot reach its tile: a rope, or a partner who has picked it first.
    fn obstacle_to(&self, intent: IntentKind, game: &Match) -> Option<Refusal> {
        let pos = match intent {
            IntentKind::Press(pos) | IntentKind::Drag { to: pos, .. } => pos,
            IntentKind::PressCursor => self.controller.selection().cursor,
            _ => return None,
        };
        if game.seat(self.seat).is_tied(game.time()) {
            return Some(Refusal::Tied);
        }
        let (holder, _) = game.holder_of(pos, self.seat)?;
        Some(Refusal::HeldBy(holder))
    }
}
