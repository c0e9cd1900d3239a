//! The one screen that sets a match up. It keeps every choice in the settings, so it remembers them.

mod table;

pub use table::head_start_in_words;

use super::map_picker;
use super::new_match::{self, Wish};
use crate::game::Settings;
use crate::game::line_up::{self, Contest, ROUND_COUNTS, SEAT_COUNTS};
use crate::i18n::{Phrase, t};
use crate::outbox::Request;
use crate::screens::{self, Action, Context, Element, Layers, Route, Screen, Ui};
use crate::versus::maps;
use crate::widgets::{FIELD_GAP, Tone};
use iced::Fill;
use iced::widget::{column, row};
use strum::VariantArray;

/// How many maps stand in a row, in a wide window.
const MAPS_IN_A_ROW: usize = 3;

#[derive(Debug, Clone)]
pub enum Message {
    /// Shows the fields of the seat with this index.
    ShowSeat(usize),
    AddSeat,
    RemoveSeat(usize),
}

pub struct SetupScreen {
    /// The index of the seat whose fields are on show.
    shown_seat: usize,
}

impl SetupScreen {
    pub fn open(cx: &mut Context<'_>) -> Self {
        cx.outbox.request(Request::ScanOwnBoards);
        Self { shown_seat: 1 }
    }

    fn handle(&mut self, message: &Message, cx: &mut Context<'_>) {
        let seat_count = cx.profile.settings().seats.len();
        match *message {
            Message::ShowSeat(index) => self.shown_seat = index,
            Message::AddSeat if seat_count < *SEAT_COUNTS.end() => {
                cx.change_settings(|settings| line_up::add_seat(&mut settings.seats));
                self.shown_seat = seat_count;
            }
            Message::RemoveSeat(index) if line_up::can_remove(index, seat_count) => {
                cx.change_settings(|settings| {
                    settings.seats.remove(index);
                });
            }
            Message::AddSeat | Message::RemoveSeat(_) => {}
        }
    }
}

impl Screen for SetupScreen {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("versus-set-up"));
        let shown_seat = self.shown_seat.min(ui.settings().seats.len() - 1);
        let seats = column![
            table::seat_buttons(ui, shown_seat),
            table::seat_fields(ui, shown_seat)
        ];
        let seats = seats.spacing(FIELD_GAP);
        let rules = column![rule_fields(ui), map_buttons(ui), play_button(ui)].spacing(FIELD_GAP);
        if ui.is_narrow() {
            return ui.page(heading, column![seats, rules].spacing(12));
        }
        ui.page(
            heading,
            row![seats.width(Fill), rules.width(Fill)].spacing(20),
        )
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        match message {
            screens::Message::MatchSetup(message) => {
                self.handle(&message, cx);
                None
            }
            screens::Message::NewMatch(message) => new_match::handle(message, cx),
            _ => None,
        }
    }
}

pub fn rule_fields<'a>(ui: &Ui<'a>) -> Element<'a> {
    let settings = ui.settings();
    let steps = ui.choose(Contest::VARIANTS, &settings.contest, |settings, contest| {
        settings.contest = contest;
    });
    let name = Phrase::keyed(format!("contest-{}", settings.contest));
    let contest = ui.stepper(t!("setup-contest"), name, steps);

    let steps = ui.choose(&ROUND_COUNTS, &settings.rounds, |settings, rounds| {
        settings.rounds = rounds;
    });
    let rounds = ui.small_stepper(t!("setup-rounds"), settings.rounds.into(), steps);
    let mut props = None;
    if settings.contest != Contest::Coop {
        let toggle = ui.change(|settings| settings.has_props = !settings.has_props);
        props = Some(ui.switch(t!("versus-props"), settings.has_props, toggle));
    }
    if ui.is_narrow() {
        return column![contest, row![rounds, props].spacing(FIELD_GAP)]
            .spacing(FIELD_GAP)
            .into();
    }
    let explained = Phrase::keyed(format!("contest-{}-explained", settings.contest));
    column![contest, ui.aside(explained, 13), rounds, props]
        .spacing(FIELD_GAP)
        .into()
}

/// A thumbnail of each round's map, which leads to the picker.
pub fn map_buttons<'a>(ui: &Ui<'a>) -> Element<'a> {
    let rounds: Vec<usize> = (0..ui.settings().rounds.into()).collect();
    let in_a_row = if ui.is_narrow() {
        rounds.len()
    } else {
        MAPS_IN_A_ROW
    };
    let mut rows = column![].spacing(FIELD_GAP).height(Fill);
    for rounds_in_row in rounds.chunks(in_a_row) {
        let buttons = rounds_in_row.iter().map(|&round| map_button(ui, round));
        rows = rows.push(row(buttons).spacing(FIELD_GAP).height(Fill));
    }
    rows.into()
}

fn map_button<'a>(ui: &Ui<'a>, round: usize) -> Element<'a> {
    let map = maps::find(ui.settings().map_of_round(round), ui.shapes());
    let id = format!("round-{}", round + 1);
    let face = map_picker::thumbnail(ui, map.as_ref(), Tone::Plain);
    let open_picker = Action::Push(Route::Maps { round });
    let button = ui.pressable(&id, face, Tone::Plain, Some(open_picker.into()));
    ui.name_control(&id, || {
        t!(
            "say-map",
            round = round + 1,
            map = map_picker::described(map.as_ref())
        )
    });
    button.into()
}

fn play_button<'a>(ui: &Ui<'a>) -> Element<'a> {
    if lacks_a_team(ui.settings()) {
        return ui.button_sized("warning", t!("setup-one-team"), Tone::Primary, None, Fill);
    }
    ui.button(
        "swords",
        t!("play"),
        Tone::Primary,
        new_match::Message::Start(Wish::AsSetUp),
    )
}

fn lacks_a_team(settings: &Settings) -> bool {
    let first_team = settings.seats[0].team;
    settings.contest == Contest::Teams && settings.seats.iter().all(|seat| seat.team == first_team)
}
