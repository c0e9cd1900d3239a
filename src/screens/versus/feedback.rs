//! What follows from the time and from the events of a match: sound, motion, words and saving.

use super::{Versus, finish, seats};
use crate::i18n::t;
use crate::platform::sound::Cue;
use crate::screens::Shared;
use crate::versus::{Event, Prop, rivals};
use crate::widgets::board::motion::Flourish;
use std::time::Duration;

/// From here down, the idle limit is shown and heard.
pub const LAST_SECONDS: Duration = Duration::from_secs(10);
/// Longer than any match.
const FOR_EVER: Duration = Duration::from_secs(3600);

impl Versus {
    pub(super) fn time_to_move(&self) -> Duration {
        self.own().deadline.saturating_sub(self.game.time())
    }

    pub(super) fn pass(&mut self, time: Duration, shared: &mut Shared) {
        let (counted, idle) = (self.count_in, self.time_to_move());
        self.count_in = counted.saturating_sub(time);
        let to = self.game.time() + time.saturating_sub(counted);
        let events = rivals::play_until(&mut self.game, to, None);
        self.follow(events, shared);
        let ticks = |before: Duration, after: Duration| {
            before.as_millis().div_ceil(1000) > after.as_millis().div_ceil(1000)
        };
        if ticks(counted, self.count_in)
            || self.time_to_move() <= LAST_SECONDS && ticks(idle, self.time_to_move())
        {
            shared.effects.sound(Cue::LastSeconds);
            super::view::urgent(self)
                .into_iter()
                .for_each(|words| shared.say(|_| words));
        }
    }

    pub(super) fn follow(&mut self, events: Vec<(usize, Event)>, shared: &mut Shared) {
        if events.is_empty() {
            return;
        }
        events
            .into_iter()
            .for_each(|(seat, event)| self.show(seat, event, shared));
        if self.own().is_out {
            // The others need not be waited for.
            rivals::play_until(&mut self.game, FOR_EVER, None);
        }
        if self.game.winner().is_none() {
            return self.keep(true, shared);
        }
        let has_won = self.game.winner() == Some(0);
        (self.ended_at, self.motion.confetti) = (
            Some(shared.now.instant),
            has_won.then_some(shared.now.instant),
        );
        shared
            .effects
            .sound(if has_won { Cue::Win } else { Cue::Loss });
        finish(&self.game, shared);
    }

    fn show(&mut self, seat: usize, event: Event, shared: &mut Shared) {
        let (now, name) = (shared.now.instant, |seat: usize| {
            seats::name(&self.game, seat)
        });
        let attacker = self.game.seats()[seat]
            .attack
            .map_or(seat, |attack| attack.by);
        let (cue, news) = match (seat, &event) {
            (0, Event::Took(taken)) => {
                let (own, faces) = (&self.own().game, seats::faces(&self.game, shared));
                let flourish = Flourish {
                    chain: own.chain(),
                    is_last_pair: own.board().is_won(),
                };
                self.motion.add_clear(
                    now,
                    taken.clone(),
                    [faces.face_of(taken.kind, 0); 2],
                    None,
                    flourish,
                );
                (
                    Some(Cue::Clear {
                        combo: flourish.chain.clamp(1, 8) as u8 - 1,
                    }),
                    None,
                )
            }
            (0, &Event::Earned(prop)) => (
                Some(Cue::Key),
                Some((
                    prop.icon(),
                    t!(
                        "versus-earned",
                        key = prop as usize + 1,
                        prop = prop.name(),
                        effect = prop.explained()
                    ),
                )),
            ),
            (0, &Event::Used(prop)) => (Some(Cue::Prop(prop)), None),
            (0, &Event::Warned(prop)) => (
                Some(Cue::Warning),
                Some((
                    prop.icon(),
                    t!("versus-warned", name = name(attacker), prop = prop.name()),
                )),
            ),
            (0, &Event::Hit(prop)) => (Some(Cue::Prop(prop)), None),
            (0, Event::Shielded) => (
                Some(Cue::Prop(Prop::Shield)),
                Some(("shield", t!("versus-shielded"))),
            ),
            (0, Event::Shuffled) => (Some(Cue::Shuffle), Some(("shuffle", t!("versus-shuffled")))),
            (_, &Event::Warned(prop)) if attacker == 0 => (
                None,
                Some((
                    prop.icon(),
                    t!("versus-sent", name = name(seat), prop = prop.name()),
                )),
            ),
            (1.., Event::Out) => (
                None,
                Some(("clock", t!("versus-rival-out", name = name(seat)))),
            ),
            _ => return,
        };
        let is_rearranged = matches!(
            event,
            Event::Shuffled
                | Event::Used(Prop::Shuffle)
                | Event::Hit(Prop::Mirror | Prop::Obstacle)
        );
        if is_rearranged || matches!(event, Event::Took(_) | Event::Hit(_)) {
            self.selection.clear();
        }
        self.motion.shuffled = is_rearranged.then_some(now).or(self.motion.shuffled);
        if let (Event::Used(Prop::Compass), Some(play)) = (event, self.own().pointed) {
            self.selection.cursor = play.pair.0;
        }
        cue.into_iter().for_each(|cue| shared.effects.sound(cue));
        let taken = matches!(cue, Some(Cue::Clear { .. }))
            .then(|| t!("say-taken", count = self.own().game.board().pairs_left()));
        taken
            .into_iter()
            .chain(news.iter().map(|news| news.1.clone()))
            .for_each(|words| shared.say(|_| words));
        self.news = news
            .map(|(icon, words)| (icon, words, self.game.time()))
            .or(self.news.take());
    }
}
