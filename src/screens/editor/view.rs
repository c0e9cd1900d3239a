//! Lays out the editor: the top bar, the palette and the bottom bar round the board.

use super::painting::BRUSH_COUNT;
use super::tooltip::explained;
use super::{Editor, EditorCard, Message, SCENE, canvas, cards, palette, status, tooltip, tracing};
use crate::editor::Fault;
use crate::i18n::t;
use crate::screens::{Action, Element, Layers, Route, Ui};
use crate::widgets::art::theme::surface;
use crate::widgets::pinned;
use crate::widgets::{BAR_HEIGHT, FIELD_GAP, Geometry, Tone};
use iced::Point;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Rectangle, Shrink, padding};

/// The width of the palette beside the board, in a wide window.
const SIDE_WIDTH: f32 = 356.0;
/// The height of the palette under the board, in a narrow window.
const TRAY_HEIGHT: f32 = 150.0;
/// A lower window has no room for the note on the keys.
const LEAST_HEIGHT_FOR_KEYS: f32 = 660.0;
/// What the buttons of a wide window's top bar leave is the name's.
const BUTTONS_WIDTH: f32 = 820.0;
/// The same where they show only their icons.
const ICONS_WIDTH: f32 = 540.0;
const LEAST_NAME_WIDTH: f32 = 140.0;

pub fn view<'a>(ui: &Ui<'a>, editor: &'a Editor) -> Layers<'a> {
    let left = if ui.is_narrow() { 0.0 } else { SIDE_WIDTH };
    let tray_height = if ui.is_narrow() { TRAY_HEIGHT } else { 0.0 };
    let foot = ui.size.height - BAR_HEIGHT - tray_height;
    let area = Rectangle {
        x: left,
        y: BAR_HEIGHT,
        width: ui.size.width - left,
        height: foot - BAR_HEIGHT,
    };
    let size = ui.profile().draft().layout.board.size();
    let geometry = Geometry::fit(area.shrink(6), ui.painter.scale, size);

    let mut layers = vec![ui.table(SCENE, &[geometry], foot, false)];
    layers.extend(canvas::layers(ui, editor, geometry));
    let middle = if ui.is_narrow() {
        tray(ui, editor)
    } else {
        side_panel(ui, editor)
    };
    let bottom_bar = status::view(ui, editor);
    layers.push(column![top_bar(ui), middle, bottom_bar].into());
    if let Some(tracing) = &editor.tracing {
        layers.push(tracing::card(ui, tracing));
        return layers;
    }
    if let Some(card) = &editor.card {
        layers.push(cards::view(ui, editor, card));
        return layers;
    }
    if let Some(toast) = ui.toast.take() {
        // Over the top of the board, it hides neither the name nor the verdict.
        let pill = ui.pill(toast.clone(), 14).max_width(area.width - 24.0);
        layers.push(pinned(
            pill,
            Point::new(area.center_x(), area.y + 6.0),
            area.width,
        ));
    }
    if let Some(tooltip) = &editor.tooltip {
        layers.push(tooltip::view(ui, tooltip));
    }
    layers
}

/// The palette of a narrow window, where the board's settings are on a card.
fn tray<'a>(ui: &Ui<'a>, editor: &Editor) -> Element<'a> {
    let rules = ui.icon_button("editor-rules", "settings", Some(EditorCard::Rules.show()));
    let tools = palette::tools(ui, editor)
        .push(explained(rules, t!("editor-rules")))
        .extend(undo_and_redo(ui));
    let brushes = palette::brushes(ui, editor, BRUSH_COUNT);
    let tray = container(column![tools, brushes].spacing(FIELD_GAP))
        .padding(padding::all(8).bottom(0))
        .height(TRAY_HEIGHT)
        .style(surface(ui.palette.panel, 0.0, None));
    column![space::vertical(), tray].into()
}

/// The palette of a wide window.
fn side_panel<'a>(ui: &Ui<'a>, editor: &Editor) -> Element<'a> {
    let mut side = column![
        palette::tools(ui, editor),
        palette::brushes(ui, editor, BRUSH_COUNT / 2),
        palette::rules(ui),
    ];
    if ui.size.height >= LEAST_HEIGHT_FOR_KEYS {
        side = side.push(ui.note(t!("editor-keys")).size(12));
    }
    let panel = ui.panel(side.spacing(12)).padding(12);
    container(panel)
        .padding(8)
        .width(SIDE_WIDTH)
        .center_y(Fill)
        .into()
}

fn undo_and_redo<'a>(ui: &Ui<'a>) -> [Element<'a>; 2] {
    let drafts = ui.profile().drafts();
    let undo = drafts.can_undo().then_some(Message::Undo.into());
    let redo = drafts.can_redo().then_some(Message::Redo.into());
    [
        explained(ui.icon_button("tool-undo", "undo", undo), t!("tool-undo")),
        explained(ui.icon_button("tool-redo", "redo", redo), t!("tool-redo")),
    ]
}

fn top_bar<'a>(ui: &Ui<'a>) -> Element<'a> {
    let back = ui.icon_button("back", "back", Some(Action::Back.into()));
    let mut bar = row![back, name_button(ui)];
    if !ui.is_narrow() {
        bar = bar.extend(undo_and_redo(ui));
    }
    let button = |icon, label, message| tooltip::button(ui, icon, label, message);
    let buttons = [
        button(
            "folder",
            t!("my-boards"),
            Action::Push(Route::MyBoards).into(),
        ),
        button("plus", t!("editor-new"), EditorCard::New.show()),
        button("save", t!("editor-save"), EditorCard::Save.show()),
        try_button(ui),
    ];
    ui.bar(bar.extend(buttons)).into()
}

fn try_button<'a>(ui: &Ui<'a>) -> Element<'a> {
    let can_try = Fault::of(&ui.profile().draft().layout).is_none();
    let on_try = can_try.then_some(Message::Try.into());
    if ui.is_narrow() {
        return explained(
            ui.square_button("editor-try", "play", Tone::Done, on_try),
            t!("editor-try"),
        );
    }
    ui.button_sized("play", t!("editor-try"), Tone::Done, on_try, Shrink)
}

/// The draft's name, which can be pressed to change it.
fn name_button<'a>(ui: &Ui<'a>) -> Element<'a> {
    let name = &ui.profile().draft().name;
    let title = if name.is_empty() {
        t!("editor-untitled")
    } else {
        name.clone().into()
    };
    let buttons_width = if tooltip::has_room_for_labels(ui) {
        BUTTONS_WIDTH
    } else {
        ICONS_WIDTH
    };
    let room = (ui.size.width - buttons_width).max(LEAST_NAME_WIDTH);
    let pencil = ui.icon("pencil", 16, ui.palette.soft_ink);
    let label = row![ui.line(title, 18, room), pencil]
        .spacing(8)
        .align_y(Center);
    let label = container(label).padding([8, 10]);
    let rename = EditorCard::Name(name.clone()).show();
    let button = ui.pressable("editor-rename", label, Tone::Ghost, Some(rename));
    container(button).width(Fill).into()
}
