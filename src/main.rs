//! The `lianliankan` command.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    lianliankan::run()
}
