// expect: failed first_choice_only|wrong_argument|state_survives
// The row counter is a field shared by all the calls, so a return finds it at the end of the column.
use board::Board;

struct Puzzle<'a> {
    b: &'a mut Board,
    i: usize, // <- here
}

impl Puzzle<'_> {
    fn put_queen(&mut self, target: usize) {
        if target == self.b.size() {
            self.b.display();
            return;
        }
        self.i = 0; // <- here
        while self.i < self.b.size() { // <- here
            let here = self.i;
            if self.b.can_place(here, target) {
                self.b.place(here, target);
                self.put_queen(target + 1); // <- here
                self.b.remove(here, target);
            }
            self.i += 1; // <- here
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let mut p = Puzzle { b: board, i: 0 };
    p.put_queen(col);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
