//! The month of the picked day, with a button for each of its days.

use super::{Message, medal};
use crate::game::names;
use crate::game::rewards::medals::{self, Medal};
use crate::i18n::{Phrase, t};
use crate::screens::{self, Element, Ui};
use crate::widgets::Tone;
use crate::widgets::art::theme::GOLD;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill};
use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

const DAYS_A_WEEK: i8 = 7;
/// Every month gets as many rows as the longest needs, so that the cells keep their size.
const WEEK_ROWS: i8 = 6;
const CELL_GAP: u32 = 7;

pub fn view<'a>(ui: &Ui<'a>, picked: Date) -> Element<'a> {
    let week_start = first_weekday(ui);
    let parts = column![
        title(ui, picked.first_of_month()),
        weekday_names(ui, week_start),
        weeks(ui, picked, week_start),
    ];
    parts.spacing(if ui.is_narrow() { 4 } else { 10 }).into()
}

/// The day on which a week begins in the player's language.
fn first_weekday(ui: &Ui<'_>) -> Weekday {
    // The messages number the weekdays from 1 for Monday.
    if ui.translate(t!("first-weekday")) == "7" {
        Weekday::Sunday
    } else {
        Weekday::Monday
    }
}

/// The month's name and how much of it is cleared, between the buttons that turn the months.
fn title<'a>(ui: &Ui<'a>, first_day: Date) -> Element<'a> {
    let year = first_day.year().to_string();
    let name = t!(
        "month-of-year",
        month = names::month(first_day),
        year = year
    );
    let trophy = if medals::is_month_full(ui.records(), first_day) {
        ui.icon("trophy", 28, GOLD)
    } else {
        ui.icon("trophy", 18, ui.palette.etching)
    };
    let days_cleared = medals::days_cleared(ui.records(), first_day);
    let count = format!("{days_cleared} / {}", first_day.days_in_month());
    let middle = row![ui.text(name, 19), trophy, ui.aside(count, 13)]
        .spacing(8)
        .align_y(Center);
    let today = ui.env().now.date();
    let title = row![
        ui.icon_button("previous-month", "back", turn_by(-1, first_day, today)),
        container(middle).center_x(Fill),
        ui.icon_button("next-month", "next", turn_by(1, first_day, today)),
    ];
    title.align_y(Center).into()
}

/// The message that picks the last day of another month, unless that month is still to come.
fn turn_by(months: i8, first_day: Date, today: Date) -> Option<screens::Message> {
    let other_first_day = first_day.checked_add(months.months()).ok()?;
    if other_first_day > today {
        return None;
    }
    Some(Message::Pick(other_first_day.last_of_month()).into())
}

fn weekday_names<'a>(ui: &Ui<'a>, week_start: Weekday) -> Element<'a> {
    let mut names = row![].spacing(CELL_GAP);
    for days_later in 0..DAYS_A_WEEK {
        let number = week_start.wrapping_add(days_later).to_monday_one_offset();
        let name = Phrase::keyed(format!("weekday-{number}"));
        names = names.push(ui.aside(name, 13).width(Fill).align_x(Center));
    }
    names.into()
}

fn weeks<'a>(ui: &Ui<'a>, picked: Date, week_start: Weekday) -> Element<'a> {
    let first_day = picked.first_of_month();
    let leading_blanks = first_day.weekday().since(week_start);
    let mut weeks = column![].spacing(CELL_GAP);
    for week in 0..WEEK_ROWS {
        let mut cells = row![].spacing(CELL_GAP).height(Fill);
        for weekday in 0..DAYS_A_WEEK {
            let day_of_month = week * DAYS_A_WEEK + weekday - leading_blanks + 1;
            cells = match Date::new(first_day.year(), first_day.month(), day_of_month) {
                Ok(date) => cells.push(day_button(ui, date, picked)),
                // The cell lies before or after the month.
                Err(_) => cells.push(space::horizontal()),
            };
        }
        weeks = weeks.push(cells);
    }
    weeks.into()
}

fn day_button<'a>(ui: &Ui<'a>, date: Date, picked: Date) -> Element<'a> {
    let today = ui.env().now.date();
    let result = ui.records().daily.get(&date);
    let is_open = date <= today;
    let tone = if date == picked {
        Tone::Primary
    } else if result.is_some() {
        Tone::Done
    } else {
        Tone::Plain
    };

    let ink = ui.ink_on(tone, is_open);
    let number = ui
        .text(date.day().to_string(), 17)
        .color(ink)
        .line_height(1.15);
    let mut face = column![number].align_x(Center);
    // A narrow cell has room for the word or for a medal, but not for both.
    let has_room_for_word = !ui.is_narrow() || result.is_none();
    if date == today && has_room_for_word {
        face = face.push(ui.text(t!("today"), 11).color(ink).line_height(1.1));
    }
    if let Some(result) = result {
        face = face.push(medal::view(ui, Medal::of(date, result), 14));
    }

    let id = format!("day-{}", date.day());
    let pick = is_open.then(|| Message::Pick(date).into());
    let button = ui.pressable(&id, container(face).center(Fill), tone, pick);
    ui.select_control(&id, date == picked);
    ui.name_control(&id, || {
        let won_in = result.map(|result| t!("daily-won", time = result.time));
        Phrase::list([Some(names::date(date)), won_in])
    });
    button.into()
}
