//! The card at the end of a board.

use super::{Message, Play};
use crate::game::modes::{Card, Clock, Offer};
use crate::game::{Finish, Game, names};
use crate::i18n::{Phrase, t};
use crate::screens::{Element, Ui, best_times::BestTimes, go, home::Home};
use crate::widgets::Tone;
use crate::widgets::theme::{GOLD, INK, surface};
use iced::widget::{column, container, row};
use iced::{Center, Fill};

pub fn view<'a>(ui: &Ui<'a>, play: &Play, finish: Finish) -> Element<'a> {
    let game = &play.game;
    ui.modal("ending", 460, !game.board().is_cleared(), || {
        let Card { title, stars, notes, offers } = game.rules().card(game, ui.shared.records());
        let title = match finish {
            Finish::TimeUp => t!("end-time-up"),
            Finish::OutOfLives => t!("end-out-of-lives"),
            Finish::Won | Finish::StageCleared => title.unwrap_or(t!("end-cleared")),
        };
        let notes = notes.into_iter().chain(standing(game).filter(|_| finish == Finish::Won));
        column![
            emblem(ui, finish, stars),
            ui.text(title, 30).align_x(Center),
            figures(ui, game),
            badge(ui, game)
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
        (Some(stars), _) => ui.stars(stars, 60, ui.palette.edge).into(),
        (None, Finish::Won) => ui.icon("trophy", 60, GOLD),
        (None, Finish::StageCleared) => ui.icon("check", 52, ui.palette.good),
        (None, Finish::TimeUp) => ui.icon("clock", 52, ui.palette.accent),
        (None, Finish::OutOfLives) => ui.icon("heart", 52, ui.palette.edge),
    }
}

fn figures<'a>(ui: &Ui<'a>, game: &Game) -> Option<Element<'a>> {
    let board = Some(game.board()).filter(|_| game.clock() != Clock::Hidden)?;
    let best = game.ranking().and_then(|ranking| ui.shared.records().times(&ranking).first());
    let last = match (game.score(), best) {
        (Some(score), _) => (score.into(), t!("hud-score")),
        _ if !board.is_cleared() => (board.pairs_left().into(), t!("hud-pairs-left")),
        (None, Some(best)) => (best.time.into(), t!("end-best")),
        (None, None) => (game.history().start().pairs_left().into(), t!("end-pairs")),
    };
    let figure = |(value, label): (Phrase, Phrase)| {
        container(ui.figure(value, 26, ui.palette.ink, label)).center_x(Fill).into()
    };
    let name = game
        .ranking()
        .and_then(|ranking| ranking.shape())
        .map_or_else(|| names::size(board.size()), |id| names::shape(&id, ui.shared.shapes()));
    let figures = [(name, t!("end-board")), (game.time().into(), t!("hud-time")), last];
    Some(ui.well(row(figures.map(figure))).into())
}

/// The game's place in its table.
fn badge<'a>(ui: &Ui<'a>, game: &Game) -> Option<Element<'a>> {
    let records = ui.shared.records();
    let is_first = game.ranking().is_some_and(|ranking| records.times(&ranking).len() == 1);
    let words = match (records.place_of(game)?, game.score()) {
        (1, None) if is_first => t!("end-first-clear"),
        (1, None) => t!("end-new-best"),
        (1, Some(_)) => t!("end-high-score"),
        (place, _) => t!("end-place", place = place),
    };
    let content =
        row![ui.icon("trophy", 18, INK), ui.text(words, 17).color(INK)].spacing(8).align_y(Center);
    Some(container(content).padding([5, 16]).style(surface(GOLD, 16.0, None)).into())
}

/// How a win counts.
fn standing(game: &Game) -> Option<Phrase> {
    if !game.is_ranked() {
        return Some(t!("end-unranked"));
    }
    (game.score().is_none() && !game.help().any()).then(|| t!("end-no-help"))
}

fn buttons<'a>(ui: &Ui<'a>, play: &Play, offers: Vec<Offer>) -> Element<'a> {
    let plain = |icon, label: Phrase, message: Message| {
        play.allows(message).then(|| ui.button(icon, label, Tone::Plain, message))
    };
    let tones = [Tone::Primary].into_iter().chain(std::iter::repeat(Tone::Plain));
    let offers = offers.into_iter().zip(tones).map(|(offer, tone)| {
        let (icon, label) = offer.icon_and_label();
        ui.button(icon, label, tone, play.accept(offer))
    });
    let mut rows = column(offers).spacing(10);
    if play.allows(Message::Overtime) {
        let retry = plain("restart", t!("retry"), Message::Restart);
        rows = rows.push(row![retry, plain("play", t!("overtime"), Message::Overtime)].spacing(10));
    }
    // A game that is not kept is a lesson, which only leads on.
    if play.game.rules().category().is_some() {
        let review = plain("review", t!("review"), Message::Review);
        let times = play.game.ranking().filter(|_| play.game.board().is_cleared()).map(|ranking| {
            let table = go(move |shared| BestTimes::at(&ranking, shared));
            ui.button("trophy", t!("best-times"), Tone::Plain, table)
        });
        let home = ui.button("home", t!("home"), Tone::Plain, go(|_| Home));
        rows = rows.push(row![review, times, home].spacing(10));
    }
    rows.into()
}
