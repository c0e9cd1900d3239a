//! Small facts about the machine that the game runs on, and hooks into its process.

use super::lettering::MISSING_GLYPH;
use iced::advanced::graphics::text::cosmic_text::{Attrs, Buffer, Metrics, Shaping, fontdb};
use iced::advanced::graphics::text::font_system;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, OnceLock};

/// A number that is different on every call and in every run.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(std::time::SystemTime::now())
}

/// The languages that the player has set in the system, with the favourite first.
pub fn locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Whether files can be dropped on the window.
pub fn takes_drops() -> bool {
    if cfg!(any(windows, target_os = "macos")) {
        return true;
    }
    // The window opens on Wayland where there is one, and there winit hears of no dropped files.
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_on_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    !is_on_wayland
}

/// Whether the installed fonts have a glyph for every character of `text`.
pub fn can_draw(text: &str) -> bool {
    let Ok(mut fonts) = font_system().write() else {
        return false;
    };
    let mut buffer = Buffer::new(fonts.raw(), Metrics::new(16.0, 16.0));
    buffer.set_text(fonts.raw(), text, &Attrs::new(), Shaping::Advanced, None);
    let mut glyphs = buffer.layout_runs().flat_map(|line| line.glyphs);
    glyphs.all(|glyph| glyph.glyph_id != MISSING_GLYPH)
}

/// The first installed font in a list of families that has commas between them.
pub fn first_installed(families: &str) -> Option<iced::Font> {
    let mut fonts = font_system().write().ok()?;
    let installed = fonts.raw().db();
    let mut families = families.split(',').map(str::trim);
    let family = families.find(|family| has_family(installed, family))?;
    Some(iced::Font::with_name(static_name(family)?))
}

fn has_family(fonts: &fontdb::Database, family: &str) -> bool {
    let mut names = fonts.faces().flat_map(|face| &face.families);
    names.any(|(name, _language)| name == family)
}

/// A copy of a font's name that lasts for ever, as iced wants. Each name is leaked only once.
fn static_name(name: &str) -> Option<&'static str> {
    static LEAKED: Mutex<Vec<&'static str>> = Mutex::new(Vec::new());
    let mut leaked = LEAKED.lock().ok()?;
    if let Some(&known) = leaked.iter().find(|&&known| known == name) {
        return Some(known);
    }
    let copy: &'static str = name.to_owned().leak();
    leaked.push(copy);
    Some(copy)
}

static EXIT_HOOK: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Has `finish` called if the program is ended by C's `exit`, which unwinds nothing.
///
/// Cmd+Q on macOS does that without a word to the window, and so does Xlib when its display goes
/// away. Only the first call counts.
pub fn on_exit(finish: impl Fn() + Send + Sync + 'static) {
    let is_first_call = EXIT_HOOK.set(Box::new(finish)).is_ok();
    if is_first_call {
        #[cfg(unix)]
        register_exit_hook();
    }
}

#[cfg(unix)]
fn register_exit_hook() {
    extern "C" fn run_hook() {
        if let Some(finish) = EXIT_HOOK.get() {
            finish();
        }
    }
    #[allow(unsafe_code)]
    // SAFETY: `run_hook` is a plain function, and all that it uses lives as long as the program.
    unsafe {
        libc::atexit(run_hook);
    }
}

/// Lets a subcommand print to its caller's console, since the game has none of its own on Windows.
#[cfg(windows)]
pub fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    #[allow(unsafe_code)]
    // SAFETY: the call takes no pointer, and fails harmlessly when the caller has no console.
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}
