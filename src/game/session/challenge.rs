//! Making a scrambled puzzle of a chosen length, which may take a search.

use bevy::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::change_mode::Enter;
use crate::{
    game::{
        engine::{
            Step,
            redraw::{StayAwake, work_for_a_slice},
        },
        model::{
            mode::Mode,
            notice::Notice,
            round::{Cause, Changed, Request, Round},
        },
        solving::solution::SEARCH_BATCH,
    },
    numbers::count,
    seed,
    solver::{NoPlan, Scramble, Solver, challenge},
};

pub fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(give_way)
        .add_systems(Update, finish.run_if(resource_exists::<Making>).in_set(Step::Think));
}

#[derive(Event)]
pub struct NewChallenge {
    pub scramble: Scramble,
    pub length: u128,
}

#[derive(Resource)]
struct Making {
    solver: Solver,
    length: u128,
    rng: Xoshiro256PlusPlus,
}

fn begin(new: On<NewChallenge>, round: Res<Round>, mut commands: Commands) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed::fresh());
    let solver = Solver::new(&new.scramble.with_goal(&round.puzzle, &mut rng));
    commands.insert_resource(Making { solver, length: new.length, rng });
}

/// A player who has since chosen another puzzle no longer wants the challenge.
fn give_way(changed: On<Changed>, mut commands: Commands) {
    if changed.cause == Cause::Switch {
        commands.remove_resource::<Making>();
    }
}

fn finish(
    mut making: ResMut<Making>,
    mut notice: ResMut<Notice>,
    mut awake: StayAwake,
    mut commands: Commands,
) {
    let Making { solver, length, rng } = &mut *making;
    awake.one_more_frame();
    work_for_a_slice(|| {
        solver.advance(SEARCH_BATCH);
        solver.is_searching()
    });
    match challenge(solver, *length, rng) {
        Err(NoPlan::StillSearching) => return notice.inform("scrambling..."),
        Err(why) => notice.warn(why),
        Ok(puzzle) => {
            let found = solver.distance(&puzzle.start()).map_or(0, |distance| distance.moves);
            let shorter = if found < *length { ", the longest that was found" } else { "" };
            let news = format!("this one can be done in {}{shorter}", count(found, "move"));
            commands.trigger(Enter(Mode::Play));
            commands.trigger(Request::begin(puzzle));
            commands.queue(|world: &mut World| world.resource_mut::<Notice>().inform(news));
        }
    }
    commands.remove_resource::<Making>();
}
