//! Expeditions: their maps, charms, ranks and weeks, and that nothing of a run is lost.

use crate::board;
use crate::player::{Player, pair};
use jiff::civil::date;
use lianliankan::deal::deal;
use lianliankan::game::expedition::simulation::ModelPlayer;
use lianliankan::game::expedition::{BOARDS, Charm, Ground, HIGHEST_RANK, Place, Rank, Run, Stop};
use lianliankan::game::modes::Expedition;
use lianliankan::game::{Category, Command, Finish, Game, Mode, NewGame};
use lianliankan::rules::{Mark, Mechanic, Pair, Shift};
use lianliankan::screens::expedition::menu;
use lianliankan::screens::{Action, Route};
use lianliankan::solver::quick::Rng;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use std::collections::BTreeSet;
use std::time::Duration;

fn run_with(charms: &[Charm]) -> Run {
    Run {
        charms: charms.to_vec(),
        ..Run::new(1, Rank::nearest(1))
    }
}

fn run_of(player: &Player) -> Run {
    let Mode::Expedition(expedition) = player.game().mode() else {
        panic!("no Expedition");
    };
    expedition.run().clone()
}

/// Wins the board, and takes the first charm and the first way.
fn go_on(player: &mut Player) {
    player.win_in(2.0);
    player.choose("camp-choose-charm");
    player.press_default();
    player.press_default();
}

fn win_the_run(player: &mut Player) {
    for _ in 1..BOARDS {
        go_on(player);
    }
    player.win_in(2.0);
    assert_eq!(player.game().finish(), Some(Finish::Won));
}

#[test]
fn maps_mix_every_shape_shift_mechanic_and_boss() {
    let stops: Vec<Stop> = (0..60)
        .flat_map(|seed| Place::all().map(move |place| Stop::at(place, seed)))
        .collect();
    let ids = |is_boss| {
        let wanted = stops
            .iter()
            .filter(|stop| matches!(stop.ground, Ground::Boss(_)) == is_boss);
        wanted
            .map(|stop| stop.board_id())
            .collect::<BTreeSet<_>>()
            .len()
    };
    assert_eq!((ids(false), ids(true)), (20, 6));
    assert!(
        Shift::ALL
            .iter()
            .all(|&shift| stops.iter().any(|stop| stop.shift == shift))
    );
    assert!(
        Mechanic::ALL
            .iter()
            .all(|&it| stops.iter().any(|stop| stop.mechanic == Some(it)))
    );
}

#[test]
fn every_place_can_be_reached_and_leads_to_the_boss() {
    for place in Place::all() {
        assert_eq!(place.onward().count() == 0, place.is_boss());
        let is_reached = Place::all().any(|earlier| earlier.onward().any(|next| next == place));
        assert_eq!(is_reached, place != Place::START);
    }
}

#[test]
fn the_deals_proof_still_wins_with_any_charms_held() {
    let mut rng = Rng::seed_from_u64(1);
    let mut eased_boards = 0;
    for seed in 0..400 {
        let mut run = Run::new(seed, Rank::nearest(1 + (seed % 10) as u8));
        run.way.push(Place::all().choose(&mut rng).unwrap());
        run.charms = Charm::ALL.sample(&mut rng, 14).copied().collect();
        let dealt = deal(&run.request().unwrap()).unwrap();
        let mut plain = dealt.board.clone();
        let mut game = Game::new(1, Expedition(run).into(), dealt.board);
        let mut was_eased = false;
        for play in dealt.solution {
            game.apply(Command::Take(play), Duration::ZERO).unwrap();
            plain.take(play).unwrap();
            was_eased |= plain != *game.board();
        }
        assert!(game.board().is_won(), "seed {seed}");
        eased_boards += usize::from(was_eased);
    }
    assert!(eased_boards > 100);
}

/// The seconds that these charms give for the pairs, taken one a second.
fn seconds_gained(charms: &[Charm], text: &str, pairs: &[Pair]) -> u64 {
    let mut game = Game::new(1, Expedition(run_with(charms)).into(), board(text));
    for (second, &pair) in (1..).zip(pairs) {
        game.apply(Command::Take(pair.into()), Duration::from_secs(second))
            .unwrap();
    }
    game.time_gained().as_secs()
}

#[test]
fn charms_give_the_time_that_they_promise_and_add_up() {
    let text = "format: 2\n1 2+ice 2 1+clock 3 3 1 1";
    let pairs = [
        pair((1, 1), (1, 4)),
        pair((1, 7), (1, 8)),
        pair((1, 2), (1, 3)),
    ];
    let cases: [(&[Charm], u64); 11] = [
        (&[], 0),
        (&[Charm::Crane], 1),
        (&[Charm::Arrow], 4),
        (&[Charm::Kite], 3),
        (&[Charm::Drum], 1),
        (&[Charm::Fish], 4),
        (&[Charm::Broom], 2),
        (&[Charm::Chisel], 2),
        (&[Charm::Magpie], 2),
        (&[Charm::Bellows], 0),
        (
            &[Charm::Crane, Charm::Kite, Charm::Fish, Charm::Bellows],
            10,
        ),
    ];
    for (charms, seconds) in cases {
        assert_eq!(seconds_gained(charms, text, &pairs), seconds, "{charms:?}");
    }
}

#[test]
fn ice_that_the_ember_thaws_pays_the_chisel() {
    let text = "format: 2\n1 1 2 2 . 3 3+ice";
    let pairs = [pair((1, 1), (1, 2)), pair((1, 3), (1, 4))];
    assert_eq!(seconds_gained(&[Charm::Chisel], text, &pairs), 0);
    assert_eq!(
        seconds_gained(&[Charm::Chisel, Charm::Ember], text, &pairs),
        2
    );
}

#[test]
fn every_charm_changes_how_some_run_goes() {
    let player = ModelPlayer { slowness: 1.0 };
    let outcome = |seed: u64, charm: Option<Charm>| {
        let mut rng = Rng::seed_from_u64(seed);
        let mut run = Run::new(seed, Rank::nearest(5));
        // The bellows and the incense work only through others.
        run.charms = vec![Charm::Drum];
        let mut trace = Vec::new();
        for stage in 0..5 {
            let game = player.play_board(&run, &mut rng).unwrap();
            trace.push((
                game.time_left(),
                game.lives_left(),
                game.history().steps().len(),
            ));
            let next = run.place().onward().next().unwrap();
            run = run
                .rested(&game, charm.filter(|_| stage == 0))
                .going_to(next);
        }
        trace
    };
    assert!(Charm::ALL.len() >= 24);
    for &charm in Charm::ALL.iter().filter(|&&charm| charm != Charm::Drum) {
        assert!(
            (0..20).any(|seed| outcome(seed, Some(charm)) != outcome(seed, None)),
            "{charm}"
        );
    }
}

#[test]
fn no_charm_is_always_or_never_the_best() {
    let scores = ModelPlayer { slowness: 1.3 }
        .score_charms(Rank::nearest(7), 80, 2)
        .unwrap();
    assert_eq!(scores.len(), Charm::ALL.len());
    for (charm, score) in scores {
        assert!(
            0 < score.best && score.best < score.offered * 3 / 4,
            "{charm}: {score:?}"
        );
    }
}

#[test]
fn a_slow_player_wins_the_first_rank_in_about_twenty_minutes_and_never_the_last() {
    let endings = |rank| {
        let play = move |seed| {
            ModelPlayer { slowness: 1.4 }.play_out(
                Run::new(seed, Rank::nearest(rank)),
                &mut Rng::seed_from_u64(seed),
            )
        };
        (0..10).map(move |seed| play(seed).unwrap())
    };
    assert!(endings(1).all(|ending| ending.is_won));
    let minutes = endings(1)
        .map(|ending| ending.time.as_secs() / 60)
        .sum::<u64>()
        / 10;
    assert!((17..=23).contains(&minutes), "{minutes}");
    assert!(endings(HIGHEST_RANK).all(|ending| !ending.is_won));
}

#[test]
fn a_won_run_opens_the_next_rank() {
    let mut player = Player::new();
    player.choose("mode-expedition");
    player.send(menu::Message::ChooseRank(2));
    player.choose("new-run");
    assert_eq!(run_of(&player).rank.number(), 1);
    win_the_run(&mut player);
    let records = player.saved().records;
    assert_eq!(records.expeditions.best_times[&1].as_secs(), 16);
    assert_eq!(records.expeditions.winning_charms.len(), 7);
    assert_eq!(records.tallies[&Category::Expedition].games, 1);
    player.choose("mode-expedition");
    player.choose("new-run");
    assert_eq!(run_of(&player).rank.number(), 2);
}

#[test]
fn a_run_goes_on_after_a_kill_on_a_board_or_in_camp() {
    let mut player = Player::new();
    player.start_expedition(5);
    for _ in 1..BOARDS {
        player.take_any();
        assert_eq!(player.relaunched().game(), player.game());
        player.win_in(2.0);
        player.choose("camp-choose-charm");
        let offers = |player: &Player| {
            player
                .controls()
                .into_iter()
                .map(|it| it.id)
                .collect::<Vec<_>>()
        };
        let before = offers(&player);
        player.press_default();

        player = player.relaunched();
        player.choose("mode-expedition");
        player.choose("continue");
        assert_eq!(offers(&player), before);
        player.press_default();
        player.press_default();
    }
    assert!(run_of(&player).place().is_boss());
    assert_eq!(run_of(&player).charms.len(), 7);
}

#[test]
fn a_new_run_asks_before_it_ends_one_that_has_cleared_a_board() {
    let mut player = Player::new();
    player.start_expedition(5);
    go_on(&mut player);
    player.go(Route::Expedition);
    player.choose("new-run");
    assert!(player.dialog().unwrap().contains("Board 2 of 8"));
}

#[test]
fn a_burnt_fuse_costs_a_life_and_leaves_a_board_that_can_be_won() {
    let mut player = Player::new();
    let text = "format: 2\n1 1 . 2+fuse1 2 . 3+ice # 3+ice";
    player.send(Action::from(NewGame::written(
        Expedition(run_with(&[Charm::Phoenix])),
        board(text),
    )));
    let lives = player.game().lives_left().unwrap();
    player.take(pair((1, 1), (1, 2)));
    assert_eq!(player.game().lives_left(), Some(lives - 1));
    assert_eq!(player.game().time_gained().as_secs(), 45);
    assert_eq!(
        player.toast().unwrap(),
        "A fuse burnt down. That cost a life."
    );
    assert_eq!(player.board().count_marks(Mark::Ice), 0);
    assert_eq!(player.relaunched().game(), player.game());
    player.win_in(1.0);
}

#[test]
fn a_week_has_one_run_from_monday_to_sunday() {
    assert_eq!(
        Run::weekly(date(2027, 3, 8)),
        Run::weekly(date(2027, 3, 14))
    );
    assert_ne!(
        Run::weekly(date(2027, 3, 8)).seed,
        Run::weekly(date(2027, 3, 15)).seed
    );
}

/// A week's boards and charms never change, since players of different releases compare them.
#[test]
fn the_weekly_runs_are_those_that_were_released() {
    let mut digest = 0u64;
    for week in 0..12 {
        let mut run = Run::weekly(date(2027, 1, 4).saturating_add(jiff::Span::new().weeks(week)));
        loop {
            let dealt = deal(&run.request().unwrap()).unwrap();
            digest = digest.rotate_left(7) ^ dealt.board.fingerprint();
            let Some(next) = run.place().onward().last() else {
                break;
            };
            run.charms.push(run.offer()[0]);
            run = run.going_to(next);
        }
    }
    assert_eq!(digest, 12_736_610_699_573_765_941);
}

#[test]
fn the_best_try_of_a_week_is_shared_with_the_number_of_tries() {
    let mut player = Player::new();
    for boards in [2, 1] {
        player.go(Route::Expedition);
        player.choose("expedition-weekly");
        for _ in 0..boards {
            go_on(&mut player);
        }
        player.take_any();
        player.wait(900.0);
    }
    player.choose("daily-copy");
    let text = player.copied().pop().unwrap();
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(lines[0], "Lianliankan Expedition, week of 2027-03-08");
    assert!(
        lines[1].starts_with("🟩🟩⬜⬜⬜⬜⬜⬜") && lines[1].ends_with("tries: 2"),
        "{text}"
    );
    assert_eq!(
        player.saved().records.expeditions,
        player.records().expeditions
    );
    assert_eq!(player.records().expeditions.open_rank(), 1);
}
