//! The ladder of rivals, and the choices for a match.

use super::new_match::{self, highest_open_rank};
use crate::i18n::t;
use crate::screens::{self, Action, Context, Element, Layers, Question, Route, Screen, Ui, World};
use crate::versus::{Match, rivals};
use crate::widgets::{Picture, Tone, paint};
use iced::widget::{center, column, row};
use iced::{Center, Fill};
use std::ops::{Range, RangeInclusive};

/// The ranks in each row of portraits.
const ROWS: [Range<u8>; 2] = [0..4, 4..8];
const RIVAL_COUNTS: RangeInclusive<u8> = 1..=3;

/// Each message has a rival's rank.
#[derive(Debug, Clone)]
pub enum Message {
    Choose(u8),
    /// Starts a match. It asks first if that would cost an unfinished one.
    Start(u8),
    GiveUpAndStart(u8),
}

/// The menu of Versus.
pub struct Ladder {
    chosen_rank: u8,
}

impl Ladder {
    pub fn open(world: World<'_>) -> Self {
        Self {
            chosen_rank: highest_open_rank(world.records()),
        }
    }

    /// A rival's portrait and name, with a lock until it is open and a tick once it is beaten.
    fn rival_button<'a>(&self, ui: &Ui<'a>, rank: u8) -> Element<'a> {
        let rival = rivals::of_rank(rank);
        let is_open = rank <= highest_open_rank(ui.records());
        let is_beaten = rank < ui.records().ladder;
        let tone = if rank == self.chosen_rank {
            Tone::Done
        } else {
            Tone::Plain
        };
        let ink = ui.ink_on(tone, is_open);

        let mut label = row![].spacing(3).align_y(Center);
        if !is_open {
            label = label.push(ui.icon("lock", 14, ink));
        } else if is_beaten {
            label = label.push(ui.icon("check", 14, ink));
        }
        let name_size = if ui.is_narrow() { 13 } else { 16 };
        label = label.push(ui.text(rival.name(), name_size).color(ink));

        let painter = ui.painter;
        let opacity = if is_open { 1.0 } else { 0.3 };
        let portrait = paint(Fill, Fill, move |renderer, bounds, _| {
            painter.draw_with(
                renderer,
                Picture::Emblem(rival.portrait),
                bounds,
                opacity,
                1.0,
            );
        });
        let content = center(column![portrait, label].spacing(4).align_x(Center)).padding(6);
        let message = is_open.then(|| Message::Choose(rank).into());
        let button = ui.pressable(rival.name().id(), content, tone, message);
        ui.select_control(rival.name().id(), rank == self.chosen_rank);
        button.into()
    }

    fn start_buttons<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let has_match = ui.profile().unfinished_match().is_some();
        let mut buttons = row![].spacing(10);
        if has_match {
            let resume = ui.button(
                "next",
                t!("continue"),
                Tone::Primary,
                Action::Go(Route::Match),
            );
            buttons = buttons.push(resume);
        }
        let tone = if has_match {
            Tone::Plain
        } else {
            Tone::Primary
        };
        buttons
            .push(ui.button("swords", t!("play"), tone, Message::Start(self.chosen_rank)))
            .into()
    }
}

/// The fields for the number of rivals, and for props.
fn choices<'a>(ui: &Ui<'a>) -> Element<'a> {
    let settings = ui.settings();
    let set_count = |count: u8| {
        let is_allowed = RIVAL_COUNTS.contains(&count);
        is_allowed.then(|| ui.change(|settings| settings.rivals = count))
    };
    let steps = [
        set_count(settings.rivals - 1),
        set_count(settings.rivals + 1),
    ];
    let count = ui.small_stepper(t!("versus-rivals"), settings.rivals.into(), steps);
    let toggle = ui.change(|settings| settings.has_props = !settings.has_props);
    let props = ui.switch(t!("versus-props"), settings.has_props, toggle);
    row![count, props].spacing(8).into()
}

fn ask_to_give_up(rank: u8) -> Question {
    Question {
        title: t!("ask-replace"),
        lines: vec![t!("ask-counts-as-lost")],
        no: t!("ask-keep"),
        if_no: None,
        yes: t!("ask-replace-yes"),
        yes_icon: "restart",
        if_yes: Message::GiveUpAndStart(rank).into(),
    }
}

impl Screen for Ladder {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("mode-versus"));
        let mut body = column![].spacing(8);
        for ranks in ROWS {
            let buttons = ranks.map(|rank| self.rival_button(ui, rank));
            body = body.push(row(buttons).spacing(8).height(Fill));
        }
        let rival = rivals::of_rank(self.chosen_rank);
        let pace = ui.text(
            t!("versus-pace", name = rival.name(), seconds = rival.pace),
            17,
        );
        let body = body
            .push(column![pace, ui.note(rival.temperament())])
            .push(ui.note(t!("versus-rules")).size(13))
            .push(choices(ui))
            .push(self.start_buttons(ui));
        ui.page(heading, body)
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        let screens::Message::Ladder(message) = message else {
            return None;
        };
        let has_begun_a_match = cx.profile.unfinished_match().is_some_and(Match::has_begun);
        match message {
            Message::Choose(rank) => {
                self.chosen_rank = rank.min(highest_open_rank(cx.profile.records()));
                None
            }
            Message::Start(rank) if has_begun_a_match => Some(ask_to_give_up(rank).into()),
            Message::Start(rank) | Message::GiveUpAndStart(rank) => new_match::start(rank, cx),
        }
    }
}
