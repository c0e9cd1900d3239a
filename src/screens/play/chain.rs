//! When the chain's counter is shown, and where.

use super::{Phase, Play, race};
use crate::game::CHAIN_WINDOW;
use crate::game::modes::Clock;
use crate::screens::{Element, Ui};
use crate::widgets::board::chain::{SMALL, STEPS, counter, words};
use crate::widgets::{BAR_HEIGHT, Geometry};
use iced::widget::{column, pin, row};
use iced::{Center, Point};
use std::time::Duration;

const LARGE: f32 = 76.0;
/// The room beside the board that the large counter and its words need.
const MARGIN: f32 = 92.0;

/// The chain and the time until it breaks, if there is one to show.
fn shown(play: &Play) -> Option<(u16, Duration)> {
    let game = &play.game;
    (game.chain() > 1 && game.clock() != Clock::Hidden && play.phase() == Phase::Playing)
        .then(|| (game.chain(), game.chain_time_left()))
}

pub fn until_next_change(play: &Play, is_still: bool) -> Option<Duration> {
    let until_broken = shown(play)?.1 + Duration::from_millis(1);
    Some(if is_still {
        until_broken
    } else {
        until_broken.min(CHAIN_WINDOW / STEPS)
    })
}

/// Beside the board where there is room, and else in a bar, so that it never hides a tile.
pub fn view<'a>(ui: &Ui<'a>, play: &Play, geometry: Geometry) -> Option<Element<'a>> {
    let (chain, left) = shown(play)?;
    let words = words(ui, chain);
    let counter = |side: f32| counter(ui, &play.motion, (chain, left), side);
    let (board, in_bar) = (geometry.with_ring(), (BAR_HEIGHT - SMALL) / 2.0);
    let right = board.x + board.width;
    // Below a ghost's board, if there is one.
    let top =
        (geometry.area.center_y() - LARGE * 0.7).max(race::panel_bottom(ui.size, &play.game) + 8.0);
    let (content, at): (Element<'a>, _) = if ui.size.width - right >= MARGIN {
        let content = column![counter(LARGE), words]
            .spacing(4)
            .align_x(Center)
            .width(MARGIN);
        let gap = ((ui.size.width - right - MARGIN) / 2.0).min(16.0);
        (content.into(), Point::new(right + gap, top))
    } else if ui.is_narrow() {
        (
            counter(SMALL),
            Point::new(8.0, ui.size.height - BAR_HEIGHT + in_bar),
        )
    } else {
        let content = row![counter(SMALL), (ui.size.width >= 900.0).then_some(words)];
        (
            content.spacing(6).align_y(Center).into(),
            Point::new(ui.size.width / 2.0 + 64.0, in_bar),
        )
    };
    Some(pin(content).position(at).into())
}
