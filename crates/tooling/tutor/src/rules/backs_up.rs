//! A dead end is left by a further call, and not by returning.

use cases::Rule;
use cases::process::Stop;

use crate::facts::Facts;
use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::watch::{Act, Search};

pub(super) fn find(facts: &Facts, search: &Search) -> Option<Mistake> {
    // A large board's trace is cut, but a small one shows the same.
    let is_too_deep = facts
        .broken_rule()
        .is_some_and(|(rule, _)| rule == Rule::BackUpByReturning)
        || search.run.stop == Some(Stop::RunawayRecursion);
    in_run(search).or_else(|| is_too_deep.then(|| in_run(&facts.watch(&cases::Call::empty(4))))?)
}

fn in_run(search: &Search) -> Option<Mistake> {
    search.all().find_map(|(at, step)| {
        let Act::Remove(queen) = step.act else { return None };
        let (frame, owner) = (search.frame(at), search.frame(search.placement(queen, at)?));
        search.stack(frame).skip(1).find(|&it| it == owner)?;
        let mut later = search.between(at + 1..search.end_of(frame).unwrap_or(usize::MAX));
        let (call, next) = later.find(|(index, _)| search.is_search_call(*index))?;
        let story = format!(
            "{}, the search took the queen on {queen} back, and then made a further call. The call \
             that placed her was still waiting, so the stack grows even while the search goes back.",
            search.setting()
        );
        // A call for a new queen goes forward again.
        (next.queens.len() <= step.queens.len()).then(|| {
            search
                .mistake(Kind::BacksUpByCalling, call)
                .at(search.frames[next.frame].call, "this call goes back a step")
                .at(search.site(at), "this takes back an earlier call's queen")
                .saying(story)
                .asking("the earlier call knows which square it tried. How can you get back into that call?")
        })
    })
}
