// expect: passed
// Right: a class-like solver that counts from 1 and keeps a tally.
// one_arg: display every solution, with a loop over the rows.
// Grade it with `queens check one_arg`, or with `cargo test --test one_arg`.

// A board has `size`, `can_place`, `place`, `remove` and `display`. They take the row first.
use board::Board;

struct NQueens<'a> {
    b: &'a mut Board,
    total: i32,
}

impl<'a> NQueens<'a> {
    fn run(&mut self, k: usize) {
        let n = self.b.size();
        if k > n {
            self.total += 1;
            self.b.display();
        } else {
            for i in 1..=n {
                if self.b.can_place(i - 1, k - 1) == true {
                    self.b.place(i - 1, k - 1);
                    self.run(k + 1);
                    self.b.remove(i - 1, k - 1);
                }
            }
        }
    }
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
    let mut game = NQueens { b: board, total: 0 };
    game.run(col + 1);
    println!("Total = {}", game.total);
}

/// Makes the first call, on an empty board. Change it if your search starts elsewhere.
pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
