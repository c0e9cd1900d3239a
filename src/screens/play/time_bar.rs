//! The draining bar of a countdown, with a mark for each star that is still to be had.

use super::Play;
use crate::game::Game;
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::{GOLD, INK, JADE, VERMILION, surface};
use crate::widgets::{Picture, meter, paint};
use iced::widget::{container, space, stack};
use iced::{Fill, Point, Rectangle, Size};
use std::time::Duration;

pub const HEIGHT: f32 = 14.0;
const STAR: f32 = 18.0;
const FALL: Duration = Duration::from_millis(600);

/// For each mark, the time that it stands for and how far it has fallen, from 0 until it is gone at 1.
fn marks(game: &Game) -> impl Iterator<Item = (Duration, f32)> {
    let marks = game
        .presentation()
        .star_times(game)
        .into_iter()
        .map(|time| {
            // A star's last second counts whole.
            let late = game.time().saturating_sub(time + Duration::from_secs(1));
            (time, late.div_duration_f32(FALL))
        });
    marks.filter(|&(_, fallen)| fallen < 1.0)
}

pub fn is_a_star_falling(game: &Game) -> bool {
    marks(game).any(|(time, _)| game.time().as_secs() > time.as_secs())
}

pub fn view<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    if let Some(ghost) = play.game.presentation().ghost() {
        return super::race::bar(ui, &play.game, ghost);
    }
    let track = surface(ui.palette.edge, 0.0, None);
    let Some((left, limit)) = play.game.time_left().zip(play.game.limit()) else {
        return container(space()).width(Fill).height(1).style(track).into();
    };
    let (width, deadline) = (ui.size.width, play.game.time() + left);
    let share = left.div_duration_f32(limit).min(1.0);
    let color = [(0.4, JADE), (0.15, GOLD)]
        .into_iter()
        .find(|&(above, _)| share > above)
        .map_or(VERMILION, |(_, color)| color);
    let bar = meter(share, HEIGHT, [color, ui.palette.edge]);
    let marks: Vec<_> = marks(&play.game)
        .filter(|&(_, fallen)| fallen == 0.0 || !ui.is_still)
        .collect();
    let painter = ui.painter;
    let stars = paint(Fill, HEIGHT, move |renderer, bounds, _| {
        for &(time, fallen) in &marks {
            let x = width * deadline.saturating_sub(time).div_duration_f32(limit);
            let at = Point::new(x, bounds.center_y() + 40.0 * fallen * fallen);
            for (color, side) in [(INK, STAR + 6.0), (GOLD, STAR)] {
                let place = Rectangle::new(at, Size::ZERO).expand(side / 2.0);
                painter.draw_with(
                    renderer,
                    Picture::icon("star", color),
                    place,
                    1.0 - fallen,
                    1.0,
                );
            }
        }
    });
    stack![bar, stars].into()
}
