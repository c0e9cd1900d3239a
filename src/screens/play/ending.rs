//! The card for a cleared board.

use super::{Message, Play, race};
use crate::game::modes::{Clock, Figures, Offer};
use crate::game::{Finish, Game, Records, names};
use crate::i18n::{Phrase, t};
use crate::profile::Profile;
use crate::screens::{self, Action, Element, Route, Ui, parts};
use crate::widgets::Tone;
use crate::widgets::art::theme::{GOLD, INK, surface};
use iced::widget::{Row, column, container, row};
use iced::{Center, Fill, Length};

/// More badges would push the buttons out of a small window. The album has them all.
const MOST_BADGES: usize = 3;
/// A shorter window has no room for the challenge's own row of buttons.
const LEAST_HEIGHT_FOR_CHALLENGE_ROW: f32 = 680.0;

pub fn view<'a>(ui: &Ui<'a>, play: &Play, finish: Finish) -> Element<'a> {
    ui.modal("ending", 460, false, || content(ui, play, finish))
}

fn content<'a>(ui: &Ui<'a>, play: &Play, finish: Finish) -> Element<'a> {
    let game = &play.game;
    let card = game.presentation().card(game, ui.records());
    let ghost = game.presentation().ghost();

    let mut content = column![].spacing(12).align_x(Center);
    // The chart of a race takes the room of the emblem.
    if ghost.is_none() {
        content = content.push(emblem(ui, finish, card.stars));
    }
    let title = card.title.unwrap_or(t!("end-cleared"));
    content = content.push(ui.text(title, 30).align_x(Center));
    if let Some(figures) = card.totals.or_else(|| board_figures(ui, game)) {
        content = content.push(parts::figures_in_well(ui, figures));
    }
    if let Some(ghost) = ghost {
        content = content.push(race::chart(ui, game, ghost));
    }
    content = content.push(badges(ui, game));

    let mut notes = card.notes;
    if finish == Finish::Won {
        notes.extend(note_on_win(game));
    }
    for note in notes {
        content = content.push(ui.note(note).align_x(Center));
    }
    content.push(buttons(ui, play, card.offers)).into()
}

/// The stars that the game has earned, or else a trophy or a tick.
fn emblem<'a>(ui: &Ui<'a>, finish: Finish, stars: Option<u8>) -> Element<'a> {
    if let Some(stars) = stars {
        return parts::stars_earned(ui, stars);
    }
    if finish == Finish::Won {
        ui.icon("trophy", 60, GOLD)
    } else {
        ui.icon("check", 52, ui.palette.good)
    }
}

/// The board's name, the time and the result. A game with no clock has no figures.
fn board_figures(ui: &Ui<'_>, game: &Game) -> Option<Figures> {
    if game.clock() == Clock::Hidden {
        return None;
    }
    let name = match game.presentation().shape() {
        Some(id) => names::shape(&id, ui.shapes()),
        None => names::size(game.board().size()),
    };
    Some([
        (name, t!("end-board")),
        (game.time().into(), t!("hud-time")),
        result_figure(game, ui.records()),
    ])
}

/// The value and the label of the last figure: the score, the best time or the pairs taken.
fn result_figure(game: &Game, records: &Records) -> (Phrase, Phrase) {
    if let Some(score) = game.score() {
        return (score.into(), t!("hud-score"));
    }
    if let Some(ranking) = game.ranking()
        && let Some(best) = records.times(&ranking).first()
    {
        return (best.time.into(), t!("end-best"));
    }
    (game.pairs_taken().into(), t!("end-pairs"))
}

/// The game's place in its table, if it has one.
pub fn place(game: &Game, profile: &Profile) -> Option<Phrase> {
    let place = profile.records().place_of(game)?;
    let words = if place != 1 {
        t!("end-place", place = place)
    } else if game.score().is_some() {
        t!("end-high-score")
    } else if is_first_clear(game, profile) {
        t!("end-first-clear")
    } else {
        t!("end-new-best")
    };
    Some(words)
}

fn is_first_clear(game: &Game, profile: &Profile) -> bool {
    let Some(ranking) = game.ranking() else {
        return false;
    };
    let is_only_time = profile.records().times(&ranking).len() == 1;
    is_only_time && !profile.was_cleared_before(game.id)
}

/// The badges for the game's place, and for what it has newly earned.
fn badges<'a>(ui: &Ui<'a>, game: &Game) -> Element<'a> {
    let mut badges = Vec::new();
    if let Some(place) = place(game, ui.profile()) {
        badges.push(badge(ui, "trophy", place));
    }
    let room = MOST_BADGES - badges.len();
    for reward in ui.profile().new_rewards(game.id).iter().take(room) {
        badges.push(badge(ui, "star", reward.clone()));
    }
    row(badges).spacing(6).wrap().align_x(Center).into()
}

fn badge<'a>(ui: &Ui<'a>, icon: &'static str, words: Phrase) -> Element<'a> {
    let content = row![ui.icon(icon, 16, INK), ui.text(words, 15).color(INK)];
    container(content.spacing(6).align_y(Center))
        .padding([4, 12])
        .style(surface(GOLD, 14.0, None))
        .into()
}

/// A note on how a win counts.
fn note_on_win(game: &Game) -> Option<Phrase> {
    if !game.is_ranked() {
        Some(t!("end-unranked"))
    } else if game.score().is_none() && !game.help().any() {
        Some(t!("end-no-help"))
    } else {
        None
    }
}

/// A button for each offer. The keyboard starts on the first.
pub fn offer_buttons<'a>(
    ui: &Ui<'a>,
    play: &Play,
    offers: Vec<Offer>,
    width: Length,
) -> Vec<Element<'a>> {
    let mut buttons = Vec::new();
    for offer in offers {
        let tone = if buttons.is_empty() {
            Tone::Primary
        } else {
            Tone::Plain
        };
        let (icon, label) = offer.icon_and_label();
        let message = play.accept(offer).into();
        buttons.push(ui.button_sized(icon, label, tone, Some(message), width));
    }
    buttons
}

fn buttons<'a>(ui: &Ui<'a>, play: &Play, offers: Vec<Offer>) -> Element<'a> {
    let offers = row(offer_buttons(ui, play, offers, Fill)).spacing(10);
    let rows = column![offers].spacing(10);
    // A game with no category, such as a lesson, has no buttons but its offers.
    if play.game.rules().category().is_none() {
        return rows.into();
    }
    let ways_to_leave = ways_to_leave(ui, play);
    let Some(challenge) = play.when_allowed(Message::Challenge) else {
        return rows.push(ways_to_leave).into();
    };
    if ui.size.height >= LEAST_HEIGHT_FOR_CHALLENGE_ROW {
        let large = ui.button("send", t!("challenge"), Tone::Plain, challenge);
        rows.push(ways_to_leave).push(large).into()
    } else {
        let small = ui.icon_button("challenge", "send", Some(challenge));
        rows.push(ways_to_leave.push(small)).into()
    }
}

/// The buttons that lead to the review, to the best times and to Home.
fn ways_to_leave<'a>(ui: &Ui<'a>, play: &Play) -> Row<'a, screens::Message> {
    let mut buttons = row![].spacing(10);
    if play.allows(Message::Review) {
        buttons = buttons.push(ui.button("review", t!("review"), Tone::Plain, Message::Review));
    }
    if let Some(ranking) = play.game.ranking() {
        let show_table = Action::Go(Route::BestTimes(Some(ranking)));
        buttons = buttons.push(ui.button("trophy", t!("best-times"), Tone::Plain, show_table));
    }
    buttons.push(ui.button("home", t!("home"), Tone::Plain, Action::Go(Route::Home)))
}
