//! Given queens and blocked squares, and the most constrained line first.

use board::given::attack_on;
use board::{Action, Queen};
use cases::exercises::completion::{SUITE, call, puzzle};
use cases::{Call, Case, Invariant, Outcome, board_with};
use fastrand::Rng;

use super::one_arg::call_per_queen;
use crate::exercise::Points;
use crate::tutor::{Failure, Kind, Mistake, Tutor, repeated, wrong_move};
use crate::variant::{Calls, Moves};
use crate::{Exercise, Finds, Quick, Takes, Task, Variant};

pub(super) static VARIANT: Variant = Variant {
    name: "completion",
    idea: "it fills the row or column with the fewest safe squares first, from any partial board",
    finds: Finds::All,
    max_size: 100,
    quick: Quick {
        to_first: 100,
        to_end: 13,
    },
    takes: Takes::PartialBoard,
    source: completion::packaging::SOURCE,
    search: |start, _| {
        let mut board = board_with(start.size, &start.queens);
        let open = completion::open_squares(start.size, &start.blocked);
        completion::print_completions(&mut board, &open);
        board.queens().to_vec()
    },
    moves: Moves::Seen(Calls {
        depth: call_per_queen,
        frames: |step| {
            let frame = |count| {
                (
                    format!("print_completions, for queen {count}"),
                    "completions(safe)",
                )
            };
            (1..=call_per_queen(step)).map(frame).collect()
        },
        lines: [
            "that is safe",
            "place a queen",
            "remove that",
            "display the",
        ],
    }),
};

pub(super) static EXERCISE: Exercise = Exercise {
    suite: SUITE,
    title: "complete a partial board, the most constrained line first",
    task: Task::Tutored(&Tutor { explain }),
    entry: "print_completions",
    hints: &[
        "One column has a single safe square left, and another has ten. Which would you fill \
         first by hand? And what if a row has none left?",
        "Every empty row and every empty column must get a queen, so trying all the squares of \
         any one of them misses nothing. Why would trying a second line as well do harm?",
        "Count the safe squares of each row and each column in one pass. A line that has its queen \
         has no safe square either, so leave those out; `board.queens()` tells you which they are. \
         An empty line with none is the best of all: its loop does nothing, and the call returns.",
        "The base case displays a full board. Then keep the open squares that `can_place` allows, \
         and let a helper pick the line. Loop over the safe squares in it: place, call with the \
         safe squares as the open ones, remove.",
    ],
    source: completion::packaging::SOURCE,
    variant: Some("completion"),
    points: Points::Worth(0.0),
    to_write: &["print_completions"],
    imports: "use board::{Board, Queen};",
    reference: |it| call(completion::print_completions, it),
    hidden_cases: |rng| {
        let mut case = |name, size| {
            let puzzles = Vec::from_iter((0..6).map(|_| random_puzzle(rng, size)));
            Case::listed(name, puzzles).requiring(Invariant::Restores)
        };
        vec![case("hidden_1", 7), case("hidden_2", 9)]
    },
};

/// Two queens of a random solution, and a quarter of the other squares blocked.
fn random_puzzle(rng: &mut Rng, size: usize) -> Call {
    let mut random = cases::random_from(rng.u64(..));
    let rows = min_conflicts::min_conflicts(size, &mut random).expect("the size has solutions");
    let given = [rng.usize(..size / 2), rng.usize(size / 2..size)].map(|col| (rows[col], col));
    let is_drawn = Vec::from_iter((0..size * size).map(|_| rng.usize(..4) == 0));
    puzzle(size, &given, |it| {
        is_drawn[it.row * size + it.col] && rows[it.col] != it.row
    })
}

fn explain(failure: &Failure) -> Option<Mistake> {
    wrong_move(failure)
        .or_else(|| wrong_display(failure))
        .or_else(|| poor_order(failure))
        .or_else(|| wrong_outcome(failure, failure.outcome()?))
}

fn wrong_display(failure: &Failure) -> Option<Mistake> {
    let (setting, moves) = (failure.setting, &failure.run.moves);
    let displays = moves
        .iter()
        .filter(|it| matches!(it.action, Action::Display { .. }));
    let is_blocked = |square: &&Queen| failure.call.blocked.contains(square);
    for made in displays.clone() {
        let Some(&square) = made.queens.iter().find(is_blocked) else {
            continue;
        };
        let placed = moves
            .iter()
            .position(|it| it.action == Action::Place(square))?;
        return Some(
            Mistake::new(Kind::WrongResult, "a queen stands on a blocked square")
                .saying(format!(
                    "{setting}, this was displayed, with a queen on {square}:"
                ))
                .saying(failure.drawing(&made.queens, &[square]))
                .at_move(placed, "this square is not one of `open`")
                .asking(
                    "the board knows nothing of blocked squares. Where do the squares that \
                     you try come from?",
                ),
        );
    }
    let again = repeated(displays.map(|it| it.queens.as_slice()))?;
    Some(
        Mistake::new(
            Kind::RepeatedWork,
            "the same solution is found more than once",
        )
        .saying(format!("{setting}, this was displayed more than once:"))
        .saying(failure.drawing(again, &[]))
        .suspecting(&[".place("], "which squares come here in one call?")
        .asking(
            "the same queens can be placed in many orders. How many lines does one \
                 call have to try?",
        ),
    )
}

/// A search that ran out of time, and began on a line with more choice than another had.
fn poor_order(failure: &Failure) -> Option<Mistake> {
    let call = failure.call;
    let mut safe = completion::open_squares(call.size, &call.blocked);
    safe.retain(|&it| attack_on(it, &call.queens).is_none());
    let count = |is_in: &dyn Fn(&Queen) -> bool| safe.iter().filter(|it| is_in(it)).count();
    let lines = (0..call.size).flat_map(|number| {
        [
            (count(&|it| it.col == number), "column", number),
            (count(&|it| it.row == number), "row", number),
        ]
    });
    let (fewest, line, number) = lines.min()?;
    let is_trap = call.queens.is_empty() && call.size > 16 && fewest <= 1;
    (is_trap && failure.was_too_slow()).then(|| {
        let squares = if fewest == 0 {
            "no open square"
        } else {
            "only one open square"
        };
        Mistake::new(
            Kind::EndlessLoop,
            "the most constrained line is not filled first",
        )
        .saying(format!(
            "{}, {line} {number} has {squares}. A search that starts there sees at once that \
                 there is no solution. Yours was still trying other squares when it was stopped.",
            failure.setting
        ))
        .suspecting(
            &["min_by", ".min("],
            "which lines take part in this choice?",
        )
        .asking(
            "do you count the safe squares of rows as well as of columns? And does an \
                 empty line with none at all win?",
        )
    })
}

fn wrong_outcome(failure: &Failure, outcome: &Outcome) -> Option<Mistake> {
    let (setting, call, moves) = (failure.setting, failure.call, &failure.run.moves);
    let placed = |square: Queen| {
        moves
            .iter()
            .rposition(|it| it.action == Action::Place(square))
    };
    if let Some(&left) = outcome.queens.iter().find(|it| !call.queens.contains(it)) {
        return Some(
            Mistake::new(Kind::MissingUndo, "a queen is never taken back")
                .saying(format!("{setting}, the board was left like this:"))
                .saying(failure.drawing(&outcome.queens, &[]))
                .at_move(placed(left)?, "this queen stays on the board")
                .asking("does every path from this line lead to a `remove`?"),
        );
    }
    let due = failure
        .expected
        .displayed
        .first()
        .filter(|_| outcome.displayed.is_empty())?;
    let most_queens = moves.iter().map(|it| it.queens.len()).max()?;
    let story = format!("{setting}, nothing was displayed, though this is a solution:");
    let mistake = if most_queens == call.size {
        Mistake::new(Kind::BadBaseCase, "a full board is not displayed")
            .asking("your search did fill the board. What does the call that gets a full board do?")
    } else if most_queens <= call.queens.len().max(1) {
        Mistake::new(
            Kind::WrongResult,
            "the search gives up as soon as the board has a queen",
        )
        .suspecting(
            &["min_by", ".min("],
            "which lines take part in this choice?",
        )
        .asking(
            "how many safe squares does a line have once it has its queen? Should it be chosen?",
        )
    } else {
        return None;
    };
    Some(
        mistake
            .saying(story)
            .saying(failure.drawing(&due.queens, &[])),
    )
}
