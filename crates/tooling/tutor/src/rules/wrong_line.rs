//! A call works on another line than the one that is due.

use cases::process::Value;

use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::watch::{Act, Frame, Search, Try};

pub(super) fn find(search: &Search) -> Option<Mistake> {
    let (tries, size) = (&search.tries, search.size());
    let is_due = |it: &Try| {
        let due = search.next_line(&it.queens);
        due >= size || search.axis.line(it.square) == due
    };
    // A call in the wrong line does no harm if another does the work.
    let is_short = |act: &Act| matches!(act, Act::Found(given) if given.len() < size);
    let gives_too_few = search.steps.iter().any(|it| is_short(&it.act))
        || search
            .outcome()
            .is_some_and(|it| it.returned == Some(true) && it.queens.len() != size);
    let never_tried = search
        .dead_end
        .as_ref()
        .filter(|end| search.tries_at(end).is_empty());
    let does_harm = |wrong: &Try| {
        gives_too_few
            || never_tried
                .as_ref()
                .is_some_and(|end| end.steps.contains(&wrong.at))
            || (search.end_of(wrong.frame).is_none() && search.run.stop.is_some())
    };
    let is_all_wrong = |wrong: &Try| {
        !tries
            .iter()
            .any(|it| (it.frame, &it.queens) == (wrong.frame, &wrong.queens) && is_due(it))
    };
    let mut undue = tries.iter().filter(|it| !is_due(it)).take(50);
    let wrong = undue.find(|it| is_all_wrong(it) && does_harm(it))?;

    let (line, due) = (
        search.axis.line(wrong.square),
        search.next_line(&wrong.queens),
    );
    // A function that only starts the search passes on what it was given.
    let passes_it_on = |it: &&Frame| {
        !search.code.is_recursive(it.function)
            && it.caller > 0
            && it.arguments.contains(&Value::Number(line as i64))
    };
    let callers = search
        .stack(wrong.frame)
        .skip(1)
        .map(|it| &search.frames[it]);
    let frame = callers
        .take_while(passes_it_on)
        .last()
        .unwrap_or(&search.frames[wrong.frame]);
    let word = search.axis.words().0;
    let is_passed = frame.caller > 0 && frame.arguments.contains(&Value::Number(line as i64));
    let has_placed = search.steps[search.start_of(frame.caller)].queens.len() < wrong.queens.len();
    let help = match has_placed || !is_passed {
        true => format!("which {word} is next, and how does this line know?"),
        false => format!("no queen was placed before this call. Which {word} should it work on?"),
    };
    let mistake = search
        .mistake(Kind::WrongArgument, wrong.at)
        .titled(format!("a call works on the wrong {word}"))
        .at(
            is_passed.then_some(frame.call),
            format!("this call starts in {word} {line}"),
        )
        .at(
            search.site(wrong.at),
            format!("this is about {}", wrong.square),
        )
        .asking(help);
    let what = format!(
        "the search tried {}, when {word} {due} was the next to fill:",
        wrong.square
    );
    Some(search.telling(mistake, what, &wrong.queens, wrong.square))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::example::{Example, FIRST_QUEEN};

    #[test]
    fn the_call_that_passes_the_line_is_blamed() {
        Example::on_a_board(4)
            .changing("col + 1", "col + 2")
            .doing(FIRST_QUEEN)
            .doing("fill(2 if=false turn=0 can_place=0,2 if=false turn=1 can_place=1,2 stopped")
            .shows(find, Kind::WrongArgument, "fill(board, col + 2);");
    }
}
