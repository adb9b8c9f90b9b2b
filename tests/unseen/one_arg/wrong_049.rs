// expect: failed hard_coded|bad_base_case
// A solution is recognised by having 8 queens.
use board::Board;

struct EightQueens {
    total: i32,
    on_board: i32,
}

impl EightQueens {
    fn next_column(&mut self, board: &mut Board, c: usize) {
        if self.on_board == 8 { // <- here
            self.total += 1;
            board.display();
        }
        if c < board.size() {
            for r in 0..board.size() {
                if board.can_place(r, c) {
                    board.place(r, c);
                    self.on_board += 1;
                    self.next_column(board, c + 1);
                    self.on_board -= 1;
                    board.remove(r, c);
                }
            }
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut e = EightQueens { total: 0, on_board: col as i32 };
    e.next_column(board, col);
    println!("Total: {}", e.total);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
