//! Computers in network namespaces of their own, joined by a bridge, with no route out.
//!
//! Each namespace is held by a process that sleeps, and everything in it ends by itself.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

/// The seconds after which every process has ended, whatever becomes of the test.
const LIFE: &str = "150";

/// A child process that is killed when this goes out of scope.
pub struct Process {
    child: Child,
    output: BufReader<ChildStdout>,
}

pub struct Ended {
    pub status: Option<i32>,
    pub lines: Vec<String>,
    pub complaints: String,
}

impl Process {
    fn start(command: &mut Command) -> std::io::Result<Self> {
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .stdin(Stdio::piped())
            .spawn()?;
        let output = BufReader::new(child.stdout.take().unwrap());
        Ok(Self { child, output })
    }

    pub fn line(&mut self) -> String {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line.trim_end().into()
    }

    /// Reads standard error until the log has these words.
    pub fn wait_for_log(&mut self, words: &str) {
        let mut log = Vec::new();
        let complaints = self.child.stderr.as_mut().unwrap();
        while !log.ends_with(words.as_bytes()) {
            let mut byte = [0];
            complaints.read_exact(&mut byte).expect(words);
            log.extend(byte);
        }
    }

    pub fn end(mut self) -> Ended {
        let lines = (&mut self.output).lines().map(Result::unwrap).collect();
        let mut complaints = String::new();
        self.child
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut complaints)
            .unwrap();
        Ended {
            status: self.child.wait().unwrap().code(),
            lines,
            complaints,
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub struct Namespace {
    holder: Process,
}

impl Namespace {
    fn hold(mut unshare: Command) -> Option<Self> {
        unshare.args([
            "sh",
            "-c",
            &format!("ip link set lo up && echo up && exec sleep {LIFE}"),
        ]);
        let mut holder = Process::start(&mut unshare).ok()?;
        (holder.line() == "up").then_some(Self { holder })
    }

    fn command(&self) -> Command {
        let mut command = Command::new("nsenter");
        let holder = self.holder.child.id().to_string();
        command.args([
            "--target",
            &holder,
            "--user",
            "--net",
            "--preserve-credentials",
        ]);
        let path = std::env::var("PATH").unwrap_or_default();
        command
            .env_clear()
            .env("PATH", format!("{path}:/usr/sbin:/sbin"));
        command
    }

    pub fn run(&self, script: &str) {
        let output = self.command().args(["sh", "-ec", script]).output().unwrap();
        assert!(
            output.status.success(),
            "{script}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
    }

    /// Starts a program that dies with `timeout`, so that killing that is like pulling its plug.
    pub fn start(&self, program: &str, arguments: &str) -> Process {
        let mut command = self.command();
        command.args(["timeout", LIFE, "setpriv", "--pdeathsig", "KILL", program]);
        command
            .args(arguments.split_whitespace())
            .env("RUST_LOG", "lianliankan=info");
        Process::start(&mut command).unwrap()
    }

    pub fn play(&self, arguments: &str) -> Process {
        self.start(env!("CARGO_BIN_EXE_lianliankan"), arguments)
    }
}

/// The computer with index N has the address 192.0.2.(N + 1), and the port `portN` on the switch.
pub struct Lan {
    pub switch: Namespace,
    pub computers: Vec<Namespace>,
    helpers: Vec<Process>,
    folder: tempfile::TempDir,
}

impl Lan {
    /// Where namespaces are not allowed, says that the test is skipped.
    pub fn of(count: usize) -> Option<Self> {
        let mut unshare = Command::new("unshare");
        unshare.args(["--user", "--map-root-user", "--net"]);
        let Some(switch) = Namespace::hold(unshare) else {
            // The test runner would hide what `eprintln!` says.
            let name = std::thread::current().name().unwrap_or_default().to_owned();
            let note = format!("{name} is skipped: network namespaces are not allowed here\n");
            std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes()).unwrap();
            return None;
        };
        switch.run("ip link add lan type bridge mcast_snooping 0; ip link set lan up");
        let mut computers = Vec::new();
        for index in 0..count {
            let mut unshare = switch.command();
            unshare.args(["unshare", "--net"]);
            let computer = Namespace::hold(unshare).unwrap();
            let holder = computer.holder.child.id();
            switch.run(&format!("ip link add port{index} type veth peer name eth0 netns {holder}; ip link set port{index} master lan up"));
            computer.run(&format!(
                "ip address add 192.0.2.{}/24 dev eth0; ip link set eth0 up",
                index + 1
            ));
            computers.push(computer);
        }
        Some(Self {
            switch,
            computers,
            helpers: Vec::new(),
            folder: tempfile::tempdir().unwrap(),
        })
    }

    /// Delays one computer's packets each way, and loses some. The kernel may lack netem, so they
    /// pass through `wirefilter`.
    pub fn worsen(&mut self, index: usize, milliseconds: u32, percent_lost: u32) {
        self.switch.run(&format!(
            "ip link add detour type bridge mcast_snooping 0; ip link set detour up
             ip tuntap add dev near mode tap; ip link set near master detour up
             ip tuntap add dev far mode tap; ip link set far master lan up
             ip link set port{index} master detour"
        ));
        let socket = self.folder.path().join("hub");
        let hub = format!("--hub --tap near --sock {}", socket.display());
        self.helpers.push(self.switch.start("vde_switch", &hub));
        for _ in 0..500 {
            if !socket.join("ctl").exists() {
                std::thread::sleep(Duration::from_millis(20));
            }
        }
        let filter = format!(
            "-v {}:tap://far -d {milliseconds} -l {percent_lost}",
            socket.display()
        );
        self.helpers.push(self.switch.start("wirefilter", &filter));
    }

    /// Loses all of one computer's packets, while its own interface stays up.
    pub fn cut(&self, index: usize) {
        self.switch
            .run(&format!("ip link set port{index} nomaster"));
    }

    pub fn mend(&self, index: usize) {
        self.switch
            .run(&format!("ip link set port{index} master lan"));
    }

    /// Keeps two computers from each other, but not from the rest.
    pub fn isolate(&self, indexes: [usize; 2]) {
        for index in indexes {
            self.switch.run(&format!(
                "ip link set port{index} type bridge_slave isolated on"
            ));
        }
    }
}
