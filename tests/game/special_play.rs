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
use lianliankan::widgets::board::CellInput;
use std::collections::BTreeSet;

const TWO_WAYS: &str = "push: yes\n1 2 .\n3 1 2\n. 3 .";

fn on(board: &str) -> Player {
    Player::on(&format!("format: 2\n{board}"))
}

#[test]
fn a_refusal_names_the_mark_and_keeps_the_picked_tile() {
    let mut player = on("1 1+ice 2+lock 2+key +crate\n3 3 2 2 .");
    player.press(1, 1);
    for (col, error) in [
        (2, PairError::Frozen),
        (3, PairError::Locked),
        (5, PairError::Crate),
    ] {
        player.press(1, col);
        assert_eq!(player.play().motion().refusal.map(|it| it.2), Some(error));
        assert_eq!(player.play().selection().picked, Some(Pos::new(1, 1)));
    }
    player.key(Key::Escape);
    player.take(pair((1, 4), (2, 4)));
    assert!(
        [
            Cue::Key,
            Cue::Special(Mechanic::Lock),
            Cue::Special(Mechanic::Crate)
        ]
        .iter()
        .all({
            let heard = player.heard();
            move |cue| heard.contains(cue)
        })
    );
}

#[test]
fn a_burnt_fuse_can_be_undone_but_not_shuffled_away_and_a_win_comes_first() {
    let mut player = on("1 1 2+fuse1 2");
    player.take(pair((1, 1), (1, 2)));
    player.wait(1.0);
    assert!(player.phase() == Phase::Stuck && !player.has_button("shuffle-priced"));
    player.choose("rewind");
    assert_eq!(
        (player.phase(), player.board().pairs_left()),
        (Phase::Playing, 2)
    );

    let mut player = on("1+goal 1 2+fuse1 2");
    player.take(pair((1, 1), (1, 2)));
    assert_eq!(
        (player.game().finish(), player.game().pairs_taken()),
        (Some(Finish::Won), 1)
    );
}

#[test]
fn a_clock_adds_ten_seconds_to_the_countdown_which_undo_takes_back() {
    let mut player = Player::new();
    player.send(Action::from(Journey::new_game(61).unwrap()));
    let (limit, clocks) = (
        player.game().limit().unwrap().as_secs(),
        |player: &Player| player.board().count_marks(Mark::Clock) as u64,
    );
    let at_first = clocks(&player);
    while clocks(&player) == at_first {
        player.take_any();
    }
    player.wait(25.0);
    let left = |player: &Player| player.game().shown_time().as_secs();
    let longer = limit - 25 + 10 * (at_first - clocks(&player));
    assert_eq!(
        (left(&player), left(&player.relaunched())),
        (longer, longer)
    );
    player.key(Key::Undo);
    assert_eq!(left(&player), limit - 25);
    player.win_in(1.0);
    assert_eq!(
        player.records().times(&Ranking::Level(61))[0]
            .time
            .as_secs(),
        26
    );
    assert!(levels::all().all(|(_, level)| level.star_times()[0] > level.star_times()[1]));
}

#[test]
fn neither_twins_nor_tab_look_under_a_veil() {
    let mut player = on("1+veil 2 2+veil 1");
    player.send(lianliankan::screens::play::Message::Cell(
        CellInput::ShowTwins(Pos::new(1, 1)),
    ));
    player.press(1, 2);
    player.key(Key::Tab { backwards: false });
    assert_eq!(
        (
            player.play().selection().twins,
            player.play().selection().cursor
        ),
        (None, Pos::new(1, 2))
    );
}

#[test]
fn of_two_pushes_the_player_chooses_by_mouse_or_by_key() {
    let mut by_mouse = on(TWO_WAYS);
    [(1, 1), (2, 2), (2, 1)]
        .into_iter()
        .for_each(|(row, col)| by_mouse.press(row, col));
    assert_eq!(by_mouse.board().kind(Pos::new(3, 1)), Some(Kind::nth(2)));

    let mut by_key = on(TWO_WAYS);
    let [down, right] = [Direction::Down, Direction::Right].map(Key::Arrow);
    [Key::Pick, down, right, Key::Pick]
        .into_iter()
        .for_each(|key| by_key.key(key));
    assert_eq!(
        (
            by_key.board().pairs_left(),
            by_key.play().selection().ways.len()
        ),
        (3, 2)
    );
    [down, Key::Pick]
        .into_iter()
        .for_each(|key| by_key.key(key));
    assert_eq!(
        (by_key.board(), by_key.relaunched().board()),
        (by_mouse.board(), by_mouse.board())
    );
}

#[test]
fn each_mechanic_of_free_play_is_won_by_hints_into_a_table_of_its_own() {
    let mut player = Player::new();
    for &mechanic in Mechanic::ALL {
        player.set(|settings| {
            (settings.special, settings.size) = (Some(mechanic), "6x5".parse().unwrap())
        });
        player.start_free();
        player.key(Key::Shuffle);
        assert_eq!(player.relaunched().game(), player.game());
        for _ in 0..15 {
            match player.phase() {
                Phase::Playing if player.game().can_hint() => [Key::Hint, Key::Pick]
                    .into_iter()
                    .for_each(|key| player.key(key)),
                // A countdown cannot pay for them all.
                Phase::Playing => {
                    assert_eq!(mechanic, Mechanic::Clock);
                    player.take_any()
                }
                _ => {}
            }
        }
        assert_eq!(player.game().finish(), Some(Finish::Won), "{mechanic}");
        player.choose("new-board");
        assert_eq!(Mechanic::on(player.board()).collect::<Vec<_>>(), [mechanic]);
    }
    assert_eq!(
        (player.records().tables.len(), &player.saved().records),
        (Mechanic::ALL.len(), player.records())
    );
}

#[test]
fn a_side_path_opens_after_the_third_level_and_begins_with_its_lesson() {
    let mut player = Player::new();
    player.send(Action::from(Journey::new_game(1).unwrap()));
    for _ in 0..2 {
        player.win_in(1.0);
        assert!(!player.records().is_open(101));
        player.choose("next-level");
    }
    player.win_in(1.0);
    player.choose("path-ice");
    assert!(matches!(player.game().mode(), Mode::MechanicLesson(_)));
    player.win_in(1.0);
    player.choose("level-side");
    player.win_in(1.0);
    assert_eq!(
        (
            player.records().open_level(),
            player.records().is_open(102),
            player.records().is_open(103)
        ),
        (4, true, false)
    );
    assert!(
        player
            .saved()
            .records
            .table_index(&Ranking::Level(101))
            .is_some()
    );
}

#[test]
fn every_level_and_lesson_is_dealt_and_won() {
    let mut player = Player::new();
    let lessons = Mechanic::ALL
        .iter()
        .map(|&mechanic| MechanicLesson { mechanic, level: 1 }.new_game());
    for game in lessons.chain(levels::all().map(|(number, _)| Journey::new_game(number))) {
        player.send(Action::from(game.unwrap()));
        player.win_in(1.0);
        assert!(player.board().is_won());
    }
    assert_eq!(player.records().tallies[&Category::Journey].wins, 110);
}

#[test]
fn a_standard_set_shows_each_flower_and_season_once_and_keeps_them_through_a_shift() {
    let mut player = Player::new();
    player.set(|settings| {
        (settings.size, settings.shift) = ("18x8".parse().unwrap(), "inward".parse().unwrap())
    });
    player.start_free();
    let skin = Skin::built_in("mahjong").unwrap();
    let faces = |player: &Player, flowers_match| {
        let (history, board) = (player.game().history(), player.board());
        let (choice, copies) = (
            skin.choice_for(history.start(), 0, flowers_match),
            history.copies(history.steps().len()),
        );
        board
            .tiles()
            .map(|(pos, kind)| (kind, choice.face_of(kind, copies[board.size().index(pos)])))
            .collect::<BTreeSet<_>>()
    };
    assert_eq!(
        [false, true].map(|flowers_match| faces(&player, flowers_match).len()),
        [36, 42]
    );
    player.solution()[..20]
        .iter()
        .for_each(|&play| player.take(play));
    let flowers = faces(&player, true)
        .into_iter()
        .filter(|(kind, _)| kind.index() == 4)
        .count();
    assert_eq!(flowers, player.board().kind_counts()[4]);
}

#[test]
fn the_main_road_teaches_each_mechanic_that_the_player_has_not_met() {
    let (mut player, mut taught) = (Player::new(), Vec::new());
    for level in [61, 62, 63] {
        player.send(Action::from(
            Journey::begin(level, player.records()).unwrap(),
        ));
        while let &Mode::MechanicLesson(MechanicLesson { mechanic, .. }) = player.game().mode() {
            taught.push((level, mechanic));
            player.win_in(1.0);
            player.choose(
                if player
                    .game()
                    .presentation()
                    .skip(player.records())
                    .is_some_and(|it| it.icon_and_label().1.id() == "next")
                {
                    "next"
                } else {
                    "level"
                },
            );
        }
        player.win_in(1.0);
    }
    use Mechanic::{Clock, Crate, Ice, Lock};
    assert_eq!(taught, [(61, Clock), (62, Ice), (62, Lock), (63, Crate)]);
}

#[test]
fn pressing_a_hinted_pair_takes_it_the_way_that_was_proved() {
    let mut player = on(TWO_WAYS);
    player.press(1, 1);
    player.key(Key::Hint);
    let picked = player.play().selection().picked;
    [(1, 1), (2, 2)]
        .into_iter()
        .skip(picked.iter().count())
        .for_each(|(row, col)| player.press(row, col));
    assert_eq!(player.board().pairs_left(), 2);
}
