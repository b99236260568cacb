//! From a text to its report: picks the list, weighs its readings, and measures the result.

mod notes;

use std::io::Read;

use super::{
    error::{CheckError, Refusal},
    hints::{Choice, Hints},
    label::Voice,
    read::{Script, read},
    reading::{Choices, Reading},
    referee::{Ending, play},
    report::{Illegal, Report, Verdict},
    slip::first_slip,
    spelling::Spelling,
    survey::Survey,
    tape::{Mark, Span, Spool, Tape},
};
use crate::{
    puzzle::{MAX_PEGS, Move, Setup},
    solver::Solver,
};

/// Judges the list in `input`. `store` takes four bytes for each move.
pub(crate) fn judge(
    input: impl Read,
    store: &mut dyn Spool,
    stated: Setup,
    hints: &Hints,
) -> Result<Report, CheckError> {
    let mut judge = Judge::read(input, store, stated, hints)?;
    let trial = judge.choose_list()?;
    Ok(judge.report(&trial)?)
}

pub(super) struct Judge<'a> {
    tape: Tape<'a>,
    pub script: Script,
    stated: Setup,
    hints: &'a Hints,
}

/// Some moves of the text, played under their likeliest reading.
pub(super) struct Trial {
    span: Span,
    /// The index of the list that they are, unless they are all the moves of the text.
    list: Option<usize>,
    survey: Survey,
    pub reading: Reading,
    pub ending: Ending,
}

impl<'a> Judge<'a> {
    pub fn read(
        input: impl Read,
        store: &'a mut dyn Spool,
        stated: Setup,
        hints: &'a Hints,
    ) -> Result<Self, Refusal> {
        // Options that contradict each other are refused before a long wait for the input.
        let widest = stated.pegs.map_or(stated.pegs(MAX_PEGS), |_| stated);
        stated.build().or_else(|error| widest.build().map_err(|_| error))?;
        let mut tape = Tape::new(store);
        let script = read(input, hints.columns.clone(), &mut tape)?;
        Ok(Self { tape, script, stated, hints })
    }

    /// Takes all the moves of the text if together they solve the puzzle, and else its answer.
    pub fn choose_list(&mut self) -> Result<Trial, Refusal> {
        let found = self.script.lists.len();
        let answer = match (self.hints.list, self.script.answer()) {
            (Some(Choice::Nth(wanted)), _) if wanted > found.max(1) => {
                return Err(Refusal::NoSuchList { wanted, found: found.max(1) });
            }
            (Some(Choice::All), _) | (_, None) => return self.try_everything(),
            (Some(Choice::Nth(wanted)), _) => return self.try_list(wanted - 1),
            (None, Some(answer)) => answer,
        };
        let whole = match self.script.everything() {
            Ok(span) => Some(self.try_span(span, None)?),
            Err(_) => None,
        };
        match whole {
            Some(whole) if whole.ending.verdict() == Verdict::Solved => Ok(whole),
            Some(whole) if found == 1 && whole.survey.moves > self.script.lists[answer].moves => {
                self.with_or_without_sentences(whole, answer)
            }
            Some(whole) if found == 1 => Ok(whole),
            _ => self.try_list(answer),
        }
    }

    /// The sentences around a single list belong to it if they make it go further.
    fn with_or_without_sentences(&mut self, whole: Trial, index: usize) -> Result<Trial, Refusal> {
        let list = self.try_list(index)?;
        let goes_further = whole.ending.moves > list.ending.moves
            && (whole.ending.foul.is_none() || list.ending.foul.is_some());
        // What follows the last step of a numbered solution is talk.
        let is_closed = self.script.lists[index].counts_from_one()
            && list.ending.verdict() == Verdict::Solved
            && list.ending.puzzle.disks() == whole.ending.puzzle.disks();
        Ok(if goes_further && !is_closed { whole } else { list })
    }

    fn try_everything(&mut self) -> Result<Trial, Refusal> {
        let needs_no_move = self.stated.target.is_some()
            && self.stated.build().is_ok_and(|puzzle| puzzle.is_solved(&puzzle.start()));
        match self.script.everything() {
            Err(Refusal::Empty) if needs_no_move => {
                self.stated = self.stated.build()?.into();
                let marks = Mark::default()..Mark::default();
                self.try_span(Span::new(marks, Voice::Plain), None)
            }
            span => self.try_span(span?, None),
        }
    }

    fn try_list(&mut self, index: usize) -> Result<Trial, Refusal> {
        self.try_span(self.script.lists[index].span()?, Some(index))
    }

    fn try_span(&mut self, span: Span, list: Option<usize>) -> Result<Trial, Refusal> {
        let survey = Survey::of(&mut self.tape, &span)?;
        let choices = Choices::likeliest(&survey, self.stated, self.hints);
        let reading = Reading::new(&survey, &self.script.names, choices)?;
        let ending = play(&mut self.tape, &span, &reading, |_, _| true)?;
        Ok(Trial { span, list, survey, reading, ending })
    }

    pub fn legal_moves(&mut self, trial: &Trial) -> Result<Vec<Move>, Refusal> {
        let mut moves = Vec::new();
        play(&mut self.tape, &trial.span, &trial.reading, |made, _| {
            moves.push(made);
            true
        })?;
        Ok(moves)
    }

    pub fn report(&mut self, trial: &Trial) -> Result<Report, Refusal> {
        let Trial { span, survey, reading, ending, .. } = trial;
        // These may refuse the list, so they come before a search.
        let mut notes = self.notes(trial)?;
        let solver = solver_for(ending);
        let fewest = solver.distance(&ending.puzzle.start()).ok();
        let remaining = solver.distance(&ending.position).ok();
        notes.extend(self.note_on_size(trial, fewest));
        let total = remaining.map(|remaining| u128::from(ending.moves) + remaining.moves);
        let slip = match fewest {
            Some(fewest) if total != Some(fewest.moves) => {
                first_slip(&mut self.tape, span, reading, &solver, fewest.moves)?
            }
            _ => None,
        };
        let spelling = Spelling::of_list(reading);
        let illegal = ending.foul.map(|foul| Illegal {
            number: ending.moves + 1,
            line: foul.line,
            reason: spelling.reason(foul.fault, &self.script.names),
            from: reading.pegs.peg(foul.written.from),
            to: reading.pegs.peg(foul.written.to),
        });
        Ok(Report {
            verdict: ending.verdict(),
            puzzle: ending.puzzle,
            moves: ending.moves,
            position: ending.position,
            listed: survey.moves,
            read_as: spelling.reading(reading, &ending.puzzle),
            fewest,
            remaining,
            slip,
            illegal,
            notes,
            spelling,
        })
    }
}

/// A solver that has searched, unless a formula already shows the list to be a shortest solution.
fn solver_for(ending: &Ending) -> Solver {
    let mut solver = Solver::new(&ending.puzzle);
    let fewest = solver.distance(&ending.puzzle.start());
    let is_shortest =
        fewest.is_ok_and(|fewest| fewest.proved && fewest.moves == ending.moves.into());
    if !(is_shortest && ending.verdict() == Verdict::Solved) {
        solver.advance(usize::MAX);
    }
    solver
}
