//! What a board draws, refuses and reports.

use std::panic::{AssertUnwindSafe, catch_unwind};

use board::{Action, Board, Queen, record, stop};

#[test]
fn row_zero_is_drawn_at_the_bottom() {
    let mut board = Board::new(5);
    for (col, row) in [0, 2, 4, 1, 3].into_iter().enumerate() {
        board.place(row, col);
    }
    let expected = "\
4 | - - Q - -
3 | - - - - Q
2 | - Q - - -
1 | - - - Q -
0 | Q - - - -
  +----------
    0 1 2 3 4
";
    assert_eq!(board.to_string(), expected);
}

#[test]
fn cells_widen_from_size_eleven() {
    assert!(Board::new(10).to_string().starts_with("9 | - - -"));
    let mut board = Board::new(11);
    board.place(0, 10);
    let expected = concat!(
        " 0 |  -  -  -  -  -  -  -  -  -  -  Q\n",
        "   +---------------------------------\n",
        "      0  1  2  3  4  5  6  7  8  9 10\n",
    );
    assert!(board.to_string().ends_with(expected), "{board}");
}

#[test]
fn a_refused_move_says_why() {
    let refusal = |make_move: fn(&mut Board)| {
        let mut board = Board::new(4);
        board.place(0, 1);
        let payload = catch_unwind(AssertUnwindSafe(|| make_move(&mut board))).unwrap_err();
        *payload.downcast::<String>().unwrap()
    };
    assert_eq!(
        refusal(|board| board.place(2, 3)),
        "cannot place a queen on row 2, column 3: \
         the queen on row 0, column 1 attacks it along the rising diagonal"
    );
    assert!(refusal(|board| board.place(0, 1)).ends_with("one already stands there"));
    assert!(refusal(|board| board.remove(1, 0)).ends_with("newest queen is on row 0, column 1"));
    assert!(refusal(|board| board.remove(0, 4)).contains("off the 4 x 4 board"));
    assert!(refusal(|board| board.place(usize::MAX, 0)).contains("off the 4 x 4 board"));
    assert!(refusal(|board| _ = board.can_place(4, 0)).contains("off the 4 x 4 board"));
}

#[test]
fn clones_are_recorded_at_the_callers_line() {
    let mut seen = Vec::new();
    let first_line = line!() + 5;
    record(
        |event| seen.push((event.action, event.caller.location.line())),
        || {
            let mut copy = Board::new(1).clone();
            copy.place(0, 0);
            copy.display();
        },
    );
    let expected = [
        (Action::Place(Queen::new(0, 0)), first_line),
        (Action::Display { size: 1 }, first_line + 1),
    ];
    assert_eq!(seen, expected);
}

#[test]
fn a_stop_ends_only_the_innermost_search() {
    let board = Board::new(1);
    let mut outer_events = 0;
    let result = record(
        |_| outer_events += 1,
        || {
            let inner = record(|_| stop(), || board.display());
            board.display();
            inner
        },
    );
    assert_eq!((result, outer_events), (Some(None), 1));
}

#[test]
fn a_panic_passes_through_and_takes_the_observer_with_it() {
    let mut events = 0;
    let search = || Board::new(1).remove(0, 0);
    let result = catch_unwind(AssertUnwindSafe(|| record(|_| events += 1, search)));
    Board::new(1).place(0, 0);
    assert!(result.is_err());
    assert_eq!(events, 1);
}
