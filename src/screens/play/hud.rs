//! The bar above the board, with its figures, and the countdown's gauge.

use super::{LAST_SECONDS, Message, Play};
use crate::game::{modes::Clock, names::Name};
use crate::i18n::{Phrase, t};
use crate::screens::{Element, Ui};
use crate::widgets::theme::{GOLD, JADE, VERMILION, surface};
use iced::widget::{column, container, row, space};
use iced::{Center, Color, Fill};

pub const GAUGE_HEIGHT: f32 = 6.0;
const FIGURE_WIDTH: u32 = 78;
const CLOCK_WIDTH: f32 = 110.0;
/// The pause button, and the gaps round it.
const LEFT_OF_NAME: f32 = 76.0;

pub fn view<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let (game, ink) = (&play.game, ui.palette.ink);
    let pause = ui.icon_button("pause", "pause", play.when_allowed(Message::Pause));
    let figure = |value: Phrase, color: Color, label: Phrase| {
        container(ui.figure(value, 22, color, label)).center_x(FIGURE_WIDTH)
    };
    // A toast takes the name's place, where it hides no tile, no tool and no advice.
    let left = match ui.toast.take() {
        Some(toast) => row![pause, ui.toast_in_bar(toast.clone())],
        None => {
            let Name { title, detail } = game.rules().name(game, ui.shared.shapes());
            let room = (ui.size.width - CLOCK_WIDTH) / 2.0 - LEFT_OF_NAME;
            let name = column![
                ui.line(title, 20, room),
                ui.line(detail, 13, room).color(ui.palette.soft_ink)
            ];
            let score = game.score().map(|score| figure(score.into(), ink, t!("hud-score")));
            row![pause, container(name).width(Fill).clip(true), score]
        }
    };
    let lives = game.lives_left().map(|lives| {
        row![ui.icon("heart", 22, VERMILION), ui.text(lives, 22)]
            .spacing(5)
            .align_y(Center)
            .padding([0, 10])
    });
    let open = if game.is_stuck() { ui.palette.accent } else { ink };
    let right = row![
        space::horizontal(),
        lives,
        figure(game.board().pairs_left().into(), ink, t!("hud-pairs-left")),
        figure(game.open_pairs().into(), open, t!("hud-pairs-open")),
    ];
    let left = left.spacing(12).align_y(Center).width(Fill);
    ui.bar(row![left, clock(ui, play), right.align_y(Center).width(Fill)]).into()
}

fn clock<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let time = play.game.shown_time();
    let (color, label) = match play.game.clock() {
        Clock::Hidden => return space().into(),
        Clock::Up => (ui.palette.ink, t!("hud-time")),
        Clock::Down { .. } if time <= LAST_SECONDS => (ui.palette.accent, t!("hud-time-left")),
        Clock::Down { .. } => (ui.palette.ink, t!("hud-time-left")),
    };
    container(ui.figure(time, 28, color, label)).center_x(CLOCK_WIDTH).into()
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
