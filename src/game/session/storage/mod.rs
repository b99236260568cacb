//! Keeps the rounds, the settings and the records from one run to the next.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "folder.rs")]
mod host;

mod format;
mod save;

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    platform::time::Instant,
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
    window::ExitSystems,
};

pub use host::Store;

use super::{records::Records, set_aside::SetAside};
use crate::game::{
    engine::redraw::StayAwake,
    model::{
        notice::Alerts,
        options::Options,
        round::{Request, Round},
        settings::Settings,
    },
};
use save::{Save, SaveError, Snapshot};

/// The least time between two saves.
const INTERVAL: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.init_resource::<Saver>()
        .add_systems(Startup, load)
        .add_systems(Last, (save, save_on_exit).chain().after(ExitSystems));
}

#[derive(Resource, Default)]
struct Saver {
    unsaved: bool,
    last_began: Option<Instant>,
    writing: Option<Task<Result<Written, SaveError>>>,
    /// A disk that stays full is worth one notice, not one for each move.
    has_complained: bool,
}

struct Written {
    /// With those of other windows.
    records: Records,
    news: Option<String>,
}

#[derive(SystemParam)]
struct SavedResources<'w> {
    round: Res<'w, Round>,
    settings: Res<'w, Settings>,
    set_aside: Res<'w, SetAside>,
    options: Res<'w, Options>,
    records: ResMut<'w, Records>,
}

impl SavedResources<'_> {
    fn is_changed(&self) -> bool {
        self.round.is_changed()
            || self.settings.is_changed()
            || self.set_aside.is_changed()
            || self.records.is_changed()
    }

    fn snapshot(&self) -> Snapshot {
        let (settings, records) = (*self.settings, self.records.clone());
        let save = Save {
            settings,
            records,
            round: Some(self.round.clone()),
            shelf: self.set_aside.rounds.clone(),
        };
        let speed_is_borrowed = self.options.speed == Some(settings.speed);
        Snapshot { save, retired: self.set_aside.retired.clone(), speed_is_borrowed }
    }
}

impl Saver {
    fn complain(&mut self, problem: &SaveError, alerts: &mut Alerts) {
        if !std::mem::replace(&mut self.has_complained, true) {
            alerts.0.push(problem.to_string());
        }
    }
}

fn load(
    store: Res<Store>,
    round: Res<Round>,
    mut set_aside: ResMut<SetAside>,
    mut saver: ResMut<Saver>,
    mut alerts: ResMut<Alerts>,
    mut commands: Commands,
) {
    let lock = store.lock();
    let (save, news) = Save::read(&store).unwrap_or_else(|problem| {
        saver.complain(&problem, &mut alerts);
        default()
    });
    drop(lock);
    alerts.0.extend(news);
    set_aside.rounds = save.shelf;
    commands.insert_resource(save.settings);
    commands.insert_resource(save.records);
    let round = set_aside.adopt(save.round.unwrap_or_else(|| round.clone()));
    commands.trigger(Request::Switch(Box::new(round)));
}

/// Reads the save afresh under a lock, so that what other windows wrote is kept.
fn write(store: &Store, snapshot: Snapshot) -> Result<Written, SaveError> {
    let _lock = store.lock().map_err(|cause| SaveError::cannot_write(store, cause))?;
    let (stored, news) = Save::read(store)?;
    let save = snapshot.merged_with(stored);
    store.replace(&format::encode(&save)).map_err(|cause| SaveError::cannot_write(store, cause))?;
    Ok(Written { records: save.records, news })
}

fn save(
    store: Res<Store>,
    mut kept: SavedResources,
    mut saver: ResMut<Saver>,
    mut alerts: ResMut<Alerts>,
    mut awake: StayAwake,
) {
    saver.unsaved |= kept.is_changed();
    if saver.unsaved || saver.writing.is_some() {
        awake.one_more_frame();
    }
    if let Some(task) = &mut saver.writing {
        match check_ready(task) {
            None => return,
            Some(Ok(written)) => {
                kept.records.bypass_change_detection().merge(&written.records);
                alerts.0.extend(written.news);
                saver.has_complained = false;
            }
            Some(Err(problem)) => saver.complain(&problem, &mut alerts),
        }
        saver.writing = None;
    }
    if saver.unsaved && saver.last_began.is_none_or(|began| began.elapsed() >= INTERVAL) {
        let (store, snapshot) = (store.clone(), kept.snapshot());
        saver.writing = Some(IoTaskPool::get().spawn(async move { write(&store, snapshot) }));
        (saver.unsaved, saver.last_began) = (false, Some(Instant::now()));
    }
}

fn save_on_exit(
    mut exits: MessageReader<AppExit>,
    store: Res<Store>,
    kept: SavedResources,
    mut saver: ResMut<Saver>,
) {
    if exits.read().count() > 0 {
        // An older snapshot that is still on its way must not land after this one.
        saver.writing.take().map(bevy::tasks::block_on);
        if let Err(problem) = write(&store, kept.snapshot()) {
            error!("{problem}");
        }
    }
}

#[cfg(test)]
mod tests;
