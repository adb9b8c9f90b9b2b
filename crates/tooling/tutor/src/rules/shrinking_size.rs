//! The size of the board is passed on as if it counted the queens that are left.

use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::syntax::Node;
use crate::watch::Search;

pub(super) fn find(search: &Search) -> Option<Mistake> {
    let heads = search
        .choosing_loops()
        .into_iter()
        .filter_map(|it| it.end_test().child(0));
    let mut bounds = heads.flat_map(Node::all);
    let (bound, frame, smaller) = bounds.find_map(|bound| {
        let frames = 1..search.frames.len();
        let mut calls = frames.filter(|&it| search.frames[it].function.holds(bound));
        let first = search
            .argument(calls.next()?, bound)
            .filter(|&it| it == search.size())?;
        let shrunk = |frame| {
            Some((
                bound,
                frame,
                search.argument(frame, bound).filter(|&it| it < first)?,
            ))
        };
        calls.find_map(shrunk)
    })?;
    let at = search.start_of(frame);
    let mistake = search
        .mistake(Kind::WrongArgument, at)
        .titled("the next call gets a smaller size")
        .at(search.frames[frame].call, format!("this passes {smaller}"))
        .at(bound, "and this loop takes it for the size")
        .asking("the board stays the same. Which argument should too?");
    let what = format!("the call for these queens was told that the size is {smaller}:");
    Some(search.telling(mistake, what, &search.steps[at].queens, None))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::example::Example;

    #[test]
    fn the_call_that_passes_less_is_blamed() {
        Example::on_a_list(4)
            .changing("if add_queen(size,", "if add_queen(size - 1,")
            .doing("add_queen(4 if=false turn=0 is_valid=0,0 if=true push=0,0 add_queen(3 stopped")
            .shows(
                find,
                Kind::WrongArgument,
                "if add_queen(size - 1, queens) {",
            );
    }
}
