//! The queens of a search that keeps them where they can't be seen, in a grid say.
//!
//! Such a search still gives itself away: when it makes a call for the next line in turn 2 of a
//! loop, it has chosen square 2 of this one.

use std::sync::Arc;

use board::Queen;

use super::step::{Act, Axis, Frame, Step};
use crate::syntax::{Code, Node};

/// The steps with those placements put in, or as they were if some call is not made in such a loop.
pub(super) fn with_implied_queens<'a>(
    code: &Code,
    steps: Vec<Step<'a>>,
    frames: &[Frame<'a>],
    axis: Axis,
) -> Vec<Step<'a>> {
    implied(code, &steps, frames, axis).unwrap_or(steps)
}

fn implied<'a>(
    code: &Code,
    steps: &[Step<'a>],
    frames: &[Frame<'a>],
    axis: Axis,
) -> Option<Vec<Step<'a>>> {
    let mut queens: Vec<Queen> = steps.first()?.queens.to_vec();
    let mut shared: Arc<[Queen]> = queens.as_slice().into();
    // Each frame's latest turn of a loop that goes on with the search, and the queen placed for it.
    let mut turns: Vec<Option<(Node, usize)>> = vec![None; frames.len()];
    let mut placed: Vec<Option<Queen>> = vec![None; frames.len()];
    let mut all = Vec::new();
    for step in steps {
        let frame = &frames[step.frame];
        let mut add_move = |act, queens: &[Queen]| {
            shared = queens.into();
            Step {
                act,
                node: frame.call,
                frame: frame.caller,
                queens: Arc::clone(&shared),
            }
        };
        let (mut before, mut after) = (None, None);
        match step.act {
            Act::Turn(Some(counter)) if code.has_search_call(step.node) => {
                turns[step.frame] = Some((step.node, counter))
            }
            Act::Enter if !frame.is_helper && code.is_recursive(frames[frame.caller].function) => {
                let (_, choice) = turns[frame.caller].filter(|(it, _)| it.holds(frame.call))?;
                let queen = axis.square(queens.len(), choice);
                queens.push(queen);
                placed[step.frame] = Some(queen);
                before = Some(add_move(Act::Place(queen), &queens));
            }
            Act::Leave => {
                if let Some(queen) = placed[step.frame] {
                    queens.pop();
                    after = Some(add_move(Act::Drop(queen), &queens));
                }
            }
            _ => {}
        }
        let queens = match &after {
            Some(_) => all
                .last()
                .map_or(Arc::clone(&shared), |it: &Step| Arc::clone(&it.queens)),
            None => Arc::clone(&shared),
        };
        all.extend(
            before
                .into_iter()
                .chain([Step {
                    queens,
                    ..step.clone()
                }])
                .chain(after),
        );
    }
    Some(all)
}
