// expect: failed wrong_undo|wrong_argument
// The undo passes x and y in the wrong order.
use board::Board;

struct Move {
    x: usize,
    y: usize,
}

impl Move {
    fn legal(&self, b: &Board) -> bool {
        b.can_place(self.y, self.x)
    }
    fn make(&self, b: &mut Board) {
        b.place(self.y, self.x);
    }
    fn unmake(&self, b: &mut Board) {
        b.remove(self.x, self.y); // <- here
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
    } else {
        for y in 0..board.size() {
            let m = Move { x: col, y };
            if m.legal(board) {
                m.make(board);
                print_solutions(board, col + 1);
                m.unmake(board); // <- here
            }
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
