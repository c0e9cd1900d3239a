//! Opens the window as it was last time, if the present monitor has room for that, and saves how
//! it is shown.

use super::reader::NEEDS_HIDDEN_WINDOW;
use crate::screens::environment::Window;
use crate::store::{Placement, Save, Saver};
use iced::window::{self, Mode};
use iced::{Point, Size, Task};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

/// winit does not know the work area, so this much is left for a title bar and a task bar or two.
const ALLOWANCE: Size = Size::new(24.0, 108.0);
const SMALLEST: Size = Size::new(360.0, 320.0);

/// The placement that the window opens with. It is a static because iced asks a plain function
/// where the window goes.
static AT_LAUNCH: OnceLock<Placement> = OnceLock::new();

/// Places the window at launch, and keeps its placement saved. Clones share their state.
#[derive(Clone)]
pub struct Placer {
    /// The placement that was last loaded or saved.
    latest: Arc<Mutex<Placement>>,
    is_placed: Arc<AtomicBool>,
}

/// What the window system says of the window.
struct WindowState {
    is_maximized: bool,
    is_full_screen: bool,
    /// The size of its monitor in the interface's units, or zero if that is not known.
    monitor: Size,
}

impl Placer {
    pub fn new(saved: Option<Placement>) -> Self {
        let first = Placement {
            size: width_and_height(Window::FIRST_SIZE),
            ..Placement::default()
        };
        let placement = *AT_LAUNCH.get_or_init(|| saved.unwrap_or(first));
        Self {
            latest: Arc::new(Mutex::new(placement)),
            is_placed: Arc::default(),
        }
    }

    /// The settings that the window is opened with.
    pub fn settings(&self) -> window::Settings {
        let placement = *self.latest();
        window::Settings {
            size: wanted_size(placement),
            min_size: Some(SMALLEST),
            position: window::Position::SpecificWith(centred),
            // Either of these would show a hidden window at once, so there `place` sees to them.
            maximized: placement.is_maximized && !NEEDS_HIDDEN_WINDOW,
            fullscreen: placement.is_full_screen && !NEEDS_HIDDEN_WINDOW,
            visible: !NEEDS_HIDDEN_WINDOW,
            ..Default::default()
        }
    }

    /// Whether [`place`](Self::place) has finished. Until then the interface must not be enlarged,
    /// since iced measures a window in the interface's units.
    pub fn is_placed(&self) -> bool {
        self.is_placed.load(Relaxed)
    }

    /// Shows the new window, and shrinks it if its monitor is too small for it.
    pub fn place(&self, id: window::Id) -> Task<()> {
        let placement = *self.latest();
        let is_placed = self.is_placed.clone();
        let fit =
            window::monitor_size(id).then(move |monitor| fit_to_monitor(id, placement, monitor));
        // A resize is only queued. The answer to a later question comes after it has been done.
        let finish = window::size(id).map(move |_| is_placed.store(true, Relaxed));
        show(id, placement).chain(fit).chain(finish)
    }

    /// Asks how the window is shown, and saves that if it has changed.
    pub fn save(&self, id: window::Id, window: Window, saver: Saver) -> Task<()> {
        let placer = self.clone();
        window_state(id).map(move |state| {
            let old = *placer.latest();
            let mut new = old;
            new.is_maximized = state.is_maximized;
            new.is_full_screen = state.is_full_screen;
            // While the window fills its monitor, the size to come back to stays as it was.
            if !state.is_maximized && !state.is_full_screen {
                new.size = width_and_height(window.size);
                new.monitor = width_and_height(state.monitor * window.zoom());
            }
            if new != old {
                *placer.latest() = new;
                saver.send(Save::Window(new));
            }
        })
    }

    fn latest(&self) -> MutexGuard<'_, Placement> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Shows the window, on the systems where it opens hidden.
fn show(id: window::Id, placement: Placement) -> Task<()> {
    if !NEEDS_HIDDEN_WINDOW {
        return Task::none();
    }
    let mode = if placement.is_full_screen {
        Mode::Fullscreen
    } else {
        Mode::Windowed
    };
    window::set_mode(id, mode)
}

/// Maximises a window that has just been shown, or shrinks it to its monitor, if either is needed.
fn fit_to_monitor(id: window::Id, placement: Placement, monitor: Option<Size>) -> Task<()> {
    if placement.is_full_screen {
        return Task::none();
    }
    // This is asked for again, because X11 ignores the wish of a window that is not yet shown.
    if placement.is_maximized {
        return window::maximize(id, true);
    }
    let Some(monitor) = monitor else {
        return Task::none();
    };
    let size = fitted_size(placement, monitor);
    if size == Size::from(placement.size) {
        return Task::none();
    }
    window::resize(id, size)
}

/// Asks the window system three questions, one after the other.
fn window_state(id: window::Id) -> Task<WindowState> {
    window::is_maximized(id).then(move |is_maximized| {
        window::mode(id).then(move |mode| {
            window::monitor_size(id).map(move |monitor| WindowState {
                is_maximized,
                is_full_screen: mode == Mode::Fullscreen,
                monitor: monitor.unwrap_or_default(),
            })
        })
    })
}

/// A size as a [`Placement`] holds it.
fn width_and_height(size: Size) -> (f32, f32) {
    (size.width, size.height)
}

fn wanted_size(placement: Placement) -> Size {
    Size::from(placement.size).max(SMALLEST)
}

/// The size that the window had, cut down to what this monitor has room for.
fn fitted_size(placement: Placement, monitor: Size) -> Size {
    /// Sizes are saved in whole pixels, so the same monitor can seem to differ by this much.
    const TOLERANCE: f32 = 2.0;
    let difference = Size::from(placement.monitor) - monitor;
    let is_same_monitor = difference.width.abs() + difference.height.abs() < TOLERANCE;
    // On the same monitor, the player's own choice of size is known to fit.
    let room = if is_same_monitor {
        monitor
    } else {
        monitor - ALLOWANCE
    };
    wanted_size(placement).min(room)
}

/// Where the window's top left goes, to be in the middle of what the system's bars leave free.
fn centred(size: Size, monitor: Size) -> Point {
    let size = match AT_LAUNCH.get() {
        Some(&placement) => fitted_size(placement, monitor),
        None => size,
    };
    let spare = monitor - size;
    let x = spare.width / 2.0;
    let y = (spare.height - ALLOWANCE.height / 2.0) / 2.0;
    Point::new(x, y.max(0.0))
}
