//! The cards for a game that is paused, stuck or lost.

use super::{Advice, Message, Play, ending, race, status, tools};
use crate::game::modes::race::is_under_cover;
use crate::game::modes::{Figures, Offer};
use crate::game::{Finish, Game};
use crate::i18n::{Phrase, t};
use crate::profile::Profile;
use crate::screens::controller::goals_left;
use crate::screens::help::PriceTags;
use crate::screens::{Action, Choice, Element, Route, Ui, choices, parts};
use crate::widgets::is_narrow;
use iced::widget::{column, row};
use iced::{Center, Fill, Size, padding};

/// What the card of a stuck or lost game says.
struct Headline {
    icon: &'static str,
    title: Phrase,
    note: Phrase,
}

/// The card that hides a paused board.
pub fn paused<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    if is_under_cover(&play.game)
        && let Some(ghost) = play.game.presentation().ghost()
    {
        return race::cover(ui, &play.game, ghost);
    }
    ui.modal("paused", 400, false, || {
        let summary = ui.note(paused_summary(ui, &play.game)).align_x(Center);
        let heading = column![ui.text(t!("paused"), 32), summary]
            .align_x(Center)
            .padding(padding::bottom(8));
        column![
            heading,
            parts::seal_line(ui, &play.game),
            choices::in_two_rows(ui, choices_in_pause(ui, play))
        ]
        .spacing(10)
        .align_x(Center)
        .into()
    })
}

fn paused_summary(ui: &Ui<'_>, game: &Game) -> Phrase {
    let title = game.presentation().name(game, ui.shapes()).title;
    let time = if game.limit().is_some() {
        t!("time-left", time = game.shown_time())
    } else {
        t!("time-played", time = game.shown_time())
    };
    t!(
        "paused-summary",
        game = title,
        time = time,
        count = game.board().pairs_left()
    )
}

fn choices_in_pause(ui: &Ui<'_>, play: &Play) -> Vec<Choice> {
    let game = &play.game;
    let mut choices = vec![Choice::new("play", t!("resume"), Message::Resume)];
    if let Some(offer) = game.presentation().way_back() {
        choices.push(Choice::of_offer(offer, game));
    }
    choices.push(Choice::home());
    choices.extend(ways_to_start_again(ui, play));
    choices.push(Choice::new(
        "settings",
        t!("settings"),
        Action::Push(Route::Settings),
    ));
    choices.push(Choice::new("help", t!("how-to-play"), Action::ShowHelp));
    choices
}

/// The ways to give up this attempt. A lesson is skipped, and a run is followed by a new one.
fn ways_to_start_again(ui: &Ui<'_>, play: &Play) -> Vec<Choice> {
    let presentation = play.game.presentation();
    if presentation.skip(ui.records()).is_some() {
        return vec![Choice::new("last", t!("lesson-skip"), Message::Skip)];
    }
    if let Some(run) = presentation.new_run() {
        return vec![Choice::new("restart", t!("new-run"), Action::from(run))];
    }
    let mut choices = Vec::new();
    if let Some(offer) = Offer::new_board(&play.game) {
        choices.push(Choice::of_offer(offer, &play.game));
    }
    if play.allows(Message::Restart) {
        choices.push(Choice::new("restart", t!("restart"), Message::Restart));
    }
    choices
}

/// The room that the board leaves for the card of a stuck or lost game.
pub fn height(window: Size) -> f32 {
    if is_narrow(window) { 212.0 } else { 148.0 }
}

/// The card for a board with no open pair, or with a fuse that has burnt down.
pub fn stuck<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    ui.sheet("stuck", tools::height(ui.size), || {
        let headline = Headline {
            icon: "warning",
            title: status::dead_end(play),
            note: stuck_note(play),
        };
        low_card(ui, headline, None, ways_out_of_dead_end(ui, play))
    })
}

fn stuck_note(play: &Play) -> Phrase {
    if let Some(advice @ (Advice::NoWayBack | Advice::NoShuffle)) = play.advice() {
        status::words(advice)
    } else if play.game.can_undo() {
        t!("stuck-note")
    } else {
        status::words(Advice::LostFromStart)
    }
}

fn ways_out_of_dead_end(ui: &Ui<'_>, play: &Play) -> Vec<Choice> {
    let price = PriceTags::of(Some(&play.game)).shuffle;
    let rewind = if ui.is_narrow() {
        t!("rewind-short")
    } else {
        t!("rewind")
    };
    let mut choices = Vec::new();
    let mut add = |icon: &'static str, label: Phrase, message: Message| {
        if play.allows(message) {
            choices.push(Choice::new(icon, label, message));
        }
    };
    add(
        "shuffle",
        t!("shuffle-priced", price = price),
        Message::Shuffle,
    );
    add("rewind", rewind, Message::GoBack);
    add("undo", t!("undo"), Message::Undo);
    add("review", t!("review"), Message::Review);
    add("restart", t!("retry"), Message::Restart);
    choices.push(Choice::home());
    choices
}

/// The card for a game that has run out of time or of lives.
pub fn lost<'a>(ui: &Ui<'a>, play: &Play, finish: Finish) -> Element<'a> {
    ui.sheet("ending", tools::height(ui.size), || {
        let headline = lost_headline(&play.game, finish, ui.profile());
        let card = play.game.presentation().card(&play.game, ui.records());
        low_card(
            ui,
            headline,
            card.totals,
            ending::choices(play, card.offers),
        )
    })
}

fn lost_headline(game: &Game, finish: Finish, profile: &Profile) -> Headline {
    let pairs_left = t!("pairs-to-go", count = game.board().pairs_left());
    let left_to_take = goals_left(game.board()).unwrap_or(pairs_left);
    let mut facts = vec![left_to_take];
    facts.extend(ending::place(game, profile));
    facts.extend_from_slice(profile.new_rewards(game.id));
    let note = Phrase::List(facts);
    if finish == Finish::OutOfLives {
        Headline {
            icon: "heart",
            title: t!("end-out-of-lives"),
            note,
        }
    } else {
        Headline {
            icon: "clock",
            title: t!("end-time-up"),
            note,
        }
    }
}

/// The contents of a card that lies below the tiles, with the figures of a lost run if it was one.
fn low_card<'a>(
    ui: &Ui<'a>,
    headline: Headline,
    totals: Option<Figures>,
    choices: Vec<Choice>,
) -> Element<'a> {
    let icon = ui.icon(headline.icon, 30, ui.palette.accent);
    let title = ui.text(headline.title, 22).line_height(1.1);
    let note = ui.note(headline.note).size(13).line_height(1.15);
    let heading = row![icon, column![title, note].width(Fill)]
        .spacing(10)
        .align_y(Center);
    let figures = totals.map(|totals| {
        let figures = totals.map(|(value, label)| ui.figure(value, 24, ui.palette.ink, label));
        row(figures).spacing(20)
    });
    let buttons = choices::in_one_row(ui, choices);
    let content = if ui.is_narrow() {
        column![heading, figures, buttons]
    } else {
        column![heading.push(figures), buttons]
    };
    content.spacing(10).align_x(Center).into()
}
