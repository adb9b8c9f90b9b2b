//! The search goes on to another square with the last one's queen still there.

use board::Queen;
use course::Task;

use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::syntax::Syntax;
use crate::watch::{Act, Search, Try};

pub(super) fn find(search: &Search) -> Option<Mistake> {
    let until = search.success().unwrap_or(usize::MAX);
    let mut tries = search.tries.iter().take_while(|it| it.at < until);
    let in_the_way = tries.find_map(|next| {
        let queen = *next.queens.last()?;
        let placed = search.placement(queen, next.at.checked_sub(1)?)?;
        is_stale(search, queen, placed, next).then_some((queen, placed, next))
    });
    if let Some((queen, placed, next)) = in_the_way {
        let what = format!("the search was done with the queen on {queen}, and went on with her still there:");
        return Some(search.telling(describe(search, queen, placed, next.at), what, &next.queens, None));
    }

    let keeps_them = search.exercise.task == Task::ExtendList && search.returned() == Some(true);
    let left = &search.outcome().filter(|_| !keeps_them && until == usize::MAX)?.queens;
    let queen = *left.iter().rfind(|it| !search.call.queens.contains(it))?;
    let mistake = describe(search, queen, search.placement(queen, search.end())?, search.end());
    Some(search.telling(mistake, "these queens were still there when the search had ended:", left, None))
}

/// Whether the search has finished with the queen of step `placed` by the time of `next`.
fn is_stale(search: &Search, queen: Queen, placed: usize, next: &Try) -> bool {
    let (owner, site) = (search.frame(placed), search.site(placed));
    let since = || search.between(placed..next.at + 1);
    let has_turned = since().any(|(at, step)| {
        search.is_search_turn(at)
            && search.stack(owner).any(|frame| frame == step.frame)
            && (step.frame != owner || step.node.holds(site))
    });
    let has_come_back = since().any(|(_, step)| {
        let frame = &search.frames[step.frame];
        step.act == Act::Leave && !frame.is_helper && [step.frame, frame.caller].contains(&owner)
    });
    let is_in_her_line = search.exercise.task != Task::CompleteBoard
        && search.axis.line(next.square) == search.axis.line(queen)
        && next.square != queen;
    has_turned || (is_in_her_line && (has_come_back || !search.code.has_recursion()))
}

fn describe(search: &Search, queen: Queen, placed: usize, at: usize) -> Mistake {
    let (owner, site) = (search.frame(placed), search.site(placed));
    let puts = format!("this put a queen on {queen}");
    let own_later = || search.between(placed..at).filter(|(at, _)| search.frame(*at) == owner);
    let removes = ["remove", "pop", "retain"];
    let mut helpers = own_later().filter(|(at, it)| it.act == Act::Enter && search.site(*at).index > site.index);
    if let Some((call, _)) = helpers.find(|(_, it)| it.node.all().any(|it| it.is_one_of(Syntax::MethodCall, &removes))) {
        return search
            .mistake(Kind::WrongUndo, at)
            .titled("taking a queen back does not work")
            .at(search.site(call), "this ran, but she stayed")
            .at(site, puts)
            .asking("follow this call with the queen's row and column. What does it remove?");
    }

    // A `return` is the cause if it jumps over a removal that works at other times.
    let jump = own_later().map(|it| it.1).find(|it| it.frame == owner && it.act == Act::Jump);
    let jump = jump.map(|step| step.node).filter(|jump| {
        let removals = search.all().filter(|(_, it)| matches!(it.act, Act::Remove(_)));
        let mut sites = removals.map(|(at, _)| search.site(at));
        sites.any(|it| search.frames[owner].function.holds(it) && it.index > jump.index)
    });
    let leaves = "this leaves with the queen still there";
    search
        .mistake(Kind::MissingUndo, at)
        .at(jump.filter(|it| it.is(Syntax::Return)), leaves)
        .at(site, puts)
        .at(jump, leaves)
        .asking("what must be true of the board before the next square is tried?")
}
