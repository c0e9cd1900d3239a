//! Where each board and each card is in the window. The view, the presses and the flights of props
//! all ask this, so they agree.

use crate::player::PlayerId;
use crate::versus::{Match, SeatId};
use crate::widgets::{BAR_HEIGHT, is_narrow};
use iced::{Point, Rectangle, Size};

pub const METER_HEIGHT: f32 = 10.0;
/// The height of the top bar, with the meter of the time left.
pub const TOP_HEIGHT: f32 = BAR_HEIGHT + METER_HEIGHT;
/// Where the props leave no room beside them, the status line has a row of this height.
pub const STATUS_HEIGHT: f32 = 36.0;
const GAP: f32 = 6.0;
/// The width of a column of up to three cards. More cards stand in two narrower columns.
const COLUMN_WIDTH: f32 = 236.0;
const MOST_CARDS_IN_A_COLUMN: usize = 3;
const LARGEST_CARD: Size = Size::new(224.0, 200.0);
/// The height of a row of cards with boards, and of one without.
const TALL_ROW: f32 = 124.0;
const LOW_ROW: f32 = 62.0;
/// In a lower window, two boards leave no room for others.
const HEIGHT_FOR_TALL_ROW: f32 = 720.0;

/// A seat's part of the window.
#[derive(Debug, Clone, Copy)]
pub struct SeatArea {
    pub seat: SeatId,
    pub area: Rectangle,
}

pub struct Arrangement {
    /// The boards that are played at this computer, from left to right. Co-op has one for all.
    pub boards: Vec<SeatArea>,
    pub cards: Vec<SeatArea>,
    /// Where the bottom bar begins.
    pub foot: f32,
}

/// Whether the status line stands above the props, and not beside them.
pub fn has_status_row(game: &Match, window: Size) -> bool {
    game.setup().has_props && (is_narrow(window) || game.setup().is_shared())
}

impl Arrangement {
    pub fn of(game: &Match, window: Size) -> Self {
        let setup = game.setup();
        let mut foot = window.height - BAR_HEIGHT;
        if has_status_row(game, window) {
            foot -= STATUS_HEIGHT;
        }
        let table_size = Size::new(window.width, (foot - TOP_HEIGHT).max(1.0));
        let mut table = Rectangle::new(Point::new(0.0, TOP_HEIGHT), table_size);

        let people = [PlayerId::SECOND, PlayerId::FIRST].map(|player| setup.seat_of(player));
        let mut with_boards: Vec<SeatId> = people.into_iter().flatten().collect();
        let mut with_cards: Vec<SeatId> = setup.seat_ids().collect();
        if setup.is_coop() {
            with_boards = setup.seat_of(PlayerId::FIRST).into_iter().collect();
        } else {
            with_cards.retain(|seat| !with_boards.contains(seat));
            // A team's cards stand together.
            with_cards.sort_by_key(|&seat| setup.seat(seat).team);
        }

        let is_side_by_side = with_boards.len() > 1;
        let cards = if with_cards.is_empty() {
            Vec::new()
        } else if setup.is_coop() || (is_side_by_side && window.height < HEIGHT_FOR_TALL_ROW) {
            row_of_cards(&with_cards, LOW_ROW, &mut table)
        } else if is_side_by_side || is_narrow(window) {
            row_of_cards(&with_cards, TALL_ROW, &mut table)
        } else {
            columns_of_cards(&with_cards, &mut table)
        };

        let mut boards = Vec::new();
        let width = table.width / with_boards.len() as f32;
        for (index, &seat) in with_boards.iter().enumerate() {
            let x = index as f32 * width;
            boards.push(SeatArea {
                seat,
                area: Rectangle { x, width, ..table },
            });
        }
        Self {
            boards,
            cards,
            foot,
        }
    }

    /// The area of the board that a person at this computer plays on.
    pub fn area_of_board(&self, seat: SeatId) -> Rectangle {
        let own = self.boards.iter().find(|board| board.seat == seat);
        own.or(self.boards.first())
            .map(|board| board.area)
            .unwrap_or_default()
    }

    /// Where a seat's props set out from: the top of a large board, where they hide no tile.
    pub fn launch_point_of(&self, seat: SeatId) -> Point {
        match self.boards.iter().find(|board| board.seat == seat) {
            Some(board) => Point::new(board.area.center_x(), board.area.y),
            None => self.middle_of(seat),
        }
    }

    /// The middle of a seat's board or card.
    pub fn middle_of(&self, seat: SeatId) -> Point {
        let mut areas = self.boards.iter().chain(&self.cards);
        let own = areas.find(|area| area.seat == seat);
        own.map_or(Point::ORIGIN, |own| own.area.center())
    }
}

/// Lays cards along the top of the table, and takes that strip from it.
fn row_of_cards(seats: &[SeatId], height: f32, table: &mut Rectangle) -> Vec<SeatArea> {
    let strip = Rectangle { height, ..*table };
    table.y += height;
    table.height = (table.height - height).max(1.0);
    grid(seats, seats.len(), strip)
}

/// Lays cards down the right of the table, and takes that strip from it.
fn columns_of_cards(seats: &[SeatId], table: &mut Rectangle) -> Vec<SeatArea> {
    let cols = seats.len().div_ceil(MOST_CARDS_IN_A_COLUMN);
    let width = if cols == 1 {
        COLUMN_WIDTH
    } else {
        (table.width * 0.33).clamp(280.0, 440.0)
    };
    table.width -= width;
    grid(
        seats,
        cols,
        Rectangle {
            x: table.width,
            width,
            ..*table
        },
    )
}

/// Equal cards in the middle of `area`, on whole units.
fn grid(seats: &[SeatId], cols: usize, area: Rectangle) -> Vec<SeatArea> {
    let rows = seats.len().div_ceil(cols);
    let width = ((area.width - GAP) / cols as f32 - GAP)
        .clamp(1.0, LARGEST_CARD.width)
        .floor();
    let height = ((area.height - GAP) / rows as f32 - GAP)
        .clamp(1.0, LARGEST_CARD.height)
        .floor();
    let top = area.center_y() - (rows as f32 * (height + GAP) - GAP) / 2.0;

    let mut cards = Vec::new();
    for (row, seats_in_row) in seats.chunks(cols).enumerate() {
        let left = area.center_x() - (seats_in_row.len() as f32 * (width + GAP) - GAP) / 2.0;
        for (col, &seat) in seats_in_row.iter().enumerate() {
            let x = (left + col as f32 * (width + GAP)).round();
            let y = (top + row as f32 * (height + GAP)).round();
            cards.push(SeatArea {
                seat,
                area: Rectangle {
                    x,
                    y,
                    width,
                    height,
                },
            });
        }
    }
    cards
}
