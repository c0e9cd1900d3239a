//! The cards for a game that is paused or stuck.

use super::{Advice, Message, Play, prices, status};
use crate::game::modes::Offer;
use crate::i18n::{Phrase, t};
use crate::screens::{Action, Element, Ui, go, home::Home, push, settings::SettingsScreen};
use crate::widgets::Tone;
use iced::widget::{column, row};
use iced::{Bottom, Center, Fill, Shrink, Top};

pub fn paused<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    ui.modal("paused", 400, false, || {
        let (game, time) = (&play.game, play.game.shown_time());
        let summary = t!(
            "paused-summary",
            game = game.rules().name(game, ui.shared.shapes()).title,
            time = if game.limit().is_some() {
                t!("time-left", time = time)
            } else {
                t!("time-played", time = time)
            },
            count = game.board().pairs_left()
        );
        let resume = ui.button("play", t!("resume"), Tone::Primary, Message::Resume);
        let again = if game.rules().skip(ui.shared.records()).is_some() {
            row![ui.button("last", t!("lesson-skip"), Tone::Plain, Message::Skip)]
        } else if let Some(run) = game.rules().new_run() {
            row![ui.button("restart", t!("new-run"), Tone::Plain, Action::from(run))]
        } else {
            let restart = play.when_allowed(Message::Restart);
            row![
                ui.button_sized("restart", t!("restart"), Tone::Plain, restart, Fill),
                Offer::new_board(game).map(|offer| ui.button(
                    "grid",
                    t!("new-board"),
                    Tone::Plain,
                    play.accept(offer)
                ))
            ]
        };
        let more = row![
            ui.button("settings", t!("settings"), Tone::Plain, push(SettingsScreen::open)),
            ui.button("help", t!("how-to-play"), Tone::Plain, Action::ShowHelp)
        ];
        let home = ui.button("home", t!("home"), Tone::Plain, go(|_| Home));
        let way_back = game.rules().way_back().map(|offer| {
            let (icon, label) = offer.icon_and_label();
            ui.button(icon, label, Tone::Plain, play.accept(offer))
        });
        let heading = column![ui.text(t!("paused"), 32), ui.note(summary).align_x(Center)]
            .align_x(Center)
            .padding(iced::padding::bottom(8));
        column![
            heading,
            resume,
            again.spacing(10),
            more.spacing(10),
            row![way_back, home].spacing(10)
        ]
        .spacing(10)
        .align_x(Center)
        .into()
    })
}

/// A low card, on the side where fewer tiles are left, so that the position stays in sight.
pub fn stuck<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    let (board, view) = (play.game.board(), play.geometry(ui.shared));
    let upper_tiles =
        board.tiles().filter(|&(pos, _)| view.centre(pos).y < view.area.center_y()).count();
    ui.sheet(
        "stuck",
        view.area,
        if upper_tiles > board.pairs_left() { Bottom } else { Top },
        || {
            let offer = |icon, label: Phrase, message: Message| {
                let tone = if message == Message::Shuffle { Tone::Primary } else { Tone::Plain };
                ui.button_sized(icon, label, tone, play.when_allowed(message), Shrink)
            };
            let [_, price] = prices(Some(&play.game));
            let offers = row![
                offer("shuffle", t!("shuffle-priced", price = price), Message::Shuffle),
                offer("rewind", t!("rewind"), Message::GoBack),
                offer("undo", t!("undo"), Message::Undo),
                offer("restart", t!("retry"), Message::Restart),
            ];
            let note = match play.advice() {
                Some(advice @ (Advice::NoWayBack | Advice::NoShuffle)) => status::words(advice),
                _ if play.game.can_undo() => t!("stuck-note"),
                _ => status::words(Advice::LostFromStart),
            };
            let heading = row![
                ui.icon("warning", 30, ui.palette.accent),
                column![ui.text(t!("stuck"), 22).line_height(1.1), ui.note(note).size(13)]
                    .width(Fill),
                offer("review", t!("review"), Message::Review),
                ui.icon_button("home", "home", Some(go(|_| Home).into())),
            ];
            column![
                heading.spacing(10).align_y(Center),
                offers.spacing(10).wrap().vertical_spacing(8).align_x(Center)
            ]
            .spacing(10)
            .align_x(Center)
            .into()
        },
    )
}
