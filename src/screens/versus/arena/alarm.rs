//! What a player must not miss: the count before play, an attack, and the last seconds.

use super::Viewpoint;
use crate::i18n::{Phrase, t};
use crate::screens::versus::seats;
use crate::screens::{Element, Ui};
use crate::versus::{Attack, Match};
use crate::widgets::art::theme::{GOLD, IVORY, VERMILION, surface};
use crate::widgets::{Mood, pinned};
use iced::widget::{column, container, row};
use iced::{Center, Point, Rectangle, Vector};
use std::time::Duration;

/// From here down, the time left is shown and heard.
pub const LAST_SECONDS: Duration = Duration::from_secs(10);
const COUNT_DIAMETER: f32 = 120.0;

/// A time as a countdown shows it, rounded up.
pub fn whole_seconds(time: Duration) -> usize {
    time.as_millis().div_ceil(1000) as usize
}

/// The attack that is on its way to the player, or still holds.
fn present_attack(viewpoint: Viewpoint<'_>) -> Option<Attack> {
    let attack = viewpoint.seat().attack?;
    (viewpoint.game().time() < attack.ends_at).then_some(attack)
}

/// The most urgent thing that there is to say, if any.
pub fn words(viewpoint: Viewpoint<'_>) -> Option<Phrase> {
    if let Some(count_in) = viewpoint.room.count_in() {
        return Some(whole_seconds(count_in).into());
    }
    if viewpoint.seat().is_out {
        return Some(t!("versus-out"));
    }
    let game = viewpoint.game();
    if let Some(attack) = present_attack(viewpoint) {
        let prop = attack.prop.name();
        let name = seats::name(game, attack.attacker);
        if !attack.has_landed {
            return Some(t!("versus-warned", name = name, prop = prop));
        }
        let seconds = whole_seconds(attack.ends_at - game.time());
        return Some(Phrase::List(vec![
            name,
            t!("versus-held", prop = prop, seconds = seconds),
        ]));
    }
    if viewpoint.time_left() > LAST_SECONDS {
        return None;
    }
    let seconds = whole_seconds(viewpoint.time_left());
    if game.setup().is_coop() {
        Some(t!("versus-seconds-left", seconds = seconds))
    } else {
        Some(t!("versus-hurry", seconds = seconds))
    }
}

/// The round, if there are several, and the map.
pub fn round_and_map(game: &Match) -> Phrase {
    let setup = game.setup();
    let round = t!(
        "versus-round",
        round = setup.round() + 1,
        rounds = setup.maps.len()
    );
    Phrase::list([setup.is_series().then_some(round), Some(setup.map().name())])
}

/// The count in the middle of the board's `area`, or else a banner at its top.
pub fn view<'a>(ui: &Ui<'a>, viewpoint: Viewpoint<'_>, area: Rectangle) -> Option<Element<'a>> {
    let game = viewpoint.game();
    if game.is_over() {
        return None;
    }
    let words = words(viewpoint)?;
    if viewpoint.room.count_in().is_some() {
        let radius = COUNT_DIAMETER / 2.0;
        let number = ui.text(words, 72).color(IVORY).line_height(1.0);
        let disc =
            container(number)
                .center(COUNT_DIAMETER)
                .style(surface(VERMILION, radius, Some(GOLD)));
        let count = column![disc, ui.pill(round_and_map(game), 17)]
            .spacing(10)
            .align_x(Center);
        return Some(pinned(
            count,
            area.center() - Vector::new(0.0, radius + 20.0),
            area.width,
        ));
    }
    let mut content = row![].spacing(8).align_y(Center);
    if let Some(attack) = present_attack(viewpoint) {
        content = content.push(seats::portrait(ui, game, attack.attacker, Mood::Glad, 28.0));
    }
    let banner = container(content.push(ui.text(words, 17).color(IVORY).line_height(1.15)))
        .padding([3, 12])
        .style(surface(VERMILION, 16.0, Some(IVORY)));
    Some(pinned(
        banner,
        Point::new(area.center_x(), area.y - 14.0),
        area.width,
    ))
}
