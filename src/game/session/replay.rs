//! A list of moves on the timeline.

use std::{fs::File, io::Read};

use bevy::prelude::*;

use crate::{
    game::{
        autoplay::{Autoplay, Control},
        engine::FrameStep,
        model::{
            mode::Mode,
            notice::Notice,
            round::{Request, Round},
        },
        solving::solution::{Solution, Timeline},
    },
    notation::{Hints, Illegal, Replay, read_replay},
    puzzle::Setup,
    solver::Plan,
};

const LARGEST_FILE: u64 = 128 << 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<Replaying>()
        .add_observer(open)
        .add_systems(Update, take_dropped_files.in_set(FrameStep::Input));
}

/// What the referee said of the list that is on the timeline, if one is.
#[derive(Resource, Default)]
pub struct Replaying {
    pub verdict: String,
    /// How the list was read, and what was passed over.
    pub reading: Vec<String>,
    pub illegal: Option<Illegal>,
}

#[derive(Event)]
pub struct OpenReplay(pub Replay);

impl Replaying {
    /// The list's illegal move, once the replay has come to it.
    pub fn illegal_move_here(&self, solution: &Solution) -> Option<&Illegal> {
        self.illegal
            .as_ref()
            .filter(|_| solution.replay.as_ref().is_some_and(|replay| replay.moves_left() == 0))
    }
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

fn open(opened: On<OpenReplay>, mut commands: Commands) {
    let Replay { puzzle, moves, illegal, verdict, reading, notes } = opened.0.clone();
    let reading = [vec![reading], notes].concat();
    commands.trigger(Request::begin(puzzle));
    commands.insert_resource(Replaying { verdict, reading, illegal });
    commands.run_system_cached_with(put_on_timeline, Plan::from_moves(puzzle.start(), moves));
}

fn put_on_timeline(
    In(plan): In<Plan>,
    round: Res<Round>,
    mut solution: ResMut<Solution>,
    mut mode: ResMut<Mode>,
    mut autoplay: ResMut<Autoplay>,
    mut commands: Commands,
) {
    *mode = Mode::Solve;
    solution.replay = Timeline::through(&plan, 0, round.state());
    autoplay.pause();
    if plan.move_count() > 0 {
        commands.trigger(Control::Toggle);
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
                Ok(replay) => commands.trigger(OpenReplay(replay)),
                Err(problem) => notice.warn(problem),
            }
        }
    }
}
