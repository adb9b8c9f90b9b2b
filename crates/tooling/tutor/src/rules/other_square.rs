//! One square is checked, and another is given the queen.

use board::Queen;

use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::syntax::Node;
use crate::watch::{Act, Search};

pub(super) fn find(search: &Search) -> Option<Mistake> {
    search.all().find_map(|(at, step)| {
        let (Act::Place(placed) | Act::BadPlace(placed)) = step.act else {
            return None;
        };
        let frame = search.frame(at);
        let checks = |from: usize| {
            search
                .between(from..at)
                .filter_map(move |(index, step)| match step.act {
                    Act::Check(square, safe) if search.frame(index) == frame => {
                        Some((index, square, safe))
                    }
                    _ => None,
                })
        };
        let (check, checked, true) = checks(search.start_of_try(at)).next_back()? else {
            return None;
        };
        if checks(search.start_of(frame)).any(|(_, square, _)| square == placed) {
            return None;
        }

        // The one to change is the one that is not where the search is due to be.
        let queens = &search.steps[check].queens;
        let counter = search.turns(at).next().map(|turn| &search.steps[turn].act);
        let fit = |square| {
            let is_in_line = search.axis.line(square) == search.next_line(queens);
            (
                is_in_line,
                counter == Some(&Act::Turn(Some(search.axis.choice(square)))),
            )
        };
        let mut places = [
            (search.site(at), format!("this places a queen on {placed}")),
            (search.site(check), format!("this checks {checked}")),
        ];
        // If the queen is also removed from that square, it is two against one.
        let mut calls = search.frames[frame].function.all();
        let is_alike = |it: Node| {
            it.children()
                .zip(search.site(at).children())
                .all(|(a, b)| a.reads_as(b))
        };
        if calls.any(|it| search.code.calls_one_of(it, &["remove"]) && is_alike(it))
            || fit(placed) > fit(checked)
        {
            places.reverse();
        }
        let help = match placed == Queen::new(checked.col, checked.row) {
            true => "which comes first, the row or the column?",
            false => {
                "the check and the queen must be about the same square. Which variables say where \
                 that is?"
            }
        };
        let mistake = search
            .mistake(Kind::WrongArgument, at)
            .titled("one square is checked, and another is used");
        let mistake = places
            .into_iter()
            .fold(mistake, |it, (node, label)| it.at(node, label));
        let story = format!(
            "{}, {checked} was found safe, but the queen went to {placed}:",
            search.setting()
        );
        Some(mistake.saying(story).showing(queens, placed).asking(help))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::example::Example;

    #[test]
    fn the_square_that_does_not_follow_the_loop_is_blamed() {
        Example::on_a_board(2)
            .changing(".place(row, col)", ".place(1, col)")
            .doing("solve( fill(0 if=false turn=0 can_place=0,0 if=true place=1,0 stopped")
            .shows(find, Kind::WrongArgument, "board.place(1, col);");
    }
}
