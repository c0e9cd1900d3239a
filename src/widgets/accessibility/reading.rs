//! The description of a view that a screen reader gets, what that is made from, and what the screen
//! reader can ask in return. The [`Narrator`] makes the description.

use crate::i18n::Phrase;
use crate::widgets::Control;
use crate::widgets::accessibility::voice::Listener;
use crate::widgets::controls::label::Fit;
use iced::Rectangle;
use iced::advanced::widget::{Id, Operation};
use std::any::Any;

pub use super::narrator::Narrator;

/// The id of a card that hides what is behind it.
pub const CARD: &str = "card";

/// What sort of thing an [`Item`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Text,
    Button,
    /// One of the pages of a screen.
    Tab,
    /// A switch, with whether it is on.
    Switch(bool),
    /// A value that can be made less or more.
    Stepper,
    /// A field to type in.
    Field,
}

/// A control or a piece of text, in the player's language.
#[derive(Debug, Clone, PartialEq)]
pub struct Item {
    pub id: String,
    pub role: Role,
    pub name: String,
    pub value: Option<String>,
    pub is_enabled: bool,
    pub is_selected: bool,
    /// Where it is in the window, in physical pixels.
    pub bounds: Rectangle,
}

/// All that a screen reader is told of one view.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Description {
    /// An id that differs for each screen and card.
    pub id: String,
    pub items: Vec<Item>,
    /// The id of the item that has the keyboard.
    pub focus: Option<String>,
    /// Words that are spoken whenever they change.
    pub news: String,
}

/// What a screen reader can ask to be done with an item.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Press,
    Focus,
    Less,
    More,
}

/// What a screen reader tells the app.
#[derive(Debug, Clone)]
pub enum ReaderEvent {
    Started(Listener),
    Stopped,
    /// The screen reader has a request for the item with this id.
    Asked(String, Request),
}

/// What a view has for a screen reader besides the controls that the keyboard can reach.
pub struct Reading<M> {
    pub disabled: Vec<Control<M>>,
    /// The cells of a board. Their bounds are already filled in.
    pub cells: Vec<Control<M>>,
    /// The id of the cell under the keyboard's cursor.
    pub cursor: Option<String>,
    /// Words for what the view shows only in pictures.
    pub unseen: Vec<Phrase>,
}

impl<M> Default for Reading<M> {
    fn default() -> Self {
        Self {
            disabled: Vec::new(),
            cells: Vec::new(),
            cursor: None,
            unseen: Vec::new(),
        }
    }
}

/// An operation that collects every label in sight: its bounds, its words, and whether it is cut off.
#[derive(Default)]
pub struct Labels(pub Vec<(Rectangle, String, bool)>);

impl Operation for Labels {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn container(&mut self, id: Option<&Id>, _: Rectangle) {
        let Self(labels) = self;
        // Layers are visited from the back, so a card hides all that has been found so far.
        if id == Some(&Id::new(CARD)) {
            labels.clear();
        }
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, text: &str) {
        let Self(labels) = self;
        let is_cut = false;
        labels.push((bounds, text.into(), is_cut));
    }

    fn custom(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Any) {
        let Self(labels) = self;
        // iced lets a widget tell an operation more than its text only through `Any`.
        if let Some(fit) = state.downcast_ref::<Fit>()
            && let Some((_, _, is_cut)) = labels.last_mut()
        {
            *is_cut = fit.is_cut;
        }
    }
}
