//! The rule, in three small pictures, and the keys.

use super::play::prices;
use super::{Action, Element, Ui};
use crate::game::Game;
use crate::i18n::{Phrase, t};
use crate::rules::{Kind, Pair, Pos, Size};
use crate::widgets::art::theme::{GOLD, VERMILION, surface};
use crate::widgets::art::tile::TileState;
use crate::widgets::board::overlay;
use crate::widgets::{Geometry, Picture, Tone, drawing, paint};
use iced::widget::canvas::Frame;
use iced::widget::{column, container, row, stack};
use iced::{Center, Fill, Shrink};

const COMMAND_KEY: &str = if cfg!(target_os = "macos") {
    "Cmd"
} else {
    "Ctrl"
};

pub fn view<'a>(ui: &Ui<'a>, game: Option<&Game>) -> Element<'a> {
    let at = Pos::new;
    let examples = row![
        example(
            ui,
            t!("lesson-1-title"),
            vec![at(1, 1), at(1, 4)],
            &[at(2, 2), at(2, 3)]
        ),
        example(
            ui,
            t!("lesson-2-title"),
            vec![at(1, 1), at(1, 4), at(2, 4)],
            &[at(2, 1), at(2, 2), at(2, 3)]
        ),
        example(
            ui,
            t!("lesson-3-title"),
            vec![at(1, 1), at(0, 1), at(0, 4), at(1, 4)],
            &[at(1, 2), at(1, 3), at(2, 2), at(2, 3)]
        ),
    ];
    let key_rows = |keys: [Option<(Phrase, Phrase)>; 9]| {
        keys.into_iter()
            .flatten()
            .map(|(key, meaning)| key_row(ui, key, meaning))
    };
    let [left, right] = keys(game).map(|keys| {
        column(key_rows(keys))
            .spacing(if ui.is_narrow() { 1 } else { 4 })
            .width(Fill)
    });
    let keys: Element<'a> = if ui.is_narrow() {
        column![left, right].into()
    } else {
        row![left, right].spacing(12).into()
    };
    ui.add_unseen(|| t!("settings-reader-note"));
    let has_room = !ui.is_narrow() || ui.size.height >= 740.0;
    let heading = row![
        ui.text(t!("how-to-play"), 24).width(Fill),
        ui.button_sized(
            "check",
            t!("ok"),
            Tone::Primary,
            Some(Action::Back.into()),
            Shrink
        )
    ];
    column![
        heading.align_y(Center),
        ui.text(t!("help-rule"), if ui.is_narrow() { 13 } else { 15 }),
        has_room.then(|| examples.spacing(10)),
        keys
    ]
    .spacing(12)
    .into()
}

/// The keys that the game in play allows, with what they do there.
fn keys(game: Option<&Game>) -> [[Option<(Phrase, Phrase)>; 9]; 2] {
    let key = |name: &str, meaning: Phrase| Some((name.to_owned().into(), meaning));
    let command = |name: &str, meaning: Phrase| key(&format!("{COMMAND_KEY}+{name}"), meaning);
    let allows_undo = game.is_none_or(|game| game.rules().allows_undo());
    let is_run = game.is_some_and(|game| game.presentation().new_run().is_some());
    let [hint, shuffle] = prices(game);
    [
        [
            Some((t!("key-arrows"), t!("help-move"))),
            Some((t!("key-pick"), t!("help-pick"))),
            key("Tab", t!("help-tab")),
            key(&format!("{COMMAND_KEY}  + / − / 0"), t!("help-zoom")),
            key("T", t!("help-twins")),
            key("H", t!("hint-priced", price = hint)),
            key("X", t!("shuffle-priced", price = shuffle)),
            key("B", t!("help-rewind")).filter(|_| allows_undo),
            key(
                "R",
                if is_run {
                    t!("new-run")
                } else {
                    t!("help-restart")
                },
            ),
        ],
        [
            command("Z", t!("help-undo")).filter(|_| allows_undo),
            command("Shift+Z", t!("help-redo")).filter(|_| allows_undo),
            command("C", t!("help-copy")),
            command("V", t!("help-paste")),
            key("P", t!("help-pause")),
            key("Esc", t!("help-back")),
            key("M", t!("help-mute")),
            key("F11", t!("help-full-screen")),
            command("Shift+C", t!("challenge")),
        ],
    ]
}

fn key_row<'a>(ui: &Ui<'a>, name: Phrase, words: Phrase) -> Element<'a> {
    let cap = container(ui.text(name, 13))
        .padding([if ui.is_narrow() { 1 } else { 3 }, 8])
        .style(surface(ui.palette.button, 6.0, Some(ui.palette.edge)));
    row![container(cap).width(116), ui.text(words, 14)]
        .align_y(Center)
        .into()
}

fn example<'a>(ui: &Ui<'a>, title: Phrase, line: Vec<Pos>, others: &[Pos]) -> Element<'a> {
    let (painter, ends) = (ui.painter, Pair(line[0], line[line.len() - 1]));
    let fit = move |bounds| Geometry::fit(bounds, painter.scale, Size::clamped(4, 2));
    let tiles: Vec<(Pos, usize)> = [(ends.0, 0), (ends.1, 0)]
        .into_iter()
        .chain(others.iter().copied().zip(1..))
        .collect();
    let tiles = paint(Fill, 104, move |renderer, bounds, _| {
        tiles.iter().for_each(|&(pos, kind)| {
            painter.draw(
                renderer,
                Picture::Tile(Kind::nth(kind), TileState::Plain),
                fit(bounds).bounds(pos),
            )
        });
    });
    let line = drawing(move |frame: &mut Frame| {
        let line =
            overlay::between_faces(fit(iced::Rectangle::with_size(frame.size())), &line, 5.0);
        overlay::draw_line(frame, &line, 1.0, 5.0, [VERMILION, GOLD])
    });
    let content = column![stack![tiles, line], ui.text(title, 14)].align_x(Center);
    container(content)
        .padding(6)
        .width(Fill)
        .style(surface(ui.palette.table, 14.0, None))
        .into()
}
