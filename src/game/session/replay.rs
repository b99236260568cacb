//! Reading a list of moves to put on the timeline.

use std::{fs::File, io::Read};

use bevy::prelude::*;

use super::begin::BeginRound;
use crate::{
    game::{engine::FrameStep, model::notice::Notice},
    notation::{Hints, Replay, read_replay},
    puzzle::Setup,
};

const LARGEST_FILE: u64 = 128 << 20;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_dropped_files.in_set(FrameStep::Input));
}

pub fn load_replay(list: impl Read, stated: Setup, hints: &Hints) -> Result<Replay, String> {
    let mut bytes = Vec::new();
    let read = list.take(LARGEST_FILE + 1).read_to_end(&mut bytes);
    match read.map_err(|cause| format!("cannot read the list: {cause}"))? as u64 {
        ..=LARGEST_FILE => read_replay(&bytes, stated, hints).map_err(|cause| cause.to_string()),
        _ => Err(format!(
            "a list to replay can be {} MB at most; `hanoi check` judges any size",
            LARGEST_FILE >> 20
        )),
    }
}

fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let file =
                File::open(path_buf).map_err(|cause| format!("cannot open {path_buf:?}: {cause}"));
            match file.and_then(|file| load_replay(file, Setup::new(), &default())) {
                Ok(replay) => commands.trigger(BeginRound::replaying(replay)),
                Err(problem) => notice.warn(problem),
            }
        }
    }
}
