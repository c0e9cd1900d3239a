//! The sound, motion and words that follow from the time and from the events of a match.

use super::alarm::{self, LAST_SECONDS, whole_seconds};
use super::news::{self, News};
use super::{LocalPlayer, Versus, Viewpoint};
use crate::i18n::t;
use crate::net::{Session, Stage};
use crate::outbox::Outbox;
use crate::platform::sound::Cue;
use crate::player::PlayerId;
use crate::rules::Taken;
use crate::screens::controller::BoardInPlay;
use crate::screens::versus::seats;
use crate::screens::{Context, World};
use crate::versus::rivals::TOP_OF_LADDER;
use crate::versus::{Event, Match, Prop, Refusal, Room, Scoreboard, SeatEvent, SeatId};
use std::time::Duration;

/// The whole seconds that are being counted down aloud.
#[derive(Clone, Copy)]
pub(super) struct Countdowns {
    to_begin: usize,
    /// The seconds left to the player, or one more than are counted while there is no hurry.
    to_move: usize,
}

impl Countdowns {
    pub(super) fn of(viewpoint: Viewpoint<'_>) -> Self {
        let no_hurry = whole_seconds(LAST_SECONDS) + 1;
        Self {
            to_begin: whole_seconds(viewpoint.room.count_in().unwrap_or_default()),
            to_move: whole_seconds(viewpoint.time_left()).min(no_hurry),
        }
    }

    fn have_ticked_since(self, before: Self) -> bool {
        self.to_begin < before.to_begin || self.to_move < before.to_move
    }
}

impl Versus {
    pub(super) fn let_time_pass(&mut self, time: Duration, cx: &mut Context<'_>) {
        if self.room(cx.world()).is_some() {
            let events = cx.profile.advance_match(time, cx.env.now.date(), cx.outbox);
            self.show_time_passed(&events, cx);
        }
    }

    pub(super) fn show_time_passed(&mut self, events: &[SeatEvent], cx: &mut Context<'_>) {
        self.show_events(events, cx);
        let (world, outbox) = cx.split();
        // The idle limit waits while a link is down, so there is no hurry to be told of.
        let stage = world.profile.session().map(Session::stage);
        let is_cut_off = matches!(stage, Some(Stage::Reconnecting(_)));
        if let Some(room) = self.room(world)
            && self.ended_at.is_none()
            && !is_cut_off
        {
            self.sound_countdown(room, outbox);
        }
    }

    /// Sounds a second that has passed. Two players who count together hear it once.
    fn sound_countdown(&mut self, room: &Room, outbox: &mut Outbox) {
        let mut has_sounded = false;
        for player in &mut self.players {
            let viewpoint = player.viewpoint(room);
            let before = std::mem::replace(&mut player.countdowns, Countdowns::of(viewpoint));
            if player.countdowns.have_ticked_since(before) && !has_sounded {
                has_sounded = true;
                outbox.sound(Cue::LastSeconds);
                if let Some(words) = alarm::words(viewpoint) {
                    outbox.say(words);
                }
            }
        }
    }

    pub(super) fn show_events(&mut self, events: &[SeatEvent], cx: &mut Context<'_>) {
        let (world, outbox) = cx.split();
        let Some(room) = self.room(world) else {
            return;
        };
        // When the people are out, the rest of the round is played at once, and is not to be heard.
        let are_all_out = self
            .players
            .iter()
            .all(|player| room.game().seat(player.seat).is_out);
        if !are_all_out && !events.is_empty() {
            for player in &mut self.players {
                let in_play = player.viewpoint(room).board(world);
                for event in events {
                    player.show_event(event, room, &in_play, outbox);
                }
                player.follow_place(room, outbox);
            }
        }
        if room.game().is_over() && self.ended_at.is_none() {
            self.show_ending(room.game(), world, outbox);
        }
    }

    fn show_ending(&mut self, game: &Match, world: World<'_>, outbox: &mut Outbox) {
        let now = world.env.now.instant;
        self.ended_at = Some(now);
        self.shows_menu = false;
        self.shows_triumph =
            self.ladder_before <= TOP_OF_LADDER && world.records().ladder > TOP_OF_LADDER;
        let has_won = |player: &LocalPlayer| {
            if game.is_finished() {
                Scoreboard::of(game).has_won(player.seat)
            } else {
                game.has_won(player.seat)
            }
        };
        if !self.players.iter().any(has_won) {
            outbox.sound(Cue::Loss);
            return;
        }
        self.players[0].controller.throw_confetti(now);
        outbox.sound(if self.shows_triumph {
            Cue::Fanfare
        } else {
            Cue::Win
        });
    }
}

impl LocalPlayer {
    pub(super) fn tell(&mut self, news: News, outbox: &mut Outbox) {
        outbox.say(news.words.clone());
        self.news = Some(news);
    }

    pub(super) fn show_refusal(&mut self, refusal: Refusal, game: &Match, outbox: &mut Outbox) {
        let words = if let Refusal::HeldBy(holder) = refusal {
            // Being second to a tile is no mistake, so it makes no sound.
            t!("versus-held-by", name = seats::name(game, holder))
        } else {
            outbox.sound(Cue::Refusal);
            refusal.into()
        };
        let at = game.time();
        self.tell(
            News {
                icon: "warning",
                words,
                at,
            },
            outbox,
        );
    }

    fn show_event(
        &mut self,
        event: &SeatEvent,
        room: &Room,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) {
        let viewpoint = self.viewpoint(room);
        if let Some(news) = news::of_event(viewpoint, event) {
            self.tell(news, outbox);
        }
        match &event.event {
            Event::Took(taken) => self.show_take(event.seat, taken, viewpoint, in_play, outbox),
            own if event.seat == self.seat => self.show_on_own_board(own, in_play, outbox),
            Event::Warned { attacker, .. } if *attacker == self.seat => outbox.sound(Cue::Launch),
            Event::Hit { prop, attacker } if *attacker == self.seat => {
                outbox.sound(Cue::Prop(*prop));
            }
            Event::Given { giver, .. } if *giver == self.seat => {
                // One gift is meant, and not every helpful prop from now on.
                self.aim = None;
                outbox.sound(Cue::Launch);
            }
            _ => {}
        }
    }

    fn show_take(
        &mut self,
        taker: SeatId,
        taken: &Taken,
        viewpoint: Viewpoint<'_>,
        in_play: &BoardInPlay<'_>,
        outbox: &mut Outbox,
    ) {
        let is_own = taker == self.seat;
        let is_coop = viewpoint.game().setup().is_coop();
        if !is_own && !is_coop {
            if news::is_threat(viewpoint, taker) {
                outbox.sound(Cue::Warning);
            }
            return;
        }
        // A shared board is drawn and sounded by the first player's controller alone.
        if is_coop && self.id() != PlayerId::FIRST {
            self.controller.follow_take(taken);
            return;
        }
        if is_own {
            self.controller
                .show_take(taken.clone(), None, in_play, outbox);
        } else {
            self.controller
                .show_partners_take(taken.clone(), in_play, outbox);
        }
        if viewpoint.seat().is_finishing() {
            let left = in_play.board().pairs_left() as u8;
            outbox.sound(Cue::LastPairs { left });
        }
    }

    /// Shows and sounds something other than a pair that has happened to the player's own seat.
    fn show_on_own_board(&mut self, event: &Event, in_play: &BoardInPlay<'_>, outbox: &mut Outbox) {
        let now = in_play.env.now.instant;
        match *event {
            Event::Earned(_) | Event::Given { .. } => outbox.sound(Cue::Key),
            Event::Used(prop) => {
                if prop == Prop::Shuffle {
                    self.controller.show_new_tiles(now);
                }
                if prop == Prop::Compass
                    && let Some(hint) = in_play.hint
                {
                    self.controller.show_hint(hint, in_play, outbox);
                }
                outbox.sound(Cue::Prop(prop));
            }
            Event::Warned { .. } => outbox.sound(Cue::Warning),
            Event::Hit { prop, .. } => {
                if matches!(prop, Prop::Mirror | Prop::Obstacle) {
                    self.controller.show_new_tiles(now);
                } else {
                    self.controller.drop_selection();
                }
                outbox.sound(Cue::Prop(prop));
            }
            Event::Shielded { .. } => outbox.sound(Cue::Prop(Prop::Shield)),
            Event::Shuffled => {
                self.controller.show_new_tiles(now);
                outbox.sound(Cue::Shuffle);
            }
            Event::Out => {
                self.controller.drop_selection();
                outbox.sound(Cue::Loss);
            }
            Event::Corrected => self.controller.drop_selection(),
            Event::Took(_)
            | Event::Attended(_)
            | Event::Reached
            | Event::Won
            | Event::OutOfTime => {}
        }
    }
}
