//! Every file operation of the store, one a method, so that tests can make each of them fail.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

/// Far above what the game writes. A longer file reads as damaged.
const MAX_BYTES: u64 = 64 << 20;

/// Held for as long as other running copies must keep out.
pub type Lock = Box<dyn Any>;

pub trait Disk: Send + Sync {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Returns once what was written would survive a loss of power.
    fn sync(&self, path: &Path) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn link(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn create_folder(&self, path: &Path) -> io::Result<()>;
    /// Waits for any other holder.
    fn lock(&self, path: &Path) -> io::Result<Lock>;
    /// Gives a passing fault time to pass.
    fn wait(&self, time: Duration);
}

pub struct RealDisk;

impl Disk for RealDisk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?
            .take(MAX_BYTES)
            .read_to_end(&mut bytes)
            .map(|_| bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        File::create(path)?.write_all(bytes)
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        File::options().write(true).open(path)?.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn link(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::hard_link(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        // Windows locks only a file that is open for reading or writing: appending will not do.
        let file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn wait(&self, time: Duration) {
        std::thread::sleep(time);
    }
}

/// Whether the file system has no such operation, as a network home on macOS has no full sync.
pub fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if matches!(error.raw_os_error(), Some(libc::ENOTSUP | libc::ENOTTY)) {
        return true;
    }
    matches!(
        error.kind(),
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput
    )
}

/// Whether another program may only be looking at the file, as a virus scanner does on Windows.
pub fn is_in_use(error: &io::Error) -> bool {
    const SHARING_OR_LOCK_VIOLATION: [Option<i32>; 2] = [Some(32), Some(33)];
    matches!(
        error.kind(),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ResourceBusy
    ) || (cfg!(windows) && SHARING_OR_LOCK_VIOLATION.contains(&error.raw_os_error()))
}
