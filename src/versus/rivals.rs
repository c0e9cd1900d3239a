//! The eight computer rivals. Each sees its own seat and no score, and acts through the same timed
//! actions as a player.

use super::{Action, Event, Match, MatchSetup, Prop, Seat};
use crate::i18n::Phrase;
use crate::rules::{Move, Size};
use crate::solver::quick::Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::time::Duration;

/// How much a rival's pace varies from match to match, as the spread of its logarithm.
const FORM: f32 = 0.2;
const LONGEST_LOOK: f32 = 18.0;

pub struct Rival {
    id: &'static str,
    pub portrait: &'static str,
    /// Seconds a pair, on average.
    pub pace: f32,
    /// How much it swings between bursts and lulls.
    bursts: f32,
    /// How often it first tries a pair that is blocked.
    mistakes: f32,
    /// How readily it uses a prop.
    mischief: f32,
    /// That of a match in which it is the strongest, so that one takes one to three minutes.
    size: Size,
}

macro_rules! ladder {
    ($($id:literal: $pace:literal, $bursts:literal, $mistakes:literal, $mischief:literal, $cols:literal x $rows:literal;)*) => {
        [$(Rival { id: $id, portrait: concat!("rival-", $id), pace: $pace, bursts: $bursts, mistakes: $mistakes, mischief: $mischief, size: Size::clamped($cols, $rows) }),*]
    };
}

pub const LADDER: [Rival; 8] = ladder! {
    "tortoise": 6.0, 0.1, 0.04, 0.1, 8 x 6;
    "panda": 4.75, 0.3, 0.08, 0.2, 10 x 6;
    "duck": 3.8, 0.4, 0.25, 0.4, 10 x 6;
    "rabbit": 3.0, 0.8, 0.12, 0.4, 12 x 7;
    "monkey": 2.4, 0.5, 0.12, 0.9, 12 x 7;
    "crane": 1.9, 0.1, 0.01, 0.3, 14 x 8;
    "tiger": 1.5, 0.6, 0.08, 0.7, 14 x 8;
    "dragon": 1.2, 0.3, 0.02, 0.6, 16 x 8;
};

pub fn of_rank(rank: u8) -> &'static Rival {
    &LADDER[usize::from(rank).min(LADDER.len() - 1)]
}

/// Against one rival, and with more seats those below it, or the weakest again.
pub fn setup(rank: u8, count: u8, has_props: bool, seed: u64) -> MatchSetup {
    MatchSetup {
        seed,
        size: of_rank(rank).size,
        rivals: (0..count).map(|nth| rank.saturating_sub(nth)).collect(),
        has_props,
    }
}

/// Roughly normal, with a spread of 1.
fn noise(rng: &mut Rng) -> f32 {
    2.0 * (rng.random::<[f32; 3]>().iter().sum::<f32>() - 1.5)
}

impl Rival {
    pub fn name(&self) -> Phrase {
        Phrase::keyed(format!("rival-{}", self.id))
    }

    pub fn temperament(&self) -> Phrase {
        Phrase::keyed(format!("rival-{}-note", self.id))
    }

    /// What it does next and when, unless its board changes first. `usable` are its props that would work.
    fn plan(
        &self,
        seat: &Seat,
        seed: u64,
        usable: impl Fn(Prop) -> bool,
    ) -> Option<(Duration, Action)> {
        let form = (FORM * noise(&mut Rng::seed_from_u64(seed))).exp();
        let mut rng = Rng::seed_from_u64(seed ^ (seat.stirred_at.as_millis() as u64 + 1) << 20);
        let board = seat.game.board();
        let effort = |play: &Move| {
            board.path(*play).map_or(1.0, |path| {
                0.6 + 0.04 * f32::from(path.length()) + 0.22 * f32::from(path.turns())
            })
        };
        let moves: Vec<(Move, f32)> = board
            .moves()
            .into_iter()
            .map(|play| (play, effort(&play)))
            .collect();
        // Near and straight pairs catch the eye first.
        let seen = moves
            .iter()
            .map(|&(play, effort)| (play, effort, effort * rng.random_range(0.5..1.5_f32)))
            .min_by(|a, b| a.2.total_cmp(&b.2))?;
        let crowding = (board.pairs_left() as f32 / moves.len() as f32 / 4.0)
            .sqrt()
            .clamp(0.4, 2.0);
        // A larger board is more crowded throughout, which its pace allows for.
        let usual = (seat.game.history().start().pairs_left() as f32 / 30.0).powf(0.79) / 1.15;
        let burst = 1.0 + self.bursts * (seat.game.log().len() as f32 * 0.7).sin();
        let slip = if rng.random::<f32>() < self.mistakes {
            2.0
        } else {
            1.0
        } / (1.0 + self.mistakes);
        let look = if seat.pointed.is_some() {
            0.3
        } else {
            seen.1 * crowding / usual * burst * slip * (0.25 * noise(&mut rng)).exp()
        };
        let props: Vec<Prop> = Prop::ALL
            .iter()
            .copied()
            .filter(|&prop| usable(prop))
            .collect();
        let (seconds, action) = match props
            .choose(&mut rng)
            .filter(|_| rng.random::<f32>() < self.mischief)
        {
            Some(&prop) => (0.6, Action::Use(prop)),
            None => (
                (self.pace * form * look).clamp(0.35, LONGEST_LOOK),
                Action::Take(seat.pointed.unwrap_or(seen.0)),
            ),
        };
        let due = seat.stirred_at + Duration::from_millis((seconds * 1000.0) as u64);
        // Tied or blindfolded, it waits.
        let held = [Prop::Rope, Prop::Blindfold]
            .into_iter()
            .find_map(|prop| seat.suffers(prop, due));
        Some((
            held.map_or(due, |until| until + Duration::from_millis(400)),
            action,
        ))
    }
}

/// The next action of a computer's seat. `stand_in` plays the first seat too, as benchmarks do.
pub fn next_action(game: &Match, stand_in: Option<u8>) -> Option<(Duration, usize, Action)> {
    let ranks = [stand_in]
        .into_iter()
        .chain(game.setup().rivals.iter().copied().map(Some));
    let plans = game
        .seats()
        .iter()
        .zip(ranks)
        .enumerate()
        .filter(|(_, (seat, _))| !seat.is_out)
        .filter_map(|(index, (seat, rank))| {
            let seed = game.setup().seed.wrapping_add(index as u64 + 1);
            let (at, action) =
                of_rank(rank?).plan(seat, seed, |prop| game.check_use(index, prop).is_ok())?;
            Some((at.max(game.time()), index, action))
        });
    plans
        .min_by_key(|plan| plan.0)
        .filter(|_| game.winner().is_none())
}

/// Lets the rivals play, and time pass, until `to`.
pub fn play_until(game: &mut Match, to: Duration, stand_in: Option<u8>) -> Vec<(usize, Event)> {
    let mut events = Vec::new();
    while game.winner().is_none() {
        let (action, due) = (
            next_action(game, stand_in),
            game.next_due().map(|(at, _)| at),
        );
        match action.filter(|action| action.0 <= to && due.is_none_or(|due| action.0 < due)) {
            Some((at, seat, action)) => {
                events.extend(game.advance(at));
                // A prop that can prove nothing here is refused, and then it takes any pair.
                let any = game.seats()[seat].game.board().moves().first().copied();
                let done = game
                    .apply(seat, action)
                    .ok()
                    .or_else(|| game.apply(seat, Action::Take(any?)).ok());
                events
                    .extend(done.unwrap_or_else(|| game.advance(at + Duration::from_millis(100))));
            }
            None => match due.filter(|&due| due <= to) {
                Some(due) => events.extend(game.advance(due)),
                None => break,
            },
        }
    }
    events.extend(game.advance(to));
    events
}
