//! A level on the map: its button, and under it its stars, seal, board, rule, star times and best time.

use super::Message;
use crate::game::levels::STARS_A_LEVEL;
use crate::game::levels::{self, Level, StarTimes};
use crate::game::{Ranking, names};
use crate::i18n::{Phrase, t};
use crate::rules::{Layout, Mechanic, Shift};
use crate::screens::star_count::StarCount;
use crate::screens::trail::Trail;
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::{GOLD, INK, IVORY, VERMILION, mix, surface};
use crate::widgets::{Tone, pinned};
use iced::widget::{column, container, row};
use iced::{Center, Color, Point, Vector};
use std::time::Duration;

/// A layer with the stop of a level, whose button is centred on `middle`. With `is_next`, it is the
/// one to play next.
pub fn view<'a>(
    ui: &Ui<'a>,
    level: u8,
    is_next: bool,
    trail: &Trail,
    middle: Point,
) -> Element<'a> {
    let stop = Stop {
        level,
        stars: ui.records().stars.get(&level).copied(),
        is_open: ui.records().is_open(level),
        is_next,
        is_roomy: trail.is_roomy,
    };
    let button = if stop.is_open {
        stop.open_button(ui)
    } else {
        stop.locked_button(ui)
    };
    let content = column![button, stop.caption(ui)].spacing(4).align_x(Center);
    pinned(
        content,
        middle - Vector::new(0.0, stop.button_side() / 2.0),
        trail.stop_width,
    )
}

/// A level, and how the player stands with it.
struct Stop {
    level: u8,
    /// The stars won, if the level is cleared.
    stars: Option<u8>,
    is_open: bool,
    is_next: bool,
    is_roomy: bool,
}

impl Stop {
    fn button_side(&self) -> f32 {
        if self.is_roomy { 62.0 } else { 46.0 }
    }

    /// The number on the button. Each side path counts from 1.
    fn number(&self) -> u8 {
        levels::step_on_side(self.level).unwrap_or(self.level)
    }

    fn open_button<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let id = format!("level-{}", self.level);
        let tone = if self.is_next {
            Tone::Primary
        } else if self.stars.is_some() {
            Tone::Done
        } else {
            Tone::Plain
        };
        let number = ui.text(self.number(), if self.is_roomy { 28 } else { 22 });
        let face = container(number.color(ui.ink_on(tone, true))).center(self.button_side());
        let button = ui.pressable(&id, face, tone, Some(Message::Play(self.level).into()));
        ui.name_control(&id, || {
            let stars = self
                .stars
                .map(|stars| StarCount::of_level(stars).in_words());
            Phrase::list([
                Some(names::level(self.level).title),
                stars,
                self.seal_in_words(ui),
            ])
        });
        button.into()
    }

    fn seal_in_words(&self, ui: &Ui<'_>) -> Option<Phrase> {
        let seal = levels::level(self.level)?.seal?;
        Some(seal.standing(ui.records().seals.contains(&self.level)))
    }

    fn locked_button<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        // A pale stop can be read on the scene in both themes.
        let background = surface(mix(IVORY, INK, 0.08), 12.0, None);
        let ink = mix(INK, IVORY, 0.3);
        let face = column![
            ui.icon("lock", 18, ink),
            ui.text(self.number(), 14).color(ink)
        ];
        container(face.align_x(Center))
            .center(self.button_side())
            .style(background)
            .into()
    }

    fn caption<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let mut lines = column![].align_x(Center);
        if let Some(stars) = self.stars {
            let unlit = mix(INK, IVORY, 0.3);
            let has_seal = ui.records().seals.contains(&self.level);
            let seal = ui.icon(
                "seal",
                15,
                if has_seal {
                    mix(VERMILION, IVORY, 0.25)
                } else {
                    unlit
                },
            );
            lines = lines.push(row![ui.stars(stars, 15, unlit), seal].spacing(4));
        }
        lines = lines.push(self.facts(ui));
        if let Some(best) = ui.records().times(&Ranking::Level(self.level)).first()
            && !ui.is_narrow()
        {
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
        if level.shift() != Shift::None && (self.is_roomy || self.stars.is_none()) {
            let rule = ui
                .text(names::shift(level.shift()), 11)
                .color(mix(IVORY, INK, 0.12));
            lines = lines.push(rule.line_height(1.1).align_x(Center));
        }
        if self.shows_star_times(ui) {
            let StarTimes { two, three } = level.star_times();
            let times = row![star_time(ui, 2, two), star_time(ui, 3, three)];
            lines = lines.push(times.spacing(8).wrap().vertical_spacing(0).align_x(Center));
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
        self.is_next || (self.is_open && self.is_roomy)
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
    let mut line = row![
        ui.text(name, if ui.is_narrow() { 11 } else { 13 })
            .color(IVORY)
            .line_height(1.1)
            .align_x(Center)
    ]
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
