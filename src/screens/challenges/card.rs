//! The card of one challenge, with both players and both times.

use super::list::Message;
use crate::game::modes::race;
use crate::game::{Challenge, HeadToHead, Showing};
use crate::i18n::{Phrase, t};
use crate::screens::{Choice, Element, Ui, choices, portraits};
use crate::widgets::art::theme::GOLD;
use crate::widgets::{Mood, Picture};
use iced::widget::{column, container, row};
use iced::{Center, Fill};
use std::cmp::Ordering;

pub fn view<'a>(ui: &Ui<'a>, challenge: &Challenge) -> Element<'a> {
    ui.modal("challenge", 460, true, || {
        let title = challenge
            .title
            .clone()
            .map(|title| ui.line(title, 16, 400.0).color(ui.palette.soft_ink));
        let heading =
            column![ui.text(verdict(challenge), 30).align_x(Center), title].align_x(Center);
        let note = note(ui, challenge).map(|note| ui.note(note).align_x(Center));
        let buttons = choices::in_two_rows(ui, choices(challenge));
        column![heading, sides(ui, challenge), note, buttons]
            .spacing(14)
            .align_x(Center)
            .into()
    })
}

pub fn verdict(challenge: &Challenge) -> Phrase {
    match challenge.outcome() {
        Some(Ordering::Less) => t!("challenge-won"),
        Some(Ordering::Greater) => t!("challenge-lost"),
        Some(Ordering::Equal) => t!("challenge-tied"),
        None if challenge.own.is_none() => t!("challenge-your-turn"),
        None => t!("challenge-waiting"),
    }
}

pub fn friend_name(name: &str) -> Phrase {
    if name.is_empty() {
        t!("ghost-friend")
    } else {
        name.to_owned().into()
    }
}

pub fn tally_in_words(name: &str, tally: HeadToHead) -> Phrase {
    t!(
        "challenge-tally",
        name = friend_name(name),
        wins = tally.wins,
        losses = tally.losses
    )
}

/// How a friend looks whose standing compares so with the player's.
pub fn mood_of_friend(standing: Ordering) -> Mood {
    match standing {
        Ordering::Greater => Mood::Glad,
        Ordering::Equal => Mood::Calm,
        Ordering::Less => Mood::Upset,
    }
}

fn sides<'a>(ui: &Ui<'a>, challenge: &Challenge) -> Element<'a> {
    let outcome = challenge.outcome().unwrap_or(Ordering::Equal);
    let own_portrait = portraits::of_profile(ui.profile(), mood_of_friend(outcome.reverse()));
    let own = side(
        ui,
        own_portrait,
        t!("you"),
        challenge.own.as_ref(),
        outcome.is_lt(),
    );
    let name = challenge.friend_name().unwrap_or_default();
    let their_portrait = portraits::of_friend(name, mood_of_friend(outcome));
    let showing = challenge.friend.as_ref().map(|(_, showing)| showing);
    let theirs = side(
        ui,
        their_portrait,
        friend_name(name),
        showing,
        outcome.is_gt(),
    );
    ui.well(row![own, ui.icon("swords", 30, ui.palette.accent), theirs].align_y(Center))
        .into()
}

fn side<'a>(
    ui: &Ui<'a>,
    portrait: Picture,
    name: Phrase,
    showing: Option<&Showing>,
    has_won: bool,
) -> Element<'a> {
    let name = race::marked(name, showing.is_some_and(|showing| showing.is_retry));
    let time: Phrase = showing.map_or("–".to_owned().into(), |showing| showing.time.into());
    let trophy = has_won.then(|| ui.icon("trophy", 24, GOLD));
    let time = row![trophy, ui.text(time, 30)].spacing(6).align_y(Center);
    let content = column![ui.picture(portrait, 96, 96), ui.line(name, 16, 170.0), time];
    container(content.spacing(2).align_x(Center))
        .center_x(Fill)
        .into()
}

fn note(ui: &Ui<'_>, challenge: &Challenge) -> Option<Phrase> {
    let Some(name) = challenge.friend_name() else {
        return Some(t!("challenge-waiting-note"));
    };
    if challenge.has_retry() {
        return Some(t!("challenge-retry-note"));
    }
    Some(tally_in_words(
        name,
        *ui.records().tallies_by_friend().get(name)?,
    ))
}

fn choices(challenge: &Challenge) -> Vec<Choice> {
    let mut choices = Vec::new();
    if challenge.own.as_ref().is_some_and(|own| own.code.is_some()) {
        choices.push(Choice::new(
            "send",
            t!("challenge-send-time"),
            Message::Send,
        ));
    }
    if challenge
        .friend
        .as_ref()
        .is_some_and(|(_, theirs)| theirs.code.is_some())
    {
        let label = if challenge.own.is_some() {
            t!("race-again")
        } else {
            t!("race")
        };
        choices.push(Choice::new("ghost", label, Message::Race));
    }
    choices.push(Choice::new("back", t!("help-back"), Message::Show(None)));
    choices
}
