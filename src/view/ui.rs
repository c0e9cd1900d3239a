//! What every screen builds with: the model, the palette, and the list of controls so far.

use super::art::{Art, Brush, Picture};
use super::theme::Palette;
use super::widgets::{Control, paint};
use crate::app::{App, Message, Toast};
use crate::game::Settings;
use crate::words::Phrase;
use iced::widget::{Text, text};
use iced::{Color, Length, Size};
use std::cell::{Cell, RefCell};

pub type Element<'a> = iced::Element<'a, Message>;
/// A screen, from the back to the front. Each layer fills the window.
pub type Layers<'a> = Vec<Element<'a>>;

pub struct Ui<'a> {
    pub app: &'a App,
    pub brush: Brush<'a>,
    pub palette: &'static Palette,
    /// The window, in units of layout.
    pub size: Size,
    /// What the keyboard can reach.
    pub controls: RefCell<Vec<Control>>,
    /// Names the card in front, if any.
    pub card: Cell<&'static str>,
    /// A screen with a place of its own for the toast takes it from here.
    pub toast: Cell<Option<&'a Toast>>,
}

impl<'a> Ui<'a> {
    pub fn new(app: &'a App, art: &'a Art) -> Self {
        let zoom = super::zoom(app);
        Self {
            app,
            brush: Brush { art, scale: zoom * app.window.scale },
            palette: Palette::of(app),
            size: Size::new(app.window.size.0 / zoom, app.window.size.1 / zoom),
            controls: RefCell::default(),
            card: Cell::new(""),
            toast: Cell::new(app.toast.as_ref()),
        }
    }

    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.app.words.say(phrase)
    }

    /// Text that needs no translation: a number, or what a player wrote.
    pub fn plain(&self, words: impl ToString, size: u32) -> Text<'a> {
        text(words.to_string())
            .size(size)
            .color(self.palette.ink)
            .shaping(text::Shaping::Advanced)
            .wrapping(text::Wrapping::WordOrGlyph)
    }

    pub fn text(&self, phrase: impl Into<Phrase>, size: u32) -> Text<'a> {
        self.plain(self.say(phrase), size)
    }

    /// Facts in a line, with dots between them.
    pub fn list(&self, facts: impl IntoIterator<Item = Option<Phrase>>) -> String {
        facts.into_iter().flatten().map(|fact| self.say(fact)).collect::<Vec<_>>().join(" · ")
    }

    /// Quiet text that needs no translation.
    pub fn aside(&self, words: impl ToString, size: u32) -> Text<'a> {
        self.plain(words, size).color(self.palette.soft_ink)
    }

    /// Small, quiet text.
    pub fn note(&self, phrase: impl Into<Phrase>) -> Text<'a> {
        self.aside(self.say(phrase), 14)
    }

    pub fn picture(
        &self,
        picture: Picture,
        width: impl Into<Length>,
        height: impl Into<Length>,
    ) -> Element<'a> {
        let brush = self.brush;
        paint(width, height, move |renderer, bounds, _| {
            brush.draw(renderer, picture.clone(), bounds)
        })
    }

    pub fn icon(&self, name: &'static str, side: u32, color: Color) -> Element<'a> {
        self.picture(Picture::icon(name, color), side, side)
    }

    /// Makes the control with this index the one that the keyboard starts on.
    pub fn start_keyboard_at(&self, index: usize) {
        let mut controls = self.controls.borrow_mut();
        controls.iter_mut().enumerate().for_each(|(at, control)| control.is_default = at == index);
    }

    /// The message that makes one change to the settings.
    pub fn change(&self, change: impl FnOnce(&mut Settings)) -> Message {
        let mut settings = self.app.settings.clone();
        change(&mut settings);
        Message::Settings(Box::new(settings))
    }
}
