//! The arcade's rules, its sizes and its high scores.

use super::{Action, Element, Layers, Screen, Ui, parts::resume};
use crate::game::modes::{Arcade, arcade};
use crate::game::{Category, Score, names};
use crate::i18n::{Phrase, t};
use crate::widgets::Tone;
use iced::widget::{center, column, row, space};
use iced::{Center, Fill, Right};

pub struct ArcadeMenu;

impl Screen for ArcadeMenu {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let (heading, size) = (ui.heading(t!("mode-arcade")), ui.shared.settings().arcade_size);
        let rule = |(icon, words): (&'static str, Phrase)| {
            row![ui.icon(icon, 22, ui.palette.accent), ui.text(words, 15)].spacing(12).into()
        };
        let rules = [
            ("map", t!("arcade-levels")),
            ("clock", t!("arcade-time")),
            ("heart", t!("arcade-lives")),
            ("flame", t!("arcade-combo")),
        ];
        let sizes =
            ui.choose(&arcade::BOARDS.map(|board| board.0), &size, |s, to| s.arcade_size = to);
        let sizes = ui.stepper(t!("free-size"), names::size(size), sizes);
        let resume = resume(ui, Category::Arcade, Tone::Primary);
        let start = ui.button(
            "bolt",
            t!("new-run"),
            if resume.is_some() { Tone::Plain } else { Tone::Primary },
            Action::from(Arcade::new(size).new_game()),
        );
        let left =
            column![column(rules.map(rule)).spacing(14), space::vertical(), sizes, resume, start]
                .spacing(10)
                .width(340);
        let scores = ui.shared.records().scores(size);
        let table: Element<'a> = if scores.is_empty() {
            center(ui.note(t!("arcade-no-scores")).align_x(Center)).into()
        } else {
            column(scores.iter().zip(1..).map(|(score, place)| score_row(ui, score, place))).into()
        };
        let title = ui.text(t!("arcade-scores", size = names::size(size)), 18);
        ui.page(
            heading,
            row![left, ui.well(column![title, table].spacing(8)).width(Fill).height(Fill)]
                .spacing(20),
        )
    }
}

fn score_row<'a>(ui: &Ui<'a>, score: &Score, place: usize) -> Element<'a> {
    let reached =
        if score.won { t!("arcade-all-levels") } else { t!("level", level = score.level) };
    row![
        ui.aside(place, 15).width(22).align_x(Right),
        ui.text(score.points, 19).width(76).align_x(Right),
        ui.note(reached).width(Fill),
        ui.aside(score.date.to_string(), 14),
    ]
    .spacing(14)
    .height(39)
    .align_y(Center)
    .into()
}
