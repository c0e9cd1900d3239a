//! The arcade's rules, its sizes and its high scores.

use super::{names, parts::resume};
use crate::app::Start;
use crate::game::{Mode, Score, arcade};
use crate::view::ui::{Element, Layers, Ui};
use crate::view::widgets::Tone;
use crate::words::phrase;
use iced::widget::{center, column, row, space};
use iced::{Center, Fill, Right};

pub fn view<'a>(ui: &Ui<'a>) -> Layers<'a> {
    let (heading, size) = (ui.heading("mode-arcade"), ui.app.settings.arcade_size);
    let rule = |(icon, words): (&'static str, &'static str)| {
        row![ui.icon(icon, 22, ui.palette.accent), ui.text(words, 15)].spacing(12).into()
    };
    let rules = [
        ("map", "arcade-levels"),
        ("clock", "arcade-time"),
        ("heart", "arcade-lives"),
        ("flame", "arcade-combo"),
    ];
    let sizes = ui.choose(&arcade::BOARDS.map(|board| board.0), &size, |s, to| s.arcade_size = to);
    let sizes = ui.stepper("free-size", names::size(size), sizes);
    let resume = resume(ui, Mode::Arcade, Tone::Primary);
    let start = ui.button(
        "bolt",
        "new-run",
        if resume.is_some() { Tone::Plain } else { Tone::Primary },
        Start::Arcade,
    );
    let left =
        column![column(rules.map(rule)).spacing(14), space::vertical(), sizes, resume, start]
            .spacing(10)
            .width(340);
    let scores = ui.app.records.scores(size);
    let table: Element<'a> = if scores.is_empty() {
        center(ui.note("arcade-no-scores").align_x(Center)).into()
    } else {
        column(scores.iter().zip(1..).map(|(score, place)| score_row(ui, score, place))).into()
    };
    let title = ui.text(phrase!("arcade-scores", size = names::size(size)), 18);
    ui.page(
        heading,
        row![left, ui.well(column![title, table].spacing(8)).width(Fill).height(Fill)].spacing(20),
    )
}

fn score_row<'a>(ui: &Ui<'a>, score: &Score, place: usize) -> Element<'a> {
    let reached = if score.won {
        phrase!("arcade-all-levels")
    } else {
        phrase!("level", level = score.level)
    };
    row![
        ui.aside(place, 15).width(22).align_x(Right),
        ui.plain(score.points, 19).width(76).align_x(Right),
        ui.note(reached).width(Fill),
        ui.aside(score.date, 14),
    ]
    .spacing(14)
    .height(39)
    .align_y(Center)
    .into()
}
