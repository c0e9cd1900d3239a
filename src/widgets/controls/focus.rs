//! The keyboard's place in a menu.
//!
//! iced's buttons take no keyboard focus. So each control lists itself as a [`Control`] while the
//! view is built, and the root widget moves a ring between their bounds. The arrows go to the
//! nearest control that way, and Tab goes in the order of the layout. [`Focus`] remembers the place
//! in each menu that Esc leads back to.

use crate::i18n::Phrase;
use crate::rules::Direction;
use crate::widgets::accessibility::reading::Role;
use crate::widgets::controls::keys::Key;
use crate::widgets::controls::navigation;
use iced::advanced::widget::{Id, Operation};
use iced::{Point, Rectangle};

/// A button, field or board, as the keyboard and a screen reader know it.
#[derive(Debug, Clone)]
pub struct Control<M> {
    /// The name of the control, which is also the id of its widget.
    pub id: String,
    /// The message that pressing it sends.
    pub press: Option<M>,
    /// The messages of the left and the right key, where they adjust a value and do not move on.
    pub adjust: Option<[Option<M>; 2]>,
    pub keys: Keys,
    /// What a screen reader calls it, in place of the labels on it.
    pub label: Option<Phrase>,
    /// What a screen reader gives as its value.
    pub value: Option<Phrase>,
    /// Whether it is on, if it is a switch.
    pub is_on: Option<bool>,
    /// What a screen reader takes it for, where that does not follow from what it does.
    pub role: Option<Role>,
    /// Whether it is the chosen one of several, as an open tab or a picked tile is.
    pub is_selected: bool,
    /// Whether the keyboard starts on it.
    pub is_default: bool,
    /// Where it is in the window. This is filled in after layout.
    pub bounds: Rectangle,
    /// Its turn for Tab. That is its place in the layout, whatever order the controls were made in.
    pub place: usize,
}

/// Who gets the keys while the ring is on a control. Tab always moves on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    /// The arrows move the ring, and Enter presses the control.
    Menu,
    /// The arrows and Enter go to the screen, as for a board.
    Screen,
    /// The control is a field to type in.
    Text,
}

impl<M> Default for Control<M> {
    fn default() -> Self {
        Self {
            id: String::new(),
            press: None,
            adjust: None,
            keys: Keys::Menu,
            label: None,
            value: None,
            is_on: None,
            role: None,
            is_selected: false,
            is_default: false,
            bounds: Rectangle::default(),
            place: 0,
        }
    }
}

impl<M> Control<M> {
    /// Whether the player can do anything with it.
    pub fn is_enabled(&self) -> bool {
        self.press.is_some() || self.adjust.is_some() || self.takes_keys()
    }

    /// Whether it has its own use for the keys, as a text field or a board has.
    pub fn takes_keys(&self) -> bool {
        self.keys != Keys::Menu
    }
}

/// An operation that fills in the bounds and places of controls from the widget tree.
pub struct Locate<'a, M> {
    controls: &'a mut [Control<M>],
    next_place: usize,
}

impl<'a, M> Locate<'a, M> {
    pub fn new(controls: &'a mut [Control<M>]) -> Self {
        Self {
            controls,
            next_place: 0,
        }
    }
}

impl<M: Send> Operation for Locate<'_, M> {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn container(&mut self, id: Option<&Id>, bounds: Rectangle) {
        let Some(id) = id else {
            return;
        };
        for control in self.controls.iter_mut() {
            if Id::from(control.id.clone()) == *id {
                control.bounds = bounds;
                control.place = self.next_place;
                self.next_place += 1;
                return;
            }
        }
    }
}

/// The names of a screen and of the card in front of it.
pub type Menu = (&'static str, &'static str);

/// Which control has the keyboard, in the present menu and in those that led to it.
#[derive(Debug, Default)]
pub struct Focus {
    /// The menus that led to the present one, which is last.
    trail: Vec<Visit>,
    /// Whether the ring shows, which it does from a key press until the next click.
    pub is_shown: bool,
}

/// A menu that the player has entered and not gone back from.
#[derive(Debug)]
struct Visit {
    menu: Menu,
    /// The id of the control that the player has moved the keyboard to.
    chosen_id: Option<String>,
}

/// What a menu made of a key.
pub enum KeyOutcome<M> {
    /// The key was the menu's, and sends no message. It may have moved the focus.
    Used,
    /// The key pressed or adjusted a control, which sends this message.
    Message(M),
    /// The menu has no use for the key.
    Unused,
}

impl Focus {
    /// Notes which menu is on show. Going back to a menu finds the keyboard where it was left.
    /// Play has no menu, and forgets them all.
    pub fn enter(&mut self, menu: Option<Menu>) {
        let Some(menu) = menu else {
            self.trail.clear();
            return;
        };
        match self.trail.iter().position(|visit| visit.menu == menu) {
            Some(index) => self.trail.truncate(index + 1),
            None => self.trail.push(Visit {
                menu,
                chosen_id: None,
            }),
        }
    }

    /// The control that has the keyboard: the chosen one, or else the default, or else the first.
    pub fn control<'a, M>(&self, controls: &'a [Control<M>]) -> Option<&'a Control<M>> {
        let index = self.index(controls)?;
        Some(&controls[index])
    }

    fn index<M>(&self, controls: &[Control<M>]) -> Option<usize> {
        if controls.is_empty() {
            return None;
        }
        if let Some(id) = self.chosen_id()
            && let Some(chosen) = controls.iter().position(|control| control.id == id)
        {
            return Some(chosen);
        }
        let default = controls.iter().position(|control| control.is_default);
        Some(default.unwrap_or(0))
    }

    fn chosen_id(&self) -> Option<&str> {
        self.trail.last()?.chosen_id.as_deref()
    }

    /// Gives the keyboard to the control with this id.
    pub fn move_to(&mut self, id: &str) {
        if let Some(visit) = self.trail.last_mut() {
            visit.chosen_id = Some(id.to_owned());
        }
    }

    /// Gives the keyboard to a text field or a board, if one has been clicked on.
    pub fn click<M>(&mut self, position: Point, controls: &[Control<M>]) {
        let clicked = controls
            .iter()
            .find(|control| control.takes_keys() && control.bounds.contains(position));
        if let Some(control) = clicked {
            self.move_to(&control.id);
        }
    }

    /// Acts on a key, which may move the focus, or press or adjust the control that has it.
    pub fn press<M: Clone>(&mut self, key: Key, controls: &[Control<M>]) -> KeyOutcome<M> {
        if !matches!(key, Key::Arrow(_) | Key::Tab { .. } | Key::Pick) {
            return KeyOutcome::Unused;
        }
        let Some(index) = self.index(controls) else {
            return KeyOutcome::Unused;
        };
        self.is_shown = true;

        let focused = &controls[index];
        match key {
            Key::Tab { backwards } => {
                let next = navigation::next_in_layout(index, backwards, controls);
                self.move_to(&next.id);
                KeyOutcome::Used
            }
            _ if focused.keys == Keys::Screen => KeyOutcome::Unused,
            Key::Arrow(direction) => self.press_arrow(direction, focused, controls),
            _ => self.stay_and_send(focused, focused.press.as_ref()),
        }
    }

    fn press_arrow<M: Clone>(
        &mut self,
        direction: Direction,
        focused: &Control<M>,
        controls: &[Control<M>],
    ) -> KeyOutcome<M> {
        match (direction, &focused.adjust) {
            (Direction::Left, Some([less, _])) => self.stay_and_send(focused, less.as_ref()),
            (Direction::Right, Some([_, more])) => self.stay_and_send(focused, more.as_ref()),
            _ => {
                let nearest = navigation::nearest(focused.bounds, direction, controls);
                self.move_to(&nearest.unwrap_or(focused).id);
                KeyOutcome::Used
            }
        }
    }

    /// Marks `control` as chosen, so that it keeps the keyboard even if the default changes.
    fn stay_and_send<M: Clone>(
        &mut self,
        control: &Control<M>,
        message: Option<&M>,
    ) -> KeyOutcome<M> {
        self.move_to(&control.id);
        match message {
            Some(message) => KeyOutcome::Message(message.clone()),
            None => KeyOutcome::Used,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOME: Option<Menu> = Some(("home", ""));
    const QUESTION: Option<Menu> = Some(("home", "question"));
    const PLAY: Option<Menu> = None;

    /// Enters each menu in turn and presses Tab once. Returns where the keyboard was on entering.
    fn places_on_entering(menus: &[Option<Menu>]) -> Vec<usize> {
        let controls = ["a", "b", "c"].map(|id| Control::<()> {
            id: id.into(),
            ..Default::default()
        });
        let mut focus = Focus::default();
        let mut places = Vec::new();
        for &menu in menus {
            focus.enter(menu);
            places.push(focus.index(&controls).unwrap());
            let outcome = focus.press(Key::Tab { backwards: false }, &controls);
            assert!(matches!(outcome, KeyOutcome::Used));
        }
        places
    }

    #[test]
    fn the_way_back_keeps_the_keyboards_place() {
        assert_eq!(places_on_entering(&[HOME, QUESTION, HOME]), [0, 0, 1]);
    }

    #[test]
    fn the_way_forward_starts_afresh() {
        let places = places_on_entering(&[HOME, QUESTION, HOME, QUESTION, HOME]);
        assert_eq!(places, [0, 0, 1, 0, 2]);
    }

    #[test]
    fn play_forgets_the_keyboards_place() {
        assert_eq!(places_on_entering(&[HOME, HOME, PLAY, HOME]), [0, 1, 0, 0]);
    }
}
