// expect: failed result_dropped|off_by_one
// The boards that deeper calls return are thrown away, and the printing loop skips the first one.
use board::Board;

fn all_boards(board: &mut Board, col: usize) -> Vec<Board> {
    let mut result = Vec::new();
    if col == board.size() {
        result.push(board.clone());
        return result;
    }
    for i in 0..board.size() {
        if board.can_place(i, col) {
            board.place(i, col);
            all_boards(board, col + 1); // <- here
            board.remove(i, col);
        }
    }
    result // <- here
}

pub fn print_solutions(board: &mut Board, col: usize) {
    let list = all_boards(board, col);
    for k in 1..list.len() { // <- here
        println!("Solution #{}", k);
        list[k].display();
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
