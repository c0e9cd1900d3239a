//! What will be played: fields for the host to change, and a summary for everyone else.

use crate::game::line_up::Contest;
use crate::i18n::{Phrase, t};
use crate::net::Session;
use crate::screens::versus::{map_picker, setup};
use crate::screens::{Element, Ui};
use crate::versus::arrange::MatchRules;
use crate::widgets::{FIELD_GAP, Tone};
use iced::Fill;
use iced::widget::{column, row, space};

const MAPS_IN_A_ROW: usize = 3;

pub fn view<'a>(ui: &Ui<'a>, session: &Session) -> Element<'a> {
    let Some(rules) = session.rules() else {
        return space::vertical().into();
    };
    let can_change = session.host().is_some() && !session.lobby().is_in_match;
    let fields = if can_change {
        setup::rule_fields(ui)
    } else {
        summary(ui, rules)
    };
    let maps = if can_change && !ui.profile().has_fixed_board() {
        setup::map_buttons(ui)
    } else {
        maps(ui, rules)
    };
    column![fields, maps].spacing(FIELD_GAP).height(Fill).into()
}

fn summary<'a>(ui: &Ui<'a>, rules: &MatchRules) -> Element<'a> {
    let rounds = t!("room-rounds", count = rules.maps.len());
    let has_props = rules.has_props && rules.contest != Contest::Coop;
    let words = column![
        ui.text(Phrase::keyed(format!("contest-{}", rules.contest)), 20),
        ui.aside(
            Phrase::keyed(format!("contest-{}-explained", rules.contest)),
            13
        ),
        ui.text(
            Phrase::list([Some(rounds), has_props.then(|| t!("versus-props"))]),
            15
        ),
    ];
    ui.well(words.spacing(2))
        .padding([8, 14])
        .width(Fill)
        .into()
}

fn maps<'a>(ui: &Ui<'a>, rules: &MatchRules) -> Element<'a> {
    let in_a_row = if ui.is_narrow() {
        rules.maps.len().max(1)
    } else {
        MAPS_IN_A_ROW
    };
    let mut rows = column![].spacing(FIELD_GAP).height(Fill);
    for maps_in_row in rules.maps.chunks(in_a_row) {
        let thumbnails = maps_in_row.iter().map(|map| {
            let thumbnail = map_picker::thumbnail(ui, map.as_ref(), Tone::Plain);
            ui.well(thumbnail)
                .padding(0)
                .width(Fill)
                .height(Fill)
                .into()
        });
        rows = rows.push(row(thumbnails).spacing(FIELD_GAP).height(Fill));
    }
    rows.into()
}
