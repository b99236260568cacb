//! What the solver knows about the round: the best way on, and how long it is.

use bevy::prelude::*;

use crate::{
    game::{
        engine::{
            FrameStep,
            redraw::{StayAwake, work_for_a_slice},
        },
        model::{
            history::BoardState,
            mode::Mode,
            notice::Notice,
            round::{BoardChanged, Cause, Request, Round},
            settings::Settings,
        },
    },
    numbers::count,
    puzzle::Move,
    solver::{self, Distance, NoPlan, Plan, Solver},
};

/// How many positions are searched between looks at the clock.
pub const SEARCH_BATCH: usize = 1000;

pub fn plugin(app: &mut App) {
    app.init_resource::<Solution>()
        .add_observer(follow_round)
        .add_observer(give_hint)
        .add_systems(Update, search.in_set(FrameStep::LongWork));
}

#[derive(Resource)]
pub struct Solution {
    pub solver: Solver,
    from_start: Result<Plan, NoPlan>,
    /// The way on from the board. Not kept up for the random player, who never takes it.
    way: Option<Timeline>,
    /// A move list that is on the timeline in place of the solver's way.
    pub replay: Option<Timeline>,
    pub remaining: Result<Distance, NoPlan>,
    pub hinted: Option<Move>,
    /// The last move, if the coach saw it make the way longer.
    pub slip: Option<Move>,
}

/// A plan, and how far along it the board is.
#[derive(Clone)]
pub struct Timeline {
    pub plan: Plan,
    pub cursor: u128,
    /// The round's move count where the plan begins.
    base: u128,
}

#[derive(Event)]
pub struct AskForHint;

impl Timeline {
    /// The plan with its cursor at `state`, if the plan passes through it.
    pub fn through(plan: &Plan, base: u128, state: BoardState) -> Option<Self> {
        let cursor = state.moves.checked_sub(base).filter(|&cursor| cursor <= plan.move_count())?;
        (plan.position_at(cursor) == state.position).then(|| Self {
            plan: plan.clone(),
            cursor,
            base,
        })
    }

    pub fn state_at(&self, index: u128) -> BoardState {
        BoardState {
            position: self.plan.position_at(index),
            moves: self.base.saturating_add(index),
        }
    }

    pub fn moves_left(&self) -> u128 {
        self.plan.move_count() - self.cursor
    }

    fn following(&self, state: BoardState) -> Option<Self> {
        Self::through(&self.plan, self.base, state)
    }
}

impl FromWorld for Solution {
    fn from_world(world: &mut World) -> Self {
        let round = world.resource::<Round>();
        let mut solution = Self {
            solver: Solver::new(&round.puzzle),
            from_start: Err(NoPlan::StillSearching),
            way: None,
            replay: None,
            remaining: Err(NoPlan::StillSearching),
            hinted: None,
            slip: None,
        };
        solution.plan_from_start(round, Mode::Play);
        solution
    }
}

impl Solution {
    /// For a solver that has a new puzzle, or has ended its search.
    fn plan_from_start(&mut self, round: &Round, mode: Mode) {
        (self.from_start, self.way) = (self.solver.plan_from(&round.puzzle.start()), None);
        self.follow(round.state(), mode);
    }

    /// The length of the best solution from the puzzle's start.
    pub fn fewest(&self) -> Result<Distance, NoPlan> {
        self.from_start.as_ref().map(Plan::distance).map_err(|&why| why)
    }

    /// What Autosolve plays.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.replay.as_ref().or(self.way.as_ref())
    }

    /// Keeps a plan for as long as the board stays on it, so that a player who has made the best
    /// moves so far finds Autosolve in the middle of the original recursion.
    pub fn follow(&mut self, state: BoardState, mode: Mode) {
        self.replay = self.replay.take().and_then(|replay| replay.following(state));
        let kept = self.way.take().and_then(|way| way.following(state));
        self.way = kept.or_else(|| Timeline::through(self.from_start.as_ref().ok()?, 0, state));
        if self.way.is_none() && mode != Mode::Random {
            let plan = self.solver.plan_from(&state.position).ok();
            self.way = plan.map(|plan| Timeline { plan, cursor: 0, base: state.moves });
        }
        self.remaining = match &self.way {
            Some(way) => Ok(Distance { moves: way.moves_left(), ..way.plan.distance() }),
            None => self.solver.distance(&state.position),
        };
    }
}

fn follow_round(
    changed: On<BoardChanged>,
    round: Res<Round>,
    mode: Res<Mode>,
    settings: Res<Settings>,
    mut solution: ResMut<Solution>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    (solution.hinted, solution.slip) = (None, None);
    notice.clear();
    if changed.cause == Cause::Switch {
        solution.solver.switch_to(&round.puzzle);
        solution.replay = None;
        return solution.plan_from_start(&round, *mode);
    }
    let before = solution.remaining;
    solution.follow(round.state(), *mode);
    if let (Cause::Hand(made), Ok(before), Ok(after)) = (changed.cause, before, solution.remaining)
        && settings.coach
        && after.moves >= before.moves
    {
        solution.slip = Some(made);
        commands.trigger(Request::Assist);
        let lost = count(after.moves + 1 - before.moves, "move");
        notice.warn(format!("that made the way {lost} longer; undo takes it back"));
    }
}

fn give_hint(
    _: On<AskForHint>,
    round: Res<Round>,
    mut solution: ResMut<Solution>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    solution.follow(round.state(), Mode::Play);
    match (
        solution.way.as_ref().and_then(|way| solver::hint(&way.plan, way.cursor)),
        solution.remaining,
    ) {
        (Some((made, reason)), _) => {
            solution.hinted = Some(made);
            notice.inform(format!("move disk {} to peg {}: {reason}", made.disk, made.to));
            commands.trigger(Request::Assist);
        }
        (None, Err(why)) => notice.warn(format!("no hint: {why}")),
        (None, Ok(_)) => notice.inform("nothing is left to do"),
    }
}

fn search(
    round: Res<Round>,
    mode: Res<Mode>,
    mut solution: ResMut<Solution>,
    mut awake: StayAwake,
) {
    if !solution.solver.is_searching() {
        return;
    }
    awake.one_more_frame();
    work_for_a_slice(|| {
        solution.solver.advance(SEARCH_BATCH);
        solution.solver.is_searching()
    });
    if !solution.solver.is_searching() {
        solution.plan_from_start(&round, *mode);
    }
}
