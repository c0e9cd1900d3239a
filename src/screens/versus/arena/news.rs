//! What the status line has to say to a player.

use super::Viewpoint;
use crate::i18n::{Phrase, t};
use crate::screens::versus::seats;
use crate::versus::{Attendance, Event, LAST_PAIRS, Prop, SeatEvent, SeatId};
use std::time::Duration;

#[derive(Clone)]
pub struct News {
    pub icon: &'static str,
    pub words: Phrase,
    /// The time played when it happened.
    pub at: Duration,
}

impl News {
    pub fn now(viewpoint: Viewpoint<'_>, icon: &'static str, words: Phrase) -> Self {
        Self {
            icon,
            words,
            at: viewpoint.game().time(),
        }
    }
}

/// Says where a player's props will go.
pub fn of_aim(viewpoint: Viewpoint<'_>, aim: Option<SeatId>) -> News {
    let game = viewpoint.game();
    let Some(seat) = aim else {
        return News::now(viewpoint, "target", t!("versus-aim-leader"));
    };
    let name = seats::name(game, seat);
    if game.setup().are_teammates(viewpoint.id, seat) {
        News::now(viewpoint, "gift", t!("versus-aim-partner", name = name))
    } else {
        News::now(viewpoint, "target", t!("versus-aim", name = name))
    }
}

/// The news of an event in some seat, if it is any to the player.
pub fn of_event(viewpoint: Viewpoint<'_>, SeatEvent { seat, event }: &SeatEvent) -> Option<News> {
    if *seat == viewpoint.id {
        of_own_seat(viewpoint, event)
    } else {
        of_other_seat(viewpoint, *seat, event)
    }
}

fn of_own_seat(viewpoint: Viewpoint<'_>, event: &Event) -> Option<News> {
    let name = |seat: SeatId| seats::name(viewpoint.game(), seat);
    let news = |icon: &'static str, words: Phrase| Some(News::now(viewpoint, icon, words));
    match *event {
        Event::Earned(prop) => news(prop.icon(), earned(viewpoint, prop)),
        Event::Given { prop, giver } => news(
            "gift",
            t!("versus-given", name = name(giver), prop = prop.name()),
        ),
        Event::Warned { prop, attacker } => news(
            prop.icon(),
            t!("versus-warned", name = name(attacker), prop = prop.name()),
        ),
        Event::Hit { prop, attacker } => news(
            prop.icon(),
            t!("versus-hit", name = name(attacker), prop = prop.name()),
        ),
        Event::Shielded { .. } => news("shield", t!("versus-shielded")),
        Event::Shuffled => news("shuffle", t!("versus-shuffled")),
        Event::Out => news("clock", t!("versus-out")),
        _ => None,
    }
}

/// What a new prop does, with its key where the player has one for each.
fn earned(viewpoint: Viewpoint<'_>, prop: Prop) -> Phrase {
    let effect = prop.explained();
    if viewpoint.game().setup().is_shared() {
        return t!("versus-earned-plain", prop = prop.name(), effect = effect);
    }
    t!(
        "versus-earned",
        key = prop.key(),
        prop = prop.name(),
        effect = effect
    )
}

fn of_other_seat(viewpoint: Viewpoint<'_>, seat: SeatId, event: &Event) -> Option<News> {
    let game = viewpoint.game();
    let name = seats::name(game, seat);
    let news = |icon: &'static str, words: Phrase| Some(News::now(viewpoint, icon, words));
    match *event {
        Event::Warned { prop, attacker } if attacker == viewpoint.id => news(
            prop.icon(),
            t!("versus-sent", name = name, prop = prop.name()),
        ),
        Event::Hit { prop, attacker } if attacker == viewpoint.id => news(
            prop.icon(),
            t!("versus-landed", name = name, prop = prop.name()),
        ),
        Event::Shielded { attacker } if attacker == viewpoint.id => {
            news("shield", t!("versus-blocked", name = name))
        }
        Event::Given { prop, giver } if giver == viewpoint.id => {
            news("gift", t!("versus-gave", name = name, prop = prop.name()))
        }
        Event::Took(_) if is_threat(viewpoint, seat) => {
            news("flame", t!("versus-close", name = name, count = LAST_PAIRS))
        }
        Event::Out => news("clock", t!("versus-rival-out", name = name)),
        Event::Attended(Attendance::Away) => news("signal", t!("room-link-lost", name = name)),
        Event::Attended(Attendance::Present) => news("signal", t!("room-link-back", name = name)),
        _ => None,
    }
}

/// Whether a seat is an opponent's, and has just come down to its last few pairs.
pub fn is_threat(viewpoint: Viewpoint<'_>, seat: SeatId) -> bool {
    let game = viewpoint.game();
    let is_opponent = !game.setup().are_teammates(viewpoint.id, seat);
    is_opponent && game.seat(seat).board().pairs_left() == LAST_PAIRS
}
