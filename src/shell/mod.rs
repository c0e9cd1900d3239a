//! Connects the app to iced, and owns the threads that its effects run on.

mod effects;
mod placement;
mod reader;
mod window;

pub use window::run;

use crate::app::{App, Launch, Message};
use crate::jobs::Pool;
use crate::net::transport::Transport;
use crate::platform::skins::Library;
use crate::platform::sound::Audio;
use crate::platform::system;
use crate::render::Renderer;
use crate::screens::environment::{Now, System};
use crate::store::{Saver, Store};
use crate::widgets::accessibility::reading::ReaderEvent;
use crate::widgets::{Input, Sprites};
use iced::futures::channel::mpsc;
use iced::{Subscription, Task, theme};
use placement::Placer;
use std::time::{Instant, SystemTime};

struct Shell {
    app: App,
    sprites: Sprites,
    saver: Saver,
    audio: Audio,
    /// Where the sounds of the present update come from, from -1 at the left to 1 at the right.
    pan: f32,
    solvers: Pool,
    ponderers: Pool,
    loaders: Pool,
    transport: Transport,
    placer: Placer,
}

/// How another thread sends the app a message.
#[derive(Clone)]
struct Mailbox(mpsc::UnboundedSender<Message>);

impl Mailbox {
    fn send(&self, message: Message) {
        // This fails only once the window has closed.
        _ = self.0.unbounded_send(message);
    }

    /// A pool that wakes the app after each job.
    fn pool(&self, name: &'static str) -> Pool {
        let mailbox = self.clone();
        Pool::new(name, move || mailbox.send(Message::JobFinished))
    }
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
        let mailbox = Mailbox(sender);
        let reports = mailbox.clone();
        let saver = Saver::start(writer, move |report| reports.send(Message::Store(report)));
        let saver_at_exit = saver.clone();
        system::on_exit(move || saver_at_exit.finish());

        let network_news = mailbox.clone();
        let mut shell = Self {
            app,
            sprites: Sprites::default(),
            saver,
            audio: Audio::start(),
            pan: 0.0,
            solvers: mailbox.pool("solver"),
            ponderers: mailbox.pool("ponderer").in_background(),
            loaders: mailbox.pool("loader"),
            transport: Transport::new(move |event| network_news.send(Message::Net(event))),
            placer: placer.clone(),
        };
        let scale = iced::window::latest().and_then(iced::window::scale_factor);
        let first_tasks = [
            Task::stream(from_threads),
            show_window(placer, mailbox),
            scale.map(|scale| Input::Rescaled(scale).into()),
            iced::system::theme().map(theme_message),
            shell.perform_all(effects),
        ];
        (shell, Task::batch(first_tasks))
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        // A size from before the window is placed is passed over. The root widget tells it again.
        if matches!(message, Message::Input(Input::Resized(..))) && !self.placer.is_placed() {
            return Task::none();
        }
        // The window may have had the focus since before there was a screen reader to tell.
        let must_tell_focus = matches!(
            message,
            Message::Input(Input::Focused(_)) | Message::Reader(ReaderEvent::Started(_))
        );
        let may_have_moved = matches!(message, Message::Input(Input::Moved | Input::Resized(..)));
        let effects = self.app.update(message, now());
        if must_tell_focus {
            reader::set_focused(self.app.env().window.is_focused);
        }
        let task = self.perform_all(effects);
        if self.app.env().has_screen_reader() && (may_have_moved || must_tell_focus) {
            return Task::batch([task, reader::follow_window()]);
        }
        task
    }

    fn view(&self) -> iced::Element<'_, Message, iced::Theme, Renderer> {
        self.app.view(&self.sprites)
    }

    /// The zoom waits until the window is placed, or iced would enlarge the new window by it.
    fn zoom(&self) -> f32 {
        if self.placer.is_placed() {
            self.app.env().window.zoom()
        } else {
            1.0
        }
    }

    fn subscription(&self) -> Subscription<Message> {
        iced::system::theme_changes().map(theme_message)
    }
}

impl Drop for Shell {
    fn drop(&mut self) {
        self.saver.finish();
    }
}

/// Attaches the screen reader's adapter to the window, and then places and shows it.
fn show_window(placer: Placer, mailbox: Mailbox) -> Task<Message> {
    let shown = iced::window::latest().and_then(move |id| {
        let mailbox = mailbox.clone();
        let attach = reader::attach(id, move |event| mailbox.send(Message::Reader(event)));
        attach.chain(placer.place(id))
    });
    shown.map(|()| Input::Tick.into())
}

fn now() -> Now {
    Now {
        instant: Instant::now(),
        wall: SystemTime::now(),
        local: jiff::ZonedDateTime::now().datetime(),
    }
}

fn theme_message(mode: theme::Mode) -> Message {
    Message::PrefersDark(mode == theme::Mode::Dark)
}
