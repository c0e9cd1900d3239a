//! The cards of the seats that have no large board. Pressing one aims at it.

use super::arrangement::SeatArea;
use super::{Message, Versus, aiming, reactions};
use crate::i18n::t;
use crate::net::Remark;
use crate::screens::versus::seat_card::SeatCard;
use crate::screens::versus::{rooms, seats};
use crate::screens::{self, Element, Ui};
use crate::versus::{Attendance, Room, Seat};
use crate::widgets::Control;
use iced::mouse;
use iced::widget::{mouse_area, opaque, pin};
use std::time::Duration;

/// An attack's icon stays on a card for this long after it has ended.
const ATTACK_LINGERS: Duration = Duration::from_secs(1);

/// A layer with one seat's card.
pub fn card<'a>(
    ui: &Ui<'a>,
    versus: &Versus,
    room: &'a Room,
    SeatArea { seat: id, area }: SeatArea,
) -> Element<'a> {
    let game = room.game();
    let seat = game.seat(id);
    let is_coop = game.setup().is_coop();
    let remark = rooms::remark_of(ui, &game.setup().seat(id).name);
    let mut card = SeatCard {
        id,
        size: area.size(),
        board: seat.board(),
        shows_tiles: room.count_in().is_none(),
        count: if is_coop {
            seat.pairs_taken.into()
        } else {
            seat.board().pairs_left()
        },
        mood: reactions::mood(room, id),
        place: (!is_coop).then(|| game.place_of(id)),
        icons: state_icon(seat, game.time()).into_iter().collect(),
        speech: remark
            .map(Remark::words)
            .or_else(|| reactions::speech(room, id)),
        speech_face: remark.map(Remark::picture),
        frame: is_coop.then(|| seats::own_color(id)),
    };
    let control_id = format!("standing-{}", id.0);
    let standing = seats::spoken_standing(game, id);

    let content = if aiming::has_choice(game) {
        let player = versus.first();
        let is_target = player.target(game) == Some(id);
        if is_target {
            let is_partner = game.setup().are_teammates(player.seat, id);
            card.icons
                .insert(0, if is_partner { "gift" } else { "target" });
            card.frame = Some(if is_partner {
                ui.palette.good
            } else {
                ui.palette.accent
            });
        }
        let aim = screens::Message::from(Message::AimAt(id));
        let control = Control {
            id: control_id,
            label: Some(t!("say-aim-at", standing = standing)),
            press: Some(aim.clone()),
            is_selected: is_target,
            ..Control::default()
        };
        let pressable = mouse_area(card.view(ui, game)).interaction(mouse::Interaction::Crosshair);
        ui.control(control, pressable.on_press(aim))
    } else {
        ui.read_as(control_id, standing, card.view(ui, game))
    };
    // A zoomed board passes under the card, and must not be pressed through it.
    pin(opaque(content)).position(area.position()).into()
}

/// The icon for a seat that is out, away, under attack or shielded.
fn state_icon(seat: &Seat, now: Duration) -> Option<&'static str> {
    if seat.is_out {
        return Some("clock");
    }
    if seat.attendance == Attendance::Away {
        return Some("signal");
    }
    if let Some(attack) = seat.attack
        && attack.has_landed
        && now < attack.ends_at + ATTACK_LINGERS
    {
        return Some(if attack.was_shielded {
            "shield"
        } else {
            attack.prop.icon()
        });
    }
    seat.has_shield.then_some("shield")
}
