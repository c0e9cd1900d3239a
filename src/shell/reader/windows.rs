//! The adapter for Windows: UI Automation, for Narrator, NVDA and JAWS.

pub use accesskit_windows::SubclassingAdapter as Adapter;

use super::Handler;
use accesskit::TreeUpdate;
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;
use windows_sys::Win32::UI::WindowsAndMessaging::IsWindowVisible;

/// Whether the window must stay hidden until the adapter is attached.
pub const NEEDS_HIDDEN_WINDOW: bool = true;

#[expect(unsafe_code)]
pub(super) fn attach(window: &dyn Window, handler: Handler) -> Option<Adapter> {
    let RawWindowHandle::Win32(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    let hwnd = handle.hwnd.get() as *mut _;
    // SAFETY: `IsWindowVisible` takes any handle, and only reads.
    let is_visible = unsafe { IsWindowVisible(hwnd) } != 0;
    // The adapter panics on a window that is shown.
    if is_visible {
        return None;
    }
    Some(Adapter::new(
        accesskit_windows::HWND(hwnd),
        handler.clone(),
        handler,
    ))
}

pub fn update(adapter: &mut Adapter, tree: impl FnOnce() -> TreeUpdate) {
    if let Some(events) = adapter.update_if_active(tree) {
        events.raise();
    }
}

/// Does nothing, because the adapter learns of the focus from the window's own messages.
pub fn set_focused(_: &mut Adapter, _: bool) {}

/// Does nothing, because the adapter asks the system where the window is.
pub fn follow_window(_: &mut Adapter, _: &dyn Window) {}
