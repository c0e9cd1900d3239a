//! When the chain's counter is shown, and where.

use super::{Phase, Play, race};
use crate::game::modes::Clock;
use crate::screens::{Element, Ui};
use crate::widgets::board::chain::{self, SMALL, STEPS};
use crate::widgets::{BAR_HEIGHT, Geometry};
use iced::widget::{column, pin, row};
use iced::{Center, Point};
use std::time::Duration;

/// The side of the counter that stands beside the board.
const LARGE: f32 = 76.0;
/// The room beside the board that the large counter and its words need.
const COLUMN_WIDTH: f32 = 92.0;
/// The space above a small counter, which centres it in a bar.
const INSET_IN_BAR: f32 = (BAR_HEIGHT - SMALL) / 2.0;
/// In a narrower window the top bar has room for the counter, but not for its words.
const LEAST_WIDTH_FOR_WORDS: f32 = 900.0;

fn is_shown(play: &Play) -> bool {
    play.game.chain() > 1 && play.game.clock() != Clock::Hidden && play.phase() == Phase::Playing
}

/// How long until the counter looks different, if it is on show.
pub fn until_next_change(play: &Play, is_still: bool) -> Option<Duration> {
    if !is_shown(play) {
        return None;
    }
    let until_broken = play.game.chain_time_left() + Duration::from_millis(1);
    if is_still {
        return Some(until_broken);
    }
    Some(until_broken.min(play.game.rules().chain_window() / STEPS))
}

/// The counter, beside the board where there is room and else in a bar, so that it hides no tile.
pub fn view<'a>(ui: &Ui<'a>, play: &Play, geometry: Geometry) -> Option<Element<'a>> {
    if !is_shown(play) {
        return None;
    }
    let board = geometry.with_ring();
    let right_of_board = board.x + board.width;
    let layer = if ui.size.width - right_of_board >= COLUMN_WIDTH {
        beside_board(
            ui,
            play,
            Point::new(right_of_board, geometry.area.center_y()),
        )
    } else if ui.is_narrow() {
        in_bottom_bar(ui, play)
    } else {
        in_top_bar(ui, play)
    };
    Some(layer)
}

/// The large counter. `edge` is the middle of the board's right side.
fn beside_board<'a>(ui: &Ui<'a>, play: &Play, edge: Point) -> Element<'a> {
    let words = chain::words(ui, play.game.chain());
    let content = column![counter(ui, play, LARGE), words]
        .spacing(4)
        .align_x(Center)
        .width(COLUMN_WIDTH);

    let spare_width = ui.size.width - edge.x - COLUMN_WIDTH;
    let gap = (spare_width / 2.0).min(16.0);
    let below_ghost = race::panel_bottom(ui.size, &play.game) + 8.0;
    let top = (edge.y - LARGE * 0.7).max(below_ghost);
    pin(content).x(edge.x + gap).y(top).into()
}

fn in_bottom_bar<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let top = ui.size.height - BAR_HEIGHT + INSET_IN_BAR;
    pin(counter(ui, play, SMALL)).x(8.0).y(top).into()
}

fn in_top_bar<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let mut content = row![counter(ui, play, SMALL)].spacing(6).align_y(Center);
    if ui.size.width >= LEAST_WIDTH_FOR_WORDS {
        content = content.push(chain::words(ui, play.game.chain()));
    }
    let right_of_clock = ui.size.width / 2.0 + 64.0;
    pin(content).x(right_of_clock).y(INSET_IN_BAR).into()
}

fn counter<'a>(ui: &Ui<'a>, play: &Play, side: f32) -> Element<'a> {
    let game = &play.game;
    chain::counter(
        ui,
        play.motion(),
        game.chain(),
        game.chain_time_left()
            .div_duration_f32(game.rules().chain_window()),
        side,
    )
}
