//! A card with a seat's portrait, its progress and its small board.

use super::seats;
use crate::i18n::Phrase;
use crate::rules::Board;
use crate::screens::{Element, Ui};
use crate::versus::{LAST_PAIRS, Match, SeatId};
use crate::widgets::art::theme::{INK, IVORY, JADE, VERMILION, surface};
use crate::widgets::board::preview;
use crate::widgets::{Mood, Picture, meter};
use iced::widget::{column, container, row, space, stack};
use iced::{Center, Color, Fill, Size, padding};

/// A card that is narrower than this has no room for a name, or for words.
const WIDTH_FOR_WORDS: f32 = 118.0;
/// A card that is lower than this has no room for a board.
const HEIGHT_FOR_BOARD: f32 = 80.0;
const PADDING: f32 = 7.0;
const PORTRAIT_SIDE: f32 = 38.0;

pub struct SeatCard<'a> {
    pub id: SeatId,
    pub size: Size,
    pub board: &'a Board,
    pub shows_tiles: bool,
    /// The number on the right: the pairs left, or in co-op those taken.
    pub count: usize,
    pub mood: Mood,
    pub place: Option<usize>,
    /// The icons of what is happening to the seat.
    pub icons: Vec<&'static str>,
    /// What the seat is saying.
    pub speech: Option<Phrase>,
    /// The face that goes with a person's words.
    pub speech_face: Option<&'static str>,
    /// The colour of a thick edge, for a card that must stand out.
    pub frame: Option<Color>,
}

impl<'a> SeatCard<'a> {
    pub fn view(self, ui: &Ui<'a>, game: &Match) -> Element<'a> {
        let mut content = column![self.title(ui, game)].spacing(3);
        if !game.setup().is_coop() {
            content = content.push(self.progress(ui, game));
        }
        if self.size.height >= HEIGHT_FOR_BOARD {
            content = content.push(self.board_and_speech(ui, game));
        }
        let plain = surface(
            ui.palette.panel,
            14.0,
            Some(self.frame.unwrap_or(ui.palette.edge)),
        );
        let edge_width = if self.frame.is_some() { 3.0 } else { 1.0 };
        container(content)
            .padding([4.0, PADDING])
            .width(self.size.width)
            .center_y(self.size.height)
            .style(move |theme| {
                let mut style = plain(theme);
                style.border.width = edge_width;
                style
            })
            .into()
    }

    fn is_finishing(&self, game: &Match) -> bool {
        !game.setup().is_coop() && self.count <= LAST_PAIRS
    }

    fn title(&self, ui: &Ui<'a>, game: &Match) -> Element<'a> {
        let mut signs = row![].spacing(3).align_y(Center);
        let has_words = self.size.width >= WIDTH_FOR_WORDS;
        if has_words && let Some(place) = self.place {
            signs = signs.push(seats::place(ui, place, 18.0));
        }
        let room_for_icons = if has_words { 2 } else { 1 };
        for icon in self.icons.iter().take(room_for_icons) {
            signs = signs.push(ui.icon(icon, 16, ui.palette.accent));
        }
        let ink = if self.is_finishing(game) {
            ui.palette.accent
        } else {
            ui.palette.ink
        };
        if !has_words {
            let portrait = seats::portrait(ui, game, self.id, self.mood, 30.0);
            let count = ui.text(self.count, 16).color(ink);
            return row![portrait, container(signs).center_x(Fill), count]
                .align_y(Center)
                .into();
        }
        let name_width = self.size.width - 2.0 * PADDING - PORTRAIT_SIDE - 5.0;
        let name = ui
            .line(seats::name(game, self.id), 14, name_width)
            .line_height(1.1);
        let count = ui.text(self.count, 19).color(ink).line_height(1.0);
        let figures = row![signs, space::horizontal(), count].align_y(Center);
        let portrait = seats::portrait(ui, game, self.id, self.mood, PORTRAIT_SIDE);
        row![portrait, column![name, figures]]
            .spacing(5)
            .align_y(Center)
            .into()
    }

    fn progress(&self, ui: &Ui<'a>, game: &Match) -> Element<'a> {
        let pairs_dealt = game.seat(self.id).first_board().pairs_left();
        let share_done = 1.0 - self.board.pairs_left() as f32 / pairs_dealt as f32;
        let color = if self.is_finishing(game) {
            VERMILION
        } else {
            JADE
        };
        meter(share_done, 4.0, [color, ui.palette.edge])
    }

    fn board_and_speech(&self, ui: &Ui<'a>, game: &Match) -> Element<'a> {
        let tiles = if self.shows_tiles {
            preview::live(ui, self.board, seats::faces(game, ui.env()))
        } else {
            // Until the tiles may be seen, the seat's portrait waits in their place, under its words.
            let sitter =
                seats::portrait_of(ui.world, game.setup().seat(self.id).driver, Mood::Glad);
            let room_for_words = padding::top(self.size.height * 0.2);
            container(ui.picture(sitter, Fill, Fill))
                .padding(room_for_words)
                .into()
        };
        match &self.speech {
            Some(words) if self.size.width >= WIDTH_FOR_WORDS => {
                let face = self
                    .speech_face
                    .map(|face| ui.picture(Picture::Emblem(face), 34, 34));
                stack![
                    tiles,
                    row![face, speech_bubble(ui, words.clone(), 13)].spacing(3)
                ]
                .into()
            }
            _ => tiles,
        }
    }
}

/// Words in a bubble whose sharp corner points up and to the left, at whoever says them.
pub fn speech_bubble<'a>(ui: &Ui<'a>, words: Phrase, size: u32) -> Element<'a> {
    let rounded = surface(IVORY, 11.0, Some(ui.palette.soft_ink));
    container(ui.text(words, size).color(INK).line_height(1.1))
        .padding([4, 8])
        .style(move |theme| {
            let mut style = rounded(theme);
            style.border.radius.top_left = 1.0;
            style
        })
        .into()
}
