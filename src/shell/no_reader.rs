//! Stands for `reader.rs` on the systems whose screen readers the game cannot reach.

use crate::widgets::reading::ReaderEvent;

pub struct Reader;

impl Reader {
    pub fn start(_: impl Fn(ReaderEvent) + Clone + Send + 'static) -> Self {
        Self
    }

    pub fn set_focused(&self, _: bool) {}
}
