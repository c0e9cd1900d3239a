//! The canvas over the tiles: the path of a pair, its sparks, and the words that float off it.

use crate::game::CLOCK_BONUS;
use crate::game::rewards::styles::Line;
use crate::i18n::t;
use crate::rules::{Mark, Pair, Pos};
use crate::widgets::art::marks::Piece;
use crate::widgets::art::theme::{GOLD, INK, IVORY, VERMILION, hex, mix, surface};
use crate::widgets::board::motion::{self, Clear, Flourish, Motion, progress};
use crate::widgets::ui::{Layers, Ui};
use crate::widgets::{Geometry, Picture, drawing, pinned};
use iced::widget::canvas::{Frame, Path};
use iced::widget::container;
use iced::{Color, Element, Point, Rectangle, Size, Vector, color};
use std::f32::consts::TAU;

const SPARKS: u8 = 8;
const LABEL_WIDTH: f32 = 280.0;

/// The canvas, and then the labels. `guides` are lines that stay, such as the next move of a review.
pub fn layers<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    geometry: Geometry,
    motion: &'a Motion,
    style: Line,
    guides: Vec<(Vec<Pos>, Color)>,
) -> (Element<'a, M>, Layers<'a, M>) {
    let (now, is_still) = (ui.now, ui.is_still);
    let thickness = (geometry.cell.width * 0.15).clamp(4.0, 13.0);
    let [edge, core] = colors(style);

    let lines = drawing(move |frame: &mut Frame| {
        for (points, color) in &guides {
            let line = between_faces(geometry, points, thickness);
            draw_line(frame, &line, 1.0, thickness * 0.8, [*color; 2]);
        }
        for Clear {
            at, path, flourish, ..
        } in &motion.clears
        {
            let part = |part| progress(*at, now, part);
            let (drawn, width) = if is_still {
                (1.0, 1.0)
            } else {
                (0.15 + part(motion::DRAW), 1.0 - part(motion::FADE).powi(2))
            };
            if part(motion::FADE) < 1.0 {
                let strength = if is_still { 0.0 } else { flourish.strength() };
                let colors = [mix(edge, core, 0.35 * strength), mix(core, IVORY, strength)];
                let width = thickness * width * (1.0 + 0.6 * strength);
                draw_line(
                    frame,
                    &centres(geometry, path.points()),
                    drawn,
                    width,
                    colors,
                );
            }
            if !is_still {
                let (Pair(a, b), flight) = (path.ends(), part(motion::POP.start..motion::FADE.end));
                [a, b]
                    .into_iter()
                    .for_each(|pos| draw_sparks(frame, geometry, pos, flight, *flourish, style));
            }
        }
    });
    let points = motion.clears.iter().filter_map(|clear| {
        let rise = if is_still {
            0.0
        } else {
            progress(clear.at, now, motion::FLOAT).sqrt()
        };
        let words = ui
            .text(t!("points-gained", points = clear.points?), 20)
            .color(INK);
        let label = container(words)
            .padding([1, 9])
            .style(surface(GOLD, 14.0, Some(IVORY)));
        // It rises through the cell that was emptied, and so hides no tile that stays.
        let lift = 14.0 + (rise - 0.5) * (geometry.cell.height - 28.0).max(12.0);
        Some(pinned(
            label,
            geometry.centre(clear.path.ends().1) - Vector::new(0.0, lift),
            100.0,
        ))
    });
    let refusal = motion.refusal.map(|(_, pair, refusal)| {
        let tile = geometry.bounds(pair.1);
        let x = tile
            .center_x()
            .min(ui.size.width - LABEL_WIDTH / 2.0)
            .max(LABEL_WIDTH / 2.0);
        pinned(
            ui.pill(refusal, 15),
            Point::new(x, tile.y - tile.height * 0.1 - 38.0),
            LABEL_WIDTH,
        )
    });
    let clocks = motion
        .bursts
        .iter()
        .filter(|burst| burst.piece == Piece::Mark(Mark::Clock))
        .map(|burst| {
            let label = ui
                .pill(
                    t!("clock-gained", seconds = CLOCK_BONUS.as_secs() as usize),
                    16,
                )
                .padding([3, 9]);
            pinned(
                label,
                geometry.centre(burst.pos) - Vector::new(0.0, 12.0),
                160.0,
            )
        });
    (lines, points.chain(clocks).chain(refusal).collect())
}

/// The edge and the core.
fn colors(style: Line) -> [Color; 2] {
    match style {
        Line::Flame => [VERMILION, GOLD],
        Line::Blossom => [color!(0xd23f7c), color!(0xffc4d8)],
        Line::River => [color!(0x1f66c9), color!(0x8fe3f0)],
        Line::Ink => [color!(0x241c22), color!(0xe9dcc0)],
    }
}

pub fn sample(style: Line) -> Picture {
    let [edge, core] = colors(style).map(hex);
    let shapes = format!(
        r#"<g fill="none" stroke-linecap="round" stroke-linejoin="round"><path d="M10 44H42V12H74" stroke="{edge}" stroke-width="12"/><path d="M10 44H42V12H74" stroke="{core}" stroke-width="5"/></g>"#
    );
    Picture::shapes(84.0, 56.0, &shapes)
}

fn centres(geometry: Geometry, cells: &[Pos]) -> Vec<Point> {
    cells.iter().map(|&pos| geometry.centre(pos)).collect()
}

/// A line that stays on show ends at the edges of its tiles, and so covers neither face.
pub fn between_faces(geometry: Geometry, cells: &[Pos], thickness: f32) -> Vec<Point> {
    let mut line = centres(geometry, cells);
    for _ in 0..2 {
        if let [end, next, ..] = &mut line[..] {
            let cell = if end.y == next.y {
                geometry.cell.width
            } else {
                geometry.cell.height
            };
            let share = (cell - thickness * 0.4) / 2.0 / end.distance(*next).max(1.0);
            *end += (*next - *end) * share.min(1.0);
        }
        line.reverse();
    }
    line
}

/// Draws the first `share` of a line, as an edge colour with a core.
pub fn draw_line(
    frame: &mut Frame,
    line: &[Point],
    share: f32,
    thickness: f32,
    colors: [Color; 2],
) {
    let legs = || line.windows(2).map(|leg| (leg[0], leg[1]));
    let length: f32 = legs().map(|(from, to)| from.distance(to)).sum();
    for (color, width) in colors
        .into_iter()
        .zip([thickness, thickness * 0.45])
        .filter(|(_, width)| *width > 0.2)
    {
        let mut left = length * share;
        for (from, to) in legs() {
            let tip = from + (to - from) * (left / from.distance(to)).min(1.0);
            let corner = Point::new(
                from.x.min(tip.x) - width / 2.0,
                from.y.min(tip.y) - width / 2.0,
            );
            let size = Size::new(
                (tip.x - from.x).abs() + width,
                (tip.y - from.y).abs() + width,
            );
            fill_rounded(frame, Rectangle::new(corner, size), color);
            left -= from.distance(to);
            if left <= 0.0 {
                break;
            }
        }
    }
}

/// A ring of sparks, which grows with the chain. The last pair gets three.
fn draw_sparks(
    frame: &mut Frame,
    geometry: Geometry,
    pos: Pos,
    flight: f32,
    flourish: Flourish,
    style: Line,
) {
    if flight <= 0.0 || flight >= 1.0 {
        return;
    }
    let (cell, strength) = (geometry.cell.width, flourish.strength());
    let count = SPARKS + (4.0 * strength) as u8;
    let radius = cell * (0.075 + 0.035 * strength) * (1.05 - flight);
    for ring in 1..=if flourish.is_last_pair { 3_u8 } else { 1 } {
        let reach = cell * (0.35 + (0.5 + 0.35 * strength) * f32::from(ring) * flight.sqrt());
        for spark in 0..count {
            let turn = TAU * f32::from(spark) / f32::from(count) + f32::from(pos.col + ring);
            let at = geometry.centre(pos) + Vector::new(turn.cos(), turn.sin()) * reach;
            let color = colors(style)[usize::from(spark % 2)];
            fill_rounded(frame, Rectangle::new(at, Size::ZERO).expand(radius), color);
        }
    }
}

/// Fills `bounds` with fully rounded ends.
fn fill_rounded(frame: &mut Frame, bounds: Rectangle, color: Color) {
    let radius = bounds.width.min(bounds.height) / 2.0;
    frame.fill(
        &Path::rounded_rectangle(bounds.position(), bounds.size(), radius.into()),
        color,
    );
}
