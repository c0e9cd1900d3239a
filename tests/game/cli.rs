//! The subcommands, run as the real program.

use assert_cmd::cargo::cargo_bin_cmd;

const SEEDED_DEAL: &str =
    "deal --shape Heart --copies 4 --shift inward --difficulty hard --seed 7 --count 3";
/// A message with a challenge code of version 1, for a board with ice.
const ICE_CHALLENGE: &str = include_str!("../fixtures/codes/1-ice.txt");
/// A board on which every move is a push.
const PUSHING_BOARD: &str = "format: 2\npush: yes\n1 2 .\n2 1 .";

/// How a run of the program ended.
#[derive(Debug, PartialEq)]
struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Outcome {
    /// A run that printed this, and had no complaint.
    fn success(stdout: &str) -> Self {
        Self {
            status: 0,
            stdout: stdout.into(),
            stderr: String::new(),
        }
    }
}

/// Runs the program with no display and an empty home, and checks that the home stays empty.
fn run(arguments: &str, input: &str) -> Outcome {
    let home = tempfile::tempdir().unwrap();
    let mut command = cargo_bin_cmd!("lianliankan");
    let output = command
        .env_clear()
        .env("HOME", home.path())
        .args(arguments.split_whitespace())
        .write_stdin(input)
        .output()
        .unwrap();
    let files_in_home = home.path().read_dir().unwrap().count();
    assert_eq!(files_in_home, 0, "saved data was touched");
    Outcome {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Checks that a run exits with 2, prints no output, and has `cause` in its complaint.
#[track_caller]
fn assert_refused(arguments: &str, input: &str, cause: &str) {
    let outcome = run(arguments, input);
    assert_eq!(outcome.status, 2, "{arguments}: {outcome:?}");
    assert_eq!(outcome.stdout, "", "{arguments}");
    assert!(outcome.stderr.contains(cause), "{arguments}: {outcome:?}");
}

#[test]
fn moves_prints_a_path_a_line_for_each_board() {
    let boards = "1 2 2 1\n# # # #\n---\n1 2\n2 1\n---\n1 1";
    let expected = "1,1 0,1 0,4 1,4\n1,2 1,3\n---\n---\n1,1 1,2\n";
    assert_eq!(run("moves -", boards), Outcome::success(expected));
}

#[test]
fn solve_prints_each_path_on_the_board_as_it_then_stands() {
    let boards = "shift: left\n# # # #\n2 1 1 2\n# # # #\n---\n1 2\n2 1";
    let expected = "winnable\n2,2 2,3\n2,1 2,2\n---\nunwinnable\n";
    assert_eq!(run("solve -", boards), Outcome::success(expected));
}

#[test]
fn deal_repeats_with_a_seed() {
    let first = run(SEEDED_DEAL, "");
    let second = run(SEEDED_DEAL, "");
    assert_eq!(first.status, 0);
    assert_eq!(first.stdout, second.stdout);
}

#[test]
fn deal_differs_without_a_seed() {
    assert_ne!(run("deal", "").stdout, run("deal", "").stdout);
}

#[test]
fn solve_wins_what_deal_prints() {
    let boards = run(SEEDED_DEAL, "").stdout;
    let verdicts = run("solve -", &boards).stdout;
    let wins = verdicts.lines().filter(|&line| line == "winnable").count();
    assert_eq!(wins, 3);
}

#[test]
fn a_shape_file_brings_its_own_rule() {
    let outcome = run("deal --shape - --kinds 1", "shift: up\n.??.");
    assert_eq!(outcome.stdout, "shift: up\n. 1 1 .\n");
}

#[test]
fn an_unknown_key_is_a_warning() {
    let outcome = run("moves -", "author: me\n1 1");
    assert_eq!(outcome.status, 0);
    assert_eq!(outcome.stdout, "1,1 1,2\n");
    assert_eq!(outcome.stderr.lines().count(), 1);
    assert!(outcome.stderr.contains("author"));
}

#[test]
fn skin_reports_each_picture() {
    let expected = concat!(
        "kept a.png\n",
        "left out a_hover.png: it looks like a.png\n",
        "left out a_large.png: it looks like a.png\n",
    );
    let outcome = run("skin tests/cases/skins/lookalike", "");
    assert_eq!(outcome, Outcome::success(expected));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, input, cause) in [
        ("deal --size 5x5", "", "odd"),
        ("play --size 5x5", "", "odd"),
        ("deal --size 41x2", "", "40 columns"),
        ("deal --size 2x99999999999999999999999", "", "24 rows"),
        ("deal --size big", "", "18x8"),
        ("deal --kinds 65", "", "64"),
        ("deal --copies 3", "", "even"),
        ("deal --shift sideways", "", "split-vertical"),
        ("deal --difficulty brutal", "", "easy"),
        ("deal --shape blob", "", "heart"),
        ("deal --kinds 3 --copies 4", "", "--copies"),
        ("solve nowhere.txt", "", "nowhere.txt"),
        ("solve -", "1 1\n---\n1 1\n2 2\n1", "Line 5"),
        ("moves -", "cat cat owl", "owl"),
        ("moves -", "??", "slots"),
        ("skin nowhere", "", "nowhere"),
        ("skin tests/cases/boards", "", "No usable"),
    ] {
        assert_refused(arguments, input, cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_so() {
    let outcome = run("", "");
    assert_eq!(outcome.status, 1, "{outcome:?}");
    assert_eq!(outcome.stderr.lines().count(), 1, "{outcome:?}");
    assert!(outcome.stderr.contains("no display"));
}

#[test]
fn challenge_prints_what_a_code_of_version_1_holds() {
    let Outcome { status, stdout, .. } = run("challenge -", ICE_CHALLENGE);
    let result = "// time: 0:03.085\n// pairs: 15\n// hints: 0\n// shuffles: 0\nformat: 2\n";
    assert_eq!(status, 0);
    assert!(stdout.starts_with(result), "{stdout}");
    assert!(
        stdout.contains("4 6 8+ice 2+ice 7+ice 3+ice 2 5"),
        "{stdout}"
    );
}

#[test]
fn solve_wins_what_challenge_prints() {
    let board = run("challenge -", ICE_CHALLENGE).stdout;
    assert!(run("solve -", &board).stdout.starts_with("winnable"));
}

#[test]
fn challenge_prints_a_named_game_with_help() {
    let printed = run("challenge tests/fixtures/codes/1-pushing.txt", "").stdout;
    for expected in [
        "// player: 小明",
        "// pairs: 24",
        "// hints: 1",
        "// shuffles: 1",
        "push: yes",
    ] {
        assert!(printed.lines().any(|line| line == expected), "{printed}");
    }
}

#[test]
fn challenge_refuses_a_cut_code() {
    let cut = &ICE_CHALLENGE[..ICE_CHALLENGE.len() - 20];
    assert_refused("challenge -", cut, "cut");
}

#[test]
fn deal_with_pushing_says_so() {
    let board = run("deal --size 6x4 --push --seed 1", "").stdout;
    assert!(board.contains("push: yes"));
}

#[test]
fn moves_marks_each_push() {
    let moves = run("moves -", PUSHING_BOARD).stdout;
    assert!(!moves.is_empty(), "no move was printed");
    for line in moves.lines() {
        assert!(line.starts_with("push "), "{moves}");
    }
}

#[test]
fn solve_marks_its_pushes() {
    let verdict = run("solve -", PUSHING_BOARD).stdout;
    assert!(verdict.starts_with("winnable\npush "), "{verdict}");
}

#[test]
fn solve_takes_an_effort() {
    let outcome = run("solve --effort 3 -", "1 1");
    assert_eq!(outcome, Outcome::success("winnable\n1,1 1,2\n"));
}

#[test]
fn solve_refuses_an_effort_of_zero() {
    assert_refused("solve --effort 0 -", "1 1", "--effort");
}

#[test]
fn solve_says_why_only_of_a_still_board_that_is_lost() {
    let boards = "1 2 3 3\n2 1 # #\n---\n1 1\n---\nshift: down\n1 2\n2 1";
    let answers = "unwinnable\ndeadlock 1,1 1,2 2,1 2,2\n---\nwinnable\n1,1 1,2\n---\nunwinnable\n";
    assert_eq!(run("solve - --why", boards), Outcome::success(answers));
    assert!(!run("solve -", boards).stdout.contains("deadlock"));
}

#[test]
fn puzzles_prints_boards_that_solve_reads_over_the_whole_range_of_ratings() {
    let printed = run("puzzles --count 20 --seed 5", "");
    assert_eq!(printed, run("puzzles --count 20 --seed 5", ""));
    assert_ne!(printed, run("puzzles --count 20 --seed 6", ""));
    let lines = printed.stdout.lines();
    let ratings = lines.filter_map(|line| line.strip_prefix("// rating: "));
    let ratings: Vec<u16> = ratings.map(|rating| rating.parse().unwrap()).collect();
    assert!(
        ratings.len() == 20 && ratings[0] < 700 && ratings[19] > 2100,
        "{ratings:?}"
    );
    let verdicts = run("solve -", &printed.stdout).stdout;
    assert_eq!(
        verdicts.lines().filter(|&line| line == "winnable").count(),
        20
    );

    let all = run("puzzles", "");
    assert!(all.stdout.matches("// theme: ").count() >= 3000);
    let too_many = run("puzzles --count 99999", "");
    assert_eq!(too_many.stdout, all.stdout);
    assert!(too_many.stderr.contains("there are only"));
    assert_refused("puzzles --count 0", "", "--count");
}

#[test]
fn deal_prints_the_boards_of_a_level() {
    let printed = run("deal --level 80 --seed 7 --count 2", "").stdout;
    let level = lianliankan::game::levels::level(80).unwrap();
    assert_eq!(
        printed,
        format!("{}---\n{}", level.deal(7).unwrap(), level.deal(8).unwrap())
    );
}

#[test]
fn deal_refuses_a_level_that_does_not_exist_or_options_beside_one() {
    for arguments in [
        "--level 0",
        "--level 81",
        "--level 300",
        "--level 4 --size 6x4",
    ] {
        let outcome = run(&format!("deal {arguments}"), "");
        assert_eq!(
            (outcome.status, outcome.stdout.as_str()),
            (2, ""),
            "{arguments}"
        );
    }
}

#[test]
fn pack_prints_a_line_for_each_level_and_fails_if_any_is_bad() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let arguments = format!("pack {}", file.path().display());
    std::fs::write(&file, crate::packs::fair()).unwrap();
    assert_eq!(
        run(&arguments, ""),
        Outcome::success("ok The gate\nok 8x6\n")
    );
    std::fs::write(&file, crate::packs::mixed()).unwrap();
    let outcome = run(&arguments, "");
    assert_eq!((outcome.status, outcome.stdout.lines().count()), (2, 8));
    assert!(
        outcome
            .stdout
            .starts_with("bad crossed.txt: This board cannot be won.\nok heart\nbad Typo: ")
    );
}

#[test]
fn a_name_that_no_profile_can_have_is_refused() {
    let outcome = run("--profile abcdefghijklmnopq", "");
    assert_eq!(outcome.status, 2);
    assert!(outcome.stderr.contains("1 to 16 letters"));
}
