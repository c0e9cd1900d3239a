//! Buttons. Each that is enabled is also listed for the keyboard.

use crate::i18n::Phrase;
use crate::widgets::Control;
use crate::widgets::art::theme::{GOLD, IVORY, JADE, VERMILION, mix, surface};
use crate::widgets::ui::Ui;
use iced::widget::button::{self, Status};
use iced::widget::{Button, Container, container, row};
use iced::{Border, Center, Color, Element, Fill, Length, Padding, Shrink};

const HEIGHT: u32 = 44;
const RADIUS: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    /// The one thing to do next. The keyboard starts on it.
    Primary,
    /// Something achieved.
    Done,
    Plain,
    /// Shows only under the mouse.
    Ghost,
}

impl<'a, M: Clone + 'a, S> Ui<'a, M, S> {
    pub fn ink_on(&self, tone: Tone, is_enabled: bool) -> Color {
        match tone {
            _ if !is_enabled => mix(self.palette.soft_ink, self.palette.panel, 0.45),
            Tone::Primary | Tone::Done => IVORY,
            Tone::Plain | Tone::Ghost => self.palette.ink,
        }
    }

    /// A button that the keyboard does not stop on.
    pub fn surface_button(
        &self,
        content: impl Into<Element<'a, M>>,
        tone: Tone,
        message: Option<M>,
    ) -> Button<'a, M> {
        let palette = self.palette;
        let fill = match tone {
            Tone::Primary => VERMILION,
            Tone::Done => JADE,
            Tone::Plain | Tone::Ghost => palette.button,
        };
        let style = move |_: &iced::Theme, status: Status| {
            let fill = match (status, tone) {
                (Status::Active | Status::Disabled, Tone::Ghost) => Color::TRANSPARENT,
                (Status::Disabled, _) => palette.well,
                (Status::Active, _) => fill,
                (Status::Hovered, _) => mix(fill, GOLD, 0.2),
                (Status::Pressed, _) => mix(fill, Color::BLACK, 0.12),
            };
            let width = if tone == Tone::Plain && status != Status::Disabled {
                1.0
            } else {
                0.0
            };
            let border = Border {
                radius: RADIUS.into(),
                width,
                color: palette.edge,
            };
            button::Style {
                background: Some(fill.into()),
                border,
                ..Default::default()
            }
        };
        Button::new(content)
            .padding(0)
            .style(style)
            .on_press_maybe(message)
    }

    /// Gives `content` an id, and lists it for the keyboard.
    pub fn control(
        &self,
        control: Control<M>,
        content: impl Into<Element<'a, M>>,
    ) -> Container<'a, M> {
        let content = container(content).id(control.id.clone());
        if control.is_enabled() {
            self.controls.borrow_mut().push(control);
        } else if let Some(reading) = &self.reading {
            reading.borrow_mut().disabled.push(control);
        }
        content
    }

    /// A button of any content, raised on a lip like a tile.
    pub fn pressable(
        &self,
        id: impl Into<String>,
        content: impl Into<Element<'a, M>>,
        tone: Tone,
        message: Option<M>,
    ) -> Container<'a, M> {
        let lip = match tone {
            _ if message.is_none() => Color::TRANSPARENT,
            Tone::Primary => mix(VERMILION, Color::BLACK, 0.3),
            Tone::Done => mix(JADE, Color::BLACK, 0.3),
            Tone::Plain => mix(self.palette.edge, Color::BLACK, 0.06),
            Tone::Ghost => Color::TRANSPARENT,
        };
        let control = Control {
            id: id.into(),
            press: message.clone(),
            is_default: tone == Tone::Primary,
            is_selected: tone == Tone::Done,
            ..Default::default()
        };
        let padding = Padding::ZERO.bottom(if tone == Tone::Ghost { 0 } else { 3 });
        self.control(control, self.surface_button(content, tone, message))
            .padding(padding)
            .style(surface(lip, RADIUS, None))
    }

    /// A button with an icon and a label, whose message is its id. It fills its row.
    pub fn button(
        &self,
        icon: &'static str,
        label: impl Into<Phrase>,
        tone: Tone,
        message: impl Into<M>,
    ) -> Element<'a, M> {
        self.button_sized(icon, label, tone, Some(message.into()), Fill)
    }

    pub fn button_sized(
        &self,
        icon: &'static str,
        label: impl Into<Phrase>,
        tone: Tone,
        message: Option<M>,
        width: Length,
    ) -> Element<'a, M> {
        let (label, ink) = (label.into(), self.ink_on(tone, message.is_some()));
        let id = label.id().to_owned();
        let words = self.text(label, 16).color(ink).on_one_line();
        let content = row![self.icon(icon, 20, ink), words]
            .spacing(8)
            .align_y(Center);
        let content = container(content)
            .padding([0, if width == Shrink { 14 } else { 6 }])
            .center_x(width)
            .center_y(HEIGHT - 3);
        self.pressable(id, content, tone, message).into()
    }

    /// A button with a label, which a narrow window has room for only as its icon.
    pub fn shrinking_button(
        &self,
        icon: &'static str,
        label: Phrase,
        tone: Tone,
        message: M,
    ) -> Element<'a, M> {
        if !self.is_narrow() {
            return self.button_sized(icon, label, tone, Some(message), Shrink);
        }
        let icon = container(self.icon(icon, 20, self.ink_on(tone, true)))
            .center_x(HEIGHT)
            .center_y(HEIGHT - 3);
        self.pressable(label.id(), icon, tone, Some(message)).into()
    }

    /// The buttons that turn pages, if there is more than one.
    pub fn pager(
        &self,
        page: usize,
        pages: usize,
        turn: impl Fn(usize) -> M,
    ) -> Option<Element<'a, M>> {
        let to = |page: Option<usize>| page.filter(|&page| page < pages).map(&turn);
        (pages > 1).then(|| {
            row![
                self.icon_button("previous-page", "back", to(page.checked_sub(1))),
                self.text(format!("{} / {pages}", page + 1), 15)
                    .width(54)
                    .align_x(Center),
                self.icon_button("next-page", "next", to(Some(page + 1))),
            ]
            .align_y(Center)
            .into()
        })
    }

    pub fn icon_button(
        &self,
        id: &'static str,
        icon: &'static str,
        message: Option<M>,
    ) -> Element<'a, M> {
        let icon = self.icon(icon, 20, self.ink_on(Tone::Plain, message.is_some()));
        self.pressable(
            id,
            container(icon).center_x(HEIGHT).center_y(HEIGHT - 3),
            Tone::Plain,
            message,
        )
        .into()
    }
}
