//! A square beyond the edge of the board is tried.

use super::built_in::size_in;
use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::syntax::Node;
use crate::watch::{Act, Search};

pub(super) fn find(search: &Search) -> Option<Mistake> {
    let (size, (line_word, word)) = (search.size(), search.axis.words());
    let given = search
        .outcome()
        .map_or(Vec::new(), |it| search.exercise.solutions_in(it));
    let beyond = search.tries().into_iter().find(|it| {
        // A list does not mind, so there it does harm only if it ends up in a solution.
        let does_harm = given.iter().any(|solution| solution.contains(&it.square))
            || (it.at == search.end() && search.run.stop.is_some());
        search.axis.choice(it.square) >= size && search.axis.line(it.square) < size && does_harm
    })?;
    let (at, choice) = (beyond.at, search.axis.choice(beyond.square));

    let mut turns = search.turns(at).chain([at]).map(|turn| &search.steps[turn]);
    let looping = turns
        .find(|turn| turn.act == Act::Turn(Some(choice)))
        .map(|it| it.node);
    let earlier = search
        .own_steps(beyond.frame)
        .take_while(|(index, _)| *index < at);
    let is_bound = |node: &Node| {
        node.child(0)
            .is_some_and(|it| it.all().any(Node::is_comparison))
    };
    let bound = earlier
        .filter(|(_, it)| matches!(it.act, Act::Branch(_)))
        .map(|(_, it)| it.node)
        .filter(is_bound)
        .last();
    let cause = looping.or(bound).unwrap_or(search.site(at));

    let mistake = match size_in(search.code, cause).filter(|it| it.1 > size) {
        Some((_, number)) => search
            .mistake(Kind::HardCoded, at)
            .titled(format!("this only works when the size is {number}")),
        None => search
            .mistake(Kind::OffByOne, at)
            .titled(format!("a {word} beyond the edge is tried")),
    };
    let story = format!(
        "{}, the search tried {word} {choice} of {line_word} {}. But the last {word} is {}.",
        search.setting(),
        search.axis.line(beyond.square),
        size - 1
    );
    let help =
        format!("{word}s count from 0. Which is the last one, and where does your code stop?");
    let mistake = mistake.at(cause, format!("this lets {word} {choice} through"));
    Some(
        mistake
            .at(search.site(at), "it is used here")
            .saying(story)
            .asking(help),
    )
}
