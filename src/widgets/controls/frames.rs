//! What stands round the content: pages, bars, cards and toasts.

use crate::game::levels::STARS_A_LEVEL;
use crate::i18n::Phrase;
use crate::widgets::accessibility::reading::{self, Reading};
use crate::widgets::art::sprites::Picture;
use crate::widgets::art::theme::{GOLD, INK, IVORY, surface};
use crate::widgets::ui::{Layers, Ui};
use iced::widget::{Container, Row, center, column, container, opaque, pin, progress_bar, row};
use iced::{Center, Color, Element, Fill, Point, Size, padding};

/// The height of a bar above or below a board.
pub const BAR_HEIGHT: f32 = 62.0;
/// A toast of more bytes than this is set smaller in a bar.
const LONG_TOAST: usize = 70;

/// A layer with `content` in the middle of a box `width` wide, whose top edge is centred on `at`.
pub fn pinned<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    at: Point,
    width: f32,
) -> Element<'a, M> {
    let centred = container(content).center_x(width);
    pin(centred).x(at.x - width / 2.0).y(at.y).into()
}

impl<'a, M: Clone + 'a, S> Ui<'a, M, S> {
    /// The landscape behind the menus.
    pub fn backdrop(&self) -> Element<'a, M> {
        self.picture(Picture::Backdrop(self.palette.backdrop.into()), Fill, Fill)
    }

    /// A rounded surface with an edge, which pages and cards are made of.
    pub fn panel(&self, content: impl Into<Element<'a, M>>) -> Container<'a, M> {
        let style = surface(self.palette.panel, 22.0, Some(self.palette.edge));
        container(content).padding(20).style(style)
    }

    /// A hollow in a panel.
    pub fn well(&self, content: impl Into<Element<'a, M>>) -> Container<'a, M> {
        let style = surface(self.palette.well, 14.0, None);
        container(content).padding(14).style(style)
    }

    /// A menu's screen, which is a panel of the usual size over the landscape.
    pub fn page(&self, heading: Row<'a, M>, body: impl Into<Element<'a, M>>) -> Layers<'a, M> {
        let max_height = if self.is_narrow() { 760.0 } else { 576.0 };
        self.page_within(Size::new(840.0, max_height), heading, body)
    }

    /// A menu's screen, whose panel grows with the window up to `max_size`.
    pub fn page_within(
        &self,
        max_size: Size,
        heading: Row<'a, M>,
        body: impl Into<Element<'a, M>>,
    ) -> Layers<'a, M> {
        let padding = if self.is_narrow() { 14 } else { 20 };
        let margin = if self.is_narrow() { 8 } else { 12 };
        let panel = self
            .panel(column![heading, body.into()].spacing(14))
            .padding(padding)
            .width(Fill)
            .height(Fill)
            .max_width(max_size.width)
            .max_height(max_size.height);
        vec![self.backdrop(), center(panel).padding(margin).into()]
    }

    /// A strip across the top or the bottom of a board.
    pub fn bar(&self, content: Row<'a, M>) -> Container<'a, M> {
        let content = content.spacing(8).align_y(Center);
        container(content)
            .padding([0, 12])
            .width(Fill)
            .center_y(BAR_HEIGHT)
            .style(surface(self.palette.panel, 0.0, None))
    }

    /// A card that takes over the mouse and the keyboard, and darkens what is behind it if it `dims`.
    ///
    /// `content` is a function, because it must be built after the controls behind it are dropped.
    pub fn modal(
        &self,
        name: &'static str,
        width: u32,
        dims: bool,
        content: impl FnOnce() -> Element<'a, M>,
    ) -> Element<'a, M> {
        self.give_keyboard_to_card(name);
        let padding = if self.is_narrow() { 18 } else { 24 };
        let card = self.panel(content()).padding(padding).width(width);
        let scrim = if dims {
            self.palette.scrim
        } else {
            Color::TRANSPARENT
        };
        let layer = center(card)
            .id(reading::CARD)
            .padding(8)
            .style(surface(scrim, 0.0, None));
        opaque(layer)
    }

    /// A card just above the bottom bar. It takes the keyboard, and leaves the bars to the mouse.
    pub fn sheet(
        &self,
        name: &'static str,
        bar_height: f32,
        content: impl FnOnce() -> Element<'a, M>,
    ) -> Element<'a, M> {
        self.give_keyboard_to_card(name);
        let style = surface(self.palette.panel, 18.0, Some(self.palette.accent));
        let card = self.panel(content()).padding(14).width(700).style(style);
        container(opaque(card))
            .padding(padding::bottom(bar_height + 8.0).left(6).right(6))
            .center_x(Fill)
            .align_bottom(Fill)
            .into()
    }

    /// Drops all that has been listed for the keyboard and a screen reader, since a card covers it.
    fn give_keyboard_to_card(&self, name: &'static str) {
        self.controls.borrow_mut().clear();
        if let Some(reading) = &self.reading {
            *reading.borrow_mut() = Reading::default();
        }
        self.card.set(name);
    }

    /// Light words on a dark lozenge, which can be read over anything.
    pub fn pill(&self, phrase: impl Into<Phrase>, size: u32) -> Container<'a, M> {
        let words = self
            .text(phrase, size)
            .color(IVORY)
            .line_height(1.15)
            .align_x(Center);
        container(words)
            .padding([8, 14])
            .style(surface(INK, 14.0, Some(GOLD)))
    }

    /// A toast for a part of a bar. A long one is set smaller, to stay within the bar's height.
    pub fn toast_in_bar(&self, toast: Phrase) -> Element<'a, M> {
        let words = self.translate(toast);
        let size = if words.len() > LONG_TOAST { 12 } else { 14 };
        let pill = self.pill(words, size).padding([4, 10]);
        container(pill).width(Fill).into()
    }

    /// A layer with a toast at the bottom of the window.
    pub fn floating(&self, toast: Phrase) -> Element<'a, M> {
        container(self.pill(toast, 15).max_width(640))
            .padding(12)
            .center_x(Fill)
            .align_bottom(Fill)
            .into()
    }

    /// A row of three stars, of which the first `earned` are gold.
    pub fn stars(&self, earned: u8, side: u32, unlit: Color) -> Row<'a, M> {
        let stars = (0..STARS_A_LEVEL).map(|i| {
            let color = if i < earned { GOLD } else { unlit };
            self.icon("star", side, color)
        });
        row(stars).spacing(side / 10)
    }

    /// A number over its name.
    pub fn figure(
        &self,
        value: impl Into<Phrase>,
        size: u32,
        color: Color,
        label: Phrase,
    ) -> Element<'a, M> {
        let value = self.text(value, size).color(color).line_height(1.1);
        let name = self.note(label).size(12);
        column![value, name].align_x(Center).into()
    }
}

/// A flat progress bar as wide as its place, with `share` of it filled.
pub fn meter<'a, M: 'a>(share: f32, height: f32, [fill, track]: [Color; 2]) -> Element<'a, M> {
    let style = move |_: &iced::Theme| progress_bar::Style {
        background: track.into(),
        bar: fill.into(),
        border: iced::Border::default(),
    };
    progress_bar(0.0..=1.0, share)
        .girth(height)
        .style(style)
        .into()
}
