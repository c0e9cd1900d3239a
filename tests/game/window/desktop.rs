//! A private X display with a window manager, and the real game running on it.

use lianliankan::game::{Category, Game, Records};
use lianliankan::rules::{Pos, Size};
use lianliankan::screens::environment::Window;
use lianliankan::screens::play;
use lianliankan::store::{Folders, Saved, Store};
use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use x11rb::image::Image;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_lianliankan");
const CONFIG_FOLDER: &str = ".config/lianliankan";

/// A child process that is killed when this goes out of scope.
pub struct Process {
    pub child: Child,
}

impl Process {
    /// Starts a command, with its complaints thrown away.
    pub fn start(command: &mut Command) -> Self {
        match command.stderr(Stdio::null()).spawn() {
            Ok(child) => Self { child },
            Err(error) => panic!("cannot start {command:?}: {error}"),
        }
    }

    /// Sends a signal, which is named as `kill` names it.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(status.success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Asks `find` again and again, until it has something or the time is up.
fn within<T>(time: Duration, mut find: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < time {
        if let Some(found) = find() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    None
}

/// Waits for `find` to have something. It fails the test after a minute.
pub fn eventually<T>(what: &str, find: impl FnMut() -> Option<T>) -> T {
    within(Duration::from_secs(60), find).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

/// Waits for a condition to hold. It fails the test after a minute.
pub fn wait_for(what: &str, mut is_done: impl FnMut() -> bool) {
    eventually(what, || is_done().then_some(()));
}

/// A display, and a home folder for the programs that run on it.
pub struct Desktop {
    display: String,
    _manager: Process,
    server: Process,
    home: tempfile::TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        Self::with_depth(24)
    }

    /// A desktop whose pixels have this many bits.
    pub fn with_depth(depth: u8) -> Self {
        let (server, display) = start_display_server(depth);
        let home = tempfile::tempdir().unwrap();
        let manager = start_window_manager(&display, home.path());
        let desktop = Self {
            display,
            _manager: manager,
            server,
            home,
        };
        eventually("the window manager", || desktop.xdotool("get_num_desktops"));
        // There is no sound device, unless a test sets one up.
        fs::write(desktop.path("asound.conf"), "").unwrap();
        desktop
    }

    /// A path in the home folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// The text of one of the game's configuration files, which is empty until that is written.
    pub fn read_config(&self, file_name: &str) -> String {
        fs::read_to_string(self.path(CONFIG_FOLDER).join(file_name)).unwrap_or_default()
    }

    pub fn write_config(&self, file_name: &str, text: &str) {
        let folder = self.path(CONFIG_FOLDER);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(file_name), text).unwrap();
    }

    /// Runs xdotool, and returns what it printed if it succeeded.
    fn xdotool(&self, arguments: &str) -> Option<String> {
        let output = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(arguments.split_whitespace())
            .output()
            .expect("xdotool");
        if !output.status.success() {
            return None;
        }
        Some(String::from_utf8_lossy(&output.stdout).trim().into())
    }

    /// A command that knows this desktop's display, home and sound device, and no others.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("ALSA_CONFIG_PATH", self.path("asound.conf"));
        command
    }

    /// The command that starts the game here.
    pub fn game_command(&self) -> Command {
        let mut command = self.command(PROGRAM);
        command.env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Runs a script of this folder on a session bus of its own, and returns what it printed.
    pub fn run_on_bus(&self, script: &str) -> String {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/game/window");
        let output = self
            .command("dbus-run-session")
            .env("PATH", "/usr/bin:/bin")
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("GSETTINGS_BACKEND", "memory")
            .arg(folder.join(script))
            .arg(PROGRAM)
            .output()
            .expect("dbus-run-session");
        let complaints = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{complaints}");
        String::from_utf8_lossy(&output.stdout).into()
    }

    /// Starts the game, and waits until its window hears keys.
    pub fn launch(&self, arguments: &str) -> Running<'_> {
        let process = Process::start(self.game_command().args(arguments.split_whitespace()));
        let window = eventually("the window", || self.active_window_of(&process));
        let game = Running {
            desktop: self,
            window,
            process,
        };
        // A window can be active a moment before it hears keys. Muting and unmuting shows that it does.
        game.press_mute_until("muted = true");
        game.press_mute_until("muted = false");
        game
    }

    /// The id of the active window, if that belongs to this process.
    fn active_window_of(&self, process: &Process) -> Option<String> {
        let window = self.xdotool("getactivewindow")?;
        let owner = self.xdotool(&format!("getwindowpid {window}"))?;
        if owner != process.child.id().to_string() {
            return None;
        }
        Some(window)
    }

    pub fn unplug_display(&self) {
        self.server.signal("TERM");
    }

    pub fn store(&self) -> Store {
        Store::new(Folders::within(&self.path(".local/share/lianliankan")))
    }

    /// The saved data. It is read under the lock, so no file may ever be found half written.
    pub fn saved(&self) -> Saved {
        let (saved, _) = self.store().open();
        assert_eq!(saved.errors, []);
        saved
    }

    /// The unfinished game of Free play.
    pub fn free_game(&self) -> Option<Game> {
        let saved = self.saved().games.remove(&Category::Free)?;
        Some(saved.game)
    }

    pub fn records(&self) -> Records {
        self.saved().records
    }
}

/// Starts Xvfb, and returns it with the name of the display that it chose.
fn start_display_server(depth: u8) -> (Process, String) {
    let screen = format!("1280x900x{depth}");
    let arguments = ["-displayfd", "1", "-noreset", "-screen", "0", &screen];
    let mut server = Process::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()));
    let mut lines = BufReader::new(server.child.stdout.take().unwrap()).lines();
    let number = lines.next().expect("Xvfb ended without a display").unwrap();
    (server, format!(":{number}"))
}

fn start_window_manager(display: &str, home: &Path) -> Process {
    // With mouse bindings, openbox holds each click for a moment, and xdotool's next jump can
    // overtake it inside the X server. A real mouse cannot do that.
    let no_mouse_bindings =
        r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>"#;
    let config = home.join("rc.xml");
    fs::write(&config, no_mouse_bindings).unwrap();
    let mut command = Command::new("openbox");
    command.arg("--config-file").arg(config);
    command.env("DISPLAY", display).env("HOME", home);
    Process::start(&mut command)
}

/// The game and its window. Dropping this kills the game.
pub struct Running<'a> {
    desktop: &'a Desktop,
    window: String,
    pub process: Process,
}

impl Running<'_> {
    fn xdotool(&self, arguments: &str) -> String {
        self.desktop.xdotool(arguments).expect(arguments)
    }

    /// Presses the key for muting until the saved settings have this line.
    fn press_mute_until(&self, line: &str) {
        let is_saved = || self.desktop.read_config("settings.toml").contains(line);
        eventually("a key to be heard", || {
            self.keys("m");
            within(Duration::from_secs(2), || is_saved().then_some(()))
        });
    }

    /// How many different colours the window shows.
    pub fn colour_count(&self) -> usize {
        let (connection, _) = x11rb::connect(Some(&self.desktop.display)).unwrap();
        let (image, _) =
            Image::get(&connection, self.window.parse().unwrap(), 0, 0, 400, 400).unwrap();
        let pixels = (0..400).flat_map(|x| (0..400).map(move |y| (x, y)));
        let colours: BTreeSet<u32> = pixels.map(|(x, y)| image.get_pixel(x, y)).collect();
        colours.len()
    }

    pub fn activate(&self) {
        self.xdotool(&format!("windowactivate --sync {}", self.window));
    }

    pub fn wait_for_size(&self, width: u32, height: u32) {
        let query = format!("getwindowgeometry {}", self.window);
        let size = format!(" {width}x{height}");
        wait_for("the window's size", || {
            self.xdotool(&query).ends_with(&size)
        });
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.xdotool(&format!("windowsize {} {width} {height}", self.window));
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Clicks cells of a board of this size, `gap` seconds apart.
    pub fn click(&self, size: Size, cells: impl IntoIterator<Item = Pos>, gap: f32) {
        let geometry = play::geometry(Window::FIRST_SIZE, 1.0, size);
        let window = &self.window;
        let mut commands = Vec::new();
        for cell in cells {
            let iced::Point { x, y } = geometry.centre(cell);
            commands.push(format!("mousemove --window {window} {x:.0} {y:.0}"));
            commands.push(format!("click --delay 0 1 sleep {gap}"));
        }
        self.xdotool(&commands.join(" "));
    }
}
