//! Random messages through `update`: whatever is on screen is pressed, and so is much that is not.
//! Jobs finish and saves are written late and out of order, and the disk fails now and then.

use crate::player::{Player, TRAP};
use lianliankan::app::Message;
use lianliankan::game::line_up::{self, Contest, Driver};
use lianliankan::game::{Category, Game, Settings};
use lianliankan::player::PlayerId;
use lianliankan::rules::{Board, Direction, Mechanic, Pair, Pos, Shift, Size};
use lianliankan::screens::controller::Selection;
use lianliankan::screens::household;
use lianliankan::screens::packs::maker;
use lianliankan::screens::play::{self, Play};
use lianliankan::screens::puzzles::solving::{self, Solving};
use lianliankan::screens::versus::new_match::{self, Wish};
use lianliankan::screens::versus::{self, Versus, setup};
use lianliankan::screens::{
    self, Action, Route, best_times, daily, editor, journey, review, shapes,
};
use lianliankan::store::{BoardReport, Report};
use lianliankan::versus::{Match, Prop, SeatId};
use lianliankan::widgets::board::intent::IntentKind;
use lianliankan::widgets::board::strokes::Stroke;
use lianliankan::widgets::controls::keys::Topic;
use lianliankan::widgets::controls::shared_keys::PlayerKey;
use lianliankan::widgets::{Input, Key};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;
use std::time::Duration;

type Rng = Xoshiro256PlusPlus;

/// A monkey at the game, and what it has got up to.
pub struct Monkey {
    pub player: Player,
    /// The names of the screens that it has reached.
    pub screens: BTreeSet<&'static str>,
    pub boards_saved: usize,
    rng: Rng,
}

/// Sends so many messages, and checks after each that the game is sound.
pub fn run(seed: u64, messages: u64) -> Monkey {
    let mut monkey = Monkey {
        player: Player::new(),
        screens: BTreeSet::new(),
        boards_saved: 0,
        rng: Rng::seed_from_u64(seed),
    };
    // Jobs run on this thread, and one that gives up is as good a test as one that does not.
    monkey.player.effort /= 1024;
    for step in 0..messages {
        let longest_micros = if step % 50 == 0 { 7_000_000 } else { 1_500_000 };
        let pause = monkey.rng.random_range(0..longest_micros);
        monkey.player.skip(Duration::from_micros(pause));
        monkey.send_a_message();
        monkey.let_the_threads_work();
        check_board(&monkey.player);
        if step % 100 == 99 {
            check_saved(&mut monkey.player);
        }
        monkey.player.effects.clear();
        monkey.screens.insert(monkey.player.app.screen().name());
    }
    monkey
}

impl Monkey {
    fn send_a_message(&mut self) {
        let Self { player, rng, .. } = self;
        player.is_solver_busy = true;
        player.is_disk_busy = true;
        let is_in_play = player.app.activity().takes_keys && board_in_play(player).is_some();
        let message = match rng.random_range(0..100) {
            0..70 if is_in_play => good_press(rng, player).map(Message::from),
            0..50 | 70..72 => control(rng, player).map(Message::from),
            50..82 => Some(stray(rng, player).into()),
            _ => Some(outside(rng, player)),
        };
        player.update(message.unwrap_or(Input::Tick.into()));
    }

    fn let_the_threads_work(&mut self) {
        let Self { player, rng, .. } = self;
        while !player.jobs.is_empty() && rng.random_ratio(2, 3) {
            player.finish_job(rng.random_range(0..player.jobs.len()));
        }
        if rng.random_ratio(1, 8) {
            let first = player.disk.state().count + rng.random_range(0..200);
            player.disk.state().failing = first..first + rng.random_range(1..4);
            player.reports.extend(player.writer.write());
        }
        if rng.random()
            && let Some(report) = player.reports.pop_front()
        {
            if matches!(report, Report::Board(BoardReport::Saved { .. })) {
                self.boards_saved += 1;
            }
            player.update(Message::Store(report));
        }
    }
}

/// The player's board in a game or a match, and what is picked on it.
fn board_in_play(player: &Player) -> Option<(&Board, &Selection)> {
    if let Some(play) = player.screen::<Play>() {
        return Some((player.board(), play.selection()));
    }
    if let Some(solving) = player.screen::<Solving>() {
        return Some((player.board(), solving.controller().selection()));
    }
    let versus = player.screen::<Versus>()?;
    let game = player.app.profile().room()?.game();
    Some((game.seat(SeatId(0)).board(), versus.selection()))
}

fn settings(rng: &mut Rng) -> Settings {
    let skins = ["garden", "food", "mahjong", "contrast", "own/gone"];
    let shapes = [None, None, Some("diamond"), Some("gone")];
    let languages = [None, Some("zh-CN"), Some("tlh")];
    let mut seats = line_up::against_rivals(rng.random_range(0..7));
    if let Some(seat) = seats.get_mut(rng.random_range(0..4)) {
        seat.driver = Driver::Person(PlayerId::SECOND);
    }
    Settings {
        size: Size::clamped(rng.random_range(1..9), rng.random_range(1..7)),
        shape: shapes.choose(rng).unwrap().map(String::from),
        copies: rng.random_range(0..7),
        shift: *Shift::ALL.choose(rng).unwrap(),
        countdown: rng.random(),
        special: Mechanic::ALL.get(rng.random_range(0..16)).copied(),
        is_heavy: rng.random(),
        coach: rng.random_ratio(1, 8),
        reduced_motion: rng.random(),
        volume: rng.random(),
        seats,
        contest: *[Contest::Solo, Contest::Teams, Contest::Coop]
            .choose(rng)
            .unwrap(),
        rounds: rng.random_range(0..4),
        has_props: rng.random_ratio(3, 4),
        skin: skins.choose(rng).unwrap().to_string(),
        language: languages.choose(rng).unwrap().map(String::from),
        ..Settings::default()
    }
}

/// A press on a tile of an open pair, so that games get somewhere.
fn good_press(rng: &mut Rng, player: &Player) -> Option<screens::Message> {
    let (board, selection) = board_in_play(player)?;
    let pairs: Vec<Pair> = board.moves().iter().map(|play| play.pair).collect();
    let Pair(any_first, _) = *pairs.choose(rng)?;
    let pos = match pairs
        .iter()
        .find(|Pair(first, _)| Some(*first) == selection.picked)
    {
        Some(&Pair(_, twin)) => twin,
        None => any_first,
    };
    Some(IntentKind::Press(pos).by(PlayerId::FIRST).into())
}

/// What some control on screen sends. Building the view also checks that all its phrases exist.
fn control(rng: &mut Rng, player: &Player) -> Option<screens::Message> {
    let control = player.controls().choose(rng)?.clone();
    let mut messages: Vec<_> = control.adjust.into_iter().flatten().flatten().collect();
    messages.extend(control.press);
    messages.choose(rng).cloned()
}

/// A message that the screen may not be offering, or that is another screen's.
fn stray(rng: &mut Rng, player: &Player) -> screens::Message {
    let pos = Pos::new(rng.random_range(0..9), rng.random_range(0..14));
    match rng.random_range(0..8) {
        0 => stray_intent(rng, pos),
        1..4 => stray_in_play(rng),
        _ => stray_elsewhere(rng, player, pos),
    }
}

fn stray_intent(rng: &mut Rng, pos: Pos) -> screens::Message {
    let intents = [
        IntentKind::Press(pos),
        IntentKind::ToggleTwins(pos),
        IntentKind::Hold(pos),
        IntentKind::Drag {
            from: pos,
            to: Pos::new(pos.col, pos.row),
        },
    ];
    let player = PlayerId(rng.random_ratio(1, 10).into());
    intents.choose(rng).unwrap().by(player).into()
}

fn stray_in_play(rng: &mut Rng) -> screens::Message {
    use play::Message::*;
    let messages = [
        Hint, Shuffle, Undo, Redo, GoBack, Restart, Pause, Resume, Overtime, Skip, Review,
    ];
    (*messages.choose(rng).unwrap()).into()
}

fn stray_in_versus(rng: &mut Rng, number: u8) -> screens::Message {
    let player = PlayerId(number % 3);
    let messages = [
        versus::Message::Use(player, *Prop::ALL.choose(rng).unwrap()).into(),
        versus::Message::AimAt(SeatId(number % 8)).into(),
        versus::Message::NextRound.into(),
        versus::Message::EvenOut.into(),
        setup::Message::ShowSeat(number.into()).into(),
        setup::Message::RemoveSeat(usize::from(number % 8)).into(),
    ];
    messages.choose(rng).cloned().unwrap()
}

fn stray_elsewhere(rng: &mut Rng, player: &Player, pos: Pos) -> screens::Message {
    let days = jiff::Span::new().days(rng.random_range(-9..3));
    let number: u8 = rng.random_range(0..70);
    let stroke = *[Stroke::Begin(pos), Stroke::Reach(pos), Stroke::End]
        .choose(rng)
        .unwrap();
    let wishes = [
        Wish::Ladder(number),
        Wish::Quick,
        Wish::AsSetUp,
        Wish::Restart,
    ];
    let in_puzzles = {
        use solving::Message::*;
        [TryAgain, Answer, Next, Skip, Resume]
    };
    let messages = [
        stray_in_versus(rng, number),
        stray_in_versus(rng, number),
        new_match::Message::Start(*wishes.choose(rng).unwrap()).into(),
        editor::Message::Stroke(stroke).into(),
        editor::Message::Save {
            as_shape: rng.random(),
        }
        .into(),
        Action::Confirm.into(),
        Action::Back.into(),
        Action::resume(*Category::OF_GAMES.choose(rng).unwrap()).into(),
        Action::ChangeSettings(settings(rng).into()).into(),
        household::Message::Type(format!("Player {}", number % 5)).into(),
        maker::Message::MoveUp(usize::from(number % 4)).into(),
        (*in_puzzles.choose(rng).unwrap()).into(),
        review::Message::GoTo(number.into()).into(),
        journey::Message::Play(number).into(),
        journey::Message::ShowChapter(number).into(),
        daily::Message::Pick(player.now.date().saturating_add(days)).into(),
        shapes::Message::ShowPage(number.into()).into(),
        best_times::Message::ShowTable(number.into()).into(),
        best_times::Message::Review(player.app.profile().id(), number.into()).into(),
    ];
    // Left to the menus alone, it would seldom find its way to these.
    if rng.random_ratio(1, 100) {
        let routes = [
            Route::Ladder,
            Route::MatchSetup,
            Route::Match,
            Route::Editor,
            Route::MyBoards,
            Route::Puzzles,
            Route::Expedition,
            Route::Camp,
            Route::Household,
            Route::Packs,
            Route::PackMaker(None),
            Route::Challenges(None),
        ];
        return Action::Go(routes.choose(rng).unwrap().clone()).into();
    }
    messages.choose(rng).cloned().unwrap()
}

fn key(rng: &mut Rng) -> Key {
    use Key::*;
    let step = PlayerKey::Move(*Direction::ALL.choose(rng).unwrap());
    let players_keys = [
        step,
        PlayerKey::Pick,
        PlayerKey::Twin,
        PlayerKey::Prop,
        PlayerKey::Aim,
    ];
    let keys = [
        Arrow(*Direction::ALL.choose(rng).unwrap()),
        Pick,
        Tab {
            backwards: rng.random(),
        },
        Escape,
        First,
        Last,
        Pause,
        Twins,
        Undo,
        Redo,
        Copy,
        Mute,
        Help,
        Digit(rng.random_range(0..10)),
        Delete,
        Challenge,
        Aim,
        Of(
            PlayerId(rng.random_range(0..3)),
            *players_keys.choose(rng).unwrap(),
        ),
        Zoom(1),
        Zoom(-1),
        ResetZoom,
        Read(
            *[Topic::Row, Topic::Column, Topic::Tile, Topic::Game]
                .choose(rng)
                .unwrap(),
        ),
    ];
    *keys.choose(rng).unwrap()
}

/// Something that comes from the window, and from no control.
fn outside(rng: &mut Rng, player: &Player) -> Message {
    let position = player
        .app
        .screen()
        .game()
        .map(|game| game.board().to_string());
    let texts = [
        None,
        position.as_deref(),
        Some(TRAP),
        Some("1 2\n2 1"),
        Some("????\n?##?"),
        Some("?#\n#?"),
        Some("1 2 3"),
        Some("// rating: 1\n// theme: ice\nshift: left\n1 2 1 1 3 3\n2 1 # # 4 4"),
    ];
    match rng.random_range(0..30) {
        0 => Message::Pasted(texts.choose(rng).unwrap().map(String::from)),
        1 => Message::Minimised,
        2 => Input::Focused(rng.random()).into(),
        3 => Input::Resized(rng.random_range(0.0..2000.0), rng.random_range(0.0..1200.0)).into(),
        4..15 => Input::Key(key(rng)).into(),
        _ => Input::Tick.into(),
    }
}

fn check_board(player: &Player) {
    let Some((board, selection)) = board_in_play(player) else {
        return;
    };
    assert!(board.kind_counts().iter().all(|count| count % 2 == 0));
    if let Some(picked) = selection.picked {
        assert!(
            board.kind(picked).is_some(),
            "{picked} is picked, and holds no tile"
        );
    }
    if let Some(game) = player.app.screen().game() {
        assert_eq!(game.open_pairs() == 0, board.moves().is_empty());
    }
}

/// Lets the disk catch up, and checks that the next launch would find all that the player has.
fn check_saved(player: &mut Player) {
    player.disk.state().failing = 0..0;
    player.settle();
    let saved = player.saved();
    let profile = player.app.profile();
    assert_eq!(saved.errors, []);
    assert_eq!(&saved.records, profile.records());
    assert_eq!(&saved.settings, profile.settings());
    assert_eq!(player.app.env().store.load_own_boards().errors, []);
    if let Some(draft) = &saved.draft {
        assert_eq!(draft, profile.draft());
    }

    let saved_match = saved.versus.as_ref().map(|saved| &saved.game);
    assert_eq!(
        saved_match.map(Match::log),
        profile.unfinished_match().map(Match::log)
    );

    let facts = |game: &Game| {
        (
            game.id,
            game.log().to_vec(),
            game.history().clone(),
            game.score(),
        )
    };
    for &category in Category::OF_GAMES {
        let expected = match player.app.screen().game() {
            Some(game) if game.rules().category() == Some(category) => {
                game.is_unfinished().then_some(game)
            }
            _ => profile.unfinished_game(category),
        };
        let on_disk = saved.games.get(&category).map(|saved| &saved.game);
        assert_eq!(on_disk.map(facts), expected.map(facts));
    }
}
