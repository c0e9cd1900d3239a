//! Connects the model and the view to iced, and runs the effects.

mod placement;
mod reader;

use crate::app::{App, Launch, Message};
use crate::i18n::{Phrase, t};
use crate::jobs::Pool;
use crate::platform::picker::{self, Wanted};
use crate::platform::skins::Library;
use crate::platform::sound::Audio;
use crate::platform::system;
use crate::screens::shared::{Effect, Now, System};
use crate::store::{Folders, Saver, Store};
use crate::widgets::accessibility::reading::ReaderEvent;
use crate::widgets::art::sprites::window_icon;
use crate::widgets::{FONT, Input, Sprites};
use iced::futures::channel::mpsc;
use iced::{Subscription, Task, theme, window};
use placement::Placer;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Instant, SystemTime};

/// Must agree with the desktop file's name and its `StartupWMClass`, or Wayland shows no icon.
#[cfg(target_os = "linux")]
const APPLICATION_ID: &str = "org.lianliankan.Lianliankan";

struct Shell {
    app: App,
    sprites: Sprites,
    saver: Saver,
    audio: Audio,
    pan: f32,
    solvers: Pool,
    ponderers: Pool,
    loaders: Pool,
    placer: Placer,
}

/// Opens the window, and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), Phrase> {
    // iced panics where there is no display, before it starts the game. That panic becomes a message.
    let (launch, usual_hook) = (
        Cell::new(Some(launch)),
        std::rc::Rc::new(Cell::new(Some(panic::take_hook()))),
    );
    panic::set_hook(Box::new(|_| {}));
    let store = Store::new(Folders::of_user());
    let placer = Placer::new(store.load_placement());
    let (hook, window) = (usual_hook.clone(), window_settings(placer.settings()));
    let boot = move || {
        hook.take().into_iter().for_each(panic::set_hook);
        Shell::boot(
            launch.take().unwrap_or(Launch::Resume),
            store.clone(),
            placer.clone(),
        )
    };
    let application = iced::application(boot, Shell::update, Shell::view)
        .title(|shell: &Shell| shell.app.shared().translator().translate(t!("title")))
        .style(|shell: &Shell, _: &iced::Theme| shell.app.style())
        .theme(|shell: &Shell| shell.app.toolkit_theme())
        .scale_factor(Shell::zoom)
        .subscription(Shell::subscription)
        .default_font(FONT)
        .window(window);
    match panic::catch_unwind(AssertUnwindSafe(|| application.run())) {
        Ok(result) => result.map_err(|error| t!("error-window", reason = error.to_string())),
        Err(_) if usual_hook.take().is_some() => Err(t!("error-no-display")),
        Err(panic) => panic::resume_unwind(panic),
    }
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

fn now() -> Now {
    Now {
        instant: Instant::now(),
        wall: SystemTime::now(),
        local: jiff::ZonedDateTime::now().datetime(),
    }
}

fn prefers(mode: theme::Mode) -> Message {
    Message::PrefersDark(mode == theme::Mode::Dark)
}

impl Shell {
    fn boot(launch: Launch, store: Store, placer: Placer) -> (Self, Task<Message>) {
        let system = System {
            locales: system::locales(),
            can_draw: system::can_draw,
            takes_drops: system::takes_drops(),
            skins: Library::of_user(&store.folders),
            seed: system::fresh_seed(),
        };
        let (saved, writer) = store.open();
        let (app, effects) = App::new(store, saved, system, launch, now());
        let (sender, from_threads) = mpsc::unbounded();
        let pool = |name: &'static str| {
            let sender = sender.clone();
            Pool::new(name, move || {
                _ = sender.unbounded_send(Message::JobFinished)
            })
        };
        let (solvers, ponderers, loaders) = (
            pool("solver"),
            pool("ponderer").in_background(),
            pool("loader"),
        );
        let (told, opener) = (sender.clone(), placer.clone());
        let open = window::latest().and_then(move |id| {
            let told = told.clone();
            reader::attach(id, move |event| {
                _ = told.unbounded_send(Message::Reader(event))
            })
            .chain(opener.place(id))
        });
        let saver = Saver::start(writer, move |report| {
            _ = sender.unbounded_send(Message::Store(report))
        });
        let last_saver = saver.clone();
        system::on_exit(move || last_saver.finish());
        let mut shell = Self {
            app,
            sprites: Sprites::default(),
            saver,
            audio: Audio::start(),
            pan: 0.0,
            solvers,
            ponderers,
            loaders,
            placer,
        };
        let news = [
            Task::stream(from_threads),
            open.map(|()| Input::Tick.into()),
            window::latest()
                .and_then(window::scale_factor)
                .map(|scale| Input::Rescaled(scale).into()),
            iced::system::theme().map(prefers),
            shell.perform_all(effects),
        ];
        (shell, Task::batch(news))
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        // The root widget says so again with each frame.
        if matches!(message, Message::Input(Input::Resized(..))) && !self.placer.is_placed() {
            return Task::none();
        }
        // The window may have had the focus since before there was an adapter to tell.
        let tells_focus = matches!(
            message,
            Message::Input(Input::Focused(_)) | Message::Reader(ReaderEvent::Started(_))
        );
        let effects = self.app.update(message, now());
        if tells_focus {
            reader::set_focused(self.app.shared().window.is_focused);
        }
        self.perform_all(effects)
    }

    fn view(&self) -> iced::Element<'_, Message, iced::Theme, crate::render::Renderer> {
        self.app.view(&self.sprites)
    }

    /// Larger text asks for a zoom from the start, which iced would enlarge the new window by.
    fn zoom(&self) -> f32 {
        if self.placer.is_placed() {
            self.app.shared().window.zoom()
        } else {
            1.0
        }
    }

    fn subscription(&self) -> Subscription<Message> {
        iced::system::theme_changes().map(prefers)
    }

    fn perform_all(&mut self, effects: Vec<Effect>) -> Task<Message> {
        self.pan = 0.0;
        Task::batch(effects.into_iter().map(|effect| self.perform(effect)))
    }

    fn perform(&mut self, effect: Effect) -> Task<Message> {
        match effect {
            Effect::Sound(cue) => self.audio.play(cue, self.pan),
            Effect::Pan(pan) => self.pan = pan,
            Effect::Mix(mix) => self.audio.mix(mix),
            Effect::UseRecordings(recordings) => self.audio.use_recordings(recordings),
            Effect::Save(save) => self.saver.send(save),
            Effect::SaveOnExit(save) => self.saver.send_on_exit(save),
            Effect::Solve(job) => self.solvers.run(job),
            Effect::Ponder(job) => self.ponderers.run(job),
            Effect::Load(job) => self.loaders.run(job),
            Effect::Copy(text) => return iced::clipboard::write(text),
            Effect::Paste => return iced::clipboard::read().map(Message::Pasted),
            Effect::Pick(wanted) => return self.pick(wanted),
            // Where this fails, the dialog that led here has given the path.
            Effect::ShowFolder(path) => {
                _ = std::fs::create_dir_all(&path).and_then(|()| open::that_detached(path))
            }
            Effect::SaveWindowPlacement => {
                let (placer, window, saver) = (
                    self.placer.clone(),
                    self.app.shared().window,
                    self.saver.clone(),
                );
                return window::latest()
                    .and_then(move |id| placer.save(id, window, saver.clone()))
                    .discard();
            }
            Effect::ToggleFullScreen => return window::latest().and_then(toggle_full_screen),
            Effect::CheckMinimised => return window::latest().and_then(check_minimised),
            Effect::Quit => return iced::exit(),
        }
        Task::none()
    }

    fn pick(&self, wanted: Wanted) -> Task<Message> {
        let title = self.app.shared().translator().translate(
            if matches!(wanted, Wanted::Folder | Wanted::File) {
                t!("add-skin")
            } else {
                t!("editor-open")
            },
        );
        let dialog = |id: window::Id| {
            window::run(id, |parent| rfd::AsyncFileDialog::new().set_parent(&parent))
        };
        let pick = move |dialog| {
            Task::perform(picker::pick(dialog, wanted, title.clone()), Message::Picked)
        };
        window::latest().and_then(dialog).then(pick)
    }
}

impl Drop for Shell {
    fn drop(&mut self) {
        self.saver.finish();
    }
}

fn toggle_full_screen(id: window::Id) -> Task<Message> {
    use window::Mode::{Fullscreen, Windowed};
    window::mode(id).then(move |mode| {
        window::set_mode(
            id,
            if mode == Fullscreen {
                Windowed
            } else {
                Fullscreen
            },
        )
    })
}

/// Wayland does not say whether a window is minimised, so there losing the focus is taken for it.
fn check_minimised(id: window::Id) -> Task<Message> {
    window::is_minimized(id).then(|answer| match answer {
        Some(false) => Task::none(),
        Some(true) | None => Task::done(Message::Minimised),
    })
}
