//! UI Automation, for Narrator, NVDA and JAWS.

pub use accesskit_windows::SubclassingAdapter as Adapter;

use super::Handler;
use accesskit::TreeUpdate;
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;
use windows_sys::Win32::UI::WindowsAndMessaging::IsWindowVisible;

pub const NEEDS_HIDDEN_WINDOW: bool = true;

#[expect(unsafe_code)]
pub(super) fn attach(window: &dyn Window, handler: Handler) -> Option<Adapter> {
    let RawWindowHandle::Win32(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    let hwnd = handle.hwnd.get() as *mut _;
    // SAFETY: it takes any handle, and only reads. The adapter panics on a window that is shown.
    let is_hidden = unsafe { IsWindowVisible(hwnd) } == 0;
    is_hidden.then(|| Adapter::new(accesskit_windows::HWND(hwnd), handler.clone(), handler))
}

pub fn update(adapter: &mut Adapter, tree: impl FnOnce() -> TreeUpdate) {
    adapter
        .update_if_active(tree)
        .into_iter()
        .for_each(|events| events.raise());
}

/// The adapter sees the window's own messages.
pub fn set_focused(_: &mut Adapter, _: bool) {}
