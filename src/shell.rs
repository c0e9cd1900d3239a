//! Connects the model and the view to iced, and runs the effects.

use crate::app::{App, Effect, Launch, Machine, Message, Now, Outside, Window, WindowEvent};
use crate::platform::sound::Speaker;
use crate::platform::store::{self, Saver};
use crate::platform::{self, Folders, skins, system};
use crate::view::{self, Art};
use crate::words::{Phrase, phrase};
use iced::futures::channel::{mpsc, oneshot};
use iced::{Subscription, Task, theme, window};
use std::panic::{self, AssertUnwindSafe};
use std::{cell::Cell, path::PathBuf, time::Instant};

/// Must agree with the desktop file's name and its `StartupWMClass`, or Wayland shows no icon.
#[cfg(target_os = "linux")]
const APPLICATION_ID: &str = "org.lianliankan.Lianliankan";
const SMALLEST_WINDOW: (f32, f32) = (800.0, 600.0);

struct Shell {
    app: App,
    art: Art,
    folders: Folders,
    saver: Saver,
    speaker: Speaker,
}

/// Opens the window, and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), Phrase> {
    // iced panics where there is no display, before it starts the game. That panic becomes a message.
    let (launch, usual_hook) =
        (Cell::new(Some(launch)), std::rc::Rc::new(Cell::new(Some(panic::take_hook()))));
    panic::set_hook(Box::new(|_| {}));
    let hook = usual_hook.clone();
    let boot = move || {
        hook.take().into_iter().for_each(panic::set_hook);
        Shell::boot(launch.take().unwrap_or(Launch::Resume))
    };
    let application = iced::application(boot, Shell::update, Shell::view)
        .title(|shell: &Shell| shell.app.words.say("title"))
        .style(|shell: &Shell, _: &iced::Theme| view::style(&shell.app))
        .theme(|shell: &Shell| view::toolkit_theme(&shell.app))
        .scale_factor(|shell: &Shell| view::zoom(&shell.app))
        .subscription(Shell::subscription)
        .default_font(view::FONT)
        .window(window_settings());
    match panic::catch_unwind(AssertUnwindSafe(|| application.run())) {
        Ok(result) => result.map_err(|error| phrase!("error-window", reason = error.to_string())),
        Err(_) if usual_hook.take().is_some() => Err(phrase!("error-no-display")),
        Err(panic) => panic::resume_unwind(panic),
    }
}

fn window_settings() -> window::Settings {
    window::Settings {
        size: Window::FIRST_SIZE.into(),
        min_size: Some(SMALLEST_WINDOW.into()),
        position: window::Position::Centered,
        icon: view::window_icon(),
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: APPLICATION_ID.into(),
            override_redirect: false,
        },
        ..Default::default()
    }
}

fn now() -> Now {
    Now { instant: Instant::now(), date: jiff::ZonedDateTime::now().date() }
}

fn prefers(mode: theme::Mode) -> Message {
    Message::Window(WindowEvent::PrefersDark(mode == theme::Mode::Dark))
}

/// Runs slow work on a thread of its own, so that neither input nor other work waits for it.
fn in_background<M: Into<Message>>(work: impl FnOnce() -> M + Send + 'static) -> Task<Message> {
    let (sender, receiver) = oneshot::channel();
    _ = std::thread::Builder::new().spawn(move || sender.send(work().into()));
    Task::future(receiver).then(|message| message.map_or_else(|_| Task::none(), Task::done))
}

impl Shell {
    fn boot(launch: Launch) -> (Self, Task<Message>) {
        let folders = Folders::of_user();
        let machine = Machine {
            locale: system::locale(),
            can_draw: system::can_draw,
            takes_drops: system::takes_drops(),
            seed: system::fresh_seed(),
            data_folder: folders.data().display().to_string(),
        };
        let (app, effects) = App::new(store::load(&folders), machine, launch, now());
        let (reporter, reports) = mpsc::unbounded();
        let saver =
            Saver::start(folders.clone(), move |report| _ = reporter.unbounded_send(report));
        let shell = Self { app, art: Art::default(), folders, saver, speaker: Speaker::start() };
        let news = [
            Task::run(reports, |report| Outside::Saver(report).into()),
            window::latest()
                .and_then(window::scale_factor)
                .map(|scale| Message::Window(WindowEvent::Rescaled(scale))),
            iced::system::theme().map(prefers),
            shell.perform_all(effects),
        ];
        (shell, Task::batch(news))
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        let effects = self.app.update(message, now());
        self.perform_all(effects)
    }

    fn view(&self) -> iced::Element<'_, Message> {
        view::view(&self.app, &self.art)
    }

    fn subscription(&self) -> Subscription<Message> {
        iced::system::theme_changes().map(prefers)
    }

    fn perform_all(&self, effects: Vec<Effect>) -> Task<Message> {
        Task::batch(effects.into_iter().map(|effect| self.perform(effect)))
    }

    fn perform(&self, effect: Effect) -> Task<Message> {
        let folders = self.folders.clone();
        match effect {
            Effect::Sound(cue) => self.speaker.play(cue),
            Effect::Mix(mix) => self.speaker.mix(mix),
            Effect::UseRecordings(recordings) => self.speaker.use_recordings(recordings),
            Effect::Save(save) => self.saver.send(save),
            Effect::Think(ticket, job) => {
                return in_background(move || Message::Answer(ticket, Box::new(job.run())));
            }
            Effect::Copy(text) => return iced::clipboard::write(text),
            Effect::Paste => {
                return iced::clipboard::read().map(|text| Outside::Pasted(text).into());
            }
            Effect::OpenPath(path) => return in_background(move || open_path(&folders, path)),
            Effect::ScanFolders => return in_background(move || scan(&folders)),
            Effect::LoadSkin(id) => {
                return in_background(move || {
                    Outside::Skin(id.clone(), skins::load(&folders, &id))
                });
            }
            Effect::LoadReplay(id) => {
                return in_background(move || Outside::Replay(store::load_replay(&folders, id)));
            }
            Effect::ChooseSkinFolder => return self.choose_skin_folder(),
            Effect::ToggleFullScreen => return window::latest().and_then(toggle_full_screen),
            Effect::CheckMinimised => return window::latest().and_then(check_minimised),
            Effect::Quit => return iced::exit(),
        }
        Task::none()
    }

    fn choose_skin_folder(&self) -> Task<Message> {
        let dialog = rfd::AsyncFileDialog::new().set_title(self.app.words.say("settings-add-skin"));
        Task::perform(dialog.pick_folder(), |folder| match folder {
            Some(folder) => Effect::OpenPath(folder.path().into()).into(),
            None => Outside::NoFolderChosen.into(),
        })
    }
}

fn open_path(folders: &Folders, path: PathBuf) -> Outside {
    if path.is_dir() {
        Outside::Imported(skins::import(folders, &path))
    } else {
        Outside::Dropped(platform::read_sheet(&path).map(Box::new))
    }
}

fn scan(folders: &Folders) -> Outside {
    let (shapes, unreadable) = platform::own_shapes(folders);
    Outside::Folders { shapes, unreadable, skins: skins::list(folders) }
}

fn toggle_full_screen(id: window::Id) -> Task<Message> {
    use window::Mode::{Fullscreen, Windowed};
    window::mode(id).then(move |mode| {
        window::set_mode(id, if mode == Fullscreen { Windowed } else { Fullscreen })
    })
}

/// Wayland does not say whether a window is minimised, so there losing the focus is taken for it.
fn check_minimised(id: window::Id) -> Task<Message> {
    window::is_minimized(id).then(|answer| match answer {
        Some(false) => Task::none(),
        Some(true) | None => Task::done(Message::Window(WindowEvent::Minimised)),
    })
}
