//! Write: opening exercises, keeping the student's work, and showing the run on the board.

use bevy::prelude::*;

use super::{
    begin::{BeginRound, ResumeOrBegin},
    records::Records,
};
use crate::{
    function::Exercise,
    game::{
        autoplay::{Autoplay, Control},
        engine::FrameStep,
        model::{
            history::{AutoPlayer, BoardState},
            mode::{Mode, ModeChanged},
            presets,
            round::{Origin, Request, Round},
        },
        solving::writing::{Workbook, Writing, key_of},
    },
    puzzle::{Carry, Puzzle},
};

pub fn plugin(app: &mut App) {
    let follow =
        (put_tower_on_board, put_step_on_board, keep_work.run_if(resource_changed::<Writing>));
    app.init_resource::<PuzzleBeforeWrite>().add_observer(open).add_observer(leave).add_systems(
        Update,
        follow
            .chain()
            .run_if(resource_equals(Mode::Write))
            .after(FrameStep::Autoplay)
            .before(FrameStep::Layout),
    );
}

#[derive(Event)]
pub struct OpenExercise(pub Exercise);

/// It comes back when the student leaves Write.
#[derive(Resource, Default)]
struct PuzzleBeforeWrite(Option<(Puzzle, Origin)>);

fn open(
    open: On<OpenExercise>,
    workbook: Res<Workbook>,
    mut writing: ResMut<Writing>,
    mut mode: ResMut<Mode>,
    mut commands: Commands,
) {
    (*writing, *mode) = (workbook.writing(open.0.clone()), Mode::Write);
    commands.trigger(Control::Pause);
}

fn leave(
    _: On<ModeChanged>,
    mode: Res<Mode>,
    round: Res<Round>,
    before: Res<PuzzleBeforeWrite>,
    mut commands: Commands,
) {
    if *mode != Mode::Write && round.origin == Origin::Exercise {
        let (puzzle, origin) = before.0.unwrap_or((presets::classic_tower(), Origin::FreePlay));
        commands.trigger(ResumeOrBegin(puzzle, origin));
    }
}

fn put_tower_on_board(
    round: Res<Round>,
    writing: Res<Writing>,
    autoplay: Res<Autoplay>,
    mut before: ResMut<PuzzleBeforeWrite>,
    mut commands: Commands,
) {
    if round.origin != Origin::Exercise {
        before.0 = Some((round.puzzle, round.origin));
    }
    if (round.puzzle, round.origin) != (writing.puzzle(), Origin::Exercise) {
        let round = Round { origin: Origin::Exercise, ..Round::new(writing.puzzle()) };
        commands.trigger(BeginRound::resuming(round));
        if let Some(direction) = autoplay.running {
            commands.trigger(Control::Play(direction));
        }
    }
}

fn put_step_on_board(round: Res<Round>, writing: Res<Writing>, mut commands: Commands) {
    let step = writing.run.as_ref().map(|run| run.steps[writing.step]);
    let end = step.map_or(round.start_state(), |step| BoardState {
        position: step.position,
        moves: step.moves_made as u128,
    });
    let now = round.state();
    if end != now {
        let mut moves = round.puzzle.legal_moves(&now.position);
        let carry = moves.find(|&made| now.position.after(made) == end.position).map(Carry::from);
        commands.trigger(Request::Run { player: AutoPlayer::Solver, end, carry });
    }
}

fn keep_work(writing: Res<Writing>, mut workbook: ResMut<Workbook>, mut records: ResMut<Records>) {
    let mut kept = Workbook { open: key_of(&writing.exercise), ..workbook.clone() };
    if writing.function != writing.exercise.start || kept.answers.contains_key(&kept.open) {
        kept.answers.insert(kept.open.clone(), writing.answer_id());
    }
    let is_proved = writing.verdict.as_ref().is_some_and(|verdict| verdict.is_proved());
    if is_proved && !records.exercises.contains(&kept.open) {
        records.exercises.insert(kept.open.clone());
    }
    workbook.set_if_neq(kept);
}
