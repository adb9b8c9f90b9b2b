// expect: failed first_choice_only
// The done flag from the find-one version ends every loop after the first solution.
use board::Board;

fn queens_from(b: &mut Board, c: usize) -> bool {
    let mut done = false;
    if c == b.size() {
        b.display();
        done = true; // <- here
    } else {
        let mut r = 0;
        while r < b.size() && !done { // <- here
            if b.can_place(r, c) {
                b.place(r, c);
                done = queens_from(b, c + 1); // <- here
                b.remove(r, c);
            }
            r = r + 1;
        }
    }
    return done;
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let ok = queens_from(board, col);
    if !ok {
        println!("No solution");
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
