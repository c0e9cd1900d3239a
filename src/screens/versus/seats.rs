//! Who sits where, and a seat's small board.

use crate::i18n::{Phrase, t};
use crate::platform::skins::FaceChoice;
use crate::rules::Board;
use crate::screens::{Element, Shared, Ui};
use crate::versus::{Match, rivals};
use crate::widgets::art::theme::{GOLD, INK, JADE, surface};
use crate::widgets::board::preview;
use crate::widgets::{Picture, meter};
use iced::widget::{column, container, row};
use iced::{Center, Fill};

fn rival(game: &Match, seat: usize) -> Option<&'static rivals::Rival> {
    game.setup()
        .rivals
        .get(seat.checked_sub(1)?)
        .copied()
        .map(rivals::of_rank)
}

/// With a number, where a rival has more than one seat.
pub fn name(game: &Match, seat: usize) -> Phrase {
    let Some(own) = rival(game, seat) else {
        return t!("you");
    };
    let ranks = &game.setup().rivals;
    let count_in = |ranks: &[u8]| {
        ranks
            .iter()
            .filter(|&&it| it == game.setup().rivals[seat - 1])
            .count()
    };
    match count_in(ranks) {
        1 => own.name(),
        _ => Phrase::List(vec![own.name(), count_in(&ranks[..seat]).into()]),
    }
}

pub fn portrait<'a>(ui: &Ui<'a>, game: &Match, seat: usize, side: u32) -> Element<'a> {
    ui.picture(
        Picture::Emblem(rival(game, seat).map_or("traveller", |rival| rival.portrait)),
        side,
        side,
    )
}

pub fn faces(game: &Match, shared: &Shared) -> FaceChoice {
    shared.skins.current().choice_for(
        game.seats()[0].game.history().start(),
        game.setup().seed as u8,
        false,
    )
}

pub fn place<'a>(ui: &Ui<'a>, place: usize, side: f32) -> Element<'a> {
    let (fill, ink) = if place == 1 {
        (GOLD, INK)
    } else {
        (ui.palette.well, ui.palette.ink)
    };
    container(
        ui.text(place, (side * 0.6) as u32)
            .color(ink)
            .line_height(1.0),
    )
    .center(side)
    .style(surface(fill, side / 2.0, None))
    .into()
}

/// `badges` stand beside the name.
pub fn card<'a>(
    ui: &Ui<'a>,
    game: &Match,
    seat: usize,
    (board, shows_tiles): (&'a Board, bool),
    badges: Vec<Element<'a>>,
) -> Element<'a> {
    let whole = game.seats()[seat].game.history().start().pairs_left() as f32;
    let name = (!ui.is_narrow()).then(|| ui.line(name(game, seat), 15, 100.0));
    let title = row![
        portrait(ui, game, seat, if ui.is_narrow() { 24 } else { 34 }),
        container(name).width(Fill).clip(true)
    ]
    .extend(badges);
    let title = title
        .push(ui.text(board.pairs_left(), 17))
        .spacing(5)
        .align_y(Center);
    let progress = meter(
        1.0 - board.pairs_left() as f32 / whole,
        4.0,
        [JADE, ui.palette.edge],
    );
    let content = column![
        title,
        progress,
        shows_tiles.then(|| preview::live(ui, board, faces(game, ui.shared)))
    ]
    .spacing(4);
    container(content)
        .padding(if ui.is_narrow() { 5 } else { 8 })
        .width(Fill)
        .height(Fill)
        .style(surface(ui.palette.panel, 14.0, Some(ui.palette.edge)))
        .into()
}
