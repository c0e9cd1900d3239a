//! A level on the map: its button, and under it its stars, board, rule, star times and best time.

use super::Message;
use crate::game::levels::STARS_A_LEVEL;
use crate::game::levels::{self, Level};
use crate::game::{Ranking, names};
use crate::i18n::{Phrase, t};
use crate::rules::{Layout, Mechanic, Shift};
use crate::screens::star_count::StarCount;
use crate::screens::{Element, Ui};
use crate::widgets::Tone;
use crate::widgets::art::theme::{GOLD, INK, IVORY, mix, surface};
use iced::widget::{column, container, row};
use iced::{Center, Color};
use std::time::Duration;

/// The side of a stop's square button.
pub const BUTTON_SIDE: f32 = 66.0;
/// The room for a stop with its caption.
pub const WIDTH: f32 = 130.0;

/// The stop of a level. With `is_next`, it is the one to play next on this map.
pub fn view<'a>(ui: &Ui<'a>, level: u8, is_next: bool) -> Element<'a> {
    let stop = Stop {
        level,
        stars: ui.records().stars.get(&level).copied(),
        is_open: ui.records().is_open(level),
        is_next,
    };
    let button = if stop.is_open {
        stop.open_button(ui)
    } else {
        stop.locked_button(ui)
    };
    column![button, stop.caption(ui)]
        .spacing(7)
        .align_x(Center)
        .into()
}

/// A level, and how the player stands with it.
struct Stop {
    level: u8,
    /// The stars won, if the level is cleared.
    stars: Option<u8>,
    is_open: bool,
    is_next: bool,
}

impl Stop {
    /// The number on the button. Each side path counts from 1.
    fn number(&self) -> u8 {
        levels::step_on_side(self.level).unwrap_or(self.level)
    }

    fn open_button<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let id = format!("level-{}", self.level);
        let face = container(ui.text(self.number(), 28).color(IVORY)).center(BUTTON_SIDE);
        let tone = if self.is_next {
            Tone::Primary
        } else {
            Tone::Done
        };
        let button = ui.pressable(&id, face, tone, Some(Message::Play(self.level).into()));
        ui.name_control(&id, || {
            let stars = self
                .stars
                .map(|stars| StarCount::of_level(stars).in_words());
            Phrase::list([Some(names::level(self.level).title), stars])
        });
        button.into()
    }

    fn locked_button<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        // A pale stop can be read on the scene in both themes.
        let background = surface(mix(IVORY, INK, 0.08), 12.0, None);
        let ink = mix(INK, IVORY, 0.3);
        let face = column![
            ui.icon("lock", 20, ink),
            ui.text(self.number(), 14).color(ink)
        ];
        container(face.align_x(Center))
            .center(BUTTON_SIDE)
            .style(background)
            .into()
    }

    fn caption<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let mut lines = column![].align_x(Center);
        if let Some(stars) = self.stars {
            lines = lines.push(ui.stars(stars, 16, mix(INK, IVORY, 0.3)));
        }
        lines = lines.push(self.facts(ui));
        if let Some(best) = ui.records().times(&Ranking::Level(self.level)).first() {
            lines = lines.push(small_print(ui, t!("best-is", time = best.time)));
        }
        let background = surface(Color { a: 0.82, ..INK }, 10.0, None);
        container(lines).padding([3, 6]).style(background).into()
    }

    /// The level's board, its shift rule, and the times that earn stars.
    fn facts<'a>(&self, ui: &Ui<'a>) -> Option<Element<'a>> {
        let level = levels::level(self.level)?;
        let layout = level.layout()?;
        let mut lines = column![board_and_mechanics(ui, level, layout)].align_x(Center);
        if level.shift != Shift::None {
            lines = lines.push(small_print(ui, names::shift(level.shift)));
        }
        if self.shows_star_times(ui) {
            let [two_stars, three_stars] = level.star_times();
            let times = row![star_time(ui, 2, two_stars), star_time(ui, 3, three_stars)];
            lines = lines.push(times.spacing(8));
        }
        Some(lines.into())
    }

    fn shows_star_times(&self, ui: &Ui<'_>) -> bool {
        if self.stars == Some(STARS_A_LEVEL)
            || ui.settings().no_time_limits
            || levels::is_puzzle(self.level)
        {
            return false;
        }
        // A narrow map has room for the times only on the level that is next.
        self.is_next || (self.is_open && !ui.is_narrow())
    }
}

/// The name of a level's board, with an icon for each mechanic on it.
fn board_and_mechanics<'a>(ui: &Ui<'a>, level: &Level, layout: &Layout) -> Element<'a> {
    let name = match level.shape() {
        // A puzzle has its tiles written out, and so no slots to deal to.
        Some(_) if layout.slots.is_empty() => t!("level-puzzle"),
        Some(id) => names::shape(id, ui.shapes()),
        None => names::size(layout.board.size()),
    };
    let mut line = row![ui.text(name, 13).color(IVORY)]
        .spacing(3)
        .align_y(Center);
    for mechanic in Mechanic::on(&layout.board) {
        line = line.push(ui.icon(mechanic.name(), 14, GOLD));
    }
    line.wrap().align_x(Center).into()
}

/// A number of stars, and the longest time that earns them.
fn star_time<'a>(ui: &Ui<'a>, stars: u8, time: Duration) -> Element<'a> {
    let icons = row((0..stars).map(|_| ui.icon("star", 9, GOLD)));
    row![icons, small_print(ui, time.into())]
        .spacing(2)
        .align_y(Center)
        .into()
}

fn small_print<'a>(ui: &Ui<'a>, words: Phrase) -> Element<'a> {
    let ink = mix(IVORY, INK, 0.12);
    ui.text(words, 12)
        .color(ink)
        .line_height(1.15)
        .on_one_line()
        .into()
}
