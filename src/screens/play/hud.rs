//! The bar above the board, with its figures.

use super::{LAST_SECONDS, Message, Play};
use crate::game::Game;
use crate::game::modes::Clock;
use crate::i18n::{Phrase, t};
use crate::rules::Mark;
use crate::screens::{self, Element, Ui};
use crate::widgets::art::theme::VERMILION;
use iced::widget::{Row, column, container, row, space};
use iced::{Center, Color, Fill};

const FIGURE_WIDTH: f32 = 78.0;
const NARROW_FIGURE_WIDTH: f32 = 60.0;
const CLOCK_WIDTH: f32 = 110.0;
const NARROW_CLOCK_WIDTH: f32 = 80.0;
/// The width of the pause button, and of the gaps round it.
const LEFT_OF_NAME: f32 = 76.0;
/// The width of all that stands beside the name in a narrow window.
const BESIDE_NARROW_NAME: f32 = 330.0;

pub fn view<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let pause = ui.icon_button("pause", "pause", play.when_allowed(Message::Pause));
    // A toast takes the name's place, where it hides no tile, no tool and no advice.
    let toast = ui.toast.take().map(|toast| ui.toast_in_bar(toast.clone()));
    let content = if ui.is_narrow() {
        narrow(ui, play, pause, toast)
    } else {
        wide(ui, play, pause, toast)
    };
    ui.bar(content).into()
}

/// The bar of a narrow window, with the clock at the right. A toast covers the figures too.
fn narrow<'a>(
    ui: &Ui<'a>,
    play: &Play,
    pause: Element<'a>,
    toast: Option<Element<'a>>,
) -> Row<'a, screens::Message> {
    let clock = clock(ui, &play.game);
    if let Some(toast) = toast {
        return row![pause, toast, clock];
    }
    let name = name(ui, play, ui.size.width - BESIDE_NARROW_NAME);
    row![pause, name, figures(ui, &play.game), clock]
}

/// The bar of a wide window, with the clock in the middle. A toast covers the score too.
fn wide<'a>(
    ui: &Ui<'a>,
    play: &Play,
    pause: Element<'a>,
    toast: Option<Element<'a>>,
) -> Row<'a, screens::Message> {
    let game = &play.game;
    let mut left = row![pause].spacing(12).align_y(Center).width(Fill);
    if let Some(toast) = toast {
        left = left.push(toast);
    } else {
        let room = (ui.size.width - CLOCK_WIDTH) / 2.0 - LEFT_OF_NAME;
        left = left.push(name(ui, play, room));
        if let Some(score) = game.score() {
            left = left.push(figure(ui, score, ui.palette.ink, t!("hud-score")));
        }
    }
    let right = container(figures(ui, game)).align_right(Fill);
    row![left, clock(ui, game), right]
}

/// The game's title over its details, each cut to a width of `room`.
fn name<'a>(ui: &Ui<'a>, play: &Play, room: f32) -> Element<'a> {
    let game = &play.game;
    let name = game.presentation().name(game, ui.shapes());
    let detail = match game.score() {
        // A narrow window has no other place for the score.
        Some(score) if ui.is_narrow() => t!("hud-score-is", score = score),
        _ => play.as_shown(name.detail, ui.env()),
    };
    let title_size = if ui.is_narrow() { 17 } else { 20 };
    let title = ui.line(name.title, title_size, room);
    let detail = ui.line(detail, 13, room).color(ui.palette.soft_ink);
    container(column![title, detail])
        .width(Fill)
        .clip(true)
        .into()
}

/// The lives, what is left to take, and the number of open pairs.
fn figures<'a>(ui: &Ui<'a>, game: &Game) -> Element<'a> {
    let ink = ui.palette.ink;
    let mut figures = row![].align_y(Center);
    if let Some(lives) = game.lives_left() {
        let hearts = row![ui.icon("heart", 22, VERMILION), ui.text(lives, 22)];
        figures = figures.push(hearts.spacing(5).align_y(Center).padding([0, 4]));
    }
    let left_to_take = match game.board().count_marks(Mark::Goal) {
        0 => figure(ui, game.board().pairs_left(), ink, t!("hud-pairs-left")),
        goals => figure(ui, goals, ink, t!("hud-goals-left")),
    };
    figures = figures.push(left_to_take);
    if ui.settings().shows_open_pairs {
        let color = if game.is_stuck() {
            ui.palette.accent
        } else {
            ink
        };
        figures = figures.push(figure(ui, game.open_pairs(), color, t!("hud-pairs-open")));
    }
    figures.into()
}

fn figure<'a>(ui: &Ui<'a>, value: impl Into<Phrase>, color: Color, label: Phrase) -> Element<'a> {
    let width = if ui.is_narrow() {
        NARROW_FIGURE_WIDTH
    } else {
        FIGURE_WIDTH
    };
    container(ui.figure(value, 22, color, label))
        .center_x(width)
        .into()
}

fn clock<'a>(ui: &Ui<'a>, game: &Game) -> Element<'a> {
    let label = match game.clock() {
        Clock::Hidden => return space().into(),
        Clock::Up => t!("hud-time"),
        Clock::Down { .. } => t!("hud-time-left"),
    };
    let time = game.shown_time();
    let is_running_out = matches!(game.clock(), Clock::Down { .. }) && time <= LAST_SECONDS;
    if ui.settings().hides_clock && !is_running_out {
        return space().into();
    }
    let color = if is_running_out {
        ui.palette.accent
    } else {
        ui.palette.ink
    };
    let width = if ui.is_narrow() {
        NARROW_CLOCK_WIDTH
    } else {
        CLOCK_WIDTH
    };
    container(ui.figure(time, 28, color, label))
        .center_x(width)
        .into()
}
