//! The sound, motion and words that follow from the time and from the events of a match.

use super::alarm::{self, LAST_SECONDS, whole_seconds};
use super::{News, Versus, Viewpoint, seats};
use crate::i18n::{Phrase, t};
use crate::outbox::Outbox;
use crate::platform::sound::Cue;
use crate::screens::Context;
use crate::screens::controller::BoardInPlay;
use crate::versus::{Event, Prop, Refusal, SeatEvent, SeatId};
use std::time::Duration;

/// The whole seconds that are being counted down aloud.
#[derive(Clone, Copy)]
struct Countdowns {
    to_begin: usize,
    /// The seconds left to take a pair in, or one more than are counted while there is no hurry.
    to_move: usize,
}

impl Countdowns {
    fn of(viewpoint: Viewpoint<'_>) -> Self {
        let no_hurry = whole_seconds(LAST_SECONDS) + 1;
        Self {
            to_begin: whole_seconds(viewpoint.room.count_in().unwrap_or_default()),
            to_move: whole_seconds(viewpoint.time_to_move()).min(no_hurry),
        }
    }

    fn have_ticked_since(self, before: Self) -> bool {
        self.to_begin < before.to_begin || self.to_move < before.to_move
    }
}

impl Versus {
    pub(super) fn let_time_pass(&mut self, time: Duration, cx: &mut Context<'_>) {
        let Some(before) = self.viewpoint(cx.world()).map(Countdowns::of) else {
            return;
        };
        let events = cx.profile.advance_match(time, cx.env.now.date(), cx.outbox);
        self.show_events(events, cx);

        let (world, outbox) = cx.split();
        if let Some(viewpoint) = self.viewpoint(world)
            && self.ended_at.is_none()
            && Countdowns::of(viewpoint).have_ticked_since(before)
        {
            outbox.sound(Cue::LastSeconds);
            if let Some(words) = alarm::words(viewpoint) {
                outbox.say(words);
            }
        }
    }

    pub(super) fn show_events(&mut self, events: Vec<SeatEvent>, cx: &mut Context<'_>) {
        let (world, outbox) = cx.split();
        let Some(viewpoint) = self.viewpoint(world) else {
            return;
        };
        for SeatEvent { seat, event } in events {
            if let Some(news) = news_of(seat, &event, viewpoint) {
                outbox.say(news.words.clone());
                self.news = Some(news);
            }
            if seat == viewpoint.id {
                self.show_on_board(event, &viewpoint.board(world), outbox);
            }
        }
        if viewpoint.game().is_over() && self.ended_at.is_none() {
            let now = world.env.now.instant;
            self.ended_at = Some(now);
            if viewpoint.game().has_won(viewpoint.id) {
                self.controller.throw_confetti(now);
                outbox.sound(Cue::Win);
            } else {
                outbox.sound(Cue::Loss);
            }
        }
    }

    pub(super) fn show_refusal(&mut self, refusal: Refusal, cx: &mut Context<'_>) {
        let Some(viewpoint) = self.viewpoint(cx.world()) else {
            return;
        };
        let at = viewpoint.game().time();
        self.news = Some(News {
            icon: "warning",
            words: refusal.into(),
            at,
        });
        cx.outbox.say(refusal);
        cx.outbox.sound(Cue::Refusal);
    }

    /// Shows and sounds something that has happened to the player's own seat.
    fn show_on_board(&mut self, event: Event, in_play: &BoardInPlay<'_>, outbox: &mut Outbox) {
        let now = in_play.env.now.instant;
        match event {
            Event::Took(taken) => self.controller.show_take(taken, None, in_play, outbox),
            Event::Earned(_) => outbox.sound(Cue::Key),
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
            Event::Hit(prop) => {
                if matches!(prop, Prop::Mirror | Prop::Obstacle) {
                    self.controller.show_new_tiles(now);
                } else {
                    self.controller.drop_selection();
                }
                outbox.sound(Cue::Prop(prop));
            }
            Event::Shielded => outbox.sound(Cue::Prop(Prop::Shield)),
            Event::Shuffled => {
                self.controller.show_new_tiles(now);
                outbox.sound(Cue::Shuffle);
            }
            Event::Out | Event::Won => {}
        }
    }
}

/// What the status line says about an event in some seat, if it is news to the player.
fn news_of(seat: SeatId, event: &Event, viewpoint: Viewpoint<'_>) -> Option<News> {
    let game = viewpoint.game();
    let news = |icon: &'static str, words: Phrase| {
        Some(News {
            icon,
            words,
            at: game.time(),
        })
    };
    let is_own = seat == viewpoint.id;
    match *event {
        Event::Earned(prop) if is_own => {
            let effect = prop.explained();
            news(
                prop.icon(),
                t!(
                    "versus-earned",
                    key = prop.key(),
                    prop = prop.name(),
                    effect = effect
                ),
            )
        }
        Event::Warned { prop, attacker } if is_own => {
            let name = seats::name(game, attacker);
            news(
                prop.icon(),
                t!("versus-warned", name = name, prop = prop.name()),
            )
        }
        Event::Warned { prop, attacker } if attacker == viewpoint.id => {
            let name = seats::name(game, seat);
            news(
                prop.icon(),
                t!("versus-sent", name = name, prop = prop.name()),
            )
        }
        Event::Shielded if is_own => news("shield", t!("versus-shielded")),
        Event::Shuffled if is_own => news("shuffle", t!("versus-shuffled")),
        Event::Out if !is_own => news(
            "clock",
            t!("versus-rival-out", name = seats::name(game, seat)),
        ),
        _ => None,
    }
}
