//! A theme's lesson: what to look for, a decision, and where its wrong move leads.

use super::menu::strength_in;
use crate::game::names;
use crate::i18n::{Phrase, t};
use crate::puzzles::{Example, Theme};
use crate::rules::{Board, Mechanic, Move, Pair, Pos};
use crate::screens::{Action, Element, Layers, PuzzleSource, Route, Screen, Ui};
use crate::widgets::Tone;
use crate::widgets::accessibility::speech;
use crate::widgets::art::theme::surface;
use crate::widgets::board::diagram::Diagram;
use iced::widget::{column, container, row};
use iced::{Center, Fill, Shrink};

pub struct ThemeLesson {
    theme: Theme,
    example: Option<Example>,
}

impl ThemeLesson {
    pub fn of(theme: Theme) -> Self {
        let example = Example::of(theme);
        Self { theme, example }
    }
}

impl Screen for ThemeLesson {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let icon = ui.icon(self.theme.icon(), 36, ui.palette.accent);
        let heading = ui.heading(self.theme.name()).push(icon);
        let words = ui.text(self.theme.lesson(), if ui.is_narrow() { 15 } else { 17 });
        let pictures = self.example.as_ref().map(|example| pictures(ui, example));
        let practise = Action::Go(Route::Solve(PuzzleSource::Rated(Some(self.theme))));
        let label = t!("puzzle-practise");
        let practise = ui.button_sized("play", label, Tone::Primary, Some(practise.into()), Shrink);
        let foot = row![ui.note(strength_in(ui, self.theme)).width(Fill), practise].align_y(Center);
        ui.page(heading, column![words, pictures, foot].spacing(12))
    }
}

fn pictures<'a>(ui: &Ui<'a>, example: &'a Example) -> Element<'a> {
    let board = &example.board;
    let choice = Diagram {
        board,
        wrong: Some(example.wrong),
        right: Some(example.right),
        lit: &[],
    };
    let outcome = Diagram {
        board: &example.end,
        wrong: None,
        right: None,
        lit: &example.doom.culprits,
    };
    ui.add_unseen(|| spoken(ui, example));
    let rule = if board.has_pushing() {
        Phrase::List(vec![
            names::mechanic(Mechanic::Push),
            names::shift(board.shift()),
        ])
    } else {
        names::shift_explained(board.shift())
    };
    let choice = picture(ui, choice, t!("motif-choice"), rule);
    let outcome = picture(
        ui,
        outcome,
        t!("motif-outcome"),
        example.doom.cause.explained(),
    );
    row![choice, outcome].spacing(10).height(Fill).into()
}

fn picture<'a>(ui: &Ui<'a>, diagram: Diagram<'a>, title: Phrase, note: Phrase) -> Element<'a> {
    let table = container(diagram.view(ui))
        .padding(4)
        .style(surface(ui.palette.table, 14.0, None));
    let title = ui.text(title, 15).on_one_line();
    let note = ui.aside(note, 13).line_height(1.15).align_x(Center);
    let note = container(note).height(if ui.is_narrow() { 48 } else { 32 });
    column![title, table, note]
        .spacing(6)
        .align_x(Center)
        .into()
}

/// The example in words: every tile, and then the two pairs.
fn spoken(ui: &Ui<'_>, example: &Example) -> Phrase {
    let board: &Board = &example.board;
    let cell = |pos: Pos| {
        let contents = speech::contents(board, pos, |kind| ui.painter.sprites.name_of(kind));
        speech::placed(contents, pos)
    };
    let ends = |play: Move| {
        let Pair(first, second) = play.pair;
        [cell(first), cell(second)]
    };
    let mut parts: Vec<Phrase> = board.tiles().map(|(pos, _)| cell(pos)).collect();
    let [first, second] = ends(example.wrong);
    parts.push(t!("say-losing-pair", first = first, second = second));
    let [first, second] = ends(example.right);
    parts.push(t!("say-winning-pair", first = first, second = second));
    Phrase::List(parts)
}
