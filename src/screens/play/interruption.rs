//! The cards for a game that is paused, stuck or lost.

use super::{Advice, Message, Play, ending, status, tools};
use crate::game::modes::Offer;
use crate::game::{Finish, Game};
use crate::i18n::{Phrase, t};
use crate::profile::Profile;
use crate::screens::controller::goals_left;
use crate::screens::help::PriceTags;
use crate::screens::{self, Action, Element, Route, Ui};
use crate::widgets::{Tone, is_narrow};
use iced::widget::{Row, column, container, row};
use iced::{Center, Fill, Shrink, Size, padding};

/// What the card of a stuck or lost game says.
struct Headline {
    icon: &'static str,
    title: Phrase,
    note: Phrase,
}

/// The card that hides a paused board.
pub fn paused<'a>(ui: &Ui<'a>, play: &Play) -> Element<'a> {
    ui.modal("paused", 400, false, || {
        let summary = ui.note(paused_summary(ui, &play.game)).align_x(Center);
        let heading = column![ui.text(t!("paused"), 32), summary]
            .align_x(Center)
            .padding(padding::bottom(8));
        let resume = ui.button("play", t!("resume"), Tone::Primary, Message::Resume);
        let start_again = ways_to_start_again(ui, play).spacing(10);
        let settings = ui.button(
            "settings",
            t!("settings"),
            Tone::Plain,
            Action::Push(Route::Settings),
        );
        let help = ui.button("help", t!("how-to-play"), Tone::Plain, Action::ShowHelp);
        let more = row![settings, help].spacing(10);
        let leave = ways_to_leave(ui, play).spacing(10);
        column![heading, resume, start_again, more, leave]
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

/// The buttons that give up this attempt. A lesson is skipped, and the arcade begins a new run.
fn ways_to_start_again<'a>(ui: &Ui<'a>, play: &Play) -> Row<'a, screens::Message> {
    let presentation = play.game.presentation();
    if presentation.skip(ui.records()).is_some() {
        return row![ui.button("last", t!("lesson-skip"), Tone::Plain, Message::Skip)];
    }
    if let Some(run) = presentation.new_run() {
        return row![ui.button("restart", t!("new-run"), Tone::Plain, Action::from(run))];
    }
    let restart = play.when_allowed(Message::Restart);
    let mut buttons = row![ui.button_sized("restart", t!("restart"), Tone::Plain, restart, Fill)];
    if let Some(offer) = Offer::new_board(&play.game) {
        buttons = buttons.push(offer_button(ui, play, offer));
    }
    buttons
}

/// The buttons that lead back to where the game was chosen, and to Home.
fn ways_to_leave<'a>(ui: &Ui<'a>, play: &Play) -> Row<'a, screens::Message> {
    let home = ui.button("home", t!("home"), Tone::Plain, Action::Go(Route::Home));
    match play.game.presentation().way_back() {
        Some(offer) => row![offer_button(ui, play, offer), home],
        None => row![home],
    }
}

fn offer_button<'a>(ui: &Ui<'a>, play: &Play, offer: Offer) -> Element<'a> {
    let (icon, label) = offer.icon_and_label();
    ui.button(icon, label, Tone::Plain, play.accept(offer))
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
        low_card(ui, play, headline, ways_out_of_dead_end(ui, play))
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

fn ways_out_of_dead_end<'a>(ui: &Ui<'a>, play: &Play) -> Row<'a, screens::Message> {
    let best = if play.game.board().is_burnt() {
        Message::GoBack
    } else {
        Message::Shuffle
    };
    let button = |icon: &'static str, label: Phrase, message: Message| {
        let tone = if message == best {
            Tone::Primary
        } else {
            Tone::Plain
        };
        ui.button_sized(icon, label, tone, play.when_allowed(message), Shrink)
    };
    let price = PriceTags::of(Some(&play.game)).shuffle;
    let rewind = if ui.is_narrow() {
        t!("rewind-short")
    } else {
        t!("rewind")
    };
    row![
        button(
            "shuffle",
            t!("shuffle-priced", price = price),
            Message::Shuffle
        ),
        button("rewind", rewind, Message::GoBack),
        button("undo", t!("undo"), Message::Undo),
        button("restart", t!("retry"), Message::Restart),
    ]
}

/// The card for a game that has run out of time or of lives.
pub fn lost<'a>(ui: &Ui<'a>, play: &Play, finish: Finish) -> Element<'a> {
    ui.sheet("ending", tools::height(ui.size), || {
        let headline = lost_headline(&play.game, finish, ui.profile());
        low_card(ui, play, headline, totals_and_offers(ui, play))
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

/// The figures of a lost run, if it was one, and the ways on from a lost game.
fn totals_and_offers<'a>(ui: &Ui<'a>, play: &Play) -> Row<'a, screens::Message> {
    let card = play.game.presentation().card(&play.game, ui.records());
    let mut shown = row![];
    if let Some(totals) = card.totals {
        for (value, label) in totals {
            let figure = ui.figure(value, 24, ui.palette.ink, label);
            shown = shown.push(container(figure).padding([0, 10]));
        }
    }
    shown = shown.extend(ending::offer_buttons(ui, play, card.offers, Shrink));
    if play.allows(Message::Overtime) {
        let button = |icon: &'static str, label: Phrase, message: Message| {
            ui.button_sized(icon, label, Tone::Plain, play.when_allowed(message), Shrink)
        };
        shown = shown.push(button("restart", t!("retry"), Message::Restart));
        shown = shown.push(button("play", t!("overtime"), Message::Overtime));
    }
    shown
}

/// The contents of a card that lies below the tiles.
fn low_card<'a>(
    ui: &Ui<'a>,
    play: &Play,
    headline: Headline,
    offers: Row<'a, screens::Message>,
) -> Element<'a> {
    let icon = ui.icon(headline.icon, 30, ui.palette.accent);
    let title = ui.text(headline.title, 22).line_height(1.1);
    let note = ui.note(headline.note).size(13).line_height(1.15);
    let mut heading = row![icon, column![title, note].width(Fill)]
        .spacing(10)
        .align_y(Center);
    if let Some(review) = play.when_allowed(Message::Review) {
        heading = heading.push(ui.shrinking_button("review", t!("review"), Tone::Plain, review));
    }
    let go_home = Action::Go(Route::Home).into();
    heading = heading.push(ui.icon_button("home", "home", Some(go_home)));

    let offers = offers
        .spacing(10)
        .wrap()
        .vertical_spacing(8)
        .align_x(Center);
    column![heading, offers].spacing(10).align_x(Center).into()
}
