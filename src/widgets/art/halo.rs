//! Golden rays, for the rare moments that deserve them.

use crate::widgets::art::theme::{GOLD, hex};
use crate::widgets::board::motion::{self, progress};
use crate::widgets::{Picture, Ui, paint};
use iced::{Element, Fill};
use std::time::Instant;

const RAYS: u16 = 18;

/// A disc with rays round it, long and short by turns.
pub fn round() -> Picture {
    let mut rays = String::new();
    for ray in 0..RAYS {
        let angle = ray * 360 / RAYS;
        let length = if ray % 2 == 0 { 50 } else { 42 };
        rays += &format!(r#"<path d="M-5 -26 0 -{length} 5 -26Z" transform="rotate({angle})"/>"#);
    }
    let gold = hex(GOLD);
    let shapes = format!(
        r#"<g transform="translate(50 50)" fill="{gold}"><circle r="44" opacity=".2"/>{rays}<circle r="33"/></g>"#
    );
    Picture::shapes(100.0, 100.0, &shapes)
}

/// A wide burst of light as high as `height`, which opens out after the win at `start`.
pub fn opening<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    start: Instant,
    height: f32,
) -> Element<'a, M> {
    let opened = if ui.is_still {
        1.0
    } else {
        progress(start, ui.now, motion::RAYS).sqrt()
    };
    let painter = ui.painter;
    paint(Fill, height, move |renderer, bounds, _| {
        let picture = burst(bounds.width, bounds.height);
        painter.draw_with(renderer, picture, bounds, opened, 0.3 + 0.7 * opened);
    })
}

fn burst(width: f32, height: f32) -> Picture {
    let mut rays = String::new();
    for ray in 0..RAYS {
        let angle = ray * 360 / RAYS;
        rays += &format!(r#"<path d="M0 0-.1-1h.2z" transform="rotate({angle})"/>"#);
    }
    let gold = hex(GOLD);
    let x = width / 2.0;
    let y = height / 2.0;
    let shapes = format!(
        r#"<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1"><stop offset=".2" stop-color="{gold}" stop-opacity=".1"/><stop offset=".55" stop-color="{gold}" stop-opacity=".75"/><stop offset="1" stop-color="{gold}" stop-opacity="0"/></radialGradient><g transform="translate({x} {y}) scale({x} {y})" fill="url(#light)">{rays}</g>"#
    );
    Picture::shapes(width, height, &shapes)
}
