//! Picking a shape from thumbnails, for Free play or for the editor.

use super::paging::Paging;
use super::{Action, Context, Element, Layers, Parcel, Route, Screen, Ui, World};
use crate::editor::Draft;
use crate::game::shapes::Shape;
use crate::game::{Settings, names};
use crate::i18n::{Phrase, t};
use crate::outbox::Request;
use crate::rules::{Layout, Shift};
use crate::widgets::Tone;
use crate::widgets::board::preview;
use iced::widget::{column, container, row};
use iced::{Center, Fill};

const SHAPES_PER_PAGE: usize = 24;
/// The space between two thumbnails.
const SPACING: u32 = 9;

#[derive(Debug, Clone)]
pub enum Message {
    ShowPage(usize),
    /// Picks the shape with this id. `None` is the plain rectangle.
    Pick(Option<String>),
}

/// The screen that lists the game's shapes and the player's own.
pub struct ShapePicker {
    page: usize,
    /// Whether the chosen shape becomes the editor's draft, and not the board of Free play.
    is_for_editor: bool,
}

impl ShapePicker {
    /// Opens the picker for Free play's shape.
    pub fn open(cx: &mut Context<'_>) -> Self {
        cx.outbox.request(Request::ScanOwnBoards);
        Self {
            page: 0,
            is_for_editor: false,
        }
    }

    /// Opens a picker that hands the shape to the screen underneath, as a draft.
    pub fn for_editor(cx: &mut Context<'_>) -> Self {
        Self {
            is_for_editor: true,
            ..Self::open(cx)
        }
    }
}

impl Screen for ShapePicker {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let shapes: Vec<&Shape> = ui
            .shapes()
            .iter()
            .filter(|shape| !shape.is_puzzle())
            .collect();
        // The plain rectangle comes before the shapes.
        let paging = Paging::new(1 + shapes.len(), SHAPES_PER_PAGE, self.page);
        let mut heading = ui.heading(t!("free-shapes-title"));
        heading = heading.push(paging.buttons(ui, |page| Message::ShowPage(page).into()));
        if !self.is_for_editor {
            heading = heading.push(own_board_buttons(ui));
        }
        let cols = if ui.is_narrow() { 4 } else { 6 };
        let thumbnails = paging.grid(cols, SPACING, |index| {
            if index == 0 {
                return Some(rectangle_thumbnail(ui));
            }
            let shape = shapes.get(index - 1)?;
            let name = names::shape(&shape.id, ui.shapes());
            Some(thumbnail(ui, Some(&shape.id), name, &shape.layout))
        });
        ui.page(heading, thumbnails)
    }

    fn update(&mut self, message: super::Message, cx: &mut Context<'_>) -> Option<Action> {
        let super::Message::Shapes(message) = message else {
            return None;
        };
        match message {
            Message::ShowPage(page) => {
                self.page = page;
                None
            }
            Message::Pick(id) if self.is_for_editor => {
                let draft = draft_of(id, cx.world());
                Some(Action::LeaveWith(Parcel::Draft(Box::new(draft))))
            }
            Message::Pick(id) => {
                choose_for_free_play(id, cx);
                Some(Action::Back)
            }
        }
    }
}

/// A draft of the bare shape, without Free play's shift or mechanic.
fn draft_of(id: Option<String>, world: World<'_>) -> Draft {
    let bare = Settings {
        shape: id,
        shift: Shift::None,
        special: None,
        ..world.settings().clone()
    };
    Draft::unnamed(bare.layout(world.shapes()))
}

/// Makes a shape Free play's, and tells what had to be guessed in reading its file.
fn choose_for_free_play(id: Option<String>, cx: &mut Context<'_>) {
    cx.change_settings(|settings| settings.shape = id);
    let (world, outbox) = cx.split();
    let Some(shape) = world.settings().shape_among(world.shapes()) else {
        return;
    };
    for warning in &shape.warnings {
        outbox.warn(warning.clone());
    }
}

/// The buttons that lead to My boards and to the editor.
fn own_board_buttons<'a>(ui: &Ui<'a>) -> Element<'a> {
    let button = |icon, label, route| {
        ui.shrinking_button(icon, label, Tone::Plain, Action::Push(route).into())
    };
    let my_boards = button("folder", t!("my-boards"), Route::MyBoards);
    let editor = button("pencil", t!("editor"), Route::Editor);
    row![my_boards, editor].spacing(8).into()
}

fn rectangle_thumbnail<'a>(ui: &Ui<'a>) -> Element<'a> {
    let layout = Layout::rectangle(ui.settings().size, Shift::None);
    thumbnail(ui, None, t!("shape-none"), &layout)
}

/// The button for one shape. It stands out if that is Free play's shape.
fn thumbnail<'a>(ui: &Ui<'a>, id: Option<&str>, name: Phrase, layout: &Layout) -> Element<'a> {
    let chosen = ui.settings().shape_among(ui.shapes());
    let is_chosen = chosen.map(|shape| shape.id.as_str()) == id;
    let tone = if is_chosen {
        Tone::Primary
    } else {
        Tone::Plain
    };
    let picture = preview::silhouette(ui, layout, is_chosen);
    let name = ui.text(name, 13).color(ui.ink_on(tone, true)).on_one_line();
    let content = column![picture, container(name).clip(true)]
        .spacing(2)
        .align_x(Center)
        .padding(7)
        .height(Fill);
    let control_id = format!("shape-{}", id.unwrap_or("none"));
    let pick = Message::Pick(id.map(String::from));
    let button = ui.pressable(&control_id, content, tone, Some(pick.into()));
    ui.select_control(&control_id, is_chosen);
    button.into()
}
