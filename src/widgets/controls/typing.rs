//! A field to type in. iced shapes what is typed before the game sees it, so whatever could upset
//! the shaper is taken out on the way there.

use crate::i18n::{Phrase, one_line};
use crate::widgets::art::theme::{GOLD, mix};
use crate::widgets::{Control, Keys, Ui};
use iced::advanced::clipboard::Kind;
use iced::advanced::{Clipboard, input_method};
use iced::keyboard;
use iced::keyboard::key::Named;
use iced::widget::text_input;
use iced::{Border, Element, Event};

/// The id of the one field that a screen can have.
pub const FIELD: &str = "text-field";
/// More than any name, and few enough to shape at once.
const LONGEST_PASTE: usize = 200;

impl<'a, M: Clone + 'a, S> Ui<'a, M, S> {
    pub fn text_field(
        &self,
        label: Phrase,
        value: &str,
        on_input: impl Fn(String) -> M + 'a,
        on_submit: M,
    ) -> Element<'a, M> {
        let palette = self.palette;
        let style = move |_: &iced::Theme, _| text_input::Style {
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
        };
        let id = label.id().to_owned();
        let field = text_input(&self.translate(label.clone()), &one_line(value.into()))
            .id(FIELD)
            .font(self.font)
            .size(18)
            .padding(10)
            .style(style);
        let control = Control {
            id,
            label: Some(label.clone()),
            value: Some(value.to_owned().into()),
            keys: Keys::Text,
            is_default: true,
            ..Default::default()
        };
        self.control(control, field.on_input(on_input).on_submit(on_submit))
            .into()
    }
}

/// Whether a key that is pressed in a field is the menu's all the same.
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

pub fn cleaned(mut event: Event) -> Event {
    match &mut event {
        Event::InputMethod(input_method::Event::Commit(text)) => *text = one_line(text.clone()),
        Event::InputMethod(input_method::Event::Preedit(text, selection))
            if one_line(text.clone()) != *text =>
        {
            (*text, *selection) = (one_line(text.clone()), None);
        }
        Event::Keyboard(keyboard::Event::KeyPressed { text, .. }) => {
            _ = text.take_if(|text| one_line(text.to_string()) != *text)
        }
        _ => {}
    }
    event
}

pub struct CleanClipboard<'a>(pub &'a mut dyn Clipboard);

impl Clipboard for CleanClipboard<'_> {
    fn read(&self, kind: Kind) -> Option<String> {
        self.0
            .read(kind)
            .map(|text| one_line(text.chars().take(LONGEST_PASTE).collect()))
    }

    fn write(&mut self, kind: Kind, contents: String) {
        self.0.write(kind, contents);
    }
}
