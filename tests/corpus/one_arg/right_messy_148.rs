// expect: passed
// Right: a class-like solver that counts from 1 and keeps a tally.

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

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut game = NQueens { b: board, total: 0 };
    game.run(col + 1);
    println!("Total = {}", game.total);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
