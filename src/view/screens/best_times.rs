//! The top ten of each level and each free play setup.

use super::names::{self, Name};
use crate::app::{Effect, Message, Screen};
use crate::game::{Ranking, Time};
use crate::view::theme::GOLD;
use crate::view::ui::{Element, Layers, Ui};
use crate::view::widgets::Tone;
use crate::words::clock_face;
use iced::widget::{center, column, container, row, space, text};
use iced::{Center, Fill, Right};

const TABLES_A_PAGE: usize = 8;
const NAME_WIDTH: f32 = 204.0;

pub fn view<'a>(ui: &Ui<'a>, table: usize) -> Layers<'a> {
    let (heading, tables) = (ui.heading("best-times"), &ui.app.records.tables);
    let table = table.min(tables.len().saturating_sub(1));
    let Some((ranking, times)) = tables.get(table) else {
        let nothing = column![
            ui.icon("trophy", 64, ui.palette.edge),
            ui.note("best-none").size(16).align_x(Center)
        ];
        return ui.page(heading, center(nothing.spacing(14).align_x(Center).width(420)));
    };
    let first = table / TABLES_A_PAGE * TABLES_A_PAGE;
    let entries = tables.iter().enumerate().skip(first).take(TABLES_A_PAGE);
    let mut list = column(
        entries.map(|(index, (ranking, times))| entry(ui, index, ranking, times, index == table)),
    )
    .spacing(5)
    .width(280);
    if tables.len() > TABLES_A_PAGE {
        let turn = |to: Option<usize>| {
            to.filter(|&to| to < tables.len())
                .map(|table| Message::from(Screen::BestTimes { table }))
        };
        let page =
            format!("{} / {}", first / TABLES_A_PAGE + 1, tables.len().div_ceil(TABLES_A_PAGE));
        let pager = row![
            ui.icon_button("previous-page", "back", turn(first.checked_sub(TABLES_A_PAGE))),
            ui.plain(page, 15).width(Fill).align_x(Center),
            ui.icon_button("next-page", "next", turn(Some(first + TABLES_A_PAGE))),
        ];
        list = list.push(space::vertical()).push(pager.align_y(Center));
    }
    let Name { title, detail } = names::ranking(ui, ranking);
    let title = column![ui.plain(title, 19), ui.aside(detail, 13)];
    let rows =
        column(times.iter().zip(1..).map(|(time, place)| time_row(ui, time, place))).height(Fill);
    let legend = row![ui.icon("star", 14, GOLD), ui.note("best-no-help").size(13)]
        .spacing(6)
        .align_y(Center);
    ui.page(
        heading,
        row![list, ui.well(column![title, rows, legend].spacing(6)).width(Fill)].spacing(20),
    )
}

fn entry<'a>(
    ui: &Ui<'a>,
    index: usize,
    ranking: &Ranking,
    times: &[Time],
    is_shown: bool,
) -> Element<'a> {
    let tone = if is_shown { Tone::Primary } else { Tone::Plain };
    let (Name { title, detail }, ink) = (names::ranking(ui, ranking), ui.ink_on(tone, true));
    let line = |words: String, size: u32| {
        let words = names::fitted(&words, size, NAME_WIDTH);
        ui.plain(words, size).color(ink).line_height(1.15).wrapping(text::Wrapping::None)
    };
    let best = times.first().map(|best| line(clock_face(best.time), 16));
    let content =
        row![container(column![line(title, 16), line(detail, 12)]).width(Fill).clip(true), best];
    let content = container(content.spacing(8).align_y(Center)).padding([0, 12]).center_y(44);
    ui.pressable(
        format!("table-{index}"),
        content,
        tone,
        Some(Screen::BestTimes { table: index }.into()),
    )
    .into()
}

fn time_row<'a>(ui: &Ui<'a>, time: &Time, place: usize) -> Element<'a> {
    let review = row![
        ui.icon("review", 16, ui.palette.accent),
        ui.text("review", 14).color(ui.palette.accent)
    ]
    .spacing(5)
    .align_y(Center);
    row![
        ui.aside(place, 15).width(22).align_x(Right),
        ui.plain(clock_face(time.time), 19).width(70).align_x(Right),
        container((!time.helped).then(|| ui.icon("star", 16, GOLD))).width(16),
        ui.aside(time.date, 14).width(Fill),
        ui.pressable(
            format!("review-{place}"),
            container(review).padding([5, 10]),
            Tone::Ghost,
            Some(Effect::LoadReplay(time.id).into())
        ),
    ]
    .spacing(12)
    .height(36)
    .align_y(Center)
    .into()
}
