//! The model of a match: its seats, its log, its props and its computers.

use crate::player::folders;
use crate::seeded;
use lianliankan::deal::sprinkled;
use lianliankan::import::ParsedBoard;
use lianliankan::player::PlayerId;
use lianliankan::rules::{Board, Extra, Mechanic, Shift, Size};
use lianliankan::solver::quick::Rng;
use lianliankan::solver::{Verdict, solve};
use lianliankan::store::{Save, SavedMatch, Store};
use lianliankan::versus::{
    Action, COUNT_IN, Driver, Entry, Event, HeadStart, Map, Match, MatchSetup, Prop, Refusal, Room,
    SeatEvent, SeatId, SeatSetup, Team, computer,
};
use proptest::prelude::*;
use rand::SeedableRng;
use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

const FIRST: SeatId = SeatId(0);
const SECOND: SeatId = SeatId(1);

fn setup(seed: u64, drivers: impl IntoIterator<Item = Driver>) -> MatchSetup {
    let map = Map::rectangle(Size::clamped(12, 7));
    MatchSetup::race(seed, map, SeatSetup::each_for_themselves(drivers))
}

fn of_people(seed: u64, count: u8) -> Match {
    let people = (0..count).map(|number| Driver::Person(PlayerId(number)));
    Match::new(setup(seed, people)).unwrap()
}

/// A small map under any shift rule, with any mechanic or none. One size is odd both ways.
fn any_map() -> impl Strategy<Value = Map> {
    let shapes = prop::sample::select(vec![
        "????????\n????????\n???##???\n????????\n????????",
        "#????????\n?????????\n?????????\n?????????\n?????????",
    ]);
    let shifts = prop::sample::select(Shift::ALL);
    let mechanics = prop::option::weighted(0.7, prop::sample::select(Mechanic::ALL));
    (shapes, shifts, mechanics, any::<u64>()).prop_map(|(shape, shift, mechanic, seed)| {
        let layout = ParsedBoard::first_in(shape)
            .unwrap()
            .layout
            .with_shift(shift);
        let layout = layout.with_extra(mechanic.map(|mechanic| Extra::new(mechanic, false)));
        Map {
            id: "own/test".into(),
            title: Some("Test".into()),
            layout: sprinkled(&layout, &mut Rng::seed_from_u64(seed)),
        }
    })
}

/// People on any map, alone or in two teams, some with a head start.
fn any_race() -> impl Strategy<Value = Match> {
    let parts = (any::<u64>(), 2..=6u8, any::<bool>(), any_map());
    parts.prop_filter_map("no deal", |(seed, count, has_teams, map)| {
        let people = (0..count).map(|number| Driver::Person(PlayerId(number)));
        let mut seats = SeatSetup::each_for_themselves(people);
        if has_teams {
            for (seat, team) in seats.iter_mut().zip([0, 1].repeat(3)) {
                seat.team = Team(team);
            }
        }
        seats[1].head_start = HeadStart::nearest(20);
        Match::new(MatchSetup::race(seed, map, seats)).ok()
    })
}

fn of_computers(seed: u64, ranks: &[u8]) -> Match {
    let computers = ranks.iter().map(|&rank| Driver::Computer { rank });
    Match::new(setup(seed, computers)).unwrap()
}

fn act(game: &mut Match, seat: SeatId, action: Action) -> Result<Vec<SeatEvent>, Refusal> {
    game.apply(game.number(seat, action).unwrap())
}

fn any_take(game: &Match, seat: SeatId) -> Action {
    Action::Take(game.seat(seat).board().moves()[0])
}

/// What a random player does next. It may well be refused.
#[derive(Debug, Clone, Copy)]
struct Whim {
    seat: u8,
    wait_millis: u64,
    wants_prop: bool,
    choice: usize,
}

fn whims() -> impl Strategy<Value = Vec<Whim>> {
    let parts = (0..6u8, 0..900u64, any::<bool>(), 0..100usize);
    let whim = parts.prop_map(|(seat, wait_millis, wants_prop, choice)| Whim {
        seat,
        wait_millis,
        wants_prop,
        choice,
    });
    prop::collection::vec(whim, 60..260)
}

impl Whim {
    fn wait(self, game: &mut Match) -> Vec<SeatEvent> {
        game.advance(game.time() + Duration::from_millis(self.wait_millis))
    }

    fn act(self, game: &mut Match) -> Vec<SeatEvent> {
        let id = SeatId(self.seat % game.setup().seats.len() as u8);
        let seat = game.seat(id);
        let mut actions: Vec<Action> = Vec::new();
        if self.wants_prop {
            for &prop in Prop::ALL.iter().filter(|&&prop| seat.props.holds(prop)) {
                actions.push(Action::Use(prop));
                let to = SeatId((self.choice / 7 % game.setup().seats.len()) as u8);
                actions.push(Action::Send { prop, to });
            }
        }
        if actions.is_empty() {
            actions.extend(seat.board().moves().into_iter().map(Action::Take));
        }
        if actions.is_empty() {
            return Vec::new();
        }
        let before = game.clone();
        let result = act(game, id, actions[self.choice % actions.len()]);
        if result.is_err() {
            assert_eq!(*game, before, "a refusal has changed the match");
        }
        result.unwrap_or_default()
    }
}

fn saved_and_read(game: &Match) -> Match {
    let store = Store::on(Arc::new(crate::disk::MemoryDisk::default()), folders());
    let (_, mut writer) = store.open();
    writer.add(Save::Match(Box::new(SavedMatch {
        game: game.clone(),
        on_screen: true,
    })));
    assert_eq!(writer.write(), []);
    store.open().0.versus.unwrap().game
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_log_replays_to_the_same_match(mut game in any_race(), whims in whims()) {
        for whim in whims {
            whim.wait(&mut game);
            whim.act(&mut game);
        }
        prop_assert!(game.has_begun());
        let replayed = Match::replay(game.setup().clone(), game.log(), game.time());
        prop_assert_eq!(replayed.as_ref(), Some(&game));
        prop_assert_eq!(saved_and_read(&game), game);
    }
}

/// Checks the boards that props have acted on between two states of a match, and returns those props.
fn check_props(before: &Match, after: &Match, events: &[SeatEvent]) -> Vec<Prop> {
    let is_winnable = |board: &Board| match solve(board) {
        Verdict::Winnable(_) => true,
        Verdict::Unwinnable => false,
        Verdict::Unknown => panic!("undecided:\n{board}"),
    };
    let mut checked = Vec::new();
    for SeatEvent { seat, event } in events {
        let prop = match *event {
            Event::Hit { prop, .. } => prop,
            Event::Used(prop) if !prop.is_attack() => prop,
            _ => continue,
        };
        if !is_winnable(before.seat(*seat).board()) {
            continue;
        }
        let mut board = after.seat(*seat).board().clone();
        if prop == Prop::Compass {
            board.take(after.seat(*seat).compass_hint.unwrap()).unwrap();
        }
        assert!(is_winnable(&board), "{prop} in match {}", after.id());
        checked.push(prop);
    }
    checked
}

#[test]
fn no_prop_makes_a_board_unwinnable_under_any_rule_or_mark() {
    let checked = std::cell::RefCell::new(Vec::new());
    proptest!(seeded(400), |(mut game in any_race(), whims in whims())| {
        for whim in whims {
            for step in [Whim::wait, Whim::act] {
                let before = game.clone();
                let events = step(whim, &mut game);
                checked.borrow_mut().extend(check_props(&before, &game, &events));
                let is_stuck = |id: SeatId| game.seat(id).game.is_stuck();
                prop_assert!(!game.seat_ids().any(is_stuck), "stuck in match {}", game.id());
            }
        }
    });
    for prop in Prop::ALL {
        let count = checked
            .borrow()
            .iter()
            .filter(|&other| other == prop)
            .count();
        assert!(count >= 50, "{prop} was checked only {count} times");
    }
}

#[test]
fn a_victim_has_eight_seconds_of_peace_between_attacks() {
    let mut second_attacks = 0;
    for seed in 0..12 {
        let mut game = of_computers(seed, &[4, 5, 6, 7]);
        let mut last_ends = [None; 4];
        while !game.is_over() {
            let to = game.time() + Duration::from_millis(100);
            for SeatEvent { seat, event } in computer::play_until(&mut game, to) {
                let Event::Hit { prop, .. } = event else {
                    continue;
                };
                if let Some(ended) = last_ends[seat.index()].replace(to + prop.lasts()) {
                    assert!(to >= ended + Duration::from_secs(8));
                    second_attacks += 1;
                }
            }
        }
    }
    assert!(second_attacks > 10);
}

#[test]
fn a_rival_keeps_its_pace_whatever_the_score() {
    let moves_against = |rank: u8| -> Vec<Entry> {
        let drivers = [Driver::Computer { rank }, Driver::Computer { rank: 4 }];
        let mut game = Match::new(MatchSetup {
            has_props: false,
            ..setup(9, drivers)
        })
        .unwrap();
        computer::play_until(&mut game, Duration::from_secs(20));
        game.log()
            .iter()
            .filter(|entry| entry.numbered.seat == SECOND)
            .copied()
            .collect()
    };
    assert!(moves_against(0).len() > 2);
    assert_eq!(moves_against(0), moves_against(7));
}

#[test]
fn a_seats_luck_does_not_depend_on_what_another_does() {
    let props_of_first = |seed: u64, pairs_of_second: usize| {
        let mut game = of_people(seed, 2);
        for (seat, pairs) in [(SECOND, pairs_of_second), (FIRST, 24)] {
            for _ in 0..pairs {
                let take = any_take(&game, seat);
                act(&mut game, seat, take).unwrap();
            }
        }
        game.seat(FIRST).props.clone()
    };
    for seed in 0..8 {
        assert_eq!(props_of_first(seed, 0), props_of_first(seed, 24));
    }
}

#[test]
fn of_two_who_are_as_far_the_one_who_got_there_first_leads() {
    let mut game = of_people(3, 2);
    for (seat, second) in [(SeatId(1), 1), (SeatId(0), 2)] {
        game.advance(Duration::from_secs(second));
        let take = any_take(&game, seat);
        act(&mut game, seat, take).unwrap();
    }
    assert_eq!(game.standings(), [SeatId(1), SeatId(0)]);
}

#[test]
fn a_rival_that_does_not_exist_is_refused() {
    let drivers = [0, 200].map(|rank| Driver::Computer { rank });
    assert!(Match::new(setup(1, drivers)).is_err());
}

#[test]
fn an_action_that_comes_twice_is_refused() {
    let mut game = of_people(1, 2);
    let numbered = game.number(FIRST, any_take(&game, FIRST)).unwrap();
    game.apply(numbered).unwrap();
    assert_eq!(game.apply(numbered), Err(Refusal::WrongNumber));
}

#[test]
fn a_pair_chosen_on_an_earlier_board_is_refused() {
    let mut game = of_people(1, 2);
    let take = any_take(&game, FIRST);
    act(&mut game, FIRST, take).unwrap();
    let mut stale = game.number(FIRST, any_take(&game, FIRST)).unwrap();
    stale.board_version -= 1;
    assert_eq!(game.apply(stale), Err(Refusal::BoardHasChanged));
}

#[test]
fn on_a_shared_board_a_partners_pair_spoils_no_other_that_was_chosen_before_it() {
    let mut setup = of_people(1, 2).setup().clone();
    setup.coop_time_a_pair = Some(Duration::from_secs(2));
    setup.seats[1].team = setup.seats[0].team;
    let mut game = Match::new(setup).unwrap();
    let moves = game.seat(FIRST).board().moves();
    let kind_of = |index: usize| game.seat(FIRST).board().kind(moves[index].pair.0);
    let other = (1..).find(|&index| kind_of(index) != kind_of(0)).unwrap();
    let same_pair = game.number(SECOND, Action::Take(moves[0])).unwrap();
    let other_pair = game.number(SECOND, Action::Take(moves[other])).unwrap();

    act(&mut game, FIRST, Action::Take(moves[0])).unwrap();
    let before = game.clone();
    assert!(game.apply(same_pair).is_err());
    assert_eq!(game, before);
    game.apply(other_pair).unwrap();
    assert_eq!(game.seat(FIRST).game.chain(), 2);
}

#[test]
fn a_seat_that_the_match_lacks_is_refused() {
    let mut game = of_people(1, 2);
    let mut numbered = game.number(FIRST, any_take(&game, FIRST)).unwrap();
    numbered.seat = SeatId(200);
    assert_eq!(game.apply(numbered), Err(Refusal::NotNow));
}

#[test]
fn a_room_gives_an_action_to_the_seat_of_its_player() {
    let drivers = [
        Driver::Computer { rank: 0 },
        Driver::Person(PlayerId(1)),
        Driver::Person(PlayerId(0)),
    ];
    let mut room = Room::new(Match::new(setup(1, drivers)).unwrap());
    room.advance(COUNT_IN);
    let take = any_take(room.game(), SECOND);
    room.act(PlayerId(1), take).unwrap();
    let taken: Vec<_> = room
        .game()
        .seat_ids()
        .map(|id| room.game().seat(id).game.pairs_taken())
        .collect();
    assert_eq!(taken, [0, 1, 0]);
    assert_eq!(room.act(PlayerId(2), take), Err(Refusal::NotNow));
}

#[test]
fn teammates_never_attack_each_other() {
    let mut attacks = 0;
    for seed in 0..8 {
        let mut setup = setup(seed, [Driver::Computer { rank: 6 }; 4]);
        for (seat, team) in setup.seats.iter_mut().zip([0, 0, 1, 1]) {
            seat.team = Team(team);
        }
        let mut game = Match::new(setup).unwrap();
        for SeatEvent { seat, event } in computer::play_until(&mut game, Duration::from_secs(600)) {
            if let Event::Warned { attacker, .. } = event {
                assert!(!game.setup().are_teammates(attacker, seat));
                attacks += 1;
            }
        }
        assert_eq!(game.seat_ids().filter(|&id| game.has_won(id)).count(), 2);
    }
    assert!(attacks > 10);
}

/// How every seat stands, as the files beside the fixtures put it.
fn described(game: &Match) -> String {
    let mut text = String::new();
    for id in game.seat_ids() {
        let seat = game.seat(id);
        let place = game.place_of(id);
        let props: Vec<u8> = Prop::ALL
            .iter()
            .map(|&prop| seat.props.count(prop))
            .collect();
        let deadline = seat.idle_deadline.as_millis();
        writeln!(
            text,
            "place {place}, props {props:?}, shield {}, deadline {deadline} ms",
            seat.has_shield
        )
        .unwrap();
        writeln!(text, "{}", seat.board()).unwrap();
    }
    text
}

/// Opens each match of a folder of fixtures, and compares it with the text beside it.
fn check_fixtures(folder: &str) -> usize {
    let mut paths = crate::files(Path::new("tests/fixtures").join(folder));
    paths.retain(|path| path.extension().unwrap() == "json");
    for path in &paths {
        let disk = Arc::new(crate::disk::MemoryDisk::default());
        disk.state()
            .files
            .insert(folders().versus(), std::fs::read(path).unwrap());
        let game = Store::on(disk, folders()).open().0.versus.unwrap().game;
        let expected = std::fs::read_to_string(path.with_extension("txt")).unwrap();
        assert_eq!(described(&game), expected, "{path:?}");
        assert_eq!(saved_and_read(&game), game, "{path:?}");
    }
    paths.len()
}

/// Version 2.0.0 wrote both the matches and the texts.
#[test]
fn a_match_of_format_1_replays_as_it_did() {
    assert!(check_fixtures("match-format-1") >= 3);
}

#[test]
fn a_match_of_format_2_replays_as_it_did() {
    assert!(check_fixtures("match-format-2") >= 1);
}

#[test]
fn a_match_of_format_3_replays_as_it_did() {
    assert!(check_fixtures("match-format-3") >= 4);
}
