// expect: failed wrong_argument|unchecked_place|wrong_attack_test
// The check is asked about the mirrored square.
use board::Board;

struct Pos {
    r: usize,
    c: usize,
}

fn is_free(board: &Board, p: &Pos) -> bool {
    board.can_place(p.c, p.r) // <- here
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        board.display();
        return;
    }
    for r in 0..board.size() {
        let p = Pos { r, c: col };
        if is_free(board, &p) { // <- here
            board.place(p.r, p.c);
            print_solutions(board, p.c + 1);
            board.remove(p.r, p.c);
        }
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
