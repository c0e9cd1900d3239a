//! The adapter for Linux and the BSDs: AT-SPI, which goes over D-Bus.

pub use accesskit_unix::Adapter;

use super::Handler;
use super::tree::accesskit_rect;
use crate::platform::x11;
use crate::widgets::accessibility::reading::ReaderEvent;
use accesskit::{DeactivationHandler, TreeUpdate};
use iced::window::Window;

/// Whether the window must stay hidden until the adapter is attached.
pub const NEEDS_HIDDEN_WINDOW: bool = false;

pub(super) fn attach(_: &dyn Window, handler: Handler) -> Option<Adapter> {
    Some(Adapter::new(handler.clone(), handler.clone(), handler))
}

pub fn update(adapter: &mut Adapter, tree: impl FnOnce() -> TreeUpdate) {
    adapter.update_if_active(tree);
}

pub fn set_focused(adapter: &mut Adapter, is_focused: bool) {
    adapter.update_window_focus_state(is_focused);
}

/// Tells where the window is on X11, which a magnifier needs. On Wayland no program may know.
pub fn follow_window(adapter: &mut Adapter, window: &dyn Window) {
    if let Some(bounds) = x11::window_id(&window).and_then(x11::bounds_on_screen) {
        let bounds = accesskit_rect(bounds);
        adapter.set_root_window_bounds(bounds, bounds);
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        (self.send)(ReaderEvent::Stopped);
    }
}
