//! The window's size: as it was last time, if the present monitor has room for that.

use super::reader::NEEDS_HIDDEN_WINDOW;
use crate::screens::shared::Window;
use crate::store::{Placement, Save, Saver};
use iced::window::{self, Mode};
use iced::{Point, Size, Task};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// winit does not know the work area, so this much is left for a title bar and a task bar or two.
const ALLOWANCE: Size = Size::new(24.0, 108.0);
const SMALLEST: Size = Size::new(360.0, 320.0);

/// iced asks a plain function where the window goes.
static AT_LAUNCH: OnceLock<Placement> = OnceLock::new();

#[derive(Clone)]
pub struct Placer {
    latest: Arc<Mutex<Placement>>,
    is_placed: Arc<AtomicBool>,
}

fn fitted(placement: Placement, monitor: Size) -> Size {
    let wanted = Size::from(placement.size).max(SMALLEST);
    let is_same_monitor = (placement.monitor.0 - monitor.width).abs()
        + (placement.monitor.1 - monitor.height).abs()
        < 2.0;
    // On the same monitor, the player's own choice of size is known to fit.
    wanted.min(if is_same_monitor {
        monitor
    } else {
        monitor - ALLOWANCE
    })
}

fn centred(size: Size, monitor: Size) -> Point {
    let size = AT_LAUNCH
        .get()
        .map_or(size, |&placement| fitted(placement, monitor));
    let room = monitor - size;
    Point::new(
        room.width / 2.0,
        ((room.height - ALLOWANCE.height / 2.0) / 2.0).max(0.0),
    )
}

impl Placer {
    pub fn new(saved: Option<Placement>) -> Self {
        let first = Placement {
            size: Window::FIRST_SIZE,
            ..Placement::default()
        };
        let placement = *AT_LAUNCH.get_or_init(|| saved.unwrap_or(first));
        Self {
            latest: Arc::new(placement.into()),
            is_placed: Arc::default(),
        }
    }

    pub fn settings(&self) -> window::Settings {
        let placement = self.latest();
        window::Settings {
            size: Size::from(placement.size).max(SMALLEST),
            min_size: Some(SMALLEST),
            position: window::Position::SpecificWith(centred),
            maximized: placement.is_maximized,
            fullscreen: placement.is_full_screen,
            visible: !NEEDS_HIDDEN_WINDOW,
            ..Default::default()
        }
    }

    /// Until then the interface must not be enlarged, since iced measures a window in its units.
    pub fn is_placed(&self) -> bool {
        self.is_placed.load(Relaxed)
    }

    /// Shows the new window, and shrinks it if its monitor is too small for it.
    pub fn place(&self, id: window::Id) -> Task<()> {
        let (placement, is_placed) = (self.latest(), self.is_placed.clone());
        let resize = window::monitor_size(id).then(move |monitor| {
            // X11 ignores the wish of a window that is not yet shown.
            if placement.is_maximized && !placement.is_full_screen {
                return window::maximize(id, true);
            }
            let size = monitor.map(|monitor| fitted(placement, monitor));
            size.filter(|&size| !placement.is_full_screen && size != placement.size.into())
                .map_or(Task::none(), |size| window::resize(id, size))
        });
        // The answer to a question comes only after the resize, which is merely queued, has been done.
        let done = window::size(id).map(move |_| is_placed.store(true, Relaxed));
        let mode = if placement.is_full_screen {
            Mode::Fullscreen
        } else {
            Mode::Windowed
        };
        let show = if NEEDS_HIDDEN_WINDOW {
            window::set_mode(id, mode)
        } else {
            Task::none()
        };
        show.chain(resize).chain(done)
    }

    pub fn save(&self, id: window::Id, window: Window, saver: Saver) -> Task<()> {
        let placer = self.clone();
        let state = window::is_maximized(id)
            .then(move |is_maximized| window::mode(id).map(move |mode| (is_maximized, mode)));
        let state =
            state.then(move |state| window::monitor_size(id).map(move |monitor| (state, monitor)));
        state.map(move |((is_maximized, mode), monitor)| {
            let (old, is_full_screen) = (placer.latest(), mode == Mode::Fullscreen);
            let monitor = monitor.unwrap_or_default() * window.zoom();
            let new = match is_maximized || is_full_screen {
                // The size to come back to stays as it was.
                true => Placement {
                    is_maximized,
                    is_full_screen,
                    ..old
                },
                false => Placement {
                    size: window.size,
                    monitor: (monitor.width, monitor.height),
                    is_maximized,
                    is_full_screen,
                },
            };
            if new != old {
                *placer.latest.lock().unwrap_or_else(PoisonError::into_inner) = new;
                saver.send(Save::Window(new));
            }
        })
    }

    fn latest(&self) -> Placement {
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
