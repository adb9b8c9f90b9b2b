//! Any one given queen and any one blocked diagonal up to size 7, and large boards that only the
//! right order of lines can refute.

use board::{Action, Board, Event, Queen};

use super::{solutions, sorted, starting};

type PrintCompletions = fn(&mut Board, &[Queen]);

pub fn check(print_completions: PrintCompletions) {
    for size in 1..=7 {
        let solutions = solutions(size);
        for given in squares(size).map(Some).chain([None]) {
            for diagonal in 0..2 * size {
                starting(format!("size {size}, {given:?}, diagonal {diagonal}"));
                let is_open = |it: &Queen| it.row + it.col != diagonal || Some(*it) == given;
                let holds_given = |it: &[Queen]| given.is_none_or(|queen| it.contains(&queen));
                let expected = solutions
                    .iter()
                    .filter(|it| it.iter().all(is_open) && holds_given(it));
                let found = displayed(print_completions, size, given, is_open);
                assert!(found.iter().eq(expected), "displays other boards");
            }
        }
    }
    for shut in 0..22 {
        for line in [|it: &Queen| it.row, |it: &Queen| it.col] {
            starting(format!("size 22, with line {shut} shut"));
            let found = displayed(print_completions, 22, None, |it| line(it) != shut);
            assert!(found.is_empty(), "displays a board");
        }
    }
}

fn squares(size: usize) -> impl Iterator<Item = Queen> {
    (0..size * size).map(move |number| Queen::new(number / size, number % size))
}

fn displayed(
    print_completions: PrintCompletions,
    size: usize,
    given: Option<Queen>,
    is_open: impl Fn(&Queen) -> bool,
) -> Vec<Vec<Queen>> {
    let mut board = Board::new(size);
    given.inspect(|queen| board.place(queen.row, queen.col));
    let (mut found, mut moves) = (Vec::new(), 0);
    let watch = |event: &Event| {
        moves += 1;
        assert!(moves < 1_000_000, "it does not end");
        if let Action::Display { .. } = event.action {
            found.push(sorted(event.queens.to_vec()));
        }
    };
    let open = Vec::from_iter(squares(size).filter(is_open));
    board::record(watch, || print_completions(&mut board, &open));
    assert!(
        board.queens() == given.as_slice(),
        "leaves the board changed"
    );
    sorted(found)
}
