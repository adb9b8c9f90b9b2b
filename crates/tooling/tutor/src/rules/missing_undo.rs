//! The search goes on to another square with the last one's queen still there.

use board::Queen;
use course::Task;

use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::syntax::Syntax;
use crate::watch::{Act, Search, Try};

pub(super) fn find(search: &Search) -> Option<Mistake> {
    let until = search.success().unwrap_or(usize::MAX);
    let mut tries = search.tries().into_iter().take_while(|it| it.at < until);
    let in_the_way = tries.find_map(|next| {
        let queen = *next.queens.last()?;
        let placed = search.placement(queen, next.at.checked_sub(1)?)?;
        is_stale(search, queen, placed, &next).then_some((queen, placed, next))
    });
    if let Some((queen, placed, next)) = in_the_way {
        let story = format!(
            "{}, the search was done with the queen on {queen}, and went on with her still there:",
            search.setting()
        );
        let mistake = describe(search, queen, placed, next.at).saying(story);
        return Some(mistake.showing(&next.queens, None));
    }

    let outcome = search
        .outcome()
        .filter(|_| until == usize::MAX && !search.run.is_cut)?;
    let keeps_its_queens =
        search.exercise.task == Task::ExtendList && outcome.returned == Some(true);
    let mut left = outcome
        .queens
        .iter()
        .filter(|it| !keeps_its_queens && !search.call.queens.contains(it));
    let queen = *left.next_back()?;
    let mistake = describe(
        search,
        queen,
        search.placement(queen, search.end())?,
        search.end(),
    );
    let story = format!(
        "{}, these queens were still there when the search had ended:",
        search.setting()
    );
    Some(mistake.saying(story).showing(&outcome.queens, None))
}

/// Whether the search has finished with the queen of step `placed` by the time of `next`.
fn is_stale(search: &Search, queen: Queen, placed: usize, next: &Try) -> bool {
    let (owner, site) = (search.frame(placed), search.site(placed));
    let since = || search.between(placed..next.at + 1);
    let has_turned = since().any(|(_, step)| {
        matches!(step.act, Act::Turn(_))
            && search.stack(owner).any(|frame| frame == step.frame)
            && search.code.has_search_call(step.node)
            && (step.frame != owner || step.node.holds(site))
    });
    let has_come_back = !search.code.has_recursion()
        || since().any(|(at, step)| {
            let is_of_owner = step.frame == owner || search.frames[step.frame].caller == owner;
            step.act == Act::Leave && is_of_owner && search.frame(at) == step.frame
        });
    let is_in_her_line = search.exercise.task != Task::CompleteBoard
        && search.axis.line(next.square) == search.axis.line(queen)
        && next.square != queen;
    has_turned || (is_in_her_line && has_come_back)
}

fn describe(search: &Search, queen: Queen, placed: usize, at: usize) -> Mistake {
    let (owner, site) = (search.frame(placed), search.site(placed));
    // A `return` is the cause if it jumps over a removal that works at other times.
    let jump = search.own_steps(owner).find(|&(index, step)| {
        (placed..at).contains(&index) && step.act == Act::Jump && !step.node.is_result()
    });
    let jump = jump.map(|(_, step)| step.node).filter(|jump| {
        let mut removals = search
            .all()
            .filter(|(_, it)| matches!(it.act, Act::Remove(_)));
        let function = search.frames[owner].function;
        removals
            .any(|(at, _)| function.holds(search.site(at)) && search.site(at).index > jump.index)
    });
    let (leaves, puts) = (
        "this leaves with the queen still there",
        format!("this put a queen on {queen}"),
    );
    let mistake = search.mistake(Kind::MissingUndo, at);
    let mistake = match jump {
        Some(jump) if jump.is(Syntax::Return) => mistake.at(jump, leaves).at(site, puts),
        _ => mistake.at(site, puts).at(jump, leaves),
    };
    mistake.asking("a queen is only being tried. What must be true of the board before the next square is tried?")
}
