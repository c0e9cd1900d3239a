//! Small facts about the machine that the game runs on.

use iced::advanced::graphics::text::{cosmic_text, font_system};
use std::hash::{BuildHasher, RandomState};

/// A different number on every call and in every run.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(std::time::SystemTime::now())
}

/// The favourite first.
pub fn locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// The window is opened on Wayland where there is one, and there winit hears of no dropped files.
pub fn takes_drops() -> bool {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || !(is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

/// Whether the installed fonts have a glyph for every character of `text`.
pub fn can_draw(text: &str) -> bool {
    use cosmic_text::{Attrs, Buffer, Metrics, Shaping};
    let Ok(mut fonts) = font_system().write() else {
        return false;
    };
    let mut buffer = Buffer::new(fonts.raw(), Metrics::new(16.0, 16.0));
    buffer.set_text(fonts.raw(), text, &Attrs::new(), Shaping::Advanced, None);
    buffer
        .layout_runs()
        .flat_map(|run| run.glyphs)
        .all(|glyph| glyph.glyph_id != 0)
}

/// Has `finish` called if the program is ended by C's `exit`, which unwinds nothing. Cmd+Q on macOS
/// does that without a word to the window, and so does Xlib when its display goes away.
pub fn on_exit(finish: impl Fn() + Send + Sync + 'static) {
    static FINISH: std::sync::OnceLock<Box<dyn Fn() + Send + Sync>> = std::sync::OnceLock::new();
    if FINISH.set(Box::new(finish)).is_ok() {
        #[cfg(unix)]
        {
            extern "C" fn run() {
                FINISH.get().into_iter().for_each(|finish| finish());
            }
            #[allow(unsafe_code)]
            // SAFETY: `run` is a plain function, and all that it uses lives as long as the program.
            unsafe {
                libc::atexit(run);
            }
        }
    }
}

/// The game has no console of its own on Windows, so a subcommand prints to its caller's.
#[cfg(windows)]
pub fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    #[allow(unsafe_code)]
    // SAFETY: the call takes no pointer, and fails harmlessly when the caller has no console.
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

/// The first of some font families, with commas between them, that is installed.
pub fn first_installed(families: &str) -> Option<iced::Font> {
    // iced wants a name that lasts for ever, so each is kept, once.
    static NAMES: std::sync::Mutex<Vec<&'static str>> = std::sync::Mutex::new(Vec::new());
    let (mut fonts, mut names) = (font_system().write().ok()?, NAMES.lock().ok()?);
    let installed = fonts.raw().db();
    let family = families.split(',').map(str::trim).find(|family| {
        installed
            .faces()
            .any(|face| face.families.iter().any(|name| name.0 == *family))
    })?;
    if !names.contains(&family) {
        names.push(family.to_owned().leak());
    }
    names
        .iter()
        .find(|name| **name == family)
        .map(|name| iced::Font::with_name(name))
}
