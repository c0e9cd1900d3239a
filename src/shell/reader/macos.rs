//! The adapter for macOS: NSAccessibility, for VoiceOver.

pub use accesskit_macos::SubclassingAdapter as Adapter;

use super::Handler;
use accesskit::TreeUpdate;
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;

/// Whether the window must stay hidden until the adapter is attached.
pub const NEEDS_HIDDEN_WINDOW: bool = true;

#[expect(unsafe_code)]
pub(super) fn attach(window: &dyn Window, handler: Handler) -> Option<Adapter> {
    let RawWindowHandle::AppKit(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: the view is that of a live window, and the adapter retains it.
    Some(unsafe { Adapter::new(handle.ns_view.as_ptr(), handler.clone(), handler) })
}

pub fn update(adapter: &mut Adapter, tree: impl FnOnce() -> TreeUpdate) {
    if let Some(events) = adapter.update_if_active(tree) {
        events.raise();
    }
}

pub fn set_focused(adapter: &mut Adapter, is_focused: bool) {
    if let Some(events) = adapter.update_view_focus_state(is_focused) {
        events.raise();
    }
}

/// Does nothing, because the adapter asks the system where the window is.
pub fn follow_window(_: &mut Adapter, _: &dyn Window) {}
