//! The random player's exact figures for the puzzle in play, worked out when first wanted.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use crate::{
    game::{
        engine::{FrameStep, redraw::StayAwake},
        model::{
            mode::Mode,
            round::Round,
            ui_state::{Tab, UiState},
        },
    },
    odds::{Figure, Matrix, MatrixTooLarge, NoFigure, Odds},
    puzzle::Puzzle,
};

/// What the panel says while it waits for them.
pub const WORKING: &str = "working out the exact figures...";

pub fn plugin(app: &mut App) {
    app.init_resource::<ExactOdds>().add_systems(Update, compute_odds.in_set(FrameStep::LongWork));
}

#[derive(Resource, Default)]
pub struct ExactOdds {
    puzzle: Option<Puzzle>,
    working: Option<Task<ExactFigures>>,
    pub exact: Option<ExactFigures>,
    /// In the order of [`MatrixKind`].
    pub matrices: Option<Result<[Matrix; 2], MatrixTooLarge>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MatrixKind {
    Transition,
    Fundamental,
}

impl MatrixKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Transition => "transition",
            Self::Fundamental => "fundamental",
        }
    }
}

pub struct ExactFigures {
    pub odds: Odds,
    /// Shares of games and the moves within which they end. Each takes a search, so they are kept.
    pub quantiles: [(f64, Result<Figure, NoFigure>); 3],
}

impl ExactFigures {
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

fn compute_odds(
    round: Res<Round>,
    mode: Res<Mode>,
    ui_state: Res<UiState>,
    mut exact_odds: ResMut<ExactOdds>,
    mut awake: StayAwake,
) {
    let (puzzle, tab) = (round.puzzle, ui_state.tab(*mode));
    if exact_odds.puzzle != Some(puzzle) {
        *exact_odds = ExactOdds { puzzle: Some(puzzle), ..default() };
    }
    if let Some(task) = &mut exact_odds.working {
        exact_odds.exact = check_ready(task);
        exact_odds.working = exact_odds.working.take().filter(|_| exact_odds.exact.is_none());
        awake.one_more_frame();
    } else if exact_odds.exact.is_none() && (*mode == Mode::Random || tab == Some(Tab::Map)) {
        if Odds::is_instant(&puzzle) {
            exact_odds.exact = Some(ExactFigures::new(puzzle));
        } else {
            exact_odds.working =
                Some(AsyncComputeTaskPool::get().spawn(async move { ExactFigures::new(puzzle) }));
            awake.one_more_frame();
        }
    }
    if exact_odds.matrices.is_none() && tab == Some(Tab::Chain) {
        exact_odds.matrices = Some(
            Matrix::transition(&puzzle)
                .and_then(|moves| Ok([moves, Matrix::fundamental(&puzzle)?])),
        );
    }
}
