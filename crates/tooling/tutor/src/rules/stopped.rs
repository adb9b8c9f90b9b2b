//! A call that did not return. This says where it was at the end; the other rules look for a cause.

use cases::process::Stop;

use super::built_in::size_in;
use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::syntax::{Node, Syntax};
use crate::watch::{Act, Search};

pub(crate) fn find(search: &Search) -> Option<Mistake> {
    let stop = search.run.stop.as_ref()?;
    let mistake = |kind| {
        search
            .mistake(kind, search.end())
            .saying(format!("{} {stop}.", search.shown_call()))
    };
    let last = search
        .steps
        .last()
        .map(|it| it.node)
        .filter(|it| !it.is(Syntax::Function));
    let recent = |is_wanted: &dyn Fn(Node) -> bool| {
        search
            .steps
            .iter()
            .rev()
            .take(200)
            .map(|it| it.node)
            .find(|it| {
                !it.is_loop()
                    && !it.is(Syntax::Function)
                    && !it.is(Syntax::If)
                    && it.all().any(is_wanted)
            })
    };
    Some(match stop {
        Stop::Panic { message, .. } => panicked(search, stop, message, mistake),
        Stop::TooManyMoves | Stop::OutOfTime => mistake(Kind::EndlessLoop)
            .at(busiest_loop(search), "this loop did not end")
            .or_at(last, "this is the last line that was seen")
            .asking(
                "what changes on every turn, so that it must come to an end? Does that happen on \
                 every path?",
            ),
        Stop::RunawayRecursion => mistake(Kind::RunawayRecursion)
            .at(
                search
                    .frames
                    .iter()
                    .rev()
                    .find(|it| search.code.is_recursive(it.function))
                    .map(|it| it.call),
                "each call makes another",
            )
            .asking("what gets smaller with every call, and which base case catches it?"),
        Stop::TooMuchOutput => mistake(Kind::TooMuchOutput)
            .at(recent(&|it| it.is_print()), "this ran again and again")
            .at(busiest_loop(search), "in this loop")
            .asking("is this inside a loop that never ends? If not, print less."),
        Stop::OutOfMemory => mistake(Kind::OutOfMemory)
            .at(last, "this is the last line that was seen")
            .asking("backtracking needs little more than one board. What keeps growing?"),
        Stop::Exited => mistake(Kind::Exited)
            .at(
                recent(&|it| it.is_one_of(Syntax::Call, &["exit"])),
                "this ends the program, and not just the search",
            )
            .asking("the caller is waiting for your function to return. How else can it finish?"),
        Stop::Crashed => mistake(Kind::Panic)
            .titled("the answer crashes")
            .at(last, "this is the last line that was seen")
            .asking("nothing here needs `unsafe` or `abort`. Does it still crash without them?"),
    })
}

fn panicked(
    search: &Search,
    stop: &Stop,
    message: &str,
    mistake: impl Fn(Kind) -> Mistake,
) -> Mistake {
    let numbers = Vec::from_iter(message.split(' ').filter_map(|it| it.parse::<usize>().ok()));
    let is_just_past_the_end =
        message.starts_with("index out of bounds") && numbers.first() == numbers.last();
    let mistake = if message.contains("subtract with overflow") {
        let help = "a `usize` can't be negative. Can you compare before you subtract, or add on \
                    the other side instead? For a distance there is `abs_diff`.";
        mistake(Kind::Underflow)
            .at(search.panic, "the second number was the larger")
            .asking(help)
    } else if stop.is_todo() {
        let mistake = mistake(Kind::Panic).titled("a todo!() is still there");
        mistake
            .at(search.panic, "the search got as far as this")
            .asking("what should happen at this point?")
    } else if is_just_past_the_end {
        // The loop is to blame if its counter is the index.
        let counter = Act::Turn(numbers.first().copied());
        let turn = search.steps.iter().rfind(|it| {
            matches!(it.act, Act::Turn(_)) && search.panic.is_some_and(|at| it.node.holds(at))
        });
        let looping = turn.filter(|it| {
            it.act == counter
                && it.node.child(0).is_some_and(|head| {
                    ["..=", "<="].contains(&head.word()) || size_in(search.code, it.node).is_some()
                })
        });
        let mistake = mistake(Kind::OffByOne)
            .titled("an index is one past the end")
            .at(looping.map(|it| it.node), "this goes one too far");
        mistake
            .at(search.panic, "the index is used here")
            .asking("indices count from 0. Which is the last one?")
    } else {
        mistake(Kind::Panic)
            .at(search.panic, "it panicked here")
            .asking("what does this line take for granted, and is that true for this call?")
    };
    match search.steps.last().filter(|it| !it.queens.is_empty()) {
        Some(last) => mistake
            .saying("The queens at that moment:")
            .showing(&last.queens, None),
        None => mistake,
    }
}

/// Of the loops that were still open at the end, the one that has made the most turns.
pub(super) fn busiest_loop<'a>(search: &Search<'a>) -> Option<Node<'a>> {
    let open = Vec::from_iter(search.stack(search.steps.last()?.frame));
    let turns = search
        .steps
        .iter()
        .filter(|it| matches!(it.act, Act::Turn(_)) && open.contains(&it.frame));
    let loops = Vec::from_iter(turns.map(|it| it.node).filter(|it| !it.is(Syntax::Closure)));
    let count = |node: &Node| {
        (
            !node.is(Syntax::For),
            loops.iter().filter(|it| *it == node).count(),
        )
    };
    search
        .code
        .nodes()
        .filter(|it| loops.contains(it))
        .max_by_key(count)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::example::Example;

    #[test]
    fn a_loop_that_does_not_end_is_blamed() {
        Example::on_a_board(4)
            .changing("for row in 0..board.size()", "while row < 4")
            .doing("solve( fill(0 if=false turn=0 turn=0 stopped")
            .shows(find, Kind::EndlessLoop, "while row < 4 {");
    }
}
