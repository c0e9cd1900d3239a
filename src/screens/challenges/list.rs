//! The challenges that were received and sent, under the score against each friend.

use super::card;
use crate::challenge::{self, Outgoing};
use crate::game::modes::Race;
use crate::game::{Challenge, Ghost, HeadToHead, Showing, names};
use crate::i18n::{Phrase, t};
use crate::outbox::Effect;
use crate::screens::paging::Paging;
use crate::screens::{self, Action, Context, Element, Layers, Screen, Ui, portraits, sending};
use crate::widgets::{Key, Mood, Tone};
use iced::widget::{center, column, container, row, space};
use iced::{Center, Fill, Right, Shrink};
use std::cmp::Ordering;

const CHALLENGES_A_PAGE: usize = 5;

#[derive(Debug, Clone)]
pub enum Message {
    ShowPage(usize),
    ShowFriends(usize),
    Paste,
    /// Brings up the card of a challenge, or closes the one that is up.
    Show(Option<Box<Challenge>>),
    /// Races the friend's game of the card that is up.
    Race,
    /// Copies the player's own game of that card.
    Send,
}

pub struct ChallengeList {
    page: usize,
    page_of_friends: usize,
    shown: Option<Box<Challenge>>,
}

impl ChallengeList {
    pub fn open(shown: Option<Box<Challenge>>) -> Self {
        Self {
            page: 0,
            page_of_friends: 0,
            shown,
        }
    }

    fn friends<'a>(&self, ui: &Ui<'a>) -> Option<Element<'a>> {
        let tallies = Vec::from_iter(ui.records().tallies_by_friend());
        let per_page = if ui.is_narrow() { 3 } else { 5 };
        let pages = tallies.len().div_ceil(per_page);
        let page = self.page_of_friends.checked_rem(pages)?;
        let shown = tallies.iter().skip(page * per_page).take(per_page);
        let mut strip = row(shown.map(|&(name, tally)| friend(ui, name, tally)));
        if pages > 1 {
            let turn = Some(Message::ShowFriends(page + 1).into());
            strip = strip.push(ui.icon_button("challenge-more-friends", "next", turn));
        }
        Some(
            ui.well(strip.spacing(6).align_y(Center))
                .padding([8, 10])
                .into(),
        )
    }
}

impl Screen for ChallengeList {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let paste = Some(Message::Paste.into());
        let paste = ui.button_sized("copy", t!("challenge-paste"), Tone::Primary, paste, Shrink);
        let heading = ui.heading(t!("challenges")).push(paste);
        let challenges = &ui.records().challenges;
        if challenges.is_empty() {
            let note = ui.note(t!("challenges-none")).size(16).align_x(Center);
            let content = column![ui.icon("send", 64, ui.palette.edge), note];
            return ui.page(
                heading,
                center(content.spacing(14).align_x(Center).width(420)),
            );
        }
        let paging = Paging::new(challenges.len(), CHALLENGES_A_PAGE, self.page);
        let mut list = column![self.friends(ui)].spacing(6).align_x(Center);
        for index in paging.indices() {
            list = list.push(
                challenges
                    .get(index)
                    .map(|challenge| entry(ui, challenge, index + 1)),
            );
        }
        let pager = paging.buttons(ui, |page| Message::ShowPage(page).into());
        let mut layers = ui.page(heading, list.push(space::vertical()).push(pager));
        if let Some(challenge) = &self.shown {
            layers.push(card::view(ui, challenge));
        }
        layers
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        let screens::Message::Challenges(message) = message else {
            return None;
        };
        match message {
            Message::ShowPage(page) => self.page = page,
            Message::ShowFriends(page) => self.page_of_friends = page,
            Message::Paste => cx.outbox.push(Effect::Paste),
            Message::Show(challenge) => self.shown = challenge,
            Message::Race => {
                let (_, theirs) = self.shown.as_ref()?.friend.as_ref()?;
                let mut race = Race::new_game(ghost_of(theirs, cx)?);
                race.is_retry = self.shown.as_ref()?.own.is_some();
                return Some(race.into());
            }
            Message::Send => {
                let shown = self.shown.as_ref()?;
                let outgoing = Outgoing {
                    game: ghost_of(shown.own.as_ref()?, cx)?.game,
                    title: shown.title.clone(),
                    their_time: shown.friend.as_ref().map(|(_, theirs)| theirs.time),
                };
                return sending::send(outgoing, cx);
            }
        }
        None
    }

    fn press_key(&mut self, key: Key, _cx: &mut Context<'_>) -> Option<Action> {
        if key != Key::Escape {
            return None;
        }
        self.shown.take().is_none().then_some(Action::Back)
    }
}

fn ghost_of(showing: &Showing, cx: &mut Context<'_>) -> Option<Ghost> {
    match challenge::find(showing.code.as_ref()?) {
        Ok(ghost) => Some(ghost),
        Err(error) => {
            cx.outbox.reply(error);
            None
        }
    }
}

fn friend<'a>(ui: &Ui<'a>, name: &str, tally: HeadToHead) -> Element<'a> {
    let mood = card::mood_of_friend(tally.losses.cmp(&tally.wins));
    let score = ui
        .text(format!("{} : {}", tally.wins, tally.losses), 18)
        .line_height(1.1);
    let words = column![
        ui.line(card::friend_name(name), 13, 72.0).line_height(1.1),
        score
    ];
    let content = row![ui.picture(portraits::of_friend(name, mood), 40, 40), words];
    let spoken = card::tally_in_words(name, tally);
    ui.read_as(
        format!("friend-{name}"),
        spoken,
        content.spacing(6).align_y(Center),
    )
    .width(Fill)
    .into()
}

fn entry<'a>(ui: &Ui<'a>, challenge: &Challenge, number: usize) -> Element<'a> {
    let (picture, name) = match challenge.friend_name() {
        Some(name) => (
            ui.picture(portraits::of_friend(name, Mood::Calm), 42, 42),
            card::friend_name(name),
        ),
        None => (
            container(ui.icon("send", 26, ui.palette.accent))
                .center(42)
                .into(),
            t!("challenge-sent"),
        ),
    };
    let about = Phrase::list([
        challenge.title.clone().map(Phrase::from),
        Some(names::date(challenge.date)),
    ]);
    let room = if ui.is_narrow() { 200.0 } else { 440.0 };
    let words = column![
        ui.line(name, 17, room),
        ui.line(about, 13, room).color(ui.palette.soft_ink)
    ];
    let color = match challenge.outcome() {
        Some(Ordering::Less) => ui.palette.good,
        None if challenge.own.is_none() => ui.palette.accent,
        _ => ui.palette.soft_ink,
    };
    let standing = column![
        ui.line(card::verdict(challenge), 15, 150.0).color(color),
        ui.line(times(challenge), 13, 150.0)
            .color(ui.palette.soft_ink),
    ];
    let content = row![picture, words.width(Fill), standing.align_x(Right)]
        .spacing(10)
        .align_y(Center);
    let show = Message::Show(Some(Box::new(challenge.clone())));
    let face = container(content).padding([0, 10]).center_y(58);
    ui.pressable(
        format!("challenge-{number}"),
        face,
        Tone::Plain,
        Some(show.into()),
    )
    .into()
}

/// The player's time and then the friend's, as far as they are known.
fn times(challenge: &Challenge) -> Phrase {
    let own = challenge.own.as_ref().map(|own| own.time.into());
    let theirs = challenge
        .friend
        .as_ref()
        .map(|(_, theirs)| theirs.time.into());
    Phrase::list([
        own,
        theirs,
        challenge.has_retry().then(|| t!("challenge-retry")),
    ])
}
