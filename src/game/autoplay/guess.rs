//! Moves by hand in Autosolve: a guess at the hidden next move, or a step off the solver's way.

use bevy::prelude::*;

use crate::{
    game::{
        model::{
            mode::{Mode, ModeChanged},
            notice::{Tell, Tone},
            round::{BoardChanged, Request, Round, RoundBegan},
            ui_state::{Answers, UiState},
        },
        solving::solution::{Slip, Solution},
    },
    puzzle::Peg,
};

pub fn plugin(app: &mut App) {
    app.add_observer(judge_guess)
        .add_observer(explain_new_code)
        .add_observer(hide_next_move::<BoardChanged>)
        .add_observer(hide_next_move::<RoundBegan>)
        .add_observer(show_answers);
}

/// It is made only if it is the solver's next move, so that the code on show stays the same.
#[derive(Event)]
pub struct Guess {
    pub from: Peg,
    pub to: Peg,
}

fn judge_guess(
    guess: On<Guess>,
    round: Res<Round>,
    solution: Res<Solution>,
    mut commands: Commands,
) {
    let Guess { from, to } = *guess;
    let next = solution.timeline().and_then(|timeline| timeline.plan.move_at(timeline.cursor));
    match (round.puzzle.check_move(&round.position(), from, to), next) {
        (Ok(made), Some(next)) if made == next => {
            commands.trigger(Request::Move { from, to });
            commands.trigger(Tell(Tone::Good, "right! And the next move?".into()));
        }
        (Ok(_), Some(_)) => {
            let words = "that is legal, but not the function's move. Try another, or reveal it";
            commands.trigger(Tell(Tone::Bad, words.into()));
        }
        _ => commands.trigger(Request::Move { from, to }),
    }
}

fn explain_new_code(_: On<Slip>, mode: Res<Mode>, mut commands: Commands) {
    if *mode == Mode::Solve {
        let words = "that leaves the shortest way, so Autosolve now shows a way on from here. Undo goes back";
        commands.trigger(Tell(Tone::Info, words.into()));
    }
}

/// Each mode asks its own question.
fn show_answers(_: On<ModeChanged>, mut ui_state: ResMut<UiState>) {
    ui_state.answers = Answers::Shown;
}

fn hide_next_move<E: Event>(_: On<E>, mut ui_state: ResMut<UiState>) {
    if ui_state.answers == Answers::Revealed {
        ui_state.answers = Answers::Hidden;
    }
}
