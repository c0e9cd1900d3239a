//! The game on Wayland, under sway. wlroots is stricter than other compositors.

use super::desktop::{PROGRAM, Process, eventually, wait_for};
use super::{winning_keys, wins};
use lianliankan::game::Category;
use lianliankan::store::{Folders, Saved, Store};
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

const SOCKET: &str = "wayland-1";
const NOBODY: u32 = 65534;

struct Sway {
    _process: Process,
    home: tempfile::TempDir,
}

impl Sway {
    fn start() -> Self {
        let home = tempfile::tempdir().unwrap();
        let config = home.path().join("sway.conf");
        fs::write(&config, "xwayland disable\noutput * resolution 1100x740\n").unwrap();
        let mut command = Command::new("sway");
        command.arg("--config").arg(config).env_clear();
        command.env("XDG_RUNTIME_DIR", home.path()).envs([
            ("PATH", "/usr/bin:/bin"),
            ("WLR_BACKENDS", "headless"),
            ("WLR_RENDERER", "pixman"),
            ("WLR_LIBINPUT_NO_DEVICES", "1"),
        ]);
        // sway refuses to run as root.
        if home.path().metadata().unwrap().uid() == 0 {
            fs::set_permissions(&home, Permissions::from_mode(0o777)).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
        let process = Process::start(&mut command);
        wait_for("sway", || home.path().join(SOCKET).exists());
        Self {
            _process: process,
            home,
        }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("WAYLAND_DISPLAY", SOCKET)
            .env("ALSA_CONFIG_PATH", "/dev/null");
        command
    }

    /// Plugs a keyboard in, gives the window time to notice it, and presses these keys.
    fn keys(&self, keys: &str) {
        let mut command = self.command("wtype");
        command.args(["-s", "1000"]);
        for key in keys.split_whitespace() {
            command.args(["-k", key, "-s", "40"]);
        }
        assert!(command.status().unwrap().success());
    }

    fn screenshot(&self) -> Vec<u8> {
        let output = self
            .command("grim")
            .args(["-t", "ppm", "-"])
            .output()
            .unwrap();
        assert!(output.status.success());
        output.stdout
    }

    fn saved(&self) -> Saved {
        let folders = Folders::within(&self.home.path().join(".local/share/lianliankan"));
        Store::new(folders).open().0
    }
}

#[test]
#[ignore = "needs sway, wtype and grim"]
fn a_board_is_won_under_sway_after_keys_that_change_nothing() {
    let sway = Sway::start();
    let _game = Process::start(
        sway.command(PROGRAM)
            .args(["play", "--size", "4x4", "--seed", "1"]),
    );
    let saved = eventually("the saved game", || {
        sway.saved().games.remove(&Category::Free)
    });
    let settings = sway.home.path().join(".config/lianliankan/settings.toml");
    wait_for("a key to be heard", || {
        sway.keys("m");
        settings.exists()
    });

    sway.keys("k k k k");
    let before = sway.screenshot();
    // wtype makes up a keyboard of its own, on which W and D are not in their places.
    let moves = winning_keys(saved.game.board());
    let with_arrows = moves.split_whitespace().map(|key| match key {
        "w" => "Up",
        "d" => "Right",
        other => other,
    });
    sway.keys(&format!(
        "k k {}",
        with_arrows.collect::<Vec<_>>().join(" ")
    ));
    wait_for("a win", || wins(&sway.saved().records) == 1);
    wait_for("the board to go from the screen", || {
        let now = sway.screenshot();
        let changed = now
            .iter()
            .zip(&before)
            .filter(|(now, before)| now != before);
        changed.count() > before.len() / 4
    });
}
