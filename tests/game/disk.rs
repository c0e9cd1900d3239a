//! A disk in memory, on which any run of operations can be made to fail.

use lianliankan::store::{Disk, Lock};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

#[derive(Default)]
pub struct MemoryDisk(Mutex<State>);

#[derive(Default, Clone)]
pub struct State {
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    unsynced: BTreeSet<PathBuf>,
    /// How many operations there have been, and which of them fail.
    pub count: usize,
    pub failing: Range<usize>,
    /// With this, only the operations of that name are counted, and they fail in that way.
    pub only: Option<(&'static str, ErrorKind)>,
}

impl MemoryDisk {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// A sound disk with the same files.
    pub fn copy(&self) -> Arc<Self> {
        let state = State {
            files: self.state().files.clone(),
            ..State::default()
        };
        Arc::new(Self(Mutex::new(state)))
    }

    pub fn fail(&self, operation: &'static str, kind: ErrorKind, failing: Range<usize>) {
        let mut state = self.state();
        state.only = Some((operation, kind));
        state.failing = failing;
        state.count = 0;
    }

    fn begin(&self, operation: &str) -> io::Result<MutexGuard<'_, State>> {
        let mut state = self.state();
        let (name, kind) = state.only.unwrap_or(("", ErrorKind::Other));
        if name.is_empty() || name == operation {
            state.count += 1;
            if state.failing.contains(&(state.count - 1)) {
                return Err(kind.into());
            }
        }
        Ok(state)
    }
}

impl Disk for MemoryDisk {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let state = self.begin("list")?;
        let inside = state
            .files
            .keys()
            .filter(|path| path.parent() == Some(folder));
        Ok(inside.cloned().collect())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(self
            .begin("read")?
            .files
            .get(path)
            .ok_or(ErrorKind::NotFound)?
            .clone())
    }

    /// One that fails has written half.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.state()
            .files
            .insert(path.into(), bytes[..bytes.len() / 2].into());
        self.state().unsynced.insert(path.into());
        self.begin("write")?.files.insert(path.into(), bytes.into());
        Ok(())
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        self.begin("sync")?.unsynced.remove(path);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut state = self.begin("rename")?;
        let has_no_sync = state.only == Some(("sync", ErrorKind::Unsupported));
        assert!(
            has_no_sync || !state.unsynced.contains(from),
            "a power cut would empty {to:?}"
        );
        let bytes = state.files.remove(from).ok_or(ErrorKind::NotFound)?;
        state.files.insert(to.into(), bytes);
        Ok(())
    }

    fn link(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut state = self.begin("link")?;
        let bytes = state.files.get(from).ok_or(ErrorKind::NotFound)?.clone();
        assert!(state.files.insert(to.into(), bytes).is_none());
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.begin("remove")?
            .files
            .remove(path)
            .ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        self.begin("create_folder").map(drop)
    }

    fn lock(&self, _: &Path) -> io::Result<Lock> {
        self.begin("lock").map(|_| Box::new(()) as Lock)
    }

    fn wait(&self, _: Duration) {}
}
