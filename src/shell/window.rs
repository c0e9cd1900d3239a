//! Opens the window, and tells a missing display from any other failure to start.

use super::Shell;
use super::placement::Placer;
use crate::app::Launch;
use crate::i18n::{Phrase, t};
use crate::store::{Folders, Store};
use crate::widgets::FONT;
use crate::widgets::art::sprites::window_icon;
use iced::window;
use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

/// Must agree with the desktop file's name and its `StartupWMClass`, or Wayland shows no icon.
#[cfg(target_os = "linux")]
const APPLICATION_ID: &str = "org.lianliankan.Lianliankan";

/// How iced's panic begins when it cannot reach the window system.
const NO_DISPLAY_PANIC: &str = "Create event loop";

/// Opens the window, and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), Phrase> {
    let store = Store::new(Folders::of_user());
    let placer = Placer::new(store.load_placement());
    let window = window_settings(placer.settings());
    // iced asks for a function that it could call twice, though it does not.
    let launch = Cell::new(Some(launch));
    let boot = move || {
        let launch = launch.take().unwrap_or(Launch::Resume);
        Shell::boot(launch, store.clone(), placer.clone())
    };
    let application = iced::application(boot, Shell::update, Shell::view)
        .title(|shell: &Shell| shell.app.env().translator.translate(t!("title")))
        .style(|shell: &Shell, _: &iced::Theme| shell.app.style())
        .theme(|shell: &Shell| shell.app.toolkit_theme())
        .scale_factor(Shell::zoom)
        .subscription(Shell::subscription)
        .default_font(FONT)
        .window(window);
    silence_missing_display();
    match panic::catch_unwind(AssertUnwindSafe(|| application.run())) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error)) => Err(t!("error-window", reason = error.to_string())),
        Err(payload) if is_missing_display(payload.as_ref()) => Err(t!("error-no-display")),
        Err(payload) => panic::resume_unwind(payload),
    }
}

/// Keeps that one panic off standard error, since it gets a message of its own. Any other is printed.
fn silence_missing_display() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if is_missing_display(panic.payload()) {
            log::info!("{panic}");
        } else {
            usual_hook(panic);
        }
    }));
}

fn is_missing_display(payload: &(dyn Any + Send)) -> bool {
    let message = payload.downcast_ref::<String>();
    message.is_some_and(|message| message.starts_with(NO_DISPLAY_PANIC))
}

fn window_settings(placed: window::Settings) -> window::Settings {
    window::Settings {
        icon: window_icon(),
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: APPLICATION_ID.into(),
            override_redirect: false,
        },
        ..placed
    }
}
