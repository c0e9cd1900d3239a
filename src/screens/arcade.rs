//! The arcade's rules, its sizes and its high scores.

use super::parts::resume;
use super::{Action, Element, Layers, Screen, Ui};
use crate::game::modes::{Arcade, arcade};
use crate::game::{Category, Score, names};
use crate::i18n::{Phrase, t};
use crate::widgets::Tone;
use iced::widget::{center, column, row, space};
use iced::{Center, Fill, Right};

pub struct ArcadeMenu;

impl Screen for ArcadeMenu {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let (heading, size) = (
            ui.heading(t!("mode-arcade")),
            ui.shared.settings().arcade_size,
        );
        let rule = |(icon, words): (&'static str, Phrase)| {
            row![
                ui.icon(icon, 22, ui.palette.accent),
                ui.text(words, if ui.is_narrow() { 13 } else { 15 })
            ]
            .spacing(12)
            .into()
        };
        let rules = [
            ("map", t!("arcade-levels")),
            ("clock", t!("arcade-time")),
            ("heart", t!("arcade-lives")),
            ("flame", t!("arcade-combo")),
        ];
        let sizes = ui.choose(&arcade::BOARDS.map(|board| board.0), &size, |s, to| {
            s.arcade_size = to
        });
        let sizes = ui.stepper(t!("free-size"), names::size(size), sizes);
        let resume = resume(ui, Category::Arcade, Tone::Primary);
        let start = ui.button(
            "bolt",
            t!("new-run"),
            if resume.is_some() {
                Tone::Plain
            } else {
                Tone::Primary
            },
            Action::from(Arcade::new(size).new_game()),
        );
        let scores = ui.shared.records().scores(size);
        let rows = |from: usize, count: usize| {
            let places = scores.iter().zip(1..).skip(from).take(count);
            column(places.map(|(score, place)| score_row(ui, score, place))).width(Fill)
        };
        let table: Element<'a> = match scores {
            [] => {
                let trophy = (!ui.is_narrow()).then(|| ui.icon("trophy", 96, ui.palette.edge));
                center(
                    column![trophy, ui.note(t!("arcade-no-scores")).align_x(Center)]
                        .spacing(12)
                        .align_x(Center),
                )
                .into()
            }
            _ if ui.is_narrow() => row![rows(0, 5), rows(5, 5)].into(),
            _ => rows(0, 10).into(),
        };
        let title = ui.text(t!("arcade-scores", size = names::size(size)), 18);
        let (rules, table) = (
            column(rules.map(rule)),
            ui.well(column![title, table].spacing(8))
                .width(Fill)
                .height(Fill),
        );
        if ui.is_narrow() {
            return ui.page(
                heading,
                column![
                    rules.spacing(6),
                    table,
                    sizes,
                    row![resume, start].spacing(10)
                ]
                .spacing(10),
            );
        }
        let left = column![rules.spacing(14), space::vertical(), sizes, resume, start]
            .spacing(10)
            .width(340);
        ui.page(heading, row![left, table].spacing(20))
    }
}

fn score_row<'a>(ui: &Ui<'a>, score: &Score, place: usize) -> Element<'a> {
    let reached = if score.won {
        t!("arcade-all-levels")
    } else {
        t!("level", level = score.level)
    };
    row![
        ui.aside(place, 15).width(22).align_x(Right),
        ui.text(score.points, 19).width(76).align_x(Right),
        ui.note(reached).width(Fill),
        (!ui.is_narrow()).then(|| ui.aside(score.date.to_string(), 14)),
    ]
    .spacing(if ui.is_narrow() { 8 } else { 14 })
    .height(if ui.is_narrow() { 30 } else { 39 })
    .align_y(Center)
    .into()
}
