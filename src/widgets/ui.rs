//! What a view is built with: language, palette and painter, and the list of controls so far.

use crate::i18n::{Phrase, Translator, one_line, shortened};
use crate::widgets::accessibility::reading::Reading;
use crate::widgets::art::sprites::{Painter, Picture};
use crate::widgets::art::theme::Palette;
use crate::widgets::controls::label::Label;
use crate::widgets::{Control, paint};
use iced::{Color, Element, Font, Length, Size};
use std::cell::{Cell, RefCell};
use std::time::Instant;

/// A screen, from the back to the front. Each layer fills the window.
pub type Layers<'a, M> = Vec<Element<'a, M>>;

/// Whether a window has no room for two columns side by side.
pub fn is_narrow(window: Size) -> bool {
    window.width < 780.0
}

/// `M` is the message of the controls, and `S` whatever else the screens want at hand.
pub struct Ui<'a, M, S> {
    pub shared: &'a S,
    pub translator: &'a Translator,
    pub font: Font,
    pub painter: Painter<'a>,
    pub palette: &'static Palette,
    /// The window, in units of layout.
    pub size: Size,
    pub now: Instant,
    /// Whether the player has asked for reduced motion.
    pub is_still: bool,
    /// What the keyboard can reach.
    pub controls: RefCell<Vec<Control<M>>>,
    /// Only while a screen reader runs.
    pub reading: Option<RefCell<Reading<M>>>,
    /// Names the card in front, if any.
    pub card: Cell<&'static str>,
    /// A screen with a place of its own for the toast takes it from here.
    pub toast: Cell<Option<&'a Phrase>>,
}

impl<'a, M: Clone + 'a, S> Ui<'a, M, S> {
    pub fn is_narrow(&self) -> bool {
        is_narrow(self.size)
    }

    pub fn translate(&self, phrase: impl Into<Phrase>) -> String {
        self.translator.translate(phrase)
    }

    /// All text reaches the shaper through here, so no name of a player's can upset it.
    pub fn text(&self, phrase: impl Into<Phrase>, size: u32) -> Label {
        Label::new(
            one_line(self.translate(phrase)),
            self.font,
            size,
            self.palette.ink,
        )
    }

    /// One line, which ends in an ellipsis if it would be wider than `width`.
    pub fn line(&self, phrase: impl Into<Phrase>, size: u32, width: f32) -> Label {
        let room = (2.0 * width) as usize / size as usize;
        self.text(shortened(&self.translate(phrase), room), size)
            .on_one_line()
    }

    /// Quiet text.
    pub fn aside(&self, phrase: impl Into<Phrase>, size: u32) -> Label {
        self.text(phrase, size).color(self.palette.soft_ink)
    }

    /// Small, quiet text.
    pub fn note(&self, phrase: impl Into<Phrase>) -> Label {
        self.aside(phrase, 14)
    }

    pub fn picture(
        &self,
        picture: Picture,
        width: impl Into<Length>,
        height: impl Into<Length>,
    ) -> Element<'a, M> {
        let painter = self.painter;
        paint(width, height, move |renderer, bounds, _| {
            painter.draw(renderer, picture.clone(), bounds)
        })
    }

    pub fn icon(&self, name: &'static str, side: u32, color: Color) -> Element<'a, M> {
        self.picture(Picture::icon(name, color), side, side)
    }

    /// For a control whose own labels would not say what it is.
    pub fn name_control(&self, id: &str, name: impl FnOnce() -> Phrase) {
        let Some(reading) = &self.reading else { return };
        let (mut enabled, mut reading) = (self.controls.borrow_mut(), reading.borrow_mut());
        let last = enabled
            .iter_mut()
            .chain(&mut reading.disabled)
            .rfind(|control| control.id == id);
        if let Some(control) = last {
            control.label = Some(name());
        }
    }

    /// For a screen reader, where the view has only a picture.
    pub fn add_unseen(&self, words: impl FnOnce() -> Phrase) {
        if let Some(reading) = &self.reading {
            reading.borrow_mut().unseen.push(words());
        }
    }

    /// Makes the control with this index the one that the keyboard starts on.
    pub fn start_keyboard_at(&self, index: usize) {
        let mut controls = self.controls.borrow_mut();
        controls
            .iter_mut()
            .enumerate()
            .for_each(|(at, control)| control.is_default = at == index);
    }
}
