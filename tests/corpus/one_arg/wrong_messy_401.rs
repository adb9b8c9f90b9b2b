// expect: failed off_by_one
// The struct stores the last index, and the loop stops before it.
use board::Board;

struct Solver<'a> {
    b: &'a mut Board,
    max: usize,
    shown: usize,
}

impl<'a> Solver<'a> {
    fn column(&mut self, c: usize) {
        if c > self.max {
            self.shown += 1;
            self.b.display();
            return;
        }
        for r in 0..self.max { // <- here
            if self.b.can_place(r, c) {
                self.b.place(r, c);
                self.column(c + 1);
                self.b.remove(r, c);
            }
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if board.size() == 0 {
        board.display();
        return;
    }
    let max = board.size() - 1; // <- here
    let mut s = Solver { b: board, max, shown: 0 };
    s.column(col);
    println!("Found {} solutions", s.shown);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
