//! The counter of quick pairs in a row, in a ring that drains until the chain breaks.

use super::{Phase, Play, race};
use crate::game::{CHAIN_WINDOW, modes::Clock};
use crate::i18n::{Phrase, t};
use crate::screens::{Element, Ui};
use crate::widgets::motion::{self, progress};
use crate::widgets::theme::{GOLD, INK, IVORY, JADE, VERMILION, hex, mix, surface};
use crate::widgets::{BAR_HEIGHT, Geometry, Picture, paint};
use iced::widget::{center, column, container, pin, row, stack};
use iced::{Center, Color, Point, color};
use std::f32::consts::{PI, TAU};
use std::time::Duration;

/// The ring drains in steps, so that it needs few pictures and few frames.
const STEPS: u32 = 48;
const LARGE: f32 = 76.0;
const SMALL: f32 = 52.0;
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
    Some(if is_still { until_broken } else { until_broken.min(CHAIN_WINDOW / STEPS) })
}

fn call_out(chain: u16) -> (Phrase, Color) {
    match chain {
        ..5 => (t!("chain"), JADE),
        5..10 => (t!("chain-5"), color!(0x2c5fb0)),
        10..20 => (t!("chain-10"), color!(0x7d4a9c)),
        20.. => (t!("chain-20"), VERMILION),
    }
}

/// Beside the board where there is room, and else in a bar, so that it never hides a tile.
pub fn view<'a>(ui: &Ui<'a>, play: &Play, geometry: Geometry) -> Option<Element<'a>> {
    let (chain, left) = shown(play)?;
    let (words, color) = call_out(chain);
    let words = container(ui.text(words, 14).color(IVORY))
        .padding([2, 9])
        .style(surface(color, 11.0, None));
    let counter = |side: f32| counter(ui, play, (chain, left), color, side);
    let (board, in_bar) = (geometry.with_ring(), (BAR_HEIGHT - SMALL) / 2.0);
    let right = board.x + board.width;
    // Below a ghost's board, if there is one.
    let top =
        (geometry.area.center_y() - LARGE * 0.7).max(race::panel_bottom(ui.size, &play.game) + 8.0);
    let (content, at): (Element<'a>, _) = if ui.size.width - right >= MARGIN {
        let content = column![counter(LARGE), words].spacing(4).align_x(Center).width(MARGIN);
        let gap = ((ui.size.width - right - MARGIN) / 2.0).min(16.0);
        (content.into(), Point::new(right + gap, top))
    } else if ui.is_narrow() {
        (counter(SMALL), Point::new(8.0, ui.size.height - BAR_HEIGHT + in_bar))
    } else {
        let content = row![counter(SMALL), (ui.size.width >= 900.0).then_some(words)];
        (content.spacing(6).align_y(Center).into(), Point::new(ui.size.width / 2.0 + 64.0, in_bar))
    };
    Some(pin(content).position(at).into())
}

fn counter<'a>(
    ui: &Ui<'a>,
    play: &Play,
    (chain, left): (u16, Duration),
    color: Color,
    side: f32,
) -> Element<'a> {
    let share = if ui.is_still { 1.0 } else { left.div_duration_f32(CHAIN_WINDOW) };
    let latest = play.motion.clears.last().filter(|_| !ui.is_still);
    let beat = latest.map_or(0.0, |clear| (PI * progress(clear.at, ui.now, motion::BEAT)).sin());
    let swell = 1.0 + beat.max(0.0) * if matches!(chain, 5 | 10 | 20) { 0.3 } else { 0.1 };
    let (painter, picture) = (ui.painter, ring(color, share));
    let disc = paint(side, side, move |renderer, bounds, _| {
        painter.draw_with(renderer, picture.clone(), bounds, 1.0, swell)
    });
    let size = side * if chain < 100 { 0.44 } else { 0.33 };
    stack![disc, center(ui.text(u32::from(chain), size as u32).color(IVORY).line_height(1.0))]
        .into()
}

fn ring(color: Color, share: f32) -> Picture {
    const RADIUS: f32 = 26.0;
    let length = (share * STEPS as f32).ceil() / STEPS as f32 * TAU * RADIUS;
    let [rim, track, fill, gold] = [IVORY, mix(color, INK, 0.55), color, GOLD].map(hex);
    let shapes = format!(
        r#"<g transform="translate(32 32) rotate(-90)"><circle r="31.5" fill="{rim}"/><circle r="29.5" fill="{track}"/><circle r="22.5" fill="{fill}"/><circle r="{RADIUS}" fill="none" stroke="{gold}" stroke-width="4.5" stroke-linecap="round" stroke-dasharray="{length} 999"/></g>"#
    );
    Picture::shapes(64.0, 64.0, &shapes)
}
