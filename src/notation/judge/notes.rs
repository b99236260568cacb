//! What a verdict must own up to: the text that was passed over, and the other ways to read it.

use super::{Judge, Trial};
use crate::{
    notation::{
        claim::objection,
        error::Refusal,
        label::Written,
        reading::{Choices, Reading},
        referee::play,
        report::Verdict,
        tape::Span,
    },
    numbers::count,
    puzzle::{MIN_PEGS, Peg, Start, Target},
    solver::Distance,
};

impl Judge<'_> {
    pub(super) fn notes(&mut self, trial: &Trial) -> Result<Vec<String>, Refusal> {
        self.refuse_if_solved_with_disk_last(trial)?;
        let mut notes = self.notes_on_text(trial);
        notes.extend(self.notes_on_rivals(trial)?);
        notes.extend(self.note_on_peg_count(trial)?);
        notes.extend(self.note_on_peg_options(trial)?);
        Ok(notes)
    }

    /// Says what else in the text is, or looks like, a move.
    fn notes_on_text(&self, Trial { span, list, survey, .. }: &Trial) -> Vec<String> {
        let (lists, mut notes) = (self.script.lists.len(), Vec::new());
        if let Some(index) = list.filter(|_| lists > 1) {
            let (number, line) = (index + 1, survey.first_line);
            notes.push(format!(
                "this is list {number} of {lists}, from line {line}; --list N judges another, \
                 and --list all joins them"
            ));
        }
        let passed_over = self.script.move_like - survey.moves;
        if passed_over > 0 {
            let first = self.script.first_line_outside(span, survey.first_line);
            let place = first.map(|line| format!(", starting on line {line}")).unwrap_or_default();
            let mentions = count(passed_over, "other mention");
            notes.push(format!("passed over {mentions} of moves{place}"));
        }
        notes
    }

    /// Says where another reading gives another verdict, and refuses if that one is solved.
    fn notes_on_rivals(&mut self, trial: &Trial) -> Result<Vec<String>, Refusal> {
        let (usual, choices) = (trial.ending.verdict(), trial.reading.choices);
        let mut notes = Vec::new();
        for rival in choices.rivals(&trial.survey, self.hints) {
            if rival.is_far_fetched && usual != Verdict::Illegal {
                continue;
            }
            let Some(verdict) = self.verdict_under(trial, rival.choices)? else { continue };
            let other = format!("{verdict} with {}", rival.option);
            if verdict == Verdict::Solved && usual != Verdict::Solved {
                let usual = format!("{usual} with {}", rival.usual);
                return Err(Refusal::Ambiguous { usual, other });
            }
            if verdict != usual {
                notes.push(format!("read another way, the list is {other}"));
            }
        }
        Ok(notes)
    }

    /// Bare rows mostly begin with the disk, but some programs put it last.
    fn refuse_if_solved_with_disk_last(&mut self, trial: &Trial) -> Result<(), Refusal> {
        let is_bare = |debut: &Written| debut.with_disk_last() != *debut;
        if trial.ending.verdict() != Verdict::Illegal || !trial.survey.debuts.iter().all(is_bare) {
            return Ok(());
        }
        match self.try_span(Span { disk_last: true, ..trial.span.clone() }, trial.list) {
            Ok(other) if other.ending.verdict() == Verdict::Solved => Err(Refusal::Ambiguous {
                usual: "illegal with --columns disk,from,to".into(),
                other: "solved with --columns from,to,disk".into(),
            }),
            _ => Ok(()),
        }
    }

    /// A fourth peg is more often a mistake than a variant.
    fn note_on_peg_count(&mut self, trial: &Trial) -> Result<Option<String>, Refusal> {
        let pegs = trial.reading.pegs.count;
        if self.stated.pegs.is_some() || pegs == MIN_PEGS {
            return Ok(None);
        }
        let narrow = Choices { stated: self.stated.pegs(MIN_PEGS), ..trial.reading.choices };
        let verdict = self.verdict_under(trial, narrow)?;
        Ok(verdict
            .map(|verdict| format!("the list uses {pegs} pegs; it is {verdict} with --pegs 3")))
    }

    /// Points to a title or a total that goes against the inferred number of disks.
    pub(super) fn note_on_size(&self, trial: &Trial, fewest: Option<Distance>) -> Option<String> {
        let Trial { list, survey, ending, .. } = trial;
        if self.stated.states_disks() {
            return None;
        }
        let claims = self.script.claims_on(*list, survey.first_line);
        let best = fewest.and_then(|fewest| fewest.moves.try_into().ok());
        objection(&claims, ending.puzzle.disks(), [survey.moves, best.unwrap_or(survey.moves)])
    }

    /// Warns that `--from` and `--to` may have been given in the numbers of a list that has a peg 0.
    fn note_on_peg_options(&mut self, trial: &Trial) -> Result<Option<String>, Refusal> {
        let Trial { reading, ending, .. } = trial;
        if reading.pegs.first_number != Some(0) || ending.verdict() == Verdict::Solved {
            return Ok(None);
        }
        let next =
            |peg: Peg| Peg::new(peg.number() + 1).filter(|peg| peg.number() <= reading.pegs.count);
        let (mut stated, mut options) = (self.stated, String::new());
        if let Some(Start::Tower(peg)) = stated.start {
            let Some(peg) = next(peg) else { return Ok(None) };
            stated = stated.start(Start::Tower(peg));
            options += &format!(" --from {}", peg.number());
        }
        if let Some(Target::Tower(pegs)) = stated.target
            && pegs.count() == 1
        {
            let Some(peg) = next(pegs.leftmost()) else { return Ok(None) };
            stated = stated.target(Target::Tower(peg.into()));
            options += &format!(" --to {}", peg.number());
        }
        if options.is_empty() {
            return Ok(None);
        }
        let verdict = self.verdict_under(trial, Choices { stated, ..reading.choices })?;
        Ok(verdict.map(|verdict| {
            format!(
                "options count pegs from 1, and this list from 0; it is {verdict} with{options}"
            )
        }))
    }

    /// `None` if the choices do not fit what the user stated.
    fn verdict_under(
        &mut self,
        trial: &Trial,
        choices: Choices,
    ) -> Result<Option<Verdict>, Refusal> {
        let Ok(reading) = Reading::new(&trial.survey, &self.script.names, choices) else {
            return Ok(None);
        };
        Ok(Some(play(&mut self.tape, &trial.span, &reading, |_, _| true)?.verdict()))
    }
}
