//! Buttons. Each one that is enabled is also listed for the keyboard.

use crate::i18n::Phrase;
use crate::widgets::Control;
use crate::widgets::art::theme::{GOLD, IVORY, JADE, Palette, VERMILION, mix, surface};
use crate::widgets::ui::Ui;
use iced::widget::button::{self, Status};
use iced::widget::{Button, Container, container, row};
use iced::{Border, Center, Color, Element, Fill, Length, Padding, Shrink};

/// The height of a button with its lip.
const HEIGHT: u32 = 44;
/// The height of the darker strip under a button, which makes it look raised.
const LIP_HEIGHT: u32 = 3;
const FACE_HEIGHT: u32 = HEIGHT - LIP_HEIGHT;
const RADIUS: f32 = 12.0;
const ICON_SIDE: u32 = 20;

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    /// The one thing to do next. The keyboard starts on it.
    Primary,
    /// Something that is achieved or chosen.
    Done,
    Plain,
    /// A button whose surface shows only under the mouse.
    Ghost,
}

impl Tone {
    fn fill(self, palette: &Palette) -> Color {
        match self {
            Self::Primary => VERMILION,
            Self::Done => JADE,
            Self::Plain | Self::Ghost => palette.button,
        }
    }

    fn lip_color(self, palette: &Palette) -> Color {
        match self {
            Self::Primary => mix(VERMILION, Color::BLACK, 0.3),
            Self::Done => mix(JADE, Color::BLACK, 0.3),
            Self::Plain => mix(palette.edge, Color::BLACK, 0.06),
            Self::Ghost => Color::TRANSPARENT,
        }
    }

    fn style(self, palette: &Palette, status: Status) -> button::Style {
        let fill = self.fill(palette);
        let background = match status {
            Status::Active | Status::Disabled if self == Self::Ghost => Color::TRANSPARENT,
            Status::Active => fill,
            Status::Disabled => palette.well,
            Status::Hovered => mix(fill, GOLD, 0.2),
            Status::Pressed => mix(fill, Color::BLACK, 0.12),
        };
        let has_edge = self == Self::Plain && status != Status::Disabled;
        button::Style {
            background: Some(background.into()),
            border: Border {
                radius: RADIUS.into(),
                width: if has_edge { 1.0 } else { 0.0 },
                color: palette.edge,
            },
            ..Default::default()
        }
    }
}

impl<'a, M: Clone + 'a, S> Ui<'a, M, S> {
    /// The colour of words and icons on a button.
    pub fn ink_on(&self, tone: Tone, is_enabled: bool) -> Color {
        if !is_enabled {
            return mix(self.palette.soft_ink, self.palette.panel, 0.45);
        }
        match tone {
            Tone::Primary | Tone::Done => IVORY,
            Tone::Plain | Tone::Ghost => self.palette.ink,
        }
    }

    /// A flat button that the keyboard does not stop on.
    pub fn surface_button(
        &self,
        content: impl Into<Element<'a, M>>,
        tone: Tone,
        message: Option<M>,
    ) -> Button<'a, M> {
        let palette = self.palette;
        Button::new(content)
            .padding(0)
            .style(move |_, status| tone.style(palette, status))
            .on_press_maybe(message)
    }

    /// Gives `content` the control's id, and lists the control for the keyboard. One that is
    /// disabled is listed only for a screen reader.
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

    /// A button with any content, raised on a lip like a tile. Without a message it is disabled.
    pub fn pressable(
        &self,
        id: impl Into<String>,
        content: impl Into<Element<'a, M>>,
        tone: Tone,
        message: Option<M>,
    ) -> Container<'a, M> {
        let lip_color = if message.is_some() {
            tone.lip_color(self.palette)
        } else {
            Color::TRANSPARENT
        };
        let lip_height = if tone == Tone::Ghost { 0 } else { LIP_HEIGHT };
        let control = Control {
            id: id.into(),
            press: message.clone(),
            is_default: tone == Tone::Primary,
            ..Default::default()
        };
        let face = self.surface_button(content, tone, message);
        self.control(control, face)
            .padding(Padding::ZERO.bottom(lip_height))
            .style(surface(lip_color, RADIUS, None))
    }

    /// A button with an icon and a label, which fills its row. Its id is that of the label.
    pub fn button(
        &self,
        icon: &'static str,
        label: impl Into<Phrase>,
        tone: Tone,
        message: impl Into<M>,
    ) -> Element<'a, M> {
        self.button_sized(icon, label, tone, Some(message.into()), Fill)
    }

    /// A button with an icon and a label, of any width. Without a message it is disabled.
    pub fn button_sized(
        &self,
        icon: &'static str,
        label: impl Into<Phrase>,
        tone: Tone,
        message: Option<M>,
        width: Length,
    ) -> Element<'a, M> {
        let label: Phrase = label.into();
        let id = label.id().to_owned();
        let ink = self.ink_on(tone, message.is_some());
        let icon = self.icon(icon, ICON_SIDE, ink);
        let words = self.text(label, 16).color(ink).on_one_line();
        let side_padding = if width == Shrink { 14 } else { 6 };
        let content = container(row![icon, words].spacing(8).align_y(Center))
            .padding([0, side_padding])
            .center_x(width)
            .center_y(FACE_HEIGHT);
        self.pressable(id, content, tone, message).into()
    }

    /// A button with an icon and a label, which shows only its icon in a narrow window.
    pub fn shrinking_button(
        &self,
        icon: &'static str,
        label: Phrase,
        tone: Tone,
        message: M,
    ) -> Element<'a, M> {
        if self.is_narrow() {
            self.square_button(label.id(), icon, tone, Some(message))
        } else {
            self.button_sized(icon, label, tone, Some(message), Shrink)
        }
    }

    /// The buttons that turn pages, if there is more than one. Pages count from 0.
    pub fn pager(
        &self,
        page: usize,
        pages: usize,
        turn: impl Fn(usize) -> M,
    ) -> Option<Element<'a, M>> {
        if pages <= 1 {
            return None;
        }
        let turn_to = |target: usize| (target < pages).then(|| turn(target));
        let to_previous = page.checked_sub(1).and_then(turn_to);
        let to_next = turn_to(page + 1);

        let previous = self.icon_button("previous-page", "back", to_previous);
        let page_number = self
            .text(format!("{} / {pages}", page + 1), 15)
            .on_one_line()
            .width(if pages < 100 { 54 } else { 84 })
            .align_x(Center);
        let next = self.icon_button("next-page", "next", to_next);
        Some(row![previous, page_number, next].align_y(Center).into())
    }

    /// A plain button with only an icon. A screen reader names it by its `id`.
    pub fn icon_button(
        &self,
        id: &'static str,
        icon: &'static str,
        message: Option<M>,
    ) -> Element<'a, M> {
        self.square_button(id, icon, Tone::Plain, message)
    }

    /// The same, in any tone.
    pub fn square_button(
        &self,
        id: &str,
        icon: &'static str,
        tone: Tone,
        message: Option<M>,
    ) -> Element<'a, M> {
        let ink = self.ink_on(tone, message.is_some());
        let content = container(self.icon(icon, ICON_SIDE, ink))
            .center_x(HEIGHT)
            .center_y(FACE_HEIGHT);
        self.pressable(id, content, tone, message).into()
    }
}
