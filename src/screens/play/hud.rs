//! The bar above the board, with its figures.

use super::{LAST_SECONDS, Message, Play};
use crate::game::modes::Clock;
use crate::game::names::Name;
use crate::i18n::{Phrase, t};
use crate::rules::Mark;
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::VERMILION;
use iced::widget::{column, container, row, space};
use iced::{Center, Color, Fill};

const FIGURE_WIDTH: u32 = 78;
const CLOCK_WIDTH: f32 = 110.0;
/// The pause button, and the gaps round it.
const LEFT_OF_NAME: f32 = 76.0;

pub fn view<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let (game, ink, is_narrow) = (&play.game, ui.palette.ink, ui.is_narrow());
    let pause = ui.icon_button("pause", "pause", play.when_allowed(Message::Pause));
    let figure = |value: Phrase, color: Color, label: Phrase| {
        container(ui.figure(value, 22, color, label)).center_x(if is_narrow {
            60
        } else {
            FIGURE_WIDTH
        })
    };
    let lives = game.lives_left().map(|lives| {
        row![ui.icon("heart", 22, VERMILION), ui.text(lives, 22)]
            .spacing(5)
            .align_y(Center)
            .padding([0, 4])
    });
    let open = if game.is_stuck() {
        ui.palette.accent
    } else {
        ink
    };
    let figures = row![
        lives,
        match game.board().count_marks(Mark::Goal) {
            0 => figure(game.board().pairs_left().into(), ink, t!("hud-pairs-left")),
            goals => figure(goals.into(), ink, t!("hud-goals-left")),
        },
        ui.shared.settings().shows_open_pairs.then(|| figure(
            game.open_pairs().into(),
            open,
            t!("hud-pairs-open")
        )),
    ];
    let (figures, clock) = (figures.align_y(Center), clock(ui, play));
    // A toast takes the name's place, where it hides no tile, no tool and no advice.
    let toast = ui.toast.take().map(|toast| ui.toast_in_bar(toast.clone()));
    let content = match (toast, is_narrow) {
        (Some(toast), true) => row![pause, toast, clock],
        (None, true) => row![pause, name(ui, play, ui.size.width - 330.0), figures, clock],
        (toast, false) => {
            let score = game
                .score()
                .filter(|_| toast.is_none())
                .map(|score| figure(score.into(), ink, t!("hud-score")));
            let name = toast.unwrap_or_else(|| {
                name(ui, play, (ui.size.width - CLOCK_WIDTH) / 2.0 - LEFT_OF_NAME)
            });
            let left = row![pause, name, score]
                .spacing(12)
                .align_y(Center)
                .width(Fill);
            row![left, clock, container(figures).align_right(Fill)]
        }
    };
    ui.bar(content).into()
}

fn name<'a>(ui: &Ui<'a>, play: &Play, room: f32) -> Element<'a> {
    let Name { title, detail } = play
        .game
        .presentation()
        .name(&play.game, ui.shared.shapes());
    // A narrow window has no other place for the score.
    let score = play.game.score().filter(|_| ui.is_narrow());
    let detail = score.map_or(play.as_shown(detail, ui.shared), |score| {
        t!("hud-score-is", score = score)
    });
    let title = ui.line(title, if ui.is_narrow() { 17 } else { 20 }, room);
    container(column![
        title,
        ui.line(detail, 13, room).color(ui.palette.soft_ink)
    ])
    .width(Fill)
    .clip(true)
    .into()
}

fn clock<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let time = play.game.shown_time();
    let (color, label) = match play.game.clock() {
        Clock::Hidden => return space().into(),
        Clock::Up => (ui.palette.ink, t!("hud-time")),
        Clock::Down { .. } if time <= LAST_SECONDS => (ui.palette.accent, t!("hud-time-left")),
        Clock::Down { .. } => (ui.palette.ink, t!("hud-time-left")),
    };
    container(ui.figure(time, 28, color, label))
        .center_x(if ui.is_narrow() { 80.0 } else { CLOCK_WIDTH })
        .into()
}
