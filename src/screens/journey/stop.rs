//! A level on the map: its button, and under it its board, rule, star times and best.

use super::Message;
use crate::game::{Ranking, levels, names};
use crate::i18n::{Phrase, t};
use crate::rules::{Mechanic, Shift};
use crate::screens::{Element, Ui};
use crate::widgets::Tone;
use crate::widgets::art::theme::{GOLD, INK, IVORY, mix, surface};
use iced::widget::{column, container, row};
use iced::{Center, Color};
use std::time::Duration;

pub const STOP: f32 = 66.0;

/// `open` is the next one to play on this map.
pub fn view<'a>(ui: &Ui<'a>, level: u8, open: Option<u8>) -> Element<'a> {
    let (stars, is_open) = (
        ui.shared.records().stars.get(&level).copied(),
        ui.shared.records().is_open(level),
    );
    let (is_next, number) = (
        open == Some(level),
        levels::step_on_side(level).unwrap_or(level),
    );
    let button = if is_open {
        let tone = if is_next { Tone::Primary } else { Tone::Done };
        let face = container(ui.text(number, 28).color(IVORY)).center(STOP);
        let id = format!("level-{level}");
        let button = ui.pressable(&id, face, tone, Some(Message::Play(level).into()));
        ui.name_control(&id, || {
            Phrase::list([
                Some(names::level(level).title),
                stars.map(|stars| t!("home-journey", stars = stars, most = 3u8)),
            ])
        });
        button
    } else {
        // A pale stop reads on the scene in both themes.
        let ink = mix(INK, IVORY, 0.3);
        let face = column![ui.icon("lock", 20, ink), ui.text(number, 14).color(ink)];
        container(face.align_x(Center)).center(STOP).style(surface(
            mix(IVORY, INK, 0.08),
            12.0,
            None,
        ))
    };
    let small = |words: Phrase| {
        ui.text(words, 12)
            .color(mix(IVORY, INK, 0.12))
            .line_height(1.15)
            .on_one_line()
    };
    let best = ui.shared.records().times(&Ranking::Level(level)).first();
    let facts = levels::level(level)
        .and_then(|it| Some((it, it.layout()?)))
        .map(|(it, layout)| {
            let board = match it.shape() {
                Some(_) if layout.slots.is_empty() => t!("level-puzzle"),
                Some(id) => names::shape(id, ui.shared.shapes()),
                None => names::size(layout.board.size()),
            };
            let icons =
                Mechanic::on(&layout.board).map(|mechanic| ui.icon(mechanic.name(), 14, GOLD));
            let board = row![ui.text(board, 13).color(IVORY)]
                .extend(icons)
                .spacing(3)
                .align_y(Center)
                .wrap()
                .align_x(Center);
            let rule = (it.shift != Shift::None).then(|| small(names::shift(it.shift)));
            // A narrow map has room for the times only on the level that is next.
            let has_room = is_next || is_open && !ui.is_narrow();
            let times = (has_room && stars != Some(3) && !ui.shared.settings().no_time_limits)
                .then(|| {
                    let mark = |(count, time): (u8, Duration)| {
                        let stars = row((0..count).map(|_| ui.icon("star", 9, GOLD)));
                        row![stars, small(time.into())]
                            .spacing(2)
                            .align_y(Center)
                            .into()
                    };
                    row([2, 3].into_iter().zip(it.star_times()).map(mark)).spacing(8)
                });
            column![board, rule, times].align_x(Center)
        });
    let caption = column![
        stars.map(|stars| ui.stars(stars, 16, mix(INK, IVORY, 0.3))),
        facts,
        best.map(|best| small(t!("best-is", time = best.time)))
    ];
    let caption = container(caption.align_x(Center))
        .padding([3, 6])
        .style(surface(Color { a: 0.82, ..INK }, 10.0, None));
    column![button, caption].spacing(7).align_x(Center).into()
}
