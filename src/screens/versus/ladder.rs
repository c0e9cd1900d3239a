//! The menu of Versus: the quick match, the ladder of rivals, and the ways to the other menus.

use super::new_match::{self, Wish};
use super::ranks;
use crate::game::rating::Rank;
use crate::game::{Opponent, Records};
use crate::i18n::{Phrase, t};
use crate::screens::{
    self, Action, Context, Element, Layers, Purpose, RoomWish, Route, Screen, Ui, World,
};
use crate::versus::rivals::{self, TOP_OF_LADDER};
use crate::widgets::{Mood, Picture, Tone, paint};
use iced::widget::{center, column, container, row};
use iced::{Center, Fill, Shrink};
use std::ops::Range;

/// The ranks in each row of portraits.
const ROWS: [Range<u8>; 2] = [0..4, 4..8];

#[derive(Debug, Clone)]
pub enum Message {
    /// Shows the rival of this rank.
    Choose(u8),
}

pub struct Ladder {
    chosen_rank: u8,
}

/// The rank of the strongest rival of the ladder that the player may take on.
fn highest_open_rank(records: &Records) -> u8 {
    records.ladder.min(TOP_OF_LADDER)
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
        let is_chosen = rank == self.chosen_rank;
        let tone = if is_chosen { Tone::Done } else { Tone::Plain };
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
        let mood = if is_chosen { Mood::Glad } else { Mood::Calm };
        let portrait = paint(Fill, Fill, move |renderer, bounds, _| {
            let picture = Picture::Portrait(rival.id, mood);
            painter.draw_with(renderer, picture, bounds, opacity, 1.0);
        });
        let content = center(column![portrait, label].spacing(4).align_x(Center)).padding(6);
        let message = is_open.then(|| Message::Choose(rank).into());
        let button = ui.pressable(rival.name().id(), content, tone, message);
        ui.select_control(rival.name().id(), is_chosen);
        button.into()
    }

    /// How the chosen rival plays, the score against it, and the button for a duel.
    fn chosen_rival<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        let rival = rivals::of_rank(self.chosen_rank);
        let pace = t!("versus-pace", name = rival.name(), seconds = rival.pace);
        let score = ui
            .records()
            .versus
            .against(&Opponent::Rival(self.chosen_rank));
        let record = if score.wins == 0 && score.losses == 0 {
            t!("versus-rules")
        } else {
            t!("versus-record", wins = score.wins, losses = score.losses)
        };
        let words = column![
            ui.text(pace, 17),
            ui.aside(rival.temperament(), 13),
            ui.aside(rival.tactic_explained(), 13),
            ui.text(record, 13).color(ui.palette.good),
        ];
        let start = new_match::Message::Start(Wish::Ladder(self.chosen_rank));
        let duel = ui.button_sized(
            "swords",
            t!("play"),
            Tone::Plain,
            Some(start.into()),
            Shrink,
        );
        let content = row![words.width(Fill), duel].spacing(10).align_y(Center);
        let height = if ui.is_narrow() { 140 } else { 96 };
        ui.well(content).padding([6, 14]).center_y(height).into()
    }
}

/// The player's rank and rating, which lead to their screen.
fn rating_button<'a>(ui: &Ui<'a>) -> Element<'a> {
    let points = ui.records().rating().whole_points();
    let rank = Rank::of(points);
    let standing = Phrase::List(vec![rank.name(), u32::from(points).into()]);
    let face = row![
        ranks::badge(ui, rank, 30),
        ui.text(standing.clone(), 16).on_one_line()
    ];
    let face = container(face.spacing(8).align_y(Center))
        .padding([0, 12])
        .center_y(41);
    let button = ui.pressable(
        "rating",
        face,
        Tone::Plain,
        Some(Action::Push(Route::Rating).into()),
    );
    ui.name_control("rating", || Phrase::List(vec![t!("rating"), standing]));
    button.into()
}

fn start_buttons<'a>(ui: &Ui<'a>) -> Element<'a> {
    let mut buttons = row![].spacing(10);
    let mut quick_tone = Tone::Primary;
    if ui.profile().unfinished_match().is_some() {
        let resume = Action::Go(Route::Match);
        buttons = buttons.push(ui.button("next", t!("continue"), Tone::Primary, resume));
        quick_tone = Tone::Plain;
    }
    let start = new_match::Message::Start(Wish::Quick);
    let quick = ui.button("bolt", t!("versus-quick"), quick_tone, start);
    let set_up = ui.button(
        "people",
        t!("versus-set-up"),
        Tone::Plain,
        Action::Push(Route::MatchSetup),
    );
    buttons.push(quick).push(set_up).into()
}

fn room_buttons<'a>(ui: &Ui<'a>) -> Element<'a> {
    let button = |icon, label: Phrase, wish: RoomWish| {
        ui.button(
            icon,
            label,
            Tone::Plain,
            Action::Go(Route::Door(Box::new(wish))),
        )
    };
    let host = button("signal", t!("room-host"), RoomWish::to_host());
    let join = button("door", t!("room-join"), RoomWish::to(Purpose::Browse));
    row![host, join].spacing(10).into()
}

impl Screen for Ladder {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("mode-versus")).push(rating_button(ui));
        let mut body = column![].spacing(8);
        for ranks in ROWS {
            let buttons = ranks.map(|rank| self.rival_button(ui, rank));
            body = body.push(row(buttons).spacing(8).height(Fill));
        }
        ui.page(
            heading,
            body.push(self.chosen_rival(ui))
                .push(start_buttons(ui))
                .push(room_buttons(ui)),
        )
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        match message {
            screens::Message::Ladder(Message::Choose(rank)) => {
                self.chosen_rank = rank.min(highest_open_rank(cx.profile.records()));
                None
            }
            screens::Message::NewMatch(message) => new_match::handle(message, cx),
            _ => None,
        }
    }
}
