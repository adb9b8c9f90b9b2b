//! A queen goes on an attacked square, and stays.

use board::given::attack_on;
use board::{Attack, Queen};
use course::Task;

use super::own_test::{Marks, blame_test};
use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::syntax::Syntax;
use crate::watch::{Act, Search};

pub(super) fn find(search: &Search) -> Option<Mistake> {
    if let Some(mistake) = checked_too_late(search) {
        return Some(mistake);
    }
    let (at, shown, square, attack) = first_harm(search)?;
    let frame = search.frame(at);
    let queens = match search.steps[at].act {
        Act::Place(_) => &search.steps[at].queens[..search.steps[at].queens.len() - 1],
        _ => &search.steps[at].queens,
    };
    let start = search.start_of_try(at);
    let check = search
        .between(start..at)
        .rfind(|(_, it)| matches!(it.act, Act::Check(checked, _) if checked == square));
    let guard = search.guard(at).filter(|it| {
        search
            .turns(at)
            .all(|turn| !it.holds(search.steps[turn].node))
    });
    let decides = |from, to| {
        let mut steps = search.between(from..to);
        steps.any(|(index, it)| {
            matches!(it.act, Act::Branch(_) | Act::Turn(_))
                && search.start_of_try(index) >= from
                && index > from
        })
    };
    let is_tested = search
        .turns(at)
        .next()
        .map_or(guard.is_some(), |_| decides(start, at));
    let last_call = search.start_of(search.frame(shown));

    let mistake = |kind| search.mistake(kind, at);
    let mistake = match (check, Marks::of(search, at)) {
        (Some((check, _)), _)
            if guard.is_some_and(|it| {
                it.child(0)
                    .is_some_and(|it| it.with_its_lets().contains(&search.site(check)))
            }) =>
        {
            mistake(Kind::WrongAttackTest)
                .titled("a queen is placed where the check said no")
                .at(guard, "this lets an attacked square through")
                .asking("the check says true for a safe square. When should a queen be placed?")
        }
        (Some((check, _)), _) => mistake(Kind::UncheckedPlace)
            .titled("a queen is placed whatever the check says")
            .at(search.site(at), "this square is not safe")
            .at(search.site(check), "this said no")
            .asking("what should depend on the result of the check?"),
        (None, Some(marks)) if is_tested && marks.follows_a_removal => mistake(Kind::WrongUndo)
            .titled("taking a queen back clears too much")
            .at(
                marks.clearing.first().copied(),
                "this runs when a queen is taken back",
            )
            .asking(
                "a square can be attacked by two queens. Is it still marked when one of them goes?",
            ),
        (None, _) if is_tested => blame_test(
            search,
            mistake(Kind::WrongAttackTest),
            start..at,
            queens,
            Some(attack),
        ),
        // Some searches fill the board first, and test it afterwards.
        (None, _)
            if shown > at
                && search
                    .between(last_call..shown)
                    .any(|(_, it)| matches!(it.act, Act::Turn(_))) =>
        {
            blame_test(
                search,
                mistake(Kind::WrongAttackTest),
                last_call..shown,
                &[],
                Some(attack),
            )
        }
        (None, _) if search.exercise.task == Task::ReportAll => {
            let call = search
                .code
                .search_calls(search.frames[frame].function)
                .next();
            let masks = call.map(|it| it.with_its_lets()).unwrap_or_default();
            let shift = masks
                .into_iter()
                .find(|it| it.is_one_of(Syntax::Binary, &["<<", ">>"]));
            mistake(Kind::WrongAttackTest).at(shift.or(call), "the masks are made here").asking("is each of the three masks part of your test, and does each move the right way?")
        }
        (None, _) => search
            .blaming(mistake(Kind::UncheckedPlace), at, "this square is not safe")
            .asking("what must you ask before a queen may stand on a square?"),
    };
    let story = format!(
        "{}, the search put a queen on {square}, but {attack}:",
        search.setting()
    );
    Some(
        mistake
            .or_at(search.site(at), "she is placed here")
            .saying(story)
            .showing(queens, square),
    )
}

/// The first attacked queen whom a board refuses, or who is part of what is given as a solution:
/// the step that placed her, the step that shows it, her square and the attack.
fn first_harm(search: &Search) -> Option<(usize, usize, Queen, Attack)> {
    let has_returned_true = search.exercise.task == Task::ExtendList
        && search.outcome().is_some_and(|it| it.returned == Some(true));
    let is_refused_at_the_end = search
        .panic
        .is_some_and(|it| it.is_one_of(Syntax::MethodCall, &["place"]));
    search.all().find_map(|(at, step)| {
        let is_given = match &step.act {
            Act::BadPlace(square) => {
                return Some((at, at, *square, attack_on(*square, &step.queens)?));
            }
            Act::Found(given) => !cases::is_solution(search.size(), given),
            _ => {
                (is_refused_at_the_end && at == search.end())
                    || (has_returned_true && step.queens.len() == search.size())
            }
        };
        let mut queens = step.queens.iter().enumerate().filter(|_| is_given);
        let (queen, attack) =
            queens.find_map(|(index, &it)| Some((it, attack_on(it, &step.queens[..index])?)))?;
        Some((search.placement(queen, at)?, at, queen, attack))
    })
}

/// A square is checked with its queen on it already, so the answer is always no.
fn checked_too_late(search: &Search) -> Option<Mistake> {
    let (at, step) = search
        .all()
        .find(|(_, it)| matches!(it.act, Act::Check(..)))?;
    let queen = *step
        .queens
        .last()
        .filter(|&&it| step.act == Act::Check(it, false))?;
    let placed = search
        .placement(queen, at)
        .filter(|&it| search.frame(it) == search.frame(at))?;
    let mistake = search
        .mistake(Kind::UncheckedPlace, at)
        .titled("a square is checked after its queen is placed");
    let story = format!(
        "{}, {queen} was checked with a queen on it, so the check said no:",
        search.setting()
    );
    let mistake = mistake
        .at(search.site(placed), "she is placed first")
        .at(search.site(at), "and then she is in the way");
    Some(
        mistake
            .saying(story)
            .showing(&step.queens, None)
            .asking("which should come first, the check or the queen?"),
    )
}
