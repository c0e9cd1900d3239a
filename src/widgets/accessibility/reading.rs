//! What a screen reader is told of a view. It comes from the same controls and labels as the picture,
//! so a screen needs no code for it.

use crate::i18n::{Phrase, Translator, one_line};
use crate::widgets::accessibility::voice::{Listener, Page};
use crate::widgets::controls::focus::Menu;
use crate::widgets::controls::label::Fit;
use crate::widgets::{Control, Keys};
use iced::Rectangle;
use iced::advanced::widget::{Id, Operation};
use std::any::Any;

/// The id of a card that hides what is behind it.
pub const CARD: &str = "card";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Text,
    Button,
    Switch(bool),
    Stepper,
    Field,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Item {
    pub id: String,
    pub role: Role,
    pub name: String,
    pub value: Option<String>,
    pub is_enabled: bool,
    pub is_selected: bool,
    /// In physical pixels.
    pub bounds: Rectangle,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Description {
    /// Another one for each screen and card.
    pub id: String,
    pub items: Vec<Item>,
    /// The id of an item.
    pub focus: Option<String>,
    pub news: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Press,
    Focus,
    Less,
    More,
}

#[derive(Debug, Clone)]
pub enum ReaderEvent {
    Started(Listener),
    Stopped,
    /// With the id of an item.
    Asked(String, Request),
}

/// What a view has for a screen reader besides the controls that the keyboard can reach.
pub struct Reading<M> {
    pub disabled: Vec<Control<M>>,
    /// They know their bounds.
    pub cells: Vec<Control<M>>,
    /// The id of the cell under the keyboard's cursor.
    pub cursor: Option<String>,
    /// What the view shows only in pictures.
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

/// Every label in sight, with whether it is cut off.
#[derive(Default)]
pub struct Labels(pub Vec<(Rectangle, String, bool)>);

impl Operation for Labels {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn container(&mut self, id: Option<&Id>, _: Rectangle) {
        if id == Some(&Id::new(CARD)) {
            self.0.clear();
        }
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, text: &str) {
        self.0.push((bounds, text.into(), false));
    }

    fn custom(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Any) {
        if let Some((fit, label)) = state.downcast_ref::<Fit>().zip(self.0.last_mut()) {
            label.2 = fit.is_cut;
        }
    }
}

/// All that the root widget needs to describe a view once it has been laid out.
pub struct Narrator<'a, M> {
    pub listener: &'a Listener,
    pub translator: &'a Translator,
    /// Enabled or not, and whether or not the keyboard is with them.
    pub controls: Vec<Control<M>>,
    pub cells: Vec<Control<M>>,
    pub cursor: Option<String>,
    pub unseen: Vec<Phrase>,
    pub toast: Option<&'a Phrase>,
    /// A control that was asked to take the focus, and a number that differs for each such request.
    pub focus_request: Option<(u32, String)>,
    pub scale: f32,
}

impl<M> Narrator<'_, M> {
    /// `controls` have been located.
    pub fn tell(&self, menu: Option<Menu>, labels: Labels, focus: Option<&String>) {
        // Between a game's end and its card there is nowhere for the focus, so the news waits.
        if focus.is_none() && self.cursor.is_none() {
            return;
        }
        let is_on =
            |label: &Rectangle, control: &Control<M>| control.bounds.contains(label.center());
        let item = |control: &Control<M>| {
            let shown: Vec<&str> = labels
                .0
                .iter()
                .filter(|label| is_on(&label.0, control))
                .map(|label| &*label.1)
                .collect();
            let name = control
                .label
                .clone()
                .map(|label| self.translator.translate(label))
                .unwrap_or_else(|| shown.join(", "));
            Item {
                id: control.id.clone(),
                role: match control.is_on {
                    Some(is_on) => Role::Switch(is_on),
                    None if control.keys == Keys::Text => Role::Field,
                    None if control.adjust.is_some() => Role::Stepper,
                    None => Role::Button,
                },
                name: Some(name)
                    .filter(|name| !name.is_empty())
                    .unwrap_or_else(|| self.name_by_id(&control.id)),
                value: control
                    .value
                    .clone()
                    .map(|value| self.translator.translate(value)),
                is_enabled: control.is_enabled(),
                is_selected: control.is_selected,
                bounds: control.bounds * self.scale,
            }
        };
        let loose = labels.0.iter().filter(|label| {
            !label.1.is_empty() && !self.controls.iter().any(|control| is_on(&label.0, control))
        });
        let translate = |words: &Phrase| one_line(self.translator.translate(words.clone()));
        let unseen = self
            .unseen
            .iter()
            .map(|words| (Rectangle::default(), translate(words)));
        let loose: Vec<_> = loose
            .map(|label| (label.0, label.1.clone()))
            .chain(unseen)
            .collect();
        let texts = loose.iter().zip(0..).map(|((bounds, words), nth)| Item {
            id: format!("text-{nth}"),
            role: Role::Text,
            name: words.clone(),
            value: None,
            is_enabled: true,
            is_selected: false,
            bounds: *bounds * self.scale,
        });

        let is_on_board = |id: &&String| {
            self.controls
                .iter()
                .any(|it| it.id == **id && it.keys == Keys::Screen)
        };
        let focus = focus
            .filter(|id| !is_on_board(id))
            .or(self.cursor.as_ref())
            .or(focus)
            .cloned();
        let page = Page {
            id: format!("{menu:?}"),
            texts: loose.iter().map(|text| text.1.clone()).collect(),
            toast: self.toast.map(translate),
            is_menu: menu.is_some(),
        };
        let items = texts
            .chain(self.controls.iter().chain(&self.cells).map(item))
            .collect();
        let description = Description {
            id: page.id.clone(),
            items,
            focus,
            news: String::new(),
        };
        self.listener.tell(description, page, self.translator);
    }

    /// A button with only an icon is named by the message that its id is, or begins with.
    fn name_by_id(&self, id: &str) -> String {
        let mut stems = [id]
            .into_iter()
            .chain(id.rmatch_indices('-').map(|(at, _)| &id[..at]));
        stems
            .find(|stem| self.translator.has(stem))
            .map_or_else(String::new, |stem| {
                self.translator.translate(Phrase::keyed(stem.into()))
            })
    }
}
