// expect: failed off_by_one
// The row loop runs one past the edge.
use board::Board;

struct NQueens {
    size: usize,
    count: u32,
}

impl NQueens {
    fn enumerate(&mut self, b: &mut Board, k: usize) {
        if k == self.size {
            self.count += 1;
            b.display();
            return;
        }
        let mut i = 0;
        loop {
            if b.can_place(i, k) {
                b.place(i, k);
                self.enumerate(b, k + 1);
                b.remove(i, k);
            }
            i += 1;
            if i > self.size { // <- here
                break;
            }
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut nq = NQueens { size: board.size(), count: 0 };
    nq.enumerate(board, col);
    println!("{} solutions", nq.count);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
