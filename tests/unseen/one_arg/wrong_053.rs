// expect: failed bad_base_case
// A solution is counted but never displayed.
use board::Board;

fn count_ways(board: &mut Board, col: usize) -> u32 {
    if col == board.size() { // <- here
        return 1; // <- here
    }
    let mut ways = 0;
    for row in 0..board.size() {
        if board.can_place(row, col) {
            board.place(row, col);
            ways += count_ways(board, col + 1);
            board.remove(row, col);
        }
    }
    ways
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let ways = count_ways(board, col);
    println!("There are {} solutions", ways); // <- here
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
