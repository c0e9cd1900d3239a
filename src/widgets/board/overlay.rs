//! What lies over the tiles: the path of a pair, its sparks, and the words that float off it.

use crate::game::CLOCK_BONUS;
use crate::game::rewards::styles::Line;
use crate::i18n::{Phrase, t};
use crate::rules::{Mark, Pair, PairError, Pos};
use crate::widgets::art::marks::Piece;
use crate::widgets::art::theme::{GOLD, INK, IVORY, VERMILION, hex, mix, surface};
use crate::widgets::board::motion::{self, Clear, Flourish, Motion, progress};
use crate::widgets::ui::{Layers, Ui};
use crate::widgets::{Geometry, Picture, drawing, pinned};
use iced::widget::canvas::{Frame, Path};
use iced::widget::container;
use iced::{Color, Element, Point, Rectangle, Size, Vector, color};
use std::f32::consts::TAU;
use std::time::Instant;

/// The number of sparks in a ring, for a pair that is in no chain.
const FEWEST_SPARKS: u8 = 8;
const REFUSAL_WIDTH: f32 = 280.0;
/// The thickness of a line's core, as a share of the whole line's.
const CORE_SHARE: f32 = 0.45;
/// A line that is no thicker than this is not drawn.
const TOO_THIN: f32 = 0.2;

/// Returns the canvas with lines and sparks, and the layers with labels.
///
/// `guides` are lines that stay, such as the next move of a review, each with its colour.
pub fn layers<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    geometry: Geometry,
    motion: &'a Motion,
    style: Line,
    guides: Vec<(Vec<Pos>, Color)>,
) -> (Element<'a, M>, Layers<'a, M>) {
    let pen = Pen {
        geometry,
        colors: colors(style),
        thickness: (geometry.cell.width * 0.15).clamp(4.0, 13.0),
        now: ui.now,
        is_still: ui.is_still,
    };
    let canvas = drawing(move |frame: &mut Frame| {
        for (cells, color) in &guides {
            pen.draw_guide(frame, cells, *color);
        }
        for clear in &motion.clears {
            pen.draw_clear(frame, clear);
        }
    });
    (canvas, labels(ui, geometry, motion))
}

/// Draws the lines and sparks of one frame.
struct Pen {
    geometry: Geometry,
    /// The colours of a line's edge and of its core.
    colors: [Color; 2],
    thickness: f32,
    now: Instant,
    /// Whether the player has asked for reduced motion.
    is_still: bool,
}

impl Pen {
    fn draw_guide(&self, frame: &mut Frame, cells: &[Pos], color: Color) {
        let line = between_faces(self.geometry, cells, self.thickness);
        // The pale edge keeps the line apart from a mat or a tile of its own colour.
        draw_line(
            frame,
            &line,
            1.0,
            self.thickness * 0.8 + 4.0,
            [IVORY, IVORY],
        );
        draw_line(frame, &line, 1.0, self.thickness * 0.8, [color, color]);
    }

    /// Draws what is left to see of a pair that has been taken.
    fn draw_clear(&self, frame: &mut Frame, clear: &Clear) {
        let faded = progress(clear.at, self.now, motion::FADE);
        if faded < 1.0 {
            self.draw_path(frame, clear, faded);
        }
        if self.is_still {
            return;
        }
        let flown = progress(clear.at, self.now, motion::POP.start..motion::FADE.end);
        let Pair(first, second) = clear.path.ends();
        self.draw_sparks(frame, first, flown, clear.flourish);
        self.draw_sparks(frame, second, flown, clear.flourish);
        if clear.flourish.is_last_pair {
            self.draw_wave(frame, second, progress(clear.at, self.now, motion::WAVE));
        }
    }

    /// Draws rings of sparks that run out from a cell to the edges of the window.
    fn draw_wave(&self, frame: &mut Frame, pos: Pos, run: f32) {
        const SPARKS: u8 = 56;
        if run <= 0.0 || run >= 1.0 {
            return;
        }
        let centre = self.geometry.centre(pos);
        let reach = frame.width().max(frame.height());
        let [edge, core] = self.colors;
        for (color, lag) in [(core, 1.0), (edge, 0.8), (core, 0.6)] {
            let radius = self.thickness * lag * (1.3 - run);
            for spark in 0..SPARKS {
                let angle = TAU * (f32::from(spark) + 2.5 * lag) / f32::from(SPARKS);
                let position = centre + Vector::new(angle.cos(), angle.sin()) * reach * run * lag;
                fill_rounded(
                    frame,
                    Rectangle::new(position, Size::ZERO).expand(radius),
                    color,
                );
            }
        }
    }

    /// Draws the path of a pair. It runs from tile to tile and then thins away, and is brighter and
    /// thicker in a long chain.
    fn draw_path(&self, frame: &mut Frame, clear: &Clear, faded: f32) {
        let line = centres(self.geometry, clear.path.points());
        if self.is_still {
            draw_line(frame, &line, 1.0, self.thickness, self.colors);
            return;
        }
        let strength = clear.flourish.strength();
        let share_drawn = 0.15 + progress(clear.at, self.now, motion::DRAW);
        let thickness = self.thickness * (1.0 - faded.powi(2)) * (1.0 + 0.6 * strength);
        let [edge, core] = self.colors;
        let bright_edge = mix(edge, core, 0.35 * strength);
        let bright_core = mix(core, IVORY, strength);
        draw_line(
            frame,
            &line,
            share_drawn,
            thickness,
            [bright_edge, bright_core],
        );
    }

    /// Draws a ring of sparks round a cell, which grows with the chain. The last pair gets three.
    fn draw_sparks(&self, frame: &mut Frame, pos: Pos, flown: f32, flourish: Flourish) {
        if flown <= 0.0 || flown >= 1.0 {
            return;
        }
        let centre = self.geometry.centre(pos);
        let cell_width = self.geometry.cell.width;
        let strength = flourish.strength();
        let rings: u8 = if flourish.is_last_pair { 3 } else { 1 };
        let sparks = FEWEST_SPARKS + (4.0 * strength) as u8;
        let radius = cell_width * (0.075 + 0.035 * strength) * (1.05 - flown);
        let [edge, core] = self.colors;

        for ring in 1..=rings {
            let cells_flown = (0.5 + 0.35 * strength) * f32::from(ring) * flown.sqrt();
            let distance = cell_width * (0.35 + cells_flown);
            // Each ring starts at another angle, so that they do not all look alike.
            let first_angle = f32::from(pos.col + ring);
            for spark in 0..sparks {
                let angle = TAU * f32::from(spark) / f32::from(sparks) + first_angle;
                let position = centre + Vector::new(angle.cos(), angle.sin()) * distance;
                let bounds = Rectangle::new(position, Size::ZERO).expand(radius);
                let color = if spark % 2 == 0 { edge } else { core };
                fill_rounded(frame, bounds, color);
            }
        }
    }
}

/// A layer for each label: the points of pairs, the seconds of clocks, and why a pair was refused.
fn labels<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    geometry: Geometry,
    motion: &Motion,
) -> Layers<'a, M> {
    let mut labels = Vec::new();
    for clear in &motion.clears {
        if let Some(points) = clear.points {
            labels.push(rising_label(
                ui,
                geometry,
                clear,
                t!("points-gained", points = points),
            ));
        } else if !clear.time_gained.is_zero() {
            let seconds = clear.time_gained.as_secs() as usize;
            labels.push(rising_label(
                ui,
                geometry,
                clear,
                t!("price-seconds", seconds = seconds),
            ));
        }
    }
    for burst in &motion.bursts {
        if burst.piece == Piece::Mark(Mark::Clock) {
            labels.push(clock_label(ui, geometry.centre(burst.pos)));
        }
    }
    if let Some(refusal) = motion.refusal {
        let Pair(_, second) = refusal.pair;
        labels.push(refusal_label(ui, geometry.bounds(second), refusal.error));
    }
    labels
}

/// What a pair has earned. It rises through a cell that it emptied, and so hides no tile that stays.
fn rising_label<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    geometry: Geometry,
    clear: &Clear,
    earned: Phrase,
) -> Element<'a, M> {
    const HEIGHT: f32 = 28.0;
    let words = ui.text(earned, 20).color(INK);
    let label = container(words)
        .padding([1, 9])
        .style(surface(GOLD, 14.0, Some(IVORY)));

    let risen = if ui.is_still {
        0.0
    } else {
        progress(clear.at, ui.now, motion::FLOAT).sqrt()
    };
    let room_to_rise = (geometry.cell.height - HEIGHT).max(12.0);
    let lift = HEIGHT / 2.0 + (risen - 0.5) * room_to_rise;
    let Pair(_, second) = clear.path.ends();
    let top = geometry.centre(second) - Vector::new(0.0, lift);
    pinned(label, top, 100.0)
}

/// The seconds that a clock has given, over the cell where it was.
fn clock_label<'a, M: Clone + 'a, S>(ui: &Ui<'a, M, S>, centre: Point) -> Element<'a, M> {
    let seconds = CLOCK_BONUS.as_secs() as usize;
    let words = t!("clock-gained", seconds = seconds);
    let label = ui.pill(words, 16).padding([3, 9]);
    pinned(label, centre - Vector::new(0.0, 12.0), 160.0)
}

/// Why a pair was refused, above its second tile and within the sides of the window.
fn refusal_label<'a, M: Clone + 'a, S>(
    ui: &Ui<'a, M, S>,
    tile: Rectangle,
    reason: PairError,
) -> Element<'a, M> {
    let leftmost = REFUSAL_WIDTH / 2.0;
    let rightmost = ui.size.width - REFUSAL_WIDTH / 2.0;
    // `clamp` would panic in a window that is narrower than the label.
    let x = tile.center_x().min(rightmost).max(leftmost);
    let y = tile.y - tile.height * 0.1 - 38.0;
    pinned(ui.pill(reason, 15), Point::new(x, y), REFUSAL_WIDTH)
}

/// The colours of a line's edge and of its core.
fn colors(style: Line) -> [Color; 2] {
    match style {
        Line::Flame => [VERMILION, GOLD],
        Line::Blossom => [color!(0xd23f7c), color!(0xffc4d8)],
        Line::River => [color!(0x1f66c9), color!(0x8fe3f0)],
        Line::Ink => [color!(0x241c22), color!(0xe9dcc0)],
        Line::Dragon => [color!(0x0f7a57), color!(0xffe27a)],
        Line::Lightning => [color!(0x5a3fd6), color!(0xffffff)],
        Line::Aurora => [color!(0x0c8f9c), color!(0xb6ff9e)],
        Line::Gold => [color!(0x9a6408), color!(0xffe9a0)],
    }
}

/// A picture of a short path in this style, for choosing between styles.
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

/// A line through `cells` that ends at the edges of its tiles. It covers neither face, and so can
/// stay on show.
pub fn between_faces(geometry: Geometry, cells: &[Pos], thickness: f32) -> Vec<Point> {
    let mut line = centres(geometry, cells);
    if let [first, second, ..] = &mut line[..] {
        *first = edge_of_tile(*first, *second, geometry.cell, thickness);
    }
    if let [.., last_but_one, last] = &mut line[..] {
        *last = edge_of_tile(*last, *last_but_one, geometry.cell, thickness);
    }
    line
}

/// Where a line from the `centre` of a tile leaves the tile, on its way to the point `towards`.
fn edge_of_tile(centre: Point, towards: Point, cell: Size, thickness: f32) -> Point {
    let is_horizontal = centre.y == towards.y;
    let cell_length = if is_horizontal {
        cell.width
    } else {
        cell.height
    };
    let distance_to_edge = (cell_length - thickness * 0.4) / 2.0;
    let share = distance_to_edge / centre.distance(towards).max(1.0);
    centre + (towards - centre) * share.min(1.0)
}

/// Draws the first `share` of a line, in the colour of its edge with a thinner core over that.
pub fn draw_line(
    frame: &mut Frame,
    line: &[Point],
    share: f32,
    thickness: f32,
    [edge, core]: [Color; 2],
) {
    let whole_length: f32 = legs(line).map(|(from, to)| from.distance(to)).sum();
    let length = whole_length * share;
    draw_legs(frame, line, length, thickness, edge);
    draw_legs(frame, line, length, thickness * CORE_SHARE, core);
}

/// The straight parts of a line, each as its two ends.
fn legs(line: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    let starts = line.iter().copied();
    let ends = line.iter().copied().skip(1);
    starts.zip(ends)
}

/// Draws the first `length` of a line. The painter knows no strokes, so each leg is a filled bar.
fn draw_legs(frame: &mut Frame, line: &[Point], length: f32, thickness: f32, color: Color) {
    if thickness <= TOO_THIN {
        return;
    }
    let mut length_left = length;
    for (from, to) in legs(line) {
        let leg_length = from.distance(to);
        let tip = from + (to - from) * (length_left / leg_length).min(1.0);
        let bar = Rectangle {
            x: from.x.min(tip.x) - thickness / 2.0,
            y: from.y.min(tip.y) - thickness / 2.0,
            width: (tip.x - from.x).abs() + thickness,
            height: (tip.y - from.y).abs() + thickness,
        };
        fill_rounded(frame, bar, color);
        length_left -= leg_length;
        if length_left <= 0.0 {
            break;
        }
    }
}

/// Fills `bounds` with fully rounded ends.
fn fill_rounded(frame: &mut Frame, bounds: Rectangle, color: Color) {
    let radius = bounds.width.min(bounds.height) / 2.0;
    let outline = Path::rounded_rectangle(bounds.position(), bounds.size(), radius.into());
    frame.fill(&outline, color);
}
