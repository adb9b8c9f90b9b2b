//! A search that picks its next line picks a full one, or not the tightest.

use board::Queen;
use board::given::attack_on;

use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::syntax::Syntax;
use crate::watch::{Act, Search};

pub(super) fn find(search: &Search) -> Option<Mistake> {
    let (call, setting) = (&search.call, search.setting());
    let choosers = [
        "min",
        "min_by",
        "min_by_key",
        "sort_by",
        "sort_by_key",
        "sort_unstable_by_key",
    ];
    let chooser = search
        .code
        .nodes()
        .find(|it| it.is_one_of(Syntax::MethodCall, &choosers));
    let choice = chooser.or(search
        .code
        .nodes()
        .find(|&it| it.is_loop() && search.code.has_search_call(it)))?;
    let label = "which lines take part in this choice?";
    if search.run.stop.as_ref().is_some_and(|it| it.is_a_limit()) {
        let is_safe =
            |it: &Queen| !call.blocked.contains(it) && attack_on(*it, &call.queens).is_none();
        let count =
            |square: &dyn Fn(usize) -> Queen| (0..call.size).map(square).filter(is_safe).count();
        let lines = (0..call.size).flat_map(|line| {
            [
                (count(&|row| Queen::new(row, line)), "column", line),
                (count(&|col| Queen::new(line, col)), "row", line),
            ]
        });
        let (fewest, word, line) = lines
            .min()
            .filter(|it| it.0 <= 1 && call.queens.is_empty() && call.size > 16)?;
        let squares = if fewest == 0 {
            "no open square"
        } else {
            "only one open square"
        };
        return Some(
            search
                .mistake(Kind::EndlessLoop, 0)
                .titled("the most constrained line is not filled first")
                .at(choice, label)
                .saying(format!(
                    "{setting}, {word} {line} has {squares}. A search that starts there sees at \
                     once that there is no solution. Yours was still trying other squares when it \
                     was stopped."
                ))
                .asking(
                    "do you count the safe squares of rows as well as of columns? And does an \
                     empty line with none at all win?",
                ),
        );
    }
    let end = search.dead_end.as_ref().filter(|it| it.wanted.is_some())?;
    let places_more = search
        .between(end.steps.start + 1..end.steps.end)
        .any(|(_, it)| matches!(it.act, Act::Place(_)));
    let mistake = search
        .mistake(Kind::WrongResult, end.steps.end - 1)
        .at(choice, label);
    let mistake = match places_more {
        true => mistake
            .titled("a solution is missed")
            .asking("is every safe square of the chosen line tried?"),
        false => mistake
            .titled("the search gives up with safe squares left")
            .asking(
                "how many safe squares does a line have once it has its queen? Should it be \
                 chosen?",
            ),
    };
    let mistake = mistake
        .saying(format!(
            "{setting}, the search backed up from these queens:"
        ))
        .showing(&end.queens, None);
    Some(
        mistake
            .saying("But they lead to this solution:")
            .showing(&end.solution, None),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::example::Example;

    #[test]
    fn giving_up_with_safe_squares_left_is_blamed_on_the_choice() {
        Example::on_a_board(1)
            .answering("completion")
            .changing("solve", "print_completions")
            .changing("0..board", "1..board")
            .doing("print_completions( fill(0 if=false ) )")
            .shows(find, Kind::WrongResult, "for row in 1..board.size() {");
    }
}
