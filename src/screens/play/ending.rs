//! The card for a cleared board.

use super::{Message, Play, race};
use crate::game::modes::{Card, Clock, Figures, Offer};
use crate::game::{Finish, Game, names};
use crate::i18n::{Phrase, t};
use crate::screens::best_times::BestTimes;
use crate::screens::home::Home;
use crate::screens::shared::Progress;
use crate::screens::{Element, Ui, go};
use crate::widgets::Tone;
use crate::widgets::art::theme::{GOLD, INK, surface};
use iced::widget::{column, container, row};
use iced::{Center, Fill, Length};

pub fn view<'a>(ui: &Ui<'a>, play: &Play, finish: Finish) -> Element<'a> {
    let game = &play.game;
    ui.modal("ending", 460, false, || {
        let Card {
            title,
            stars,
            totals,
            notes,
            offers,
        } = game.presentation().card(game, ui.shared.records());
        let title = title.unwrap_or(t!("end-cleared"));
        let notes = notes
            .into_iter()
            .chain(standing(game).filter(|_| finish == Finish::Won));
        let chart = game
            .presentation()
            .ghost()
            .map(|ghost| race::chart(ui, game, ghost));
        column![
            chart.is_none().then(|| emblem(ui, finish, stars)),
            ui.text(title, 30).align_x(Center),
            totals
                .or_else(|| figures(ui, game))
                .map(|figures| in_a_row(ui, figures)),
            chart,
            badges(ui, game)
        ]
        .extend(notes.map(|note| ui.note(note).align_x(Center).into()))
        .push(buttons(ui, play, offers))
        .spacing(12)
        .align_x(Center)
        .into()
    })
}

fn emblem<'a>(ui: &Ui<'a>, finish: Finish, stars: Option<u8>) -> Element<'a> {
    match (stars, finish) {
        (Some(stars), _) => {
            ui.add_unseen(|| t!("home-journey", stars = stars, most = 3u8));
            ui.stars(stars, 60, ui.palette.edge).into()
        }
        (None, Finish::Won) => ui.icon("trophy", 60, GOLD),
        (None, _) => ui.icon("check", 52, ui.palette.good),
    }
}

fn figures(ui: &Ui<'_>, game: &Game) -> Option<Figures> {
    let board = Some(game.board()).filter(|_| game.clock() != Clock::Hidden)?;
    let best = game
        .ranking()
        .and_then(|ranking| ui.shared.records().times(&ranking).first());
    let last = match (game.score(), best) {
        (Some(score), _) => (score.into(), t!("hud-score")),

        (None, Some(best)) => (best.time.into(), t!("end-best")),
        (None, None) => (game.pairs_taken().into(), t!("end-pairs")),
    };

    let name = game.presentation().shape().map_or_else(
        || names::size(board.size()),
        |id| names::shape(&id, ui.shared.shapes()),
    );
    Some([
        (name, t!("end-board")),
        (game.time().into(), t!("hud-time")),
        last,
    ])
}

fn in_a_row<'a>(ui: &Ui<'a>, figures: Figures) -> Element<'a> {
    let figure = |(value, label): (Phrase, Phrase)| {
        let size = if ui.translate(value.clone()).len() > 9 {
            18
        } else {
            26
        };
        container(ui.figure(value, size, ui.palette.ink, label))
            .center_x(Fill)
            .into()
    };
    ui.well(row(figures.map(figure)).align_y(Center)).into()
}

/// The game's place in its table.
pub fn place(game: &Game, progress: &Progress) -> Option<Phrase> {
    let records = progress.records();
    let is_first = !progress.was_cleared_before(game.id)
        && game
            .ranking()
            .is_some_and(|ranking| records.times(&ranking).len() == 1);
    Some(match (records.place_of(game)?, game.score()) {
        (1, None) if is_first => t!("end-first-clear"),
        (1, None) => t!("end-new-best"),
        (1, Some(_)) => t!("end-high-score"),
        (place, _) => t!("end-place", place = place),
    })
}

/// That place, and what the game has newly earned.
fn badges<'a>(ui: &Ui<'a>, game: &Game) -> Element<'a> {
    /// More would push the buttons out of a small window. The album has them all.
    const MOST: usize = 3;
    let place = place(game, &ui.shared.progress).map(|words| ("trophy", words));
    let news = ui
        .shared
        .progress
        .news(game.id)
        .iter()
        .map(|words| ("star", words.clone()));
    let badge = |(icon, words)| {
        let content = row![ui.icon(icon, 16, INK), ui.text(words, 15).color(INK)]
            .spacing(6)
            .align_y(Center);
        container(content)
            .padding([4, 12])
            .style(surface(GOLD, 14.0, None))
            .into()
    };
    row(place.into_iter().chain(news).take(MOST).map(badge))
        .spacing(6)
        .wrap()
        .align_x(Center)
        .into()
}

/// How a win counts.
fn standing(game: &Game) -> Option<Phrase> {
    if !game.is_ranked() {
        return Some(t!("end-unranked"));
    }
    (game.score().is_none() && !game.help().any()).then(|| t!("end-no-help"))
}

/// The first is the one that the keyboard starts on.
pub fn offer_buttons<'a>(
    ui: &Ui<'a>,
    play: &Play,
    offers: Vec<Offer>,
    width: Length,
) -> Vec<Element<'a>> {
    let tones = [Tone::Primary]
        .into_iter()
        .chain(std::iter::repeat(Tone::Plain));
    offers
        .into_iter()
        .zip(tones)
        .map(|(offer, tone)| {
            let (icon, label) = offer.icon_and_label();
            ui.button_sized(icon, label, tone, Some(play.accept(offer).into()), width)
        })
        .collect()
}

fn buttons<'a>(ui: &Ui<'a>, play: &Play, offers: Vec<Offer>) -> Element<'a> {
    let plain = |icon, label: Phrase, message: Message| {
        play.allows(message)
            .then(|| ui.button(icon, label, Tone::Plain, message))
    };
    let mut rows = column![row(offer_buttons(ui, play, offers, Fill)).spacing(10)].spacing(10);
    // A game that is not kept is a lesson, which only leads on.
    if play.game.rules().category().is_some() {
        let review = plain("review", t!("review"), Message::Review);
        let times = play.game.ranking().map(|ranking| {
            let table = go(move |shared| BestTimes::at(&ranking, shared));
            ui.button("trophy", t!("best-times"), Tone::Plain, table)
        });
        let home = ui.button("home", t!("home"), Tone::Plain, go(|_| Home));
        // A low window has no room for another row.
        let (challenge, has_room) = (
            play.when_allowed(Message::Challenge),
            ui.size.height >= 680.0,
        );
        let small = challenge
            .clone()
            .filter(|_| !has_room)
            .map(|it| ui.icon_button("challenge", "send", Some(it)));
        let large = challenge
            .filter(|_| has_room)
            .map(|it| ui.button("send", t!("challenge"), Tone::Plain, it));
        rows = rows
            .push(row![review, times, home, small].spacing(10))
            .push(large);
    }
    rows.into()
}
