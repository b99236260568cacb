//! The other ways to read a list, each of which is what some option would select.

use super::notes::{Note, note};
use crate::{
    notation::{
        DiskLabel::{self, Number, Unnamed},
        DiskOrder, Hints, Judge, LARGE, Label, Refusal, Trial, Verdict, WrittenMove,
        lists::Span,
    },
    puzzle::{MIN_PEGS, Peg, Setup, Start, Target},
};

const USUAL_ROW: &str = "disk,from,to";

/// Says where another reading gives another verdict, and refuses if that one is solved.
pub async fn notes(judge: &mut Judge<'_>, trial: &Trial) -> Result<Vec<Note>, Refusal> {
    let (usual, mut notes) = (trial.ending.verdict(), Vec::new());
    let (stated, pegs) = (trial.reading.choices.stated, &trial.reading.pegs);
    for (hints, reorder, [usual_option, option]) in readings(judge, trial) {
        let span = Span { reorder, ..trial.span.clone() };
        let Ok(other) = judge.try_span(span, stated, &hints).await else { continue };
        let verdict = other.ending.verdict();
        let goes_further = reorder.is_some()
            && judge.contents.is_order_assumed
            && other.ending.moves > trial.ending.moves + 1;
        if other.is_solved() && !trial.is_solved() || goes_further {
            let usual = format!("{usual} with {usual_option}");
            return Err(Refusal::Ambiguous { usual, other: format!("{verdict} with {option}") });
        } else if verdict != usual {
            notes.push(note(
                format!("read another way, the list is {verdict}"),
                format!(" with {option}"),
            ));
        }
    }
    let mut puzzles = Vec::new();
    // A fourth peg is more often a mistake than a variant.
    if stated.pegs.is_none() && pegs.count > MIN_PEGS {
        let fact = format!("the list uses {} pegs", pegs.count);
        puzzles.push((fact, "", (stated.pegs(MIN_PEGS), " --pegs 3".into())));
    }
    if pegs.first_number == Some(0) && usual != Verdict::Solved && !trial.is_named {
        let advice = "options count pegs from 1, and this list from 0";
        puzzles.extend(one_peg_higher(stated, pegs.count).map(|it| (String::new(), advice, it)));
    }
    for (fact, advice, (stated, options)) in puzzles {
        if let Ok(other) = judge.try_span(trial.span.clone(), stated, judge.hints).await {
            notes.push(note(
                fact,
                format!("{advice}; it is {} with{options}", other.ending.verdict()),
            ));
        }
    }
    Ok(notes)
}

type Reorder = Option<fn(WrittenMove) -> WrittenMove>;

/// The readings that the list leaves room for, with the options for the usual one and for each.
fn readings(judge: &Judge, trial: &Trial) -> Vec<(Hints, Reorder, [String; 2])> {
    let (Trial { survey, reading, .. }, hints, mut all) = (trial, judge.hints, Vec::new());
    let (choices, is_illegal) = (reading.choices, trial.ending.bad_move.is_some());
    let mut add_columns = |columns: [&str; 2], reorder: fn(WrittenMove) -> WrittenMove| {
        all.push((hints.clone(), Some(reorder), columns.map(|it| format!("--columns {it}"))));
    };
    // Some languages name the target first, and a bare row may have its numbers in any order.
    if judge.contents.is_order_assumed && !trial.is_solved() {
        add_columns(["from,to", "to,from"], |it| WrittenMove::new(it.disk, it.to, it.from));
    }
    if is_illegal && survey.first_moves.iter().all(|&it| lead(it).is_number() && it.to.is_number())
    {
        add_columns([USUAL_ROW, "from,to,disk"], |it| {
            WrittenMove::new(Number(it.to.0.min(LARGE)), lead(it), it.from)
        });
        add_columns([USUAL_ROW, "from,disk,to"], |it| {
            WrittenMove::new(Number(it.from.0.min(LARGE)), lead(it), it.to)
        });
        add_columns([USUAL_ROW, "from,to,step"], |it| WrittenMove::new(Unnamed, lead(it), it.from));
    }
    // Numbers that never repeat may count the moves down.
    let is_count = survey.counts_up() || survey.first_moves.len() as u64 == survey.moves.max(4);
    if is_illegal && is_count && !choices.leading_is_step && lead(survey.first_moves[0]).is_number()
    {
        add_columns([USUAL_ROW, "step,from,to"], |it| WrittenMove::new(Unnamed, it.from, it.to));
    }
    if hints.first_peg.is_none() && choices.leaves_first_peg_open(survey) && !trial.is_named {
        let both = [choices.first_peg, 1 - choices.first_peg];
        let hints = Hints { first_peg: Some(both[1]), ..hints.clone() };
        all.push((hints, None, both.map(|first| format!("--first-peg {first}"))));
    }
    let is_open = is_illegal && hints.disk_order.is_none() && choices.numbers(survey).count() > 0;
    for order in DiskOrder::ALL.into_iter().filter(|&it| is_open && it != choices.disk_order) {
        let hints = Hints { disk_order: Some(order), ..hints.clone() };
        all.push((hints, None, [choices.disk_order, order].map(|it| format!("--disk-order {it}"))));
    }
    all
}

/// The number at the front of a move, if no word says what it is.
fn lead(written: WrittenMove) -> Label {
    if let DiskLabel::Leading(first) = written.disk { Label(first) } else { Label::MISSING }
}

/// What `--from` and `--to` would be, had they been given in the numbers of a list with a peg 0.
fn one_peg_higher(mut stated: Setup, pegs: u8) -> Option<(Setup, String)> {
    let next = |peg: Peg| Peg::new(peg.number() + 1).filter(|peg| peg.number() <= pegs);
    let mut options = String::new();
    if let Some(Start::Tower(peg)) = stated.start {
        stated = stated.start(Start::Tower(next(peg)?));
        options += &format!(" --from {}", next(peg)?);
    }
    if let Some(Target::Tower(goal)) = stated.target
        && goal.count() == 1
    {
        stated = stated.target(Target::Tower(next(goal.leftmost())?.into()));
        options += &format!(" --to {}", next(goal.leftmost())?);
    }
    (!options.is_empty()).then_some((stated, options))
}
