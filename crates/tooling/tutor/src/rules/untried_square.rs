//! A square of a solution is never tried.

use board::Queen;
use cases::process::Value;

use super::built_in::size_in;
use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::syntax::{Node, Syntax};
use crate::watch::{Act, DeadEnd, Search, Try};

pub(super) fn find(search: &Search) -> Option<Mistake> {
    let end = search.dead_end()?;
    let wanted = end.wanted?;
    let mut tries = search.tries();
    tries.retain(|it| {
        end.steps.contains(&it.at) && it.at > end.steps.start && it.queens == end.queens
    });
    let is_in_line = |it: &Try| search.axis.line(it.square) == search.axis.line(wanted);
    if tries.iter().any(|it| it.square == wanted)
        || (!tries.is_empty() && !tries.iter().any(is_in_line))
    {
        return None;
    }
    tries.retain(is_in_line);

    let mut calls = search
        .between(end.steps.clone())
        .filter(|&(at, it)| search.is_search_call(at) && it.queens == end.queens);
    let frame = tries
        .last()
        .map(|it| it.frame)
        .or_else(|| calls.next_back().map(|(_, it)| it.frame));
    let mistake = match frame {
        None => goes_no_deeper(search, &end)?,
        Some(frame) => {
            let mut loops = search
                .own_steps(frame)
                .map(|(_, it)| it.node)
                .filter(|it| it.is_loop());
            let holds_a_try = |node: &Node| {
                search.code.has_search_call(*node)
                    || tries.iter().any(|it| node.holds(search.site(it.at)))
            };
            let innermost = tries
                .last()
                .and_then(|it| search.turns(it.at).next())
                .map(|it| search.steps[it].node);
            let at = search
                .end_of(frame)
                .unwrap_or(search.end())
                .min(end.steps.end);
            match innermost.or(loops.find(holds_a_try)) {
                Some(looping) => in_a_loop(search, at, frame, looping, &tries, wanted),
                None => without_a_loop(search, at, frame, &tries, &end)?,
            }
        }
    };
    let story = format!(
        "{}, {wanted} was never tried with these queens, though it leads to a solution:",
        search.setting()
    );
    Some(mistake.saying(story).showing(&end.queens, wanted))
}

/// The last queen is placed, and no call follows.
fn goes_no_deeper(search: &Search, end: &DeadEnd) -> Option<Mistake> {
    let (placed, line_word) = (end.steps.start, search.axis.words().0);
    let function = search.frames[search.frame(placed)].function;
    let skipped = search
        .code
        .search_calls(function)
        .find(|call| call.index > search.site(placed).index);
    let mistake = search.mistake(Kind::FirstChoiceOnly, end.steps.end - 1);
    let mistake = mistake.titled(format!("the search does not go on to the next {line_word}"));
    let mistake = mistake
        .at(skipped, "this call was not made")
        .at(search.site(placed), "this queen was placed");
    Some(mistake.asking(match skipped.and_then(Node::parent) {
        Some(it) if it.is_one_of(Syntax::Binary, &["||", "&&"]) => format!("`a {} b` does not run `b` once `a` has decided the result. Must this call be made anyway?", it.word()),
        _ => format!("once a queen is placed, who fills the next {line_word}?"),
    }))
}

fn in_a_loop(
    search: &Search,
    at: usize,
    frame: usize,
    looping: Node,
    tries: &[Try],
    wanted: Queen,
) -> Mistake {
    let (word, choice) = (search.axis.words().1, search.axis.choice(wanted));
    let mistake = |kind| search.mistake(kind, at);
    let steps = || search.own_steps(frame).filter(|(index, _)| *index <= at);
    let leaves = |node: Node| {
        node.is(Syntax::Return)
            || (node.is(Syntax::Break)
                && node
                    .outwards()
                    .find(|it| it.is_loop())
                    .is_some_and(|it| it.holds(looping) || node.text().contains('\'')))
    };
    let jump =
        steps().rfind(|(_, it)| it.act == Act::Jump && looping.holds(it.node) && leaves(it.node));
    let has_found = search
        .between(search.start_of(frame)..at)
        .any(|(_, it)| matches!(it.act, Act::Found(_)));
    let goes_on = match has_found {
        true => "every solution is wanted. What should the loop do after one is found?".to_string(),
        false => format!(
            "this square led nowhere, but the next may. When have all the {word}s been tried?"
        ),
    };
    if let Some((_, jump)) = jump {
        return mistake(Kind::FirstChoiceOnly)
            .at(jump.node, "this ran, and ended the loop")
            .at(looping, format!("{word} {choice} was still to come"))
            .asking(goes_on);
    }
    let head = looping.child(0).filter(|_| looping.is(Syntax::While));
    let has_placed = search
        .between(tries.last().map_or(at, |it| it.at)..at)
        .any(|(_, it)| matches!(it.act, Act::Place(_)));
    if has_placed
        && (looping.is(Syntax::Closure) && has_found
            || head.is_some_and(|it| it.is_one_of(Syntax::Binary, &["&&"])))
    {
        return mistake(Kind::FirstChoiceOnly)
            .at(looping, format!("this ended before {word} {choice}"))
            .asking(goes_on);
    }
    if let [first, .., last] = tries
        && first.square == last.square
    {
        let mistake =
            mistake(Kind::WrongArgument).titled("the loop tries the same square every time");
        return mistake
            .at(
                search.site(first.at),
                format!("this is always {}", first.square),
            )
            .asking("which variable changes with each turn of the loop?");
    }

    let choices = Vec::from_iter(tries.iter().map(|it| search.axis.choice(it.square)));
    let label = match (choices.iter().min(), choices.iter().max()) {
        (Some(low), Some(high)) => {
            format!("this tried {word}s from {low} to {high}, but not {choice}")
        }
        _ => format!("this tried no {word} at all"),
    };
    // Where a counter that is stepped by hand starts.
    let counter = head.and_then(|it| {
        it.all()
            .filter(|it| it.is(Syntax::Name))
            .find_map(|it| it.declaration().filter(|it| it.0.is_mutable))
    });
    let start = counter
        .map(|it| it.1)
        .filter(|it| it.is(Syntax::Let))
        .or(looping
            .child(0)
            .and_then(|it| it.all().find(|it| it.is(Syntax::Range))?.child(0)));
    let first = choices.first().copied().filter(|&it| it > choice);
    let is_parameter = |node: Node| {
        node.is(Syntax::Name)
            && node
                .declaration()
                .is_some_and(|it| it.1.is(Syntax::Function))
    };
    let is_passed = first.is_some_and(|it| {
        search.frames[frame]
            .arguments
            .contains(&Value::Number(it as i64))
    }) && (start.is_some_and(|it| it.all().any(is_parameter))
        || counter.is_some_and(|it| it.1.is(Syntax::Function)));
    if is_passed && search.frames[frame].caller > 0 {
        return starts_late(search, at, frame, choices[0]).at(looping, label);
    }
    if let Some((_, size)) = size_in(search.code, looping).filter(|it| it.1 <= choice) {
        return mistake(Kind::HardCoded)
            .titled(format!("this only works up to size {size}"))
            .at(looping, label)
            .asking("how many squares does a line have on this board?");
    }
    let starts_here = start.filter(|it| first.is_some() && it.is(Syntax::Let));
    let mistake = mistake(Kind::OffByOne)
        .titled(format!("a {word} is left out"))
        .at(starts_here, "the loop starts from here");
    mistake.at(looping, label).asking(format!(
        "which is the first {word} to try, and which is the last?"
    ))
}

fn starts_late(search: &Search, at: usize, frame: usize, first: usize) -> Mistake {
    let (line_word, word) = search.axis.words();
    search
        .mistake(Kind::WrongArgument, at)
        .titled(format!(
            "the next {line_word} does not start from its first {word}"
        ))
        .at(
            search.frames[frame].call,
            format!("this call starts at {word} {first}"),
        )
        .asking(format!(
            "which {word}s of a new {line_word} have been tried already?"
        ))
}

/// Each call tries one square, or none.
fn without_a_loop(
    search: &Search,
    at: usize,
    frame: usize,
    tries: &[Try],
    end: &DeadEnd,
) -> Option<Mistake> {
    let (word, choice) = (search.axis.words().1, search.axis.choice(end.wanted?));
    let function = search.frames[frame].function;
    let mistake = |kind| search.mistake(kind, at);
    let returns_at_once = |frame: usize| {
        let exit = search.exit(frame).and_then(|exit| search.guard(exit));
        exit.or(search
            .own_steps(frame)
            .rfind(|(_, it)| matches!(it.act, Act::Branch(_)))
            .map(|(_, it)| it.node))
    };
    let (Some(first), Some(last)) = (tries.first(), tries.last()) else {
        let mistake = mistake(Kind::BadBaseCase).titled("a call returns before the board is full");
        return Some(
            mistake
                .at(returns_at_once(frame)?, "this ends the call")
                .asking("when is there really nothing left to try?"),
        );
    };
    if !search.code.is_recursive(function) && search.code.has_recursion() {
        let mistake = mistake(Kind::HardCoded).titled("one queen always stands on the same square");
        return Some(
            mistake
                .at(
                    search.site(last.at),
                    format!("only {} is tried", last.square),
                )
                .asking("does every solution have a queen there?"),
        );
    }
    if tries
        .iter()
        .all(|it| search.axis.choice(it.square) > choice)
        && search.axis.choice(first.square) + 1 < search.size() + usize::from(tries.len() == 1)
    {
        return Some(starts_late(
            search,
            at,
            first.frame,
            search.axis.choice(first.square),
        ));
    }

    let callees = search.between(last.at..at).filter(|&(index, it)| {
        search.is_search_call(index) && search.frames[it.frame].caller == frame
    });
    let callees = Vec::from_iter(callees.map(|(_, it)| it));
    if let Some(next) = callees.iter().find(|it| it.queens == end.queens) {
        let mistake = mistake(Kind::OffByOne)
            .titled(format!("a {word} is left out"))
            .at(
                returns_at_once(next.frame),
                format!("this ends the call before {word} {choice} is tried"),
            );
        return Some(
            mistake
                .at(search.frames[next.frame].call, "the call is made here")
                .asking(format!("which is the last {word} to try?")),
        );
    }
    let mistake = mistake(Kind::FirstChoiceOnly).asking(format!("whatever comes of this square, the next {word} must be tried too. On which paths does that happen?"));
    let made_by = search.frames[frame].call;
    if first.frame == frame && !function.holds(made_by)
        || search.frames[first.frame].caller == search.frames[frame].caller && tries.len() > 1
    {
        let has_next_call = search.code.search_calls(function).count() > 1
            && !search
                .code
                .branches(search.frames[search.frames[frame].caller].function);
        if !has_next_call || tries.len() > 1 {
            return Some(mistake.at(made_by, format!("no call is made for {word} {choice}")));
        }
    }
    let not_made = search
        .code
        .search_calls(function)
        .filter(|call| {
            callees
                .iter()
                .all(|it| search.frames[it.frame].call != *call)
        })
        .last();
    let exit = search
        .exit(frame)
        .map(|at| search.site(at))
        .filter(|it| it.is(Syntax::Return));
    let mistake = mistake
        .at(exit, "this ran, and ended the call")
        .at(not_made, "this call was not made");
    Some(mistake.or_at(
        search.site(last.at),
        format!("nothing goes on from here to {word} {choice}"),
    ))
}
