//! A square of a solution is tried, and gets no queen.

use board::given::attack_on;
use cases::process::Value;

use super::own_test::{Marks, blame_test};
use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::syntax::Syntax;
use crate::watch::{Act, Search};

pub(super) fn find(search: &Search) -> Option<Mistake> {
    let end = search.dead_end()?;
    let wanted = end.wanted?;
    let tried = search
        .tries()
        .into_iter()
        .find(|it| end.steps.contains(&it.at) && it.square == wanted && it.queens == end.queens);
    // With no loop and no check, only a call's arguments show which square it is about.
    let numbers = [wanted.row, wanted.col].map(|it| Value::Number(it as i64));
    let is_about_it = |&(at, _): &(usize, _)| {
        let frame = search.steps[at].frame;
        let has_test = || {
            search
                .between(at + 1..search.end_of(frame).unwrap_or(at))
                .any(|(index, it)| search.frame(index) == frame && it.frame != frame)
        };
        search.is_search_call(at)
            && search.steps[at].queens == end.queens
            && search.frames[frame]
                .arguments
                .windows(2)
                .any(|two| two == numbers || two.iter().rev().eq(&numbers))
            && search
                .own_steps(frame)
                .all(|(_, it)| !search.code.has_search_call(it.node) || !it.node.is_loop())
            && has_test()
    };
    let has_checks = search
        .steps
        .iter()
        .any(|it| matches!(it.act, Act::Check(..)));
    let called = || {
        search
            .between(end.steps.clone())
            .find(is_about_it)
            .map(|(at, _)| at)
            .filter(|_| !has_checks)
    };
    let start = tried.map(|it| it.at).or_else(called)?;

    let frame = search.frame(start);
    let is_next = |&(at, step): &(usize, &crate::watch::Step)| {
        let is_turn = matches!(step.act, Act::Turn(_))
            && step.frame == frame
            && search.code.has_search_call(step.node);
        is_turn || search.is_search_call(at) || (step.act == Act::Leave && step.frame == frame)
    };
    let stop = search
        .between(start + 1..usize::MAX)
        .find(is_next)
        .map_or(search.end(), |(at, _)| at);
    let branch = search
        .between(start..stop)
        .find(|(_, it)| matches!(it.act, Act::Branch(_)) && it.frame == frame);
    let branch = branch.map(|(_, it)| it.node);
    let was_attacked = search.between(0..start).any(|(_, it)| matches!(it.act, Act::Remove(gone) | Act::Drop(gone) if attack_on(wanted, &[gone]).is_some()));
    let has_found = search
        .between(0..start)
        .any(|(_, it)| matches!(it.act, Act::Found(_)));
    let reads_a_flag = branch.and_then(|it| it.child(0)).is_some_and(|condition| {
        let mut flags = search
            .between(0..start)
            .filter(|(_, it)| it.act == Act::Change(Value::Bool(true)));
        flags.any(|(_, set)| {
            set.node.child(0).is_some_and(|flag| {
                !flag.is(Syntax::Index) && condition.all().any(|it| it.reads_as(flag))
            })
        })
    });

    let mistake = |kind| search.mistake(kind, stop);
    let mistake = match Marks::of(search, start)
        .filter(|_| was_attacked && is_sound_at_first(search))
    {
        _ if has_found && reads_a_flag => mistake(Kind::FirstChoiceOnly)
            .titled("the search stops trying after a solution")
            .at(branch, "this skips the square")
            .asking(
                "every solution is wanted. Should one that is found change what is tried next?",
            ),
        Some(marks) => match marks.never_cleared() {
            Some(mark) => mistake(Kind::MissingUndo)
                .titled("a mark is never cleared")
                .at(mark, "this stays after its queen has gone"),
            None => mistake(Kind::WrongUndo)
                .titled("a mark is not put back as it was")
                .at(
                    marks.clearing.first().copied(),
                    "this runs when a queen is taken back",
                ),
        }
        .at(branch, "so this refuses the square")
        .asking("each thing that you note for a queen must be undone when she goes. Which is not?"),
        None if matches!(search.steps[start].act, Act::Check(..)) => mistake(Kind::WrongAttackTest)
            .titled("a safe square is refused")
            .at(
                branch.unwrap_or(search.site(start)),
                "the check said yes, but no queen was placed",
            )
            .asking("the check says true for a safe square. When should a queen be placed?"),
        None => blame_test(
            search,
            mistake(Kind::WrongAttackTest),
            start..stop,
            &end.queens,
            None,
        )
        .or_at(branch, "this refuses it"),
    };
    let story = format!(
        "{}, {wanted} got no queen, though it is safe and leads to a solution:",
        search.setting()
    );
    Some(mistake.saying(story).showing(&end.queens, wanted))
}

/// Whether every safe square that is tried gets its queen, until the search first backs up.
fn is_sound_at_first(search: &Search) -> bool {
    let backs_up = search
        .steps
        .iter()
        .position(|it| matches!(it.act, Act::Remove(_) | Act::Drop(_)));
    let first = search.between(0..backs_up.unwrap_or(0));
    let placed = Vec::from_iter(
        first
            .filter(|(_, it)| matches!(it.act, Act::Place(_)))
            .map(|(_, it)| &it.queens),
    );
    let mut tries = search
        .tries()
        .into_iter()
        .take_while(|it| Some(it.at) < backs_up);
    tries.all(|it| {
        attack_on(it.square, &it.queens).is_some()
            || placed
                .iter()
                .any(|queens| queens.last() == Some(&it.square))
    })
}
