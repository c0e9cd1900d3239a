//! How a seat is shown: its name, its portrait, its colour and its place.

use crate::game::Portrait;
use crate::i18n::{Phrase, t};
use crate::platform::skins::FaceChoice;
use crate::player::PlayerId;
use crate::screens::environment::Environment;
use crate::screens::{Element, Ui, World, portraits};
use crate::versus::{Driver, Match, SeatId, Team, rivals};
use crate::widgets::art::theme::{GOLD, INK, surface};
use crate::widgets::{Mood, Picture};
use iced::widget::container;
use iced::{Color, color};

/// The colours of the seats in co-op. The first is that of the keyboard's cursor, and the first two
/// are those of the teams.
const COLORS: [Color; 6] = [
    color!(0x2f6bea),
    color!(0xe0382b),
    color!(0x12945f),
    color!(0x9a4fd6),
    color!(0xe08600),
    color!(0x0f9db5),
];

/// What a driver is called, where no name is given. A person who plays alone is "You".
pub fn usual_name(driver: Driver, people: usize) -> Phrase {
    match driver {
        Driver::Computer { rank } => rivals::of_rank(rank).name(),
        Driver::Person(_) if people == 1 => t!("you"),
        Driver::Person(PlayerId(number)) => t!("player", number = usize::from(number) + 1),
        Driver::Remote { .. } => t!("room-guest"),
    }
}

pub fn name(game: &Match, id: SeatId) -> Phrase {
    let seat = game.setup().seat(id);
    if seat.name.is_empty() {
        usual_name(seat.driver, game.setup().count_people())
    } else {
        seat.name.clone().into()
    }
}

pub fn team_name(team: Team) -> Phrase {
    if team == Team::BLUE {
        t!("team-blue")
    } else {
        t!("team-red")
    }
}

pub fn team_color(Team(number): Team) -> Color {
    COLORS[usize::from(number % 2)]
}

pub fn own_color(id: SeatId) -> Color {
    COLORS[id.index() % COLORS.len()]
}

/// The colour of a seat's team, or of its cursor in co-op. Otherwise a seat has none.
pub fn color(game: &Match, id: SeatId) -> Option<Color> {
    let setup = game.setup();
    if setup.is_coop() {
        return Some(own_color(id));
    }
    setup.has_teams().then(|| team_color(setup.seat(id).team))
}

/// How far a seat has got in this round.
pub fn result(game: &Match, id: SeatId) -> Phrase {
    let seat = game.seat(id);
    if game.setup().is_coop() {
        t!("pairs-taken", count = u32::from(seat.pairs_taken))
    } else if seat.is_out {
        t!("versus-timed-out")
    } else if seat.board().is_won() {
        game.time().into()
    } else {
        t!("pairs-to-go", count = seat.board().pairs_left())
    }
}

/// A seat's name, team, place and result in one line, for a screen reader.
pub fn spoken_standing(game: &Match, id: SeatId) -> Phrase {
    let setup = game.setup();
    let team = setup.has_teams().then(|| team_name(setup.seat(id).team));
    let place = t!(
        "say-place",
        place = game.place_of(id),
        count = setup.seats.len()
    );
    Phrase::list([
        Some(name(game, id)),
        team,
        Some(place),
        Some(result(game, id)),
    ])
}

pub fn portrait_of(world: World<'_>, driver: Driver, mood: Mood) -> Picture {
    match driver {
        Driver::Computer { rank } => Picture::Portrait(rivals::of_rank(rank).id, mood),
        Driver::Person(PlayerId::FIRST) => portraits::of_profile(world.profile, mood),
        Driver::Person(_) => match world.household.second_player(world.profile) {
            Some(member) => portraits::of_profile(member, mood),
            None => portraits::picture(Portrait::Companion, mood),
        },
        Driver::Remote { face } => portraits::of_remote(face, mood),
    }
}

/// A seat's portrait, in a ring of its colour if it has one.
pub fn portrait<'a>(ui: &Ui<'a>, game: &Match, id: SeatId, mood: Mood, side: f32) -> Element<'a> {
    let driver = match game.rank_of(id) {
        Some(rank) => Driver::Computer { rank },
        None => game.setup().seat(id).driver,
    };
    let picture = portrait_of(ui.world, driver, mood);
    ringed(ui, picture, color(game, id), side)
}

pub fn ringed<'a>(ui: &Ui<'a>, portrait: Picture, ring: Option<Color>, side: f32) -> Element<'a> {
    let Some(color) = ring else {
        return ui.picture(portrait, side, side);
    };
    let inner_side = side - 2.0 * (side / 14.0).round().max(2.0);
    container(ui.picture(portrait, inner_side, inner_side))
        .center(side)
        .style(surface(color, side / 2.0, None))
        .into()
}

/// The pictures on the tiles, which are the same for every seat.
pub fn faces(game: &Match, env: &Environment) -> FaceChoice {
    let dealt = game.seat(SeatId(0)).first_board();
    // The id stands in for a place in a series, so that the faces vary from match to match.
    let place_in_series = (game.id() as u8).wrapping_add(game.setup().round() as u8);
    let flowers_match = false;
    let skin = env.skins.current();
    skin.choice_for(dealt, place_in_series, flowers_match)
}

/// A place in a disc, which is gold for the first.
pub fn place<'a>(ui: &Ui<'a>, place: usize, side: f32) -> Element<'a> {
    let is_first = place == 1;
    let fill = if is_first { GOLD } else { ui.palette.well };
    let ink = if is_first { INK } else { ui.palette.ink };
    let number = ui
        .text(place, (side * 0.6) as u32)
        .color(ink)
        .line_height(1.0);
    container(number)
        .center(side)
        .style(surface(fill, side / 2.0, None))
        .into()
}
