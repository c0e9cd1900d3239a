//! The six chairs of a lobby, and the card on which the host changes one.

use super::{Card, Message};
use crate::game::line_up::{Contest, SEAT_COUNTS};
use crate::i18n::{Phrase, t};
use crate::net::{Chair, MemberId, Order, Person, Session, Sitter};
use crate::player::PlayerId;
use crate::screens::versus::setup::head_start_in_words;
use crate::screens::versus::{rooms, seats};
use crate::screens::{self, Element, Ui};
use crate::versus::{Driver, HeadStart, SeatId, rivals};
use crate::widgets::art::theme::{IVORY, JADE, surface};
use crate::widgets::{FIELD_GAP, Mood, Picture, Tone, neighbours};
use iced::widget::{center, column, container, row, space, stack};
use iced::{Center, Color, Fill};

/// A longer delay than this many milliseconds is felt in play.
const LONG_DELAY: u16 = 300;

fn order(order: Order) -> screens::Message {
    rooms::Message::Order(order).into()
}

fn name(chair: &Chair) -> Phrase {
    match &chair.sitter {
        Sitter::Person(person) => person.name.clone().into(),
        Sitter::Rival(rank) => rivals::of_rank(*rank).name(),
    }
}

fn contest(session: &Session) -> Contest {
    session.rules().map_or(Contest::Solo, |rules| rules.contest)
}

pub fn buttons<'a>(ui: &Ui<'a>, session: &Session) -> Element<'a> {
    let places: Vec<usize> = (0..*SEAT_COUNTS.end()).collect();
    let mut rows = column![].spacing(FIELD_GAP).height(Fill);
    let in_a_row = if ui.is_narrow() { 3 } else { 2 };
    for places_in_row in places.chunks(in_a_row) {
        let chairs = places_in_row
            .iter()
            .map(|&index| match session.lobby().chairs.get(index) {
                Some(chair) => taken(ui, session, index, chair),
                None => empty(ui, session, index),
            });
        rows = rows.push(row(chairs).spacing(FIELD_GAP).height(Fill));
    }
    rows.into()
}

/// For the host, the first empty chair seats a rival.
fn empty<'a>(ui: &Ui<'a>, session: &Session, index: usize) -> Element<'a> {
    let lobby = session.lobby();
    if session.host().is_none() || lobby.is_in_match || index > lobby.chairs.len() {
        return ui.well(space()).width(Fill).height(Fill).into();
    }
    let face = column![
        ui.icon("plus", 28, ui.palette.accent),
        ui.aside(t!("room-add-rival"), 13).align_x(Center)
    ];
    let face = center(face.align_x(Center)).padding(2);
    ui.pressable(
        "room-add-rival",
        face,
        Tone::Plain,
        Some(order(Order::AddRival)),
    )
    .into()
}

/// How a person's link is.
fn link_in_words(person: &Person) -> Phrase {
    match person.delay {
        _ if person.id == MemberId::HOST => t!("room-host-name"),
        Some(delay) => t!("room-delay", milliseconds = u32::from(delay)),
        None => t!("room-no-link"),
    }
}

fn ring_color(session: &Session, index: usize, chair: &Chair) -> Option<Color> {
    match contest(session) {
        Contest::Solo => None,
        Contest::Teams => Some(seats::team_color(chair.team)),
        Contest::Coop => Some(seats::own_color(SeatId(index as u8))),
    }
}

fn taken<'a>(ui: &Ui<'a>, session: &Session, index: usize, chair: &Chair) -> Element<'a> {
    let person = chair.person();
    let is_ready = person.is_some_and(|person| person.is_ready);
    let has_head_start = chair.head_start != HeadStart::NONE;
    let id = format!("seat-{}", index + 1);
    let spoken = Phrase::list([
        Some(name(chair)),
        (contest(session) == Contest::Teams).then(|| seats::team_name(chair.team)),
        is_ready.then(|| t!("room-ready")),
        person.map(link_in_words),
        has_head_start.then(|| {
            t!(
                "end-figure",
                label = t!("setup-head-start"),
                value = head_start_in_words(chair.head_start)
            )
        }),
    ]);
    let face = face(ui, session, index, chair);
    if session.host().is_none() {
        let raised = container(face).style(surface(ui.palette.button, 14.0, Some(ui.palette.edge)));
        return ui.read_as(id, spoken, raised).into();
    }
    let button = ui.pressable(
        &id,
        face,
        Tone::Plain,
        Some(Message::Show(Card::Chair(index)).into()),
    );
    ui.name_control(&id, || spoken);
    button.into()
}

/// A portrait over a name and a delay, with the ready mark and any remark in the corners.
fn face<'a>(ui: &Ui<'a>, session: &Session, index: usize, chair: &Chair) -> Element<'a> {
    let person = chair.person();
    let is_ready = person.is_some_and(|person| person.is_ready);
    let mood = if is_ready { Mood::Glad } else { Mood::Calm };
    let is_own = person.is_some() && person == session.own_person();
    let driver = if is_own {
        Driver::Person(PlayerId::FIRST)
    } else {
        chair.seat().driver
    };
    let side = if ui.is_narrow() { 46.0 } else { 84.0 };
    let portrait = seats::ringed(
        ui,
        seats::portrait_of(ui.world, driver, mood),
        ring_color(session, index, chair),
        side,
    );

    let has_bad_link =
        person.is_some_and(|person| person.delay.is_none_or(|delay| delay > LONG_DELAY));
    let ink = if has_bad_link {
        ui.palette.accent
    } else {
        ui.palette.soft_ink
    };
    let head_start =
        (chair.head_start != HeadStart::NONE).then(|| head_start_in_words(chair.head_start));
    let facts = Phrase::list([person.map(link_in_words), head_start]);
    let content = column![
        portrait,
        ui.line(name(chair), 15, 104.0).line_height(1.15),
        ui.text(facts, 12)
            .color(ink)
            .line_height(1.0)
            .align_x(Center),
    ];

    let remark = person.and_then(|person| rooms::remark_of(ui, &person.name));
    let remark = remark.map(|remark| ui.picture(Picture::Emblem(remark.picture()), 38, 38));
    let mark = is_ready.then(|| {
        container(ui.icon("check", 18, IVORY))
            .center(26)
            .style(surface(JADE, 13.0, None))
    });
    let corners = row![remark, space::horizontal(), mark].padding(4);
    stack![
        center(content.spacing(1).align_x(Center)).padding(2),
        corners
    ]
    .into()
}

/// Who sits in a chair, its team, its head start, and the button that frees it.
pub fn card<'a>(ui: &Ui<'a>, session: &Session, index: usize) -> Option<Element<'a>> {
    let lobby = session.lobby();
    let chair = lobby.chairs.get(index)?;
    Some(ui.modal("chair", 440, true, || {
        let portrait = ui.picture(
            seats::portrait_of(ui.world, chair.seat().driver, Mood::Glad),
            56,
            56,
        );
        let title = row![portrait, ui.line(name(chair), 24, 300.0)]
            .spacing(12)
            .align_y(Center);
        let fields = (!lobby.is_in_match).then(|| fields(ui, session, index, chair));
        let removal = match chair.person() {
            Some(person) => (person.id != MemberId::HOST).then_some(Order::Expel(person.id)),
            None => (!lobby.is_in_match).then_some(Order::RemoveRival(index)),
        };
        let remove = removal
            .map(|removal| ui.button("door", t!("room-remove"), Tone::Plain, order(removal)));
        let done = ui.button("check", t!("ok"), Tone::Primary, Message::CloseCard);
        column![title, fields, row![remove, done].spacing(10)]
            .spacing(12)
            .into()
    }))
}

fn fields<'a>(ui: &Ui<'a>, session: &Session, index: usize, chair: &Chair) -> Element<'a> {
    let mut fields = column![].spacing(FIELD_GAP);
    if let Sitter::Rival(rank) = chair.sitter {
        let mut ranks = session.lobby().free_ranks();
        ranks.push(rank);
        ranks.sort_unstable();
        let seat_rival = |rank: Option<u8>| {
            Some(order(Order::SetRival {
                chair: index,
                rank: rank?,
            }))
        };
        fields = fields.push(ui.stepper(
            t!("setup-seat"),
            name(chair),
            neighbours(&ranks, &rank).map(seat_rival),
        ));
    }
    if contest(session) == Contest::Teams {
        let switch = order(Order::SetTeam {
            chair: index,
            team: chair.team.other(),
        });
        let steps = [Some(switch.clone()), Some(switch)];
        fields = fields.push(ui.stepper(t!("setup-team"), seats::team_name(chair.team), steps));
    }
    let choices: Vec<HeadStart> = HeadStart::all().collect();
    let give = |head_start: Option<HeadStart>| {
        Some(order(Order::SetHeadStart {
            chair: index,
            head_start: head_start?,
        }))
    };
    let steps = neighbours(&choices, &chair.head_start).map(give);
    fields
        .push(ui.stepper(
            t!("setup-head-start"),
            head_start_in_words(chair.head_start),
            steps,
        ))
        .into()
}
