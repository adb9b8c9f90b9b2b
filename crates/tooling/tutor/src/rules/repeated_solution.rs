//! The same solution is given twice.

use std::collections::HashMap;

use cases::sorted;
use course::Task;

use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::watch::{Act, Search};

pub(super) fn find(search: &Search) -> Option<Mistake> {
    let mut seen = HashMap::new();
    let (first, again, solution) = search.all().find_map(|(at, step)| match &step.act {
        Act::Found(given) if cases::is_solution(search.size(), given) => {
            Some((seen.insert(sorted(given), at)?, at, given))
        }
        _ => None,
    })?;
    // The two ways to it part in the innermost call that both go through.
    let way = |at: usize| {
        let frames = Vec::from_iter(search.stack(search.frame(at)));
        let calls = frames.windows(2).map(|two| {
            (
                two[1],
                search.frames[two[0]].call,
                search.start_of(two[0]) - usize::from(two[1] > 0),
            )
        });
        Vec::from_iter([(frames[0], search.site(at), at)].into_iter().chain(calls))
    };
    let (one, other) = (way(first), way(again));
    let (&(_, earlier, before), &(_, later, after)) = one
        .iter()
        .find_map(|a| Some((a, other.iter().find(|b| b.0 == a.0)?)))?;
    let looping = search
        .turns(before)
        .last()
        .map(|turn| search.steps[turn].node);

    let mistake = search.mistake(Kind::RepeatedWork, again);
    let mistake = if search.exercise.task == Task::YieldEach {
        let help = "what is on the stack when you return a solution, and what will the next call do with it?";
        mistake
            .at(search.site(again), "the next call comes back to this")
            .asking(help)
    } else if earlier != later && (looping.is_none() || search.turns(after).next().is_some()) {
        mistake
            .at(later, "this finds it again")
            .at(earlier, "this has found it already")
            .asking("what does each of the two do that the other does not?")
    } else if earlier != later {
        let mistake = mistake
            .at(looping, "this loop tries the square")
            .at(later, "and this call tries it again");
        mistake.asking("a loop and a call can each move on to the next square. Do you need both?")
    } else {
        let help = "the same queens can be placed in many orders. How many lines does one call have to try?";
        mistake
            .at(
                looping.unwrap_or(later),
                "two turns of this lead to the same queens",
            )
            .asking(help)
    };
    let story = format!(
        "{}, this solution was given more than once:",
        search.setting()
    );
    Some(mistake.saying(story).showing(solution, None))
}
