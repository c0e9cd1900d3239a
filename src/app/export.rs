//! Writes a pack or a profile to one file, where the player wants it.

use super::{App, State};
use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::outbox::Effect;
use crate::pack::{self, Pack, PackedSkin};
use crate::platform::picker::Picked;
use crate::platform::skins::{self, Library};
use crate::screens::Export;
use crate::store::{PROFILE_ENDING, ProfileFile, Store};
use std::io;
use std::path::PathBuf;

#[derive(Default)]
pub struct Exporter {
    /// What waits for the player to say where it goes, and the name that is suggested.
    waiting: Option<(Contents, String)>,
    writing: Vec<Option<Pending<Result<PathBuf, Phrase>>>>,
}

enum Contents {
    Pack(Box<Pack>, Library),
    Profile(Box<ProfileFile>, Store),
}

impl App {
    pub(super) fn ask_where_to_export(&mut self, export: Export) {
        let Some((contents, file_name)) = self.gather(export) else {
            return;
        };
        self.state
            .outbox
            .push(Effect::PickDestination(file_name.clone()));
        self.exporter.waiting = Some((contents, file_name));
    }

    fn gather(&mut self, export: Export) -> Option<(Contents, String)> {
        let State {
            env,
            profile,
            household,
            outbox,
        } = &mut self.state;
        match export {
            Export::Pack(id) => {
                let pack = Box::new(env.packs.find(id)?.clone());
                let file_name = file_name(&pack.name, "zip");
                Some((Contents::Pack(pack, env.skins.library().clone()), file_name))
            }
            Export::Profile(id) => {
                let name = household.name_of(household.profile(id, profile)?, &env.translator);
                let file =
                    household.with(id, profile, outbox, |member, outbox| member.export(outbox))?;
                Some((
                    Contents::Profile(Box::new(file), env.store.of(id)),
                    file_name(&name, PROFILE_ENDING),
                ))
            }
        }
    }

    pub(super) fn export_to(&mut self, picked: Picked) {
        let Some((contents, file_name)) = self.exporter.waiting.take() else {
            return;
        };
        let store = self.env().store.clone();
        let path = match picked {
            Picked::Path(path) => path,
            Picked::NoPicker => store.folders.exports().join(file_name),
            Picked::Nothing => return,
        };
        let writing = self.state.outbox.load(move |_| {
            store
                .export(&path, &contents.into_bytes()?)
                .map_err(cannot_write)?;
            Ok(path)
        });
        self.exporter.writing.push(Some(writing));
    }

    pub(super) fn collect_exports(&mut self) {
        let outbox = &mut self.state.outbox;
        for writing in &mut self.exporter.writing {
            match outbox.answer(writing) {
                Some(Ok(path)) => {
                    outbox.tell(t!("export-done"), [path.display().to_string().into()]);
                }
                Some(Err(reason)) => outbox.tell(t!("export-failed"), [reason]),
                None => {}
            }
        }
        self.exporter.writing.retain(Option::is_some);
    }
}

impl Contents {
    fn into_bytes(self) -> Result<Vec<u8>, Phrase> {
        match self {
            Self::Pack(pack, library) => {
                let skin = match &pack.skin {
                    None => PackedSkin::None,
                    Some(id) if skins::BUILT_IN.contains(&id.as_str()) => {
                        PackedSkin::BuiltIn(id.clone())
                    }
                    Some(id) => PackedSkin::Files(library.files_of(id)?),
                };
                pack::zip_of(&pack, &skin)
            }
            Self::Profile(mut file, store) => {
                store.complete(&mut file)?;
                file.to_zip().map_err(cannot_write)
            }
        }
    }
}

fn cannot_write(error: io::Error) -> Phrase {
    t!("error-cannot-write", reason = error.to_string())
}

/// A name without the characters that could mean something in a path. The game's name comes first,
/// so that none is that of a device on Windows, and so that a Linux desktop knows a pack.
fn file_name(name: &str, ending: &str) -> String {
    let is_safe = |character: &char| character.is_alphanumeric() || " -_".contains(*character);
    let safe_name: String = name.chars().filter(is_safe).collect();
    let stem = format!("Lianliankan {}", safe_name.trim());
    format!("{}.{ending}", stem.trim_end())
}
