//! The keyboard's place in a menu. iced's buttons take no focus, so it moves between the bounds of
//! the controls that a screen has listed.

use crate::i18n::Phrase;
use crate::rules::Direction;
use crate::widgets::controls::keys::Key;
use iced::Rectangle;
use iced::advanced::widget::{Id, Operation};

#[derive(Debug, Clone)]
pub struct Control<M> {
    /// Also the id of the widget.
    pub id: String,
    pub press: Option<M>,
    /// What the left and right keys do, where they adjust a value and do not move on.
    pub adjust: Option<[Option<M>; 2]>,
    pub keys: Keys,
    /// For a screen reader, in place of the labels on it.
    pub label: Option<Phrase>,
    pub value: Option<Phrase>,
    /// For a switch.
    pub is_on: Option<bool>,
    pub is_selected: bool,
    /// Where the keyboard starts.
    pub is_default: bool,
    pub bounds: Rectangle,
    /// Its turn for Tab: its place in the layout, whatever order the controls were made in.
    pub place: usize,
}

/// Who gets the keys while the ring is on a control. Tab always moves on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    Menu,
    /// The arrows and Enter go to the screen, as for a board.
    Screen,
    /// It is a field to type in.
    Text,
}

impl<M> Default for Control<M> {
    fn default() -> Self {
        let (id, bounds, label, value, is_on, is_selected) = Default::default();
        Self {
            id,
            press: None,
            adjust: None,
            keys: Keys::Menu,
            is_default: false,
            bounds,
            place: 0,
            label,
            value,
            is_on,
            is_selected,
        }
    }
}

impl<M> Control<M> {
    pub fn is_enabled(&self) -> bool {
        self.press.is_some() || self.adjust.is_some() || self.keys != Keys::Menu
    }
}

/// Fills in the bounds and places of controls from the widget tree.
pub struct Locate<'a, M> {
    controls: &'a mut [Control<M>],
    found: usize,
}

impl<'a, M> Locate<'a, M> {
    pub fn new(controls: &'a mut [Control<M>]) -> Self {
        Self { controls, found: 0 }
    }
}

impl<M: Send> Operation for Locate<'_, M> {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn container(&mut self, id: Option<&Id>, bounds: Rectangle) {
        if let Some(id) = id
            && let Some(control) = self
                .controls
                .iter_mut()
                .find(|control| Id::from(control.id.clone()) == *id)
        {
            (control.bounds, control.place) = (bounds, self.found);
            self.found += 1;
        }
    }
}

/// The names of a screen and of the card in front of it.
pub type Menu = (&'static str, &'static str);

#[derive(Debug, Default)]
pub struct Focus {
    /// The menus that led to the present one, which is last, each with the id of its chosen control.
    trail: Vec<(Menu, Option<String>)>,
    /// From a key press until the next click.
    pub is_shown: bool,
}

impl Focus {
    /// Going back to a menu finds the keyboard where it was left. Play, with no menu, starts afresh.
    pub fn enter(&mut self, menu: Option<Menu>) {
        match self
            .trail
            .iter()
            .position(|&(earlier, _)| Some(earlier) == menu)
        {
            Some(at) => self.trail.truncate(at + 1),
            None if menu.is_none() => self.trail.clear(),
            None => self.trail.extend(menu.map(|menu| (menu, None))),
        }
    }

    pub fn index<M>(&self, controls: &[Control<M>]) -> Option<usize> {
        let id = self.trail.last().and_then(|(_, id)| id.as_ref());
        let chosen = controls.iter().position(|control| Some(&control.id) == id);
        let default = || controls.iter().position(|control| control.is_default);
        chosen
            .or_else(default)
            .or((!controls.is_empty()).then_some(0))
    }

    pub fn move_to(&mut self, id: &str) {
        self.trail
            .last_mut()
            .into_iter()
            .for_each(|(_, chosen)| *chosen = Some(id.into()));
    }

    /// A click on a field or a board takes the keyboard there.
    pub fn click<M>(&mut self, at: iced::Point, controls: &[Control<M>]) {
        let clicked = controls
            .iter()
            .find(|control| control.keys != Keys::Menu && control.bounds.contains(at));
        clicked
            .into_iter()
            .for_each(|control| self.move_to(&control.id));
    }

    /// Moves, or returns the message that the key stands for. A key of no use here is handed back.
    pub fn press<M: Clone>(&mut self, key: Key, controls: &[Control<M>]) -> Result<Option<M>, Key> {
        let (Key::Arrow(_) | Key::Tab { .. } | Key::Pick, Some(index)) =
            (key, self.index(controls))
        else {
            return Err(key);
        };
        let control = &controls[index];
        if control.keys == Keys::Screen && !matches!(key, Key::Tab { .. }) {
            self.is_shown = true;
            return Err(key);
        }
        let (to, message) = match (key, &control.adjust) {
            (Key::Arrow(Direction::Left), Some([less, _])) => (control, less.clone()),
            (Key::Arrow(Direction::Right), Some([_, more])) => (control, more.clone()),
            (Key::Arrow(direction), _) => (
                nearest(control, direction, controls).unwrap_or(control),
                None,
            ),
            (Key::Tab { backwards }, _) => (next(index, backwards, controls), None),
            _ => (control, control.press.clone()),
        };
        self.move_to(&to.id);
        self.is_shown = true;
        Ok(message)
    }
}

/// The control after the one at `index` in the layout, round and round.
fn next<M>(index: usize, backwards: bool, controls: &[Control<M>]) -> &Control<M> {
    let mut order: Vec<usize> = (0..controls.len()).collect();
    order.sort_by_key(|&at| controls[at].place);
    if backwards {
        order.reverse();
    }
    let after = order.iter().skip_while(|&&at| at != index).nth(1);
    &controls[*after.unwrap_or(&order[0])]
}

/// The control that lies most nearly in `direction`.
fn nearest<'a, M>(
    from: &Control<M>,
    direction: Direction,
    controls: &'a [Control<M>],
) -> Option<&'a Control<M>> {
    // Each as its start and end along the direction, and across it.
    let spans = |Rectangle {
                     x,
                     y,
                     width,
                     height,
                 }: Rectangle| match direction {
        Direction::Right => ((x, x + width), (y, y + height)),
        Direction::Left => ((-x - width, -x), (y, y + height)),
        Direction::Down => ((y, y + height), (x, x + width)),
        Direction::Up => ((-y - height, -y), (x, x + width)),
    };
    let (along, across) = spans(from.bounds);
    let cost = |control: &Control<M>| {
        let (ahead, aside) = spans(control.bounds);
        let stray = (aside.0 - across.1).max(across.0 - aside.1).max(0.0);
        let is_ahead = ahead.0 >= along.0.midpoint(along.1);
        is_ahead.then(|| ahead.0 - along.1 + 6.0 * stray + 0.01 * (aside.0 - across.0).abs())
    };
    let costed = controls
        .iter()
        .filter_map(|control| Some((cost(control)?, control)));
    costed
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, control)| control)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_way_back_keeps_the_keyboards_place_and_the_way_forward_does_not() {
        let controls = ["a", "b", "c"].map(|id| Control::<()> {
            id: id.into(),
            ..Default::default()
        });
        let [home, question] = ["", "question"].map(|card| Some(("home", card)));
        let mut focus = Focus::default();
        let mut visit = |menu| {
            focus.enter(menu);
            let found = focus.index(&controls);
            focus
                .press(Key::Tab { backwards: false }, &controls)
                .unwrap();
            found.unwrap()
        };
        let places = [home, question, home, question, home, None, home].map(&mut visit);
        assert_eq!(places, [0, 0, 1, 0, 2, 0, 0]);
    }
}
