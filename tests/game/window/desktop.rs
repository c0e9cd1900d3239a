//! A private X display with a window manager, and the real game running on it.

use lianliankan::game::{Category, Game, Records};
use lianliankan::rules::{Pos, Size};
use lianliankan::screens::play;
use lianliankan::screens::shared::Window;
use lianliankan::store::{Folders, Store};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Killed when it goes out of scope.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    _manager: Process,
    server: Process,
    pub home: tempfile::TempDir,
}

pub struct Running<'a> {
    desktop: &'a Desktop,
    window: String,
    pub process: Process,
}

fn within<T>(time: Duration, mut check: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < time {
        if let Some(found) = check() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    None
}

pub fn eventually<T>(what: &str, check: impl FnMut() -> Option<T>) -> T {
    within(Duration::from_secs(60), check).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

impl Desktop {
    pub fn start() -> Self {
        let arguments = ["-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"];
        let mut server = Process(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next();
        let display = format!(
            ":{}",
            number.expect("Xvfb ended without a display").unwrap()
        );
        let home = tempfile::tempdir().unwrap();
        // With mouse bindings, openbox holds each click for a moment, and xdotool's next jump can
        // overtake it inside the X server. A real mouse cannot do that.
        let config = home.path().join("rc.xml");
        std::fs::write(
            &config,
            r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>"#,
        )
        .unwrap();
        let manager = Process(
            Command::new("openbox")
                .arg("--config-file")
                .arg(config)
                .env("DISPLAY", &display)
                .env("HOME", home.path())
                .stderr(Stdio::null())
                .spawn()
                .expect("openbox"),
        );
        let desktop = Self {
            display,
            _manager: manager,
            server,
            home,
        };
        eventually("the window manager", || desktop.xdotool("get_num_desktops"));
        // No sound device, unless a test sets one up.
        std::fs::write(desktop.path("asound.conf"), "").unwrap();
        desktop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn xdotool(&self, arguments: &str) -> Option<String> {
        let output = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(arguments.split_whitespace())
            .output()
            .expect("xdotool");
        output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }

    /// Runs a script of this folder on a session bus of its own, and returns what it printed.
    pub fn run_on_bus(&self, script: &str) -> String {
        let output = Command::new("dbus-run-session")
            .env_clear()
            .env("PATH", "/usr/bin:/bin")
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("GSETTINGS_BACKEND", "memory")
            .env("ALSA_CONFIG_PATH", self.path("asound.conf"))
            .arg(format!(
                "{}/tests/game/window/{script}",
                env!("CARGO_MANIFEST_DIR")
            ))
            .arg(env!("CARGO_BIN_EXE_lianliankan"))
            .output()
            .expect("dbus-run-session");
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8_lossy(&output.stdout).into()
    }

    pub fn launch(&self, arguments: &str) -> Running<'_> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
        command
            .env_clear()
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
            .env("ALSA_CONFIG_PATH", self.path("asound.conf"))
            .args(arguments.split_whitespace());
        let process = Process(command.stderr(Stdio::null()).spawn().unwrap());
        let window = eventually("the window", || {
            let window = self.xdotool("getactivewindow")?;
            (self.xdotool(&format!("getwindowpid {window}"))? == process.0.id().to_string())
                .then_some(window)
        });
        let game = Running {
            desktop: self,
            window,
            process,
        };
        // A window can be active a moment before it hears keys. Muting and unmuting shows that it does.
        for muted in [true, false] {
            let is_set = || {
                std::fs::read_to_string(self.path(".config/lianliankan/settings.toml"))
                    .is_ok_and(|text| text.contains(&format!("muted = {muted}")))
            };
            eventually("a key to be heard", || {
                game.keys("m");
                within(Duration::from_secs(2), || is_set().then_some(()))
            });
        }
        game
    }

    pub fn unplug_display(&self) {
        signal(&self.server, "TERM");
    }

    pub fn store(&self) -> Store {
        Store::new(Folders::within(&self.path(".local/share/lianliankan")))
    }

    /// Under the lock, no file must ever be found half written.
    fn saved(&self) -> lianliankan::store::Saved {
        let saved = self.store().open().0;
        assert_eq!(saved.errors, []);
        saved
    }

    pub fn game(&self, category: Category) -> Option<Game> {
        self.saved().games.remove(&category).map(|saved| saved.game)
    }

    pub fn records(&self) -> Records {
        self.saved().records
    }
}

fn signal(process: &Process, name: &str) {
    let kill = format!("kill -{name} {}", process.0.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
}

impl Running<'_> {
    pub fn activate(&self) {
        self.desktop
            .xdotool(&format!("windowactivate --sync {}", self.window))
            .unwrap();
    }

    pub fn size(&self) -> (u32, u32) {
        let text = self
            .desktop
            .xdotool(&format!("getwindowgeometry {}", self.window))
            .unwrap();
        let (width, height) = text.rsplit(' ').next().unwrap().split_once('x').unwrap();
        (width.parse().unwrap(), height.parse().unwrap())
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.desktop
            .xdotool(&format!("windowsize {} {width} {height}", self.window))
            .unwrap();
    }

    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&format!("key {keys}")).unwrap();
    }

    /// Clicks cells of a board of this size, `gap` seconds apart.
    pub fn click(&self, size: Size, cells: impl IntoIterator<Item = Pos>, gap: f32) {
        let geometry = play::geometry(Window::FIRST_SIZE.into(), 1.0, size);
        let click = |at: iced::Point| {
            format!(
                "mousemove --window {} {:.0} {:.0} click --delay 0 1 sleep {gap} ",
                self.window, at.x, at.y
            )
        };
        self.desktop
            .xdotool(
                &cells
                    .into_iter()
                    .map(|pos| click(geometry.centre(pos)))
                    .collect::<String>(),
            )
            .unwrap();
    }

    pub fn signal(&self, name: &str) {
        signal(&self.process, name);
    }
}
