//! The command line: opens the window, or prints boards, pairs and verdicts.

mod open;
mod options;
mod pack;
mod print;
mod progress;
mod room;

use crate::app::Launch;
use crate::i18n::{Phrase, short_name, t};
use crate::platform::skins::decode;
use crate::shell;
use crate::solver::{Limits, Verdict, deadlock};
use clap::{CommandFactory, Parser, Subcommand};
use options::Options;
use room::RoomOptions;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Clear the board by joining equal tiles with a line of at most two turns.
///
/// With no command, opens the game.
#[derive(Parser)]
#[command(name = "lianliankan", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Open the game as this player, who is made if new
    #[arg(long, global = true, value_name = "NAME", value_parser = parse_profile_name)]
    profile: Option<String>,
}

fn parse_profile_name(text: &str) -> Result<String, &'static str> {
    let name = text.trim();
    if name.is_empty() || short_name(name) != name {
        return Err("a name is one line of 1 to 16 letters");
    }
    Ok(name.to_owned())
}

#[derive(Subcommand)]
enum Command {
    /// Open the game straight on a board, or on a fresh deal
    Play {
        /// Board text, a challenge or a pack, or - for standard input
        #[arg(conflicts_with_all = ["size", "shape"])]
        file: Option<PathBuf>,
        #[command(flatten)]
        options: Options,
    },
    /// Open the game on a file as if it were dropped on the window, or on a lianliankan: link
    Open { file_or_link: Option<PathBuf> },
    /// Print winnable boards
    Deal {
        #[command(flatten)]
        options: Options,
        /// A level of the Journey; those of the side paths count from 101
        #[arg(long, value_name = "N", conflicts_with_all = ["size", "shape", "kinds", "copies", "shift", "difficulty", "push"])]
        level: Option<u32>,
        /// How many boards; each takes the next seed
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
        count: u64,
    },
    /// Print every pair, a path a line
    Moves {
        /// Board text, or - for standard input
        file: PathBuf,
    },
    /// Print winnable, unwinnable or unknown; after winnable, a path a line
    Solve {
        /// Board text, or - for standard input
        file: PathBuf,
        /// Search up to this many times as long as usual
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
        effort: u64,
        /// After unwinnable, print deadlock and its cells, for a board with no shift, marks or pushing
        #[arg(long)]
        why: bool,
    },
    /// Print puzzles, spread over the ratings
    Puzzles {
        /// How many; without this, all
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
        count: Option<u64>,
        /// The same count and seed give the same puzzles [default: random]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Say which pictures of a skin would be kept, and why the others would be left out
    Skin {
        /// A folder, a sprite sheet, a zip, or the .desktop file of a KDE tile set
        path: PathBuf,
    },
    /// Prove each level of a pack, and print ok or bad for it
    Pack {
        /// A folder or a zip with pack.toml in it
        path: PathBuf,
    },
    /// Replay a challenge code, and print its board with its result as comments
    Challenge {
        /// Text with a code in it, or - for standard input
        file: PathBuf,
    },
    /// Open a room, and print its invitation as the first line
    Host {
        #[command(flatten)]
        options: Options,
        /// Start the match once this many have joined, the host included
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=6))]
        players: Option<u8>,
        #[command(flatten)]
        room: RoomOptions,
    },
    /// Join a room
    Join {
        /// The invitation, with or without other words round it
        #[arg(required = true, value_name = "INVITATION")]
        words: Vec<String>,
        #[command(flatten)]
        room: RoomOptions,
    },
    /// Draw pictures for a running game, where they can be stopped
    #[command(hide = true, name = decode::SUBCOMMAND)]
    DecodePictures,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
}

/// The exit status when the system is at fault.
const SYSTEM_FAILURE: u8 = 1;
/// The exit status when the arguments or the input are at fault. clap uses the same.
const BAD_INPUT: u8 = 2;

/// Why a command did not finish.
enum Failure {
    /// The arguments, or a file that they name, will not do.
    BadInput(Phrase),
    /// The output could not be written.
    Output(io::Error),
    /// The window could not be opened, or a room could not be entered.
    System(Phrase),
}

impl<T: Into<Phrase>> From<T> for Failure {
    fn from(problem: T) -> Self {
        Self::BadInput(problem.into())
    }
}

/// Runs the game or a subcommand, as the process's arguments say.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    crate::platform::system::attach_console();
    start_log();
    match execute(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all it wants, as with `deal --count 100 | head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Failure::Output(error)) => {
            tell(t!("error-output", reason = error.to_string()));
            ExitCode::from(SYSTEM_FAILURE)
        }
        Err(Failure::System(problem)) => {
            tell(problem);
            ExitCode::from(SYSTEM_FAILURE)
        }
        Err(Failure::BadInput(problem)) => {
            tell(problem);
            ExitCode::from(BAD_INPUT)
        }
    }
}

/// Logs to standard error what `RUST_LOG` asks for, and without that nothing.
fn start_log() {
    let env = env_logger::Env::default().default_filter_or("off");
    // A program that calls `run` may have a logger of its own, which then stays.
    _ = env_logger::try_init_from_env(env);
}

/// Prints a message on standard error. Like the output it stays in English, so that scripts can
/// rely on it.
fn tell(message: impl Into<Phrase>) {
    _ = writeln!(io::stderr(), "lianliankan: {}", message.into());
}

fn execute(arguments: Arguments) -> Result<(), Failure> {
    let profile = arguments.profile;
    let Some(command) = arguments.command else {
        return open_window(Launch::Resume, profile);
    };
    let mut out = BufWriter::new(io::stdout());
    match command {
        Command::Play { file, options } => open_window(options.launch(file.as_deref())?, profile)?,
        Command::Open { file_or_link } => open_window(open::launch(file_or_link), profile)?,
        Command::Deal {
            options,
            level: Some(level),
            count,
        } => {
            print::deals_of_level(&mut out, level, options.seed(), count)?;
        }
        Command::Deal {
            options,
            level: None,
            count,
        } => print::deals(&mut out, &options.request()?, count)?,
        Command::Moves { file } => print::answers(&mut out, &file, print::moves)?,
        Command::Solve { file, effort, why } => solve(&mut out, &file, effort, why)?,
        Command::Puzzles { count, seed } => print::puzzles(&mut out, count, seed)?,
        Command::Challenge { file } => print::challenge(&mut out, &file)?,
        Command::Pack { path } => pack::check(&mut out, &path)?,
        Command::Skin { path } => print::skin(&mut out, &path)?,
        Command::Host {
            options,
            players,
            room,
        } => room.host(&mut out, &options, players, profile)?,
        Command::Join { words, room } => room.join(&mut out, &words.join(" "), profile)?,
        Command::DecodePictures => decode::serve().map_err(Failure::Output)?,
        Command::Completions { shell } => print_completions(&mut out, shell)?,
        Command::Manual { folder } => {
            clap_mangen::generate_to(Arguments::command(), folder).map_err(Failure::Output)?;
        }
    }
    out.flush().map_err(Failure::Output)
}

fn open_window(mut launch: Launch, profile: Option<String>) -> Result<(), Failure> {
    if let Some(name) = profile {
        launch = Launch::As(name, Box::new(launch));
    }
    shell::run(launch).map_err(Failure::System)
}

/// Prints the verdict on each board of a file, after a search up to `effort` times the usual.
fn solve(out: &mut impl Write, file: &Path, effort: u64, says_why: bool) -> Result<(), Failure> {
    let limits = Limits::default().scaled(effort, 1);
    print::answers(out, file, |out, board| {
        let verdict = progress::solve(&board, &limits);
        let is_lost = verdict == Verdict::Unwinnable;
        print::verdict(out, board.clone(), verdict)?;
        if says_why
            && is_lost
            && let Some(cells) = deadlock(&board, &limits)
        {
            print::deadlock(out, &cells)?;
        }
        Ok(())
    })
}

fn print_completions(out: &mut impl Write, shell: clap_complete::Shell) -> Result<(), Failure> {
    // clap panics if it cannot write, so it is given memory to write into.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "lianliankan", &mut script);
    out.write_all(&script).map_err(Failure::Output)
}
