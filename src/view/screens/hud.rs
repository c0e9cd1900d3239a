//! The bar above the board, with its figures, and the countdown's gauge.

use super::names::{self, Name};
use crate::app::{Command, LAST_SECONDS, Play};
use crate::view::theme::{GOLD, JADE, VERMILION, surface};
use crate::view::ui::{Element, Ui};
use crate::words::clock_face;
use iced::widget::{column, container, row, space, text};
use iced::{Center, Color, Fill};

pub const GAUGE_HEIGHT: f32 = 6.0;
const FIGURE_WIDTH: u32 = 78;
const CLOCK_WIDTH: f32 = 110.0;
/// The pause button, and the gaps round it.
const LEFT_OF_NAME: f32 = 76.0;

pub fn view<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let (game, ink) = (&play.game, ui.palette.ink);
    let Name { title, detail } = names::game(ui, game);
    let room = (ui.size.width - CLOCK_WIDTH) / 2.0 - LEFT_OF_NAME;
    let one_line = |words: String, size: u32, color: Color| {
        ui.plain(names::fitted(&words, size, room), size)
            .color(color)
            .wrapping(text::Wrapping::None)
    };
    let name =
        container(column![one_line(title, 20, ink), one_line(detail, 13, ui.palette.soft_ink)])
            .width(Fill)
            .clip(true);
    let pause =
        ui.icon_button("pause", "pause", play.ending.is_none().then_some(Command::Pause.into()));
    let figure = |value: String, color: Color, label: &'static str| {
        container(ui.figure(value, 22, color, label)).center_x(FIGURE_WIDTH)
    };
    let mut left = row![pause, name].spacing(12).align_y(Center).width(Fill);
    if let Some(run) = game.run() {
        left = left.push(figure(run.score.to_string(), ink, "hud-score"));
    }
    let lives = game.run().map(|run| {
        row![ui.icon("heart", 22, VERMILION), ui.plain(run.lives, 22)]
            .spacing(5)
            .align_y(Center)
            .padding([0, 10])
    });
    let open = if play.open_pairs == 0 && play.ending.is_none() { ui.palette.accent } else { ink };
    let right = row![
        space::horizontal(),
        lives,
        figure(play.board().pairs_left().to_string(), ink, "hud-pairs-left"),
        figure(play.open_pairs.to_string(), open, "hud-pairs-open"),
    ];
    ui.bar(row![left, clock(ui, play), right.align_y(Center).width(Fill)]).into()
}

fn clock<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let (time, color, label) = match play.game.countdown() {
        _ if play.game.is_lesson() => return space().into(),
        Some(left) => {
            let color = if left <= LAST_SECONDS { ui.palette.accent } else { ui.palette.ink };
            (left, color, "hud-time-left")
        }
        None => (play.game.time(), ui.palette.ink, "hud-time"),
    };
    container(ui.figure(clock_face(time), 28, color, label)).center_x(CLOCK_WIDTH).into()
}

/// The draining bar of a countdown.
pub fn gauge<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let Some((left, limit)) = play.game.time_left().zip(play.game.limit()) else {
        return container(space())
            .width(Fill)
            .height(1)
            .style(surface(ui.palette.edge, 0.0, None))
            .into();
    };
    let share = (left.as_secs_f32() / limit.as_secs_f32()).min(1.0);
    let color = [(0.4, JADE), (0.15, GOLD)]
        .into_iter()
        .find(|&(above, _)| share > above)
        .map_or(VERMILION, |(_, color)| color);
    let fill = container(space())
        .width((ui.size.width * share).ceil())
        .height(GAUGE_HEIGHT)
        .style(surface(color, 0.0, None));
    container(fill)
        .width(Fill)
        .height(GAUGE_HEIGHT)
        .style(surface(ui.palette.edge, 0.0, None))
        .into()
}
