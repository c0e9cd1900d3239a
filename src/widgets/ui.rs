//! What a view is built with: the language, the palette, the painter and the controls made so far.

use crate::i18n::{Phrase, Translator, one_line, shortened};
use crate::platform::shaping;
use crate::widgets::accessibility::reading::{Reading, Role};
use crate::widgets::art::sprites::{Painter, Picture};
use crate::widgets::art::theme::Palette;
use crate::widgets::controls::label::Label;
use crate::widgets::{Control, paint};
use iced::widget::Container;
use iced::{Color, Element, Font, Length, Rectangle, Size};
use std::cell::{Cell, RefCell};
use std::time::Instant;

/// A window narrower than this has no room for two columns.
const TWO_COLUMN_WIDTH: f32 = 780.0;

/// The layers of a screen, from the back to the front. Each layer fills the window.
pub type Layers<'a, M> = Vec<Element<'a, M>>;

/// Whether a window has no room for two columns side by side.
pub fn is_narrow(window: Size) -> bool {
    window.width < TWO_COLUMN_WIDTH
}

/// Makes the widgets of one view, and lists its controls. More of its methods are in `controls`.
///
/// `M` is the message that the controls send.
pub struct Ui<'a, M, S> {
    /// What the screens read, as a handle that is `Copy`. No widget looks inside it.
    pub world: S,
    pub translator: &'a Translator,
    pub font: Font,
    pub painter: Painter<'a>,
    pub palette: &'static Palette,
    /// The size of the window, in units of layout.
    pub size: Size,
    pub now: Instant,
    /// Whether the player has asked for reduced motion.
    pub is_still: bool,
    /// The controls that the keyboard can reach, in the order in which they were made.
    pub controls: RefCell<Vec<Control<M>>>,
    /// What the view has for a screen reader, while one runs.
    pub reading: Option<RefCell<Reading<M>>>,
    /// The name of the card in front. It is empty if there is none.
    pub card: Cell<&'static str>,
    /// The toast to show. A screen with a place of its own for it takes it from here.
    pub toast: Cell<Option<&'a Phrase>>,
}

impl<'a, M: Clone + 'a, S> Ui<'a, M, S> {
    pub fn is_narrow(&self) -> bool {
        is_narrow(self.size)
    }

    pub fn translate(&self, phrase: impl Into<Phrase>) -> String {
        self.translator.translate(phrase)
    }

    /// A label. All text reaches the shaper through here, so no name of a player's can upset it.
    pub fn text(&self, phrase: impl Into<Phrase>, size: u32) -> Label {
        self.label(self.translate(phrase), size)
    }

    fn label(&self, translated: String, size: u32) -> Label {
        let words = one_line(translated);
        shaping::prepare(&words, self.font);
        Label::new(words, self.font, size, self.palette.ink)
    }

    /// A label of one line, no wider than `width`. It shrinks a little, and then ends in an ellipsis.
    pub fn line(&self, phrase: impl Into<Phrase>, size: u32, width: f32) -> Label {
        const LEAST_SIZE: f32 = 11.0;
        let least_size = (0.8 * size as f32).max(LEAST_SIZE);
        // A small letter is about half as wide as the text's size.
        let room_in_letters = (2.0 * width / least_size) as usize;
        let words = shortened(&self.translate(phrase), room_in_letters);
        self.label(words, size).on_one_line().max_width(width)
    }

    /// A label in the softer ink.
    pub fn aside(&self, phrase: impl Into<Phrase>, size: u32) -> Label {
        self.text(phrase, size).color(self.palette.soft_ink)
    }

    /// A small label in the softer ink.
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
            painter.draw(renderer, picture.clone(), bounds);
        })
    }

    pub fn icon(&self, name: &'static str, side: u32, color: Color) -> Element<'a, M> {
        self.picture(Picture::icon(name, color), side, side)
    }

    /// Names the latest control with this id for a screen reader, where its own labels would not
    /// say what it is.
    pub fn name_control(&self, id: &str, name: impl FnOnce() -> Phrase) {
        self.describe_control(id, |control| control.label = Some(name()));
    }

    /// Tells a screen reader whether the latest control with this id is the chosen one of several.
    pub fn select_control(&self, id: &str, is_selected: bool) {
        self.describe_control(id, |control| control.is_selected = is_selected);
    }

    /// Changes the latest control with this id, if a screen reader runs.
    pub fn describe_control(&self, id: &str, change: impl FnOnce(&mut Control<M>)) {
        let Some(reading) = &self.reading else {
            return;
        };
        let mut reading = reading.borrow_mut();
        let mut enabled = self.controls.borrow_mut();
        let mut controls = enabled.iter_mut().chain(&mut reading.disabled);
        if let Some(control) = controls.rfind(|control| control.id == id) {
            change(control);
        }
    }

    /// Has a screen reader say `words` in place of the labels and pictures in `content`.
    pub fn read_as(
        &self,
        id: String,
        words: Phrase,
        content: impl Into<Element<'a, M>>,
    ) -> Container<'a, M> {
        let control = Control {
            id,
            label: Some(words),
            role: Some(Role::Text),
            ..Control::default()
        };
        self.control(control, content)
    }

    /// Adds to what a screen reader says of the board's cell with these bounds.
    pub fn add_to_cell(&self, bounds: Rectangle, words: Phrase) {
        let Some(reading) = &self.reading else {
            return;
        };
        let cells = &mut reading.borrow_mut().cells;
        if let Some(cell) = cells.iter_mut().find(|cell| cell.bounds == bounds) {
            cell.label = Some(Phrase::list([cell.label.take(), Some(words)]));
        }
    }

    /// Adds words for a screen reader, where the view has only a picture.
    pub fn add_unseen(&self, words: impl FnOnce() -> Phrase) {
        if let Some(reading) = &self.reading {
            reading.borrow_mut().unseen.push(words());
        }
    }

    /// Makes the control with this index the one that the keyboard starts on.
    pub fn start_keyboard_at(&self, index: usize) {
        let mut controls = self.controls.borrow_mut();
        for (place, control) in controls.iter_mut().enumerate() {
            control.is_default = place == index;
        }
    }
}
