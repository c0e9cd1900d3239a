//! Picking a shape from thumbnails.

use super::editor::{self, Editor};
use super::my_boards::MyBoards;
use super::{Action, Elapsed, Element, Layers, Screen, Shared, Ui, push};
use crate::editor::Draft;
use crate::game::{Settings, names};
use crate::i18n::{Phrase, t};
use crate::rules::{Layout, Shift};
use crate::widgets::Tone;
use crate::widgets::board::preview;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill};

const A_PAGE: usize = 24;

#[derive(Debug, Clone)]
pub enum Message {
    ShowPage(usize),
    /// `None` is the plain rectangle.
    Pick(Option<String>),
}

pub struct ShapePicker {
    page: usize,
    /// The chosen shape becomes the draft, and not the board of Free play.
    is_for_editor: bool,
}

impl ShapePicker {
    pub fn open(shared: &mut Shared) -> Self {
        shared.shape_list.scan(&mut shared.effects);
        Self {
            page: 0,
            is_for_editor: false,
        }
    }

    pub fn for_editor(shared: &mut Shared) -> Self {
        Self {
            is_for_editor: true,
            ..Self::open(shared)
        }
    }
}

impl Screen for ShapePicker {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let (settings, shapes): (_, Vec<_>) = (
            ui.shared.settings(),
            ui.shared
                .shapes()
                .iter()
                .filter(|shape| !shape.is_puzzle())
                .collect(),
        );
        // The plain rectangle comes first.
        let pages = (shapes.len() + 1).div_ceil(A_PAGE);
        let page = self.page.min(pages - 1);
        let heading = ui
            .heading(t!("free-shapes-title"))
            .push(ui.pager(page, pages, |page| Message::ShowPage(page).into()))
            .push((!self.is_for_editor).then(|| {
                row![
                    ui.shrinking_button(
                        "folder",
                        t!("my-boards"),
                        Tone::Plain,
                        push(MyBoards::open).into()
                    ),
                    ui.shrinking_button(
                        "pencil",
                        t!("editor"),
                        Tone::Plain,
                        push(Editor::open).into()
                    )
                ]
                .spacing(8)
            }));
        let cols = if ui.is_narrow() { 4 } else { 6 };
        let cell = |index: usize| match index.checked_sub(1).map(|at| shapes.get(at)) {
            None => thumbnail(
                ui,
                None,
                t!("shape-none"),
                &Layout::rectangle(settings.size, Shift::None),
            ),
            Some(Some(shape)) => thumbnail(
                ui,
                Some(&shape.id),
                names::shape(&shape.id, ui.shared.shapes()),
                &shape.layout,
            ),
            Some(None) => space::horizontal().into(),
        };
        let line = |at: usize| {
            row((0..cols).map(|col| cell(page * A_PAGE + at * cols + col)))
                .spacing(9)
                .height(Fill)
                .into()
        };
        ui.page(heading, column((0..A_PAGE / cols).map(line)).spacing(9))
    }

    fn update(&mut self, message: super::Message, shared: &mut Shared) -> Option<Action> {
        let super::Message::Shapes(message) = message else {
            return None;
        };
        match message {
            Message::ShowPage(page) => self.page = page,
            Message::Pick(shape) if self.is_for_editor => {
                let layout = Settings {
                    shape,
                    shift: Shift::None,
                    special: None,
                    ..shared.settings().clone()
                }
                .layout(shared.shapes());
                return Some(Action::BackWith(Box::new(
                    editor::Message::StartFrom(Draft::unnamed(layout).into()).into(),
                )));
            }
            Message::Pick(shape) => {
                shared.change_settings(Settings {
                    shape,
                    ..shared.settings().clone()
                });
                let chosen = shared.settings().shape_among(shared.shapes());
                for warning in chosen
                    .map(|shape| shape.warnings.clone())
                    .unwrap_or_default()
                {
                    shared.notices.warn(warning);
                }
                return Some(Action::Back);
            }
        }
        None
    }

    fn advance(&mut self, _: Elapsed, shared: &mut Shared) -> Option<Action> {
        let errors = shared.shape_list.take_errors();
        if !errors.is_empty() {
            shared.notices.tell(
                t!("notice-shapes-skipped"),
                errors.into_iter().map(Phrase::from),
            );
        }
        None
    }
}

fn thumbnail<'a>(ui: &Ui<'a>, id: Option<&String>, name: Phrase, layout: &Layout) -> Element<'a> {
    let chosen = ui
        .shared
        .settings()
        .shape_among(ui.shared.shapes())
        .map(|shape| &shape.id);
    let tone = if chosen == id {
        Tone::Primary
    } else {
        Tone::Plain
    };
    let name = container(ui.text(name, 13).color(ui.ink_on(tone, true)).on_one_line()).clip(true);
    let content = column![preview::silhouette(ui, layout, tone == Tone::Primary), name]
        .spacing(2)
        .align_x(Center)
        .padding(7)
        .height(Fill);
    let message = Message::Pick(id.cloned()).into();
    ui.pressable(
        format!("shape-{}", id.map_or("none", String::as_str)),
        content,
        tone,
        Some(message),
    )
    .into()
}
