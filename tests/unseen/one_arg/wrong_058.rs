// expect: failed off_by_one|wrong_undo
// The loop includes row n, and the removal is outside the if.
use board::Board;

pub fn print_solutions(board: &mut Board, col: usize) {
    let n = board.size();
    if col < n {
        for i in 0..n + 1 { // <- here
            let free = board.can_place(i, col);
            if free {
                board.place(i, col);
                print_solutions(board, col + 1); // <- here
            } // <- here
            board.remove(i, col); // <- here
        }
    } else {
        println!("-----");
        board.display();
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
