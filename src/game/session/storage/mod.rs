//! Keeps the rounds, the settings and the records from one run to the next.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "folder.rs")]
mod host;

mod decode;
mod format;
mod lenient;
mod save;
mod sync;

use std::{sync::Arc, time::Duration};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures::check_ready},
    window::WindowFocused,
};

pub use host::Store;

use super::{records::Records, set_aside::SetAside};
use crate::game::{
    engine::{FrameStep, alarm::Alarm, redraw::StayAwake},
    model::{notice::Alerts, options::Options, round::Round, settings::Settings},
    solving::writing::{Workbook, Writing},
};
use save::{Save, merge_rounds};
use sync::{SaveError, Written, read_store, write_changes};

/// A page gets no last frame in which to save, nor does a Mac on Cmd+Q, so they must keep up.
const ENDS_UNANNOUNCED: bool = cfg!(any(target_family = "wasm", target_os = "macos"));
/// The least time between two saves.
const INTERVAL: Duration = Duration::from_millis(if ENDS_UNANNOUNCED { 100 } else { 400 });
/// How often the clock is saved when nothing else changes.
const CLOCK_SECONDS: u64 = if ENDS_UNANNOUNCED { 1 } else { 10 };
/// How soon a sleeping app looks in on a save that is waiting or being written.
const POLL: Duration = Duration::from_millis(100);

pub fn plugin(app: &mut App) {
    let on_exit = save_on_exit.run_if(on_message::<AppExit>);
    app.init_resource::<Saver>()
        .add_systems(Last, (finish_saving, start_saving, on_exit).chain().in_set(FrameStep::Save));
}

#[derive(Resource, Default)]
pub struct Saver {
    /// What this window held when it last saved or loaded.
    synced: Arc<Save>,
    has_changes: bool,
    last_began: Option<Duration>,
    pending: Option<PendingWrite>,
    /// The alert about the last failure. A disk that stays full is worth only one.
    complaint: Option<String>,
}

struct PendingWrite {
    task: Task<Result<Written, SaveError>>,
    /// What is being written.
    snapshot: Arc<Save>,
    /// A save of the clock alone is not worth a frame: its result can wait for the next tick.
    is_awaited: bool,
}

#[derive(SystemParam)]
pub struct SavedResources<'w> {
    round: ResMut<'w, Round>,
    settings: ResMut<'w, Settings>,
    set_aside: ResMut<'w, SetAside>,
    records: ResMut<'w, Records>,
    workbook: ResMut<'w, Workbook>,
    options: Res<'w, Options>,
}

impl SavedResources<'_> {
    fn is_changed(&self) -> bool {
        self.round.is_changed()
            || self.settings.is_changed()
            || self.set_aside.is_changed()
            || self.records.is_changed()
            || self.workbook.is_changed()
    }

    fn snapshot(&self, synced: &Save) -> Save {
        let mut settings = *self.settings;
        // What the options have set holds for this window only.
        if self.options.labels == Some(settings.labels) {
            settings.labels = synced.settings.labels;
        }
        if self.options.speed == Some(settings.speed) {
            settings.speed = synced.settings.speed;
        }
        let (records, set_aside) = (self.records.clone(), self.set_aside.0.clone());
        Save {
            settings,
            records,
            workbook: self.workbook.clone(),
            round: Some(self.round.clone()),
            set_aside,
        }
    }

    /// Takes in what other windows have saved, and keeps what changed here since `snapshot`.
    fn take_in(&mut self, synced: &Save, snapshot: &Save) {
        self.records.bypass_change_detection().merge(&synced.records);
        let [theirs, before, now] = [&synced.set_aside, &snapshot.set_aside, &self.set_aside.0]
            .map(|rounds| Vec::from_iter(rounds.iter()));
        self.set_aside.bypass_change_detection().0 = merge_rounds(&theirs, &before, &now);
    }
}

impl Saver {
    /// Whether a change is yet to reach the store.
    pub fn is_busy(&self) -> bool {
        self.has_changes || self.pending.as_ref().is_some_and(|write| write.is_awaited)
    }

    fn finish(
        &mut self,
        written: Result<Written, SaveError>,
        saved: &mut SavedResources,
        alerts: &mut Alerts,
    ) {
        let complaint = written.as_ref().err().map(SaveError::to_string);
        if complaint != self.complaint {
            alerts.0.retain(|alert| Some(alert) != self.complaint.as_ref());
            alerts.0.extend(complaint.clone());
            self.complaint = complaint;
        }
        if let (Some(write), Ok(Written { synced, news })) = (self.pending.take(), written) {
            saved.take_in(&synced, &write.snapshot);
            alerts.0.extend(news);
            self.synced = Arc::new(synced);
        }
    }
}

/// Any trouble with the save is met again, and reported, by the first write.
fn read_or_default(store: &Store) -> Save {
    read_store(store).ok().and_then(|stored| stored.save).unwrap_or_default()
}

/// For what must be known before there is a window.
pub fn saved_settings(store: &Store) -> Settings {
    read_or_default(store).settings
}

/// Returns the round to go on with, if there is one.
pub fn load(
    store: Res<Store>,
    mut saver: ResMut<Saver>,
    mut saved: SavedResources,
    mut writing: ResMut<Writing>,
) -> Option<Round> {
    let save = read_or_default(&store);
    saver.synced = Arc::new(save.clone());
    (*saved.settings, *saved.records) = (save.settings, save.records);
    *writing = save.workbook.writing(save.workbook.last_open());
    (saved.set_aside.0, *saved.workbook) = (save.set_aside, save.workbook);
    (saved.settings.speed, saved.settings.labels) = (
        saved.options.speed.unwrap_or(save.settings.speed),
        saved.options.labels.unwrap_or(save.settings.labels),
    );
    save.round
}

fn start_saving(
    store: Res<Store>,
    time: Res<Time<Real>>,
    saved: SavedResources,
    mut focus_changes: MessageReader<WindowFocused>,
    mut saver: ResMut<Saver>,
    mut alarm: ResMut<Alarm>,
) {
    // A player who comes back to this window may have played in another meanwhile.
    saver.has_changes |= saved.is_changed() | focus_changes.read().any(|change| change.focused);
    let clock = |round: &Round| round.history.effort.time.as_secs() / CLOCK_SECONDS;
    let clock_has_run = saver.synced.round.as_ref().map_or(0, clock) != clock(&saved.round);
    let is_time = saver.last_began.is_none_or(|began| time.elapsed() >= began + INTERVAL);
    if (saver.has_changes || clock_has_run) && is_time && saver.pending.is_none() {
        let (store, before) = (store.clone(), saver.synced.clone());
        let snapshot = Arc::new(saved.snapshot(&before));
        let now = snapshot.clone();
        let task = IoTaskPool::get().spawn(async move { write_changes(&store, &before, &now) });
        let is_awaited = std::mem::take(&mut saver.has_changes);
        saver.pending = Some(PendingWrite { task, snapshot, is_awaited });
        saver.last_began = Some(time.elapsed());
    }
    if saver.is_busy() {
        alarm.wake_in(POLL);
    }
}

fn finish_saving(
    mut saver: ResMut<Saver>,
    mut saved: SavedResources,
    mut alerts: ResMut<Alerts>,
    mut awake: StayAwake,
) {
    if let Some(written) = saver.pending.as_mut().and_then(|it| check_ready(&mut it.task)) {
        let on_show = |alerts: &Alerts, saved: &SavedResources| {
            (alerts.0.clone(), saved.records.clone(), saved.set_aside.0.len())
        };
        let before = on_show(&alerts, &saved);
        saver.finish(written, &mut saved, &mut alerts);
        if on_show(&alerts, &saved) != before {
            awake.one_more_frame();
        }
    }
}

fn save_on_exit(
    store: Res<Store>,
    mut saver: ResMut<Saver>,
    mut saved: SavedResources,
    mut alerts: ResMut<Alerts>,
) {
    if let Some(written) = saver.pending.as_mut().map(|write| block_on(&mut write.task)) {
        saver.finish(written, &mut saved, &mut alerts);
    }
    if let Err(problem) = write_changes(&store, &saver.synced, &saved.snapshot(&saver.synced)) {
        error!("{problem}");
    }
}

#[cfg(test)]
mod tests;
