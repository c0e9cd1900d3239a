//! The command `pack`, and a pack that is given to `play`.

use super::{Failure, tell};
use crate::app::Launch;
use crate::i18n::{Phrase, one_line, t};
use crate::pack::{Manifest, Opened, PackError, PackFiles, Progress};
use crate::solver::Limits;
use std::io::Write;
use std::path::Path;

/// Prints a line for each level, and fails if any is bad.
pub fn check(out: &mut impl Write, path: &Path) -> Result<(), Failure> {
    let proved = Opened::prove(path, &Progress::default(), &Limits::default());
    let opened = proved.map_err(|error| in_file(path, error))?;
    for (place, name) in opened.names.iter().enumerate() {
        let line = match opened.bad.iter().find(|bad| bad.place == place) {
            Some(bad) => format!("bad {name}: {}", bad.reason),
            None => format!("ok {name}"),
        };
        writeln!(out, "{}", one_line(line)).map_err(Failure::Output)?;
    }
    // The list comes before any complaint on standard error.
    out.flush().map_err(Failure::Output)?;
    for warning in opened.warnings {
        tell(warning);
    }
    if opened.bad.is_empty() {
        return Ok(());
    }
    Err(t!("pack-left-out", count = opened.bad.len()).into())
}

/// The pack is read here, so that a refusal reaches the terminal. It is proved in the window.
pub fn launch(path: &Path) -> Result<Launch, Failure> {
    let manifest = PackFiles::open(path).and_then(|files| Manifest::read(&files));
    manifest.map_err(|error| in_file(path, error))?;
    Ok(Launch::Pack(path.to_owned()))
}

fn in_file(path: &Path, error: PackError) -> Phrase {
    t!(
        "error-in-file",
        file = path.display().to_string(),
        problem = error
    )
}
