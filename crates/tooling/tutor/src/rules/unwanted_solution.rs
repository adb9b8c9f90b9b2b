//! A sound solution is given that the call did not ask for, or an earlier one is lost.

use cases::process::Value;

use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::watch::{Act, Search};

pub(super) fn find(search: &Search) -> Option<Mistake> {
    let call = &search.call;
    search.all().find_map(|(at, step)| match &step.act {
        Act::Change(Value::Solutions { .. })
            if !search.outcome()?.solutions.starts_with(&call.solutions) =>
        {
            let mistake = search
                .mistake(Kind::WrongResult, at)
                .titled("an earlier solution is lost or moved");
            let story = format!(
                "{}, `solutions` did not start as it had been given.",
                search.setting()
            );
            Some(
                search
                    .blaming(mistake, at, "this changes what was there")
                    .saying(story)
                    .asking("where should new solutions go?"),
            )
        }
        Act::Found(given) => {
            let blocked = given.iter().find(|it| call.blocked.contains(it));
            let too_early = given
                .iter()
                .find(|it| it.row == call.row && it.col < call.col);
            let queen = *blocked.or(too_early)?;
            let placed = search.placement(queen, at)?;
            let looping = search
                .turns(placed)
                .last()
                .map(|turn| search.steps[turn].node);
            let mistake = match blocked {
                Some(_) => search
                    .blaming(
                        search.mistake(Kind::WrongResult, placed),
                        placed,
                        "this square is not one of `open`",
                    )
                    .titled("a queen stands on a blocked square")
                    .asking(
                        "the board knows nothing of blocked squares. Where do the squares that \
                         you try come from?",
                    ),
                None => search
                    .mistake(Kind::WrongArgument, placed)
                    .titled("the search does not resume where it was told to")
                    .at(
                        looping.unwrap_or(search.site(placed)),
                        format!("this tries column {}", queen.col),
                    )
                    .asking(format!(
                        "the columns before {} have been tried already in this row. Which \
                         argument says so?",
                        call.col
                    )),
            };
            let story = format!(
                "{}, this was given as a solution, with a queen on {queen}:",
                search.setting()
            );
            Some(mistake.saying(story).showing(given, None))
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::example::{Example, FIRST_QUEEN};

    #[test]
    fn a_queen_on_a_blocked_square_is_blamed() {
        let example = Example::on_a_board(1)
            .answering("completion")
            .changing("solve", "print_completions");
        let mut example = example
            .doing(&FIRST_QUEEN.replace("solve", "print_completions"))
            .doing("fill(1 if=true display return ) remove=0,0 ) )");
        example.call.blocked = vec![board::Queen::new(0, 0)];
        example.shows(find, Kind::WrongResult, "board.place(row, col);");
    }
}
