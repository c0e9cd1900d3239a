//! Runs the effects that the app returns.

use super::Shell;
use crate::app::Message;
use crate::i18n::t;
use crate::outbox::Effect;
use crate::platform::picker::{self, Wanted};
use iced::Task;
use iced::window::{self, Mode};
use std::io::{self, Write};
use std::path::Path;

impl Shell {
    pub(super) fn perform_all(&mut self, effects: Vec<Effect>) -> Task<Message> {
        self.pan = 0.0;
        let mut tasks = Vec::new();
        for effect in effects {
            tasks.push(self.perform(effect));
        }
        Task::batch(tasks)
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
            Effect::Net(command) => self.transport.perform(command),
            Effect::Print(line) => _ = writeln!(io::stdout(), "{line}"),
            Effect::ShowFolder(path) => show_folder(&path),
            Effect::Copy(text) => return iced::clipboard::write(text),
            Effect::Paste => return iced::clipboard::read().map(Message::Pasted),
            Effect::Pick(wanted) => return self.pick(wanted),
            Effect::PickDestination(file_name) => return pick_destination(file_name),
            Effect::SaveWindowPlacement => return self.save_placement(),
            Effect::ToggleFullScreen => return window::latest().and_then(toggle_full_screen),
            Effect::CheckMinimised => return window::latest().and_then(check_minimised),
            Effect::Quit => return iced::exit(),
        }
        Task::none()
    }

    fn save_placement(&self) -> Task<Message> {
        let placer = self.placer.clone();
        let saver = self.saver.clone();
        let window = self.app.env().window;
        let save = move |id| placer.save(id, window, saver.clone());
        window::latest().and_then(save).discard()
    }

    /// Opens the system's dialog for choosing a file, over the game's window.
    fn pick(&self, wanted: Wanted) -> Task<Message> {
        let title = match wanted {
            Wanted::Folder | Wanted::File => t!("add-skin"),
            Wanted::Board | Wanted::BoardFolder => t!("pick-boards"),
            Wanted::Picture => t!("editor-open"),
            Wanted::Pack => t!("pack-open"),
            Wanted::Profile => t!("profile-import"),
        };
        let title = self.app.env().translator.translate(title);
        let show_dialog = move |dialog| {
            Task::perform(picker::pick(dialog, wanted, title.clone()), Message::Picked)
        };
        file_dialog().then(show_dialog)
    }
}

/// A dialog that belongs to the game's window, and is yet to be shown.
fn file_dialog() -> Task<rfd::AsyncFileDialog> {
    window::latest()
        .and_then(|id| window::run(id, |parent| rfd::AsyncFileDialog::new().set_parent(&parent)))
}

fn pick_destination(file_name: String) -> Task<Message> {
    file_dialog().then(move |dialog| {
        Task::perform(
            picker::pick_destination(dialog, file_name.clone()),
            Message::PickedDestination,
        )
    })
}

/// Where this fails, the dialog that led here has given the path.
fn show_folder(path: &Path) {
    let shown = std::fs::create_dir_all(path).and_then(|()| open::that_detached(path));
    if let Err(error) = shown {
        log::warn!("cannot show {}: {error}", path.display());
    }
}

fn toggle_full_screen(id: window::Id) -> Task<Message> {
    window::mode(id).then(move |mode| {
        let other = if mode == Mode::Fullscreen {
            Mode::Windowed
        } else {
            Mode::Fullscreen
        };
        window::set_mode(id, other)
    })
}

/// Wayland does not say whether a window is minimised, so there losing the focus is taken for it.
fn check_minimised(id: window::Id) -> Task<Message> {
    window::is_minimized(id).then(|answer| match answer {
        Some(false) => Task::none(),
        Some(true) | None => Task::done(Message::Minimised),
    })
}
