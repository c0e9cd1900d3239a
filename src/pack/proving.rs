//! Proves each level of a pack winnable, and gives it its id and its par.

use super::export::zip_of_files;
use super::level::usual_request;
use super::{BadLevel, Level, Manifest, Pack, PackError, PackFiles, PackLevel, id_of};
use crate::deal::{Request, Variety, deal_unless};
use crate::editor::Fault;
use crate::game::{levels, pace};
use crate::i18n::{Phrase, board_name, excerpt, t};
use crate::platform::skins;
use crate::rules::{Layout, Move};
use crate::solver::{Limits, Verdict, solve_within};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// A level with slots is proved by so many deals, which also give its par.
const DEALS: u64 = 4;
/// No clock is set to more than ten hours.
const MOST_SECONDS: u64 = 36_000;

/// How far the proving has got, for another thread to show.
#[derive(Debug, Clone, Default)]
pub struct Progress {
    done: Arc<AtomicUsize>,
    total: Arc<AtomicUsize>,
}

impl Progress {
    pub fn done(&self) -> usize {
        self.done.load(Relaxed)
    }

    pub fn total(&self) -> usize {
        self.total.load(Relaxed)
    }
}

/// A pack as it has come out of proving.
#[derive(Debug, Clone, PartialEq)]
pub struct Opened {
    /// It has the good levels, which may be none.
    pub pack: Pack,
    /// The levels that are left out, in their order.
    pub bad: Vec<BadLevel>,
    /// The name of every level, good or bad, in their order.
    pub names: Vec<String>,
    /// The skin that the pack brings, as a zip.
    pub skin: Option<Vec<u8>>,
    pub warnings: Vec<Phrase>,
}

impl Opened {
    /// Reads the pack at `path` and proves it. If that is cancelled, the result means nothing.
    pub fn prove(path: &Path, progress: &Progress, limits: &Limits) -> Result<Self, PackError> {
        let files = PackFiles::open(path)?;
        let manifest = Manifest::read(&files)?;
        let mut opened = Self::without_levels(&manifest);
        if let Some(skin) = &manifest.skin {
            opened.take_skin(skin, &files)?;
        }
        let total = manifest.levels.len() + manifest.side.len() + manifest.unread.len();
        progress.total.store(total, Relaxed);
        let mut read = manifest.levels.iter().chain(&manifest.side);
        for place in 0..total {
            if let Some(bad) = manifest.unread.iter().find(|bad| bad.place == place) {
                opened.names.push(bad.name.clone());
                opened.bad.push(bad.clone());
            } else if let Some(level) = read.next()
                && !limits.cancel.is_set()
            {
                opened.add(level, limits);
            }
            progress.done.store(place + 1, Relaxed);
        }
        Ok(opened)
    }

    fn without_levels(manifest: &Manifest) -> Self {
        let by_name = format!("{}\n{}", manifest.name, manifest.author).to_lowercase();
        let pack = Pack {
            id: id_of(manifest.id.as_ref().unwrap_or(&by_name)),
            name: manifest.name.clone(),
            author: manifest.author.clone(),
            scene: manifest.scene.unwrap_or(1).clamp(1, levels::last_chapter()),
            skin: None,
            is_own: false,
            levels: Vec::new(),
        };
        Self {
            pack,
            bad: Vec::new(),
            names: Vec::new(),
            skin: None,
            warnings: Vec::new(),
        }
    }

    fn take_skin(&mut self, name: &str, files: &PackFiles) -> Result<(), PackError> {
        let own_files = files.inside(name);
        if !own_files.is_empty() {
            self.skin = Some(zip_of_files(&own_files).map_err(PackError::cannot_read)?);
            self.pack.skin = Some(skins::id_for_pack(self.pack.id));
        } else if skins::BUILT_IN.contains(&name) {
            self.pack.skin = Some(name.to_owned());
        } else {
            self.warnings.push(t!("pack-no-skin", skin = excerpt(name)));
        }
        Ok(())
    }

    fn add(&mut self, level: &Level, limits: &Limits) {
        let given_name = board_name(level.name.as_deref().unwrap_or_default().trim());
        let name = if given_name.is_empty() {
            board_name(&level.board)
        } else {
            given_name.clone()
        };
        match prove_level(level, limits) {
            Ok(mut proved) => {
                proved.name = given_name;
                proved.id = self.unused_id(level, &proved);
                self.pack.levels.push(proved);
            }
            Err(reason) => {
                let place = self.names.len();
                self.bad.push(BadLevel {
                    place,
                    name: name.clone(),
                    reason,
                });
            }
        }
        self.names.push(name);
    }

    /// Stars are kept under this id, so what it is made from must never change.
    fn unused_id(&self, level: &Level, proved: &PackLevel) -> u64 {
        let Request {
            layout,
            variety,
            difficulty,
            ..
        } = &proved.request;
        let kinds = variety.kinds(layout.tile_count()).unwrap_or(0);
        let by_content = format!("{}\n{kinds} {difficulty}\n{layout}", proved.name);
        let mut id = id_of(level.id.as_ref().unwrap_or(&by_content));
        while self.pack.index_of(id).is_some() {
            id = id.wrapping_add(1);
        }
        id
    }
}

fn prove_level(level: &Level, limits: &Limits) -> Result<PackLevel, Phrase> {
    let layout = level.layout_or_reason()?;
    let request = level
        .request()
        .unwrap_or_else(|| usual_request(layout.clone()));
    let mut proved = prove(request, level.proof(), limits)?;
    let seconds = |given: u64| (given > 0).then_some(given.min(MOST_SECONDS) as u32);
    proved.par = seconds(level.par).unwrap_or(proved.par);
    proved.limit = seconds(level.limit);
    Ok(proved)
}

impl PackLevel {
    /// A level of one of the player's boards, or why that cannot be one.
    pub fn of_board(
        id: u64,
        name: String,
        layout: Layout,
        proof: Vec<Move>,
        limits: &Limits,
    ) -> Result<Self, Phrase> {
        let proved = prove(usual_request(layout), proof, limits)?;
        Ok(Self { id, name, ..proved })
    }
}

/// A level with the model's par, and as yet no id, name or countdown.
fn prove(mut request: Request, mut proof: Vec<Move>, limits: &Limits) -> Result<PackLevel, Phrase> {
    let layout = &request.layout;
    if let Some(fault) = Fault::of(layout) {
        return Err(fault.words);
    }
    let mut boards = Vec::new();
    if layout.slots.is_empty() {
        if !layout.board.is_won_by(&proof) {
            proof = match solve_within(&layout.board, limits) {
                Verdict::Winnable(moves) => moves,
                Verdict::Unwinnable => return Err(t!("editor-unwinnable")),
                Verdict::Unknown => return Err(t!("editor-undecided")),
            };
        }
        boards.push(layout.board.clone());
        request = usual_request(layout.clone());
    } else {
        for seed in 0..DEALS {
            boards.push(
                deal_unless(
                    &Request {
                        seed,
                        ..request.clone()
                    },
                    &limits.cancel,
                )?
                .board,
            );
        }
    }
    request.variety = Variety::Kinds(request.variety.kinds(request.layout.tile_count())?);
    let par = pace::mean_seconds(&boards).ceil() as u32;
    Ok(PackLevel {
        id: 0,
        name: String::new(),
        request,
        proof,
        par,
        limit: None,
    })
}
