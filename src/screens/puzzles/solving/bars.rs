//! The bars round a puzzle: its name and figures above, and below the verdict and what to do next.

use super::{Message, Solving, Stage};
use crate::game::names;
use crate::i18n::{Phrase, t};
use crate::rules::{Board, Mechanic, Shift};
use crate::screens::{Action, Element, Route, Ui};
use crate::widgets::art::theme::surface;
use crate::widgets::{Tone, is_narrow};
use iced::widget::{Row, column, container, row};
use iced::{Center, Color, Fill, Length, Shrink, Size, padding};

const STATUS_HEIGHT: f32 = 76.0;
/// In a narrow window the buttons have a row of their own.
const BUTTON_ROW_HEIGHT: f32 = 52.0;

pub fn bottom_height(window: Size) -> f32 {
    if is_narrow(window) {
        STATUS_HEIGHT + BUTTON_ROW_HEIGHT
    } else {
        STATUS_HEIGHT
    }
}

pub fn top<'a>(ui: &Ui<'a>, solving: &Solving) -> Element<'a> {
    let back = ui.icon_button("back", "back", Some(solving.way_back().into()));
    // A toast takes the name's place, where it hides no tile and no verdict.
    let name = match ui.toast.take() {
        Some(toast) => ui.toast_in_bar(toast.clone()),
        None => name(ui, solving),
    };
    let mut bar = row![back, name];
    if solving.is_missed() && solving.time_left().is_none() {
        bar = bar.extend(lesson_button(ui, solving));
    }
    for figure in solving.course.figures(ui.world) {
        let color = if figure.is_urgent {
            ui.palette.accent
        } else {
            ui.palette.ink
        };
        let figure = ui.figure(figure.value, 22, color, figure.label);
        bar = bar.push(container(figure).center_x(if ui.is_narrow() { 62 } else { 84 }));
    }
    bar = bar.push(ui.icon_button("puzzle-copy", "send", Some(solving.copy().into())));
    ui.bar(bar).into()
}

fn name<'a>(ui: &Ui<'a>, solving: &Solving) -> Element<'a> {
    let title = ui.text(solving.course.title(), if ui.is_narrow() { 17 } else { 20 });
    let board = solving.attempt.game.history().start();
    let mut rules = vec![names::shift(board.shift())];
    rules.extend(Mechanic::on(board).map(names::mechanic));
    let rule = ui.aside(Phrase::List(rules), 13);
    column![title.on_one_line(), rule.on_one_line()]
        .width(Fill)
        .into()
}

/// The theme would give a puzzle away, so it is named only once a try has ended.
fn lesson_button<'a>(ui: &Ui<'a>, solving: &Solving) -> Option<Element<'a>> {
    let theme = solving.puzzle.as_ref()?.theme;
    let open = Action::Push(Route::PuzzleLesson(theme)).into();
    Some(ui.shrinking_button("book", theme.name(), Tone::Plain, open))
}

pub fn bottom<'a>(ui: &Ui<'a>, solving: &Solving) -> Element<'a> {
    let status = container(status(ui, solving)).center_y(Fill).width(Fill);
    let content: Element<'a> = if ui.is_narrow() {
        column![status, buttons(ui, solving, Fill)]
            .padding(padding::bottom(8))
            .into()
    } else {
        row![status, buttons(ui, solving, Shrink)]
            .spacing(12)
            .align_y(Center)
            .into()
    };
    container(content)
        .padding([0, 12])
        .height(bottom_height(ui.size))
        .style(surface(ui.palette.panel, 0.0, None))
        .into()
}

fn buttons<'a>(ui: &Ui<'a>, solving: &Solving, width: Length) -> Row<'a, crate::screens::Message> {
    let mut buttons = row![].spacing(8);
    let offers = [
        (Message::Skip, "last", t!("puzzle-skip")),
        (Message::Answer, "hint", t!("puzzle-answer")),
        (Message::TryAgain, "restart", t!("puzzle-again")),
        (Message::Next, "next", next_label(ui, solving)),
    ];
    for (message, icon, label) in offers {
        let tone = if message == Message::TryAgain {
            Tone::Primary
        } else {
            Tone::Plain
        };
        if solving.allows(message, ui.world) {
            buttons = buttons.push(ui.button_sized(icon, label, tone, Some(message.into()), width));
        }
    }
    buttons
}

fn next_label(ui: &Ui<'_>, solving: &Solving) -> Phrase {
    solving.course.next_label(ui.world).unwrap_or(t!("next"))
}

/// The task or the verdict, over a quieter line.
fn status<'a>(ui: &Ui<'a>, solving: &Solving) -> Element<'a> {
    let Headline { icon, words, color } = Headline::of(ui, solving);
    let mut lines = column![ui.text(words, 16).color(color).line_height(1.15)].spacing(2);
    if let Some(aside) = aside(solving) {
        lines = lines.push(ui.aside(aside, 13).line_height(1.15));
    }
    row![ui.icon(icon, 26, color), lines.width(Fill)]
        .spacing(10)
        .align_y(Center)
        .into()
}

struct Headline {
    icon: &'static str,
    words: Phrase,
    color: Color,
}

impl Headline {
    fn of(ui: &Ui<'_>, solving: &Solving) -> Self {
        let line = |icon, words, color| Self { icon, words, color };
        let bad = |words| line("warning", words, ui.palette.accent);
        let good = |words| line("check", words, ui.palette.good);
        let attempt = &solving.attempt;
        let has_two_ways = !attempt.controller.selection().ways.is_empty();
        match (attempt.stage, &attempt.doom) {
            (Stage::Solving, _) if has_two_ways => {
                line("push", t!("status-two-ways"), ui.palette.good)
            }
            (Stage::Solving, _) if attempt.right_steps > 0 => good(t!("puzzle-right")),
            (Stage::Solving, _) => line("puzzle", t!("puzzle-task"), ui.palette.ink),
            (Stage::Clearing | Stage::Solved, _) => good(t!("puzzle-clearing")),
            (Stage::Failed, Some(doom)) => bad(doom.cause.explained()),
            (Stage::Failing | Stage::Failed, _) => bad(t!("puzzle-wrong")),
            (Stage::Answering | Stage::Answered, _) => {
                line("hint", t!("puzzle-answer-shown"), ui.palette.good)
            }
            (Stage::Unwinnable, _) => bad(t!("puzzle-unwinnable")),
        }
    }
}

/// While solving, the board's own rule matters most, since a puzzle comes with no lesson.
fn aside(solving: &Solving) -> Option<Phrase> {
    let remark = solving.course.remark();
    if solving.stage() != Stage::Solving {
        return remark;
    }
    let is_unrated = solving.puzzle.is_some() && !solving.attempt.is_first_try();
    let standing = if is_unrated {
        Some(t!("puzzle-unrated"))
    } else {
        remark
    };
    let rule = rules(solving.attempt.game.history().start()).pop();
    match (standing, rule) {
        (Some(standing), Some(rule)) => Some(Phrase::List(vec![standing, rule])),
        (standing, rule) => standing.or(rule),
    }
}

/// A sentence for each rule that a board has beyond the plain ones.
pub fn rules(board: &Board) -> Vec<Phrase> {
    let mut rules = Vec::new();
    if board.shift() != Shift::None {
        rules.push(names::shift_explained(board.shift()));
    }
    rules.extend(Mechanic::on(board).map(names::mechanic_explained));
    rules
}
