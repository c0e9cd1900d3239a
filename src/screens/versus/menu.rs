//! The ladder of rivals, and the choices for a match.

use crate::i18n::t;
use crate::screens::shared::{Dialog, Question};
use crate::screens::{self, Action, Element, Layers, Screen, Shared, Ui};
use crate::versus::rivals::{self, LADDER};
use crate::widgets::{Picture, Tone};
use iced::widget::{center, column, row};
use iced::{Center, Fill};

#[derive(Debug, Clone)]
pub enum Message {
    Choose(u8),
    Start(u8),
    GiveUpAndStart(u8),
}

pub struct Ladder {
    chosen: u8,
}

fn highest_open(shared: &Shared) -> u8 {
    shared.records().ladder.min(LADDER.len() as u8 - 1)
}

impl Ladder {
    pub fn open(shared: &mut Shared) -> Self {
        Self {
            chosen: highest_open(shared),
        }
    }

    fn step<'a>(&self, ui: &Ui<'a>, rank: u8) -> Element<'a> {
        let (rival, is_open) = (rivals::of_rank(rank), rank <= highest_open(ui.shared));
        let tone = if rank == self.chosen {
            Tone::Done
        } else {
            Tone::Plain
        };
        let ink = ui.ink_on(tone, is_open);
        let mark = (!is_open)
            .then_some("lock")
            .or((rank < ui.shared.records().ladder).then_some("check"));
        let name = row![
            mark.map(|icon| ui.icon(icon, 14, ink)),
            ui.text(rival.name(), if ui.is_narrow() { 13 } else { 16 })
                .color(ink)
        ];
        let painter = ui.painter;
        let portrait = crate::widgets::paint(Fill, Fill, move |renderer, bounds, _| {
            painter.draw_with(
                renderer,
                Picture::Emblem(rival.portrait),
                bounds,
                if is_open { 1.0 } else { 0.3 },
                1.0,
            )
        });
        let content = center(
            column![portrait, name.spacing(3).align_y(Center)]
                .spacing(4)
                .align_x(Center),
        )
        .padding(6);
        ui.pressable(
            rival.name().id(),
            content,
            tone,
            is_open.then(|| Message::Choose(rank).into()),
        )
        .into()
    }
}

impl Screen for Ladder {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let (heading, settings, rival) = (
            ui.heading(t!("mode-versus")),
            ui.shared.settings(),
            rivals::of_rank(self.chosen),
        );
        let steps = [0..4, 4..8].map(|ranks| {
            row(ranks.map(|rank| self.step(ui, rank)))
                .spacing(8)
                .height(Fill)
                .into()
        });
        let about = column![
            ui.text(
                t!("versus-pace", name = rival.name(), seconds = rival.pace),
                17
            ),
            ui.note(rival.temperament())
        ];
        let counts = [settings.rivals - 1, settings.rivals + 1].map(|count| {
            (1..=3)
                .contains(&count)
                .then(|| ui.change(|s| s.rivals = count))
        });
        let choices = row![
            ui.small_stepper(t!("versus-rivals"), settings.rivals.into(), counts),
            ui.switch(
                t!("versus-props"),
                settings.has_props,
                ui.change(|s| s.has_props = !s.has_props)
            ),
        ];
        let resume = ui
            .shared
            .unfinished_match
            .as_ref()
            .map(|_| ui.button("next", t!("continue"), Tone::Primary, super::resume()));
        let start = ui.button(
            "swords",
            t!("play"),
            if resume.is_some() {
                Tone::Plain
            } else {
                Tone::Primary
            },
            Message::Start(self.chosen),
        );
        let body = column(steps)
            .push(about)
            .push(ui.note(t!("versus-rules")).size(13))
            .push(choices.spacing(8))
            .push(row![resume, start].spacing(10));
        ui.page(heading, body.spacing(8))
    }

    fn update(&mut self, message: screens::Message, shared: &mut Shared) -> Option<Action> {
        let screens::Message::VersusMenu(message) = message else {
            return None;
        };
        let begun = shared
            .unfinished_match
            .clone()
            .filter(|saved| !saved.game.log().is_empty());
        match message {
            Message::Choose(rank) => self.chosen = rank.min(highest_open(shared)),
            Message::Start(rank) if begun.is_some() => {
                shared.notices.show(Dialog::Question(Question {
                    title: t!("ask-replace"),
                    lines: vec![t!("ask-counts-as-lost")],
                    no: t!("ask-keep"),
                    yes: ("restart", t!("ask-replace-yes")),
                    if_yes: Message::GiveUpAndStart(rank).into(),
                }))
            }
            Message::Start(rank) | Message::GiveUpAndStart(rank) => {
                begun
                    .into_iter()
                    .for_each(|saved| super::finish(&saved.game, shared));
                return super::start(rank.min(highest_open(shared)), shared);
            }
        }
        None
    }
}
