//! What makes a race felt: overtaking, and the last few pairs.

use super::{LocalPlayer, Viewpoint};
use crate::i18n::{Phrase, t};
use crate::outbox::Outbox;
use crate::platform::sound::Cue;
use crate::screens::versus::seats;
use crate::screens::{Element, Ui};
use crate::versus::{Match, Room, SeatId};
use crate::widgets::art::theme::{GOLD, INK, IVORY, JADE, surface};
use crate::widgets::{Geometry, Mood, pinned};
use iced::widget::{container, pin, row, space};
use iced::{Border, Center, Point, Rectangle};
use std::time::Duration;

/// Places change with every pair at the start, so none is told before the player has taken so many.
const PAIRS_BEFORE_TELLING: u16 = 3;
/// Two who run neck and neck are told no oftener than this.
const QUIET_TIME: Duration = Duration::from_secs(3);
const SIGN_TIME: Duration = Duration::from_millis(1800);

/// A change of the player's place.
#[derive(Clone, Copy)]
pub struct Overtaking {
    at: Duration,
    /// The seat that the player has passed, or was passed by.
    other: SeatId,
    is_gain: bool,
}

impl Overtaking {
    fn words(self, viewpoint: Viewpoint<'_>) -> Phrase {
        let name = seats::name(viewpoint.game(), self.other);
        if self.is_gain {
            t!("versus-passed", name = name)
        } else {
            t!("versus-passed-by", name = name)
        }
    }
}

pub fn seats_ahead(game: &Match, seat: SeatId) -> Vec<SeatId> {
    let standings = game.standings().into_iter();
    standings.take_while(|&other| other != seat).collect()
}

impl LocalPlayer {
    /// Notes the player's place after some events, and sounds a change of it.
    pub(super) fn follow_place(&mut self, room: &Room, outbox: &mut Outbox) {
        let game = room.game();
        let before = std::mem::replace(&mut self.ahead, seats_ahead(game, self.seat));
        let is_race_on = !game.setup().is_coop() && !game.is_over() && !game.seat(self.seat).is_out;
        let is_early = game.seat(self.seat).pairs_taken < PAIRS_BEFORE_TELLING;
        let has_just_told = self
            .overtaking
            .is_some_and(|last| game.time() < last.at + QUIET_TIME);
        if !is_race_on || is_early || has_just_told {
            return;
        }
        // A seat that is put out falls behind, but nobody has passed it.
        let is_passed = |id: &&SeatId| !self.ahead.contains(id) && !game.seat(**id).is_out;
        let passed = before.iter().find(is_passed);
        let passed_by = self.ahead.iter().find(|id| !before.contains(id));
        let Some(&other) = passed.or(passed_by) else {
            return;
        };
        let is_gain = passed.is_some();
        let overtaking = Overtaking {
            at: game.time(),
            other,
            is_gain,
        };
        self.overtaking = Some(overtaking);
        outbox.sound(Cue::Overtake { is_gain });
        outbox.say(overtaking.words(self.viewpoint(room)));
    }
}

/// A sign at the top of the board's `area` that names whom the player has just passed, or the reverse.
pub fn overtaking_sign<'a>(
    ui: &Ui<'a>,
    player: &LocalPlayer,
    room: &Room,
    area: Rectangle,
) -> Option<Element<'a>> {
    let overtaking = player.overtaking?;
    let game = room.game();
    if game.time() >= overtaking.at + SIGN_TIME {
        return None;
    }
    let (fill, arrow, others_mood) = if overtaking.is_gain {
        (JADE, "arrow-up", Mood::Upset)
    } else {
        (INK, "arrow-down", Mood::Glad)
    };
    let content = row![
        ui.icon(arrow, 18, GOLD),
        ui.text(overtaking.words(player.viewpoint(room)), 15)
            .color(IVORY)
            .on_one_line(),
        seats::portrait(ui, game, overtaking.other, others_mood, 26.0),
    ];
    let sign = container(content.spacing(6).align_y(Center))
        .padding([2, 10])
        .style(surface(fill, 15.0, Some(IVORY)));
    Some(pinned(
        sign,
        Point::new(area.center_x(), area.y - 14.0),
        area.width,
    ))
}

/// A golden frame round a board that is down to its last pairs. It thickens with each.
pub fn finishing_frame<'a>(viewpoint: Viewpoint<'_>, geometry: Geometry) -> Option<Element<'a>> {
    let seat = viewpoint.seat();
    if !seat.is_finishing() {
        return None;
    }
    let bounds = geometry.with_ring().intersection(&geometry.area)?;
    let border = Border {
        color: GOLD,
        width: 9.0 - seat.board().pairs_left() as f32,
        radius: (geometry.cell.width * 0.36).into(),
    };
    let frame = container(space())
        .width(bounds.width)
        .height(bounds.height)
        .style(move |_| container::Style::default().border(border));
    Some(pin(frame).position(bounds.position()).into())
}
