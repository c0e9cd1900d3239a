//! The draining bar of a countdown, with a mark for each star that is still to be had.

use super::{Play, race};
use crate::game::Game;
use crate::screens::{Element, Ui};
use crate::widgets::art::sprites::Painter;
use crate::widgets::art::theme::{GOLD, INK, JADE, VERMILION, surface};
use crate::widgets::{Picture, meter, paint};
use iced::widget::{container, space, stack};
use iced::{Color, Fill, Point, Rectangle, Renderer, Size};
use std::time::Duration;

pub const HEIGHT: f32 = 14.0;
const STAR_SIDE: f32 = 18.0;
/// The side of the dark star that outlines a gold one.
const OUTLINE_SIDE: f32 = STAR_SIDE + 6.0;
const FALL_TIME: Duration = Duration::from_millis(600);
const FALL_DEPTH: f32 = 40.0;
/// The bar is green while more than this share of the time is left.
const AMPLE_SHARE: f32 = 0.4;
/// The bar is red once no more than this share is left.
const SCANT_SHARE: f32 = 0.15;

/// A star on the bar, which falls off when its time has passed.
struct StarMark {
    /// The longest time that earns it.
    time: Duration,
    /// How far it has fallen, from 0 until it is gone at 1.
    fallen: f32,
}

fn star_marks(game: &Game) -> Vec<StarMark> {
    let mut marks = Vec::new();
    for time in game.presentation().star_times(game) {
        // A star's last second counts whole.
        let lost_at = time + Duration::from_secs(1);
        let fallen = game
            .time()
            .saturating_sub(lost_at)
            .div_duration_f32(FALL_TIME);
        if fallen < 1.0 {
            marks.push(StarMark { time, fallen });
        }
    }
    marks
}

pub fn is_a_star_falling(game: &Game) -> bool {
    let seconds = game.time().as_secs();
    star_marks(game)
        .iter()
        .any(|mark| seconds > mark.time.as_secs())
}

/// The bar of a race or of a countdown. Any other game has only a thin line.
pub fn view<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let game = &play.game;
    if let Some(ghost) = game.presentation().ghost() {
        return race::bar(ui, game, ghost);
    }
    if let Some(left) = game.time_left()
        && let Some(limit) = game.limit()
    {
        let share_left = left.div_duration_f32(limit).min(1.0);
        let bar = meter(share_left, HEIGHT, [bar_color(share_left), ui.palette.edge]);
        return stack![bar, stars(ui, game, left, limit)].into();
    }
    let line = surface(ui.palette.edge, 0.0, None);
    container(space()).width(Fill).height(1).style(line).into()
}

fn bar_color(share_left: f32) -> Color {
    if share_left > AMPLE_SHARE {
        JADE
    } else if share_left > SCANT_SHARE {
        GOLD
    } else {
        VERMILION
    }
}

/// The stars, each where the bar will end when its time is up.
fn stars<'a>(ui: &Ui<'a>, game: &Game, left: Duration, limit: Duration) -> Element<'a> {
    let mut marks = star_marks(game);
    if ui.is_still {
        marks.retain(|mark| mark.fallen == 0.0);
    }
    let deadline = game.time() + left;
    let width = ui.size.width;
    let painter = ui.painter;
    paint(Fill, HEIGHT, move |renderer, bounds, _| {
        for mark in &marks {
            let share_left = deadline.saturating_sub(mark.time).div_duration_f32(limit);
            let depth = FALL_DEPTH * mark.fallen * mark.fallen;
            // A star that goes only with the last of the time stays whole inside the window.
            let x = (width * share_left)
                .min(width - OUTLINE_SIDE / 2.0)
                .max(OUTLINE_SIDE / 2.0);
            let centre = Point::new(x, bounds.center_y() + depth);
            draw_star(renderer, painter, centre, 1.0 - mark.fallen);
        }
    })
}

fn draw_star(renderer: &mut Renderer, painter: Painter<'_>, centre: Point, opacity: f32) {
    for (color, side) in [(INK, OUTLINE_SIDE), (GOLD, STAR_SIDE)] {
        let bounds = Rectangle::new(centre, Size::ZERO).expand(side / 2.0);
        painter.draw_with(renderer, Picture::icon("star", color), bounds, opacity, 1.0);
    }
}
