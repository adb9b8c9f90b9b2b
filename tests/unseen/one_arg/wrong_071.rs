// expect: failed bad_base_case|first_choice_only
// There is no base case, and a break ends the loop after the first safe row.
use board::Board;

struct Game<'a> {
    b: &'a mut Board,
    n: usize,
}

impl Game<'_> {
    fn play(&mut self, turn: usize) { // <- here
        for r in 0..self.n { // <- here
            if self.b.can_place(r, turn) {
                self.b.place(r, turn);
                self.play(turn + 1); // <- here
                self.b.remove(r, turn);
                break; // <- here
            }
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    let mut g = Game { b: board, n };
    g.play(col);
    g.b.display(); // <- here
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
