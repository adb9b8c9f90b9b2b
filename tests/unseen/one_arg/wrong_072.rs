// expect: failed wrong_argument|wrong_undo
// The column is raised in place for the call and lowered only after the remove, which then misses.
use board::Board;

fn damen(brett: &mut Board, mut spalte: usize) {
    if spalte == brett.size() {
        brett.display();
        return;
    }
    for zeile in 0..brett.size() {
        if brett.can_place(zeile, spalte) {
            brett.place(zeile, spalte);
            spalte += 1; // <- here
            damen(brett, spalte); // <- here
            brett.remove(zeile, spalte); // <- here
            spalte -= 1; // <- here
        }
    }
}

pub fn print_solutions(board: &mut Board, col: usize) {
    damen(board, col);
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
