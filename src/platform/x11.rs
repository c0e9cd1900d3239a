//! What the game has to ask of an X11 display itself, since iced does not tell it.

use iced::Rectangle;
use iced::window::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use std::sync::LazyLock;
use x11rb::protocol::xproto::{ConnectionExt, Window};
use x11rb::rust_connection::RustConnection;

/// The id of a window, or `None` if it is on Wayland.
pub fn window_id(window: &dyn HasWindowHandle) -> Option<Window> {
    match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => handle.window.try_into().ok(),
        RawWindowHandle::Xcb(handle) => Some(handle.window.get()),
        _ => None,
    }
}

/// Where the inside of a window is on the screen, in physical pixels.
pub fn bounds_on_screen(window: Window) -> Option<Rectangle> {
    static CONNECTION: LazyLock<Option<RustConnection>> = LazyLock::new(|| {
        let (connection, _screen) = x11rb::connect(None).ok()?;
        Some(connection)
    });
    let connection = CONNECTION.as_ref()?;
    let geometry = connection.get_geometry(window).ok()?.reply().ok()?;
    let question = connection.translate_coordinates(window, geometry.root, 0, 0);
    let corner = question.ok()?.reply().ok()?;
    Some(Rectangle {
        x: corner.dst_x.into(),
        y: corner.dst_y.into(),
        width: geometry.width.into(),
        height: geometry.height.into(),
    })
}
