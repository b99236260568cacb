//! The random player's exact figures for the puzzle in play, worked out when first wanted.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use crate::{
    game::{
        engine::{Step, redraw::StayAwake},
        model::{
            mode::Mode,
            round::Round,
            ui_state::{Showing, Tab},
        },
    },
    odds::{Figure, Matrix, MatrixTooLarge, NoFigure, Odds},
    puzzle::Puzzle,
};

/// What the panel says while it waits for them.
pub const WORKING: &str = "working out the exact figures...";

pub fn plugin(app: &mut App) {
    app.init_resource::<Figures>().add_systems(Update, work_out.in_set(Step::Think));
}

#[derive(Resource, Default)]
pub struct Figures {
    puzzle: Option<Puzzle>,
    working: Option<Task<Exact>>,
    pub exact: Option<Exact>,
    /// The transition matrix and the fundamental one.
    pub matrices: Option<Result<[Matrix; 2], MatrixTooLarge>>,
}

pub struct Exact {
    pub odds: Odds,
    /// Shares of games and the moves within which they end. Each takes a search, so they are kept.
    pub quantiles: [(f64, Result<Figure, NoFigure>); 3],
}

impl Exact {
    fn new(puzzle: Puzzle) -> Self {
        let odds = Odds::new(&puzzle);
        Self { quantiles: [0.05, 0.5, 0.95].map(|share| (share, odds.quantile(share))), odds }
    }

    pub fn median(&self) -> &Result<Figure, NoFigure> {
        &self.quantiles[1].1
    }

    /// The moves within which all but one game in twenty end.
    pub fn long_game(&self) -> &Result<Figure, NoFigure> {
        &self.quantiles[2].1
    }
}

fn work_out(
    round: Res<Round>,
    mode: Res<Mode>,
    showing: Res<Showing>,
    mut figures: ResMut<Figures>,
    mut awake: StayAwake,
) {
    let (puzzle, tab) = (round.puzzle, showing.tab(*mode));
    if figures.puzzle != Some(puzzle) {
        *figures = Figures { puzzle: Some(puzzle), ..default() };
    }
    if let Some(task) = &mut figures.working {
        figures.exact = check_ready(task);
        figures.working = figures.working.take().filter(|_| figures.exact.is_none());
        awake.one_more_frame();
    } else if figures.exact.is_none() && (*mode == Mode::Random || tab == Some(Tab::Map)) {
        if Odds::is_instant(&puzzle) {
            figures.exact = Some(Exact::new(puzzle));
        } else {
            figures.working =
                Some(AsyncComputeTaskPool::get().spawn(async move { Exact::new(puzzle) }));
            awake.one_more_frame();
        }
    }
    if figures.matrices.is_none() && tab == Some(Tab::Chain) {
        figures.matrices = Some(
            Matrix::transition(&puzzle)
                .and_then(|moves| Ok([moves, Matrix::fundamental(&puzzle)?])),
        );
    }
}
