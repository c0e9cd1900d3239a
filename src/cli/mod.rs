//! The command line: opens the window, or prints boards, pairs and verdicts.

mod options;
mod print;
mod progress;

use crate::app::Launch;
use crate::i18n::{Phrase, t};
use crate::platform::skins::decode;
use crate::shell;
use crate::solver::Limits;
use clap::{CommandFactory, Parser, Subcommand};
use options::Options;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Clear the board by joining equal tiles with a line of at most two turns.
///
/// With no command, opens the game.
#[derive(Parser)]
#[command(name = "lianliankan", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game straight on a board, or on a fresh deal
    Play {
        /// Board text, or - for standard input
        #[arg(conflicts_with_all = ["size", "shape"])]
        file: Option<PathBuf>,
        #[command(flatten)]
        options: Options,
    },
    /// Print winnable boards
    Deal {
        #[command(flatten)]
        options: Options,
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
    },
    /// Say which pictures of a skin would be kept, and why the others would be left out
    Skin {
        /// A folder, a sprite sheet, a zip, or the .desktop file of a KDE tile set
        path: PathBuf,
    },
    /// Replay a challenge code, and print its board with its result as comments
    Challenge {
        /// Text with a code in it, or - for standard input
        file: PathBuf,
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

enum Failure {
    BadInput(Phrase),
    Output(io::Error),
    Window(Phrase),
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
    let (status, problem) = match execute(Arguments::parse().command) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all it wants, as with `deal --count 100 | head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => (1, t!("error-output", reason = error.to_string())),
        Err(Failure::Window(problem)) => (1, problem),
        Err(Failure::BadInput(problem)) => (2, problem),
    };
    tell(problem);
    ExitCode::from(status)
}

/// Messages here stay in English, like the output, so that scripts can rely on them.
fn tell(message: impl Into<Phrase>) {
    _ = writeln!(io::stderr(), "lianliankan: {}", message.into());
}

fn execute(command: Option<Command>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout());
    match command {
        None => shell::run(Launch::Resume).map_err(Failure::Window),
        Some(Command::Play { file, options }) => {
            shell::run(options.launch(file.as_deref())?).map_err(Failure::Window)
        }
        Some(Command::Deal { options, count }) => {
            print::deals(&mut out, &options.request()?, count)
        }
        Some(Command::Moves { file }) => print::answers(&mut out, &file, print::moves),
        Some(Command::Solve { file, effort }) => {
            let limits = Limits::default().scaled(effort, 1);
            print::answers(&mut out, &file, |out, board| {
                let verdict = progress::solve(&board, &limits);
                print::verdict(out, board, verdict)
            })
        }
        Some(Command::Challenge { file }) => print::challenge(&mut out, &file),
        Some(Command::Skin { path }) => print::skin(&mut out, &path),
        Some(Command::DecodePictures) => decode::serve().map_err(Failure::Output),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "lianliankan", &mut script);
            out.write_all(&script).map_err(Failure::Output)
        }
        Some(Command::Manual { folder }) => {
            clap_mangen::generate_to(Arguments::command(), folder).map_err(Failure::Output)
        }
    }?;
    out.flush().map_err(Failure::Output)
}
