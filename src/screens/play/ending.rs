//! The card for a cleared board.

use super::{Message, Play, race};
use crate::game::modes::race::is_challenge;
use crate::game::modes::{Clock, Figures, Offer};
use crate::game::{Finish, Game, Records, names};
use crate::i18n::{Phrase, t};
use crate::profile::Profile;
use crate::screens::{Action, Choice, Element, Route, Ui, choices, parts};
use crate::widgets::art::halo;
use crate::widgets::art::theme::{GOLD, INK, surface};
use iced::Center;
use iced::widget::{center, column, container, row, stack};

/// More badges would push the buttons out of a small window. The album has them all.
const MOST_BADGES: usize = 3;

pub fn view<'a>(ui: &Ui<'a>, play: &Play, finish: Finish) -> Element<'a> {
    ui.modal("ending", 460, false, || content(ui, play, finish))
}

fn content<'a>(ui: &Ui<'a>, play: &Play, finish: Finish) -> Element<'a> {
    let game = &play.game;
    let card = game.presentation().card(game, ui.records());
    let ghost = game.presentation().ghost();

    let mut content = column![]
        .spacing(if ui.size.height < 700.0 { 7 } else { 12 })
        .align_x(Center);
    // The chart of a race takes the room of the emblem.
    if ghost.is_none() {
        let emblem = emblem(ui, finish, card.stars);
        content = content.push(if deserves_fanfare(game, ui.profile()) {
            in_rays(ui, play, emblem)
        } else {
            emblem
        });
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
    content = content.push(parts::seal_line(ui, game));
    let buttons = choices::in_two_rows(ui, choices(play, card.offers));
    content.push(next_reward(ui, game)).push(buttons).into()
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

/// An emblem on golden rays, which open out as the card comes up.
fn in_rays<'a>(ui: &Ui<'a>, play: &Play, emblem: Element<'a>) -> Element<'a> {
    let height = if ui.size.height < 700.0 { 84.0 } else { 150.0 };
    stack![
        halo::opening(ui, play.board_changed_at, height),
        center(emblem)
    ]
    .into()
}

/// Whether a game has beaten an earlier best, or has won a whole run.
pub fn deserves_fanfare(game: &Game, profile: &Profile) -> bool {
    let is_whole_run = game.finish() == Some(Finish::Won) && game.rules().has_earlier_boards();
    let is_first = profile.records().place_of(game) == Some(1);
    is_whole_run || (is_first && !is_first_clear(game, profile))
}

/// The reward that is nearest, unless the game has just earned one.
fn next_reward<'a>(ui: &Ui<'a>, game: &Game) -> Option<Element<'a>> {
    game.rules().category()?;
    if !ui.profile().new_rewards(game.id).is_empty() {
        return None;
    }
    let next = ui.profile().next_reward()?;
    let line = row![
        ui.icon(next.icon, 16, GOLD),
        ui.aside(next.words.clone(), 13)
    ];
    Some(line.spacing(6).align_y(Center).into())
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
    } else if !game.rules().has_earlier_boards() && !game.help().any() {
        Some(t!("end-no-help"))
    } else {
        None
    }
}

/// The mode's offers, and then all else that can be done with an ended game.
pub fn choices(play: &Play, offers: Vec<Offer>) -> Vec<Choice> {
    let game = &play.game;
    let mut offers = offers
        .into_iter()
        .map(|offer| Choice::of_offer(offer, game));
    let mut choices = Vec::new();
    let is_answer = is_challenge(game.mode()) && play.allows(Message::Challenge);
    if is_answer {
        choices.push(Choice::new(
            "send",
            t!("challenge-send-time"),
            Message::Challenge,
        ));
    }
    choices.extend(offers.next());
    if play.allows(Message::Overtime) {
        choices.push(Choice::new("restart", t!("retry"), Message::Restart));
        choices.push(Choice::new("play", t!("overtime"), Message::Overtime));
    }
    choices.extend(offers);
    // A game with no category, such as a lesson, has no other choices.
    if game.rules().category().is_none() {
        return choices;
    }
    choices.push(Choice::home());
    if play.allows(Message::Review) {
        choices.push(Choice::new("review", t!("review"), Message::Review));
    }
    if play.allows(Message::Challenge) && !is_answer {
        choices.push(Choice::new("send", t!("challenge"), Message::Challenge));
    }
    if let Some(ranking) = game.ranking()
        && game.board().is_won()
    {
        let show_table = Action::Go(Route::BestTimes(Some(ranking)));
        choices.push(Choice::new("trophy", t!("best-times"), show_table));
    }
    choices
}
