//! Adding a skin: what was found, as tiles to tick in and out. Nothing is copied until it is agreed.

mod candidate;
mod cropping;

use super::paging::Paging;
use super::parts;
use super::{Action, Context, Elapsed, Element, Layers, Screen, Ui, World};
use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::outbox::Request;
use crate::platform::skins::{self, Crop, Found, Grid, Progress, Sheet, SkinError};
use crate::widgets::art::theme::{GOLD, surface};
use crate::widgets::{Key, Tone};
use cropping::Cropping;
use iced::widget::{Column, center, column, container, row, space};
use iced::{Center, Fill, Point, Shrink};
use std::path::PathBuf;
use std::time::{Duration, Instant};

const SHOW_PROGRESS_EVERY: Duration = Duration::from_millis(100);
const PROGRESS_WIDTH: f32 = 320.0;
const PROGRESS_HEIGHT: f32 = 12.0;

#[derive(Debug, Clone)]
pub enum Message {
    /// Ticks the picture with this index in or out.
    Toggle(usize),
    ShowPage(usize),
    /// Cuts the sheet by another grid.
    Cut(Grid),
    /// Opens the card for cropping the photo with this index.
    OpenCrop(usize),
    Crop(Crop),
    /// The pointer has moved to this pixel of the photo that is being cropped.
    PointAt(Point),
    /// The pointer has gone down or up on that photo.
    Drag(bool),
    CloseCrop,
    Add,
}

/// The screen that makes a skin of the pictures in a file or a folder.
pub struct AddSkin {
    progress: Progress,
    scanning: Option<Pending<Result<Found, SkinError>>>,
    /// The result of the scan, once it has come.
    found: Option<Result<Found, SkinError>>,
    page: usize,
    /// The index of the picture that was last ticked in or out.
    last_toggled: Option<usize>,
    cropping: Option<Cropping>,
    /// The job that copies the pictures. It answers with the new skin's id.
    adding: Option<Pending<Result<String, SkinError>>>,
}

impl AddSkin {
    /// Starts to look for pictures at `path`.
    pub fn open(path: PathBuf, cx: &mut Context<'_>) -> Self {
        let program = cx.env.skins.library().program.clone();
        let progress = Progress::default();
        let job_progress = progress.clone();
        let scanning = cx
            .outbox
            .load(move |limits| skins::scan(&path, &program, &job_progress, &limits.cancel));
        Self {
            progress,
            scanning: Some(scanning),
            found: None,
            page: 0,
            last_toggled: None,
            cropping: None,
            adding: None,
        }
    }

    /// What the scan has found, if it has ended well.
    pub fn found(&self) -> Option<&Found> {
        self.found.as_ref()?.as_ref().ok()
    }

    /// Puts the skin that has been added on the tiles.
    fn choose_added_skin(&self, id: String, cx: &mut Context<'_>) {
        if let Some(found) = self.found() {
            cx.outbox
                .reply(t!("toast-skin-added", count = found.faces().len()));
        }
        cx.outbox.request(Request::ScanSkins);
        cx.change_settings(|settings| settings.skin = id);
    }

    /// The page on which the player chooses among the pictures.
    fn choices<'a>(&self, ui: &Ui<'a>, found: &Found) -> Layers<'a> {
        let cols = if ui.is_narrow() { 5 } else { 9 };
        let has_photos = found
            .candidates
            .iter()
            .any(|candidate| candidate.photo.is_some());
        // A sheet's steppers, or the switch for photos, take the room of one row.
        let rows = if found.sheet.is_some() || has_photos {
            3
        } else {
            4
        };
        let paging = Paging::new(found.candidates.len(), cols * rows, self.page);

        let heading = ui.heading(t!("add-skin"));
        let heading = heading.push(paging.buttons(ui, |page| Message::ShowPage(page).into()));
        let fields = match &found.sheet {
            Some(sheet) => Some(grid_steppers(ui, sheet)),
            None => has_photos.then(|| parts::only_my_pictures(ui)),
        };
        let tiles = paging.grid(cols, 6, |index| {
            let candidate = found.candidates.get(index)?;
            Some(candidate::view(ui, candidate, index))
        });
        let remark = ui.note(self.remark(found)).size(13).line_height(1.15);
        let buttons = self.cancel_and_add(ui, found.faces().len());
        let mut layers = ui.page(heading, column![fields, tiles, remark, buttons].spacing(8));
        if let Some(cropping) = &self.cropping {
            layers.extend(cropping.card(ui, found));
        }
        layers
    }

    /// The line under the pictures. Why the last one pressed is left out comes before all else.
    fn remark(&self, found: &Found) -> Phrase {
        let complaint_about = |index: usize| found.candidates.get(index)?.complaint();
        if let Some(complaint) = self.last_toggled.and_then(complaint_about) {
            return complaint;
        }
        if found.faces().is_empty() {
            return complaint_about(0).unwrap_or(t!("error-no-pictures"));
        }
        if let Some(file) = found.uncut_picture() {
            return t!("add-skin-uncut", file = file.to_owned());
        }
        t!("add-skin-note", skin = found.title.clone())
    }

    fn cancel_and_add<'a>(&self, ui: &Ui<'a>, face_count: usize) -> Element<'a> {
        let can_add = face_count > 0 && self.adding.is_none();
        let on_add = can_add.then(|| Message::Add.into());
        let add_label = t!("add-skin-add", count = face_count);
        let cancel = ui.button("back", t!("cancel"), Tone::Plain, Action::Back);
        let add = ui.button_sized("check", add_label, Tone::Primary, on_add, Fill);
        row![cancel, add].spacing(10).into()
    }
}

impl Screen for AddSkin {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        match &self.found {
            None => waiting(ui, &self.progress),
            Some(Err(error)) => failure(ui, error.clone()),
            Some(Ok(found)) if found.candidates.is_empty() => failure(ui, SkinError::NoPictures),
            Some(Ok(found)) => self.choices(ui, found),
        }
    }

    fn update(&mut self, message: super::Message, cx: &mut Context<'_>) -> Option<Action> {
        let super::Message::AddSkin(message) = message else {
            return None;
        };
        let Some(Ok(found)) = &mut self.found else {
            return None;
        };
        if self.adding.is_some() {
            return None;
        }
        match message {
            Message::Toggle(index) => {
                found.toggle(index);
                self.last_toggled = Some(index);
            }
            Message::ShowPage(page) => self.page = page,
            Message::Cut(grid) => {
                if found.sheet.as_ref().is_some_and(|sheet| sheet.allows(grid)) {
                    found.cut(grid);
                    self.last_toggled = None;
                }
            }
            Message::OpenCrop(index) => self.cropping = Cropping::open(index, found),
            Message::Crop(crop) => found.crop(self.cropping.as_ref()?.index, crop),
            Message::PointAt(pixel) => self.cropping.as_mut()?.point_at(pixel, found),
            Message::Drag(is_down) => self.cropping.as_mut()?.drag(is_down, found),
            Message::CloseCrop => found.keep_cropped(self.cropping.take()?.index),
            Message::Add => {
                if !found.faces().is_empty() {
                    let library = cx.env.skins.library().clone();
                    let found = found.clone();
                    self.adding = Some(cx.outbox.load(move |_| library.add(&found)));
                }
            }
        }
        None
    }

    fn press_key(&mut self, key: Key, cx: &mut Context<'_>) -> Option<Action> {
        if key != Key::Escape {
            return None;
        }
        if self.cropping.is_some() {
            return self.update(Message::CloseCrop.into(), cx);
        }
        Some(Action::Back)
    }

    fn advance(&mut self, _elapsed: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        if let Some(found) = cx.outbox.answer(&mut self.scanning) {
            self.found = Some(found);
        }
        let has_job_failed = self.found.is_none() && self.scanning.is_none();
        if has_job_failed {
            return Some(Action::Leave);
        }
        match cx.outbox.answer(&mut self.adding)? {
            Ok(id) => {
                self.choose_added_skin(id, cx);
                Some(Action::Leave)
            }
            Err(error) => {
                cx.outbox.tell(t!("notice-no-skin"), [error.into()]);
                None
            }
        }
    }

    fn next_wake(&self, world: World<'_>) -> Option<Instant> {
        let is_scanning = self.scanning.is_some();
        is_scanning.then(|| world.env.now.instant + SHOW_PROGRESS_EVERY)
    }
}

/// The page that shows how far the scan has come.
fn waiting<'a>(ui: &Ui<'a>, progress: &Progress) -> Layers<'a> {
    let [done, all] = progress.get();
    let filled_width = PROGRESS_WIDTH * done as f32 / all.max(1) as f32;
    let filled = container(space())
        .width(filled_width.max(PROGRESS_HEIGHT))
        .height(PROGRESS_HEIGHT)
        .style(surface(GOLD, 6.0, None));
    let bar = container(filled)
        .width(PROGRESS_WIDTH)
        .style(surface(ui.palette.edge, 6.0, None));
    let words = ui.text(t!("add-skin-progress", done = done, all = all), 18);
    status_page(ui, column![words, bar], t!("cancel"))
}

/// The page that says why there are no pictures to choose from.
fn failure<'a>(ui: &Ui<'a>, error: SkinError) -> Layers<'a> {
    let icon = ui.icon("warning", 52, ui.palette.accent);
    let words = ui.text(error, 16).align_x(Center);
    status_page(ui, column![icon, words], t!("ok"))
}

/// A page with `status` in its middle, over a button that leads back.
fn status_page<'a>(
    ui: &Ui<'a>,
    status: Column<'a, super::Message>,
    back_label: Phrase,
) -> Layers<'a> {
    let heading = ui.heading(t!("add-skin"));
    let on_back = Some(Action::Back.into());
    let back = ui.button_sized("back", back_label, Tone::Primary, on_back, Shrink);
    let content = status.push(back).spacing(18).align_x(Center).max_width(460);
    ui.page(heading, center(content))
}

/// The fields for how many columns and rows a sheet is cut into.
fn grid_steppers<'a>(ui: &Ui<'a>, sheet: &Sheet) -> Element<'a> {
    let Grid { cols, rows } = sheet.grid;
    let cut = |cols: u32, rows: u32| {
        let grid = Grid { cols, rows };
        sheet.allows(grid).then(|| Message::Cut(grid).into())
    };
    let col_steps = [cut(cols - 1, rows), cut(cols + 1, rows)];
    let row_steps = [cut(cols, rows - 1), cut(cols, rows + 1)];
    row![
        ui.small_stepper(t!("free-columns"), cols, col_steps),
        ui.small_stepper(t!("free-rows"), rows, row_steps),
    ]
    .spacing(10)
    .into()
}
