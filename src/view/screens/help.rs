//! The rule, in three small pictures, and the keys.

use super::names;
use crate::app::Message;
use crate::game::Game;
use crate::rules::{Kind, Pair, Pos, Size};
use crate::view::art::Picture;
use crate::view::theme::{GOLD, VERMILION, surface};
use crate::view::tile::Look;
use crate::view::ui::{Element, Ui};
use crate::view::widgets::{Tone, drawing, paint};
use crate::view::{Geometry, overlay};
use crate::words::{Phrase, phrase};
use iced::widget::{canvas::Frame, column, container, row, stack};
use iced::{Center, Fill, Shrink};

/// The keys, and the message that says what they do.
const KEYS: [[(&str, &str); 8]; 2] = [
    [
        ("key-arrows", "move"),
        ("key-pick", "pick"),
        ("Tab", "tab"),
        ("T", "twins"),
        ("H", "hint"),
        ("X", "shuffle"),
        ("B", "rewind"),
        ("R", "restart"),
    ],
    [
        ("+Z", "undo"),
        ("+Shift+Z", "redo"),
        ("+C", "copy"),
        ("+V", "paste"),
        ("P", "pause"),
        ("Esc", "back"),
        ("M", "mute"),
        ("F11", "full-screen"),
    ],
];
const COMMAND_KEY: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

pub fn view<'a>(ui: &Ui<'a>) -> Element<'a> {
    let at = Pos::new;
    let examples = row![
        example(ui, "lesson-1-title", vec![at(1, 1), at(1, 4)], &[at(2, 2), at(2, 3)]),
        example(
            ui,
            "lesson-2-title",
            vec![at(1, 1), at(1, 4), at(2, 4)],
            &[at(2, 1), at(2, 2), at(2, 3)]
        ),
        example(
            ui,
            "lesson-3-title",
            vec![at(1, 1), at(0, 1), at(0, 4), at(1, 4)],
            &[at(1, 2), at(1, 3), at(2, 2), at(2, 3)]
        ),
    ];
    let key_rows = |keys: [(&'static str, &'static str); 8]| {
        keys.into_iter().filter_map(|(key, action)| Some(key_row(ui, key, meaning(ui, action)?)))
    };
    let keys = row(KEYS.map(|keys| column(key_rows(keys)).spacing(4).width(Fill).into()));
    let heading = row![
        ui.text("how-to-play", 24).width(Fill),
        ui.button_sized("check", "ok", Tone::Primary, Some(Message::Back), Shrink)
    ];
    column![
        heading.align_y(Center),
        ui.text("help-rule", 15),
        examples.spacing(10),
        keys.spacing(12)
    ]
    .spacing(12)
    .into()
}

/// What a key does in the game in play. `None` if that game does not allow it.
fn meaning(ui: &Ui<'_>, action: &str) -> Option<Phrase> {
    let game = ui.app.play.as_ref().map(|play| &play.game);
    let (run, [hint, shuffle]) = (game.and_then(Game::run), names::prices(game));
    Some(match action {
        "undo" | "redo" | "rewind" if run.is_some() => return None,
        "restart" if run.is_some() => phrase!("new-run"),
        "hint" => phrase!("hint-priced", price = hint),
        "shuffle" => phrase!("shuffle-priced", price = shuffle),
        _ => phrase!(format!("help-{action}")),
    })
}

fn key_row<'a>(ui: &Ui<'a>, key: &'static str, words: Phrase) -> Element<'a> {
    let name = match key {
        _ if key.starts_with("key-") => ui.say(key),
        _ if key.starts_with('+') => format!("{COMMAND_KEY}{key}"),
        _ => key.into(),
    };
    let cap = container(ui.plain(name, 13)).padding([3, 8]).style(surface(
        ui.palette.button,
        6.0,
        Some(ui.palette.edge),
    ));
    row![container(cap).width(116), ui.text(words, 14)].align_y(Center).into()
}

fn example<'a>(ui: &Ui<'a>, title: &'static str, line: Vec<Pos>, others: &[Pos]) -> Element<'a> {
    let (brush, ends) = (ui.brush, Pair(line[0], line[line.len() - 1]));
    let fit = move |bounds| Geometry::fit(bounds, brush.scale, Size::clamped(4, 2));
    let tiles: Vec<(Pos, usize)> =
        [(ends.0, 0), (ends.1, 0)].into_iter().chain(others.iter().copied().zip(1..)).collect();
    let tiles = paint(Fill, 104, move |renderer, bounds, _| {
        tiles.iter().for_each(|&(pos, kind)| {
            brush.draw(
                renderer,
                Picture::Tile(Kind::nth(kind), Look::Plain),
                fit(bounds).bounds(pos),
            )
        });
    });
    let line = drawing(Some(move |frame: &mut Frame| {
        overlay::draw_line(
            frame,
            fit(iced::Rectangle::with_size(frame.size())),
            &line,
            1.0,
            5.0,
            [VERMILION, GOLD],
        )
    }));
    let content = column![stack![tiles, line], ui.text(title, 14)].align_x(Center);
    container(content).padding(6).width(Fill).style(surface(ui.palette.table, 14.0, None)).into()
}
