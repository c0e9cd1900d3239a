//! Adding a skin: what was found, as tiles to tick in and out. Nothing is copied until it is agreed.

use super::{Action, Elapsed, Element, Layers, Screen, Shared, Ui};
use crate::game::Settings;
use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::platform::skins::{self, Candidate, Found, Grid, Progress, Sheet, SkinError};
use crate::widgets::art::theme::{GOLD, IVORY, JADE, surface};
use crate::widgets::{Picture, Tone, paint};
use iced::widget::{center, column, container, row, space, stack};
use iced::{Center, Fill, Shrink};
use std::path::PathBuf;
use std::time::{Duration, Instant};

const SHOW_PROGRESS_EVERY: Duration = Duration::from_millis(100);
const BAR_WIDTH: f32 = 320.0;

#[derive(Debug, Clone)]
pub enum Message {
    Toggle(usize),
    ShowPage(usize),
    Cut(Grid),
    Add,
}

#[derive(Default)]
pub struct AddSkin {
    progress: Progress,
    found: Option<Result<Found, SkinError>>,
    page: usize,
    /// The picture that was last ticked in or out.
    latest: Option<usize>,
    scanning: Option<Pending<Result<Found, SkinError>>>,
    adding: Option<Pending<Result<String, SkinError>>>,
}

impl AddSkin {
    pub fn open(path: PathBuf, shared: &mut Shared) -> Self {
        let (progress, program) = (Progress::default(), shared.skins.library().program.clone());
        let told = progress.clone();
        let scanning = shared
            .effects
            .load(move |limits| skins::scan(&path, &program, &told, &limits.cancel));
        Self {
            progress,
            scanning: Some(scanning),
            ..Self::default()
        }
    }

    pub fn found(&self) -> Option<&Found> {
        self.found.as_ref()?.as_ref().ok()
    }
}

impl Screen for AddSkin {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading(t!("add-skin"));
        match &self.found {
            None => ui.page(heading, waiting(ui, self.progress.get())),
            Some(Ok(found)) if !found.candidates.is_empty() => self.choices(ui, heading, found),
            Some(result) => {
                let error = result
                    .as_ref()
                    .err()
                    .cloned()
                    .unwrap_or(SkinError::NoPictures);
                let icon = ui.icon("warning", 52, ui.palette.accent);
                ui.page(
                    heading,
                    message(
                        ui,
                        column![icon, ui.text(error, 16).align_x(Center)],
                        t!("ok"),
                    ),
                )
            }
        }
    }

    fn update(&mut self, message: super::Message, shared: &mut Shared) -> Option<Action> {
        let (super::Message::AddSkin(message), Some(Ok(found)), None) =
            (message, &mut self.found, &self.adding)
        else {
            return None;
        };
        match message {
            Message::Toggle(index) => {
                found.toggle(index);
                self.latest = Some(index);
            }
            Message::ShowPage(page) => self.page = page,
            Message::Cut(grid) if found.sheet.as_ref()?.allows(grid) => {
                found.cut(grid);
                self.latest = None;
            }
            Message::Add if !found.faces().is_empty() => {
                let (library, found) = (shared.skins.library().clone(), found.clone());
                self.adding = Some(shared.effects.load(move |_| library.add(&found)));
            }
            Message::Cut(_) | Message::Add => {}
        }
        None
    }

    fn advance(&mut self, _: Elapsed, shared: &mut Shared) -> Option<Action> {
        self.found = shared
            .notices
            .answer(&mut self.scanning)
            .or(self.found.take());
        if self.found.is_none() && self.scanning.is_none() {
            return Some(Action::Leave);
        }
        let added = shared.notices.answer(&mut self.adding)?;
        let skin = added
            .map_err(|error| shared.notices.tell(t!("notice-no-skin"), [error.into()]))
            .ok()?;
        shared
            .notices
            .reply(t!("toast-skin-added", count = self.found()?.faces().len()));
        shared.skins.refresh(&mut shared.effects);
        shared.change_settings(Settings {
            skin,
            ..shared.settings().clone()
        });
        Some(Action::Leave)
    }

    fn next_wake(&self, shared: &Shared) -> Option<Instant> {
        self.scanning
            .as_ref()
            .map(|_| shared.now.instant + SHOW_PROGRESS_EVERY)
    }
}

fn message<'a>(
    ui: &Ui<'a>,
    content: iced::widget::Column<'a, super::Message>,
    label: Phrase,
) -> Element<'a> {
    let back = ui.button_sized(
        "back",
        label,
        Tone::Primary,
        Some(Action::Back.into()),
        Shrink,
    );
    center(
        content
            .push(back)
            .spacing(18)
            .align_x(Center)
            .max_width(460),
    )
    .into()
}

fn waiting<'a>(ui: &Ui<'a>, [done, all]: [usize; 2]) -> Element<'a> {
    let filled = container(space())
        .width((BAR_WIDTH * done as f32 / all.max(1) as f32).max(12.0))
        .height(12);
    let bar = container(filled.style(surface(GOLD, 6.0, None)))
        .width(BAR_WIDTH)
        .style(surface(ui.palette.edge, 6.0, None));
    message(
        ui,
        column![
            ui.text(t!("add-skin-progress", done = done, all = all), 18),
            bar
        ],
        t!("cancel"),
    )
}

impl AddSkin {
    fn choices<'a>(
        &self,
        ui: &Ui<'a>,
        heading: iced::widget::Row<'a, super::Message>,
        found: &Found,
    ) -> Layers<'a> {
        let cols = if ui.is_narrow() { 5 } else { 9 };
        let rows = if found.sheet.is_some() { 3 } else { 4 };
        let pages = found.candidates.len().div_ceil(cols * rows);
        let page = self.page.min(pages - 1);
        let heading = heading.push(ui.pager(page, pages, |page| Message::ShowPage(page).into()));
        let grid = found.sheet.as_ref().map(|sheet| grid_steppers(ui, sheet));
        let cell = |index: usize| match found.candidates.get(index) {
            Some(candidate) => tile(ui, candidate, index),
            None => space::horizontal().into(),
        };
        let line = |at: usize| {
            row((0..cols).map(|col| cell((page * rows + at) * cols + col)))
                .spacing(6)
                .height(Fill)
                .into()
        };
        let tiles = column((0..rows).map(line)).spacing(6);
        let count = found.faces().len();
        let latest = self
            .latest
            .and_then(|index| found.candidates.get(index)?.complaint());
        let remark = match count {
            0 => latest
                .or(found.candidates[0].complaint())
                .unwrap_or(t!("error-no-pictures")),
            _ => latest.unwrap_or(t!("add-skin-note", skin = found.title.clone())),
        };
        let add = (count > 0 && self.adding.is_none()).then(|| Message::Add.into());
        let buttons = row![
            ui.button("back", t!("cancel"), Tone::Plain, Action::Back),
            ui.button_sized(
                "check",
                t!("add-skin-add", count = count),
                Tone::Primary,
                add,
                Fill
            )
        ];
        ui.page(
            heading,
            column![
                grid,
                tiles,
                ui.note(remark).size(13).line_height(1.15),
                buttons.spacing(10)
            ]
            .spacing(8),
        )
    }
}

fn grid_steppers<'a>(ui: &Ui<'a>, sheet: &Sheet) -> Element<'a> {
    let Grid { cols, rows } = sheet.grid;
    let cut = |cols: u32, rows: u32| {
        Some(Grid { cols, rows })
            .filter(|&grid| sheet.allows(grid))
            .map(|grid| Message::Cut(grid).into())
    };
    row![
        ui.small_stepper(
            t!("free-columns"),
            cols,
            [cut(cols - 1, rows), cut(cols + 1, rows)]
        ),
        ui.small_stepper(
            t!("free-rows"),
            rows,
            [cut(cols, rows - 1), cut(cols, rows + 1)]
        ),
    ]
    .spacing(10)
    .into()
}

fn tile<'a>(ui: &Ui<'a>, candidate: &Candidate, index: usize) -> Element<'a> {
    let (painter, is_kept) = (ui.painter, candidate.is_kept());
    let picture: Element<'a> = match candidate.face.clone() {
        Some(face) => paint(46, 52, move |renderer, bounds, _| {
            painter.draw_with(
                renderer,
                Picture::Candidate(face.clone()),
                bounds,
                if is_kept { 1.0 } else { 0.45 },
                1.0,
            )
        }),
        None => container(ui.icon("warning", 28, ui.palette.accent))
            .center_y(52)
            .into(),
    };
    let name = candidate
        .name
        .rsplit_once(" #")
        .map_or(&*candidate.name, |(_, number)| number);
    let name = ui
        .line(name.to_owned(), 11, 70.0)
        .color(ui.palette.soft_ink)
        .line_height(1.1);
    let reason = candidate.reason.as_ref().map(|reason| {
        ui.line(reason.label(), 11, 78.0)
            .color(ui.palette.accent)
            .line_height(1.1)
    });
    let tick = is_kept.then(|| {
        container(ui.icon("check", 12, IVORY))
            .padding(2)
            .style(surface(JADE, 8.0, None))
    });
    let content = stack![
        center(column![picture, name, reason].align_x(Center)).clip(true),
        container(tick).padding(3).align_right(Fill)
    ];
    let tone = if is_kept { Tone::Plain } else { Tone::Ghost };
    ui.pressable(
        format!("picture-{index}"),
        content,
        tone,
        Some(Message::Toggle(index).into()),
    )
    .into()
}
