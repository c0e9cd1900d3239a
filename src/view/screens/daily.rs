//! The calendar of daily boards.

use super::names;
use crate::app::{Message, Screen, Start};
use crate::game::daily;
use crate::view::preview;
use crate::view::theme::{GOLD, IVORY};
use crate::view::ui::{Element, Layers, Ui};
use crate::view::widgets::Tone;
use crate::words::phrase;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill};
use jiff::{ToSpan, civil::Date};

pub fn view<'a>(ui: &Ui<'a>, picked: Date) -> Layers<'a> {
    let (heading, picked) = (ui.heading("mode-daily"), picked.min(ui.app.now.date));
    let streak = ui.app.records.daily_streak(ui.app.now.date);
    let flame = ui.icon("flame", 24, if streak > 0 { ui.palette.accent } else { ui.palette.edge });
    let heading = heading.push(
        row![flame, ui.text(phrase!("daily-streak", days = streak), 17)].spacing(6).align_y(Center),
    );
    // The side is built first, so that the keyboard starts on its button and not on the picked day.
    let side = side(ui, picked);
    ui.page(heading, row![calendar(ui, picked), side].spacing(20))
}

fn calendar<'a>(ui: &Ui<'a>, picked: Date) -> Element<'a> {
    let (first, today) = (picked.first_of_month(), ui.app.now.date);
    let turn = |months: i8| {
        let month = first.checked_add(months.months()).ok().filter(|&month| month <= today)?;
        Some(Message::from(Screen::Daily(month.last_of_month().min(today))))
    };
    let month =
        phrase!("month-of-year", month = names::month(first), year = first.year().to_string());
    let title = row![
        ui.icon_button("previous-month", "back", turn(-1)),
        ui.text(month, 19).width(Fill).align_x(Center),
        ui.icon_button("next-month", "next", turn(1))
    ];
    let weekdays = row((1..=7).map(|day| {
        ui.note(phrase!(format!("weekday-{day}"))).size(13).width(Fill).align_x(Center).into()
    }));
    let cell = |index: i8| match first
        .with()
        .day(index - first.weekday().to_monday_zero_offset() + 1)
        .build()
    {
        Ok(date) if index >= first.weekday().to_monday_zero_offset() => day(ui, date, picked),
        _ => space::horizontal().into(),
    };
    let weeks =
        column((0..6).map(|week| {
            row((0..7).map(|day| cell(week * 7 + day))).spacing(7).height(Fill).into()
        }));
    column![title.align_y(Center), weekdays.spacing(7), weeks.spacing(7)]
        .spacing(10)
        .width(420)
        .into()
}

fn day<'a>(ui: &Ui<'a>, date: Date, picked: Date) -> Element<'a> {
    let (result, is_open) = (ui.app.records.daily.get(&date), date <= ui.app.now.date);
    let tone = match result {
        _ if date == picked => Tone::Primary,
        Some(_) => Tone::Done,
        None => Tone::Plain,
    };
    let mark = result.map(|result| {
        if result.helped || result.late {
            ui.icon("check", 14, IVORY)
        } else {
            ui.icon("star", 14, GOLD)
        }
    });
    let ink = ui.ink_on(tone, is_open);
    let today = (date == ui.app.now.date).then(|| ui.text("today", 11).color(ink).line_height(1.1));
    let content =
        container(column![ui.plain(date.day(), 17).color(ink), today, mark].align_x(Center))
            .center(Fill);
    ui.pressable(
        format!("day-{}", date.day()),
        content,
        tone,
        is_open.then(|| Screen::Daily(date).into()),
    )
    .into()
}

fn side<'a>(ui: &Ui<'a>, date: Date) -> Element<'a> {
    let (layout, result) = (daily::request(date).layout, ui.app.records.daily.get(&date));
    let (tiles, shift) = (phrase!("tiles", count = layout.tile_count()), layout.board.shift());
    let facts = ui.list([tiles, names::shift(shift)].map(Some));
    let (words, label) = match result {
        Some(result) => (
            phrase!(
                if result.helped { "daily-won-helped" } else { "daily-won" },
                time = result.time
            ),
            "daily-again",
        ),
        None if date < ui.app.now.date => ("daily-late".into(), "play"),
        None => ("daily-today".into(), "play"),
    };
    column![
        column![ui.text(names::date(date), 22), ui.aside(facts, 14)],
        ui.well(preview::silhouette(ui, &layout, false)).padding(22),
        ui.text(words, 15).color(if result.is_some() {
            ui.palette.good
        } else {
            ui.palette.soft_ink
        }),
        result.map(|_| ui.button("copy", "daily-copy", Tone::Plain, Message::CopyDaily(date))),
        ui.button(
            "play",
            if ui.app.is_daily_begun(date) { "continue" } else { label },
            Tone::Primary,
            Start::Daily(date)
        ),
    ]
    .spacing(10)
    .into()
}
