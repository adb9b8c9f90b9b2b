// expect: failed wrong_argument
// The recursive call gets the loop's row plus one as its column.
use board::Board;

fn safe_spots(board: &Board, j: usize) -> Vec<usize> {
    let mut spots = vec![];
    for i in 0..board.size() {
        if board.can_place(i, j) {
            spots.push(i);
        }
    }
    spots
}

pub fn print_solutions(board: &mut Board, col: usize) {
    if col >= board.size() {
        board.display();
        return;
    }
    let spots = safe_spots(board, col);
    for idx in 0..spots.len() {
        let i = spots[idx];
        board.place(i, col);
        print_solutions(board, i + 1); // <- here
        board.remove(i, col);
    }
}

pub fn solve(board: &mut Board) {
    print_solutions(board, 0);
}
