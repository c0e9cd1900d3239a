//! The calendar of daily boards.

use super::{Action, Elapsed, Element, Layers, Screen, Shared, Ui, go};
use crate::game::modes::{Daily, Race, daily};
use crate::game::rewards::medals::{self, Medal};
use crate::game::{Category, Game, Ghost, Mode, names};
use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::widgets::Tone;
use crate::widgets::art::theme::GOLD;
use crate::widgets::board::preview;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, color};
use jiff::ToSpan;
use jiff::civil::Date;
use std::time::Instant;

#[derive(Debug, Clone)]
pub enum Message {
    Pick(Date),
    Play,
    Race,
}

pub struct Calendar {
    /// `None` is today, whichever day that has become.
    picked: Option<Date>,
    replay: Option<Pending<Option<Game>>>,
}

/// The calendar at the day of `game`, if that is a daily board.
pub fn open_at(game: Option<&Game>) -> Action {
    let day = game.and_then(day_of);
    go(move |shared| Calendar {
        picked: day.filter(|&day| day < shared.now.date()),
        replay: None,
    })
}

fn day_of(game: &Game) -> Option<Date> {
    if let Mode::Daily(daily) = game.mode() {
        Some(daily.date)
    } else {
        None
    }
}

fn is_begun(shared: &Shared, date: Date) -> bool {
    shared.progress.unfinished(Category::Daily).and_then(day_of) == Some(date)
}

impl Calendar {
    fn picked(&self, shared: &Shared) -> Date {
        self.picked.unwrap_or(Date::MAX).min(shared.now.date())
    }
}

impl Screen for Calendar {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let (heading, picked) = (ui.heading(t!("mode-daily")), self.picked(ui.shared));
        let streak = ui.shared.records().daily_streak(ui.shared.now.date());
        let flame = ui.icon(
            "flame",
            36,
            if streak > 0 {
                ui.palette.accent
            } else {
                ui.palette.edge
            },
        );
        let heading = heading.push(
            row![flame, ui.text(t!("daily-streak", days = streak), 26)]
                .spacing(6)
                .align_y(Center),
        );
        // The side is built first, so that the keyboard starts on its button and not on the picked day.
        let side = side(ui, picked);
        let calendar = calendar(ui, picked);
        if ui.is_narrow() {
            return ui.page(heading, column![calendar, side].spacing(8));
        }
        ui.page(
            heading,
            row![container(calendar).width(420), side].spacing(20),
        )
    }

    fn update(&mut self, message: super::Message, shared: &mut Shared) -> Option<Action> {
        let super::Message::Daily(message) = message else {
            return None;
        };
        let (today, date) = (shared.now.date(), self.picked(shared));
        match message {
            Message::Pick(date) => self.picked = Some(date).filter(|&date| date < today),
            Message::Race => {
                let store = shared.store.clone();
                self.replay = Some(
                    shared
                        .effects
                        .load(move |_| store.load_replay(daily::number(date))),
                );
            }
            Message::Play if is_begun(shared, date) => {
                return Some(Action::Continue(Category::Daily));
            }
            Message::Play => return Daily::new_game(date, today).map(Action::from),
        }
        None
    }

    fn advance(&mut self, _: Elapsed, shared: &mut Shared) -> Option<Action> {
        let game = shared.notices.answer(&mut self.replay)?;
        if game.is_none() {
            shared.notices.reply(t!("toast-no-replay"));
        }
        Some(Race::new_game(Ghost::new(None, game?)).into())
    }

    fn next_wake(&self, shared: &Shared) -> Option<Instant> {
        Some(shared.now.next_look_at_date())
    }
}

fn calendar<'a>(ui: &Ui<'a>, picked: Date) -> Element<'a> {
    let (first, today) = (picked.first_of_month(), ui.shared.now.date());
    let turn = |months: i8| {
        let month = first
            .checked_add(months.months())
            .ok()
            .filter(|&month| month <= today)?;
        Some(Message::Pick(month.last_of_month()).into())
    };
    let month = t!(
        "month-of-year",
        month = names::month(first),
        year = first.year().to_string()
    );
    let records = ui.shared.records();
    let is_full = medals::is_month_full(records, first);
    let count = format!(
        "{} / {}",
        medals::days_cleared(records, first),
        first.days_in_month()
    );
    let trophy = ui.icon(
        "trophy",
        if is_full { 28 } else { 18 },
        if is_full { GOLD } else { ui.palette.etching },
    );
    let month = row![ui.text(month, 19), trophy, ui.note(count).size(13)]
        .spacing(8)
        .align_y(Center);
    let title = row![
        ui.icon_button("previous-month", "back", turn(-1)),
        container(month).center_x(Fill),
        ui.icon_button("next-month", "next", turn(1))
    ];
    let starts_on_sunday = ui.translate(t!("first-weekday")) == "7";
    let offset = if starts_on_sunday {
        first.weekday().to_sunday_zero_offset()
    } else {
        first.weekday().to_monday_zero_offset()
    };
    let weekdays = row((0..7).map(|nth| {
        let day = (nth + if starts_on_sunday { 6 } else { 0 }) % 7 + 1;
        ui.note(Phrase::keyed(format!("weekday-{day}")))
            .size(13)
            .width(Fill)
            .align_x(Center)
            .into()
    }));
    let cell = |index: i8| match first.with().day(index - offset + 1).build() {
        Ok(date) if index >= offset => day(ui, date, picked),
        _ => space::horizontal().into(),
    };
    let weeks = column((0..6).map(|week| {
        row((0..7).map(|day| cell(week * 7 + day)))
            .spacing(7)
            .height(Fill)
            .into()
    }));
    column![title.align_y(Center), weekdays.spacing(7), weeks.spacing(7)]
        .spacing(if ui.is_narrow() { 4 } else { 10 })
        .into()
}

fn day<'a>(ui: &Ui<'a>, date: Date, picked: Date) -> Element<'a> {
    let (result, is_open) = (
        ui.shared.records().daily.get(&date),
        date <= ui.shared.now.date(),
    );
    let tone = match result {
        _ if date == picked => Tone::Primary,
        Some(_) => Tone::Done,
        None => Tone::Plain,
    };
    let mark = result.map(|result| medal(ui, Medal::of(date, result), 14));
    let ink = ui.ink_on(tone, is_open);
    let today = (date == ui.shared.now.date() && !(ui.is_narrow() && mark.is_some()))
        .then(|| ui.text(t!("today"), 11).color(ink).line_height(1.1));
    let content = container(
        column![
            ui.text(date.day().to_string(), 17)
                .color(ink)
                .line_height(1.15),
            today,
            mark
        ]
        .align_x(Center),
    )
    .center(Fill);
    let id = format!("day-{}", date.day());
    let button = ui.pressable(
        &id,
        content,
        tone,
        is_open.then(|| Message::Pick(date).into()),
    );
    ui.name_control(&id, || {
        Phrase::list([
            Some(names::date(date)),
            result.map(|result| t!("daily-won", time = result.time)),
        ])
    });
    button.into()
}

fn medal<'a>(ui: &Ui<'a>, medal: Medal, side: u32) -> Element<'a> {
    let color = match medal {
        Medal::Gold => GOLD,
        Medal::Silver => color!(0xb4bec8),
        Medal::Bronze => color!(0xd08a52),
    };
    ui.icon("medal", side, color)
}

fn side<'a>(ui: &Ui<'a>, date: Date) -> Element<'a> {
    let (layout, result) = (
        daily::request(date).layout,
        ui.shared.records().daily.get(&date),
    );
    let (tiles, shift) = (
        t!("tiles", count = layout.tile_count()),
        layout.board.shift(),
    );
    let facts = Phrase::list(
        [
            tiles,
            names::shift(shift),
            t!("daily-par", time = medals::par(date)),
        ]
        .map(Some),
    );
    let (words, label) = match result {
        Some(result) if result.helped => (
            t!("daily-won-helped", time = result.time),
            t!("daily-again"),
        ),
        Some(result) => (t!("daily-won", time = result.time), t!("daily-again")),
        None if date < ui.shared.now.date() => (t!("daily-late"), t!("play")),
        None => (t!("daily-today"), t!("play")),
    };
    let copy = daily::share(date, ui.shared.records(), None).map(|text| {
        row![
            ui.button("copy", t!("daily-copy"), Tone::Plain, Action::Copy(text)),
            ui.shrinking_button("ghost", t!("race"), Tone::Plain, Message::Race.into())
        ]
        .spacing(10)
    });
    let play = ui.button(
        "play",
        if is_begun(ui.shared, date) {
            t!("continue")
        } else {
            label
        },
        Tone::Primary,
        Message::Play,
    );
    let words = ui.text(words, 15).color(if result.is_some() {
        ui.palette.good
    } else {
        ui.palette.soft_ink
    });
    let won = result.map(|result| Medal::of(date, result));
    let words = column![won.map(|won| ui.text(won.name(), 17)), words];
    let words = row![won.map(|won| medal(ui, won, 36)), words]
        .spacing(10)
        .align_y(Center);
    let (title, facts) = (
        ui.text(names::date(date), if ui.is_narrow() { 18 } else { 22 }),
        ui.aside(facts, 14),
    );
    if ui.is_narrow() {
        return column![
            row![title.width(Fill), facts].align_y(Center),
            words,
            row![copy, play].spacing(10)
        ]
        .spacing(6)
        .into();
    }
    let shape = ui.well(preview::silhouette(ui, &layout, false)).padding(22);
    column![column![title, facts], shape, words, copy, play]
        .spacing(10)
        .into()
}
