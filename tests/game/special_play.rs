//! Special boards as a player meets them.

use crate::player::{Player, pair};
use lianliankan::game::modes::{Journey, MechanicLesson};
use lianliankan::game::{Category, Finish, Mode, Ranking, levels};
use lianliankan::platform::skins::Skin;
use lianliankan::platform::sound::Cue;
use lianliankan::rules::{Direction, Kind, Mark, Mechanic, PairError, Pos};
use lianliankan::screens::Action;
use lianliankan::screens::play::Phase;
use lianliankan::widgets::Key;
use lianliankan::widgets::board::intent::IntentKind;
use std::collections::BTreeSet;

/// The 1s can be joined by either of two pushes.
const TWO_WAYS: &str = "push: yes\n1 2 .\n3 1 2\n. 3 .";
const OBSTACLES: &str = "1 1+ice 2+lock 2+key +crate\n3 3 2 2 .";
const VEILS: &str = "1+veil 2 2+veil 1";

/// The first level of the Journey that has clocks.
const CLOCK_LEVEL: u8 = 61;
/// The first level of the first side path, which is that of ice.
const FIRST_SIDE_LEVEL: u8 = 101;

fn on_special(board: &str) -> Player {
    Player::on(&format!("format: 2\n{board}"))
}

fn on_level(level: u8) -> Player {
    let mut player = Player::new();
    player.send(Action::from(Journey::new_game(level).unwrap()));
    player
}

#[test]
fn a_press_on_an_obstacle_names_it_without_dropping_the_picked_tile() {
    let mut player = on_special(OBSTACLES);
    player.press(1, 1);
    for (col, error) in [
        (2, PairError::Frozen),
        (3, PairError::Locked),
        (5, PairError::Crate),
    ] {
        player.press(1, col);
        assert_eq!(player.refusal(), Some(error));
        assert_eq!(player.picked(), Some(Pos::new(1, 1)));
    }
}

#[test]
fn a_key_a_lock_and_a_crate_each_have_a_sound() {
    let mut player = on_special(OBSTACLES);
    player.take(pair((1, 4), (2, 4)));
    let heard = player.heard();
    assert!(heard.contains(&Cue::Key));
    assert!(heard.contains(&Cue::Special(Mechanic::Lock)));
    assert!(heard.contains(&Cue::Special(Mechanic::Crate)));
}

fn after_a_fuse_has_burnt() -> Player {
    let mut player = on_special("1 1 2+fuse1 2");
    player.take(pair((1, 1), (1, 2)));
    player.wait(1.0);
    player
}

#[test]
fn a_burnt_fuse_cannot_be_shuffled_away() {
    let player = after_a_fuse_has_burnt();
    assert_eq!(player.phase(), Phase::Stuck);
    assert!(!player.has_button("shuffle-priced"));
}

#[test]
fn a_burnt_fuse_can_be_undone() {
    let mut player = after_a_fuse_has_burnt();
    player.choose("rewind");
    assert_eq!(player.phase(), Phase::Playing);
    assert_eq!(player.board().pairs_left(), 2);
}

#[test]
fn a_win_comes_before_a_fuse_that_burns_on_the_same_move() {
    let mut player = on_special("1+goal 1 2+fuse1 2");
    player.take(pair((1, 1), (1, 2)));
    assert_eq!(player.game().finish(), Some(Finish::Won));
    assert_eq!(player.game().pairs_taken(), 1);
}

/// A game 25 seconds after the move that took its first clocks.
struct ClocksTaken {
    player: Player,
    /// The seconds that the countdown began with.
    limit: u64,
    clocks: u64,
}

fn take_the_first_clocks() -> ClocksTaken {
    let mut player = on_level(CLOCK_LEVEL);
    let limit = player.game().limit().unwrap().as_secs();
    let at_first = clocks_left(&player);
    while clocks_left(&player) == at_first {
        player.take_any();
    }
    player.wait(25.0);
    let clocks = at_first - clocks_left(&player);
    ClocksTaken {
        player,
        limit,
        clocks,
    }
}

fn clocks_left(player: &Player) -> u64 {
    player.board().count_marks(Mark::Clock) as u64
}

fn seconds_left(player: &Player) -> u64 {
    player.game().shown_time().as_secs()
}

#[test]
fn a_clock_adds_ten_seconds_to_the_countdown() {
    let ClocksTaken {
        player,
        limit,
        clocks,
    } = take_the_first_clocks();
    assert_eq!(seconds_left(&player), limit - 25 + 10 * clocks);
}

#[test]
fn the_seconds_of_a_clock_outlast_a_relaunch() {
    let player = take_the_first_clocks().player;
    assert_eq!(seconds_left(&player.relaunched()), seconds_left(&player));
}

#[test]
fn undo_takes_back_the_seconds_of_a_clock() {
    let ClocksTaken {
        mut player, limit, ..
    } = take_the_first_clocks();
    player.key(Key::Undo);
    assert_eq!(seconds_left(&player), limit - 25);
}

#[test]
fn clocks_take_nothing_off_the_recorded_time() {
    let mut player = take_the_first_clocks().player;
    player.key(Key::Undo);
    player.win_in(1.0);
    let table = player.records().times(&Ranking::Level(CLOCK_LEVEL));
    assert_eq!(table[0].time.as_secs(), 26);
}

#[test]
fn on_every_level_two_stars_allow_more_time_than_three() {
    assert_eq!(levels::all().count(), 110);
    for (number, level) in levels::all() {
        let times = level.star_times();
        assert!(times.two > times.three, "level {number}");
    }
}

#[test]
fn the_twins_of_a_veiled_tile_are_not_marked() {
    let mut player = on_special(VEILS);
    player.intend(IntentKind::ToggleTwins(Pos::new(1, 1)));
    assert_eq!(player.play().selection().twins, None);
}

#[test]
fn tab_does_not_look_under_a_veil() {
    let mut player = on_special(VEILS);
    player.press(1, 2);
    player.key(Key::Tab { backwards: false });
    assert_eq!(player.cursor(), Pos::new(1, 2));
}

/// Presses both 1s of [`TWO_WAYS`], and then the corner below the first.
fn after_choosing_a_push_by_mouse() -> Player {
    let mut player = on_special(TWO_WAYS);
    player.press(1, 1);
    player.press(2, 2);
    player.press(2, 1);
    player
}

#[test]
fn of_two_pushes_the_mouse_chooses_one_by_its_corner() {
    let player = after_choosing_a_push_by_mouse();
    assert_eq!(player.board().kind(Pos::new(3, 1)), Some(Kind::nth(2)));
}

#[test]
fn of_two_pushes_the_keys_choose_one_with_an_arrow() {
    let mut player = on_special(TWO_WAYS);
    let down = Key::Arrow(Direction::Down);
    let right = Key::Arrow(Direction::Right);
    player.keys([Key::Pick, down, right, Key::Pick]);
    assert_eq!(player.board().pairs_left(), 3);
    assert_eq!(player.play().selection().ways.len(), 2);
    player.keys([down, Key::Pick]);
    assert_eq!(player.board(), after_choosing_a_push_by_mouse().board());
}

#[test]
fn escape_lets_go_of_two_pushes_that_a_drag_has_offered() {
    let mut player = on_special(TWO_WAYS);
    player.press(1, 1);
    player.wait(0.5);
    player.press(1, 1);
    player.intend(IntentKind::Drag {
        from: Pos::new(1, 1),
        to: Pos::new(2, 2),
    });
    assert_eq!(player.play().selection().ways.len(), 2);
    player.key(Key::Escape);
    assert_eq!(player.play().selection().ways, []);
    assert_eq!(player.phase(), Phase::Playing);
}

#[test]
fn the_chosen_push_is_the_one_that_is_saved() {
    let player = after_choosing_a_push_by_mouse();
    assert_eq!(player.relaunched().board(), player.board());
}

#[test]
fn pressing_a_hinted_pair_takes_it_the_way_that_was_proved() {
    let mut player = on_special(TWO_WAYS);
    player.press(1, 1);
    player.key(Key::Hint);
    if player.picked().is_none() {
        player.press(1, 1);
    }
    player.press(2, 2);
    assert_eq!(player.board().pairs_left(), 2);
}

/// Starts a game of Free play with 15 pairs and one mechanic, and shuffles it.
fn start_shuffled(player: &mut Player, mechanic: Mechanic) {
    player.set(|settings| {
        settings.special = Some(mechanic);
        settings.size = "6x5".parse().unwrap();
    });
    player.start_free();
    player.key(Key::Shuffle);
}

fn win_by_hints(player: &mut Player, mechanic: Mechanic) {
    for _ in 0..15 {
        if player.phase() != Phase::Playing {
            break;
        }
        if player.game().can_hint() {
            player.keys([Key::Hint, Key::Pick]);
        } else {
            // Only a countdown cannot pay for all the hints.
            assert_eq!(mechanic, Mechanic::Clock);
            player.take_any();
        }
    }
    assert_eq!(player.game().finish(), Some(Finish::Won), "{mechanic}");
}

#[test]
fn a_shuffled_game_of_each_mechanic_outlasts_a_relaunch() {
    for &mechanic in Mechanic::ALL {
        let mut player = Player::new();
        start_shuffled(&mut player, mechanic);
        assert_eq!(player.game().help().shuffles, 1, "{mechanic}");
        assert_eq!(player.relaunched().game(), player.game(), "{mechanic}");
    }
}

#[test]
fn each_mechanic_of_free_play_has_a_table_of_its_own() {
    let mut player = Player::new();
    for &mechanic in Mechanic::ALL {
        start_shuffled(&mut player, mechanic);
        win_by_hints(&mut player, mechanic);
    }
    assert_eq!(player.records().tables.len(), Mechanic::ALL.len());
    assert_eq!(&player.saved().records, player.records());
}

#[test]
fn the_new_board_after_a_win_has_the_same_mechanic() {
    let mut player = Player::new();
    for &mechanic in Mechanic::ALL {
        start_shuffled(&mut player, mechanic);
        win_by_hints(&mut player, mechanic);
        player.choose("new-board");
        let mechanics: Vec<_> = Mechanic::on(player.board()).collect();
        assert_eq!(mechanics, [mechanic]);
    }
}

/// A player on the card of the last of so many levels, all won.
fn after_winning_levels(count: u8) -> Player {
    let mut player = on_level(1);
    player.win_in(1.0);
    for _ in 1..count {
        player.choose("next-level");
        player.win_in(1.0);
    }
    player
}

#[test]
fn a_side_path_opens_after_the_third_level() {
    for (levels_won, is_open) in [(1, false), (2, false), (3, true)] {
        let player = after_winning_levels(levels_won);
        assert_eq!(player.records().is_open(FIRST_SIDE_LEVEL), is_open);
    }
}

#[test]
fn a_side_path_begins_with_its_lesson() {
    let mut player = after_winning_levels(3);
    player.choose("path-ice");
    assert!(matches!(player.game().mode(), Mode::MechanicLesson(_)));
}

fn after_the_first_side_level() -> Player {
    let mut player = after_winning_levels(3);
    player.choose("path-ice");
    player.win_in(1.0);
    player.choose("level-side");
    player.win_in(1.0);
    player
}

#[test]
fn a_win_on_a_side_path_opens_only_its_next_level() {
    let player = after_the_first_side_level();
    let records = player.records();
    assert!(records.is_open(FIRST_SIDE_LEVEL + 1));
    assert!(!records.is_open(FIRST_SIDE_LEVEL + 2));
    assert_eq!(records.open_level(), 4);
}

#[test]
fn a_level_of_a_side_path_has_a_table() {
    let records = after_the_first_side_level().saved().records;
    let ranking = Ranking::Level(FIRST_SIDE_LEVEL);
    assert!(records.table_index(&ranking).is_some());
}

#[test]
fn the_lesson_of_every_mechanic_can_be_won() {
    let mut player = Player::new();
    for &mechanic in Mechanic::ALL {
        let lesson = MechanicLesson { mechanic, level: 1 };
        player.send(Action::from(lesson.new_game().unwrap()));
        player.win_in(1.0);
        assert!(player.board().is_won(), "{mechanic}");
    }
    assert!(!player.records().tallies.contains_key(&Category::Journey));
}

#[test]
fn every_level_can_be_won() {
    let mut player = Player::new();
    for (number, _) in levels::all() {
        player.send(Action::from(Journey::new_game(number).unwrap()));
        if levels::is_puzzle(number) {
            crate::puzzles::solving::solve_puzzle(&mut player);
        } else {
            player.win_in(1.0);
        }
        assert!(player.board().is_won(), "level {number}");
    }
    assert_eq!(player.records().tallies[&Category::Journey].wins, 110);
}

#[test]
fn the_main_road_teaches_each_mechanic_that_the_player_has_not_met() {
    let mut player = Player::new();
    let mut taught = Vec::new();
    for level in [61, 62, 63] {
        let game = Journey::begin(level, player.records()).unwrap();
        player.send(Action::from(game));
        while let &Mode::MechanicLesson(lesson) = player.game().mode() {
            taught.push((level, lesson.mechanic));
            player.win_in(1.0);
            player.wait(0.5);
            // The card leads to another lesson, or else to the level.
            let way_on = if player.has_button("next") {
                "next"
            } else {
                "level"
            };
            player.choose(way_on);
        }
        player.win_in(1.0);
    }
    let expected = [
        (61, Mechanic::Ice),
        (61, Mechanic::Clock),
        (62, Mechanic::Lock),
        (63, Mechanic::Crate),
    ];
    assert_eq!(taught, expected);
}

/// A game with the 144 tiles of a mahjong set, which shift inward.
fn on_a_standard_set() -> Player {
    let mut player = Player::new();
    player.set(|settings| {
        settings.size = "18x8".parse().unwrap();
        settings.shift = "inward".parse().unwrap();
    });
    player.start_free();
    player
}

/// Each kind on the board, with each face that the mahjong skin gives to one of its tiles.
fn kinds_and_faces(player: &Player, flowers_match: bool) -> BTreeSet<(Kind, Kind)> {
    let board = player.board();
    let history = player.game().history();
    let copies = history.copies(history.steps().len());
    let skin = Skin::built_in("mahjong").unwrap();
    let choice = skin.choice_for(history.start(), 0, flowers_match);
    let mut shown = BTreeSet::new();
    for (pos, kind) in board.tiles() {
        let copy = copies[board.size().index(pos)];
        shown.insert((kind, choice.face_of(kind, copy)));
    }
    shown
}

#[test]
fn a_standard_set_shows_each_flower_and_season_once_if_they_match() {
    let player = on_a_standard_set();
    assert_eq!(kinds_and_faces(&player, false).len(), 36);
    assert_eq!(kinds_and_faces(&player, true).len(), 42);
}

#[test]
fn flowers_keep_their_own_faces_through_a_shift() {
    let flower = Kind::nth(4);
    let mut player = on_a_standard_set();
    player.take_each(&player.solution()[..20]);
    let flowers_left = player.board().kind_counts()[flower.index()];
    assert!(flowers_left > 1);
    let shown = kinds_and_faces(&player, true);
    let flower_faces = shown.iter().filter(|&&(kind, _)| kind == flower);
    assert_eq!(flower_faces.count(), flowers_left);
}
