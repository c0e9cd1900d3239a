//! The seats of the setup screen, and the fields of the one that is chosen.

use super::Message;
use crate::game::line_up::{self, Contest, SEAT_COUNTS, SeatChoice};
use crate::game::rating;
use crate::i18n::{Phrase, t};
use crate::player::PlayerId;
use crate::profile::Profile;
use crate::screens::versus::seats;
use crate::screens::{self, Element, Ui, World};
use crate::store::ProfileId;
use crate::versus::{Driver, HeadStart, SeatId, rivals};
use crate::widgets::{FIELD_GAP, Mood, Tone, neighbours};
use iced::widget::{center, column, container, row};
use iced::{Center, Color, Fill};

/// How many seats stand in a row, in a wide window.
const SEATS_IN_A_ROW: usize = 3;

/// Who may sit in a seat. The second person may be any other member of the household, or a visitor.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Sitter {
    driver: Driver,
    member: Option<ProfileId>,
}

fn name(world: World<'_>, driver: Driver) -> Phrase {
    let settings = world.settings();
    let member = match driver {
        Driver::Person(PlayerId::FIRST) => world.household.is_shared().then_some(world.profile),
        Driver::Person(_) => world.household.second_player(world.profile),
        Driver::Computer { .. } | Driver::Remote { .. } => None,
    };
    if let Some(member) = member {
        return world.name_of(member).into();
    }
    let is_person = |seat: &&SeatChoice| matches!(seat.driver, Driver::Person(_));
    seats::usual_name(driver, settings.seats.iter().filter(is_person).count())
}

pub fn head_start_in_words(head_start: HeadStart) -> Phrase {
    if head_start == HeadStart::NONE {
        t!("setup-no-head-start")
    } else {
        t!("percent", number = head_start.percent())
    }
}

/// A button for each of the six places at the table, taken or not.
pub fn seat_buttons<'a>(ui: &Ui<'a>, shown_seat: usize) -> Element<'a> {
    let places: Vec<usize> = (0..*SEAT_COUNTS.end()).collect();
    let in_a_row = if ui.is_narrow() {
        places.len()
    } else {
        SEATS_IN_A_ROW
    };
    let mut rows = column![].spacing(FIELD_GAP).height(Fill);
    for places_in_row in places.chunks(in_a_row) {
        let buttons = places_in_row
            .iter()
            .map(|&index| match ui.settings().seats.get(index) {
                Some(seat) => taken_seat(ui, index, seat, index == shown_seat),
                None => empty_seat(ui, index),
            });
        rows = rows.push(row(buttons).spacing(FIELD_GAP).height(Fill));
    }
    rows.into()
}

fn ring_color(contest: Contest, index: usize, seat: &SeatChoice) -> Option<Color> {
    match contest {
        Contest::Solo => None,
        Contest::Teams => Some(seats::team_color(seat.team)),
        Contest::Coop => Some(seats::own_color(SeatId(index as u8))),
    }
}

fn taken_seat<'a>(ui: &Ui<'a>, index: usize, seat: &SeatChoice, is_shown: bool) -> Element<'a> {
    let settings = ui.settings();
    let tone = if is_shown { Tone::Done } else { Tone::Plain };
    let ink = ui.ink_on(tone, true);
    let mood = if is_shown { Mood::Glad } else { Mood::Calm };
    let ring = ring_color(settings.contest, index, seat);
    let side = if ui.is_narrow() { 46.0 } else { 84.0 };
    let mut face = column![seats::ringed(
        ui,
        seats::portrait_of(ui.world, seat.driver, mood),
        ring,
        side
    )];

    let name = name(ui.world, seat.driver);
    if !ui.is_narrow() {
        face = face.push(ui.line(name.clone(), 15, 110.0).color(ink));
    }
    let mut head_start = None;
    if seat.head_start != HeadStart::NONE {
        let percent = head_start_in_words(seat.head_start);
        face = face.push(ui.text(percent.clone(), 12).color(ink).line_height(1.1));
        head_start = Some(t!(
            "end-figure",
            label = t!("setup-head-start"),
            value = percent
        ));
    }

    let id = format!("seat-{}", index + 1);
    let face = center(face.align_x(Center)).padding(2);
    let button = ui.pressable(&id, face, tone, Some(Message::ShowSeat(index).into()));
    let team = (settings.contest == Contest::Teams).then(|| seats::team_name(seat.team));
    ui.name_control(&id, || Phrase::list([Some(name), team, head_start]));
    ui.select_control(&id, is_shown);
    button.into()
}

/// The first empty place adds a seat. Those after it only show that there is room.
fn empty_seat<'a>(ui: &Ui<'a>, index: usize) -> Element<'a> {
    if index > ui.settings().seats.len() {
        return ui
            .well(iced::widget::space())
            .width(Fill)
            .height(Fill)
            .into();
    }
    let face = center(ui.icon("plus", 28, ui.palette.accent));
    ui.pressable(
        "setup-add-seat",
        face,
        Tone::Plain,
        Some(Message::AddSeat.into()),
    )
    .into()
}

/// Who sits in a seat, its team and its head start.
pub fn seat_fields<'a>(ui: &Ui<'a>, index: usize) -> Element<'a> {
    let settings = ui.settings();
    let seat = settings.seats[index];
    let can_remove = line_up::can_remove(index, settings.seats.len());
    let on_remove = can_remove.then(|| Message::RemoveSeat(index).into());
    let who = row![
        driver_field(ui, index),
        ui.icon_button("setup-remove-seat", "trash", on_remove)
    ];

    let mut fields = column![who.spacing(FIELD_GAP)].spacing(FIELD_GAP);
    if settings.contest == Contest::Teams {
        let switch = ui.change(|settings| settings.seats[index].team = seat.team.other());
        let steps = [Some(switch.clone()), Some(switch)];
        fields = fields.push(ui.stepper(t!("setup-team"), seats::team_name(seat.team), steps));
    }
    let choices: Vec<HeadStart> = HeadStart::all().collect();
    let steps = steps_for(
        ui,
        index,
        neighbours(&choices, &seat.head_start),
        |seat, head_start| {
            seat.head_start = head_start;
        },
    );
    fields = fields.push(ui.stepper(
        t!("setup-head-start"),
        head_start_in_words(seat.head_start),
        steps,
    ));
    if !ui.is_narrow() {
        fields = fields.push(container(ui.aside(note_on(seat), 13)).height(54));
    }
    fields.into()
}

fn driver_field<'a>(ui: &Ui<'a>, index: usize) -> Element<'a> {
    let settings = ui.settings();
    let driver = settings.seats[index].driver;
    let mut steps = [None, None];
    // The first seat is always the first player's, whose records these are.
    if index > 0 {
        let second = ui.world.household.second_player(ui.profile());
        let member = second
            .filter(|_| driver == Driver::Person(PlayerId::SECOND))
            .map(Profile::id);
        steps = neighbours(&sitters(ui.world, driver), &Sitter { driver, member }).map(|sitter| {
            let Sitter { driver, member } = sitter?;
            Some(ui.change(|settings| {
                settings.seats[index].driver = driver;
                if driver == Driver::Person(PlayerId::SECOND) {
                    settings.second_player = member.map(|id| id.to_string());
                }
            }))
        });
    }
    ui.stepper(t!("setup-seat"), name(ui.world, driver), steps)
}

/// Everyone who could take the seat that `driver` has.
fn sitters(world: World<'_>, driver: Driver) -> Vec<Sitter> {
    let mut sitters = Vec::new();
    for driver in line_up::free_drivers(&world.settings().seats)
        .into_iter()
        .chain([driver])
    {
        sitters.push(Sitter {
            driver,
            member: None,
        });
        if driver == Driver::Person(PlayerId::SECOND) {
            let others = world
                .members()
                .into_iter()
                .map(Profile::id)
                .filter(|&id| id != world.profile.id());
            sitters.extend(others.map(|id| Sitter {
                driver,
                member: Some(id),
            }));
        }
    }
    sitters.sort();
    sitters
}

/// The messages that give a seat one of two values.
fn steps_for<T>(
    ui: &Ui<'_>,
    index: usize,
    values: [Option<T>; 2],
    set: fn(&mut SeatChoice, T),
) -> [Option<screens::Message>; 2] {
    values.map(|value| {
        let value = value?;
        Some(ui.change(|settings| set(&mut settings.seats[index], value)))
    })
}

/// What a head start means, or else how the seat plays.
fn note_on(seat: SeatChoice) -> Phrase {
    if seat.head_start != HeadStart::NONE {
        return t!("setup-head-start-note");
    }
    match seat.driver {
        Driver::Person(_) | Driver::Remote { .. } => t!("setup-two-people-note"),
        Driver::Computer { rank } => {
            let rival = rivals::of_rank(rank);
            let points = u32::from(rating::of_rival(rank));
            let rating = t!("end-figure", label = t!("rating"), value = points);
            Phrase::List(vec![rating, rival.temperament()])
        }
    }
}
