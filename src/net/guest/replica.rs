//! A guest's copy of a round: what the host has confirmed, and on top of that what the guest has done
//! since, so that a press shows at once.

use super::clock::Clock;
use crate::net::LinkId;
use crate::net::message::{Progress, ToHost};
use crate::net::round::{self, Digest, Millis, SentEntry, Snapshot};
use crate::rules::Board;
use crate::versus::{
    Action, COUNT_IN, Entry, Event, Match, NumberedAction, Refusal, Room, SeatEvent, SeatId,
};
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

/// A guest whose link is down can go on for so many actions.
const MOST_UNCONFIRMED: usize = 100;
/// The host may time the guest's own attack this much later. Two attacks on a seat are further apart.
const SAME_ATTACK: Duration = Duration::from_secs(8);

/// Why the copy could not follow the host.
pub enum Drift {
    Found,
    /// The whole round has been asked for already.
    Known,
    /// The host has acted for the guest.
    Forged,
}

pub struct Replica {
    serial: u32,
    own_seat: Option<SeatId>,
    confirmed: Match,
    /// The guest's actions that the host has yet to answer, the oldest first.
    unconfirmed: VecDeque<Entry>,
    /// All that the guest is known to have done in the round, confirmed or not.
    own_actions: Vec<NumberedAction>,
    /// The link on which the actions were sent.
    link: Option<LinkId>,
    has_drifted: bool,
    clock: Clock,
    /// The age of the round, as it is shown.
    age: Duration,
    shown: Room,
    /// When the last attack on each seat landed, of those that the player has been told of.
    landings_told: BTreeMap<SeatId, Duration>,
}

impl Replica {
    pub fn new(game: Match, snapshot: &Snapshot, link: Option<LinkId>, now: Duration) -> Self {
        let mut clock = Clock::default();
        clock.set(snapshot.age, Millis(0), now);
        let age = clock.age(now);
        Self {
            serial: snapshot.serial,
            own_seat: snapshot.own_seat,
            shown: Room::open_for(game.clone(), age),
            own_actions: actions_of(snapshot.own_seat, &game),
            confirmed: game,
            unconfirmed: VecDeque::new(),
            link,
            has_drifted: false,
            clock,
            age,
            landings_told: BTreeMap::new(),
        }
    }

    pub fn link(&self) -> Option<LinkId> {
        self.link
    }

    pub fn shown(&self) -> &Room {
        &self.shown
    }

    /// Whether a snapshot, which has given `game`, is of this round and for this seat.
    pub fn is_of(&self, snapshot: &Snapshot, game: &Match) -> bool {
        snapshot.serial == self.serial && game.setup() == self.confirmed.setup()
    }

    pub fn until_next_change(&self) -> Option<Duration> {
        let game = self.shown.game();
        if game.is_over() {
            return None;
        }
        let landings = game
            .seat_ids()
            .filter_map(|seat| game.seat(seat).next_landing());
        let until_landing = landings.min().map(|at| at.saturating_sub(game.time()));
        self.shown.count_in().or(until_landing)
    }

    pub fn advance(&mut self, now: Duration) -> Vec<SeatEvent> {
        self.age = self.clock.age(now);
        if self.shown.count_in().is_some() || self.confirmed.is_over() {
            return self.show_again();
        }
        let events = self
            .shown
            .game_mut()
            .foresee(self.age.saturating_sub(COUNT_IN));
        self.news_among(events)
    }

    /// Shows the guest's action, and returns the message that asks the host for it.
    pub fn act(&mut self, action: Action) -> Result<(ToHost, Vec<SeatEvent>), Refusal> {
        let seat = self.own_seat.ok_or(Refusal::NotNow)?;
        let game = self.shown.game_mut();
        let numbered = game.number(seat, action).ok_or(Refusal::NotNow)?;
        if self.unconfirmed.len() >= MOST_UNCONFIRMED || game.seat(seat).board().is_won() {
            return Err(Refusal::NotNow);
        }
        let mut events = round::act(game, seat, action)?;
        game.withhold_ending();
        events.retain(|event| event.event != Event::Won);
        self.own_actions.push(numbered);
        self.unconfirmed.push_back(Entry {
            at: game.time(),
            numbered,
        });
        Ok((self.request(numbered), events))
    }

    fn request(&self, numbered: NumberedAction) -> ToHost {
        ToHost::Act {
            round: self.serial,
            numbered,
        }
    }

    /// Follows a line of the host's log.
    pub fn confirm(&mut self, entry: SentEntry) -> Result<Vec<SeatEvent>, Drift> {
        let numbered = entry.numbered;
        let is_own = is_chosen_by(self.own_seat, numbered);
        if is_own {
            let oldest = self.unconfirmed.pop_front();
            if oldest.map(|sent| sent.numbered) != Some(numbered) {
                return Err(Drift::Forged);
            }
        }
        if self.has_drifted {
            return Err(Drift::Known);
        }
        let Some(mut events) = entry.play(&mut self.confirmed) else {
            return Err(self.note_drift());
        };
        if is_own {
            // What the guest's own action did was shown when it was made.
            events.retain(|event| {
                matches!(event.event, Event::Won | Event::Out) || is_landing(event)
            });
        }
        let mut news = self.news_among_confirmed(events);
        let is_partners_pair = !is_own
            && self.confirmed.setup().is_coop()
            && matches!(numbered.action, Action::Take(_));
        news.extend(self.show_again_and_compare(is_partners_pair));
        Ok(news)
    }

    /// Takes back the oldest action that the host had yet to answer.
    pub fn take_back(&mut self) -> Result<Vec<SeatEvent>, Drift> {
        self.unconfirmed.pop_front();
        if self.has_drifted {
            return Err(Drift::Known);
        }
        Ok(self.show_again_and_compare(false))
    }

    /// Follows the host's clock, and checks that both have the same round.
    pub fn catch_up(
        &mut self,
        progress: Progress,
        round_trip: Millis,
        now: Duration,
    ) -> Result<Vec<SeatEvent>, Drift> {
        self.clock.set(progress.age, round_trip, now);
        self.age = self.clock.age(now);
        if self.has_drifted {
            return Err(Drift::Known);
        }
        let events = self
            .confirmed
            .advance(progress.age.duration().saturating_sub(COUNT_IN));
        if Digest::of(&self.confirmed) != progress.digest {
            return Err(self.note_drift());
        }
        let mut news = self.news_among_confirmed(events);
        news.extend(self.show_again());
        Ok(news)
    }

    /// Whether a log has actions for the guest's seat that the guest never made.
    pub fn has_forged_actions(&self, game: &Match) -> bool {
        let logged = actions_of(self.own_seat, game);
        logged
            .iter()
            .any(|action| !self.own_actions.contains(action))
    }

    /// Takes the round anew. On a new link, it also returns the actions that never reached the host.
    pub fn reload(&mut self, game: Match, link: Option<LinkId>) -> (Vec<ToHost>, Vec<SeatEvent>) {
        self.confirmed = game;
        self.has_drifted = false;
        let mut unsent = Vec::new();
        if link != self.link
            && let Some(seat) = self.own_seat
        {
            let actions_made = self.confirmed.seat(seat).actions_made;
            self.unconfirmed
                .retain(|entry| entry.numbered.number >= actions_made);
            unsent.extend(
                self.unconfirmed
                    .iter()
                    .map(|entry| self.request(entry.numbered)),
            );
        }
        self.link = link;
        (unsent, self.show_again_and_compare(false))
    }

    /// The match with all that the guest has done, if they have a seat in it and it is unfinished.
    pub fn to_finish_alone(&self) -> Option<Match> {
        if self.own_seat.is_none() || self.confirmed.is_finished() {
            return None;
        }
        // Nobody else has played since the host was last heard, so that time is not counted.
        let mut game = self.confirmed.clone();
        for entry in &self.unconfirmed {
            _ = game.apply(entry.numbered);
        }
        Some(game)
    }

    fn note_drift(&mut self) -> Drift {
        self.has_drifted = true;
        Drift::Found
    }

    /// Builds what is shown anew, from what is confirmed and what is not.
    fn show_again(&mut self) -> Vec<SeatEvent> {
        let mut game = self.confirmed.clone();
        let mut landings = Vec::new();
        if !game.is_over() {
            let time = self.age.saturating_sub(COUNT_IN);
            for entry in &self.unconfirmed {
                landings.extend(game.foresee(entry.at.min(time)));
                // An action that fails here will be refused by the host too.
                _ = game.apply(entry.numbered);
                game.withhold_ending();
            }
            landings.extend(game.foresee(time));
        }
        self.shown = Room::open_for(game, self.age);
        self.news_among(landings)
    }

    /// Builds what is shown anew, and reports a change to the player's board that no event explains.
    fn show_again_and_compare(&mut self, has_partner_taken: bool) -> Vec<SeatEvent> {
        let before = self.own_board().cloned();
        let mut news = self.show_again();
        let (Some(seat), Some(before), Some(after)) = (self.own_seat, before, self.own_board())
        else {
            return news;
        };
        let is_as_expected = if has_partner_taken {
            after.pairs_left() <= before.pairs_left()
        } else {
            *after == before
        };
        if !is_as_expected && news.is_empty() && !self.confirmed.is_over() {
            news.push(SeatEvent {
                seat,
                event: Event::Corrected,
            });
        }
        news
    }

    fn own_board(&self) -> Option<&Board> {
        Some(self.shown.game().seat(self.own_seat?).board())
    }

    fn news_among(&mut self, events: Vec<SeatEvent>) -> Vec<SeatEvent> {
        without_old_landings(events, self.shown.game(), &mut self.landings_told)
    }

    fn news_among_confirmed(&mut self, events: Vec<SeatEvent>) -> Vec<SeatEvent> {
        without_old_landings(events, &self.confirmed, &mut self.landings_told)
    }
}

/// Whether the person in a seat, and not the host, is meant to have chosen this action.
fn is_chosen_by(seat: Option<SeatId>, numbered: NumberedAction) -> bool {
    Some(numbered.seat) == seat && !matches!(numbered.action, Action::Attend(_))
}

fn actions_of(seat: Option<SeatId>, game: &Match) -> Vec<NumberedAction> {
    let actions = game.log().iter().map(|entry| entry.numbered);
    actions
        .filter(|&numbered| is_chosen_by(seat, numbered))
        .collect()
}

fn is_landing(event: &SeatEvent) -> bool {
    matches!(event.event, Event::Hit { .. } | Event::Shielded { .. })
}

/// An attack lands each time that the round is built anew, but the player is told of it once.
fn without_old_landings(
    events: Vec<SeatEvent>,
    game: &Match,
    told: &mut BTreeMap<SeatId, Duration>,
) -> Vec<SeatEvent> {
    let mut news = Vec::new();
    for event in events {
        if is_landing(&event)
            && let Some(attack) = game.seat(event.seat).attack
        {
            let is_told = told
                .get(&event.seat)
                .is_some_and(|&at| attack.lands_at < at + SAME_ATTACK);
            if is_told {
                continue;
            }
            told.insert(event.seat, attack.lands_at);
        }
        news.push(event);
    }
    news
}
