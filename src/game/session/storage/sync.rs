//! Reading the store, and writing one window's changes to it.

use std::io;

use super::{
    Store,
    decode::{Decoded, Unreadable, decode},
    format::encode,
    save::Save,
};

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error(
        "the save at {store} is from a newer version of the game (format {format}), so it is left as it is and this game is not saved"
    )]
    Newer { store: Store, format: u64 },
    #[error(
        "the save at {store} cannot be read ({cause}), so it is left as it is and this game is not saved"
    )]
    CannotRead { store: Store, cause: io::Error },
    #[error(
        "the save at {store} cannot be written ({cause}); you can play on, but the game is not saved"
    )]
    CannotWrite { store: Store, cause: io::Error },
}

#[derive(Default)]
pub struct Stored {
    /// As much as could be read, if there is anything.
    pub save: Option<Save>,
    /// What is wrong with the rest.
    damage: Option<String>,
}

pub struct Written {
    /// What the window goes on with, and compares itself with at its next save.
    pub synced: Save,
    /// For the player, if the save was damaged.
    pub news: Option<String>,
}

pub fn read_store(store: &Store) -> Result<Stored, SaveError> {
    let bytes = store.read().map_err(|cause| SaveError::CannotRead { store: store.clone(), cause });
    Ok(match bytes?.as_deref().map(decode) {
        None => Stored::default(),
        Some(Ok(Decoded { save, left_out })) => {
            let more = if left_out.len() > 1 { ", and more," } else { "" };
            let damage = left_out.first().map(|part| {
                format!("in the save, {part}{more} could not be read. All the rest is kept")
            });
            Stored { save: Some(save), damage }
        }
        Some(Err(Unreadable::Damaged(cause))) => {
            let damage = format!("the save is damaged ({cause}), so a new one is begun");
            Stored { save: None, damage: Some(damage) }
        }
        Some(Err(Unreadable::Newer(format))) => {
            return Err(SaveError::Newer { store: store.clone(), format });
        }
    })
}

/// Reads the save afresh under a lock, so that what other windows wrote is kept.
pub fn write_changes(store: &Store, before: &Save, now: &Save) -> Result<Written, SaveError> {
    let cannot_write = |cause| SaveError::CannotWrite { store: store.clone(), cause };
    let _lock = store.lock().map_err(cannot_write)?;
    let Stored { save: stored, damage } = read_store(store)?;
    let mut news = None;
    if let Some(damage) = damage {
        let copy = store.keep_copy().map_err(cannot_write)?;
        news = Some(format!("{damage}. A copy of the old save is in {copy}"));
    }
    let merged = stored.as_ref().unwrap_or(before).merge(before, now);
    if news.is_some() || stored.as_ref() != Some(&merged) {
        store.replace(&encode(&merged)).map_err(cannot_write)?;
    }
    Ok(Written { synced: merged.as_seen_by(now), news })
}
