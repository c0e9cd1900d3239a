//! Ghosts, and the codes that carry them.

use crate::player::Player;
use crate::seeded;
use lianliankan::challenge::{CodeError, Version, encode, find, seal};
use lianliankan::game::Ghost;
use lianliankan::rules::Mechanic;
use lianliankan::screens::Route;
use lianliankan::widgets::Key;
use proptest::prelude::*;
use std::io::Read;
use std::sync::LazyLock;

const NAME: &str = "小明 the *Quick*";

static CODE: LazyLock<String> = LazyLock::new(|| encode(won(None).game(), "Mei", None).unwrap());

/// A player who has won a game of Free play with a hint, an undone move and a shuffle.
fn won(special: Option<Mechanic>) -> Player {
    let mut player = Player::new();
    player.set(|settings| {
        settings.special = special;
        settings.player_name = NAME.into();
    });
    player.start_free();
    player.take_any();
    for key in [Key::Undo, Key::Hint, Key::Pick, Key::Shuffle] {
        player.key(key);
    }
    for (play, nth) in player.solution().into_iter().zip(1..) {
        // Even pauses would make the code shorter than a person's.
        let uneven_pause = 1.0 + f64::from(nth * 37 % 41) / 9.0;
        player.wait(uneven_pause);
        player.take(play);
    }
    player
}

fn plain_and_each_mechanic() -> Vec<Option<Mechanic>> {
    let mut specials = vec![None];
    specials.extend(Mechanic::ALL.iter().copied().map(Some));
    specials
}

fn ghost(player: &Player) -> &Ghost {
    player.game().presentation().ghost().expect("a ghost")
}

#[test]
fn a_code_carries_a_game_on_any_board() {
    for special in plain_and_each_mechanic() {
        let player = won(special);
        let game = player.game();
        let ghost = find(&encode(game, NAME, None).unwrap()).unwrap();
        assert_eq!(ghost.game.history().boards(), game.history().boards());
        assert_eq!(ghost.game.time(), game.time(), "{special:?}");
        assert_eq!(ghost.game.help(), game.help(), "{special:?}");
        assert_eq!(ghost.name.as_deref(), Some(NAME));
    }
}

#[test]
fn a_code_is_one_short_word_of_base64() {
    for special in plain_and_each_mechanic() {
        let code = encode(won(special).game(), NAME, None).unwrap();
        assert!(code.len() <= 600, "{special:?}: {}", code.len());
        let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
        assert!(code.bytes().all(is_base64), "{code}");
    }
}

#[track_caller]
fn assert_holds_the_code(text: &str) {
    assert_eq!(find(text).unwrap(), find(&CODE).unwrap());
}

#[test]
fn a_code_is_found_among_words() {
    assert_holds_the_code(&format!("Hi ALL, **{}** SEE YOU", *CODE));
}

#[test]
fn a_code_survives_being_wrapped_and_quoted() {
    let pieces = CODE.as_bytes().chunks(2);
    let lines: Vec<&str> = pieces.map(|piece| str::from_utf8(piece).unwrap()).collect();
    assert_holds_the_code(&format!("```\n> {}\n```\nOK", lines.join("\r\n> ")));
}

#[test]
fn the_code_of_a_reply_is_taken_before_the_one_that_it_quotes() {
    let quoted = include_str!("../fixtures/codes/1-pushing.txt");
    assert_holds_the_code(&format!("{}\n> {quoted}", *CODE));
}

#[test]
fn a_reply_is_taken_before_an_indented_quote() {
    let quoted = include_str!("../fixtures/codes/1-pushing.txt");
    for margin in ["  > ", "\t", "    "] {
        let indented = quoted.replace('\n', &format!("\n{margin}"));
        assert_holds_the_code(&format!("{}\n{margin}{indented}", *CODE));
    }
}

#[test]
fn talk_that_begins_as_a_code_does_hides_none() {
    for talk in [
        "LLK 2 is out, by the way",
        "LLK1 And now a long line",
        "LLK3isgreatfun",
        "x.org/LLK2/download/windows",
    ] {
        assert_holds_the_code(&format!("{talk} {} {talk}", *CODE));
        assert_holds_the_code(&format!("> {}\n{talk}", *CODE));
    }
    assert_eq!(
        find("LLK 2 is out, by the way").err(),
        Some(CodeError::Missing)
    );
}

#[test]
fn a_code_with_no_title_and_no_retry_is_one_that_2_0_0_reads() {
    assert!(CODE.starts_with("LLK1"));
}

/// Checks that `text` is refused for this reason, and that pasting it says so and starts no game.
#[track_caller]
fn assert_refused(text: &str, error: CodeError) {
    assert_eq!(find(text).err(), Some(error));
    let mut player = Player::new();
    player.paste(text);
    let dialog = player.dialog().unwrap();
    assert!(dialog.contains(&error.to_string()), "{dialog}");
    assert!(player.saved().games.is_empty());
}

#[test]
fn a_code_with_a_part_missing_is_refused_as_cut() {
    let beginning = &CODE[..200];
    assert_refused(&format!("{beginning} see you"), CodeError::Cut);
    assert_refused(&format!("{}\n{beginning}", *CODE), CodeError::Cut);
    assert_refused(&format!("{}{}", &CODE[..100], &CODE[150..]), CodeError::Cut);
}

#[test]
fn a_code_with_a_wrong_letter_is_refused_as_altered() {
    let other_letter = if &CODE[40..41] == "A" { "B" } else { "A" };
    let mut altered = CODE.clone();
    altered.replace_range(40..41, other_letter);
    assert_refused(&altered, CodeError::Altered);
}

#[test]
fn a_code_of_a_later_version_is_refused_as_newer() {
    assert_refused(&CODE.replacen("LLK1", "LLK8", 1), CodeError::Newer);
}

#[test]
fn a_very_long_code_is_refused_as_too_large() {
    let long = format!("LLK1777{}", "A".repeat(40_000));
    assert_refused(&long, CodeError::TooLarge);
}

#[test]
fn a_code_that_unpacks_to_a_megabyte_is_refused_as_too_large() {
    assert_refused(
        &seal(Version::Plain, &vec![0; 1 << 20]).unwrap(),
        CodeError::TooLarge,
    );
}

#[test]
fn a_code_whose_move_breaks_the_rules_is_refused_as_illegal() {
    // A crossed board, and its first two cells as a pair.
    let run = [0, 2, 2, 0, 3, 4, 4, 3, 0, 0, 1];
    assert_refused(&seal(Version::Plain, &run).unwrap(), CodeError::Illegal);
}

#[test]
fn board_text_holds_no_code() {
    assert_eq!(find("1 1").err(), Some(CodeError::Missing));
}

/// The bytes that were sealed to make a code.
fn unsealed(code: &str) -> Vec<u8> {
    const HEADER_LETTERS: usize = 7;
    const CHECKSUM_BYTES: usize = 4;

    let body = &code.as_bytes()[HEADER_LETTERS..code.len() - 1];
    let packed = data_encoding::BASE64_NOPAD.decode(body).unwrap();
    let mut decoder = flate2::read::DeflateDecoder::new(&packed[CHECKSUM_BYTES..]);
    let mut run = Vec::new();
    decoder.read_to_end(&mut run).unwrap();
    run
}

fn assert_is_a_won_game_or_illegal(run: &[u8]) {
    for version in [Version::Plain, Version::Titled] {
        match find(&seal(version, run).unwrap()) {
            Ok(ghost) => assert!(ghost.game.board().is_won()),
            Err(error) => assert_eq!(error, CodeError::Illegal),
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mutated_code_is_refused_or_the_same(at in 0..CODE.len(), with in "\\PC{0,2}") {
        let mut mutated = CODE.clone();
        mutated.replace_range(at..=at, &with);
        let found = find(&mutated);
        prop_assert!(found.is_err() || found == find(&CODE));
    }

    #[test]
    fn a_run_that_is_changed_and_sealed_again_is_a_won_game_or_is_refused(
        changes in prop::collection::vec(any::<(u16, u8)>(), 1..4),
    ) {
        let mut run = unsealed(&CODE);
        for (at, byte) in changes {
            let index = usize::from(at) % run.len();
            run[index] = byte;
        }
        assert_is_a_won_game_or_illegal(&run);
    }

    #[test]
    fn sealed_noise_is_a_won_game_or_is_refused(noise in any::<Vec<u8>>()) {
        assert_is_a_won_game_or_illegal(&noise);
    }
}

/// Another player, who has pasted the winner's challenge and made one move.
fn challenged_by(winner: &mut Player) -> Player {
    winner.key(Key::Challenge);
    let mut rival = Player::new();
    rival.paste(&winner.copied()[0]);
    rival.choose("challenge-start");
    rival.take_any();
    rival
}

#[test]
fn a_race_survives_a_kill() {
    let rival = challenged_by(&mut won(None));
    assert_eq!(rival.relaunched().game(), rival.game());
}

#[test]
fn a_race_enters_no_table() {
    let mut rival = challenged_by(&mut won(None));
    rival.win_in(20.0);
    assert!(rival.records().tables.is_empty());
}

#[test]
fn a_challenge_goes_there_and_back() {
    let mut first = won(None);
    let mut second = challenged_by(&mut first);
    second.win_in(20.0);
    second.set(|settings| settings.player_name = "Mei".into());
    second.choose("challenge-send-time");
    first.paste(&second.copied()[0]);
    first.choose("race-again");
    first.choose("challenge-start");
    assert_eq!(ghost(&first).game.time().as_secs(), 20);

    first.take_any();
    first.wait(30.0);
    assert_eq!(ghost(&first).lead_of(first.game()).round(), -30.0);
}

#[test]
fn a_best_time_can_be_raced() {
    let mut player = won(None);
    let start = player.game().history().start().clone();
    let best_time = player.game().time();
    player.go(Route::BestTimes(None));
    player.choose("race-1");
    assert_eq!(player.board(), &*start);
    assert_eq!(ghost(&player).game.time(), best_time);
}

#[test]
fn a_daily_can_be_raced() {
    let mut player = Player::new();
    player.start_daily(player.now.date());
    player.win_in(7.0);
    player.go(Route::Calendar(None));
    player.choose("race");
    assert_eq!(ghost(&player).game.time().as_secs(), 7);
}
