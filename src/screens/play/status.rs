//! The line beside the tools, which says the most useful thing that there is to say.

use super::{Advice, Phase, Play};
use crate::game::modes::Clock;
use crate::game::{Game, names};
use crate::i18n::{Phrase, t};
use crate::rules::{Mechanic, Shift};
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::Palette;
use iced::widget::row;
use iced::{Center, Color, Fill};

/// What the line says, and how.
struct StatusLine {
    icon: &'static str,
    words: Phrase,
    color: Color,
}

impl StatusLine {
    fn new(icon: &'static str, words: Phrase, color: Color) -> Self {
        Self { icon, words, color }
    }
}

pub fn view<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let line = most_urgent(play, ui.palette);
    // With no clock there are no tools either, and so more room.
    let has_room = play.game.clock() == Clock::Hidden && !ui.is_narrow();
    let size = if has_room { 16 } else { 14 };
    let words = play.as_shown(line.words, ui.env());
    let label = ui
        .text(words, size)
        .color(line.color)
        .line_height(1.15)
        .width(Fill);
    row![ui.icon(line.icon, 22, line.color), label]
        .spacing(8)
        .align_y(Center)
        .into()
}

fn most_urgent(play: &Play, palette: &Palette) -> StatusLine {
    if !play.selection().ways.is_empty() {
        return StatusLine::new("push", t!("status-two-ways"), palette.good);
    }
    if play.motion().spotlight.is_some() {
        return StatusLine::new("warning", t!("advice-deadlock"), palette.accent);
    }
    if let Some(advice) = play.advice() {
        return advice_line(advice, palette);
    }
    if play.phase() == Phase::Stuck {
        return StatusLine::new("warning", dead_end(play), palette.accent);
    }
    if let Some((icon, words)) = play.game.presentation().remark(&play.game) {
        return StatusLine::new(icon, words, palette.ink);
    }
    reminder(&play.game, palette.soft_ink)
}

/// What to say when nothing is happening: how the game counts, or else one of its rules.
fn reminder(game: &Game, color: Color) -> StatusLine {
    if game.is_overtime() {
        return StatusLine::new("about", t!("status-overtime"), color);
    }
    if game.is_retry {
        return StatusLine::new("about", t!("status-retry"), color);
    }
    if let Some(mechanic) = Mechanic::on(game.board()).last() {
        return StatusLine::new(mechanic.name(), names::mechanic_explained(mechanic), color);
    }
    let rule = match game.board().shift() {
        Shift::None => t!("status-rule"),
        shift => names::shift_explained(shift),
    };
    StatusLine::new("help", rule, color)
}

fn advice_line(advice: Advice, palette: &Palette) -> StatusLine {
    let words = words(advice);
    match advice {
        Advice::SafeHint(_) => StatusLine::new("hint", words, palette.good),
        Advice::UnprovenHint(_) => StatusLine::new("hint", words, palette.ink),
        Advice::StillWinnable | Advice::WentBack => StatusLine::new("check", words, palette.good),
        Advice::Lost | Advice::LostFromStart | Advice::NoShuffle | Advice::NoWayBack => {
            StatusLine::new("warning", words, palette.accent)
        }
    }
}

/// Why a stuck game cannot go on.
pub fn dead_end(play: &Play) -> Phrase {
    if play.game.board().is_burnt() {
        t!("burnt")
    } else {
        t!("stuck")
    }
}

/// The solver's advice, in words.
pub fn words(advice: Advice) -> Phrase {
    match advice {
        Advice::SafeHint(_) => t!("advice-safe"),
        Advice::UnprovenHint(_) => t!("advice-unproven"),
        Advice::Lost => t!("advice-lost"),
        Advice::LostFromStart => t!("advice-lost-from-start"),
        Advice::StillWinnable => t!("advice-winnable"),
        Advice::WentBack => t!("advice-rewound"),
        Advice::NoShuffle => t!("advice-no-shuffle"),
        Advice::NoWayBack => t!("advice-no-way-back"),
    }
}
