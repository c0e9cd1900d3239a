//! The editor's bars round its board.

use super::{Card, Editor, Message, canvas, cards, palette, verdict};
use crate::editor::Fault;
use crate::i18n::t;
use crate::screens::{Action, Element, Layers, Ui};
use crate::widgets::art::scenery;
use crate::widgets::art::theme::surface;
use crate::widgets::{BAR_HEIGHT, FIELD_GAP, Geometry, Tone};
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Rectangle, Shrink};

pub const SCENE: u8 = 1;
const SIDE_WIDTH: f32 = 356.0;
/// Of the tools and brushes under the board of a narrow window.
const TRAY_HEIGHT: f32 = 150.0;

pub fn view<'a>(ui: &Ui<'a>, editor: &'a Editor) -> Layers<'a> {
    let (left, tray) = if ui.is_narrow() {
        (0.0, TRAY_HEIGHT)
    } else {
        (SIDE_WIDTH, 0.0)
    };
    let foot = ui.size.height - BAR_HEIGHT - tray;
    let area = Rectangle {
        x: left,
        y: BAR_HEIGHT,
        width: ui.size.width - left,
        height: foot - BAR_HEIGHT,
    };
    let geometry = Geometry::fit(
        area.shrink(6),
        ui.painter.scale,
        ui.shared.drafts.now().layout.board.size(),
    );
    let settings = ui.shared.settings();
    let mut layers = vec![scenery::table(
        ui,
        settings.scenery.then_some((SCENE, settings.mat)),
        geometry,
        foot,
    )];
    layers.extend(canvas::layers(ui, editor, geometry));
    let middle: Element<'a> = if ui.is_narrow() {
        let rules = ui.icon_button(
            "editor-rules",
            "settings",
            Some(Message::Show(Some(Card::Rules)).into()),
        );
        let tools = palette::tools(ui, editor).push(rules).extend(history(ui));
        let tray = container(column![tools, palette::brushes(ui, editor, 12)].spacing(FIELD_GAP))
            .padding(iced::padding::all(8).bottom(0));
        column![
            space::vertical(),
            tray.height(TRAY_HEIGHT)
                .style(surface(ui.palette.panel, 0.0, None))
        ]
        .into()
    } else {
        let keys = (ui.size.height >= 660.0).then(|| ui.note(t!("editor-keys")).size(12));
        let side = column![
            palette::tools(ui, editor),
            palette::brushes(ui, editor, 6),
            palette::rules(ui),
            keys
        ];
        container(ui.panel(side.spacing(12)).padding(12))
            .padding(8)
            .width(SIDE_WIDTH)
            .center_y(Fill)
            .into()
    };
    let foot = verdict::view(ui, editor);
    layers.push(column![head(ui), middle, foot].into());
    layers.extend(
        editor
            .card
            .as_ref()
            .map(|card| cards::view(ui, editor, card)),
    );
    layers
}

fn history<'a>(ui: &Ui<'a>) -> [Element<'a>; 2] {
    let drafts = &ui.shared.drafts;
    [
        ui.icon_button(
            "tool-undo",
            "undo",
            drafts.can_undo().then(|| Message::Undo.into()),
        ),
        ui.icon_button(
            "tool-redo",
            "redo",
            drafts.can_redo().then(|| Message::Redo.into()),
        ),
    ]
}

fn head<'a>(ui: &Ui<'a>) -> Element<'a> {
    let (draft, show) = (ui.shared.drafts.now(), |card: Card| {
        Message::Show(Some(card)).into()
    });
    let back = ui.icon_button("back", "back", Some(Action::Back.into()));
    let title = if draft.name.is_empty() {
        t!("editor-untitled")
    } else {
        draft.name.clone().into()
    };
    let room = if ui.is_narrow() {
        120.0
    } else {
        (ui.size.width - 660.0).max(120.0)
    };
    let name = row![
        ui.line(title, 18, room),
        ui.icon("pencil", 16, ui.palette.soft_ink)
    ]
    .spacing(8)
    .align_y(Center);
    let name = || {
        ui.pressable(
            "editor-rename",
            container(name).padding([8, 10]),
            Tone::Ghost,
            Some(show(Card::Name(draft.name.clone()))),
        )
    };
    let toast = ui.toast.take().map(|toast| ui.toast_in_bar(toast.clone()));
    let bar = row![
        back,
        toast.unwrap_or_else(|| container(name()).width(Fill).into())
    ]
    .extend((!ui.is_narrow()).then(|| history(ui)).into_iter().flatten());
    let trial = Fault::of(&draft.layout)
        .is_none()
        .then(|| Message::Try.into());
    ui.bar(bar.extend([
        ui.shrinking_button("plus", t!("editor-new"), Tone::Plain, show(Card::New)),
        ui.shrinking_button("save", t!("editor-save"), Tone::Plain, show(Card::Save)),
        ui.button_sized("play", t!("editor-try"), Tone::Done, trial, Shrink),
    ]))
    .into()
}
