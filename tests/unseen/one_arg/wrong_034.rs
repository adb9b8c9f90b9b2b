// expect: failed wrong_undo|wrong_argument
// The helper that lifts a queen has row and column swapped.
use board::Board;

struct Pos {
    x: usize,
    y: usize,
}

fn is_open(b: &Board, p: &Pos) -> bool {
    b.can_place(p.y, p.x)
}

fn set_down(b: &mut Board, p: &Pos) {
    b.place(p.y, p.x);
}

fn lift(b: &mut Board, p: &Pos) {
    b.remove(p.x, p.y); // <- here
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
    } else {
        for y in 0..board.size() {
            let p = Pos { x: col, y: y };
            if is_open(board, &p) {
                set_down(board, &p);
                print_solutions(board, col + 1);
                lift(board, &p); // <- here
            }
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
