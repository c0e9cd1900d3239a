//! The cards for a match that is paused or over.

use super::{Message, Viewpoint, seats};
use crate::i18n::{Phrase, t};
use crate::screens::{Action, Element, Route, Ui};
use crate::versus::rivals::TOP_RANK;
use crate::versus::{Match, Prop, SeatId};
use crate::widgets::Tone;
use iced::widget::{column, row};
use iced::{Center, Fill};

const WIDTH: u32 = 460;

pub fn paused<'a>(ui: &Ui<'a>, game: &Match) -> Element<'a> {
    ui.modal("paused", WIDTH, false, || {
        let resume = ui.button("play", t!("resume"), Tone::Primary, Message::Resume);
        let legend = game.setup().has_props.then(|| legend(ui));
        let settings = ui.button(
            "settings",
            t!("settings"),
            Tone::Plain,
            Action::Push(Route::Settings),
        );
        let home = ui.button("home", t!("home"), Tone::Plain, Action::Go(Route::Home));
        let title = ui.text(t!("paused"), 32);
        column![title, legend, resume, row![settings, home].spacing(10)]
            .spacing(10)
            .align_x(Center)
            .into()
    })
}

/// A prop's key, its name and what it does.
pub fn legend_of(prop: Prop) -> Phrase {
    t!(
        "versus-legend",
        key = prop.key(),
        prop = prop.name(),
        effect = prop.explained()
    )
}

fn legend<'a>(ui: &Ui<'a>) -> Element<'a> {
    let mut lines = column![].spacing(6);
    for &prop in Prop::ALL {
        let color = if prop.is_attack() {
            ui.palette.accent
        } else {
            ui.palette.good
        };
        let line = row![
            ui.icon(prop.icon(), 20, color),
            ui.text(legend_of(prop), 13)
        ];
        lines = lines.push(line.spacing(10).align_y(Center));
    }
    ui.well(lines).width(Fill).into()
}

pub fn result<'a>(ui: &Ui<'a>, viewpoint: Viewpoint<'_>) -> Element<'a> {
    let game = viewpoint.game();
    ui.modal("ending", WIDTH, false, || {
        let standings = game
            .standings()
            .into_iter()
            .map(|id| standing(ui, game, id));
        let table = ui.well(column(standings).spacing(6));
        let reward = ui.profile().new_rewards(game.id()).first();
        let reward = reward.map(|reward| ui.text(reward.clone(), 15).color(ui.palette.good));
        let next_matches = next_matches(ui, viewpoint);
        let review = ui.button(
            "review",
            t!("review"),
            Tone::Plain,
            Action::Push(Route::MatchReplay),
        );
        let ladder = ui.button(
            "swords",
            t!("versus-ladder"),
            Tone::Plain,
            Action::Go(Route::Ladder),
        );
        let title = ui.text(title(viewpoint), 30).align_x(Center);
        column![
            title,
            table,
            reward,
            next_matches,
            row![review, ladder].spacing(10)
        ]
        .spacing(12)
        .align_x(Center)
        .into()
    })
}

fn title(viewpoint: Viewpoint<'_>) -> Phrase {
    let game = viewpoint.game();
    if game.has_won(viewpoint.id) {
        return t!("versus-won");
    }
    match game.winner() {
        Some(winner) if !viewpoint.seat().is_out => {
            t!("versus-lost", name = seats::name(game, winner))
        }
        _ => t!("versus-out"),
    }
}

/// A seat's row in the table of results.
fn standing<'a>(ui: &Ui<'a>, game: &Match, id: SeatId) -> Element<'a> {
    let place = seats::place(ui, game.place_of(id), 28.0);
    let portrait = seats::portrait(ui, game, id, 40);
    let name = ui.text(seats::name(game, id), 18).width(Fill);
    let result = ui.note(seats::result(game, id));
    let content = row![place, portrait, name, result]
        .spacing(10)
        .align_y(Center);
    seats::read_as_standing(ui, game, id, content).into()
}

/// The buttons for the next rival, if the player has earned one, and for the same again.
fn next_matches<'a>(ui: &Ui<'a>, viewpoint: Viewpoint<'_>) -> Element<'a> {
    let game = viewpoint.game();
    let rank = game.setup().strongest_rival().unwrap_or(0);
    let can_climb = game.has_won(viewpoint.id) && rank < TOP_RANK;
    let mut buttons = row![].spacing(10);
    if can_climb {
        let climb = Message::PlayAgain(rank + 1);
        buttons = buttons.push(ui.button("next", t!("versus-next"), Tone::Primary, climb));
    }
    let tone = if can_climb {
        Tone::Plain
    } else {
        Tone::Primary
    };
    buttons
        .push(ui.button("restart", t!("daily-again"), tone, Message::PlayAgain(rank)))
        .into()
}
