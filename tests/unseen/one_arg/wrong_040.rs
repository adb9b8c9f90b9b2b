// expect: failed first_choice_only
// The helper stops searching at the first solution, though it does tidy up.
use board::Board;

fn solve_nq(b: &mut Board, c: usize) -> bool {
    if c >= b.size() {
        b.display();
        return true; // <- here
    }
    let mut res = false;
    let mut r = 0;
    while r < b.size() {
        if b.can_place(r, c) {
            b.place(r, c);
            res = res || solve_nq(b, c + 1); // <- here
            b.remove(r, c);
        }
        r += 1;
    }
    res
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if solve_nq(board, col) == false {
        println!("Solution does not exist");
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
