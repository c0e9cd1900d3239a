//! A field to type in. iced shapes what is typed before the game sees it, so whatever could upset
//! the text shaper is taken out on the way there.

use crate::i18n::{Phrase, one_line};
use crate::net::Invitation;
use crate::platform::shaping;
use crate::widgets::art::theme::{GOLD, Palette, mix};
use crate::widgets::{Control, Keys, Ui};
use iced::advanced::clipboard::Kind;
use iced::advanced::{Clipboard, input_method};
use iced::keyboard;
use iced::keyboard::key::Named;
use iced::widget::text_input;
use iced::{Border, Element, Event, Font};
use std::cell::Cell;

/// The id of the one text field that a screen can have.
pub const FIELD: &str = "text-field";
/// The most characters that are pasted. It is more than any name, and few enough to shape at once.
const LONGEST_PASTE: usize = 200;

impl<'a, M: Clone + 'a, S> Ui<'a, M, S> {
    /// A field for one line of text, which shows `label` while it is empty. The keyboard starts in it.
    pub fn text_field(
        &self,
        label: Phrase,
        value: &str,
        on_input: impl Fn(String) -> M + 'a,
        on_submit: M,
    ) -> Element<'a, M> {
        let palette = self.palette;
        let placeholder = self.translate(label.clone());
        shaping::prepare(&placeholder, self.font);
        shaping::prepare(value, self.font);
        let field = text_input(&placeholder, &one_line(value.into()))
            .id(FIELD)
            .font(self.font)
            .size(18)
            .padding(10)
            .style(move |_, _| field_style(palette))
            .on_input(on_input)
            .on_submit(on_submit);
        let control = Control {
            id: label.id().to_owned(),
            label: Some(label),
            value: Some(value.to_owned().into()),
            keys: Keys::Text,
            is_default: true,
            ..Default::default()
        };
        self.control(control, field).into()
    }
}

fn field_style(palette: &Palette) -> text_input::Style {
    text_input::Style {
        background: palette.button.into(),
        border: Border {
            radius: 12.0.into(),
            width: 1.0,
            color: palette.edge,
        },
        icon: palette.ink,
        placeholder: palette.soft_ink,
        value: palette.ink,
        selection: mix(palette.button, GOLD, 0.5),
    }
}

/// Whether a key goes to the menu even while a text field has the keyboard.
pub fn leaves_field(event: &keyboard::Event) -> bool {
    use Named::{ArrowDown, ArrowUp, Escape, Tab};
    matches!(
        event,
        keyboard::Event::KeyPressed {
            key: keyboard::Key::Named(Escape | Tab | ArrowUp | ArrowDown),
            ..
        }
    )
}

/// The event, without any characters that could upset the text shaper.
pub fn cleaned(mut event: Event) -> Event {
    match &mut event {
        Event::InputMethod(input_method::Event::Commit(text)) => *text = one_line(text.clone()),
        Event::InputMethod(input_method::Event::Preedit(text, selection)) if !is_clean(text) => {
            *text = one_line(text.clone());
            // The selection counts bytes, which may have moved.
            *selection = None;
        }
        Event::Keyboard(keyboard::Event::KeyPressed { text, .. }) => {
            let is_harmless = text.as_deref().is_none_or(is_clean);
            if !is_harmless {
                *text = None;
            }
        }
        _ => {}
    }
    event
}

fn is_clean(text: &str) -> bool {
    one_line(text.to_owned()) == text
}

/// A clipboard that shortens and cleans whatever is pasted from it.
pub struct CleanClipboard<'a> {
    system: &'a mut dyn Clipboard,
    /// The font of the field that is pasted into.
    font: Font,
    /// Whether a paste was kept from the field, because it is an invitation to a room.
    pub has_invitation: Cell<bool>,
}

impl<'a> CleanClipboard<'a> {
    pub fn new(system: &'a mut dyn Clipboard, font: Font) -> Self {
        Self {
            system,
            font,
            has_invitation: Cell::new(false),
        }
    }
}

impl Clipboard for CleanClipboard<'_> {
    fn read(&self, kind: Kind) -> Option<String> {
        let text = self.system.read(kind)?;
        if Invitation::find(&text).is_ok() {
            self.has_invitation.set(true);
            return None;
        }
        let shortened: String = text.chars().take(LONGEST_PASTE).collect();
        shaping::prepare(&shortened, self.font);
        Some(one_line(shortened))
    }

    fn write(&mut self, kind: Kind, contents: String) {
        self.system.write(kind, contents);
    }
}
