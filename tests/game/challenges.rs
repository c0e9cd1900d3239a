//! Ghosts, and the codes that carry them.

use crate::player::Player;
use crate::seeded;
use lianliankan::challenge::{CodeError, encode, find, seal};
use lianliankan::game::Game;
use lianliankan::rules::Mechanic;
use lianliankan::screens::best_times::BestTimes;
use lianliankan::screens::{daily, go};
use lianliankan::widgets::Key;
use proptest::prelude::*;
use std::io::Read;
use std::sync::LazyLock;

/// With a hint, an undone move and a shuffle.
fn won(special: Option<Mechanic>) -> Player {
    let mut player = Player::new();
    player.set(|settings| {
        (settings.special, settings.player_name) = (special, "小明 the *Quick*".into())
    });
    player.start_free();
    player.take_any();
    [Key::Undo, Key::Hint, Key::Pick, Key::Shuffle]
        .into_iter()
        .for_each(|key| player.key(key));
    for (play, nth) in player.solution().into_iter().zip(1..) {
        player.wait(1.0 + f64::from(nth * 37 % 41) / 9.0);
        player.take(play);
    }
    player
}

static CODE: LazyLock<String> = LazyLock::new(|| encode(won(None).game(), "Mei").unwrap());

#[test]
fn a_code_carries_any_board_with_its_time_and_is_short() {
    for special in Mechanic::ALL.iter().copied().map(Some).chain([None]) {
        let player = won(special);
        let code = encode(player.game(), "小明 the *Quick*").unwrap();
        let (ghost, facts) = (find(&code).unwrap(), |game: &Game| {
            (game.history().boards().to_vec(), game.time(), game.help())
        });
        assert_eq!(
            (facts(&ghost.game), ghost.name.as_deref()),
            (facts(player.game()), Some("小明 the *Quick*"))
        );
        assert!(
            code.len() <= 600
                && code
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte)),
            "{special:?}: {}",
            code.len()
        );
    }
}

#[test]
fn a_code_survives_a_chat_and_says_what_is_wrong_with_it() {
    let lines: Vec<&str> = CODE
        .as_bytes()
        .chunks(2)
        .map(|part| str::from_utf8(part).unwrap())
        .collect();
    for text in [
        format!("Hi ALL, **{}** SEE YOU", *CODE),
        format!("```\n> {}\n```\nOK", lines.join("\r\n> ")),
        format!(
            "{}\n> {}",
            *CODE,
            include_str!("../fixtures/codes/1-pushing.txt")
        ),
    ] {
        assert_eq!(find(&text), find(&CODE));
    }
    let other = if &CODE[40..41] == "A" { "B" } else { "A" };
    for (text, error) in [
        (format!("{} see you", &CODE[..200]), CodeError::Cut),
        (format!("{}\n{}", *CODE, &CODE[..200]), CodeError::Cut),
        (format!("{}{}", &CODE[..100], &CODE[150..]), CodeError::Cut),
        (
            format!("{}{other}{}", &CODE[..40], &CODE[41..]),
            CodeError::Altered,
        ),
        (CODE.replacen("LLK1", "LLK8", 1), CodeError::Newer),
        (
            format!("LLK1777{}", "A".repeat(40_000)),
            CodeError::TooLarge,
        ),
        (seal(&vec![0; 1 << 20]).unwrap(), CodeError::TooLarge),
        // A crossed board, and its first two cells as a pair.
        (
            seal(&[0, 2, 2, 0, 3, 4, 4, 3, 0, 0, 1]).unwrap(),
            CodeError::Illegal,
        ),
        ("1 1".into(), CodeError::Missing),
    ] {
        assert_eq!(find(&text).err(), Some(error));
        let mut player = Player::new();
        player.paste(&text);
        assert!(
            error == CodeError::Missing
                || player.dialog().unwrap().contains(&error.to_string())
                    && player.saved().games.is_empty()
        );
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mutated_code_is_refused_or_the_same(at in 0..CODE.len(), with in "\\PC{0,2}") {
        let found = find(&format!("{}{with}{}", &CODE[..at], &CODE[at + 1..]));
        prop_assert!(found.is_err() || found == find(&CODE));
    }

    #[test]
    fn any_sealed_bytes_are_a_won_game_or_are_refused(changes in prop::collection::vec(any::<(u16, u8)>(), 1..4), noise in any::<Vec<u8>>()) {
        let (packed, mut run) = (data_encoding::BASE64_NOPAD.decode(&CODE.as_bytes()[7..CODE.len() - 1]).unwrap(), Vec::new());
        let length = flate2::read::DeflateDecoder::new(&packed[4..]).read_to_end(&mut run).unwrap();
        changes.into_iter().for_each(|(at, byte)| run[usize::from(at) % length] = byte);
        for bytes in [run, noise] {
            prop_assert!(find(&seal(&bytes).unwrap()).map_or_else(|error| error == CodeError::Illegal, |ghost| ghost.game.board().is_won()));
        }
    }
}

#[test]
fn a_challenge_goes_there_and_back_and_enters_no_table() {
    let mut first = won(None);
    first.key(Key::Challenge);
    let mut second = Player::new();
    second.paste(&first.copied()[0]);
    second.take_any();
    assert_eq!(second.relaunched().game(), second.game());
    second.win_in(20.0);
    second.choose("challenge");
    first.paste(&second.copied()[0]);
    assert_eq!(
        (
            first
                .game()
                .presentation()
                .ghost()
                .unwrap()
                .game
                .time()
                .as_secs(),
            second.records().tables.len()
        ),
        (20, 0)
    );
    first.take_any();
    first.wait(30.0);
    assert_eq!(
        first
            .game()
            .presentation()
            .ghost()
            .unwrap()
            .lead_of(first.game())
            .round(),
        -30.0
    );
}

#[test]
fn a_best_time_and_a_daily_can_be_raced() {
    let mut player = won(None);
    let start = player.game().history().start().clone();
    player.send(go(|_| BestTimes::default()));
    player.choose("race-1");
    assert!(player.board() == &*start && player.game().presentation().ghost().is_some());
    player.start_daily(player.now.date());
    player.win_in(7.0);
    player.send(daily::open_at(None));
    player.choose("race");
    assert_eq!(
        player
            .game()
            .presentation()
            .ghost()
            .unwrap()
            .game
            .time()
            .as_secs(),
        7
    );
}
