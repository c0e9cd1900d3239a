//! A round in play, for someone who has no seat in it.

use crate::i18n::t;
use crate::net::{Remark, Session, Stage};
use crate::screens::versus::seat_card::SeatCard;
use crate::screens::versus::{rooms, seats};
use crate::screens::{Element, Ui};
use crate::versus::{Room, SeatId};
use crate::widgets::board::preview;
use crate::widgets::{FIELD_GAP, Mood};
use iced::widget::{center, column, row};
use iced::{Center, Size};

/// The width and the height that the page leaves for the cards, at most.
const LARGEST_AREA: Size = Size::new(800.0, 440.0);
/// What the page takes from the window's width and height besides.
const MARGINS: Size = Size::new(64.0, 170.0);

pub fn view<'a>(ui: &Ui<'a>, session: &Session, room: &'a Room) -> Element<'a> {
    let note = if let Stage::Reconnecting(silence) = session.stage() {
        rooms::reconnecting(silence)
    } else {
        t!("room-watching-note")
    };
    column![center(boards(ui, room)), ui.note(note)]
        .spacing(FIELD_GAP)
        .align_x(Center)
        .into()
}

fn boards<'a>(ui: &Ui<'a>, room: &'a Room) -> Element<'a> {
    let game = room.game();
    if game.setup().is_coop() {
        let board = game.seat(SeatId(0)).board();
        return ui
            .well(preview::live(ui, board, seats::faces(game, ui.env())))
            .into();
    }
    let ids: Vec<SeatId> = game.seat_ids().collect();
    let most_cols = if ui.is_narrow() { 2 } else { 3 };
    let cols = ids.len().div_ceil(2).min(most_cols);
    let area = (ui.size - MARGINS).min(LARGEST_AREA);
    let width = area.width / cols as f32 - FIELD_GAP as f32;
    let height = area.height / ids.len().div_ceil(cols) as f32 - FIELD_GAP as f32;
    let size = Size::new(width.floor().max(1.0), height.floor().max(1.0));
    let mut rows = column![].spacing(FIELD_GAP).align_x(Center);
    for in_row in ids.chunks(cols) {
        rows = rows.push(row(in_row.iter().map(|&id| card(ui, room, id, size))).spacing(FIELD_GAP));
    }
    rows.into()
}

fn card<'a>(ui: &Ui<'a>, room: &'a Room, id: SeatId, size: Size) -> Element<'a> {
    let game = room.game();
    let seat = game.seat(id);
    let remark = rooms::remark_of(ui, &game.setup().seat(id).name);
    let card = SeatCard {
        id,
        size,
        board: seat.board(),
        shows_tiles: room.count_in().is_none(),
        count: seat.board().pairs_left(),
        mood: if seat.is_out { Mood::Upset } else { Mood::Calm },
        place: Some(game.place_of(id)),
        icons: Vec::new(),
        speech: remark.map(Remark::words),
        speech_face: remark.map(Remark::picture),
        frame: None,
    };
    ui.read_as(
        format!("standing-{}", id.0),
        seats::spoken_standing(game, id),
        card.view(ui, game),
    )
    .into()
}
