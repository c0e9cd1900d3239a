//! The counter of quick pairs in a row, in a ring that drains until the chain breaks.

use crate::game::CHAIN_WINDOW;
use crate::i18n::{Phrase, t};
use crate::widgets::art::theme::{GOLD, INK, IVORY, JADE, VERMILION, hex, mix, surface};
use crate::widgets::board::motion::{self, Motion, progress};
use crate::widgets::{Picture, Ui, paint};
use iced::widget::{center, container, stack};
use iced::{Color, Element, color};
use std::f32::consts::{PI, TAU};
use std::time::Duration;

/// The ring drains in steps, so that it needs few pictures and few frames.
pub const STEPS: u32 = 48;
/// The side of a counter that fits a bar.
pub const SMALL: f32 = 52.0;

fn call_out(chain: u16) -> (Phrase, Color) {
    match chain {
        ..5 => (t!("chain"), JADE),
        5..10 => (t!("chain-5"), color!(0x2c5fb0)),
        10..20 => (t!("chain-10"), color!(0x7d4a9c)),
        20.. => (t!("chain-20"), VERMILION),
    }
}

pub fn words<'a, M: Clone + 'a, S>(ui: &Ui<'a, M, S>, chain: u16) -> Element<'a, M> {
    let (words, color) = call_out(chain);
    container(ui.text(words, 14).color(IVORY))
        .padding([2, 9])
        .style(surface(color, 11.0, None))
        .into()
}

pub fn counter<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    motion: &Motion,
    (chain, left): (u16, Duration),
    side: f32,
) -> Element<'a, M> {
    let share = if ui.is_still {
        1.0
    } else {
        left.div_duration_f32(CHAIN_WINDOW)
    };
    let latest = motion.clears.last().filter(|_| !ui.is_still);
    let beat = latest.map_or(0.0, |clear| {
        (PI * progress(clear.at, ui.now, motion::BEAT)).sin()
    });
    let swell = 1.0
        + beat.max(0.0)
            * if matches!(chain, 5 | 10 | 20) {
                0.3
            } else {
                0.1
            };
    let (painter, picture) = (ui.painter, ring(call_out(chain).1, share));
    let disc = paint(side, side, move |renderer, bounds, _| {
        painter.draw_with(renderer, picture.clone(), bounds, 1.0, swell)
    });
    let size = side * if chain < 100 { 0.44 } else { 0.33 };
    stack![
        disc,
        center(
            ui.text(u32::from(chain), size as u32)
                .color(IVORY)
                .line_height(1.0)
        )
    ]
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
