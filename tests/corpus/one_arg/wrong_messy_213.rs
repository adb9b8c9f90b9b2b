// expect: failed state_survives
// A global list of boards already shown hides the solutions on a second run.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;
use std::sync::Mutex;

static SEEN: Mutex<Vec<String>> = Mutex::new(Vec::new()); // <- here

fn is_new(board: &Board) -> bool {
    let key = format!("{:?}", board.queens());
    let mut seen = SEEN.lock().unwrap(); // <- here
    if seen.contains(&key) { // <- here
        return false;
    }
    seen.push(key); // <- here
    true
}

/// Displays, once each, every solution that completes `board`, and leaves `board` as it found it.
///
/// The columns before `col` hold one queen each, and the others hold none.
/// Use recursion for the next column, and back up by returning.
///
/// ```text
/// print_solutions(col):
///     if every column has a queen:
///         display the board
///         return
///     for each row:
///         if (row, col) is safe:
///             place a queen there
///             print_solutions(col + 1)
///             remove that queen
/// ```
pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        if is_new(board) { // <- here
            board.display();
        }
        return;
    }
    for i in 0..board.size() {
        if board.can_place(i, col) {
            board.place(i, col);
            print_solutions(board, col + 1);
            board.remove(i, col);
        }
    }
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
