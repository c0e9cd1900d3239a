//! Makes the description of a view, from the same controls and labels as its picture.

use crate::i18n::{Phrase, Translator, one_line};
use crate::widgets::accessibility::reading::{Description, Item, Labels, Role};
use crate::widgets::accessibility::voice::{Listener, Page};
use crate::widgets::controls::focus::Menu;
use crate::widgets::{Control, Keys};
use iced::Rectangle;

/// All that the root widget needs to describe a view once it has been laid out.
pub struct Narrator<'a, M> {
    pub listener: &'a Listener,
    pub translator: &'a Translator,
    /// Every control, whether or not it is enabled and the keyboard can reach it.
    pub controls: Vec<Control<M>>,
    /// The cells of a board.
    pub cells: Vec<Control<M>>,
    /// The id of the cell under the keyboard's cursor.
    pub cursor: Option<String>,
    /// Words for what the view shows only in pictures.
    pub unseen: Vec<Phrase>,
    pub toast: Option<&'a Phrase>,
    /// The latest request for the focus: a number that differs for each, and the id of a control.
    pub focus_request: Option<(u32, String)>,
    /// Physical pixels to a unit of layout.
    pub scale: f32,
}

impl<M> Narrator<'_, M> {
    /// Describes the view to the screen reader. The bounds of `controls` must have been filled in.
    pub fn tell(&self, menu: Option<Menu>, labels: &Labels, focused_id: Option<&str>) {
        // Between a game's end and its card there is nowhere for the focus, so the news waits.
        let Some(focus) = self.reader_focus(focused_id) else {
            return;
        };

        let mut items = self.text_items(labels);
        let page = Page {
            id: format!("{menu:?}"),
            texts: items.iter().map(|item| item.name.clone()).collect(),
            toast: self.toast.map(|toast| self.translate_to_line(toast)),
            is_menu: menu.is_some(),
        };
        for control in self.controls.iter().chain(&self.cells) {
            items.push(self.control_item(control, labels));
        }
        let description = Description {
            id: page.id.clone(),
            items,
            focus: Some(focus.to_owned()),
            news: String::new(),
        };
        self.listener.tell(description, page, self.translator);
    }

    /// The id of the item with the screen reader's focus. On a board, that is the cursor's cell.
    fn reader_focus<'a>(&'a self, focused_id: Option<&'a str>) -> Option<&'a str> {
        match focused_id {
            Some(id) if !self.is_board(id) => Some(id),
            _ => self.cursor.as_deref().or(focused_id),
        }
    }

    fn is_board(&self, id: &str) -> bool {
        self.controls
            .iter()
            .any(|control| control.id == id && control.keys == Keys::Screen)
    }

    /// An item for each label that is on no control, and then for what only pictures show.
    fn text_items(&self, Labels(labels): &Labels) -> Vec<Item> {
        let mut items = Vec::new();
        for (bounds, words, _) in labels {
            let is_on_control = self.controls.iter().any(|control| lies_on(bounds, control));
            if !words.is_empty() && !is_on_control {
                items.push(self.text_item(items.len(), words.clone(), *bounds));
            }
        }
        for phrase in &self.unseen {
            let words = self.translate_to_line(phrase);
            items.push(self.text_item(items.len(), words, Rectangle::default()));
        }
        items
    }

    fn text_item(&self, index: usize, words: String, bounds: Rectangle) -> Item {
        Item {
            id: format!("text-{index}"),
            role: Role::Text,
            name: words,
            value: None,
            is_enabled: true,
            is_selected: false,
            bounds: bounds * self.scale,
        }
    }

    fn control_item(&self, control: &Control<M>, labels: &Labels) -> Item {
        Item {
            id: control.id.clone(),
            role: role_of(control),
            name: self.name_of(control, labels),
            value: control.value.as_ref().map(|value| self.translate(value)),
            is_enabled: control.is_enabled(),
            is_selected: control.is_selected,
            bounds: control.bounds * self.scale,
        }
    }

    fn name_of(&self, control: &Control<M>, labels: &Labels) -> String {
        let name = match &control.label {
            Some(label) => self.translate(label),
            None => words_on(control, labels),
        };
        if name.is_empty() {
            self.name_by_id(&control.id)
        } else {
            name
        }
    }

    /// Names a button with only an icon, by the longest message id that its own id is or begins with.
    fn name_by_id(&self, id: &str) -> String {
        let mut stem = id;
        while !self.translator.has(stem) {
            let Some((shorter, _)) = stem.rsplit_once('-') else {
                return String::new();
            };
            stem = shorter;
        }
        self.translator.translate(Phrase::keyed(stem.into()))
    }

    fn translate(&self, phrase: &Phrase) -> String {
        self.translator.translate(phrase.clone())
    }

    /// Translates a phrase, and cleans it as the words of a label are cleaned.
    fn translate_to_line(&self, phrase: &Phrase) -> String {
        one_line(self.translate(phrase))
    }
}

fn role_of<M>(control: &Control<M>) -> Role {
    if let Some(role) = control.role {
        role
    } else if let Some(is_on) = control.is_on {
        Role::Switch(is_on)
    } else if control.keys == Keys::Text {
        Role::Field
    } else if control.adjust.is_some() {
        Role::Stepper
    } else {
        Role::Button
    }
}

/// The words of all the labels on a control, with commas between them.
fn words_on<M>(control: &Control<M>, Labels(labels): &Labels) -> String {
    let mut found = Vec::new();
    for (bounds, words, _) in labels {
        if lies_on(bounds, control) {
            found.push(words.as_str());
        }
    }
    found.join(", ")
}

fn lies_on<M>(label_bounds: &Rectangle, control: &Control<M>) -> bool {
    control.bounds.contains(label_bounds.center())
}
