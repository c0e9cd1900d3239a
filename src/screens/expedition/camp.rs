//! The camp between two boards: first a charm is chosen, and then the way on.
//!
//! Nothing is saved until the next board begins. A restart finds the same offers again.

use super::{chart, unfinished};
use crate::game::expedition::{BOARDS, Charm, Place, Run};
use crate::game::{Finish, Game, NewGame, names};
use crate::i18n::{Phrase, t};
use crate::platform::sound::Cue;
use crate::rules::{Mechanic, Shift};
use crate::screens::{self, Action, Activity, Context, Element, Layers, Screen, Ui, World, parts};
use crate::widgets::art::theme::{GOLD, VERMILION};
use crate::widgets::board::preview;
use crate::widgets::{Key, Tone};
use iced::widget::{Row, center, column, container, row};
use iced::{Center, Fill, Size};

const PAGE_SIZE: Size = Size::new(960.0, 700.0);

#[derive(Debug, Clone)]
pub enum Message {
    /// Chooses a charm, or with `None` goes back to choosing one.
    Choose(Option<Charm>),
}

/// The screen on which a run is prepared for its next board.
pub struct Camp {
    /// The game of the board that has been cleared.
    game: Game,
    run: Run,
    chosen: Option<Charm>,
}

impl Camp {
    /// Returns `None` unless the unfinished Expedition stands between two boards.
    pub fn open(world: World<'_>) -> Option<Self> {
        let (game, run) = unfinished(world)?;
        if game.finish() != Some(Finish::StageCleared) {
            return None;
        }
        Some(Self {
            game: game.clone(),
            run: run.clone(),
            chosen: None,
        })
    }

    fn heading<'a>(&self, ui: &Ui<'a>) -> Row<'a, screens::Message> {
        if self.chosen.is_some() {
            ui.heading_with(t!("camp-choose-way"), Message::Choose(None).into())
        } else {
            ui.heading(t!("camp-choose-charm"))
        }
    }

    /// The button that goes on to a place, with all that is known of its board.
    fn way_button<'a>(&self, ui: &Ui<'a>, rested: &Run, place: Place) -> Option<Element<'a>> {
        let run = rested.clone().going_to(place);
        let layout = run.request()?.layout;
        let stop = run.stop();

        let mut mechanics: Vec<Mechanic> = Mechanic::on(&layout.board).collect();
        mechanics.extend(layout.extra.map(|extra| extra.mechanic));
        mechanics.sort_unstable();
        mechanics.dedup();
        let mut facts: Vec<Phrase> = mechanics.into_iter().map(names::mechanic).collect();
        if layout.board.shift() != Shift::None {
            facts.push(names::shift(layout.board.shift()));
        }
        let size_and_time = vec![
            t!("tiles", count = layout.tile_count()),
            t!("limit-is", time = run.limit(layout.tile_count() / 2)),
        ];
        let warning = if place.is_boss() {
            Some(t!("camp-boss"))
        } else {
            stop.is_perilous.then(|| t!("camp-perilous"))
        };
        let words = column![
            ui.text(names::built_in_shape(stop.board_id()), 20),
            ui.text(Phrase::List(facts), 14).line_height(1.15),
            ui.aside(Phrase::List(size_and_time), 14).line_height(1.15),
            warning.map(|warning| ui
                .text(warning, 14)
                .color(ui.palette.accent)
                .line_height(1.15)),
        ];
        let picture = container(preview::silhouette(ui, &layout, false));
        let picture = picture
            .width(if ui.size.width < PAGE_SIZE.width {
                120
            } else {
                190
            })
            .height(Fill);
        let content = row![picture, words.spacing(3).width(Fill)]
            .spacing(14)
            .align_y(Center);

        let next = NewGame {
            continues: Some(self.game.id),
            ..run.new_game()?
        };
        let id = format!("way-{}", place.lane);
        let face = center(content).padding(10);
        Some(
            ui.pressable(id, face, Tone::Plain, Some(Action::from(next).into()))
                .into(),
        )
    }
}

fn charm_button<'a>(ui: &Ui<'a>, charm: Charm) -> Element<'a> {
    let name = ui.text(charm.name(), 19);
    let explained = ui.aside(charm.explained(), 14).line_height(1.15);
    let content: Element<'a> = if ui.is_narrow() {
        let words = column![name, explained].width(Fill);
        row![parts::charm_disc(ui, charm, 52.0), words]
            .spacing(12)
            .align_y(Center)
            .into()
    } else {
        column![
            parts::charm_disc(ui, charm, 68.0),
            name,
            explained.align_x(Center)
        ]
        .spacing(5)
        .align_x(Center)
        .height(Fill)
        .padding([10, 0])
        .into()
    };
    let face = center(content).padding([4, 12]);
    let choose = Message::Choose(Some(charm)).into();
    ui.pressable(charm.name().id(), face, Tone::Plain, Some(choose))
        .into()
}

/// The charms, the lives, the hints and the time that a run has.
fn belongings<'a>(ui: &Ui<'a>, run: &Run) -> Element<'a> {
    let side = if ui.is_narrow() { 26.0 } else { 34.0 };
    let discs = row(run
        .charms
        .iter()
        .map(|&charm| parts::charm_disc(ui, charm, side)));
    let names = Phrase::List(run.charms.iter().map(|charm| charm.name()).collect());
    let charms = ui.read_as(
        "charms".into(),
        t!("camp-charms", charms = names),
        discs.spacing(4),
    );
    let count = |icon: &'static str, color, value: Phrase, label: Phrase| {
        let shown = row![ui.icon(icon, 20, color), ui.text(value.clone(), 18)];
        let spoken = t!("end-figure", label = label, value = value);
        ui.read_as(icon.into(), spoken, shown.spacing(4).align_y(Center))
    };
    row![
        charms.width(Fill),
        count("heart", VERMILION, run.lives.into(), t!("camp-lives")),
        count("hint", GOLD, run.hints.into(), t!("camp-hints")),
        count(
            "clock",
            ui.palette.good,
            run.time_carried.into(),
            t!("camp-time")
        ),
    ]
    .spacing(14)
    .height(34)
    .align_y(Center)
    .into()
}

impl Screen for Camp {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let rested = self.run.rested(&self.game, self.chosen);
        let mut heading = self.heading(ui);
        if !ui.is_narrow() {
            let next_board = self.run.place().stage + 2;
            heading =
                heading.push(ui.note(t!("expedition-board", board = next_board, last = BOARDS)));
        }
        let first_choice = ui.controls.borrow().len();
        let buttons: Vec<Element<'a>> = if self.chosen.is_some() {
            let places = self.run.place().onward();
            places
                .filter_map(|place| self.way_button(ui, &rested, place))
                .collect()
        } else {
            let offer = self.run.offer().into_iter();
            offer.map(|charm| charm_button(ui, charm)).collect()
        };
        ui.start_keyboard_at(first_choice);
        let choices: Element<'a> = if ui.is_narrow() {
            column(buttons).spacing(6).height(290).into()
        } else {
            row(buttons).spacing(12).height(200).into()
        };
        let body = column![
            chart::view(ui, &self.run, true),
            belongings(ui, &rested),
            choices
        ];
        ui.page_within(PAGE_SIZE, heading, body.spacing(10))
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        let screens::Message::Camp(Message::Choose(charm)) = message else {
            return None;
        };
        // A press that was meant for the camp before this one names a charm that is not on offer.
        if charm.is_none_or(|charm| self.run.offer().contains(&charm)) {
            self.chosen = charm;
            cx.outbox.sound(if charm.is_some() {
                Cue::Key
            } else {
                Cue::Select
            });
        }
        None
    }

    fn press_key(&mut self, key: Key, _: &mut Context<'_>) -> Option<Action> {
        if key != Key::Escape {
            return None;
        }
        match self.chosen.take() {
            Some(_) => None,
            None => Some(Action::Back),
        }
    }

    fn activity(&self, _: World<'_>) -> Activity {
        Activity {
            has_music: true,
            ..Activity::default()
        }
    }

    /// The help explains the charms that are held.
    fn game_in_sight<'a>(&'a self, _: World<'a>) -> Option<&'a Game> {
        Some(&self.game)
    }

    /// Each of the two steps is a menu of its own, so that the keyboard starts on its first choice.
    fn name(&self) -> &'static str {
        if self.chosen.is_some() {
            "camp-ways"
        } else {
            "camp-charms"
        }
    }
}
