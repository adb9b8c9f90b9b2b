//! A call works on another line than the one that is due.

use cases::process::Value;

use crate::kind::Kind;
use crate::mistake::Mistake;
use crate::watch::{Act, Search, Try};

pub(super) fn find(search: &Search) -> Option<Mistake> {
    let (tries, dead_end) = (search.tries(), search.dead_end());
    let is_due = |it: &Try| {
        let due = search.next_line(&it.queens);
        due >= search.size() || search.axis.line(it.square) == due
    };
    // A call in the wrong line does no harm if another does the work.
    let does_harm = |wrong: &Try| {
        let mut steps = search.between(wrong.at..search.end_of(wrong.frame).unwrap_or(usize::MAX));
        let gives_too_few = steps
            .any(|(_, it)| matches!(&it.act, Act::Found(given) if given.len() < search.size()));
        let is_all_there_is = dead_end.as_ref().is_some_and(|end| {
            let mut others = tries
                .iter()
                .filter(|it| end.steps.contains(&it.at) && it.queens == end.queens);
            end.steps.contains(&wrong.at) && !others.any(|it| Some(it.square) == end.wanted)
        });
        let is_stopped = search.end_of(wrong.frame).is_none() && search.run.stop.is_some();
        let ends_short = search
            .outcome()
            .is_some_and(|it| it.returned == Some(true) && it.queens.len() != search.size());
        gives_too_few || is_all_there_is || is_stopped || ends_short
    };
    let mut undue = tries.iter().filter(|it| !is_due(it)).take(50);
    let wrong = undue.find(|wrong| {
        !tries.iter().any(|it| it.frame == wrong.frame && is_due(it)) && does_harm(wrong)
    })?;

    let (word, frame) = (search.axis.words().0, &search.frames[wrong.frame]);
    let (line, due) = (
        search.axis.line(wrong.square),
        search.next_line(&wrong.queens),
    );
    let is_passed = frame.caller > 0 && frame.arguments.contains(&Value::Number(line as i64));
    let mistake = search
        .mistake(Kind::WrongArgument, wrong.at)
        .titled(format!("a call works on the wrong {word}"));
    let mistake = mistake.at(
        is_passed.then_some(frame.call),
        format!("this call starts in {word} {line}"),
    );
    let mistake = mistake.at(
        search.site(wrong.at),
        format!("this is about {}", wrong.square),
    );
    let story = format!(
        "{}, the search tried {}, when {word} {due} was the next to fill:",
        search.setting(),
        wrong.square
    );
    let has_placed = search.steps[search.start_of(frame.caller)].queens.len() < wrong.queens.len();
    let help = match has_placed || !is_passed {
        true => format!("which {word} is next, and how does this line know?"),
        false => {
            format!("no queen was placed before this call. Is the search ready for another {word}?")
        }
    };
    Some(
        mistake
            .saying(story)
            .showing(&wrong.queens, wrong.square)
            .asking(help),
    )
}
