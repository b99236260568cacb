//! Whether an action can be taken now and, if not, why.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::actions::Action;
use crate::{
    game::{
        autoplay::{
            Autoplay, experiment::Experiments, random::RandomGames, solver::call_to_finish,
        },
        model::{
            mode::Mode, notice::sentence, recursion_view::RecursionView, round::Round,
            ui_state::UiState,
        },
        random::exact_odds::ExactOdds,
        session::{
            export::{Export, Table, why_no_move_list},
            next_puzzle,
            victory::Victory,
        },
        solving::{hints::HintOnShow, solution::Solution, writing::Writing},
    },
    puzzle::MAX_DISKS,
    solver::NoPlan,
};

#[derive(SystemParam)]
pub struct Availability<'w> {
    round: Res<'w, Round>,
    mode: Res<'w, Mode>,
    solution: Res<'w, Solution>,
    hint: Res<'w, HintOnShow>,
    autoplay: Res<'w, Autoplay>,
    recursion_view: Res<'w, RecursionView>,
    victory: Res<'w, Victory>,
    ui_state: Res<'w, UiState>,
    writing: Res<'w, Writing>,
    games: Res<'w, RandomGames>,
    exact_odds: Res<'w, ExactOdds>,
    experiments: Res<'w, Experiments>,
}

impl Availability<'_> {
    /// Whether the action belongs to what is on screen. This decides who gets a shared key.
    pub fn applies(&self, action: &Action) -> bool {
        use Action::*;
        let (mode, is_running) = (*self.mode, self.autoplay.running.is_some());
        match action {
            NextPuzzle => {
                (mode == Mode::Play || self.victory.0.is_some())
                    && next_puzzle::NextPuzzle::after(&self.round, &self.solution).is_some()
            }
            AimLeft | AimRight | LiftOrDrop => !mode.is_automatic(),
            Run => mode.is_automatic() && !is_running,
            Pause => is_running,
            Step => mode.is_automatic(),
            StepBack | FirstMove | LastMove | OuterCall | InnerCall => {
                matches!(mode, Mode::Solve | Mode::Write)
            }
            RunBackwards | StepOver | FinishCall | StepByCall => mode == Mode::Solve,
            HideAnswers => mode.starts_running(),
            Reveal => mode.starts_running() && self.ui_state.hides_answers(),
            Undo | Redo | Restart | Hint | MoreDisks | FewerDisks => mode != Mode::Write,
            Write(_) => mode == Mode::Write,
            Paste | FocusPanel => false,
            EnlargeView => !self.ui_state.view_fills_window && self.ui_state.tab(mode).is_some(),
            ShrinkView => self.ui_state.view_fills_window,
            _ => true,
        }
    }

    /// For a greyed-out button's tooltip, and for a key that can do nothing.
    pub fn why_disabled(&self, action: &Action) -> Option<String> {
        let (round, timeline) = (&self.round, self.solution.timeline());
        let (puzzle, no_plan) = (&round.puzzle, self.solution.remaining.err());
        let is_solving = *self.mode == Mode::Solve;
        let (is_writing, writing) = (*self.mode == Mode::Write, &self.writing);
        let reason = match action {
            Action::Write(edit) => return writing.why_not(edit).map(sentence),
            Action::StepBack if is_writing => {
                (writing.step == 0).then_some("No step to take back")?
            }
            Action::Step if is_writing => writing.is_at_end().then_some("The run is over")?,
            Action::Export(Export::CopyProgram) if is_writing => {
                writing.function.has_blanks().then_some("Fill in the blanks first")?
            }
            Action::Export(Export::CopyProgram) if !puzzle.is_tower_to_tower() => {
                "The program moves a whole tower, and this is another puzzle"
            }
            Action::Run | Action::Step if *self.mode == Mode::Random => {
                return self.games.player.as_ref().err().map(sentence);
            }
            Action::Experiment(_) if self.exact_odds.figures().is_none() => {
                "The exact figures come first"
            }
            Action::Export(Export::SaveTable(Table::Lengths))
                if self.experiments.lengths.is_empty() =>
            {
                "No games have been played yet"
            }
            // Calls come before the first move, and returns after the last.
            Action::Step | Action::StepBack if self.ui_state.steps_by_call => return None,
            Action::TapPeg(peg) if !puzzle.pegs().contains(*peg) => "This board has no such peg",
            Action::Undo if round.history.done.is_empty() => "Nothing to undo",
            Action::Redo if round.history.undone.is_empty() => "Nothing to redo",
            Action::Hint if round.is_solved() => "Nothing is left to do",
            // Its key says this in the hint's place, so it must be the hint.
            Action::Hint if let Some(made) = self.hint.whole_move() => {
                return Some(format!("Disk {} goes to the outline.", made.disk));
            }
            Action::Hint => return no_plan.map(|why| format!("No hint: {why}")),
            Action::MoreDisks if puzzle.disks() == MAX_DISKS => {
                return Some(format!("{MAX_DISKS} disks are the most."));
            }
            Action::FewerDisks if puzzle.disks() == 1 => "One disk is the fewest",
            Action::Challenge(new) => return new.scramble.obstacle(puzzle).map(sentence),
            // A search that is still going on is worth waiting for.
            Action::Run if is_solving && timeline.is_none() => {
                return no_plan.filter(|&why| why != NoPlan::StillSearching).map(sentence);
            }
            Action::RunBackwards | Action::StepBack if timeline.is_none_or(|it| it.cursor == 0) => {
                "No move to take back"
            }
            Action::Step if is_solving && timeline.is_none_or(|it| it.moves_left() == 0) => {
                "No move is left"
            }
            Action::StepOver | Action::FinishCall
                if timeline.and_then(|it| call_to_finish(it, &self.recursion_view)).is_none() =>
            {
                "No call is running"
            }
            Action::Export(Export::CopyMoves | Export::SaveMoves) => why_no_move_list(round)?,
            _ => return None,
        };
        Some(sentence(reason))
    }
}
