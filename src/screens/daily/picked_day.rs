//! The picked day: its board, the player's result on it, and the buttons to play and share it.

use super::{Message, is_begun, medal};
use crate::game::modes::daily;
use crate::game::rewards::medals::{self, Medal};
use crate::game::{DailyPuzzle, names};
use crate::i18n::{Phrase, t};
use crate::rules::Layout;
use crate::screens::{Action, Element, PuzzleSource, Route, Ui};
use crate::widgets::Tone;
use crate::widgets::board::preview;
use iced::widget::{column, row};
use iced::{Center, Fill};
use jiff::civil::Date;

pub fn view<'a>(ui: &Ui<'a>, date: Date) -> Element<'a> {
    let layout = daily::request(date).layout;
    let title = ui.text(names::date(date), if ui.is_narrow() { 18 } else { 22 });
    let facts = ui.note(facts(date, &layout));
    let standing = standing(ui, date);
    let copy_and_race = copy_and_race_buttons(ui, date);
    let play = row![puzzle_button(ui, date), play_button(ui, date)].spacing(10);
    if ui.is_narrow() {
        let heading = row![title.width(Fill), facts].align_y(Center);
        let buttons = row![copy_and_race, play].spacing(10);
        return column![heading, standing, buttons].spacing(6).into();
    }
    let heading = column![title, facts];
    let shape = ui.well(preview::silhouette(ui, &layout, false)).padding(22);
    column![heading, shape, standing, copy_and_race, play]
        .spacing(10)
        .into()
}

fn facts(date: Date, layout: &Layout) -> Phrase {
    Phrase::List(vec![
        t!("tiles", count = layout.tile_count()),
        names::shift(layout.board.shift()),
        t!("daily-par", time = medals::par(date)),
    ])
}

/// The medal and the time if the day's board is cleared, and else what clearing it would count for.
fn standing<'a>(ui: &Ui<'a>, date: Date) -> Element<'a> {
    let Some(result) = ui.records().daily.get(&date) else {
        let is_past = date < ui.env().now.date();
        let words = if is_past {
            t!("daily-late")
        } else {
            t!("daily-today")
        };
        return ui.aside(words, 15).into();
    };
    let earned = Medal::of(date, result);
    let won_in = if result.helped {
        t!("daily-won-helped", time = result.time)
    } else {
        t!("daily-won", time = result.time)
    };
    let words = column![
        ui.text(earned.name(), 17),
        ui.text(won_in, 15).color(ui.palette.good)
    ];
    row![medal::view(ui, earned, 36), words]
        .spacing(10)
        .align_y(Center)
        .into()
}

/// The buttons that only a cleared day has.
fn copy_and_race_buttons<'a>(ui: &Ui<'a>, date: Date) -> Option<Element<'a>> {
    let result_text = daily::share(date, ui.records(), None)?;
    let copy = ui.button(
        "copy",
        t!("daily-copy"),
        Tone::Plain,
        Action::Copy(result_text),
    );
    let race = ui.shrinking_button("ghost", t!("race"), Tone::Plain, Message::Race.into());
    Some(row![copy, race].spacing(10).into())
}

/// The way to the day's puzzle. It is green once that is solved.
fn puzzle_button<'a>(ui: &Ui<'a>, date: Date) -> Element<'a> {
    let tone = match ui.records().puzzles.daily.get(&date) {
        None | Some(DailyPuzzle::Missed) => Tone::Plain,
        Some(_) => Tone::Done,
    };
    let open = Action::Push(Route::Solve(PuzzleSource::Daily(date)));
    ui.shrinking_button("puzzle", t!("puzzle-daily"), tone, open.into())
}

fn play_button<'a>(ui: &Ui<'a>, date: Date) -> Element<'a> {
    let label = if is_begun(date, ui.profile()) {
        t!("continue")
    } else if ui.records().daily.contains_key(&date) {
        t!("daily-again")
    } else {
        t!("play")
    };
    ui.button("play", label, Tone::Primary, Message::Play)
}
