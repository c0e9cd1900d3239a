//! Finds stray clicks. When the first click of a double click leaves a menu, the second would
//! press whatever has come to be under the mouse.

use crate::widgets::controls::focus::Menu;
use iced::Point;
use std::time::{Duration, Instant};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
/// How far the mouse may move between the two clicks, in units of layout.
const DOUBLE_CLICK_DISTANCE: f32 = 6.0;

/// A press of a mouse button or a finger.
#[derive(Clone, Copy)]
pub struct Click {
    pub time: Instant,
    pub position: Point,
    /// The menu that was on show, or `None` on a board.
    pub menu: Option<Menu>,
}

/// Remembers one click, to compare the next with.
#[derive(Default)]
pub struct DoubleClicks {
    last: Option<Click>,
}

impl DoubleClicks {
    pub fn record(&mut self, click: Click) {
        self.last = Some(click);
    }

    /// Whether `second` ends a double click whose first click has left a menu.
    pub fn is_stray(&self, second: Click) -> bool {
        let Some(first) = self.last else {
            return false;
        };
        let has_left_menu = first.menu.is_some() && first.menu != second.menu;
        has_left_menu
            && second.time - first.time < DOUBLE_CLICK_TIME
            && first.position.distance(second.position) < DOUBLE_CLICK_DISTANCE
    }
}
