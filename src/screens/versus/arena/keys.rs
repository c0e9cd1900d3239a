//! The keys of a match, as the help lists them.

use crate::i18n::{Phrase, t};
use crate::screens::help::KeyHelp;
use crate::versus::{Match, Origin, Prop};

pub fn listed(game: &Match, is_shared: bool) -> Vec<KeyHelp> {
    let has_props = game.setup().has_props;
    let mut keys = if is_shared {
        for_two(has_props)
    } else {
        for_one(game)
    };
    let is_online = game.setup().origin == Origin::Lobby;
    let menu = if is_online {
        t!("room-say")
    } else {
        t!("help-pause")
    };
    keys.push(KeyHelp::new("P", menu));
    keys.extend(KeyHelp::everywhere());
    keys
}

fn for_one(game: &Match) -> Vec<KeyHelp> {
    let mut keys = KeyHelp::on_board();
    if game.setup().has_props {
        keys.push(KeyHelp::new(
            &format!("1–{}", Prop::ALL.len()),
            t!("help-props"),
        ));
        if game.setup().seats.len() > 2 {
            keys.push(KeyHelp::new("E", t!("help-aim")));
        }
    }
    keys
}

/// Each line has the left player's key, and then the right player's.
fn for_two(has_props: bool) -> Vec<KeyHelp> {
    let line = |left: Phrase, right: Phrase, meaning: Phrase| KeyHelp {
        keys: Phrase::List(vec![left, right]),
        meaning,
    };
    let key = |name: &str| Phrase::from(name.to_owned());
    let mut keys = vec![
        line(t!("key-left-move"), t!("key-arrows-only"), t!("help-jump")),
        line(t!("key-space"), t!("key-enter"), t!("help-pick")),
        line(t!("key-left-twin"), t!("key-slash"), t!("help-tab")),
    ];
    if has_props {
        keys.push(line(key("F"), t!("key-period"), t!("help-props")));
        keys.push(line(key("E"), t!("key-comma"), t!("help-aim")));
    }
    keys
}
