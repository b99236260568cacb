//! The random player's exact figures for the puzzle in play, each worked out when first on show.

use bevy::prelude::*;

use super::player::ChosenPlayer;
use crate::{
    game::{
        engine::{
            FrameStep,
            redraw::{StayAwake, work_for_a_slice},
        },
        model::{
            mode::Mode,
            round::Round,
            ui_state::{Tab, UiState},
        },
    },
    odds::{
        Figure, Growth, Matrix, MatrixKind, MatrixTooLarge, NoFigure, Odds, PlayerKind, Quantile,
        Skill, mean_by_skill,
    },
    puzzle::Puzzle,
    steps::Steps,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ExactOdds>().add_systems(Update, work_out.in_set(FrameStep::LongWork));
}

#[derive(Resource, Default)]
pub struct ExactOdds {
    /// Each quantile takes a search, so they are kept.
    odds: Worked<(Puzzle, PlayerKind), (Odds, [Quantile; 3])>,
    pub matrix: Worked<(Puzzle, PlayerKind, MatrixKind), Result<Matrix, MatrixTooLarge>>,
    pub growth: Worked<(Puzzle, PlayerKind), Growth>,
    pub by_skill: Worked<Puzzle, Result<MeansBySkill, NoFigure>>,
}

impl ExactOdds {
    pub fn figures(&self) -> Option<ExactFigures<'_>> {
        self.odds.get().map(|(odds, quantiles)| ExactFigures { odds, quantiles })
    }
}

#[derive(Clone, Copy)]
pub struct ExactFigures<'a> {
    pub odds: &'a Odds,
    /// The moves within which 5%, 50% and 95% of games end.
    pub quantiles: &'a [Quantile; 3],
}

pub type MeansBySkill = Vec<(Skill, Figure)>;

/// The answer to the latest question, or the work towards it.
pub struct Worked<Question, Answer> {
    question: Option<Question>,
    steps: Option<Steps<Answer>>,
    answer: Option<Answer>,
}

impl<Question, Answer> Default for Worked<Question, Answer> {
    fn default() -> Self {
        Self { question: None, steps: None, answer: None }
    }
}

impl<Question: PartialEq, Answer> Worked<Question, Answer> {
    pub fn get(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// Forgets the answer to any other question. Returns itself, to be worked on.
    fn ask(&mut self, question: Question) -> &mut Self {
        if self.question.as_ref() != Some(&question) {
            *self = Self { question: Some(question), ..default() };
        }
        self
    }

    fn work_if(
        &mut self,
        is_wanted: bool,
        awake: &mut StayAwake,
        begin: impl FnOnce() -> Steps<Answer>,
    ) {
        if is_wanted && self.answer.is_none() {
            let steps = self.steps.get_or_insert_with(begin);
            work_for_a_slice(|| {
                self.answer = steps.advance();
                self.answer.is_none()
            });
            awake.one_more_frame();
        }
    }
}

fn work_out(
    round: Res<Round>,
    mode: Res<Mode>,
    player: Res<ChosenPlayer>,
    ui_state: Res<UiState>,
    mut exact: ResMut<ExactOdds>,
    mut awake: StayAwake,
) {
    let (puzzle, player, kind, awake) = (round.puzzle, player.0, ui_state.matrix, &mut awake);
    let is_open = |tab| ui_state.tab(*mode) == Some(tab);
    let ExactOdds { odds, matrix, growth, by_skill } = &mut *exact;

    odds.ask((puzzle, player)).work_if(*mode == Mode::Random, awake, || {
        Odds::with_quantiles(puzzle, player, [0.05, 0.5, 0.95])
    });
    matrix
        .ask((puzzle, player, kind))
        .work_if(is_open(Tab::Chain), awake, || Matrix::in_steps(puzzle, player, kind));
    growth
        .ask((puzzle, player))
        .work_if(is_open(Tab::Plots), awake, || Growth::in_steps(puzzle, player));
    by_skill.ask(puzzle).work_if(is_open(Tab::Plots), awake, || mean_by_skill(puzzle));
}
