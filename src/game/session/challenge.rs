//! Making a scrambled puzzle of a chosen length, which may take a search.

use bevy::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::begin::BeginRound;
use crate::{
    game::{
        engine::{
            FrameStep,
            redraw::{StayAwake, work_for_a_slice},
        },
        model::{
            mode::Mode,
            notice::Notice,
            round::{Round, RoundBegan},
        },
        solving::solution::SEARCH_BATCH,
    },
    numbers::count,
    seed,
    solver::{NoPlan, Scramble, Solver, challenge},
};

pub fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(cancel).add_systems(
        Update,
        finish.run_if(resource_exists::<PendingChallenge>).in_set(FrameStep::LongWork),
    );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct NewChallenge {
    pub scramble: Scramble,
    pub length: u128,
}

#[derive(Resource)]
struct PendingChallenge {
    solver: Solver,
    length: u128,
    rng: Xoshiro256PlusPlus,
}

fn begin(new: On<NewChallenge>, round: Res<Round>, mut commands: Commands) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed::fresh());
    let solver = Solver::new(&new.scramble.with_goal(&round.puzzle, &mut rng));
    commands.insert_resource(PendingChallenge { solver, length: new.length, rng });
}

/// A player who has since chosen another puzzle no longer wants the challenge.
fn cancel(_: On<RoundBegan>, mut commands: Commands) {
    commands.remove_resource::<PendingChallenge>();
}

fn finish(
    mut making: ResMut<PendingChallenge>,
    mut notice: ResMut<Notice>,
    mut awake: StayAwake,
    mut commands: Commands,
) {
    let PendingChallenge { solver, length, rng } = &mut *making;
    awake.one_more_frame();
    work_for_a_slice(|| {
        solver.advance(SEARCH_BATCH);
        solver.is_searching()
    });
    match challenge(solver, *length, rng) {
        Err(NoPlan::StillSearching) => {
            notice.inform("scrambling...");
            return;
        }
        Err(why) => notice.warn(why),
        Ok(puzzle) => {
            let found = solver.distance(&puzzle.start()).map_or(0, |distance| distance.moves);
            let shorter = if found < *length { ", the longest that was found" } else { "" };
            let news = format!("this one can be done in {}{shorter}", count(found, "move"));
            commands.trigger(BeginRound::new(puzzle).in_mode(Mode::Play).with_message(news));
        }
    }
    commands.remove_resource::<PendingChallenge>();
}
