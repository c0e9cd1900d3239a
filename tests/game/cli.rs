use assert_cmd::cargo::cargo_bin_cmd;

/// The exit status, standard output and standard error of a run with no display and an empty home.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let home = tempfile::tempdir().unwrap();
    let mut command = cargo_bin_cmd!("lianliankan");
    let output = command
        .env_clear()
        .env("HOME", home.path())
        .args(arguments.split_whitespace())
        .write_stdin(input)
        .output()
        .unwrap();
    assert_eq!(
        home.path().read_dir().unwrap().count(),
        0,
        "saved data was touched"
    );
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn moves_prints_a_path_a_line_for_each_board() {
    let expected = "1,1 0,1 0,4 1,4\n1,2 1,3\n---\n---\n1,1 1,2\n";
    assert_eq!(
        run("moves -", "1 2 2 1\n# # # #\n---\n1 2\n2 1\n---\n1 1"),
        (0, expected.into(), String::new())
    );
}

#[test]
fn solve_prints_each_path_on_the_board_as_it_then_stands() {
    let expected = "winnable\n2,2 2,3\n2,1 2,2\n---\nunwinnable\n";
    let boards = "shift: left\n# # # #\n2 1 1 2\n# # # #\n---\n1 2\n2 1";
    assert_eq!(run("solve -", boards), (0, expected.into(), String::new()));
}

#[test]
fn deal_repeats_with_a_seed_and_solve_wins_what_it_prints() {
    let arguments =
        "deal --shape Heart --copies 4 --shift inward --difficulty hard --seed 7 --count 3";
    let (status, boards, _) = run(arguments, "");
    assert_eq!((status, &boards), (0, &run(arguments, "").1));
    assert_eq!(
        run("solve -", &boards)
            .1
            .lines()
            .filter(|&line| line == "winnable")
            .count(),
        3
    );
    assert_ne!(run("deal", "").1, run("deal", "").1);
}

#[test]
fn a_shape_file_brings_its_own_rule() {
    assert_eq!(
        run("deal --shape - --kinds 1", "shift: up\n.??.").1,
        "shift: up\n. 1 1 .\n"
    );
}

#[test]
fn an_unknown_key_is_a_warning() {
    let (status, output, warning) = run("moves -", "author: me\n1 1");
    assert_eq!(
        (status, output.as_str(), warning.lines().count()),
        (0, "1,1 1,2\n", 1)
    );
    assert!(warning.contains("author"));
}

#[test]
fn skin_reports_each_picture() {
    let expected = "kept a.png\nleft out a_hover.png: it looks like a.png\nleft out a_large.png: it looks like a.png\n";
    assert_eq!(
        run("skin tests/cases/skins/lookalike", ""),
        (0, expected.into(), String::new())
    );
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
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
        let (status, output, message) = run(arguments, input);
        assert_eq!((status, output.as_str()), (2, ""), "{arguments}");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_so() {
    let (status, _, message) = run("", "");
    assert_eq!((status, message.lines().count()), (1, 1), "{message}");
    assert!(message.contains("no display"));
}

#[test]
fn challenge_prints_what_a_code_of_version_1_holds_and_refuses_a_cut_one() {
    let message = include_str!("../fixtures/codes/1-ice.txt");
    let (status, printed, _) = run("challenge -", message);
    let result = "// time: 0:03.085\n// pairs: 15\n// hints: 0\n// shuffles: 0\nformat: 2\n";
    assert!(status == 0 && printed.starts_with(result), "{printed}");
    assert!(
        printed.contains("4 6 8+ice 2+ice 7+ice 3+ice 2 5"),
        "{printed}"
    );
    assert!(run("solve -", &printed).1.starts_with("winnable"));

    let printed = run("challenge tests/fixtures/codes/1-pushing.txt", "").1;
    let lines = [
        "// player: 小明",
        "// pairs: 24",
        "// hints: 1",
        "// shuffles: 1",
        "push: yes",
    ];
    assert!(
        lines
            .iter()
            .all(|line| printed.lines().any(|it| it == *line)),
        "{printed}"
    );

    let (status, printed, complaint) = run("challenge -", &message[..message.len() - 20]);
    assert!(
        status == 2 && printed.is_empty() && complaint.contains("cut"),
        "{complaint}"
    );
}

#[test]
fn deal_with_pushing_says_so_and_solve_prints_its_pushes() {
    assert!(
        run("deal --size 6x4 --push --seed 1", "")
            .1
            .contains("push: yes")
    );
    let board = "format: 2\npush: yes\n1 2 .\n2 1 .";
    assert!(
        run("moves -", board)
            .1
            .lines()
            .all(|line| line.starts_with("push "))
    );
    assert!(run("solve -", board).1.starts_with("winnable\npush "));
}

#[test]
fn effort_is_a_number_from_one_up() {
    assert_eq!(
        run("solve --effort 3 -", "1 1"),
        (0, "winnable\n1,1 1,2\n".into(), String::new())
    );
    let (status, _, complaint) = run("solve --effort 0 -", "1 1");
    assert!(status == 2 && complaint.contains("--effort"), "{complaint}");
}
