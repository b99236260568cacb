//! What is saved, and how one window's view is merged with what is already stored.

use std::{collections::HashSet, io};

use super::{
    Store,
    format::{self, Unreadable},
};
use crate::game::{
    model::{round::Round, settings::Settings},
    session::{records::Records, set_aside::is_worth_keeping},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub settings: Settings,
    pub records: Records,
    /// The round to go on with.
    pub round: Option<Round>,
    pub shelf: Vec<Round>,
}

/// All that one window knows.
#[derive(Default)]
pub struct Snapshot {
    pub save: Save,
    pub retired: HashSet<u64>,
    /// Whether the speed came from an option, which holds for this window only.
    pub speed_is_borrowed: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error(
        "{place} is from a newer version of the game (format {format}), so it is left as it is and this game is not saved"
    )]
    Newer { place: String, format: u64 },
    #[error("{place} cannot be read ({cause}), so it is left as it is and this game is not saved")]
    CannotRead { place: String, cause: io::Error },
    #[error("{place} cannot be written ({cause}); you can play on, but the game is not saved")]
    CannotWrite { place: String, cause: io::Error },
}

impl SaveError {
    pub fn cannot_write(store: &Store, cause: io::Error) -> Self {
        Self::CannotWrite { place: format!("the save at {store}"), cause }
    }
}

impl Save {
    /// What is stored, and news for the player if it was damaged and has been put aside.
    pub fn read(store: &Store) -> Result<(Self, Option<String>), SaveError> {
        let place = format!("the save at {store}");
        let cannot_read = |cause| SaveError::CannotRead { place: place.clone(), cause };
        match store.read().map_err(cannot_read)?.as_deref().map(format::decode) {
            None => Ok((Self::default(), None)),
            Some(Ok(save)) => Ok((save, None)),
            Some(Err(Unreadable::Newer(format))) => Err(SaveError::Newer { place, format }),
            Some(Err(Unreadable::Damaged(cause))) => {
                let kept =
                    store.put_aside().map_err(|_| cannot_read(io::Error::other(cause.clone())))?;
                let news = format!(
                    "the save was damaged ({cause}). It is kept as {kept}, and a new one is begun"
                );
                Ok((Self::default(), Some(news)))
            }
        }
    }
}

impl Snapshot {
    /// Our settings and round win. Records take the best of both. A stored round that this window
    /// never had belongs to another, and stays on the shelf.
    pub fn merged_with(self, stored: Save) -> Save {
        let Self { mut save, retired: mut known, speed_is_borrowed } = self;
        if speed_is_borrowed {
            save.settings.speed = stored.settings.speed;
        }
        save.records.merge(&stored.records);
        known.extend(save.shelf.iter().chain(&save.round).map(|round| round.id));
        let others = stored.shelf.into_iter().chain(stored.round);
        save.shelf.splice(
            ..0,
            others.filter(|round| !known.contains(&round.id) && is_worth_keeping(round)),
        );
        save
    }
}
