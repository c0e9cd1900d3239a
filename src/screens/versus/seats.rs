//! How a seat is shown: its name, its portrait, its place and its small board.

use crate::i18n::{Phrase, t};
use crate::platform::skins::FaceChoice;
use crate::rules::Board;
use crate::screens::environment::Environment;
use crate::screens::{Element, Message, Ui};
use crate::versus::{Match, SeatId, rivals};
use crate::widgets::art::theme::{GOLD, INK, JADE, surface};
use crate::widgets::board::preview;
use crate::widgets::{Picture, meter};
use iced::widget::{Container, column, container, row};
use iced::{Center, Fill};

/// What a seat is called. A rival that has more than one seat is numbered in each.
pub fn name(game: &Match, id: SeatId) -> Phrase {
    let setup = game.setup();
    let seat = setup.seat(id);
    if !seat.name.is_empty() {
        return seat.name.clone().into();
    }
    let Some(rank) = seat.rank() else {
        return t!("you");
    };
    let name = rivals::of_rank(rank).name();
    let its_seats: Vec<SeatId> = game
        .seat_ids()
        .filter(|&other| setup.seat(other).driver == seat.driver)
        .collect();
    if its_seats.len() == 1 {
        return name;
    }
    let number = its_seats.partition_point(|&other| other <= id);
    Phrase::List(vec![name, number.into()])
}

/// How far a seat has got: its time if it has cleared the board, and else its pairs to go.
pub fn result(game: &Match, id: SeatId) -> Phrase {
    let seat = game.seat(id);
    if seat.is_out {
        t!("versus-timed-out")
    } else if seat.board().is_won() {
        game.time().into()
    } else {
        t!("pairs-to-go", count = seat.board().pairs_left())
    }
}

/// Has a screen reader say a seat's place, name and result in one line, for all of `content`.
pub fn read_as_standing<'a>(
    ui: &Ui<'a>,
    game: &Match,
    id: SeatId,
    content: impl Into<Element<'a>>,
) -> Container<'a, Message> {
    let place = t!(
        "say-place",
        place = game.place_of(id),
        count = game.setup().seats.len()
    );
    let words = Phrase::List(vec![name(game, id), place, result(game, id)]);
    ui.read_as(format!("standing-{}", id.0), words, content)
}

pub fn portrait<'a>(ui: &Ui<'a>, game: &Match, id: SeatId, side: u32) -> Element<'a> {
    let emblem = match game.setup().seat(id).rank() {
        Some(rank) => rivals::of_rank(rank).portrait,
        None => "traveller",
    };
    ui.picture(Picture::Emblem(emblem), side, side)
}

/// The pictures on the tiles, which are the same for every seat.
pub fn faces(game: &Match, env: &Environment) -> FaceChoice {
    let dealt = game.seat(SeatId(0)).first_board();
    // The id stands in for a place in a series, so that the faces vary from match to match.
    let place_in_series = game.id() as u8;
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

/// A card with a seat's name, its progress and its board.
pub struct SeatCard<'a> {
    pub id: SeatId,
    pub board: &'a Board,
    pub shows_tiles: bool,
    /// What stands beside the name.
    pub badges: Vec<Element<'a>>,
}

impl<'a> SeatCard<'a> {
    pub fn view(self, ui: &Ui<'a>, game: &Match) -> Element<'a> {
        let is_narrow = ui.is_narrow();
        let pairs_left = self.board.pairs_left();
        let portrait = portrait(ui, game, self.id, if is_narrow { 24 } else { 34 });
        let name = (!is_narrow).then(|| ui.line(name(game, self.id), 15, 100.0));
        let title = row![portrait, container(name).width(Fill).clip(true)]
            .extend(self.badges)
            .push(ui.text(pairs_left, 17))
            .spacing(5)
            .align_y(Center);

        let pairs_dealt = game.seat(self.id).first_board().pairs_left();
        let share_done = 1.0 - pairs_left as f32 / pairs_dealt as f32;
        let progress = meter(share_done, 4.0, [JADE, ui.palette.edge]);
        let tiles = self
            .shows_tiles
            .then(|| preview::live(ui, self.board, faces(game, ui.env())));
        container(column![title, progress, tiles].spacing(4))
            .padding(if is_narrow { 5 } else { 8 })
            .width(Fill)
            .height(Fill)
            .style(surface(ui.palette.panel, 14.0, Some(ui.palette.edge)))
            .into()
    }
}
