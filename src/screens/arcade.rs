//! The menu of Arcade: its rules, its sizes and its high scores.

use super::{Action, Element, Layers, Screen, Ui, parts};
use crate::game::modes::{Arcade, arcade};
use crate::game::{Category, Score, names};
use crate::i18n::t;
use crate::rules::Size;
use crate::widgets::Tone;
use iced::widget::{center, column, row, space};
use iced::{Center, Fill, Right};
use std::ops::RangeInclusive;

/// The screen from which a run is begun or taken up again.
pub struct ArcadeMenu;

impl Screen for ArcadeMenu {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let size = ui.settings().arcade_size;
        let heading = ui.heading(t!("mode-arcade"));
        let sizes = size_stepper(ui, size);
        let resume = parts::resume(ui, Category::Arcade, Tone::Primary);
        let start_tone = if resume.is_some() {
            Tone::Plain
        } else {
            Tone::Primary
        };
        let new_run = Action::from(Arcade::new(size).new_game());
        let start = ui.button("bolt", t!("new-run"), start_tone, new_run);
        let scores = high_scores(ui, size);
        if ui.is_narrow() {
            let buttons = row![resume, start].spacing(10);
            let body = column![rules(ui), scores, sizes, buttons].spacing(10);
            return ui.page(heading, body);
        }
        let left = column![rules(ui), space::vertical(), sizes, resume, start];
        ui.page(
            heading,
            row![left.spacing(10).width(340), scores].spacing(20),
        )
    }
}

fn rules<'a>(ui: &Ui<'a>) -> Element<'a> {
    let rules = column![
        parts::rule_line(ui, "map", t!("arcade-levels")),
        parts::rule_line(ui, "clock", t!("arcade-time")),
        parts::rule_line(ui, "heart", t!("arcade-lives")),
        parts::rule_line(ui, "flame", t!("arcade-combo")),
    ];
    rules.spacing(if ui.is_narrow() { 6 } else { 14 }).into()
}

fn size_stepper<'a>(ui: &Ui<'a>, chosen: Size) -> Element<'a> {
    let sizes = arcade::BOARDS.map(|(size, _kinds)| size);
    let steps = ui.choose(&sizes, &chosen, |settings, size| {
        settings.arcade_size = size;
    });
    ui.stepper(t!("free-size"), names::size(chosen), steps)
}

fn high_scores<'a>(ui: &Ui<'a>, size: Size) -> Element<'a> {
    let scores = ui.records().scores(size);
    let table = if scores.is_empty() {
        no_scores(ui)
    } else if ui.is_narrow() {
        row![
            score_column(ui, scores, 1..=5),
            score_column(ui, scores, 6..=10)
        ]
        .into()
    } else {
        score_column(ui, scores, 1..=10)
    };
    let title = ui.text(t!("arcade-scores", size = names::size(size)), 18);
    ui.well(column![title, table].spacing(8))
        .width(Fill)
        .height(Fill)
        .into()
}

fn no_scores<'a>(ui: &Ui<'a>) -> Element<'a> {
    let mut content = column![].spacing(12).align_x(Center);
    if !ui.is_narrow() {
        content = content.push(ui.icon("trophy", 96, ui.palette.edge));
    }
    let note = ui.note(t!("arcade-no-scores")).align_x(Center);
    center(content.push(note)).into()
}

/// The rows of the scores that hold these places, where 1 is first.
fn score_column<'a>(ui: &Ui<'a>, scores: &[Score], places: RangeInclusive<usize>) -> Element<'a> {
    let mut rows = column![].width(Fill);
    for (place, score) in (1..).zip(scores) {
        if places.contains(&place) {
            rows = rows.push(score_row(ui, score, place));
        }
    }
    rows.into()
}

fn score_row<'a>(ui: &Ui<'a>, score: &Score, place: usize) -> Element<'a> {
    let reached = if score.won {
        t!("arcade-all-levels")
    } else {
        t!("level", level = score.level)
    };
    let cells = row![
        ui.aside(place, 15).width(22).align_x(Right),
        ui.text(score.points, 19).width(76).align_x(Right),
        ui.note(reached).width(Fill),
    ]
    .align_y(Center);
    if ui.is_narrow() {
        return cells.spacing(8).height(30).into();
    }
    let date = ui.aside(score.date.to_string(), 14);
    cells.push(date).spacing(14).height(39).into()
}
