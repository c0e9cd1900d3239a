//! What stands round the content: pages, bars, cards and toasts.

use crate::i18n::Phrase;
use crate::widgets::accessibility::reading;
use crate::widgets::art::sprites::Picture;
use crate::widgets::art::theme::{GOLD, INK, IVORY, surface};
use crate::widgets::ui::{Layers, Ui};
use iced::widget::{Container, Row, center, column, container, opaque, pin, progress_bar, row};
use iced::{Center, Color, Element, Fill, Point, Size, padding};

pub const BAR_HEIGHT: f32 = 62.0;

/// A layer with `content` in the middle of a box `width` wide, whose top edge is centred on `at`.
pub fn pinned<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    at: Point,
    width: f32,
) -> Element<'a, M> {
    pin(container(content).center_x(width))
        .x(at.x - width / 2.0)
        .y(at.y)
        .into()
}

impl<'a, M: Clone + 'a, S> Ui<'a, M, S> {
    pub fn backdrop(&self) -> Element<'a, M> {
        self.picture(Picture::Backdrop(self.palette.backdrop), Fill, Fill)
    }

    pub fn panel(&self, content: impl Into<Element<'a, M>>) -> Container<'a, M> {
        container(content).padding(20).style(surface(
            self.palette.panel,
            22.0,
            Some(self.palette.edge),
        ))
    }

    pub fn well(&self, content: impl Into<Element<'a, M>>) -> Container<'a, M> {
        container(content)
            .padding(14)
            .style(surface(self.palette.well, 14.0, None))
    }

    /// A menu's screen: a panel over the landscape.
    pub fn page(&self, heading: Row<'a, M>, body: impl Into<Element<'a, M>>) -> Layers<'a, M> {
        self.page_within(
            Size::new(840.0, if self.is_narrow() { 760.0 } else { 576.0 }),
            heading,
            body,
        )
    }

    pub fn page_within(
        &self,
        most: Size,
        heading: Row<'a, M>,
        body: impl Into<Element<'a, M>>,
    ) -> Layers<'a, M> {
        let (padding, margin) = if self.is_narrow() { (14, 8) } else { (20, 12) };
        let panel = self
            .panel(column![heading, body.into()].spacing(14))
            .padding(padding)
            .width(Fill)
            .height(Fill);
        vec![
            self.backdrop(),
            center(panel.max_width(most.width).max_height(most.height))
                .padding(margin)
                .into(),
        ]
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

    /// A card that takes over mouse and keyboard. Its content is built after the controls behind it are dropped.
    pub fn modal(
        &self,
        name: &'static str,
        width: u32,
        dims: bool,
        content: impl FnOnce() -> Element<'a, M>,
    ) -> Element<'a, M> {
        self.take_over(name);
        let scrim = if dims {
            self.palette.scrim
        } else {
            Color::TRANSPARENT
        };
        opaque(
            center(
                self.panel(content())
                    .padding(if self.is_narrow() { 18 } else { 24 })
                    .width(width),
            )
            .id(reading::CARD)
            .padding(8)
            .style(surface(scrim, 0.0, None)),
        )
    }

    /// A card just above the bottom bar, which is `foot` high. It takes the keyboard, and leaves the bars to the mouse.
    pub fn sheet(
        &self,
        name: &'static str,
        foot: f32,
        content: impl FnOnce() -> Element<'a, M>,
    ) -> Element<'a, M> {
        self.take_over(name);
        let card = self.panel(content()).padding(14).width(700).style(surface(
            self.palette.panel,
            18.0,
            Some(self.palette.accent),
        ));
        container(opaque(card))
            .padding(padding::bottom(foot + 8.0).left(6).right(6))
            .center_x(Fill)
            .align_bottom(Fill)
            .into()
    }

    fn take_over(&self, card: &'static str) {
        self.controls.borrow_mut().clear();
        self.reading.iter().for_each(|reading| _ = reading.take());
        self.card.set(card);
    }

    /// Light words on a dark lozenge, which read over anything.
    pub fn pill(&self, phrase: impl Into<Phrase>, size: u32) -> Container<'a, M> {
        container(
            self.text(phrase, size)
                .color(IVORY)
                .line_height(1.15)
                .align_x(Center),
        )
        .padding([8, 14])
        .style(surface(INK, 14.0, Some(GOLD)))
    }

    /// A toast for a part of a bar. A long one is set smaller, to stay within the bar's height.
    pub fn toast_in_bar(&self, toast: Phrase) -> Element<'a, M> {
        let words = self.translate(toast);
        let size = if words.len() > 70 { 12 } else { 14 };
        container(self.pill(words, size).padding([4, 10]))
            .width(Fill)
            .into()
    }

    pub fn floating(&self, toast: Phrase) -> Element<'a, M> {
        container(self.pill(toast, 15).max_width(640))
            .padding(12)
            .center_x(Fill)
            .align_bottom(Fill)
            .into()
    }

    /// A row of stars, `earned` of them gold.
    pub fn stars(&self, earned: u8, side: u32, unlit: Color) -> Row<'a, M> {
        row((0..3).map(|nth| self.icon("star", side, if nth < earned { GOLD } else { unlit })))
            .spacing(side / 10)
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
        column![value, self.note(label).size(12)]
            .align_x(Center)
            .into()
    }
}

/// A flat bar across its place, `share` of it filled.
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
