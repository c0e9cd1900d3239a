//! The cards for a game that is paused, stuck or lost.

use super::{Advice, Message, Play, ending, prices, status, tools};
use crate::game::Finish;
use crate::game::modes::Offer;
use crate::i18n::{Phrase, t};
use crate::rules::Mark;
use crate::screens::home::Home;
use crate::screens::settings::SettingsScreen;
use crate::screens::{self, Action, Element, Ui, go, push};
use crate::widgets::{Tone, is_narrow};
use iced::widget::{Row, column, container, row};
use iced::{Center, Fill, Shrink, Size};

pub fn paused<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    ui.modal("paused", 400, false, || {
        let (game, time) = (&play.game, play.game.shown_time());
        let summary = t!(
            "paused-summary",
            game = game.presentation().name(game, ui.shared.shapes()).title,
            time = if game.limit().is_some() {
                t!("time-left", time = time)
            } else {
                t!("time-played", time = time)
            },
            count = game.board().pairs_left()
        );
        let resume = ui.button("play", t!("resume"), Tone::Primary, Message::Resume);
        let again = if game.presentation().skip(ui.shared.records()).is_some() {
            row![ui.button("last", t!("lesson-skip"), Tone::Plain, Message::Skip)]
        } else if let Some(run) = game.presentation().new_run() {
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
            ui.button(
                "settings",
                t!("settings"),
                Tone::Plain,
                push(SettingsScreen::open)
            ),
            ui.button("help", t!("how-to-play"), Tone::Plain, Action::ShowHelp)
        ];
        let home = ui.button("home", t!("home"), Tone::Plain, go(|_| Home));
        let way_back = game.presentation().way_back().map(|offer| {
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

/// The room that the board leaves for the card of a stuck or lost game.
pub fn height(window: Size) -> f32 {
    if is_narrow(window) { 212.0 } else { 148.0 }
}

pub fn stuck<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    ui.sheet("stuck", tools::height(ui.size), || {
        let [_, price] = prices(Some(&play.game));
        let offer = |icon, label: Phrase, message: Message| {
            let best = if play.game.board().is_burnt() {
                Message::GoBack
            } else {
                Message::Shuffle
            };
            let tone = if message == best {
                Tone::Primary
            } else {
                Tone::Plain
            };
            ui.button_sized(icon, label, tone, play.when_allowed(message), Shrink)
        };
        let offers = row![
            offer(
                "shuffle",
                t!("shuffle-priced", price = price),
                Message::Shuffle
            ),
            offer(
                "rewind",
                if ui.is_narrow() {
                    t!("rewind-short")
                } else {
                    t!("rewind")
                },
                Message::GoBack
            ),
            offer("undo", t!("undo"), Message::Undo),
            offer("restart", t!("retry"), Message::Restart),
        ];
        let note = match play.advice() {
            Some(advice @ (Advice::NoWayBack | Advice::NoShuffle)) => status::words(advice),
            _ if play.game.can_undo() => t!("stuck-note"),
            _ => status::words(Advice::LostFromStart),
        };
        low_card(ui, play, ("warning", status::dead_end(play), note), offers)
    })
}

pub fn lost<'a>(ui: &Ui<'a>, play: &Play, finish: Finish) -> Element<'a> {
    ui.sheet("ending", tools::height(ui.size), || {
        let (game, records) = (&play.game, ui.shared.records());
        let card = game.presentation().card(game, records);
        let mut offers = ending::offer_buttons(ui, play, card.offers, Shrink);
        if play.allows(Message::Overtime) {
            let more = [
                ("restart", t!("retry"), Message::Restart),
                ("play", t!("overtime"), Message::Overtime),
            ];
            offers.extend(more.map(|(icon, label, message)| {
                ui.button_sized(icon, label, Tone::Plain, play.when_allowed(message), Shrink)
            }));
        }
        let (icon, title) = match finish {
            Finish::OutOfLives => ("heart", t!("end-out-of-lives")),
            _ => ("clock", t!("end-time-up")),
        };
        let left = match game.board().count_marks(Mark::Goal) {
            0 => t!("pairs-to-go", count = game.board().pairs_left()),
            goals => t!("end-figure", label = t!("hud-goals-left"), value = goals),
        };
        let figures = card.totals.into_iter().flatten().map(|(value, label)| {
            container(ui.figure(value, 24, ui.palette.ink, label))
                .padding([0, 10])
                .into()
        });
        let news = ui.shared.progress.news(game.id).iter().cloned();
        let facts = [left]
            .into_iter()
            .chain(ending::place(game, &ui.shared.progress))
            .chain(news);
        low_card(
            ui,
            play,
            (icon, title, Phrase::List(facts.collect())),
            row(figures).extend(offers),
        )
    })
}

fn low_card<'a>(
    ui: &Ui<'a>,
    play: &Play,
    (icon, title, note): (&'static str, Phrase, Phrase),
    offers: Row<'a, screens::Message>,
) -> Element<'a> {
    let review = play.when_allowed(Message::Review);
    let heading = row![
        ui.icon(icon, 30, ui.palette.accent),
        column![
            ui.text(title, 22).line_height(1.1),
            ui.note(note).size(13).line_height(1.15)
        ]
        .width(Fill),
        review.map(|review| ui.shrinking_button("review", t!("review"), Tone::Plain, review)),
        ui.icon_button("home", "home", Some(go(|_| Home).into())),
    ];
    column![
        heading.spacing(10).align_y(Center),
        offers
            .spacing(10)
            .wrap()
            .vertical_spacing(8)
            .align_x(Center)
    ]
    .spacing(10)
    .align_x(Center)
    .into()
}
