//! What a player must not miss: the count before play, an attack, and the last seconds to move in.

use super::{Viewpoint, seats};
use crate::i18n::{Phrase, t};
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::{GOLD, IVORY, VERMILION, surface};
use crate::widgets::pinned;
use iced::widget::container;
use iced::{Point, Rectangle, Vector};
use std::time::Duration;

/// From here down, the idle limit is shown and heard.
pub const LAST_SECONDS: Duration = Duration::from_secs(10);
const COUNT_DIAMETER: f32 = 120.0;
const BANNER_WIDTH: f32 = 460.0;

/// A time as a countdown shows it, rounded up.
pub fn whole_seconds(time: Duration) -> usize {
    time.as_millis().div_ceil(1000) as usize
}

/// The most urgent thing that there is to say, if any.
pub fn words(viewpoint: Viewpoint<'_>) -> Option<Phrase> {
    if let Some(count_in) = viewpoint.room.count_in() {
        return Some(whole_seconds(count_in).into());
    }
    let game = viewpoint.game();
    if let Some(attack) = viewpoint.seat().attack
        && game.time() < attack.ends_at
    {
        let prop = attack.prop.name();
        if !attack.has_landed {
            return Some(t!(
                "versus-warned",
                name = seats::name(game, attack.attacker),
                prop = prop
            ));
        }
        let seconds = whole_seconds(attack.ends_at - game.time());
        return Some(t!("versus-held", prop = prop, seconds = seconds));
    }
    if viewpoint.time_to_move() <= LAST_SECONDS {
        return Some(t!(
            "versus-hurry",
            seconds = whole_seconds(viewpoint.time_to_move())
        ));
    }
    None
}

/// The count in the middle of the board's `area`, or else a banner at its top.
pub fn view<'a>(ui: &Ui<'a>, viewpoint: Viewpoint<'_>, area: Rectangle) -> Option<Element<'a>> {
    if viewpoint.game().is_over() {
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
        return Some(pinned(
            disc,
            area.center() - Vector::new(0.0, radius),
            COUNT_DIAMETER,
        ));
    }
    let label = ui.text(words, 17).color(IVORY);
    let banner = container(label)
        .padding([4, 16])
        .style(surface(VERMILION, 14.0, Some(IVORY)));
    Some(pinned(
        banner,
        Point::new(area.center_x(), area.y - 14.0),
        BANNER_WIDTH,
    ))
}
