//! The editor's bottom bar, which says whether the draft can be won.

use super::tooltip::{self, explained};
use super::{Editor, Message};
use crate::deal::Difficulty;
use crate::editor::{Check, Tuning};
use crate::game::names;
use crate::i18n::{Phrase, t};
use crate::rules::Layout;
use crate::screens::{Element, Ui};
use crate::widgets::Tone;
use iced::widget::row;
use iced::{Center, Color, Fill};

/// The least share of careless games that an easy board lets win.
const EASY_WIN_SHARE: f64 = 0.8;
/// The least share of careless games that a normal board lets win.
const NORMAL_WIN_SHARE: f64 = 0.3;

/// What the bar says of the draft.
struct CheckSummary {
    icon: &'static str,
    words: Phrase,
    color: Color,
}

pub fn view<'a>(ui: &Ui<'a>, editor: &Editor) -> Element<'a> {
    // While another board is on its way, what is known of this one is of no interest.
    let check = if editor.loading.is_some() {
        None
    } else {
        editor.check()
    };
    let mut summary = summary(ui, check);
    if let Some(improving) = &editor.improving {
        summary = CheckSummary {
            icon: "wand",
            words: improving.words.clone(),
            color: ui.palette.ink,
        };
    }
    let CheckSummary { icon, words, color } = summary;
    let text_size = if ui.is_narrow() { 12 } else { 15 };
    let words = ui
        .text(words, text_size)
        .color(color)
        .line_height(1.1)
        .width(Fill);
    let content = row![ui.icon(icon, 22, color), words,];
    let content = content.extend(next_steps(ui, editor));
    ui.bar(content.align_y(Center)).into()
}

fn summary(ui: &Ui<'_>, check: Option<&Check>) -> CheckSummary {
    let palette = ui.palette;
    let layout = &ui.profile().draft().layout;
    let line = |icon, words, color| CheckSummary { icon, words, color };
    let warning = |words| line("warning", words, palette.accent);
    match check {
        None => line("clock", t!("editor-thinking"), palette.soft_ink),
        Some(Check::Fault(fault)) if layout.tile_count() == 0 => {
            line("pencil", fault.words.clone(), palette.ink)
        }
        Some(Check::Fault(fault)) => warning(fault.words.clone()),
        Some(Check::Winnable(_, win_share)) => {
            line("check", winnable_words(layout, *win_share), palette.good)
        }
        Some(Check::Unwinnable(cells)) if cells.is_empty() => warning(t!("editor-unwinnable")),
        Some(Check::Unwinnable(_)) => warning(t!("editor-stranded")),
        Some(Check::Deadlocked(_)) => warning(t!("editor-deadlock")),
        Some(Check::Undecided) => line("help", t!("editor-undecided"), palette.ink),
    }
}

fn winnable_words(layout: &Layout, win_share: f64) -> Phrase {
    let difficulty = names::difficulty(difficulty(win_share));
    let percent = (100.0 * win_share).round() as usize;
    let grade = t!("editor-grade", difficulty = difficulty, percent = percent);
    if layout.slots.is_empty() {
        t!("editor-winnable", grade = grade)
    } else {
        t!("editor-dealable", grade = grade)
    }
}

/// Grades a board by the share of careless games won. The limits are where the dealer's three
/// grades fall on the standard board.
fn difficulty(win_share: f64) -> Difficulty {
    if win_share >= EASY_WIN_SHARE {
        Difficulty::Easy
    } else if win_share >= NORMAL_WIN_SHARE {
        Difficulty::Normal
    } else {
        Difficulty::Hard
    }
}

/// The buttons that tune a winnable draft and show its solution, or the one that mends any other.
fn next_steps<'a>(ui: &Ui<'a>, editor: &Editor) -> Vec<Element<'a>> {
    if editor.improving.is_some() || ui.profile().draft().layout.tile_count() == 0 {
        return Vec::new();
    }
    let button = |icon, label, message: Message| tooltip::button(ui, icon, label, message.into());
    match editor.check() {
        None => Vec::new(),
        Some(Check::Winnable(..)) => vec![
            button("easier", t!("editor-easier"), Message::Tune(Tuning::Easier)),
            button("harder", t!("editor-harder"), Message::Tune(Tuning::Harder)),
            button("review", t!("editor-watch"), Message::Watch),
        ],
        Some(_) => {
            let mend =
                ui.shrinking_button("wand", t!("editor-mend"), Tone::Done, Message::Mend.into());
            vec![explained(mend, t!("editor-mend"))]
        }
    }
}
